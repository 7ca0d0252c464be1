"""What the passes of the schedule level share."""

from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import sched, tile, types
from attnc.dialects.diagnostics import error
from attnc.dialects.rewrite import walk
from attnc.passes.base import Pass

_MAX_GROUPS = 3  # With a fourth, each thread would have too few registers.


@dataclass(frozen=True)
class SchedulePass(Pass):
    """A pass over the kernels whose warps have no roles yet."""

    def run(self, module: ir.Module) -> None:
        for kernel in tile.Kernel.all_in(module):
            if sched.CONSUMERS not in kernel.op.attributes:
                with kernel.op.location:
                    self.run_on(kernel)

    def run_on(self, kernel: tile.Kernel) -> None:
        raise NotImplementedError


def consumer_groups(kernel: tile.Kernel) -> int:
    """Warpgroups split only rows, so all the tiles in registers must be equally tall."""
    heights = [sched.ROWS_PER_GROUP * n for n in range(1, _MAX_GROUPS + 1)]
    for op in walk(kernel.op):
        for type_ in (x.type for x in op.results if types.is_tile(x.type)):
            rows, columns = type_.shape
            if rows != 1 and rows not in heights:
                allowed = " or ".join(map(str, heights))
                raise error(op, f"on the GPU this tile needs 1 or {allowed} rows, got {rows}")
            if columns != 1 and columns % 8:
                raise error(op, f"on the GPU a tile needs 1 or 8, 16, ... columns, got {columns}")
            heights = heights if rows == 1 else [rows]
    return heights[0] // sched.ROWS_PER_GROUP
