"""Moves tiles between registers and global memory."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.codegen.gpu import ptx
from attnc.codegen.gpu.fragments import (
    Fragment,
    Item,
    Offset,
    column_offsets,
    from_bits,
    materialize,
    pack_pair,
    row_offsets,
)
from attnc.codegen.gpu.shared_tiles import SharedTile
from attnc.codegen.gpu.threads import WARP_SLAB_BYTES, Part, Thread
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.targets.layouts import BLOCK_ROWS, SLAB_ROW_BYTES, WARP_THREADS, Slabs


@dataclass(frozen=True)
class Array:
    """A memref inside a kernel: i32 sizes, and an i64 address and strides."""

    address: ir.Value
    sizes: Sequence[ir.Value]
    stride_bytes: Sequence[ir.Value]
    is_settled: bool = True  # Wherever ptxas may move a read of it, nothing still writes it.

    def address_of(self, indices: Sequence[ir.Value], contiguous_bytes: int = 0) -> ir.Value:
        """The address of an element. With `contiguous_bytes`, the last axis has that stride."""
        strides = [
            *self.stride_bytes[:-1],
            *([contiguous_bytes] if contiguous_bytes else self.stride_bytes[-1:]),
        ]
        address = self.address
        for index, stride in zip(indices, strides, strict=True):
            address = emit.add(address, emit.mul(emit.convert(index, types.i64()), stride))
        return address

    def holds(self, indices: Sequence[ir.Value]) -> ir.Value:
        inside = emit.constant(True, types.i1())
        for index, size in zip(indices, self.sizes, strict=True):
            below = emit.compare("ult", index, emit.convert(size, index.type))
            inside = emit.bit_and(inside, below)
        return inside


@dataclass(frozen=True)
class Place:
    """A `tile.Piece` inside a kernel. `end` is that of the axis that its rows run along."""

    array: Array
    at: Sequence[ir.Value]
    end: ir.Value | None


def _rows(op: tile.Access, place: Place, part: Part) -> dict[int, ptx.Row]:
    """The thread's part of each of its rows, by row offset."""
    op.require(len(op.pieces) == 1, "must be an operand of a matmul to have pieces on the GPU")
    array, at = place.array, place.at
    (rows, columns), (row_dim, column_dim) = op.tile_type.shape, op.dims
    zero = emit.constant(0, types.i32())
    found = {}
    for offset in row_offsets(part.type):
        indices, valid = list(at), emit.add(zero, 1)
        stride = emit.constant(0, types.i64())
        if column_dim != tile.UNIT:
            if columns > 1:
                indices[column_dim] = emit.add(at[column_dim], part.first_column())
            valid = emit.sub(array.sizes[column_dim], indices[column_dim])
            stride = array.stride_bytes[column_dim]
        if row_dim != tile.UNIT:
            if rows > 1:
                indices[row_dim] = emit.add(at[row_dim], emit.add(part.first_row(), offset))
            inside = emit.compare("slt", indices[row_dim], place.end)
            valid = emit.select(inside, valid, zero)
        found[offset] = (array.address_of(indices), stride, valid)
    return found


def load(op: tile.Load, place: Place, part: Part) -> Fragment:
    rows, scalar = _rows(op, place, part), op.tile_type.element_type

    def element(row: int, column: int) -> ir.Value:
        return from_bits(ptx.load_global(rows[row], column, types.size_bytes(scalar)), scalar)

    return Fragment.build(part.type, element)


def gather(array: Array, indices: Sequence[Fragment], part: ir.Type) -> Fragment:
    @functools.cache
    def element(*items: Item) -> ir.Value:
        at = list(map(materialize, items))
        inside = array.holds(at)
        step: tuple[emit.Operand, int] = (0, 0)
        if items and isinstance(items[-1], Offset):  # Neighbours then share most of the address.
            at[-1], step = items[-1].base, (array.stride_bytes[-1], items[-1].delta)
        bits = ptx.load_unchanging(
            array.address_of(at), types.size_bytes(part), inside, array.is_settled, *step
        )
        return from_bits(bits, part.element_type)

    rows, columns = range(len(row_offsets(part))), range(len(column_offsets(part)))
    return Fragment(
        part, [[element(*(x.items[r][c] for x in indices)) for c in columns] for r in rows]
    )


