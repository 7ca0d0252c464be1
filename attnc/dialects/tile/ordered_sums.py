"""Sums of tiles that several tasks add to in a fixed order, so that every run gives the same bits.

Each sum is the last axis of a contiguous memref, where the tile's elements lie in whatever order
the target moves fastest. Semaphores beside it hold the turn of the last task that added to it.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

from mlir import ir

from attnc.dialects.definition import INDEX, MEMREF, Flag, Op, Operand, Operands, Result
from attnc.dialects.tile.kinds import TILE, Leading
from attnc.ir import emit, types

_STEP = 16
SEMAPHORE_ROWS = 64  # A sum has one semaphore for each run of this many rows.


class _OnSum(Op):
    tile: ir.Value
    sums = Operand(MEMREF)
    indices = Operands(INDEX)

    @property
    def tile_type(self) -> ir.Type:
        return self.tile.type

    def verify(self) -> None:
        super().verify()
        shape = self.tile_type.shape
        self.require(
            self.tile_type.element_type == types.f32() and not any(n % _STEP for n in shape),
            f"needs a tile of f32, with sizes in steps of {_STEP}",
        )
        counts = types.extents(self.sums.type)[:-1]
        self.require(
            self.sums.type == types.contiguous([*counts, math.prod(shape)], types.f32())
            and len(self.indices) == len(counts),
            "needs a contiguous memref whose last axis holds the tile, and the others' indices",
        )


class OrderedAdd(_OnSum):
    """Adds a tile to a sum when its turn has come.

    It waits until the sum's semaphores hold `after`, adds, and sets them to `turn`. They start at
    0, which stands for an empty sum, whatever it holds. With a `turn` of 0 the op does nothing.
    A task may wait only for one that differs from it by a lower last index.
    """

    name = "tile.ordered_add"
    tile = Leading(TILE)
    semaphores = Operand(MEMREF)
    after = Operand(INDEX)
    turn = Operand(INDEX)

    @staticmethod
    def allocate_sums(counts: Sequence[emit.Operand], tile: ir.Type) -> ir.Value:
        return emit.allocate([*counts, math.prod(tile.shape)], tile.element_type)

    def verify(self) -> None:
        super().verify()
        type_, runs = self.semaphores.type, emit.ceil_div(self.tile_type.shape[0], SEMAPHORE_ROWS)
        self.require(
            type_.element_type == types.i32()
            and types.extents(type_)[len(self.indices) :] == [runs],
            f"needs a memref with {runs} i32 semaphores for each sum",
        )


class LoadSum(_OnSum):
    """Reads what an earlier kernel has summed, or with `transposed`, its transpose."""

    name = "tile.load_sum"
    tile = Result(TILE)
    transposed = Flag()
