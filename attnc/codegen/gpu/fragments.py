"""A tile as one thread holds it: the layout of a tensor-core accumulator.

A `WarpGrid` says which part of a tile a warp holds. Of every 8 x 8 elements in that part, lane `l`
has row `l / 4`, and in it column `2 * (l % 4)` and the next. So nothing is ever moved between the
threads of a warp, except to fold a row across the four lanes that share it.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from mlir import ir

from attnc.codegen.gpu import ptx
from attnc.ir import emit, types
from attnc.ir.fast_math import allow_fusing
from attnc.targets.layouts import BLOCK_COLUMNS, BLOCK_ROWS


@dataclass(frozen=True)
class Offset:
    """An i32 position as `base + delta`.

    Comparing two takes one instruction with an immediate, and no register for each position.
    """

    base: ir.Value
    delta: int


@dataclass(frozen=True)
class Bit:
    """An i1 as one bit of a word that holds a thread's row. ptxas unpacks several at once."""

    word: ir.Value
    position: int

    @property
    def weight(self) -> int:
        return 1 << self.position if self.position < 31 else -(1 << 31)


@dataclass(frozen=True)
class Byte:
    """An e4m3 as one byte of a word, which holds the thread's four of 16 columns.

    Those are 2q, 2q + 1, 2q + 8 and 2q + 9, where wgmma expects 4q to 4q + 3. The right operand's
    depth is put in the same order, as `transposing.py` describes.
    """

    word: ir.Value
    position: int


Item = Any  # An `ir.Value`, an `Offset`, a `Bit` or a `Byte`.


def materialize(item: Item) -> ir.Value:
    if isinstance(item, Byte):
        return emit.convert(emit.apply("arith.shrui", item.word, 8 * item.position), types.i8())
    if isinstance(item, Bit):
        return emit.compare("ne", emit.bit_and(item.word, item.weight), 0)
    return emit.add(item.base, item.delta) if isinstance(item, Offset) else item


