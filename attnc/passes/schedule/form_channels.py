from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.analysis.operands import copy_obstacle, is_copied, repeated_load
from attnc.dialects import sched, tile
from attnc.ir import types
from attnc.ir.diagnostics import error, remark
from attnc.ir.rewrite import (
    block_of,
    enclosing,
    erase_if_unused,
    in_order,
    producer,
    replace,
    users,
    walk,
)
from attnc.passes.schedule.base import SchedulePass


@dataclass(frozen=True)
class FormChannels(SchedulePass):
    """Bring loaded tiles through shared memory, and start each matmul asynchronously.

    %b = tile.load %m[...]                 %b = sched.fetch %channel, %m[...]
    %c = vector.contract %a, %b, %acc  ->  %p = sched.mma %a, %b, %acc
                                           %c = sched.wait %p
                                           sched.release %b

    A tile that other ops use, such as a mask, is taken from its slot by `sched.read`, unless its
    load is `direct`. An operand that all warps need, and that is computed or cannot be copied, gets
    there by `sched.put`. So a right operand can be converted, scaled or gathered on its way. One
    that is the first columns of an earlier load's tile is read from that one's slot. wgmma cannot
    read a (k, n) of 8 bits, so its channel transposes it.
    """

    flag = "form-channels"
    target: str = targets.HOPPER.name

    def run_on(self, kernel: tile.Kernel) -> None:
        chip, is_cooperative = targets.chip(self.target), sched.WARPS in kernel.op.attributes
        slots = _Slots(kernel.tasks)
        repeats = {load.result: repeated_load(load) for load in tile.Load.all_in(kernel.op)}
        for matmul in map(tile.Contract, walk(kernel.op, tile.Contract.name)):
            element = str(matmul.lhs.type.element_type)
            if (instruction := chip.instruction(element, not is_cooperative)) is None:
                message = f"cannot multiply {element} on {chip.name} in this schedule"
                raise error(matmul.op, f"'{matmul.name}' op {message}")
            layout = sched.layout_of(matmul.result)
            if layout and layout.across > 1 and not is_cooperative and not matmul.rhs_transposed:
                slots.transposes.add(matmul.rhs)  # Each warpgroup then reads whole rows of it.
            source = earlier.result if (earlier := repeats.get(matmul.rhs)) else matmul.rhs
            rhs, rhs_transposed = slots.operand(source, matmul.rhs_transposed, is_own=False)
            if instruction.has_8_bits and not (rhs_transposed or is_cooperative):
                rhs_transposed = _transpose_on_arrival(rhs)
            is_own = sched.SPLITS_ALL not in kernel.op.attributes
            lhs, lhs_transposed = slots.operand(matmul.lhs, matmul.lhs_transposed, is_own)
            with ir.InsertionPoint(matmul.op), matmul.op.location:
                mma = sched.Mma.of(
                    lhs=lhs,
                    rhs=rhs,
                    acc=matmul.acc,
                    result=sched.opaque("pending"),
                    instruction_name=instruction.name,
                    lhs_transposed=lhs_transposed,
                    rhs_transposed=rhs_transposed,
                )
                wait = sched.Wait.of(pending=mma.result, result=matmul.acc.type)
                wait.update(layout=matmul.op.attributes.get(tile.LAYOUT))
            replace(matmul.op, [wait.result])
        for load in tile.Load.all_in(kernel.op):
            if users(load.result) and _is_worth_copying(load, is_cooperative):
                slot = slots.fetched(load)
                with ir.InsertionPoint(load.op), load.op.location:
                    read = sched.Read.of(slot=slot, result=load.tile_type, layout=load.layout)
                read.update(transposed=load.dims[0] > load.dims[1])
                load.result.replace_all_uses_with(read.result)
            erase_if_unused(load.op)
        received = list(slots.by_tile.values())
        for gather in filter(_can_come_ahead, tile.Gather.all_in(kernel.op)):
            received.append(slot := slots.gathered(gather))
            with ir.InsertionPoint(gather.op), gather.op.location:
                replace(gather.op, [sched.Read.of(slot=slot, result=gather.result.type).result])
        for slot in received:
            _place(slot.owner.operation)
        tile.erase_unused(kernel.op)  # Such as the row indices of a tile that is received again.


def _transpose_on_arrival(slot: ir.Value) -> bool:
    """Have its channel do that, if it is a copied tile that nothing reads yet."""
    if (fetch := sched.Fetch.producing(slot)) is None or users(slot):
        return False
    scalar = slot.type.element_type
    slot.set_type(sched.shared_tile(slot.type.shape[::-1], scalar))
    fetch.channel_op.update(tile_type=slot.type, stored=scalar)
    return True


def _is_worth_copying(load: tile.Load, is_cooperative: bool) -> bool:
    """Whether a tile that is wanted in registers should come through shared memory."""
    rows, columns = load.tile_type.shape
    is_in_loop = enclosing(load.op, "scf.for") is not None
    is_large = columns > 1 and (rows > 1 or not is_cooperative or is_in_loop)
    if load.dims[0] > load.dims[1] and not (rows > 1 and is_in_loop):
        return False  # It is slow to read transposed, and pays only if it is copied a step ahead.
    return is_large and not load.direct and is_copied(load.result)


