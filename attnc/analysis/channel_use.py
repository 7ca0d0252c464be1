"""How a kernel uses its channels, which decides how they are best laid out in shared memory."""

from __future__ import annotations

from collections.abc import Iterator

from mlir import ir

from attnc import targets
from attnc.analysis import costs
from attnc.analysis.operands import tile_height
from attnc.dialects import sched, tile
from attnc.ir import types
from attnc.ir.rewrite import body, ops, walk
from attnc.targets.layouts import GROUP_ROWS, SLAB_ROW_BYTES


def leaves_room_for_another(kernel: tile.Kernel, chip: targets.Gpu) -> bool:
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


def runs_in(step: ir.Block) -> dict[ir.Value, sched.Channel]:
    """The channels through which a step takes a matmul's depth in runs: in a loop, or unrolled."""
    own = [x.channel for x in _fetches_in(step)]
    loops = (op for op in ops(step) if op.name == "scf.for" and len(sched.Mma.all_in(op)) == 1)
    found = [x for loop in loops for x in _fetches_in(body(loop)) if own]
    found += [x for x in _fetches_in(step) if own.count(x.channel) > 2]
    return {x.channel: x.channel_op for x in found if x.tile_type.shape[0] > 1}


def _fetches_in(block: ir.Block) -> list[sched.Fetch]:
    return [sched.Fetch(op) for op in ops(block) if op.name == sched.Fetch.name]


def beside_runs(kernel: tile.Kernel) -> Iterator[sched.Channel]:
    """The other channels of such steps, whose tiles have all the runs' time to arrive."""
    for step in map(body, walk(kernel.op, "scf.for")):
        runs = runs_in(step)
        for fetch in (x for x in _fetches_in(step) if runs and x.channel not in runs):
            if fetch.tile_type.shape[0] > 1 and not fetch.kept:
                yield fetch.channel_op


def can_swizzle(channel: sched.Channel, kernel: tile.Kernel) -> bool:
    """Whether it can lie in slabs, where each run that cp.async writes stays within one line.

    Its addresses take a few more registers, which a kernel of several resident blocks lacks.
    """
    if sched.resident_blocks(kernel.op) > 1:
        return False
    type_, warps = channel.tile_type, kernel.op.attributes[sched.WARPS].value
    is_whole = sched.row_bytes(type_) >= SLAB_ROW_BYTES and type_.shape[1].bit_count() == 1
    is_factor = channel.readers == {sched.Mma.name} and types.size_bytes(type_) <= 2
    return is_whole and is_factor and channel.stored is None and warps % 2 == 0
