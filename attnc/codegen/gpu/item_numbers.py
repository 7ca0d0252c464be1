"""Numbers the items that a thread passes through its rings, with as few counters as can be."""

from __future__ import annotations

import functools
from collections import Counter
from collections.abc import Sequence

from mlir import ir

from attnc.ir import emit, memory, types
from attnc.ir.rewrite import ancestor_in


class ItemNumbers:
    """Counts how often each block has run to its end. An item's number follows from that.

    A counter for each ring would do the same. But ptxas has few uniform registers, and once they
    run out it computes every wgmma's descriptors in the vector ones, which the tiles need.
    """

    def __init__(self, users: Sequence[ir.Operation]) -> None:
        """`users` are all the ops whose items are numbered."""
        # They are on the stack, which LLVM turns into registers.
        self._runs = {op.block: memory.stack_slot(types.i32()) for op in users}
        for counter in self._runs.values():
            memory.store(emit.constant(0, types.i32()), counter)

    def end_block(self, block: ir.Block) -> None:
        if block in self._runs:
            counter = self._runs[block]
            memory.store(emit.add(memory.load(counter, types.i32()), 1), counter)

    def total(self, alike: Sequence[ir.Operation]) -> ir.Value:
        """How many times these ops have run, in the runs of their blocks that have ended."""
        ended = (
            emit.mul(memory.load(self._runs[block], types.i32()), count)
            for block, count in Counter(x.block for x in alike).items()
        )
        return emit.constant(functools.reduce(emit.add, ended, 0), types.i32())

    def of(self, op: ir.Operation, alike: Sequence[ir.Operation]) -> ir.Value:
        """How many times the ops `alike`, of which `op` is one, have run before it."""
        holders = ((x, ancestor_in(x.block, op)) for x in alike)
        earlier = sum(own is not None and x.is_before_in_block(own) for x, own in holders)
        return emit.add(self.total(alike), earlier)
