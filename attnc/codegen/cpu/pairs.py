"""Packs a matmul's operands of bf16 as x86 multiplies them: two steps of the depth in each word.

The depth is filled up with zeros to what the instruction takes at once.
"""

from __future__ import annotations

from dataclasses import replace

from mlir import ir

from attnc.codegen.cpu import fusion, shuffles
from attnc.codegen.cpu.buffers import Panels, Rows, in_runs
from attnc.codegen.cpu.task_tiles import TaskTiles
from attnc.dialects import tile
from attnc.ir import emit, types

_LANES = 16
_RUN = 2 * _LANES  # The depth that one vector of words holds.


def takes_pairs(tiles: TaskTiles, op: tile.Contract) -> bool:
    return tiles.blocking.pairs is not None and types.element(op.lhs.type) == ir.BF16Type.get()


def _vector(scalar: ir.Type, lanes: int = _LANES) -> ir.Type:
    return ir.VectorType.get([lanes], scalar)


def _bits_as(value: ir.Value, type_: ir.Type) -> ir.Value:
    return emit.value("llvm.bitcast", [value], type_)


def _intrinsic(name: str, result: ir.Type, *operands: ir.Value) -> ir.Value:
    return emit.value(
        "llvm.call_intrinsic",
        operands,
        result,
        intrin=f"llvm.x86.avx512bf16.{name}.512",
        operandSegmentSizes=ir.DenseI32ArrayAttr.get([len(operands), 0]),
        op_bundle_sizes=ir.DenseI32ArrayAttr.get([]),
    )


def add_products(left: ir.Value, right: ir.Value, total: ir.Value) -> ir.Value:
    """For each lane, add the dot product of two pairs."""
    halves = (_bits_as(x, _vector(ir.BF16Type.get(), _RUN)) for x in (left, right))
    return _intrinsic("dpbf16ps", total.type, total, *halves)


def _joined(first: ir.Value, second: ir.Value) -> ir.Value:
    """Two vectors of f32, rounded to bf16 and put end to end, as words."""
    halves = _intrinsic("cvtne2ps2bf16", _vector(ir.BF16Type.get(), _RUN), second, first)
    return _bits_as(halves, _vector(types.i32()))


def _paired(first: ir.Value, second: ir.Value) -> ir.Value:
    """The same, with each lane of the first beside that of the second."""
    halves = _bits_as(_joined(first, second), _vector(ir.IntegerType.get_signless(16), _RUN))
    order = [i // 2 + i % 2 * _LANES for i in range(_RUN)]
    return _bits_as(shuffles.shuffle(halves, halves, order), _vector(types.i32()))


def _zeros() -> ir.Value:
    return emit.constant(0.0, _vector(types.f32()))


def _store(words: ir.Value, memref: ir.Value, *indices: emit.Operand) -> None:
    emit.operation("vector.store", [words, memref, *map(emit.constant, indices)])


def packed_left(tiles: TaskTiles, factor: ir.Value, is_transposed: bool) -> Panels:
    """A tile of words, with a column for each pair."""
    blocking, source = tiles.blocking, fusion.unrounded(factor)
    assert blocking.pairs is not None
    if is_transposed:
        turned = tiles.transposed(source)
        type_, read = turned.tile, turned.read
    else:
        type_, read = source.type, lambda point: tiles.vector(source, point)
    (rows, depth), run = type_.shape, blocking.pairs.depth
    filled = emit.ceil_div(depth, run) * run
    words = tiles.new_panels(ir.VectorType.get([rows, filled // 2], types.i32()))
    with tiles.each_panel(type_) as points:

        def write(first: emit.Operand, count: int) -> None:
            for own, following in zip(points(first), points(emit.add(first, 1)), strict=True):
                pair = (read(x) if i < count else _zeros() for i, x in enumerate((own, following)))
                words.write(_paired(*pair), replace(own, column=emit.div(first, 2)))

        in_runs(depth, 2, write)
        with emit.each(emit.constant(depth + depth % 2), filled, 2) as first:
            write(first, 0)
    return words


def packed_right(tiles: TaskTiles, op: tile.Contract) -> ir.Value:
    """A memref of words, as [column][pair]. What it has beyond the columns is never used."""
    source = fusion.unrounded(op.rhs)
    depth, columns = source.type.shape[:: -1 if op.rhs_transposed else 1]
    buffer = tiles.buffers.get(source)
    is_by_rows = isinstance(buffer, Rows) and not buffer.transposed

    def read(line: emit.Operand, start: emit.Operand) -> ir.Value:
        """A vector along whichever axis of the tile is contiguous."""
        place = (line, start) if is_by_rows else (start, line)
        if isinstance(buffer, Rows):
            at = [buffer.memref, *buffer.element(*place)]
            return emit.value("vector.load", at, _vector(types.f32()))
        return tiles.vector(source, tiles.blocking.point(*place))

    # An odd number of cache lines to a column spreads the columns over all the cache's sets.
    sizes = [emit.ceil_div(columns, _LANES) * _LANES, (emit.ceil_div(depth, _RUN) | 1) * _LANES]
    words = tiles.allocate(types.contiguous(sizes, types.i32()))

    def along_depth(column: ir.Value, first: emit.Operand, count: int) -> None:
        def part(offset: int) -> ir.Value:
            if offset >= count:
                return _zeros()
            order = [i if offset + i < count else _LANES for i in range(_LANES)]
            return shuffles.shuffle(read(column, emit.add(first, offset)), _zeros(), order)

        _store(_joined(part(0), part(_LANES)), words, column, emit.div(first, 2))

    def across_depth(column: ir.Value, first: emit.Operand, count: int) -> None:
        lines = [read(emit.add(first, i), column) if i < count else _zeros() for i in range(_RUN)]
        square = shuffles.transpose(list(map(_paired, lines[::2], lines[1::2])))
        for i, vector in enumerate(square):
            _store(vector, words, emit.add(column, i), emit.div(first, 2))

    write, step = (along_depth, 1) if is_by_rows == op.rhs_transposed else (across_depth, _LANES)
    with emit.each(0, columns, step) as column:
        in_runs(depth, _RUN, lambda first, count: write(column, first, count))
    return words
