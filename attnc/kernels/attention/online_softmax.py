"""The online softmax. Every target gets it from here."""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mlir import ir

from attnc.dialects import tile
from attnc.ir import emit, types
from attnc.ir.fast_math import allow_fusing
from attnc.kernels.attention.scalars import LOG2_E, Scale, limits_of, spread, times

_MOST_SUM = 2**15  # Of a row's weights in a step that guesses. f16 then holds each.
_LARGE_GAPS = 2.0**17  # A score of so many gaps has a base-2 exponent of 2^20.


class State(NamedTuple):
    """For each row: its largest score so far, the sum of its weights, and its weighted values.

    Where `row_max` only follows the scores, `peak` is their true maximum.
    """

    row_max: ir.Value
    row_sum: ir.Value
    acc: ir.Value
    peak: ir.Value | None = None

    @property
    def tiles(self) -> list[ir.Value]:
        """What a loop carries."""
        return list(filter(None, self))


@dataclass(frozen=True)
class OnlineSoftmax:
    """The softmax of `scale * scores` along rows, taken one tile of columns at a time.

    The scale costs nothing here: with log2(e), it joins the one fused multiply-add that comes
    before each exponential.

    Weights that will be rounded to e4m3 have only 17 bits of range. So with `narrow_weights`,
    `row_max` follows each tile's own maximum, down as well as up, and stays 8 bits below it.
    """

    scalar: ir.Type
    scale: Scale
    lazy_rescale: bool = False
    narrow_weights: bool = False

    def _unscaled(self, scores: ir.Value) -> ir.Value:
        """From natural units. What would overflow becomes the largest number, and NaN stays."""
        found, largest = times(scores, self.scale.inverse), float(limits_of(self.scalar).max)
        return emit.select(emit.compare("ogt", found, largest), largest, found)

    @property
    def _lowest(self) -> float:
        return float(limits_of(self.scalar).min)

    def start(self, rows: int, width: int, sink: ir.Value | None) -> State:
        """The maximum starts at the lowest finite number, so a hidden score never meets -inf.

        A sink is one more score, with no value, that is there from the start.
        """
        column = ir.VectorType.get([rows, 1], self.scalar)
        row_max, row_sum = emit.constant(self._lowest, column), emit.constant(0.0, column)
        if sink is not None:
            score = self._unscaled(emit.broadcast(sink, [rows, 1]))
            row_max = emit.maximum(score, row_max)
            row_sum = emit.apply("math.exp2", times(emit.sub(score, row_max), self.scale.log2))
        acc = emit.constant(0.0, ir.VectorType.get([rows, width], self.scalar))
        return State(row_max, row_sum, acc, row_max if self.narrow_weights else None)

    def step(
        self,
        state: State,
        scores: ir.Value,
        counts: ir.Value | None = None,
        tile_max: ir.Value | None = None,
    ) -> tuple[State, ir.Value]:
        """Returns the weights, and a state whose `acc` awaits their matmul with the values.

        With `counts`, each score is the maximum of some earlier steps, and its count their sum.
        `tile_max` is `max_of(scores)`, if the caller has it already.
        """
        if peak := state.peak:
            tile_max = tile_max or max_of(scores)
            peak = emit.maximum(tile_max, peak)
            row_max = self._below(tile_max, peak)
        elif tile_max is None:
            row_max = tile.Reduce.build("max", scores, state.row_max)
        else:
            row_max = emit.maximum(tile_max, state.row_max)
        if self.lazy_rescale:
            slack = spread(self.scale.lazy_slack, row_max)
            grown = emit.compare("ogt", emit.sub(row_max, state.row_max), slack)
            row_max = emit.select(grown, row_max, state.row_max)
        scale_log2, shift = self._exponent_terms(row_max)
        decay = _decay(state.row_max, scale_log2, shift)
        weights = _weights(scores, scale_log2, shift, counts)
        row_sum = tile.Reduce.build("add", weights, emit.mul(state.row_sum, decay))
        acc = emit.mul(state.acc, emit.broadcast(decay, state.acc.type.shape))
        if self.lazy_rescale:
            acc = tile.mostly_by_one(acc)
        return State(row_max, row_sum, allow_fusing(acc) if peak else acc, peak), weights

    def guessing_step(
        self, state: State, scores: ir.Value, is_first: ir.Value, weight_type: ir.Type
    ) -> tuple[State, ir.Value]:
        """A step that guesses that `row_max` can stay, and so need not look for a maximum.

        The weights' sum shows whether that was right. If it is too large, the row takes its true
        maximum, and its weights are computed again. They come rounded to `weight_type`.
        """
        column = state.row_sum.type

        def weigh(row_max: ir.Value) -> list[ir.Value]:
            weights = _weights(scores, *self._exponent_terms(row_max))
            total = tile.Reduce.build("add", weights, emit.constant(-0.0, column))
            return [emit.convert(weights, weight_type), total]

        def guess() -> list[ir.Value]:
            weights, total = weigh(state.row_max)
            return [weights, total, tile.MayExceed.build(total, _MOST_SUM)]

        def correct() -> list[ir.Value]:
            largest = tile.Reduce.build("max", scores, state.row_max)
            row_max = emit.select(emit.compare("ugt", total, _MOST_SUM), largest, state.row_max)
            return [*weigh(row_max), row_max, _decay(state.row_max, *self._exponent_terms(row_max))]

        kinds = [types.with_element(scores.type, weight_type), column, types.i1()]
        no_guess = list(map(emit.constant, (0.0, math.inf, True), kinds))
        weights, total, is_wrong = emit.branch(is_first, lambda: no_guess, guess, kinds)
        kept = [weights, total, state.row_max, emit.constant(1.0, column)]
        weights, total, row_max, decay = emit.branch(
            is_wrong, correct, lambda: kept, [x.type for x in kept]
        )
        acc = tile.mostly_by_one(times(state.acc, decay))
        return State(row_max, emit.add(emit.mul(state.row_sum, decay), total), acc), weights

    def _exponent_terms(self, row_max: ir.Value) -> tuple[ir.Value, ir.Value]:
        """The factor and the shift that turn a row's scores into base-2 exponents."""
        scale_log2 = self._row_scale_log2(row_max)
        return scale_log2, emit.apply("arith.negf", emit.mul(row_max, scale_log2))

    def _below(self, tile_max: ir.Value, peak: ir.Value) -> ir.Value:
        """The `row_max` for narrow weights. Within 40 bits of the peak, it overflows no sum.

        Under a large maximum it leaves no gap, since rounding could push a weight past 448.
        """
        gap = emit.constant(spread(self.scale.lazy_slack, peak), peak.type)
        size = emit.apply("math.absf", peak)
        is_large = emit.compare("ogt", size, emit.mul(gap, _LARGE_GAPS))
        lowered = emit.maximum(emit.sub(tile_max, gap), emit.apply("math.fma", gap, -5.0, peak))
        return emit.select(is_large, peak, lowered)

    def merge(
        self, state: State, means: ir.Value, lses: ir.Value, row_sums: ir.Value | None = None
    ) -> tuple[State, ir.Value]:
        """A step over partial results. `acc` awaits the weighted `means` that it also returns.

        With `row_sums`, the two are the `terms`. What a part with no key holds is not looked at.
        """
        is_empty = emit.compare(
            "oeq", *((lses, -math.inf) if row_sums is None else (row_sums, 0.0))
        )
        if not self.scale.is_one:
            lses = emit.maximum(self._unscaled(lses), self._lowest)
        state, weights = self.step(state, emit.select(is_empty, -math.inf, lses), row_sums)
        weighted = emit.mul(means, emit.broadcast(weights, means.type.shape))
        return state, emit.select(emit.broadcast(is_empty, means.type.shape), 0.0, weighted)

    def _row_scale_log2(self, row_max: ir.Value) -> ir.Value:
        """The factor from scores to base-2 exponents.

        The fused multiply-add does not round a score's product with it, but the maximum's product
        is rounded, and for a huge maximum the difference alone would overflow the exponential.
        Those rows use a power of two, which is exact. That changes their weights less than the
        rounding of their scores did.
        """
        limits = limits_of(self.scalar)
        scale_log2 = emit.constant(spread(self.scale.log2, row_max), row_max.type)
        size = emit.apply("math.absf", emit.mul(row_max, scale_log2))
        is_huge = emit.compare("ogt", size, 2.0 ** (limits.nmant + 3))  # It is rounded by over 4.
        bits = emit.bitcast(scale_log2, ir.IntegerType.get_signless(limits.bits))
        kept = emit.select(is_huge, emit.constant(-(2**limits.nmant), bits.type), -1)
        return emit.bitcast(emit.bit_and(bits, kept), self.scalar)

    def output(self, state: State, gain: emit.Operand) -> ir.Value:
        """The weighted mean, times `gain`. A row with no visible key gives zeros."""
        empty = emit.compare("oeq", state.row_sum, 0.0)
        inverse = emit.select(empty, 0.0, emit.div(spread(gain, state.row_sum), state.row_sum))
        return emit.mul(state.acc, emit.broadcast(inverse, state.acc.type.shape))

    def terms(self, state: State, joined: Sequence[ir.Value] = ()) -> tuple[ir.Value, ir.Value]:
        """The lse as a maximum in natural units and a sum, which would round away beside a huge
        one.

        `joined` are the sink and any earlier maximum, which may have been too large to unscale.
        """
        row_max = emit.maximum(times(state.row_max, self.scale.value), self._lowest)
        for score in joined:
            is_cut = emit.compare("oeq", state.row_max, -self._lowest)
            whole = emit.maximum(row_max, emit.broadcast(score, row_max.type.shape))
            row_max = emit.select(is_cut, whole, row_max)
        return row_max, state.row_sum


