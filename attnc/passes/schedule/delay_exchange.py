from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.dialects import sched, tile
from attnc.ir import emit
from attnc.ir.rewrite import (
    Mapping,
    block_of,
    body,
    clone,
    constant_of,
    ops,
    replace,
    terminator,
    users,
)
from attnc.passes.schedule.base import SchedulePass


@dataclass(frozen=True)
class DelayExchange(SchedulePass):
    """Receive the tile that warpgroups put together one step later, so that none waits for another.

        for j { put x(j); receive; matmul; stash(j) }
    ->  put zeros; for j { put x(j); receive; matmul; stash(j - 1) }; receive; matmul; stash(last)

    The matmul's other factor must not change in the loop, and its result must only be stashed.
    """

    flag = "delay-exchange"
    cooperative = False

    def run_on(self, kernel: tile.Kernel) -> None:
        for put in sched.Put.all_in(kernel.op):
            loop = put.op.parent.operation
            if loop.name == "scf.for" and (chain := _chain(put)):
                with loop.location:
                    _delay(loop, put, chain)


def _chain(put: sched.Put) -> list[ir.Operation]:
    """The receive, matmul, wait, release and stash, if they can be delayed."""
    block, others = put.op.block, [op for op in users(put.operands[0]) if op != put.op]
    if len(others) != 1 or others[0].block != block:
        return []
    received = others[0].results[0]
    uses = {op.name: op for op in users(received)}
    if len(users(received)) != 2 or set(uses) != {sched.Mma.name, sched.Release.name}:
        return []
    matmul = uses[sched.Mma.name]
    (wait,) = users(matmul.results[0])
    stashes = users(wait.results[0])
    is_fixed = all(x == received or block_of(x) != block for x in list(matmul.operands)[:2])
    if not is_fixed or constant_of(matmul.operands[2]) != 0:
        return []
    if [(op.name, op.block) for op in stashes] != [(tile.Stash.name, block)]:
        return []
    return [others[0], matmul, wait, uses[sched.Release.name], *stashes]


def _delay(loop: ir.Operation, put: sched.Put, chain: list[ir.Operation]) -> None:
    block, (lower, upper, stride, *initial) = body(loop), loop.operands
    consuming, stash = chain[:-1], tile.Stash(chain[-1])
    # These are carried, from a start of 0, with which a stash does nothing.
    delayed = [stash.mark, *(x for x in (stash.after, *stash.indices) if block_of(x) == block)]

    def turn(carried: Sequence[ir.Value]) -> list[ir.Value]:
        earlier = dict(zip(delayed[1:], carried[len(initial) + 1 :], strict=True))
        after, *indices = (earlier.get(x, x) for x in (stash.after, *stash.indices))
        return [after, carried[len(initial)], *indices]

    def consume() -> ir.Value:
        zeros = consuming[1].operands[2]
        mapping: Mapping = {zeros: emit.constant(0.0, zeros.type)}
        for op in consuming:
            clone(op, mapping)
        return mapping[stash.tile]

    def step(index: ir.Value, *carried: ir.Value) -> list[ir.Value]:
        mapping: Mapping = dict(zip(block.arguments, [index, *carried], strict=False))
        for op in ops(block)[:-1]:
            if op == stash.op:
                tile.Stash.create([mapping[stash.tile], stash.cells, stash.marks, *turn(carried)])
            elif op not in consuming:
                clone(op, mapping)
            if op == put.op:
                mapping[stash.tile] = consume()
        return [mapping.get(x, x) for x in (*terminator(block).operands, *delayed)]

    with ir.InsertionPoint(loop):
        sched.Put.create([put.operands[0], emit.constant(0.0, put.operands[1].type)])
        results = emit.loop(
            lower, upper, stride, [*initial, *[emit.constant(0)] * len(delayed)], step
        )
        last = turn(results)
        tile.Stash.create([consume(), stash.cells, stash.marks, *last])
    replace(loop, results[: len(initial)])
