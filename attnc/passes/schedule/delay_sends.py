from __future__ import annotations

import itertools
from dataclasses import dataclass

from mlir import ir

from attnc.dialects import sched, tile
from attnc.ir import emit
from attnc.ir.rewrite import attributes_of, body, ops, terminator, users, walk
from attnc.passes.base import KernelPass
from attnc.passes.schedule.rotate_loop import always_runs

_WAITS = (sched.Send.name, sched.Request.name)


@dataclass(frozen=True)
class DelaySends(KernelPass):
    """Where warpgroups split the columns, send a loop's first tiles before those that a task keeps.

        send %q                  prefetch %q
        for j { send %k }   ->   for j { send %k; if j is the first { send %q } }

    Tiles are then so large that %q has one stage, and no room until the task before has ended. %k
    has room sooner, and arrives meanwhile. Gathered rows of %q get as far as the L2 cache. The loop
    must be known to run.
    """

    flag = "delay-sends"

    def run_on(self, kernel: tile.Kernel) -> None:
        for loop in walk(kernel.op, "scf.for") if sched.warps_across(kernel.op) > 1 else []:
            earlier = ops(loop.block)[: ops(loop.block).index(loop)]
            waits = (op for op in reversed(earlier) if walk(op, *_WAITS))
            sends = list(itertools.takewhile(_has_one_stage, waits))[::-1]
            if sends and always_runs(loop) and _runs_ahead(loop):
                _delay(sends, loop)


def _has_one_stage(op: ir.Operation) -> bool:
    return op.name == sched.Send.name and sched.Send(op).channel_op.stages == 1


def _runs_ahead(loop: ir.Operation) -> bool:
    """Whether it only sends, and its first step needs no slot that its own task must release."""

    def is_alone(op: ir.Operation) -> bool:
        if op.name != sched.Send.name or op.block != body(loop):
            return False
        return [x for x in users(sched.Send(op).channel) if x.name == op.name] == [op]

    waits = walk(loop, *_WAITS)
    return bool(waits) and all(map(is_alone, waits))


def _delay(sends: list[ir.Operation], loop: ir.Operation) -> None:
    for send in map(sched.Send, sends):
        if send.is_gathered and not send.gathers_elements:
            with ir.InsertionPoint(send.op), send.op.location:
                sched.Prefetch.create(list(send.operands), **attributes_of(send.op))
    with ir.InsertionPoint(terminator(body(loop))), loop.location:
        is_first = emit.compare("eq", body(loop).arguments[0], loop.operands[0])
        with emit.when(is_first):
            for op in sends:
                ir.InsertionPoint.current.block.append(op)
