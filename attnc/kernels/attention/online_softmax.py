"""The online softmax. Every target gets it from here."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mlir import ir

from attnc.dialects import tile
from attnc.ir import emit, types
from attnc.ir.fast_math import allow_fusing
from attnc.kernels.attention.scalars import Scale, limits_of, spread, times

_MOST_SUM = 2**15  # Of a row's weights in a step that guesses. f16 then holds each.
_ABOVE_ALL = 2.0**100  # A maximum beside which usual scores weigh nothing.
_LARGE_GAPS = 2.0**17  # A score of so many gaps has a base-2 exponent of 2^20.


class State(NamedTuple):
    """For each row: its largest score so far, the sum of its weights, and its weighted values.

    Where `row_max` only follows the scores, `peak` is their true maximum. Where it is guessed,
    `is_first` says that there is nothing to guess from yet.
    """

    row_max: ir.Value
    row_sum: ir.Value
    acc: ir.Value
    peak: ir.Value | None = None
    is_first: ir.Value | None = None

    @property
    def values(self) -> list[ir.Value]:
        """What a loop carries."""
        return list(filter(None, self))

    def holding(self, values: Sequence[ir.Value]) -> State:
        """The state that a loop's first `values` make, if it started with this one."""
        names = (name for name, x in self._asdict().items() if x)
        return State(**dict(zip(names, values, strict=False)))

    def idle_unless(self, is_needed: ir.Value) -> State:
        """Give the other rows weights of zero, which tensor cores multiply with less power."""
        row_max = emit.select(is_needed, self.row_max, _ABOVE_ALL)
        return self._replace(row_max=row_max, peak=self.peak and row_max)


