from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.dialects import sched, tile
from attnc.ir import emit
from attnc.ir.rewrite import Mapping, body, clone, in_order, ops, producer, replace, users, walk
from attnc.ir.slicing import Slice
from attnc.passes.schedule.base import SchedulePass

_SMALL_STEP_BYTES = 16 * 1024  # For a step's tiles up to this, a second slot beats a second sync.


@dataclass(frozen=True)
class PrefetchTiles(SchedulePass):
    """In the cooperative schedule, copy each tile while the one before it is in use.

    Two large tiles that are used one after the other take turns, and need only one slot each:

        send a(0); for j { sync; send b(j); use a; sync; send a(j + 1); use b }

    In any other loop, all of a step's tiles are sent a step ahead, into second slots:

        send(0); for j { sync; send(j + 1); use }

    A `sched.sync` both lands the copies and frees the slots that were last read. A tile that
    the warps put together needs only a `sched.barrier`, which lets the copies go on.
    """

    flag = "prefetch-tiles"
    cooperative = True

    def run_on(self, kernel: tile.Kernel) -> None:
        for loop in walk(kernel.op, "scf.for"):
            fetches = [op for op in ops(body(loop)) if op.name == sched.Fetch.name]
            if fetches and _depend_only_on_index(loop, fetches):
                with loop.location:
                    _prefetch(loop, fetches)
        for fetch in sched.Fetch.all_in(kernel.op):
            with ir.InsertionPoint(fetch.op), fetch.op.location:
                fetch.send({})
                if not _lands_in_next_loop(fetch):
                    sched.Sync.of()
                replace(fetch.op, [fetch.receive()])
        for put in sched.Put.all_in(kernel.op):
            _publish(put)
        for release in walk(kernel.op, sched.Release.name):
            release.erase()


def _publish(put: sched.Put) -> None:
    """Have all the warps meet between a put and its tile's first reader, if they do not already."""
    (receive,) = (op for op in users(put.channel) if op.name == sched.Receive.name)
    siblings, reader = ops(put.op.block), _readers(receive)[0]
    between = siblings[siblings.index(put.op) : siblings.index(reader)]
    if not any(op.name in (sched.Sync.name, sched.Barrier.name) for op in between):
        with ir.InsertionPoint(reader), reader.location:
            sched.Barrier.of()
    if any(op.name == sched.Sync.name for op in siblings[: siblings.index(put.op)]):
        put.channel_op.update(stages=1)  # Every warp has then read the tile of the step before.


def _depend_only_on_index(loop: ir.Operation, fetches: list[ir.Operation]) -> bool:
    addresses = Slice(body(loop), fetches)
    indices = tile.tiles_behind(x for op in fetches for x in sched.Fetch(op).row_indices)
    is_scalar = all(
        tile.is_elementwise(op) or op.name in ("memref.load", "memref.dim", tile.Element.name)
        for op in addresses.ops - {*fetches, *map(producer, indices)}
    )
    return is_scalar and not addresses.values & set(list(body(loop).arguments)[1:])


def _readers(fetch: ir.Operation) -> list[ir.Operation]:
    found = (op for op in users(fetch.results[0]) if op.name != sched.Release.name)
    return in_order(fetch.block, found)


def _lands_in_next_loop(fetch: sched.Fetch) -> bool:
    """Whether a tile needs no sync of its own: its only reader is a loop that syncs first."""
    readers = _readers(fetch.op)
    if [op.name for op in readers] != ["scf.for"] or fetch.channel_op.stages != 1:
        return False
    if fetch.channel_op.stored is not None:  # Its receive reads it.
        return False
    first = walk(readers[0], sched.Sync.name, sched.Mma.name, sched.Read.name)[0]
    return first.name == sched.Sync.name and first.block == body(readers[0])


def _copy_as_send(op: ir.Operation, mapping: Mapping) -> None:
    if op.name == sched.Fetch.name:
        sched.Fetch(op).send(mapping)
    else:
        clone(op, mapping)


def _prefetch(loop: ir.Operation, fetches: list[ir.Operation]) -> None:
    block, (lower, upper, step) = body(loop), list(loop.operands)[:3]
    index = block.arguments[0]

    def send(which: Sequence[ir.Operation], at: ir.Value) -> None:
        Slice(block, which).copy({index: at}, _copy_as_send)

    def send_if_reached(which: Sequence[ir.Operation], at: ir.Value) -> None:
        with emit.when(emit.compare("slt", at, upper)):
            send(which, at)

    take_turns = (
        len(fetches) == 2
        and _readers(fetches[0])[-1].is_before_in_block(fetches[1])
        and sum(sched.Fetch(op).channel_op.slot_bytes for op in fetches) > _SMALL_STEP_BYTES
    )
    ahead = fetches[:1] if take_turns else fetches
    with ir.InsertionPoint(loop):
        send_if_reached(ahead, lower)
    with ir.InsertionPoint(fetches[1] if take_turns else fetches[0]):
        sched.Sync.of()
        send_if_reached(ahead, emit.add(index, step))
    if take_turns:
        with ir.InsertionPoint(fetches[0]):
            sched.Sync.of()
            send(fetches[1:], index)
    for fetch in map(sched.Fetch, fetches):
        fetch.channel_op.update(stages=1 if take_turns else 2)
        with ir.InsertionPoint(fetch.op):
            replace(fetch.op, [fetch.receive()])
