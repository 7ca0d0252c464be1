"""Matmuls with few rows on the left, whose cost is that of reading the right side.

Vectors here run along the right side's own rows, which are read where they lie, through a table of
their addresses. Rows further down the table are prefetched from within the arithmetic, so that
the memory is never idle.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from mlir import ir

from attnc.codegen.cpu import transfer
from attnc.codegen.cpu.buffers import (
    CACHE_LINE_BYTES,
    Panels,
    byte_sized,
    compute_type,
    in_runs,
    read_elements,
)
from attnc.ir import emit, memory, types

ROWS = 4  # Of the left side, in one register block, unless it has only one.
RUN = 8  # Rows of the right side that are taken together.
_AHEAD = 16  # The rows by which it is prefetched.
_SUMS = 8  # The vectors that a block adds to.

Allocate = Callable[[ir.Type], ir.Value]


def _at(memref: ir.Value, *indices: emit.Operand) -> list[ir.Value]:
    """The operands of a `vector.load`."""
    return [memref, *map(emit.constant, indices)]


def _copy_row(window: transfer.Window, row: ir.Value, into: ir.Value, width: int) -> None:
    with emit.each(0, width) as column:
        (value,) = emit.branch(
            window.holds(row, column),
            lambda: [memory.load(window.pointer(row, column), window.scalar, alignment=1)],
            lambda: [emit.constant(0, window.scalar)],
            [window.scalar],
        )
        memory.store(value, memory.advance(into, emit.mul(column, types.size_bytes(window.scalar))))


@dataclass(frozen=True)
class RowTable:
    """The address of each row of a tile, which has the type of its array.

    Rows from `count` on are all zeros.
    """

    addresses: ir.Value
    count: ir.Value
    tile: ir.Type

    @classmethod
    def of(
        cls, windows: Iterable[transfer.Window], tile: ir.Type, rows: int, allocate: Allocate
    ) -> RowTable:
        """List windows of `rows` each. A row that is cut short or not contiguous is copied."""
        (height, width), scalar = tile.shape, byte_sized(tile.element_type)
        addresses = allocate(types.contiguous([height + _AHEAD], types.i64()))
        copies = allocate(types.contiguous([height + 1, width], scalar))

        def copy_of(row: emit.Operand) -> ir.Value:
            return memory.Strided.of(copies).pointer([row, 0])

        zeros = copy_of(height)
        memory.store(emit.constant(0, ir.VectorType.get([width], scalar)), zeros, alignment=1)
        with emit.each(0, height + _AHEAD) as row:
            emit.store(memory.to_address(zeros), addresses, row)
        count: emit.Operand = 0
        for first, window in zip(range(0, height, rows), windows, strict=True):
            is_whole = emit.bit_and(window.is_contiguous(1), window.holds(0, width - 1))
            with emit.each(0, window.valid[0]) as row:
                place = emit.add(row, first)
                with emit.when(emit.bit_xor(is_whole, 1)):
                    _copy_row(window, row, copy_of(place), width)
                address = emit.select(is_whole, window.pointer(row, 0), copy_of(place))
                emit.store(memory.to_address(address), addresses, place)
            has_rows = emit.compare("sgt", window.valid[0], 0)
            count = emit.select(has_rows, emit.constant(emit.add(window.valid[0], first)), count)
        table = cls(addresses, count, tile)
        with emit.each(0, _AHEAD) as row:
            table.prefetch(table.row(row), 0, width)
        return table

    def row(self, number: emit.Operand) -> ir.Value:
        return memory.to_pointer(emit.load(self.addresses, number))

    def prefetch(self, row: ir.Value, column: emit.Operand, columns: int) -> None:
        size = types.size_bytes(self.tile)
        read, everywhere, data = (ir.IntegerAttr.get(types.i32(), x) for x in (0, 3, 1))
        for offset in range(0, columns * size, CACHE_LINE_BYTES):
            line = memory.advance(row, emit.add(emit.mul(column, size), offset))
            emit.operation("llvm.intr.prefetch", [line], rw=read, hint=everywhere, cache=data)


def _read(row: ir.Value, scalar: ir.Type, column: emit.Operand, count: int, lanes: int) -> ir.Value:
    """Read `count` elements, with zeros in the other lanes."""
    start = memory.advance(row, emit.mul(column, types.size_bytes(scalar)))
    loaded = read_elements(start, scalar, count, types.accumulator(scalar))
    if count == lanes:
        return loaded
    zeros = emit.constant(0.0, loaded.type)
    return transfer.shuffle(loaded, zeros, [min(i, count) for i in range(lanes)])


def _totals(vectors: list[ir.Value]) -> ir.Value:
    """A vector of the sum of each one's lanes."""
    lanes, step = vectors[0].type.shape[0], 1
    while len(vectors) > 1:
        pairs = zip(vectors[::2], vectors[1::2], strict=True)
        vectors = [emit.add(*transfer.interleaved(a, b, step)) for a, b in pairs]
        step *= 2
    (total,) = vectors
    while lanes > step:
        lanes //= 2
        total = emit.add(*(transfer.shuffle(total, total, range(i, i + lanes)) for i in (0, lanes)))
    return total


