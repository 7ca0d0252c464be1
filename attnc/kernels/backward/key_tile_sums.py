"""The gradients of tiles of keys that one task can sum alone, if their queries fit one page.

Most tiles' do, and their tasks store the gradient itself. Only the others' go through sums in f32,
so only those are cleared before and rounded afterwards.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from mlir import ir

from attnc.dialects.indexed import K1, K2, N
from attnc.ir import emit
from attnc.kernels.attention.operand_tiles import OperandTiles
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Position, Rows, row_tasks
from attnc.kernels.attention.scores import FACTOR_DIMS
from attnc.kernels.backward.scattered_sums import RowSums
from attnc.kernels.backward.transposed_lists import TransposedLists

_COLUMNS = 32  # Of a step of the kernels that clear and round.


def owns_key_tiles(problem: Problem, roles: Sequence[str]) -> bool:
    """Whether a tile of these gradients is for one set of batch indices, and so for one list."""
    are_own = all(set(problem.batch) <= set(problem.operands[role].axes) for role in roles)
    return are_own and not (problem.op.has("paged") or problem.op.has("joins_value"))


@contextmanager
def key_tile_sums(
    problem: Problem, lists: TransposedLists, roles: Sequence[str]
) -> Iterator[dict[str, RowSums]]:
    """On the host, around the kernels that add to them. `problem` has the keys down its rows."""
    results = {role: problem.operands[f"d_{role}"] for role in roles}
    into = {role: RowSums(x, problem.scalar) for role, x in results.items()}
    cells = {
        f"sums_{role}": replace(x, value=emit.as_strided(into[role].cells))
        for role, x in results.items()
    }
    sizes = replace(problem.sizes, k1=_COLUMNS, n=_COLUMNS)
    problem = replace(problem.evenly_tiled(), operands=problem.operands | cells, sizes=sizes)

    def fill(rows: Rows, at: Position, stem: str, source: Callable[..., ir.Value]) -> None:
        for role in roles:
            with emit.each(0, problem.extent[FACTOR_DIMS[role][1]], _COLUMNS) as first:
                here = at | dict.fromkeys((K1, N), first)
                found = source(f"sums_{role}", here, *FACTOR_DIMS[role])
                OperandTiles(rows).store(f"{stem}_{role}", found, here, FACTOR_DIMS[role])

    with row_tasks("clear_key_tiles", problem, problem.batch) as (rows, at, indices):
        pages = lists.page_count(at, indices[-1])
        for stem, predicate in (("d", "slt"), ("sums", "sgt")):
            with emit.when(emit.compare(predicate, pages, 1)):
                fill(rows, at, stem, lambda *_: problem.zeros(problem.size(K2), _COLUMNS))
    yield into
    with (
        row_tasks("round_key_tiles", problem, problem.batch) as (rows, at, indices),
        emit.when(emit.compare("sgt", lists.page_count(at, indices[-1]), 1)),
    ):
        fill(rows, at, "d", OperandTiles(rows).load)
