"""A tile that is read where it lies, through a table of its rows' addresses.

One core gets the most from memory by following a few streams at once. So the rows are cut into
`STREAMS` equal stretches, and each turn takes the next row of each.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple

from mlir import ir

from attnc.codegen.cpu.buffers import CACHE_LINE_BYTES, byte_sized
from attnc.codegen.cpu.transfer import Window
from attnc.dialects import rt
from attnc.ir import emit, memory, types

STREAMS = 4
# How far ahead of its reads a stream prefetches. Nearer, the memory's latency shows.
_AHEAD_BYTES, _MOST_AHEAD_ROWS = 1536, 16

Allocate = Callable[[ir.Type], ir.Value]


class Team(NamedTuple):
    """The `size` steps of an interleaved loop, as seen by the one that is number `member`.

    `allocate` gives a buffer that they share. Code outside such a loop is a team of one.
    """

    allocate: Allocate
    member: emit.Operand = 0
    size: emit.Operand = 1
    most: int = 1


class Row(NamedTuple):
    """One that a turn takes."""

    number: ir.Value
    start: ir.Value
    later: ir.Value  # The start of a row that its stream will come to.

    def prefetch(self, offset_bytes: emit.Operand, count_bytes: int) -> None:
        """Some of the later row. Done amid the arithmetic, this keeps the memory busy."""
        _prefetch(self.later, offset_bytes, count_bytes)


@dataclass(frozen=True)
class RowTable:
    """The address of each row of a tile, which has the type of its array.

    A team has one table, with the members' first rows, then their second rows, and so on. That is
    the order in which they lie, and in which the turns come.

    Rows from `count` on are all zeros.
    """

    addresses: ir.Value
    count: emit.Operand
    tile: ir.Type
    team: Team

    @classmethod
    def of(
        cls, windows: Iterable[Window], tile: ir.Type, rows: int, allocate: Allocate, team: Team
    ) -> RowTable:
        """List windows of `rows` each. A row that is cut short or not contiguous is copied."""
        (height, width), scalar = tile.shape, byte_sized(tile.element_type)
        ahead = _ahead(tile)
        addresses = team.allocate(types.contiguous([(height + ahead) * team.most], types.i64()))
        copies = allocate(types.contiguous([height + 1, width], scalar))
        table = cls(addresses, 0, tile, team)

        def copy_of(row: emit.Operand) -> ir.Value:
            return memory.Strided.of(copies).pointer([row, 0])

        def in_place(window: Window, first: int) -> None:
            with emit.each(0, window.valid[0]) as row:
                table._enter(emit.add(row, first), window.pointer(row, 0))

        def copied(window: Window, first: int) -> None:
            with emit.each(0, window.valid[0]) as row:
                _copy_row(window, row, copy := copy_of(emit.add(row, first)), width)
                table._enter(emit.add(row, first), copy)

        zeros = copy_of(height)
        memory.store(emit.constant(0, ir.VectorType.get([width], scalar)), zeros, alignment=1)
        count: emit.Operand = 0
        for first, window in zip(range(0, height, rows), windows, strict=True):
            is_whole = emit.bit_and(window.is_contiguous(1), window.holds(0, width - 1))
            emit.branch(is_whole, partial(in_place, window, first), partial(copied, window, first))
            end = emit.add(emit.maximum(window.valid[0], 0), first)
            with emit.each(end, first + rows) as row:
                table._enter(row, zeros)
            count = emit.select(emit.compare("sgt", end, first), emit.constant(end), count)
        table = replace(table, count=count)
        with emit.each(0, emit.ceil_div(ahead, team.size)) as row:
            table._enter(emit.add(row, height), zeros)  # For the last rows to prefetch.
            with emit.each(0, STREAMS) as stream:  # Nothing comes before these, to prefetch them.
                start = table._start(table._place(emit.add(emit.mul(stream, table._turns), row)))
                _prefetch(start, 0, width * types.size_bytes(tile))
        return table

    @property
    def _turns(self) -> emit.Operand:
        return emit.ceil_div(self.count, STREAMS)

    def _start(self, place: emit.Operand) -> ir.Value:
        return memory.to_pointer(emit.load(self.addresses, place))

    def _place(self, row: emit.Operand) -> emit.Operand:
        return emit.add(emit.mul(row, self.team.size), self.team.member)

    def _enter(self, row: emit.Operand, pointer: ir.Value) -> None:
        emit.store(memory.to_address(pointer), self.addresses, self._place(row))

    @contextmanager
    def each_turn(self) -> Iterator[Callable[[emit.Operand], Row]]:
        """Yields a function from a stream to its row in the current turn."""
        turns = self._turns

        def row(stream: emit.Operand) -> Row:
            number = emit.add(emit.mul(stream, turns), turn)
            place = self._place(number)
            return Row(number, self._start(place), self._start(emit.add(place, _ahead(self.tile))))

        with emit.each(0, turns) as turn:
            if self.team.most > 1:
                turn.owner.owner.attributes[rt.TURNS] = ir.UnitAttr.get()
            yield row


def _ahead(tile: ir.Type) -> int:
    """How many rows of its stream lie between one that is read and the one that it prefetches."""
    row_bytes = tile.shape[1] * types.size_bytes(tile)
    return int(min(emit.ceil_div(_AHEAD_BYTES, row_bytes), _MOST_AHEAD_ROWS))


def _prefetch(row: ir.Value, offset_bytes: emit.Operand, count_bytes: int) -> None:
    read, everywhere, data = (ir.IntegerAttr.get(types.i32(), x) for x in (0, 3, 1))
    for within in range(0, count_bytes, CACHE_LINE_BYTES):
        line = memory.advance(row, emit.add(offset_bytes, within))
        emit.operation("llvm.intr.prefetch", [line], rw=read, hint=everywhere, cache=data)


def _copy_row(window: Window, row: ir.Value, into: ir.Value, width: int) -> None:
    with emit.each(0, width) as column:
        (value,) = emit.branch(
            window.holds(row, column),
            lambda: [memory.load(window.pointer(row, column), window.scalar, alignment=1)],
            lambda: [emit.constant(0, window.scalar)],
            [window.scalar],
        )
        memory.store(value, memory.advance(into, emit.mul(column, types.size_bytes(window.scalar))))
