"""The tiles of columns that a mask function leaves, where its bounds cannot tell.

Two small kernels run first. One classifies each pair of tiles, by the function's parts that are not
affine, as empty, full or partial. The other lists, for each tile of rows, those that are not empty.
For tasks that take turns, a third finds whose turn comes before each.
"""

from __future__ import annotations

from mlir import ir

from attnc.dialects import tile
from attnc.ir import emit, types
from attnc.kernels.attention.position_function import arguments_used
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Rows, locate_rows
from attnc.kernels.index_tiles import positions
from attnc.kernels.outline import kernel

_EMPTY, _FULL, _PARTIAL = 0, 1, 2
_ROW_TILES_PER_STEP = 32


def _load(table: ir.Value, *indices: emit.Operand) -> ir.Value:
    """Tables hold narrow integers, which are computed with as indices."""
    return emit.convert(emit.load(table, *indices), types.index())


def _store(value: emit.Operand, table: ir.Value, *indices: emit.Operand) -> None:
    emit.store(emit.convert(value, table.type.element_type), table, *indices)


def _class_of(rows: Rows, column: ir.Value) -> ir.Value:
    """Only the pairs that exist and are within the bounds count."""
    bounded, passes = rows.within_bounds(column), rows.passes_others(column)
    candidates = emit.bit_and(emit.broadcast(rows.exist(), passes.type.shape), bounded)
    visible = emit.bit_and(candidates, passes)
    some, not_all = map(tile.Any.build, (visible, emit.bit_xor(candidates, visible)))
    return emit.select(some, emit.select(not_all, emit.constant(_PARTIAL), _FULL), _EMPTY)


def _emit_visitors(classes: ir.Value) -> ir.Value:
    """A task goes down one column of the classes, with a running maximum of those not empty."""
    *own, row_tiles, column_tiles = sizes = emit.sizes(classes)
    visitors, step, axis = emit.buffer(sizes, types.i32()), _ROW_TILES_PER_STEP, len(own)
    with kernel("order_tiles", [*own, column_tiles]) as tasks:
        *line, column_tile = tasks.body.arguments

        def scan(first: ir.Value, latest: ir.Value) -> list[ir.Value]:
            place = [*line, first, column_tile]
            kinds = tile.Load.build(classes, place, [tile.UNIT, axis], [1, step])
            across, down = positions(first, [1, step]), positions(first, [step, 1])
            turns = emit.select(emit.compare("ne", kinds, _EMPTY), emit.add(across, 1), 0)
            turns = emit.value("arith.sitofp", [turns], types.with_element(turns.type, types.f32()))
            turns, across, down = (emit.broadcast(x, [step, step]) for x in (turns, across, down))
            earlier = emit.select(emit.compare("slt", across, down), turns, 0.0)
            found = tile.Reduce.build("max", earlier, latest)
            whole = emit.value("arith.fptosi", [found], types.with_element(found.type, types.i32()))
            tile.Store.at([whole, visitors], [tile.Piece(place)], [axis, tile.UNIT])
            return [tile.Reduce.build("max", turns, latest)]

        none = emit.constant(0.0, ir.VectorType.get([step, 1], types.f32()))
        emit.loop(0, emit.constant(row_tiles), step, [none], scan)
    return visitors


class TileLists:
    """Made on the host, where it emits the kernels."""

    def __init__(self, problem: Problem, take_turns: bool) -> None:
        self.problem = problem
        used = arguments_used(problem.op.function("mask"))[bool(problem.offsets) :]
        used[0] |= bool(problem.cache) and not problem.offsets  # The key length goes with it.
        # Heads and batches that the function ignores share one table.
        self.dims = [dim for dim in problem.batch if used[dim]]
        # For each row tile: a count, then 2 x column tile + (1 if partial) for each that it visits.
        self._lists = self._emit_lists(classes := self._emit_classes())
        self._visitors = _emit_visitors(classes) if take_turns else None

    def count(self, rows: Rows, row_tile: ir.Value) -> ir.Value:
        return self._word(self._lists, rows, row_tile, 0)

    def entry(self, rows: Rows, row_tile: ir.Value, step: ir.Value) -> tuple[ir.Value, ir.Value]:
        """The number of a tile of columns, and whether it is partial."""
        entry = self._word(self._lists, rows, row_tile, emit.add(step, 1))
        return emit.div(entry, 2), emit.compare("ne", emit.rem(entry, 2), 0)

    def earlier_visitor(self, rows: Rows, row_tile: ir.Value, column_tile: ir.Value) -> ir.Value:
        """The last row tile before this one to list a tile of columns, counted from 1; or 0."""
        return self._word(self._visitors, rows, row_tile, column_tile)

    def _word(
        self, table: ir.Value, rows: Rows, row_tile: ir.Value, number: emit.Operand
    ) -> ir.Value:
        batch = rows.indices[bool(self.problem.offsets) :]
        return _load(table, *(batch[dim] for dim in self.dims), row_tile, number)

    def _emit_classes(self) -> ir.Value:
        problem, width = self.problem, self.problem.size(self.problem.across)
        sizes = [problem.extent[dim] for dim in self.dims]
        sizes += [problem.row_tiles(), emit.ceil_div(problem.extent[problem.across], width)]
        emit.check(
            emit.compare("ule", emit.product(sizes), tile.MAX_EXTENT),
            f"a mask function that is not affine may span at most {tile.MAX_EXTENT} tiles",
        )
        classes = emit.buffer(sizes, types.i8())
        with kernel("classify_tiles", sizes) as tasks:
            *own, row_tile, column_tile = indices = list(tasks.body.arguments)
            batch, column = dict(zip(self.dims, own, strict=True)), emit.mul(column_tile, width)
            _store(_EMPTY, classes, *indices)
            with (
                locate_rows(problem, [batch.get(d, 0) for d in problem.batch], row_tile) as rows,
                emit.when(rows.column_ranges().meets(column, width)),
            ):
                _store(_class_of(rows, column), classes, *indices)
        return classes

    def _emit_lists(self, classes: ir.Value) -> ir.Value:
        *sizes, column_tiles = emit.sizes(classes)
        lists = emit.buffer([*sizes, emit.add(column_tiles, 2)], types.i32())
        with kernel("list_tiles", sizes) as tasks:
            line = list(tasks.body.arguments)

            def append(column_tile: ir.Value, count: ir.Value) -> list[ir.Value]:
                kind = _load(classes, *line, column_tile)
                is_listed, longer = emit.compare("ne", kind, _EMPTY), emit.add(count, 1)
                with emit.when(is_listed):
                    entry = emit.add(emit.mul(column_tile, 2), emit.sub(kind, _FULL))
                    _store(entry, lists, *line, longer)
                return [emit.select(is_listed, longer, count)]

            _store(1, lists, *line, 1)  # If none is listed: the first tile, masked.
            _store(emit.loop(0, column_tiles, 1, [emit.constant(0)], append)[0], lists, *line, 0)
        return lists
