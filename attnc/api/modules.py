"""Lowering and running whole modules."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mlir import ir

from attnc import progress, sources, targets
from attnc.calls import jit
from attnc.calls.compiled import Compiled
from attnc.calls.imported import parsed
from attnc.ir.diagnostics import errors_in, logged_remarks
from attnc.passes import pipeline
from attnc.passes.host.set_target import recorded_target
from attnc.runtime import engine
from attnc.runtime.process import compiling

UNTIL = (*pipeline.LEVELS, "asm")


def lower(source: Any, target: str | None = None, until: str = "llvm") -> ir.Module | str:
    """Lower a module as far as one level. `str()` of the result is the IR.

    Args:
        source: A `torch.export.ExportedProgram`, an ONNX model, a `jax.export.Exported`, or MLIR
            as a module or as text: torch-mlir's, StableHLO, IREE's, or attnc's at any level. Or the
            path of a .pt2, ONNX or MLIR file. It is left unchanged.
        target: "cpu", "cuda" (the GPU at hand) or a chip, which needs no GPU. By
            default, the target that the module is already lowered for, or else the CPU.
        until: "graph", "tile", "schedule", "gpu" (not for the CPU), "llvm", or "asm" for the text
            of the PTX or of the host's machine code.
    """
    if until not in UNTIL:
        raise ValueError(f"until must be one of {list(UNTIL)}, got {until!r}")
    with compiling(), progress.shown():
        found = sources.read(source)
        with errors_in(found.name), logged_remarks(found.name, []):
            machine = target_for(module := parsed(found), target)
            pipeline.run(module, pipeline.passes_for(machine, "llvm" if until == "asm" else until))
            return assembly(module, machine) if until == "asm" else module


def compile(source: Any, target: str | None = None) -> Callable[..., Any]:
    """Compile a module into a function from arrays to one array, or to a tuple of them.

    `source` is as for `lower`. `target` is as for `attention`: without one, each call runs where
    its arrays are, and the first call in each place compiles for it.
    """
    with compiling(), progress.shown():
        return Compiled(sources.read(source), target)


def target_for(module: ir.Module, target: str | None) -> targets.Target:
    return jit.resolve(target if target is not None else recorded_target(module) or "cpu")


def assembly(module: ir.Module, target: targets.Target) -> str:
    if isinstance(target, targets.Cpu):
        return engine.host_assembly(module)
    return engine.ptx(module)
