"""Writes what one thread does for each op of a scheduled kernel. Indices become i32."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from mlir import ir

from attnc.codegen.gpu import fragments, global_memory, ptx, scatters, sums
from attnc.codegen.gpu.elementwise import any_in_row, elementwise
from attnc.codegen.gpu.fragments import Fragment, Offset
from attnc.codegen.gpu.gathered_rows import indices_of_row
from attnc.codegen.gpu.parameters import Parameters
from attnc.codegen.gpu.threads import ROW_LANES, Part, Thread
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import attributes_of, body, constant_of, ops, producer, terminator
from attnc.targets import Gpu
from attnc.targets.layouts import WarpGrid

_SETUP = (
    "memref.dim",
    "scf.if",
    sched.Channel.name,
    sched.Queue.name,
    sched.Grid.name,
    sched.FirstTask.name,
    sched.IsProducer.name,
)


class ThreadCode:
    """The rules that both schedules share. Each adds its own for copies and matmuls."""

    def __init__(
        self,
        kernel: tile.Kernel,
        thread: Thread,
        chip: Gpu,
        parameters: Parameters,
        shared: ir.Value,
    ) -> None:
        self._kernel = kernel.op
        self._row_indices = tile.only_row_indices(kernel.op)
        self.is_early = False  # Whether the kernels before this one may still be running.
        self.thread, self.chip, self.parameters, self.shared = thread, chip, parameters, shared
        # What each value of the kernel has become: a scalar, a `Fragment`, an `Array`, a
        # `SharedTile`, or something of the schedule's own.
        self.values: dict[ir.Value, Any] = dict(parameters.arguments)
        self.rules: dict[str, Callable[[ir.Operation], Sequence[Any] | None]] = {
            "arith.constant": self._constant,
            "arith.index_cast": self._index_cast,
            "arith.index_castui": self._index_cast,
            "memref.dim": self._dim,
            "vector.broadcast": self._broadcast,
            "scf.for": self._for,
            "scf.if": self.branch,
            "scf.while": self._while,
            tile.Iota.name: self._iota,
            tile.Reduce.name: self._reduce,
            tile.Any.name: self._any,
            tile.MayExceed.name: self._may_exceed,
            tile.Sum.name: self._sum,
            tile.Largest.name: self._largest,
            tile.Gather.name: self._gather,
            tile.ScatterAdd.name: self._scatter_add,
            tile.FetchAdd.name: self._fetch_add,
            "memref.load": self._load_scalar,
            tile.Element.name: self._load_scalar,
            "memref.store": self._store_scalar,
            tile.Load.name: self._load,
            tile.Store.name: self._store,
            tile.LoadSum.name: self._load_sum,
            tile.AtomicAdd.name: self._atomic_add,
            sched.Read.name: self._read_shared,
            sched.FirstTask.name: lambda op: [ptx.special_register("ctaid.x")],
        }

    @staticmethod
    def block_threads(kernel: tile.Kernel) -> int:
        raise NotImplementedError

    @staticmethod
    def gains_by_dependent_launch(kernel: tile.Kernel) -> bool:
        """Whether the kernel should be launched while the one before it still runs."""
        raise NotImplementedError

    def emit_kernel(self, originals: Sequence[ir.Operation], is_dependent: bool) -> None:
        """Write the thread's code. One that `is_dependent` must wait for earlier kernels itself."""
        self.is_early = is_dependent
        if is_dependent:
            self._change_arrays(lambda array: replace(array, is_constant=False))
        self.emit_ops(originals)
        self.await_earlier_kernels()  # Its own end must show that they have ended.

    def is_setup(self, op: ir.Operation) -> bool:
        """Whether it may run beside the kernel before. A branch's ops are asked one by one."""
        if op.name in (tile.Element.name, "memref.load") and tile.AWAITS in self._kernel.attributes:
            arguments = body(self._kernel).arguments
            return all(arguments[i] != op.operands[0] for i in self._kernel.attributes[tile.AWAITS])
        return tile.is_elementwise(op) or op.name in _SETUP

    def await_earlier_kernels(self) -> None:
        """Wait for them, if they may still be running, and have all later reads depend on that."""
        if self.is_early:
            self.is_early, zero = False, ptx.await_earlier_kernels()
            self._change_arrays(lambda array: replace(array, address=emit.add(array.address, zero)))

    def _change_arrays(self, change: Callable[[global_memory.Array], global_memory.Array]) -> None:
        arrays = {key: x for key, x in self.values.items() if isinstance(x, global_memory.Array)}
        self.values |= {key: change(array) for key, array in arrays.items()}

    def emit_ops(self, originals: Sequence[ir.Operation]) -> None:
        for op in originals:
            if not self._row_indices.isdisjoint(op.results):
                continue
            rule = self.rules.get(op.name, self._elementwise if tile.is_elementwise(op) else None)
            if rule is None:
                raise error(op, f"'{op.name}' is left in a kernel: run the whole schedule first")
            if self.is_early and not self.is_setup(op):
                self.await_earlier_kernels()
            with op.location:
                self.values.update(zip(op.results, rule(op) or (), strict=True))

    def read(self, values: Sequence[ir.Value]) -> list[Any]:
        for value in values:
            if isinstance(self.values[value], Fragment):
                self.values[value] = self.values[value].whole()
        return [self.values[value] for value in values]

    def part(self, value: ir.Value) -> Part:
        """What this thread's warp holds of a tile."""
        down = self.thread.warps // sched.warps_across(self._kernel)
        usual = WarpGrid(down, sched.warps_across_tile(self._kernel, value.type))
        return Part(self.thread, sched.layout_of(value) or usual, value.type)

    # Scalars and tiles in registers.

    def _constant(self, op: ir.Operation) -> list[Any]:
        type_ = op.results[0].type
        scalar = emit.constant(constant_of(op.results[0]), _narrow(types.element(type_)))
        return [self._spread(scalar, op.results[0]) if types.is_tile(type_) else scalar]

    def _index_cast(self, op: ir.Operation) -> list[Any]:
        value, type_ = self.values[op.operands[0]], _narrow(op.results[0].type)
        if op.name == "arith.index_castui" and value.type.width < type_.width:
            return [emit.value("arith.extui", [value], type_)]
        return [emit.convert(value, type_)]

    def _dim(self, op: ir.Operation) -> list[Any]:
        memref, axis = op.operands
        return [self.values[memref].sizes[constant_of(axis)]]

    def _spread(self, value: Fragment | ir.Value, like: ir.Value) -> Fragment:
        if isinstance(value, Fragment):
            return value.broadcast(self.part(like).type)
        return Fragment.build(self.part(like).type, lambda *_: value)

    def _broadcast(self, op: ir.Operation) -> list[Any]:
        return [self._spread(self.read(op.operands)[0], op.results[0])]

    def _iota(self, op: ir.Operation) -> list[Any]:
        part = self.part(tile.Iota(op).result)
        rows, columns = part.tile.shape
        start = part.first_row() if rows > 1 else part.first_column()
        start = start if rows * columns > 1 else emit.constant(0, types.i32())
        return [Fragment.build(part.type, lambda r, c: Offset(start, r + c))]

    def _elementwise(self, op: ir.Operation) -> list[Any]:
        type_ = op.results[0].type
        if not types.is_tile(type_):
            return [
                emit.value(op.name, self.read(op.operands), _narrow(type_), **attributes_of(op))
            ]
        first = self.values[op.operands[0]]
        if op.name == "arith.mulf" and first.partial:  # Scaling commutes with the sum over lanes.
            factor = self.values[op.operands[1]].whole()
            return [replace(elementwise(op, [first, factor]), partial=True)]
        if op.name == "arith.addf" and _is_row_sum(op.results[0]):
            terms = [self._carry(x, as_partial=True) for x in op.operands]
            return [replace(elementwise(op, terms), partial=True)]
        operands = [self._spread(x, op.results[0]) for x in self.read(op.operands)]
        if op.name == "arith.mulf" and tile.MOSTLY_ONE in op.attributes:
            return [self._multiply_unless_ones(op, *operands)]
        return [elementwise(op, operands)]

    def _multiply_unless_ones(
        self, op: ir.Operation, value: Fragment, factor: Fragment
    ) -> Fragment:
        if (condition := _condition_unless_ones(op.operands[1])) is not None:
            needed = self.steering(condition)
        else:
            distinct = dict.fromkeys(item for row in factor.items for item in row)
            flags = (emit.compare("une", item, 1.0) for item in distinct)
            needed = ptx.any_lane(functools.reduce(emit.bit_or, flags))
        registers = emit.branch(
            needed,
            lambda: elementwise(op, [value, factor]).registers(),
            value.registers,
            fragments.register_types(value.type),
        )
        return Fragment.from_registers(value.type, registers)

    def _reduce(self, operation: ir.Operation) -> list[Any]:
        """Fold each row. A sum stays spread over its row's lanes until something needs it whole."""
        op = tile.Reduce(operation)
        (source,) = self.read([op.source])
        is_partial = op.kind == "add" and source.type.shape[1] > 1
        combine = emit.add if op.kind == "add" else emit.maximum
        initial = self._carry(op.initial, is_partial)
        items = []
        for (start,), row in zip(initial.items, source.items, strict=True):
            chains = [start, row[0]]  # Two, to hide the latency of each step.
            for i, item in enumerate(row[1:]):
                chains[i % 2] = combine(chains[i % 2], item)
            total = combine(*chains)
            items.append([total if op.kind == "add" else fragments.across_row(combine, total)])
        return [Fragment(initial.type, items, is_partial)]

    def _any(self, operation: ir.Operation) -> list[Any]:
        """Vote on a tile. Each warp holds all of a tile with one row, and so needs no other."""
        op = tile.Any(operation)
        (flags,) = self.read([op.flags])
        own = functools.reduce(emit.bit_or, map(any_in_row, flags.items))
        return [ptx.any_lane(own) if op.has_one_row else ptx.any_thread(own, self.thread.count)]

    def _may_exceed(self, operation: ir.Operation) -> list[Any]:
        """A sum that is spread over its row's lanes exceeds the bound only if some share does."""
        op = tile.MayExceed(operation)
        sums = self.values[op.sums]
        total = functools.reduce(emit.add, sums.registers())
        share = op.bound / (ROW_LANES if sums.partial else 1)
        return [ptx.any_lane(emit.compare("ugt", total, share))]

    def _sum(self, operation: ir.Operation) -> list[Any]:
        return [ptx.sum_of_lanes(self._fold_own(tile.Sum(operation), emit.add))]

    def _largest(self, operation: ir.Operation) -> list[Any]:
        larger = functools.partial(emit.apply, "arith.maxui")
        return [ptx.largest_of_lanes(self._fold_own(tile.Largest(operation), larger))]

    def _fold_own(
        self, op: tile.Sum | tile.Largest, combine: Callable[[ir.Value, ir.Value], ir.Value]
    ) -> ir.Value:
        """Combine what this thread holds of the op's tile, which no other thread holds."""
        source = op.op.operands[0]
        is_own = self.thread.warps == 1 and min(source.type.shape) > 1
        op.require(is_own, "needs several rows and columns on the GPU, in a kernel of one warp")
        return functools.reduce(combine, self.read([source])[0].registers())

    # Global memory.

    def gathered(self, op: tile.Access) -> global_memory.Gathered:
        (indices, end), rows = op.pieces[0], op.tile_type.shape[op.gathers_elements]
        count = rows if end is None else emit.minimum(self.values[end], rows)
        return global_memory.Gathered(
            self.values[op.memref], lambda row: indices_of_row(indices, row, self.values), count
        )

    def _place(self, op: tile.Access) -> global_memory.Place | global_memory.Gathered:
        return self.gathered(op) if op.is_gathered else self.places(op)[0]

    def places(self, op: tile.Access) -> list[global_memory.Place]:
        array = self.values[op.memref]
        return [
            global_memory.Place(array, self.read(indices), op.dims[0], self.values.get(end))
            for indices, end in op.pieces
        ]

    def _load(self, operation: ir.Operation) -> list[Any]:
        op = tile.Load(operation)
        return [global_memory.load(op, self._place(op), self.part(op.result))]

    def _store(self, operation: ir.Operation) -> None:
        op = tile.Store(operation)
        (value,), part = self.read([op.tile]), self.part(op.tile)
        with part.unless_repeated():
            global_memory.store(op, value, self._place(op), part)

    def address(self, sums: ir.Value, indices: Sequence[ir.Value]) -> ir.Value:
        return self.values[sums].address_of([*self.read(indices), 0])

    def holds(self, memref: ir.Value, indices: Sequence[ir.Value]) -> ir.Value:
        """Whether these, the indices of a memref's first axes, are in range."""
        return self.values[memref].holds(self.read(indices))

    def _load_sum(self, operation: ir.Operation) -> list[Any]:
        op = tile.LoadSum(operation)
        start, is_inside = self.address(op.sums, op.indices), self.holds(op.sums, op.indices)
        return [sums.load(op, self.chip, start, is_inside, self.part(op.tile))]

    def _atomic_add(self, operation: ir.Operation) -> None:
        op = tile.AtomicAdd(operation)
        (value,), start = self.read([op.tile]), self.address(op.sums, op.indices)
        with emit.when(self.holds(op.sums, op.indices)):
            sums.add_at_once(value, self.chip, start, self.part(op.tile))

    def _gather(self, operation: ir.Operation) -> list[Any]:
        op = tile.Gather(operation)
        array, *indices = self.read([op.memref, *op.indices])
        return [global_memory.gather(array, indices, self.part(op.result).type)]

    def _scatter_add(self, operation: ir.Operation) -> None:
        op = tile.ScatterAdd(operation)
        terms, array, *indices = self.read([op.terms, op.memref, *op.indices])
        with self.part(op.terms).unless_repeated():
            if scatters.adds_fours(op, self.chip):
                scatters.add_fours(terms, array, indices, self.thread)
            else:
                scatters.add_each(terms, array, indices, self.thread)

    def _fetch_add(self, operation: ir.Operation) -> list[Any]:
        op = tile.FetchAdd(operation)
        is_own = self.part(op.terms).layout.warps == self.thread.warps
        op.require(is_own, "needs a kernel whose warps each have rows of their own on the GPU")
        terms, array, *indices = self.read([op.terms, op.memref, *op.indices])
        return [scatters.fetch_add(terms, array, indices, self.thread)]

    def _load_scalar(self, op: ir.Operation) -> list[Any]:
        array, *at = self.read(op.operands)
        scalar = op.results[0].type
        return [fragments.from_bits(global_memory.element(array, at, scalar), _narrow(scalar))]

    def _store_scalar(self, op: ir.Operation) -> None:
        """Store a scalar from only one thread, so that stores to one place keep their order."""
        value, array, *at = self.read(op.operands)
        is_first = emit.compare("eq", emit.bit_or(self.thread.warp, self.thread.lane), 0)
        size = types.size_bytes(op.operands[0].type)
        global_memory.store_scalar(
            value, array.address_of(at), size, emit.bit_and(is_first, array.holds(at))
        )

    def _read_shared(self, operation: ir.Operation) -> list[Any]:
        op = sched.Read(operation)
        return [self.values[op.slot].read(self.part(op.result), transposed=op.transposed)]

    # Control flow. A tile crosses the edge of a region as its registers.

    def steering(self, value: ir.Value) -> ir.Value:
        """A scalar that decides a loop or a branch."""
        return self.values[value]

    def _carry(self, value: ir.Value, as_partial: bool) -> Any:
        if as_partial:
            first_in_row = emit.compare("eq", self.thread.lane_column(), 0)
            return self.values[value].as_partial(first_in_row)
        return self.read([value])[0]

    def _flatten(self, values: Sequence[ir.Value], partial: Sequence[bool] = ()) -> list[ir.Value]:
        carried = map(self._carry, values, partial or [False] * len(values))
        return [r for x in carried for r in (x.registers() if isinstance(x, Fragment) else [x])]

    def _unflatten(
        self, values: Sequence[ir.Value], flat: Sequence[ir.Value], partial: Sequence[bool] = ()
    ) -> list[Any]:
        remaining, found = iter(flat), []
        for value, is_partial in zip(values, partial or [False] * len(values), strict=True):
            own = [next(remaining) for _ in self._flat_types([value])]
            if types.is_tile(value.type):
                fragment = Fragment.from_registers(self.part(value).type, own)
                found.append(replace(fragment, partial=is_partial))
            else:
                found.append(own[0])
        return found

    @contextmanager
    def _scope(self) -> Iterator[None]:
        outer, self.values = (self.values, self.is_early), dict(self.values)
        yield
        self.values, self.is_early = outer

    def region(
        self, block: ir.Block, arguments: Sequence[Any] = (), partial: Sequence[bool] = ()
    ) -> list[ir.Value]:
        with self._scope():
            self.values.update(zip(block.arguments, arguments, strict=True))
            self.emit_ops(ops(block)[:-1])
            return self._flatten(list(terminator(block).operands), partial)

    def _for(self, op: ir.Operation) -> list[Any]:
        block, results = body(op), list(op.results)
        partial = list(map(_is_row_sum, terminator(block).operands))

        def step(index: ir.Value, *flat: ir.Value) -> list[ir.Value]:
            return self.region(block, [index, *self._unflatten(results, flat, partial)], partial)

        lower, upper, stride = map(self.steering, list(op.operands)[:3])
        initial = self._flatten(list(op.operands)[3:], partial)
        return self._unflatten(results, emit.loop(lower, upper, stride, initial, step), partial)

    def _while(self, op: ir.Operation) -> list[Any]:
        def part(number: int) -> Callable[..., list[ir.Value]]:
            block = body(op, number)
            return lambda *flat: self.region(block, self._unflatten(list(block.arguments), flat))

        initial = self._flatten(list(op.operands))
        flat = emit.loop_while(initial, part(0), part(1), self._flat_types(op.results))
        return self._unflatten(list(op.results), flat)

    def branch(self, op: ir.Operation) -> list[Any]:
        partial = list(map(_is_row_sum, op.results))

        def arm(region: int) -> list[ir.Value]:
            blocks = op.regions[region].blocks
            return [x for block in blocks for x in self.region(block, partial=partial)]

        condition = self.steering(op.operands[0])
        flat = emit.branch(condition, lambda: arm(0), lambda: arm(1), self._flat_types(op.results))
        return self._unflatten(list(op.results), flat, partial)

    def _flat_types(self, values: Sequence[ir.Value]) -> list[ir.Type]:
        flat = []
        for x in values:
            is_tile = types.is_tile(x.type)
            flat += fragments.register_types(self.part(x).type) if is_tile else [_narrow(x.type)]
        return flat


def _condition_unless_ones(factor: ir.Value) -> ir.Value | None:
    """That of a branch which gives this factor, if its other arm gives ones."""
    if spread := producer(factor, "vector.broadcast"):
        factor = spread.operands[0]
    branch = producer(factor, "scf.if")
    otherwise = branch and terminator(body(branch, 1)).operands[factor.result_number]
    return branch.operands[0] if branch and constant_of(otherwise) == 1 else None


def _is_row_sum(value: ir.Value) -> bool:
    """Whether it is one, or has one added last. It then stays spread over its row's lanes."""
    if branch := producer(value, "scf.if"):
        ends = (terminator(body(branch, arm)) for arm in (0, 1))
        return any(_is_row_sum(end.operands[value.result_number]) for end in ends)
    if addition := producer(value, "arith.addf"):
        return _is_row_sum(addition.operands[1])
    reduce = tile.Reduce.producing(value)
    return reduce is not None and reduce.kind == "add" and reduce.source.type.shape[1] > 1


def _narrow(type_: ir.Type) -> ir.Type:
    return types.i32() if type_ == types.index() else type_
