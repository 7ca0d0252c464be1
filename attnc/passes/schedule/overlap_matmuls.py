from __future__ import annotations

import itertools
from dataclasses import dataclass

from mlir import ir

from attnc.dialects import sched, tile
from attnc.ir.rewrite import body, in_order, ops, users, walk
from attnc.passes.schedule.base import SchedulePass

_ASYNCHRONOUS = (sched.Fetch.name, sched.Mma.name)


@dataclass(frozen=True)
class OverlapMatmuls(SchedulePass):
    """In loops, wait for each matmul only where it is needed, so that other work runs beside it.

        %b = mma; wait %b; %a = mma; wait %a; f(%a); g(%b)
    ->  %a = mma; %b = mma; wait %a; f(%a); wait %b; g(%b)

    Matmuls finish in the order in which they start, so of two, the one that is needed first starts
    first. More than two keep their order: a late wait would hold too many registers.
    """

    flag = "overlap-matmuls"
    cooperative = False

    def run_on(self, kernel: tile.Kernel) -> None:
        for block in map(body, walk(kernel.op, "scf.for")):
            matmuls = [op for op in ops(block) if op.name == sched.Mma.name]
            for matmul in reversed(matmuls):
                _sink_wait(_wait_of(matmul), keeps_turn=len(matmuls) > 2)
            for first, second in itertools.pairwise(matmuls):
                if _wait_of(second).is_before_in_block(_wait_of(first)):
                    _start_after(first, second)
            _pin_waits(block)
            for read in (sched.Read(op) for op in ops(block) if op.name == sched.Read.name):
                _sink_release(read)


def _pin_waits(block: ir.Block) -> None:
    """Pin each wait that follows work on the result of the wait before, so that work overlaps."""
    steps = [op for op in ops(block) if op.name in (sched.Mma.name, sched.Wait.name)]
    for first, second in itertools.pairwise(steps):
        if first.name == second.name == sched.Wait.name:
            work = in_order(block, users(first.results[0]))
            has_work = bool(work) and work[0].is_before_in_block(second)
            sched.Wait(second).update(pinned=has_work and not _follows_branch(second))
            if sched.Wait(second).pinned:
                _lift_above_reads(second)


def _ops_before(op: ir.Operation) -> list[ir.Operation]:
    siblings = ops(op.block)
    return siblings[: siblings.index(op)]


def _follows_branch(wait: ir.Operation) -> bool:
    """Whether a branch on a `tile.may_exceed`, which comes after the work, holds it in place."""
    return any(walk(op, tile.MayExceed.name) for op in _ops_before(wait))


def _lift_above_reads(wait: ir.Operation) -> None:
    """Move a pinned wait above the reads before it, whose tiles would all sit in registers."""
    earlier = _ops_before(wait)
    for op in itertools.takewhile(_only_reads, reversed(earlier)):
        if op.name == sched.Fetch.name:
            wait.move_before(op)


def _only_reads(op: ir.Operation) -> bool:
    return op.name in (sched.Fetch.name, sched.Read.name, sched.Release.name, "vector.broadcast")


def _sink_release(read: sched.Read) -> None:
    """Move a release below the matmuls that start before its tile is used: it awaits the read."""
    block = read.op.block
    release = next(op for op in users(read.slot) if op.name == sched.Release.name)
    spread = [
        x
        for op in users(read.result)
        for x in (users(op.results[0]) if op.name == "vector.broadcast" else [op])
    ]
    if release.block == block and spread:
        first, last = map(ops(block).index, (release, in_order(block, spread)[0]))
        for matmul in (op for op in ops(block)[first:last] if op.name == sched.Mma.name):
            release.move_after(matmul)


def _wait_of(matmul: ir.Operation) -> ir.Operation:
    return sched.Mma(matmul).wait.op


def _sink_wait(wait: ir.Operation, keeps_turn: bool) -> None:
    block = wait.block
    later = ops(block)[ops(block).index(wait) + 1 :]
    releases = list(itertools.takewhile(lambda op: op.name == sched.Release.name, later))
    needers = set(in_order(block, users(wait.results[0])))
    # A release ends some use of a slot, and the matmuls of an inner region count their own waits.
    matmul = sched.Wait(wait).mma
    shared = {*users(matmul.lhs), *users(matmul.rhs)}
    stop = next(
        op
        for op in later[len(releases) :]
        if op in needers
        or op == later[-1]
        or (keeps_turn and op.name == sched.Wait.name)
        or (op.name == sched.Release.name and op in shared)
        or (op.name == sched.Fetch.name and _source(op.results[0]) == _source(matmul.rhs))
        or (matmul.instruction.has_8_bits and _is_to_be_read(op))
        or (len(op.regions) and walk(op, *_ASYNCHRONOUS))
    )
    for op in (wait, *releases):
        op.move_before(stop)


def _source(slot: ir.Value) -> object:
    """Tiles from one source share a channel, if each is released before the next is fetched."""
    fetch = sched.Fetch.producing(slot)
    return fetch and (fetch.memref, slot.type)


def _is_to_be_read(op: ir.Operation) -> bool:
    """Whether it fetches a tile for registers. Large tiles of 8 bits leave none for it early."""
    is_fetch = op.name == sched.Fetch.name
    return is_fetch and any(x.name == sched.Read.name for x in users(op.results[0]))


def _start_after(matmul: ir.Operation, other: ir.Operation) -> None:
    fetches = [
        fetch.op
        for x in matmul.operands
        if (fetch := sched.Fetch.producing(x))
        and fetch.op.block == matmul.block
        and users(x).count(matmul) + 1 == len(users(x))  # The matmul and the release.
    ]
    for op in (matmul, *reversed(fetches)):
        op.move_after(other)
