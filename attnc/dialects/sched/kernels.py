"""What a kernel's attributes say about its schedule."""

from __future__ import annotations

from collections.abc import Sequence

from mlir import ir

from attnc.ir import types
from attnc.targets import Gpu
from attnc.targets.layouts import GROUP_ROWS

# In Hopper's schedule, once warps have roles: the number of consumer warpgroups.
CONSUMERS = "sched.consumers"
# In the cooperative schedule: the number of warps.
WARPS = "sched.warps"
# How many of its blocks must fit one multiprocessor, which caps its registers.
RESIDENT_BLOCKS = "sched.resident_blocks"
# Once every buffer has its offset: the bytes of shared memory in use.
SHARED_BYTES = "sched.shared_bytes"

# Of the tiles in Hopper's schedule. With a fourth warpgroup, threads would have too few registers.
HEIGHTS = [GROUP_ROWS * groups for groups in (1, 2, 3)]


def can_specialize(chip: Gpu, operands: Sequence[ir.Type]) -> bool:
    """Whether a kernel whose matmuls take these types gets Hopper's schedule.

    It does if the chip has an asynchronous instruction for each of them.
    """
    found = [chip.instruction(str(types.element(x)), is_asynchronous=True) for x in operands]
    return bool(found) and all(found)
