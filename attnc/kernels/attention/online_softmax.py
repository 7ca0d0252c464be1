"""The online softmax. Every target gets it from here."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from mlir import ir

from attnc.dialects import tile
from attnc.ir import emit, types

_LAZY_SLACK_LOG2 = 8  # Weights then reach 2^8, which f16 holds.


class State(NamedTuple):
    """For each row: its largest score so far, the sum of its weights, and its weighted values."""

    row_max: ir.Value
    row_sum: ir.Value
    acc: ir.Value


@dataclass(frozen=True)
class OnlineSoftmax:
    """The softmax of `unit * scores` along rows, taken one tile of columns at a time.

    `unit` costs nothing here: with log2(e), it joins the one fused multiply-add that comes before
    each exponential.
    """

    scalar: ir.Type
    unit: float = 1.0
    lazy_rescale: bool = False

    @staticmethod
    def can_absorb(unit: float) -> bool:
        """It must keep the order of the scores, and must not make a finite one overflow."""
        return 2.0**-64 < unit * math.log2(math.e) < 2.0

    @property
    def _limits(self) -> np.finfo[np.float32] | np.finfo[np.float64]:
        return np.finfo(np.float32) if self.scalar == types.f32() else np.finfo(np.float64)

    @property
    def _rate(self) -> float:
        return self.unit * math.log2(math.e)

    def start(self, rows: int, width: int, sink: ir.Value | None) -> State:
        """The maximum starts at the lowest finite number, so a hidden score never meets -inf.

        A sink is one more score, with no value, that is there from the start.
        """
        column = ir.VectorType.get([rows, 1], self.scalar)
        row_max, row_sum = (
            emit.constant(float(self._limits.min), column),
            emit.constant(0.0, column),
        )
        if sink is not None:
            score = emit.mul(emit.broadcast(sink, [rows, 1]), 1 / self.unit)
            row_max = emit.maximum(score, row_max)
            row_sum = emit.apply("math.exp2", emit.mul(emit.sub(score, row_max), self._rate))
        return State(
            row_max, row_sum, emit.constant(0.0, ir.VectorType.get([rows, width], self.scalar))
        )

    def step(
        self, state: State, scores: ir.Value, counts: ir.Value | None = None
    ) -> tuple[State, ir.Value]:
        """Returns the weights, and a state whose `acc` awaits their matmul with the values.

        With `counts`, each score is the maximum of some earlier steps, and its count their sum.
        """
        row_max = tile.Reduce.build("max", scores, state.row_max)
        if self.lazy_rescale:
            grown = emit.compare(
                "ogt", emit.sub(row_max, state.row_max), _LAZY_SLACK_LOG2 / self._rate
            )
            row_max = emit.select(grown, row_max, state.row_max)
        rate = self._row_rate(row_max)
        shift = emit.apply("arith.negf", emit.mul(row_max, rate))
        decay = _decay(state.row_max, rate, shift)
        spread = [emit.broadcast(x, scores.type.shape) for x in (rate, shift)]
        if counts is None:
            weights = emit.apply("math.exp2", emit.apply("math.fma", scores, *spread))
        else:
            weights = emit.mul(_decay(scores, *spread), counts)
        row_sum = tile.Reduce.build("add", weights, emit.mul(state.row_sum, decay))
        acc = emit.mul(state.acc, emit.broadcast(decay, state.acc.type.shape))
        if self.lazy_rescale:
            acc.owner.attributes[tile.MOSTLY_ONE] = ir.UnitAttr.get()
        return State(row_max, row_sum, acc), weights

    def merge(
        self, state: State, means: ir.Value, lses: ir.Value, row_sums: ir.Value | None = None
    ) -> tuple[State, ir.Value]:
        """A step over partial results. `acc` awaits the weighted `means` that it also returns.

        With `row_sums`, the two are the `terms`. What a part with no key holds is not looked at.
        """
        is_empty = emit.compare(
            "oeq", *((lses, -math.inf) if row_sums is None else (row_sums, 0.0))
        )
        if self.unit != 1:
            lses = emit.maximum(emit.div(lses, self.unit), float(self._limits.min))
        state, weights = self.step(state, emit.select(is_empty, -math.inf, lses), row_sums)
        weighted = emit.mul(means, emit.broadcast(weights, means.type.shape))
        return state, emit.select(emit.broadcast(is_empty, means.type.shape), 0.0, weighted)

    def _row_rate(self, row_max: ir.Value) -> ir.Value:
        """The factor from scores to base-2 exponents.

        The fused multiply-add does not round `score * rate`, but `row_max * rate` is rounded, and
        for a huge maximum the difference alone would overflow the exponential. Those rows use a
        power of two, which is exact. That changes their weights less than the rounding of their
        scores did.
        """
        exact = 2.0 ** math.floor(math.log2(self._rate))
        limit = 2.0 ** (self._limits.nmant + 3) / self._rate
        huge = emit.compare("ogt", emit.apply("math.absf", row_max), limit)
        return emit.select(huge, emit.constant(exact, row_max.type), self._rate)

    def output(self, state: State, gain: float) -> ir.Value:
        """The weighted mean, times `gain`. A row with no visible key gives zeros."""
        empty = emit.compare("oeq", state.row_sum, 0.0)
        inverse = emit.select(empty, 0.0, emit.div(gain, state.row_sum))
        return emit.mul(state.acc, emit.broadcast(inverse, state.acc.type.shape))

    def maximum(self, state: State) -> ir.Value:
        """In natural units: the score whose weight is 1."""
        return emit.maximum(emit.mul(state.row_max, self.unit), float(self._limits.min))

    def terms(self, state: State) -> tuple[ir.Value, ir.Value]:
        """The lse as a maximum and a sum, which would round away beside a huge maximum."""
        return self.maximum(state), state.row_sum

    def log_sum_exp(self, state: State) -> ir.Value:
        """In natural units; -inf for a row with no visible key."""
        log = emit.mul(emit.apply("math.log2", state.row_sum), math.log(2))
        return emit.add(self.maximum(state), log)


def _decay(old_max: ir.Value, rate: ir.Value, shift: ir.Value) -> ir.Value:
    """The product is rounded as the shift was, so a maximum that stays gives exactly 1."""
    return emit.apply("math.exp2", emit.add(emit.mul(old_max, rate), shift))
