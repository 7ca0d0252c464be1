"""The math functions of f32 and f64, from arithmetic and `exp2`, for targets that lack them.

Each has C's results for zeros, infinities and NaN. Unless it says otherwise, its relative error is
a few roundings.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Callable

import numpy as np
from mlir import ir

from attnc.codegen import double_double, polynomials
from attnc.codegen.double_double import Pair
from attnc.codegen.polynomials import evaluate, fma
from attnc.ir import emit, types
from attnc.ir.fast_math import allow_approximating

_Exp2 = Callable[[ir.Value], ir.Value]  # Of f32.
_DIVISION_ROUNDS = 3  # Each takes 53 bits off a quotient.


def _is_f64(x: ir.Value) -> bool:
    return types.size_bytes(x.type) == 8


def _abs(x: ir.Value) -> ir.Value:
    return emit.apply("math.absf", x)


def exp(x: ir.Value, exp2: _Exp2 = polynomials.exp2) -> ir.Value:
    """In f32 it takes two halves, to reach the whole range, and puts back the exponent's rounding
    error."""
    if _is_f64(x):
        return double_double.exp(Pair(x, 0.0))
    rate = math.log2(math.e) / 2
    high = float(np.float32(rate))
    x = polynomials.clamp(x, -110.0, 90.0)
    power = emit.mul(x, high)
    lost = fma(x, rate - high, fma(x, high, emit.apply("arith.negf", power)))
    root = exp2(power)
    return emit.mul(fma(emit.mul(lost, 2 * math.log(2)), root, root), root)


def quick_exp(x: ir.Value, exp2: _Exp2 = polynomials.exp2) -> ir.Value:
    """In f32 its relative error is x roundings, and it has the range of `exp2`."""
    return exp(x) if _is_f64(x) else exp2(emit.mul(x, math.log2(math.e)))


def expm1(x: ir.Value, exp2: _Exp2 = polynomials.exp2) -> ir.Value:
    """Near 0 the difference from 1 would cancel, so the series takes over."""
    terms = [1 / math.factorial(n + 1) for n in range(15 if _is_f64(x) else 8)]
    near, far = emit.mul(x, evaluate(x, terms)), emit.sub(exp(x, exp2), 1.0)
    return emit.select(emit.compare("olt", _abs(x), 0.5), near, far)


@functools.cache
def _log_coefficients() -> list[float]:
    """Of ln(1 + f) / f, in f32, for the f that `polynomials.split` leaves."""
    return polynomials.fit(lambda f: np.log1p(f) / f, math.sqrt(0.5) - 1, math.sqrt(2) - 1, 8)


def _log_f32(x: ir.Value) -> ir.Value:
    exponent, m = polynomials.split(x)
    f = emit.sub(m, 1.0)
    return fma(exponent, math.log(2), emit.mul(f, evaluate(f, _log_coefficients())))


def _at_edges(x: ir.Value, logarithm: ir.Value) -> ir.Value:
    """A logarithm that is right for positive, finite x, made right for all."""
    logarithm = emit.select(emit.compare("olt", x, math.inf), logarithm, x)
    logarithm = emit.select(emit.compare("oeq", x, 0.0), -math.inf, logarithm)
    return emit.select(emit.compare("olt", x, 0.0), math.nan, logarithm)


def log(x: ir.Value) -> ir.Value:
    return _at_edges(x, double_double.log(x).rounded() if _is_f64(x) else _log_f32(x))


def _scaled_log(factor: Pair, x: ir.Value) -> ir.Value:
    if not _is_f64(x):
        return emit.mul(log(x), factor.high)
    return _at_edges(x, double_double.product(double_double.log(x), factor).rounded())


log2 = functools.partial(_scaled_log, double_double.LOG2_E)
log10 = functools.partial(_scaled_log, double_double.LOG10_E)


def log1p(x: ir.Value) -> ir.Value:
    """The logarithm of 1 + x as it is rounded, and the slope there times what was lost."""
    rounded, lost = double_double.exact_sum(x, 1.0)
    if _is_f64(x):
        high, low = double_double.log(rounded)
        return _at_edges(rounded, emit.add(high, emit.add(low, emit.div(lost, rounded))))
    correction = allow_approximating(emit.div(lost, rounded))
    return _at_edges(rounded, emit.add(_log_f32(rounded), correction))


def power(x: ir.Value, y: ir.Value, exp2: _Exp2 = polynomials.exp2) -> ir.Value:
    """In f32 the relative error grows with the result's logarithm, to 2e-5 at the most."""
    base = _abs(x)
    if _is_f64(x):
        high, low = double_double.log(base)
        size = double_double.exp(double_double.times(Pair(_at_edges(base, high), low), y))
    else:
        size = exp(emit.mul(log(base), y), exp2)

    def has_fraction(z: ir.Value) -> ir.Value:
        return emit.compare("une", emit.apply("math.trunc", z), z)

    is_one = emit.bit_or(emit.compare("oeq", y, 0.0), emit.compare("oeq", base, 1.0))
    size = emit.select(is_one, 1.0, size)
    is_odd = emit.select(has_fraction(y), False, has_fraction(emit.mul(y, 0.5)))
    signed = emit.select(is_odd, emit.apply("math.copysign", size, x), size)
    is_negative = emit.bit_and(emit.compare("olt", x, 0.0), emit.compare("ogt", x, -math.inf))
    return emit.select(emit.bit_and(is_negative, has_fraction(y)), math.nan, signed)


