"""Looks over each list of keys once, before the kernels that go along it.

They then skip its padding of -1, mask only the steps that have something to hide, and need not look
for bad entries.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mlir import ir

from attnc.dialects import rt, tile
from attnc.dialects.indexed import ENTRY, Mapped
from attnc.ir import emit, types
from attnc.kernels.index_tiles import below, gathered, numbered, spread_index
from attnc.kernels.outline import kernel

_WIDE, _NARROW = [16, 32], [16, 8]  # The entries of a step: while there are so many, and then.
_MOST_PARTS, _TASKS_PER_PROCESSOR = 4, 8  # Where lists are few, several tasks share each.
_WORDS = 5  # For each part: its number of entries, and four maxima. All are 0 if it has no entry.
_Words = Sequence[ir.Value]


class ListSummary(NamedTuple):
    """What a list holds other than -1. Both of its ranges are half-open, and empty if it is."""

    places: tuple[ir.Value, ir.Value]  # From the first such entry to the last.
    blocks: tuple[ir.Value, ir.Value]  # From the least to the most. Below -1 counts as huge.
    has_gaps: ir.Value  # Whether there is a -1 among those places.


class ListSurvey:
    """Made on the host, where it emits the kernel. Its table has words where a list has entries."""

    def __init__(self, lists: Mapped) -> None:
        self._axis = axis = lists.axes.index(ENTRY)
        counts = emit.sizes(lists.value)
        self._lists, self._length = lists.value, emit.constant(counts.pop(axis))
        wanted = emit.mul(rt.processor_count(), _TASKS_PER_PROCESSOR)
        parts = emit.ceil_div(wanted, emit.maximum(emit.product(counts), 1))
        steps = emit.maximum(emit.ceil_div(self._length, math.prod(_WIDE)), 1)
        parts = emit.minimum(emit.minimum(parts, steps), _MOST_PARTS)
        each = emit.mul(emit.ceil_div(steps, parts), math.prod(_WIDE))
        table = emit.buffer(self._with(counts, emit.mul(parts, _WORDS)), types.i32())
        self._table = replace(lists, value=table)
        with kernel("survey_lists", [*counts, parts]) as tasks:
            *line, part = tasks.body.arguments
            first = emit.mul(part, each)
            words = self._survey(line, first, emit.minimum(emit.add(first, each), self._length))
            for i, word in enumerate(words):
                emit.store(word, table, *self._with(line, emit.add(emit.mul(part, _WORDS), i)))

    def _with(self, others: Sequence[emit.Operand], own: emit.Operand) -> list[emit.Operand]:
        """Sizes or indices, with one more for the axis of the entries."""
        return [*others[: self._axis], own, *others[self._axis :]]

    def _survey(self, line: Sequence[ir.Value], first: ir.Value, end: ir.Value) -> _Words:
        """The words of some of a list's entries, from a multiple of a wide step on."""

        def look(shape: list[int], start: ir.Value, *so_far: ir.Value) -> _Words:
            places = numbered(start, shape)
            entries = gathered(self._lists, *self._with(line, places))
            return _joined(so_far, self._words_of(places, entries))

        wide, narrow = math.prod(_WIDE), math.prod(_NARROW)
        middle = emit.maximum(emit.mul(emit.div(end, wide), wide), first)
        zeros = [emit.constant(0, types.i32())] * _WORDS
        words = emit.loop(first, middle, wide, zeros, functools.partial(look, _WIDE))
        return emit.loop(middle, end, narrow, words, functools.partial(look, _NARROW))

    def _words_of(self, places: ir.Value, entries: ir.Value) -> _Words:
        """Those of a tile of entries."""
        is_entry = emit.bit_and(below(places, self._length), emit.compare("ne", entries, -1))
        count = tile.Sum.build(emit.select(is_entry, emit.constant(1, places.type), 0))
        of_places = ends_of(places, is_entry, self._length)
        return [count, *of_places, *ends_of(_saturated(entries), is_entry)]

    def summary(self, at: dict[int, emit.Operand]) -> ListSummary:
        """In a task of a later kernel: that of the list at this position."""

        def words(part: int) -> _Words:
            """A part that the table lacks reads as zeros."""
            places = (at | {ENTRY: part * _WORDS + i} for i in range(_WORDS))
            return [tile.Element.build(self._table.value, *self._table.indices(x)) for x in places]

        joined = functools.reduce(_joined, map(words, range(_MOST_PARTS)))
        count, *ends = (emit.convert(x, types.index()) for x in joined)
        first, end = range_of(ends[:2], self._length)
        has_gaps = emit.compare("slt", count, emit.sub(end, first))
        return ListSummary((first, end), range_of(ends[2:]), has_gaps)


def ends_of(
    numbers: ir.Value, are_counted: ir.Value, limit: emit.Operand = tile.MAX_EXTENT
) -> _Words:
    """Two maxima for some of a tile's numbers: 1 + the most, and the limit less the least."""
    terms = emit.add(numbers, 1), emit.sub(spread_index(limit, numbers), numbers)
    return [tile.Largest.build(emit.select(are_counted, x, 0)) for x in terms]


def range_of(ends: _Words, limit: emit.Operand = tile.MAX_EXTENT) -> tuple[ir.Value, ir.Value]:
    """The half-open range that those stand for."""
    end, from_limit = ends
    return emit.minimum(emit.sub(limit, from_limit), end), end


def as_blocks(entries: ir.Value) -> ir.Value:
    """A tile of entries in i32. -1 stays, and so does an entry's being out of range."""
    return emit.select(emit.compare("eq", entries, -1), -1, _saturated(entries))


def _saturated(entries: ir.Value) -> ir.Value:
    return emit.convert(emit.apply("arith.minui", entries, tile.MAX_EXTENT), types.i32())


def _joined(some: _Words, others: _Words) -> _Words:
    return [emit.add(some[0], others[0]), *map(emit.maximum, some[1:], others[1:])]
