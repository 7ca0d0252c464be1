"""Writes the kernel of one `attn.attention_tangent`: attention's forward-mode derivative.

With the weights P, which the saved lse gives, and the scores' tangents T:

    lse's tangent = rowsum(P * T)
    out's tangent = (P * T) @ value + P @ value's tangent - lse's tangent * out
"""

from __future__ import annotations

import functools
from collections.abc import Sequence
from dataclasses import replace

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.indexed import K2, M, N
from attnc.ir import emit
from attnc.ir.rewrite import Mapping, body, terminator
from attnc.kernels.attention import scores as scoring
from attnc.kernels.attention.column_steps import ColumnSteps
from attnc.kernels.attention.operand_tiles import OperandTiles
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Position, Rows, row_tasks
from attnc.kernels.attention.scalars import times
from attnc.kernels.attention.tile_sizes import TileSizes
from attnc.kernels.backward import row_terms
from attnc.kernels.backward.differentiate import (
    capture_arguments,
    pull_back,
    read_indices,
    reads_of,
)


def emit_tangent_kernels(problem: Problem, sizes: TileSizes) -> None:
    """The problem's own sizes are for the row terms."""
    problem = replace(row_terms.with_row_terms(problem, steps=[]), sizes=sizes)
    steps, operands = ColumnSteps(problem), problem.operands
    with row_tasks("tangents", problem, problem.batch, cut=[N]) as (rows, at, indices):
        tiles, keeps, visited = (
            OperandTiles(rows),
            scoring.dropout_of(rows),
            steps.of(rows, indices[-1]),
        )
        shifts = [row_terms.term(rows, at, which) for which in row_terms.shifts(problem)]
        kept = scoring.Matmuls(rows).keeping(at, *_given(problem, "query", "t_query"))

        def step(index: ir.Value, t_lse: ir.Value, acc: ir.Value) -> list[ir.Value]:
            key, masks = visited.at(index)
            here, t_scores = at | {K2: key}, None
            matmuls = kept.keeping(here, "key")
            scores = matmuls.pairwise("query", "key", here)
            for roles in (("t_query", "key"), ("query", "t_key")):
                if set(roles) <= operands.keys():
                    t_scores = matmuls.pairwise(*roles, here, t_scores)
            scores, values = scoring.modified(rows, scores, here)
            powers = row_terms.exponents(problem, scoring.hidden(scores, key, masks), *shifts)
            factors = {"t_value": (weights := emit.apply("math.exp2", powers))}
            if (moved := _moved_weights(rows, here, weights, t_scores, values)) is not None:
                t_lse, factors["value"] = tile.Reduce.build("add", moved, t_lse), moved
            if keeps is not None:
                is_kept = keeps(key)
                factors = {role: emit.select(is_kept, x, 0.0) for role, x in factors.items()}
            for role in _given(problem, *factors):
                acc = matmuls.weighted(factors[role], role, here, acc)
            return [t_lse, acc]

        start = [_moved_sink(rows, at, shifts), problem.zeros(rows.shape[0], problem.size(N))]
        t_lse, acc = emit.loop(*visited.bounds, start, step)
        out = emit.convert(tiles.load("out", at, M, N, direct=True), problem.scalar)
        shrunk = emit.mul(out, emit.broadcast(t_lse, out.type.shape))
        tiles.store("t_out", emit.sub(times(acc, problem.gain) if keeps else acc, shrunk), at)
        tiles.store("t_lse", t_lse, at)


def _given(problem: Problem, *roles: str) -> list[str]:
    return [role for role in roles if role in problem.operands]


def _moved_weights(
    rows: Rows, at: Position, weights: ir.Value, t_scores: ir.Value | None, values: Mapping
) -> ir.Value | None:
    """The weights times the tangents of the scores that the softmax saw. None if those are zero.

    `t_scores` are those of the unscaled scores, and `values` what the score function's became.
    """
    problem, shape = rows.problem, rows.shape
    terms = [times(t_scores, problem.scale())] if t_scores else []
    if problem.op.has("score_fn"):
        score = body(problem.op.function("score")).arguments[0]
        terms = _pushed_forward(
            rows, "score", values, shape, dict(zip([score], terms, strict=False))
        )
    if "t_mask" in problem.operands:
        loaded = OperandTiles(rows).load("t_mask", at, M, K2, not problem.sizes.prefetches_mask)
        terms.append(emit.broadcast(emit.convert(loaded, problem.scalar), shape))
    if not terms:
        return None
    moved = emit.mul(weights, functools.reduce(emit.add, terms))
    if not problem.op.has("score_fn") and "t_mask" not in problem.operands:
        return moved
    return emit.select(emit.compare("oeq", weights, 0.0), 0.0, moved)  # There it may be singular.


def _moved_sink(rows: Rows, at: Position, shifts: Sequence[ir.Value]) -> ir.Value:
    """What the lse's tangent gets from the sink, which is a score whose value is zero."""
    problem, total = rows.problem, rows.problem.zeros(rows.shape[0], 1)
    if problem.op.has("sink_fn"):
        values = rows.values("sink", 0)
        sink = values[terminator(body(problem.op.function("sink"))).operands[0]]
        for term in _pushed_forward(rows, "sink", values, total.type.shape, {}):
            total = emit.add(total, emit.mul(row_terms.sink_weights(rows, at, sink, *shifts), term))
    return total


def _pushed_forward(
    rows: Rows, role: str, values: Mapping, shape: list[int], tangents: Mapping
) -> list[ir.Value]:
    """The terms of a function's tangent: from these of its values, and from its captures.

    Each element is a function of its own, so a tangent goes forward as a gradient goes back.
    """
    problem, function = rows.problem, rows.problem.op.function(role)
    for i, argument in enumerate(capture_arguments(function, len(problem.captures))):
        given = problem.operands.get(f"t_capture {i}")
        for read in reads_of(function, [argument]) if given else []:
            kind, indices = values[read.results[0]].type, read_indices(values, read)
            found = tile.Gather.of(
                memref=given and given.value, indices=indices, result=kind
            ).result
            tangents[read.results[0]] = emit.broadcast(emit.convert(found, problem.scalar), shape)
    return [
        pull_back(function, values, x, [source], problem.is_coarse)[0]
        for source, x in tangents.items()
    ]
