from __future__ import annotations

import itertools
from dataclasses import dataclass

from mlir import ir

from attnc.dialects import sched, tile
from attnc.dialects.rewrite import body, in_order, ops, users, walk
from attnc.passes.gpu.base import SchedulePass

_ASYNCHRONOUS = (sched.Fetch.name, sched.Mma.name)
_ENDING = (sched.Wait.name, sched.Release.name)


@dataclass(frozen=True)
class OverlapProducts(SchedulePass):
    """In loops, wait for each product only where it is needed, so that other work runs beside it.

        %b = mma; wait %b; %a = mma; wait %a; f(%a); g(%b)
    ->  %a = mma; %b = mma; wait %a; f(%a); wait %b; g(%b)

    Products finish in the order in which they start, so the one that is needed first starts first.
    """

    flag = "overlap-products"
    cooperative = False
    pin: int = 0

    def run_on(self, kernel: tile.Kernel) -> None:
        for block in map(body, walk(kernel.op, "scf.for")):
            for wait in [op for op in reversed(ops(block)) if op.name == sched.Wait.name]:
                _sink_wait(wait)
            products = [op for op in ops(block) if op.name == sched.Mma.name]
            for first, second in itertools.pairwise(products):
                if _wait_of(second).is_before_in_block(_wait_of(first)):
                    _start_after(first, second)
                    sched.Wait(_wait_of(first)).set(pinned=True)
            for i, product in enumerate(products):
                if self.pin >> i & 1:
                    sched.Wait(_wait_of(product)).set(pinned=True)


def _wait_of(product: ir.Operation) -> ir.Operation:
    return users(product.results[0])[0]


def _sink_wait(wait: ir.Operation) -> None:
    block = wait.block
    later = ops(block)[ops(block).index(wait) + 1 :]
    releases = list(itertools.takewhile(lambda op: op.name == sched.Release.name, later))
    needers = set(in_order(block, users(wait.results[0])))
    # A release ends some use of a slot, and the products of an inner region count their own waits.
    shared = {user for x in sched.Wait(wait).mma.operands[:2] for user in users(x)}
    stop = next(
        op
        for op in later[len(releases) :]
        if op in needers
        or op == later[-1]
        or (op.name == sched.Release.name and op in shared)
        or (len(op.regions) and walk(op, *_ASYNCHRONOUS))
    )
    if stop == later[-1]:  # Nothing needs it, so it keeps its turn among the last waits.
        ending = itertools.takewhile(lambda op: op.name in _ENDING, later[-2::-1])
        stop = [stop, *(op for op in ending if op.name == sched.Wait.name)][-1]
    for op in (wait, *releases):
        op.move_before(stop)


def _start_after(product: ir.Operation, other: ir.Operation) -> None:
    fetches = [
        fetch.op
        for x in product.operands
        if (fetch := sched.Fetch.producing(x))
        and fetch.op.block == product.block
        and users(x).count(product) + 1 == len(users(x))  # The product and the release.
    ]
    for op in (product, *reversed(fetches)):
        op.move_after(other)
