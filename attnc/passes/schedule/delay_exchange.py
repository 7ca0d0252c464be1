from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.dialects import sched, tile
from attnc.ir import emit
from attnc.ir.rewrite import (
    Mapping,
    attributes_of,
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

        for j { put x(j); receive; matmul; add(j) }
    ->  put zeros; for j { put x(j); receive; matmul; add(j - 1) }; receive; matmul; add(last)

    The matmul's other operand must not change in the loop, and its result must go only to a
    `tile.guarded_add`.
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
    """The receive, matmul, wait, release and add that follow a put, if they can be delayed."""
    block, others = put.op.block, [op for op in users(put.channel) if op != put.op]
    if len(others) != 1 or others[0].block != block:
        return []
    received = sched.Receive(others[0]).result
    uses = {op.name: op for op in users(received)}
    if len(users(received)) != 2 or set(uses) != {sched.Mma.name, sched.Release.name}:
        return []
    matmul = sched.Mma(uses[sched.Mma.name])
    adds = users(matmul.wait.result)
    is_fixed = all(x == received or block_of(x) != block for x in (matmul.lhs, matmul.rhs))
    if not is_fixed or constant_of(matmul.acc) != 0:
        return []
    if [(op.name, op.block) for op in adds] != [(tile.GuardedAdd.name, block)]:
        return []
    return [others[0], matmul.op, matmul.wait.op, uses[sched.Release.name], *adds]


def _delay(loop: ir.Operation, put: sched.Put, chain: list[ir.Operation]) -> None:
    block, (lower, upper, stride, *initial) = body(loop), loop.operands
    consuming, add = chain[:-1], tile.GuardedAdd(chain[-1])
    # These are carried. The last index starts out of range, where an add does nothing.
    *others, last = add.operands[1:]
    delayed = [last, *(x for x in others if block_of(x) == block)]

    def add_earlier(share: ir.Value, carried: Sequence[ir.Value]) -> None:
        index, *rest = carried[len(initial) :]
        earlier = dict(zip(delayed[1:], rest, strict=True))
        operands = [share, *(earlier.get(x, x) for x in others), index]
        tile.GuardedAdd.create(operands, **attributes_of(add.op))

    def consume() -> ir.Value:
        zeros = sched.Mma(consuming[1]).acc
        mapping: Mapping = {}
        for op in (zeros.owner, *consuming):
            clone(op, mapping)
        return mapping[add.tile]

    def step(index: ir.Value, *carried: ir.Value) -> list[ir.Value]:
        mapping: Mapping = dict(zip(block.arguments, [index, *carried], strict=False))
        for op in ops(block)[:-1]:
            if op == add.op:
                add_earlier(mapping[add.tile], carried)
            elif op not in consuming:
                clone(op, mapping)
            if op == put.op:
                mapping[add.tile] = consume()
        return [mapping.get(x, x) for x in (*terminator(block).operands, *delayed)]

    with ir.InsertionPoint(loop):
        sched.Put.of(**put.fields() | {"tile": emit.constant(0.0, put.tile.type)})
        results = emit.loop(
            lower, upper, stride, [*initial, *[emit.constant(-1)] * len(delayed)], step
        )
        add_earlier(consume(), results)
    replace(loop, results[: len(initial)])
