"""Makes the score NaN wherever a function's result depends on a step that has none.

Those are an integer's division by zero, its negative power, the cast to it of a float that it
cannot hold, and a read outside an array. A step that a select, a false `and` or a true `or` passes
over does not count.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from attnc.frontend.tapes.ranges import Given, Interval, index_range, ranges, truncates_into
from attnc.frontend.tracing import kinds
from attnc.frontend.tracing.kinds import BOOL, FLOAT64, FLOATS, INT64, INTEGERS, SCORE
from attnc.frontend.tracing.tape import Recorder, Step, Tape, Variant

_Flag = int | None  # The number of a bool step, or None for false.


def with_undefined_steps_shown(variant: Variant) -> Variant:
    """For the faults of integer arithmetic."""
    return _UndefinedSteps().shown(variant, SCORE, lambda: None)


def with_bad_reads_shown(
    plan: Variant,
    real: str,
    shapes: Mapping[int, Sequence[Any]],
    given: Given,
    message: Callable[[list[int]], str | None],
) -> Variant:
    """For reads outside the arrays that have `shapes`, unless what is `given` rules them out.

    The score's last step gets the `message` for the numbers of the arrays that are checked.
    """
    writer = _BadReads(shapes, given)
    return writer.shown(plan, real, lambda: message(sorted(writer.checked)))


class _Writer(Recorder):
    """Copies tapes, and notes for each step when it is at fault."""

    def __init__(self) -> None:
        super().__init__()
        self.faults: dict[int, _Flag] = {}

    def shown(self, variant: Variant, real: str, message: Callable[[], str | None]) -> Variant:
        """The mask keeps a pair for which it has no answer, so that its NaN reaches the row."""
        score = self.copy(variant.score or (Step("input", real, (), "score"),))
        faults, mask = [self.faults[score]], variant.mask
        if mask is not None:
            parts = self.conjuncts(self.copy(mask))  # Those with no faults still give loop bounds.
            faults += [self.faults[part] for part in parts]
            if any(x is not None for x in faults[1:]):
                kept = [self.either(part, self.faults[part]) for part in parts]
                mask = self.tape(functools.reduce(self.both, kept) or 0)
        if (fault := functools.reduce(self.either, faults)) is None:
            return variant
        # A tile's rows go past the last query, and gradients are summed over them.
        query = (self.record(Step("input", INT64, (), name)) for name in ("q_idx", "q_len"))
        fault = self.record(Step("and", BOOL, (fault, self.record(Step("lt", BOOL, (*query,))))))
        nan = self.record(Step.constant(math.nan, real))
        result = self.record(Step("select", real, (fault, nan, score), message()))
        return variant._replace(score=self.tape(result), mask=mask)

    def copy(self, tape: Tape) -> int:
        """Returns the number of its result."""
        numbers: list[int] = []
        intervals = ranges(tape)
        for place, old in enumerate(tape):
            step = old._replace(operands=tuple(numbers[i] for i in old.operands))
            numbers.append(self.record(step))
            own = self.own(step, tape, place, intervals) if old.operands else None
            self.faults[numbers[-1]] = self.either(own, self._inherited(step))
        return numbers[-1]

    def own(self, step: Step, tape: Tape, place: int, intervals: Sequence[Interval]) -> _Flag:
        """When `step`, the copy of the one at this place in the tape, has no result."""
        raise NotImplementedError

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


class _UndefinedSteps(_Writer):
    def _compare(self, relation: str, number: int, limit: float) -> int:
        constant = self.record(Step.constant(limit, self.steps[number].kind))
        return self.record(Step(relation, BOOL, (number, constant)))

    def own(self, step: Step, tape: Tape, place: int, intervals: Sequence[Interval]) -> _Flag:
        operand, last = step.operands[-1], intervals[tape[place].operands[-1]]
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


class _BadReads(_Writer):
    def __init__(self, shapes: Mapping[int, Sequence[Any]], given: Given) -> None:
        super().__init__()
        self.shapes, self.given, self.checked = shapes, given, set[int]()

    def own(self, step: Step, tape: Tape, place: int, intervals: Sequence[Interval]) -> _Flag:
        if step.name != "load" or step.detail not in self.shapes:
            return None
        found: _Flag = None
        for axis, (index, old) in enumerate(zip(step.operands, tape[place].operands, strict=True)):
            low, high, _ = index_range(tape, old, intervals, self.given)
            known = self.shapes[step.detail][axis]
            size = self.record(Step("size", INT64, (), (step.detail, axis)))
            if intervals[old].high >= 2**63 or high >= known:
                found = self.either(found, self.record(Step("ge", BOOL, (index, size))))
            if low < 0 and low < -known:  # A negative index counts from the end.
                first = self.record(Step("neg", INT64, (size,)))
                found = self.either(found, self.record(Step("lt", BOOL, (index, first))))
        if found is not None:
            self.checked.add(step.detail)
        return found
