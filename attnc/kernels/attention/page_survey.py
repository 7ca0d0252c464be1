"""Looks over each sequence's pages once, so that its many tasks need not all look for bad ones."""

from __future__ import annotations

import math

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.indexed import K2, PAGE
from attnc.ir import emit, types
from attnc.kernels.attention import varlen
from attnc.kernels.attention.problem import Problem
from attnc.kernels.index_tiles import below, gathered, numbered

_TOGETHER = [16, 32]
_MOST_PAGES = 2048  # Of a sequence, from its end. More would take longer than planning does.


def is_outside_pool(problem: Problem, sequence: emit.Operand, entries: ir.Value) -> ir.Value:
    """For a tile of places in a sequence's row of the table."""
    pages = gathered(problem.cache[1], sequence, entries)
    count = emit.convert(problem.extent[PAGE], pages.type.element_type)
    return emit.compare("uge", pages, emit.broadcast(count, pages.type.shape))


class PageSurvey:
    """Made on the host."""

    def __init__(self, problem: Problem, sequences: ir.Value) -> None:
        self._problem, self._first_good = problem, emit.buffer([sequences], types.i32())

    def run(self, sequence: ir.Value) -> None:
        """In a task of an earlier kernel than those that ask."""
        problem = self._problem
        length = varlen.clamped(problem.cache[0], sequence, problem.extent[K2])
        end = emit.ceil_div(length, problem.page_size)

        def look(start: ir.Value, first_good: ir.Value) -> list[ir.Value]:
            entries = numbered(start, _TOGETHER)
            is_bad = emit.bit_and(is_outside_pool(problem, sequence, entries), below(entries, end))
            return [emit.select(tile.Any.build(is_bad), emit.add(start, stride), first_good)]

        first, stride = emit.maximum(emit.sub(end, _MOST_PAGES), 0), math.prod(_TOGETHER)
        (first_good,) = emit.loop(first, end, stride, [first], look)
        emit.store(emit.convert(first_good, types.i32()), self._first_good, sequence)

    def first_good(self, sequence: emit.Operand) -> ir.Value:
        """The place in its row of the table from which a sequence's pages are all in the pool."""
        return emit.convert(tile.Element.build(self._first_good, sequence), types.index())
