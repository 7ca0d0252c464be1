"""How tiles lie in a thread's scratch memory.

Rows run along the vector lanes. Folding a row then needs no work across lanes, and the right side
of a matmul is only ever read one broadcast scalar at a time. Narrower floats are held as f32.

Where there are too few rows to fill a vector, it holds them for several columns, one after another.
"""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

from mlir import ir

from attnc.codegen import eight_bit
from attnc.codegen.cpu import shuffles
from attnc.ir import emit, memory, types
from attnc.targets.instructions import PairInstruction

CACHE_LINE_BYTES = 64


@dataclass(frozen=True)
class Point:
    """One vector of a tile: `lanes` rows from row `offset` of a panel, in `width` columns."""

    panel: emit.Operand
    offset: emit.Operand
    column: emit.Operand
    width: int = 1


@dataclass(frozen=True)
class Blocking:
    """A register block: `vectors` vectors of `lanes` rows each, by `columns` columns."""

    lanes: int
    vectors: int
    columns: int
    thin_rows: int = 0  # If not 0, matmuls are those of `thin_matmul`, by this many rows.
    pairs: PairInstruction | None = None  # What multiplies bf16, if they are not taken as f32.
    abreast: int = 1  # How many columns of a panel one of the host's vectors holds.

    @property
    def host_lanes(self) -> int:
        return self.lanes * self.abreast

    @property
    def panel_rows(self) -> int:
        return self.lanes * self.vectors

    def point(self, row: emit.Operand, column: emit.Operand) -> Point:
        return Point(emit.div(row, self.panel_rows), emit.rem(row, self.panel_rows), column)

    def width_for(self, tile: ir.Type) -> int:
        """That of the widest points which cover a tile exactly."""
        return math.gcd(self.abreast, tile.shape[1])

    def vector(self, scalar: ir.Type, width: int = 1) -> ir.Type:
        return ir.VectorType.get([self.lanes * width], scalar)


def in_runs(length: int, run: int, write: Callable[[emit.Operand, int], None]) -> None:
    """Loop over a length. `write` gets the start of each run, and how much of the run exists."""
    if whole := length // run * run:
        with emit.each(0, whole, run) as start:
            write(start, run)
    if length % run:
        write(whole, length % run)


def compute_type(type_: ir.Type) -> ir.Type:
    """The element type of a tile while it is in registers."""
    is_narrow = types.is_float(type_) and types.size_bytes(type_) < 4
    return types.f32() if is_narrow else types.element(type_)


def byte_sized(scalar: ir.Type) -> ir.Type:
    """A vector of i1 is packed into bits, and LLVM has no floats of 8, so both are moved as i8."""
    return types.i8() if types.size_bytes(scalar) == 1 else scalar


def read_elements(pointer: ir.Value, stored: ir.Type, count: int, held: ir.Type) -> ir.Value:
    """Read `count` contiguous elements, or with 0 a scalar, as the type `held`."""
    scalar = byte_sized(stored)
    loaded = memory.load(pointer, ir.VectorType.get([count], scalar) if count else scalar, 1)
    if types.is_quantized(stored) and types.is_float(held):
        return eight_bit.widened(loaded, stored, held)
    return emit.convert(loaded, held)


def _from_held(held: ir.Value, tile: ir.Type) -> ir.Value:
    return emit.compare("ne", held, 0) if tile.element_type == types.i1() else held


def _indices(*indices: emit.Operand) -> list[ir.Value]:
    return [emit.constant(i) for i in indices]