def add_dot_products(lhs: ir.Value, rhs: RowTable, into: Panels, rows: emit.Operand) -> None:
    """Compute `into += lhs @ rhs^T`, where `lhs` is a memref of contiguous rows."""
    depth, lanes = rhs.tile.shape[1], max(into.blocking.lanes, ROWS)
    scalar, view = lhs.type.element_type, memory.Strided.of(lhs)
    zeros = emit.constant(0.0, ir.VectorType.get([lanes], scalar))
    height = into.blocking.thin_rows
    dots = _SUMS // height
    with emit.each(0, rhs.count, dots) as k, emit.each(0, rows, height) as row:
        left = [view.pointer([emit.add(row, i), 0]) for i in range(height)]
        right, ahead = ([rhs.row(emit.add(k, i + n)) for i in range(dots)] for n in (0, _AHEAD))
        sums = [[zeros] * height for _ in right]
        for column in range(0, depth, lanes):
            count = min(lanes, depth - column)
            own = [_read(x, scalar, column, count, lanes) for x in left]
            for i, (line, later) in enumerate(zip(right, ahead, strict=True)):
                if column * types.size_bytes(rhs.tile) % CACHE_LINE_BYTES == 0:
                    rhs.prefetch(later, column, count)
                other = _read(line, rhs.tile.element_type, column, count, lanes)
                sums[i] = [
                    emit.apply("vector.fma", a, other, x) for a, x in zip(own, sums[i], strict=True)
                ]
        flat = [x for of_key in sums for x in of_key]
        totals = [_totals(flat[i : i + ROWS]) for i in range(0, _SUMS, ROWS)]
        for i in range(dots):
            which, first = divmod(i * height, ROWS)
            total = transfer.shuffle(totals[which], totals[which], range(first, first + height))
            place = [into.memref, *into.element(row, emit.add(k, i))]
            total = emit.add(total, emit.value("vector.load", place, total.type))
            emit.operation("vector.store", [total, *place])


def weighted_rows(lhs: Panels, rhs: RowTable, rows: emit.Operand, allocate: Allocate) -> ir.Value:
    """Compute `lhs @ rhs`, in a new memref of contiguous rows that may be wider."""
    width, blocking, scalar = rhs.tile.shape[1], lhs.blocking, compute_type(lhs.tile)
    lanes, vector, tall = blocking.lanes, blocking.vector(scalar), blocking.thin_rows
    height = emit.ceil_div(lhs.tile.shape[0], blocking.panel_rows) * blocking.panel_rows
    sums = allocate(types.contiguous([height, emit.ceil_div(width, lanes) * lanes], scalar))
    live = emit.mul(emit.ceil_div(rows, blocking.panel_rows), blocking.panel_rows)
    with emit.each(0, live) as row, emit.each(0, width, lanes) as column:
        emit.operation("vector.store", [emit.constant(0.0, vector), *_at(sums, row, column)])

    def block(first: ir.Value, row: ir.Value, column: emit.Operand, columns: int) -> None:
        starts = range(0, columns, lanes)
        places = [
            _at(sums, emit.add(row, i), emit.add(column, c)) for c in starts for i in range(tall)
        ]
        panel, _, offset = lhs.element(row, 0)

        def add_row(k: ir.Value, *totals: ir.Value) -> list[ir.Value]:
            # The next run is prefetched in the order in which it lies, which is not this order.
            done = emit.add(emit.mul(column, RUN), emit.mul(emit.sub(k, first), columns))
            later = rhs.row(emit.add(emit.add(first, _AHEAD), emit.div(done, width)))
            rhs.prefetch(later, emit.rem(done, width), columns)
            line, data = rhs.row(k), rhs.tile.element_type
            right = [
                _read(line, data, emit.add(column, c), min(lanes, columns - c), lanes)
                for c in starts
            ]
            weights = (emit.load(lhs.memref, panel, k, emit.add(offset, i)) for i in range(tall))
            left = [emit.broadcast(x, [lanes]) for x in weights]
            pairs = ((a, b) for b in right for a in left)
            return [
                emit.apply("vector.fma", *pair, x) for pair, x in zip(pairs, totals, strict=True)
            ]

        totals = emit.loop(
            first, emit.add(first, RUN), 1, [emit.constant(0.0, vector)] * len(places), add_row
        )
        for total, place in zip(totals, places, strict=True):
            total = emit.add(total, emit.value("vector.load", place, vector))
            emit.operation("vector.store", [total, *place])

    with emit.each(0, rhs.count, RUN) as first, emit.each(0, rows, tall) as row:
        in_runs(width, _SUMS // tall * lanes, functools.partial(block, first, row))
    return sums
