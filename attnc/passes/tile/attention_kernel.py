"""Writes the loop nest of one `attn.attention`, reading its loops from the indexing maps."""

from __future__ import annotations

import math
from collections.abc import Sequence

from mlir import ir

from attnc.dialects import attn, emit, tile, types
from attnc.dialects.attn import K1, K2, M, N
from attnc.dialects.rewrite import constant_of
from attnc.passes.tile.dropout import Dropout
from attnc.passes.tile.mask_function import KeyRanges, MaskFunction
from attnc.passes.tile.online_softmax import OnlineSoftmax, State
from attnc.passes.tile.tile_sizes import TileSizes

Position = dict[int, emit.Operand]  # Where the current tile starts along each loop dim.


class AttentionKernel:
    """`operands` are the kernel's own: a memref for each tensor, and the scale."""

    def __init__(
        self,
        op: attn.Attention,
        sizes: TileSizes,
        operands: dict[str, attn.Mapped],
        captures: Sequence[ir.Value],
        dropout: tuple[float, ir.Value] | None,
    ) -> None:
        self.sizes, self.operands, self.captures = sizes, operands, captures
        self.dropout = dropout
        self.batch = range(op.batch_rank)
        self.tile = {M: sizes.m, N: sizes.n, K1: sizes.k1, K2: sizes.k2}
        self.extent = {dim: self._extent(op, dim) for dim in (*self.batch, *self.tile)}
        self.mask_fn = None if op.mask_fn is None else MaskFunction(op.mask_fn, op.batch_rank)
        self.scalar = types.accumulator(operands["query"].value.type)
        # An additive mask comes after the scale, so the scale cannot wait for the softmax.
        additive = "mask" in operands and types.is_float(operands["mask"].value.type)
        scale = constant_of(operands["scale"].value)
        unit = scale if scale and not additive and OnlineSoftmax.can_absorb(scale) else None
        self.scales_scores = unit is None
        self.softmax = OnlineSoftmax(self.scalar, unit or 1.0, sizes.lazy_rescale)

    def _extent(self, op: attn.Attention, dim: int) -> emit.Operand:
        static = op.static_extent(dim)
        source = next(x for x in self.operands.values() if dim in x.axes)
        return emit.size(source.value, source.axes.index(dim)) if static is None else static

    def _is_one_tile(self, dim: int) -> bool:
        extent = self.extent[dim]
        return isinstance(extent, int) and extent <= self.tile[dim]

    def emit(self) -> None:
        row_tiles = emit.ceil_div(self.extent[M], self.sizes.m)
        counts = [self.extent[dim] for dim in self.batch]
        if not self._is_one_tile(N):
            counts.append(emit.maximum(emit.ceil_div(self.extent[N], self.sizes.n), 1))
        with tile.Tasks.build([*counts, row_tiles]) as tasks:
            *indices, row_tile = tasks.body.arguments
            at: Position = dict(zip(self.batch, indices, strict=False))
            if self.mask_fn is None:
                at[M] = emit.mul(row_tile, self.sizes.m)
            else:
                at[M] = self._row_from_end(row_tile)
                tasks.op.attributes[tile.LONGEST_FIRST] = ir.UnitAttr.get()
            at[N] = 0 if self._is_one_tile(N) else emit.mul(indices[-1], self.sizes.n)
            self._emit_task(at)

    def _row_from_end(self, row_tile: ir.Value) -> ir.Value:
        """Under the usual masks later rows see more keys, so they go first, in full tiles.

        A tile size such as 192 does not divide the usual lengths. The odd tile is then the first
        rows', which is the cheapest; it overlaps its neighbour, and both store the same values.
        """
        rows = self.sizes.m
        grain = rows & -rows
        end = emit.mul(emit.ceil_div(self.extent[M], grain), grain)
        return emit.maximum(emit.sub(emit.sub(end, rows), emit.mul(row_tile, rows)), 0)

    def _emit_task(self, at: Position) -> None:
        query = self._load_factor("query", {**at, K1: 0}, M, K1) if self._is_one_tile(K1) else None
        ranges, dropout = self._key_ranges(at), self._dropout(at)
        first, end = ranges.some
        first = emit.mul(emit.div(first, self.sizes.k2), self.sizes.k2)
        # A wholly hidden step does no harm, and a loop that always runs can be rotated.
        end = emit.maximum(emit.constant(end), emit.add(first, 1))

        def step(key: ir.Value, *carried: ir.Value) -> State:
            here = {**at, K2: key}
            scores = self._hide(self._modify(self._scores(query, here), here), here, ranges)
            state, weights = self.softmax.step(State(*carried), scores)
            if dropout is not None:  # After the sum: the softmax is over all the weights.
                weights = dropout.apply(weights, self._positions(here, K2))
            weights = emit.convert(weights, self._factor_type)
            value = self._load_factor("value", here, K2, N)
            return state._replace(acc=tile.Contract.build(weights, value, state.acc))

        start = self.softmax.start(self.sizes.m, self.sizes.n)
        state = State(*emit.loop(first, end, self.sizes.k2, start, step))
        self._store(
            "result", self.softmax.output(state, dropout.gain if dropout else 1.0), at, M, N
        )
        if "lse" in self.operands:
            self._store("lse", self.softmax.log_sum_exp(state), at, M, N)

    def _positions(self, at: Position, dim: int) -> ir.Value:
        """A column of the tile's query positions, or a row of its key positions."""
        shape = [self.tile[M], 1] if dim == M else [1, self.tile[K2]]
        start = emit.broadcast(emit.convert(at[dim], types.i32()), shape)
        return emit.add(start, tile.Iota.build(shape))

    def _dropout(self, at: Position) -> Dropout | None:
        if self.dropout is None:
            return None
        batch: emit.Operand = 0
        for dim in self.batch:
            batch = emit.add(emit.mul(batch, self.extent[dim]), at[dim])
        rows = self._positions(at, M)
        return Dropout.for_rows(*self.dropout, emit.convert(batch, types.i32()), rows)

    def _uniform(self, at: Position) -> list[ir.Value]:
        return [*(at[dim] for dim in self.batch), *self.captures]

    def _key_ranges(self, at: Position) -> KeyRanges:
        keys = self.extent[K2]
        if self.mask_fn is None:
            return KeyRanges(some=(0, keys), full=(0, keys))
        last = emit.sub(emit.minimum(emit.add(at[M], self.sizes.m), self.extent[M]), 1)
        return self.mask_fn.key_ranges(self._uniform(at), (at[M], last), keys)

    def _scores(self, query: ir.Value | None, at: Position) -> ir.Value:
        def accumulate(k1: emit.Operand, acc: ir.Value) -> list[ir.Value]:
            here = {**at, K1: k1}
            lhs = self._load_factor("query", here, M, K1) if query is None else query
            key = self._load_factor("key", here, K2, K1)
            return [tile.Contract.build(lhs, key, acc, rhs_transposed=True)]

        zeros = emit.constant(0.0, ir.VectorType.get([self.sizes.m, self.sizes.k2], self.scalar))
        if query is not None:
            return accumulate(0, zeros)[0]
        return emit.loop(0, self.extent[K1], self.sizes.k1, [zeros], accumulate)[0]

    def _modify(self, scores: ir.Value, at: Position) -> ir.Value:
        """Apply the scale, unless the softmax does, and the dense mask."""
        shape = scores.type.shape
        mask = self._load("mask", at, M, K2) if "mask" in self.operands else None
        if self.scales_scores:
            scale = emit.broadcast(emit.convert(self.operands["scale"].value, self.scalar), shape)
            if mask is not None and types.is_float(mask.type):
                bias = emit.broadcast(emit.convert(mask, self.scalar), shape)
                return emit.apply("math.fma", scores, scale, bias)
            scores = emit.mul(scores, scale)
        return (
            scores if mask is None else emit.select(emit.broadcast(mask, shape), scores, -math.inf)
        )

    def _hide(self, scores: ir.Value, at: Position, ranges: KeyRanges) -> ir.Value:
        """Hide keys past the end and those that the mask function rejects, in steps with any."""
        shape = scores.type.shape

        def hidden() -> list[ir.Value]:
            keys = self._positions(at, K2)
            limit = emit.broadcast(emit.convert(self.extent[K2], types.i32()), keys.type.shape)
            visible = emit.broadcast(emit.compare("slt", keys, limit), shape)
            if self.mask_fn is not None:
                kept = self.mask_fn.on_tiles(self._uniform(at), self._positions(at, M), keys)
                visible = emit.bit_and(visible, emit.broadcast(kept, shape))
            return [emit.select(visible, scores, -math.inf)]

        if ranges.full is None:
            return hidden()[0]
        first, end = ranges.full
        partial = emit.compare("sgt", emit.add(at[K2], self.sizes.k2), end)
        if isinstance(first, ir.Value) or first > 0:
            partial = emit.bit_or(partial, emit.compare("slt", at[K2], first))
        return emit.branch(partial, hidden, lambda: [scores], [scores.type])[0]

    @property
    def _factor_type(self) -> ir.Type:
        data = types.element(self.operands["query"].value.type)
        return data if self.sizes.half_products else self.scalar

    def _place(
        self, role: str, at: Position, dims: Sequence[int]
    ) -> tuple[list[ir.Value], list[int]]:
        axes = self.operands[role].axes
        indices = [emit.constant(0 if dim is None else at[dim]) for dim in axes]
        return indices, [axes.index(dim) if dim in axes else tile.UNIT for dim in dims]

    def _load(self, role: str, at: Position, *dims: int) -> ir.Value:
        indices, axes = self._place(role, at, dims)
        shape = [1 if a == tile.UNIT else self.tile[d] for d, a in zip(dims, axes, strict=True)]
        return tile.Load.build(self.operands[role].value, indices, axes, shape)

    def _load_factor(self, role: str, at: Position, *dims: int) -> ir.Value:
        return emit.convert(self._load(role, at, *dims), self._factor_type)

    def _store(self, role: str, value: ir.Value, at: Position, *dims: int) -> None:
        memref = self.operands[role].value
        indices, axes = self._place(role, at, dims)
        value = emit.convert(value, memref.type.element_type)
        tile.Store.create([value, memref, *indices], dims=axes)
