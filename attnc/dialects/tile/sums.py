"""Sums of tiles that several tasks add to: in any order, or in a fixed one that repeats its bits.

Each sum is the last axis of a contiguous memref, where the tile's elements lie in whatever order
the target moves fastest.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

from mlir import ir

from attnc.dialects.definition import INDEX, MEMREF, Flag, Op, Operand, Operands, Result
from attnc.dialects.tile.kinds import TILE, Leading
from attnc.ir import emit, types

_STEP = 16
FILLED = 1


class OnSum(Op):
    """An op on the sum at these `indices`, which holds a tile of `tile_type`."""

    sums = Operand(MEMREF)
    indices = Operands(INDEX)

    @property
    def tile_type(self) -> ir.Type:
        return self.tile.type  # type: ignore[attr-defined]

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


def allocate_sums(counts: Sequence[emit.Operand], tile: ir.Type) -> ir.Value:
    return emit.allocate([*counts, math.prod(tile.shape)], tile.element_type)


class AtomicAdd(OnSum):
    """Adds a tile to a sum at once, unless the indices are out of range.

    The sum's last bits depend on the order in which the tasks run.
    """

    name = "tile.atomic_add"
    tile = Leading(TILE)


class OnGuardedSum(OnSum):
    """An op on a sum that has a semaphore. That is 0 until the first add, which replaces the sum.

    So only the semaphores need clearing. With `after` and `turn`, the op waits until the semaphore
    holds the one, and sets it to the other. Without them it goes in any order, and leaves `FILLED`.
    """

    semaphores = Operand(MEMREF)
    after = Operand(INDEX, when="ordered")
    turn = Operand(INDEX, when="ordered")
    # A hint for the order of the tasks: about how many adds each makes.
    adds_per_task = Operand(INDEX, when="paced")

    def verify(self) -> None:
        super().verify()
        type_ = self.semaphores.type
        self.require(
            type_.element_type == types.i32() and type_.rank == len(self.indices) > 0,
            "needs a memref with an i32 semaphore for each sum, and at least one index",
        )


class GuardedAdd(OnGuardedSum):
    """Adds a tile to a sum as its semaphore allows, unless the indices are out of range.

    Tasks that add to one sum may differ only in their last index, and an `ordered` add may wait
    only for a lower one. A turn that never comes makes the sum NaN on the CPU, and aborts the
    launch on a GPU.
    """

    name = "tile.guarded_add"
    tile = Leading(TILE)


class LoadSum(OnSum):
    """Reads what an earlier kernel has summed, or with `transposed`, its transpose."""

    name = "tile.load_sum"
    tile = Result(TILE)
    transposed = Flag()


ADDS = (AtomicAdd.name, GuardedAdd.name)
