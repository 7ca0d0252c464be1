"""Writes the steps of a tape that take or give floats, as precisely as each has to be.

A value is an f32 or an f64. A float of 16 bits is held in an f32, and so may a float64 be.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from mlir import ir

from attnc.frontend.tapes import integers
from attnc.frontend.tapes.integers import Integer
from attnc.frontend.tapes.precision import EXACT, Precision
from attnc.frontend.tapes.ranges import Interval, truncates_into
from attnc.frontend.tracing import kinds
from attnc.frontend.tracing.kinds import BOOL, FLOAT64, HALVES
from attnc.frontend.tracing.tape import AT_CORNER, ROUNDINGS, TIE_TO_FIRST, Step
from attnc.ir import emit, types
from attnc.ir.fast_math import as_written
from attnc.ir.rewrite import constant_of

_ARITHMETIC = ("add", "sub", "mul", "div")
_ROUNDED_RIGHTLY = {
    **{name: f"math.{name}" for name in (*ROUNDINGS, "sqrt")},
    **{"abs": "math.absf", "neg": "arith.negf", "fmod": "arith.remf"},
}
_LEAST_SLACK_OF_QUICK_TANH = 2.0**-9  # Its error is absolute, and a softcap multiplies it.
_MAX_UNROLLED_POWER, _SAFE_EXPONENT, _WHOLE_IN_F32 = 16, 80.0, 2**24


class Float(NamedTuple):
    value: ir.Value
    interval: Interval

    def held_in(self, type_: ir.Type) -> ir.Value:
        number = constant_of(self.value)
        if number is None or self.value.type == type_:
            return emit.convert(self.value, type_)
        return emit.constant(number, type_)


def type_of(kind: str) -> ir.Type:
    return ir.F64Type.get() if kind == FLOAT64 else types.f32()


# Conversions and comparisons.


def _rounded(value: ir.Value, kind: str) -> ir.Value:
    half = ir.F16Type.get() if kind == "float16" else ir.BF16Type.get()
    return emit.convert(emit.convert(emit.convert(value, types.f32()), half), types.f32())


def converted(x: Float, kind: str) -> ir.Value:
    if kind in HALVES:
        return _rounded(x.value, kind)
    return x.value if kind == FLOAT64 else x.held_in(types.f32())


def from_integer(x: Integer, precision: Precision) -> ir.Value:
    """A GPU converts a run of positions by adding to its first, which rounds twice from 2^24 on."""
    type_ = type_of(precision.kind)
    if x.value.type == types.i1():
        return emit.select(x.value, emit.constant(1.0, type_), 0.0)
    is_delicate = precision.slack == EXACT and _WHOLE_IN_F32 < x.interval.size <= 2**53
    name = "arith.uitofp" if integers.is_unsigned(x) else "arith.sitofp"
    whole = x.held_in(integers.type_for(x.interval))
    value = emit.convert(
        emit.value(name, [whole], ir.F64Type.get() if is_delicate else type_), type_
    )
    return _rounded(value, precision.kind) if precision.kind in HALVES else value


def to_integer(x: Float, kind: str, result: Interval) -> ir.Value:
    """A float that does not fit gives 0."""
    if kind == BOOL:
        return emit.compare("une", x.value, 0.0)
    value, (least, most) = x.value, kinds.LIMITS[kind]
    if not truncates_into(kind, x.interval):
        whole = emit.apply("math.trunc", value)
        fits = emit.bit_and(emit.compare("oge", whole, least), emit.compare("olt", whole, most + 1))
        value = emit.select(fits, value, 0.0)
    name = "arith.fptoui" if result.high >= 2**63 else "arith.fptosi"
    return emit.value(name, [value], integers.type_for(result))


def compare(step: Step, a: Float, b: Float) -> ir.Value:
    """In f32 if that holds both, or at a corner whatever is not a constant."""

    def is_narrow(x: Float) -> bool:
        number = constant_of(x.value)
        if number is None or x.value.type == types.f32():
            return bool(x.value.type == types.f32())
        return step.detail == AT_CORNER or kinds.rounded(number, kinds.FLOAT32) == number

    type_ = types.f32() if is_narrow(a) and is_narrow(b) else ir.F64Type.get()
    predicate = "une" if step.name == "ne" else f"o{step.name}"
    return emit.compare(predicate, a.held_in(type_), b.held_in(type_))


# Arithmetic.


def emit_step(step: Step, precision: Precision, operands: Sequence[Float]) -> ir.Value:
    """Any step on floats alone but a conversion."""
    if step.name == "detach":  # No gradient passes through an integer.
        (x,) = operands
        bits = emit.bitcast(x.value, ir.IntegerType.get_signless(x.value.type.width))
        return emit.bitcast(bits, x.value.type)
    type_, is_exact = type_of(precision.kind), precision.slack == EXACT
    if step.name == "power":
        return _power(type_, is_exact, *operands)
    values = [x.held_in(type_) for x in operands]
    if step.name in _ROUNDED_RIGHTLY:
        return emit.apply(_ROUNDED_RIGHTLY[step.name], *values)
    if step.name in ("minimum", "maximum"):
        return _extremum(step, values[0], values[1], operands[1].interval.has_nan)
    if step.name in _ARITHMETIC:
        divisor = operands[1].interval.point if step.name == "div" and not is_exact else None
        if divisor and 1e-30 < abs(divisor) < 1e30:
            return emit.mul(values[0], 1 / divisor)
        value = emit.apply(f"arith.{step.name}f", *values)
        return as_written(value) if is_exact else value
    return _function(step.name, precision, values[0], operands[0].interval)


def _extremum(step: Step, a: ir.Value, b: ir.Value, b_may_be_nan: bool) -> ir.Value:
    if step.detail != TIE_TO_FIRST:
        return emit.apply(f"arith.{step.name}f", a, b)
    wins = "ogt" if step.name == "maximum" else "olt"
    if not b_may_be_nan:
        return emit.select(emit.compare(wins, b, a), b, a)
    stays = emit.bit_or(emit.compare(f"{wins[:2]}e", a, b), emit.compare("uno", a, a))
    return emit.select(stays, a, b)


def _by_way_of_f64(name: str, *operands: ir.Value) -> ir.Value:
    """That rounds an f32 rightly."""
    wide = (emit.convert(x, ir.F64Type.get()) for x in operands)
    return emit.convert(emit.apply(name, *wide), operands[0].type)


def _function(name: str, precision: Precision, x: ir.Value, interval: Interval) -> ir.Value:
    if precision.slack == EXACT or x.type != types.f32():
        return _by_way_of_f64(f"math.{name}", x)
    if name == "exp":
        return _exp(x, interval.size)
    if name in ("log2", "log10"):
        return emit.mul(emit.apply("math.log", x), 1 / math.log(int(name[3:])))
    value = emit.apply(f"math.{name}", x)
    is_magnified = name == "tanh" and precision.slack < _LEAST_SLACK_OF_QUICK_TANH
    return as_written(value) if is_magnified else value


def _exp(x: ir.Value, size: float) -> ir.Value:
    """The targets' own stops short of both ends of f32, which a square reaches."""
    if size <= _SAFE_EXPONENT:
        return emit.apply("math.exp", x)
    root = emit.apply("math.exp", emit.mul(x, 0.5))
    return as_written(emit.mul(root, root))


def _power(type_: ir.Type, is_exact: bool, base: Float, exponent: Float) -> ir.Value:
    """NumPy and torch have the same short cuts, for the exponents from -1 to 2."""
    x, y, number = base.held_in(type_), exponent.held_in(type_), exponent.interval.point
    if number == 0.5:
        return emit.apply("math.sqrt", x)
    is_small = number is not None and abs(number) <= _MAX_UNROLLED_POWER and number % 1 == 0
    if is_small and (not is_exact or -1 <= number <= 2):
        factor = x if number >= 0 else as_written(emit.div(1.0, x))
        total = factor if number else emit.constant(1.0, type_)
        for digit in f"{abs(int(number)):b}"[1:]:
            total = as_written(emit.mul(total, total))
            total = as_written(emit.mul(total, factor)) if digit == "1" else total
        return total
    if is_exact:
        return _by_way_of_f64("math.powf", x, y)
    known = base.interval.point
    if type_ == types.f32() and known is not None and 0 < known < math.inf and known != 1:
        return _exp(emit.mul(y, math.log(known)), exponent.interval.size * abs(math.log(known)))
    return emit.apply("math.powf", x, y)
