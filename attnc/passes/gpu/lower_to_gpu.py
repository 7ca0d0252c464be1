from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.codegen.gpu import gpu_module
from attnc.codegen.gpu.cooperative import CooperativeCode
from attnc.codegen.gpu.parameters import Parameters, emit_launch_operands
from attnc.codegen.gpu.specialized import SpecializedCode
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import Mapping, body, clone, ops, run_upstream
from attnc.ir.slicing import Slice
from attnc.passes.base import Pass

_SCHEDULES = {sched.CONSUMERS: SpecializedCode, sched.WARPS: CooperativeCode}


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
            marks = [mark for mark in _SCHEDULES if mark in kernel.op.attributes]
            if len(marks) != 1 or sched.SHARED_BYTES not in kernel.op.attributes:
                raise error(kernel.op, "the kernel has no schedule yet: run the whole schedule")
            if marks == [sched.CONSUMERS] and not chip.has_wgmma:
                raise error(kernel.op, f"the kernel's schedule needs Hopper, not {chip.name}")
            with kernel.op.location:
                _lower(kernel, marks[0], gpu_module.get_or_create(module, chip), chip)


def _lower(kernel: tile.Kernel, mark: str, kernels: ir.Operation, chip: targets.Gpu) -> None:
    code, shared_bytes = _SCHEDULES[mark], kernel.op.attributes[sched.SHARED_BYTES].value
    threads = code.block_threads(kernel)
    early = chip.starts_early and code.gains_by_starting_early(kernel)
    *old, end = ops(kernel.body)
    with ir.InsertionPoint(end):
        operands, blocks = emit_launch_operands(kernel), _blocks(kernel)
    function = gpu_module.new_kernel(kernels, kernel.name, operands)
    # These fix the register count at the start, without which ptxas ignores setmaxnreg.
    function.attributes["nvvm.maxntid"] = ir.DenseI32ArrayAttr.get([threads, 1, 1])
    resident = kernel.op.attributes.get(sched.RESIDENT_BLOCKS, emit.attribute(1)).value
    function.attributes["nvvm.minctasm"] = ir.IntegerAttr.get(types.i32(), resident)
    with ir.InsertionPoint(body(function)):
        parameters = Parameters.of(kernel, list(body(function).arguments))
        code(kernel, parameters, gpu_module.shared_memory(kernels)).emit_kernel(old, early)
        emit.operation("llvm.return")
    with ir.InsertionPoint(end), emit.when(emit.compare("sgt", blocks, 0)):
        gpu_module.launch(function, operands, blocks, threads, shared_bytes, early)
    for op in reversed(old):
        op.erase()
    for name in (tile.KERNEL, mark, sched.SHARED_BYTES):
        del kernel.op.attributes[name]
    run_upstream(function, "cse")


def _blocks(kernel: tile.Kernel) -> ir.Value:
    """On the host: what the kernel's `sched.grid` says, or else one for each multiprocessor."""
    grids = sched.Grid.all_in(kernel.op)
    if not grids:
        return gpu_module.multiprocessors()
    mapping: Mapping = {}
    needed = Slice(kernel.body, [grids[0].op])
    needed.ops.remove(grids[0].op)
    needed.copy(mapping, clone)
    count = grids[0].operands[0]
    return emit.convert(mapping.get(count, count), types.i64())