# From scores and a `row_max` to their weights, ready for the matmul, and the sum of each row's.
_Weigh = Callable[[ir.Value, ir.Value], list[ir.Value]]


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
    weight_type: ir.Type
    lazy_rescale: bool = False
    guesses_max: bool = False

    @property
    def narrow_weights(self) -> bool:
        return bool(self.weight_type == types.e4m3())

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
        is_first = emit.constant(True, types.i1()) if self.guesses_max else None
        return State(row_max, row_sum, acc, row_max if self.narrow_weights else None, is_first)

    def step(
        self,
        state: State,
        scores: ir.Value,
        adjust: Callable[[ir.Value], ir.Value],
        tile_max: ir.Value | None = None,
        taken: ir.Value | None = None,
    ) -> tuple[State, ir.Value]:
        """Returns the weights, and a state whose `acc` awaits their matmul with the values.

        Once they are summed, they go through `adjust` and are rounded. If only some rows see these
        columns, `taken` has a flag for each. `tile_max` is `max_of(only_rows(scores, taken))`, if
        the caller has it already.
        """

        def weigh(scores: ir.Value, row_max: ir.Value) -> list[ir.Value]:
            terms = (emit.broadcast(x, scores.type.shape) for x in self._exponent_terms(row_max))
            weights = emit.apply("math.exp2", emit.apply("math.fma", scores, *terms))
            total = tile.Reduce.build("add", weights, emit.constant(-0.0, row_max.type))
            return [emit.convert(adjust(weights), self.weight_type), total]

        if state.is_first:
            weights, total, row_max, decay = self._guessed(state, scores, weigh, taken)
            state = state._replace(is_first=emit.constant(False, types.i1()))
        else:
            scores = only_rows(scores, taken)
            row_max, peak = self._searched(state, scores, tile_max)
            decay, (weights, total) = self._decay(state.row_max, row_max), weigh(scores, row_max)
            state = state._replace(peak=peak)
        row_sum, acc = emit.add(emit.mul(state.row_sum, decay), total), times(state.acc, decay)
        if self.narrow_weights:
            acc = allow_fusing(acc)
        elif self.lazy_rescale:
            acc = tile.mostly_by_one(acc)
        return state._replace(row_max=row_max, row_sum=row_sum, acc=acc), weights

    def _searched(
        self, state: State, scores: ir.Value, tile_max: ir.Value | None
    ) -> tuple[ir.Value, ir.Value | None]:
        """The next `row_max` and `peak`, from a look at every score."""
        if state.peak:
            tile_max = tile_max or max_of(scores)
            peak = emit.maximum(tile_max, state.peak)
            return self._below(tile_max, peak), peak
        if tile_max is None:
            row_max = tile.Reduce.build("max", scores, state.row_max)
        else:
            row_max = emit.maximum(tile_max, state.row_max)
        if self.lazy_rescale:
            slack = spread(self.scale.lazy_slack, row_max)
            grown = emit.compare("ogt", emit.sub(row_max, state.row_max), slack)
            row_max = emit.select(grown, row_max, state.row_max)
        return row_max, None

    def _guessed(
        self, state: State, scores: ir.Value, weigh: _Weigh, taken: ir.Value | None
    ) -> Sequence[ir.Value]:
        """The weights, their sum, the next `row_max` and the decay, on the guess that it can stay.

        The sum shows whether that was right. A row whose sum is too large takes its true maximum,
        and is weighed again.
        """

        def guess() -> list[ir.Value]:
            weights, total = _for_rows(lambda x: weigh(x, state.row_max), scores, taken, kinds[:2])
            return [weights, total, tile.MayExceed.build(total, _MOST_SUM)]

        def correct() -> list[ir.Value]:
            own = only_rows(scores, taken)
            largest = tile.Reduce.build("max", own, state.row_max)
            row_max = emit.select(emit.compare("ugt", total, _MOST_SUM), largest, state.row_max)
            return [*weigh(own, row_max), row_max, self._decay(state.row_max, row_max)]

        column = state.row_sum.type
        kinds = [types.with_element(scores.type, self.weight_type), column, types.i1()]
        no_guess = list(map(emit.constant, (0.0, math.inf, True), kinds))
        weights, total, is_wrong = emit.branch(state.is_first, lambda: no_guess, guess, kinds)
        kept = [weights, total, state.row_max, emit.constant(1.0, column)]
        return emit.branch(is_wrong, correct, lambda: kept, [x.type for x in kept])

    def _decay(self, old_max: ir.Value, row_max: ir.Value) -> ir.Value:
        """The product is rounded as the shift is, so a maximum that stays gives exactly 1."""
        scale_log2, shift = self._exponent_terms(row_max)
        return emit.apply("math.exp2", emit.add(emit.mul(old_max, scale_log2), shift))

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

    def in_natural_units(self, state: State, sink: ir.Value | None) -> State:
        """After the last step: with the scale in `row_max`, as `softmax_results.py` takes it."""
        row_max = emit.maximum(times(state.row_max, self.scale.value), self._lowest)
        if sink is not None:  # It may have been too large to unscale.
            is_cut = emit.compare("oeq", state.row_max, -self._lowest)
            whole = emit.maximum(row_max, emit.broadcast(sink, row_max.type.shape))
            row_max = emit.select(is_cut, whole, row_max)
        return State(row_max, state.row_sum, state.acc)


def max_of(scores: ir.Value) -> ir.Value:
    """The largest in each row."""
    column = ir.VectorType.get([scores.type.shape[0], 1], scores.type.element_type)
    return tile.Reduce.build("max", scores, emit.constant(-math.inf, column))


def only_rows(scores: ir.Value, taken: ir.Value | None) -> ir.Value:
    """Hide the scores of any rows that a column of flags leaves out."""
    if taken is None:
        return scores
    return emit.select(emit.broadcast(taken, scores.type.shape), scores, -math.inf)


def _for_rows(
    weigh: Callable[[ir.Value], list[ir.Value]],
    scores: ir.Value,
    taken: ir.Value | None,
    kinds: list[ir.Type],
) -> Sequence[ir.Value]:
    """Weigh the rows that are taken.

    A GPU's warp that has only such rows skips their mask, and one that has none skips the work.
    """
    if taken is None:
        return weigh(scores)
    has_some, has_others = map(tile.MayExceed.where, (taken, emit.bit_xor(taken, 1)))

    def weigh_some() -> Sequence[ir.Value]:
        zeros = [emit.constant(0.0, x) for x in kinds]
        return emit.branch(has_some, lambda: weigh(only_rows(scores, taken)), lambda: zeros, kinds)

    return emit.branch(has_others, weigh_some, lambda: weigh(scores), kinds)
