"""The ops that send tiles out through shared memory, by TMA."""

from __future__ import annotations

import math

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.definition import INTEGER, MEMREF, Attribute
from attnc.dialects.sched.channels import is_received, shared_tile, slab_columns
from attnc.dialects.sched.kernels import HEIGHTS
from attnc.dialects.tile.kinds import Leading
from attnc.ir import types
from attnc.targets.layouts import BLOCK_COLUMNS, SECTOR_BYTES, SLAB_ROW_BYTES


def is_by_rows(store: tile.Store) -> bool:
    """Whether a store writes aligned runs of elements, which can move several at a time.

    Those are 16-bit floats, 8 bits in whole sectors, or f32 in rows that are known to be whole
    chunks.
    """
    rank, sizes = store.memref.type.rank, types.extents(store.memref.type)
    is_single = store.memref.type == types.strided(sizes, types.f32())
    is_single &= all(n and not n % 4 for n in sizes[-1:])
    is_narrow = types.is_quantized(store.tile_type) and not store.tile_type.shape[1] % SECTOR_BYTES
    return (
        (types.is_half(store.tile_type) or is_single or is_narrow)
        and min(store.tile_type.shape) > 1
        and store.dims[1] == rank - 1
        and store.is_aligned
    )


class StagedStore(tile.Store):
    """A `tile.store` that goes through `slabs` slabs from `offset`, and ends in the background.

    Before a warp writes its rows there, it waits until whatever it staged earlier has been read.
    Gathered rows are then stored by the warp itself, in whole chunks.
    """

    name = "sched.store"
    offset = Attribute(INTEGER)
    slabs = Attribute(INTEGER)

    @property
    def size_bytes(self) -> int:
        return self.slabs * self.tile.type.shape[0] * SLAB_ROW_BYTES

    @staticmethod
    def suits(store: tile.Store) -> bool:
        """Whether it can be staged. Whole slabs are sent, so any excess must miss the array."""
        columns, width = store.tile_type.shape[1], types.extents(store.memref.type)[-1]
        is_whole = columns % slab_columns(store.tile_type) == 0
        is_harmless = columns % (2 * BLOCK_COLUMNS) == 0 and (width or math.inf) <= columns
        return types.is_half(store.tile_type) and is_by_rows(store) and (is_whole or is_harmless)

    def verify(self) -> None:
        super().verify()
        self.require(self.suits(self), "needs whole 16-bit slabs along the memref's last axis")


class WriteBack(tile.Store):
    """A `tile.store` through the `slot` of a received tile, which it overwrites.

    It waits until TMA has read the slot, so that can then be released.
    """

    name = "sched.write_back"
    slot = Leading(MEMREF)

    @staticmethod
    def suits(store: tile.Store) -> bool:
        type_ = store.tile_type
        is_whole = type_.shape[0] in HEIGHTS and type_.shape[1] % slab_columns(type_) == 0
        runs_along = store.dims[1] == store.memref.type.rank - 1 and not store.is_gathered
        return type_.element_type == types.f32() and is_whole and runs_along and store.is_aligned

    def verify(self) -> None:
        super().verify()
        self.require(self.suits(self), "needs whole f32 slabs along the memref's last axis")
        is_alike = self.slot.type == shared_tile(self.tile_type.shape, self.tile_type.element_type)
        self.require(is_received(self.slot) and is_alike, "needs a received tile of its own type")


def tma_stores(op: ir.Operation) -> list[tile.Store]:
    """The stores within `op` that go through shared memory."""
    return [*StagedStore.all_in(op), *WriteBack.all_in(op)]