@dataclass(frozen=True)
class Panels:
    """A tile as [panel][column][row of the panel], so a register block is contiguous."""

    memref: ir.Value
    tile: ir.Type
    blocking: Blocking

    @property
    def is_narrow(self) -> bool:
        return bool(self.tile.shape[1] < self.blocking.host_lanes)

    @staticmethod
    def memref_type(tile: ir.Type, blocking: Blocking) -> ir.Type:
        rows, columns = tile.shape
        shape = [emit.ceil_div(rows, blocking.panel_rows), columns, blocking.panel_rows]
        return types.contiguous(shape, byte_sized(compute_type(tile)))

    def at(self, point: Point) -> list[ir.Value]:
        rows, columns = self.tile.shape
        return _indices(
            point.panel if rows > 1 else 0, point.column if columns > 1 else 0, point.offset
        )

    def element(self, row: emit.Operand, column: emit.Operand) -> list[ir.Value]:
        size = self.blocking.panel_rows
        return _indices(emit.div(row, size), column, emit.rem(row, size))

    def read_held(self, point: Point) -> ir.Value:
        """Bools stay bytes."""
        scalar = self.memref.type.element_type
        if point.width > 1 and self.tile.shape[1] > 1:
            return memory.load(self._pointer(point), self.blocking.vector(scalar, point.width), 1)
        own = emit.value(
            "vector.load", [self.memref, *self.at(point)], self.blocking.vector(scalar)
        )
        return shuffles.joined([own] * point.width)

    def read(self, point: Point) -> ir.Value:
        return _from_held(self.read_held(point), self.tile)

    def write(self, vector: ir.Value, point: Point) -> None:
        if types.element(vector.type) == types.i1():
            vector = emit.value(
                "arith.extui", [vector], types.with_element(vector.type, types.i8())
            )
        if point.width > 1:
            memory.store(vector, self._pointer(point), alignment=1)
        else:
            emit.operation("vector.store", [vector, self.memref, *self.at(point)])

    def _pointer(self, point: Point) -> ir.Value:
        """For a point of several columns, since `vector.load` must stay inside the last axis."""
        return memory.Strided.of(self.memref).pointer(self.at(point))


@dataclass(frozen=True)
class Rows:
    """A loaded tile in the order of its source, for reading by scalars."""

    memref: ir.Value
    tile: ir.Type
    blocking: Blocking
    transposed: bool
    first_row: int = 0

    @staticmethod
    def memref_type(tile: ir.Type, transposed: bool) -> ir.Type:
        rows, columns = tile.shape[:: -1 if transposed else 1]
        scalar = byte_sized(compute_type(tile))
        # An odd number of cache lines to a row spreads a column over all the cache's sets.
        line = CACHE_LINE_BYTES // types.size_bytes(scalar)
        return types.contiguous([rows, (emit.ceil_div(columns, line) | 1) * line], scalar)

    def element(self, row: emit.Operand, column: emit.Operand) -> list[ir.Value]:
        row = emit.add(row, self.first_row)
        return _indices(column, row) if self.transposed else _indices(row, column)

    def piece(self, number: int, rows: int) -> Rows:
        part = ir.VectorType.get([rows, self.tile.shape[1]], self.tile.element_type)
        return replace(self, tile=part, first_row=number * rows)

    def read(self, point: Point) -> ir.Value:
        """Only for a tile of one row."""
        lanes = self.blocking.lanes * point.width
        column, count = (point.column, point.width) if self.tile.shape[1] > 1 else (0, 1)
        if count == 1:
            return _from_held(emit.broadcast(load_element(self, 0, column), [lanes]), self.tile)
        type_ = ir.VectorType.get([count], self.memref.type.element_type)
        run = emit.value("vector.load", [self.memref, *self.element(0, column)], type_)
        spread = shuffles.shuffle(run, run, [i // self.blocking.lanes for i in range(lanes)])
        return _from_held(spread, self.tile)


Buffer = Panels | Rows


def load_element(buffer: Buffer, row: emit.Operand, column: emit.Operand) -> ir.Value:
    return emit.load(buffer.memref, *buffer.element(row, column))


def splat_element(buffer: Buffer, row: emit.Operand, column: emit.Operand) -> ir.Value:
    return emit.broadcast(load_element(buffer, row, column), [buffer.blocking.lanes])
