"""Moves tiles between registers and global memory."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.dialects import emit, sched, tile, types
from attnc.passes.gpu import ptx
from attnc.passes.gpu.fragments import Fragment, column_offsets, materialize, pack_pair, row_offsets
from attnc.passes.gpu.threads import WARP_ROWS, Thread


@dataclass(frozen=True)
class Array:
    """A memref inside a kernel: i32 sizes, and an i64 address and strides."""

    address: ir.Value
    sizes: Sequence[ir.Value]
    stride_bytes: Sequence[ir.Value]


def _rows(
    op: tile.Access, array: Array, at: Sequence[ir.Value], thread: Thread
) -> dict[int, ptx.Row]:
    """The thread's part of each of its rows, by row offset."""
    (rows, columns), (row_dim, column_dim) = op.tile_type.shape, op.dims
    zero = emit.constant(0, types.i32())
    found = {}
    for offset in row_offsets(op.tile_type):
        indices, valid = list(at), emit.add(zero, 1)
        stride = emit.constant(0, types.i64())
        if column_dim != tile.UNIT:
            if columns > 1:
                indices[column_dim] = emit.add(at[column_dim], thread.first_column())
            valid = emit.sub(array.sizes[column_dim], indices[column_dim])
            stride = array.stride_bytes[column_dim]
        if row_dim != tile.UNIT:
            if rows > 1:
                indices[row_dim] = emit.add(at[row_dim], emit.add(thread.first_row(), offset))
            inside = emit.compare("slt", indices[row_dim], array.sizes[row_dim])
            valid = emit.select(inside, valid, zero)
        address = array.address
        for index, step in zip(indices, array.stride_bytes, strict=True):
            address = emit.add(address, emit.mul(emit.convert(index, types.i64()), step))
        found[offset] = (address, stride, valid)
    return found


def load(op: tile.Load, array: Array, at: Sequence[ir.Value], thread: Thread) -> Fragment:
    rows, scalar = _rows(op, array, at, thread), op.tile_type.element_type

    def element(row: int, column: int) -> ir.Value:
        bits = ptx.load_global(rows[row], column, types.size_bytes(scalar))
        if scalar == types.i1():
            return emit.compare("ne", bits, 0)
        return emit.bitcast(bits, scalar) if types.is_float(scalar) else emit.convert(bits, scalar)

    return Fragment.build(op.tile_type, element)


def _bits(x: ir.Value) -> ir.Value:
    kind = ir.IntegerType.get_signless(max(16, x.type.width))
    if types.is_float(x.type):
        return emit.bitcast(x, kind)
    return x if x.type == kind else emit.value("arith.extui", [x], kind)


def store(
    op: tile.Store, value: Fragment, array: Array, at: Sequence[ir.Value], thread: Thread
) -> None:
    size, columns = types.size_bytes(op.tile_type), column_offsets(op.tile_type)
    for row, items in zip(_rows(op, array, at, thread).values(), value.items, strict=True):
        values = list(map(materialize, items))
        if sched.is_by_rows(op):  # Then `align-operands` has made pairs contiguous and aligned.
            row = (row[0], emit.constant(size, types.i64()), row[2])
            for column, low, high in zip(columns[::2], values[::2], values[1::2], strict=True):
                ptx.store_global(row, column, 2 * size, pack_pair(low, high))
        else:
            for column, x in zip(columns, values, strict=True):
                ptx.store_global(row, column, size, _bits(x))


def staged_store(
    op: sched.StagedStore,
    value: Fragment,
    staging: ir.Value,
    tensor_map: ir.Value,
    at: Sequence[ir.Value],
    thread: Thread,
) -> None:
    """Each warp stages and sends its own 16 rows, so the warps need no barrier."""
    slabs, slab_bytes = sched.slab_count(op.tile_type), WARP_ROWS * sched.SLAB_ROW_BYTES
    own = emit.add(staging, emit.mul(thread.warp, slabs * slab_bytes))
    row = emit.add(own, emit.mul(emit.rem(thread.lane, WARP_ROWS), sched.SLAB_ROW_BYTES))
    words = value.registers()
    ptx.tma_store_wait()
    for step in range(len(words) // 4):  # 16 columns, or two 16-byte chunks of each row.
        chunk = emit.add(emit.div(thread.lane, WARP_ROWS), 2 * (step % 4))
        swizzled = emit.mul(emit.bit_xor(chunk, emit.rem(thread.lane, 8)), 16)
        address = emit.add(emit.add(row, swizzled), step // 4 * slab_bytes)
        ptx.store_matrices(address, words[4 * step : 4 * step + 4])
    ptx.fence_for_copy_engine()
    corner, elected = list(at), ptx.elect()
    corner[op.dims[0]] = emit.add(at[op.dims[0]], emit.mul(thread.warp, WARP_ROWS))
    for slab in range(slabs):
        corner[-1] = emit.add(at[-1], slab * sched.SLAB_COLUMNS)
        ptx.tma_store(emit.add(own, slab * slab_bytes), tensor_map, corner, elected)
    ptx.tma_store_commit()
