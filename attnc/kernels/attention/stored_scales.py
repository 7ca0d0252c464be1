"""Applies `k_scale` and `v_scale` where that costs least, which is never to a whole tile of keys.

So a cache of 8 bits is only widened on its way to a matmul, exactly, and nothing is rounded twice.
"""

from __future__ import annotations

from mlir import ir

from attnc.dialects import attn
from attnc.dialects.indexed import K2
from attnc.ir import emit, types
from attnc.kernels.attention.operand_tiles import OperandTiles
from attnc.kernels.attention.rows import Rows


class StoredScales:
    """For one task. A scale that serves all its keys is read once, when this is made."""

    def __init__(self, rows: Rows) -> None:
        self._tiles, problem = OperandTiles(rows), rows.problem
        self._width = problem.size(K2)
        scaled = [role for role, name in attn.SCALES.items() if name in problem.operands]
        self._by_key = set(filter(problem.op.is_scaled_by_key, scaled))
        self._whole = {x: self._tiles.scale(x, 0, [1, 1]) for x in scaled if x not in self._by_key}
        # A weight times a small scale would underflow in f16, where the scaled value does not.
        self._scales_values = "value" in self._by_key and problem.factor_type == types.f16()

    def scores(self, scores: ir.Value, key: ir.Value) -> ir.Value:
        if "key" in self._by_key:
            return _times(scores, self._tiles.scale("key", key, [1, self._width]))
        return _times(scores, self._whole.get("key"))

    def weights(self, weights: ir.Value, key: ir.Value) -> ir.Value:
        if "value" not in self._by_key or self._scales_values:
            return weights
        return _times(weights, self._tiles.scale("value", key, [1, self._width]))

    def values(self, values: ir.Value, key: ir.Value) -> ir.Value:
        if not self._scales_values:
            return values
        scale = self._tiles.scale("value", key, [self._width, 1])
        return emit.convert(_times(emit.convert(values, types.f32()), scale), types.f16())

    def mean(self, mean: ir.Value) -> ir.Value:
        return _times(mean, self._whole.get("value"))


def _times(tile: ir.Value, scale: ir.Value | None) -> ir.Value:
    return tile if scale is None else emit.mul(tile, emit.broadcast(scale, tile.type.shape))
