from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.analysis import costs
from attnc.analysis.channel_use import beside_runs, can_swizzle, leaves_room_for_another, runs_in
from attnc.analysis.operands import tile_height
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import body, enclosing, in_order, replace, users, walk
from attnc.passes.schedule.base import SchedulePass
from attnc.targets.layouts import GROUP_ROWS, SLAB_ROW_BYTES

_MOST_ADDED_STAGES = 4
_USUAL_CHANNELS = 8  # Whose barriers `costs.BOOKKEEPING_BYTES` holds.


@dataclass(frozen=True)
class AllocateSharedMemory(SchedulePass):
    """Share out the chip's shared memory, and give every buffer its offset.

    Channels get the stages that they ask for, but for large tiles that can arrive by turns. In
    Hopper's schedule, a block of one warpgroup makes do with half the room if it can, so that two
    are resident. What is left goes in turn to: staging guarded adds; single rows that share a
    channel; a third stage for a tile that is kept from one step to the next; more for the operands
    of a kernel's only matmul, or for runs of a depth; staging stores, so that they finish in the
    background; second stages; and more for tiles of 8 bits, or else one where a lone warpgroup's
    producer must look up the places of its tiles. In the cooperative schedule it is left for other
    blocks, and rows are swizzled or padded against bank conflicts.
    """

    flag = "allocate-shared-memory"
    target: str = targets.HOPPER.name

    def run_on(self, kernel: tile.Kernel) -> None:
        if sched.SHARED_BYTES in kernel.op.attributes:
            return
        chip, cooperative = targets.chip(self.target), sched.WARPS in kernel.op.attributes
        channels = _padded_channels(kernel) if cooperative else _merged_channels(kernel)
        for channel in (x for x in channels if x.stored is not None):
            channel.update(converted_stages=1 if cooperative else channel.stages)
        room = costs.shared_room(chip) if cooperative else _fit(kernel, channels, chip)
        needed = _size_bytes(channels)
        if needed > room:
            message = f"the tiles need {needed} bytes of shared memory; {chip.name} has {room}"
            raise error(kernel.op, message)
        used = 0 if cooperative else _spend(room - needed, kernel, channels)
        for add in tile.GuardedAdd.all_in(kernel.op):
            add.require(False, "needs Hopper's schedule on the GPU, and room to be staged")
        # Swizzled slots come first, since they need alignment.
        for channel in sorted(channels, key=lambda x: x.pitch is not None):
            channel.update(offset=used)
            used += channel.size_bytes
        if reduces := sched.TmaReduce.all_in(kernel.op):
            for op in reduces:
                first = reduces[0]
                is_alike = (op.tile_type, op.sums) == (first.tile_type, first.sums)
                is_alike &= op.has("ordered") == first.has("ordered")
                is_alike &= sched.layout_of(op.tile) == sched.layout_of(first.tile)
                op.require(
                    is_alike,
                    "must add to the same sums, and in the same way, as the kernel's others",
                )
                op.update(barriers=used)
            used += sched.TmaReduce.BARRIER_BYTES
        for channel in [] if cooperative else channels:
            channel.update(barriers=used)
            used += channel.barrier_bytes
        kernel.op.attributes[sched.SHARED_BYTES] = emit.attribute(used)


def _size_bytes(channels: list[sched.Channel]) -> int:
    return sum(channel.size_bytes for channel in channels)


def _fit(kernel: tile.Kernel, channels: list[sched.Channel], chip: targets.Gpu) -> int:
    """Give up the stages that Hopper's schedule can do without. Returns the room that it has."""
    for channel in beside_runs(kernel):
        channel.update(stages=1)
    if sched.warps_across(kernel.op) > 1 and _size_bytes(channels) > costs.shared_room(chip):
        least = 0 if sched.SPLITS_ALL in kernel.op.attributes else sched.MOST_COLUMNS
        for channel in (x for x in channels if x.tile_type.shape[1] > least):
            channel.update(stages=1)
    more_barriers = max(len(channels) - _USUAL_CHANNELS, 0) * sched.Ring.BARRIER_BYTES
    fits_twice = _size_bytes(channels) + more_barriers <= costs.shared_room(chip, 2)
    if fits_twice and leaves_room_for_another(kernel, chip):
        kernel.op.attributes[sched.RESIDENT_BLOCKS] = emit.attribute(2)
    return costs.shared_room(chip, sched.resident_blocks(kernel.op)) - more_barriers


