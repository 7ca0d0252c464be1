"""Converts elements of 8 bits, on a processor that has no instruction for it."""

from __future__ import annotations

from mlir import ir

from attnc.ir import emit, types

E4M3_GAIN = 256.0  # The difference of its exponent's bias from that of f16.
_LARGEST, _LEAST_NORMAL = 448.0, 2.0**-6


def e4m3_as_f16(bits: ir.Value) -> ir.Value:
    """From an e4m3 in the high byte of each 16 bits, the bits of an f16 `E4M3_GAIN` times smaller.

    The magnitude moves down a bit. Only that of NaN, all ones, carries when one is added to it,
    and the carry fills the exponent. `bits` are i16, or i32 that hold two.
    """
    width = types.element(bits.type).width

    def each(half: int) -> int:
        word = half * 0x10001 % 2**width
        return word - 2**width * (word >> (width - 1))

    magnitude = emit.bit_and(emit.apply("arith.shrui", bits, 1), each(0x3F80))
    is_nan = emit.bit_and(emit.add(magnitude, each(0x0080)), each(0x4000))
    return emit.bit_or(emit.bit_or(magnitude, is_nan), emit.bit_and(bits, each(0x8000)))


def rounded_to_e4m3(x: ir.Value) -> ir.Value:
    """The nearest e4m3 to each f32, as an f32. What is too large becomes 448."""
    size = emit.apply("math.absf", x)
    size = emit.select(emit.compare("ogt", size, _LARGEST), _LARGEST, size)
    bits = emit.bitcast(emit.maximum(size, _LEAST_NORMAL), types.i32())
    # Beside a number that is 2^20 times its own power of two, it keeps four bits.
    rounder = emit.mul(emit.bitcast(emit.bit_and(bits, 0x7F800000), types.f32()), 2.0**20)
    return emit.apply("math.copysign", emit.sub(emit.add(size, rounder), rounder), x)


def e4m3_bits(x: ir.Value) -> ir.Value:
    """The i8 that holds each f32, which e4m3 has exactly."""
    half = emit.bitcast(emit.convert(emit.div(x, E4M3_GAIN), types.f16()), types.i16())
    sign = emit.bit_and(emit.apply("arith.shrui", half, 8), 0x80)
    size = emit.bit_and(emit.apply("arith.shrui", half, 7), 0x7F)
    size = emit.select(emit.compare("uno", x, x), 0x7F, size)
    return emit.convert(emit.bit_or(sign, size), types.i8())


def widened(bytes_: ir.Value, stored: ir.Type, wide: ir.Type) -> ir.Value:
    """The values of the `stored` type that some i8 hold, as floats of type `wide`."""
    if stored == types.i8():
        single = emit.value("arith.sitofp", [bytes_], types.with_element(bytes_.type, types.f32()))
        return emit.convert(single, wide)
    bits = emit.apply("arith.shli", emit.convert(bytes_, types.i16()), 8)
    if isinstance(stored, ir.Float8E5M2Type):  # It is the high byte of an f16.
        return emit.convert(emit.bitcast(bits, types.f16()), wide)
    small = emit.convert(emit.bitcast(e4m3_as_f16(bits), types.f16()), types.f32())
    return emit.convert(emit.mul(small, E4M3_GAIN), wide)
