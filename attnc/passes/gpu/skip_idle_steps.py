from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import emit, sched, tile, types
from attnc.dialects.rewrite import (
    body,
    clone,
    ops,
    replace,
    terminator,
    users,
    walk,
)
from attnc.passes.base import KernelPass


@dataclass(frozen=True)
class SkipIdleSteps(KernelPass):
    """Let each warpgroup leave a loop at the end that `tile.row_ends` gives for its own rows.

        for j to end { receive; ... }; store
    ->  for j to own end { receive; ... }; store; for j from there to end { receive; release }

    Its store, and its start on the next task, then overlap the others' last steps.
    """

    flag = "skip-idle-steps"

    def run_on(self, kernel: tile.Kernel) -> None:
        groups = kernel.op.attributes.get(sched.CONSUMERS)
        for ends in tile.RowEnds.all_in(kernel.op):
            whole, *own = ends.operands
            for loop in users(ends.result) if groups and groups.value == len(own) else []:
                if loop.name == "scf.for" and loop.operands[1] == ends.result and _can_leave(loop):
                    with loop.location:
                        _leave_early(loop, whole, own)
            replace(ends.op, [whole])
        tile.erase_unused(kernel.op)


def _receives(originals: list[ir.Operation]) -> list[ir.Operation]:
    return [found for op in originals for found in walk(op, sched.Receive.name)]


def _can_leave(loop: ir.Operation) -> bool:
    """Each step takes one tile from each channel, and what follows draws on the same channels."""
    siblings, inside = ops(loop.block), _receives([loop])
    channels = {op.operands[0] for op in inside}
    is_plain = all(op.block == body(loop) and "again" not in op.attributes for op in inside)
    later = _receives(siblings[siblings.index(loop) + 1 :])
    return (
        0 < len(channels) == len(inside)
        and is_plain
        and not walk(loop, sched.Put.name)
        and all(op.operands[0] in channels for op in later)
    )


def _leave_early(loop: ir.Operation, whole: ir.Value, own: list[ir.Value]) -> None:
    lower, _, stride = list(loop.operands)[:3]
    with ir.InsertionPoint(loop):
        group, end = sched.Group.create([], [types.index()]).result, own[0]
        for number, other in enumerate(own[1:], 1):
            end = emit.select(emit.compare("eq", group, number), other, end)
        loop.operands[1] = end
    with ir.InsertionPoint(terminator(loop.block)):
        steps = emit.ceil_div(emit.maximum(emit.sub(end, lower), 0), stride)
        with emit.each(emit.add(lower, emit.mul(steps, stride)), whole, stride):
            for receive in _receives([loop]):
                sched.Release.create(clone(receive, {}).results)
