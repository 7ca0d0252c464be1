from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import block
from attnc.expansions.block.backward import Backward
from attnc.ir.rewrite import replace
from attnc.passes.base import Pass


@dataclass(frozen=True)
class ExpandBlock(Pass):
    """Write attn.block as a norm, matmuls in linalg, and attn.attention.

        %normed = "attn.layer_norm"(%x, %scale, %bias)
        %qkv    = linalg.generic { %normed @ %qkv_weight }, linalg.generic { + bias }
        %heads  = "attn.attention"(three slices of %qkv)
        %out    = linalg.generic { %heads @ %linear_weight }, linalg.generic { dropout, + %x }

    Only the steps that lead to the op's results are written, and those may be gradients.
    `tile-matmuls` then makes one kernel of each matmul and the elementwise ops after it.
    """

    flag = "expand-block"

    def run(self, module: ir.Module) -> None:
        for op in block.Block.all_in(module.operation):
            with ir.InsertionPoint(op.op), op.op.location:
                steps = Backward(op)
                replace(op.op, [steps.result(name, x.type) for name, x in op.given.items()])
