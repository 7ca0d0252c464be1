from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import sched, tile
from attnc.dialects.rewrite import body, ops, walk
from attnc.passes.gpu.base import SchedulePass, tile_height


@dataclass(frozen=True)
class TakeTurns(SchedulePass):
    """Let one warpgroup at a time do the work between a step's products ("ping-pong")."""

    flag = "take-turns"
    cooperative = False
    mode: int = 0

    def run_on(self, kernel: tile.Kernel) -> None:
        if (
            not self.mode
            or walk(kernel.op, sched.TakeTurn.name)
            or tile_height(kernel, sched.HEIGHTS) == 64
        ):
            return
        for block in map(body, walk(kernel.op, "scf.for")):
            steps = [op for op in ops(block) if op.name in (sched.Mma.name, sched.Wait.name)]
            pinned = next((i for i, op in enumerate(steps) if "pinned" in op.attributes), None)
            if pinned is None:
                continue
            with ir.InsertionPoint(steps[pinned - 1]):
                sched.TakeTurn.create()
            with ir.InsertionPoint.after(steps[min(pinned + self.mode - 1, len(steps) - 1)]):
                sched.PassTurn.create()
