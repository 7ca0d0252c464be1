"""Lets host code reach buffers on the GPU, by copying them. Each copy waits for the GPU."""

from __future__ import annotations

from collections.abc import Sequence

from mlir import ir
from mlir.dialects import linalg

from attnc.dialects import rt
from attnc.ir import emit, memory, types
from attnc.ir.rewrite import (
    Mapping,
    body,
    captured,
    clone,
    current_module,
    enclosing,
    replace,
    symbols,
)
from attnc.ir.structured import Structured


def load_on_host(load: ir.Operation) -> None:
    """Replace a `memref.load` of a buffer on the GPU."""
    (buffer, *indices), scalar = load.operands, load.results[0].type
    held = types.i8() if scalar == types.i1() else memory.lowered_type(scalar)
    slot = _stack_slot(held)
    source = memory.Strided.of(buffer).pointer(indices)
    _copy("cuMemcpyDtoHAsync_v2", slot, source, types.size_bytes(scalar))
    value = memory.load(slot, held)
    replace(
        load, [emit.compare("ne", value, 0) if scalar == types.i1() else memory.cast(value, scalar)]
    )


def move_to_host(nest: Structured) -> ir.Operation:
    """Replace a linalg op by one on copies of its buffers, and return that."""
    mapping: Mapping = {}
    staged = {}
    for buffer in (x for x in captured(nest.op) if types.is_memref(x.type)):
        sizes, scalar = emit.sizes(buffer), buffer.type.element_type
        packed = emit.allocate(sizes, scalar)
        linalg.copy(buffer, outs=[packed])
        size_bytes = emit.mul(emit.product(sizes), types.size_bytes(scalar))
        host = _call(
            "malloc", [emit.convert(emit.add(size_bytes, 1), types.i64())], types.pointer()
        )
        emit.check(emit.compare("ne", memory.to_address(host), 0), rt.NO_MEMORY)
        device = memory.to_pointer(memory.Strided.of(packed).address)
        _copy("cuMemcpyDtoHAsync_v2", host, device, size_bytes)
        base = memory.contiguous_at(host, types.contiguous([], scalar))
        mapping[buffer] = memory.row_major(base, sizes)
        staged[buffer] = (packed, device, host, size_bytes)
    moved = clone(nest.op, mapping)
    for buffer, (packed, device, host, size_bytes) in staged.items():
        if buffer in nest.operands[nest.input_count :]:
            _copy("cuMemcpyHtoDAsync_v2", device, host, size_bytes)
            linalg.copy(packed, outs=[buffer])
        _call("free", [host], None)
    nest.op.erase()
    return moved


def upload(constant: ir.Value) -> ir.Value:
    """A copy on the GPU of a constant in host memory."""
    copy = emit.allocate(sizes := emit.sizes(constant), constant.type.element_type)
    destination, source = (memory.Strided.of(x).address for x in (copy, constant))
    size_bytes = emit.mul(emit.product(sizes), types.size_bytes(constant.type))
    _on_stream("cuMemcpyHtoDAsync_v2", destination, source, size_bytes)
    return copy


def check_on_host(address: ir.Value, messages: Sequence[str]) -> None:
    """Fail with the message whose number, from 1, a kernel has left in an i32. This clears it."""
    with emit.when(emit.compare("eq", rt.FrameWord.build(rt.Frame.STATUS), rt.DONE)):
        slot = _stack_slot(types.i32())
        _copy("cuMemcpyDtoHAsync_v2", slot, address, 4)
        _on_stream("cuMemsetD32Async", address, 0, 1)
        failed = memory.load(slot, types.i32())
        for number, message in enumerate(messages, start=1):
            emit.check(emit.compare("ne", failed, number), message)


def _stack_slot(type_: ir.Type) -> ir.Value:
    owner = ir.InsertionPoint.current.block.owner.operation
    with ir.InsertionPoint.at_block_begin(body(enclosing(owner, "func.func") or owner)):
        return memory.stack_slot(type_)


def _on_stream(function: str, *arguments: emit.Operand) -> None:
    """Call a function of the driver whose last parameter is the stream."""
    words = [
        memory.to_address(x)
        if isinstance(x, ir.Value) and x.type == types.pointer()
        else emit.convert(x, types.i64())
        for x in arguments
    ]
    rt.DriverCall.build(function, *words, rt.FrameWord.build(rt.Frame.STREAM))


def _copy(function: str, destination: ir.Value, source: ir.Value, size_bytes: emit.Operand) -> None:
    with emit.when(emit.compare("ne", size_bytes, 0)):
        _on_stream(function, destination, source, size_bytes)
        _on_stream("cuStreamSynchronize")


def _call(name: str, operands: Sequence[ir.Value], result: ir.Type | None) -> ir.Value:
    """Call a function of the C library. Returns the result, if there is one."""
    module = current_module()
    if name not in symbols(module):
        inputs = ", ".join(str(x.type) for x in operands)
        signature = ir.Type.parse(f"!llvm.func<{result or 'void'} ({inputs})>")
        attributes = {"sym_name": emit.attribute(name), "function_type": emit.attribute(signature)}
        with ir.InsertionPoint(body(module)):
            ir.Operation.create("llvm.func", attributes=attributes, regions=1)
    call = emit.operation(
        "llvm.call",
        operands,
        [] if result is None else [result],
        callee=ir.FlatSymbolRefAttr.get(name),
        operandSegmentSizes=ir.DenseI32ArrayAttr.get([len(operands), 0]),
        op_bundle_sizes=ir.DenseI32ArrayAttr.get([]),
    )
    return next(iter(call.results), None)
