"""What a kernel's attributes say about its schedule."""

from __future__ import annotations

from collections.abc import Sequence

from mlir import ir

from attnc.ir import types
from attnc.targets import Gpu
from attnc.targets.layouts import BLOCK_ROWS, GROUP_ROWS

# In Hopper's schedule, once warps have roles: the number of consumer warpgroups.
CONSUMERS = "sched.consumers"
# In the cooperative schedule: the number of warps.
WARPS = "sched.warps"
# Among how many warps the columns of tiles wider than `MOST_COLUMNS` are split, if any are so wide.
# Each of those repeats the work on the narrower tiles.
ACROSS, MOST_COLUMNS = "sched.across", 256
SPLIT_WIDTHS = (384, 512, 640)  # Each half takes whole slabs of a 16-bit right operand.
# Says that narrower tiles are split too, but for single columns. A matmul's left operand is then
# put together in shared memory.
SPLITS_ALL = "sched.splits_all"
# How many of its blocks must fit one multiprocessor, which caps its registers.
RESIDENT_BLOCKS = "sched.resident_blocks"
# Once every buffer has its offset: the bytes of shared memory in use.
SHARED_BYTES = "sched.shared_bytes"

# Of the tiles in Hopper's schedule. With a fourth warpgroup, threads would have too few registers.
HEIGHTS = [GROUP_ROWS * groups for groups in (1, 2, 3)]
COOPERATIVE_HEIGHTS = [BLOCK_ROWS * warps for warps in range(1, 17)]


def warps_across(kernel: ir.Operation) -> int:
    return int(kernel.attributes[ACROSS].value) if ACROSS in kernel.attributes else 1


def warps_across_tile(kernel: ir.Operation, tile_type: ir.Type) -> int:
    """Among how many warps a tile's columns are split, unless its op has a layout of its own."""
    most = 1 if SPLITS_ALL in kernel.attributes else MOST_COLUMNS
    return warps_across(kernel) if tile_type.shape[1] > most else 1


def resident_blocks(kernel: ir.Operation) -> int:
    attributes = kernel.attributes
    return int(attributes[RESIDENT_BLOCKS].value) if RESIDENT_BLOCKS in attributes else 1


def can_specialize(chip: Gpu, operands: Sequence[ir.Type]) -> bool:
    """Whether a kernel whose matmuls take these types gets Hopper's schedule.

    It does if the chip has an asynchronous instruction for each of them.
    """
    found = [chip.instruction(str(types.element(x)), is_asynchronous=True) for x in operands]
    return bool(found) and all(found)
