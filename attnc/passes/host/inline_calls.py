from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.codegen.host.entry import entry_function
from attnc.dialects import rt
from attnc.ir.functions import inline_calls
from attnc.ir.rewrite import ops
from attnc.passes.base import Pass


@dataclass(frozen=True)
class InlineCalls(Pass):
    """Gather all host code in the entry function, so that a failed check has one place to leave.

    Upstream's inliner does not move unregistered ops.
    """

    flag = "inline-calls"

    def run(self, module: ir.Module) -> None:
        entry = entry_function(module)
        if entry is None:
            return
        inline_calls(entry)
        for op in ops(module.body):
            if op.name == "func.func" and op != entry and rt.WORKER not in op.attributes:
                op.erase()
