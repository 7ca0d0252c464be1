"""Finds a task's place among varlen sequences, from offsets that only the kernels can read.

Sequence `s` owns the row tiles, or slots, from `offset[s] / tile + s`. That leaves each enough, and
at most one idle, and their total needs only the array's size. The rows after the last offset count
as one more sequence, with no keys, so that they come out as zeros.

Offsets are running totals, so none can be trusted after a bad one. An earlier kernel counts the
sequences before that, and the rest of the rows are then the last sequence.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

from mlir import ir

from attnc.dialects import tile
from attnc.ir import emit, types
from attnc.kernels.faults import Fault
from attnc.kernels.index_tiles import gathered, numbered, spread_index
from attnc.kernels.outline import kernel

_CHECKED_TOGETHER = [16, 8]


class Span(NamedTuple):
    """Where a sequence lies along an axis."""

    start: emit.Operand
    length: emit.Operand

    @property
    def end(self) -> emit.Operand:
        return emit.add(self.start, self.length)


class Offsets(NamedTuple):
    """Those of the queries, or of the keys."""

    array: ir.Value
    total: emit.Operand  # The number of tokens.
    # It holds how many entries come before the first bad one, of either array. In the kernel that
    # counts them, it is that i32.
    counter: ir.Value
    group: emit.Operand  # The rows that each token takes in a tile.

    def _good_entries(self) -> ir.Value:
        is_stored = types.is_memref(self.counter.type)
        count = tile.Element.build(self.counter, 0) if is_stored else self.counter
        return emit.convert(count, types.index())

    def _good_sequences(self) -> ir.Value:
        return emit.maximum(emit.sub(self._good_entries(), 1), 0)

    def is_bad(self, number: emit.Operand) -> ir.Value:
        """Whether this sequence stands for the rows that have no good offsets."""
        has_bad = emit.compare("slt", self._good_entries(), emit.size(self.array, 0))
        return emit.bit_and(has_bad, emit.compare("sge", number, self._good_sequences()))

    def _start(self, number: ir.Value) -> ir.Value:
        stored = emit.convert(tile.Element.build(self.array, number), types.index())
        stored = emit.select(emit.compare("eq", number, 0), 0, stored)
        return emit.select(emit.compare("sgt", number, self._good_sequences()), self.total, stored)

    def span(self, number: ir.Value) -> Span:
        start, end = (self._start(emit.add(number, i)) for i in (0, 1))
        return Span(start, emit.sub(end, start))

    def real_span(self, number: ir.Value) -> Span:
        """Empty for what lies after the last good offset."""
        start, length = self.span(number)
        return Span(
            start, emit.select(emit.compare("slt", number, self._good_sequences()), length, 0)
        )

    def slot_count(self, rows: int) -> emit.Operand:
        return self.first_slot(emit.size(self.array, 0), self.total, rows)

    def first_slot(self, number: emit.Operand, start: emit.Operand, rows: int) -> emit.Operand:
        """That of the sequence with this number and offset, for tiles of so many rows."""
        return emit.add(emit.div(emit.mul(start, self.group), rows), number)

    def lengths(self, numbers: ir.Value) -> ir.Value:
        """Those of the `span`s of a tile of sequences, in i32."""
        good, total = (spread_index(x, numbers) for x in (self._good_sequences(), self.total))

        def start(number: ir.Value) -> ir.Value:
            stored = emit.convert(gathered(self.array, number), types.i32())
            stored = emit.select(emit.compare("eq", number, 0), 0, stored)
            return emit.select(emit.compare("sgt", number, good), total, stored)

        return emit.sub(start(emit.add(numbers, 1)), start(numbers))

    def locate(self, rows: int, slot: ir.Value) -> tuple[ir.Value, ir.Value]:
        """The number of a slot's sequence, and its first row there."""

        def own_slot(number: ir.Value) -> ir.Value:
            return self.first_slot(number, self._start(number), rows)

        last = emit.sub(emit.size(self.array, 0), 1)
        number = _last_reached(last, lambda middle: emit.compare("sle", own_slot(middle), slot))
        return number, emit.mul(emit.sub(slot, own_slot(number)), rows)


