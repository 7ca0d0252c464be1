"""Fixes how each float step of a function is computed, from the values of its constants.

A plan is a tape whose kinds are those that compiled code uses, and whose details say how each step
is rounded. It gives the same bits whether its constants stay so or become run-time numbers.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

from attnc.frontend.tapes.faults import with_undefined_steps_shown
from attnc.frontend.tapes.precision import EXACT, Precision, precisions
from attnc.frontend.tapes.ranges import Interval, ranges
from attnc.frontend.tracing import kinds
from attnc.frontend.tracing.kinds import FLOAT32, FLOAT64, FLOATS, SCORE
from attnc.frontend.tracing.tape import AT_CORNER, RELATIONS, Recorder, Step, Tape, Variant

# The details of a plan's float steps. Without one, a step may be off by a few roundings.
AS_NUMPY = "as NumPy"  # It has the bits that NumPy would give.
CAREFUL = "careful"  # The targets' quickest tanh or exp would not do.

_LEAST_SLACK_OF_QUICK_TANH = 2.0**-9  # Its error is absolute, and a softcap multiplies it.
_SAFE_EXPONENT = 80.0  # The targets' own exp stops short of both ends of float32.
_NOT_ROUNDED = ("input", "load", "select", "minimum", "maximum", "detach", "neg", "abs")


def planned(variant: Variant, real: str) -> Variant:
    """`real` is the kind of the scores."""
    tapes = with_undefined_steps_shown(variant)
    return Variant(*(tape and _plan(tape, real) for tape in tapes))


def _plan(tape: Tape, real: str) -> Tape:
    tape = tuple(step._replace(kind=real) if step.kind == SCORE else step for step in tape)
    intervals, planner, numbers = ranges(tape), _Planner(real), list[int]()
    for step, precision in zip(tape, precisions(tape, intervals, real), strict=True):
        known = [intervals[i] for i in step.operands]
        step = step._replace(operands=tuple(numbers[i] for i in step.operands))
        numbers.append(planner.add(step, precision, known))
    return planner.tape(numbers[-1])


class _Planner(Recorder):
    def __init__(self, real: str) -> None:
        super().__init__()
        self.real = real

    def add(self, step: Step, precision: Precision, known: Sequence[Interval]) -> int:
        """`known` has the interval of each operand."""
        if step.name in RELATIONS:
            is_rough = step.detail == AT_CORNER and self.real == FLOAT32
            operands = (self._narrowed(i, may_round=is_rough) for i in step.operands)
            return self.record(step._replace(operands=tuple(operands)))
        if step.kind not in FLOATS or not step.operands or step.name == "load":
            return self.record(step)
        step = step._replace(kind=precision.kind)
        if step.kind == FLOAT32:
            step = step._replace(operands=tuple(self._narrowed(i, True) for i in step.operands))
        if step.name in _NOT_ROUNDED:
            return self.record(step)
        if precision.slack == EXACT:
            return self._rounded(step._replace(detail=AS_NUMPY), known)
        if step.name == "tanh" and precision.slack < _LEAST_SLACK_OF_QUICK_TANH:
            return self.record(step._replace(detail=CAREFUL))
        return self._rough(step, known)

    def _constant(self, number: float, kind: str) -> int:
        return self.record(Step.fitted(number, kind))

    def _narrowed(self, number: int, may_round: bool) -> int:
        """A constant of float64 as one of float32. Any other step stays."""
        step = self.steps[number]
        if step.name != "constant" or step.kind != FLOAT64:
            return number
        is_held = may_round or kinds.rounded(step.number, FLOAT32) == step.number
        return self._constant(step.number, FLOAT32) if is_held else number

    def _rough(self, step: Step, known: Sequence[Interval]) -> int:
        """A division by a constant is a product, and a constant's power an exponential."""
        kind, first, last = step.kind, known[0].point, known[-1].point
        if step.name == "div" and last and 1e-30 < abs(last) < 1e30:
            return self.record(
                Step("mul", kind, (step.operands[0], self._constant(1 / last, kind)))
            )
        if step.name == "exp":
            return self._exp(step, known[0].size)
        has_logarithm = first is not None and 0 < first < math.inf and first != 1
        if step.name == "power" and kind == FLOAT32 and has_logarithm and last is None:
            factors = step.operands[1], self._constant(math.log(first), kind)
            exponent = self.record(Step("mul", kind, factors))
            return self._exp(Step("exp", kind, (exponent,)), known[1].size * abs(math.log(first)))
        return self._rounded(step, known)

    def _exp(self, step: Step, size: float) -> int:
        return self.record(step if size <= _SAFE_EXPONENT else step._replace(detail=CAREFUL))

    def _rounded(self, step: Step, known: Sequence[Interval]) -> int:
        """An exponent that has one value is a constant, since some have short cuts."""
        if step.name == "power" and (exponent := known[1].point) is not None:
            step = step._replace(operands=(step.operands[0], self._constant(exponent, step.kind)))
        return self.record(step)
