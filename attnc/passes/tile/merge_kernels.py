from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import tile
from attnc.ir.functions import nameless_text
from attnc.ir.rewrite import symbol_name, walk
from attnc.passes.base import Pass


@dataclass(frozen=True)
class MergeKernels(Pass):
    """Keep one of each set of identical kernels, so that a model's layers are compiled once.

    call @attention(%a); call @attention_1(%b)    ->    call @attention(%a); call @attention(%b)
    """

    flag = "merge-kernels"

    def run(self, module: ir.Module) -> None:
        calls = walk(module.operation, "func.call")
        called = {call.attributes["callee"].value for call in calls}
        kernels = [x.op for x in tile.Kernel.all_in(module) if x.name in called]
        first: dict[str, str] = {}  # A kernel's name, by its text.
        twins: dict[str, str] = {}
        for kernel in kernels if len(kernels) > 1 else ():
            name = symbol_name(kernel)
            if (kept := first.setdefault(nameless_text(kernel), name)) != name:
                twins[name] = kept
                kernel.erase()
        for call in calls:
            if (name := call.attributes["callee"].value) in twins:
                call.attributes["callee"] = ir.FlatSymbolRefAttr.get(twins[name])
