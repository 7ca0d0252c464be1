"""Spreads the tasks of a step's prefill chunks among its other tasks.

A chunk is a sequence with several tiles of rows. Those share their keys, so its tasks are bound by
the tensor cores, and the others by memory. Side by side they use both.
"""

from __future__ import annotations

from typing import NamedTuple

from mlir import ir

from attnc.ir import emit, types

_WHOLE = 256  # The share of all the turns.


def spare_tasks(others: ir.Value, workers: ir.Value) -> ir.Value:
    """How many of the other tasks can be mixed. A wave and a half are kept to level out the end."""
    return emit.maximum(emit.sub(others, emit.add(workers, emit.div(workers, 2))), 0)


class Mixing(NamedTuple):
    """For a table that has so many `chunk_tasks` from `first` on, and then the others.

    While they last, the chunks' tasks get a `share` of the turns to start, in 256ths.
    """

    first: ir.Value
    chunk_tasks: ir.Value
    share: ir.Value

    @classmethod
    def of(cls, first: ir.Value, chunk_tasks: ir.Value, end: ir.Value, workers: ir.Value) -> Mixing:
        """For a table whose tasks stop at `end`. All are i64."""
        others = emit.sub(emit.sub(end, first), chunk_tasks)
        turns = emit.add(chunk_tasks, spare_tasks(others, workers))
        share = emit.ceil_div(emit.mul(chunk_tasks, _WHOLE), emit.maximum(turns, 1))
        is_empty = emit.compare("eq", chunk_tasks, 0)
        return cls(first, chunk_tasks, emit.select(is_empty, _WHOLE, share))

    def is_active(self) -> ir.Value:
        return emit.compare("slt", self.share, _WHOLE)

    def task_at(self, turn: ir.Value) -> ir.Value:
        """The place in the table of the task that starts `turn`-th."""

        def started(turns: ir.Value) -> ir.Value:
            """How many of the chunks' tasks have, after so many turns from `first`."""
            factors = (emit.convert(x, types.i64()) for x in (emit.maximum(turns, 0), self.share))
            due = emit.convert(emit.ceil_div(emit.mul(*factors), _WHOLE), types.index())
            return emit.minimum(due, self.chunk_tasks)

        own = emit.sub(turn, self.first)
        before, after = started(own), started(emit.add(own, 1))
        other = emit.sub(emit.add(turn, self.chunk_tasks), before)
        found = emit.select(emit.compare("sgt", after, before), emit.add(self.first, before), other)
        return emit.select(emit.compare("slt", own, 0), turn, found)
