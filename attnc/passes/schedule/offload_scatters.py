from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.analysis.operands import takes_any_layout
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.ir.rewrite import captured, clone, constant_of, enclosing, ops, walk
from attnc.ir.slicing import Slice
from attnc.passes.base import KernelPass
from attnc.passes.schedule.specialize_warps import CONSUMER_EFFECTS, copy_tasks

_MATMUL = (sched.Mma.name, sched.Wait.name)


@dataclass(frozen=True)
class OffloadScatters(KernelPass):
    """Where warpgroups split all the columns, give a loop's atomics to a warpgroup of their own.

        for { put %c, f(...)             scf.if sched.is_scatterer {
              %w = receive %c              for { %w = receive %c
              scatter_add (mma %w)   ->          for { scatter_add (mma %w) } {sched.turns} }
              %acc = mma %w }            } else { for { put %c, f(...); ...; %acc = mma %w } }

    Atomics hold up the warp that issues them. The scatterer takes the matmuls that give their terms
    too, so the consumers can go on to the next step. It does each one's columns in turn.
    """

    flag = "offload-scatters"

    def run_on(self, kernel: tile.Kernel) -> None:
        loops, attributes = walk(kernel.op, "scf.forall"), kernel.op.attributes
        if len(loops) != 2 or sched.SPLITS_ALL not in attributes:
            return
        tasks, adds = tile.Tasks(loops[1]), walk(loops[1], tile.ScatterAdd.name)
        added = Slice(tasks.body, adds)
        effects = walk(tasks.op, *CONSUMER_EFFECTS)
        others = [x for x in effects if x not in added.ops and x.name != sched.Release.name]
        is_shared = any(x.name in _MATMUL for x in added.ops & Slice(tasks.body, others).ops)
        if is_shared or not _can_take_turns(added):
            return
        with ir.InsertionPoint(tasks.op):
            is_scatterer = sched.IsScatterer.of(result=types.i1()).result
            emit.branch(is_scatterer, lambda: _role(tasks, adds), lambda: _role(tasks, others))
        tasks.op.erase()
        _take_turns(walk(kernel.op, tile.ScatterAdd.name)[0].block, sched.warps_across(kernel.op))


def _is_wide(value: ir.Value) -> bool:
    return types.is_tile(value.type) and value.type.shape[1] > 1 and constant_of(value) is None


def _is_split(op: ir.Operation) -> bool:
    """Whether each warpgroup of the consumers would do its own part of it."""
    is_elementwise = takes_any_layout(op) and _is_wide(op.results[0])
    return is_elementwise or op.name in (*_MATMUL, tile.ScatterAdd.name)


def _can_take_turns(needed: Slice) -> bool:
    """Whether split ops give all the wide tiles, in one step of a loop, and only to each other."""
    split = set(filter(_is_split, needed.ops))
    matmuls = [op for op in split if op.name == sched.Mma.name]
    values = {x for op in split for x in op.results}
    return (
        len({op.block for op in split}) == 1
        and any(enclosing(op, "scf.for") for op in matmuls)
        and values.issuperset(filter(_is_wide, needed.values))
        and all(values.isdisjoint(captured(op)) for op in needed.ops - split)
        and not any(op.name in (tile.Any.name, sched.Read.name) for op in needed.ops)
    )


def _role(tasks: tile.Tasks, effects: list[ir.Operation]) -> None:
    """Copy what these ops need. A role that reads a channel takes and releases all its tiles."""
    receives = (op for op in Slice(tasks.body, effects).ops if op.name == sched.Receive.name)
    channels = {op.operands[0] for op in receives}
    releases = [
        x.op for x in sched.Release.all_in(tasks.op) if x.slot.owner.operands[0] in channels
    ]
    copy_tasks(tasks, Slice(tasks.body, [*effects, *releases]), clone)


def _take_turns(step: ir.Block, turns: int) -> None:
    """Put a step's split ops into a loop, after its other ops but for the releases."""
    *work, end = ops(step)
    with ir.InsertionPoint(end), emit.each(0, emit.constant(turns)):
        block = ir.InsertionPoint.current.block
        for op in filter(_is_split, work):
            block.append(op)
    block.owner.attributes[sched.TURNS] = ir.UnitAttr.get()
    for op in (x for x in work if x.name == sched.Release.name):
        op.move_before(end)
