from __future__ import annotations

import math
from dataclasses import dataclass

from attnc import targets
from attnc.analysis import gpu_limits
from attnc.analysis.costs import SumRegisters, most_sum_registers, sum_registers, tile_registers
from attnc.analysis.operands import tile_height
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import walk
from attnc.passes.schedule.base import SchedulePass
from attnc.targets.layouts import BLOCK_ROWS, GROUP_ROWS, GROUP_WARPS, REGISTER_BYTES

_SMALL_TILE = 2048


@dataclass(frozen=True)
class ChooseSchedule(SchedulePass):
    """Mark the kernels that take the cooperative schedule with their number of warps.

    Those are all but the ones whose matmuls the chip can run asynchronously. A warp takes 32 rows
    where its registers allow, since it then reads each right operand once for twice the work.
    """

    flag = "choose-schedule"
    cooperative = False
    target: str = targets.HOPPER.name
    warps: int = 0

    def run_on(self, kernel: tile.Kernel) -> None:
        tile.erase_unused(kernel.op)
        gpu_limits.check(kernel, chip := targets.chip(self.target))
        matmuls = [tile.Contract(op) for op in walk(kernel.op, tile.Contract.name)]
        operands = [matmul.lhs.type for matmul in matmuls]
        if sched.can_specialize(chip, operands):
            _check_registers(kernel, matmuls, chip)
            return
        rows = tile_height(kernel, sched.COOPERATIVE_HEIGHTS)
        registers = sum_registers([matmul.acc.type for matmul in matmuls], 2 * BLOCK_ROWS)
        doubled = (
            rows % (2 * BLOCK_ROWS * GROUP_WARPS) == 0
            and registers <= SumRegisters.ALONE
            and all(types.size_bytes(x) <= 2 for x in operands)
        )
        warps = rows // (BLOCK_ROWS * (2 if doubled else 1))
        tiles = (x.type for op in walk(kernel.op) for x in op.results if types.is_tile(x.type))
        if not matmuls and all(math.prod(x.shape) <= _SMALL_TILE for x in tiles):
            warps = 1  # Each would repeat the work on indices, which is most of it.
        warps = self.warps or warps
        if rows % (BLOCK_ROWS * warps):
            message = f"{warps} warps cannot split {rows} rows into blocks of {BLOCK_ROWS}"
            raise error(kernel.op, message)
        warps *= sched.warps_across(kernel.op)
        kernel.op.attributes[sched.WARPS] = emit.attribute(warps)
        # Left alone, ptxas may take a few registers more than the 168 that three blocks allow.
        if doubled and warps == 4 and 0 < registers <= SumRegisters.IN_THREE_RESIDENT_BLOCKS:
            kernel.op.attributes[sched.RESIDENT_BLOCKS] = emit.attribute(3)


def _check_registers(kernel: tile.Kernel, matmuls: list[tile.Contract], chip: targets.Gpu) -> None:
    helpers = 1 + any(load.widens for load in tile.Load.all_in(kernel.op))
    for matmul in (x for x in matmuls if x.acc.type.shape[0] in sched.HEIGHTS):
        needed, rows = sum_registers([matmul.acc.type]), matmul.acc.type.shape[0]
        across = sched.warps_across(kernel.op)
        if (shares := sched.warps_across_tile(kernel.op, matmul.acc.type)) > 1:
            needed = min(needed // shares, tile_registers(sched.MOST_COLUMNS, REGISTER_BYTES))
        if needed > (most := most_sum_registers(chip, rows // GROUP_ROWS * across + helpers)):
            message = f"needs {needed} registers for its sums, but {rows} rows leave {most}"
            raise error(matmul.op, f"'{matmul.name}' op {message} on {chip.name}")
