"""The online softmax. Every target gets it from here."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from mlir import ir

from attnc.dialects import emit, tile, types

_LAZY_SLACK_LOG2 = 8  # Weights then reach 2^8, which f16 holds.


class State(NamedTuple):
    """For each row: its largest score so far, the sum of its weights, and its weighted values."""

    top: ir.Value
    total: ir.Value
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
        top, total = emit.constant(float(self._limits.min), column), emit.constant(0.0, column)
        if sink is not None:
            score = emit.mul(emit.broadcast(sink, [rows, 1]), 1 / self.unit)
            top = emit.maximum(score, top)
            total = emit.apply("math.exp2", emit.mul(emit.sub(score, top), self._rate))
        return State(top, total, emit.constant(0.0, ir.VectorType.get([rows, width], self.scalar)))

    def resume(self, mean: ir.Value, terms: Sequence[ir.Value], sink: ir.Value | None) -> State:
        """The state that gave this `output`, without its gain, and these `terms`. What a row with
        no visible key holds is not looked at."""
        (maximum, total), lowest, shape = terms, float(self._limits.min), mean.type.shape
        empty = emit.compare("oeq", total, 0.0)
        top = emit.select(empty, lowest, emit.maximum(emit.div(maximum, self.unit), lowest))
        acc = emit.mul(mean, emit.broadcast(total, shape))
        state = State(top, total, emit.select(emit.broadcast(empty, shape), 0.0, acc))
        if sink is None:
            return state
        return self.step(state, emit.mul(emit.broadcast(sink, top.type.shape), 1 / self.unit))[0]

    def step(
        self, state: State, scores: ir.Value, counts: ir.Value | None = None
    ) -> tuple[State, ir.Value]:
        """Returns the weights, and a state whose `acc` awaits their product with the values.

        `counts` says how many times each score counts.
        """
        top = tile.Reduce.build("max", scores, state.top)
        if self.lazy_rescale:
            grown = emit.compare("ogt", emit.sub(top, state.top), _LAZY_SLACK_LOG2 / self._rate)
            top = emit.select(grown, top, state.top)
        rate = self._row_rate(top)
        shift = emit.apply("arith.negf", emit.mul(top, rate))
        decay = emit.apply("math.exp2", emit.add(emit.mul(state.top, rate), shift))
        spread = (emit.broadcast(x, scores.type.shape) for x in (rate, shift))
        weights = emit.apply("math.exp2", emit.apply("math.fma", scores, *spread))
        weights = weights if counts is None else emit.mul(weights, counts)
        total = tile.Reduce.build("add", weights, emit.mul(state.total, decay))
        acc = emit.mul(state.acc, emit.broadcast(decay, state.acc.type.shape))
        if self.lazy_rescale:
            acc.owner.attributes[tile.MOSTLY_ONE] = ir.UnitAttr.get()
        return State(top, total, acc), weights

    def _row_rate(self, top: ir.Value) -> ir.Value:
        """The factor from scores to base-2 exponents.

        The fused multiply-add does not round `score * rate`, but `top * rate` is rounded, and for a
        huge maximum the difference alone would overflow the exponential. Those rows use a power of
        two, which is exact. That changes their weights less than the rounding of their scores did.
        """
        exact = 2.0 ** math.floor(math.log2(self._rate))
        limit = 2.0 ** (self._limits.nmant + 3) / self._rate
        huge = emit.compare("ogt", emit.apply("math.absf", top), limit)
        return emit.select(huge, emit.constant(exact, top.type), self._rate)

    def output(self, state: State, gain: float) -> ir.Value:
        """The weighted mean, times `gain`. A row with no visible key gives zeros."""
        empty = emit.compare("oeq", state.total, 0.0)
        inverse = emit.select(empty, 0.0, emit.div(gain, state.total))
        return emit.mul(state.acc, emit.broadcast(inverse, state.acc.type.shape))

    def maximum(self, state: State) -> ir.Value:
        """In natural units: the score whose weight is 1."""
        return emit.maximum(emit.mul(state.top, self.unit), float(self._limits.min))

    def terms(self, state: State) -> tuple[ir.Value, ir.Value]:
        """The lse as a maximum and a sum, which would round away beside a huge maximum."""
        return self.maximum(state), state.total

    def log_sum_exp(self, state: State) -> ir.Value:
        """In natural units; -inf for a row with no visible key."""
        log = emit.mul(emit.apply("math.log2", state.total), math.log(2))
        return emit.add(self.maximum(state), log)
