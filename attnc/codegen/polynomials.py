"""Polynomials, and the math that the softmax and a cap on scores need, in f32 and f64."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import numpy as np
from mlir import ir

from attnc.ir import emit, types

_DEGREE = {32: 5, 64: 11}  # Enough for an error of about one unit in the last place.


def evaluate(x: ir.Value, coefficients: list[float]) -> ir.Value:
    """The polynomial with these coefficients, lowest first."""
    name = "vector.fma" if isinstance(x.type, ir.VectorType) else "math.fma"
    total = emit.constant(coefficients[-1], x.type)
    for coefficient in coefficients[-2::-1]:
        total = emit.apply(name, total, x, coefficient)
    return total


def fit(
    function: Callable[[np.ndarray], np.ndarray], low: float, high: float, degree: int
) -> list[float]:
    """The coefficients of a polynomial that is near `function` from `low` to `high`."""
    found = np.polynomial.Chebyshev.interpolate(function, degree, domain=[low, high])
    return list(map(float, found.convert(kind=np.polynomial.Polynomial).coef))


def fma(a: emit.Operand, b: emit.Operand, c: emit.Operand) -> ir.Value:
    """a * b + c, with one rounding on every target."""
    return emit.apply("math.fma", a, b, c)


def clamp(x: ir.Value, low: float, high: float) -> ir.Value:
    """NaN stays NaN."""
    x = emit.select(emit.compare("olt", x, low), low, x)
    return emit.select(emit.compare("ogt", x, high), high, x)


def limits_of(x: ir.Value) -> np.finfo[Any]:
    return np.finfo(f"f{types.size_bytes(x.type)}")


def _coefficients(degree: int) -> list[float]:
    """Of 2^x on [-1/2, 1/2]: 1 + x * (a Chebyshev fit of the rest)."""

    def rest(x: np.ndarray) -> np.ndarray:
        return sum(math.log(2) ** (i + 1) / math.factorial(i + 1) * x**i for i in range(20)) + 0 * x

    return [1.0, *fit(rest, -0.5, 0.5, degree - 1)]


def exp2(x: ir.Value) -> ir.Value:
    """NaN stays NaN, 0 gives exactly 1, and results under the smallest normal number become 0."""
    scalar, limits = types.element(x.type), limits_of(x)
    bias = limits.maxexp - 1
    x = clamp(x, -bias, bias + 1)
    # Adding this rounds x to a whole number and leaves its biased exponent in the low bits.
    rounder = 1.5 * 2.0**limits.nmant + bias
    rounded = emit.add(x, rounder)
    fraction = emit.sub(x, emit.sub(rounded, rounder))
    power = evaluate(fraction, _coefficients(_DEGREE[scalar.width]))
    bits = emit.bitcast(rounded, ir.IntegerType.get_signless(scalar.width))
    return emit.mul(power, emit.bitcast(emit.apply("arith.shli", bits, limits.nmant), scalar))


def split(x: ir.Value) -> tuple[ir.Value, ir.Value]:
    """A positive, finite x as (e, m), both floats: x = 2^e * m, and m is within sqrt(2) of 1."""
    scalar, limits = types.element(x.type), limits_of(x)
    is_subnormal, lift = emit.compare("olt", x, float(limits.tiny)), 64
    x = emit.select(is_subnormal, emit.mul(x, 2.0**lift), x)
    bits = emit.bitcast(x, ir.IntegerType.get_signless(scalar.width))
    root_half = int(np.array(math.sqrt(0.5), limits.dtype).view(f"i{scalar.width // 8}"))
    exponent = emit.apply("arith.shrsi", emit.sub(bits, root_half), limits.nmant)
    m = emit.bitcast(emit.sub(bits, emit.apply("arith.shli", exponent, limits.nmant)), scalar)
    e = emit.value("arith.sitofp", [emit.convert(exponent, types.i32())], x.type)
    return emit.select(is_subnormal, emit.sub(e, float(lift)), e), m


def tanh(x: ir.Value, exp2: Callable[[ir.Value], ir.Value] = exp2) -> ir.Value:
    """Near 0 the difference from 1 would cancel, so the series takes over."""
    growth = emit.add(exp2(emit.mul(x, 2 * math.log2(math.e))), 1.0)
    series = evaluate(emit.mul(x, x), [1, -1 / 3, 2 / 15, -17 / 315, 62 / 2835])
    reach = 0.3 if types.element(x.type).width == 32 else 0.04
    is_near = emit.compare("olt", emit.apply("math.absf", x), reach)
    return emit.select(is_near, emit.mul(x, series), emit.sub(1.0, emit.div(2.0, growth)))
