"""The rules of Hopper's schedule, where a producer warp copies and consumer warpgroups compute."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from mlir import ir

from attnc.analysis import costs
from attnc.codegen.gpu import ptx, roles, tma, wgmma
from attnc.codegen.gpu.converting import ConvertingChannel
from attnc.codegen.gpu.fragments import Fragment, is_packed
from attnc.codegen.gpu.gathered_rows import RowStore, copy_for
from attnc.codegen.gpu.item_numbers import ItemNumbers
from attnc.codegen.gpu.parameters import Parameters
from attnc.codegen.gpu.reduce_warps import ReduceWarps, Request
from attnc.codegen.gpu.rings import Ring
from attnc.codegen.gpu.row_runs import RunArrival
from attnc.codegen.gpu.shared_tiles import SharedTile
from attnc.codegen.gpu.thread_code import ThreadCode
from attnc.codegen.gpu.threads import WARP_SLAB_BYTES, Thread
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import ancestor_in, body, constant_of, ops, producer, users, walk
from attnc.ir.slicing import Slice
from attnc.targets import Gpu
from attnc.targets.layouts import BLOCK_ROWS, GROUP_WARPS, WARP_THREADS

_NUMBERED = (
    sched.Send,
    sched.Put,
    sched.Receive,
    sched.Post,
    sched.Take,
    sched.Request,
    sched.Stage,
)


class SpecializedCode(ThreadCode):
    """Writes a thread of Hopper's schedule.

    Warpgroup 0 is the producer's, and consumers are last.
    """

    def __init__(
        self, kernel: tile.Kernel, chip: Gpu, parameters: Parameters, shared: ir.Value
    ) -> None:
        self.groups = kernel.op.attributes[sched.CONSUMERS].value
        self._helpers = roles.helper_groups(kernel)
        self._converted = roles.converted_channels(kernel)
        self._converting_warps = GROUP_WARPS * self._helpers // 2  # The last of the helpers'.
        if len(self._converted) > GROUP_WARPS:
            raise error(
                kernel.op, f"a kernel can convert the tiles of up to {GROUP_WARPS} channels"
            )
        thread = Thread(GROUP_WARPS * self.groups, GROUP_WARPS * self._helpers)
        super().__init__(kernel, thread, chip, parameters, shared)
        self._gathers, self._resident = roles.gathers(kernel), sched.resident_blocks(kernel.op)
        self.slots: dict[ir.Value, tuple[Ring, ir.Value]] = {}  # Of each received tile.
        self._whole_warps: list[ir.Block] = []  # The roles' code that is not one thread's.
        self.numbers = ItemNumbers(walk(kernel.op, *(op.name for op in _NUMBERED)))
        self.requests, self.stages = (walk(kernel.op, x.name) for x in (sched.Request, sched.Stage))
        if bool(self.requests) != bool(self.stages):
            raise error(kernel.op, "a kernel needs both sched.request and sched.stage, or neither")
        if (self._gathers or self._converted) and self.requests:
            raise error(kernel.op, "a kernel that gathers or converts cannot have guarded adds")
        self.rules |= {
            "scf.if": self._if_or_roles,
            sched.IsProducer.name: lambda op: [emit.compare("slt", self.thread.warp, 0)],
            sched.IsLeader.name: lambda op: [emit.compare("slt", self.thread.warp, GROUP_WARPS)],
            sched.Channel.name: self._channel,
            sched.Queue.name: lambda op: [Ring.of(sched.Queue(op), shared, thread.warps)],
            sched.Send.name: self._send,
            sched.Put.name: self._put,
            sched.Request.name: self._request,
            sched.Stage.name: self._stage,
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
        groups = roles.helper_groups(kernel) + kernel.op.attributes[sched.CONSUMERS].value
        return WARP_THREADS * GROUP_WARPS * groups

    # Roles.

    @staticmethod
    def gains_by_dependent_launch(kernel: tile.Kernel) -> bool:
        """A kernel gains by programmatic dependent launch unless its setup reads memory."""
        return not any(
            op.name.startswith("memref.") and op.name != "memref.dim" for op in ops(kernel.body)
        )

    def _group(self) -> ir.Value:
        return emit.div(self.thread.warp, GROUP_WARPS)

    def _helper_warp(self) -> ir.Value:
        return emit.add(self.thread.warp, GROUP_WARPS * self._helpers)

    @contextmanager
    def _alone(self) -> Iterator[None]:
        """The code inside is run by one thread of the block."""
        with emit.when(emit.compare("eq", self._helper_warp(), 0)), emit.when(ptx.elect()):
            yield

    def _once(self) -> AbstractContextManager[None]:
        """In the producer's code, what one thread does for all."""
        return self._alone() if self._gathers else nullcontext()

    def steering(self, value: ir.Value) -> ir.Value:
        """Where whole warps run, ptxas is told that all lanes agree on one that comes from memory.

        It would otherwise take them to part there, and use no uniform registers from then on.
        """
        own, source = self.values[value], producer(value)
        if source is None or source.name == "arith.constant":
            return own
        holders = [x for x in self._whole_warps if ancestor_in(x, source)]
        behind = {op.name for x in holders for op in Slice(x, [source]).ops}
        is_vote = walk(source, tile.MayExceed.name)
        if is_vote or behind.isdisjoint(tile.READS):
            return own
        return ptx.any_lane(own) if own.type == types.i1() else ptx.from_first_lane(own)

    def _if_or_roles(self, op: ir.Operation) -> list[Any]:
        if not sched.IsProducer.producing(op.operands[0]):
            return self.branch(op)
        self._whole_warps = [body(op, 1), *[body(op, 0)] * self._gathers]
        groups = self.groups * self._resident, self._helpers * self._resident
        registers = costs.role_registers(self.chip, *groups, roles.producer_registers(op, *groups))
        with self._alone():
            for tensor_map in self.parameters.tensor_maps.values():
                ptx.prefetch_tensor_map(tensor_map)
            for ring in (
                x for x in self.values.values() if isinstance(x, Ring | ConvertingChannel)
            ):
                ring.initialize()
            if self.stages:
                self._reduce_warps().initialize()
        ptx.fence_for_tma()  # For the new barriers.
        ptx.sync_block()
        self.await_earlier_kernels()

        def produce() -> None:
            if registers:
                ptx.set_registers("dec", registers.producer)
            if self.stages:
                warp = emit.add(self.thread.warp, sched.REDUCE_WARPS)
                emit.branch(emit.compare("slt", warp, 0), copy, lambda: reduce(warp))
            elif self._converted:
                warp = emit.add(self.thread.warp, self._converting_warps)
                emit.branch(emit.compare("slt", warp, 0), copy, lambda: self._convert(warp))
            else:
                copy()

        def copy() -> None:
            with nullcontext() if self._gathers else self._alone():
                self.region(body(op, 0))
                self._end_producer()

        def reduce(warp: ir.Value) -> None:
            with emit.when(ptx.elect()):
                self._reduce_warps().serve(warp, "ordered" in self.requests[0].attributes)

        def consume() -> None:
            if registers:
                ptx.set_registers("inc", registers.consumer)
            self.region(body(op, 1))
            if walk(op, sched.StagedStore.name):
                ptx.tma_store_wait()

        emit.branch(self.values[op.operands[0]], produce, consume)
        return []

    def _end_producer(self) -> None:
        if self.stages:
            self._reduce_warps().dismiss(self.numbers.total(self.requests))
        for channel in self._converted:
            sends = [op for op in users(channel.result) if op.name == sched.Send.name]
            with nullcontext() if channel.is_gathered else self._once():
                self.values[channel.result].dismiss(self.numbers.total(sends))
        if self._gathers:
            ptx.await_own_copies()

    def _convert(self, warp: ir.Value) -> None:
        for i, channel in enumerate(self.values[x.result] for x in self._converted):
            own = emit.sub(warp, i * channel.warps)
            with emit.when(emit.compare("ult", own, channel.warps)):
                channel.serve(own, self.thread, self.chip)

    # Channels and queues.

    def _channel(self, operation: ir.Operation) -> list[Any]:
        op = sched.Channel(operation)
        ring = Ring.of(op, self.shared, self.thread.warps)
        if op.stored is None:
            return [ring]
        return [ConvertingChannel.of(op, ring, self._converting_warps // len(self._converted))]

    def region(
        self, block: ir.Block, arguments: Sequence[Any] = (), partial: Sequence[bool] = ()
    ) -> list[ir.Value]:
        """Whole warps end a task by meeting again. A last store that only some lanes make would
        otherwise have ptxas take all later tasks for divergent, with no uniform registers."""
        yielded = super().region(block, arguments, partial)
        self.numbers.end_block(block)
        loop = block.owner.operation
        is_task = loop.name == "scf.while" and block == body(loop, 1)
        if is_task and any(ancestor_in(x, loop) for x in self._whole_warps):
            ptx.sync_warp()
        return yielded

    def _item(self, op: ir.Operation) -> ir.Value:
        """The number of the item that an op puts into its ring, or takes out."""
        kind = op.name, "again" in op.attributes
        alike = [x for x in users(op.operands[0]) if (x.name, "again" in x.attributes) == kind]
        return self.numbers.of(op, alike)

    def _send(self, operation: ir.Operation) -> None:
        op = sched.Send(operation)
        channel, ring = op.channel_op, self.values[op.channel]
        ring = ring if channel.stored is None else ring.stored
        if channel.takes_runs:
            with emit.when(emit.compare("slt", warp := self._helper_warp(), ring.fillers)):
                runs = RunArrival(op, self.gathered(op), warp, self.thread.lane, self.parameters)
                slot = ring.wait_empty(self._item(operation))
                if sched.Read.name in channel.readers:
                    ptx.fence_for_tma(whole_warp=False)
                runs.start(ring.address(slot), ring.full(slot))
            return
        if op.is_gathered:
            rows, lane = self.gathered(op), self.thread.lane
            copy = copy_for(op)(op, rows, self._helper_warp(), GROUP_WARPS, lane)
            slot = ring.wait_empty(self._item(operation))
            copy.start(SharedTile(ring.address(slot), op.tile_type, channel.layout, self.thread))
            ptx.arrive_after_copies(ring.full(slot))
            return
        with self._once():
            arrival = tma.Arrival(op, self.places(op), self.parameters)
            slot = ring.wait_empty(self._item(operation))
            if sched.Read.name in channel.readers or channel.stored:  # Those use another proxy.
                ptx.fence_for_tma(whole_warp=False)
            arrival.start(ring.address(slot), ring.full(slot))

    def _put(self, operation: ir.Operation) -> None:
        op = sched.Put(operation)
        op.require(
            is_packed(op.tile.type) or op.is_column, "needs 16-bit floats in Hopper's schedule"
        )
        ring, value = self.read([op.channel, op.tile])
        slot = ring.wait_empty(self._item(operation))
        shared, part = self._shared_tile(op.channel_op, ring, slot), self.part(op.tile)
        with nullcontext() if op.channel_op.led else part.unless_repeated():
            if op.is_column:
                shared.write_column(value, part)
            else:
                shared.write_halves(value, part, op.transposed)
        if op.channel_op.readers - {sched.Read.name, sched.Release.name}:
            ptx.fence_for_tma()
        else:
            ptx.sync_warp()
        ptx.warp_arrive(ring.full(slot))

    def _receive(self, operation: ir.Operation) -> list[Any]:
        op = sched.Receive(operation)
        channel, ring = op.channel_op, self.values[op.channel]
        ring = ring if channel.stored is None else ring.converted
        slot = (ring.slot if op.again else ring.wait_full)(self._item(operation))
        is_from_threads = channel.is_gathered and channel.stored is None and not channel.takes_runs
        if is_from_threads and not op.again and sched.Mma.name in channel.readers:
            ptx.fence_for_tma(whole_warp=False)  # cp.async writes in another proxy than wgmma's.
        self.slots[op.result] = ring, slot
        return [self._shared_tile(channel, ring, slot)]

    def _shared_tile(self, channel: sched.Channel, ring: Ring, slot: ir.Value) -> SharedTile:
        return SharedTile(ring.address(slot), channel.tile_type, channel.layout, self.thread)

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
        (value,), part = self.read([op.tile]), self.part(op.tile)
        destination = (
            RowStore(op, self.gathered(op), part) if op.is_gathered else self._destination(op)
        )
        own = emit.mul(self.thread.warp, op.slabs * WARP_SLAB_BYTES)
        staging = emit.add(emit.add(self.shared, op.offset), own)
        tma.staged_store(op, value, staging, destination)

    def _reduce_warps(self) -> ReduceWarps:
        op = sched.Stage(self.stages[0])
        return ReduceWarps(op, self.chip, self.shared, self.part(op.tile))

    def _request(self, operation: ir.Operation) -> None:
        op = sched.Request(operation)
        turns = self.read([op.after, op.turn]) if op.after else (0, tile.FILLED)
        after, turn = (emit.constant(x, types.i32()) for x in turns)
        is_inside = emit.bit_and(*(self.holds(x, op.indices) for x in (op.sums, op.semaphores)))
        indices = [emit.select(is_inside, x, 0) for x in self.read(op.indices)]
        start = self.values[op.sums].address_of([*indices, 0])
        semaphore = self.values[op.semaphores].address_of(indices)
        request = Request(start, semaphore, after, emit.select(is_inside, turn, 0))
        self._reduce_warps().request(self.numbers.of(operation, self.requests), request)

    def _stage(self, operation: ir.Operation) -> None:
        (value,) = self.read([sched.Stage(operation).tile])
        self._reduce_warps().stage(self.numbers.of(operation, self.stages), value)

    def _next_task(self, operation: ir.Operation) -> list[Any]:
        op = sched.NextTask(operation)
        if not self._gathers:
            return [self._claim(op)]
        op.require(op.mailbox is not None, "needs a mailbox in a kernel that gathers rows")
        with self._alone():
            ptx.store_shared((self.shared, op.mailbox), self._claim(op))
        ptx.sync_producer()
        (task,) = ptx.load_shared((self.shared, op.mailbox), sched.Queue.INDEX_BYTES, 1)
        ptx.sync_producer()
        return [ptx.from_first_lane(task)]

    def _claim(self, op: sched.NextTask) -> ir.Value:
        """Claim a task. A launch's last claim wraps the counter to zero, ready for the next."""
        blocks, counter = ptx.special_register("nctaid.x"), self.parameters.task_counter
        last = emit.sub(self.values[op.count], 1)
        if op.from_start:
            return ptx.wrapping_increment(counter, emit.add(last, blocks))
        return emit.add(ptx.wrapping_increment(counter, last), blocks)

    def _post(self, operation: ir.Operation) -> None:
        op = sched.Post(operation)
        ring, *words = self.read([op.queue, *op.indices])
        with self._once():
            slot = ring.wait_empty(self._item(operation))
            for i, word in enumerate(words):
                ptx.store_shared((ring.address(slot), sched.Queue.INDEX_BYTES * i), word)
            ptx.barrier_arrive(ring.full(slot))

    def _take(self, operation: ir.Operation) -> list[Any]:
        op, size = sched.Take(operation), sched.Queue.INDEX_BYTES
        ring = self.values[op.queue]
        slot = ring.wait_full(self._item(operation))
        places = [(ring.address(slot), size * i) for i in range(len(op.indices))]
        words = [ptx.load_shared(place, size, 1)[0] for place in places]
        words = [ptx.from_first_lane(word) for word in words]
        ptx.sync_warp()
        ring.release(slot)
        return words

    # Matmuls.

    def _shared_operand(self, op: sched.Mma, number: int) -> wgmma.SharedOperand:
        """The left one is number 0, and the right one 1."""
        slot = op.operands[number]
        offset = sched.Receive(slot.owner.operation).channel_op.offset
        major = op.is_depth_major(number)
        operand = wgmma.SharedOperand.of(self.values[slot], self.shared, offset, major)
        return operand.unlike(roles.earlier_reads(op, number))

    def _mma(self, operation: ir.Operation) -> list[Any]:
        op = sched.Mma(operation)
        lhs, acc = self.read([op.lhs, op.acc])
        part, rows = self.part(op.acc), op.instruction.rows
        down, columns = emit.ceil_div(part.tile.shape[0], rows), part.type.shape[1]
        group, rhs = self._group(), self._shared_operand(op, 1)
        can_split = op.rhs_transposed or sched.suits_slabs(columns, op.rhs.type)
        op.require(
            part.layout.down * BLOCK_ROWS == part.tile.shape[0]
            and (part.layout.across == 1 or (can_split and down * rows == part.tile.shape[0])),
            "has a layout that warpgroups cannot compute",
        )
        if isinstance(lhs, SharedTile):
            lhs = self._shared_operand(op, 0)
            lhs = lhs.part(group if down == self.groups else emit.rem(group, down), rows)
        elif roles.is_written_early(op.lhs):
            lhs = Fragment.from_registers(lhs.type, ptx.copied(lhs.registers()))
        if part.layout.across > 1:
            rhs = rhs.part(emit.rem(emit.div(group, down), part.layout.across), columns)
        return [wgmma.Running(op, columns, lhs, rhs, None if constant_of(op.acc) == 0 else acc)]

    def _wait(self, operation: ir.Operation) -> list[Any]:
        op, siblings = sched.Wait(operation), ops(operation.block)
        between = siblings[siblings.index(op.mma.op) + 1 : siblings.index(operation)]
        later = sum(self.values[x.results[0]].groups for x in between if x.name == sched.Mma.name)
        registers = self.values[op.pending].finish(later, op.pinned)
        return [Fragment.from_registers(self.part(op.result).type, registers)]
