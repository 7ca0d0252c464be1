"""Matmuls, in blocks of sums that stay in registers."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from mlir import ir

from attnc.codegen.cpu import amx, fusion, pairs, thin_matmul, transfer
from attnc.codegen.cpu.buffers import Buffer, Panels, Rows, compute_type, in_runs, splat_element
from attnc.codegen.cpu.task_tiles import TaskTiles
from attnc.dialects import tile
from attnc.ir import emit, types
from attnc.ir.rewrite import constant_of
from attnc.targets.instructions import AMX

_DEPTH_UNROLL = 4


def left_factor(tiles: TaskTiles, op: tile.Contract, lhs: ir.Value) -> Buffer:
    """The buffer from which a matmul reads `lhs`, which is its left operand before any widening."""
    if pairs.takes_pairs(tiles, op):
        return pairs.packed_left(tiles, lhs, op.lhs_transposed)
    panels = tiles.transposed(lhs) if op.lhs_transposed else tiles.panels(lhs)
    if op.rhs_transposed and tiles.is_read_in_place(rhs := fusion.source(op.rhs)):
        stored = tile.Load(rhs.owner.operation).memref.type.element_type
        count = tiles.panel_count(op.result.type)
        return thin_matmul.dot_factor(panels, stored, count, tiles.allocate)
    return panels


def emit_matmul(tiles: TaskTiles, operation: ir.Operation) -> None:
    op = tile.Contract(operation)
    lhs = tiles.factors.get(op.result) or left_factor(tiles, op, op.lhs)
    if fusion.source(op.rhs) in tiles.tables:
        tiles.buffers[op.result] = _thin_matmul(tiles, op, lhs)
        return
    assert isinstance(lhs, Panels)
    into = tiles.result_buffer(op.result, fusion.fused_inputs(op.acc))
    if not pairs.takes_pairs(tiles, op):
        rhs = tiles.buffers.get(fusion.source(op.rhs)) or tiles.fill(op.rhs)
        order = -1 if op.rhs_transposed else 1
        _in_vectors(tiles, op, lhs, lambda *at: splat_element(rhs, *at[::order]), _fma, into)
    elif tiles.blocking.pairs == AMX:
        _in_amx_tiles(tiles, op, lhs, pairs.packed_right(tiles, op), into)
    else:
        words, lanes = pairs.packed_right(tiles, op), [tiles.blocking.lanes]

        def pair(k: emit.Operand, column: emit.Operand) -> ir.Value:
            return emit.broadcast(emit.load(words, column, k), lanes)

        _in_vectors(tiles, op, lhs, pair, pairs.add_products, into)
    tiles.buffers[op.result] = into


def _fma(left: ir.Value, right: ir.Value, total: ir.Value) -> ir.Value:
    if not types.is_float(left.type):
        left, right = (emit.value("arith.sitofp", [x], total.type) for x in (left, right))
    return emit.apply("vector.fma", left, right, total)


def _in_vectors(
    tiles: TaskTiles,
    op: tile.Contract,
    lhs: Panels,
    rhs: Callable[[emit.Operand, emit.Operand], ir.Value],
    add_product: Callable[..., ir.Value],
    into: Panels,
) -> None:
    """`rhs` spreads the element at a depth and a column over a vector."""
    depth, columns = lhs.tile.shape[1], op.acc.type.shape[1]
    unroll = math.gcd(depth, _DEPTH_UNROLL)

    def register_block(first: emit.Operand, width: int) -> None:
        """Compute `width` columns of a panel, whose sums stay in registers over the depth."""
        block = [emit.add(first, i) for i in range(width)]
        run = [point for column in block for point in points(column)]

        def accumulate(start: ir.Value, *sums: ir.Value) -> Sequence[ir.Value]:
            for k in (emit.add(start, i) for i in range(unroll)):
                left = [lhs.read(point) for point in points(k)]
                factors = ((a, b) for b in (rhs(k, column) for column in block) for a in left)
                sums = tuple(add_product(*x, total) for x, total in zip(factors, sums, strict=True))
            return sums

        # A running total joins last: small products added to it one by one would be rounded
        # away, all in one direction.
        zero = emit.constant(0.0, tiles.blocking.vector(compute_type(op.acc.type)))
        sums = emit.loop(0, depth, unroll, [zero] * len(run), accumulate)
        if constant_of(op.acc) != 0:
            sums = [emit.add(tiles.vector(op.acc, p), x) for p, x in zip(run, sums, strict=True)]
        for total, point in zip(sums, run, strict=True):
            into.write(total, point)

    with tiles.each_panel(op.acc.type) as points:
        in_runs(columns, tiles.blocking.columns, register_block)


def _in_amx_tiles(
    tiles: TaskTiles, op: tile.Contract, lhs: Panels, rhs: ir.Value, into: Panels
) -> None:
    """Tiles store whole columns of 16. Those that need more go through a buffer of one panel."""
    blocking, columns = tiles.blocking, op.acc.type.shape[1]
    filled = emit.ceil_div(columns, AMX.columns) * AMX.columns
    is_direct, sums = filled == columns and constant_of(op.acc) == 0, into
    if not is_direct:
        sums = tiles.new_panels(ir.VectorType.get([blocking.panel_rows, filled], types.f32()))
    with tiles.each_panel(op.acc.type) as points:
        panel = points(0)[0].panel

        def block(column: emit.Operand, width: int) -> None:
            with emit.each(0, blocking.panel_rows, amx.SIDE * blocking.lanes) as row:
                left, own = (lhs.memref, panel), (sums.memref, panel if is_direct else 0)
                amx.multiply(left, rhs, own, (row, column), width // AMX.columns)

        in_runs(filled, amx.SIDE * AMX.columns, block)
        if not is_direct:
            with emit.each(0, columns) as column:
                for point in points(column):
                    total = emit.add(
                        tiles.vector(op.acc, point), sums.read(replace(point, panel=0))
                    )
                    into.write(total, point)


def _thin_matmul(tiles: TaskTiles, op: tile.Contract, lhs: Buffer) -> Panels:
    rhs, type_ = tiles.tables[fusion.source(op.rhs)], op.result.type
    rows, panels = tiles.row_count(type_), tiles.panel_count(type_)
    into = tiles.result_buffer(op.result, fusion.fused_inputs(op.acc))
    if isinstance(lhs, Rows):
        thin_matmul.add_dot_products(lhs, rhs, tiles.fill(op.acc, into), rows)
        return into
    sums = thin_matmul.weighted_rows(lhs, rhs, rows, tiles.allocate)
    matmul = tiles.new_panels(type_)
    transfer.load_panels(transfer.Window.whole(sums), matmul, panels)
    tiles.write_each(into, lambda point: emit.add(tiles.vector(op.acc, point), matmul.read(point)))
    return into
