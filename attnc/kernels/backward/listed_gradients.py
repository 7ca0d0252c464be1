"""The gradients of keys and values that lists name. A task adds its queries' share to each."""

from __future__ import annotations

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.indexed import K2
from attnc.ir import emit
from attnc.kernels.attention import scores as scoring
from attnc.kernels.attention.column_steps import ColumnSteps
from attnc.kernels.attention.operand_tiles import OperandTiles
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import row_tasks
from attnc.kernels.attention.scalars import times
from attnc.kernels.backward.scattered_sums import ExactSums, RowSums, ScatteredSums
from attnc.kernels.backward.score_gradients import Line, Tile
from attnc.kernels.index_tiles import as_index_tiles, positions

_SUMMED = {"value": "d_out", "key": "query"}  # What each gradient is a weighted sum of.


def emit_listed_gradients(problem: Problem) -> None:
    kind = ExactSums if problem.op.deterministic else RowSums
    wanted = [role for role in _SUMMED if f"d_{role}" in problem.operands]
    sums = {role: kind(problem.operands[f"d_{role}"].value, problem.scalar) for role in wanted}
    if not sums:
        return
    with row_tasks("grad_listed", problem, problem.batch) as (rows, at, indices):
        line = Line(rows, at, scoring.Matmuls(rows).keeping(at, "d_out"), "key" in sums)
        steps = ColumnSteps(problem).of(rows, indices[-1])
        with emit.each(emit.constant(steps.bounds[0]), *steps.bounds[1:]) as index:
            own = Tile(line, *steps.at(index))
            weights = [own.kept_weights if x == "value" else own.d_scaled for x in sums]
            for (role, into), factors in zip(sums.items(), weights, strict=True):
                _add_share(own, role, emit.convert(factors, problem.factor_type), into)
    for into in sums.values():
        into.finish()


def _add_share(own: Tile, role: str, weights: ir.Value, into: ScatteredSums) -> None:
    problem, depth = own.problem, scoring.FACTOR_DIMS[role][1]
    height, width = problem.size(K2), problem.size(depth)

    def add(first: emit.Operand) -> None:
        factor = own.matmuls.factor(_SUMMED[role], own.at | {depth: first})
        share = tile.Contract.build(
            weights, factor, problem.zeros(height, width), lhs_transposed=True
        )
        if role == "key" or problem.dropout:
            share = times(share, problem.scale() if role == "key" else problem.gain)
        at = own.at | OperandTiles(own.line.rows).seen_keys(own.at[K2], [height, 1])
        at[depth] = positions(first, [1, width])
        indices = (0 if dim is None else at[dim] for dim in problem.operands[role].axes)
        into.add(share, as_index_tiles(indices, [height, width]))

    if problem.is_one_tile(depth):
        add(0)
        return
    with emit.each(0, emit.constant(problem.extent[depth]), width) as first:
        add(first)
