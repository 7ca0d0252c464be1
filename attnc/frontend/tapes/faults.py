"""Makes the score NaN wherever a function's result depends on a step that has none.

Those are an integer's division by zero, its negative power, and the cast to it of a float that it
cannot hold. A step that a select, a false `and` or a true `or` passes over does not count.
"""

from __future__ import annotations

import functools
import math

from attnc.frontend.tapes.ranges import ANY_CALL, Given, Interval, ranges, truncates_into
from attnc.frontend.tracing import kinds
from attnc.frontend.tracing.kinds import BOOL, FLOAT64, FLOATS, INTEGERS, SCORE
from attnc.frontend.tracing.tape import Recorder, Step, Tape, Variant

_Flag = int | None  # The number of a bool step, or None for false.
_UNCHANGED: Tape = (Step("input", SCORE, (), "score"),)


def with_faults_shown(variant: Variant, given: Given = ANY_CALL) -> Variant:
    """The mask keeps a pair for which it has no answer, so that the pair's NaN reaches its row."""
    writer = _Writer(given)
    score = writer.copy(variant.score or _UNCHANGED)
    faults, mask = [writer.faults[score]], variant.mask
    if mask is not None:
        parts = writer.conjuncts(writer.copy(mask))  # Those with no faults still give loop bounds.
        faults += [writer.faults[part] for part in parts]
        if any(x is not None for x in faults[1:]):
            kept = [writer.either(part, writer.faults[part]) for part in parts]
            mask = writer.tape(functools.reduce(writer.both, kept) or 0)
    fault = functools.reduce(writer.either, faults)
    if fault is None:
        return variant
    nan = writer.record(Step.constant(math.nan, SCORE))
    result = writer.record(Step("select", SCORE, (fault, nan, score)))
    return variant._replace(score=writer.tape(result), mask=mask)


class _Writer(Recorder):
    """Copies tapes, and notes for each step when it is at fault."""

    def __init__(self, given: Given) -> None:
        super().__init__()
        self.given = given
        self.faults: dict[int, _Flag] = {}

    def copy(self, tape: Tape) -> int:
        """Returns the number of its result."""
        numbers: list[int] = []
        intervals = ranges(tape, self.given)
        for old in tape:
            step = old._replace(operands=tuple(numbers[i] for i in old.operands))
            numbers.append(self.record(step))
            own = self._own(step, intervals[old.operands[-1]]) if old.operands else None
            self.faults[numbers[-1]] = self.either(own, self._inherited(step))
        return numbers[-1]

    def conjuncts(self, number: int) -> list[int]:
        step = self.steps[number]
        if step.name != "and":
            return [number]
        return [x for part in step.operands for x in self.conjuncts(part)]

    def either(self, a: _Flag, b: _Flag) -> _Flag:
        if a is None or b is None or a == b:
            return b if a is None else a
        return self.record(Step("or", BOOL, (a, b)))

    def both(self, a: _Flag, b: _Flag) -> _Flag:
        return None if a is None or b is None else self.record(Step("and", BOOL, (a, b)))

    def _not(self, flag: int) -> int:
        return self.record(Step("xor", BOOL, (flag, self.record(Step.constant(True, BOOL)))))

    def _compare(self, relation: str, number: int, limit: float) -> int:
        constant = self.record(Step.constant(limit, self.steps[number].kind))
        return self.record(Step(relation, BOOL, (number, constant)))

    def _own(self, step: Step, last: Interval) -> _Flag:
        """`last` is the interval of its last operand."""
        operand = step.operands[-1]
        if step.kind not in INTEGERS:
            return None
        if step.name in ("quotient", "remainder") and last.has(0):
            return self._compare("eq", operand, 0)
        if step.name == "power" and last.low < 0:
            return self._compare("lt", operand, 0)
        is_cast = step.name == "convert" and self.steps[operand].kind in FLOATS
        if is_cast and not truncates_into(step.kind, last):
            least, most = kinds.LIMITS[step.kind]
            whole = self.record(Step("convert", FLOAT64, (operand,)))
            whole = self.record(Step("trunc", FLOAT64, (whole,)))
            above, below = self._compare("ge", whole, least), self._compare("lt", whole, most + 1)
            return self._not(self.record(Step("and", BOOL, (above, below))))
        return None

    def _inherited(self, step: Step) -> _Flag:
        faults = [self.faults[i] for i in step.operands]
        if all(x is None for x in faults):
            return None
        if step.name == "select":
            condition = step.operands[0]
            chosen = self.both(condition, faults[1]), self.both(self._not(condition), faults[2])
            return self.either(faults[0], self.either(*chosen))
        if step.kind == BOOL and step.name in ("and", "or"):
            open_a, open_b = (x if step.name == "and" else self._not(x) for x in step.operands)
            alone = self.both(faults[0], open_b), self.both(faults[1], open_a)
            return self.either(self.both(*faults), self.either(*alone))
        return functools.reduce(self.either, faults)
