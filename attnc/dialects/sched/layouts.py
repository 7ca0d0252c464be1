"""Which warps hold which part of each tile in registers."""

from __future__ import annotations

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.sched.channels import Put
from attnc.dialects.sched.matmuls import Mma, Wait
from attnc.dialects.sched.reduces import Stage
from attnc.ir import types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import producer, users, walk
from attnc.targets.layouts import BLOCK_COLUMNS, BLOCK_ROWS, WarpGrid

_LEAVE_REGISTERS = (Put.name, Stage.name, tile.AtomicAdd.name)


def layout_of(value: ir.Value) -> WarpGrid | None:
    """The layout that a tile's op gives it. Without one, all the warps split its rows."""
    op = producer(value)
    if op is None or tile.LAYOUT not in op.attributes:
        return None
    counts = op.attributes[tile.LAYOUT]
    if not isinstance(counts, ir.DenseI64ArrayAttr) or len(counts) != 2 or min(counts) < 1:
        raise error(op, f"'{op.name}' op needs two numbers of warps in '{tile.LAYOUT}'")
    return WarpGrid(*counts)


def verify_layouts(kernel: tile.Kernel, warps: int) -> None:
    """Check that each layout fits its tile, and that only shared memory lies between two."""
    for op in walk(kernel.op):
        for value in (x for x in op.results if types.is_tile(x.type)):
            if (layout := layout_of(value)) is None:
                continue
            grains = layout.down * BLOCK_ROWS, layout.across * BLOCK_COLUMNS
            sizes = zip(value.type.shape, grains, strict=True)
            if layout.warps > warps or any(size > 1 and size % grain for size, grain in sizes):
                raise error(
                    op, f"'{op.name}' op has a layout that misfits its tile or {warps} warps"
                )
            source = Wait(op).mma.op if op.name == Wait.name else op
            given = [x for x in source.operands if types.is_tile(x.type)]
            given = [] if tile.as_access(source) else given  # Row indices have no layout.
            taken = [user for user in users(value) if user.name not in _LEAVE_REGISTERS]
            made = (Mma(x).wait.op if x.name == Mma.name else x for x in taken)
            others = [
                *map(layout_of, given),
                *(next(map(layout_of, x.results), None) for x in made),
            ]
            if any(other != layout for other in others):
                raise error(op, f"'{op.name}' op meets a tile of another layout")
