"""Widens elements of 8 bits, exactly, on a processor that has no instruction for it."""

from __future__ import annotations

from mlir import ir

from attnc.ir import emit, types

E4M3_GAIN = 256.0  # The difference of its exponent's bias from that of f16.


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


def widened(bytes_: ir.Value, stored: ir.Type, wide: ir.Type) -> ir.Value:
    """The values of the `stored` type that some i8 hold, as floats of type `wide`."""
    if stored == types.i8():
        single = emit.value("arith.sitofp", [bytes_], types.with_element(bytes_.type, types.f32()))
        return emit.convert(single, wide)
    bits = emit.apply("arith.shli", emit.convert(bytes_, ir.IntegerType.get_signless(16)), 8)
    if isinstance(stored, ir.Float8E5M2Type):  # It is the high byte of an f16.
        return emit.convert(emit.bitcast(bits, types.f16()), wide)
    small = emit.convert(emit.bitcast(e4m3_as_f16(bits), types.f16()), types.f32())
    return emit.convert(emit.mul(small, E4M3_GAIN), wide)
