"""Sums of tiles that several tasks add to in turn, so that they come out the same in every run.

Each sum has a cell: the last axis of a contiguous memref, where the tile's elements lie in whatever
order the target moves fastest. Indices must be in range.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

from mlir import ir

from attnc.dialects.definition import Flag, Op
from attnc.ir import emit, types

_STEP = 16
MARK_ROWS = 64  # A cell has one mark for each run of this many rows.


def _verify_cells(op: Op, tile: ir.Type, cells: ir.Type, indices: Sequence[ir.Value]) -> None:
    op.require(
        types.is_tile(tile)
        and tile.element_type == types.f32()
        and not any(size % _STEP for size in tile.shape),
        f"needs a tile of f32, with sizes in steps of {_STEP}",
    )
    counts = types.extents(cells)[:-1] if types.is_memref(cells) else []
    op.require(
        cells == types.contiguous([*counts, math.prod(tile.shape)], types.f32())
        and [x.type for x in indices] == [types.index()] * len(counts),
        "needs a contiguous memref whose last axis holds the tile, and the others' indices",
    )


class Stash(Op):
    """Waits until a cell's marks are `after`, adds a tile to it, and sets them to `mark`.

    Marks start at 0, which stands for an empty cell, whatever it holds. With a `mark` of 0 the op
    does nothing. A task may wait only for one that differs by a lower last index.
    """

    name = "tile.stash"
    result_count = 0

    def __init__(self, op: ir.Operation) -> None:
        super().__init__(op)
        self.require(len(op.operands) >= 5, "needs a tile, cells, marks, and two of those marks")
        self.tile, self.cells, self.marks, self.after, self.mark, *self.indices = op.operands

    @staticmethod
    def allocate(counts: Sequence[emit.Operand], tile: ir.Type) -> ir.Value:
        """The cells."""
        return emit.allocate([*counts, math.prod(tile.shape)], tile.element_type)

    @property
    def tile_type(self) -> ir.Type:
        return self.tile.type

    def verify(self) -> None:
        super().verify()
        _verify_cells(self, self.tile_type, self.cells.type, self.indices)
        marks, runs = self.marks.type, emit.ceil_div(self.tile_type.shape[0], MARK_ROWS)
        self.require(
            types.is_memref(marks)
            and marks.element_type == types.i32()
            and types.extents(marks)[len(self.indices) :] == [runs]
            and self.after.type == self.mark.type == types.index(),
            f"needs a memref with {runs} i32 marks for each cell, and two marks as indices",
        )


class Unstash(Op):
    """What an earlier kernel has summed in a cell, or with `transposed`, its transpose."""

    name = "tile.unstash"
    transposed = Flag()
    result_count = 1

    @property
    def tile_type(self) -> ir.Type:
        return self.result.type

    def verify(self) -> None:
        super().verify()
        self.require(self.operands, "needs a memref")
        _verify_cells(self, self.tile_type, self.operands[0].type, self.operands[1:])
