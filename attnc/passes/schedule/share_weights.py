from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from mlir import ir

from attnc.analysis.operands import takes_any_layout
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.ir.rewrite import body, captured, in_order, ops, terminator, users, walk
from attnc.ir.slicing import Slice
from attnc.passes.schedule.base import SchedulePass

# What one warpgroup can run without the other, beside arithmetic.
_OWN = (sched.Mma.name, sched.Wait.name, tile.Reduce.name, "scf.if", "scf.yield")


@dataclass(frozen=True)
class ShareWeights(SchedulePass):
    """Where warpgroups split the columns, have only the first compute a loop's narrow tiles.

        for { %s = mma ...                  for { if sched.is_leader { %s = mma ...; put f(%s) }
              %w = f(%s)              ->          %w = receive
              %acc = mma %w, ... }                %acc = mma %w, ... }

    The wide tiles may need a matmul's left operand of it, and columns of f32. Those go through
    channels, and so do the columns that the loop carries, once it has ended.
    """

    flag = "share-weights"
    cooperative = False

    def run_on(self, kernel: tile.Kernel) -> None:
        if sched.warps_across(kernel.op) == 1 or walk(kernel.op, sched.IsLeader.name):
            return
        for loop in walk(kernel.op, "scf.for"):
            if (led := _narrow_work(loop)) and _can_share(loop, led):
                with loop.location:
                    _share(loop, led, kernel.tasks)


def _gives_wide(op: ir.Operation) -> bool:
    values = [sched.Mma(op).acc] if op.name == sched.Mma.name else op.results
    return any(types.is_tile(x.type) and x.type.shape[1] > sched.MOST_COLUMNS for x in values)


def _narrow_work(loop: ir.Operation) -> list[ir.Operation]:
    """The narrow matmuls, what follows from them up to a wide tile, and what feeds only those."""
    block, found, size = body(loop), set[ir.Operation](), -1
    *work, end = ops(block)
    if not any(op.name == sched.Mma.name and _gives_wide(op) for op in work):
        return []
    while size != len(found):
        size, values = len(found), {x for op in found for x in op.results}
        carried = zip(list(block.arguments)[1:], end.operands, strict=True)
        values |= {argument for argument, yielded in carried if yielded in values}
        narrow = (op for op in work if not _gives_wide(op))
        found |= {x for x in narrow if x.name == sched.Mma.name or values & set(captured(x))}
    for op in reversed(work):
        is_tile = len(op.results) == 1 and types.is_tile(op.results[0].type)
        is_pure = is_tile and takes_any_layout(op)
        if is_pure and not _gives_wide(op) and found.issuperset(_holders(block, op.results)):
            found.add(op)
    return in_order(block, found)


def _holders(block: ir.Block, values: Iterable[ir.Value]) -> list[ir.Operation]:
    return in_order(block, (op for value in values for op in users(value)))


def _shared(loop: ir.Operation, led: list[ir.Operation]) -> dict[ir.Value, list[ir.Operation]]:
    """Each value of the leader's that the rest of a step needs, and the ops that need it."""
    block, own = body(loop), {*led, terminator(body(loop))}
    values = [
        *(x for op in led for x in op.results),
        *(block.arguments[i + 1] for i in _kept(loop, led)),
    ]
    found = {x: [op for op in _holders(block, [x]) if op not in own] for x in values}
    return {value: others for value, others in found.items() if others}


def _kept(loop: ir.Operation, led: list[ir.Operation]) -> list[int]:
    """Which of the carried values are the leader's."""
    values = {x for op in led for x in op.results}
    return [i for i, x in enumerate(terminator(body(loop)).operands) if x in values]


def _is_column(value: ir.Value) -> bool:
    type_ = value.type
    return (
        types.is_tile(type_)
        and type_.shape[1] == 1 < type_.shape[0]
        and type_.element_type == types.f32()
    )


def _can_share(loop: ir.Operation, led: list[ir.Operation]) -> bool:
    def can_pass(value: ir.Value, others: list[ir.Operation]) -> bool:
        is_left = [x.name for x in others] == [sched.Mma.name] and others[0].operands[0] == value
        return _is_column(value) or (is_left and types.is_half(value.type))

    inner = (x for op in led for x in walk(op))
    return (
        all(takes_any_layout(op) or op.name in (*_OWN, "memref.dim") for op in inner)
        and not any(
            _gives_wide(op) or op.name == sched.Put.name for op in Slice(body(loop), led).ops
        )
        and all(_is_column(loop.results[i]) for i in _kept(loop, led))
        and all(can_pass(*item) for item in _shared(loop, led).items())
    )


def _share(loop: ir.Operation, led: list[ir.Operation], tasks: tile.Tasks) -> None:
    block, shared, kept = body(loop), _shared(loop, led), _kept(loop, led)
    end, inner = terminator(block), {x for op in led for x in walk(op)}
    needed = in_order(block, Slice(block, inner).ops - inner)
    rest = [op for op in ops(block) if op not in needed and op not in inner]
    for op in needed:
        op.move_before(rest[0])
    channels = {value: _channel(value, tasks) for value in shared}

    def lead() -> list[ir.Value]:
        for op in led:
            ir.InsertionPoint.current.block.append(op)
        for value, channel in channels.items():
            _put(value, channel)
        return [end.operands[i] for i in kept]

    with ir.InsertionPoint(rest[0]):
        old = [block.arguments[i + 1] for i in kept]
        results = emit.branch(_is_leader(), lead, lambda: old, [x.type for x in old])
    for i, result in zip(kept, results, strict=True):
        end.operands[i] = result
    for value, others in shared.items():
        with ir.InsertionPoint(others[0]):
            _receive(value, channels[value], [x for op in others for x in walk(op)])
    for result in (loop.results[i] for i in kept):
        if others := users(result):
            channel = _channel(result, tasks)
            with ir.InsertionPoint.after(loop):
                with emit.when(_is_leader()):
                    _put(result, channel)
                _receive(result, channel, others)


def _is_leader() -> ir.Value:
    return sched.IsLeader.of(result=types.i1()).result


def _channel(value: ir.Value, tasks: tile.Tasks) -> sched.Channel:
    type_ = sched.shared_tile(
        value.type.shape[:: -1 if _is_column(value) else 1], value.type.element_type
    )
    with ir.InsertionPoint(tasks.op):
        return sched.Channel.of(result=sched.opaque("channel"), tile_type=type_, stages=1, led=True)


def _put(value: ir.Value, channel: sched.Channel) -> None:
    sched.Put.of(channel=channel.result, tile=value, transposed=_is_column(value))


def _receive(value: ir.Value, channel: sched.Channel, others: list[ir.Operation]) -> None:
    """Have these ops take the value from its channel."""
    received = slot = sched.Receive.of(channel=channel.result, result=channel.tile_type).result
    if _is_column(value):
        received = sched.Read.of(slot=slot, result=value.type, transposed=True).result
    last = received.owner if _is_column(value) else sched.Mma(others[0]).wait.op
    with ir.InsertionPoint.after(last):
        sched.Release.of(slot=slot)
    for op in others:
        for i in (i for i, x in enumerate(op.operands) if x == value):
            op.operands[i] = received
