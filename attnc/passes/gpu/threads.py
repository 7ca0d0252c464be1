"""Who a thread is. Warpgroup 0 is the producer's, and the consumers follow."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from mlir import ir

from attnc.dialects import emit
from attnc.passes.gpu import ptx

WARP_THREADS, GROUP_WARPS, WARP_ROWS = 32, 4, 16
GROUP_THREADS = WARP_THREADS * GROUP_WARPS

# consumer groups -> registers for each thread of (the producer, a consumer); 64K in all.
REGISTERS = {2: (40, 232), 3: (32, 160)}


class Thread:
    def __init__(self, groups: int) -> None:
        self.groups = groups
        self.id = ptx.special_register("tid.x")
        self.lane = emit.rem(self.id, WARP_THREADS)
        self.is_first_lane: ir.Value = emit.compare("eq", self.lane, 0)
        warp = ptx.from_first_lane(emit.div(self.id, WARP_THREADS))
        self.is_producer: ir.Value = emit.compare("ult", warp, GROUP_WARPS)
        self._in_first_warp = emit.compare("eq", warp, 0)
        # These count among the consumers only.
        self.warp = emit.sub(warp, GROUP_WARPS)
        self.group = emit.div(self.warp, GROUP_WARPS)

    @contextmanager
    def alone(self) -> Iterator[None]:
        """The code inside is run by one thread of the block."""
        with emit.when(self._in_first_warp), emit.when(ptx.elect()):
            yield

    def first_row(self) -> ir.Value:
        return emit.add(emit.mul(self.warp, WARP_ROWS), emit.div(self.lane, 4))

    def first_column(self) -> ir.Value:
        return emit.mul(emit.rem(self.lane, 4), 2)
