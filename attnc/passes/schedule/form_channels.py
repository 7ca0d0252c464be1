from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.dialects import sched, tile
from attnc.ir.diagnostics import error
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
    load is `direct`. A computed factor that every warp needs whole gets there by `sched.put`.
    """

    flag = "form-channels"
    target: str = targets.HOPPER.name

    def run_on(self, kernel: tile.Kernel) -> None:
        chip, is_cooperative = targets.chip(self.target), sched.WARPS in kernel.op.attributes
        tasks = kernel.tasks
        fetches: dict[ir.Value, ir.Value] = {}
        revisited: dict[ir.Value, sched.Channel] = {}  # By memref.

        def factor(
            value: ir.Value, transposed: bool, is_left: bool = True
        ) -> tuple[ir.Value, bool]:
            """The value to multiply, and whether it is stored the other way round."""
            load = tile.Load.producing(value)
            if load is None and is_left and not transposed:
                return value, False
            if load is None:
                fetches[value] = fetches.get(value) or _exchange(value, tasks)
                return fetches[value], transposed
            if value not in fetches:
                fetches[value] = _fetch(load, tasks, revisited)
            return fetches[value], transposed != (load.dims[0] > load.dims[1])

        for matmul in map(tile.Contract, walk(kernel.op, tile.Contract.name)):
            whole = [matmul.rhs, *[matmul.lhs] * matmul.lhs_transposed]
            if sched.WARPS in kernel.op.attributes and not all(map(tile.Load.producing, whole)):
                message = "a matmul's right side, or a transposed left one, must be a tile.load"
                raise error(matmul.op, f"in the cooperative schedule, {message}")
            rhs, rhs_transposed = factor(matmul.rhs, matmul.rhs_transposed, is_left=False)
            lhs, lhs_transposed = factor(matmul.lhs, matmul.lhs_transposed)
            element = str(matmul.lhs.type.element_type)
            if (instruction := chip.instruction(element, not is_cooperative)) is None:
                raise error(matmul.op, f"{chip.name} cannot multiply {element} in this schedule")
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
                replace(
                    matmul.op, [sched.Wait.of(pending=mma.result, result=matmul.acc.type).result]
                )
        for load in tile.Load.all_in(kernel.op):
            rows, columns = load.tile_type.shape
            by_rows = load.dims[1] == load.memref.type.rank - 1 and tile.UNIT not in load.dims
            is_worth_it = columns > 1 and (rows > 1 or sched.WARPS not in kernel.op.attributes)
            if users(load.result) and by_rows and is_worth_it and not load.direct:
                fetched, _ = factor(load.result, False)
                with ir.InsertionPoint(load.op), load.op.location:
                    read = sched.Read.of(slot=fetched, result=load.tile_type)
                load.result.replace_all_uses_with(read.result)
            erase_if_unused(load.op)
        for fetched in fetches.values():
            _place(fetched.owner.operation)


def _fetch(
    load: tile.Load, tasks: tile.Tasks, revisited: dict[ir.Value, sched.Channel]
) -> ir.Value:
    rank = load.memref.type.rank
    if rank - 1 not in load.dims or tile.UNIT in load.dims:
        raise error(load.op, "on the GPU, a factor of a matmul must span its array's last axis")
    if load.has_ends and load.dims[0] > load.dims[1]:
        raise error(load.op, "on the GPU, an array's last axis cannot be cut into pieces")
    shape = load.tile_type.shape[:: 1 if load.dims[0] < load.dims[1] else -1]
    type_ = sched.shared_tile(shape, load.tile_type.element_type)
    visit = load.visit
    # A tile that changes in a loop is copied while the one before it is in use.
    stages = 2 if visit or enclosing(load.op, "scf.for") else 1
    channel = revisited.get(load.memref) if visit else None
    with ir.InsertionPoint(tasks.op), load.op.location:
        channel = channel or sched.Channel.of(
            result=sched.opaque("channel"), tile_type=type_, stages=stages
        )
    if visit:
        revisited[load.memref] = channel
    with ir.InsertionPoint(load.op), load.op.location:
        if visit == "again":
            return sched.Receive.of(channel=channel.result, result=type_, again=True).result
        fetch = sched.Fetch.at(
            [channel.result, load.memref], load.pieces, sorted(load.dims), [type_]
        )
    fetch.update(once=load.once, kept=visit == "first")
    return fetch.result


def _exchange(value: ir.Value, tasks: tile.Tasks) -> ir.Value:
    """Two stages let one warpgroup run ahead of another."""
    type_ = sched.shared_tile(value.type.shape, value.type.element_type)
    with ir.InsertionPoint(tasks.op):
        channel = sched.Channel.of(result=sched.opaque("channel"), tile_type=type_, stages=2)
    first = in_order(block_of(value), users(value))[0]
    if first == tasks.op:
        raise error(first, "on the GPU, a computed factor must be computed in its task")
    source = producer(value)
    with ir.InsertionPoint.after(source) if source else ir.InsertionPoint(first), first.location:
        sched.Put.of(channel=channel.result, tile=value)
    with ir.InsertionPoint(first), first.location:
        return sched.Receive.of(channel=channel.result, result=type_).result


def _place(fetch: ir.Operation) -> None:
    """Hold the slot as briefly as can be: from its first reader's start to the last one's end."""
    readers = users(fetch.results[0])
    ends = [users(op.results[0])[0] if op.name == sched.Mma.name else op for op in readers]
    fetch.move_before(in_order(fetch.block, readers)[0])
    if "kept" in fetch.attributes:
        return
    with ir.InsertionPoint.after(in_order(fetch.block, ends)[-1]), fetch.location:
        sched.Release.of(slot=fetch.results[0])
