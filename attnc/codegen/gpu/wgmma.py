"""Matmuls on Hopper's tensor cores."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.codegen.gpu import ptx
from attnc.codegen.gpu.fragments import Fragment
from attnc.dialects import sched
from attnc.ir import emit, types

_STEP = 16  # The depth of one instruction.


@dataclass(frozen=True)
class SharedFactor:
    """A tile in shared memory. If `depth_major`, the summed dim runs along its rows."""

    address: ir.Value
    type: ir.Type
    depth_major: bool

    @property
    def _slab_bytes(self) -> int:
        return int(self.type.shape[0]) * sched.SLAB_ROW_BYTES

    def rows_of_group(self, group: ir.Value) -> SharedFactor:
        """The 64 rows of the matmul that a warpgroup computes."""
        stride = (
            sched.ROWS_PER_GROUP * sched.SLAB_ROW_BYTES if self.depth_major else self._slab_bytes
        )
        return SharedFactor(
            emit.add(self.address, emit.mul(group, stride)), self.type, self.depth_major
        )

    def descriptors(self) -> Callable[[int], ptx.Descriptor]:
        """From a depth to its matrix descriptor. Addresses and strides are in units of 16 bytes."""
        swizzle_128_bytes, eight_rows = 1 << 62, 8 * sched.SLAB_ROW_BYTES // 16 << 32
        next_slab = 1 if self.depth_major else self._slab_bytes // 16  # Unused if depth-major.
        fixed, start = swizzle_128_bytes | eight_rows | next_slab << 16, emit.div(self.address, 16)

        def at(depth: int) -> ptx.Descriptor:
            slab, column = divmod(depth, sched.slab_columns(self.type))
            offset = (
                slab * self._slab_bytes + 2 * column
                if self.depth_major
                else depth * sched.SLAB_ROW_BYTES
            )
            return ptx.Descriptor(start, fixed + offset // 16)

        return at


def check(op: sched.Mma) -> None:
    rhs, columns = op.operands[1].type, op.operands[2].type.shape[1]
    op.require(
        types.is_half(rhs), f"multiplies f16 or bf16 in this schedule, got {rhs.element_type}"
    )
    op.require(columns <= 256, f"gives up to 256 columns in this schedule, got {columns}")


def start(
    op: sched.Mma, lhs: SharedFactor | Fragment, rhs: SharedFactor, acc: Fragment | None
) -> Sequence[ir.Value]:
    """Returns the accumulator's registers, which nothing may touch before the wait."""
    sums = [] if acc is None else acc.registers()
    words = lhs.registers() if isinstance(lhs, Fragment) else []
    left = None if isinstance(lhs, Fragment) else lhs.descriptors()
    right = rhs.descriptors()
    pinned = ptx.mma_fence([*sums, *words])
    sums, words = pinned[: len(sums)], pinned[len(sums) :]
    columns = op.operands[2].type.shape[1]
    majors = (isinstance(lhs, Fragment) or lhs.depth_major, rhs.depth_major)
    for step, depth in enumerate(range(0, op.depth, _STEP)):
        factor = words[4 * step : 4 * step + 4] if left is None else left(depth)
        sums = ptx.mma(columns, rhs.type.element_type, sums or None, factor, right(depth), majors)
    ptx.mma_commit()
    return sums
