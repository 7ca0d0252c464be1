from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import types
from attnc.dialects.rewrite import replace, walk
from attnc.passes import polynomials
from attnc.passes.base import Pass


@dataclass(frozen=True)
class ApproximateMath(Pass):
    """Replace math.exp2 on vectors, which would call libm for each lane, by a polynomial.

    %y = math.exp2 %x     ->     2^round(%x), from its bits, times a polynomial in what is left
    """

    flag = "approximate-math"

    def run(self, module: ir.Module) -> None:
        for op in walk(module.operation, "math.exp2"):
            type_ = op.results[0].type
            if isinstance(type_, ir.VectorType) and type_.rank == 1 and not types.is_half(type_):
                with ir.InsertionPoint(op), op.location:
                    replace(op, [polynomials.exp2(op.operands[0])])
