"""The calls into the CUDA driver that compiled host code makes."""

from __future__ import annotations

import functools
from collections.abc import Sequence

from mlir import ir

from attnc.codegen.host.frame import FrameAccess
from attnc.dialects import rt
from attnc.ir import emit, memory, types
from attnc.ir.rewrite import constant_of

_DATA_TYPES = {1: 0, 2: 1, 4: 2, 8: 4}  # The driver's unsigned integers, by their bytes.
_NO_INTERLEAVE, _SWIZZLE_128B, _L2_PROMOTION_128B, _FILL_ZERO = 0, 3, 2, 0
_DEPENDENT_LAUNCH, _LAUNCH_ATTRIBUTE_WORDS = 6, 9  # The id and the size of a `CUlaunchAttribute`.


def _call(frame: FrameAccess, function: str, operands: Sequence[ir.Value]) -> None:
    status = frame.call(function, operands, [types.i32()]).results[0]
    frame.write(rt.Frame.DRIVER_STATUS, status)
    emit.check(emit.compare("eq", status, 0), function)


def call_driver(operation: ir.Operation, frame: FrameAccess) -> list[ir.Value]:
    op = rt.DriverCall(operation)
    _call(frame, op.function, op.arguments)
    return []


def launch(op: ir.Operation, frame: FrameAccess) -> list[ir.Value]:
    """Lower a `gpu.launch_func`. The caller loads its kernel, and passes the handle."""
    *sizes, shared_bytes = list(op.operands)[:7]
    name = ir.SymbolRefAttr(op.attributes["kernel"]).value[-1]
    listed = ir.ArrayAttr.get([emit.attribute(x) for x in (name, constant_of(shared_bytes))])
    handle = emit.add(frame.read(rt.Frame.KERNELS), 8 * frame.number_in(rt.KERNELS, listed))
    allowed = frame.read(rt.Frame.ALLOWS_DEPENDENT_LAUNCH)
    attribute = [_DEPENDENT_LAUNCH, 1, *[0] * (_LAUNCH_ATTRIBUTE_WORDS - 2)]
    config = [  # A `CUlaunchConfig`.
        *(emit.convert(x, types.i32()) for x in (*sizes, shared_bytes)),
        frame.read(rt.Frame.STREAM),
        frame.on_stack([emit.constant(x, types.i64()) for x in attribute]),
        emit.convert(allowed if rt.DEPENDENT_LAUNCH in op.attributes else 0, types.i32()),
    ]
    parameters = [frame.on_stack([x]) for x in list(op.operands)[7:]]
    kernel = memory.load(memory.to_pointer(handle), types.i64())
    none = emit.constant(0, types.i64())
    _call(
        frame,
        "cuLaunchKernelEx",
        [frame.on_stack(config), kernel, frame.on_stack(parameters), none],
    )
    return []


def encode_tensor_map(operation: ir.Operation, frame: FrameAccess) -> list[ir.Value]:
    op = rt.TensorMap(operation)
    view = memory.Strided.of(op.memref)
    # A tensor map cannot be empty. One that covers a single spare element behaves as if it were.
    empty = emit.compare("eq", emit.constant(functools.reduce(emit.minimum, view.sizes)), 0)
    spare = rt.Control.SINK if op.written else rt.Control.ZEROS
    spare = emit.convert(emit.add(frame.read(rt.Frame.CONTROL), int(spare)), types.index())
    sizes = [emit.select(empty, 1, emit.constant(size)) for size in view.sizes]

    def array(values: Sequence[emit.Operand], scalar: ir.Type) -> ir.Value:
        """The driver lists the innermost axis first."""
        slot = frame.stack_slot(memory.array_type(len(values), scalar))
        for i, value in enumerate(reversed(values)):
            memory.store(emit.convert(value, scalar), memory.advance(slot, i * scalar.width // 8))
        return slot

    def ints(*values: int) -> list[ir.Value]:
        return [emit.constant(value, types.i32()) for value in values]

    encoded = frame.stack_slot(op.result.type, alignment=128)
    operands = [
        encoded,
        *ints(_DATA_TYPES[types.size_bytes(op.memref.type)], len(sizes)),
        memory.to_pointer(emit.select(empty, spare, view.address)),
        array(sizes, types.i64()),
        array(view.stride_bytes[:-1], types.i64()),
        array(op.box, types.i32()),
        array([1] * len(sizes), types.i32()),
        *ints(
            _NO_INTERLEAVE,
            _SWIZZLE_128B * op.swizzled,
            0 if op.once else _L2_PROMOTION_128B,
            _FILL_ZERO,
        ),
    ]
    with emit.when(emit.compare("eq", frame.read(rt.Frame.STATUS), rt.DONE)):
        _call(frame, "cuTensorMapEncodeTiled", operands)
    return [memory.load(encoded, op.result.type)]
