"""Merges the lists of keys of neighbouring queries, whose rows can then fill one tile.

A block that several of them list is copied in and multiplied once. Beside each entry of the merged
list is a word with a bit for each of its members that has it, and the others' rows are masked.
The kernel that merges also finds what a `ListSurvey` would.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

from mlir import ir

from attnc.dialects import rt, tile
from attnc.dialects.indexed import ENTRY, Mapped
from attnc.ir import emit, types
from attnc.kernels.attention.list_survey import ListSummary, as_blocks, ends_of, range_of
from attnc.kernels.attention.softmax_results import Partial
from attnc.kernels.attention.varlen import Offsets, Span
from attnc.kernels.index_tiles import below, gathered, numbered, spread_index
from attnc.kernels.outline import kernel

MOST_MEMBERS = 16
LEAST_BLOCK = 64  # Keys. An entry and its place in a run then fit one word.
_RUN = [16, 8]  # The entries that are merged at a time, from all the members.
_PLACES = math.prod(_RUN)
_BAD_ENTRY = tile.MAX_EXTENT // LEAST_BLOCK
_TASKS_PER_PROCESSOR = 2
_PHASES = 64  # How many places a list may start from.
_SUMMARY_WORDS = 3  # A merged list's number of entries, and `ends_of` those.


class MergedLists:
    """Made on the host, where it emits the kernel. So many lists, `together`, become one.

    `entries` has the merged lists, padded with -1. So many tasks are `running` along them at once.
    """

    def __init__(self, lists: Mapped, together: emit.Operand, offsets: Offsets | None) -> None:
        self.together, self._lists = emit.constant(together), lists.value
        self._seats = _rounded_up(self.together)  # The members that a run has room for.
        self.running = emit.mul(rt.processor_count(), _TASKS_PER_PROCESSOR)
        self._offsets = offsets and offsets._replace(group=1)
        *lines, blocks, self._length = map(emit.constant, emit.sizes(lists.value))
        count = emit.ceil_div(blocks, together)
        count = self._offsets.slot_count(together) if self._offsets else count
        self.length = emit.mul(self._length, together)
        pairs = emit.buffer([*lines, count, self.length, 2], types.i32())
        self.entries = replace(lists, value=pairs, axes=(*lists.axes, None))
        summaries = emit.buffer([*lines, count, _SUMMARY_WORDS], types.i32())
        self._summaries = replace(lists, value=summaries)
        self._met_nan = emit.buffer([1], types.i32())
        with kernel("merge_lists", [*lines, count]) as tasks:
            emit.store(emit.constant(0, types.i32()), self._met_nan, 0)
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

    def members(self, at: dict[int, emit.Operand]) -> ir.Value:
        """The word of an entry's members."""
        return tile.Element.build(self.entries.value, *self.entries.indices(at)[:-1], 1)

    def summary(self, at: dict[int, emit.Operand]) -> ListSummary:
        """As `ListSurvey.summary`."""
        table = self._summaries
        places = (table.indices(at | {ENTRY: i}) for i in range(_SUMMARY_WORDS))
        count, *ends = (
            emit.convert(tile.Element.build(table.value, *x), types.index()) for x in places
        )
        has_gaps = emit.constant(False, types.i1())
        return ListSummary((emit.constant(0), count), range_of(ends), has_gaps)

    def note_nan(self, exist: ir.Value, result: Partial) -> None:
        """Note if a row's values, and not its weights, made a NaN: see `unmerging.py`."""
        has_weights = emit.bit_and(exist, emit.compare("oeq", result.row_sum, result.row_sum))
        is_nan = emit.compare("uno", result.mean, result.mean)
        is_nan = emit.bit_and(emit.broadcast(has_weights, is_nan.type.shape), is_nan)
        with emit.when(tile.Any.build(is_nan, stored_rows=True)):
            emit.store(emit.constant(1, types.i32()), self._met_nan, 0)

    def met_nan(self) -> ir.Value:
        """In a later kernel: whether that was so anywhere."""
        return emit.compare("ne", tile.Element.build(self._met_nan, 0), 0)

    def _merge(
        self, line: Sequence[ir.Value], number: ir.Value, first: ir.Value, end: emit.Operand
    ) -> None:
        """Write one merged list, from those that follow `first`, but for any from `end` on."""
        numbers, run = numbered(0, _RUN), emit.div(_PLACES, self._seats)
        places, members = emit.delinearize(numbers, [None, spread_index(self._seats, numbers)])
        blocks = emit.add(spread_index(first, members), members)
        exist = emit.bit_and(below(blocks, end), below(members, self.together))

        def merge_run(start: ir.Value, count: ir.Value, *ends: ir.Value) -> list[ir.Value]:
            own = emit.add(spread_index(start, places), places)
            entries = as_blocks(gathered(self._lists, *line, blocks, own))
            entries = emit.select(emit.bit_and(exist, below(own, self._length)), entries, -1)
            own_ends = ends_of(entries, emit.compare("ne", entries, -1))
            count = self._append([*line, number], count, entries, self._pivot(number, own_ends[0]))
            return [count, *map(emit.maximum, ends, own_ends)]

        initial = [emit.constant(0), *[emit.constant(0, types.i32())] * 2]
        count, *ends = emit.loop(0, self._length, run, initial, merge_run)
        for i, word in enumerate([emit.convert(count, types.i32()), *ends]):
            emit.store(word, self._summaries.value, *line, number, i)
        with emit.each(count, self.length) as place:
            self._store([*line, number, place], -1, 0)

    def _pivot(self, number: ir.Value, end: ir.Value) -> ir.Value:
        """The block below `end` from which a list goes down, and then round from the top.

        Tasks start one by one, from the last list to the first. Each then begins where the running
        ones have got to, and so all read the same stretch of keys, which stays in the L2 cache.
        """
        phase = emit.div(emit.mul(emit.rem(number, self.running), _PHASES), self.running)
        end = emit.minimum(end, _BAD_ENTRY)
        return emit.div(emit.mul(end, emit.convert(phase, types.i32())), _PHASES)

    def _append(
        self, at: Sequence[ir.Value], count: ir.Value, entries: ir.Value, pivot: ir.Value
    ) -> ir.Value:
        """Add a run's entries to a list of so many, from the pivot down. Returns its new count.

        They go by rank: 1 + the entry, and then its place in the run, which names its member. Each
        joins the one before if that is the same, unless its member has been counted there.
        """
        is_entry = emit.compare("ne", entries, -1)
        last_seat = emit.convert(emit.sub(self._seats, 1), types.i32())
        ranks = emit.mul(emit.add(emit.minimum(entries, _BAD_ENTRY), 1), _PLACES)
        start = emit.mul(pivot, _PLACES)
        ranks = emit.select(
            is_entry, emit.add(ranks, numbered(0, _RUN)), emit.broadcast(start, _RUN)
        )

        def take(_: ir.Value, last: ir.Value, word: ir.Value, count: ir.Value) -> list[ir.Value]:
            """Less the last rank, those below it wrap round, and the nearest is the largest."""
            rank = emit.add(tile.Largest.build(emit.sub(ranks, emit.broadcast(last, _RUN))), last)
            entry, before = (emit.apply("arith.divui", x, _PLACES) for x in (rank, last))
            bit = bit_of(emit.bit_and(rank, last_seat))
            is_free = emit.compare("eq", emit.bit_and(word, bit), 0)
            joins = emit.bit_and(emit.compare("eq", entry, before), is_free)
            word = emit.select(joins, emit.bit_or(word, bit), bit)
            count = emit.select(joins, count, emit.add(count, 1))
            self._store([*at, emit.sub(count, 1)], emit.sub(entry, 1), word)
            return [rank, word, count]

        total = tile.Sum.build(emit.select(is_entry, emit.constant(1, entries.type), 0))
        initial = [start, emit.constant(-1, types.i32()), count]  # Nothing joins a full word.
        return emit.loop(0, emit.convert(total, types.index()), 1, initial, take)[-1]

    def _store(self, at: Sequence[ir.Value], entry: emit.Operand, bits: emit.Operand) -> None:
        for i, word in enumerate((entry, bits)):
            emit.store(emit.convert(word, types.i32()), self.entries.value, *at, i)


def _rounded_up(members: ir.Value) -> ir.Value:
    """To a power of two."""
    found = emit.constant(1)
    for power in (2**i for i in range(MOST_MEMBERS.bit_length() - 1)):
        found = emit.select(emit.compare("sgt", members, power), 2 * power, found)
    return found


def bit_of(member: ir.Value) -> ir.Value:
    return emit.apply("arith.shli", 1, emit.convert(member, types.i32()))


def are_among(bits: ir.Value, members: ir.Value) -> ir.Value:
    """For a column with the bit of each row's list: whether a word of members has it."""
    return emit.compare("ne", emit.bit_and(bits, emit.broadcast(members, bits.type.shape)), 0)
