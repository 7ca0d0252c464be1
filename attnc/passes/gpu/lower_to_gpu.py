from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.dialects import emit, sched, tile, types
from attnc.dialects.diagnostics import error
from attnc.dialects.rewrite import body, ops, run_upstream
from attnc.passes.base import Pass
from attnc.passes.gpu import gpu_module
from attnc.passes.gpu.parameters import Parameters, emit_launch_operands
from attnc.passes.gpu.thread_code import ThreadCode
from attnc.passes.gpu.threads import GROUP_THREADS


@dataclass(frozen=True)
class LowerToGpu(Pass):
    """Turn each scheduled kernel into the code of one thread in a gpu.module, and its launch.

    func.func @k(...) {tile.kernel}     ->     gpu.module { llvm.func @k(...) }
                                               func.func @k(...) { gpu.launch_func }
    """

    flag = "lower-to-gpu"
    target: str = targets.HOPPER.name

    def run(self, module: ir.Module) -> None:
        chip = targets.chip(self.target)
        for kernel in tile.Kernel.all_in(module):
            if not all(
                name in kernel.op.attributes for name in (sched.CONSUMERS, sched.SHARED_BYTES)
            ):
                raise error(
                    kernel.op, "the kernel has no schedule yet: run the whole schedule first"
                )
            with kernel.op.location:
                _lower(kernel, gpu_module.get_or_create(module, chip))


def _lower(kernel: tile.Kernel, kernels: ir.Operation) -> None:
    attributes = kernel.op.attributes
    threads = GROUP_THREADS * (1 + attributes[sched.CONSUMERS].value)
    *old, end = ops(kernel.body)
    with ir.InsertionPoint(end):
        operands = emit_launch_operands(kernel)
    function = gpu_module.new_kernel(kernels, kernel.name, operands)
    # ptxas honours setmaxnreg only if it knows the register count at the start.
    function.attributes["nvvm.maxntid"] = ir.DenseI32ArrayAttr.get([threads, 1, 1])
    function.attributes["nvvm.minctasm"] = ir.IntegerAttr.get(types.i32(), 1)
    with ir.InsertionPoint(body(function)):
        parameters = Parameters.of(kernel, list(body(function).arguments))
        ThreadCode(kernel, parameters, gpu_module.shared_memory(kernels)).emit_ops(old)
        emit.operation("llvm.return")
    with ir.InsertionPoint(end):
        gpu_module.launch(function, operands, 1, threads, attributes[sched.SHARED_BYTES].value)
    for op in reversed(old):
        op.erase()
    for name in (tile.KERNEL, sched.CONSUMERS, sched.SHARED_BYTES):
        del attributes[name]
    run_upstream(function, "cse")
