"""Lowering and running whole modules."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mlir import ir

from attnc import dialects, targets
from attnc.calls import jit
from attnc.calls.compiled import Compiled
from attnc.frontend import reader
from attnc.ir.diagnostics import errors_in, logged_remarks
from attnc.passes import pipeline
from attnc.passes.host.set_target import recorded_target
from attnc.runtime import engine
from attnc.runtime.process import compiling

UNTIL = (*pipeline.LEVELS, "asm")


def lower(source: Any, target: str | None = None, until: str = "llvm") -> ir.Module | str:
    """Lower a module as far as one level. `str()` of the result is the IR.

    Args:
        source: A module, MLIR text or a path: what torch-mlir exports, or attnc's IR at any level.
            It is left unchanged.
        target: "cpu", "cuda" (the GPU at hand) or a chip, which needs no GPU. By
            default, the target that the module is already lowered for, or else the CPU.
        until: "graph", "tile", "schedule", "gpu" (not for the CPU), "llvm", or "asm" for the text
            of the PTX or of the host's machine code.
    """
    if until not in UNTIL:
        raise ValueError(f"until must be one of {list(UNTIL)}, got {until!r}")
    name, content = read_source(source)
    with compiling(), errors_in(name), logged_remarks(name, []):
        module = reader.parse(content, dialects.new_context())
        machine = target_for(module, target)
        pipeline.run(module, pipeline.passes_for(machine, "llvm" if until == "asm" else until))
        return assembly(module, machine) if until == "asm" else module


def compile(source: Any, target: str | None = None) -> Callable[..., Any]:
    """Compile a module into a function from arrays to one array, or to a tuple of them.

    `source` is as for `lower`. `target` is as for `attention`: without one, each call runs where
    its arrays are, and the first call in each place compiles for it.
    """
    return Compiled(*read_source(source), target)


def target_for(module: ir.Module, target: str | None) -> targets.Target:
    return jit.resolve(target if target is not None else recorded_target(module) or "cpu")


def assembly(module: ir.Module, target: targets.Target) -> str:
    if isinstance(target, targets.Cpu):
        return engine.host_assembly(module)
    return engine.ptx(module)


def read_source(source: Any) -> tuple[str, str | bytes]:
    """A name for error messages, and text or bytecode."""
    if isinstance(source, os.PathLike) or (isinstance(source, str) and _is_path(source)):
        with errors_in(str(source)):
            return str(source), reader.decode(Path(source).read_bytes())
    if isinstance(source, str | bytes):
        return "<source>", source if isinstance(source, str) else reader.decode(source)
    if hasattr(source, "operation"):  # Also torch-mlir's modules, which are of another build.
        return "<source>", source.operation.get_asm(
            print_generic_op_form=True, enable_debug_info=True
        )
    raise TypeError(f"source must be a module, MLIR text or a path, got {type(source).__name__}")


def _is_path(text: str) -> bool:
    return os.path.isfile(text) or (text != "" and not set(text) & set("\n{\0"))
