"""Math functions of f32 that models use around attention, from arithmetic and `exp2`."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np
from mlir import ir

from attnc.codegen import polynomials
from attnc.ir import emit

_Exp2 = Callable[[ir.Value], ir.Value]


def exp(x: ir.Value, exp2: _Exp2 = polynomials.exp2) -> ir.Value:
    """In two halves, so that the whole range of f32 is reached, and with the exponent's rounding
    error put back."""
    rate = math.log2(math.e) / 2
    high = float(np.float32(rate))
    x = emit.select(emit.compare("olt", x, -110.0), -110.0, x)
    x = emit.select(emit.compare("ogt", x, 90.0), 90.0, x)
    power = emit.mul(x, high)
    lost = emit.apply("math.fma", x, high, emit.apply("arith.negf", power))
    lost = emit.apply("math.fma", x, rate - high, lost)
    root = exp2(power)
    return emit.mul(emit.apply("math.fma", emit.mul(lost, 2 * math.log(2)), root, root), root)


def erf(x: ir.Value, exp2: _Exp2 = polynomials.exp2) -> ir.Value:
    """Abramowitz and Stegun's formula 7.1.26, whose absolute error is 1.5e-7. Near 0 that would be
    a large part of the result, so the series takes over."""
    size, square = emit.apply("math.absf", x), emit.mul(x, x)
    t = emit.div(1.0, emit.apply("math.fma", size, 0.3275911, 1.0))
    factors = [0, 0.254829592, -0.284496736, 1.421413741, -1.453152027, 1.061405429]
    tail = emit.mul(polynomials.evaluate(t, factors), exp2(emit.mul(square, -math.log2(math.e))))
    terms = [(-1) ** n * 2 / math.sqrt(math.pi) / math.factorial(n) / (2 * n + 1) for n in range(6)]
    near = emit.mul(x, polynomials.evaluate(square, terms))
    far = emit.apply("math.copysign", emit.sub(1.0, tail), x)
    return emit.select(emit.compare("olt", size, 0.5), near, far)
