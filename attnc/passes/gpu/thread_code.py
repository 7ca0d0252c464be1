"""Writes what one thread does for each op of a scheduled kernel. Indices become i32."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from mlir import ir

from attnc.dialects import emit, sched, tile, types
from attnc.dialects.diagnostics import error
from attnc.dialects.rewrite import attributes_of, body, constant_of, ops, terminator, walk
from attnc.passes.gpu import fragments, global_memory, ptx, wgmma
from attnc.passes.gpu.fragments import Fragment, Offset
from attnc.passes.gpu.parameters import Parameters
from attnc.passes.gpu.rings import Ring
from attnc.passes.gpu.threads import REGISTERS, Thread


@dataclass(frozen=True)
class _Slot:
    """A received tile."""

    ring: Ring
    number: ir.Value


class ThreadCode:
    def __init__(self, kernel: tile.Kernel, parameters: Parameters, shared: ir.Value) -> None:
        self.parameters, self.shared = parameters, shared
        self.thread = Thread(kernel.op.attributes[sched.CONSUMERS].value)
        # What each value of the kernel has become: a scalar, a `Fragment`, an `Array`, a `Ring`,
        # a `_Slot`, or the registers of a running product.
        self.values: dict[ir.Value, Any] = dict(parameters.arguments)
        self.rules: dict[str, Callable[[ir.Operation], Sequence[Any] | None]] = {
            "arith.constant": self._constant,
            "arith.index_cast": self._index_cast,
            "memref.dim": self._dim,
            "vector.broadcast": self._broadcast,
            "scf.for": self._for,
            "scf.if": self._if,
            "scf.while": self._while,
            tile.Iota.name: self._iota,
            tile.Reduce.name: self._reduce,
            tile.Load.name: self._load,
            tile.Store.name: self._store,
            sched.StagedStore.name: self._staged_store,
            sched.Channel.name: lambda op: [Ring(sched.Channel(op), shared, self.thread)],
            sched.Queue.name: lambda op: [Ring(sched.Queue(op), shared, self.thread)],
            sched.Send.name: self._send,
            sched.Receive.name: self._receive,
            sched.Release.name: self._release,
            sched.Mma.name: self._mma,
            sched.Wait.name: self._wait,
            sched.IsProducer.name: lambda op: [self.thread.is_producer],
            sched.FirstTask.name: lambda op: [ptx.special_register("ctaid.x")],
            sched.NextTask.name: self._next_task,
            sched.Post.name: self._post,
            sched.Take.name: self._take,
        }

    def emit_ops(self, originals: Sequence[ir.Operation]) -> None:
        for op in originals:
            rule = self.rules.get(op.name, self._elementwise if tile.is_elementwise(op) else None)
            if rule is None:
                raise error(op, f"'{op.name}' is left in a kernel: run the whole schedule first")
            with op.location:
                self.values.update(zip(op.results, rule(op) or (), strict=True))

    def _read(self, values: Sequence[ir.Value]) -> list[Any]:
        for value in values:
            if isinstance(self.values[value], Fragment):
                self.values[value] = self.values[value].whole()
        return [self.values[value] for value in values]

    # Scalars and tiles in registers.

    def _constant(self, op: ir.Operation) -> list[Any]:
        type_ = op.results[0].type
        scalar = emit.constant(constant_of(op.results[0]), _narrow(types.element(type_)))
        return [Fragment.build(type_, lambda *_: scalar) if types.is_tile(type_) else scalar]

    def _index_cast(self, op: ir.Operation) -> list[Any]:
        if types.is_tile(op.results[0].type):
            raise error(op, "on the GPU a tile cannot hold indices; use i32")
        return [emit.convert(self.values[op.operands[0]], _narrow(op.results[0].type))]

    def _dim(self, op: ir.Operation) -> list[Any]:
        axis = constant_of(op.operands[1])
        if axis is None:
            raise error(op, "on the GPU the axis of a memref.dim must be a constant")
        return [self.values[op.operands[0]].sizes[axis]]

    def _spread(self, value: Fragment | ir.Value, type_: ir.Type) -> Fragment:
        if isinstance(value, Fragment):
            return value.broadcast(type_)
        return Fragment.build(type_, lambda *_: value)

    def _broadcast(self, op: ir.Operation) -> list[Any]:
        return [self._spread(self._read(op.operands)[0], op.results[0].type)]

    def _iota(self, op: ir.Operation) -> list[Any]:
        rows, columns = op.results[0].type.shape
        start = self.thread.first_row() if rows > 1 else self.thread.first_column()
        start = start if rows * columns > 1 else emit.constant(0, types.i32())
        return [Fragment.build(op.results[0].type, lambda r, c: Offset(start, r + c))]

    def _elementwise(self, op: ir.Operation) -> list[Any]:
        type_ = op.results[0].type
        if not types.is_tile(type_):
            return [
                emit.value(op.name, self._read(op.operands), _narrow(type_), **attributes_of(op))
            ]
        first = self.values[op.operands[0]]
        if op.name == "arith.mulf" and first.partial:  # Scaling commutes with the sum over lanes.
            factor = self.values[op.operands[1]].whole()
            return [replace(fragments.elementwise(op, [first, factor]), partial=True)]
        operands = [self._spread(x, type_) for x in self._read(op.operands)]
        if op.name == "arith.mulf" and tile.MOSTLY_ONE in op.attributes:
            return [self._multiply_unless_ones(op, *operands)]
        return [fragments.elementwise(op, operands)]

    def _multiply_unless_ones(
        self, op: ir.Operation, value: Fragment, factor: Fragment
    ) -> Fragment:
        distinct = dict.fromkeys(item for row in factor.items for item in row)
        needed = emit.constant(False, types.i1())
        for item in distinct:
            needed = emit.bit_or(needed, emit.compare("une", item, 1.0))
        registers = emit.branch(
            ptx.any_lane(needed),
            lambda: fragments.elementwise(op, [value, factor]).registers(),
            value.registers,
            fragments.register_types(value.type),
        )
        return Fragment.from_registers(value.type, registers)

    def _reduce(self, operation: ir.Operation) -> list[Any]:
        """A sum stays spread over its row's lanes until something needs the whole of it."""
        op = tile.Reduce(operation)
        if op.result.type.element_type != types.f32():
            raise error(operation, "on the GPU a tile.reduce must be in f32")
        (source,) = self._read(op.operands[:1])
        is_partial = op.kind == "add" and source.type.shape[1] > 1
        combine = emit.add if op.kind == "add" else emit.maximum
        initial = self._carry(op.operands[1], is_partial)
        items = []
        for (start,), row in zip(initial.items, source.items, strict=True):
            chains = [start, row[0]]  # Two, to hide the latency of each step.
            for i, item in enumerate(row[1:]):
                chains[i % 2] = combine(chains[i % 2], item)
            total = combine(*chains)
            items.append([total if op.kind == "add" else fragments.across_row(combine, total)])
        return [Fragment(op.result.type, items, is_partial)]

    # Global memory.

    def _load(self, operation: ir.Operation) -> list[Any]:
        array, *at = self._read(operation.operands)
        return [global_memory.load(tile.Load(operation), array, at, self.thread)]

    def _store(self, operation: ir.Operation) -> None:
        value, array, *at = self._read(operation.operands)
        global_memory.store(tile.Store(operation), value, array, at, self.thread)

    def _staged_store(self, operation: ir.Operation) -> None:
        op = sched.StagedStore(operation)
        value, _, *at = self._read(op.operands)
        staging, tensor_map = (
            emit.add(self.shared, op.integer("offset")),
            self.parameters.map_of(op),
        )
        global_memory.staged_store(op, value, staging, tensor_map, at, self.thread)

    # Channels and queues.

    def _send(self, operation: ir.Operation) -> None:
        op = sched.Send(operation)
        ring, _, *at = self._read(op.operands)
        slot, slabs = ring.wait_empty(), sched.slab_count(op.tile_type)
        ptx.barrier_expect(ring.full(slot), ring.slot_bytes)
        for slab in range(slabs):
            address = emit.add(ring.address(slot), slab * ring.slot_bytes // slabs)
            corner = [*at[:-1], emit.add(at[-1], slab * sched.SLAB_COLUMNS)]
            ptx.tma_load(address, self.parameters.map_of(op), corner, ring.full(slot))

    def _receive(self, op: ir.Operation) -> list[Any]:
        ring = self.values[op.operands[0]]
        return [_Slot(ring, ring.wait_full())]

    def _release(self, op: ir.Operation) -> None:
        slot = self.values[op.operands[0]]
        slot.ring.release(slot.number)

    def _next_task(self, op: ir.Operation) -> list[Any]:
        """The last claim of a launch wraps the counter to zero, ready for the next launch."""
        last = emit.sub(self.values[op.operands[0]], 1)
        claimed = ptx.wrapping_increment(self.parameters.task_counter, last)
        return [emit.add(claimed, ptx.special_register("nctaid.x"))]

    def _post(self, op: ir.Operation) -> None:
        ring, *words = self._read(op.operands)
        slot = ring.wait_empty()
        for i, word in enumerate(words):
            ptx.store_shared(emit.add(ring.address(slot), 4 * i), word)
        ptx.barrier_arrive(ring.full(slot), emit.constant(True, types.i1()))

    def _take(self, op: ir.Operation) -> list[Any]:
        ring = self.values[op.operands[0]]
        slot = ring.wait_full()
        words = [
            ptx.load_shared(emit.add(ring.address(slot), 4 * i)) for i in range(len(op.results))
        ]
        words = [ptx.from_first_lane(word) for word in words]
        ring.release(slot)
        return words

    # Products.

    def _mma(self, operation: ir.Operation) -> list[Any]:
        op = sched.Mma(operation)
        lhs, rhs, acc = self._read(op.operands)

        def factor(slot: _Slot, operand: int, depth_major: bool) -> wgmma.SharedFactor:
            address = slot.ring.address(slot.number)
            return wgmma.SharedFactor(address, op.operands[operand].type, depth_major)

        if isinstance(lhs, _Slot):
            lhs = factor(lhs, 0, not op.has("lhs_transposed")).rows_of_group(self.thread.group)
        is_zero = constant_of(op.operands[2]) == 0
        rhs = factor(rhs, 1, op.has("rhs_transposed"))
        return [wgmma.start(op, lhs, rhs, None if is_zero else acc)]

    def _wait(self, operation: ir.Operation) -> list[Any]:
        op, siblings = sched.Wait(operation), ops(operation.block)
        between = siblings[siblings.index(op.mma.op) + 1 : siblings.index(operation)]
        later = sum(other.name == sched.Mma.name for other in between)
        registers = ptx.mma_wait(later, self.values[op.operands[0]], op.has("pinned"))
        return [Fragment.from_registers(op.result.type, registers)]

    # Control flow. A tile crosses the edge of a region as its registers.

    def _carry(self, value: ir.Value, as_partial: bool) -> Any:
        if as_partial:
            first_in_row = emit.compare("eq", self.thread.first_column(), 0)
            return self.values[value].as_partial(first_in_row)
        return self._read([value])[0]

    def _flatten(self, values: Sequence[ir.Value], partial: Sequence[bool] = ()) -> list[ir.Value]:
        carried = map(self._carry, values, partial or [False] * len(values))
        return [r for x in carried for r in (x.registers() if isinstance(x, Fragment) else [x])]

    def _unflatten(
        self, values: Sequence[ir.Value], flat: Sequence[ir.Value], partial: Sequence[bool] = ()
    ) -> list[Any]:
        remaining, found = iter(flat), []
        for value, is_partial in zip(values, partial or [False] * len(values), strict=True):
            own = [next(remaining) for _ in _flat_types([value])]
            if types.is_tile(value.type):
                found.append(replace(Fragment.from_registers(value.type, own), partial=is_partial))
            else:
                found.append(own[0])
        return found

    @contextmanager
    def _scope(self) -> Iterator[None]:
        outer, self.values = self.values, dict(self.values)
        yield
        self.values = outer

    def _region(
        self, block: ir.Block, arguments: Sequence[Any] = (), partial: Sequence[bool] = ()
    ) -> list[ir.Value]:
        with self._scope():
            self.values.update(zip(block.arguments, arguments, strict=True))
            self.emit_ops(ops(block)[:-1])
            return self._flatten(list(terminator(block).operands), partial)

    def _for(self, op: ir.Operation) -> list[Any]:
        block, results = body(op), list(op.results)
        reductions = map(tile.Reduce.producing, terminator(block).operands)
        partial = [reduce is not None and reduce.kind == "add" for reduce in reductions]

        def step(index: ir.Value, *flat: ir.Value) -> list[ir.Value]:
            return self._region(block, [index, *self._unflatten(results, flat, partial)], partial)

        lower, upper, stride = self._read(list(op.operands)[:3])
        initial = self._flatten(list(op.operands)[3:], partial)
        return self._unflatten(results, emit.loop(lower, upper, stride, initial, step), partial)

    def _while(self, op: ir.Operation) -> list[Any]:
        def region(number: int) -> Callable[..., list[ir.Value]]:
            block = body(op, number)
            return lambda *flat: self._region(block, self._unflatten(list(block.arguments), flat))

        initial = self._flatten(list(op.operands))
        flat = emit.loop_while(initial, region(0), region(1), _flat_types(op.results))
        return self._unflatten(list(op.results), flat)

    def _if(self, op: ir.Operation) -> list[Any]:
        if sched.IsProducer.producing(op.operands[0]):
            return self._roles(op)

        def arm(region: int) -> list[ir.Value]:
            return [x for block in op.regions[region].blocks for x in self._region(block)]

        condition = self.values[op.operands[0]]
        flat = emit.branch(condition, lambda: arm(0), lambda: arm(1), _flat_types(op.results))
        return self._unflatten(list(op.results), flat)

    def _roles(self, op: ir.Operation) -> list[Any]:
        thread, registers = self.thread, REGISTERS.get(self.thread.groups)
        with thread.alone():
            for tensor_map in self.parameters.tensor_maps.values():
                ptx.prefetch_tensor_map(tensor_map)
            for ring in (x for x in self.values.values() if isinstance(x, Ring)):
                ring.initialize()
        ptx.fence_for_copy_engine()  # For the new barriers.
        ptx.sync_block()

        def produce() -> None:
            if registers:
                ptx.set_registers("dec", registers[0])
            with thread.alone():
                self._region(body(op, 0))

        def consume() -> None:
            if registers:
                ptx.set_registers("inc", registers[1])
            self._region(body(op, 1))
            if walk(op, sched.StagedStore.name):
                ptx.tma_store_wait()

        emit.branch(thread.is_producer, produce, consume)
        return []


def _narrow(type_: ir.Type) -> ir.Type:
    return types.i32() if type_ == types.index() else type_


def _flat_types(values: Sequence[ir.Value]) -> list[ir.Type]:
    kinds = (value.type for value in values)
    groups = (fragments.register_types(t) if types.is_tile(t) else [_narrow(t)] for t in kinds)
    return [type_ for group in groups for type_ in group]