def fmod(x: ir.Value, y: ir.Value) -> ir.Value:
    """C's remainder, which is exact. It is NaN for a quotient beyond some 2^159.

    What a rounded quotient leaves is a float, which a fused multiply-add finds with no error.
    """
    whole, divisor = (_abs(emit.convert(z, ir.F64Type.get())) for z in (x, y))
    rest, minus = whole, emit.apply("arith.negf", divisor)
    for _ in range(_DIVISION_ROUNDS):
        rest = fma(emit.apply("math.trunc", emit.div(rest, divisor)), minus, rest)
    rest = emit.select(emit.compare("olt", _abs(rest), divisor), rest, math.nan)
    rest = emit.select(emit.compare("olt", rest, 0.0), emit.add(rest, divisor), rest)
    rest = emit.select(emit.compare("olt", whole, divisor), whole, rest)
    return emit.apply("math.copysign", emit.convert(rest, types.element(x.type)), x)


def _erf_series(count: int) -> list[float]:
    """Of erf(x) / x, in powers of x^2."""
    return [
        (-1) ** n * 2 / math.sqrt(math.pi) / math.factorial(n) / (2 * n + 1) for n in range(count)
    ]


def erf(x: ir.Value, exp2: _Exp2 = polynomials.exp2) -> ir.Value:
    """In f32 it is Abramowitz and Stegun's formula 7.1.26, whose absolute error is 1.5e-7. Near 0
    that would be a large part of the result, so the series takes over."""
    if _is_f64(x):
        return _erf_f64(x)
    size, square = _abs(x), emit.mul(x, x)
    t = emit.div(1.0, fma(size, 0.3275911, 1.0))
    factors = [0, 0.254829592, -0.284496736, 1.421413741, -1.453152027, 1.061405429]
    tail = emit.mul(evaluate(t, factors), exp2(emit.mul(square, -math.log2(math.e))))
    near = emit.mul(x, evaluate(square, _erf_series(6)))
    far = emit.apply("math.copysign", emit.sub(1.0, tail), x)
    return emit.select(emit.compare("olt", size, 0.5), near, far)


@functools.cache
def _erfc_coefficients() -> list[float]:
    """Of erfc(x) * exp(x^2) from 1 to 6, in powers of (x - 2.5) / (x + 2.5)."""

    def scaled(t: np.ndarray) -> np.ndarray:
        return np.array([math.erfc(x) * math.exp(x * x) for x in 2.5 * (1 + t) / (1 - t)])

    return polynomials.fit(scaled, -1.5 / 3.5, 3.5 / 8.5, 14)


def _erf_f64(x: ir.Value) -> ir.Value:
    size = polynomials.clamp(_abs(x), 0.0, 6.0)  # From there on it rounds to 1.
    square = emit.mul(size, size)
    scaled = evaluate(emit.div(emit.sub(size, 2.5), emit.add(size, 2.5)), _erfc_coefficients())
    tail = emit.mul(scaled, polynomials.exp2(emit.mul(square, -math.log2(math.e))))
    near = emit.mul(size, evaluate(square, _erf_series(18)))
    found = emit.select(emit.compare("olt", size, 1.0), near, emit.sub(1.0, tail))
    return emit.apply("math.copysign", found, x)
