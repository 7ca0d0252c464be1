"""Matmuls with wgmma, which reads its operands from shared memory and runs in the background."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.codegen.gpu import ptx
from attnc.codegen.gpu.fragments import Fragment
from attnc.codegen.gpu.shared_tiles import SharedTile
from attnc.dialects import sched
from attnc.ir import emit, types
from attnc.targets.layouts import CHUNK_BYTES, SLAB_ROW_BYTES, SWIZZLE_ROWS

_LHS_REGISTERS = 4  # Of one instruction, whatever the type.
_ADDRESS_BITS = 18  # Those that a descriptor keeps.


@dataclass(frozen=True)
class SharedOperand:
    """A tile in shared memory, in slabs. If `depth_major`, the summed dim runs along its rows."""

    address: ir.Value
    type: ir.Type
    depth_major: bool

    @classmethod
    def of(cls, tile: SharedTile, shared: ir.Value, depth_major: bool) -> SharedOperand:
        """A tile as wgmma addresses it. Only `shared`, its memory's start, has bits to drop."""
        start = emit.bit_and(shared, 2**_ADDRESS_BITS - 1)
        return cls(emit.add(emit.sub(tile.address, shared), start), tile.type, depth_major)

    @property
    def _slab_bytes(self) -> int:
        return int(self.type.shape[0]) * SLAB_ROW_BYTES

    def part(self, group: ir.Value, rows: int) -> SharedOperand:
        """What one warpgroup needs of it, to compute so many `rows`, or columns, of the result."""
        slabs = rows // sched.slab_columns(self.type)
        stride = rows * SLAB_ROW_BYTES if self.depth_major else slabs * self._slab_bytes
        return SharedOperand(
            emit.add(self.address, emit.mul(group, stride)), self.type, self.depth_major
        )

    def descriptors(self) -> Callable[[int], ptx.Descriptor]:
        """A function from a depth to its matrix descriptor, whose fields count chunks."""
        swizzle_128_bytes, next_rows = 1 << 62, SWIZZLE_ROWS * SLAB_ROW_BYTES // CHUNK_BYTES << 32
        next_slab = 1 if self.depth_major else self._slab_bytes // CHUNK_BYTES  # 1 is unused.
        fixed = swizzle_128_bytes | next_rows | next_slab << 16
        start = emit.div(self.address, CHUNK_BYTES)

        def at(depth: int) -> ptx.Descriptor:
            slab, column = divmod(depth, sched.slab_columns(self.type))
            offset = (
                slab * self._slab_bytes + column * types.size_bytes(self.type)
                if self.depth_major
                else depth * SLAB_ROW_BYTES
            )
            return ptx.Descriptor(start, fixed + offset // CHUNK_BYTES)

        return at


def start(
    op: sched.Mma,
    columns: int,
    lhs: SharedOperand | Fragment,
    rhs: SharedOperand,
    acc: Fragment | None,
) -> Sequence[ir.Value]:
    """Start a matmul. Returns the registers of its sums, which nothing may touch until the wait."""
    sums = [] if acc is None else acc.registers()
    words = lhs.registers() if isinstance(lhs, Fragment) else []
    left = None if isinstance(lhs, Fragment) else lhs.descriptors()
    right = rhs.descriptors()
    pinned = ptx.mma_fence([*sums, *words])
    sums, words = pinned[: len(sums)], pinned[len(sums) :]
    instruction = op.instruction
    majors = (isinstance(lhs, Fragment) or lhs.depth_major, rhs.depth_major)
    for step, depth in enumerate(range(0, op.depth, instruction.depth)):
        own = words[_LHS_REGISTERS * step :][:_LHS_REGISTERS] if left is None else left(depth)
        sums = ptx.mma(instruction, columns, sums or None, own, right(depth), majors)
    ptx.mma_commit()
    return sums
