"""Finds a task's place among packed sequences, from offsets that only the device can read.

Sequence `s` owns the row tiles, or slots, from `offset[s] / tile + s`. That leaves each enough, and
at most one idle, and their total needs only the array's size. The rows before the first offset and
after the last count as two more sequences, with no keys, so that they come out as zeros. Offsets
are clamped, so bad ones give meaningless results but no access out of bounds.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from mlir import ir

from attnc.dialects import emit, types


class Found(NamedTuple):
    number: ir.Value
    row: ir.Value
    lengths: tuple[ir.Value, ir.Value]  # Of its queries and of its keys.
    ends: tuple[ir.Value, ir.Value]


def slot_count(offsets: ir.Value, total: emit.Operand, tile: int) -> emit.Operand:
    return emit.add(emit.div(total, tile), emit.add(emit.size(offsets, 0), 1))


def _start(offsets: ir.Value, total: emit.Operand, extended: ir.Value) -> ir.Value:
    """Where a sequence starts, counting the one before the first offset as number 0."""
    count = emit.size(offsets, 0)
    at = emit.minimum(emit.maximum(emit.sub(extended, 1), 0), emit.sub(count, 1))
    stored = emit.value("memref.load", [offsets, at], offsets.type.element_type)
    clamped = emit.minimum(emit.maximum(stored, 0), emit.convert(total, stored.type))
    start = emit.select(
        emit.compare("sgt", extended, count), total, emit.convert(clamped, types.index())
    )
    return emit.select(emit.compare("eq", extended, 0), 0, start)


def locate(
    offsets: Sequence[ir.Value], totals: Sequence[emit.Operand], tile: int, slot: ir.Value
) -> Found:
    count = emit.constant(emit.size(offsets[0], 0))

    def first_slot(extended: ir.Value) -> ir.Value:
        return emit.add(emit.div(_start(offsets[0], totals[0], extended), tile), extended)

    def halve(_: ir.Value, low: ir.Value, high: ir.Value) -> list[ir.Value]:
        middle = emit.div(emit.add(emit.add(low, high), 1), 2)
        is_reached = emit.compare("sle", first_slot(middle), slot)
        return [
            emit.select(is_reached, middle, low),
            emit.select(is_reached, high, emit.sub(middle, 1)),
        ]

    leading_zeros = emit.apply("math.ctlz", emit.convert(count, types.i32()))
    steps = emit.sub(32, emit.convert(leading_zeros, types.index()))
    extended, _ = emit.loop(0, steps, 1, [emit.constant(0), count], halve)
    spans = []
    for own, total in zip(offsets, totals, strict=True):
        start = _start(own, total, extended)
        end = emit.maximum(_start(own, total, emit.add(extended, 1)), start)
        spans.append((emit.sub(end, start), end))
    (length, end), (keys, key_end) = spans
    number = emit.sub(extended, 1)
    is_real = emit.compare("ult", number, emit.sub(count, 1))
    row = emit.mul(emit.sub(slot, first_slot(extended)), tile)
    return Found(number, row, (length, emit.select(is_real, keys, 0)), (end, key_end))
