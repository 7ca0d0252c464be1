from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.codegen import eight_bit
from attnc.dialects import attn
from attnc.ir import emit, types
from attnc.ir.structured import emit_empty, emit_generic
from attnc.kernels.attention.eight_bits import multiplies_8_bits
from attnc.passes.base import Pass


@dataclass(frozen=True)
class WidenQuery(Pass):
    """Give a query of 8 bits the result's type, where the target cannot multiply it as it is.

        "attn.attention"(%q: tensor<..xf8E4M3FN>, ...)   ->   %wide = linalg.generic ins(%q)
                                                              "attn.attention"(%wide, ...)

    That is exact. The keys and values are then widened tile by tile, as any cache of 8 bits is.
    """

    flag = "widen-query"
    target: str = "cpu"

    def run(self, module: ir.Module) -> None:
        target = targets.by_name(self.target)
        for op in attn.Attention.all_in(module.operation):
            if types.is_quantized(op.query.type) and not multiplies_8_bits(op, target):
                with ir.InsertionPoint(op.op), op.op.location:
                    op.op.operands[0] = _widened(op.query, op.data_type)


def _widened(tensor: ir.Value, wide: ir.Type) -> ir.Value:
    def widen(x: ir.Value) -> ir.Value:
        return eight_bit.widened(emit.bitcast(x, types.i8()), x.type, wide)

    empty = emit_empty(emit.sizes(tensor), wide)
    return emit_generic([(tensor, range(tensor.type.rank))], empty, widen)
