"""What the host passes to a kernel, and how the kernel finds it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mlir import ir

from attnc.codegen.gpu.global_memory import Array
from attnc.codegen.gpu.tensor_maps import TensorMap
from attnc.dialects import rt, sched, tile
from attnc.ir import emit, memory, types


def _tensor_maps(kernel: tile.Kernel) -> list[TensorMap]:
    if sched.CONSUMERS not in kernel.op.attributes:
        return []
    copies = (*sched.Send.all_in(kernel.op), *sched.tma_stores(kernel.op))
    return list(dict.fromkeys(map(TensorMap.of, copies)))


def emit_launch_operands(kernel: tile.Kernel) -> list[ir.Value]:
    """Compute on the host what a launch passes: tensor maps, the task counter, then arguments."""
    operands = [tensor_map.encode() for tensor_map in _tensor_maps(kernel)]
    control = rt.FrameWord.build(rt.Frame.CONTROL)
    operands.append(emit.add(control, int(rt.Control.TASK_COUNTER)))
    for argument in kernel.body.arguments:
        if isinstance(argument.type, ir.MemRefType):
            view = memory.Strided.of(argument)
            operands += [emit.convert(x, types.i64()) for x in (view.address, *view.stride_bytes)]
            operands += [emit.convert(size, types.i32()) for size in view.sizes]
        else:
            is_index = argument.type == types.index()
            operands.append(emit.convert(argument, types.i32()) if is_index else argument)
    return operands


@dataclass(frozen=True)
class Parameters:
    """What a launch has passed, as the kernel sees it."""

    tensor_maps: dict[TensorMap, ir.Value]
    task_counter: ir.Value
    arguments: dict[ir.Value, Any]  # An `Array` for a memref.

    @classmethod
    def of(cls, kernel: tile.Kernel, received: Sequence[ir.Value]) -> Parameters:
        remaining = iter(received)
        tensor_maps = {key: next(remaining) for key in _tensor_maps(kernel)}
        task_counter, arguments = next(remaining), dict[ir.Value, Any]()
        for argument in kernel.body.arguments:
            arguments[argument] = next(remaining)
            if isinstance(argument.type, ir.MemRefType):
                strides = [next(remaining) for _ in argument.type.shape]
                sizes = [next(remaining) for _ in argument.type.shape]
                for axis, static in enumerate(types.extents(argument.type)):
                    if static is not None:
                        sizes[axis] = emit.constant(static, types.i32())
                arguments[argument] = Array(arguments[argument], sizes, strides)
        return cls(tensor_maps, task_counter, arguments)
