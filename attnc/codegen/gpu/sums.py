"""Sums of tiles in global memory, whose elements lie in the order of the registers.

A tile is cut into the blocks that a warp holds, so any of its runs of blocks is contiguous.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from mlir import ir

from attnc.codegen.gpu import ptx
from attnc.codegen.gpu.fragments import Fragment, column_offsets, register_types, row_offsets
from attnc.codegen.gpu.threads import ROW_LANES, Part
from attnc.dialects import tile
from attnc.ir import emit, types
from attnc.targets import Gpu
from attnc.targets.layouts import BLOCK_COLUMNS, BLOCK_ROWS, REGISTER_BYTES, WARP_THREADS

LANE_FLOATS = BLOCK_ROWS * BLOCK_COLUMNS // WARP_THREADS  # Of one block.
BLOCK_BYTES = LANE_FLOATS * REGISTER_BYTES * WARP_THREADS


@dataclass(frozen=True)
class Order:
    """How a sum of `columns` columns lies on a chip."""

    chip: Gpu
    columns: int

    def offset(self, row: emit.Operand, column: emit.Operand) -> emit.Operand:
        """Where an element lies, in bytes.

        That is additive over the parts of a position that have no bit in common. For TMA a lane's
        floats are together, and are staged at once. For atomics a register's lanes are.
        """
        half, across = BLOCK_ROWS // 2, self.columns // BLOCK_COLUMNS
        block = emit.add(
            emit.mul(emit.div(row, BLOCK_ROWS), across), emit.div(column, BLOCK_COLUMNS)
        )
        lane = emit.add(
            emit.mul(emit.rem(row, half), ROW_LANES), emit.div(emit.rem(column, BLOCK_COLUMNS), 2)
        )
        register = emit.add(emit.mul(emit.rem(emit.div(row, half), 2), 2), emit.rem(column, 2))
        steps = (LANE_FLOATS, 1) if self.chip.has_tma else (1, WARP_THREADS)
        within = emit.add(*map(emit.mul, (lane, register), steps))
        return emit.add(emit.mul(block, BLOCK_BYTES), emit.mul(within, REGISTER_BYTES))


def load(op: tile.LoadSum, chip: Gpu, start: ir.Value, is_inside: ir.Value, part: Part) -> Fragment:
    """Read the sum whose address is `start`, or give zeros."""
    turn = -1 if op.transposed else 1

    def offset(*position: emit.Operand) -> emit.Operand:
        return Order(chip, op.tile_type.shape[::turn][1]).offset(*position[::turn])

    own = offset(part.first_row(), part.first_column())
    address = emit.add(start, emit.convert(own, start.type))

    def fill(item: Callable[[int, int], ir.Value]) -> Callable[[], list[ir.Value]]:
        return lambda: Fragment.build(part.type, item).registers()

    registers = emit.branch(
        is_inside,
        fill(lambda row, column: ptx.load_float(address, offset(row, column))),
        fill(lambda row, column: emit.constant(0.0, types.f32())),
        register_types(part.type),
    )
    return Fragment.from_registers(part.type, registers)


def add_at_once(value: Fragment, chip: Gpu, start: ir.Value, part: Part) -> None:
    """Add a warp's part to the sum whose address is `start`, with an atomic for each register."""
    order = Order(chip, part.tile.shape[1])
    own = order.offset(part.first_row(), part.first_column())
    address = emit.add(start, emit.convert(own, start.type))
    with part.unless_repeated():
        for row, items in zip(row_offsets(part.type), value.items, strict=True):
            for column, item in zip(column_offsets(part.type), items, strict=True):
                ptx.add_float(address, order.offset(row, column), item)
