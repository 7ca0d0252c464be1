from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import sched, tile
from attnc.ir import emit
from attnc.ir.rewrite import body, ops, terminator, users, walk
from attnc.passes.base import KernelPass
from attnc.passes.schedule.rotate_loop import always_runs

_WAITS = (sched.Send.name, sched.Request.name)


@dataclass(frozen=True)
class DelaySends(KernelPass):
    """Have a producer send a loop's first tiles before a wide one that must wait for its slot.

        send %q; for j { send %k }      ->      for j { send %k; if j is the first { send %q } }

    With one stage, %q has no room until the task before has ended. %k has room a step sooner, and
    so arrives meanwhile. The loop must be known to run.
    """

    flag = "delay-sends"

    def run_on(self, kernel: tile.Kernel) -> None:
        for loop in walk(kernel.op, "scf.for"):
            earlier = ops(loop.block)[: ops(loop.block).index(loop)]
            waits = [op for op in earlier if walk(op, *_WAITS)]
            if waits and _waits_long(waits[-1]) and always_runs(loop) and _runs_ahead(loop):
                step = body(loop)
                with ir.InsertionPoint(terminator(step)), loop.location:
                    is_first = emit.compare("eq", step.arguments[0], loop.operands[0])
                    with emit.when(is_first):
                        ir.InsertionPoint.current.block.append(waits[-1])


def _waits_long(op: ir.Operation) -> bool:
    channel = sched.Send(op).channel_op if op.name == sched.Send.name else None
    return bool(channel and channel.stages == 1 and channel.tile_type.shape[1] > sched.MOST_COLUMNS)


def _runs_ahead(loop: ir.Operation) -> bool:
    """Whether it only sends, and its first step needs no slot that its own task must release."""

    def has_room(op: ir.Operation) -> bool:
        if op.name != sched.Send.name or op.block != body(loop):
            return False
        send = sched.Send(op)
        is_alone = [x for x in users(send.channel) if x.name == op.name] == [op]
        return is_alone and send.channel_op.stages > 1

    waits = walk(loop, *_WAITS)
    return bool(waits) and all(map(has_room, waits))
