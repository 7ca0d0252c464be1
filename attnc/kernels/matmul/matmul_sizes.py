"""The tile sizes of a matmul's kernel, for each target."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import NamedTuple

from mlir import ir

from attnc.analysis.costs import Buffer, Costs, SumRegisters
from attnc.ir import emit, types
from attnc.targets import Cpu, Target

FEW_ROWS = 32  # With no more than these, a matmul's cost is that of reading its right side.
# On a matmul whose number of rows is dynamic: it is expected to be that small.
HAS_FEW_ROWS = "attn.few_rows"


class Tile(NamedTuple):
    m: int
    n: int
    k: int


class Shape(NamedTuple):
    """What is known of a matmul when it is compiled. None is a size that only the run shows."""

    extents: tuple[int | None, ...]  # Along m, n and k.
    batch: int | None
    has_few_rows: bool
    element: ir.Type  # Of its operands.
    others: Sequence[ir.Type]  # The elements of each whole tile that the epilogue reads.
    epilogue_steps: int


_CPU, _CPU_THIN = Tile(256, 192, 128), Tile(FEW_ROWS, 64, 256)
_CPU_WIDE, _WIDE_TILES = Tile(256, 384, 128), 4  # With fewer in a row, threads would lack tasks.
# By the bytes of an operand's element, from the largest to the smallest.
_COOPERATIVE = {
    2: [Tile(128, 128, 64), Tile(64, 64, 64)],
    4: [Tile(64, 64, 32)],
    8: [Tile(64, 32, 32)],
}
_HOPPER = [Tile(192, 192, 64), Tile(128, 256, 64), Tile(128, 128, 64), Tile(64, 64, 128)]
_ENOUGH_TASKS = 96  # To keep most multiprocessors busy.
_SHORT_EPILOGUE = 24  # In steps. Dropout's has more.
_USUAL_COLUMNS = 128
_BIAS_BYTES = 1536  # Of shared memory, for a row of biases.


def choose(shape: Shape, target: Target) -> Tile:
    if isinstance(target, Cpu):
        is_wide = (shape.extents[1] or 0) >= _WIDE_TILES * _CPU_WIDE.n
        widest = _CPU_THIN if shape.has_few_rows else _CPU_WIDE if is_wide else _CPU
        # Rows past the edge cost nothing.
        return Tile(widest.m, *map(_dividing, shape.extents[1:], widest[1:]))
    costs = Costs(target, types.element(shape.element))
    *larger, least = _HOPPER if costs.is_specialized else _COOPERATIVE[costs.element_bytes]
    good = (x for x in larger if _fills(x, shape) and _fits(x, shape, costs))
    return next(good, least)


def _dividing(extent: int | None, widest: int) -> int:
    """A tile size that divides the extent if one can: a tile that an edge cuts is slow to copy."""
    if extent is None:
        return widest
    if extent <= widest:
        return max(extent, 2)
    whole = (size for size in range(widest, widest // 2, -8) if extent % size == 0)
    return next(whole, emit.ceil_div(extent, emit.ceil_div(extent, widest) * 8) * 8)


def _fills(tile: Tile, shape: Shape) -> bool:
    """Whether the matmul is large enough to use such tiles well, and to keep the chip busy."""
    m, n, _ = shape.extents
    if shape.has_few_rows or (n is not None and 2 * n <= tile.n):
        return False
    if tile.n % _USUAL_COLUMNS and (n is None or n % tile.n):  # It gains too little to waste any.
        return False
    if m is None or n is None or shape.batch is None:
        return True
    return shape.batch * math.ceil(m / tile.m) * math.ceil(n / tile.n) >= _ENOUGH_TASKS


def _fits(tile: Tile, shape: Shape, costs: Costs) -> bool:
    """Whether registers and shared memory hold it.

    Hopper's schedule wants three steps' operands at a time, and a slab to stage stores in.
    """
    most_columns = costs.sum_columns(SumRegisters.BESIDE_LONG_ARITHMETIC)
    if shape.epilogue_steps > _SHORT_EPILOGUE and tile.n > most_columns:
        return False
    stages = 3 if costs.is_specialized else 2
    buffers = [costs.operand(rows, tile.k, stages) for rows in tile[:2]]
    buffers += [Buffer(tile.m, tile.n, types.size_bytes(x)) for x in shape.others]
    buffers += [costs.operand(tile.m, costs.copy_columns)] * costs.is_specialized
    return costs.free_bytes(*buffers) >= _BIAS_BYTES
