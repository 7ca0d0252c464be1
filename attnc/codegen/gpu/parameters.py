"""What the host passes to a kernel, and how the kernel finds it."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from mlir import ir

from attnc.codegen.gpu.global_memory import MOST_SIZE, Array
from attnc.codegen.gpu.tensor_maps import Folding, Rows, TensorMap, descriptor_type, repeated_rows
from attnc.dialects import rt, sched, tile
from attnc.ir import emit, memory, types
from attnc.targets.layouts import CHUNK_BYTES

_DESCRIPTOR_BYTES = 128


def emit_launch_operands(kernel: tile.Kernel) -> list[ir.Value]:
    """Compute on the host what a launch passes.

    That is the tensor maps, their foldings, the task counter, and then the kernel's own arguments.
    """
    maps = TensorMap.all_in(kernel)
    foldings = {rows: Folding.of(rows, count) for rows, count in repeated_rows(kernel).items()}
    operands = [tensor_map.encode(foldings[tensor_map.rows][1]) for tensor_map in maps]
    operands += [word for folding, _ in foldings.values() for word in folding.words]
    control = rt.FrameWord.build(rt.Frame.CONTROL)
    operands.append(emit.add(control, int(rt.Control.TASK_COUNTER)))
    sizes = []
    for argument in kernel.body.arguments:
        if isinstance(argument.type, ir.MemRefType):
            view = memory.Strided.of(argument)
            operands += [emit.convert(x, types.i64()) for x in (view.address, *view.stride_bytes)]
            operands += [emit.convert(size, types.i32()) for size in view.sizes]
            sizes += view.sizes
        else:
            operands.append(_narrowed(argument) if argument.type == types.index() else argument)
    for sums in {op.sums for op in sched.Request.all_in(kernel.op)}:
        check_aligned(sums, "guarded sums")
    fit = emit.compare("ule", functools.reduce(emit.maximum, sizes, 0), MOST_SIZE)
    emit.check(fit, f"on the GPU an array's sizes must be at most {MOST_SIZE}")
    return operands


def check_aligned(array: ir.Value, what: str) -> None:
    is_aligned = emit.compare("eq", emit.rem(memory.Strided.of(array).address, CHUNK_BYTES), 0)
    emit.check(is_aligned, f"on the GPU {what} must be aligned to {CHUNK_BYTES} bytes")


def _narrowed(index: ir.Value) -> ir.Value:
    narrow = emit.convert(index, types.i32())
    is_same = emit.compare("eq", emit.convert(narrow, types.index()), index)
    emit.check(is_same, "on the GPU an index that a kernel takes must fit in 32 bits")
    return narrow


def size_bytes(operands: Sequence[ir.Value]) -> int:
    """How much of a kernel's parameter space these take. Each is aligned to its size."""
    end = 0
    for type_ in (x.type for x in operands):
        size = _DESCRIPTOR_BYTES if type_ == descriptor_type() else types.size_bytes(type_)
        end = (emit.ceil_div(end, size) + 1) * size
    return end


@dataclass(frozen=True)
class Parameters:
    """What a launch has passed, as the kernel sees it."""

    tensor_maps: dict[TensorMap, ir.Value]
    foldings: dict[Rows, Folding]
    task_counter: ir.Value
    arguments: dict[ir.Value, Any]  # An `Array` for a memref.

    @classmethod
    def of(cls, kernel: tile.Kernel, received: Sequence[ir.Value]) -> Parameters:
        remaining, maps = iter(received), TensorMap.all_in(kernel)

        def take(count: int) -> list[ir.Value]:
            return [next(remaining) for _ in range(count)]

        tensor_maps = dict(zip(maps, take(len(maps)), strict=True))
        repeated = repeated_rows(kernel).items()
        foldings = {rows: Folding.from_words(rows, count, remaining) for rows, count in repeated}
        task_counter, arguments = next(remaining), dict[ir.Value, Any]()
        for argument in kernel.body.arguments:
            arguments[argument] = next(remaining)
            if isinstance(argument.type, ir.MemRefType):
                strides, sizes = take(argument.type.rank), take(argument.type.rank)
                for axis, static in enumerate(types.extents(argument.type)):
                    if static is not None:
                        sizes[axis] = emit.constant(static, types.i32())
                if strides and not isinstance(argument.type.layout, ir.StridedLayoutAttr):
                    strides[-1] = emit.constant(types.size_bytes(argument.type), types.i64())
                arguments[argument] = Array(arguments[argument], sizes, strides)
        return cls(tensor_maps, foldings, task_counter, arguments)
