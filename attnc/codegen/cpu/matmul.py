"""Matmuls, in blocks of sums that stay in registers."""

from __future__ import annotations

import math
from collections.abc import Sequence

from mlir import ir

from attnc.codegen.cpu import fusion, thin_matmul, transfer
from attnc.codegen.cpu.buffers import Panels, compute_type, splat_element
from attnc.codegen.cpu.task_tiles import TaskTiles
from attnc.dialects import tile
from attnc.ir import emit, types
from attnc.ir.rewrite import constant_of

_DEPTH_UNROLL = 4


def emit_matmul(tiles: TaskTiles, operation: ir.Operation) -> None:
    op = tile.Contract(operation)
    if op.lhs_transposed:
        lhs = tiles.transposes.get(fusion.source(op.lhs)) or tiles.transposed(op.lhs)
    else:
        lhs = tiles.panels(op.lhs)
    if fusion.source(op.rhs) in tiles.tables:
        tiles.buffers[op.result] = _thin_matmul(tiles, op, lhs)
        return
    rhs = tiles.buffers.get(fusion.source(op.rhs)) or tiles.fill(op.rhs)
    into = tiles.result_buffer(operation, fusion.fused_inputs(op.acc))
    depth, columns = lhs.tile.shape[1], op.acc.type.shape[1]
    unroll, order = math.gcd(depth, _DEPTH_UNROLL), -1 if op.rhs_transposed else 1

    def register_block(first: emit.Operand, width: int) -> None:
        """Compute `width` columns of a panel, whose sums stay in registers over the depth."""
        block = [emit.add(first, i) for i in range(width)]
        run = [point for column in block for point in points(column)]

        def accumulate(start: ir.Value, *sums: ir.Value) -> Sequence[ir.Value]:
            for k in (emit.add(start, i) for i in range(unroll)):
                left = [lhs.read(point) for point in points(k)]
                right = (splat_element(rhs, *(k, column)[::order]) for column in block)
                pairs = ((a, b) for b in right for a in left)
                sums = tuple(
                    emit.apply("vector.fma", *pair, total)
                    for pair, total in zip(pairs, sums, strict=True)
                )
            return sums

        # A running total joins last: small products added to it one by one would be rounded
        # away, all in one direction.
        zero = emit.constant(0.0, tiles.blocking.vector(compute_type(op.acc.type)))
        sums = emit.loop(0, depth, unroll, [zero] * len(run), accumulate)
        if constant_of(op.acc) != 0:
            sums = [emit.add(tiles.vector(op.acc, p), x) for p, x in zip(run, sums, strict=True)]
        for total, point in zip(sums, run, strict=True):
            into.write(total, point)

    width = tiles.blocking.columns
    whole = columns // width * width
    with tiles.each_panel(op.acc.type) as points:
        if whole:
            with emit.each(0, whole, width) as column:
                register_block(column, width)
        if whole < columns:
            register_block(whole, columns - whole)
    tiles.buffers[op.result] = into


def _thin_matmul(tiles: TaskTiles, op: tile.Contract, lhs: Panels) -> Panels:
    rhs, type_ = tiles.tables[fusion.source(op.rhs)], op.result.type
    rows, panels = tiles.row_count(type_), tiles.panel_count(type_)
    into = tiles.result_buffer(op.op, fusion.fused_inputs(op.acc))
    if op.rhs_transposed:
        count, depth, panel_rows = lhs.memref.type.shape
        by_rows = tiles.allocate(types.contiguous([count * panel_rows, depth], compute_type(type_)))
        transfer.store_panels(transfer.Window.whole(by_rows), lhs, panels)
        thin_matmul.add_dot_products(by_rows, rhs, tiles.fill(op.acc, into), rows)
        return into
    sums = thin_matmul.weighted_rows(lhs, rhs, rows, tiles.allocate)
    matmul = tiles.new_panels(type_)
    transfer.load_panels(transfer.Window.whole(sums), matmul, panels)
    with tiles.each_panel(type_) as points, emit.each(0, type_.shape[1]) as column:
        for point in points(column):
            into.write(emit.add(tiles.vector(op.acc, point), matmul.read(point)), point)
    return into
