"""Moves tiles between registers and global memory."""

from __future__ import annotations

import functools
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.codegen import eight_bit
from attnc.codegen.gpu import ptx
from attnc.codegen.gpu.fragments import (
    Fragment,
    Item,
    Offset,
    column_offsets,
    from_bits,
    materialize,
    pack_bytes,
    pack_pair,
    row_offsets,
)
from attnc.codegen.gpu.threads import ROW_LANES, Part, Thread
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.targets.layouts import BLOCK_COLUMNS, REGISTER_BYTES

MOST_SIZE = 2**31 - 2**16  # Of an axis. Indices are i32, and a tile may reach past the end.


@dataclass(frozen=True)
class Array:
    """A memref inside a kernel: i32 sizes, and an i64 address and strides."""

    address: ir.Value
    sizes: Sequence[ir.Value]
    stride_bytes: Sequence[ir.Value]
    is_constant: bool = True  # Whether nothing writes it from the kernel's launch to its end.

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

    def holds(self, indices: Sequence[ir.Value], unchecked: Container[int] = ()) -> ir.Value:
        """Whether the indices are in range, on all but the `unchecked` axes."""
        inside = emit.constant(True, types.i1())
        for axis, (index, size) in enumerate(zip(indices, self.sizes, strict=False)):
            if axis not in unchecked:
                below = emit.compare("ult", index, emit.convert(size, index.type))
                inside = emit.bit_and(inside, below)
        return inside


@dataclass(frozen=True)
class Place:
    """A `tile.Piece` inside a kernel. Its rows run along `axis`."""

    array: Array
    at: Sequence[ir.Value]
    axis: int
    end: ir.Value | None

    def row_count(self) -> ir.Value:
        """How many rows lie between its start and its end: 0 or less if it starts outside."""
        end = (
            emit.constant(1, types.i32()) if self.axis == tile.UNIT else self.array.sizes[self.axis]
        )
        if self.end is not None:
            end = emit.minimum(emit.maximum(self.end, 0), end)
        end = emit.select(self.array.holds(self.at, [self.axis]), end, 0)
        if self.axis == tile.UNIT:
            return end
        return emit.sub(end, emit.apply("arith.minui", self.at[self.axis], MOST_SIZE))


@dataclass(frozen=True)
class Gathered:
    """Rows that each have a place of their own. `at` gives the indices for a row's number."""

    array: Array
    at: Callable[[ir.Value], list[ir.Value]]
    end: emit.Operand

    def row(self, number: ir.Value) -> tuple[list[ir.Value], ir.Value]:
        """The indices of a row's first element, and whether that is inside."""
        at = self.at(number)
        return at, emit.bit_and(self.array.holds(at), emit.compare("slt", number, self.end))


def _gathered_rows(op: tile.Access, rows: Gathered, part: Part) -> dict[int, ptx.Row]:
    array, axis, found = rows.array, op.dims[1], {}
    for offset in row_offsets(part.type):
        at, is_inside = rows.row(emit.add(part.first_row(), offset))
        valid, stride = emit.constant(1, types.i32()), emit.constant(0, types.i64())
        if op.tile_type.shape[1] > 1:
            at[axis] = emit.add(at[axis], part.first_column())
            valid, stride = emit.sub(array.sizes[axis], at[axis]), array.stride_bytes[axis]
        found[offset] = (array.address_of(at), stride, emit.select(is_inside, valid, 0))
    return found


def _rows(op: tile.Access, place: Place | Gathered, part: Part) -> dict[int, ptx.Row]:
    """The thread's part of each of its rows, by row offset."""
    if isinstance(place, Gathered):
        return _gathered_rows(op, place, part)
    op.require(len(op.pieces) == 1, "must be an operand of a matmul to have pieces on the GPU")
    array, at = place.array, place.at
    (rows, columns), (row_dim, column_dim) = op.tile_type.shape, op.dims
    found, count = {}, place.row_count()
    for offset in row_offsets(part.type):
        indices, valid = list(at), emit.constant(1, types.i32())
        stride = emit.constant(0, types.i64())
        if column_dim != tile.UNIT:
            if columns > 1:
                indices[column_dim] = emit.add(at[column_dim], part.first_column())
            valid = emit.sub(array.sizes[column_dim], indices[column_dim])
            stride = array.stride_bytes[column_dim]
        down = emit.add(part.first_row(), offset) if rows > 1 else 0
        if rows > 1:
            indices[row_dim] = emit.add(at[row_dim], down)
        valid = emit.select(emit.compare("sgt", count, down), valid, 0)
        found[offset] = (array.address_of(indices), stride, valid)
    return found


def loads_pairs(op: tile.Load) -> bool:
    """Whether neighbours in a row are neighbouring f32, which one instruction reads."""
    sizes = types.extents(op.memref.type)
    is_plain = op.direct and op.memref.type == types.contiguous(sizes, types.f32())
    is_along = op.dims[1] == len(sizes) - 1 and op.tile_type.shape[1] > 1 and op.is_aligned
    return is_plain and is_along and all(n and not n % 2 for n in sizes[-1:])


