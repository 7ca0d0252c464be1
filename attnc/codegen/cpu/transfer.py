"""Copies tiles between strided memory and scratch buffers.

Whole vectors move where they are in bounds and contiguous; edges and other strides go by scalars.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from mlir import ir

from attnc.codegen import eight_bit
from attnc.codegen.cpu import shuffles
from attnc.codegen.cpu.buffers import (
    Buffer,
    Panels,
    Point,
    Rows,
    byte_sized,
    load_element,
    read_elements,
)
from attnc.dialects import tile
from attnc.ir import emit, memory, types
from attnc.ir.rewrite import constant_of


class Window:
    """The part of a memref that a tile covers."""

    def __init__(
        self, memref: ir.Value, piece: tile.Piece, dims: Sequence[int], shape: list[int]
    ) -> None:
        view, (indices, end) = memory.Strided.of(memref), piece
        self.origin = view.pointer(indices)
        self.stored = memref.type.element_type
        self.is_transposed = dims[0] == memref.type.rank - 1  # Its columns are likely contiguous.
        self.stride_bytes = [0 if dim == tile.UNIT else view.stride_bytes[dim] for dim in dims]
        sizes = list(view.sizes)
        if end is not None:
            sizes[dims[0]] = emit.minimum(sizes[dims[0]], emit.maximum(end, 0))
        # How many of the piece's rows and columns lie inside the memref.
        self.valid = [
            1 if dim == tile.UNIT else emit.minimum(emit.sub(sizes[dim], indices[dim]), size)
            for dim, size in zip(dims, shape, strict=True)
        ]
        for axis, (index, size) in enumerate(zip(indices, sizes, strict=True)):
            if axis not in dims or constant_of(index) != 0:
                is_inside = emit.compare("ult", index, size)
                self.valid[0] = emit.select(is_inside, emit.constant(self.valid[0]), 0)

    @classmethod
    def whole(cls, memref: ir.Value, transposed: bool = False) -> Window:
        order = -1 if transposed else 1
        corner = tile.Piece([emit.constant(0)] * 2)
        return cls(memref, corner, [0, 1][::order], memref.type.shape[::order])

    @property
    def scalar(self) -> ir.Type:
        return byte_sized(self.stored)

    def pointer(self, row: emit.Operand, column: emit.Operand) -> ir.Value:
        offsets = map(emit.mul, (row, column), self.stride_bytes)
        return memory.advance(self.origin, emit.add(*offsets))

    def holds(self, row: emit.Operand, column: emit.Operand) -> ir.Value:
        inside = (emit.compare("slt", i, n) for i, n in zip((row, column), self.valid, strict=True))
        return emit.bit_and(*inside)

    def is_contiguous(self, axis: int) -> ir.Value:
        return emit.compare("eq", self.stride_bytes[axis], types.size_bytes(self.scalar))

    def read(self, row: emit.Operand, column: emit.Operand, count: int, into: Buffer) -> ir.Value:
        """Read `count` contiguous elements, or with 0 a scalar, in the buffer's type."""
        held = into.memref.type.element_type
        return read_elements(self.pointer(row, column), self.stored, count, held)

    def write(self, value: ir.Value, row: emit.Operand, column: emit.Operand) -> None:
        if self.stored == types.e4m3():
            value = eight_bit.e4m3_bits(value)
        memory.store(emit.convert(value, self.scalar), self.pointer(row, column), alignment=1)


Span = tuple[emit.Operand, int]  # A start and a count.


@contextmanager
def _each_inside(window: Window, rows: Span, columns: Span) -> Iterator[tuple[ir.Value, ir.Value]]:
    with (
        emit.each(rows[0], emit.minimum(emit.add(*rows), window.valid[0])) as row,
        emit.each(columns[0], emit.minimum(emit.add(*columns), window.valid[1])) as column,
    ):
        yield row, column


def _load_inside(window: Window, buffer: Buffer, rows: Span, columns: Span) -> None:
    with _each_inside(window, rows, columns) as at:
        emit.store(window.read(*at, 0, buffer), buffer.memref, *buffer.element(*at))


def _load_scalars(window: Window, buffer: Panels, rows: Span, columns: Span) -> None:
    """Load the rows of one vector, element by element. What lies outside reads as zero."""
    zeros = emit.constant(0, buffer.blocking.vector(buffer.memref.type.element_type))
    with emit.each(columns[0], emit.add(*columns)) as column:
        buffer.write(zeros, buffer.blocking.point(rows[0], column))
    _load_inside(window, buffer, rows, columns)


def _store_scalars(window: Window, buffer: Panels, rows: Span, columns: Span) -> None:
    with _each_inside(window, rows, columns) as at:
        window.write(load_element(buffer, *at), *at)


