"""Matmuls with wgmma, which reads its operands from shared memory and runs in the background."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from mlir import ir

from attnc.codegen.gpu import ptx
from attnc.codegen.gpu.fragments import Fragment, added
from attnc.codegen.gpu.shared_tiles import SharedTile
from attnc.dialects import sched
from attnc.ir import emit, types
from attnc.targets.layouts import CHUNK_BYTES, SLAB_ROW_BYTES, SWIZZLE_ROWS

_LHS_REGISTERS = 4  # Of one instruction, whatever the type.
_RUN_COLUMNS, _RUNS_AT_ONCE = 64, 2
_ADDRESS_BITS = 18  # Those that a descriptor keeps.


@dataclass(frozen=True)
class SharedOperand:
    """A tile in shared memory, in slabs. If `depth_major`, the summed dim runs along its rows."""

    address: ir.Value  # Less `offset`, so that tiles of one slot each need no register apiece.
    offset: int
    type: ir.Type
    depth_major: bool

    @classmethod
    def of(
        cls, tile: SharedTile, shared: ir.Value, offset: int, depth_major: bool
    ) -> SharedOperand:
        """A tile as wgmma addresses it. Only `shared`, its memory's start, has bits to drop.

        `offset` is that of its channel.
        """
        start = emit.bit_and(shared, 2**_ADDRESS_BITS - 1)
        address = emit.add(emit.sub(tile.address, emit.add(shared, offset)), start)
        return cls(address, offset, tile.type, depth_major)

    @property
    def _slab_bytes(self) -> int:
        return int(self.type.shape[0]) * SLAB_ROW_BYTES

    def unlike(self, earlier: int) -> SharedOperand:
        """The same operand, which ptxas cannot tell from so many `earlier` ones. `ctaid.y` is 0.

        Version 13.5 would keep their descriptors, run out of uniform registers, and spill.
        """
        zero = earlier and emit.mul(ptx.special_register("ctaid.y"), earlier * CHUNK_BYTES)
        return replace(self, address=emit.add(self.address, zero))

    def part(self, group: emit.Operand, rows: int) -> SharedOperand:
        """What one warpgroup needs of it, to compute so many `rows`, or columns, of the result."""
        slabs, rest = divmod(rows, sched.slab_columns(self.type))
        across = slabs * self._slab_bytes + rest * types.size_bytes(self.type)
        stride = rows * SLAB_ROW_BYTES if self.depth_major else across
        return replace(self, address=emit.add(self.address, emit.mul(group, stride)))

    def after(self, rows: int) -> SharedOperand:
        """Likewise, what is needed for the result from this row, or column, on."""
        return self.part(1, rows)

    def descriptors(self, first_row: int = 0) -> Callable[[int], ptx.Descriptor]:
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
            return ptx.Descriptor(
                start, fixed + (self.offset + offset + first_row * SLAB_ROW_BYTES) // CHUNK_BYTES
            )

        return at


class Running:
    """A matmul that has been started. Nothing may touch its registers before `finish`.

    An instruction of 8 bits sums in registers of its own, beside the accumulator's. So that few
    are needed, it takes the columns in runs, and one runs while the one before it is added.
    """

    def __init__(
        self,
        op: sched.Mma,
        columns: int,
        lhs: SharedOperand | Fragment,
        rhs: SharedOperand,
        acc: Fragment | None,
    ) -> None:
        self._op, self._rhs = op, rhs
        sums = [] if acc is None else acc.registers()
        self._totals, sums = (sums, []) if op.instruction.has_8_bits else ([], sums)
        width = _RUN_COLUMNS if self._totals else columns
        self._runs = [(first, min(width, columns - first)) for first in range(0, columns, width)]
        words = lhs.registers() if isinstance(lhs, Fragment) else []
        self._left = None if isinstance(lhs, Fragment) else lhs.descriptors()
        self._majors = (isinstance(lhs, Fragment) or lhs.depth_major, rhs.depth_major)
        pinned = ptx.mma_fence([*sums, *words])
        sums, self._words = pinned[: len(sums)], pinned[len(sums) :]
        self._started = [self._start(*run, sums) for run in self._runs[:_RUNS_AT_ONCE]]
        self.groups = len(self._started)  # As waits count them.

    def _start(self, first: int, columns: int, sums: Sequence[ir.Value]) -> Sequence[ir.Value]:
        """Sums that are wider than an instruction take several for each step of the depth."""
        instruction, most = self._op.instruction, sched.MOST_COLUMNS
        starts = range(0, columns, most)
        rights = [self._rhs.after(x).descriptors(first) for x in starts]
        pieces = [sums[x // 2 : min(x + most, columns) // 2] for x in starts]
        for step, depth in enumerate(range(0, self._op.depth, instruction.depth)):
            words = self._words[_LHS_REGISTERS * step :][:_LHS_REGISTERS]
            own = words if self._left is None else self._left(depth)
            overwrites = bool(sums and self._totals and not step)
            for i, (start, right) in enumerate(zip(starts, rights, strict=True)):
                width, operands = min(columns - start, most), (own, right(depth), self._majors)
                pieces[i] = ptx.mma(instruction, width, pieces[i] or None, *operands, overwrites)
        ptx.mma_commit()
        return [x for piece in pieces for x in piece]

    def finish(self, later: int, is_pinned: bool) -> list[ir.Value]:
        """Wait for it, and give its result's registers. So many groups were started after it."""
        found: list[ir.Value] = []
        for number, sums in enumerate(started := list(self._started)):
            running = len(started) - number - 1 + later * (number < self.groups)
            sums = ptx.mma_wait(running, sums, is_pinned and not number)
            own = added(sums, self._totals[len(found) :])
            if len(started) < len(self._runs):  # The next run takes over this one's registers.
                first, columns = self._runs[len(started)]
                pinned = ptx.mma_fence([*own, *sums[: columns // 2]])
                own, sums = pinned[: len(own)], pinned[len(own) :]
                started.append(self._start(first, columns, sums))
            found += own
        return found
