"""The tile of rows that one task has: where it lies, and the op's functions applied to it."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence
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
from attnc.kernels.attention.position_function import apply_to_tiles
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.varlen import Span
from attnc.kernels.index_tiles import below, gathered, positions, spread_index
from attnc.kernels.outline import kernel

Position = dict[int, emit.Operand]  # Where the current tile starts along each loop dim.


@contextmanager
def row_tasks(
    name: str,
    problem: Problem,
    dims: Sequence[int],
    cut: Sequence[int] = (),
    parts: emit.Operand | None = None,
) -> Iterator[tuple[Rows, Position, list[ir.Value]]]:
    """A kernel with a task for each index of `dims`, each tile along `cut`, and each tile of rows.

    Yields a task's rows, where it starts, and its indices. Batch dims that are left out count as 0.
    With `parts`, that many tasks take the tiles of rows in turn.
    """
    several = [dim for dim in cut if not problem.is_one_tile(dim)]
    counts = [problem.extent[dim] for dim in dims]
    counts += [emit.maximum(emit.ceil_div(problem.extent[d], problem.size(d)), 1) for d in several]
    counts.append(problem.row_tiles() if parts is None else parts)
    buffers.check_limit(problem.op, "the number of tiles in the result", emit.product(counts))
    with kernel(name, counts, first=[x.value for x in problem.operands.values()]) as tasks:
        indices = list(tasks.body.arguments)
        if problem.is_uneven:
            tasks.op.attributes[tile.LONGEST_FIRST] = ir.UnitAttr.get()
        at: Position = dict.fromkeys(cut, 0) | dict(zip([*dims, *several], indices, strict=False))
        at |= {dim: emit.mul(at[dim], problem.size(dim)) for dim in several}
        batch, tiles = [at.get(dim, 0) for dim in problem.batch], nullcontext(indices[-1])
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
        if problem.op.key_indices:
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
        rows = emit.mul(self.spans[self.problem.down].length, self.problem.group)
        return self.problem.tiling.end(self.first, rows)

    @property
    def count(self) -> emit.Operand:
        """How many of its rows exist. It is negative for a block's tile after the last query."""
        return emit.minimum(emit.sub(self.end, self.first), self.shape[0])

    def _numbers(self) -> ir.Value:
        return positions(self.first, [self.shape[0], 1])

    def along(self, dim: int, column: emit.Operand = 0) -> ir.Value:
        """The positions of the queries (M) or keys (K2), as a tile of one column or one row."""
        if dim != self.problem.down:
            return self._ahead.get(column) or self.columns(column, [1, self.shape[1]])
        numbers = self._numbers()
        if not self.problem.op.packs_heads:
            return numbers
        return emit.div(numbers, spread_index(self.problem.group, numbers))

    def places(self, column: emit.Operand) -> Position:
        """The positions of a step's queries and keys, and its heads if those are packed."""
        found = {dim: self.along(dim, column) for dim in (M, K2)}
        if self.problem.op.packs_heads:
            found |= {POSITION: found[M], MEMBER: self.members()}
        return found

    def columns(self, column: emit.Operand, shape: list[int]) -> ir.Value:
        """The positions of a step's columns, as a row or a column.

        With a list of keys, `column` counts along that, and where it has no key they are -1.
        """
        places = positions(column, shape)
        return self.listed(places) if self.problem.op.key_indices else places

    def entries(self, numbers: ir.Value) -> ir.Value:
        """Those of its list of keys, for a tile of their numbers. After its end they are 0."""
        problem, lists = self.problem, self.problem.operands["key_indices"]
        block = emit.add(self.spans[M].start, problem.tiling.block_of(self.first))
        at = dict(enumerate(self.indices[bool(problem.offsets) :])) | {BLOCK: block, ENTRY: numbers}
        return gathered(lists.value, *(0 if dim is None else at[dim] for dim in lists.axes))

    def listed(self, places: ir.Value, ahead: bool = False) -> ir.Value:
        """The keys at these places along its list, or -1. They may lie past the sequence's end."""
        problem, size = self.problem, self.problem.op.block_size[1]
        span = problem.block_span(K2)
        span = span if isinstance(span, int) else spread_index(span, places)
        entries = self.entries(emit.div(places, span))
        tile.Gather(entries.owner.operation).update(ahead=ahead)
        is_block = emit.compare("ult", entries, emit.ceil_div(tile.MAX_EXTENT, size))
        keys = emit.mul(emit.convert(entries, types.i32()), size)
        keys = emit.add(keys, emit.rem(places, span)) if size > 1 else keys
        return emit.select(emit.bit_and(is_block, below(places, problem.listed_keys)), keys, -1)

    def look_ahead(self, column: ir.Value) -> None:
        """At the top of a step: have any list's entries for it copied early, once for all uses."""
        if self.problem.op.key_indices:
            self._ahead[column] = self.listed(positions(column, [1, self.shape[1]]), ahead=True)

    def padded(self, query: emit.Operand, grain: int) -> emit.Operand:
        """Where a query lies if each packed sequence starts a new tile of `grain` queries."""
        problem = self.problem
        if problem.op.key_indices:  # Then each tile has rows of its own.
            query = emit.mul(problem.tiling.number_of(query), grain)
        if not problem.offsets:
            return query
        slot = problem.offsets[0].first_slot(self.indices[0], self.spans[M].start, grain)
        return emit.add(emit.mul(slot, grain), query)

    def members(self) -> ir.Value:
        """Where heads are packed: each row's head within the group."""
        numbers = self._numbers()
        return emit.rem(numbers, spread_index(self.problem.group, numbers))

    def exist(self) -> ir.Value:
        return below(self._numbers(), self.end)

    def columns_exist(self, column: emit.Operand) -> ir.Value:
        across = self.problem.across
        columns, length = self.along(across, column), self.spans[across].length
        if self.problem.op.key_indices:
            return emit.compare("ult", columns, spread_index(length, columns))
        return below(columns, length)

    def apply(self, role: str, column: emit.Operand, *scores: ir.Value) -> ir.Value:
        """One of the op's functions, for these rows and a tile of columns."""
        result = terminator(body(self.problem.op.function(role))).operands[0]
        return self.values(role, column, *scores)[result]

    def values(self, role: str, column: emit.Operand, *scores: ir.Value) -> Mapping:
        """What each value of the function becomes."""
        zero = emit.constant(0, types.i32())
        columns = zero if role == "sink" else self.along(self.problem.across, column)
        return self.values_at(role, self._numbers(), columns, *scores)

    def values_at(self, role: str, rows: ir.Value, columns: ir.Value, *scores: ir.Value) -> Mapping:
        """The same for any rows and columns of the sequence, which are i32 or tiles of them."""
        problem = self.problem
        indices, lengths = (
            [emit.convert(x, types.i32()) for x in group]
            for group in (self.indices, [span.length for span in self.spans.values()])
        )
        if problem.op.packs_heads:
            group = emit.convert(problem.group, types.i32())
            group = emit.broadcast(group, rows.type.shape) if types.is_tile(rows.type) else group
            rows, indices = emit.div(rows, group), [*indices, emit.rem(rows, group)]
        places = (rows, columns) if problem.down == M else (columns, rows)
        arguments = [*scores, *indices, *places, *lengths, *problem.captures]
        return apply_to_tiles(problem.op.function(role), arguments, problem.rounding)

    @property
    def _has_unused_rows(self) -> bool:
        """Rows past the end must see nothing if they get results, as a cache's slots do, or if the
        rows are summed."""
        problem = self.problem
        if problem.op.key_indices:  # Its gradients sum over the rows.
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
