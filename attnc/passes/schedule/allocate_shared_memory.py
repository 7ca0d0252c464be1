from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.analysis import costs
from attnc.analysis.operands import tile_height
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import body, enclosing, in_order, ops, replace, users, walk
from attnc.passes.schedule.base import SchedulePass
from attnc.targets.layouts import GROUP_ROWS, SLAB_ROW_BYTES

_MOST_ADDED_STAGES = 4


@dataclass(frozen=True)
class AllocateSharedMemory(SchedulePass):
    """Share out the chip's shared memory, and give every buffer its offset.

    Channels get the stages that they ask for. In Hopper's schedule, what is left goes in turn to:
    staging guarded adds; single rows that share a channel; a third stage for a tile that is kept
    from one step to the next; more for the operands of a kernel's only matmul; staging stores, so
    that they finish in the background; second stages; and more for tiles of 8 bits, or else one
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
        for channel in (x for x in channels if x.stored is not None):
            channel.update(converted_stages=1 if cooperative else channel.stages)
        for channel in [] if cooperative else _beside_runs(kernel):
            channel.update(stages=1)
        needed = sum(channel.size_bytes for channel in channels)
        if (
            not cooperative
            and needed > costs.shared_room(chip)
            and sched.warps_across(kernel.op) > 1
        ):
            for channel in (x for x in channels if x.tile_type.shape[1] > sched.MOST_COLUMNS):
                channel.update(stages=1)
            needed = sum(channel.size_bytes for channel in channels)
        if not cooperative and needed <= costs.shared_room(chip, 2) and _is_lone(kernel, chip):
            kernel.op.attributes[sched.RESIDENT_BLOCKS] = emit.attribute(2)
        room = costs.shared_room(chip, 1 if cooperative else sched.resident_blocks(kernel.op))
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


def _is_lone(kernel: tile.Kernel, chip: targets.Gpu) -> bool:
    """Whether one warpgroup does all its work, and so leaves the tensor cores idle in between.

    That does not matter where the tiles are read only once, since the memory then sets the pace.
    """
    matmuls, fetches = sched.Mma.all_in(kernel.op), sched.Fetch.all_in(kernel.op)
    if len(matmuls) < 2 or any(x.once or x.channel_op.stored for x in fetches):
        return False
    widest = max(costs.sum_registers([matmul.acc.type]) for matmul in matmuls)
    is_short = tile_height(kernel, sched.HEIGHTS) == GROUP_ROWS
    return (
        is_short and widest <= costs.most_sum_registers(chip, 4) and not walk(kernel.op, *tile.ADDS)
    )


def _runs_in(step: ir.Block) -> dict[ir.Value, sched.Channel]:
    """The channels through which a step takes a matmul's depth in runs: in a loop, or unrolled."""
    own = [x.channel for x in _fetches_in(step)]
    loops = (op for op in ops(step) if op.name == "scf.for" and len(sched.Mma.all_in(op)) == 1)
    found = [x for loop in loops for x in _fetches_in(body(loop)) if own]
    found += [x for x in _fetches_in(step) if own.count(x.channel) > 2]
    return {x.channel: x.channel_op for x in found if x.tile_type.shape[0] > 1}


def _fetches_in(block: ir.Block) -> list[sched.Fetch]:
    return [sched.Fetch(op) for op in ops(block) if op.name == sched.Fetch.name]


def _beside_runs(kernel: tile.Kernel) -> Iterator[sched.Channel]:
    """The other channels of such steps, whose tiles have all the runs' time to arrive."""
    for step in map(body, walk(kernel.op, "scf.for")):
        runs = _runs_in(step)
        for fetch in (x for x in _fetches_in(step) if runs and x.channel not in runs):
            if fetch.tile_type.shape[0] > 1 and not fetch.kept:
                yield fetch.channel_op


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
        found |= _runs_in(body(loop))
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
        if not _can_swizzle(receive.channel_op, kernel):
            receive.channel_op.update(pitch=layout.pitch)
    return sched.Channel.all_in(kernel.op)


def _can_swizzle(channel: sched.Channel, kernel: tile.Kernel) -> bool:
    """Whether it can lie in slabs, where each run that cp.async writes stays within one line."""
    type_, warps = channel.tile_type, kernel.op.attributes[sched.WARPS].value
    is_whole = sched.row_bytes(type_) >= SLAB_ROW_BYTES and type_.shape[1].bit_count() == 1
    is_factor = channel.readers == {sched.Mma.name} and types.size_bytes(type_) <= 2
    return is_whole and is_factor and channel.stored is None and warps % 2 == 0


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
