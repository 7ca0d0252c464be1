"""Writes the steps of a tape that give bools and integers, in 32 bits where their ranges allow.

A value is an i1, an i32 or an i64 that, read as signed, is the step's number. Only a uint64 from
2^63 on is held as its bits. No i32 op overflows, which the bounds on a mask's loops rely on.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mlir import ir

from attnc.frontend.tapes.ranges import Interval
from attnc.frontend.tracing import kinds
from attnc.frontend.tracing.kinds import BOOL
from attnc.frontend.tracing.tape import Step
from attnc.ir import emit, types
from attnc.ir.rewrite import constant_of

_PLAIN = {"add": "addi", "sub": "subi", "mul": "muli", "and": "andi", "or": "ori", "xor": "xori"}
_MAY_WRAP = ("add", "sub", "mul", "neg", "abs", "power", "shl", "quotient")


class Integer(NamedTuple):
    value: ir.Value
    interval: Interval

    def held_in(self, type_: ir.Type) -> ir.Value:
        if self.value.type == type_:
            return self.value
        if (number := constant_of(self.value)) is not None:
            return constant(bool(number) if self.value.type == types.i1() else int(number), type_)
        if self.value.type == types.i1():
            return emit.select(self.value, emit.constant(1, type_), 0)
        return emit.convert(self.value, type_)


def constant(number: int, type_: ir.Type) -> ir.Value:
    """Of the number's low bits."""
    half = 2 ** (type_.width - 1)
    return emit.constant(
        number if type_ == types.i1() else (number + half) % (2 * half) - half, type_
    )


def type_for(*intervals: Interval) -> ir.Type:
    fit = all(kinds.holds("int32", x.low, x.high) for x in intervals)
    return types.i32() if fit else types.i64()


def _widest(*operands: Integer) -> ir.Type:
    """Narrowing a sum would hide from the bounds on loops that it is linear."""
    return types.i64() if any(x.value.type == types.i64() for x in operands) else types.i32()


def is_unsigned(*operands: Integer) -> bool:
    return any(x.interval.high >= 2**63 for x in operands)


def wrapped(value: ir.Value, kind: str) -> ir.Value:
    """The number of this kind that has the low bits of `value`."""
    (least, most), spare = kinds.LIMITS[kind], value.type.width - kinds.bits(kind)
    if kind == "int32":
        return emit.convert(value, types.i32())
    if kinds.bits(kind) == 64:
        return emit.convert(value, types.i64())
    if least:
        return emit.apply("arith.shrsi", emit.apply("arith.shli", value, spare), spare)
    return emit.bit_and(value if spare else emit.convert(value, types.i64()), most)


def loaded(value: ir.Value, kind: str) -> ir.Value:
    """An element of an array. The IR's integers have no sign, so the kind says how to widen it."""
    if kind == BOOL or value.type == (type_ := type_for(Interval.of_kind(kind))):
        return value
    return emit.value("arith.extsi" if kinds.LIMITS[kind][0] else "arith.extui", [value], type_)


def converted(x: Integer, kind: str) -> ir.Value:
    if kind == BOOL:
        number = constant_of(x.value)
        return (
            emit.compare("ne", x.value, 0) if number is None else constant(number != 0, types.i1())
        )
    value = x.held_in(_widest(x))
    return value if kinds.holds(kind, x.interval.low, x.interval.high) else wrapped(value, kind)


def compare(relation: str, a: Integer, b: Integer) -> ir.Value:
    sign = "" if relation in ("eq", "ne") else "u" if is_unsigned(a, b) else "s"
    return emit.compare(sign + relation, *(x.held_in(_widest(a, b)) for x in (a, b)))


def position(index: Integer, array: ir.Value, axis: int) -> ir.Value:
    """An index into an array. A negative one counts from the end."""
    at = index.value
    if index.interval.low < 0:
        size = emit.convert(emit.size(array, axis), at.type)
        at = emit.add(at, emit.select(emit.compare("slt", at, 0), size, 0))
    return emit.convert(at, types.index())


def emit_step(step: Step, result: Interval, operands: Sequence[Integer]) -> ir.Value:
    """Any step on bools or integers but a conversion and a comparison."""
    if step.name == "select":
        type_ = types.i1() if step.kind == BOOL else type_for(*(x.interval for x in operands[1:]))
        return emit.select(operands[0].value, *(x.held_in(type_) for x in operands[1:]))
    if step.kind == BOOL:
        return _logic(step.name, *(x.value for x in operands))
    wraps = step.name in _MAY_WRAP and result == Interval.of_kind(step.kind)
    type_ = types.i64() if wraps else type_for(result, *(x.interval for x in operands))
    if step.name in ("add", "sub", "mul", "neg") and _widest(*operands) == types.i64():
        type_ = types.i64()
    if step.name in _PLAIN:
        a, b = (x.held_in(type_) for x in operands)
        is_same = step.name in ("add", "sub") and constant_of(b) == 0
        value = a if is_same else emit.apply(f"arith.{_PLAIN[step.name]}", a, b)
    else:
        value = _RULES[step.name](step, *(Integer(x.held_in(type_), x.interval) for x in operands))
    if wraps:
        return wrapped(value, step.kind)
    return (
        value
        if step.name in ("add", "sub", "mul", "neg")
        else emit.convert(value, type_for(result))
    )


