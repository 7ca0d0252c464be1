"""Writes the kernel of `attn.share_parts`."""

from __future__ import annotations

from collections.abc import Callable

from mlir import ir

from attnc.dialects import parts, tile
from attnc.ir import emit, types
from attnc.kernels.attention.rows import positions
from attnc.kernels.outline import kernel

_SEQUENCES_PER_TASK, _LENGTHS_PER_STEP = 16, 64
_ROUNDING_SLACK = 1e-3  # A share that is a whole number must not round down to the one below.


def emit_share_kernel(lengths: ir.Value, most: ir.Value, count: ir.Value, ends: ir.Value) -> None:
    """A sequence's share is rounded down, so equal ones get equal parts, and the count suffices."""
    sequences, shape = emit.size(lengths, 0), [_SEQUENCES_PER_TASK, _LENGTHS_PER_STEP]
    column = [shape[0], 1]

    def real(x: ir.Value) -> ir.Value:
        return emit.value("arith.sitofp", [x], types.with_element(x.type, types.f32()))

    def sum_over_sequences(term: Callable[[ir.Value, ir.Value], ir.Value]) -> ir.Value:
        """`term` takes their numbers and their lengths."""

        def add(start: ir.Value, total: ir.Value) -> list[ir.Value]:
            row = tile.Load.build(lengths, [start], [tile.UNIT, 0], [1, shape[1]])
            limit = emit.broadcast(emit.convert(most, row.type.element_type), row.type.shape)
            tiles = (
                positions(start, row.type.shape),
                real(emit.minimum(emit.maximum(row, 0), limit)),
            )
            return [
                tile.Reduce.build("add", term(*(emit.broadcast(x, shape) for x in tiles)), total)
            ]

        zeros = emit.constant(0.0, ir.VectorType.get(column, types.f32()))
        return emit.loop(0, sequences, shape[1], [zeros], add)[0]

    needed = emit.select(emit.compare("sgt", sequences, 1), sequences, 0)
    with kernel("share_parts", [emit.ceil_div(needed, shape[0])]) as tasks:
        first = emit.mul(tasks.body.arguments[0], shape[0])
        total = sum_over_sequences(lambda _, length: length)
        shared = real(emit.convert(emit.sub(emit.add(count, 1), sequences), types.i32()))
        rate = emit.div(emit.broadcast(shared, column), emit.maximum(total, 1.0))
        rate = emit.broadcast(emit.minimum(rate, 1 / parts.LEAST_KEYS), shape)

        def share(number: ir.Value, length: ir.Value) -> ir.Value:
            own = emit.apply("math.floor", emit.add(emit.mul(length, rate), _ROUNDING_SLACK))
            is_counted = emit.compare(
                "sle", number, emit.broadcast(positions(first, column), shape)
            )
            return emit.select(is_counted, emit.maximum(own, 1.0), 0.0)

        end = emit.value(
            "arith.fptosi", [sum_over_sequences(share)], ir.VectorType.get(column, types.i32())
        )
        tile.Store.at([end, ends], [tile.Piece([first])], [0, tile.UNIT])
