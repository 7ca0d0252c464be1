"""How small and how large each step of a tape can be, leaving out zeros, infinities and NaN.

That decides whether float32 has the range for a step of float64.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from attnc.frontend.tapes.ranges import Interval
from attnc.frontend.tracing import kinds
from attnc.frontend.tracing.kinds import FLOAT64, FLOATS
from attnc.frontend.tracing.tape import ROUNDINGS, Step, Tape

# Steps that give one of their operands, or its negative.
CHOICES = ("convert", "detach", "select", "neg", "abs", "minimum", "maximum")


class Magnitude(NamedTuple):
    least: float
    most: float


# What scores and the captured floats of up to 32 bits are taken to lie within. Products of larger
# or smaller ones may leave float32, as they do in torch.
_OF_DATA = Magnitude(2.0**-30, 2.0**30)
_UNKNOWN, _NONE = Magnitude(0.0, math.inf), Magnitude(math.inf, 0.0)
_LARGEST_LOGARITHM = 1075.0


def magnitudes(tape: Tape, intervals: Sequence[Interval]) -> list[Magnitude]:
    found: list[Magnitude] = []
    for step, interval in zip(tape, intervals, strict=True):
        if step.kind in FLOATS:
            operands = [found[i] for i in step.operands]
            least, most = _of_float(step, operands, [intervals[i] for i in step.operands])
            most = min(most, kinds.largest(step.kind))
        else:
            least, most = 1.0, math.inf
        least = max(least, interval.low, -interval.high)
        found.append(Magnitude(float(least), float(min(most, interval.size))))
    return found


def _of_float(step: Step, operands: list[Magnitude], intervals: list[Interval]) -> Magnitude:
    if step.name in ("input", "load"):
        return _UNKNOWN if step.name == "load" and step.kind == FLOAT64 else _OF_DATA
    if step.name == "constant":
        size = abs(step.number)
        return Magnitude(size, size) if 0 < size < math.inf else _NONE
    if step.name in CHOICES:
        chosen = operands[step.name == "select" :]
        return Magnitude(min(x.least for x in chosen), max(x.most for x in chosen))
    a, b = operands[0], operands[-1]
    if step.name in ("mul", "div") and not (a.most and b.most):
        return _NONE
    if step.name == "mul":
        return Magnitude(a.least * b.least, a.most * b.most)
    if step.name == "div":
        return Magnitude(a.least / b.most, a.most / b.least if b.least else math.inf)
    if step.name in ("add", "sub"):
        least = 0.0 if may_cancel(step, *intervals) else min(a.least, b.least)
        return Magnitude(least, a.most + b.most)
    if step.name == "sqrt":
        return Magnitude(math.sqrt(a.least), math.sqrt(a.most))
    if step.name == "power" and (exponent := intervals[1].point) is not None and a.most:
        return Magnitude(*sorted(_raised(x, exponent) for x in a))
    if step.name in ROUNDINGS:
        return Magnitude(1.0, a.most + 1)
    return Magnitude(0.0, _LARGEST_LOGARITHM) if step.name.startswith("log") else _UNKNOWN


def _raised(size: float, exponent: float) -> float:
    try:
        return math.pow(size, exponent)
    except (OverflowError, ValueError):
        return math.inf


def may_cancel(step: Step, a: Interval, b: Interval) -> bool:
    """Whether the terms of a sum or a difference may pull in opposite directions."""
    if step.name == "sub":
        b = Interval(-b.high, -b.low)
    return not (min(a.low, b.low) >= 0 or max(a.high, b.high) <= 0)
