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
        frame, messages = FrameAccess(module, entry), dict[str, int]()
        for check in walk(entry, "cf.assert"):
            message, number = check.attributes["msg"].value, rt.ASKING
            if message != rt.NEEDS_BUFFERS:
                number = messages.setdefault(message, len(messages) + 1)
            with check.location:
                _branch_out(check, number, frame)
        listed = ir.ArrayAttr.get([emit.attribute(message) for message in messages])
        module.operation.attributes[rt.MESSAGES] = listed


def _branch_out(check: ir.Operation, number: int, frame: FrameAccess) -> None:
    block = check.block
    rest, failed = block.create_after(), block.create_after()
    following = ops(block)
    for op in following[following.index(check) + 1 :]:
        rest.append(op)
    with ir.InsertionPoint(failed):
        frame.write(rt.Frame.STATUS, number)
        emit.operation("func.return")
    with ir.InsertionPoint(block):
        cf.CondBranchOp(check.operands[0], [], [], rest, failed)
    check.erase()
