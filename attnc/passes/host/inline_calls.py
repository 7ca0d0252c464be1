from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.codegen.host.entry import entry_function
from attnc.dialects import rt
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import body, inline, ops, replace, symbols, walk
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
        functions = symbols(module.operation)
        for call in walk(entry, "func.call"):
            _inline(call, functions, (entry,))
        for op in ops(module.body):
            if op.name == "func.func" and op != entry and rt.WORKER not in op.attributes:
                op.erase()


def _inline(
    call: ir.Operation, functions: dict[str, ir.Operation], callers: tuple[ir.Operation, ...]
) -> None:
    name = call.attributes["callee"].value
    callee = functions[name]
    if callee in callers or len(callee.regions[0].blocks) != 1:
        raise error(call, f"@{name} must be defined here, have one block and not call itself")
    for inner in walk(callee, "func.call"):
        _inline(inner, functions, (*callers, callee))
    with ir.InsertionPoint(call):
        replace(call, inline(body(callee), list(call.operands), {}))
