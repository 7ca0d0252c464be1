"""Channels and queues as slots and barriers."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.codegen.gpu import ptx
from attnc.dialects import sched
from attnc.ir import emit, types
from attnc.targets.layouts import GROUP_WARPS, WARP_THREADS


@dataclass(frozen=True)
class Ring:
    """A channel or a queue in Hopper's schedule.

    Each slot has a "full" barrier, at which its `fillers` arrive, and an "empty" one, at which each
    warp of its `readers` does. The n-th item goes to slot n % stages, in phase n / stages. The
    first phase of "empty" ends at the start.
    """

    stages: int
    slot_bytes: int
    slots: ir.Value
    barriers: ir.Value
    fillers: int
    readers: int

    @classmethod
    def of(cls, op: sched.Ring, shared: ir.Value, consumer_warps: int) -> Ring:
        """Its fillers are one thread, the warps that put or copy runs, or all who gather."""
        fillers = consumer_warps if op.is_used_by(sched.Put) else 1
        readers = consumer_warps
        if isinstance(op, sched.Channel) and op.led:
            fillers, readers = GROUP_WARPS, consumer_warps - GROUP_WARPS
        elif isinstance(op, sched.Channel) and op.takes_runs:
            fillers = op.tile_type.shape[0] // WARP_THREADS
        elif isinstance(op, sched.Channel) and op.is_gathered:
            fillers = GROUP_WARPS * WARP_THREADS
        places = (emit.add(shared, offset) for offset in (op.offset, op.barriers))
        return cls(op.stages, op.slot_bytes, next(places), next(places), fillers, readers)

    def initialize(self) -> None:
        """Set up the barriers. One thread does so, before any uses the ring."""
        for slot in range(self.stages):
            ptx.barrier_init(self.full(slot), self.fillers)
            ptx.barrier_init(self._empty(slot), self.readers, is_passed=True)

    def full(self, slot: emit.Operand) -> ir.Value:
        return emit.add(self.barriers, emit.mul(slot, 8))

    def _empty(self, slot: emit.Operand) -> ir.Value:
        return emit.add(self.full(slot), 8 * self.stages)

    def address(self, slot: ir.Value) -> ir.Value:
        return emit.add(self.slots, emit.mul(slot, self.slot_bytes))

    def slot(self, item: ir.Value) -> ir.Value:
        return emit.rem(item, self.stages)

    def _wait(self, barrier: ir.Value, item: ir.Value) -> ir.Value:
        ptx.barrier_wait(barrier, emit.bit_and(emit.div(item, self.stages), 1))
        return self.slot(item)

    def wait_empty(self, item: ir.Value) -> ir.Value:
        """Wait until the slot of this item can be filled, and return it."""
        return self._wait(self._empty(self.slot(item)), item)

    def wait_full(self, item: ir.Value) -> ir.Value:
        """Wait until the slot of this item can be read, and return it."""
        return self._wait(self.full(self.slot(item)), item)

    def release(self, slot: ir.Value, after: Sequence[ir.Value] = ()) -> None:
        """Arrive, for the whole warp, at a slot's "empty" barrier. Its reads gave `after`.

        The arrival is made to depend on them, because behind running matmuls they can be so late
        that the next copy would overtake them. A fence here would wait for the matmuls too.
        """
        barrier = self._empty(slot)
        if after:
            bits = emit.convert(functools.reduce(emit.bit_or, after), types.i32())
            barrier = emit.add(barrier, ptx.zero_after(bits))
            ptx.sync_warp()
        ptx.warp_arrive(barrier)