def row_offsets(type_: ir.Type) -> list[int]:
    """The rows that a thread holds of a warp's part, counted from its first."""
    return list(range(0, type_.shape[0], BLOCK_ROWS // 2))


def column_offsets(type_: ir.Type) -> list[int]:
    """The columns that a thread holds of a warp's part, counted from its first."""
    starts = range(0, type_.shape[1] - 1, BLOCK_COLUMNS)
    return [start + i for start in starts for i in (0, 1)] or [0]


def _register_order(type_: ir.Type) -> Iterator[tuple[int, int]]:
    rows, columns = len(row_offsets(type_)), len(column_offsets(type_))
    for block, pair in itertools.product(range(0, rows, 2), range(0, columns, 2)):
        for row in range(block, min(block + 2, rows)):
            for column in range(pair, min(pair + 2, columns)):
                yield row, column


def is_packed(type_: ir.Type) -> bool:
    """Whether two neighbours in a row share a register, as the tensor cores want of halves."""
    return types.is_half(type_) and type_.shape[1] > 1


def register_types(type_: ir.Type) -> list[ir.Type]:
    count = len(row_offsets(type_)) * len(column_offsets(type_))
    if type_.element_type == types.e4m3():
        return [types.i32()] * (count // 4)
    return [types.i32()] * (count // 2) if is_packed(type_) else [type_.element_type] * count


def from_bits(bits: ir.Value, scalar: ir.Type) -> ir.Value:
    """An element from the integer, of at least 16 bits, that it was loaded as."""
    if scalar == types.i1():
        return emit.compare("ne", bits, 0)
    return emit.bitcast(bits, scalar) if types.is_float(scalar) else emit.convert(bits, scalar)


def pack_pair(low: ir.Value, high: ir.Value) -> ir.Value:
    pair = emit.value("vector.from_elements", [low, high], ir.VectorType.get([2], low.type))
    return emit.value("llvm.bitcast", [pair], types.i32())


def pack_bytes(row: Sequence[Item]) -> list[ir.Value]:
    """A row's items of 8 bits, four to a word."""
    if isinstance(row[0], Byte):
        return [item.word for item in row[::4]]
    words = [emit.value("arith.extui", [materialize(x)], types.i32()) for x in row]
    for order in (0x0040, 0x5410):
        words = [ptx.pick_bytes(*pair, order) for pair in zip(words[::2], words[1::2], strict=True)]
    return words


def unpack_bytes(words: Iterable[ir.Value]) -> list[Item]:
    return [Byte(word, position) for word in words for position in range(4)]


def unpack_pair(word: ir.Value, scalar: ir.Type) -> list[ir.Value]:
    pair = emit.value("llvm.bitcast", [word], ir.VectorType.get([2], scalar))
    return list(emit.operation("vector.to_elements", [pair], [scalar] * 2).results)


@dataclass(frozen=True)
class Fragment:
    """A thread's share of a tile, as `items[row][column]`. `type` is that of its warp's part.

    If `partial`, a row's value is the sum over its four lanes.
    """

    type: ir.Type
    items: Sequence[Sequence[Item]]
    partial: bool = False

    @classmethod
    def build(cls, type_: ir.Type, item: Callable[[int, int], Item]) -> Fragment:
        """Make each item with a function of its row's offset and its column's."""
        return cls(type_, [[item(r, c) for c in column_offsets(type_)] for r in row_offsets(type_)])

    @classmethod
    def from_registers(cls, type_: ir.Type, registers: Sequence[ir.Value]) -> Fragment:
        if type_.element_type == types.e4m3():
            rows = len(row_offsets(type_))
            return cls(type_, [unpack_bytes(registers[row::rows]) for row in range(rows)])
        if is_packed(type_):
            registers = [x for word in registers for x in unpack_pair(word, type_.element_type)]
        placed = dict(zip(_register_order(type_), registers, strict=True))
        rows, columns = len(row_offsets(type_)), len(column_offsets(type_))
        return cls(type_, [[placed[r, c] for c in range(columns)] for r in range(rows)])

    def registers(self) -> list[ir.Value]:
        """The items in the tensor cores' order, with 16-bit elements in pairs and e4m3 in fours."""
        if self.type.element_type == types.e4m3():
            return [x for words in zip(*map(pack_bytes, self.items), strict=True) for x in words]
        values = [materialize(self.items[r][c]) for r, c in _register_order(self.type)]
        return list(map(pack_pair, values[::2], values[1::2])) if is_packed(self.type) else values

    def broadcast(self, type_: ir.Type) -> Fragment:
        rows, columns = len(row_offsets(type_)), len(column_offsets(type_))
        items = [list(row) * (columns // len(row)) for row in self.items]
        return Fragment(type_, items * (rows // len(items)))

    def whole(self) -> Fragment:
        if not self.partial:
            return self
        return Fragment(self.type, [[across_row(emit.add, row[0])] for row in self.items])

    def as_partial(self, first_in_row: ir.Value) -> Fragment:
        if self.partial:
            return self
        items = [[emit.select(first_in_row, row[0], 0.0)] for row in self.items]
        return replace(self, items=items, partial=True)


def added(products: Sequence[ir.Value], totals: Sequence[ir.Value]) -> list[ir.Value]:
    """Add, to any totals, what a matmul's instruction has summed from zero."""
    if not types.is_float(products[0].type):
        products = [emit.value("arith.sitofp", [x], types.f32()) for x in products]
    if not totals:
        return list(products)
    return [allow_fusing(emit.add(total, x)) for x, total in zip(products, totals, strict=False)]


def across_row(combine: Callable[[ir.Value, ir.Value], ir.Value], x: ir.Value) -> ir.Value:
    for distance in (1, 2):
        x = combine(x, ptx.from_lane_xor(x, distance))
    return x