def load_rows(window: Window, buffer: Rows) -> None:
    """Copy a tile line by line. A line is a row, or a column if the buffer is transposed."""
    order = -1 if buffer.transposed else 1
    count, width = buffer.tile.shape[::order]
    lanes, scalar = buffer.blocking.host_lanes, buffer.memref.type.element_type
    with emit.each(0, count) as line:

        def by_vectors(read: Callable[[emit.Operand, emit.Operand, int], ir.Value]) -> None:
            for start in range(0, width, lanes):
                row, column = (line, start)[::order]
                vector = read(row, column, min(lanes, width - start))
                emit.operation(
                    "vector.store", [vector, buffer.memref, *buffer.element(row, column)]
                )

        def zeros(row: emit.Operand, column: emit.Operand, count: int) -> ir.Value:
            return emit.constant(0, ir.VectorType.get([count], scalar))

        def otherwise() -> None:
            by_vectors(zeros)
            _load_inside(window, buffer, *((line, 1), (0, width))[::order])

        whole = window.holds(*(line, width - 1)[::order])
        contiguous = window.is_contiguous(0 if buffer.transposed else 1)
        read = functools.partial(window.read, into=buffer)
        emit.branch(emit.bit_and(whole, contiguous), lambda: by_vectors(read), otherwise)


def _each_column_vector(
    window: Window,
    buffer: Panels,
    panels: emit.Operand,
    by_vector: Callable[[ir.Value, Point], None],
    by_scalars: Callable[[Window, Panels, Span, Span], None],
) -> None:
    """Visit the vectors down each column, for a tile that is transposed or very narrow."""
    lanes, panel_rows = buffer.blocking.lanes, buffer.blocking.panel_rows
    with (
        emit.each(0, buffer.tile.shape[1]) as column,
        emit.each(0, emit.mul(panels, panel_rows), lanes) as row,
    ):
        point = buffer.blocking.point(row, column)
        emit.branch(
            emit.bit_and(window.holds(emit.add(row, lanes - 1), column), window.is_contiguous(0)),
            lambda: by_vector(row, point),
            lambda: by_scalars(window, buffer, (row, lanes), (column, 1)),
        )


def _each_patch(
    window: Window,
    buffer: Panels,
    panels: emit.Operand,
    by_vectors: Callable[[ir.Value, list[Point]], None],
    by_scalars: Callable[[Window, Panels, Span, Span], None],
) -> None:
    """Visit patches that have a vector's rows, and as many columns as the host has lanes.

    `by_vectors` gets the first row and each column's point.
    """
    lanes, panel_rows = buffer.blocking.lanes, buffer.blocking.panel_rows
    columns, width = buffer.tile.shape[1], buffer.blocking.host_lanes
    whole = columns // width * width
    with emit.each(0, emit.mul(panels, panel_rows), lanes) as row:
        panel, offset = emit.div(row, panel_rows), emit.rem(row, panel_rows)
        if whole:
            with emit.each(0, whole, width) as column:
                points = [Point(panel, offset, emit.add(column, i)) for i in range(width)]
                inside = window.holds(emit.add(row, lanes - 1), points[-1].column)
                emit.branch(
                    emit.bit_and(inside, window.is_contiguous(1)),
                    lambda: by_vectors(row, points),
                    lambda: by_scalars(window, buffer, (row, lanes), (column, width)),
                )
        if whole < columns:
            by_scalars(window, buffer, (row, lanes), (whole, columns - whole))


def load_panels(window: Window, buffer: Panels, panels: emit.Operand) -> None:
    def by_vectors(row: ir.Value, points: list[Point]) -> None:
        lanes, column = buffer.blocking.lanes, points[0].column
        rows = [window.read(emit.add(row, i), column, len(points), buffer) for i in range(lanes)]
        for i, vector in enumerate(shuffles.transpose(rows)):
            for piece, point in zip(shuffles.split(vector, lanes), points[i::lanes], strict=True):
                buffer.write(piece, point)

    def by_vector(row: ir.Value, point: Point) -> None:
        buffer.write(window.read(row, point.column, buffer.blocking.lanes, buffer), point)

    if window.is_transposed or buffer.is_narrow:
        _each_column_vector(window, buffer, panels, by_vector, _load_scalars)
    else:
        _each_patch(window, buffer, panels, by_vectors, _load_scalars)


def store_panels(window: Window, buffer: Panels, panels: emit.Operand) -> None:
    def by_vectors(row: ir.Value, points: list[Point]) -> None:
        lanes, pieces = buffer.blocking.lanes, list(map(buffer.read_held, points))
        columns = [shuffles.joined(pieces[i::lanes]) for i in range(lanes)]
        for i, vector in enumerate(shuffles.transpose(columns)):
            window.write(vector, emit.add(row, i), points[0].column)

    def by_vector(row: ir.Value, point: Point) -> None:
        window.write(buffer.read_held(point), row, point.column)

    if window.is_transposed or buffer.is_narrow:
        _each_column_vector(window, buffer, panels, by_vector, _store_scalars)
    else:
        _each_patch(window, buffer, panels, by_vectors, _store_scalars)
