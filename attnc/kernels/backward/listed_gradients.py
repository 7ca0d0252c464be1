"""The gradients of keys and values that lists name. Tasks add their shares with atomics.

Where a listed block is whole tiles, a task has one of those and many of its queries, so it adds
only once. Otherwise it has a tile of queries, and adds in every step.
"""

from __future__ import annotations

from collections.abc import Sequence

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.indexed import K2, Mapped
from attnc.ir import emit
from attnc.kernels.attention import scores as scoring
from attnc.kernels.attention.column_steps import ColumnSteps, Steps
from attnc.kernels.attention.operand_tiles import OperandTiles
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Position, Rows, row_tasks
from attnc.kernels.backward.scattered_sums import ExactSums, RowSums, ScatteredSums
from attnc.kernels.backward.score_gradients import SUMMED, Line, Sums, Tile, scaled_gradient
from attnc.kernels.backward.transposed_lists import TransposedLists
from attnc.kernels.index_tiles import as_index_tiles, positions, spread_index

_Into = dict[str, ScatteredSums]


def _sums_for(problem: Problem, roles: Sequence[str]) -> _Into:
    def sums(result: Mapped) -> ScatteredSums:
        if problem.op.deterministic:
            return ExactSums(result.value, problem.scalar)
        rows = min(result.axes.index(K2), len(result.axes) - 2)
        return RowSums(result.value, problem.scalar, rows)

    return {role: sums(problem.operands[f"d_{role}"]) for role in roles}


def _scatter(problem: Problem, role: str, share: ir.Value, at: Position, into: _Into) -> None:
    """`at` has a column of keys, and the share's first column."""
    depth, shape = scoring.FACTOR_DIMS[role][1], share.type.shape
    at = at | {depth: positions(at[depth], [1, shape[1]])}
    indices = problem.operands[role].indices(at)
    into[role].add(scaled_gradient(problem, role, share), as_index_tiles(indices, shape))


def emit_by_key_tiles(problem: Problem, kernels: Sequence[tuple[Problem, Sequence[str]]]) -> None:
    """Each of `kernels` has the keys down its rows, and sums some of the gradients."""
    lists = TransposedLists(problem, kernels[0][0])
    for own, roles in kernels:
        into, depths = _sums_for(problem, roles), [scoring.FACTOR_DIMS[x][1] for x in roles]
        with lists.tasks("_".join(["grad", *reversed(roles)]), own, depths) as task:
            _add_key_tile(*task, into)
        for sums in into.values():
            sums.finish()


def _add_key_tile(rows: Rows, at: Position, steps: Steps, into: _Into) -> None:
    problem, roles = rows.problem, list(into)
    line = Line(rows, at, scoring.Matmuls(rows), "key" in roles)

    def add_tile(index: ir.Value, *carried: ir.Value) -> Sums:
        return Tile(line, *steps.at(index)).added_to(carried, roles)

    widths = (problem.size(scoring.FACTOR_DIMS[role][1]) for role in roles)
    totals = emit.loop(*steps.bounds, [problem.zeros(rows.shape[0], x) for x in widths], add_tile)
    keys = rows.along(K2)
    keys = emit.select(rows.exist(), emit.add(keys, spread_index(rows.spans[K2].start, keys)), -1)
    for role, total in zip(roles, totals, strict=True):
        _scatter(problem, role, total, at | {K2: keys}, into)


def emit_by_query_tiles(problem: Problem, roles: Sequence[str]) -> None:
    into = _sums_for(problem, roles)
    with row_tasks("grad_listed", problem, problem.batch) as (rows, at, indices):
        line = Line(rows, at, scoring.Matmuls(rows).keeping(at, "d_out"), "key" in roles)
        steps = ColumnSteps(problem).of(rows, indices[-1])
        with emit.each(emit.constant(steps.bounds[0]), *steps.bounds[1:]) as index:
            own = Tile(line, *steps.at(index))
            for role, weights in [(x, own.weights_for(x)) for x in roles]:
                _add_share(own, role, emit.convert(weights, problem.factor_type), into)
    for sums in into.values():
        sums.finish()


def _add_share(own: Tile, role: str, weights: ir.Value, into: _Into) -> None:
    problem, depth = own.problem, scoring.FACTOR_DIMS[role][1]
    height, width = problem.size(K2), problem.size(depth)

    def add(first: emit.Operand) -> None:
        at = own.at | {depth: first}
        factor, zeros = own.matmuls.factor(SUMMED[role], at), problem.zeros(height, width)
        share = tile.Contract.build(weights, factor, zeros, lhs_transposed=True)
        keys = OperandTiles(own.line.rows).seen_keys(own.at[K2], [height, 1])
        _scatter(problem, role, share, at | keys, into)

    if problem.is_one_tile(depth) or SUMMED[role] in problem.sizes.kept_in_runs:
        for first in range(0, max(problem.extent[depth], 1), width):
            add(first)
        return
    with emit.each(0, emit.constant(problem.extent[depth]), width) as first:
        add(first)
