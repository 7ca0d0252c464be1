from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.frontend.iree import import_iree
from attnc.passes.base import Pass


@dataclass(frozen=True)
class ImportIree(Pass):
    """Write iree_linalg_ext.attention as two matmuls and a softmax, for raise-attention to fuse.

    %out = iree_linalg_ext.attention ins(%q, %k, %v, %scale, %mask) { score region }
    ->  %scores = matmul; %scores = region, then mask; %weights = softmax; %out = matmul
    """

    flag = "import-iree"

    def run(self, module: ir.Module) -> None:
        import_iree(module)
