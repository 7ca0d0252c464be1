"""The reduce warps of Hopper's schedule, which hand guarded adds to TMA.

To acquire a semaphore, to add and to release each take a trip to the L2 cache, and together as long
as a step of the backward pass. So three warps take the adds in rotation.
"""

from __future__ import annotations

import functools
from typing import NamedTuple

from mlir import ir

from attnc.codegen.gpu import ptx
from attnc.codegen.gpu.fragments import Fragment
from attnc.codegen.gpu.sums import BLOCK_BYTES, LANE_FLOATS, Order
from attnc.codegen.gpu.threads import Part
from attnc.dialects import sched
from attnc.dialects.sched import REDUCE_WARPS
from attnc.ir import emit, types
from attnc.targets import Gpu
from attnc.targets.layouts import BLOCK_COLUMNS, BLOCK_ROWS, GROUP_WARPS

# A reduce warp's mailbox holds a request, and then mbarriers: that it is "posted", that it is
# "taken", and one for each warpgroup, that its part is "staged". After the mailboxes comes one for
# each warpgroup, that its part of the room is "free".
_POSTED, _TAKEN, _STAGED, _MAILBOX_BYTES = 24, 32, 40, 64
_BARRIER_BYTES = 8
_CLAIMED = -1  # In a semaphore, while the first add in any order is under way.


class Request(NamedTuple):
    """What the producer asks of a reduce warp. With a `turn` of 0, the tile is dropped."""

    sum: ir.Value  # Its address. 0 tells the warp to end.
    semaphore: ir.Value  # Its address.
    after: ir.Value
    turn: ir.Value


