"""The gradients of keys and values that lists name. Tasks add their shares with atomics.

Where a listed block is whole tiles, a task has one of those and many of its queries, so it adds
at most once (`key_tile_sums.py`). Otherwise it has a tile of queries, and adds in every step.
"""

from __future__ import annotations

import functools
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.indexed import K1, K2, Mapped, N
from attnc.ir import emit
from attnc.kernels import buffers
from attnc.kernels.attention import scores as scoring
from attnc.kernels.attention.column_steps import ColumnSteps, Mask
from attnc.kernels.attention.operand_tiles import OperandTiles
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Position, row_tasks
from attnc.kernels.backward.key_tile_sums import key_tile_sums, owns_key_tiles
from attnc.kernels.backward.scattered_sums import ExactSums, RowSums, ScatteredSums
from attnc.kernels.backward.score_gradients import (
    SUMMED,
    Line,
    Sums,
    Tile,
    scaled_gradient,
    store_gradient,
)
from attnc.kernels.backward.transposed_lists import KeyTask, TransposedLists
from attnc.kernels.index_tiles import as_index_tiles, positions, spread_index

Into = Mapping[str, ScatteredSums]


@contextmanager
def scattered_sums(problem: Problem, roles: Sequence[str]) -> Iterator[Into]:
    """On the host, around the kernels that add to them. Two roles may have one gradient."""

    def sums(result: Mapped) -> ScatteredSums:
        if problem.op.deterministic:
            return ExactSums(result.value, problem.scalar)
        made = RowSums(result, problem.scalar)
        buffers.clear(made.cells)
        return made

    results = {role: problem.operands[f"d_{role}"] for role in roles}
    made = {name: sums(x) for name, x in {x.role: x for x in results.values()}.items()}
    yield {role: made[x.role] for role, x in results.items()}
    for own in made.values():
        own.finish()


def _scatter(problem: Problem, role: str, share: ir.Value, at: Position, into: Into) -> None:
    """`at` has a column of keys, and the share's first column."""
    depth, shape = scoring.FACTOR_DIMS[role][1], share.type.shape
    at = at | {depth: positions(at[depth], [1, shape[1]])}
    into[role].add(share, as_index_tiles(problem.operands[role].indices(at), shape))


def emit_by_key_tiles(problem: Problem, kernels: Sequence[tuple[Problem, Sequence[str]]]) -> None:
    """Each of `kernels` has the keys down its rows, and sums some of the gradients."""
    by_keys, wanted = kernels[0][0], [role for _, roles in kernels for role in roles]
    lists, is_owned = TransposedLists(problem, by_keys), owns_key_tiles(problem, wanted)
    sums = key_tile_sums(by_keys, lists, wanted) if is_owned else scattered_sums(problem, wanted)
    with sums as into:
        for own, roles in kernels:
            depths = [scoring.FACTOR_DIMS[x][1] for x in roles]
            with lists.tasks("_".join(["grad", *reversed(roles)]), own, depths) as task:
                totals = _sum_key_tile(task, roles)
                add = functools.partial(_add_key_tile, task, totals, into)
                if is_owned:
                    store = functools.partial(_store_key_tile, task, totals)
                    emit.branch(task.has_all_queries, store, add)
                else:
                    add()


def _sum_key_tile(task: KeyTask, roles: Sequence[str]) -> dict[str, ir.Value]:
    rows, problem = task.rows, task.rows.problem
    line = Line(rows, task.at, scoring.Matmuls(rows), "key" in roles)

    def add_tile(index: ir.Value, *carried: ir.Value) -> Sums:
        return Tile(line, *task.steps.at(index)).added_to(carried, roles)

    widths = (problem.size(scoring.FACTOR_DIMS[role][1]) for role in roles)
    zeros = [problem.zeros(rows.shape[0], x) for x in widths]
    return dict(zip(roles, emit.loop(*task.steps.bounds, zeros, add_tile), strict=True))


def _store_key_tile(task: KeyTask, totals: dict[str, ir.Value]) -> None:
    for role, total in totals.items():
        store_gradient(task.rows, task.at, role, total)


