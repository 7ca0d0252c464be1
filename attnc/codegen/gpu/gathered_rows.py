"""Moves rows that each have a place of their own between global and shared memory.

TMA copies boxes, and would take an instruction for each row. Here a lane works out where one row
lies, and the lanes then pass those addresses round, so that eight at a time copy a whole cache
line.
"""

from __future__ import annotations

import functools
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from mlir import ir

from attnc.codegen.gpu import global_memory, ptx
from attnc.codegen.gpu.fragments import from_bits
from attnc.codegen.gpu.shared_tiles import Position, SharedTile
from attnc.codegen.gpu.threads import Part
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.ir.rewrite import attributes_of, constant_of
from attnc.targets.layouts import BLOCK_ROWS, CHUNK_BYTES, SWIZZLE_ROWS, WARP_THREADS, Slabs


def indices_of_row(
    indices: Sequence[ir.Value], row: ir.Value, values: Mapping[ir.Value, Any]
) -> list[ir.Value]:
    """The indices of an access for one of its rows.

    `values` has the kernel's scalars and arrays.
    """

    @functools.cache
    def element(value: ir.Value) -> Any:
        if not types.is_tile(value.type):
            return values[value]
        op, scalar = value.owner.operation, value.type.element_type
        if op.name == "arith.constant":
            return emit.constant(constant_of(value), scalar)
        if op.name == tile.Iota.name:
            return row if max(value.type.shape) > 1 else emit.constant(0, scalar)
        operands = list(map(element, op.operands))
        if op.name == "vector.broadcast":
            return operands[0]
        if op.name == tile.Gather.name:
            return from_bits(global_memory.element(operands[0], operands[1:], scalar), scalar)
        attributes = {k: v for k, v in attributes_of(op).items() if not k.startswith("tile.")}
        return emit.value(op.name, operands, scalar, **attributes)

    return list(map(element, indices))


class _Chunk(NamedTuple):
    """Sixteen bytes that one lane moves."""

    row: Position  # Among the warp's rows.
    column: Position
    address: ir.Value  # In global memory, less `offset`.
    offset: int
    is_inside: ir.Value
    size: emit.Operand  # If it is inside, how many of its bytes come before the row's end.


