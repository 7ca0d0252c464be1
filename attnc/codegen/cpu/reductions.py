"""Folds the rows of a tile, or the whole of one, in host vectors."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial, reduce

from mlir import ir

from attnc.codegen.cpu import shuffles
from attnc.codegen.cpu.buffers import Point, compute_type
from attnc.codegen.cpu.task_tiles import TaskTiles
from attnc.dialects import tile
from attnc.ir import emit

_REDUCTION_CHAINS = 4  # Independent partial results, to hide the latency of an add or a max.


def emit_reduce(tiles: TaskTiles, operation: ir.Operation) -> None:
    op = tile.Reduce(operation)
    source, initial = op.source, op.initial
    columns, into = source.type.shape[1], tiles.new_panels(initial.type)
    width = tiles.blocking.width_for(source.type)
    chains = math.gcd(columns // width, _REDUCTION_CHAINS)

    def combine(total: ir.Value, x: ir.Value) -> ir.Value:
        if op.kind == "add":
            return emit.add(total, x)
        return emit.select(emit.compare("ogt", x, total), x, total)  # One instruction on x86.

    with tiles.each_panel(source.type, width) as points:
        own = [replace(point, width=1) for point in points(0)]
        number = 0.0 if op.kind == "add" else -math.inf
        neutral = emit.constant(number, tiles.blocking.vector(compute_type(initial.type)))
        first = [tiles.vector(initial, point) for point in own]

        def fold(column: ir.Value, *totals: ir.Value) -> list[ir.Value]:
            run = [point for i in range(chains) for point in points(emit.add(column, i * width))]
            return [combine(t, tiles.vector(source, p)) for t, p in zip(totals, run, strict=True)]

        leading = [*first, *[neutral] * (len(first) * (chains - 1))]
        start = [shuffles.joined([x, *[neutral] * (width - 1)]) for x in leading]
        totals = emit.loop(0, columns, chains * width, start, fold)
        for i, point in enumerate(own):
            total = reduce(combine, totals[i :: len(first)])
            into.write(shuffles.folded(total, tiles.blocking.lanes, combine), point)
    tiles.buffers[op.result] = into


def emit_any(tiles: TaskTiles, op: ir.Operation) -> None:
    tiles.scalars[op.results[0]] = _fold_whole(tiles, tile.Any(op).flags, emit.bit_or, "or")


def emit_may_exceed(tiles: TaskTiles, operation: ir.Operation) -> None:
    op = tile.MayExceed(operation)
    total = _fold_whole(tiles, op.sums, emit.add, "add")
    tiles.scalars[op.result] = emit.compare("ugt", total, op.bound)


def emit_sum(tiles: TaskTiles, op: ir.Operation) -> None:
    tiles.scalars[op.results[0]] = _fold_whole(tiles, tile.Sum(op).terms, emit.add, "add")


def emit_largest(tiles: TaskTiles, op: ir.Operation) -> None:
    larger = partial(emit.apply, "arith.maxui")
    tiles.scalars[op.results[0]] = _fold_whole(tiles, tile.Largest(op).numbers, larger, "maxui")


def _fold_whole(
    tiles: TaskTiles, source: ir.Value, combine: Callable[[ir.Value, ir.Value], ir.Value], kind: str
) -> ir.Value:
    """Fold a tile into a scalar, by an op for which zero is neutral. `kind` is upstream's name."""
    blocking, (_, width), scalar = tiles.blocking, source.type.shape, source.type.element_type

    def over_panel(panel: ir.Value, found: ir.Value) -> list[ir.Value]:
        for offset in range(0, blocking.panel_rows, blocking.lanes):

            def fold(column: ir.Value, own: ir.Value, offset: int = offset) -> list[ir.Value]:
                return [combine(own, tiles.vector(source, Point(panel, offset, column)))]

            (own,) = emit.loop(0, width, 1, [zeros], fold)
            exists = tiles.is_live(source.type, Point(panel, offset, 0))
            found = combine(found, emit.select(exists, own, zeros))
        return [found]

    zeros = emit.constant(0, blocking.vector(scalar))
    (found,) = emit.loop(0, tiles.panel_count(source.type), 1, [zeros], over_panel)
    named = ir.Attribute.parse(f"#vector.kind<{kind}>")
    return emit.value("vector.reduction", [found], scalar, kind=named)
