"""Matmuls with mma.sync, whose factors all pass through registers.

In f32 and f64 the instructions want a lane to hold depths q and q + 4. Here it holds 2q and 2q + 1
on both sides, which gives the same sum and is how a fragment already lies.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.codegen.gpu import ptx
from attnc.codegen.gpu.fragments import Fragment, pack_pair
from attnc.codegen.gpu.shared_tiles import SharedTile
from attnc.dialects import sched
from attnc.ir import emit, types

_F32_CHUNK_COLUMNS = 64  # Bounds the registers that hold partial sums.

Rows = list[list[ir.Value]]


@dataclass(frozen=True)
class _Factors:
    op: sched.Mma
    lhs: SharedTile | Fragment
    rhs: SharedTile
    rows: int

    def left(self, depth: int, width: int) -> Sequence[Sequence[ir.Value]]:
        """The thread's items of `width` columns from `depth`."""
        if isinstance(self.lhs, Fragment):
            return [row[depth // 4 : (depth + width) // 4] for row in self.lhs.items]
        part = ir.VectorType.get([self.rows, width], self.rhs.type.element_type)
        return self.lhs.read(part, depth, self.op.has("lhs_transposed")).items

    @property
    def rhs_is_depth_first(self) -> bool:
        return not self.op.has("rhs_transposed")

    def right_pair(self, depth: int, column: int) -> list[ir.Value]:
        return self.rhs.pair((0, column), depth, self.rhs_is_depth_first)


def matmul(op: sched.Mma, lhs: SharedTile | Fragment, rhs: SharedTile, acc: Fragment) -> Fragment:
    factors, sums = _Factors(op, lhs, rhs, acc.type.shape[0]), [list(row) for row in acc.items]
    {2: _halves, 4: _three_tf32, 8: _doubles}[types.size_bytes(rhs.type)](factors, sums)
    return Fragment(acc.type, sums)


def _accumulate(
    shape: str, sums: Rows, row: int, column: int, a: Sequence[ir.Value], b: Sequence[ir.Value]
) -> None:
    """One instruction on 16 x 8 sums. `row` counts items, and `column` counts columns."""
    span = slice(column // 4, column // 4 + 2)
    new = ptx.mma_sync(shape, a, b, [*sums[row][span], *sums[row + 1][span]])
    sums[row][span], sums[row + 1][span] = new[:2], new[2:]


def _halves(factors: _Factors, sums: Rows) -> None:
    scalar = factors.rhs.type.element_type
    shape = f"m16n8k16.row.col.f32.{scalar}.{scalar}.f32"
    for depth in range(0, factors.op.depth, 16):
        items = factors.left(depth, 16)
        left = {
            row: [pack_pair(*items[row + r][c : c + 2]) for c in (0, 2) for r in (0, 1)]
            for row in range(0, len(sums), 2)
        }
        for column in range(0, 4 * len(sums[0]), 16):
            right = factors.rhs.square(
                (0, column), depth, factors.rhs_is_depth_first, rows_first=False
            )
            for row, a in left.items():
                _accumulate(shape, sums, row, column, a, right[:2])
                _accumulate(shape, sums, row, column + 8, a, right[2:])


def _split(values: Sequence[ir.Value]) -> tuple[list[ir.Value], list[ir.Value]]:
    """The bits of each value rounded to TF32's 11 significant bits, and of what that leaves."""
    high = [
        emit.bit_and(emit.add(emit.bitcast(x, types.i32()), 1 << 12), -(1 << 13)) for x in values
    ]
    low = [emit.sub(x, emit.bitcast(h, x.type)) for x, h in zip(values, high, strict=True)]
    return high, [emit.bitcast(x, types.i32()) for x in low]


def _three_tf32(factors: _Factors, sums: Rows) -> None:
    """f32 accuracy from three TF32 matmuls: high x high, high x low and low x high.

    Tensor cores truncate as they add, which would bias a long sum. So they start from zero here,
    keep the small terms apart, and ordinary adds bring the results into the accumulator.
    """
    shape, zero = "m16n8k8.row.col.f32.tf32.tf32.f32", emit.constant(0.0, types.f32())
    columns = 4 * len(sums[0])
    large, small = ([[zero] * len(row) for row in sums] for _ in range(2))
    for first in range(0, columns, _F32_CHUNK_COLUMNS):
        end = min(first + _F32_CHUNK_COLUMNS, columns)
        for depth in range(0, factors.op.depth, 8):
            items = factors.left(depth, 8)
            left = {
                row: _split([items[row + r][c] for c in (0, 1) for r in (0, 1)])
                for row in range(0, len(sums), 2)
            }
            for column in range(first, end, 8):
                b_high, b_low = _split(factors.right_pair(depth, column))
                for row, (a_high, a_low) in left.items():
                    _accumulate(shape, small, row, column, a_low, b_high)
                    _accumulate(shape, large, row, column, a_high, b_high)
                    _accumulate(shape, small, row, column, a_high, b_low)
        for row, own in enumerate(sums):
            for i in range(first // 4, end // 4):
                own[i] = emit.add(own[i], emit.add(large[row][i], small[row][i]))


def _doubles(factors: _Factors, sums: Rows) -> None:
    for depth in range(0, factors.op.depth, 8):
        items = factors.left(depth, 8)
        for column in range(0, 4 * len(sums[0]), 8):
            right, span = factors.right_pair(depth, column), slice(column // 4, column // 4 + 2)
            for own, left in zip(sums, items, strict=True):
                for a, b in zip(left, right, strict=True):
                    own[span] = ptx.mma_sync("m8n8k4.row.col.f64.f64.f64.f64", [a], [b], own[span])
