"""The tile of rows that one task has: where it lies, and the op's functions applied to it."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field, replace

from mlir import ir

from attnc.analysis.mask_bounds import ColumnRanges
from attnc.dialects import tile
from attnc.dialects.indexed import BLOCK, ENTRY, K2, MEMBER, PART, POSITION, M
from attnc.ir import emit, types
from attnc.ir.rewrite import Mapping, body, terminator
from attnc.kernels import buffers
from attnc.kernels.attention import varlen
from attnc.kernels.attention.list_survey import ListSummary
from attnc.kernels.attention.merged_lists import MOST_MEMBERS, bit_of
from attnc.kernels.attention.position_function import apply_to_tiles
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.varlen import Span
from attnc.kernels.index_tiles import (
    below,
    gathered,
    is_index_tile,
    numbered,
    positions,
    spread_index,
)
from attnc.kernels.outline import kernel

Position = dict[int, emit.Operand]  # Where the current tile starts along each loop dim.
_LOOKS_PER_ROW = 16


@contextmanager
def tile_tasks(
    name: str, problem: Problem, dims: Sequence[int], cut: Sequence[int], count: emit.Operand
) -> Iterator[tuple[Position, list[ir.Value]]]:
    """A kernel with `count` tasks for each index of `dims` and each tile along `cut`.

    Yields where a task starts along those, and its indices.
    """
    several = [dim for dim in cut if not problem.is_one_tile(dim)]
    counts = [problem.extent[dim] for dim in dims]
    counts += [emit.maximum(emit.ceil_div(problem.extent[d], problem.size(d)), 1) for d in several]
    counts.append(count)
    buffers.check_limit(problem.op, "the number of tiles in the result", emit.product(counts))
    with kernel(name, counts, first=[x.value for x in problem.operands.values()]) as tasks:
        indices = list(tasks.body.arguments)
        if problem.is_uneven:
            tasks.op.attributes[tile.LONGEST_FIRST] = ir.UnitAttr.get()
        at: Position = dict.fromkeys(cut, 0) | dict(zip([*dims, *several], indices, strict=False))
        yield at | {dim: emit.mul(at[dim], problem.size(dim)) for dim in several}, indices


@contextmanager
def row_tasks(
    name: str,
    problem: Problem,
    dims: Sequence[int],
    cut: Sequence[int] = (),
    parts: emit.Operand | None = None,
    order: Callable[[Position, ir.Value], ir.Value] | None = None,
) -> Iterator[tuple[Rows, Position, list[ir.Value]]]:
    """A kernel with a task for each index of `dims`, each tile along `cut`, and each tile of rows.

    Yields a task's rows, where it starts, and its indices. Batch dims that are left out count as 0.
    With `parts`, that many tasks take the tiles of rows in turn. Otherwise any `order` gives a
    task's tile of rows, from its position and its last index.
    """
    count = problem.row_tiles() if parts is None else parts
    with tile_tasks(name, problem, dims, cut, count) as (at, indices):
        batch = [at.get(dim, 0) for dim in problem.batch]
        tiles = nullcontext(order(at, indices[-1]) if order else indices[-1])
        if parts is not None:
            at[PART] = indices[-1]
        with (
            tiles if parts is None else emit.each(at[PART], problem.row_tiles(), parts) as row_tile,
            locate_rows(problem, batch, row_tile) as rows,
        ):
            yield rows, at | {problem.down: rows.first}, [*indices[:-1], row_tile]


@contextmanager
def locate_rows(
    problem: Problem, batch: Sequence[emit.Operand], row_tile: ir.Value
) -> Iterator[Rows]:
    """Inside a task. The code within is skipped for a row tile that has no rows."""
    extent, down, height = problem.extent, problem.down, problem.size(problem.down)
    sequence = None
    if problem.offsets:
        slot = emit.sub(emit.sub(problem.row_tiles(), 1), row_tile) if down == M else row_tile
        sequence, first = problem.offsets[down == K2].locate(height, slot)
        if problem.op.key_indices and down == M:
            first = problem.tiling.first_row(emit.div(first, height))
    elif problem.is_uneven and down == M:
        first = _from_end(extent[M], height, row_tile)
    else:
        first = problem.tiling.first_row(row_tile)
    rows = Rows.of(problem, sequence, batch, first)
    has_rows = problem.offsets and emit.when(emit.compare("slt", first, rows.end))
    with has_rows or nullcontext():
        yield rows


def _from_end(length: emit.Operand, height: int, row_tile: ir.Value) -> ir.Value:
    """A tile size such as 192 does not divide the usual lengths. The odd tile is then the first
    rows', which is the cheapest; it overlaps its neighbour, and both store the same values."""
    grain = height & -height
    end = emit.mul(emit.ceil_div(length, grain), grain)
    return emit.maximum(emit.sub(emit.sub(end, height), emit.mul(row_tile, height)), 0)


