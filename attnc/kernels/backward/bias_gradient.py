"""The gradient of a bias that differs by both query and key.

A task owns a tile of it, and sums in registers over all the batches and heads that share the bias.
If that leaves too few tasks for the machine, several divide those, and a kernel adds up their sums.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from mlir import ir

from attnc.dialects import rt
from attnc.dialects.indexed import K2, PART, M, Mapped
from attnc.ir import emit
from attnc.kernels.attention import scores as scoring
from attnc.kernels.attention.column_steps import Mask
from attnc.kernels.attention.operand_tiles import OperandTiles
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Position, Rows, row_tasks
from attnc.kernels.backward.score_gradients import Line, Sums, Tile, sum_over_broadcasts

_WAVES = 2  # Of tasks over the machine.
_LEAST_STEPS = 8  # Fewer are not worth a task of their own.


def emit_bias_gradient(problem: Problem) -> None:
    problem, axes = problem.evenly_tiled(), problem.operands["mask"].axes
    dims = [dim for dim in problem.batch if dim in axes]
    if len(dims) == len(problem.batch):
        with row_tasks("grad_mask", problem, dims, cut=[K2]) as (rows, at, _):
            _store(rows, at, "d_mask", _sum(rows, at, 1))
        return
    parts = _parts(problem, dims)
    is_divided, own = emit.compare("sgt", parts, 1), (PART, *dims, M, K2)
    extent = problem.extent | {PART: emit.select(is_divided, parts, 0)}
    partial = Mapped("partial", emit.buffer([extent[dim] for dim in own], problem.scalar), own)
    operands = problem.operands | {"partial": partial}
    problem = replace(problem, extent=extent | {PART: parts}, operands=operands)
    with row_tasks("grad_mask", problem, [PART, *dims], cut=[K2]) as (rows, at, _):
        total = _sum(rows, at, parts)
        emit.branch(
            is_divided,
            lambda: _store(rows, at, "partial", total),
            lambda: _store(rows, at, "d_mask", total),
        )
    with emit.when(is_divided), row_tasks("add_parts", problem, dims, cut=[K2]) as (rows, at, _):

        def add(part: ir.Value, total: ir.Value) -> Sums:
            return [emit.add(total, OperandTiles(rows).load("partial", at | {PART: part}, M, K2))]

        _store(rows, at, "d_mask", emit.loop(0, parts, 1, [problem.zeros(*rows.shape)], add)[0])


def _parts(problem: Problem, dims: Sequence[int]) -> ir.Value:
    """Among how many tasks to divide the sum for each tile."""
    extent = problem.extent
    tiles = [problem.row_tiles(), emit.ceil_div(extent[K2], problem.size(K2))]
    tasks = emit.maximum(emit.product([*tiles, *(extent[dim] for dim in dims)]), 1)
    steps = emit.product([extent[dim] for dim in problem.batch if dim not in dims])
    workers = rt.processor_count()
    wanted = emit.div(emit.mul(workers, _WAVES), tasks)
    return emit.maximum(emit.minimum(wanted, emit.div(steps, _LEAST_STEPS)), 1)


def _sum(rows: Rows, at: Position, parts: emit.Operand) -> ir.Value:
    bounds = rows.problem.bounds

    def add_tile(rows: Rows, at: Position, sums: Sums) -> Sums:
        always = emit.compare("eq", 0, 0)
        masks: list[Mask] = [(always, rows.within_bounds)]
        masks += [(always, rows.passes_others)] if bounds and bounds.others else []
        tile = Tile(Line(rows, at, scoring.Matmuls(rows), needs_values=True), at[K2], masks)
        return [emit.add(sums[0], tile.d_modified)]

    return sum_over_broadcasts(rows, at, [rows.problem.zeros(*rows.shape)], add_tile, parts)[0]


def _store(rows: Rows, at: Position, role: str, total: ir.Value) -> None:
    OperandTiles(rows).store(role, total, at, (M, K2))
