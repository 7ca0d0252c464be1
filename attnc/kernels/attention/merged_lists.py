"""Merges the lists of keys of neighbouring queries, whose rows can then fill one tile.

A block that several of them list is copied in and multiplied once. Beside each entry of the merged
list is a word with a bit for each of its members that has it, and the others' rows are masked.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.indexed import Mapped
from attnc.ir import emit, types
from attnc.kernels.attention.list_survey import as_blocks
from attnc.kernels.attention.varlen import Offsets, Span
from attnc.kernels.index_tiles import below, gathered, numbered, spread_index
from attnc.kernels.outline import kernel

MOST_MEMBERS = 16
_RUN = [16, 8]  # The entries that are merged at a time, from all the members.
_COUNT_SHIFT = 24  # The sum of a run's bits stays below, and those above count its terms.


class MergedLists:
    """Made on the host, where it emits the kernel. So many lists, `together`, become one.

    `entries` has the merged lists, padded with -1, and `members` their words of bits.
    """

    def __init__(self, lists: Mapped, together: emit.Operand, offsets: Offsets | None) -> None:
        self.together, self._lists = emit.constant(together), lists.value
        self._offsets = offsets and offsets._replace(group=1)
        *lines, blocks, self._length = map(emit.constant, emit.sizes(lists.value))
        count = emit.ceil_div(blocks, together)
        count = self._offsets.slot_count(together) if self._offsets else count
        self.length = emit.mul(self._length, together)
        self.entries, self.members = (
            replace(lists, value=emit.buffer([*lines, count, self.length], types.i32()))
            for _ in range(2)
        )
        with kernel("merge_lists", [*lines, count]) as tasks:
            *line, number = tasks.body.arguments
            span, first = Span(0, blocks), emit.mul(number, together)
            if self._offsets:
                sequence, first = self._offsets.locate(together, number)
                span = self._offsets.span(sequence)
            self._merge(line, number, emit.add(span.start, first), span.end)

    def first_of(self, sequence: emit.Operand, start: emit.Operand) -> emit.Operand:
        """The number of the first merged list of a packed sequence that starts at this token."""
        assert self._offsets is not None
        return self._offsets.first_slot(sequence, start, self.together)

    def _merge(
        self, line: Sequence[ir.Value], number: ir.Value, first: ir.Value, end: emit.Operand
    ) -> None:
        """Write one merged list, from those that follow `first`, but for any from `end` on."""
        numbers, run = numbered(0, _RUN), emit.div(math.prod(_RUN), self.together)
        places, members = emit.delinearize(numbers, [None, spread_index(self.together, numbers)])
        blocks = emit.add(spread_index(first, members), members)
        exist = emit.bit_and(below(blocks, end), below(places, run))

        def merge_run(start: ir.Value, count: ir.Value) -> list[ir.Value]:
            own = emit.add(spread_index(start, places), places)
            entries = as_blocks(gathered(self._lists, *line, blocks, own))
            entries = emit.select(emit.bit_and(exist, below(own, self._length)), entries, -1)
            return [self._append([*line, number], count, entries, members)]

        (count,) = emit.loop(0, self._length, run, [emit.constant(0)], merge_run)
        with emit.each(count, self.length) as place:
            self._store([*line, number, place], -1, 0)

    def _append(
        self, at: Sequence[ir.Value], count: ir.Value, entries: ir.Value, members: ir.Value
    ) -> ir.Value:
        """Add a tile of entries, the largest first, to a list of so many. Returns its new count."""
        bits = emit.apply("arith.shli", 1, members)

        def take(_: ir.Value, left: ir.Value, count: ir.Value) -> list[ir.Value]:
            """`left` has 1 + each entry, or 0."""
            largest = tile.Largest.build(left)
            is_entry = emit.compare("ne", largest, 0)
            word, left = _taken(left, emit.select(is_entry, largest, -1), bits)
            with emit.when(is_entry):
                self._store([*at, count], emit.sub(largest, 1), word)
            return [left, emit.select(is_entry, emit.add(count, 1), count)]

        ones = emit.select(emit.compare("ne", entries, -1), emit.constant(1, bits.type), 0)
        most = emit.convert(tile.Sum.build(ones), types.index())
        return emit.loop(0, most, 1, [emit.add(entries, 1), count], take)[-1]

    def _store(self, at: Sequence[ir.Value], entry: emit.Operand, bits: emit.Operand) -> None:
        for table, word in ((self.entries, entry), (self.members, bits)):
            emit.store(emit.convert(word, types.i32()), table.value, *at)


def _taken(left: ir.Value, wanted: ir.Value, bits: ir.Value) -> Sequence[ir.Value]:
    """The word of the members that have a number, and what is left without it.

    If a member has it twice, its bit carries. Only one is then taken, so that each counts.
    """
    is_wanted = emit.compare("eq", left, emit.broadcast(wanted, _RUN))
    total = tile.Sum.build(emit.select(is_wanted, emit.add(bits, 1 << _COUNT_SHIFT), 0))
    word, count = (
        emit.bit_and(total, 2**_COUNT_SHIFT - 1),
        emit.apply("arith.shrui", total, _COUNT_SHIFT),
    )

    def take_last() -> list[ir.Value]:
        numbers = numbered(0, _RUN)
        last = tile.Largest.build(emit.select(is_wanted, numbers, 0))
        is_last = emit.compare("eq", numbers, emit.broadcast(last, _RUN))
        return [tile.Sum.build(emit.select(is_last, bits, 0)), emit.select(is_last, 0, left)]

    are_distinct = emit.compare("eq", emit.apply("math.ctpop", word), count)
    return emit.branch(
        are_distinct,
        lambda: [word, emit.select(is_wanted, 0, left)],
        take_last,
        [word.type, left.type],
    )


def are_among(bits: ir.Value, members: ir.Value) -> ir.Value:
    """For a column with the bit of each row's list: whether a word of members has it."""
    return emit.compare("ne", emit.bit_and(bits, emit.broadcast(members, bits.type.shape)), 0)
