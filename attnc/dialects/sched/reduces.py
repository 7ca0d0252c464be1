"""The ops that add tiles to guarded sums by TMA reduce.

The producer's spare warps are the reduce warps, and take the adds in turn. One waits for the sum's
semaphore, sends each warpgroup's part as it is staged, and sets the semaphore once all have landed.
"""

from __future__ import annotations

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.definition import INTEGER, TYPE, Attribute, Op, Operand
from attnc.dialects.sched.channels import row_bytes
from attnc.dialects.tile.kinds import TILE
from attnc.targets.layouts import GROUP_WARPS

REDUCE_WARPS = GROUP_WARPS - 1


class _UsesRoom(Op):
    """Its tile is staged whole at `offset`. Mailboxes and mbarriers start at `barriers`."""

    BARRIER_BYTES = 256
    tile: ir.Value
    offset = Attribute(INTEGER)
    barriers = Attribute(INTEGER, required=False)

    @property
    def size_bytes(self) -> int:
        return int(self.tile.type.shape[0]) * row_bytes(self.tile.type)


class Request(tile.OnGuardedSum):
    """In the producer: tells the next reduce warp which sum the next staged tile is for."""

    name = "sched.request"
    tile_type = Attribute(TYPE, key="tile")


class Stage(_UsesRoom):
    """In the consumers: leaves a tile for a reduce warp, once the last one has been read."""

    name = "sched.stage"
    tile = Operand(TILE)


class TmaReduce(tile.GuardedAdd, _UsesRoom):
    """A request and its staging as one op, before the warps have roles."""

    name = "sched.tma_reduce"

    def split(self) -> None:
        """Replace it by its halves, at the insertion point."""
        ordered, paced = self.has("ordered"), self.has("paced")
        Request.create(self.operands[1:], tile=self.tile_type, ordered=ordered, paced=paced)
        Stage.of(tile=self.tile, offset=self.offset, barriers=self.barriers)
        self.op.erase()
