"""Math functions from plain arithmetic, for targets that lack them in f32 or f64."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np
from mlir import ir

from attnc.ir import emit, types

_DEGREE = {32: 5, 64: 11}  # Enough for an error of about one unit in the last place.


def evaluate(x: ir.Value, coefficients: list[float]) -> ir.Value:
    """The polynomial with these coefficients, lowest first."""
    fma = "vector.fma" if isinstance(x.type, ir.VectorType) else "math.fma"
    total = emit.constant(coefficients[-1], x.type)
    for coefficient in coefficients[-2::-1]:
        total = emit.apply(fma, total, x, coefficient)
    return total


def _coefficients(degree: int) -> list[float]:
    """Of 2^x on [-1/2, 1/2]: 1 + x * (a Chebyshev fit of the rest)."""

    def rest(x: np.ndarray) -> np.ndarray:
        return sum(math.log(2) ** (i + 1) / math.factorial(i + 1) * x**i for i in range(20)) + 0 * x

    fit = np.polynomial.Chebyshev.interpolate(rest, degree - 1, domain=[-0.5, 0.5])
    return [1.0, *map(float, fit.convert(kind=np.polynomial.Polynomial).coef)]


def exp2(x: ir.Value) -> ir.Value:
    """NaN stays NaN, 0 gives exactly 1, and results under the smallest normal number become 0."""
    scalar = types.element(x.type)
    limits = np.finfo(f"f{scalar.width // 8}")
    bias = limits.maxexp - 1
    x = emit.select(emit.compare("olt", x, -bias), -bias, x)
    x = emit.select(emit.compare("ogt", x, bias + 1), bias + 1, x)
    # Adding this rounds x to a whole number and leaves its biased exponent in the low bits.
    rounder = 1.5 * 2.0**limits.nmant + bias
    rounded = emit.add(x, rounder)
    fraction = emit.sub(x, emit.sub(rounded, rounder))
    power = evaluate(fraction, _coefficients(_DEGREE[scalar.width]))
    bits = emit.bitcast(rounded, ir.IntegerType.get_signless(scalar.width))
    return emit.mul(power, emit.bitcast(emit.apply("arith.shli", bits, limits.nmant), scalar))


def log2_f64(x: ir.Value) -> ir.Value:
    """x = 2^e * m with m near 1, and ln m = 2 atanh((m - 1) / (m + 1)). Subnormals count as 0."""
    bits = emit.bitcast(x, types.i64())
    root_half = int(np.float64(math.sqrt(0.5)).view(np.int64))
    exponent = emit.apply("arith.shrsi", emit.sub(bits, root_half), 52)
    m = emit.bitcast(emit.sub(bits, emit.apply("arith.shli", exponent, 52)), x.type)
    s = emit.div(emit.sub(m, 1.0), emit.add(m, 1.0))
    series = evaluate(emit.mul(s, s), [2 / math.log(2) / (2 * i + 1) for i in range(11)])
    result = emit.apply("math.fma", s, series, emit.value("arith.sitofp", [exponent], x.type))
    result = emit.select(emit.compare("olt", x, math.inf), result, x)
    result = emit.select(emit.compare("olt", x, float(np.finfo("f8").tiny)), -math.inf, result)
    return emit.select(emit.compare("olt", x, 0.0), math.nan, result)


def tanh(x: ir.Value, exp2: Callable[[ir.Value], ir.Value] = exp2) -> ir.Value:
    """Near 0 the difference from 1 would cancel, so the series takes over."""
    growth = emit.add(exp2(emit.mul(x, 2 * math.log2(math.e))), 1.0)
    series = evaluate(emit.mul(x, x), [1, -1 / 3, 2 / 15, -17 / 315, 62 / 2835])
    reach = 0.3 if types.element(x.type).width == 32 else 0.04
    is_near = emit.compare("olt", emit.apply("math.absf", x), reach)
    return emit.select(is_near, emit.mul(x, series), emit.sub(1.0, emit.div(2.0, growth)))
