"""`exp` and `log` of f64 with some 60 correct bits, so that they nearly always round rightly.

`floor(log10(1000))` must be 3, and `3.0 ** 5` must be 243. A number here is an unevaluated sum of
two f64 values, the second of which holds what the first's rounding lost.
"""

from __future__ import annotations

import math
from decimal import Context, Decimal
from typing import NamedTuple

from mlir import ir

from attnc.codegen import polynomials
from attnc.codegen.polynomials import fma
from attnc.ir import emit, types

_DIGITS = Context(prec=40)
_EXP_REACH = 750.0  # Beyond this, the exponential is 0 or infinite.


class Pair(NamedTuple):
    high: emit.Operand
    low: emit.Operand

    @classmethod
    def of(cls, number: Decimal) -> Pair:
        return cls(float(number), float(_DIGITS.subtract(number, Decimal(float(number)))))

    def rounded(self) -> ir.Value:
        return emit.add(self.high, self.low)


LN2 = Pair.of(_DIGITS.ln(2))
LOG2_E, LOG10_E = (Pair.of(_DIGITS.divide(1, _DIGITS.ln(base))) for base in (2, 10))
_TWO_THIRDS = Pair.of(_DIGITS.divide(2, 3))


def exact_sum(a: emit.Operand, b: emit.Operand) -> Pair:
    """Knuth's two-sum."""
    high = emit.add(a, b)
    b_part = emit.sub(high, a)
    return Pair(high, emit.add(emit.sub(a, emit.sub(high, b_part)), emit.sub(b, b_part)))


def _ordered_sum(larger: emit.Operand, smaller: emit.Operand) -> Pair:
    """Dekker's quicker one, for a first operand that is 0 or no smaller than the second."""
    high = emit.add(larger, smaller)
    return Pair(high, emit.sub(smaller, emit.sub(high, larger)))


def exact_product(a: emit.Operand, b: emit.Operand) -> Pair:
    high = emit.mul(a, b)
    return Pair(high, fma(a, b, emit.apply("arith.negf", high)))


def times(a: Pair, factor: emit.Operand) -> Pair:
    high, low = exact_product(a.high, factor)
    return Pair(high, fma(a.low, factor, low))


def product(a: Pair, b: Pair) -> Pair:
    high, low = times(a, b.high)
    return Pair(high, fma(a.high, b.low, low))


def _plus(larger: Pair, smaller: Pair) -> Pair:
    high, low = _ordered_sum(larger.high, smaller.high)
    return Pair(high, emit.add(low, emit.add(larger.low, smaller.low)))


def log(x: ir.Value) -> Pair:
    """Of a positive, finite x = 2^e * m: e ln 2 + 2 atanh((m - 1) / (m + 1))."""
    exponent, m = polynomials.split(x)
    above, below = emit.sub(m, 1.0), _ordered_sum(1.0, m)
    inverse = emit.div(1.0, below.high)
    s = emit.mul(above, inverse)
    minus_s = emit.apply("arith.negf", s)
    s_low = emit.mul(fma(minus_s, below.low, fma(minus_s, below.high, above)), inverse)
    square = exact_product(s, s)
    rest = polynomials.evaluate(square.high, [2 / (2 * i + 5) for i in range(11)])
    factor = _ordered_sum(_TWO_THIRDS.high, emit.mul(square.high, rest))
    tail = product(times(square, s), Pair(factor.high, emit.add(factor.low, _TWO_THIRDS.low)))
    slope = polynomials.evaluate(square.high, [2.0, 2.0, 2.0])  # Of 2 atanh, at s.
    of_m = _plus(Pair(emit.add(s, s), emit.mul(s_low, slope)), tail)
    return _plus(times(LN2, exponent), of_m)


def exp(x: Pair) -> ir.Value:
    """2^k * exp(r), where r = x - k ln 2 is small."""
    high = polynomials.clamp(x.high, -_EXP_REACH, _EXP_REACH)
    low = emit.select(emit.compare("oeq", high, x.high), emit.constant(x.low, high.type), 0.0)
    rounder = 1.5 * 2.0**52  # Adding it leaves a whole number, in the low bits.
    rounded = fma(high, LOG2_E.high, rounder)
    k = emit.sub(rounded, rounder)
    r, r_low = fma(k, -LN2.high, high), fma(k, -LN2.low, low)
    rest = polynomials.evaluate(r, [1 / math.factorial(i) for i in range(2, 15)])
    head, tail = _ordered_sum(1.0, r), times(exact_product(r, r), rest)
    total = _plus(head, tail)
    power = emit.add(total.high, fma(total.high, r_low, total.low))
    # In two factors, since 2^k alone may be beyond f64. Shifting drops the rounder's bits.
    whole = emit.bitcast(rounded, types.i64())
    half = emit.apply("arith.shrui", whole, 1)
    for part in (half, emit.sub(whole, half)):
        bits = emit.apply("arith.shli", emit.add(part, 1023), 52)
        power = emit.mul(power, emit.bitcast(bits, types.element(power.type)))
    return power
