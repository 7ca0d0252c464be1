"""Makes a kernel of a linalg op or a loop of the host code, with a thread for each element."""

from __future__ import annotations

from mlir import ir

from attnc.codegen.gpu import gpu_module, host_access, ptx
from attnc.dialects import rt
from attnc.ir import emit, functions, memory, types
from attnc.ir.rewrite import body, clone, constant_of, inline, ops, run_upstream, walk

_BLOCKS_PER_MULTIPROCESSOR, _THREADS = 8, 256


def replace_with_launch(
    op: ir.Operation, kernels: ir.Operation, known: dict[str, ir.Operation]
) -> None:
    """`known` has the kernels so far, by their text: layers repeat the same few ops."""
    free = functions.FreeValues.of(op)
    failure = emit.add(rt.FrameWord.build(rt.Frame.CONTROL), int(rt.Control.FAILED_CHECK))
    operands = [memory.pack(free.passed), failure]
    kernel = gpu_module.new_kernel(kernels, op.name, operands)
    with ir.InsertionPoint(body(kernel)):
        clone(op, free.bind(memory.unpack(body(kernel).arguments[0], free.types)))
        emit.operation("llvm.return")
    messages = _report_checks(kernel)
    text = functions.nameless_text(kernel)
    if text in known:
        kernel.erase()
    else:
        known[text] = kernel
        _spread_over_threads(kernel)
    blocks = emit.mul(gpu_module.multiprocessors(), _BLOCKS_PER_MULTIPROCESSOR)
    gpu_module.launch(known[text], operands, blocks, _THREADS)
    if messages:
        host_access.check_on_host(failure, messages)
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


def _is_plain_parallel(op: ir.Operation) -> bool:
    """Whether it counts from 0 in steps of 1, as those made of linalg ops do."""
    if op.name != "scf.parallel" or len(op.results):
        return False
    rank, bounds = len(body(op).arguments), list(map(constant_of, op.operands))
    return bounds[:rank] + bounds[2 * rank :] == [0] * rank + [1] * rank


def _spread_over_threads(kernel: ir.Operation) -> None:
    run_upstream(
        kernel, "scf-forall-to-parallel", "convert-linalg-to-parallel-loops", "arith-expand"
    )
    *work, end = ops(body(kernel))
    loop = next((op for op in work if _is_plain_parallel(op)), None)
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
        counts = list(loop.operands)[rank : 2 * rank]
        with emit.each(first, emit.product(counts), emit.mul(blocks, _THREADS)) as flat:
            inline(body(loop), emit.delinearize(flat, counts), {})
    loop.erase()
