"""Who a thread is, and which part of each tile its warp holds."""

from __future__ import annotations

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

from mlir import ir

from attnc.codegen.gpu import ptx
from attnc.ir import emit
from attnc.targets.layouts import BLOCK_ROWS, SLAB_ROW_BYTES, WARP_THREADS, WarpGrid

ROW_LANES = 4  # The lanes that share a row of a block. Each has two of its columns.
WARP_SLAB_BYTES = BLOCK_ROWS * SLAB_ROW_BYTES


class Thread:
    """One thread of the `warps` that hold tiles. Any warps before them, `skipped`, hold none."""

    def __init__(self, warps: int, skipped: int = 0) -> None:
        self.warps, self.count = warps, WARP_THREADS * warps
        self.id = ptx.special_register("tid.x")
        self.lane = emit.rem(self.id, WARP_THREADS)
        self.warp = emit.sub(ptx.from_first_lane(emit.div(self.id, WARP_THREADS)), skipped)

    def lane_row(self) -> ir.Value:
        """Its first row within a block."""
        return emit.div(self.lane, ROW_LANES)

    def lane_column(self) -> ir.Value:
        """Its first column within a block."""
        return emit.mul(emit.rem(self.lane, ROW_LANES), 2)


@dataclass(frozen=True)
class Part:
    """The part of a tile that a thread's warp holds under a layout. Positions are in the tile."""

    thread: Thread
    layout: WarpGrid
    tile: ir.Type

    @property
    def type(self) -> ir.Type:
        return ir.VectorType.get(list(self.layout.part(*self.tile.shape)), self.tile.element_type)

    def warp_row(self) -> emit.Operand:
        warp, down = self.thread.warp, self.layout.down
        if self.tile.shape[0] == 1:
            return 0
        return emit.mul(
            warp if down == self.thread.warps else emit.rem(warp, down), self.type.shape[0]
        )

    def warp_column(self) -> emit.Operand:
        if 1 in (self.layout.across, self.tile.shape[1]):
            return 0
        place = emit.rem(emit.div(self.thread.warp, self.layout.down), self.layout.across)
        return emit.mul(place, self.type.shape[1])

    def unless_repeated(self) -> AbstractContextManager[None]:
        """The code inside is skipped by the warps that only repeat another's part."""
        if self.layout.warps == self.thread.warps:
            return nullcontext()
        return emit.when(emit.compare("slt", self.thread.warp, self.layout.warps))

    def first_row(self) -> ir.Value:
        """The thread's first row, in a tile of several."""
        return emit.add(self.warp_row(), self.thread.lane_row())

    def first_column(self) -> ir.Value:
        """The thread's first column, in a tile of several."""
        return emit.add(self.warp_column(), self.thread.lane_column())
