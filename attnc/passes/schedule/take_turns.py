from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.analysis.operands import tile_height
from attnc.dialects import sched, tile
from attnc.ir.rewrite import body, ops, walk
from attnc.passes.schedule.base import SchedulePass
from attnc.targets.layouts import GROUP_ROWS

WAY = "A"


@dataclass(frozen=True)
class TakeTurns(SchedulePass):
    """Have the warpgroups take turns ("ping-pong") in a loop of 8-bit matmuls."""

    flag = "take-turns"
    cooperative = False

    def run_on(self, kernel: tile.Kernel) -> None:
        if tile_height(kernel, sched.HEIGHTS) == GROUP_ROWS or walk(kernel.op, sched.TakeTurn.name):
            return
        for loop in walk(kernel.op, "scf.for"):
            matmuls = [sched.Mma(op) for op in ops(body(loop)) if op.name == sched.Mma.name]
            if len(matmuls) == 2 and matmuls[0].instruction.has_8_bits and WAY:
                a, b = matmuls
                before, after = ir.InsertionPoint, ir.InsertionPoint.after
                most = next(op for op in ops(body(loop)) if op.name == tile.Reduce.name)
                take, give = {
                    "A": (after(a.wait.op), before(b.op)),
                    "B": (before(a.op), after(a.wait.op)),
                    "C": (before(b.op), after(b.wait.op)),
                    "D": (before(b.op), after(a.wait.op)),
                    "E": (before(b.op), after(a.op)),
                    "F": (after(most), before(b.op)),
                    "G": (before(a.op), after(most)),
                    "H": (before(a.op), after(b.op)),
                }[WAY]
                with loop.location:
                    with take:
                        sched.TakeTurn.of()
                    with give:
                        sched.PassTurn.of()
                    if WAY in "DE":
                        with before(loop):
                            sched.TakeTurn.of()
                        with after(loop):
                            sched.PassTurn.of()
