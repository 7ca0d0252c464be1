"""Writes the loop nest of one `attn.attention`, reading its loops from the indexing maps."""

from __future__ import annotations

import math
from typing import NamedTuple

from mlir import ir

from attnc.dialects import attn, emit, tile, types
from attnc.dialects.indexed import K1, K2, PART, TERM, M, N
from attnc.dialects.rewrite import constant_of
from attnc.passes.tile import buffers, packing
from attnc.passes.tile.dropout import Dropout
from attnc.passes.tile.key_steps import KeySteps, Mask, Steps
from attnc.passes.tile.online_softmax import OnlineSoftmax, State
from attnc.passes.tile.operand_tiles import OperandTiles, Position
from attnc.passes.tile.outline import kernel
from attnc.passes.tile.position_function import allow_fusing
from attnc.passes.tile.problem import Problem, Queries


class _Part(NamedTuple):
    """Which of its sequence's parts a task has."""

    number: ir.Value
    among: emit.Operand


def emit_attention_kernel(problem: Problem) -> None:
    sizes, is_split = problem.sizes, problem.op.has("split")
    dims = [*[PART] * is_split, *problem.batch[len(problem.part_ends) :]]
    counts = [problem.extent[dim] for dim in dims]
    splits_values = not _is_one_tile(problem, N, sizes.n)
    if splits_values:
        counts.append(emit.maximum(emit.ceil_div(problem.extent[N], sizes.n), 1))
    counts.append(problem.row_tiles())
    buffers.check_limit(problem.op, "the number of tiles in the result", emit.product(counts))
    steps = KeySteps(problem)
    arrays = [x.value for x in problem.operands.values() if x.role != "scale"]
    with kernel(
        "decode" if problem.op.has("decode") else "attention", counts, first=arrays
    ) as tasks:
        *indices, row_tile = tasks.body.arguments
        if problem.is_uneven:
            tasks.op.attributes[tile.LONGEST_FIRST] = ir.UnitAttr.get()
        at: Position = dict(zip(dims, indices, strict=False))
        at[N] = emit.mul(indices[-1], sizes.n) if splits_values else 0
        part = _Part(at[PART], problem.extent[PART]) if is_split else None
        for ends in problem.part_ends:
            at[0] = packing.owner_of(ends, problem.extent[PART], at[PART])
            own = packing.parts_of(ends, problem.extent[PART], at[0])
            part = _Part(emit.sub(at[PART], own.start), own.length)
        batch = [at[dim] for dim in problem.batch]
        with problem.queries(batch, row_tile) as queries:
            task, own_steps = _Task(queries, at), steps.of(queries, batch, row_tile)
            task.emit_whole(own_steps) if part is None else task.emit_part(own_steps, part)


def _is_one_tile(problem: Problem, dim: int, size: int) -> bool:
    extent = problem.extent[dim]
    return isinstance(extent, int) and extent <= size


def _hide(scores: ir.Value, key: ir.Value, mask: Mask) -> ir.Value:
    is_needed, visible = mask

    def hidden() -> list[ir.Value]:
        return [emit.select(visible(key), scores, -math.inf)]

    return emit.branch(is_needed, hidden, lambda: [scores], [scores.type])[0]


class _Task:
    def __init__(self, queries: Queries, at: Position) -> None:
        self.queries, self.problem, self.tiles = queries, queries.problem, OperandTiles(queries)
        self.op, self.sizes, operands = self.problem.op, self.problem.sizes, self.problem.operands
        self.at = {**at, M: queries.row}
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

    def emit_whole(self, steps: Steps) -> None:
        state = self._attend(steps, self._sink())
        if "lse" in self.problem.operands:
            self.tiles.store("lse", self.softmax.log_sum_exp(state), self.at)

    def emit_part(self, steps: Steps, part: _Part) -> None:
        """The first part always has a step, and takes the sink."""
        least = attn.DETERMINISTIC_KEYS if self.op.has("deterministic") else 1
        has_steps, own = steps.part(*part, emit.ceil_div(least, self.sizes.k2))

        def store_lse(state: State) -> None:
            for term, value in enumerate((self.softmax.maximum(state), state.total)):
                self.tiles.store("lse", value, self.at | {TERM: term})

        def attend() -> None:
            if (sink := self._sink()) is not None:
                sink = emit.select(emit.compare("eq", part.number, 0), sink, -math.inf)
            store_lse(self._attend(own, sink))

        emit.branch(has_steps, attend, lambda: store_lse(self.softmax.start(self.sizes.m, 1, None)))

    def _attend(self, steps: Steps, sink: ir.Value | None) -> State:
        """Stores the result."""
        at, is_resident = self.at, _is_one_tile(self.problem, K1, self.sizes.k1)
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

        start = self.softmax.start(self.sizes.m, self.sizes.n, sink)
        state = State(*emit.loop(*steps.bounds, start, step))
        self.tiles.store("result", self.softmax.output(state, dropout.gain if dropout else 1.0), at)
        return state

    def _sink(self) -> ir.Value | None:
        return self.queries.apply("sink", 0) if self.op.has("sink_fn") else None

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
        mask = self.tiles.load("mask", at, M, K2) if "mask" in self.problem.operands else None
        bias = None
        if mask is not None and types.is_float(mask.type):
            mask, bias = None, emit.broadcast(emit.convert(mask, self.scalar), shape)
        if self.scales_scores:
            scale = emit.broadcast(
                emit.convert(self.problem.operands["scale"].value, self.scalar), shape
            )
            if bias is not None and not self.op.has("score_fn"):
                return emit.apply("math.fma", scores, scale, bias)
            scores = allow_fusing(emit.mul(scores, scale))
        if self.op.has("score_fn"):
            scores = emit.broadcast(self.queries.apply("score", at[K2], scores), shape)
        if mask is not None:
            return emit.select(emit.broadcast(mask, shape), scores, -math.inf)
        return scores if bias is None else emit.add(scores, bias)

    def _load_factor(self, role: str, at: Position, *dims: int) -> ir.Value:
        return emit.convert(self.tiles.load(role, at, *dims), self.factor_type)
