from __future__ import annotations

from dataclasses import dataclass

from mlir import ir
from mlir.dialects import cf

from attnc.codegen.host.frame import FrameAccess
from attnc.dialects import rt
from attnc.ir import emit
from attnc.ir.rewrite import ops, run_upstream, symbols, walk
from attnc.passes.base import Pass


@dataclass(frozen=True)
class LowerChecks(Pass):
    """Make each cf.assert return a status to the caller, where upstream would abort.

    cf.assert %ok, "message"     ->     cf.cond_br %ok, ^next, ^failed(number of the message)
    """

    flag = "lower-checks"

    def run(self, module: ir.Module) -> None:
        entry = symbols(module.operation).get(rt.ENTRY)
        if entry is None or rt.MESSAGES in module.operation.attributes:
            return
        run_upstream(entry, "convert-scf-to-cf")
        frame, statuses = FrameAccess(module, entry), {rt.NEEDS_BUFFERS: rt.ASKING}
        blocks, exits = list(entry.regions[0].blocks), dict[str, ir.Block]()
        for message in (check.attributes["msg"].value for check in walk(entry, "cf.assert")):
            if message not in exits:
                exits[message] = _exit(statuses.setdefault(message, len(statuses)), frame)
        for block in blocks:
            _split_at_checks(block, exits)
        listed = ir.ArrayAttr.get([emit.attribute(message) for message in list(statuses)[1:]])
        module.operation.attributes[rt.MESSAGES] = listed


def _exit(status: int, frame: FrameAccess) -> ir.Block:
    block = frame.entry.regions[0].blocks.append()
    with ir.InsertionPoint(block), frame.entry.location:
        frame.write(rt.Frame.STATUS, status)
        emit.operation("func.return")
    return block


def _split_at_checks(block: ir.Block, exits: dict[str, ir.Block]) -> None:
    branches, current = [], block
    for op in ops(block):
        if op.name == "cf.assert":
            branches.append((op, current, current := current.create_after()))
        elif branches:
            current.append(op)
    for check, before, after in branches:
        with ir.InsertionPoint(before), check.location:
            cf.CondBranchOp(check.operands[0], [], [], after, exits[check.attributes["msg"].value])
        check.erase()
