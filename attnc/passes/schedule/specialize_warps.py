from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from mlir import ir

from attnc.analysis.operands import tile_height
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.ir.rewrite import Mapping, clone, run_upstream, walk
from attnc.ir.slicing import Slice
from attnc.passes.schedule.base import SchedulePass
from attnc.targets.layouts import GROUP_ROWS

_PRODUCER_EFFECTS = (sched.Fetch, sched.Send, sched.Request)
_CONSUMER_EFFECTS = (
    sched.Stage,
    tile.Store,
    tile.ScatterAdd,
    tile.FetchAdd,
    sched.StagedStore,
    sched.WriteBack,
    tile.AtomicAdd,
    sched.Put,
    sched.Release,
    sched.Wait,
)


@dataclass(frozen=True)
class SpecializeWarps(SchedulePass):
    """Split a kernel into a producer that copies tiles and consumers that compute.

        scf.forall { %t = sched.fetch %c, ...; use %t }
    ->  scf.if sched.is_producer { scf.forall { sched.send %c, ... } }
        else                     { scf.forall { %t = sched.receive %c; use %t } }

    A `sched.tma_reduce` splits likewise, into a `sched.request` and a `sched.stage`.
    Each side keeps the loops and the index arithmetic that it needs.
    """

    flag = "specialize-warps"
    cooperative = False

    def run_on(self, kernel: tile.Kernel) -> None:
        tasks = kernel.tasks
        groups = tile_height(kernel, sched.HEIGHTS) // GROUP_ROWS * sched.warps_across(kernel.op)
        for reduce in sched.TmaReduce.all_in(tasks.op):
            with ir.InsertionPoint(reduce.op), reduce.op.location:
                reduce.split()
        copying = Slice(tasks.body, walk(tasks.op, *(op.name for op in _PRODUCER_EFFECTS)))
        for vote in (op for op in tile.Any.all_in(tasks.op) if op.op in copying.ops):
            vote.require(False, "cannot decide which tiles are loaded: the producer holds no tile")
        computing = Slice(
            tasks.body, walk(tasks.op, "memref.store", *(op.name for op in _CONSUMER_EFFECTS))
        )

        def role(part: Slice, copy_op: Callable[[ir.Operation, Mapping], None]) -> None:
            with tile.Tasks.build(tasks.counts) as own:
                if tile.LONGEST_FIRST in tasks.op.attributes:
                    own.op.attributes[tile.LONGEST_FIRST] = ir.UnitAttr.get()
                part.copy(dict(zip(tasks.body.arguments, own.body.arguments, strict=True)), copy_op)

        with ir.InsertionPoint(tasks.op):
            is_producer = sched.IsProducer.of(result=types.i1()).result
            emit.branch(
                is_producer, lambda: role(copying, _send), lambda: role(computing, _receive)
            )
        tasks.op.erase()
        kernel.op.attributes[sched.CONSUMERS] = emit.attribute(groups)
        run_upstream(kernel.op, "cse")


def _send(op: ir.Operation, mapping: Mapping) -> None:
    if op.name == sched.Fetch.name:
        sched.Fetch(op).send(mapping)
    else:
        clone(op, mapping)


def _receive(op: ir.Operation, mapping: Mapping) -> None:
    if op.name == sched.Fetch.name:
        mapping[op.results[0]] = sched.Fetch(op).receive()
    else:
        clone(op, mapping)
