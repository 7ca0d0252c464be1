"""The rules of Hopper's schedule, where a producer warp copies and consumer warpgroups compute."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from mlir import ir

from attnc.analysis import costs
from attnc.codegen.gpu import ordered_sums, ptx, tma, wgmma
from attnc.codegen.gpu.fragments import Fragment, is_packed
from attnc.codegen.gpu.parameters import Parameters
from attnc.codegen.gpu.rings import Ring
from attnc.codegen.gpu.shared_tiles import SharedTile
from attnc.codegen.gpu.thread_code import ThreadCode
from attnc.codegen.gpu.threads import WARP_SLAB_BYTES, Thread
from attnc.dialects import sched, tile
from attnc.ir import emit, memory, types
from attnc.ir.rewrite import body, constant_of, ops, walk
from attnc.targets import Gpu
from attnc.targets.layouts import GROUP_ROWS, GROUP_WARPS, WARP_THREADS


def _producer_registers(roles: ir.Operation, groups: int) -> int:
    """How many registers each thread of the producer keeps for itself."""
    if groups > 2:
        return 32
    sends = sched.Send.all_in(roles)
    if any(len(send.pieces) > 1 for send in sends):  # Each piece of a tile has its own place.
        return 72
    is_simple = not any(send.has_ends for send in sends)
    is_crowded = any(len(walk(loop, sched.Mma.name)) > 2 for loop in walk(roles, "scf.for"))
    return 24 if is_simple and is_crowded else 40


class SpecializedCode(ThreadCode):
    """Writes a thread of Hopper's schedule. Warpgroup 0 is the producer's, and consumers follow."""

    def __init__(
        self, kernel: tile.Kernel, chip: Gpu, parameters: Parameters, shared: ir.Value
    ) -> None:
        self.groups = kernel.op.attributes[sched.CONSUMERS].value
        super().__init__(Thread(GROUP_WARPS * self.groups, GROUP_WARPS), chip, parameters, shared)
        self.slots: dict[ir.Value, tuple[Ring, ir.Value]] = {}  # Of each received tile.
        self.reduces = sched.TmaReduce.all_in(kernel.op)  # They share their reduce warps.
        self.requests = memory.stack_slot(types.i32())  # How many this warpgroup has made.
        memory.store(emit.constant(0, types.i32()), self.requests)
        self.rules |= {
            "scf.if": self._if_or_roles,
            sched.IsProducer.name: lambda op: [emit.compare("slt", self.thread.warp, 0)],
            sched.Channel.name: lambda op: [Ring(sched.Channel(op), shared, self.thread)],
            sched.Queue.name: lambda op: [Ring(sched.Queue(op), shared, self.thread)],
            sched.Send.name: self._send,
            sched.Put.name: self._put,
            sched.TmaReduce.name: self._tma_reduce,
            sched.Receive.name: self._receive,
            sched.Release.name: self._release,
            sched.Mma.name: self._mma,
            sched.Wait.name: self._wait,
            sched.StagedStore.name: self._staged_store,
            sched.WriteBack.name: self._write_back,
            sched.NextTask.name: self._next_task,
            sched.Post.name: self._post,
            sched.Take.name: self._take,
        }

    @staticmethod
    def block_threads(kernel: tile.Kernel) -> int:
        return WARP_THREADS * GROUP_WARPS * (1 + kernel.op.attributes[sched.CONSUMERS].value)

    # Roles.

    @staticmethod
    def gains_by_dependent_launch(kernel: tile.Kernel) -> bool:
        """A kernel gains by programmatic dependent launch unless its setup reads memory."""
        return not any(
            op.name.startswith("memref.") and op.name != "memref.dim" for op in ops(kernel.body)
        )

    def is_setup(self, op: ir.Operation) -> bool:
        is_roles = op.name == "scf.if" and sched.IsProducer.producing(op.operands[0]) is not None
        return is_roles or op.name == sched.IsProducer.name or super().is_setup(op)

    def _group(self) -> ir.Value:
        return emit.div(self.thread.warp, GROUP_WARPS)

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """The code inside is run by one thread of the block."""
        with emit.when(emit.compare("eq", self.thread.warp, -GROUP_WARPS)), emit.when(ptx.elect()):
            yield

    def _if_or_roles(self, op: ir.Operation) -> list[Any]:
        if not sched.IsProducer.producing(op.operands[0]):
            return self.branch(op)
        registers = costs.role_registers(
            self.chip, self.groups, _producer_registers(op, self.groups)
        )
        with self._alone():
            for tensor_map in self.parameters.tensor_maps.values():
                ptx.prefetch_tensor_map(tensor_map)
            for ring in (x for x in self.values.values() if isinstance(x, Ring)):
                ring.initialize()
            for group in range(self.groups if self.reduces else 0):
                ordered_sums.ReduceWarp(self.reduces[0], self.shared, group).initialize()
        ptx.fence_for_tma()  # For the new barriers.
        ptx.sync_block()
        self.await_earlier_kernels()

        def produce() -> None:
            if registers:
                ptx.set_registers("dec", registers.producer)
            if self.reduces:
                group = emit.add(self.thread.warp, GROUP_WARPS - 1)
                emit.branch(emit.compare("slt", group, 0), copy, lambda: reduce(group))
            else:
                copy()

        def copy() -> None:
            with self._alone():
                self.region(body(op, 0))

        def reduce(group: ir.Value) -> None:
            with emit.when(emit.compare("slt", group, self.groups)), emit.when(ptx.elect()):
                ordered_sums.ReduceWarp(self.reduces[0], self.shared, group).serve()

        def consume() -> None:
            if registers:
                ptx.set_registers("inc", registers.consumer)
            self.region(body(op, 1))
            if self.reduces:
                nowhere, none = (emit.constant(0, x) for x in (types.i64(), types.i32()))
                self._hand_over([], ordered_sums.Request(nowhere, nowhere, none, none))
            if walk(op, sched.StagedStore.name):
                ptx.tma_store_wait()

        emit.branch(self.values[op.operands[0]], produce, consume)
        return []

    # Channels and queues.

    def _send(self, operation: ir.Operation) -> None:
        op = sched.Send(operation)
        ring = self.values[op.channel]
        arrival, slot = tma.Arrival(op, self.places(op), self.parameters), ring.wait_empty()
        if sched.Read.name in op.channel_op.readers:  # Those reads are in another proxy.
            ptx.fence_for_tma(whole_warp=False)
        arrival.start(ring.address(slot), ring.full(slot))

    def _put(self, operation: ir.Operation) -> None:
        op = sched.Put(operation)
        op.require(is_packed(op.tile.type), "needs 16-bit floats in Hopper's schedule")
        ring, value = self.read([op.channel, op.tile])
        slot = ring.wait_empty()
        shared, part = self._shared_tile(op.channel_op, slot), self.part(op.tile)
        with part.unless_repeated():
            shared.write_halves(value, part)
        ptx.fence_for_tma()
        ptx.barrier_arrive(ring.full(slot), self.thread.is_first_lane())

    def _receive(self, operation: ir.Operation) -> list[Any]:
        op = sched.Receive(operation)
        ring = self.values[op.channel]
        slot = ring.revisit() if op.again else ring.wait_full()
        self.slots[op.result] = ring, slot
        return [self._shared_tile(op.channel_op, slot)]

    def _shared_tile(self, channel: sched.Channel, slot: ir.Value) -> SharedTile:
        address = self.values[channel.result].address(slot)
        return SharedTile(address, channel.tile_type, channel.layout, self.thread)

    def _release(self, operation: ir.Operation) -> None:
        received = sched.Release(operation).slot
        ring, slot = self.slots[received]
        ring.release(slot, after=self.values[received].loaded)

    def _destination(self, op: tile.Store) -> tma.Destination:
        return tma.Destination(op, self.places(op)[0], self.part(op.tile), self.parameters)

    def _write_back(self, operation: ir.Operation) -> None:
        op = sched.WriteBack(operation)
        value, slot = self.read([op.tile, op.slot])
        tma.write_back(value, slot, self._destination(op))

    def _staged_store(self, operation: ir.Operation) -> None:
        op = sched.StagedStore(operation)
        (value,), destination = self.read([op.tile]), self._destination(op)
        own = emit.mul(self.thread.warp, op.slabs * WARP_SLAB_BYTES)
        staging = emit.add(emit.add(self.shared, op.offset), own)
        tma.staged_store(op, value, staging, destination)

    def _tma_reduce(self, operation: ir.Operation) -> None:
        op = sched.TmaReduce(operation)
        value, after, turn = self.read([op.tile, op.after, op.turn])
        own = emit.mul(self._group(), GROUP_ROWS * op.tile_type.shape[1])
        places = (op.sums, own), (op.semaphores, self._group())
        rows, semaphore = (self.address(memref, op.indices, last) for memref, last in places)
        floats = value.registers()
        is_inside = emit.bit_and(*(self.holds(memref, op.indices) for memref, _ in places))
        with emit.when(emit.bit_and(is_inside, emit.compare("ne", turn, 0))):
            self._hand_over(floats, ordered_sums.Request(rows, semaphore, after, turn))

    def _hand_over(self, floats: list[ir.Value], request: ordered_sums.Request) -> None:
        warp = ordered_sums.ReduceWarp(self.reduces[0], self.shared, self._group())
        count = memory.load(self.requests, types.i32())
        warp.hand_over(floats, request, count, self.thread)
        memory.store(emit.add(count, 1), self.requests)

    def _next_task(self, operation: ir.Operation) -> list[Any]:
        """Claim a task. A launch's last claim wraps the counter to zero, ready for the next."""
        op = sched.NextTask(operation)
        blocks, counter = ptx.special_register("nctaid.x"), self.parameters.task_counter
        last = emit.sub(self.values[op.count], 1)
        if op.from_start:
            return [ptx.wrapping_increment(counter, emit.add(last, blocks))]
        return [emit.add(ptx.wrapping_increment(counter, last), blocks)]

    def _post(self, operation: ir.Operation) -> None:
        op = sched.Post(operation)
        ring, *words = self.read([op.queue, *op.indices])
        slot = ring.wait_empty()
        for i, word in enumerate(words):
            ptx.store_shared((ring.address(slot), sched.Queue.INDEX_BYTES * i), word)
        ptx.barrier_arrive(ring.full(slot), emit.constant(True, types.i1()))

    def _take(self, operation: ir.Operation) -> list[Any]:
        op, size = sched.Take(operation), sched.Queue.INDEX_BYTES
        ring = self.values[op.queue]
        slot = ring.wait_full()
        places = [(ring.address(slot), size * i) for i in range(len(op.indices))]
        words = [ptx.load_shared(place, size, 1)[0] for place in places]
        words = [ptx.from_first_lane(word) for word in words]
        ptx.sync_warp()
        ring.release(slot)
        return words

    # Matmuls.

    def _mma(self, operation: ir.Operation) -> list[Any]:
        op = sched.Mma(operation)
        lhs, rhs, acc = self.read([op.lhs, op.rhs, op.acc])
        if isinstance(lhs, SharedTile):
            lhs = wgmma.SharedOperand.of(lhs, self.shared, not op.lhs_transposed)
            lhs = lhs.rows_of_group(self._group(), op.instruction.rows)
        rhs = wgmma.SharedOperand.of(rhs, self.shared, op.rhs_transposed)
        return [wgmma.start(op, lhs, rhs, None if constant_of(op.acc) == 0 else acc)]

    def _wait(self, operation: ir.Operation) -> list[Any]:
        op, siblings = sched.Wait(operation), ops(operation.block)
        between = siblings[siblings.index(op.mma.op) + 1 : siblings.index(operation)]
        later = sum(other.name == sched.Mma.name for other in between)
        registers = ptx.mma_wait(later, self.values[op.pending], op.pinned)
        return [Fragment.from_registers(self.part(op.result).type, registers)]