def _logic(name: str, a: ir.Value, b: ir.Value) -> ir.Value:
    """Functions that combine masks start from a constant, which would hide the bounds."""
    for own, other in ((a, b), (b, a)):
        if (number := constant_of(own)) is not None and bool(number) == (name == "and"):
            return other
    return emit.apply(f"arith.{_PLAIN[name]}", *((b, a) if constant_of(a) is not None else (a, b)))


def _extremum(step: Step, a: Integer, b: Integer) -> ir.Value:
    sign = "u" if is_unsigned(a, b) else "s"
    return emit.apply(f"arith.{step.name[:3]}{sign}i", a.value, b.value)


def _absolute(_: Step, a: Integer) -> ir.Value:
    return a.value if a.interval.low >= 0 else emit.maximum(a.value, emit.sub(0, a.value))


def _divide(step: Step, a: Integer, b: Integer) -> ir.Value:
    """It rounds down. A divisor that would give no result becomes 1."""
    x, y, wants_quotient = a.value, b.value, step.name == "quotient"
    if (number := b.interval.point) and 0 < number < 2**63 and not number & (number - 1):
        shift = "arith.shrui" if is_unsigned(a) else "arith.shrsi"
        bits = number.bit_length() - 1
        return emit.apply(shift, x, bits) if wants_quotient else emit.bit_and(x, number - 1)
    if b.interval.has(0):
        y = emit.select(emit.compare("eq", y, 0), 1, y)
    if a.interval.low >= 0 and b.interval.low >= 0:
        return emit.div(x, y) if wants_quotient else emit.rem(x, y)
    if b.interval.low >= 0:  # For a negative x, the quotient is ~(~x // y).
        sign = emit.apply("arith.shrsi", x, x.type.width - 1)
        natural = emit.bit_xor(x, sign)
        if wants_quotient:
            return emit.bit_xor(emit.div(natural, y), sign)
        return emit.add(emit.bit_xor(emit.rem(natural, y), sign), emit.bit_and(y, sign))
    if b.interval.has(-1) and a.interval.has(lowest := -(2 ** (x.type.width - 1))):
        overflows = emit.bit_and(emit.compare("eq", x, lowest), emit.compare("eq", y, -1))
        y = emit.select(overflows, 1, y)
    rest = emit.apply("arith.remsi", x, y)
    differ = emit.compare("slt", emit.bit_xor(rest, y), 0)
    is_off = emit.bit_and(emit.compare("ne", rest, 0), differ)
    if not wants_quotient:
        return emit.add(rest, emit.select(is_off, y, 0))
    return emit.sub(emit.apply("arith.divsi", x, y), emit.select(is_off, constant(1, x.type), 0))


def _power(_: Step, a: Integer, b: Integer) -> ir.Value:
    """By squaring, for each bit that the exponent may have."""
    known = None if b.interval.point is None else max(b.interval.point, 0)
    exponent = emit.maximum(b.value, 0) if b.interval.low < 0 else b.value
    type_, square = a.value.type, a.value
    total = one = constant(1, type_)
    for bit in range(max(b.interval.high, 0).bit_length()):
        square = emit.mul(square, square) if bit else square
        if known is None:
            is_set = emit.compare("ne", emit.bit_and(exponent, constant(2**bit, type_)), 0)
            factor = emit.select(is_set, square, one)
        else:
            factor = square if known >> bit & 1 else one
        total = factor if total == one else total if factor == one else emit.mul(total, factor)
    return total


def _shift(step: Step, a: Integer, b: Integer) -> ir.Value:
    """A count that is negative, or as large as the type, shifts all the bits out."""
    name = "shli" if step.name == "shl" else "shrui" if is_unsigned(a) else "shrsi"
    last = a.value.type.width - 1
    if b.interval.low >= 0 and b.interval.high <= last:
        return emit.apply(f"arith.{name}", a.value, b.value)
    shifted = emit.apply(f"arith.{name}", a.value, emit.apply("arith.minui", b.value, last))
    return (
        shifted if name == "shrsi" else emit.select(emit.compare("ugt", b.value, last), 0, shifted)
    )


_RULES: dict[str, Callable[..., ir.Value]] = {
    "neg": lambda _, a: emit.sub(0, a.value),
    "abs": _absolute,
    "minimum": _extremum,
    "maximum": _extremum,
    "quotient": _divide,
    "remainder": _divide,
    "power": _power,
    "shl": _shift,
    "shr": _shift,
}