@dataclass(frozen=True)
class Rows:
    """Positions count from the start of their sequence. `column` is the first of a tile's."""

    problem: Problem
    indices: Sequence[emit.Operand]  # The sequence's number, if they are packed; the batch indices.
    first: emit.Operand
    spans: dict[int, Span]  # Of the sequence's queries and keys.
    _ahead: dict[emit.Operand, ir.Value] = field(default_factory=dict)  # See `look_ahead`.

    @classmethod
    def of(
        cls,
        problem: Problem,
        sequence: emit.Operand | None,
        batch: Sequence[emit.Operand],
        first: emit.Operand,
    ) -> Rows:
        """`sequence` is the number of a packed one."""
        extent = problem.extent
        spans = {M: Span(0, extent.get(POSITION, extent[M])), K2: Span(0, extent[K2])}
        for dim, offsets in zip(spans, problem.offsets, strict=False):
            spans[dim] = (offsets.span if dim == problem.down else offsets.real_span)(sequence)
        return cls(problem, [sequence], first, spans).in_batch(batch)

    def in_batch(self, batch: Sequence[emit.Operand]) -> Rows:
        """The same rows at other batch indices."""
        problem, spans = self.problem, dict(self.spans)
        indices = [*self.indices[: bool(problem.offsets)], *batch]
        for lengths in problem.cache[:1]:
            spans[K2] = Span(0, varlen.clamped(lengths, indices[0], problem.extent[K2]))
        return replace(self, indices=indices, spans=spans)

    def batch_indices(self, dims: Sequence[int]) -> list[emit.Operand]:
        return [self.indices[bool(self.problem.offsets) + dim] for dim in dims]

    @property
    def shape(self) -> list[int]:
        return [self.problem.size(dim) for dim in (self.problem.down, self.problem.across)]

    @property
    def end(self) -> emit.Operand:
        """Where the rows of its sequence end, or those that share its list of keys."""
        return self.problem.tiling.end(self.first, self._length(self.problem.down))

    def _length(self, dim: int) -> emit.Operand:
        """Its sequence's keys, or its queries in all the heads that are packed."""
        return emit.mul(self.spans[dim].length, self.problem.group if dim == M else 1)

    @property
    def count(self) -> emit.Operand:
        """How many of its rows exist. A block's tile after the last query has none."""
        count = emit.minimum(emit.sub(self.end, self.first), self.shape[0])
        return emit.maximum(count, 0) if self.problem.op.key_indices else count

    def _numbers(self, dim: int, column: emit.Operand = 0) -> ir.Value:
        """Those of its rows, or of a step's columns. They are positions unless heads are packed."""
        if dim == self.problem.down:
            return positions(self.first, [self.shape[0], 1])
        return self._ahead.get(column) or self.columns(column, [1, self.shape[1]])

    def unpacked(self, numbers: ir.Value) -> Position:
        """Along M: the position that each number stands for, and its head if those are packed."""
        if not self.problem.op.packs_heads:
            return {M: numbers}
        group = emit.convert(self.problem.group, types.i32())
        group = emit.broadcast(group, numbers.type.shape) if types.is_tile(numbers.type) else group
        queries = emit.div(numbers, group)
        return {M: queries, POSITION: queries, MEMBER: emit.rem(numbers, group)}

    def along(self, dim: int, column: emit.Operand = 0) -> ir.Value:
        """The positions of the queries (M) or keys (K2), as a tile of one column or one row."""
        numbers = self._numbers(dim, column)
        return self.unpacked(numbers)[M] if dim == M else numbers

    def places(self, column: emit.Operand) -> Position:
        """The positions of a step's queries and keys, and its heads if those are packed."""
        return self.unpacked(self._numbers(M, column)) | {K2: self.along(K2, column)}

    def columns(self, column: emit.Operand, shape: list[int]) -> ir.Value:
        """The numbers of a step's columns, as a row or a column.

        If they are gathered, `column` counts along a list, and where that has none they are -1.
        """
        places = positions(column, shape)
        return self.listed(places) if self.problem.gathers_columns else places

    def _list_position(self) -> Position:
        problem, start = self.problem, self.spans[M].start
        if problem.merged and problem.offsets:
            start = problem.merged.first_of(self.indices[0], start)
        block = emit.add(start, problem.tiling.block_of(self.first))
        return dict(enumerate(self.indices[bool(problem.offsets) :])) | {BLOCK: block}

    def _entry_indices(self, number: emit.Operand) -> list[emit.Operand]:
        return self.problem.operands["key_indices"].indices(self._list_position() | {ENTRY: number})

    def list_summary(self) -> ListSummary:
        """That of its list of keys."""
        assert self.problem.list_survey is not None
        return self.problem.list_survey.summary(self._list_position())

    def entry(self, number: emit.Operand) -> ir.Value:
        """One entry of its list, or 0 past the end."""
        lists = self.problem.operands["key_indices"].value
        return tile.Element.build(lists, *self._entry_indices(number))

    def members(self, number: emit.Operand) -> ir.Value:
        """For an entry of a merged list: a word with a bit for each list that has it."""
        assert self.problem.merged is not None
        return self.problem.merged.members(self._list_position() | {ENTRY: number})

    def member_bits(self) -> ir.Value:
        """Where lists are merged: the bit of each row's own, as a column."""
        assert self.problem.merged is not None
        rows = tile.Iota.build([self.shape[0], 1])
        members = emit.div(rows, spread_index(emit.maximum(self.problem.list_rows, 1), rows))
        return bit_of(emit.minimum(members, MOST_MEMBERS))

    def listed_tile(self, place: ir.Value) -> ir.Value:
        """The first key of the tile at this place along its list, or else one that is too large."""
        problem, size = self.problem, self.problem.op.block_size[1]
        span = problem.block_span(K2)
        entry = self.entry(emit.div(place, span))
        is_block = emit.compare("ult", entry, emit.ceil_div(tile.MAX_EXTENT, size))
        is_block = emit.bit_and(is_block, emit.compare("slt", place, problem.listed_keys))
        key = emit.add(emit.mul(emit.convert(entry, types.index()), size), emit.rem(place, span))
        return emit.minimum(emit.select(is_block, key, tile.MAX_EXTENT), tile.MAX_EXTENT)

    def listed(self, places: ir.Value, ahead: bool = False) -> ir.Value:
        """The keys at these places along its list, or -1. They may lie past the sequence's end."""
        problem, size = self.problem, self.problem.op.block_size[1]
        span = problem.block_span(K2)
        span = span if isinstance(span, int) else spread_index(span, places)
        lists = problem.operands["key_indices"].value
        entries = gathered(lists, *self._entry_indices(emit.div(places, span)), ahead=ahead)
        is_block = emit.compare("ult", entries, emit.ceil_div(tile.MAX_EXTENT, size))
        keys = emit.mul(emit.convert(entries, types.i32()), size)
        keys = emit.add(keys, emit.rem(places, span)) if size > 1 else keys
        return emit.select(emit.bit_and(is_block, below(places, problem.listed_keys)), keys, -1)

    def look_ahead(self, column: ir.Value) -> None:
        """At the top of a step: have any list's entries for it copied early, once for all uses."""
        if self.problem.gathers_columns:
            self._ahead[column] = self.listed(positions(column, [1, self.shape[1]]), ahead=True)

    def any_of(
        self, first: emit.Operand, end: emit.Operand, test: Callable[[ir.Value], ir.Value]
    ) -> ir.Value:
        """Whether `test` holds for one of a range of numbers. It gets a tile of them at a time."""
        shape = [self.shape[0] if self.problem.sizes.computes_all_rows else 1, _LOOKS_PER_ROW]

        def look(start: ir.Value, found: ir.Value) -> list[ir.Value]:
            numbers = numbered(start, shape)
            return [emit.select(emit.bit_and(test(numbers), below(numbers, end)), 1, found)]

        none = emit.constant(0, ir.VectorType.get(shape, types.i32()))
        (found,) = emit.loop(first, emit.constant(end), math.prod(shape), [none], look)
        return tile.Any.build(emit.compare("ne", found, 0), stored_rows=shape[0] == 1)

    def padded(self, query: emit.Operand, grain: int) -> emit.Operand:
        """Where a query, or each of a tile of them, lies if tiles of `grain` are never shared.

        Each packed sequence starts a new one, and so does each block that has a list of keys.
        """
        problem, query = self.problem, self.problem.query_tiling(grain).padded(query)
        if not problem.offsets:
            return query
        slot = problem.offsets[0].first_slot(self.indices[0], self.spans[M].start, grain)
        start = emit.mul(slot, grain)
        return emit.add(spread_index(start, query) if is_index_tile(query) else start, query)

    def exist(self) -> ir.Value:
        return below(self._numbers(self.problem.down), self.end)

    def columns_exist(self, column: emit.Operand) -> ir.Value:
        across = self.problem.across
        columns, length = self._numbers(across, column), self._length(across)
        if self.problem.gathers_columns:
            return emit.compare("ult", columns, spread_index(length, columns))
        return below(columns, length)

    def apply(self, role: str, column: emit.Operand, *scores: ir.Value) -> ir.Value:
        """One of the op's functions, for these rows and a tile of columns."""
        result = terminator(body(self.problem.op.function(role))).operands[0]
        return self.values(role, column, *scores)[result]

    def values(self, role: str, column: emit.Operand, *scores: ir.Value) -> Mapping:
        """What each value of the function becomes."""
        zero = emit.constant(0, types.i32())
        columns = zero if role == "sink" else self._numbers(self.problem.across, column)
        return self.values_at(role, self._numbers(self.problem.down), columns, *scores)

    def values_at(self, role: str, rows: ir.Value, columns: ir.Value, *scores: ir.Value) -> Mapping:
        """The same for any rows and columns of the sequence, which are i32 or tiles of them."""
        problem = self.problem
        indices, lengths = (
            [emit.convert(x, types.i32()) for x in group]
            for group in (self.indices, [span.length for span in self.spans.values()])
        )
        queries, keys = (rows, columns) if problem.down == M else (columns, rows)
        own = self.unpacked(queries)
        places = [own[dim] for dim in (MEMBER, M) if dim in own]
        arguments = [*scores, *indices, *places, keys, *lengths, *problem.captures]
        return apply_to_tiles(problem.op.function(role), arguments, problem.rounding)

    @property
    def _has_unused_rows(self) -> bool:
        """Rows past the end must see nothing if they get results, as a cache's slots do, or if the
        rows are summed."""
        problem = self.problem
        if problem.op.key_indices and problem.down == M:  # Its gradients sum over the rows.
            return "terms" in problem.operands
        return problem.down == K2 and (bool(problem.cache) or problem.sizes.query_sums != "")

    def within_bounds(self, column: emit.Operand) -> ir.Value:
        """For each pair: it exists, and the affine parts of the mask function allow it."""
        bounds, exist = self.problem.bounds, [self.columns_exist(column)]
        exist += [self.exist()] if self._has_unused_rows else []
        return self._all(column, bounds.affine if bounds else [], *exist)

    def passes_others(self, column: emit.Operand) -> ir.Value:
        """For each pair: the other parts of the mask function allow it."""
        bounds = self.problem.bounds
        assert bounds is not None
        return self._all(column, bounds.others)

    def _all(self, column: emit.Operand, parts: list[ir.Value], *flags: ir.Value) -> ir.Value:
        values = self.values("mask", column) if parts else {}
        tiles = (emit.broadcast(x, self.shape) for x in (*flags, *(values[part] for part in parts)))
        return functools.reduce(emit.bit_and, tiles)

    def ranges(self) -> list[tuple[emit.Operand, emit.Operand]]:
        """The least and the most of the rows' heads, if they are packed, and positions."""
        group = self.problem.group
        end = emit.minimum(emit.add(self.first, self.shape[0]), self.end)
        ends = self.first, emit.sub(end, 1)
        if not self.problem.op.packs_heads:
            return [ends]
        first, last = (emit.div(x, emit.maximum(group, 1)) for x in ends)
        return [(0, emit.sub(group, 1)), (first, last)]

    def column_ranges(self) -> ColumnRanges:
        problem, bounds = self.problem, self.problem.bounds
        rows, columns = self.end, self.spans[problem.across].length
        end = emit.add(self.first, self.shape[0])
        ranges = ColumnRanges(some=(0, columns), full=(0, columns))
        if bounds is not None:
            own = self.ranges()
            own.insert(len(own) if problem.down == M else 0, (0, 0))
            after = [*(span.length for span in self.spans.values()), *problem.captures]
            arguments = [*((x, x) for x in self.indices), *own, *((x, x) for x in after)]
            ranges = bounds.column_ranges(arguments, columns)
        if self._has_unused_rows:
            ranges = ranges.only_if(
                emit.compare("slt", self.first, rows), emit.compare("sle", end, rows)
            )
        return ranges
