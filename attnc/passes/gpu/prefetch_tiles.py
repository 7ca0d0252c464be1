from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import emit, sched, tile
from attnc.dialects.rewrite import Mapping, ancestor_in, body, clone, ops, replace, users, walk
from attnc.dialects.slicing import Slice
from attnc.passes.gpu.base import SchedulePass


@dataclass(frozen=True)
class PrefetchTiles(SchedulePass):
    """In the cooperative schedule, copy each step's tiles during the step before.

        for j { %t = fetch(j); use %t }
    ->  send(first); for j { sync; send(j + 1); %t = receive; use %t }

    One `sched.sync` a step both lands this step's copies and frees the slots of the last.
    """

    flag = "prefetch-tiles"
    cooperative = True

    def run_on(self, kernel: tile.Kernel) -> None:
        for release in walk(kernel.op, sched.Release.name):
            release.erase()
        synced = [loop for loop in walk(kernel.op, "scf.for") if _prefetch(loop)]
        for fetch in sched.Fetch.all_in(kernel.op):
            # A loop that syncs at the top of each step also lands what was sent before it.
            first_users = (ancestor_in(fetch.op.block, user) for user in users(fetch.result))
            is_covered = set(first_users) <= set(synced) and fetch.channel.stages == 1
            with ir.InsertionPoint(fetch.op), fetch.op.location:
                fetch.send({})
                if not is_covered:
                    sched.Sync.create()
                replace(fetch.op, [fetch.receive()])


def _prefetch(loop: ir.Operation) -> bool:
    block = body(loop)
    index, *carried = block.arguments
    fetches = [op for op in ops(block) if op.name == sched.Fetch.name]
    addresses = Slice(block, fetches)
    is_scalar = all(tile.is_elementwise(op) or op in fetches for op in addresses.ops)
    if not fetches or not is_scalar or addresses.values & set(carried):
        return False
    lower, upper, step = list(loop.operands)[:3]

    def copy_op(op: ir.Operation, mapping: Mapping) -> None:
        if op in fetches:
            sched.Fetch(op).send(mapping)
        else:
            clone(op, mapping)

    def send_step(at: ir.Value) -> None:
        with emit.when(emit.compare("slt", at, upper)):
            addresses.copy({index: at}, copy_op)

    with ir.InsertionPoint(loop), loop.location:
        send_step(lower)
    with ir.InsertionPoint.at_block_begin(block), loop.location:
        sched.Sync.create()
        send_step(emit.add(index, step))
    for fetch in map(sched.Fetch, fetches):
        with ir.InsertionPoint(fetch.op), fetch.op.location:
            replace(fetch.op, [fetch.receive()])
    return True
