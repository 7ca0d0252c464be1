from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.analysis.tensor_code import tensor_functions
from attnc.ir.rewrite import run_upstream
from attnc.passes.base import Pass


@dataclass(frozen=True)
class FuseElementwise(Pass):
    """Merge chains of elementwise ops, with upstream's passes, to save their trips to memory.

    %1 = linalg.generic { addf }
    %2 = linalg.generic { erf } ins(%1)     ->     %2 = linalg.generic { addf, erf }
    """

    flag = "fuse-elementwise"

    def run(self, module: ir.Module) -> None:
        for function in tensor_functions(module, "linalg."):
            run_upstream(function, "linalg-generalize-named-ops", "linalg-fuse-elementwise-ops")
