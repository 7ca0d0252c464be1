"""Writes the loop nest of one `attn.attention`, reading its loops from the indexing maps."""

from __future__ import annotations

import math
from collections.abc import Sequence

from mlir import ir

from attnc.dialects import attn, emit, tile, types
from attnc.dialects.attn import K1, K2, M, N
from attnc.dialects.rewrite import constant_of
from attnc.passes.tile.dropout import Dropout
from attnc.passes.tile.key_steps import KeySteps, Mask, Steps
from attnc.passes.tile.online_softmax import OnlineSoftmax, State
from attnc.passes.tile.outline import kernel
from attnc.passes.tile.position_function import allow_fusing
from attnc.passes.tile.problem import Problem, Queries

Position = dict[int, emit.Operand]  # Where the current tile starts along each loop dim.

# A tile may read the next sequence's queries and keys: their rows are not stored, and their scores
# are hidden. A NaN among its values would survive a weight of zero.
_CUT_OFF = ("value", "result", "lse")


def emit_attention_kernel(problem: Problem) -> None:
    steps, sizes = KeySteps(problem), problem.sizes
    operands = {role: _windows(x) if problem.offsets else x for role, x in problem.operands.items()}
    counts = [problem.extent[dim] for dim in problem.batch]
    splits_values = not _is_one_tile(problem, N, sizes.n)
    if splits_values:
        counts.append(emit.maximum(emit.ceil_div(problem.extent[N], sizes.n), 1))
    arrays = [x.value for x in operands.values() if x.role != "scale"]
    with kernel("attention", [*counts, problem.row_tiles()], first=arrays) as tasks:
        *indices, row_tile = tasks.body.arguments
        if problem.is_uneven:
            tasks.op.attributes[tile.LONGEST_FIRST] = ir.UnitAttr.get()
        batch = indices[: len(problem.batch)]
        with problem.queries(batch, row_tile) as queries:
            at: Position = {**dict(enumerate(batch)), M: queries.row}
            at[N] = emit.mul(indices[-1], sizes.n) if splits_values else 0
            _Task(queries, operands).emit(at, steps.of(queries, batch, row_tile))


def _is_one_tile(problem: Problem, dim: int, size: int) -> bool:
    extent = problem.extent[dim]
    return isinstance(extent, int) and extent <= size


def _windows(operand: attn.Mapped) -> attn.Mapped:
    """A view in which each packed sequence ends at an edge, where the next must not be touched."""
    if operand.role not in _CUT_OFF:
        return operand
    axis = operand.axes.index(K2 if operand.role == "value" else M)
    return attn.Mapped(operand.role, tile.Windows.build(operand.value, axis), operand.axes)


def _hide(scores: ir.Value, key: ir.Value, mask: Mask) -> ir.Value:
    is_needed, visible = mask

    def hidden() -> list[ir.Value]:
        return [emit.select(visible(key), scores, -math.inf)]

    return emit.branch(is_needed, hidden, lambda: [scores], [scores.type])[0]


