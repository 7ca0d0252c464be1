"""Writes the kernels of one `attn.attention_grad`.

A task owns a tile of a gradient and sums all that goes into it. Where it can, the one that owns
those of some keys and values also adds its share to the query's. Otherwise the scores are computed
again for that, with the queries down the rows.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from mlir import ir

from attnc.dialects.indexed import K2, M
from attnc.ir import emit
from attnc.kernels.attention import scores as scoring
from attnc.kernels.attention.column_steps import ColumnSteps
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Position, Rows, row_tasks
from attnc.kernels.attention.tile_sizes import TileSizes
from attnc.kernels.backward.bias_gradient import emit_bias_gradient
from attnc.kernels.backward.capture_gradients import emit_capture_gradients
from attnc.kernels.backward.listed_gradients import (
    emit_by_key_tiles,
    emit_by_query_tiles,
    scattered_sums,
)
from attnc.kernels.backward.query_sums import (
    AtomicSums,
    GuardedSums,
    OrderedSums,
    OwnSums,
    QuerySums,
)
from attnc.kernels.backward.row_terms import with_row_terms
from attnc.kernels.backward.score_gradients import (
    SUMMED,
    Line,
    Sums,
    Tile,
    store_gradient,
    sum_over_broadcasts,
)

_QUERY_SUMS = {"guarded": GuardedSums, "ordered": OrderedSums, "atomic": AtomicSums, "own": OwnSums}

SizesFor = Callable[[Sequence[str]], TileSizes | None]


def emit_gradient_kernels(problem: Problem, sizes_for: SizesFor) -> None:
    """`sizes_for` has the sizes of a kernel that sums these gradients, if one can hold them."""

    def sized(problem: Problem, roles: Sequence[str]) -> Problem:
        sizes, down = sizes_for(roles), K2 if roles[0] in ("key", "value") else M
        assert sizes is not None
        return replace(problem, down=down, sizes=sizes)

    if problem.op.key_indices:
        problem = with_row_terms(problem, steps=[])
        _emit_for_lists(problem, sized, sizes_for)
        return
    groups, operands, of_query = _groups(problem, sizes_for), problem.operands, None
    kernels = [sized(problem, roles) for roles in groups]
    for own in (x for x in kernels if x.sizes.query_sums):
        of_query = _QUERY_SUMS[own.sizes.query_sums](own, _dims(own, "key"))
    steps = [own.size(M) for own in kernels if own.down == K2]
    problem = with_row_terms(problem, steps, of_query.prepare if of_query else None)
    for roles in groups:
        _emit_sums(sized(problem, roles), roles[:-1] if of_query else roles, of_query)
    if of_query:
        of_query.finish()
    has_tiles = "d_mask" in operands and {M, K2} <= set(operands["mask"].axes)
    if has_tiles:
        emit_bias_gradient(sized(problem, ["mask"]))
    emit_capture_gradients(problem, with_mask="d_mask" in operands and not has_tiles)


def _emit_for_lists(
    problem: Problem, sized: Callable[[Problem, Sequence[str]], Problem], sizes_for: SizesFor
) -> None:
    """Only queries know their keys, so the others' gradients are scattered."""
    if problem.op.has("joins_value"):
        operands = problem.operands | {"d_value": problem.operands["d_key"]}
        problem = replace(problem, operands=operands)
    groups = [roles for roles in _groups(problem, sizes_for) if roles != ["query"]]
    scattered = [role for roles in groups for role in roles]
    if not (by_keys := all(map(sizes_for, groups))):
        groups = _by_query_tiles(problem, groups, sizes_for)
    if "d_query" in problem.operands and not any("query" in roles for roles in groups):
        _emit_sums(sized(problem, ["query"]), ["query"], None)
    if not by_keys:
        with scattered_sums(problem, scattered) as into:
            for roles in groups:
                own = sized(problem, roles) if "query" in roles else problem
                emit_by_query_tiles(own, roles, into)
    elif groups:
        emit_by_key_tiles(problem, [(sized(problem, roles), roles) for roles in groups])
    emit_capture_gradients(problem, with_mask="d_mask" in problem.operands)


def _by_query_tiles(
    problem: Problem, groups: list[list[str]], sizes_for: SizesFor
) -> list[list[str]]:
    """What each kernel that scatters in every step does. The key's may sum the query's too."""
    # A wide head's two sums would not stay in a GPU's L2 cache together.
    if not problem.sizes.kept_in_runs or problem.op.has("joins_value"):
        groups = [[role for roles in groups for role in roles]]
    has_query = "d_query" in problem.operands and sizes_for(["query", "key"])
    return [["query", *roles] if has_query and "key" in roles else roles for roles in groups]


def _groups(problem: Problem, sizes_for: SizesFor) -> list[list[str]]:
    """The gradients that each kernel sums, in as few kernels as can be."""
    wanted = [role for role in SUMMED if f"d_{role}" in problem.operands]
    if wanted[:2] == ["value", "key"] and _dims(problem, "value") == _dims(problem, "key"):
        for count in (len(wanted), 2):
            if sizes_for(wanted[:count]):
                return [wanted[:count], *([role] for role in wanted[count:])]
    return [[role] for role in wanted]


def _dims(problem: Problem, role: str) -> list[int]:
    return [dim for dim in problem.batch if dim in problem.operands[role].axes]


def _is_faster_descending(problem: Problem) -> bool:
    """Whether to step from the last query to the first. This is measured, and worth up to 8%."""
    bounds, is_square = problem.bounds, problem.size(M) == problem.size(K2)
    return bounds is None or (is_square and not bounds.is_band)


def _emit_sums(problem: Problem, roles: Sequence[str], of_query: QuerySums | None) -> None:
    dims, needs_values = _dims(problem, roles[0]), roles != ["value"]
    descends = isinstance(of_query, GuardedSums) and _is_faster_descending(problem)
    steps = ColumnSteps(problem, isinstance(of_query, OrderedSums), descends)
    depths = [scoring.FACTOR_DIMS[role][1] for role in roles]
    name, parts = "_".join(["grad", *reversed(roles)]), of_query and of_query.parts
    order = None if isinstance(of_query, OrderedSums | OwnSums) else steps.task_order(dims)
    with row_tasks(name, problem, dims, depths, parts, order) as (rows, at, indices):
        own = problem.own_roles[: 1 + needs_values]
        is_cut_alike = not problem.cache or 0 in dims
        fixed = [role for role in own if set(_dims(problem, role)) <= set(dims) and is_cut_alike]
        matmuls = scoring.Matmuls(rows).keeping(at, *fixed)

        def add_line(rows: Rows, at: Position, sums: Sums) -> Sums:
            line, visited = Line(rows, at, matmuls, needs_values), steps.of(rows, indices[-1])

            def add_tile(index: ir.Value, *carried: ir.Value) -> Sums:
                tile = Tile(line, *visited.at(index))
                totals = tile.added_to(carried, roles)
                if of_query:
                    of_query.add(tile, steps, indices[-1])
                return totals

            return emit.loop(*visited.bounds, sums, add_tile)

        zeros = [problem.zeros(rows.shape[0], problem.size(depth)) for depth in depths]
        for role, total in zip(roles, sum_over_broadcasts(rows, at, zeros, add_line), strict=True):
            store_gradient(rows, at, role, total)
