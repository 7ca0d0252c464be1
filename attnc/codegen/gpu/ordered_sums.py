"""Ordered sums in Hopper's schedule, where TMA adds each tile to global memory in its turn.

A sum's elements lie in the order of the registers, so each warp's rows are one contiguous run.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mlir import ir

from attnc.codegen.gpu import ptx
from attnc.codegen.gpu.fragments import Fragment, register_types
from attnc.codegen.gpu.threads import ROW_LANES, WARP_SLAB_BYTES, Part, Thread
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.targets.layouts import (
    BLOCK_COLUMNS,
    BLOCK_ROWS,
    GROUP_WARPS,
    REGISTER_BYTES,
    WARP_THREADS,
)

_LANE_FLOATS = BLOCK_ROWS * BLOCK_COLUMNS // WARP_THREADS  # Of one block.
_LANE_BYTES = _LANE_FLOATS * REGISTER_BYTES
_BLOCK_BYTES = _LANE_BYTES * WARP_THREADS
_BARRIERS = (24, 32)  # Their offsets in a mailbox, after the request.


def _offset(row: emit.Operand, column: emit.Operand, columns: int) -> emit.Operand:
    """Where an element lies in its sum, in bytes.

    That is additive over the parts of a position that have no bit in common.
    """
    half, across = BLOCK_ROWS // 2, columns // BLOCK_COLUMNS
    block = emit.add(emit.mul(emit.div(row, BLOCK_ROWS), across), emit.div(column, BLOCK_COLUMNS))
    lane = emit.add(
        emit.mul(emit.rem(row, half), ROW_LANES), emit.div(emit.rem(column, BLOCK_COLUMNS), 2)
    )
    register = emit.add(emit.mul(emit.rem(emit.div(row, half), 2), 2), emit.rem(column, 2))
    within = emit.add(emit.mul(lane, _LANE_BYTES), emit.mul(register, REGISTER_BYTES))
    return emit.add(emit.mul(block, _BLOCK_BYTES), within)


def load_sum(op: tile.LoadSum, start: ir.Value, is_inside: ir.Value, part: Part) -> Fragment:
    """Read the sum whose address is `start`, or give zeros."""
    order = -1 if op.transposed else 1

    def offset(*position: emit.Operand) -> emit.Operand:
        row, column = position[::order]
        return _offset(row, column, op.tile_type.shape[::order][1])

    own = offset(part.first_row(), part.first_column())
    address = emit.add(start, emit.convert(own, start.type))

    def fill(item: Callable[[int, int], ir.Value]) -> Callable[[], list[ir.Value]]:
        return lambda: Fragment.build(part.type, item).registers()

    registers = emit.branch(
        is_inside,
        fill(lambda row, column: ptx.load_float(address, offset(row, column))),
        fill(lambda row, column: emit.constant(0.0, types.f32())),
        register_types(part.type),
    )
    return Fragment.from_registers(part.type, registers)


class Request(NamedTuple):
    """What a warpgroup asks of its reduce warp. One with a `turn` of 0 tells it to end."""

    rows: ir.Value  # The address of the warpgroup's rows in the sum.
    semaphore: ir.Value  # The address of theirs.
    after: ir.Value
    turn: ir.Value


class ReduceWarp:
    """A spare warp of the producer's, which waits for one warpgroup's turns so that it need not.

    The warpgroup leaves its rows in its staging room, and a request in its mailbox. A "full" and an
    "empty" barrier guard both.
    """

    def __init__(self, op: sched.TmaReduce, shared: ir.Value, group: emit.Operand) -> None:
        self._warp_bytes = op.slabs * WARP_SLAB_BYTES
        start = emit.add(op.offset, emit.mul(group, GROUP_WARPS * self._warp_bytes))
        self._room = emit.add(shared, start)
        self._mailbox = emit.add(shared, emit.add(op.barriers, emit.mul(group, op.MAILBOX_BYTES)))
        self._full, self._empty = (emit.add(self._mailbox, at) for at in _BARRIERS)
        self._sent_bytes = BLOCK_ROWS * sched.row_bytes(op.tile_type)

    def initialize(self) -> None:
        ptx.barrier_init(self._full, GROUP_WARPS)
        ptx.barrier_init(self._empty, 1, is_passed=True)

    def hand_over(
        self, floats: Sequence[ir.Value], request: Request, count: ir.Value, thread: Thread
    ) -> None:
        """Leave rows and a request, in the warpgroup, which has made `count` requests so far."""
        ptx.barrier_wait(self._empty, emit.bit_and(count, 1))
        warp = emit.rem(thread.warp, GROUP_WARPS)
        own = emit.add(emit.mul(warp, self._warp_bytes), emit.mul(thread.lane, _LANE_BYTES))
        for block, first in enumerate(range(0, len(floats), _LANE_FLOATS)):
            place = emit.add(self._room, own), block * _BLOCK_BYTES
            ptx.store_floats(place, floats[first : first + _LANE_FLOATS])
        is_first = thread.is_first_lane()
        is_leader = emit.bit_and(is_first, emit.compare("eq", warp, 0))
        ptx.store_request(self._mailbox, request, is_leader)
        ptx.sync_warp()
        ptx.barrier_arrive(self._full, is_first)

    def serve(self) -> None:
        """Carry out the warpgroup's requests, in one lane of the reduce warp."""
        kinds = [types.i64(), types.i64(), types.i32(), types.i32()]

        def receive(count: ir.Value) -> list[ir.Value]:
            ptx.barrier_wait(self._full, emit.bit_and(count, 1))
            request = Request(*ptx.load_request(self._mailbox))
            return [emit.compare("ne", request.turn, 0), count, *request]

        def send(count: ir.Value, *words: ir.Value) -> list[ir.Value]:
            self._send(Request(*words))
            return [emit.add(count, 1)]

        emit.loop_while([emit.constant(0, types.i32())], receive, send, [types.i32(), *kinds])

    def _send(self, request: Request) -> None:
        def rows(adds: bool) -> None:
            if adds:
                ptx.await_semaphore(request.semaphore, request.after)
            for warp in range(GROUP_WARPS):
                source = emit.add(self._room, warp * self._warp_bytes)
                target = emit.add(request.rows, warp * self._sent_bytes)
                ptx.bulk_store(target, source, self._sent_bytes, adds)

        ptx.fence_for_tma(whole_warp=False)
        is_first = emit.compare("eq", request.after, 0)
        emit.branch(is_first, lambda: rows(adds=False), lambda: rows(adds=True))
        ptx.send_stores()
        ptx.barrier_arrive(self._empty, emit.constant(True, types.i1()))
        ptx.set_semaphore(request.semaphore, request.turn)
