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
_OWN = (
    sched.Mma.name,
    sched.Wait.name,
    tile.Reduce.name,
    tile.MayExceed.name,
    "scf.if",
    "scf.yield",
)


@dataclass(frozen=True)
class ShareWeights(SchedulePass):
    """Where warpgroups split the columns, have only the first compute a loop's narrow tiles.

        for { %s = mma ...                for { %w = if sched.is_leader { %s = mma ...; put f(%s) }
              %w = f(%s)            ->               else { receive; read }
              %acc = mma %w, ... }              %acc = mma %w, ... }

    The wide tiles may need a matmul's left operand of it, and columns of f32. Those go through
    channels, and so do the columns that the loop carries, once it has ended. The leader goes on
    with its own registers, and so never waits for the exchange. Its branch is cut where a matmul
    ends with a wide tile, whose slot can then be filled again at once.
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
        size, values = len(found), set(_results(found))
        carried = zip(list(block.arguments)[1:], end.operands, strict=True)
        values |= {argument for argument, yielded in carried if yielded in values}
        narrow = (op for op in work if not _gives_wide(op))
        found |= {x for x in narrow if x.name == sched.Mma.name or values & set(captured(x))}
    for op in reversed(work):
        is_tile = len(op.results) == 1 and types.is_tile(op.results[0].type)
        is_pure = is_tile and takes_any_layout(op) and op.name != "arith.constant"
        if is_pure and not _gives_wide(op) and found.issuperset(_holders(block, op.results)):
            found.add(op)
    return in_order(block, found)


def _results(some: Iterable[ir.Operation]) -> list[ir.Value]:
    return [x for op in some for x in op.results]


def _holders(block: ir.Block, values: Iterable[ir.Value]) -> list[ir.Operation]:
    return in_order(block, (op for value in values for op in users(value)))


def _shared(loop: ir.Operation, led: list[ir.Operation]) -> dict[ir.Value, list[ir.Operation]]:
    """Each value of the leader's that the rest of a step needs, and the ops that need it."""
    block, own = body(loop), {*led, terminator(body(loop))}
    values = [*_results(led), *(block.arguments[i + 1] for i in _kept(loop, led))]
    found = {x: [op for op in _holders(block, [x]) if op not in own] for x in values}
    return {value: others for value, others in found.items() if others}


def _kept(loop: ir.Operation, led: list[ir.Operation]) -> list[int]:
    """Which of the carried values are the leader's."""
    values = set(_results(led))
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


def _until_release(led: list[ir.Operation]) -> list[ir.Operation]:
    """The first wait among these ops that ends a wide tile's use, after those that it needs."""
    for wait in (op for op in led[:-1] if op.name == sched.Wait.name):
        slot, siblings = sched.Wait(wait).mma.rhs, ops(wait.block)
        following = siblings[siblings.index(wait) + 1]
        is_last_use = following.name == sched.Release.name and following.operands[0] == slot
        if is_last_use and slot.type.shape[1] > sched.MOST_COLUMNS:
            return in_order(wait.block, Slice(wait.block, [wait]).ops.intersection(led))
    return []


def _make_way(led: list[ir.Operation]) -> ir.Operation:
    """Move what these ops need before all that they do not. Returns the first of the latter."""
    block, inner = led[0].block, {x for op in led for x in walk(op)}
    needed = Slice(block, inner).ops - inner
    later = ops(block)[ops(block).index(led[0]) :]
    first = next(op for op in later if op not in needed and op not in inner)
    for op in (x for x in later if x in needed and first.is_before_in_block(x)):
        op.move_before(first)
    return first


def _lead_alone(led: list[ir.Operation]) -> None:
    """For ops whose results only the leader's later ones use. The other warpgroup has zeros."""
    block = led[0].block
    found = {x: [op for op in _holders(block, [x]) if op not in led] for x in _results(led)}
    found = {value: others for value, others in found.items() if others}

    def lead() -> list[ir.Value]:
        for op in led:
            ir.InsertionPoint.current.block.append(op)
        return list(found)

    kinds = [x.type for x in found]
    with ir.InsertionPoint(_make_way(led)):
        results = emit.branch(
            _is_leader(), lead, lambda: [emit.constant(0, x) for x in kinds], kinds
        )
    for (value, others), result in zip(found.items(), results, strict=True):
        _use_instead(result, value, others)


def _share(loop: ir.Operation, led: list[ir.Operation], tasks: tile.Tasks) -> None:
    block, shared, kept = body(loop), _shared(loop, led), _kept(loop, led)
    passed = {*shared, *terminator(block).operands}
    while (early := _until_release(led)) and passed.isdisjoint(_results(early)):
        _lead_alone(early)
        led = [op for op in led if op not in early]
    end, after = terminator(block), _make_way(led)
    channels = {value: _channel(value, tasks) for value in shared}

    def lead() -> list[ir.Value]:
        for op in led:
            ir.InsertionPoint.current.block.append(op)
        return [*(end.operands[i] for i in kept), *map(_put, shared, channels.values())]

    def follow() -> list[ir.Value]:
        return [*old, *map(_received, shared, channels.values())]

    with ir.InsertionPoint(after):
        old = [block.arguments[i + 1] for i in kept]
        results = emit.branch(_is_leader(), lead, follow, [x.type for x in (*old, *shared)])
    for i, result in zip(kept, results, strict=False):
        end.operands[i] = result
    for (value, others), result in zip(shared.items(), results[len(kept) :], strict=True):
        _use_instead(result, value, others)
    for result in (loop.results[i] for i in kept):
        if others := users(result):
            with ir.InsertionPoint.after(loop):
                _use_instead(_passed(result, _channel(result, tasks)), result, others)


def _is_leader() -> ir.Value:
    return sched.IsLeader.of(result=types.i1()).result


def _channel(value: ir.Value, tasks: tile.Tasks) -> sched.Channel:
    type_ = sched.shared_tile(
        value.type.shape[:: -1 if _is_column(value) else 1], value.type.element_type
    )
    with ir.InsertionPoint(tasks.op):
        return sched.Channel.of(result=sched.opaque("channel"), tile_type=type_, stages=1, led=True)


def _put(value: ir.Value, channel: sched.Channel) -> ir.Value:
    sched.Put.of(channel=channel.result, tile=value, transposed=_is_column(value))
    return value


def _received(like: ir.Value, channel: sched.Channel) -> ir.Value:
    slot = sched.Receive.of(channel=channel.result, result=channel.tile_type).result
    read = sched.Read.of(slot=slot, result=like.type, transposed=_is_column(like))
    sched.Release.of(slot=slot)
    return read.result


def _passed(value: ir.Value, channel: sched.Channel) -> ir.Value:
    """The leader's value, in both warpgroups."""
    arms = (lambda: [_put(value, channel)], lambda: [_received(value, channel)])
    return emit.branch(_is_leader(), *arms, [value.type])[0]


def _use_instead(new: ir.Value, old: ir.Value, holders: list[ir.Operation]) -> None:
    for op in (x for holder in holders for x in walk(holder)):
        for i in (i for i, x in enumerate(op.operands) if x == old):
            op.operands[i] = new
