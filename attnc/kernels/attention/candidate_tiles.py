"""Finds the tiles of columns that a mask function may leave, without visiting positions.

A task has a tile of rows. It bounds the function on 64 groups of tiles at once, and then on the
tiles of each group that may hold something visible. Where that leaves some undecided, the backward
pass asks the forward pass's map.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mlir import ir

from attnc.dialects import tile
from attnc.ir import emit, types
from attnc.kernels.attention import mask_map
from attnc.kernels.attention.mask_intervals import GROUP, MaskIntervals
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Rows, locate_rows
from attnc.kernels.index_tiles import below, numbered, spread_index
from attnc.kernels.intervals import Interval
from attnc.kernels.outline import kernel

_LANES = [16, 8]  # The least tile that a GPU sums. Its first `GROUP` elements are used.
_COUNT, _LAST, _ENTRIES = range(3)
_Carried = Sequence[ir.Value]


def read(table: ir.Value, *indices: emit.Operand) -> ir.Value:
    """Tables hold narrow integers, which are computed with as indices."""
    return emit.convert(emit.load(table, *indices), types.index())


def write(value: emit.Operand, table: ir.Value, *indices: emit.Operand) -> None:
    emit.store(emit.convert(value, table.type.element_type), table, *indices)


class Candidates(NamedTuple):
    """For each tile of rows, the first `capacity` in order, and the span of any others."""

    table: ir.Value
    capacity: emit.Operand

    def count(self, line: Sequence[ir.Value]) -> ir.Value:
        return emit.minimum(read(self.table, *line, _COUNT), self.capacity)

    def entry(self, line: Sequence[ir.Value], number: emit.Operand) -> tuple[ir.Value, ir.Value]:
        """A tile's number, and whether its bounds leave it open that some of it is hidden."""
        entry = read(self.table, *line, emit.add(number, _ENTRIES))
        return emit.div(entry, 2), emit.compare("ne", emit.rem(entry, 2), 0)

    def others(self, line: Sequence[ir.Value]) -> tuple[ir.Value, ir.Value]:
        """The first tile and the number of tiles, from the first that had no room to the last."""
        overflows = emit.compare("sgt", read(self.table, *line, _COUNT), self.capacity)
        first = self.entry(line, self.capacity)[0]
        span = emit.sub(emit.add(read(self.table, *line, _LAST), 1), first)
        return emit.select(overflows, first, 0), emit.select(overflows, span, 0)


def emit_candidates(
    problem: Problem, dims: Sequence[int], mask: MaskIntervals, capacity: emit.Operand
) -> Candidates:
    """On the host. `dims` are the batch dims that the function depends on."""
    sizes = [*(problem.extent[dim] for dim in dims), problem.row_tiles()]
    table = emit.buffer([*sizes, emit.add(capacity, _ENTRIES + 1)], types.i32())
    with kernel("bound_tiles", sizes) as tasks:
        *own, row_tile = line = list(tasks.body.arguments)

        def append(number: ir.Value, is_open: ir.Value, found: _Carried) -> _Carried:
            count = found[0]
            with emit.when(emit.compare("sle", count, capacity)):
                entry = emit.add(emit.mul(number, 2), emit.select(is_open, emit.constant(1), 0))
                write(entry, table, *line, emit.add(count, _ENTRIES))
            return emit.add(count, 1), number

        write(0, table, *line, _COUNT)
        with locate_rows(problem, problem.batch_at(dims, own), row_tile) as rows:
            found = _visit(rows, mask, append, [emit.constant(0)] * 2)
            for word, value in zip((_COUNT, _LAST), found, strict=True):
                write(value, table, *line, word)
    return Candidates(table, capacity)


