from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import sched, tile, types
from attnc.dialects.diagnostics import error
from attnc.dialects.rewrite import erase_if_unused, in_order, replace, users, walk
from attnc.passes.gpu.base import SchedulePass


@dataclass(frozen=True)
class FormChannels(SchedulePass):
    """Bring the loaded factors of each product through shared memory, and start it asynchronously.

    %b = tile.load %m[...]                 %b = sched.fetch %channel, %m[...]
    %c = vector.contract %a, %b, %acc  ->  %p = sched.mma %a, %b, %acc
                                           %c = sched.wait %p
                                           sched.release %b
    """

    flag = "form-channels"

    def run_on(self, kernel: tile.Kernel) -> None:
        tasks = kernel.tasks
        fetches: dict[ir.Value, ir.Value] = {}

        def factor(value: ir.Value, transposed: bool) -> tuple[ir.Value, bool]:
            """The value to multiply, and whether it is stored the other way round."""
            load = tile.Load.producing(value)
            if load is None:
                return value, False
            if value not in fetches:
                fetches[value] = _fetch(load, tasks)
            return fetches[value], transposed != (load.dims[0] > load.dims[1])

        for product in map(tile.Contract, walk(kernel.op, tile.Contract.name)):
            if not types.is_half(product.lhs.type):
                found = product.lhs.type.element_type
                raise error(product.op, f"the GPU multiplies f16 and bf16 tiles, got {found}")
            if tile.Load.producing(product.rhs) is None:
                raise error(product.op, "on the GPU, a product's right side must be a tile.load")
            rhs, rhs_transposed = factor(product.rhs, product.rhs_transposed)
            lhs, lhs_transposed = factor(product.lhs, False)
            with ir.InsertionPoint(product.op), product.op.location:
                mma = sched.Mma.create(
                    [lhs, rhs, product.acc],
                    [sched.opaque("pending")],
                    lhs_transposed=lhs_transposed,
                    rhs_transposed=rhs_transposed,
                )
                replace(product.op, [sched.Wait.create([mma.result], [product.acc.type]).result])
        for loaded, fetched in fetches.items():
            erase_if_unused(loaded.owner.operation)
            _place(fetched.owner.operation)


def _fetch(load: tile.Load, tasks: tile.Tasks) -> ir.Value:
    rank = load.memref.type.rank
    if rank > sched.MAX_TMA_RANK:
        message = f"the GPU copies from arrays of up to {sched.MAX_TMA_RANK} dims, got {rank}"
        raise error(load.op, f"{message} (grouped heads count as two)")
    if rank - 1 not in load.dims or tile.UNIT in load.dims:
        raise error(load.op, "on the GPU, a factor of a product must span its array's last axis")
    shape = load.tile_type.shape[:: 1 if load.dims[0] < load.dims[1] else -1]
    type_ = sched.shared_tile(shape, load.tile_type.element_type)
    with load.op.location:
        with ir.InsertionPoint(tasks.op):
            # A tile that changes in a loop is copied while the one before it is in use.
            stages = 1 if load.op.block == tasks.body else 2
            channel = sched.Channel.create([], [sched.opaque("channel")], tile=type_, stages=stages)
        with ir.InsertionPoint(load.op):
            operands = [channel.result, *load.operands]
            return sched.Fetch.create(operands, [type_], dims=sorted(load.dims)).result


def _place(fetch: ir.Operation) -> None:
    """Hold the slot as briefly as can be: from the first product's start to the last one's end."""
    products = users(fetch.results[0])
    waits = [wait for mma in products for wait in users(mma.results[0])]
    fetch.move_before(in_order(fetch.block, products)[0])
    with ir.InsertionPoint.after(in_order(fetch.block, waits)[-1]), fetch.location:
        sched.Release.create([fetch.results[0]])
