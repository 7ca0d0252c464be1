"""Decides which float steps of a tape may be rough, and which of float64 may be done in float32.

A score may be off by a few roundings of 1, of itself, or of the score that it came from. Going back
from there, each step gets a slack: it may be off by a few roundings of (its size + its slack). A
step that cannot keep to that if its operands are rounded, as a difference of near numbers cannot,
keeps its kind, and its operands must be exact. So must those of a comparison, a floor, a remainder
or a cast to an integer.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from attnc.frontend.tapes.magnitudes import CHOICES, magnitudes, may_cancel
from attnc.frontend.tapes.ranges import Interval
from attnc.frontend.tracing import kinds
from attnc.frontend.tracing.kinds import FLOAT32, FLOAT64, FLOATS, HALVES
from attnc.frontend.tracing.tape import AT_CORNER, ROUNDINGS, Step, Tape

EXACT = -1.0  # In place of a slack.
_FEW = 32.0  # How many times larger than its result's allowance a rounded operand may be.
_LEAST_F32, _SLACK_FOR_UNDERFLOW, _HUGE = 2.0**-126, 2.0**-100, 2.0**100


class Precision(NamedTuple):
    """How a float step is computed. If it is `EXACT`, it has the bits that NumPy would give."""

    kind: str
    slack: float


def precisions(tape: Tape, intervals: Sequence[Interval], real: str) -> list[Precision]:
    """For a tape whose scores are of the kind `real`, and which has no kind that stands for it."""
    rules, steps = _Rules(tape, intervals, real), len(tape)
    slacks = [math.inf] * (steps - 1) + [1.0]
    found: list[Precision] = []
    for number in reversed(range(steps)):
        step, slack = tape[number], rules.own_slack(number, slacks[number])
        passed = None if slack == EXACT else rules.operand_slacks(step, slack)
        is_wide = step.kind == FLOAT64 and real == FLOAT32
        if is_wide and passed is not None and not rules.fits(number, slack, passed):
            passed = None
        narrows = is_wide and passed is not None
        found.append(Precision(FLOAT32 if narrows else step.kind, slack))
        for operand, own in zip(step.operands, passed or [EXACT] * len(step.operands), strict=True):
            slacks[operand] = min(slacks[operand], own)
    return found[::-1]


class _Rules:
    def __init__(self, tape: Tape, intervals: Sequence[Interval], real: str) -> None:
        self.tape, self.intervals, self.real = tape, intervals, real
        self.sizes = magnitudes(tape, intervals)
        self.varies: list[bool] = []  # Within a tile.
        # Whether the score's own rounding makes it uncertain: unless a choice gives a number that
        # does not vary, and everywhere.
        self.is_noisy: list[bool] = []
        self.is_all_noise: list[bool] = []
        for step in tape:
            varies = step.name == "input" and step.detail in ("score", "q_idx", "kv_idx")
            self.varies.append(varies or any(self.varies[i] for i in step.operands))
            floats = [i for i in step.operands if tape[i].kind in FLOATS]
            varying = [i for i in floats if self.varies[i]]
            self.is_noisy.append(self._inherits(step, [self.is_noisy[i] for i in varying]))
            self.is_all_noise.append(self._inherits(step, [self.is_all_noise[i] for i in floats]))

    def _inherits(self, step: Step, noisy: list[bool]) -> bool:
        """Whether a step has the relative error of its noisy operands, or of a score."""
        if step.kind not in (FLOAT32, FLOAT64) or step.name in ROUNDINGS:
            return False
        if step.name in CHOICES:
            return any(noisy) and all(noisy)
        is_kept = step.kind == self.real or step.name in ("mul", "div")
        return step.name == "input" or (is_kept and any(noisy))

    def own_slack(self, number: int, asked: float) -> float:
        """What is the same for a whole tile costs nothing to get right."""
        step = self.tape[number]
        if step.detail == AT_CORNER:
            return 1.0
        if step.kind not in (self.real, FLOAT64) or not self.varies[number]:
            return EXACT
        if step.name == "div" and min(self.sizes[i].most for i in step.operands) > _HUGE:
            return EXACT  # A GPU's quick division gives 0 for the largest divisors.
        is_moot = asked == EXACT and step.kind == self.real and self.is_all_noise[number]
        return 0.0 if is_moot else asked

    def fits(self, number: int, slack: float, passed: Sequence[float]) -> bool:
        """Whether float32 has the range for a step and its operands, which a choice never lacks."""
        step = self.tape[number]
        pairs = zip((number, *step.operands), (slack, *passed), strict=True)
        return step.name in CHOICES or all(self._has_range(*pair) for pair in pairs)

    def _has_range(self, number: int, slack: float) -> bool:
        step, (least, most) = self.tape[number], self.sizes[number]
        if step.name == "convert" and self.tape[step.operands[0]].kind in (*HALVES, FLOAT32):
            return True
        may_underflow = least < _LEAST_F32 and slack < _SLACK_FOR_UNDERFLOW
        return most <= kinds.largest(FLOAT32) and not may_underflow

    def operand_slacks(self, step: Step, slack: float) -> list[float] | None:
        """None if rounding its operands could show."""
        if step.name in CHOICES or step.detail == AT_CORNER:
            return [slack] * len(step.operands)
        if step.name in ("input", "constant", "load", "fmod", *ROUNDINGS):
            return None
        if step.name in ("add", "sub"):
            return self._of_sum(step, slack)
        a, b = (self.sizes[step.operands[i]] for i in (0, -1))
        if step.name == "mul":
            return [_over(slack, b.most), _over(slack, a.most)]
        if step.name == "div":
            return [slack * b.least if slack and b.least else 0.0, 0.0]
        if step.name == "power":
            return self._of_power(step)
        found = self._of_function(step, slack)
        return None if found is None else [found]

    def _of_sum(self, step: Step, slack: float) -> list[float] | None:
        a, b = (self.intervals[i] for i in step.operands)
        if not may_cancel(step, a, b):
            return [slack + min(max(x.low, -x.high, 0), 1) for x in (b, a)]
        is_small = min(self.sizes[i].most for i in step.operands) <= _FEW * slack
        return [slack, slack] if is_small or any(self.is_noisy[i] for i in step.operands) else None

    def _of_power(self, step: Step) -> list[float] | None:
        """A constant base gives its logarithm, and an exponent must keep its parity."""
        base, exponent = (self.intervals[i] for i in step.operands)
        if base.point is not None and 0 < base.point < math.inf:
            return [EXACT, _over(1.0, abs(math.log(base.point)))]
        return [0.0, EXACT] if exponent.size <= _FEW else None

    def _of_function(self, step: Step, slack: float) -> float | None:
        (operand,) = step.operands
        interval, size = self.intervals[operand], self.sizes[operand].most
        if step.name == "exp":
            return 1.0
        if step.name == "sqrt":
            return slack * slack
        if step.name in ("tanh", "erf", "expm1"):
            return min(slack, 1.0)
        if step.name == "log1p":
            return min(slack, 1.0) if interval.low >= -0.75 else None
        if step.name in ("sin", "cos", "tan"):
            is_small = size <= 1 or (step.name != "tan" and size <= _FEW * slack)
            return min(slack, 1.0) if is_small else None
        source = self.tape[operand]
        is_whole = source.name == "convert" and self.tape[source.operands[0]].kind not in FLOATS
        is_far_from_one = interval.low > 1.1 or interval.high < 0.9
        return 0.0 if is_whole or is_far_from_one or _FEW * slack >= 1 else None


def _over(slack: float, factor: float) -> float:
    return min(slack / factor, _HUGE) if factor else slack
