"""Tiles in shared memory, and how a warp moves its part of one to and from registers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from mlir import ir

from attnc.codegen.gpu import fragments, ptx
from attnc.codegen.gpu.fragments import Fragment, from_bits, row_offsets
from attnc.codegen.gpu.threads import Part, Thread
from attnc.ir import emit, types
from attnc.targets.layouts import (
    BLOCK_COLUMNS,
    BLOCK_ROWS,
    CHUNK_BYTES,
    SLAB_ROW_BYTES,
    SWIZZLE_ROWS,
    Padded,
    SharedLayout,
)

Position = tuple[emit.Operand, int]  # A part that differs between lanes, and a constant.

_MATRIX = 8  # ldmatrix and stmatrix move four matrices of 8 x 8 halves,
SQUARE = 2 * _MATRIX  # which here always make one square.


@dataclass(frozen=True)
class SharedTile:
    """A tile at `address`, as one thread sees it."""

    address: ir.Value
    type: ir.Type
    layout: SharedLayout
    thread: Thread
    loaded: list[ir.Value] = field(default_factory=list)  # A register from each read so far.
    origin: emit.Operand = 0  # The column that counts as the first, as `_from` sets it.

    def _from(self, part: Part, transposed: bool = False) -> tuple[SharedTile, emit.Operand]:
        """The tile from a warp's first column there, and its first row.

        A warp's columns fill whole slabs, or lie within one.
        """
        row, column = (part.warp_row(), part.warp_column())[:: -1 if transposed else 1]
        return replace(self, origin=column), row

    def at(self, row: Position, column: Position) -> ptx.SharedAddress:
        width = types.size_bytes(self.type)
        own_bytes, fixed_bytes = emit.mul(column[0], width), column[1] * width
        origin_bytes = emit.mul(self.origin, width)
        if isinstance(self.layout, Padded):
            own = emit.add(emit.mul(row[0], self.layout.pitch), emit.add(own_bytes, origin_bytes))
            return emit.add(self.address, own), row[1] * self.layout.pitch + fixed_bytes
        slab, within = divmod(fixed_bytes, SLAB_ROW_BYTES)
        # Two blocks of bytes share a chunk, which the swizzle moves whole, and so share a register.
        in_chunk = within % CHUNK_BYTES
        own_bytes = emit.add(own_bytes, emit.rem(origin_bytes, SLAB_ROW_BYTES))
        line = emit.add(
            row[0], emit.mul(emit.div(origin_bytes, SLAB_ROW_BYTES), self.type.shape[0])
        )
        swizzled = emit.bit_xor(
            emit.add(own_bytes, within - in_chunk),
            emit.mul(emit.rem(row[0], SWIZZLE_ROWS), CHUNK_BYTES),
        )
        own = emit.add(emit.mul(line, SLAB_ROW_BYTES), swizzled)
        fixed_line = row[1] + slab * self.type.shape[0]
        return emit.add(self.address, own), fixed_line * SLAB_ROW_BYTES + in_chunk

    def _square_at(
        self, row: Position, column: Position, transposed: bool, rows_first: bool = True
    ) -> ptx.SharedAddress:
        """The address that this lane gives for a square of halves, as four matrices.

        If `transposed`, the tile is stored with rows and columns exchanged.
        """
        lane = self.thread.lane
        inner = emit.mul(emit.rem(emit.div(lane, _MATRIX), 2), _MATRIX)
        outer = emit.mul(emit.div(lane, SQUARE), _MATRIX)
        down, across = (inner, outer) if rows_first else (outer, inner)
        first, second = (emit.add(row[0], down), row[1]), (emit.add(column[0], across), column[1])
        line, start = (second, first) if transposed else (first, second)
        return self.at((emit.add(line[0], emit.rem(lane, _MATRIX)), line[1]), start)

    def square(
        self, row: Position, column: Position, transposed: bool, rows_first: bool = True
    ) -> list[ir.Value]:
        """Read a square of halves as four matrices, in the order that `rows_first` says."""
        words = ptx.load_matrices(self._square_at(row, column, transposed, rows_first), transposed)
        self.loaded.append(words[0])
        return words

    def write_squares(
        self,
        words: Sequence[ir.Value],
        row: Position,
        column: emit.Operand = 0,
        transposed: bool = False,
    ) -> None:
        """Write one block of rows from their registers with stmatrix, which only Hopper has."""
        for step in range(len(words) // 4):
            place = self._square_at(row, (column, SQUARE * step), transposed)
            ptx.store_matrices(place, words[4 * step :][:4], transposed)

    def write_halves(self, value: Fragment, part: Part, transposed: bool) -> None:
        """Write a warp's part of a 16-bit tile, by squares."""
        words, blocks = value.registers(), range(0, value.type.shape[0], BLOCK_ROWS)
        count, (own, line) = len(words) // len(blocks), self._from(part, transposed)
        first_row, column = (0, line) if transposed else (line, 0)
        for i, row in enumerate(blocks):
            own.write_squares(words[i * count :][:count], (first_row, row), column, transposed)

    def write_pairs(self, value: Fragment, part: Part) -> None:
        """Write a warp's part of a tile of floats. Each thread writes where it would read."""
        (own, _), row = self._from(part), part.first_row()
        for down, items in zip(row_offsets(value.type), value.items, strict=True):
            for i, column in enumerate(range(0, value.type.shape[1], BLOCK_COLUMNS)):
                place = own.at((row, down), (self.thread.lane_column(), column))
                if fragments.is_packed(value.type):
                    ptx.store_shared(place, fragments.pack_pair(*items[2 * i :][:2]))
                else:
                    ptx.store_floats(place, items[2 * i :][:2])

    def _of_rows(self, part: Part) -> list[ptx.SharedAddress]:
        """In a tile of one row, the place that stands for each of the thread's rows of a column."""
        return [self.at((0, 0), (part.first_row(), row)) for row in row_offsets(part.type)]

    def write_column(self, value: Fragment, part: Part) -> None:
        """Write a warp's part of a column of f32, into a tile of one row."""
        for place, (item,) in zip(self._of_rows(part), value.items, strict=True):
            ptx.store_shared(place, emit.bitcast(item, types.i32()))

    def _elements(self, place: ptx.SharedAddress, count: int) -> list[ir.Value]:
        if self.type.element_type == types.i1() and count == 2:  # One register holds both.
            self.loaded.append(both := ptx.load_shared(place, 2, 1)[0])
            return [emit.compare("ne", emit.bit_and(both, byte), 0) for byte in (0xFF, -0x100)]
        bits = ptx.load_shared(place, types.size_bytes(self.type), count)
        self.loaded.append(bits[0])
        return [from_bits(x, self.type.element_type) for x in bits]

    def pair(self, row: Position, column: Position, transposed: bool) -> list[ir.Value]:
        """Read the thread's two of the 8 x 8 elements from this row and column."""
        row = emit.add(row[0], self.thread.lane_row()), row[1]
        first = emit.add(column[0], self.thread.lane_column())
        if transposed:
            places = (self.at((emit.add(first, i), column[1]), row) for i in (0, 1))
            return [x for place in places for x in self._elements(place, 1)]
        return self._elements(self.at(row, (first, column[1])), 2)

    def read(self, part: Part, first_column: int = 0, transposed: bool = False) -> Fragment:
        """Read a warp's part of the tile, or of a strip of it from `first_column`."""
        (own, line), type_ = self._from(part, transposed), part.type
        (rows, columns), (top, left) = type_.shape, (0, line) if transposed else (line, 0)
        starts = [(left, x) for x in range(first_column, first_column + columns, BLOCK_COLUMNS)]
        if self.type.shape[0] == 1 and transposed:
            return Fragment(type_, [self._elements(place, 1) for place in self._of_rows(part)])
        if self.type.shape[0] == 1:
            places = (own.at((0, 0), (self.thread.lane_column(), c)) for _, c in starts)
            return Fragment(type_, [[x for place in places for x in own._elements(place, 2)]])
        if fragments.is_packed(type_) and columns % SQUARE == 0:
            words = [
                word
                for row in range(0, rows, BLOCK_ROWS)
                for column in starts[::2]
                for word in own.square((top, row), column, transposed)
            ]
            return Fragment.from_registers(type_, words)
        items = [
            [x for column in starts for x in own.pair((top, row), column, transposed)]
            for row in row_offsets(type_)
        ]
        return Fragment(type_, items)
