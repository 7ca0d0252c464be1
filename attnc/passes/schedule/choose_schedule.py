from __future__ import annotations

import math
from dataclasses import dataclass

from attnc import targets
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import walk
from attnc.passes.schedule.base import SchedulePass, tile_height

_WARP_ROWS, _SMALL_TILE = 16, 2048
_SUM_REGISTERS = 192  # Of a thread's 255, those that the sums of matmuls may take.


@dataclass(frozen=True)
class ChooseSchedule(SchedulePass):
    """Mark the kernels that take the cooperative schedule with their number of warps.

    Those are all but the ones that wgmma can serve. A warp takes 32 rows where its
    registers allow, since it then reads each right factor once for twice the work.
    """

    flag = "choose-schedule"
    cooperative = False
    target: str = targets.HOPPER.name
    warps: int = 0

    def run_on(self, kernel: tile.Kernel) -> None:
        matmuls = [tile.Contract(op) for op in walk(kernel.op, tile.Contract.name)]
        factors = [matmul.lhs.type for matmul in matmuls]
        if sched.can_specialize(targets.chip(self.target), factors):
            return
        rows = tile_height(kernel, range(_WARP_ROWS, 257, _WARP_ROWS))
        registers = sum(p.acc.type.shape[1] * types.size_bytes(p.acc.type) // 4 for p in matmuls)
        doubled = (
            rows % 128 == 0 and registers <= _SUM_REGISTERS and all(map(types.is_half, factors))
        )
        warps = rows // (_WARP_ROWS * (2 if doubled else 1))
        tiles = (x.type for op in walk(kernel.op) for x in op.results if types.is_tile(x.type))
        if not matmuls and all(math.prod(x.shape) <= _SMALL_TILE for x in tiles):
            warps = 1  # Each would repeat the work on indices, which is most of it.
        warps = self.warps or warps
        if rows % (_WARP_ROWS * warps):
            raise error(kernel.op, f"{warps} warps cannot split {rows} rows into blocks of 16")
        kernel.op.attributes[sched.WARPS] = emit.attribute(warps)
        # Left alone, ptxas may take a few registers more than the 168 that three blocks allow.
        if doubled and warps == 4 and 0 < registers <= _SUM_REGISTERS // 2:
            kernel.op.attributes[sched.RESIDENT_BLOCKS] = emit.attribute(3)
