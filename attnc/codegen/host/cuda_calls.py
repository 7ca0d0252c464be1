"""The calls into the CUDA driver that compiled host code makes."""

from __future__ import annotations

import functools
from collections.abc import Sequence

from mlir import ir

from attnc.codegen.host.frame import FrameAccess
from attnc.dialects import rt
from attnc.ir import emit, memory, types
from attnc.ir.rewrite import walk

_DATA_TYPES = {1: 0, 2: 1, 4: 2, 8: 4}  # The driver's unsigned integers, by their bytes.
_NO_INTERLEAVE, _SWIZZLE_128B, _L2_PROMOTION_128B, _FILL_ZERO = 0, 3, 2, 0


def _check_status(frame: FrameAccess, what: str) -> None:
    emit.check(emit.compare("eq", frame.read(rt.Frame.DRIVER_STATUS), 0), what)


def link_launcher(frame: FrameAccess) -> None:
    """Add the functions that `gpu.launch_func` lowers to, and check each launch's status."""
    launches = walk(frame.entry, "gpu.launch_func")
    for launch in launches:
        with ir.InsertionPoint(launch), launch.location:
            is_early = rt.STARTS_EARLY in launch.attributes
            frame.write(
                rt.Frame.STARTS_EARLY, frame.read(rt.Frame.MAY_START_EARLY) if is_early else 0
            )
        with ir.InsertionPoint.after(launch), launch.location:
            _check_status(frame, "launching a kernel")
    if launches:
        frame.link("launcher.mlir")


def encode_tensor_map(operation: ir.Operation, frame: FrameAccess) -> list[ir.Value]:
    op = rt.TensorMap(operation)
    view = memory.Strided.of(op.operands[0])
    # A tensor map cannot be empty. One that covers a single spare element behaves as if it were.
    empty = emit.compare("eq", emit.constant(functools.reduce(emit.minimum, view.sizes)), 0)
    spare = rt.Workspace.SINK if op.has("written") else rt.Workspace.ZEROS
    spare = emit.convert(emit.add(frame.read(rt.Frame.WORKSPACE), int(spare)), types.index())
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
        *ints(_DATA_TYPES[types.size_bytes(op.operands[0].type)], len(sizes)),
        memory.to_pointer(emit.select(empty, spare, view.address)),
        array(sizes, types.i64()),
        array(view.stride_bytes[:-1], types.i64()),
        array(op.box, types.i32()),
        array([1] * len(sizes), types.i32()),
        *ints(
            _NO_INTERLEAVE,
            _SWIZZLE_128B * op.has("swizzled"),
            0 if op.has("once") else _L2_PROMOTION_128B,
            _FILL_ZERO,
        ),
    ]
    status = frame.call("cuTensorMapEncodeTiled", operands, [types.i32()]).results[0]
    frame.write(rt.Frame.DRIVER_STATUS, status)
    _check_status(frame, "cuTensorMapEncodeTiled")
    return [memory.load(encoded, op.result.type)]
