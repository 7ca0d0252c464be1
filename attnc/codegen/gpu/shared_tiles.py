"""Tiles in shared memory, and how a warp reads them into registers."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from mlir import ir

from attnc.codegen.gpu import ptx
from attnc.codegen.gpu.fragments import Fragment, from_bits, materialize, row_offsets
from attnc.codegen.gpu.threads import BLOCK_ROWS, Thread
from attnc.dialects import sched
from attnc.ir import emit, types

Position = tuple[emit.Operand, int]  # A part that differs between lanes, and a constant.


@dataclass(frozen=True)
class SharedTile:
    """Rows are `pitch` bytes apart, or without one, in slabs with the 128-byte swizzle."""

    address: ir.Value
    type: ir.Type
    pitch: int | None
    thread: Thread
    loaded: list[ir.Value] = field(default_factory=list)  # A register from each read so far.

    def at(self, row: Position, column: Position) -> ptx.SharedAddress:
        width = types.size_bytes(self.type)
        own_bytes, fixed_bytes = emit.mul(column[0], width), column[1] * width
        if self.pitch is not None:
            own = emit.add(emit.mul(row[0], self.pitch), own_bytes)
            return emit.add(self.address, own), row[1] * self.pitch + fixed_bytes
        # The swizzle exchanges the 16-byte chunks of a row by the low three bits of its number.
        line = sched.SLAB_ROW_BYTES
        slab, within = divmod(fixed_bytes, line)
        swizzled = emit.bit_xor(emit.add(own_bytes, within), emit.mul(emit.rem(row[0], 8), 16))
        own = emit.add(emit.mul(row[0], line), swizzled)
        return emit.add(self.address, own), (row[1] + slab * self.type.shape[0]) * line

    def square(
        self, row: Position, column: int, transposed: bool, rows_first: bool
    ) -> list[ir.Value]:
        """16 x 16 halves as four 8 x 8 matrices, in the order that `rows_first` says.

        If `transposed`, the tile is stored with rows and columns exchanged.
        """
        lane = self.thread.lane
        inner, outer = emit.mul(emit.rem(emit.div(lane, 8), 2), 8), emit.mul(emit.div(lane, 16), 8)
        down, across = (inner, outer) if rows_first else (outer, inner)
        first, second = (emit.add(row[0], down), row[1]), (across, column)
        line, start = (second, first) if transposed else (first, second)
        line = (emit.add(line[0], emit.rem(lane, 8)), line[1])
        words = ptx.load_matrices(self.at(line, start), transposed)
        self.loaded.append(words[0])
        return words

    def write(self, words: Sequence[ir.Value], first_row: emit.Operand) -> None:
        """16 rows of halves, so that the tensor cores and the copy engine can read them."""
        lane = self.thread.lane
        row = emit.add(first_row, emit.rem(lane, BLOCK_ROWS))
        across = emit.mul(emit.div(lane, BLOCK_ROWS), 8)
        for step in range(len(words) // 4):
            ptx.store_matrices(self.at((row, 0), (across, 16 * step)), words[4 * step :][:4])
        ptx.fence_for_copy_engine()

    def write_floats(self, value: Fragment) -> None:
        """The warp's rows, for the copy engine. Each thread writes where it would `read`."""
        row = self.thread.first_row(value.type)
        for down, items in zip(row_offsets(value.type), value.items, strict=True):
            for i, column in enumerate(range(0, value.type.shape[1], 8)):
                place = self.at((row, down), (self.thread.first_column(), column))
                ptx.store_floats(place, list(map(materialize, items[2 * i :][:2])))
        ptx.fence_for_copy_engine()

    def _elements(self, place: ptx.SharedAddress, count: int) -> list[ir.Value]:
        if self.type.element_type == types.i1() and count == 2:  # One register holds both.
            self.loaded.append(both := ptx.load_shared(place, 2, 1)[0])
            return [emit.compare("ne", emit.bit_and(both, byte), 0) for byte in (0xFF, -0x100)]
        bits = ptx.load_shared(place, types.size_bytes(self.type), count)
        self.loaded.append(bits[0])
        return [from_bits(x, self.type.element_type) for x in bits]

    def pair(self, row: Position, column: int, transposed: bool) -> list[ir.Value]:
        """The thread's two of 8 x 8 elements."""
        row, first = (
            (emit.add(row[0], emit.div(self.thread.lane, 4)), row[1]),
            self.thread.first_column(),
        )
        if transposed:
            places = (self.at((first, column + i), row) for i in (0, 1))
            return [x for place in places for x in self._elements(place, 1)]
        return self._elements(self.at(row, (first, column)), 2)

    def read(self, part: ir.Type, first_column: int = 0, transposed: bool = False) -> Fragment:
        """The warp's rows of as many columns as `part` has."""
        (rows, columns), warp_row = part.shape, self.thread.warp_row(part)
        if self.type.shape[0] == 1:
            places = (
                self.at((0, 0), (self.thread.first_column(), c)) for c in range(0, columns, 8)
            )
            return Fragment(part, [[x for place in places for x in self._elements(place, 2)]])
        if types.is_half(part) and columns % 16 == 0:
            words = [
                word
                for row in range(0, rows, BLOCK_ROWS)
                for column in range(first_column, first_column + columns, 16)
                for word in self.square((warp_row, row), column, transposed, rows_first=True)
            ]
            return Fragment.from_registers(part, words)
        starts = range(first_column, first_column + columns, 8)
        items = [
            [x for column in starts for x in self.pair((warp_row, row), column, transposed)]
            for row in range(0, rows, 8)
        ]
        return Fragment(part, items)
