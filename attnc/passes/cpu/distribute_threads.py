from __future__ import annotations

import math
from dataclasses import dataclass

from mlir import ir
from mlir.dialects import llvm

from attnc.dialects import rt, tile
from attnc.ir import emit, functions, memory, types
from attnc.ir.rewrite import body, inline, replace, symbol_name, walk
from attnc.passes.base import Pass

_ALIGNMENT = 64


@dataclass(frozen=True)
class DistributeThreads(Pass):
    """Move the body of a blocked kernel's scf.forall into a worker that threads run.

        scf.forall (%i, %j) in (%a, %b) { ... }

    becomes `rt.parallel(%a * %b, what the body uses) {worker = @worker}`. Each thread claims its
    next task from an atomic counter, and the task's buffers are views of that thread's scratch.
    """

    flag = "distribute-threads"

    def run(self, module: ir.Module) -> None:
        for function in walk(module.operation, "func.func"):
            if rt.THREADED in function.attributes:
                del function.attributes[rt.THREADED]
                for loop in walk(function, "scf.forall"):
                    with loop.location:
                        _outline(tile.Tasks(loop), function)


def _outline(tasks: tile.Tasks, function: ir.Operation) -> None:
    free, inputs = functions.FreeValues.of(tasks.op), [*[types.pointer()] * 3, types.index()]
    worker = functions.define(f"{symbol_name(function)}_worker", inputs, before=function)
    worker.attributes[rt.WORKER] = ir.UnitAttr.get()
    packed, counter, scratch, budget = body(worker).arguments
    with ir.InsertionPoint(body(worker)):
        struct = memory.load(packed, memory.packed_type(free.types))
        mapping = free.bind(memory.unpack(struct, free.types))
        counts = [mapping[n] if isinstance(n, ir.Value) else n for n in tasks.counts]
        total = emit.product(counts)

        def claim(left: ir.Value) -> list[ir.Value]:
            (task,) = emit.branch(
                emit.compare("sgt", left, 0),
                lambda: [_increment(counter)],
                lambda: [emit.constant(total)],
                [types.index()],
            )
            return [emit.compare("slt", task, total), task, left]

        def run_task(task: ir.Value, left: ir.Value) -> list[ir.Value]:
            indices = [emit.constant(i) for i in emit.delinearize(task, counts)]
            inline(tasks.body, indices, mapping)
            return [emit.sub(left, 1)]

        emit.loop_while([budget], claim, run_task, [types.index()] * 2)
        emit.operation("func.return")
    with ir.InsertionPoint(tasks.op):
        rt.Parallel.create(
            [emit.constant(emit.product(tasks.counts)), *free.passed],
            worker=ir.FlatSymbolRefAttr.get(symbol_name(worker)),
            scratch_bytes=_place_buffers(worker, scratch),
        )
    tasks.op.erase()


def _increment(counter: ir.Value) -> ir.Value:
    one = emit.constant(1, types.i64())
    old = llvm.atomicrmw(llvm.AtomicBinOp.add, counter, one, llvm.AtomicOrdering.monotonic)
    return emit.convert(old, types.index())


def _place_buffers(worker: ir.Operation, scratch: ir.Value) -> int:
    """Keep the buffers off the stack, whose size is the caller's choice. Returns the bytes used."""
    used = 0
    for buffer in walk(worker, "memref.alloca"):
        type_ = buffer.results[0].type
        with ir.InsertionPoint(buffer):
            replace(buffer, [memory.contiguous_at(memory.advance(scratch, used), type_)])
        size = math.prod(type_.shape) * types.size_bytes(type_)
        used += emit.ceil_div(size, _ALIGNMENT) * _ALIGNMENT
    return used
