"""The stand-in for a score or an index while a function is traced."""

from __future__ import annotations

import numbers
from collections.abc import Callable
from typing import Any, NoReturn

import numpy as np

from attnc.frontend.tracing.tape import BOOL, FLOAT, INT, KINDS, LONG, Recorder, Step


class Untraceable(TypeError):
    """What the function does cannot be compiled. `trace` adds the user's line."""


class Traced:
    """One scalar. Its operators and methods are those of `FUNCTIONS`, attached by `protocols`."""

    __slots__ = ("kind", "number", "recorder")
    __array_priority__ = 1000
    __hash__ = object.__hash__

    def __init__(self, recorder: Recorder, step: Step) -> None:
        self.recorder, self.kind, self.number = recorder, step.kind, recorder.record(step)

    def step(self, name: str, kind: str, *operands: Traced, detail: Any = None) -> Traced:
        return Traced(self.recorder, Step(name, kind, tuple([x.number for x in operands]), detail))

    def constant(self, number: float, kind: str) -> Traced:
        return self.step(
            "constant", kind, detail=float(number).hex() if kind == FLOAT else int(number)
        )

    def lift(self, other: Any) -> Traced | float:
        """A traced value, or a plain Python number."""
        if isinstance(other, Traced):
            if other.recorder is not self.recorder:
                raise Untraceable("a traced value was kept from an earlier call")
            return other
        if isinstance(other, bool | np.bool_):
            return bool(other)
        if isinstance(other, numbers.Real):
            return int(other) if isinstance(other, numbers.Integral) else float(other)
        if not hasattr(other, "shape"):
            raise Untraceable(f"a traced value cannot be combined with a {type(other).__name__}")
        return self.index(other, ())

    def unify(self, *values: Any, at_least: str = BOOL) -> list[Traced]:
        """These values, all in the widest of their kinds."""
        lifted, kind = [self.lift(value) for value in values], at_least
        for value in lifted:
            own = kind_of(value)
            kind = own if own != kind and KINDS.index(own) > KINDS.index(kind) else kind
        return [
            x.convert(kind) if isinstance(x, Traced) else self.constant(x, kind) for x in lifted
        ]

    def convert(self, kind: str) -> Traced:
        return self if kind == self.kind else self.step("convert", kind, self)

    def index(self, array: Any, indices: Any) -> Traced | float:
        """One element of a captured array. A negative index counts from the end."""
        indices = indices if isinstance(indices, tuple) else (indices,)
        captured = self.recorder.capture(array)
        if not isinstance(captured, tuple):
            return captured
        number, rank, kind = captured
        if len(indices) > rank or any(
            i is None or i is ... or isinstance(i, slice) for i in indices
        ):
            raise Untraceable(f"index an array of {rank} dims by {rank} integers, with no slices")
        if len(indices) < rank:
            if not indices:
                raise Untraceable("index the array down to one element first, as in bias[h]")
            return Part(self, array, indices)  # type: ignore[return-value]
        positions = []
        for axis, index in enumerate(indices):
            if (
                isinstance(index, Traced)
                and index.kind == INT
                and self.recorder.is_input(index.number)
            ):
                positions.append(index)  # It is never negative.
                continue
            if kind_of(self.lift(index)) not in (INT, LONG):
                raise Untraceable("an index must be an integer; use // and not /")
            size = self.step("size", INT, detail=(number, axis))
            at, size, zero = self.unify(index, size, 0)
            negative = self.step("arith.cmpi", BOOL, at, zero, detail="slt")
            from_end = self.step("arith.addi", at.kind, at, size)
            positions.append(self.step("arith.select", at.kind, negative, from_end, at))
        return self.step("load", kind, *positions, detail=number)

    def __bool__(self) -> NoReturn:
        raise Untraceable(
            "the truth of a traced value is not known while compiling. In place of `if`, write "
            "where(condition, a, b); of `and`, `or` and `not`, write &, | and ~; and of min() "
            "and max(), write minimum() and maximum()"
        )

    def _no_number(self, *_: Any, **__: Any) -> NoReturn:
        raise Untraceable(
            "a traced value is not a Python number. Use NumPy's or torch's functions, not math's, "
            "and index only arrays that the function's closure, defaults or globals lead to, "
            "without passing through a class or a module"
        )

    __index__ = __int__ = __float__ = __array__ = _no_number


class Part:
    """`array[i]` on its way to `array[i][j]`."""

    def __init__(self, origin: Traced, array: Any, indices: tuple[Any, ...]) -> None:
        self._origin, self._array, self._indices = origin, array, indices

    def __getitem__(self, more: Any) -> Traced | float:
        more = more if isinstance(more, tuple) else (more,)
        return self._origin.index(self._array, (*self._indices, *more))


def kind_of(value: Traced | float) -> str:
    if isinstance(value, Traced):
        return value.kind
    if isinstance(value, bool | float):
        return BOOL if isinstance(value, bool) else FLOAT
    if not -(2**63) <= value < 2**63:
        raise Untraceable(f"the integer {value} does not fit in 64 bits")
    return INT if -(2**31) <= value < 2**31 else LONG


def first_traced(values: Any) -> Traced | None:
    """In a value, or in nested tuples and lists of them."""
    if isinstance(values, Traced):
        return values
    for value in values if isinstance(values, (tuple, list)) else ():
        if (found := first_traced(value)) is not None:
            return found
    return None


Function = Callable[..., Any]
