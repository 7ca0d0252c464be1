"""Lowering and running whole modules."""

from __future__ import annotations

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

from mlir import ir

from attnc import dialects, targets
from attnc.api import jit
from attnc.api.arrays import Arrays, Site
from attnc.api.imported import imported
from attnc.api.repeats import Repeats
from attnc.frontend import reader
from attnc.ir.diagnostics import Remark, errors_in, logged_remarks
from attnc.passes import pipeline
from attnc.passes.host.set_target import recorded_target
from attnc.runtime import engine
from attnc.runtime.invocation import provide
from attnc.runtime.program import Keep, Parameter, Program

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
    name, content = _read(source)
    with errors_in(name), logged_remarks(name, []):
        module = reader.parse(content, dialects.new_context())
        machine = target_for(module, target)
        pipeline.run(module, pipeline.passes_for(machine, "llvm" if until == "asm" else until))
        return assembly(module, machine) if until == "asm" else module


def compile(source: Any, target: str | None = None) -> Callable[..., Any]:
    """Compile a module into a function from arrays to one array, or to a tuple of them.

    `source` is as for `lower`. `target` is as for `attention`: without one, each call runs where
    its arrays are, and the first call in each place compiles for it.
    """
    return Compiled(source, target)


def target_for(module: ir.Module, target: str | None) -> targets.Target:
    return jit.resolve(target if target is not None else recorded_target(module) or "cpu")


def assembly(module: ir.Module, target: targets.Target) -> str:
    if isinstance(target, targets.Cpu):
        return engine.host_assembly(module, provide)
    return engine.ptx(module)


def _read(source: Any) -> tuple[str, str | bytes]:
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


class Compiled:
    """What `compile` returns."""

    def __init__(self, source: Any, target: str | None, function: str | None = None) -> None:
        self._name, content = _read(source)
        self._remarks: list[Remark] = []
        with errors_in(self._name), logged_remarks(self._name, self._remarks):
            self._module = imported(content, function)
        self._parameters = self._module.parameters
        self._target = target if target is not None else self._module.target
        self._programs: dict[Site, Program] = {}
        self._repeats = Repeats()
        if self._target is not None:
            self._program(Arrays.take({}).site_for(self._target))

    def _program(self, site: Site) -> Program:
        if site not in self._programs:
            with errors_in(self._name), logged_remarks(self._name, self._remarks):
                program = jit.compile_module(lambda c: reader.parse(self._module.bytecode, c), site)
            program.hold(self._module.weights)
            self._programs[site] = program
        return self._programs[site]

    def __call__(self, *inputs: Any) -> Any:
        if len(inputs) != len(self._parameters):
            wanted = ", ".join(map(str, self._parameters))
            raise TypeError(
                f"the module takes {len(self._parameters)} arrays ({wanted}), got {len(inputs)}"
            )
        results = self._repeats.run((), inputs) if inputs else self._run(inputs, None)
        if results is None:
            results = self._run(inputs, self._repeats.keeper((), inputs))
        count = self._module.result_count
        return results[0] if count == 1 else tuple(results[i] for i in range(count))

    def _run(self, inputs: tuple[Any, ...], keep: Keep | None) -> dict[int, Any]:
        arrays = Arrays.take({f"input {i}": array for i, array in enumerate(inputs)})
        for parameter, (name, view) in zip(self._parameters, arrays.views.items(), strict=True):
            parameter.check(view, name)
        program = self._program(site := arrays.site_for(self._target))
        results = program.run(list(arrays.views.values()), arrays.library, arrays.like, {}, keep)
        arrays.finish(site)
        return results


def parameters_of(compiled: Compiled) -> list[Parameter]:
    return compiled._parameters
