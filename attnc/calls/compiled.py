"""Runs a whole module on the arrays of any library."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from mlir import ir

from attnc import dialects, progress, targets
from attnc.calls import jit
from attnc.calls.dispatch import Choice, Dispatcher, Given
from attnc.calls.imported import imported
from attnc.frontend import reader
from attnc.frontend.source import Source
from attnc.ir.diagnostics import Remark, errors_in, logged_remarks
from attnc.passes import pipeline
from attnc.runtime import staging
from attnc.runtime.process import compiling
from attnc.runtime.program import Parameter, Program
from attnc.runtime.view import DType, of_numpy


class _Spec(NamedTuple):
    target: str | None


class Compiled:
    """What `attnc.compile` returns."""

    def __init__(self, source: Source, target: str | None, function: str | None = None) -> None:
        self._name, self._convention, self._remarks = source.name, source.convention, list[Remark]()
        with compiling(), errors_in(self._name), logged_remarks(self._name, self._remarks):
            self._module = imported(source, function)
        self._spec = _Spec(target if target is not None else self._module.target)
        interface = self._module.interface
        self._inputs = {f"input {i}": x for i, x in enumerate(interface.parameters)}
        self._numbers = [f"input {i}" for i in interface.numbers]
        self._passed = interface.parameters[: len(self._inputs) - self._convention.hidden]
        self._choices: dict[jit.Site, Choice] = {}
        self._dispatcher = Dispatcher(self._choose)
        if self._spec.target is not None:
            self._choice_for(jit.site_for(self._spec.target, None))

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        return run_flat(self, self._convention.arguments(args, kwargs))

    def _choose(self, spec: _Spec, arrays: dict[str, Given], _: Any, site: jit.Site) -> Choice:
        for name, given in arrays.items():
            _check(name, given, self._inputs[name])
        choice = self._choice_for(site)
        program, dtypes = copy.copy(choice.program), [x.dtype for x in arrays.values()]
        program.results = [
            (self._result_dtype(number, dtype, dtypes), rank)
            for number, (dtype, rank) in enumerate(program.results)
        ]
        return choice._replace(program=program)

    def _result_dtype(self, number: int, declared: DType, inputs: list[DType]) -> DType:
        """Where the module has no signs, an integer has that of the inputs of its width."""
        unsigned, marked = (
            np.dtype(f"u{declared.itemsize}"),
            self._module.interface.unsigned_results,
        )
        is_unsigned = unsigned in inputs and declared not in inputs
        if marked is not None:
            is_unsigned = number in marked
        return unsigned if is_unsigned and declared.kind == "i" else declared

    def _choice_for(self, site: jit.Site) -> Choice:
        remarks = logged_remarks(self._name, self._remarks)
        with compiling(), errors_in(self._name), remarks, progress.shown():
            if site not in self._choices:
                program = _program(self._module.bytecode, site)
                held = list(map(of_numpy, self._module.weights))
                if site.device is not None:
                    held = [staging.upload(view, site.device) for view in held]
                self._choices[site] = Choice(program, held=held)
        return self._choices[site]


def _program(bytecode: bytes, site: jit.Site) -> Program:
    """The module has had the graph level's passes, and is parsed only if its code is not cached."""
    target = targets.by_name(site.target)
    passes = pipeline.passes_after_graph(target)

    def lower() -> ir.Module:
        pipeline.run(module := reader.parse(bytecode, dialects.new_context()), passes)
        return module

    return Program([bytecode, repr(target), repr(passes)], lower, site.device)


def _check(name: str, given: Given, wanted: Parameter) -> None:
    sizes = zip(wanted.shape, given.shape, strict=False)
    fits = len(wanted.shape) == len(given.shape) and all(n in (None, found) for n, found in sizes)
    # MLIR's integers are signless: the ops on them say how they are read.
    signed = np.dtype(f"i{given.dtype.itemsize}") if given.dtype.kind == "u" else given.dtype
    has_dtype = wanted.dtype in (signed, given.dtype)
    if not fits or not has_dtype:
        kind = ValueError if has_dtype else TypeError
        raise kind(f"{name} must be {wanted}, got {Parameter(given.shape, given.dtype)}")


def _number(name: str, given: Any, wanted: Parameter) -> int | float:
    """A Python number, or an array of one."""
    number = given.item() if getattr(given, "shape", None) == () else given
    if wanted.dtype.kind == "f" and isinstance(number, int | float):
        return float(number)
    if not isinstance(number, int):
        kind = "a number" if wanted.dtype.kind == "f" else "an integer"
        raise TypeError(f"{name} must be {kind}, got {type(number).__name__}")
    if not -(2**63) <= number < 2**63:
        raise ValueError(f"{name} must fit in 64 bits, got {number}")
    return int(number)


def parameters_of(compiled: Compiled) -> list[Parameter]:
    return compiled._passed


def run_flat(compiled: Compiled, inputs: Sequence[Any]) -> Any:
    """Call it with one array or number for each of its parameters."""
    if len(inputs) != len(passed := compiled._passed):
        wanted = ", ".join(map(str, passed))
        raise TypeError(f"the module takes {len(passed)} arrays ({wanted}), got {len(inputs)}")
    inputs, convention = compiled._convention.with_hidden(inputs), compiled._convention
    arrays = dict(zip(compiled._inputs, inputs, strict=True))
    numbers = {x: _number(x, arrays.pop(x), compiled._inputs[x]) for x in compiled._numbers}
    results = compiled._dispatcher.run(compiled._spec, arrays, numbers)
    for place in compiled._module.interface.none_results:
        results.insert(place, None)
    return convention.results(results, inputs)
