"""Writes the kernels of one `attn.attention_grad`.

A task owns a tile of a gradient and sums all that goes into it. Where it can, the one that owns
those of some keys and values also adds its share to the query's. Otherwise the scores are computed
again for that, with the queries down the rows.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from mlir import ir

from attnc.dialects.indexed import K2, M
from attnc.ir import emit
from attnc.kernels.attention import scores as scoring
from attnc.kernels.attention.column_steps import ColumnSteps, Mask
from attnc.kernels.attention.operand_tiles import OperandTiles
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Position, Rows, row_tasks
from attnc.kernels.attention.scalars import times
from attnc.kernels.attention.tile_sizes import TileSizes
from attnc.kernels.backward.capture_gradients import emit_capture_gradients
from attnc.kernels.backward.query_sums import OwnSums, SharedSums
from attnc.kernels.backward.row_terms import with_row_terms
from attnc.kernels.backward.score_gradients import Line, Tile

# What each gradient is a weighted sum of.
_SUMMED = {"value": "d_out", "key": "query", "query": "key"}
_QUERY_SUMS = {"shared": SharedSums, "own": OwnSums}

_Sums = list[ir.Value]


def emit_gradient_kernels(
    problem: Problem, sizes_for: Callable[[Sequence[str]], TileSizes | None]
) -> None:
    """`sizes_for` has the sizes of a kernel that sums these gradients, if one can hold them."""
    problem, operands = with_row_terms(problem), problem.operands
    wanted = [role for role in _SUMMED if f"d_{role}" in operands]
    groups = [[role] for role in wanted]
    if wanted[:2] == ["value", "key"] and _dims(problem, "value") == _dims(problem, "key"):
        groups[:2] = [wanted[:2]] if sizes_for(wanted[:2]) else groups[:2]
        groups = [wanted] if sizes_for(wanted) else groups
    for roles in groups:
        down, sizes = scoring.FACTOR_DIMS[roles[0]][0], sizes_for(roles)
        assert sizes is not None
        _emit_sums(replace(problem, down=down, sizes=sizes), roles)
    has_tiles = "d_mask" in operands and {M, K2} <= set(operands["mask"].axes)
    if has_tiles:
        _emit_bias_gradient(problem)
    emit_capture_gradients(problem, with_mask="d_mask" in operands and not has_tiles)


def _dims(problem: Problem, role: str) -> list[int]:
    return [dim for dim in problem.batch if dim in problem.operands[role].axes]


def _sum_over_broadcasts(
    rows: Rows, at: Position, sums: _Sums, add: Callable[[Rows, Position, _Sums], _Sums]
) -> _Sums:
    """Loop over the batch dims that the task has no index for."""
    problem = rows.problem
    dims = [dim for dim in problem.batch if dim not in at]
    if not dims:
        return add(rows, at, sums)
    sizes = [problem.extent[dim] for dim in dims]

    def each(flat: ir.Value, *carried: ir.Value) -> _Sums:
        here = at | dict(zip(dims, emit.delinearize(flat, sizes), strict=True))
        return add(rows.in_batch([here[dim] for dim in problem.batch]), here, list(carried))

    return emit.loop(0, emit.constant(emit.product(sizes)), 1, sums, each)


def _emit_sums(problem: Problem, roles: Sequence[str]) -> None:
    dims, of_query = _dims(problem, roles[0]), None
    if problem.sizes.query_sums:
        roles, of_query = roles[:-1], _QUERY_SUMS[problem.sizes.query_sums](problem, dims)
    steps, needs_values = (
        ColumnSteps(problem, take_turns=problem.sizes.query_sums == "shared"),
        roles != ["value"],
    )
    depths = [scoring.FACTOR_DIMS[role][1] for role in roles]
    name, parts = "_".join(["grad", *reversed(roles)]), of_query and of_query.parts
    with row_tasks(name, problem, dims, depths, parts) as (rows, at, indices):
        own = problem.own_roles[: 1 + needs_values]
        is_cut_alike = not problem.cache or 0 in dims
        fixed = [role for role in own if set(_dims(problem, role)) <= set(dims) and is_cut_alike]
        matmuls = scoring.Matmuls(rows).keeping(at, *fixed)

        def add_line(rows: Rows, at: Position, sums: _Sums) -> _Sums:
            line, visited = Line(rows, at, matmuls, needs_values), steps.of(rows, indices[-1])

            def add_tile(index: ir.Value, *carried: ir.Value) -> _Sums:
                tile = Tile(line, *visited.at(index))
                # All the weights come first: beside a running matmul, registers would not last.
                weights = [tile.kept_weights if x == "value" else tile.d_scaled for x in roles]
                terms = zip(weights, roles, carried, strict=True)
                totals = [
                    tile.matmuls.weighted(x, _SUMMED[role], tile.at, acc) for x, role, acc in terms
                ]
                if of_query:
                    of_query.add(tile, lambda: steps.turn(rows, indices[-1], tile.at[M]))
                return totals

            return emit.loop(*visited.bounds, sums, add_tile)

        zeros = [problem.zeros(rows.shape[0], problem.size(depth)) for depth in depths]
        for role, total in zip(roles, _sum_over_broadcasts(rows, at, zeros, add_line), strict=True):
            if role != "value":
                total = emit.mul(total, emit.broadcast(problem.scale(), total.type.shape))
            elif problem.dropout:
                total = times(total, problem.gain)
            if problem.offsets:  # Rows outside any sequence may hold NaN.
                is_used = emit.compare("sgt", rows.spans[problem.across].length, 0)
                nan = emit.constant(math.nan, problem.scalar)
                unused = emit.select(problem.offsets[0].is_bad(rows.indices[0]), nan, 0.0)
                is_used, unused = (emit.broadcast(x, total.type.shape) for x in (is_used, unused))
                total = emit.select(is_used, total, unused)
            OperandTiles(rows).store(f"d_{role}", total, at, scoring.FACTOR_DIMS[role])
    if of_query:
        of_query.finish()


def _emit_bias_gradient(problem: Problem) -> None:
    bounds = problem.bounds
    with row_tasks("grad_mask", problem, _dims(problem, "mask"), cut=[K2]) as (rows, at, _):

        def add_tile(rows: Rows, at: Position, sums: _Sums) -> _Sums:
            always = emit.compare("eq", 0, 0)
            masks: list[Mask] = [(always, rows.within_bounds)]
            masks += [(always, rows.passes_others)] if bounds and bounds.others else []
            tile = Tile(Line(rows, at, scoring.Matmuls(rows), needs_values=True), at[K2], masks)
            return [emit.add(sums[0], tile.d_modified)]

        (total,) = _sum_over_broadcasts(rows, at, [problem.zeros(*rows.shape)], add_tile)
        OperandTiles(rows).store("d_mask", total, at, (M, K2))