def merged(state: State, parts: Sequence[Sequence[ir.Value]]) -> State:
    """Add partial results to a state in natural units. Each is its means and its two `terms`.

    Taking several at once spares all but one rescaling. What an empty part holds is not looked at.
    """
    is_empty = [emit.compare("oeq", row_sum, 0.0) for _, _, row_sum in parts]
    maxima = [emit.select(flag, -math.inf, x[1]) for flag, x in zip(is_empty, parts, strict=True)]
    row_max = functools.reduce(emit.maximum, maxima, state.row_max)

    def decay(old_max: ir.Value) -> ir.Value:
        return emit.apply("math.exp2", emit.mul(emit.sub(old_max, row_max), LOG2_E))

    kept = decay(state.row_max)
    total, acc = emit.mul(state.row_sum, kept), times(state.acc, kept)
    for (means, _, row_sum), own_max, flag in zip(parts, maxima, is_empty, strict=True):
        weight = emit.mul(decay(own_max), row_sum)
        more = emit.apply("math.fma", means, spread(weight, means), acc)
        total, acc = emit.add(total, weight), emit.select(spread(flag, acc), acc, more)
    return State(row_max, total, acc)


def max_of(scores: ir.Value) -> ir.Value:
    """The largest in each row."""
    column = ir.VectorType.get([scores.type.shape[0], 1], scores.type.element_type)
    return tile.Reduce.build("max", scores, emit.constant(-math.inf, column))


def log_sum_exp(row_max: ir.Value, row_sum: ir.Value) -> ir.Value:
    """From `OnlineSoftmax.terms`. It is -inf for a row with no visible key."""
    return emit.add(row_max, emit.mul(emit.apply("math.log2", row_sum), math.log(2)))


def _weights(
    scores: ir.Value, scale_log2: ir.Value, shift: ir.Value, counts: ir.Value | None = None
) -> ir.Value:
    """The exponentials of a tile of scores, given each row's factor and shift."""
    whole = [emit.broadcast(x, scores.type.shape) for x in (scale_log2, shift)]
    if counts is None:
        return emit.apply("math.exp2", emit.apply("math.fma", scores, *whole))
    return emit.mul(_decay(scores, *whole), counts)


def _decay(old_max: ir.Value, scale_log2: ir.Value, shift: ir.Value) -> ir.Value:
    """The product is rounded as the shift was, so a maximum that stays gives exactly 1."""
    return emit.apply("math.exp2", emit.add(emit.mul(old_max, scale_log2), shift))
