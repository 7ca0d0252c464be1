"""Interval analysis: the least and the most that each step of a tape can be."""

from __future__ import annotations

import functools
import math
import operator
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from attnc.dialects.tile import MAX_EXTENT
from attnc.frontend.tracing import kinds
from attnc.frontend.tracing.kinds import FLOAT64, FLOATS
from attnc.frontend.tracing.tape import INDICES, LENGTHS, RELATIONS, Step, Tape


class Interval(NamedTuple):
    """Both ends belong to it. They are Python ints for a bool or an integer."""

    low: Any
    high: Any
    has_nan: bool = False

    @classmethod
    def of_kind(cls, kind: str) -> Interval:
        return cls(-math.inf, math.inf, True) if kind in FLOATS else cls(*kinds.LIMITS[kind])

    @classmethod
    def around(cls, numbers: Iterable[Any]) -> Interval:
        """The smallest that has these numbers."""
        found = list(numbers)
        plain = [x for x in found if x == x] or [0.0]
        return cls(min(plain), max(plain), any(x != x for x in found))

    def has(self, number: float) -> bool:
        return bool(self.low <= number <= self.high)

    @property
    def size(self) -> Any:
        """The largest magnitude."""
        return max(-self.low, self.high)

    @property
    def point(self) -> Any:
        """Its only number, or None."""
        return self.low if self.low == self.high and not self.has_nan else None


# What is known of inputs, numbers, sizes and captured arrays' elements, each by its `Step.source`.
Given = Mapping[Any, Interval]
ANY_CALL: Given = {
    **dict.fromkeys(INDICES, Interval(0, MAX_EXTENT - 1)),
    **dict.fromkeys(LENGTHS, Interval(0, MAX_EXTENT)),
}


def ranges(tape: Tape, given: Given = ANY_CALL) -> list[Interval]:
    """An interval for each step. What is not `given` may be any number of its kind.

    An integer step that may wrap round gets the whole of its kind. One that has no result counts as
    `to_ir` computes it: a divisor of 0 as 1, a negative exponent as 0, and a float that does not
    fit as 0.
    """
    found: list[Interval] = []
    with np.errstate(all="ignore"):
        for step in tape:
            operands = [found[i] for i in step.operands]
            if step.name in ("input", "number", "size", "load"):
                found.append(given.get(step.source) or _whatever_given(step))
            elif step.name == "constant":
                found.append(Interval.around([step.number]))
            elif step.name in RELATIONS:
                found.append(_compared(step.name, *operands))
            elif step.name == "select":
                found.append(_selected(*operands))
            elif step.kind in FLOATS:
                found.append(_of_float(step, operands))
            else:
                found.append(_of_integer(step, operands))
    return found


def _whatever_given(step: Step) -> Interval:
    if step.name == "size":
        return Interval(0, MAX_EXTENT)
    if step.name == "number" and step.kind in FLOATS:
        return Interval(-kinds.largest(step.kind), kinds.largest(step.kind))
    limits = step.name == "number" and step.detail[1]
    return Interval(*limits) if limits else Interval.of_kind(step.kind)


def _hull(*intervals: Interval) -> Interval:
    lows, highs, nans = zip(*intervals, strict=True)
    return Interval(min(lows), max(highs), any(nans))


def _corners(function: Callable[..., Any], a: Interval, b: Interval) -> Interval:
    """For a function that is monotonic in each operand."""
    return Interval.around(function(x, y) for x in a[:2] for y in b[:2])


def _compared(relation: str, a: Interval, b: Interval) -> Interval:
    outcomes = set()
    if a.has_nan or b.has_nan:
        outcomes.add(relation == "ne")
    for gap, is_possible in (
        (-1, a.low < b.high),
        (0, a.low <= b.high and b.low <= a.high),
        (1, a.high > b.low),
    ):
        if is_possible:
            outcomes.add(getattr(operator, relation)(gap, 0))
    return Interval.around(map(int, outcomes))


def _selected(condition: Interval, a: Interval, b: Interval) -> Interval:
    return _hull(a, b) if condition.point is None else a if condition.point else b


def _absolute(a: Interval) -> Interval:
    return Interval(max(a.low, -a.high, 0), a.size, a.has_nan)


def _product(step: Step, a: Interval, b: Interval) -> Interval:
    if step.operands[0] == step.operands[1]:
        a = b = _absolute(a)
    return _corners(operator.mul, a, b)


