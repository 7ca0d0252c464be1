"""Stashed tiles. They lie in the order of the registers, so a warp sends one contiguous run."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from mlir import ir

from attnc.codegen.gpu import ptx
from attnc.codegen.gpu.fragments import Fragment
from attnc.codegen.gpu.threads import BLOCK_ROWS, GROUP_WARPS, WARP_SLAB_BYTES, WARP_THREADS, Thread
from attnc.dialects import sched, tile
from attnc.ir import emit, types

_LANE_BYTES = 16  # A thread's four of 16 x 8 elements.
_REGISTER_BYTES = 4 * WARP_THREADS
_BLOCK_BYTES = _LANE_BYTES * WARP_THREADS
_BARRIERS = (24, 32)  # Their offsets, after a note.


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


class Note(NamedTuple):
    cell: ir.Value  # The address of a warpgroup's rows.
    place: ir.Value  # That of their mark.
    after: ir.Value
    mark: ir.Value


class Courier:
    """A spare warp of the producer's that sends one warpgroup's stashes, and does their waiting.

    The warpgroup leaves its rows in its staging room, with a note of where they go and in whose
    turn. A "full" and an "empty" barrier guard both. A note with a mark of 0 ends the courier.
    """

    def __init__(self, op: sched.StagedStash, shared: ir.Value, group: emit.Operand) -> None:
        self._warp_bytes = op.integer("slabs") * WARP_SLAB_BYTES
        start = emit.add(op.integer("offset"), emit.mul(group, GROUP_WARPS * self._warp_bytes))
        self._room = emit.add(shared, start)
        own = emit.add(op.integer("barriers"), emit.mul(group, op.BOOKKEEPING_BYTES))
        self._note = emit.add(shared, own)
        self._full, self._empty = (emit.add(self._note, at) for at in _BARRIERS)
        self._sent_bytes = BLOCK_ROWS * op.tile_type.shape[1] * types.size_bytes(op.tile_type)

    def initialize(self) -> None:
        ptx.barrier_init(self._full, GROUP_WARPS)
        ptx.barrier_init(self._empty, 1)

    def hand_over(
        self, floats: Sequence[ir.Value], note: Note, count: ir.Value, thread: Thread
    ) -> None:
        """In the warpgroup, which has left `count` notes so far."""
        ptx.barrier_wait(self._empty, emit.bit_xor(emit.bit_and(count, 1), 1))
        warp = emit.rem(thread.warp, GROUP_WARPS)
        own = emit.add(emit.mul(warp, self._warp_bytes), emit.mul(thread.lane, _LANE_BYTES))
        for i in range(0, len(floats), 4):
            ptx.store_floats((emit.add(self._room, own), i * _REGISTER_BYTES), floats[i : i + 4])
        is_first = emit.compare("eq", thread.lane, 0)
        ptx.store_note(self._note, note, emit.bit_and(is_first, emit.compare("eq", warp, 0)))
        ptx.sync_warp()
        ptx.barrier_arrive(self._full, is_first)

    def serve(self) -> None:
        """In one lane of the courier."""
        kinds = [types.i64(), types.i64(), types.i32(), types.i32()]

        def receive(count: ir.Value) -> list[ir.Value]:
            ptx.barrier_wait(self._full, emit.bit_and(count, 1))
            note = Note(*ptx.load_note(self._note))
            return [emit.compare("ne", note.mark, 0), count, *note]

        def send(count: ir.Value, *words: ir.Value) -> list[ir.Value]:
            note = Note(*words)

            def rows(adds: bool) -> None:
                if adds:
                    ptx.await_mark(note.place, note.after)
                ptx.fence_for_copy_engine(whole_warp=False)
                for warp in range(GROUP_WARPS):
                    source = emit.add(self._room, warp * self._warp_bytes)
                    target = emit.add(note.cell, warp * self._sent_bytes)
                    ptx.bulk_store(target, source, self._sent_bytes, adds)

            is_first = emit.compare("eq", note.after, 0)
            emit.branch(is_first, lambda: rows(adds=False), lambda: rows(adds=True))
            ptx.send_stores()
            ptx.barrier_arrive(self._empty, emit.constant(True, types.i1()))
            ptx.set_mark(note.place, note.mark)
            return [emit.add(count, 1)]

        emit.loop_while([emit.constant(0, types.i32())], receive, send, [types.i32(), *kinds])
