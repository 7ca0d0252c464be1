from __future__ import annotations

import math
from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.codegen.gpu import gpu_module, host_access, plain_kernel
from attnc.codegen.host.entry import entry_function
from attnc.ir import emit, types
from attnc.ir.diagnostics import error, remark
from attnc.ir.rewrite import body, ops, replace, run_upstream, walk
from attnc.ir.structured import Structured
from attnc.passes.base import Pass
from attnc.passes.gpu.lower_gpu_math import lacks

_SHORT = 64  # Elements.
_OFFLOADED = "rt.offloaded"  # On the entry function: the loops that are left are the host's.
_ACCESSES = ("memref.load", "memref.store")
_ONLY_ON_HOST = (
    "gpu.",
    "rt.",
    "func.",
    "llvm.",
    "memref.alloc",
    "memref.get_global",
    "memref.reshape",
)


@dataclass(frozen=True)
class OffloadLinalg(Pass):
    """Run the host code's linalg ops and loops as plain GPU kernels, so that buffers stay there.

    Upstream turns an op into loops, and the outermost parallel one is spread over all threads.
    What must run on the host, such as a math function that the GPU lacks, gets copies and a remark.
    """

    flag = "offload-linalg"
    target: str = targets.HOPPER.name

    def run(self, module: ir.Module) -> None:
        chip, entry = targets.chip(self.target), entry_function(module)
        if entry is None or _OFFLOADED in entry.attributes:
            return
        entry.attributes[_OFFLOADED] = ir.UnitAttr.get()
        known: dict[str, ir.Operation] = {}

        def offload(op: ir.Operation) -> None:
            with ir.InsertionPoint(op), op.location:
                plain_kernel.replace_with_launch(op, gpu_module.get_or_create(module, chip), known)

        for loop in _device_loops(body(entry), _host_buffers(entry)):
            if loop.name != "scf.forall":
                remark(loop, "this loop takes its steps in order, so it runs on one GPU thread")
            offload(_without_results(loop))
        on_host = _move_to_host(entry)
        for nest in filter(None, list(map(Structured.of, walk(entry)))):
            if nest.op not in on_host:
                offload(nest.op)
        local = _place_buffers(entry)
        for op in walk(entry, *_ACCESSES, "memref.reshape"):
            if op.operands[op.name != "memref.load"] in local or _is_inside_linalg(op):
                continue
            if op.name == "memref.reshape":
                raise error(op, "on the GPU, a reshape's sizes cannot be a tensor's elements")
            if op.name == "memref.store":
                offload(op)
                continue
            remark(
                op, "'tensor.extract' runs on the host, which waits for the GPU to give the element"
            )
            with ir.InsertionPoint(op), op.location:
                host_access.load_on_host(op)
        if on_host:
            run_upstream(entry, "convert-linalg-to-loops")


def _is_inside_linalg(op: ir.Operation) -> bool:
    parent = op.parent.operation
    return parent.name != "func.func" and (
        parent.name.startswith("linalg.") or _is_inside_linalg(parent)
    )


def _device_loops(block: ir.Block, local: set[ir.Value]) -> list[ir.Operation]:
    """The outermost loops that touch elements on the GPU, and hold nothing that a kernel cannot."""
    found = []
    for op in ops(block):
        if not op.name.startswith("scf."):
            continue
        inside = walk(op)
        touches = any(
            x.operands[x.name == "memref.store"] not in local and not _is_inside_linalg(x)
            for x in inside
            if x.name in _ACCESSES
        )
        fits = not any(x.name.startswith(_ONLY_ON_HOST) or lacks(x) for x in inside)
        if touches and fits and not any(types.is_memref(x.type) for x in op.results):
            found.append(op)
        else:
            found += [x for own in op.regions for b in own.blocks for x in _device_loops(b, local)]
    return found


def _without_results(loop: ir.Operation) -> ir.Operation:
    """An op that holds the loop, and leaves its results in buffers."""
    if not len(loop.results):
        return loop
    with ir.InsertionPoint(loop), loop.location:
        buffers = [emit.allocate([], x.type) for x in loop.results]
        always = emit.constant(True, types.i1())
        for result, buffer in zip(loop.results, buffers, strict=True):
            result.replace_all_uses_with(emit.load(buffer))
    with ir.InsertionPoint.after(always.owner), loop.location, emit.when(always):
        ir.InsertionPoint.current.block.append(loop)
        for result, buffer in zip(loop.results, buffers, strict=True):
            emit.store(result, buffer)
    return loop.parent.operation


def _move_to_host(entry: ir.Operation) -> list[ir.Operation]:
    moved = []
    for nest in filter(None, list(map(Structured.of, walk(entry)))):
        if missing := next(filter(lacks, walk(nest.op)), None):
            what = f"'{missing.name}' on {missing.results[0].type}"
            remark(missing, f"{what} runs on the host, on copies, because the GPU lacks it")
            with ir.InsertionPoint(nest.op), nest.op.location:
                moved.append(host_access.move_to_host(nest))
    return moved


def _host_buffers(entry: ir.Operation) -> set[ir.Value]:
    """Short lists, of sizes and the like, that only the host touches."""

    def is_host_use(use: ir.OpOperand) -> bool:
        op = use.owner.operation
        is_shape = op.name == "memref.reshape" and use.operand_number == 1
        return is_shape or (op.name in _ACCESSES and not _is_inside_linalg(op))

    made = walk(entry, "memref.alloc", "memref.alloca", "memref.get_global")
    static = (op.results[0] for op in made if op.results[0].type.has_static_shape)
    short = (x for x in static if math.prod(x.type.shape) <= _SHORT)
    return {x for x in short if all(map(is_host_use, x.uses))}


def _place_buffers(entry: ir.Operation) -> set[ir.Value]:
    """Returns those that are on the host. All others are on the GPU."""
    local = _host_buffers(entry)
    for op in walk(entry, "memref.alloc", "memref.get_global"):
        buffer = op.results[0]
        with ir.InsertionPoint.after(op), op.location:
            if op.name == "memref.alloc" and buffer in local:
                local = local - {buffer} | {on_stack := emit.allocate_local(buffer.type)}
                replace(op, [on_stack])
            elif op.name == "memref.get_global" and buffer not in local:
                uses = [(use.owner, use.operand_number) for use in buffer.uses]
                copy = host_access.upload(buffer)
                for user, number in uses:
                    user.operands[number] = copy
    return local
