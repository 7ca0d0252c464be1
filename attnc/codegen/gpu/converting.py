"""Hopper's channels that widen or transpose their tiles of 8 bits.

Warps of their own do that, beside the consumers' matmuls. They know nothing of the kernel's loops:
they serve one channel each, item after item, until they are dismissed.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from mlir import ir

from attnc.codegen.gpu import ptx
from attnc.codegen.gpu.rings import Ring
from attnc.codegen.gpu.shared_tiles import SharedTile
from attnc.codegen.gpu.threads import Thread
from attnc.codegen.gpu.transposing import MOST_WARPS, transpose
from attnc.codegen.gpu.widening import widen
from attnc.dialects import sched
from attnc.ir import emit, types
from attnc.targets import Gpu
from attnc.targets.layouts import WARP_THREADS


@dataclass(frozen=True)
class ConvertingChannel:
    """Sends fill the `stored` ring, and `warps` fill from it the one that receives read."""

    op: sched.Channel
    stored: Ring
    converted: Ring
    warps: int

    @classmethod
    def of(cls, op: sched.Channel, ring: Ring, warps: int) -> ConvertingChannel:
        slots = emit.add(ring.slots, ring.stages * ring.slot_bytes)
        barriers = emit.add(ring.barriers, ring.stages * op.BARRIER_BYTES)
        warps = min(warps, MOST_WARPS) if op.transposes else warps
        own = Ring(op.converted_stages, op.converted_bytes, slots, barriers, warps, ring.readers)
        return cls(op, replace(ring, readers=warps), own, warps)

    @property
    def _last_item(self) -> ir.Value:
        """Where the number of the item that holds no tile lies. It is -1 until that is sent."""
        return emit.add(self.converted.barriers, self.converted.stages * self.op.BARRIER_BYTES)

    def initialize(self) -> None:
        self.stored.initialize()
        self.converted.initialize()
        ptx.store_flag(self._last_item, -1)

    def dismiss(self, count: ir.Value) -> None:
        """In each thread that fills the channel, after `count` items: send one with no tile."""
        slot = self.stored.wait_empty(count)
        ptx.store_flag(self._last_item, count)
        ptx.barrier_arrive(self.stored.full(slot))

    def serve(self, warp: ir.Value, thread: Thread, chip: Gpu) -> None:
        """The whole work of one of its warps."""
        op, number = self.op, emit.add(emit.mul(warp, WARP_THREADS), thread.lane)

        def wait(item: ir.Value) -> list[ir.Value]:
            self.stored.wait_full(item)
            last = ptx.from_first_lane(ptx.load_flag(self._last_item))
            return [emit.compare("ne", item, last), item]

        def pass_on(item: ir.Value) -> list[ir.Value]:
            source, slot = self.stored.slot(item), self.converted.wait_empty(item)
            old = SharedTile(self.stored.address(source), op.slot_type, op.slot_layout, thread)
            new = SharedTile(self.converted.address(slot), op.tile_type, op.layout, thread)
            if op.transposes:
                transpose(old, new, warp, self.warps)
            else:
                widen(old, new, number, self.warps * WARP_THREADS, chip)
            ptx.fence_for_tma()
            ptx.warp_arrive(self.converted.full(slot))
            self.stored.release(source)
            return [emit.add(item, 1)]

        emit.loop_while([emit.constant(0, types.i32())], wait, pass_on, [types.i32()])