def _can_come_ahead(gather: tile.Gather) -> bool:
    type_ = gather.result.type
    is_row = type_.shape[0] == 1 < type_.shape[1] and types.size_bytes(type_) == 4
    is_plain = bool(gather.indices) and gather.layout is None
    is_index = any(map(tile.as_access, users(gather.result)))
    return (
        gather.ahead
        and is_row
        and is_plain
        and not is_index
        and tile.are_row_indices(gather.indices)
    )


class _Slots:
    """Makes the channels of one kernel, and the ops that give a tile in one of their slots."""

    def __init__(self, tasks: tile.Tasks) -> None:
        self.tasks = tasks
        self.by_tile: dict[ir.Value, ir.Value] = {}
        self.transposes: set[ir.Value] = set()  # The tiles to put with rows and columns exchanged.
        self._revisited: dict[tuple[ir.Value, ir.Type], sched.Channel] = {}  # By memref and tile.

    def operand(self, value: ir.Value, transposed: bool, is_own: bool) -> tuple[ir.Value, bool]:
        """What a matmul takes in place of an operand, and whether that is stored transposed.

        One `is_own` if each warp needs only the part that it holds.
        """
        if load := tile.Load.producing(value):
            if (obstacle := copy_obstacle(load)) is None:
                return self.fetched(load), transposed != (load.dims[0] > load.dims[1])
            remark(load.op, f"this operand of a matmul is read element by element: {obstacle}")
        if is_own and not transposed:
            return value, False
        if value not in self.by_tile:
            self.by_tile[value] = self._put(value)
        put = next(x for x in map(sched.Put, users(value)) if x.op.name == sched.Put.name)
        return self.by_tile[value], transposed != put.transposed

    def fetched(self, load: tile.Load) -> ir.Value:
        if load.result not in self.by_tile:
            self.by_tile[load.result] = self._fetch(load)
        return self.by_tile[load.result]

    def gathered(self, gather: tile.Gather) -> ir.Value:
        type_ = sched.shared_tile(gather.result.type.shape, gather.result.type.element_type)
        with ir.InsertionPoint(gather.op), gather.op.location:
            leading, pieces = (
                [self._channel(type_, 2).result, gather.memref],
                [tile.Piece(gather.indices)],
            )
            return sched.Fetch.at(leading, pieces, [tile.UNIT] * 2, [type_]).result

    def _channel(self, type_: ir.Type, stages: int, stored: ir.Type | None = None) -> sched.Channel:
        with ir.InsertionPoint(self.tasks.op):
            kind = sched.opaque("channel")
            return sched.Channel.of(result=kind, tile_type=type_, stages=stages, stored=stored)

    def _fetch(self, load: tile.Load) -> ir.Value:
        shape = load.tile_type.shape[:: 1 if load.dims[0] < load.dims[1] else -1]
        type_ = sched.shared_tile(shape, load.tile_type.element_type)
        with ir.InsertionPoint(load.op), load.op.location:
            # A tile that changes in a loop is copied while the one before it is in use.
            stages = 2 if load.visit or enclosing(load.op, "scf.for") else 1
            known = self._revisited if load.visit else {}
            if (load.memref, type_) not in known:
                stored = load.memref.type.element_type if load.widens else None
                known[load.memref, type_] = self._channel(type_, stages, stored)
            channel = known[load.memref, type_].result
            if load.visit == "again":
                return sched.Receive.of(channel=channel, result=type_, again=True).result
            fetch = sched.Fetch.at([channel, load.memref], load.pieces, sorted(load.dims), [type_])
        fetch.update(once=load.once, runs_along=load.runs_along, kept=load.visit == "first")
        return fetch.result

    def _put(self, value: ir.Value) -> ir.Value:
        """Have the warps put a tile together. In a loop, two stages let some run ahead."""
        transposed = value in self.transposes
        type_ = sched.shared_tile(
            value.type.shape[:: -1 if transposed else 1], value.type.element_type
        )
        first, source = in_order(block_of(value), users(value))[0], producer(value)
        if block_of(value) == self.tasks.op.block:
            op = source or first
            raise error(op, f"'{op.name}' op must be inside a task to be multiplied on the GPU")
        after = ir.InsertionPoint.after(source) if source else ir.InsertionPoint(first)
        with after, (source or first).location:
            channel = self._channel(type_, 2 if enclosing(first, "scf.for") else 1).result
            sched.Put.of(channel=channel, tile=value, transposed=transposed)
        with ir.InsertionPoint(first), first.location:
            return sched.Receive.of(channel=channel, result=type_).result


def _place(fetch: ir.Operation) -> None:
    """Hold the slot as briefly as can be: from its first reader's start to the last one's end."""
    readers = users(fetch.results[0])
    ends = [users(op.results[0])[0] if op.name == sched.Mma.name else op for op in readers]
    fetch.move_before(in_order(fetch.block, readers)[0])
    if "kept" in fetch.attributes:
        return
    with ir.InsertionPoint.after(in_order(fetch.block, ends)[-1]), fetch.location:
        sched.Release.of(slot=fetch.results[0])
