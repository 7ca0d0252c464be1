from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

from mlir import ir

from attnc.codegen import polynomials
from attnc.ir import emit, types
from attnc.ir.rewrite import replace, walk
from attnc.passes.base import Pass

_RULES: dict[str, Callable[[ir.Value], ir.Value]] = {
    "math.exp2": polynomials.exp2,
    "math.exp": lambda x: polynomials.exp2(emit.mul(x, math.log2(math.e))),
    "math.tanh": polynomials.tanh,
}


@dataclass(frozen=True)
class ApproximateMath(Pass):
    """Replace exp2, exp and tanh on vectors, which would call libm for each lane, by polynomials.

    %y = math.exp2 %x     ->     2^round(%x), from its bits, times a polynomial in what is left
    """

    flag = "approximate-math"

    def run(self, module: ir.Module) -> None:
        for op in walk(module.operation, *_RULES):
            type_ = op.results[0].type
            if isinstance(type_, ir.VectorType) and type_.rank == 1 and not types.is_half(type_):
                with ir.InsertionPoint(op), op.location:
                    replace(op, [_RULES[op.name](op.operands[0])])