def load(op: tile.Load, place: Place | Gathered, part: Part) -> Fragment:
    rows, stored = _rows(op, place, part), op.memref.type.element_type
    if loads_pairs(op):
        starts = column_offsets(part.type)[::2]
        pairs = ([ptx.load_two_floats(row, column) for column in starts] for row in rows.values())
        return Fragment(part.type, [[x for pair in row for x in pair] for row in pairs])

    def element(row: int, column: int) -> ir.Value:
        bits = ptx.load_global(rows[row], column, types.size_bytes(stored))
        if op.widens:
            return eight_bit.widened(from_bits(bits, types.i8()), stored, part.type.element_type)
        return from_bits(bits, stored)

    return Fragment.build(part.type, element)


def element(array: Array, at: Sequence[ir.Value], scalar: ir.Type) -> ir.Value:
    """One element, as the integer that `from_bits` takes, or zero if it is outside."""
    address, size = array.address_of(at), types.size_bytes(scalar)
    return ptx.load_unchanging(address, size, array.holds(at), array.is_constant)


def gather(array: Array, indices: Sequence[Fragment], part: ir.Type) -> Fragment:
    @functools.cache
    def element(*items: Item) -> ir.Value:
        at = list(map(materialize, items))
        inside = array.holds(at)
        step: tuple[emit.Operand, int] = (0, 0)
        if items and isinstance(items[-1], Offset):  # Neighbours then share most of the address.
            at[-1], step = items[-1].base, (array.stride_bytes[-1], items[-1].delta)
        bits = ptx.load_unchanging(
            array.address_of(at), types.size_bytes(part), inside, array.is_constant, *step
        )
        return from_bits(bits, part.element_type)

    rows, columns = range(len(row_offsets(part))), range(len(column_offsets(part)))
    return Fragment(
        part, [[element(*(x.items[r][c] for x in indices)) for c in columns] for r in rows]
    )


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


def store(op: tile.Store, value: Fragment, place: Place | Gathered, part: Part) -> None:
    size, columns = types.size_bytes(op.tile_type), column_offsets(part.type)
    for row, items in zip(_rows(op, place, part).values(), value.items, strict=True):
        values = list(map(materialize, items))
        if not sched.is_by_rows(op):
            for column, x in zip(columns, values, strict=True):
                ptx.store_global(row, column, size, _bits(x))
            continue
        # `align-operands` has made the rows contiguous, and whole chunks.
        row = (row[0], emit.constant(size, types.i64()), row[2])
        if size == REGISTER_BYTES:
            for column, *pair in zip(columns[::2], values[::2], values[1::2], strict=True):
                ptx.store_two_words(row, column, list(map(_bits, pair)))
        elif size == 1:
            _store_bytes(row, pack_bytes(items), part.thread)
        else:
            _store_halves(row, list(map(pack_pair, values[::2], values[1::2])), part.thread)


def _shifted(row: ptx.Row, columns: ir.Value) -> ptx.Row:
    address = emit.add(row[0], emit.mul(emit.convert(columns, types.i64()), row[1]))
    return address, row[1], emit.sub(row[2], columns)


def swapped(first: ir.Value, second: ir.Value, thread: Thread, distance: int) -> list[ir.Value]:
    """Of two lanes that far apart, the lower gets both their `first`, and the upper the others."""
    is_upper = emit.compare("ne", emit.bit_and(thread.lane, distance), 0)
    other = ptx.from_lane_xor(emit.select(is_upper, first, second), distance)
    return [emit.select(is_upper, other, first), emit.select(is_upper, second, other)]


def _store_halves(row: ptx.Row, words: Sequence[ir.Value], thread: Thread) -> None:
    """Store a lane's pair of each block. Neighbours swap pairs, so that a row's four lanes write
    whole sectors: a part of one makes the L2 cache read the rest."""
    shifted = _shifted(row, emit.mul(emit.bit_and(thread.lane, 1), BLOCK_COLUMNS - 2))
    for i in range(0, len(words) - 1, 2):
        ptx.store_two_words(shifted, i * BLOCK_COLUMNS, swapped(words[i], words[i + 1], thread, 1))
    if len(words) % 2:
        ptx.store_global(row, (len(words) - 1) * BLOCK_COLUMNS, REGISTER_BYTES, words[-1])


def _store_bytes(row: ptx.Row, words: Sequence[ir.Value], thread: Thread) -> None:
    """Likewise for 8 bits. Of four blocks, each of a row's lanes ends with one."""

    def by_halves(first: ir.Value, second: ir.Value) -> tuple[ir.Value, ir.Value]:
        return ptx.pick_bytes(first, second, 0x5410), ptx.pick_bytes(first, second, 0x7632)

    shifted = _shifted(row, emit.mul(emit.rem(thread.lane, ROW_LANES), BLOCK_COLUMNS - 2))
    for i in range(0, len(words), 2):
        near = swapped(words[i], words[i + 1], thread, 2)
        own = by_halves(*swapped(*by_halves(*near), thread, 1))
        ptx.store_two_words(shifted, 2 * i * BLOCK_COLUMNS, own)
