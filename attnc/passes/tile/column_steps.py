"""Which tiles of columns a task visits, and which of those need masking.

For the affine parts of a mask function, both follow from their bounds. If it has other parts, two
small kernels run first. One classifies each pair of tiles, by those parts, as empty, full or
partial, and the other lists, for each tile of rows, those that are not empty.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from mlir import ir

from attnc.dialects import emit, tile, types
from attnc.passes.tile.outline import kernel
from attnc.passes.tile.position_function import arguments_used
from attnc.passes.tile.problem import Problem
from attnc.passes.tile.rows import Rows, locate_rows

_EMPTY, _FULL, _PARTIAL = 0, 1, 2

Mask = tuple[ir.Value, Callable[[ir.Value], ir.Value]]  # Whether it is needed, and its maker.


@dataclass(frozen=True)
class Steps:
    """A loop's bounds, and from its index the first column and the masks that the step may need.

    There is always a step: a wholly hidden one does no harm, and such a loop can be rotated.
    """

    bounds: tuple[emit.Operand, emit.Operand, int]
    at: Callable[[ir.Value], tuple[ir.Value, list[Mask]]]

    def part(self, number: ir.Value, count: emit.Operand, least: int) -> tuple[ir.Value, Steps]:
        """Whether one of `count` runs, of `least` steps or more, has any steps; and those."""
        first, end, stride = self.bounds
        steps = emit.ceil_div(emit.sub(end, first), stride)
        length = emit.mul(emit.maximum(emit.ceil_div(steps, count), least), stride)
        start = emit.add(first, emit.mul(number, length))
        stop = emit.maximum(emit.minimum(end, emit.add(start, length)), emit.add(start, 1))
        return emit.compare("slt", start, end), Steps((start, stop, stride), self.at)


def _load(memref: ir.Value, *indices: emit.Operand) -> ir.Value:
    loaded = emit.value(
        "memref.load", [memref, *map(emit.constant, indices)], memref.type.element_type
    )
    return emit.convert(loaded, types.index())


def _store(value: emit.Operand, memref: ir.Value, *indices: emit.Operand) -> None:
    value = emit.convert(value, memref.type.element_type)
    emit.operation("memref.store", [value, memref, *map(emit.constant, indices)])


class ColumnSteps:
    """Made on the host, where it emits any kernels that it needs."""

    def __init__(self, problem: Problem) -> None:
        self.problem, bounds = problem, problem.bounds
        # For each row tile: a count, then 2 x column tile + (1 if partial) for each that it visits.
        self.lists: ir.Value | None = None
        if bounds is not None and bounds.others:
            used = arguments_used(problem.op.function("mask"))[bool(problem.offsets) :]
            used[0] |= bool(problem.cache) and not problem.offsets  # The key length goes with it.
            # Heads and batches that the function ignores share one table.
            self.dims = [dim for dim in problem.batch if used[dim]]
            self.lists = self._emit_lists(self._emit_classes())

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
            with locate_rows(
                problem, [batch.get(dim, 0) for dim in problem.batch], row_tile
            ) as rows:
                first, end = rows.column_ranges().some
                reaches = emit.compare("sgt", emit.add(column, width), first)
                with emit.when(emit.bit_and(reaches, emit.compare("slt", column, end))):
                    bounded, passes = rows.within_bounds(column), rows.passes_others(column)
                    exists = emit.broadcast(rows.exist(), passes.type.shape)
                    candidates = emit.bit_and(exists, bounded)
                    visible = emit.bit_and(candidates, passes)
                    some, not_all = map(
                        tile.Any.build, (visible, emit.bit_xor(candidates, visible))
                    )
                    kind = emit.select(not_all, emit.constant(_PARTIAL), _FULL)
                    _store(emit.select(some, kind, _EMPTY), classes, *indices)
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
                    _store(
                        emit.add(emit.mul(column_tile, 2), emit.sub(kind, _FULL)),
                        lists,
                        *line,
                        longer,
                    )
                return [emit.select(is_listed, longer, count)]

            _store(1, lists, *line, 1)  # If none is listed: the first tile, masked.
            _store(emit.loop(0, column_tiles, 1, [emit.constant(0)], append)[0], lists, *line, 0)
        return lists

    def of(self, rows: Rows, row_tile: ir.Value) -> Steps:
        width, lists, ranges = rows.shape[1], self.lists, rows.column_ranges()

        def bounded(column: ir.Value) -> tuple[ir.Value, list[Mask]]:
            start, end = ranges.full
            partial = emit.compare("sgt", emit.add(column, width), end)
            if isinstance(start, ir.Value) or start > 0:
                partial = emit.bit_or(partial, emit.compare("slt", column, start))
            return column, [(partial, rows.within_bounds)]

        if lists is None:
            first = emit.mul(emit.div(ranges.some[0], width), width)
            end = emit.maximum(emit.constant(ranges.some[1]), emit.add(first, 1))
            return Steps((first, end, width), bounded)
        batch = rows.indices[bool(self.problem.offsets) :]
        line = [*(batch[dim] for dim in self.dims), row_tile]

        def listed(step: ir.Value) -> tuple[ir.Value, list[Mask]]:
            entry = _load(lists, *line, emit.add(step, 1))
            column, masks = bounded(emit.mul(emit.div(entry, 2), width))
            return column, [*masks, (emit.compare("ne", emit.rem(entry, 2), 0), rows.passes_others)]

        return Steps((0, emit.maximum(_load(lists, *line, 0), 1), 1), listed)
