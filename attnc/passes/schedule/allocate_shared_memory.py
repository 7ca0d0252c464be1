from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import attributes_of, in_order, replace, users
from attnc.passes.schedule.base import SchedulePass, tile_height

_MOST_ADDED_STAGES = 4


@dataclass(frozen=True)
class AllocateSharedMemory(SchedulePass):
    """Share out the chip's shared memory, and give every buffer its offset.

    Channels get the stages that they ask for. In Hopper's schedule, what is left goes in turn to:
    a third for a tile that is kept from one step to the next; more for the factors of a kernel's
    only matmul; staging stores, so that they finish in the background; second stages; and one more
    where a lone warpgroup's producer must look up the places of its tiles. In the cooperative
    schedule it is left for other blocks, and rows are padded against bank conflicts.
    """

    flag = "allocate-shared-memory"
    target: str = targets.HOPPER.name

    def run_on(self, kernel: tile.Kernel) -> None:
        if sched.SHARED_BYTES in kernel.op.attributes:
            return
        chip, cooperative = targets.chip(self.target), sched.WARPS in kernel.op.attributes
        channels = _padded_channels(kernel) if cooperative else _merged_channels(kernel)
        needed = sum(channel.stages * channel.slot_bytes for channel in channels)
        room = chip.shared_bytes - sched.BOOKKEEPING_BYTES
        if needed > room:
            message = f"the tiles need {needed} bytes of shared memory; {chip.name} has {room}"
            raise error(kernel.op, message)
        used = 0 if cooperative else _spend(room - needed, kernel, channels)
        for stash in tile.Stash.all_in(kernel.op):
            stash.require(False, "needs Hopper's schedule on the GPU, and room to be staged")
        for channel in sorted(channels, key=lambda x: x.has("pitch")):  # A swizzle needs alignment.
            channel.update(offset=used)
            used += channel.stages * channel.slot_bytes
        if stashes := sched.StagedStash.all_in(kernel.op):
            if len({(x.tile_type, x.cells) for x in stashes}) > 1:
                raise error(kernel.op, "on the GPU, a kernel can stash to only one memref")
            for stash in stashes:
                stash.update(barriers=used)
            used += len(sched.HEIGHTS) * sched.StagedStash.BOOKKEEPING_BYTES
        for channel in [] if cooperative else channels:
            channel.update(barriers=used)
            used += channel.stages * channel.BARRIER_BYTES
        kernel.op.attributes[sched.SHARED_BYTES] = emit.attribute(used)


def _spend(free: int, kernel: tile.Kernel, channels: list[sched.Channel]) -> int:
    """Returns the bytes that staged stores take, from offset 0."""
    for fetch in sched.Fetch.all_in(kernel.op):
        channel = fetch.channel
        if fetch.has("kept") and channel.stages == 2 and channel.slot_bytes <= free:
            channel.update(stages=3)
            free -= channel.slot_bytes
    free -= _deepen_lone_matmul(free, kernel)
    used = _stage_stores(free, kernel)
    free -= used
    for channel in channels:
        if channel.stages == 1 and channel.slot_bytes <= free:
            channel.update(stages=2)
            free -= channel.slot_bytes
    looks_up = any(fetch.has("pieces") for fetch in sched.Fetch.all_in(kernel.op))
    is_short = tile_height(kernel, sched.HEIGHTS) == sched.ROWS_PER_GROUP
    if is_short and looks_up and sum(channel.slot_bytes for channel in channels) <= free:
        for channel in channels:
            channel.update(stages=channel.stages + 1)
    return used


def _deepen_lone_matmul(free: int, kernel: tile.Kernel) -> int:
    """With no other work in its loop, only copies that are under way can hide their latency.
    Returns the bytes that it takes, which leave a slab for staging stores."""
    matmuls = sched.Mma.all_in(kernel.op)
    fetches = [sched.Fetch.producing(x) for x in matmuls[0].operands] if len(matmuls) == 1 else []
    looped = [fetch.channel for fetch in fetches if fetch and fetch.channel.stages > 1]
    step = sum(channel.slot_bytes for channel in looped)
    spare = free - tile_height(kernel, sched.HEIGHTS) * sched.SLAB_ROW_BYTES
    more = min(max(spare, 0) // step, _MOST_ADDED_STAGES) if looped else 0
    for channel in looped:
        channel.update(stages=channel.stages + more)
    return more * step


def _stage_stores(free: int, kernel: tile.Kernel) -> int:
    """Stashes get one buffer, and stores another, through which they go a few slabs at a time."""
    slab_bytes, used = tile_height(kernel, sched.HEIGHTS) * sched.SLAB_ROW_BYTES, 0
    stores = list(filter(sched.StagedStore.suits, tile.Store.all_in(kernel.op)))
    for kind, group in (
        (sched.StagedStash, tile.Stash.all_in(kernel.op)),
        (sched.StagedStore, stores),
    ):
        wanted = max((sched.slab_count(op.tile_type) for op in group), default=0)
        slabs = min(wanted, (free - used) // slab_bytes)
        if slabs and (slabs == wanted or group is stores):
            for op in group:
                with ir.InsertionPoint(op.op), op.op.location:
                    kind.create(op.operands, **attributes_of(op.op), offset=used, slabs=slabs)
                op.op.erase()
            used += slabs * slab_bytes
    return used


def _padded_channels(kernel: tile.Kernel) -> list[sched.Channel]:
    """A warp's read covers a run of each of several rows. They fall into different banks if the
    pitch is an odd number of runs."""
    for receive in sched.Receive.all_in(kernel.op):
        width, columns = types.size_bytes(receive.result.type), receive.result.type.shape[1]
        down_columns = any(
            use.owner.name == sched.Mma.name
            and use.operand_number == 1
            and "rhs_transposed" not in use.owner.attributes
            for use in receive.result.uses
        )
        run = 16 if down_columns else max(16, 8 * width)
        receive.channel.update(pitch=(emit.ceil_div(columns * width, run) | 1) * run)
    return sched.Channel.all_in(kernel.op)


def _merged_channels(kernel: tile.Kernel) -> list[sched.Channel]:
    """Copies of one load, as rotating a loop makes them, can share the loop's channel.

    That is safe when each tile is released before the next is fetched from the same channel.
    """
    alike: dict[tuple[ir.Value, ir.Type], list[sched.Fetch]] = {}
    for fetch in sched.Fetch.all_in(kernel.op):
        if not fetch.has("kept"):
            alike.setdefault((fetch.memref, fetch.tile_type), []).append(fetch)
    for fetches in alike.values():
        if all(_released_before_next(fetch, fetches) for fetch in fetches):
            first, *others = dict.fromkeys(fetch.channel.op for fetch in fetches)
            sched.Channel(first).update(stages=max(fetch.channel.stages for fetch in fetches))
            for other in others:
                replace(other, first.results)
    for channel in sched.Channel.all_in(kernel.op):
        if channel.tile_type.shape[0] == 1:  # All lanes read the same row, so it needs no swizzle.
            channel.update(pitch=sched.tile_bytes(channel.tile_type))
    return sched.Channel.all_in(kernel.op)


def _released_before_next(fetch: sched.Fetch, fetches: list[sched.Fetch]) -> bool:
    release = next(op for op in users(fetch.result) if op.name == sched.Release.name)
    holders = in_order(fetch.op.block, (other.op for other in fetches))
    return not any(
        fetch.op.is_before_in_block(op) and op.is_before_in_block(release) for op in holders
    )