class ReduceWarps:
    """All three sides of it. The n-th request and the n-th staged tile go to warp n % 3."""

    def __init__(self, op: sched.Stage, chip: Gpu, shared: ir.Value, part: Part) -> None:
        self._part, self._order = part, Order(chip, part.tile.shape[1])
        self._groups = range(part.thread.warps // GROUP_WARPS)
        self._room, self._barriers = (emit.add(shared, x) for x in (op.offset, op.barriers))

    def _mailbox(self, warp: emit.Operand, field: emit.Operand = 0) -> ir.Value:
        return emit.add(emit.add(self._barriers, emit.mul(warp, _MAILBOX_BYTES)), field)

    def _staged(self, warp: emit.Operand, group: emit.Operand) -> ir.Value:
        return self._mailbox(warp, emit.add(emit.mul(group, _BARRIER_BYTES), _STAGED))

    def _free(self, group: emit.Operand) -> ir.Value:
        return self._mailbox(REDUCE_WARPS, emit.mul(group, _BARRIER_BYTES))

    def initialize(self) -> None:
        for warp in range(REDUCE_WARPS):
            ptx.barrier_init(self._mailbox(warp, _POSTED), 1)
            ptx.barrier_init(self._mailbox(warp, _TAKEN), 1, is_passed=True)
            for group in self._groups:
                ptx.barrier_init(self._staged(warp, group), GROUP_WARPS)
        for group in self._groups:
            ptx.barrier_init(self._free(group), 1, is_passed=True)

    def request(self, number: ir.Value, request: Request) -> None:
        """In the producer."""
        warp, count = emit.rem(number, REDUCE_WARPS), emit.div(number, REDUCE_WARPS)
        ptx.barrier_wait(self._mailbox(warp, _TAKEN), emit.bit_and(count, 1))
        ptx.store_request(self._mailbox(warp), request)
        ptx.barrier_arrive(self._mailbox(warp, _POSTED))

    def dismiss(self, count: ir.Value) -> None:
        """In the producer, after its last request. It has made `count`."""
        nowhere, none = (emit.constant(0, x) for x in (types.i64(), types.i32()))
        for i in range(REDUCE_WARPS):
            self.request(emit.add(count, i), Request(nowhere, nowhere, none, none))

    def stage(self, number: ir.Value, value: Fragment) -> None:
        """In a consumer. The room is an image of the sum."""
        part, floats = self._part, value.registers()
        group = emit.div(part.thread.warp, GROUP_WARPS)
        ptx.barrier_wait(self._free(group), emit.bit_and(number, 1))
        own = emit.add(self._room, self._order.offset(part.first_row(), part.first_column()))
        with part.unless_repeated():
            for block, first in enumerate(range(0, len(floats), LANE_FLOATS)):
                ptx.store_floats((own, block * BLOCK_BYTES), floats[first : first + LANE_FLOATS])
        ptx.sync_warp()
        ptx.warp_arrive(self._staged(emit.rem(number, REDUCE_WARPS), group))

    def serve(self, warp: ir.Value, is_ordered: bool) -> None:
        """In one lane of a reduce warp: carry out its requests."""
        kinds = [types.i64(), types.i64(), types.i32(), types.i32()]

        def receive(count: ir.Value) -> list[ir.Value]:
            ptx.barrier_wait(self._mailbox(warp, _POSTED), emit.bit_and(count, 1))
            request = Request(*ptx.load_request(self._mailbox(warp)))
            return [emit.compare("ne", request.sum, 0), count, *request]

        def carry_out(count: ir.Value, *words: ir.Value) -> list[ir.Value]:
            ptx.barrier_arrive(self._mailbox(warp, _TAKEN))
            self._add(warp, emit.bit_and(count, 1), Request(*words), is_ordered)
            return [emit.add(count, 1)]

        emit.loop_while([emit.constant(0, types.i32())], receive, carry_out, [types.i32(), *kinds])

    def _add(self, warp: ir.Value, parity: ir.Value, request: Request, is_ordered: bool) -> None:
        is_wanted = emit.compare("ne", request.turn, 0)

        def acquire() -> list[ir.Value]:
            return [_await_turn(request) if is_ordered else self._claim(warp, parity, request)]

        (is_first,) = emit.branch(is_wanted, acquire, lambda: [is_wanted], [types.i1()])
        for group in self._groups:
            ptx.barrier_wait(self._staged(warp, group), parity)
            ptx.fence_for_tma(whole_warp=False)
            with emit.when(is_wanted):
                store, add = (
                    functools.partial(self._send, group, request.sum, x) for x in (False, True)
                )
                emit.branch(is_first, store, add)
            ptx.send_stores()
            ptx.barrier_arrive(self._free(group))
        with emit.when(is_wanted if is_ordered else is_first):
            ptx.set_semaphore(request.semaphore, request.turn)

    def _claim(self, warp: ir.Value, parity: ir.Value, request: Request) -> ir.Value:
        """Whether this add is the sum's first. If not, it has waited until the first has landed.

        It claims a sum only once the whole tile is staged. Whoever then waits for it waits for no
        other task, so there can be no cycle.
        """

        def try_to_claim() -> list[ir.Value]:
            for group in self._groups:
                ptx.barrier_wait(self._staged(warp, group), parity)
            return [ptx.swap_if_zero(request.semaphore, _CLAIMED)]

        def wait() -> list[ir.Value]:
            (held,) = emit.branch(
                emit.compare("eq", seen, 0), try_to_claim, lambda: [seen], [seen.type]
            )
            with emit.when(emit.compare("ne", held, 0)):
                ptx.await_semaphore(request.semaphore, request.turn)
            return [held]

        seen = ptx.read_semaphore(request.semaphore)
        (held,) = emit.branch(
            emit.compare("ne", seen, request.turn), wait, lambda: [seen], [seen.type]
        )
        return emit.compare("eq", held, 0)

    def _send(self, group: int, address: ir.Value, adds: bool) -> None:
        """Start to store or add a warpgroup's part, in as few runs as can be."""
        layout, width = self._part.layout, self._part.type.shape[1]
        size, runs = width // BLOCK_COLUMNS * BLOCK_BYTES, dict[int, int]()  # Starts, by ends.
        for warp in range(layout.warps)[group * GROUP_WARPS :][:GROUP_WARPS]:
            across, down = divmod(warp, layout.down)
            start = self._order.offset(down * BLOCK_ROWS, across * width)
            runs[start + size] = runs.pop(start, start)
        for end, start in runs.items():
            ptx.bulk_store(emit.add(address, start), emit.add(self._room, start), end - start, adds)


def _await_turn(request: Request) -> ir.Value:
    """Whether this add is the sum's first. If not, it has waited for the one before."""
    with emit.when(emit.compare("ne", request.after, 0)):
        ptx.await_semaphore(request.semaphore, request.after)
    return emit.compare("eq", request.after, 0)
