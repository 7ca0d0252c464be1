"""Runs a whole module on the arrays of any library."""

from __future__ import annotations

import copy
from typing import Any, NamedTuple

import numpy as np

from attnc.calls import jit
from attnc.calls.dispatch import Choice, Dispatcher, Given
from attnc.calls.imported import imported
from attnc.frontend import reader
from attnc.ir.diagnostics import Remark, errors_in, logged_remarks
from attnc.runtime import staging
from attnc.runtime.process import compiling
from attnc.runtime.program import Parameter
from attnc.runtime.view import DType, of_numpy


class _Spec(NamedTuple):
    target: str | None


class Compiled:
    """What `attnc.compile` returns. `name` stands for the module in error messages."""

    def __init__(
        self, name: str, content: str | bytes, target: str | None, function: str | None = None
    ) -> None:
        self._name, self._remarks = name, list[Remark]()
        with compiling(), errors_in(name), logged_remarks(name, self._remarks):
            self._module = imported(content, function)
        self._spec = _Spec(target if target is not None else self._module.target)
        self._inputs = [f"input {i}" for i in range(len(self._module.parameters))]
        self._choices: dict[jit.Site, Choice] = {}
        self._dispatcher = Dispatcher(self._choose)
        if self._spec.target is not None:
            self._choice_for(jit.site_for(self._spec.target, None))

    def __call__(self, *inputs: Any) -> Any:
        if len(inputs) != len(self._inputs):
            wanted = ", ".join(map(str, self._module.parameters))
            raise TypeError(
                f"the module takes {len(self._inputs)} arrays ({wanted}), got {len(inputs)}"
            )
        arrays = dict(zip(self._inputs, inputs, strict=True))
        results = self._dispatcher.run(self._spec, arrays, {})
        return results[0] if len(results) == 1 else tuple(results)

    def _choose(self, spec: _Spec, arrays: dict[str, Given], _: Any, site: jit.Site) -> Choice:
        for parameter, (name, given) in zip(self._module.parameters, arrays.items(), strict=True):
            _check(name, given, parameter)
        choice = self._choice_for(site)
        program, dtypes = copy.copy(choice.program), [x.dtype for x in arrays.values()]
        program.results = [
            (self._result_dtype(number, dtype, dtypes), rank)
            for number, (dtype, rank) in enumerate(program.results)
        ]
        return choice._replace(program=program)

    def _result_dtype(self, number: int, declared: DType, inputs: list[DType]) -> DType:
        """Where the module has no signs, an integer has that of the inputs of its width."""
        unsigned, marked = np.dtype(f"u{declared.itemsize}"), self._module.unsigned_results
        is_unsigned = unsigned in inputs and declared not in inputs
        if marked is not None:
            is_unsigned = number in marked
        return unsigned if is_unsigned and declared.kind == "i" else declared

    def _choice_for(self, site: jit.Site) -> Choice:
        with compiling(), errors_in(self._name), logged_remarks(self._name, self._remarks):
            if site not in self._choices:
                program = jit.compile_module(lambda c: reader.parse(self._module.bytecode, c), site)
                held = list(map(of_numpy, self._module.weights))
                if site.device is not None:
                    held = [staging.upload(view, site.device) for view in held]
                self._choices[site] = Choice(program, held=held)
        return self._choices[site]


def _check(name: str, given: Given, wanted: Parameter) -> None:
    sizes = zip(wanted.shape, given.shape, strict=False)
    fits = len(wanted.shape) == len(given.shape) and all(n in (None, found) for n, found in sizes)
    # MLIR's integers are signless: the ops on them say how they are read.
    signed = np.dtype(f"i{given.dtype.itemsize}") if given.dtype.kind == "u" else given.dtype
    has_dtype = wanted.dtype in (signed, given.dtype)
    if not fits or not has_dtype:
        kind = ValueError if has_dtype else TypeError
        raise kind(f"{name} must be {wanted}, got {Parameter(given.shape, given.dtype)}")


def parameters_of(compiled: Compiled) -> list[Parameter]:
    return compiled._module.parameters
