from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.codegen.gpu import global_memory, gpu_module, scatters
from attnc.codegen.gpu.cooperative import CooperativeCode
from attnc.codegen.gpu.parameters import Parameters, check_aligned, emit_launch_operands, size_bytes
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
            chosen = [name for name in _SCHEDULES if name in kernel.op.attributes]
            if len(chosen) != 1 or sched.SHARED_BYTES not in kernel.op.attributes:
                raise error(kernel.op, "the kernel has no schedule yet: run the whole schedule")
            _check_instructions(kernel, chip, is_asynchronous=chosen == [sched.CONSUMERS])
            with kernel.op.location:
                _lower(kernel, chosen[0], gpu_module.get_or_create(module, chip), chip)


def _check_instructions(kernel: tile.Kernel, chip: targets.Gpu, is_asynchronous: bool) -> None:
    own = [x for x in chip.instructions if x.is_asynchronous == is_asynchronous]
    if not own:
        raise error(kernel.op, f"the kernel's schedule needs Hopper, not {chip.name}")
    for op in sched.Mma.all_in(kernel.op):
        op.require(
            op.instruction in own, f"cannot use its instruction on {chip.name} in this schedule"
        )


def _lower(kernel: tile.Kernel, schedule: str, kernels: ir.Operation, chip: targets.Gpu) -> None:
    code, shared_bytes = _SCHEDULES[schedule], kernel.op.attributes[sched.SHARED_BYTES].value
    threads = code.block_threads(kernel)
    is_dependent = chip.has_dependent_launch and code.gains_by_dependent_launch(kernel)
    *old, end = ops(kernel.body)
    with ir.InsertionPoint(end):
        operands, blocks = emit_launch_operands(kernel), _blocks(kernel)
    _make_room(size_bytes(operands), kernel, kernels, chip)
    for add in (x for x in tile.ScatterAdd.all_in(kernel.op) if scatters.adds_fours(x, chip)):
        kernels.attributes["targets"] = gpu_module.target(chip, scatters.FOURS_PTX_VERSION)
        with ir.InsertionPoint(end):
            check_aligned(add.memref, "the sums of a scatter")
    for array in {x.memref for x in tile.Load.all_in(kernel.op) if global_memory.loads_pairs(x)}:
        with ir.InsertionPoint(end):
            check_aligned(array, "a contiguous array of f32 that is loaded directly")
    function = gpu_module.new_kernel(kernels, kernel.name, operands)
    # These fix the register count at the start, without which ptxas ignores setmaxnreg.
    function.attributes["nvvm.maxntid"] = ir.DenseI32ArrayAttr.get([threads, 1, 1])
    resident = sched.resident_blocks(kernel.op)
    function.attributes["nvvm.minctasm"] = ir.IntegerAttr.get(types.i32(), resident)
    with ir.InsertionPoint(body(function)):
        parameters = Parameters.of(kernel, list(body(function).arguments))
        writer = code(kernel, chip, parameters, gpu_module.shared_memory(kernels))
        sched.verify_layouts(kernel, writer.thread.warps)
        writer.emit_kernel(old, is_dependent)
        emit.operation("llvm.return")
    with ir.InsertionPoint(end), emit.when(emit.compare("sgt", blocks, 0)):
        gpu_module.launch(function, operands, blocks, threads, shared_bytes, is_dependent)
    for op in reversed(old):
        op.erase()
    for name in (tile.KERNEL, schedule, sched.SHARED_BYTES):
        del kernel.op.attributes[name]
    run_upstream(function, "cse")


def _make_room(size: int, kernel: tile.Kernel, kernels: ir.Operation, chip: targets.Gpu) -> None:
    """Raise the module's version of PTX, if the kernel has too many parameters for the usual."""
    versions = [version for version, most in targets.PARAMETER_BYTES.items() if size <= most]
    if not versions:
        most, arrays = max(targets.PARAMETER_BYTES.values()), len(kernel.body.arguments)
        message = f"the kernel's {arrays} arguments take {size} bytes, and a launch holds {most}"
        raise error(kernel.op, f"{message}: stack some of its arrays into one")
    if versions[0] != targets.PTX_VERSION:
        kernels.attributes["targets"] = gpu_module.target(chip, versions[0])


def _blocks(kernel: tile.Kernel) -> ir.Value:
    """The number of blocks, on the host: what `sched.grid` says, or as many as are resident."""
    grids = sched.Grid.all_in(kernel.op)
    if not grids:
        return emit.mul(gpu_module.multiprocessors(), sched.resident_blocks(kernel.op))
    mapping: Mapping = {}
    needed = Slice(kernel.body, [grids[0].op])
    needed.ops.remove(grids[0].op)
    needed.copy(mapping, clone)
    count = grids[0].blocks
    return emit.convert(mapping.get(count, count), types.i64())
