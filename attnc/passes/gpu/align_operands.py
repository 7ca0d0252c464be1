from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import rt, sched, tile
from attnc.ir import emit, memory, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import producer
from attnc.passes.base import KernelPass

_MAX_STRIDE_BYTES = 2**40
_ALIGNED = "sched.aligned"  # On the `scf.if` that this pass writes.


@dataclass(frozen=True)
class AlignOperands(KernelPass):
    """Replace an array that TMA and cp.async cannot address by an aligned copy.

        %usable = scf.if (rows contiguous, address and strides aligned) { %array } else { a copy }

    The test is made at run time, so an array that the hardware can address is never copied.
    """

    flag = "align-operands"

    def run_on(self, kernel: tile.Kernel) -> None:
        stores = filter(sched.is_by_rows, tile.Store.all_in(kernel.op))
        written = {store.memref for store in (*stores, *sched.tma_stores(kernel.op))}
        read = {send.memref for send in sched.Send.all_in(kernel.op)}
        # Stores and cp.async move several elements at a time, and must not run over a row's end.
        whole_rows = written | read if sched.WARPS in kernel.op.attributes else written
        for call in kernel.calls():
            for i, argument in enumerate(kernel.body.arguments):
                source = producer(call.operands[i])
                if argument in read | written and not (source and _ALIGNED in source.attributes):
                    with call.location:
                        uses = (argument in group for group in (read, written, whole_rows))
                        _pass_aligned(call, i, *uses)


def _is_addressable(array: ir.Value, whole_rows: bool) -> ir.Value:
    view, width = memory.Strided.of(array), types.size_bytes(array.type)

    def aligned(offset: emit.Operand) -> ir.Value:
        return emit.compare("eq", emit.constant(emit.bit_and(offset, rt.TMA_ALIGNMENT - 1)), 0)

    def unless_single(axis: int, condition: ir.Value) -> ir.Value:
        return emit.bit_or(emit.compare("sle", view.sizes[axis], 1), condition)

    fits = unless_single(-1, emit.compare("eq", view.stride_bytes[-1], width))
    fits = emit.bit_and(fits, aligned(view.address))
    for axis, stride in enumerate(view.stride_bytes[:-1]):
        in_range = emit.compare("ult", stride, _MAX_STRIDE_BYTES)
        fits = emit.bit_and(fits, unless_single(axis, emit.bit_and(in_range, aligned(stride))))
    return emit.bit_and(fits, aligned(emit.mul(view.sizes[-1], width))) if whole_rows else fits


def _aligned_copy(array: ir.Value, filled: bool) -> ir.Value:
    """A new array of the same shape that the hardware can address, perhaps `filled` from this one.

    An axis that is broadcast by a stride of 0 is copied once, and stays broadcast.
    """
    sizes, unit = emit.sizes(array), rt.TMA_ALIGNMENT // types.size_bytes(array.type)
    base, offset, old_strides = memory.metadata(array)
    repeats = [emit.compare("eq", stride, 0) for stride in old_strides[:-1]]
    distinct = [
        emit.select(repeat, emit.constant(emit.minimum(size, 1)), size)
        for repeat, size in zip(repeats, sizes, strict=False)
    ]
    padded = [*distinct, emit.mul(emit.ceil_div(sizes[-1], unit), unit)]
    strides = [
        emit.select(repeat, 0, emit.constant(emit.product(padded[axis + 1 :])))
        for axis, repeat in enumerate(repeats)
    ]
    buffer = emit.allocate([emit.constant(emit.product(padded))], array.type.element_type)
    if filled:
        source = memory.reinterpret(base, offset, [*distinct, sizes[-1]], old_strides)
        destination = memory.reinterpret(buffer, 0, [*distinct, sizes[-1]], [*strides, 1])
        emit.operation("memref.copy", [source, destination])
    return memory.reinterpret(buffer, 0, sizes, [*strides, 1])


def _pass_aligned(
    call: ir.Operation, position: int, read: bool, written: bool, whole_rows: bool
) -> None:
    array = call.operands[position]
    if array.type != types.strided(types.extents(array.type), array.type.element_type):
        raise error(call, f"on the GPU, operand {position} needs dynamic strides and offset")

    def copy() -> list[ir.Value]:
        return [_aligned_copy(array, filled=read)]

    with ir.InsertionPoint(call):
        addressable = _is_addressable(array, whole_rows)
        (usable,) = emit.branch(addressable, lambda: [array], copy, [array.type])
    usable.owner.attributes[_ALIGNED] = ir.UnitAttr.get()
    call.operands[position] = usable
    if written:
        with ir.InsertionPoint.after(call), emit.when(emit.bit_xor(addressable, 1)):
            emit.operation("memref.copy", [usable, array])
