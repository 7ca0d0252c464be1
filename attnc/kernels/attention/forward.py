"""Writes the loop nest of one `attn.attention`, reading its loops from the indexing maps."""

from __future__ import annotations

import math

from mlir import ir

from attnc.dialects import sched, tile
from attnc.dialects.indexed import K2, TERM, M, N
from attnc.ir import emit
from attnc.kernels.attention import scores as scoring
from attnc.kernels.attention.bad_indices import BadIndices
from attnc.kernels.attention.column_steps import ColumnSteps, Steps
from attnc.kernels.attention.online_softmax import OnlineSoftmax, State, max_of, only_rows
from attnc.kernels.attention.operand_tiles import OperandTiles
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Position, Rows, row_tasks
from attnc.kernels.attention.scalars import times
from attnc.kernels.attention.softmax_results import Partial, merged
from attnc.kernels.attention.stored_scales import StoredScales


def emit_attention_kernel(problem: Problem) -> None:
    steps, bad = ColumnSteps(problem), BadIndices(problem)
    if mask_map := problem.operands.get("mask_map"):
        steps.fill_map(mask_map.value)
    order = steps.task_order(dims := problem.batch)
    with row_tasks("attention", problem, dims, cut=[N], order=order) as (rows, at, indices):
        task = Forward(rows, at, bad)
        result = task.attend(steps.of(rows, indices[-1]), task.sink())
        store_results(rows, at, result)
        if problem.merged:
            problem.merged.note_nan(rows.exist(), result)


def store_results(rows: Rows, at: Position, result: Partial) -> None:
    """Store out, and any lse."""
    tiles, problem = OperandTiles(rows), rows.problem
    tiles.store("out", result.mean, at)
    if "lse" in problem.operands and problem.op.has_lse_terms:
        for term, value in enumerate(result.terms):
            tiles.store("lse", value, at | {TERM: term})
    elif "lse" in problem.operands:
        tiles.store("lse", result.log_sum_exp(), at)


class Forward:
    """The forward pass for one tile of rows."""

    def __init__(self, rows: Rows, at: Position, bad: BadIndices) -> None:
        self.rows, self.at, self.problem, self.tiles = rows, at, rows.problem, OperandTiles(rows)
        self.op, self.sizes, self.bad = self.problem.op, self.problem.sizes, bad
        self.scales = StoredScales(rows, at)
        self.softmax = OnlineSoftmax(
            self.problem.scalar,
            self.scales.softmax_scale,
            self.problem.factor_type_of("value"),
            self.sizes.lazy_rescale,
            self.sizes.guesses_max,
        )

    def _earlier_terms(self) -> list[ir.Value]:
        terms = range(2 * ("earlier_lse" in self.problem.operands))
        return [self.tiles.load("earlier_lse", self.at | {TERM: i}, M, N) for i in terms]

    def _with_earlier(self, state: State, terms: list[ir.Value]) -> State:
        mean = self.tiles.load("earlier_out", self.at, M, N, not self.sizes.prefetches_earlier)
        if self.problem.dropout:
            mean = times(mean, self.problem.dropout.inverse_gain)
        return merged(state, [Partial(mean, *terms)])

    def sink(self) -> ir.Value | None:
        return self.rows.apply("sink", 0) if self.op.has("sink_fn") else None

    def attend(self, steps: Steps, sink: ir.Value | None) -> Partial:
        """Over the keys that these steps visit."""
        rows, keeps = self.rows, scoring.dropout_of(self.rows)
        matmuls, scales = scoring.Matmuls(rows).keeping(self.at, "query"), self.scales
        modify = scoring.modifier(rows)
        # A read of a step's list entries would wait behind the copying of a wide head's keys.
        gathers_wide_keys = self.problem.gathers_columns and self.sizes.n > sched.MOST_COLUMNS

        def step(index: ir.Value, *carried: ir.Value) -> list[ir.Value]:
            def adjust(weights: ir.Value) -> ir.Value:
                kept = weights if keeps is None else emit.select(keeps(key), weights, 0.0)
                return scales.weights(kept, key)

            (key, masks), taken = steps.at(index), steps.taken_by and steps.taken_by(index)
            here = self.at | {K2: key}
            if not gathers_wide_keys:
                rows.look_ahead(key)
            own = matmuls.keeping(here, "key") if self.sizes.shares_value else matmuls
            scores = modify(scales.scores(own.pairwise("query", "key", here), key), here)
            scores = scoring.hidden(scores, key, masks)
            tile_max = max_of(only_rows(scores, taken)) if lowest else None
            before = start.holding(carried)
            state, weights = self.softmax.step(before, scores, adjust, tile_max, taken)
            values = scales.values(own.factor("value", here), key)
            state = state._replace(acc=tile.Contract.build(weights, values, state.acc))
            return [*state.values, *(emit.maximum(tile_max, x) for x in carried[count:])]

        terms = self._earlier_terms()  # Read here, they have the whole loop to arrive.
        start = self.softmax.start(self.sizes.m, self.sizes.n, sink)
        if self.op.is_split and self.sizes.computes_all_rows:
            start = start.idle_unless(rows.exist())
        if (marks := self.bad.nan_rows(rows, self.at, steps)) is not None:
            start = start._replace(row_sum=emit.add(start.row_sum, marks))
        # The softmax's own maximum counts the sink, and may fall behind.
        lowest = [emit.constant(-math.inf, start.row_max.type)] * ("max" in self.problem.operands)
        count = len(start.values)
        carried = emit.loop(*steps.bounds, [*start.values, *lowest], step)
        state = self.softmax.in_natural_units(start.holding(carried), sink)
        for largest in carried[count:]:
            scaled = times(largest, self.softmax.scale.value)
            is_nan = emit.compare("uno", state.row_sum, state.row_sum)
            self.tiles.store("max", emit.select(is_nan, math.nan, scaled), self.at)
        state = self._with_earlier(state, terms) if terms else state
        self.bad.explain(rows, self.at, steps, state.row_sum)
        result = Partial.of(state, self.problem.gain)
        return result._replace(mean=scales.mean(result.mean))
