"""Matmuls with few rows on the left, whose cost is that of reading the right side.

Vectors here run along the right side's own rows, which are read in place through a `RowTable`.

A bf16 is the high half of an f32. So two vectors' worth are read as words, and one instruction each
gives the even and the odd columns. The left side or the sums then have their columns in that order.
"""

from __future__ import annotations

import functools
from collections.abc import Sequence

from mlir import ir

from attnc import targets
from attnc.codegen.cpu import shuffles, transfer
from attnc.codegen.cpu.buffers import (
    CACHE_LINE_BYTES,
    Panels,
    Rows,
    compute_type,
    in_runs,
    read_elements,
)
from attnc.codegen.cpu.row_table import STREAMS, Allocate, Row, RowTable
from attnc.ir import emit, memory, types

ROWS = 4  # Of the left side, in one register block, unless it has only one.


def _block_width(rows: int) -> int:
    """How many vectors of sums each of a block's rows has, so that all take half the registers."""
    return targets.host_cpu().vector_registers // 2 // rows


def _at(memref: ir.Value, *indices: emit.Operand) -> list[ir.Value]:
    """The operands of a `vector.load`."""
    return [memref, *map(emit.constant, indices)]


def _in_words(scalar: ir.Type, columns: int, lanes: int) -> int:
    """How many of so many columns are read as words."""
    return columns // (2 * lanes) * 2 * lanes if scalar == ir.BF16Type.get() else 0


def _read(
    row: ir.Value, scalar: ir.Type, column: emit.Operand, count: int, lanes: int
) -> list[ir.Value]:
    """Read `count` elements as vectors, with zeros in any lanes that are left."""

    def pointer(offset: int) -> ir.Value:
        return memory.advance(row, emit.mul(emit.add(column, offset), types.size_bytes(scalar)))

    paired, vectors = _in_words(scalar, count, lanes), []
    for offset in range(0, paired, 2 * lanes):
        words = memory.load(pointer(offset), ir.VectorType.get([lanes], types.i32()), alignment=1)
        halves = emit.apply("arith.shli", words, 16), emit.bit_and(words, -(2**16))
        vectors += [emit.bitcast(x, types.f32()) for x in halves]
    for offset in range(paired, count, 2 * lanes):  # In twos, so that widening takes fewer ops.
        left = min(2 * lanes, count - offset)
        loaded = read_elements(pointer(offset), scalar, left, types.accumulator(scalar))
        zeros = emit.constant(0.0, loaded.type)
        for first in range(0, left, lanes):
            own = [min(i, left) for i in range(first, first + lanes)]
            vectors.append(shuffles.shuffle(loaded, zeros, own))
    return vectors


def _reorder(memref: ir.Value, rows: emit.Operand, columns: int, order: list[int]) -> None:
    """Shuffle each run of so many columns, in place."""
    vector = ir.VectorType.get([len(order)], memref.type.element_type)
    if columns:
        with emit.each(0, rows) as row, emit.each(0, columns, len(order)) as column:
            run = emit.value("vector.load", place := _at(memref, row, column), vector)
            emit.operation("vector.store", [shuffles.shuffle(run, run, order), *place])


def _add_products(
    left: Sequence[ir.Value], right: Sequence[ir.Value], sums: Sequence[ir.Value]
) -> list[ir.Value]:
    """There is a sum for each pair, with the left side the faster."""
    pairs = ((a, b) for b in right for a in left)
    return [emit.apply("vector.fma", *pair, x) for pair, x in zip(pairs, sums, strict=True)]


