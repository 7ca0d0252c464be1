"""Turns lists of keys round: for each tile of keys, the queries that list it.

Three small kernels count each tile's queries, give it pages for them, and fill those. A page is
one task's work, so a tile that every query lists takes no longer than the others. Atomics hand out
the places, so the order differs from run to run.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.indexed import K2, M
from attnc.ir import emit, types
from attnc.kernels import buffers
from attnc.kernels.attention.candidate_tiles import read
from attnc.kernels.attention.column_steps import Steps, along_list
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Position, Rows, locate_rows, row_tasks, tile_tasks
from attnc.kernels.index_tiles import as_index_tiles, gathered, positions, spread_index
from attnc.kernels.outline import kernel
from attnc.targets.layouts import BLOCK_COLUMNS

_PAGE_ROWS = 8192  # The rows of queries that a page stands for.
_TOGETHER = 16  # How many entries, or tiles of keys, the small kernels take at a time.


@dataclass(frozen=True, kw_only=True)
class _KeyRows(Rows):
    """A tile of keys, whose list is a page. An item is 1 + the number of a run of `unit` rows."""

    items: ir.Value
    page: Sequence[emit.Operand]
    unit: int

    def listed(self, places: ir.Value, ahead: bool = False) -> ir.Value:
        return emit.sub(gathered(self.items, *self.page, places, ahead=ahead), 1)

    def listed_tile(self, place: ir.Value) -> ir.Value:
        item = read(self.items, *self.page, emit.div(place, self.unit))
        return emit.add(emit.mul(emit.sub(item, 1), self.unit), emit.rem(place, self.unit))


class KeyTask(NamedTuple):
    """A tile of keys, and the steps along one page of its queries."""

    rows: Rows
    at: Position
    steps: Steps
    has_all_queries: ir.Value  # Whether that is its only page.


class TransposedLists:
    """Made on the host, where it emits the kernels.

    `by_queries` has the queries down its rows, and `by_keys` the keys.
    """

    def __init__(self, by_queries: Problem, by_keys: Problem) -> None:
        self._problem, self._height = by_queries.evenly_tiled(), by_keys.size(K2)
        whole = math.gcd(by_queries.op.block_size[0], by_queries.size(M))
        self._unit = 1 if by_keys.gathers_columns else whole  # The rows that an item stands for.
        self._room = _PAGE_ROWS // self._unit  # The items of a page.
        own = {*by_queries.operands["key_indices"].axes, *[0] * bool(by_queries.cache)}
        self._dims = [dim for dim in by_queries.batch if dim in own]  # The lists differ by those.
        lines, key_tiles = [by_queries.extent[dim] for dim in self._dims], by_keys.row_tiles()
        per_list = emit.div(by_queries.listed_keys, self._height)
        runs = emit.ceil_div(by_queries.extent[M], self._unit)
        self._pages = emit.add(emit.ceil_div(emit.mul(runs, per_list), self._room), key_tiles)
        buffers.check_limit(by_keys.op, "the transposed lists", emit.mul(self._pages, self._room))
        self._counts, self._owners, self._items, used = (
            buffers.zeros([*lines, *sizes], types.i32())
            for sizes in ([key_tiles], [self._pages], [self._pages, self._room], [1])
        )
        self._ends = emit.buffer([*lines, key_tiles], types.i32())  # Of each tile's items so far.
        self._visit("count_queries", lambda _, line, *at: _add(self._counts, line, *at))
        with kernel("give_pages", [*lines, emit.ceil_div(key_tiles, _TOGETHER)]) as tasks:
            *line, number = tasks.body.arguments
            place, axes = [*line, emit.mul(number, _TOGETHER)], [len(line), tile.UNIT]
            counts = tile.Load.build(self._counts, place, axes, [_TOGETHER, 1])
            first = _claim(used, line, 0, emit.ceil_div(counts, self._room))
            tile.Store.at([emit.mul(first, self._room), self._ends], [tile.Piece(place)], axes)
        self._visit("list_queries", self._append)

    def _visit(self, name: str, visit: Callable[..., None]) -> None:
        """A kernel over the lists. `visit` gets the rows, their batch indices, and two columns:
        tiles of keys, and how many items each gains."""
        problem, height = self._problem, self._height
        with row_tasks(name, problem, self._dims) as (rows, _, indices):
            first = 0
            if problem.offsets:
                first = problem.offsets[1].first_slot(rows.indices[0], rows.spans[K2].start, height)
            count = emit.ceil_div(rows.count, self._unit)
            with emit.each(0, emit.constant(problem.listed_keys), _TOGETHER * height) as place:
                numbers = positions(emit.div(place, height), [_TOGETHER, 1])
                keys = rows.listed(emit.mul(numbers, height))
                exist = emit.compare("ult", keys, spread_index(rows.spans[K2].length, keys))
                tiles = emit.add(emit.div(keys, height), spread_index(first, keys))
                visit(rows, indices[:-1], tiles, emit.select(exist, spread_index(count, keys), 0))

    def _append(
        self, rows: Rows, line: Sequence[ir.Value], tiles: ir.Value, counts: ir.Value
    ) -> None:
        most = rows.shape[0] // self._unit
        width = most if most == 1 else max(most, BLOCK_COLUMNS)
        starts, offsets, tiles, counts = (
            emit.broadcast(x, [_TOGETHER, width])
            for x in (
                _claim(self._ends, line, tiles, counts),
                positions(0, [1, width]),
                tiles,
                counts,
            )
        )
        exist, places = emit.compare("slt", offsets, counts), emit.add(starts, offsets)
        pages, within = emit.div(places, self._room), emit.rem(places, self._room)
        first = spread_index(emit.add(emit.div(rows.first, self._unit), 1), offsets)
        _add(self._items, [*line, pages], within, emit.select(exist, emit.add(first, offsets), 0))
        opens = emit.bit_and(exist, emit.compare("eq", within, 0))
        _add(self._owners, line, pages, emit.select(opens, emit.add(tiles, 1), 0))

    def page_count(self, at: Position, key_tile: ir.Value) -> ir.Value:
        """In a later kernel: how many pages a tile of keys has, at these batch indices."""
        count = read(self._counts, *(at[dim] for dim in self._dims), key_tile)
        return emit.ceil_div(count, self._room)

    @contextmanager
    def tasks(self, name: str, problem: Problem, cut: Sequence[int]) -> Iterator[KeyTask]:
        """A kernel with a task for each batch index, each tile along `cut`, and each page."""
        with tile_tasks(name, problem.evenly_tiled(), problem.batch, cut, self._pages) as (
            at,
            indices,
        ):
            line, page = [at[dim] for dim in self._dims], indices[-1]
            owner, batch = (
                emit.sub(read(self._owners, *line, page), 1),
                indices[: len(problem.batch)],
            )
            with (
                emit.when(emit.compare("sge", owner, 0)),
                locate_rows(problem, batch, owner) as rows,
            ):
                count = emit.sub(read(self._ends, *line, owner), emit.mul(page, self._room))
                rows = _KeyRows(
                    **vars(rows), items=self._items, page=[*line, page], unit=self._unit
                )
                steps = along_list(rows, 0, emit.mul(emit.minimum(count, self._room), self._unit))
                is_only = emit.compare("eq", self.page_count(at, owner), 1)
                yield KeyTask(rows, at | {K2: rows.first}, steps, is_only)


def _add(array: ir.Value, line: Sequence[ir.Value], last: emit.Operand, terms: ir.Value) -> None:
    tile.ScatterAdd.create([terms, array, *as_index_tiles([*line, last], terms.type.shape)])


def _claim(
    array: ir.Value, line: Sequence[ir.Value], last: emit.Operand, counts: ir.Value
) -> ir.Value:
    """Add to counters, and give where each row's own run of numbers starts."""
    indices = as_index_tiles([*line, last], counts.type.shape)
    return tile.FetchAdd.of(terms=counts, memref=array, indices=indices, result=counts.type).result
