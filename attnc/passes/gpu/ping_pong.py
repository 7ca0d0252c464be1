from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import sched, tile
from attnc.dialects.rewrite import body, ops, walk
from attnc.passes.gpu.base import SchedulePass, consumer_groups


@dataclass(frozen=True)
class PingPong(SchedulePass):
    """Have the warpgroups take turns to start their overlapped products.

        sched.await_turn; %a = sched.mma; %b = sched.mma; sched.pass_turn

    One group's products then run while the others do their vector work, instead of all the groups
    wanting the tensor cores at once.
    """

    flag = "ping-pong"

    def run_on(self, kernel: tile.Kernel) -> None:
        if walk(kernel.op, sched.AwaitTurn.name) or not walk(kernel.op, sched.Mma.name):
            return
        if consumer_groups(kernel) < 2:
            return
        for block in map(body, walk(kernel.op, "scf.for")):
            found = [op for op in ops(block) if op.name in (sched.Mma.name, sched.Wait.name)]
            if [op.name for op in found[:2]] == [sched.Mma.name] * 2:
                with ir.InsertionPoint(found[0]):
                    sched.AwaitTurn.create()
                with ir.InsertionPoint.after(found[1]):
                    sched.PassTurn.create()