def scatter_add(terms: Fragment, array: Array, indices: Sequence[Fragment], thread: Thread) -> None:
    """Add each term atomically. Of the four lanes that hold a tile of one column, one does."""
    is_own = emit.compare("sle", thread.lane_column(), terms.type.shape[1] - 1)
    for rows in zip(terms.items, *(x.items for x in indices), strict=True):
        for items in zip(*rows, strict=True):
            term, *at = map(materialize, items)
            matters = emit.compare("une" if types.is_float(term.type) else "ne", term, 0)
            active = emit.bit_and(emit.bit_and(is_own, matters), array.holds(at))
            ptx.atomic_add(array.address_of(at), term, active)


def store_scalar(value: ir.Value, address: ir.Value, size_bytes: int, active: ir.Value) -> None:
    if size_bytes == 8 and value.type == types.i32():  # An index.
        value = emit.convert(value, types.i64())
    row = (address, emit.constant(0, types.i64()), emit.value("arith.extui", [active], types.i32()))
    ptx.store_global(row, 0, size_bytes, _bits(value))


def _bits(x: ir.Value) -> ir.Value:
    kind = ir.IntegerType.get_signless(max(16, x.type.width))
    if types.is_float(x.type):
        return emit.bitcast(x, kind)
    return x if x.type == kind else emit.value("arith.extui", [x], kind)


def store(op: tile.Store, value: Fragment, place: Place, part: Part) -> None:
    size, columns = types.size_bytes(op.tile_type), column_offsets(op.tile_type)
    for row, items in zip(_rows(op, place, part).values(), value.items, strict=True):
        values = list(map(materialize, items))
        if sched.is_by_rows(op):  # Then `align-operands` has made pairs contiguous and aligned.
            row = (row[0], emit.constant(size, types.i64()), row[2])
            for column, low, high in zip(columns[::2], values[::2], values[1::2], strict=True):
                ptx.store_global(row, column, 2 * size, pack_pair(low, high))
        else:
            for column, x in zip(columns, values, strict=True):
                ptx.store_global(row, column, size, _bits(x))


@dataclass(frozen=True)
class Destination:
    """Where TMA puts a warp's rows. Each warp sends its own, so the warps need no barrier."""

    tensor_map: ir.Value
    corner: Sequence[ir.Value]

    def send(self, slabs: dict[int, ir.Value]) -> None:
        """Start to store slabs, given as their first columns and their places in shared memory."""
        elected = ptx.elect()
        for column, address in slabs.items():
            at = [*self.corner[:-1], emit.add(self.corner[-1], column)]
            ptx.tma_store(address, self.tensor_map, at, elected)
        ptx.tma_store_commit()


def staged_store(
    op: sched.StagedStore, value: Fragment, staging: ir.Value, to: Destination, thread: Thread
) -> None:
    room, columns = op.slabs, sched.slab_columns(op.tile_type)
    type_ = sched.shared_tile([BLOCK_ROWS, room * columns], op.tile_type.element_type)
    staged, words = SharedTile(staging, type_, Slabs(), thread), value.registers()
    per_slab = BLOCK_ROWS * columns // (2 * WARP_THREADS)
    for first in range(0, sched.slab_count(op.tile_type), room):
        own = words[first * per_slab :][: room * per_slab]
        ptx.tma_store_wait()
        staged.write_halves(own, 0)
        slabs = range(emit.ceil_div(len(own), per_slab))
        to.send({(first + i) * columns: emit.add(staging, i * WARP_SLAB_BYTES) for i in slabs})


def write_back(value: Fragment, part: Part, slot: SharedTile, to: Destination) -> None:
    slot.write_floats(value, part)
    own = emit.add(slot.address, emit.mul(slot.thread.warp, WARP_SLAB_BYTES))
    columns, slab_bytes = sched.slab_columns(slot.type), slot.type.shape[0] * SLAB_ROW_BYTES
    slabs = range(sched.slab_count(slot.type))
    to.send({i * columns: emit.add(own, i * slab_bytes) for i in slabs})
    ptx.tma_store_wait()
