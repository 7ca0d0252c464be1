"""Stashed tiles. They lie in the order of the registers, so a warp writes one contiguous run."""

from __future__ import annotations

from collections.abc import Sequence

from mlir import ir

from attnc.dialects import emit, sched, tile
from attnc.passes.gpu.codegen import ptx
from attnc.passes.gpu.codegen.fragments import Fragment
from attnc.passes.gpu.codegen.threads import BLOCK_ROWS, WARP_SLAB_BYTES, WARP_THREADS, Thread

_LANE_BYTES = 16  # A thread's four of 16 x 8 elements.
_REGISTER_BYTES = 4 * WARP_THREADS
_BLOCK_BYTES = _LANE_BYTES * WARP_THREADS


def _offset(row: emit.Operand, column: emit.Operand, columns: int) -> emit.Operand:
    """In bytes. It is additive over the parts of a position that have no bit in common."""
    block = emit.add(emit.mul(emit.div(row, BLOCK_ROWS), columns // 8), emit.div(column, 8))
    lane = emit.add(emit.mul(emit.rem(row, 8), 4), emit.div(emit.rem(column, 8), 2))
    register = emit.add(emit.mul(emit.rem(emit.div(row, 8), 2), 2), emit.rem(column, 2))
    within = emit.add(emit.mul(lane, _LANE_BYTES), emit.mul(register, 4))
    return emit.add(emit.mul(block, _BLOCK_BYTES), within)


def _advanced(address: ir.Value, offset: emit.Operand) -> ir.Value:
    return emit.add(address, emit.convert(offset, address.type))


def _write(
    kind: str, floats: Sequence[ir.Value], start: ir.Value, thread: Thread, width: int = 4
) -> None:
    address = _advanced(start, emit.mul(thread.lane, _LANE_BYTES))
    for i in range(0, len(floats), width):
        ptx.write_floats(kind, address, i // 4 * _BLOCK_BYTES + i % 4 * 4, floats[i : i + width])


def _warp_run(cell: ir.Value, floats: Sequence[ir.Value], thread: Thread) -> ir.Value:
    return _advanced(cell, emit.mul(thread.warp, len(floats) * _REGISTER_BYTES))


def stash(op: tile.Stash, value: Fragment, cell: ir.Value, thread: Thread) -> None:
    """Four floats can be added at once only from PTX 8.1 on."""
    floats = value.registers()
    kind, width = ("red.global.add", 1) if op.has("adds") else ("st.global", 4)
    _write(kind, floats, _warp_run(cell, floats, thread), thread, width)


def staged_add(
    op: sched.StagedStash, value: Fragment, cell: ir.Value, staging: ir.Value, thread: Thread
) -> None:
    """Each warp stages and sends its own rows, so the warps need no barrier."""
    floats, room = value.registers(), op.integer("slabs") * WARP_SLAB_BYTES // _REGISTER_BYTES
    run = _warp_run(cell, floats, thread)
    for first in range(0, len(floats), room):
        own = floats[first:][:room]
        ptx.tma_store_wait()
        _write("st.shared", own, staging, thread)
        ptx.fence_for_copy_engine()
        address = _advanced(run, first * _REGISTER_BYTES)
        ptx.bulk_add(address, staging, len(own) * _REGISTER_BYTES, ptx.elect())
        ptx.tma_store_commit()


def unstash(op: tile.Unstash, cell: ir.Value, thread: Thread) -> Fragment:
    part, order = thread.part(op.tile_type), -1 if op.has("transposed") else 1

    def offset(*position: emit.Operand) -> emit.Operand:
        row, column = position[::order]
        return _offset(row, column, op.tile_type.shape[::order][1])

    address = _advanced(cell, offset(thread.first_row(part), thread.first_column()))
    return Fragment.build(part, lambda row, column: ptx.load_float(address, offset(row, column)))
