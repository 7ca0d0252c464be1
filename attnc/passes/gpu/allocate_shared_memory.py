from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.dialects import emit, sched, tile
from attnc.dialects.diagnostics import error
from attnc.dialects.rewrite import in_order, replace, users
from attnc.passes.gpu.base import SchedulePass

_BOOKKEEPING_BYTES = 512  # Kept free for the barriers and the task queue.


@dataclass(frozen=True)
class AllocateSharedMemory(SchedulePass):
    """Share out the chip's shared memory, and give every buffer its offset.

    Channels get the stages that they ask for. What is left goes first to staging stores, so that
    they finish in the background, and then to a second stage for channels that have one.
    """

    flag = "allocate-shared-memory"
    target: str = targets.HOPPER.name

    def run_on(self, kernel: tile.Kernel) -> None:
        if sched.SHARED_BYTES in kernel.op.attributes:
            return
        chip = targets.chip(self.target)
        channels = _merged_channels(kernel)
        needed = sum(channel.stages * channel.slot_bytes for channel in channels)
        free = chip.shared_bytes - _BOOKKEEPING_BYTES - needed
        if free < 0:
            message = f"the tiles need {needed} bytes of shared memory; {chip.name} has"
            raise error(kernel.op, f"{message} {chip.shared_bytes - _BOOKKEEPING_BYTES} for them")

        used = 0
        for store in tile.Store.all_in(kernel.op):
            size = sched.tile_bytes(store.tile_type)
            if sched.StagedStore.suits(store) and size <= free:
                with ir.InsertionPoint(store.op), store.op.location:
                    sched.StagedStore.create(store.operands, dims=store.dims, offset=used)
                store.op.erase()
                used, free = used + size, free - size
        for channel in channels:
            if channel.stages == 1 and channel.slot_bytes <= free:
                channel.set(stages=2)
                free -= channel.slot_bytes
        for channel in channels:
            channel.set(offset=used)
            used += channel.stages * channel.slot_bytes
        for channel in channels:
            channel.set(barriers=used)
            used += channel.stages * channel.BARRIER_BYTES
        kernel.op.attributes[sched.SHARED_BYTES] = emit.attribute(used)


def _merged_channels(kernel: tile.Kernel) -> list[sched.Channel]:
    """Copies of one load, as rotating a loop makes them, can share the loop's channel.

    That is safe when each tile is released before the next is fetched from the same channel.
    """
    kept: dict[tuple[ir.Value, ir.Type], list[sched.Fetch]] = {}
    for fetch in sched.Fetch.all_in(kernel.op):
        kept.setdefault((fetch.memref, fetch.tile_type), []).append(fetch)
    for fetches in kept.values():
        if all(_released_before_next(fetch, fetches) for fetch in fetches):
            first, *others = dict.fromkeys(fetch.channel.op for fetch in fetches)
            sched.Channel(first).set(stages=max(fetch.channel.stages for fetch in fetches))
            for other in others:
                replace(other, first.results)
    return sched.Channel.all_in(kernel.op)


def _released_before_next(fetch: sched.Fetch, fetches: list[sched.Fetch]) -> bool:
    release = next(op for op in users(fetch.result) if op.name == sched.Release.name)
    holders = in_order(fetch.op.block, (other.op for other in fetches))
    return not any(
        fetch.op.is_before_in_block(op) and op.is_before_in_block(release) for op in holders
    )
