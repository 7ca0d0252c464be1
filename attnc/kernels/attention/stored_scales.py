"""Applies the operands' scales where that costs least, which is never to a whole tile of keys.

So operands of 8 bits reach a matmul as they are, or exactly widened, and nothing is rounded twice.
"""

from __future__ import annotations

from mlir import ir

from attnc.dialects import attn, tile
from attnc.dialects.indexed import K2
from attnc.ir import emit, types
from attnc.kernels.attention.operand_tiles import OperandTiles
from attnc.kernels.attention.rows import Position, Rows
from attnc.kernels.attention.scalars import times


class StoredScales:
    """For one task. Scales that serve all of a row's scores are read once, when this is made.

    They join `softmax_scale`, where they cost nothing, unless that would leave it immoderate.
    """

    def __init__(self, rows: Rows, at: Position) -> None:
        self._tiles, self._at, problem = OperandTiles(rows), at, rows.problem
        self._width, self.softmax_scale = problem.size(K2), problem.softmax_scale
        scaled = [role for role, name in attn.SCALES.items() if name in problem.operands]
        self._by_key = set(filter(problem.op.is_scaled_by_key, scaled))
        whole = {x: self._tiles.scale(x, at, [1, 1]) for x in scaled if x not in self._by_key}
        self._of_mean, self._is_folded = whole.get("value"), problem.folds_scale
        query, key = whole.get("query"), whole.get("key")
        self._of_rows = _times(query, key) if query else key
        if (factor := self._of_rows) and problem.folds_scale:
            joined, (least, most) = times(factor, self.softmax_scale.value), attn.MODERATE_SCALES
            fits = emit.bit_and(
                emit.compare("oge", joined, least), emit.compare("ole", joined, most)
            )
            self.softmax_scale = self.softmax_scale.times(emit.select(fits, factor, 1.0))
            self._of_rows = emit.select(fits, 1.0, factor)
        # A weight times a small scale would underflow in f16, where the scaled value does not.
        self._scales_values = "value" in self._by_key and problem.factor_type == types.f16()

    def _of_keys(self, role: str, key: ir.Value, shape: list[int]) -> ir.Value:
        return self._tiles.scale(role, self._at | {K2: key}, shape)

    def scores(self, scores: ir.Value, key: ir.Value) -> ir.Value:
        if "key" in self._by_key:
            scores = times(scores, self._of_keys("key", key, [1, self._width]))
        if self._of_rows is None:
            return scores
        scores = times(scores, self._of_rows)
        return tile.mostly_by_one(scores) if self._is_folded else scores

    def weights(self, weights: ir.Value, key: ir.Value) -> ir.Value:
        if "value" not in self._by_key or self._scales_values:
            return weights
        return times(weights, self._of_keys("value", key, [1, self._width]))

    def values(self, values: ir.Value, key: ir.Value) -> ir.Value:
        if not self._scales_values:
            return values
        scale = self._of_keys("value", key, [self._width, 1])
        return emit.convert(times(emit.convert(values, types.f32()), scale), types.f16())

    def mean(self, mean: ir.Value) -> ir.Value:
        return _times(mean, self._of_mean)


def _times(tile: ir.Value, scale: ir.Value | None) -> ir.Value:
    return tile if scale is None else times(tile, scale)