def offsets_of(
    arrays: Sequence[ir.Value], totals: Sequence[emit.Operand], group: emit.Operand
) -> list[Offsets]:
    """On the host. They still need an `OffsetsCheck`. `group` is the rows that each query takes."""
    counter, sides = emit.buffer([1], types.i32()), zip(arrays, totals, (group, 1), strict=False)
    return [Offsets(array, total, counter, rows) for array, total, rows in sides]


class OffsetsCheck:
    """Made on the host. It runs in a kernel before any other that reads the offsets."""

    def __init__(self, offsets: Sequence[Offsets]) -> None:
        self._offsets = offsets
        self._fault = Fault(
            "cu_seqlens must start at 0, never decrease, and not pass the number of tokens"
        )

    def emit_kernel(self) -> None:
        """For a kernel of its own."""
        with kernel("check_offsets", [1]):
            self.run()

    def run(self) -> list[Offsets]:
        """In a task. Returns the offsets for the rest of that task."""
        count, good = emit.size(self._offsets[0].array, 0), _good_entries(self._offsets)
        emit.store(good, self._offsets[0].counter, 0)
        self._fault.report_if(emit.compare("slt", good, emit.convert(count, types.i32())))
        return [x._replace(counter=good) for x in self._offsets]


def _good_entries(offsets: Sequence[Offsets]) -> ir.Value:
    count, chunk = emit.size(offsets[0].array, 0), math.prod(_CHECKED_TOGETHER)

    def is_bad(entry: ir.Value, read: Callable[[ir.Value, ir.Value], ir.Value]) -> ir.Value:
        """For an i32 or a tile of them. The entry before the first reads as 0."""

        def like(number: emit.Operand, other: ir.Value) -> ir.Value:
            number = emit.convert(number, types.element(other.type))
            return emit.broadcast(number, other.type.shape) if types.is_tile(other.type) else number

        flags = []
        for array, total, *_ in offsets:
            own, before = read(array, entry), read(array, emit.sub(entry, 1))
            most = emit.select(emit.compare("eq", entry, 0), 0, like(total, own))
            flags += [emit.compare("slt", own, before), emit.compare("sgt", own, most)]
        exists = emit.compare("slt", entry, like(count, entry))
        return emit.bit_and(functools.reduce(emit.bit_or, flags), exists)

    def element(array: ir.Value, entry: ir.Value) -> ir.Value:
        return tile.Element.build(array, emit.convert(entry, types.index()))

    def check_chunk(start: ir.Value, good: ir.Value) -> list[ir.Value]:
        entries = numbered(start, _CHECKED_TOGETHER)

        def check_entry(index: ir.Value, good: ir.Value) -> list[ir.Value]:
            entry = emit.convert(index, types.i32())
            return [emit.select(is_bad(entry, element), emit.minimum(entry, good), good)]

        return emit.branch(
            tile.Any.build(is_bad(entries, gathered)),
            lambda: emit.loop(start, emit.add(start, chunk), 1, [good], check_entry),
            lambda: [good],
            [good.type],
        )

    whole = emit.convert(count, types.i32())
    return emit.loop(0, emit.constant(count), chunk, [whole], check_chunk)[0]


def clamped(integers: ir.Value, index: emit.Operand, most: emit.Operand) -> ir.Value:
    """An element, as an index from 0 to `most`."""
    stored = tile.Element.build(integers, index)
    inside = emit.minimum(emit.maximum(stored, 0), emit.convert(most, stored.type))
    return emit.convert(inside, types.index())


def _last_reached(last: emit.Operand, is_reached: Callable[[ir.Value], ir.Value]) -> ir.Value:
    """By bisection, of the numbers from 0, which is reached, to `last`."""

    def halve(_: ir.Value, low: ir.Value, high: ir.Value) -> list[ir.Value]:
        middle = emit.div(emit.add(emit.add(low, high), 1), 2)
        reached = is_reached(middle)
        return [emit.select(reached, middle, low), emit.select(reached, high, emit.sub(middle, 1))]

    leading_zeros = emit.apply("math.ctlz", emit.convert(last, types.i32()))
    steps = emit.sub(32, emit.convert(leading_zeros, types.index()))
    return emit.loop(0, steps, 1, [emit.constant(0), emit.constant(last)], halve)[0]
