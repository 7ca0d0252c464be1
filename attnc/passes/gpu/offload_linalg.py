from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.dialects import emit, memory, rt, types
from attnc.dialects.diagnostics import error
from attnc.dialects.rewrite import (
    Mapping,
    body,
    clone,
    free_values,
    inline,
    ops,
    replace,
    run_upstream,
    symbol_name,
    walk,
)
from attnc.passes.base import Pass
from attnc.passes.gpu.codegen import gpu_module, ptx
from attnc.passes.host.entry import entry_function

_BLOCKS_PER_MULTIPROCESSOR, _THREADS = 8, 256


@dataclass(frozen=True)
class OffloadLinalg(Pass):
    """Run each linalg op of the host code as a plain GPU kernel, so that buffers stay on the GPU.

    Upstream turns the op into loops, and the outermost parallel one is spread over all threads.
    """

    flag = "offload-linalg"
    target: str = targets.HOPPER.name

    def run(self, module: ir.Module) -> None:
        chip, entry = targets.chip(self.target), entry_function(module)
        if entry is None:
            return
        known: dict[str, ir.Operation] = {}
        for op in [op for op in walk(entry) if _is_structured(op)]:
            with ir.InsertionPoint(op), op.location:
                _offload(op, gpu_module.get_or_create(module, chip), known)
        _place_buffers(entry)


def _is_structured(op: ir.Operation) -> bool:
    return op.name.startswith("linalg.") and op.name not in ("linalg.yield", "linalg.index")


def _offload(op: ir.Operation, kernels: ir.Operation, known: dict[str, ir.Operation]) -> None:
    passed, constants = free_values(op)
    workspace = rt.FrameWord.build(rt.Frame.WORKSPACE)
    operands = [memory.pack(passed), emit.add(workspace, int(rt.Workspace.FAILED_CHECK))]
    kernel = gpu_module.new_kernel(kernels, op.name, operands)
    with ir.InsertionPoint(body(kernel)):
        unpacked = memory.unpack(body(kernel).arguments[0], [x.type for x in passed])
        mapping: Mapping = dict(zip(passed, unpacked, strict=True))
        for original in (*constants, op):
            clone(original, mapping)
        emit.operation("llvm.return")
    messages = _report_checks(kernel)
    text = kernel.get_asm(use_local_scope=True).replace(f"@{symbol_name(kernel)}", "")
    if text in known:
        kernel.erase()
    else:
        known[text] = kernel
        _spread_over_threads(kernel)
    blocks = emit.mul(gpu_module.multiprocessors(), _BLOCKS_PER_MULTIPROCESSOR)
    gpu_module.launch(known[text], operands, blocks, _THREADS)
    if messages:
        failed = rt.TakeDeviceFailure.create([], [types.i32()]).result
        for number, message in enumerate(messages, start=1):
            emit.check(emit.compare("ne", failed, number), message)
    op.erase()


def _report_checks(kernel: ir.Operation) -> list[str]:
    """A thread that fails a check, as a gather may, leaves its number for the host and stops."""
    messages: dict[str, int] = {}
    for check in walk(kernel, "cf.assert"):
        number = messages.setdefault(check.attributes["msg"].value, len(messages) + 1)
        with ir.InsertionPoint(check), check.location:
            ptx.exit_unless(check.operands[0], body(kernel).arguments[1], number)
        check.erase()
    return list(messages)


def _spread_over_threads(kernel: ir.Operation) -> None:
    run_upstream(kernel, "convert-linalg-to-parallel-loops", "arith-expand")
    *work, end = ops(body(kernel))
    loop = next((op for op in work if op.name == "scf.parallel"), None)
    with ir.InsertionPoint(end):
        block, blocks, thread = (
            emit.convert(ptx.special_register(name), types.index())
            for name in ("ctaid.x", "nctaid.x", "tid.x")
        )
        first = emit.add(emit.mul(block, _THREADS), thread)
        if loop is None:
            with emit.when(emit.compare("eq", first, 0)):
                for op in work:
                    ir.InsertionPoint.current.block.append(op)
            return
        rank = len(body(loop).arguments)
        counts = list(loop.operands)[rank : 2 * rank]  # Upstream counts from 0 in steps of 1.
        with emit.each(first, emit.product(counts), emit.mul(blocks, _THREADS)) as flat:
            inline(body(loop), emit.delinearize(flat, counts), {})
    loop.erase()


def _is_host_use(use: ir.OpOperand) -> bool:
    name = use.owner.operation.name
    is_shape = name == "memref.reshape" and use.operand_number == 1
    return is_shape or name in ("memref.load", "memref.store")


def _place_buffers(entry: ir.Operation) -> None:
    """Buffers are on the GPU, except for lists of sizes and the like that only the host touches."""
    on_host = set()
    for op in walk(entry, "memref.alloc", "memref.alloca", "memref.get_global"):
        buffer = op.results[0]
        uses = [use.owner.operation for use in buffer.uses]
        with ir.InsertionPoint.after(op), op.location:
            if all(map(_is_host_use, buffer.uses)) and buffer.type.has_static_shape:
                if op.name == "memref.alloc":
                    buffer = emit.allocate(buffer.type, local=True)
                    replace(op, [buffer])
                on_host.add(buffer)
            elif op.name == "memref.get_global" and [user.name for user in uses] != [
                rt.Upload.name
            ]:
                upload = rt.Upload.create([buffer], [buffer.type])
                buffer.replace_all_uses_except(upload.result, upload.op)
    for op in walk(entry, "memref.load", "memref.store", "memref.reshape"):
        if op.operands[0 if op.name == "memref.load" else 1] not in on_host:
            raise error(op, "the host cannot touch single elements on the GPU; use the CPU target")
