"""The kernel that copies an array by tiles."""

from __future__ import annotations

from mlir import ir

from attnc.dialects import tile
from attnc.ir import emit, types
from attnc.kernels.outline import kernel

ROWS, GRAIN, _ROW_BYTES = 16, 16, 256


def emit_copy_kernel(source: ir.Value, destination: ir.Value, rows: int) -> None:
    """Fill `destination`, rounding to its type. Tiles run along the axis `rows` and the last."""
    sizes, dims = emit.sizes(destination), [rows, destination.type.rank - 1]
    most = _ROW_BYTES // types.size_bytes(source.type)
    width = types.extents(destination.type)[-1] or most
    shape = [ROWS, min(emit.ceil_div(width, GRAIN) * GRAIN, most)]
    steps = dict(zip(dims, shape, strict=True))
    counts = [emit.ceil_div(size, steps.get(axis, 1)) for axis, size in enumerate(sizes)]
    tile.check_extents("a copy's sizes", [emit.product(counts), *sizes])
    with kernel("copy", counts, [source, destination]) as tasks:
        at = [emit.mul(x, steps.get(axis, 1)) for axis, x in enumerate(tasks.body.arguments)]
        found = emit.convert(
            tile.Load.build(source, at, dims, shape), destination.type.element_type
        )
        tile.Store.at([found, destination], [tile.Piece(at)], dims)