class _WarpRows:
    """The `count` rows from `first` that one warp moves. Making it finds where they lie."""

    def __init__(
        self,
        op: tile.Access,
        rows: global_memory.Gathered,
        first: ir.Value,
        count: int,
        lane: ir.Value,
    ) -> None:
        self._size, self._count, self._lane = types.size_bytes(op.tile_type), count, lane
        self.across, self._addresses = _lanes_across(op), []
        for start in range(0, count, WARP_THREADS):
            at, is_inside = rows.row(emit.add(emit.add(first, start), lane))
            address = rows.array.address_of(at, contiguous_bytes=self._size)
            self._addresses.append(emit.select(is_inside, address, 0))
        self._columns = emit.minimum(emit.sub(rows.array.sizes[-1], at[-1]), op.tile_type.shape[1])
        length = types.extents(op.memref.type)[-1]
        self._ends_whole = length is not None and not length * self._size % CHUNK_BYTES

    def starts(self) -> Iterator[tuple[int, ir.Value]]:
        """For each turn of the warp: its first row, and the address of this lane's."""
        line = emit.div(self._lane, self.across)
        for row in range(0, self._count, WARP_THREADS // self.across):
            group, first_lane = divmod(row, WARP_THREADS)
            yield row, ptx.from_lane(self._addresses[group], emit.add(line, first_lane))

    def chunks(self, columns: range, starts: Iterable[tuple[int, ir.Value]]) -> Iterator[_Chunk]:
        """This lane's, in these columns.

        `align-operands` has left room for whole ones, but not cleared what lies after a row's end.
        """
        across, width = self.across, CHUNK_BYTES // self._size
        line, own = emit.div(self._lane, across), emit.mul(emit.rem(self._lane, across), width)
        for row, start in starts:
            address = emit.add(start, emit.convert(emit.mul(own, self._size), types.i64()))
            place = emit.add(line, row % SWIZZLE_ROWS), row - row % SWIZZLE_ROWS
            for column in columns[:: across * width]:
                is_inside = emit.compare("slt", emit.add(own, column), self._columns)
                is_inside = emit.bit_and(is_inside, emit.compare("ne", start, 0))
                offset, size = column * self._size, self._bytes_from(own, column)
                yield _Chunk(place, (own, column), address, offset, is_inside, size)

    def _bytes_from(self, own: ir.Value, column: int) -> emit.Operand:
        if self._ends_whole:
            return CHUNK_BYTES
        left = emit.sub(self._columns, emit.add(own, column))
        return emit.minimum(emit.mul(left, self._size), CHUNK_BYTES)


def _lanes_across(op: tile.Access) -> int:
    """How many lanes share a row."""
    chunks = emit.ceil_div(sched.row_bytes(op.tile_type), CHUNK_BYTES)
    return min(SWIZZLE_ROWS, 1 << (chunks - 1).bit_length())


class RowCopy:
    """The share of a gathered tile that one of `warps` copies in. Making it finds the rows."""

    def __init__(
        self,
        op: sched.Send,
        rows: global_memory.Gathered,
        warp: ir.Value,
        warps: int,
        lane: ir.Value,
    ) -> None:
        self._shape, self._width = op.tile_type.shape, CHUNK_BYTES // types.size_bytes(op.tile_type)
        grain = max(WARP_THREADS // _lanes_across(op), SWIZZLE_ROWS)
        count = emit.ceil_div(self._shape[0], warps * grain) * grain
        self._first, self._is_even = emit.mul(warp, count), count * warps == self._shape[0]
        self._rows = _WarpRows(op, rows, self._first, count, lane)
        # Shuffles are slow beside matmuls. For a long row they are done before its slot is free.
        starts, is_long = self._rows.starts(), self._shape[1] > sched.MOST_COLUMNS
        self._starts = list(starts) if is_long and count <= BLOCK_ROWS else starts

    def start(self, slot: SharedTile) -> None:
        """Start the copies. What lies outside the array becomes zeros."""
        height, width = self._shape
        for chunk in self._rows.chunks(range(width), self._starts):
            row = emit.add(self._first, chunk.row[0]), chunk.row[1]
            flags = [] if self._is_even else [emit.compare("slt", emit.add(*row), height)]
            if chunk.column[1] + self._rows.across * self._width > width:
                flags.append(emit.compare("slt", emit.add(*chunk.column), width))
            is_in_tile = functools.reduce(emit.bit_and, flags) if flags else None
            size = emit.select(chunk.is_inside, emit.constant(chunk.size, types.i32()), 0)
            ptx.copy_chunk(
                slot.at(row, chunk.column), chunk.address, chunk.offset, size, is_in_tile
            )


class ElementCopy:
    """Likewise for the gathered elements of a tile of one row. A lane copies one at a time."""

    def __init__(
        self,
        op: sched.Send,
        rows: global_memory.Gathered,
        warp: ir.Value,
        warps: int,
        lane: ir.Value,
    ) -> None:
        self._width, self._own = op.tile_type.shape[1], emit.add(emit.mul(warp, WARP_THREADS), lane)
        self._sources = {}
        for first in range(0, self._width, warps * WARP_THREADS):
            at, is_inside = rows.row(emit.add(self._own, first))
            self._sources[first] = rows.array.address_of(at), is_inside

    def start(self, slot: SharedTile) -> None:
        for first, (address, is_inside) in self._sources.items():
            is_in_tile = emit.compare("slt", self._own, self._width - first)
            ptx.copy_word(slot.at((0, 0), (self._own, first)), address, is_inside, is_in_tile)


def copy_for(op: sched.Send) -> type[RowCopy | ElementCopy]:
    return ElementCopy if op.gathers_elements else RowCopy


class RowStore:
    """Where a warp's gathered rows go. It stands in for a `tma.Destination`."""

    def __init__(self, op: tile.Store, rows: global_memory.Gathered, part: Part) -> None:
        self.part, self._type = part, op.tile_type
        self._rows = _WarpRows(op, rows, part.warp_row(), BLOCK_ROWS, part.thread.lane)

    def wait(self) -> None:
        """Wait until the slabs may be written again. Another store may have used TMA."""
        ptx.tma_store_wait()

    def send(self, slabs: dict[int, ir.Value]) -> None:
        """Store slabs, given as their first columns and their places in shared memory."""
        width = sched.slab_columns(self._type)
        type_ = sched.shared_tile([BLOCK_ROWS, width], self._type.element_type)
        ptx.sync_warp()
        for chunk in self._rows.chunks(range(min(slabs), max(slabs) + width), self._rows.starts()):
            within = chunk.column[1] % width
            slab = SharedTile(slabs[chunk.column[1] - within], type_, Slabs(), self.part.thread)
            words = ptx.load_chunk(slab.at(chunk.row, (chunk.column[0], within)))
            ptx.store_global_chunk(chunk.address, chunk.offset, words, chunk.is_inside)