def _totals(vectors: list[ir.Value]) -> ir.Value:
    """A vector of the sum of each one's lanes."""
    lanes, step = vectors[0].type.shape[0], 2
    # Adding neighbouring lanes first would become x86's horizontal add, which is slower.
    low = [i // 4 * 4 + i % 4 // 2 + i % 2 * lanes for i in range(lanes)]
    vectors = [
        emit.add(shuffles.shuffle(a, b, low), shuffles.shuffle(a, b, [i + 2 for i in low]))
        for a, b in zip(vectors[::2], vectors[1::2], strict=True)
    ]
    while len(vectors) > 1:
        pairs = zip(vectors[::2], vectors[1::2], strict=True)
        vectors = [emit.add(*shuffles.interleaved(a, b, step)) for a, b in pairs]
        step *= 2
    return shuffles.folded(vectors[0], step, emit.add)


def dot_factor(lhs: Panels, stored: ir.Type, panels: emit.Operand, allocate: Allocate) -> Rows:
    """The left side of `add_dot_products`, for a right side whose elements are `stored`."""
    (count, depth, panel_rows), blocking = lhs.memref.type.shape, lhs.blocking
    memref = allocate(types.contiguous([count * panel_rows, depth], compute_type(lhs.tile)))
    transfer.store_panels(transfer.Window.whole(memref), lhs, panels)
    lanes = max(blocking.host_lanes, ROWS)
    evens_first = [*range(0, 2 * lanes, 2), *range(1, 2 * lanes, 2)]
    _reorder(memref, emit.mul(panels, panel_rows), _in_words(stored, depth, lanes), evens_first)
    return Rows(memref, lhs.tile, blocking, transposed=False)


def _dot_products(
    left: Sequence[ir.Value], right: Sequence[Row], stored: ir.Type, lanes: int
) -> list[ir.Value]:
    """For each pair of rows, a vector whose lanes add up to their product.

    `stored` is the right side's tile. A loop spreads the prefetches, which LLVM would bunch.
    """
    depth, size = stored.shape[1], types.size_bytes(stored)
    scalar, span = types.accumulator(stored), max(CACHE_LINE_BYTES // size, 2 * lanes)

    def add(count: int, column: emit.Operand, *sums: ir.Value) -> list[ir.Value]:
        for row in right:
            row.prefetch(emit.mul(column, size), count * size)
        found = list(sums)
        for offset in range(0, count, 2 * lanes):
            at = emit.add(column, offset), min(2 * lanes, count - offset), lanes
            own = zip(*(_read(x, scalar, *at) for x in left), strict=True)
            others = zip(*(_read(x.start, stored.element_type, *at) for x in right), strict=True)
            for of_left, of_right in zip(own, others, strict=True):
                found = _add_products(of_left, of_right, found)
        return found

    sums = [emit.constant(0.0, ir.VectorType.get([lanes], scalar))] * (len(left) * len(right))
    if whole := depth // span * span:
        sums = emit.loop(0, whole, span, sums, functools.partial(add, span))
    return add(depth - whole, whole, *sums)


def add_dot_products(lhs: Rows, rhs: RowTable, into: Panels, rows: emit.Operand) -> None:
    """Compute `into += lhs @ rhs^T`."""
    lanes, tall = max(into.blocking.host_lanes, ROWS), into.blocking.thin_rows
    dots = min(_block_width(tall), STREAMS)
    together = min(lanes, dots * tall)  # The totals that share a vector.
    pitch_bytes = rhs.tile.shape[1] * types.size_bytes(lhs.memref.type)
    with (
        rhs.each_turn() as row_of,
        emit.each(0, rows, tall) as row,
        emit.each(0, STREAMS, dots) as stream,
    ):
        corner = memory.Strided.of(lhs.memref).pointer([row, 0])
        left = [memory.advance(corner, i * pitch_bytes) for i in range(tall)]
        right = [row_of(emit.add(stream, i)) for i in range(dots)]
        sums = _dot_products(left, right, rhs.tile, lanes)
        totals = [_totals(sums[i : i + together]) for i in range(0, len(sums), together)]
        for i, other in enumerate(right):
            which, lane = divmod(i * tall, together)
            total = shuffles.shuffle(totals[which], totals[which], range(lane, lane + tall))
            place = [into.memref, *into.element(row, other.number)]
            total = emit.add(total, emit.value("vector.load", place, total.type))
            emit.operation("vector.store", [total, *place])


def weighted_rows(lhs: Panels, rhs: RowTable, rows: emit.Operand, allocate: Allocate) -> ir.Value:
    """Compute `lhs @ rhs`, in a new memref of contiguous rows that may be wider."""
    width, blocking, scalar = rhs.tile.shape[1], lhs.blocking, compute_type(lhs.tile)
    lanes, tall = blocking.host_lanes, blocking.thin_rows
    vector = ir.VectorType.get([lanes], scalar)
    stored, size, span = rhs.tile.element_type, types.size_bytes(scalar), _block_width(tall) * lanes
    height = emit.ceil_div(lhs.tile.shape[0], blocking.panel_rows) * blocking.panel_rows
    pitch = emit.ceil_div(width, lanes) * lanes
    sums = allocate(types.contiguous([height, pitch], scalar))
    weights = allocate(types.contiguous([STREAMS, tall], scalar))  # Those of a turn.
    live = emit.mul(emit.ceil_div(rows, blocking.panel_rows), blocking.panel_rows)
    with emit.each(0, live) as row:
        for column in range(0, width, lanes):
            emit.operation("vector.store", [emit.constant(0.0, vector), *_at(sums, row, column)])

    def block(row: ir.Value, right: Sequence[Row], column: emit.Operand, columns: int) -> None:
        corner = memory.Strided.of(sums).pointer([row, column])
        offsets = (i * pitch + c for c in range(0, columns, lanes) for i in range(tall))
        places = [memory.advance(corner, offset * size) for offset in offsets]
        totals = [memory.load(place, vector, size) for place in places]
        for k, other in enumerate(right):
            left = [emit.broadcast(emit.load(weights, k, i), [lanes]) for i in range(tall)]
            totals = _add_products(left, _read(other.start, stored, column, columns, lanes), totals)
        for total, place in zip(totals, places, strict=True):
            memory.store(total, place, size)

    def blocks(row: ir.Value, right: Sequence[Row], column: emit.Operand, columns: int) -> None:
        """Those of whole cache lines."""
        for other in right:
            other.prefetch(*(emit.mul(x, types.size_bytes(stored)) for x in (column, columns)))
        for offset in range(0, columns, span):
            block(row, right, emit.add(column, offset), min(span, columns - offset))

    with rhs.each_turn() as row_of, emit.each(0, rows, tall) as row:
        right = list(map(row_of, range(STREAMS)))
        for k, other in enumerate(right):
            place = [lhs.memref, *lhs.element(row, other.number)]
            own = emit.value("vector.load", place, ir.VectorType.get([tall], scalar))
            emit.operation("vector.store", [own, *_at(weights, k, 0)])
        run = max(span, CACHE_LINE_BYTES // types.size_bytes(stored))
        in_runs(width, run, functools.partial(blocks, row, right))
    in_order = [i // 2 + i % 2 * lanes for i in range(2 * lanes)]
    _reorder(sums, rows, _in_words(stored, width, lanes), in_order)
    return sums
