"""Tiles in shared memory, and how a warp moves its part of one to and from registers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from mlir import ir

from attnc.codegen.gpu import fragments, ptx
from attnc.codegen.gpu.fragments import Fragment, from_bits, materialize, row_offsets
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

    def at(self, row: Position, column: Position) -> ptx.SharedAddress:
        width = types.size_bytes(self.type)
        own_bytes, fixed_bytes = emit.mul(column[0], width), column[1] * width
        if isinstance(self.layout, Padded):
            own = emit.add(emit.mul(row[0], self.layout.pitch), own_bytes)
            return emit.add(self.address, own), row[1] * self.layout.pitch + fixed_bytes
        slab, within = divmod(fixed_bytes, SLAB_ROW_BYTES)
        swizzled = emit.bit_xor(
            emit.add(own_bytes, within), emit.mul(emit.rem(row[0], SWIZZLE_ROWS), CHUNK_BYTES)
        )
        own = emit.add(emit.mul(row[0], SLAB_ROW_BYTES), swizzled)
        return emit.add(self.address, own), (row[1] + slab * self.type.shape[0]) * SLAB_ROW_BYTES

    def square(
        self, row: Position, column: int, transposed: bool, rows_first: bool
    ) -> list[ir.Value]:
        """Read a square of halves as four matrices, in the order that `rows_first` says.

        If `transposed`, the tile is stored with rows and columns exchanged.
        """
        lane = self.thread.lane
        inner = emit.mul(emit.rem(emit.div(lane, _MATRIX), 2), _MATRIX)
        outer = emit.mul(emit.div(lane, SQUARE), _MATRIX)
        down, across = (inner, outer) if rows_first else (outer, inner)
        first, second = (emit.add(row[0], down), row[1]), (across, column)
        line, start = (second, first) if transposed else (first, second)
        line = (emit.add(line[0], emit.rem(lane, _MATRIX)), line[1])
        words = ptx.load_matrices(self.at(line, start), transposed)
        self.loaded.append(words[0])
        return words

    def write_halves(self, words: Sequence[ir.Value], first_row: emit.Operand) -> None:
        """Write one block of rows from their registers, so that wgmma and TMA can read them."""
        lane = self.thread.lane
        row = emit.add(first_row, emit.rem(lane, SQUARE))
        across = emit.mul(emit.div(lane, SQUARE), _MATRIX)
        for step in range(len(words) // 4):
            ptx.store_matrices(self.at((row, 0), (across, SQUARE * step)), words[4 * step :][:4])
        ptx.fence_for_tma()

    def write_floats(self, value: Fragment, part: Part) -> None:
        """Write the warp's part, so that TMA can read it. A thread writes where it would read."""
        row = part.first_row()
        for down, items in zip(row_offsets(value.type), value.items, strict=True):
            for i, column in enumerate(range(0, value.type.shape[1], BLOCK_COLUMNS)):
                place = self.at((row, down), (self.thread.lane_column(), column))
                ptx.store_floats(place, list(map(materialize, items[2 * i :][:2])))
        ptx.fence_for_tma()

    def _elements(self, place: ptx.SharedAddress, count: int) -> list[ir.Value]:
        if self.type.element_type == types.i1() and count == 2:  # One register holds both.
            self.loaded.append(both := ptx.load_shared(place, 2, 1)[0])
            return [emit.compare("ne", emit.bit_and(both, byte), 0) for byte in (0xFF, -0x100)]
        bits = ptx.load_shared(place, types.size_bytes(self.type), count)
        self.loaded.append(bits[0])
        return [from_bits(x, self.type.element_type) for x in bits]

    def pair(self, row: Position, column: int, transposed: bool) -> list[ir.Value]:
        """Read the thread's two of the 8 x 8 elements from this row and column."""
        row, first = (emit.add(row[0], self.thread.lane_row()), row[1]), self.thread.lane_column()
        if transposed:
            places = (self.at((first, column + i), row) for i in (0, 1))
            return [x for place in places for x in self._elements(place, 1)]
        return self._elements(self.at(row, (first, column)), 2)

    def read(self, part: Part, first_column: int = 0, transposed: bool = False) -> Fragment:
        """Read a warp's part of the tile, or of a strip of it from `first_column`."""
        type_, warp_row = part.type, part.warp_row()
        rows, columns = type_.shape
        starts = range(first_column, first_column + columns, BLOCK_COLUMNS)
        if self.type.shape[0] == 1:
            places = (self.at((0, 0), (self.thread.lane_column(), c)) for c in starts)
            return Fragment(type_, [[x for place in places for x in self._elements(place, 2)]])
        if fragments.is_packed(type_) and columns % SQUARE == 0:
            words = [
                word
                for row in range(0, rows, BLOCK_ROWS)
                for column in starts[::2]
                for word in self.square((warp_row, row), column, transposed, rows_first=True)
            ]
            return Fragment.from_registers(type_, words)
        items = [
            [x for column in starts for x in self.pair((warp_row, row), column, transposed)]
            for row in row_offsets(type_)
        ]
        return Fragment(type_, items)
