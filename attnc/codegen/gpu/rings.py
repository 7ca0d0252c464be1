"""Channels and queues as slots, barriers and a counter in each thread."""

from __future__ import annotations

import functools
from collections.abc import Sequence

from mlir import ir

from attnc.codegen.gpu import ptx
from attnc.codegen.gpu.threads import Thread
from attnc.dialects import sched
from attnc.ir import emit, memory, types


class Ring:
    """A channel or a queue in Hopper's schedule, as one thread sees it.

    Each slot has a "full" barrier, which the producer completes, and an "empty" one, at which every
    consumer warp arrives. In a channel that the consumers fill, they arrive at both. The n-th item
    goes to slot n % stages, in phase n / stages.
    """

    def __init__(self, op: sched.Ring, shared: ir.Value, thread: Thread) -> None:
        self.stages, self.slot_bytes, self.thread = op.stages, op.slot_bytes, thread
        self.slots = emit.add(shared, op.offset)
        self.barriers = emit.add(shared, op.barriers)
        self.fillers = thread.warps if op.is_used_by(sched.Put) else 1
        # Counters on the stack, which LLVM turns into registers.
        self.filled, self.read, self.revisits = (memory.stack_slot(types.i32()) for _ in range(3))
        for counter in (self.filled, self.read, self.revisits):
            memory.store(emit.constant(0, types.i32()), counter)

    def initialize(self) -> None:
        """Set up the barriers. One thread does so, before any uses the ring."""
        for slot in range(self.stages):
            ptx.barrier_init(self.full(slot), self.fillers)
            ptx.barrier_init(self._empty(slot), self.thread.warps)

    def full(self, slot: emit.Operand) -> ir.Value:
        return emit.add(self.barriers, emit.mul(slot, 8))

    def _empty(self, slot: emit.Operand) -> ir.Value:
        return emit.add(self.full(slot), 8 * self.stages)

    def address(self, slot: ir.Value) -> ir.Value:
        return emit.add(self.slots, emit.mul(slot, self.slot_bytes))

    def _next(self, counter: ir.Value) -> tuple[ir.Value, ir.Value]:
        count = memory.load(counter, types.i32())
        memory.store(emit.add(count, 1), counter)
        return emit.rem(count, self.stages), emit.bit_and(emit.div(count, self.stages), 1)

    def wait_empty(self) -> ir.Value:
        """The next slot to fill. A new barrier has just ended a phase of parity 1."""
        slot, parity = self._next(self.filled)
        ptx.barrier_wait(self._empty(slot), emit.bit_xor(parity, 1))
        return slot

    def wait_full(self) -> ir.Value:
        """The next slot to read."""
        slot, parity = self._next(self.read)
        ptx.barrier_wait(self.full(slot), parity)
        return slot

    def revisit(self) -> ir.Value:
        """The next slot to read for a second time."""
        return self._next(self.revisits)[0]

    def release(self, slot: ir.Value, after: Sequence[ir.Value] = ()) -> None:
        """Not before the reads that give `after` have returned: behind running matmuls, they can
        be so late that the next copy would overtake them. A fence would wait for the products too.
        """
        barrier = self._empty(slot)
        if after:
            bits = emit.convert(functools.reduce(emit.bit_or, after), types.i32())
            barrier = emit.add(barrier, ptx.zero_after(bits))
        ptx.barrier_arrive(barrier, self.thread.is_first_lane())
