from __future__ import annotations

import itertools
from dataclasses import dataclass

from mlir import ir

from attnc.analysis.operands import computed_operands, takes_any_layout, tile_height
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import Mapping, clone, erase_if_unused, producer, walk
from attnc.passes.schedule.base import SchedulePass
from attnc.targets.layouts import BLOCK_COLUMNS, BLOCK_ROWS, SLAB_ROW_BYTES, WarpGrid


@dataclass(frozen=True)
class AssignLayouts(SchedulePass):
    """Share out, among all the warps, the work on a tile that is on its way to shared memory.

        %y = tile.load                     %y = tile.load {tile.layout = [4, 2]}
        %z = arith.addf %y, %y       ->    %z = arith.addf %y, %y {tile.layout = [4, 2]}
        vector.contract %x, %z, %acc       vector.contract %x, %z, %acc

    By default warps split a tile's rows, which takes tiles of one height. A matmul's computed right
    operand may have any other. Its ops then say how many warps split the rows and the columns.
    Those that other tiles need too are repeated.
    """

    flag = "assign-layouts"

    def run_on(self, kernel: tile.Kernel) -> None:
        if not (operands := computed_operands(kernel.op)):
            return
        if sched.WARPS in kernel.op.attributes:
            warps = kernel.op.attributes[sched.WARPS].value
            height = tile_height(kernel, sched.COOPERATIVE_HEIGHTS)
        else:
            height = tile_height(kernel, sched.HEIGHTS)
            warps = height // BLOCK_ROWS
        copies: dict[WarpGrid, Mapping] = {}
        for matmul, number in operands:
            value = matmul.operands[number]
            if value.type.shape[0] != height and sched.layout_of(value) is None:
                layout = _layout(matmul, value.type.shape, warps)
                matmul.operands[number] = _in_layout(value, layout, copies.setdefault(layout, {}))
        originals = {value for mapping in copies.values() for value in mapping}
        for op in reversed(walk(kernel.op)):
            if originals & set(op.results):
                erase_if_unused(op)


def _layout(matmul: ir.Operation, shape: list[int], warps: int) -> WarpGrid:
    """The grid that has work for the most warps, and of those, the tallest."""
    (rows, columns), least = shape, 2 * BLOCK_COLUMNS
    if rows % BLOCK_ROWS or columns % least:
        message = f"needs a computed operand whose sizes are multiples of {least} on the GPU"
        raise error(matmul, f"'{matmul.name}' op {message}, got {rows}x{columns}")

    def is_even(grid: WarpGrid) -> bool:
        # Whatever the type, a warp's columns must fill whole slabs or lie within one.
        width = columns // grid.across
        suits_slabs = width % SLAB_ROW_BYTES == 0 or width.bit_count() == 1 or grid.across == 1
        return (
            suits_slabs
            and not rows % (grid.down * BLOCK_ROWS)
            and not columns % (grid.across * least)
        )

    grids = itertools.starmap(WarpGrid, itertools.product(range(1, warps + 1), repeat=2))
    return max(
        (x for x in grids if x.warps <= warps and is_even(x)), key=lambda x: (x.warps, x.down)
    )


def _in_layout(value: ir.Value, layout: WarpGrid, copies: Mapping) -> ir.Value:
    """Repeat the ops that compute a tile, each beside its original."""
    if value not in copies:
        op = producer(value)
        if op is None or not takes_any_layout(op):
            op = op or value.owner.owner.operation
            message = "cannot give a tile to a matmul's operand of another height than the kernel's"
            raise error(op, f"'{op.name}' op {message}")
        for operand in (x for x in op.operands if types.is_tile(x.type)):
            _in_layout(operand, layout, copies)
        with ir.InsertionPoint(op):
            clone(op, copies).attributes[tile.LAYOUT] = emit.attribute([layout.down, layout.across])
    return copies[value]