_OF_BOTH: dict[str, Callable[..., Interval]] = {
    "add": functools.partial(_corners, operator.add),
    "sub": functools.partial(_corners, operator.sub),
    "minimum": functools.partial(_corners, min),
    "maximum": functools.partial(_corners, max),
    "neg": lambda a: Interval(-a.high, -a.low),
    "abs": _absolute,
    "detach": lambda a: a,
}


# Integers.

_SIGNED = ("int32", "int64")
_SYMBOLIC = (*_OF_BOTH, "mul", "quotient", "select", "convert")


def _of_integer(step: Step, operands: list[Interval]) -> Interval:
    if step.name == "convert":
        exact = _as_integer(step.kind, operands[0])
    elif step.name == "mul":
        exact = _product(step, *operands)
    elif step.name in ("shl", "shr"):
        exact = _shifted(step, *operands)
    elif step.name in ("and", "or", "xor"):
        exact = _bits(step.name, *operands)
    else:
        exact = (_OF_BOTH | _OF_INTEGERS)[step.name](*operands)
    return exact if kinds.holds(step.kind, *exact[:2]) else Interval.of_kind(step.kind)


def index_range(tape: Tape, number: int, loose: Sequence[Interval], given: Given) -> Interval:
    """The interval of one integer step, where the ends of what is `given` may be symbols.

    `loose` has the tape's `ranges` for any call. They stand for steps that symbols cannot take.
    """

    @functools.cache
    def tight(number: int) -> Interval:
        step = tape[number]
        if step.name in ("input", "number"):
            return given.get(step.source, loose[number])
        is_plain = all(tape[i].kind in _SIGNED for i in (number, *step.operands[-2:]))
        if not is_plain or step.name not in _SYMBOLIC or loose[number].size >= 2**62:
            return loose[number]
        if step.name == "select":
            return _hull(*map(tight, step.operands[1:]))
        operands = list(map(tight, step.operands))
        if step.name == "quotient" and not (operands[0].low >= 0 and operands[1].low > 0):
            return loose[number]
        if step.name != "convert":
            return _of_integer(step, operands)
        return operands[0] if kinds.holds(step.kind, *operands[0][:2]) else loose[number]

    return tight(number)


def truncates_into(kind: str, a: Interval) -> bool:
    """Whether each of these floats, without its fraction, is an integer of this kind."""
    least, most = kinds.LIMITS[kind]
    return not a.has_nan and least - 1 < a.low and a.high < most + 1


def _as_integer(kind: str, a: Interval) -> Interval:
    if kind == kinds.BOOL:
        return _compared("ne", a, Interval(0, 0))
    if isinstance(a.low, int):
        return a
    least, most = kinds.LIMITS[kind]
    inside = Interval.around(int(min(max(x, least), most)) for x in a[:2])
    return inside if truncates_into(kind, a) else _hull(inside, Interval(0, 0))


def _divisors(b: Interval) -> list[Interval]:
    """Those below zero, and those above."""
    below = [Interval(b.low, min(b.high, -1))] if b.low < 0 else []
    return below + ([Interval(max(b.low, 1), max(b.high, 1))] if b.high >= 0 else [])


def _remainder(a: Interval, b: Interval) -> Interval:
    if a.low >= 0 and a.high < b.low:
        return a
    most = max(b.high - 1, 0)
    return Interval(min(b.low + 1, 0), min(most, a.high) if a.low >= 0 else most)


def _integer_power(a: Interval, b: Interval) -> Interval:
    least, most = max(b.low, 0), max(b.high, 0)
    if a.size > 1 and most > 64:
        return Interval(-(2**64), 2**64)
    top = max(a.size, 1) ** min(most, 64)
    if a.low >= 0:
        return Interval(a.low ** min(least, 64) if a.low else 0, top)
    return Interval(0 if least == most and most % 2 == 0 else -top, top)


def _shifted(step: Step, a: Interval, b: Interval) -> Interval:
    """A count that is negative, or as large as the width, shifts all the bits out."""
    width, shift = kinds.bits(step.kind), operator.lshift if step.name == "shl" else operator.rshift
    counts = Interval(min(max(b.low, 0), width), width if b.low < 0 else min(b.high, width))
    return _corners(shift, a, counts)


