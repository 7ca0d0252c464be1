from __future__ import annotations

import itertools
from dataclasses import dataclass

from mlir import ir

from attnc.analysis.operands import (
    computed_operands,
    is_copied,
    summed_matmuls,
    takes_any_layout,
    tile_height,
)
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import Mapping, clone, erase_if_unused, producer, walk
from attnc.passes.schedule.base import SchedulePass
from attnc.targets.layouts import BLOCK_COLUMNS, BLOCK_ROWS, GROUP_WARPS, SLAB_ROW_BYTES, WarpGrid


@dataclass(frozen=True)
class AssignLayouts(SchedulePass):
    """Share out, among all the warps, the tiles that are on their way to shared memory or a sum.

        %y = tile.load                     %y = tile.load {tile.layout = [4, 2]}
        %z = arith.addf %y, %y       ->    %z = arith.addf %y, %y {tile.layout = [4, 2]}
        vector.contract %x, %z, %acc       vector.contract %x, %z, %acc

    By default warps split a tile's rows, which takes tiles of one height. A matmul's computed right
    operand may have any other, and so may a result that goes straight into a sum. Their ops then
    say how many warps split the rows and the columns. Those that other tiles need are repeated.
    """

    flag = "assign-layouts"

    def run_on(self, kernel: tile.Kernel) -> None:
        operands, summed = computed_operands(kernel.op), summed_matmuls(kernel.op)
        if not operands and not summed:
            return
        if is_cooperative := sched.WARPS in kernel.op.attributes:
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
        for product in (x for x in summed if is_cooperative or x.acc.type.shape[0] != height):
            if sched.layout_of(product.result) is None:
                layout = _layout_of_sum(product, warps, is_cooperative)
                product.op.operands[2] = _in_layout(
                    product.acc, layout, copies.setdefault(layout, {})
                )
                product.op.attributes[tile.LAYOUT] = emit.attribute([layout.down, layout.across])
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


def _layout_of_sum(matmul: tile.Contract, warps: int, is_cooperative: bool) -> WarpGrid:
    """A warp for each block of rows. If that leaves whole warpgroups, they split the columns."""
    rows, columns = matmul.acc.type.shape
    down, rest = divmod(rows, BLOCK_ROWS)
    if rest or down > warps:
        message = f"needs up to {warps} blocks of {BLOCK_ROWS} rows on the GPU, got {rows} rows"
        raise error(matmul.op, f"'{matmul.name}' op {message}")
    if is_cooperative and warps > 2 * down and not columns % (warps // down * BLOCK_ROWS):
        return WarpGrid(down, warps // down)
    if is_cooperative and not down % 2 and not columns % (2 * BLOCK_ROWS):
        return WarpGrid(down // 2, 2)  # Squarer parts take fewer reads of the operands.
    across = warps // down
    # A copied operand lies in slabs, which wgmma cannot start within.
    can_split = not down % GROUP_WARPS and not is_copied(matmul.rhs)
    return WarpGrid(down, across if can_split and not columns % (across * BLOCK_ROWS) else 1)


def _in_layout(value: ir.Value, layout: WarpGrid, copies: Mapping) -> ir.Value:
    """Repeat the ops that compute a tile, each beside its original."""
    if value not in copies:
        op = producer(value)
        if op is None or not takes_any_layout(op):
            op = op or value.owner.owner.operation
            message = "cannot give a tile to a matmul's operand of another height than the kernel's"
            raise error(op, f"'{op.name}' op {message}")
        tiles = [] if tile.as_access(op) else [x for x in op.operands if types.is_tile(x.type)]
        operands = {x: _in_layout(x, layout, copies) for x in tiles}
        with ir.InsertionPoint(op):
            copy = clone(op, operands)
        copy.attributes[tile.LAYOUT] = emit.attribute([layout.down, layout.across])
        copies[value] = copy.results[0]
    return copies[value]
