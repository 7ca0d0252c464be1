"""What follows the online softmax: merging its state with partial results, and the outputs.

A state here is in natural units. Its `row_max` and `row_sum` are the two terms of the lse, which
are kept apart because the sum would round away beside a huge maximum.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence
from typing import NamedTuple

from mlir import ir

from attnc.ir import emit
from attnc.kernels.attention.online_softmax import State
from attnc.kernels.attention.scalars import LOG2_E, limits_of, spread, times


class Partial(NamedTuple):
    """Attention over some of the keys. A row with none has a `row_sum` of zero."""

    mean: ir.Value
    row_max: ir.Value
    row_sum: ir.Value

    @classmethod
    def of(cls, state: State, gain: emit.Operand = 1.0) -> Partial:
        """The mean is multiplied by `gain`, and is zero in a row with no visible key."""
        empty = emit.compare("oeq", state.row_sum, 0.0)
        inverse = emit.select(empty, 0.0, emit.div(spread(gain, state.row_sum), state.row_sum))
        return cls(times(state.acc, inverse), state.row_max, state.row_sum)

    @classmethod
    def with_lse(cls, mean: ir.Value, lse: ir.Value) -> Partial:
        one = emit.constant(1.0, lse.type)
        return cls(mean, lse, emit.select(emit.compare("oeq", lse, -math.inf), 0.0, one))

    @property
    def terms(self) -> tuple[ir.Value, ir.Value]:
        return self.row_max, self.row_sum

    def log_sum_exp(self) -> ir.Value:
        """It is -inf for a row with no visible key."""
        return emit.add(self.row_max, emit.mul(emit.apply("math.log2", self.row_sum), math.log(2)))


def no_keys(column: ir.Type, means: ir.Type) -> State:
    """The state to start merging from, given the types of a part's terms and of its mean."""
    lowest = float(limits_of(column.element_type).min)
    return State(*map(emit.constant, (lowest, 0.0, 0.0), (column, column, means)))


def merged(state: State, parts: Sequence[Partial]) -> State:
    """Several parts at once spare all but one rescaling. An empty one's mean is not looked at."""
    is_empty = [emit.compare("oeq", x.row_sum, 0.0) for x in parts]
    maxima = [
        emit.select(flag, -math.inf, x.row_max) for flag, x in zip(is_empty, parts, strict=True)
    ]
    row_max = functools.reduce(emit.maximum, maxima, state.row_max)

    def decay(old_max: ir.Value) -> ir.Value:
        return emit.apply("math.exp2", emit.mul(emit.sub(old_max, row_max), LOG2_E))

    kept = decay(state.row_max)
    total, acc = emit.mul(state.row_sum, kept), times(state.acc, kept)
    for part, own_max, flag in zip(parts, maxima, is_empty, strict=True):
        weight = emit.mul(decay(own_max), part.row_sum)
        more = emit.apply("math.fma", part.mean, spread(weight, acc), acc)
        total, acc = emit.add(total, weight), emit.select(spread(flag, acc), acc, more)
    return State(row_max, total, acc)
