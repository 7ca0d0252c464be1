"""What the passes of the schedule level share."""

from __future__ import annotations

from dataclasses import dataclass
from typing import ClassVar

from attnc.dialects import sched, tile
from attnc.ir.rewrite import walk
from attnc.passes.base import KernelPass


@dataclass(frozen=True)
class SchedulePass(KernelPass):
    """A pass over the kernels whose warps have no roles yet."""

    # True for a pass of the cooperative schedule, False for one of Hopper's, None for both.
    cooperative: ClassVar[bool | None] = None

    def applies_to(self, kernel: tile.Kernel) -> bool:
        attributes = kernel.op.attributes
        is_done = sched.CONSUMERS in attributes or walk(kernel.op, sched.Grid.name)
        return not is_done and self.cooperative in (None, sched.WARPS in attributes)
