"""The rules of the cooperative schedule, where every warp both copies and computes."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

from mlir import ir

from attnc.codegen.gpu import mma_sync, ptx
from attnc.codegen.gpu.gathered_rows import copy_for
from attnc.codegen.gpu.global_memory import Place
from attnc.codegen.gpu.parameters import Parameters
from attnc.codegen.gpu.shared_tiles import SharedTile
from attnc.codegen.gpu.thread_code import ThreadCode
from attnc.codegen.gpu.threads import Thread
from attnc.codegen.gpu.widening import widen
from attnc.dialects import sched, tile
from attnc.ir import emit, memory, types
from attnc.targets import Gpu
from attnc.targets.layouts import CHUNK_BYTES, WARP_THREADS


@dataclass(frozen=True)
class _Channel:
    op: sched.Channel
    start: ir.Value
    sent: ir.Value  # Counters on the stack, which LLVM turns into registers.
    received: ir.Value

    def next_slot(self, counter: ir.Value, thread: Thread) -> SharedTile:
        count = memory.load(counter, types.i32())
        memory.store(emit.add(count, 1), counter)
        address = emit.add(
            self.start, emit.mul(emit.rem(count, self.op.stages), self.op.slot_bytes)
        )
        return SharedTile(address, self.op.slot_type, self.op.slot_layout, thread)


class CooperativeCode(ThreadCode):
    """Writes a thread of the cooperative schedule."""

    def __init__(
        self, kernel: tile.Kernel, chip: Gpu, parameters: Parameters, shared: ir.Value
    ) -> None:
        thread = Thread(kernel.op.attributes[sched.WARPS].value)
        super().__init__(kernel, thread, chip, parameters, shared)
        self.rules |= {
            sched.Channel.name: self._channel,
            sched.Send.name: self._send,
            sched.Put.name: self._put,
            sched.Barrier.name: lambda op: ptx.sync_block(),
            sched.Sync.name: lambda op: ptx.sync_copies(),
            sched.Receive.name: self._receive,
            sched.Mma.name: self._mma,
            sched.Wait.name: lambda op: self.read([sched.Wait(op).pending]),
            sched.Grid.name: lambda op: [],
        }

    @staticmethod
    def block_threads(kernel: tile.Kernel) -> int:
        return WARP_THREADS * kernel.op.attributes[sched.WARPS].value

    @staticmethod
    def gains_by_dependent_launch(kernel: tile.Kernel) -> bool:
        """Only the smallest kernels gain by programmatic dependent launch.

        Early blocks crowd onto the multiprocessors that are free first, and leave others idle.
        """
        return kernel.op.attributes[sched.WARPS].value == 1 and not sched.Mma.all_in(kernel.op)

    def _channel(self, operation: ir.Operation) -> list[Any]:
        op, counters = sched.Channel(operation), [memory.stack_slot(types.i32()) for _ in range(2)]
        for counter in counters:
            memory.store(emit.constant(0, types.i32()), counter)
        return [_Channel(op, emit.add(self.shared, op.offset), *counters)]

    def _receive(self, op: ir.Operation) -> list[Any]:
        """A tile of 8 bits is widened now. Whoever read the last one has passed a sync since."""
        channel, thread = self.values[sched.Receive(op).channel], self.thread
        slot, own = channel.next_slot(channel.received, thread), channel.op
        if own.stored is None:
            return [slot]
        address = emit.add(channel.start, own.stages * own.slot_bytes)
        wide = SharedTile(address, own.tile_type, own.layout, thread)
        widen(slot, wide, thread.id, thread.count, self.chip)
        ptx.sync_block()
        return [wide]

    def _put(self, operation: ir.Operation) -> None:
        op = sched.Put(operation)
        op.require(not op.transposed, "cannot be transposed in the cooperative schedule")
        (channel, value), part = self.read([op.channel, op.tile]), self.part(op.tile)
        slot = channel.next_slot(channel.sent, self.thread)
        with part.unless_repeated():
            slot.write_pairs(value, part)

    def _send(self, operation: ir.Operation) -> None:
        op = sched.Send(operation)
        channel = self.values[op.channel]
        slot, thread = channel.next_slot(channel.sent, self.thread), self.thread
        if op.is_gathered:
            copy_for(op)(op, self.gathered(op), thread.warp, thread.warps, thread.lane).start(slot)
            return
        for piece, place in enumerate(self.places(op)):
            self._copy(op, place, slot, piece * op.piece_rows)

    def _copy(self, op: sched.Send, place: Place, slot: SharedTile, first_row: int) -> None:
        """Copy one piece. A thread keeps its place in a grid of chunks, which moves over it."""
        thread, array, at = self.thread, place.array, place.at
        rows, columns, width = op.piece_rows, op.tile_type.shape[1], types.size_bytes(op.tile_type)
        chunk = CHUNK_BYTES // width
        across = math.gcd(emit.ceil_div(columns, chunk), 8)
        down = thread.count // across
        row, column = emit.div(thread.id, across), emit.mul(emit.rem(thread.id, across), chunk)
        corner = list(at)
        corner[op.dims[0]], corner[-1] = emit.add(at[op.dims[0]], row), emit.add(at[-1], column)
        source = array.address_of(corner, contiguous_bytes=width)
        rows_left = emit.sub(place.row_count(), row)
        columns_left = emit.sub(array.sizes[-1], corner[-1])
        for r in range(0, rows, down):
            line = emit.add(source, emit.mul(array.stride_bytes[op.dims[0]], r))
            in_tile = emit.compare("slt", row, rows - r) if r + down > rows else None
            for c in range(0, columns, across * chunk):
                count = emit.minimum(emit.maximum(emit.sub(columns_left, c), 0), chunk)
                size = emit.select(emit.compare("sgt", rows_left, r), emit.mul(count, width), 0)
                shared = slot.at((row, first_row + r), (column, c))
                ptx.copy_chunk(shared, line, c * width, size, in_tile)

    def _mma(self, operation: ir.Operation) -> list[Any]:
        op = sched.Mma(operation)
        lhs, rhs, acc = self.read([op.lhs, op.rhs, op.acc])
        return [mma_sync.matmul(op, lhs, rhs, acc, self.part(op.acc))]
