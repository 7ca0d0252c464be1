"""Writes the steps of a plan that take or give floats.

A value is an f32 or an f64. A float of 16 bits is held in an f32, and so may a float64 be.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from mlir import ir

from attnc.frontend.tapes import integers
from attnc.frontend.tapes.integers import Integer
from attnc.frontend.tapes.plans import AS_NUMPY, CAREFUL
from attnc.frontend.tapes.ranges import Interval, truncates_into
from attnc.frontend.tracing import kinds
from attnc.frontend.tracing.kinds import BOOL, FLOAT64, HALVES
from attnc.frontend.tracing.tape import ROUNDINGS, TIE_TO_FIRST, Step
from attnc.ir import emit, types
from attnc.ir.fast_math import as_written
from attnc.ir.rewrite import constant_of

_ARITHMETIC = ("add", "sub", "mul", "div")
_ROUNDED_RIGHTLY = {
    **{name: f"math.{name}" for name in (*ROUNDINGS, "sqrt")},
    **{"abs": "math.absf", "neg": "arith.negf", "fmod": "arith.remf"},
}
_MAX_UNROLLED_POWER, _WHOLE_IN_F32 = 16, 2**24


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


def from_integer(x: Integer, step: Step) -> ir.Value:
    """A GPU converts a run of positions by adding to its first, which rounds twice from 2^24 on."""
    type_ = type_of(step.kind)
    if x.value.type == types.i1():
        return emit.select(x.value, emit.constant(1.0, type_), 0.0)
    is_delicate = step.detail == AS_NUMPY and _WHOLE_IN_F32 < x.interval.size <= 2**53
    name = "arith.uitofp" if integers.is_unsigned(x) else "arith.sitofp"
    whole = x.held_in(integers.type_for(x.interval))
    value = emit.convert(
        emit.value(name, [whole], ir.F64Type.get() if is_delicate else type_), type_
    )
    return _rounded(value, step.kind) if step.kind in HALVES else value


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
    type_ = types.f32() if a.value.type == b.value.type == types.f32() else ir.F64Type.get()
    predicate = "une" if step.name == "ne" else f"o{step.name}"
    return emit.compare(predicate, a.held_in(type_), b.held_in(type_))


# Arithmetic.


def emit_step(step: Step, operands: Sequence[Float]) -> ir.Value:
    """Any step on floats alone but a conversion."""
    if step.name == "detach":  # No gradient passes through an integer.
        (x,) = operands
        bits = emit.bitcast(x.value, ir.IntegerType.get_signless(x.value.type.width))
        return emit.bitcast(bits, x.value.type)
    type_, is_exact = type_of(step.kind), step.detail == AS_NUMPY
    if step.name == "power":
        return _power(type_, is_exact, *operands)
    values = [x.held_in(type_) for x in operands]
    if step.name in _ROUNDED_RIGHTLY:
        return emit.apply(_ROUNDED_RIGHTLY[step.name], *values)
    if step.name in ("minimum", "maximum"):
        return _extremum(step, values[0], values[1], operands[1].interval.has_nan)
    if step.name in _ARITHMETIC:
        value = emit.apply(f"arith.{step.name}f", *values)
        return as_written(value) if is_exact else value
    return _function(step, values[0])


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


def _function(step: Step, x: ir.Value) -> ir.Value:
    name = step.name
    if step.detail == AS_NUMPY or x.type != types.f32():
        return _by_way_of_f64(f"math.{name}", x)
    if name == "exp" and step.detail == CAREFUL:  # A square reaches both ends of f32.
        root = emit.apply("math.exp", emit.mul(x, 0.5))
        return as_written(emit.mul(root, root))
    if name in ("log2", "log10"):
        return emit.mul(emit.apply("math.log", x), 1 / math.log(int(name[3:])))
    value = emit.apply(f"math.{name}", x)
    return as_written(value) if step.detail == CAREFUL else value


def _power(type_: ir.Type, is_exact: bool, base: Float, exponent: Float) -> ir.Value:
    """NumPy and torch have the same short cuts, for the exponents from -1 to 2."""
    x, y, number = base.held_in(type_), exponent.held_in(type_), constant_of(exponent.value)
    if number == 0.5:
        return emit.apply("math.sqrt", x)
    least, most = (-1, 2) if is_exact else (-_MAX_UNROLLED_POWER, _MAX_UNROLLED_POWER)
    if number is not None and least <= number <= most and number % 1 == 0:
        factor = x if number >= 0 else as_written(emit.div(1.0, x))
        total = factor if number else emit.constant(1.0, type_)
        for digit in f"{abs(int(number)):b}"[1:]:
            total = as_written(emit.mul(total, total))
            total = as_written(emit.mul(total, factor)) if digit == "1" else total
        return total
    return (_by_way_of_f64 if is_exact else emit.apply)("math.powf", x, y)
