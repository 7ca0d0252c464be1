from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from mlir import ir

from attnc.dialects import emit, types
from attnc.dialects.rewrite import replace, walk
from attnc.passes.base import Pass

# Enough for an error of about one unit in the last place.
_DEGREE = {32: 5, 64: 11}


@dataclass(frozen=True)
class ApproximateMath(Pass):
    """Replace math.exp2 on vectors, which would call libm for each lane, by a polynomial.

    NaN stays NaN, 0 gives exactly 1, and results under the smallest normal number become 0.
    """

    flag = "approximate-math"

    def run(self, module: ir.Module) -> None:
        for op in walk(module.operation, "math.exp2"):
            type_ = op.results[0].type
            if isinstance(type_, ir.VectorType) and type_.rank == 1 and not types.is_half(type_):
                with ir.InsertionPoint(op), op.location:
                    replace(op, [_exp2(op.operands[0])])


def _coefficients(degree: int) -> list[float]:
    """Of 2^x on [-1/2, 1/2], highest first: 1 + x * (a Chebyshev fit of the rest)."""

    def rest(x: np.ndarray) -> np.ndarray:
        return sum(math.log(2) ** (i + 1) / math.factorial(i + 1) * x**i for i in range(20)) + 0 * x

    fit = np.polynomial.Chebyshev.interpolate(rest, degree - 1, domain=[-0.5, 0.5])
    return [*map(float, fit.convert(kind=np.polynomial.Polynomial).coef[::-1]), 1.0]


def _exp2(x: ir.Value) -> ir.Value:
    scalar = x.type.element_type
    limits = np.finfo(f"f{scalar.width // 8}")
    bias = limits.maxexp - 1
    x = emit.select(emit.compare("olt", x, -bias), -bias, x)
    x = emit.select(emit.compare("ogt", x, bias + 1), bias + 1, x)
    # Adding this rounds x to a whole number and leaves its biased exponent in the low bits.
    rounder = 1.5 * 2.0**limits.nmant + bias
    rounded = emit.add(x, rounder)
    fraction = emit.sub(x, emit.sub(rounded, rounder))
    power, *lower = (emit.constant(c, x.type) for c in _coefficients(_DEGREE[scalar.width]))
    for coefficient in lower:
        power = emit.apply("vector.fma", power, fraction, coefficient)
    bits = emit.bitcast(rounded, ir.IntegerType.get_signless(scalar.width))
    return emit.mul(power, emit.bitcast(emit.apply("arith.shli", bits, limits.nmant), scalar))
