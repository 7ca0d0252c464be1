"""Who a thread is, and which part of each tile is its warp's."""

from __future__ import annotations

from mlir import ir

from attnc.codegen.gpu import ptx
from attnc.dialects import sched
from attnc.ir import emit

WARP_THREADS, GROUP_WARPS = 32, 4
BLOCK_ROWS = 16  # The height of a warp's part of one tensor-core instruction.
WARP_SLAB_BYTES = BLOCK_ROWS * sched.SLAB_ROW_BYTES


class Thread:
    """`warps` warps split the rows of every tile. Any before them, `skipped`, have other work."""

    def __init__(self, warps: int, skipped: int = 0) -> None:
        self.warps, self.count = warps, WARP_THREADS * warps
        self.id = ptx.special_register("tid.x")
        self.lane = emit.rem(self.id, WARP_THREADS)
        self.warp = emit.sub(ptx.from_first_lane(emit.div(self.id, WARP_THREADS)), skipped)

    def part(self, tile: ir.Type) -> ir.Type:
        """The type of one warp's rows."""
        rows, columns = tile.shape
        return ir.VectorType.get([max(1, rows // self.warps), columns], tile.element_type)

    def warp_row(self, part: ir.Type) -> ir.Value:
        return emit.mul(self.warp, part.shape[0])

    def first_row(self, part: ir.Type) -> ir.Value:
        return emit.add(self.warp_row(part), emit.div(self.lane, 4))

    def first_column(self) -> ir.Value:
        return emit.mul(emit.rem(self.lane, 4), 2)
