"""Stashed tiles. They lie in the order of the registers, so a warp sends one contiguous run."""

from __future__ import annotations

import functools
from collections.abc import Sequence

from mlir import ir

from attnc.dialects import emit, memory, tile, types
from attnc.passes.gpu.codegen import ptx
from attnc.passes.gpu.codegen.fragments import Fragment
from attnc.passes.gpu.codegen.threads import BLOCK_ROWS, WARP_THREADS, Thread

_LANE_BYTES = 16  # A thread's four of 16 x 8 elements.
_REGISTER_BYTES = 4 * WARP_THREADS
_BLOCK_BYTES = _LANE_BYTES * WARP_THREADS
_UNSEEN = -1


def _offset(row: emit.Operand, column: emit.Operand, columns: int) -> emit.Operand:
    """In bytes. It is additive over the parts of a position that have no bit in common."""
    block = emit.add(emit.mul(emit.div(row, BLOCK_ROWS), columns // 8), emit.div(column, 8))
    lane = emit.add(emit.mul(emit.rem(row, 8), 4), emit.div(emit.rem(column, 8), 2))
    register = emit.add(emit.mul(emit.rem(emit.div(row, 8), 2), 2), emit.rem(column, 2))
    within = emit.add(emit.mul(lane, _LANE_BYTES), emit.mul(register, 4))
    return emit.add(emit.mul(block, _BLOCK_BYTES), within)


def _advanced(address: ir.Value, offset: emit.Operand) -> ir.Value:
    return emit.add(address, emit.convert(offset, address.type))


def unstash(op: tile.Unstash, cell: ir.Value, thread: Thread) -> Fragment:
    part, order = thread.part(op.tile_type), -1 if op.has("transposed") else 1

    def offset(*position: emit.Operand) -> emit.Operand:
        row, column = position[::order]
        return _offset(row, column, op.tile_type.shape[::order][1])

    address = _advanced(cell, offset(thread.first_row(part), thread.first_column()))
    return Fragment.build(part, lambda row, column: ptx.load_float(address, offset(row, column)))


class Turns:
    """One warp's part in stashing. It has rows and a mark of its own, so warps need no barrier.

    The copy engine adds in the background, and the warp owes its mark until that has ended.
    """

    def __init__(self, thread: Thread) -> None:
        self.thread = thread
        # On the stack, which LLVM turns into registers.
        self._place = memory.stack_slot(types.i64())
        self._owed, self._seen = (memory.stack_slot(types.i32()) for _ in range(2))
        memory.store(emit.constant(0, types.i64()), self._place)
        self._set(self._owed, 0)
        self._set(self._seen, _UNSEEN)

    @staticmethod
    def _set(slot: ir.Value, word: emit.Operand) -> None:
        memory.store(emit.constant(word, types.i32()), slot)

    def settle(self, later_groups: int = 0) -> None:
        """Set the mark that is owed. This must come before any wait for another task."""
        mark, place = memory.load(self._owed, types.i32()), memory.load(self._place, types.i64())
        ptx.mark_when_stored(place, mark, later_groups)
        self._set(self._owed, 0)

    def look(self, place: ir.Value, mark: ir.Value) -> None:
        self.settle()
        self._set(self._seen, ptx.read_mark(place, emit.compare("ne", mark, 0)))

    def stash(
        self,
        floats: Sequence[ir.Value],
        cell: ir.Value,
        place: ir.Value,
        turn: Sequence[ir.Value],
        staging: tuple[ir.Value, int],
    ) -> None:
        """`turn` is the mark to wait for and that to set; `staging` an address and its bytes."""
        (after, mark), (shared, room) = turn, staging
        is_real, count = emit.compare("ne", mark, 0), room // _REGISTER_BYTES
        run = _advanced(cell, emit.mul(self.thread.warp, len(floats) * _REGISTER_BYTES))
        own = _advanced(shared, emit.mul(self.thread.lane, _LANE_BYTES))
        self.settle()
        for first in range(0, len(floats), count):
            some = floats[first:][:count]
            ptx.tma_store_wait()
            for i in range(0, len(some), 4):
                ptx.store_floats((own, i * _REGISTER_BYTES), some[i : i + 4])
            ptx.fence_for_copy_engine()
            target, size = _advanced(run, first * _REGISTER_BYTES), len(some) * _REGISTER_BYTES
            send = functools.partial(ptx.bulk_store, target, shared, size)
            with emit.when(is_real):
                if not first:
                    ptx.await_mark(place, after, memory.load(self._seen, types.i32()))
                is_empty = emit.compare("eq", after, 0)
                emit.branch(is_empty, functools.partial(send, False), functools.partial(send, True))
            ptx.tma_store_commit()
        memory.store(place, self._place)
        self._set(self._owed, mark)
        self._set(self._seen, _UNSEEN)
