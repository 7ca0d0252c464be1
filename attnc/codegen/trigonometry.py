"""`sin`, `cos` and `tan` of f32 and f64, from arithmetic, for targets that have no math library.

Quarter turns come off in f64, against pi / 2 in three parts, so the results keep their relative
accuracy near a zero. Beyond `LARGEST_ANGLE` that would fail, and they are NaN.
"""

from __future__ import annotations

import math
from typing import NamedTuple

from mlir import ir

from attnc.codegen.polynomials import evaluate, fma
from attnc.ir import emit, types

LARGEST_ANGLE = 2.0**48
_QUARTER_TURN = (math.pi / 2, 6.123233995736766e-17, -1.4973849048591698e-33)
_TERMS = {4: 5, 8: 9}  # Of each series, by the bytes of the type.


class _Reduced(NamedTuple):
    """An angle as a number of quarter turns, and the sine and cosine of what is left."""

    turns: ir.Value
    sine: ir.Value
    cosine: ir.Value

    def sine_after(self, more_turns: int) -> ir.Value:
        turns = emit.add(self.turns, more_turns)
        is_odd, is_below = (emit.compare("ne", emit.bit_and(turns, bit), 0) for bit in (1, 2))
        size = emit.select(is_odd, self.cosine, self.sine)
        return emit.select(is_below, emit.apply("arith.negf", size), size)


def _reduce(x: ir.Value) -> _Reduced:
    is_known = emit.compare("ole", emit.apply("math.absf", x), LARGEST_ANGLE)
    rest = emit.convert(emit.select(is_known, x, math.nan), ir.F64Type.get())
    rounder = 1.5 * 2.0**52  # Adding it leaves a whole number, in the low bits.
    rounded = fma(rest, 2 / math.pi, rounder)
    turns = emit.sub(rounded, rounder)
    for part in _QUARTER_TURN:
        rest = fma(turns, -part, rest)
    rest, count = emit.convert(rest, types.element(x.type)), _TERMS[types.size_bytes(x.type)]
    square = emit.mul(rest, rest)
    odd, even = (
        evaluate(square, [(-1) ** n / math.factorial(2 * n + first) for n in range(count)])
        for first in (1, 0)
    )
    low_bits = emit.convert(emit.bitcast(rounded, types.i64()), types.i32())
    return _Reduced(low_bits, emit.mul(rest, odd), even)


def sin(x: ir.Value) -> ir.Value:
    return _reduce(x).sine_after(0)


def cos(x: ir.Value) -> ir.Value:
    return _reduce(x).sine_after(1)


def tan(x: ir.Value) -> ir.Value:
    reduced = _reduce(x)
    return emit.div(reduced.sine_after(0), reduced.sine_after(1))
