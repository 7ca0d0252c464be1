"""How many threads and registers the roles of Hopper's schedule take."""

from __future__ import annotations

from mlir import ir

from attnc.dialects import sched, tile
from attnc.ir.rewrite import enclosing, producer, terminator, walk


def converted_channels(kernel: tile.Kernel) -> list[sched.Channel]:
    return [channel for channel in sched.Channel.all_in(kernel.op) if channel.stored is not None]


def gathers(kernel: tile.Kernel) -> bool:
    """That takes all of the producer's threads. Otherwise one runs its code."""
    return any(send.is_gathered for send in sched.Send.all_in(kernel.op))


def is_written_early(operand: ir.Value) -> bool:
    """Whether a loop carries a matmul's operand from a branch.

    ptxas cannot then put off writing the next one until the matmul ends, so each needs registers.
    """
    if producer(operand) or operand.owner.owner.operation.name != "scf.for":
        return False
    yielded = terminator(operand.owner).operands[operand.arg_number - 1]
    return producer(yielded, "scf.if") is not None


def earlier_reads(matmul: sched.Mma, operand: int) -> int:
    """How many matmuls before it in a step read an operand alike, if their descriptors are many.

    That is so where warpgroups split all the tiles. A few are quicker kept than made again.
    """
    op, major = matmul.op, matmul.is_depth_major(operand)
    kernel = enclosing(op, "func.func")
    assert kernel is not None
    if sched.SPLITS_ALL not in kernel.attributes:
        return 0
    reads = ((x.owner.operation, x.operand_number) for x in op.operands[operand].uses)
    return sum(
        sched.Mma(other).is_depth_major(number) == major
        for other, number in reads
        if other.name == op.name and other.block == op.block and other.is_before_in_block(op)
    )


def helper_groups(kernel: tile.Kernel) -> int:
    """How many warpgroups come before the consumers: the producer's, and any that converts.

    To transpose one channel's tiles is little work, which the producer's spare warps can do.
    """
    kinds = [channel.transposes for channel in converted_channels(kernel)]
    return 1 + (bool(kinds) and (kinds != [True] or gathers(kernel)))


def producer_registers(roles: ir.Operation, groups: int, helpers: int) -> int:
    """How many registers each thread of the producer, and of any other helper, keeps for itself.

    The warpgroups are those of a whole multiprocessor.
    """
    if groups > 2:
        return 32
    sends, is_crowded = sched.Send.all_in(roles), groups + helpers > 3
    products = sched.Mma.all_in(roles) if groups > 1 else []
    is_crowded |= any(x.acc.type.shape[1] > 2 * sched.MOST_COLUMNS for x in products)
    is_crowded |= sched.SPLITS_ALL in roles.parent.attributes
    if any(len(send.pieces) > 1 or send.is_gathered for send in sends):  # Each has its own place.
        return 40 if is_crowded else 56 if any(is_written_early(x.lhs) for x in products) else 72
    matmuls = {len(walk(loop, sched.Mma.name)) for loop in walk(roles, "scf.for")}
    has_runs = 1 in matmuls and len(matmuls - {0, 1})  # A step has loops of its own, over a depth.
    if has_runs or any(send.tile_type.shape[1] > sched.MOST_COLUMNS for send in sends):
        return 40 if is_crowded else 56
    is_simple = not any(send.has_ends or send.channel_op.stored for send in sends)
    return 24 if is_simple and max(matmuls, default=0) > 2 else 40
