"""Sums of tiles, which lie row by row. The CPU's own kernels have none, so this is kept plain.

Tasks that may wait for each other run one after another in one thread, so none ever has to.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

from mlir import ir
from mlir.dialects import arith, memref

from attnc.codegen.cpu import gathers
from attnc.codegen.cpu.buffers import Panels, load_element
from attnc.codegen.cpu.transfer import Window
from attnc.dialects import tile
from attnc.ir import emit, memory, types


def window(
    sums: ir.Value, indices: Sequence[ir.Value], shape: list[int], transposed: bool
) -> Window:
    """One sum as a tile of this shape, or of none if the indices are out of range."""
    (base, offset, strides), order = memory.metadata(sums), -1 if transposed else 1
    for index, stride in zip(indices, strides, strict=False):
        offset = emit.add(offset, emit.mul(index, stride))
    view = memory.reinterpret(base, offset, shape[::order], [shape[::order][1], 1])
    end = emit.select(gathers.holds(sums, indices), emit.constant(shape[0]), 0)
    return Window(view, tile.Piece([emit.constant(0)] * 2, end), [0, 1][::order], shape)


def add_guarded(
    op: tile.GuardedAdd, buffer: Panels, indices: Sequence[ir.Value], turns: Sequence[ir.Value]
) -> None:
    """Add a tile to its sum. If its turn has not come, it never will, and the sum becomes NaN.

    `turns` has any `after` and `turn`.
    """
    rows, columns = op.tile_type.shape
    with emit.when(emit.bit_and(*(gathers.holds(x, indices) for x in (op.sums, op.semaphores)))):
        total = window(op.sums, indices, [rows, columns], transposed=False)
        held = emit.load(op.semaphores, *indices)
        after, turn = (emit.convert(x, types.i32()) for x in turns or (held, tile.FILLED))
        is_due = emit.compare("eq", held, after)
        with emit.each(0, rows) as row, emit.each(0, columns) as column:
            term = load_element(buffer, row, column)
            added = emit.select(
                is_due, emit.add(total.read(row, column, 0, buffer), term), math.nan
            )
            total.write(emit.select(emit.compare("eq", after, 0), term, added), row, column)
        emit.store(turn, op.semaphores, *indices)


def add_at_once(op: tile.AtomicAdd, buffer: Panels, indices: Sequence[ir.Value]) -> None:
    """Add a tile to its sum, one element at a time."""
    rows, columns = op.tile_type.shape
    with (
        emit.when(gathers.holds(op.sums, indices)),
        emit.each(0, rows) as row,
        emit.each(0, columns) as column,
    ):
        place = [*indices, emit.add(emit.mul(row, columns), column)]
        memref.atomic_rmw(
            arith.AtomicRMWKind.addf, load_element(buffer, row, column), op.sums, place
        )
