"""Finds a task's place among sequences, from offsets that only the device can read.

Packed sequence `s` owns the row tiles, or slots, from `offset[s] / tile + s`. That leaves each
enough, and at most one idle, and their total needs only the array's size. The rows before the first
offset and after the last count as two more sequences, with no keys, so that they come out as zeros.
Offsets are clamped, so bad ones give meaningless results but no access out of bounds.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from mlir import ir

from attnc.dialects import tile
from attnc.ir import emit, types


class Span(NamedTuple):
    """Where a sequence lies along an axis."""

    start: emit.Operand
    length: emit.Operand

    @property
    def end(self) -> emit.Operand:
        return emit.add(self.start, self.length)


def clamped(integers: ir.Value, index: emit.Operand, most: emit.Operand) -> ir.Value:
    """An element, as an index from 0 to `most`."""
    stored = tile.Element.build(integers, index)
    inside = emit.minimum(emit.maximum(stored, 0), emit.convert(most, stored.type))
    return emit.convert(inside, types.index())


def slot_count(offsets: ir.Value, total: emit.Operand, rows: int) -> emit.Operand:
    return emit.add(emit.div(total, rows), emit.add(emit.size(offsets, 0), 1))


def _start(offsets: ir.Value, total: emit.Operand, number: ir.Value) -> ir.Value:
    is_past = emit.compare("sge", number, emit.size(offsets, 0))
    return emit.select(is_past, total, clamped(offsets, number, total))


def span(offsets: ir.Value, total: emit.Operand, number: ir.Value) -> Span:
    """Of a packed sequence. Number -1 is the one before the first offset."""
    start, end = (_start(offsets, total, emit.add(number, i)) for i in (0, 1))
    return Span(start, emit.maximum(emit.sub(end, start), 0))


def real_span(offsets: ir.Value, total: emit.Operand, number: ir.Value) -> Span:
    """Empty for what lies before the first offset or after the last."""
    start, length = span(offsets, total, number)
    is_real = emit.compare("ult", number, emit.sub(emit.size(offsets, 0), 1))
    return Span(start, emit.select(is_real, length, 0))


def _last_reached(last: emit.Operand, is_reached: Callable[[ir.Value], ir.Value]) -> ir.Value:
    """By bisection, of the numbers from 0, which is reached, to `last`."""

    def halve(_: ir.Value, low: ir.Value, high: ir.Value) -> list[ir.Value]:
        middle = emit.div(emit.add(emit.add(low, high), 1), 2)
        reached = is_reached(middle)
        return [emit.select(reached, middle, low), emit.select(reached, high, emit.sub(middle, 1))]

    leading_zeros = emit.apply("math.ctlz", emit.convert(last, types.i32()))
    steps = emit.sub(32, emit.convert(leading_zeros, types.index()))
    return emit.loop(0, steps, 1, [emit.constant(0), emit.constant(last)], halve)[0]


def locate(
    offsets: ir.Value, total: emit.Operand, rows: int, slot: ir.Value
) -> tuple[ir.Value, ir.Value]:
    """The number of a slot's sequence, and its first row there."""

    def first_slot(shifted: ir.Value) -> ir.Value:
        return emit.add(emit.div(_start(offsets, total, emit.sub(shifted, 1)), rows), shifted)

    shifted = _last_reached(
        emit.size(offsets, 0), lambda middle: emit.compare("sle", first_slot(middle), slot)
    )
    return emit.sub(shifted, 1), emit.mul(emit.sub(slot, first_slot(shifted)), rows)


def parts_of(ends: ir.Value, count: emit.Operand, sequence: ir.Value) -> Span:
    """Those that `attn.share_parts` gave to a sequence."""
    start = clamped(ends, emit.sub(sequence, 1), count)
    is_alone = emit.compare("eq", emit.size(ends, 0), 1)
    return Span(
        start, emit.sub(emit.select(is_alone, count, clamped(ends, sequence, count)), start)
    )


def owner_of(ends: ir.Value, count: emit.Operand, part: ir.Value) -> ir.Value:
    return _last_reached(
        emit.sub(emit.size(ends, 0), 1),
        lambda middle: emit.compare("sle", clamped(ends, emit.sub(middle, 1), count), part),
    )