def _visit(
    rows: Rows,
    mask: MaskIntervals,
    on_tile: Callable[[ir.Value, ir.Value, _Carried], _Carried],
    initial: _Carried,
) -> _Carried:
    """Call `on_tile` for each candidate in order, with its number and whether it is undecided."""
    width, origin, bound = rows.shape[1], mask.first_slot(rows), mask.of(rows, _LANES)
    start, end = rows.column_ranges().some
    end = emit.maximum(emit.constant(end), 0)

    def flags(first: ir.Value, level: int) -> list[ir.Value]:
        """For 64 slots or groups: a bit for each that may be visible, and one if all of it is."""
        numbers, tiles = numbered(first, _LANES), GROUP**level
        own = emit.sub(emit.mul(numbers, tiles), spread_index(origin, numbers))
        low = emit.mul(Interval.of(own).low, float(width))
        least, most = (Interval.of(spread_index(x, own)).low for x in (start, end))
        high = emit.sub(emit.minimum(emit.add(low, float(tiles * width)), most), 1.0)
        columns = Interval(emit.maximum(low, least), high)
        exists, found = emit.compare("ole", *columns), bound(columns, numbers, level)
        return [_as_word(emit.bit_and(x, exists)) for x in reversed(found)]

    def narrowed(first: ir.Value, may_show: ir.Value, shows_all: ir.Value) -> list[ir.Value]:
        """The flags of 64 slots, with what the map knows."""

        def ask() -> list[ir.Value]:
            found = mask_map.look_up(rows, numbered(emit.sub(first, origin), _LANES))
            some, whole = map(_as_word, found)
            return [emit.bit_and(may_show, some), emit.bit_or(shows_all, whole)]

        is_open = emit.compare("ne", may_show, shows_all)
        return emit.branch(is_open, ask, lambda: [may_show, shows_all], [types.i64()] * 2)

    def over_groups(first_group: ir.Value, *carried: ir.Value) -> _Carried:
        def over_tiles(group: ir.Value, carried: _Carried) -> _Carried:
            first = emit.mul(emit.add(first_group, group), GROUP)
            may_show, shows_all = flags(first, 0)
            if "forward_map" in rows.problem.operands:
                may_show, shows_all = narrowed(first, may_show, shows_all)

            def visit(bit: ir.Value, carried: _Carried) -> _Carried:
                shifted = emit.apply("arith.shrui", shows_all, emit.convert(bit, types.i64()))
                is_open = emit.compare("eq", emit.bit_and(shifted, 1), 0)
                return on_tile(emit.sub(emit.add(first, bit), origin), is_open, carried)

            return _each_bit(may_show, visit, carried)

        return _each_bit(flags(first_group, 1)[0], over_tiles, carried)

    first_slot, end_slot = emit.div(start, width), emit.ceil_div(end, width)
    first = emit.div(emit.add(origin, first_slot), GROUP)
    groups = emit.constant(first), emit.ceil_div(emit.add(origin, end_slot), GROUP)
    return emit.loop(*groups, GROUP, initial, over_groups)


def _as_word(flags: ir.Value) -> ir.Value:
    """The first 64 of a tile of flags, as the bits of an i64."""
    places = numbered(0, _LANES)
    shifts = emit.convert(emit.rem(places, GROUP), types.i64())
    bits = emit.apply("arith.shli", 1, shifts)
    return tile.Sum.build(emit.select(emit.bit_and(flags, below(places, GROUP)), bits, 0))


def _each_bit(
    word: ir.Value, visit: Callable[[ir.Value, _Carried], _Carried], initial: _Carried
) -> _Carried:
    """Loop over the places of the bits that are set, from the lowest."""

    def count(name: str, bits: ir.Value) -> ir.Value:
        return emit.convert(emit.apply(name, bits), types.index())

    def step(_: ir.Value, left: ir.Value, *carried: ir.Value) -> _Carried:
        rest = emit.bit_and(left, emit.sub(left, 1))
        return [rest, *visit(count("math.cttz", left), carried)]

    return emit.loop(0, count("math.ctpop", word), 1, [word, *initial], step)[1:]
