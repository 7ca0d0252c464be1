"""Matmuls with mma.sync, whose operands all pass through registers.

In f32 and f64 the instructions want a lane to hold depths q and q + 4. Here it holds 2q and 2q + 1
on both sides, which gives the same sum and is how a fragment already lies.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from mlir import ir

from attnc.codegen.gpu import ptx
from attnc.codegen.gpu.fragments import Fragment, added, pack_pair
from attnc.codegen.gpu.shared_tiles import SQUARE, SharedTile
from attnc.codegen.gpu.threads import ROW_LANES, Part
from attnc.dialects import sched
from attnc.ir import emit, types
from attnc.ir.rewrite import constant_of
from attnc.targets.instructions import MatrixInstruction
from attnc.targets.layouts import BLOCK_COLUMNS, WARP_THREADS, WarpGrid

_F32_CHUNK_COLUMNS = 64  # Bounds the registers that hold partial sums.

Rows = list[list[ir.Value]]  # A thread's items. Each stands for `ROW_LANES` columns.


@dataclass(frozen=True)
class _Operands:
    instruction: MatrixInstruction
    depth: int
    lhs: SharedTile | Fragment
    lhs_transposed: bool
    rhs: SharedTile
    rhs_is_depth_first: bool
    sums: Part

    @property
    def columns(self) -> int:
        return int(self.sums.type.shape[1])

    def left(self, depth: int, width: int) -> Sequence[Sequence[ir.Value]]:
        """The thread's items of `width` columns from `depth`."""
        if isinstance(self.lhs, Fragment):
            return [row[depth // ROW_LANES :][: width // ROW_LANES] for row in self.lhs.items]
        strip = ir.VectorType.get([self.sums.tile.shape[0], width], self.rhs.type.element_type)
        part = Part(self.sums.thread, WarpGrid(self.sums.layout.down), strip)
        return self.lhs.read(part, depth, self.lhs_transposed).items

    def right_pair(self, depth: int, column: int) -> list[ir.Value]:
        return self.rhs.pair((self.sums.warp_column(), column), (0, depth), self.rhs_is_depth_first)

    def accumulate(
        self, sums: Rows, row: int, column: int, a: Sequence[ir.Value], b: Sequence[ir.Value]
    ) -> None:
        """Apply one instruction to the sums from item `row` and from `column`."""
        span = slice(column // ROW_LANES, column // ROW_LANES + 2)
        own = sums[row : row + self.instruction.rows * ROW_LANES // WARP_THREADS]
        new = ptx.mma_sync(self.instruction, a, b, [x for items in own for x in items[span]])
        for i, items in enumerate(own):
            items[span] = new[2 * i :][:2]


def matmul(
    op: sched.Mma, lhs: SharedTile | Fragment, rhs: SharedTile, acc: Fragment, part: Part
) -> Fragment:
    """Compute a warp's `part` of the result."""
    operands = _Operands(
        op.instruction, op.depth, lhs, op.lhs_transposed, rhs, not op.rhs_transposed, part
    )
    sums = [list(row) for row in acc.items]
    _BY_PTX_TYPE[op.instruction.ptx_type](operands, sums)
    return Fragment(acc.type, sums)


def _halves(operands: _Operands, sums: Rows) -> None:
    step, first, rhs = SQUARE, operands.sums.warp_column(), operands.rhs
    if operands.rhs_is_depth_first:  # Its columns may then start in any slab.
        first, rhs = 0, replace(rhs, origin=first)
    for depth in range(0, operands.depth, step):
        items = operands.left(depth, step)
        left = {
            row: [pack_pair(*items[row + r][c : c + 2]) for c in (0, 2) for r in (0, 1)]
            for row in range(0, len(sums), 2)
        }
        for column in range(0, operands.columns, SQUARE):
            right = rhs.square(
                (first, column), (0, depth), operands.rhs_is_depth_first, rows_first=False
            )
            for row, a in left.items():
                operands.accumulate(sums, row, column, a, right[:2])
                operands.accumulate(sums, row, column + BLOCK_COLUMNS, a, right[2:])


def _bytes(operands: _Operands, sums: Rows) -> None:
    """Two i8 lie as one half does, in shared memory and in registers, so they are read as such."""

    def as_halves(tile: SharedTile | Fragment) -> SharedTile:
        assert isinstance(tile, SharedTile)
        rows, depth = tile.type.shape
        return replace(tile, type=sched.shared_tile([rows, depth // 2], types.f16()))

    zero = emit.constant(0, types.i32())
    products = [[zero] * len(row) for row in sums]
    lhs, rhs = as_halves(operands.lhs), as_halves(operands.rhs)
    _halves(replace(operands, depth=operands.depth // 2, lhs=lhs, rhs=rhs), products)
    for own, row in zip(sums, products, strict=True):
        own[:] = added(row, own * any(constant_of(x) != 0 for x in own))


def _split(values: Sequence[ir.Value]) -> tuple[list[ir.Value], list[ir.Value]]:
    """The bits of each value rounded to TF32's 11 significant bits, and of what that leaves.

    This takes a TF32 to be the top 19 bits of an f32, which the manual leaves open.
    `cvt.rna.tf32` assembles to the same rounding, but would more than double the instructions here.
    """
    high = [
        emit.bit_and(emit.add(emit.bitcast(x, types.i32()), 1 << 12), -(1 << 13)) for x in values
    ]
    low = [emit.sub(x, emit.bitcast(h, x.type)) for x, h in zip(values, high, strict=True)]
    return high, [emit.bitcast(x, types.i32()) for x in low]


def _three_tf32(operands: _Operands, sums: Rows) -> None:
    """Reach f32's accuracy with three TF32 matmuls: high x high, high x low and low x high.

    Tensor cores truncate as they add, which would bias a long sum. So they start from zero here,
    keep the small terms apart, and ordinary adds bring the results into the accumulator.
    """
    step, zero = operands.instruction.depth, emit.constant(0.0, types.f32())
    large, small = ([[zero] * len(row) for row in sums] for _ in range(2))
    for first in range(0, operands.columns, _F32_CHUNK_COLUMNS):
        end = min(first + _F32_CHUNK_COLUMNS, operands.columns)
        for depth in range(0, operands.depth, step):
            items = operands.left(depth, step)
            left = {
                row: _split([items[row + r][c] for c in (0, 1) for r in (0, 1)])
                for row in range(0, len(sums), 2)
            }
            for column in range(first, end, BLOCK_COLUMNS):
                b_high, b_low = _split(operands.right_pair(depth, column))
                for row, (a_high, a_low) in left.items():
                    operands.accumulate(small, row, column, a_low, b_high)
                    operands.accumulate(large, row, column, a_high, b_high)
                    operands.accumulate(small, row, column, a_high, b_low)
        for row, own in enumerate(sums):
            for i in range(first // ROW_LANES, end // ROW_LANES):
                own[i] = emit.add(own[i], emit.add(large[row][i], small[row][i]))


def _doubles(operands: _Operands, sums: Rows) -> None:
    step = 2 * operands.instruction.depth  # A lane reads its two depths together.
    for depth in range(0, operands.depth, step):
        items = operands.left(depth, step)
        for column in range(0, operands.columns, BLOCK_COLUMNS):
            right = operands.right_pair(depth, column)
            for row, left in enumerate(items):
                for a, b in zip(left, right, strict=True):
                    operands.accumulate(sums, row, column, [a], [b])


_BY_PTX_TYPE = {"s8": _bytes, "f16": _halves, "bf16": _halves, "tf32": _three_tf32, "f64": _doubles}
