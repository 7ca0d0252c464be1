from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from mlir import ir

from attnc.codegen import polynomials, special_functions
from attnc.ir import emit, types
from attnc.ir.rewrite import replace, walk
from attnc.passes.base import Pass

_RULES: dict[str, Callable[..., ir.Value]] = {
    "math.exp2": polynomials.exp2,
    "math.tanh": polynomials.tanh,
    "math.exp": special_functions.quick_exp,
    "math.expm1": special_functions.expm1,
    "math.log": special_functions.log,
    "math.log1p": special_functions.log1p,
    "math.powf": special_functions.power,
    "math.erf": special_functions.erf,
    "arith.remf": special_functions.fmod,
}
# Upstream would write these as `exp(x) - 1` and `log(1 + x)`, which lose a small x.
_ALSO_ON_SCALARS = ("math.expm1", "math.log1p")


@dataclass(frozen=True)
class ApproximateMath(Pass):
    """Replace the math functions on vectors, which would call libm for each lane, by polynomials.

    %y = math.exp2 %x     ->     2^round(%x), from its bits, times a polynomial in what is left
    """

    flag = "approximate-math"

    def run(self, module: ir.Module) -> None:
        for op in walk(module.operation, *_RULES):
            type_ = op.results[0].type
            is_vector = isinstance(type_, ir.VectorType) and type_.rank == 1
            if is_vector or (op.name in _ALSO_ON_SCALARS and isinstance(type_, ir.FloatType)):
                with ir.InsertionPoint(op), op.location:
                    operands = [emit.convert(x, types.accumulator(type_)) for x in op.operands]
                    replace(op, [emit.convert(_RULES[op.name](*operands), types.element(type_))])