def _bits(name: str, a: Interval, b: Interval) -> Interval:
    if a.point is not None and b.point is not None:
        return Interval.around([getattr(operator, f"__{name}__")(a.point, b.point)])
    natural = [x.high for x in (a, b) if x.low >= 0]
    if name == "and" and natural:
        return Interval(0, min(natural))
    end = 2 ** max(max(x, ~x).bit_length() for x in (*a[:2], *b[:2]))
    if len(natural) < 2:
        return Interval(-end, end - 1)
    return Interval(max(a.low, b.low) if name == "or" else 0, end - 1)


_OF_INTEGERS: dict[str, Callable[..., Interval]] = {
    "quotient": lambda a, b: _hull(*(_corners(operator.floordiv, a, x) for x in _divisors(b))),
    "remainder": _remainder,
    "power": _integer_power,
}


# Floats.

# Those that only rise, and the least number that each takes.
_RISING: dict[str, tuple[Callable[[float], Any], float]] = {
    **{x: (getattr(np, x), -math.inf) for x in ("exp", "expm1", "tanh", "floor", "ceil", "trunc")},
    **{x: (getattr(np, x), 0.0) for x in ("log", "log2", "log10", "sqrt")},
    "log1p": (np.log1p, -1.0),
    "roundeven": (np.rint, -math.inf),
    "erf": (math.erf, -math.inf),
    "convert": (float, -math.inf),
}
_INEXACT = ("exp", "expm1", "log", "log2", "log10", "log1p", "tanh", "erf", "power")
_ANY_FLOAT = Interval.of_kind(FLOAT64)


def _of_float(step: Step, operands: list[Interval]) -> Interval:
    a, b = operands[0], operands[-1]
    if step.name in _RISING:
        function, least = _RISING[step.name]
        low, high = (float(function(max(x, least))) for x in a[:2])
        found = Interval(low, high, a.low < least)
    elif step.name == "mul":
        found = _product(step, a, b)
        if (a.has(0) and b.size == math.inf) or (b.has(0) and a.size == math.inf):
            found = _hull(found, Interval(0.0, 0.0, True))
    else:
        found = (_OF_BOTH | _OF_FLOATS)[step.name](*operands)
        if found.has_nan and step.name in (
            "add",
            "sub",
            "div",
        ):  # Its other corners say too little.
            found = _ANY_FLOAT
    if step.name == "power" and (a.has_nan or b.has_nan):
        found = _hull(found, Interval(1.0, 1.0))
    has_nan = found.has_nan or any(x.has_nan for x in operands)
    return _rounded_outwards(step, float(found.low), float(found.high), has_nan)


def _rounded_outwards(step: Step, low: float, high: float, has_nan: bool) -> Interval:
    """Room for the errors of math functions, and for the step's own rounding."""
    if step.name in _INEXACT:
        error = 2.0**-44 if step.kind == FLOAT64 else 2.0**-14
        low, high = low * (1 - math.copysign(error, low)), high * (1 + math.copysign(error, high))
    options = (kinds.FLOAT32, FLOAT64) if step.kind == kinds.SCORE else (step.kind,)
    ends = [kinds.rounded(x, kind) for x in (low, high) for kind in options]
    return Interval(min(ends), max(ends), has_nan)


def _float_power(a: Interval, b: Interval) -> Interval:
    """A zero may be of either sign."""
    sizes = _corners(lambda x, y: np.float64(x) ** y, _absolute(a), b)
    if a.low > 0 or (a.low == 0 and b.low >= 0) or (b.point is not None and b.point % 2 == 0):
        return sizes
    return Interval(-sizes.high, sizes.high, b.point is None or b.point % 1 != 0)


def _fmod(a: Interval, b: Interval) -> Interval:
    most = min(a.size, b.size)
    has_nan = b.has(0) or a.size == math.inf
    return Interval(-most if a.low < 0 else 0.0, most if a.high > 0 else 0.0, has_nan)


def _wave(a: Interval) -> Interval:
    """A GPU gives NaN for a huge angle."""
    return Interval(-1.0 - 2.0**-20, 1.0 + 2.0**-20, a.size > 2.0**48)


_OF_FLOATS: dict[str, Callable[..., Interval]] = {
    "div": lambda a, b: _ANY_FLOAT if b.has(0) else _corners(np.divide, a, b),
    "power": _float_power,
    "fmod": _fmod,
    "sin": _wave,
    "cos": _wave,
    "tan": lambda a: Interval(-2.0, 2.0) if a.size <= 1 else _ANY_FLOAT,
}
