"""Starts tasks whose lists of tiles are scattered from the longest list to the shortest.

Such tasks each sweep along all the columns, and share only what the L2 cache still holds. Those
whose lists have one length keep in step, so only a part of the columns is in use at a time. Others
drift apart. Where lists are compact, as for documents, neighbours share the most, and the order
stays.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.indexed import K1, K2, M, N
from attnc.ir import emit, types
from attnc.kernels.attention.candidate_tiles import write
from attnc.kernels.attention.rows import Position, Rows
from attnc.kernels.attention.tile_lists import TileLists
from attnc.kernels.index_tiles import below, numbered, spread_index
from attnc.kernels.outline import kernel

_LANES, _LANE_COUNT = [16, 8], 128
_CACHED_ELEMENTS = 2**22  # A sweep along no more than these stays in the cache, in any order.
_SORTED_TOGETHER = 1024  # Each task of such a run compares its list with all the others.
# Lists are scattered if their middle halves span more than a fifth of the columns.
_SCATTERED_SHARE = 5


class _Run(NamedTuple):
    """Tiles of rows of one sequence that are sorted together."""

    first: ir.Value
    end: ir.Value
    column_tiles: emit.Operand


class ListOrder:
    """Made on the host, where it emits the kernel. `dims` are the batch dims of the tasks."""

    def __init__(self, lists: TileLists, dims: Sequence[int]) -> None:
        self._lists, self._problem = lists, (problem := lists.problem)
        self._dims = [dim for dim in lists.dims if dim in dims]
        looped = [problem.extent[dim] for dim in problem.batch if dim not in dims]
        width = emit.product([*looped, emit.add(problem.extent[K1], problem.extent[N])])
        most = emit.div(_CACHED_ELEMENTS, emit.maximum(width, 1))
        is_long = emit.compare("sgt", problem.extent[problem.across], most)
        count = emit.select(is_long, problem.row_tiles(), 0)
        sizes = [*(problem.extent[dim] for dim in self._dims), count]
        # For each task, how far on its tile of rows is. If the table is empty, that reads as 0.
        self._moves = emit.buffer(sizes, types.i32())
        with emit.when(is_long), kernel("sort_tasks", sizes) as tasks:
            *line, row_tile = tasks.body.arguments
            at = dict(zip(self._dims, line, strict=True))
            run = self._run_of(at, row_tile)
            (place,) = emit.branch(
                self._is_scattered(at, run),
                lambda: [emit.add(run.first, self._rank(at, run, row_tile))],
                lambda: [row_tile],
                [types.index()],
            )
            write(emit.sub(row_tile, place), self._moves, *line, place)

    def row_tile(self, at: Position, task: ir.Value) -> ir.Value:
        """In a later kernel: the tile of rows of the task with this last index."""
        move = tile.Element.build(self._moves, *(at[dim] for dim in self._dims), task)
        return emit.add(task, emit.convert(move, types.index()))

    def _run_of(self, at: Position, row_tile: ir.Value) -> _Run:
        problem, sequence = self._problem, None
        first, end, height = 0, problem.row_tiles(), problem.size(problem.down)
        if problem.offsets:  # Queries have their slots in reverse.
            offsets, total = problem.offsets[problem.down == K2], end
            slot = emit.sub(emit.sub(total, 1), row_tile) if problem.down == M else row_tile
            span = offsets.span(sequence := offsets.locate(height, slot)[0])
            first = offsets.first_slot(sequence, span.start, height)
            end = offsets.first_slot(emit.add(sequence, 1), span.end, height)
            if problem.down == M:
                first, end = emit.sub(total, end), emit.sub(total, first)
        rows = Rows.of(problem, sequence, [at.get(dim, 0) for dim in problem.batch], 0)
        start = emit.sub(row_tile, emit.rem(emit.sub(row_tile, first), _SORTED_TOGETHER))
        column_tiles = emit.ceil_div(rows.spans[problem.across].length, rows.shape[1])
        return _Run(start, emit.minimum(emit.add(start, _SORTED_TOGETHER), end), column_tiles)

    def _is_scattered(self, at: Position, run: _Run) -> ir.Value:
        """By a sample of the run's lists. The middle half leaves out any sink tokens."""
        lanes = numbered(0, _LANES)
        length = spread_index(emit.sub(run.end, run.first), lanes)
        sample = emit.add(
            emit.div(emit.mul(lanes, length), _LANE_COUNT), spread_index(run.first, lanes)
        )
        line = [at.get(dim, 0) for dim in self._lists.dims]
        spans = emit.mul(self._lists.middle_spans(line, sample), _SCATTERED_SHARE)
        excess = emit.sub(spans, spread_index(run.column_tiles, lanes))
        has_steps = emit.compare("ne", self._lists.counts(line, sample), 0)
        return emit.compare("sgt", tile.Sum.build(emit.select(has_steps, excess, 0)), 0)

    def _steps(self, at: Position, row_tiles: ir.Value) -> ir.Value:
        """Those of each of a tile of tasks, in all the lists that it goes along."""
        others = [dim for dim in self._lists.dims if dim not in at]
        sizes = [self._problem.extent[dim] for dim in others]

        def add(number: ir.Value, total: ir.Value) -> list[ir.Value]:
            here = at | dict(zip(others, emit.delinearize(number, sizes), strict=True))
            line = [here[dim] for dim in self._lists.dims]
            return [emit.add(total, self._lists.counts(line, row_tiles))]

        zeros = emit.constant(0, row_tiles.type)
        return emit.loop(0, emit.constant(emit.product(sizes)), 1, [zeros], add)[0]

    def _rank(self, at: Position, run: _Run, row_tile: ir.Value) -> ir.Value:
        """How many of the run's tasks have more steps, or as many and come earlier."""
        own = self._steps(at, spread_index(row_tile, numbered(0, _LANES)))

        def count(first: ir.Value, counts: ir.Value) -> list[ir.Value]:
            steps = self._steps(at, others := numbered(first, _LANES))
            is_earlier = emit.bit_and(emit.compare("eq", steps, own), below(others, row_tile))
            is_ahead = emit.bit_or(emit.compare("sgt", steps, own), is_earlier)
            is_ahead = emit.bit_and(is_ahead, below(others, run.end))
            return [emit.select(is_ahead, emit.add(counts, 1), counts)]

        (counts,) = emit.loop(run.first, run.end, _LANE_COUNT, [emit.constant(0, own.type)], count)
        return emit.convert(tile.Sum.build(counts), types.index())