class _Task:
    def __init__(self, queries: Queries, operands: dict[str, attn.Mapped]) -> None:
        self.queries, self.operands, self.problem = queries, operands, queries.problem
        self.op, self.sizes = self.problem.op, self.problem.sizes
        self.tile = {M: self.sizes.m, N: self.sizes.n, K1: self.sizes.k1, K2: self.sizes.k2}
        data = types.element(operands["query"].value.type)
        self.scalar = types.accumulator(data)
        self.factor_type = data if self.sizes.half_products else self.scalar
        # The scale can wait for the softmax only if nothing else needs the scaled scores.
        additive = "mask" in operands and types.is_float(operands["mask"].value.type)
        scale = (
            None if additive or self.op.has("score_fn") else constant_of(operands["scale"].value)
        )
        unit = scale if scale and OnlineSoftmax.can_absorb(scale) else None
        self.scales_scores = unit is None
        self.softmax = OnlineSoftmax(self.scalar, unit or 1.0, self.sizes.lazy_rescale)

    def emit(self, at: Position, steps: Steps) -> None:
        is_resident = _is_one_tile(self.problem, K1, self.sizes.k1)
        query = self._load_factor("query", {**at, K1: 0}, M, K1) if is_resident else None
        dropout = self._dropout()

        def step(index: ir.Value, *carried: ir.Value) -> State:
            key, masks = steps.at(index)
            here = {**at, K2: key}
            scores = self._modify(self._scores(query, here), here)
            for mask in masks:
                scores = _hide(scores, key, mask)
            state, weights = self.softmax.step(State(*carried), scores)
            if dropout is not None:  # After the sum: the softmax is over all the weights.
                weights = dropout.apply(weights, self.queries.keys(key))
            weights = emit.convert(weights, self.factor_type)
            value = self._load_factor("value", here, K2, N)
            return state._replace(acc=tile.Contract.build(weights, value, state.acc))

        sink = self.queries.apply("sink", 0) if self.op.has("sink_fn") else None
        start = self.softmax.start(self.sizes.m, self.sizes.n, sink)
        state = State(*emit.loop(*steps.bounds, start, step))
        self._store("result", self.softmax.output(state, dropout.gain if dropout else 1.0), at)
        if "lse" in self.operands:
            self._store("lse", self.softmax.log_sum_exp(state), at)

    def _dropout(self) -> Dropout | None:
        if self.op.dropout is None:
            return None
        indices, rank = self.queries.indices, len(self.problem.batch)
        batch = indices[0] if len(indices) > rank else 0
        for dim, index in enumerate(indices[len(indices) - rank :]):
            batch = emit.add(emit.mul(batch, self.problem.extent[dim]), index)
        return Dropout.for_rows(
            *self.op.dropout, emit.convert(batch, types.i32()), self.queries.rows()
        )

    def _scores(self, query: ir.Value | None, at: Position) -> ir.Value:
        def accumulate(k1: emit.Operand, acc: ir.Value) -> list[ir.Value]:
            here = {**at, K1: k1}
            lhs = self._load_factor("query", here, M, K1) if query is None else query
            key = self._load_factor("key", here, K2, K1)
            return [tile.Contract.build(lhs, key, acc, rhs_transposed=True)]

        zeros = emit.constant(0.0, ir.VectorType.get([self.sizes.m, self.sizes.k2], self.scalar))
        if query is not None:
            return accumulate(0, zeros)[0]
        return emit.loop(0, self.problem.extent[K1], self.sizes.k1, [zeros], accumulate)[0]

    def _modify(self, scores: ir.Value, at: Position) -> ir.Value:
        """Apply the scale, unless the softmax does, the score function, and the dense mask."""
        shape = scores.type.shape
        mask = self._load("mask", at, M, K2) if "mask" in self.operands else None
        bias = None
        if mask is not None and types.is_float(mask.type):
            mask, bias = None, emit.broadcast(emit.convert(mask, self.scalar), shape)
        if self.scales_scores:
            scale = emit.broadcast(emit.convert(self.operands["scale"].value, self.scalar), shape)
            if bias is not None and not self.op.has("score_fn"):
                return emit.apply("math.fma", scores, scale, bias)
            scores = allow_fusing(emit.mul(scores, scale))
        if self.op.has("score_fn"):
            scores = emit.broadcast(self.queries.apply("score", at[K2], scores), shape)
        if mask is not None:
            return emit.select(emit.broadcast(mask, shape), scores, -math.inf)
        return scores if bias is None else emit.add(scores, bias)

    def _place(
        self, role: str, at: Position, dims: Sequence[int]
    ) -> tuple[list[ir.Value], list[int]]:
        """The indices of a tile's corner, and the axis of the memref for each of `dims`."""
        queries, indices, axis_of = self.queries, list[emit.Operand](), {}
        for dim in self.operands[role].axes:
            index = 0 if dim is None else at[dim]
            if queries.ends is not None and dim in (M, K2):
                length = queries.length if dim == M else queries.key_length
                end = queries.ends[dim == K2]
                if role in _CUT_OFF:
                    indices += [tile.MAX_EXTENT, end]
                    end = tile.MAX_EXTENT
                index = emit.add(emit.sub(end, length), index)
            axis_of[dim] = len(indices)
            indices.append(index)
        return [emit.constant(i) for i in indices], [axis_of.get(dim, tile.UNIT) for dim in dims]

    def _load(self, role: str, at: Position, *dims: int) -> ir.Value:
        indices, axes = self._place(role, at, dims)
        shape = [1 if a == tile.UNIT else self.tile[d] for d, a in zip(dims, axes, strict=True)]
        return tile.Load.build(self.operands[role].value, indices, axes, shape)

    def _load_factor(self, role: str, at: Position, *dims: int) -> ir.Value:
        return emit.convert(self._load(role, at, *dims), self.factor_type)

    def _store(self, role: str, value: ir.Value, at: Position) -> None:
        memref = self.operands[role].value
        indices, axes = self._place(role, at, (M, N))
        tile.Store.create(
            [emit.convert(value, memref.type.element_type), memref, *indices], dims=axes
        )
