"""What the passes of the schedule level share."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from mlir import ir

from attnc.dialects import sched, tile
from attnc.ir import types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import walk
from attnc.passes.base import KernelPass
from attnc.targets.layouts import BLOCK_COLUMNS


@dataclass(frozen=True)
class SchedulePass(KernelPass):
    """A pass over the kernels whose warps have no roles yet."""

    # True for a pass of the cooperative schedule, False for one of Hopper's, None for both.
    cooperative: ClassVar[bool | None] = None

    def applies_to(self, kernel: tile.Kernel) -> bool:
        attributes = kernel.op.attributes
        is_done = sched.CONSUMERS in attributes or walk(kernel.op, sched.Grid.name)
        return not is_done and self.cooperative in (None, sched.WARPS in attributes)


def tile_height(kernel: tile.Kernel, allowed: Sequence[int]) -> int:
    """The number of rows that a kernel's warps split, which all its tiles in registers share."""
    for op in walk(kernel.op):
        for result in op.results:
            if not types.is_tile(result.type) or _goes_only_to_matmuls(result):
                continue
            rows, columns = result.type.shape
            if rows != 1 and rows not in allowed:
                heights = " or ".join(map(str, allowed))
                raise error(op, f"on the GPU this tile needs 1 or {heights} rows, got {rows}")
            if columns != 1 and columns % BLOCK_COLUMNS:
                raise error(op, f"on the GPU a tile needs 1 or 8, 16, ... columns, got {columns}")
            allowed = allowed if rows == 1 else [rows]
    return allowed[0]


def _goes_only_to_matmuls(value: ir.Value) -> bool:
    names = {use.owner.operation.name for use in value.uses}
    return tile.Load.producing(value) is not None and names == {tile.Contract.name}
