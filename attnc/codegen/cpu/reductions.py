"""Folds the rows of a tile, or the whole of one, in host vectors."""

from __future__ import annotations

import math

from mlir import ir

from attnc.codegen.cpu.buffers import Point
from attnc.codegen.cpu.task_tiles import TaskTiles
from attnc.dialects import tile
from attnc.ir import emit, types

_REDUCTION_CHAINS = 4  # Independent partial results, to hide the latency of an add or a max.


def emit_reduce(tiles: TaskTiles, operation: ir.Operation) -> None:
    op = tile.Reduce(operation)
    source, initial = op.source, op.initial
    columns, into = source.type.shape[1], tiles.new_panels(initial.type)
    chains = math.gcd(columns, _REDUCTION_CHAINS)

    def combine(total: ir.Value, x: ir.Value) -> ir.Value:
        if op.kind == "add":
            return emit.add(total, x)
        return emit.select(emit.compare("ogt", x, total), x, total)  # One instruction on x86.

    with tiles.each_panel(source.type) as points:
        first = [tiles.vector(initial, point) for point in points(0)]
        neutral = emit.constant(0.0 if op.kind == "add" else -math.inf, first[0].type)

        def fold(column: ir.Value, *totals: ir.Value) -> list[ir.Value]:
            run = [point for i in range(chains) for point in points(emit.add(column, i))]
            return [combine(t, tiles.vector(source, p)) for t, p in zip(totals, run, strict=True)]

        start = [*first, *[neutral] * (len(first) * (chains - 1))]
        totals = emit.loop(0, columns, chains, start, fold)
        for i, point in enumerate(points(0)):
            total, *others = totals[i :: len(first)]
            for other in others:
                total = combine(total, other)
            into.write(total, point)
    tiles.buffers[op.result] = into


def emit_any(tiles: TaskTiles, op: ir.Operation) -> None:
    flags, blocking = tile.Any(op).flags, tiles.blocking
    width = flags.type.shape[1]

    def over_panel(panel: ir.Value, found: ir.Value) -> list[ir.Value]:
        for offset in range(0, blocking.panel_rows, blocking.lanes):

            def fold(column: ir.Value, own: ir.Value, offset: int = offset) -> list[ir.Value]:
                return [emit.bit_or(own, tiles.vector(flags, Point(panel, offset, column)))]

            (own,) = emit.loop(0, width, 1, [none], fold)
            exists = tiles.is_live(flags.type, Point(panel, offset, 0))
            found = emit.bit_or(found, emit.bit_and(own, exists))
        return [found]

    none = emit.constant(False, blocking.vector(types.i1()))
    (found,) = emit.loop(0, tiles.panel_count(flags.type), 1, [none], over_panel)
    kind = ir.Attribute.parse("#vector.kind<or>")
    tiles.scalars[op.results[0]] = emit.value("vector.reduction", [found], types.i1(), kind=kind)