def _spend(free: int, kernel: tile.Kernel, channels: list[sched.Channel]) -> int:
    """Use the free bytes for more stages and for staging. Returns what staging takes, from 0."""
    used = _stage_adds(free, kernel)
    free -= used + sched.TmaReduce.BARRIER_BYTES * bool(used)
    for channel in (x for x in channels if x.tile_type.shape[0] == 1):
        more = (len(users(channel.result)) - 1) * channel.stages
        more += _MOST_ADDED_STAGES * channel.is_gathered  # The producer must not wait for it.
        if more * channel.slot_bytes <= free:
            channel.update(stages=channel.stages + more)
            free -= more * channel.slot_bytes
    for fetch in sched.Fetch.all_in(kernel.op):
        channel = fetch.channel_op
        if fetch.kept and channel.stages == 2 and channel.slot_bytes <= free and not channel.stored:
            channel.update(stages=3)
            free -= channel.slot_bytes
    free -= _deepen_lone_matmuls(free, kernel)
    staged = _stage_stores(free, kernel, used) if sched.warps_across(kernel.op) == 1 else 0
    free, used = free - staged, used + staged
    for channel in channels:
        if channel.stages == 1 and channel.slot_bytes <= free and channel.stored is None:
            channel.update(stages=2)
            free -= channel.slot_bytes
    looks_up = any(fetch.has_ends for fetch in sched.Fetch.all_in(kernel.op))
    is_short = tile_height(kernel, sched.HEIGHTS) == GROUP_ROWS
    narrow = [channel for channel in channels if channel.stored is not None]
    growing, most = (narrow, _MOST_ADDED_STAGES) if narrow else (channels, is_short and looks_up)
    if any(channel.transposes for channel in narrow):  # The other tiles have 8 bits too.
        looped = {x.channel for x in sched.Fetch.all_in(kernel.op) if enclosing(x.op, "scf.for")}
        growing, most = [channel for channel in channels if channel.result in looped], 2
    more = min(most, free // max(sum(channel.slot_bytes for channel in growing), 1))
    for channel in growing:
        channel.update(stages=channel.stages + more)
    return used


def _deepen_lone_matmuls(free: int, kernel: tile.Kernel) -> int:
    """Give more stages to the operands of a kernel's only matmul, or of those that come in runs.

    With no other work in the loop, only copies that are under way can hide their latency. A slab is
    left for staging stores. Returns the bytes that it takes.
    """
    matmuls = sched.Mma.all_in(kernel.op)
    fetches = [sched.Fetch.producing(x) for x in matmuls[0].operands] if len(matmuls) == 1 else []
    found = {x.channel: x.channel_op for x in fetches if x}
    for loop in walk(kernel.op, "scf.for"):
        found |= runs_in(body(loop))
    looped = [channel for channel in found.values() if channel.stages > 1]
    step = sum(channel.slot_bytes for channel in looped)
    spare = free - tile_height(kernel, sched.HEIGHTS) * SLAB_ROW_BYTES
    more = min(max(spare, 0) // step, _MOST_ADDED_STAGES) if looped else 0
    for channel in looped:
        channel.update(stages=channel.stages + more)
    return more * step


def _stage_adds(free: int, kernel: tile.Kernel) -> int:
    """Give the guarded adds one buffer, from 0, if there is room. Returns its bytes."""
    adds = tile.GuardedAdd.all_in(kernel.op)
    size = max((x.tile_type.shape[0] * sched.row_bytes(x.tile_type) for x in adds), default=0)
    if size + sched.TmaReduce.BARRIER_BYTES > free:
        return 0
    for add in adds:
        with ir.InsertionPoint(add.op), add.op.location:
            sched.TmaReduce.of(**add.fields(), offset=0)
        add.op.erase()
    return size


def _stage_stores(free: int, kernel: tile.Kernel, offset: int) -> int:
    """Send results out a few slabs at a time, where there is room. Returns the bytes it takes."""
    slab_bytes = tile_height(kernel, sched.HEIGHTS) * SLAB_ROW_BYTES
    stores = list(filter(sched.StagedStore.suits, tile.Store.all_in(kernel.op)))
    wanted = max((sched.slab_count(op.tile_type) for op in stores), default=0)
    slabs = min(wanted, free // slab_bytes)
    for op in stores if slabs else []:
        with ir.InsertionPoint(op.op), op.op.location:
            sched.StagedStore.of(**op.fields(), offset=offset, slabs=slabs)
        op.op.erase()
    return slabs * slab_bytes


def _padded_channels(kernel: tile.Kernel) -> list[sched.Channel]:
    """The cooperative schedule's channels, each with the padding that suits how it is read."""
    for receive in sched.Receive.all_in(kernel.op):
        slot = receive.result
        matmuls = (sched.Mma(op) for op in users(slot) if op.name == sched.Mma.name)
        is_read_down = any(op.rhs == slot and not op.rhs_transposed for op in matmuls)
        is_read_down |= any("transposed" in op.attributes for op in users(slot))
        layout = costs.padded_layout(slot.type.shape[1], types.size_bytes(slot.type), is_read_down)
        if not can_swizzle(receive.channel_op, kernel):
            receive.channel_op.update(pitch=layout.pitch)
    return sched.Channel.all_in(kernel.op)


def _merged_channels(kernel: tile.Kernel) -> list[sched.Channel]:
    """The channels of Hopper's schedule, with one for all the copies that rotation made of a load.

    That is safe when each tile is released before the next is fetched from the same channel.
    """
    alike: dict[tuple[ir.Value, ir.Type, bool], list[sched.Fetch]] = {}
    for fetch in sched.Fetch.all_in(kernel.op):
        if not fetch.kept:
            alike.setdefault((fetch.memref, fetch.result.type, fetch.is_gathered), []).append(fetch)
    for fetches in alike.values():
        if all(_released_before_next(fetch, fetches) for fetch in fetches):
            first, *others = dict.fromkeys(fetch.channel_op.op for fetch in fetches)
            sched.Channel(first).update(stages=max(fetch.channel_op.stages for fetch in fetches))
            for other in others:
                replace(other, first.results)
    for channel in sched.Channel.all_in(kernel.op):
        if channel.tile_type.shape[0] == 1:  # All lanes read the same row, so it needs no swizzle.
            channel.update(pitch=channel.slot_bytes)
    return sched.Channel.all_in(kernel.op)


def _released_before_next(fetch: sched.Fetch, fetches: list[sched.Fetch]) -> bool:
    release = next(op for op in users(fetch.result) if op.name == sched.Release.name)
    holders = in_order(fetch.op.block, (other.op for other in fetches))
    return not any(
        fetch.op.is_before_in_block(op) and op.is_before_in_block(release) for op in holders
    )