def _add_key_tile(task: KeyTask, totals: dict[str, ir.Value], into: Into) -> None:
    rows, problem, keys = task.rows, task.rows.problem, task.rows.along(K2)
    keys = emit.select(rows.exist(), emit.add(keys, spread_index(rows.spans[K2].start, keys)), -1)
    for role, total in totals.items():
        _scatter(problem, role, scaled_gradient(problem, role, total), task.at | {K2: keys}, into)


def emit_by_query_tiles(problem: Problem, roles: Sequence[str], into: Into) -> None:
    """If the query is among the `roles`, a task sums that gradient too, a run of columns a tile."""
    runs = problem.runs(K1) if "query" in roles else {}
    scattered = {role: into[role] for role in roles if role != "query"}
    with row_tasks("grad_listed", problem, problem.batch) as (rows, at, indices):
        line = Line(rows, at, scoring.Matmuls(rows).keeping(at, "d_out"), "key" in roles)
        steps = ColumnSteps(problem).of(rows, indices[-1])

        def add_tile(index: ir.Value, *carried: ir.Value) -> Sums:
            step = _Step(line, *steps.at(index), scattered)
            return step.add_shares(dict(zip(runs, carried, strict=True)))

        zeros = [problem.zeros(rows.shape[0], width) for width in runs.values()]
        totals = emit.loop(emit.constant(steps.bounds[0]), *steps.bounds[1:], zeros, add_tile)
        for first, total in zip(runs, totals, strict=True):
            store_gradient(rows, at | {K1: first}, "query", total)


class _Step:
    """Scatters one tile's shares. Those of a key and a value with one gradient go as one."""

    def __init__(self, line: Line, column: ir.Value, masks: Sequence[Mask], into: Into) -> None:
        self._problem, self._into = (problem := line.problem), into
        self._keys = OperandTiles(line.rows).seen_keys(column, [problem.size(K2), 1])
        self._tile = own = Tile(line, column, masks)
        self._weights = {x: emit.convert(own.weights_for(x), problem.factor_type) for x in into}

    def add_shares(self, of_query: dict[int, ir.Value]) -> Sums:
        """Also adds to the query's sums, which go by their first column, and returns those."""
        problem, sums = self._problem, []
        for role in ["key"] if problem.op.has("joins_value") else self._into:
            depth = scoring.FACTOR_DIMS[role][1]
            if not (problem.is_one_tile(depth) or SUMMED[role] in problem.sizes.kept_in_runs):
                with emit.each(0, emit.constant(problem.extent[depth]), problem.size(depth)) as at:
                    self._scatter(role, self._share(role, at, problem.size(depth)), at)
                continue
            for first, width in problem.runs(depth).items():
                share = self._share(role, first, width)
                if role == "key" and not first:
                    # These then run beside the atomics, and the next keys can soon be copied in.
                    sums = list(map(self._for_query, of_query, of_query.values()))
                self._scatter(role, share, first)
        return sums

    def _for_query(self, first: int, total: ir.Value) -> ir.Value:
        at = self._tile.at | {K1: first}
        return self._tile.matmuls.weighted(self._weights["key"], "key", at, total)

    def _share(self, role: str, first: emit.Operand, width: int) -> ir.Value:
        problem, at = self._problem, self._tile.at | {K1: first, N: first}
        kept = self._tile.matmuls  # A tile that it keeps holds only the first columns.
        matmuls = kept if isinstance(first, int) else scoring.Matmuls(kept.rows)

        def product(role: str, start: ir.Value) -> ir.Value:
            factor = matmuls.factor(SUMMED[role], at)
            return tile.Contract.build(self._weights[role], factor, start, lhs_transposed=True)

        zeros = problem.zeros(problem.size(K2), width)
        share = scaled_gradient(problem, role, product(role, zeros))
        if not problem.op.has("joins_value"):
            return share
        if isinstance(first, int) and first >= problem.extent[N]:  # The value ends before this run.
            return share
        if problem.dropout:
            return emit.add(share, scaled_gradient(problem, "value", product("value", zeros)))
        return product("value", share)

    def _scatter(self, role: str, share: ir.Value, first: emit.Operand) -> None:
        at = self._tile.at | {K1: first, N: first} | self._keys
        _scatter(self._problem, role, share, at, self._into)
