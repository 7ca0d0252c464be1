from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from mlir import ir

from attnc.codegen.gpu.tensor_maps import aligned_columns, repeated_rows
from attnc.dialects import rt, sched, tile
from attnc.ir import emit, memory, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import ancestor_in, enclosing, producer, users
from attnc.passes.base import KernelPass
from attnc.targets.layouts import CHUNK_BYTES

_MAX_STRIDE_BYTES = 2**40
_ALIGNED = "sched.aligned"  # On the `scf.if` that this pass writes.
_VIEWS = (
    "memref.cast",
    "memref.collapse_shape",
    "memref.expand_shape",
    "memref.extract_strided_metadata",
    "memref.reinterpret_cast",
    "memref.subview",
    "memref.transpose",
)
_QUESTIONS = ("memref.dim", "memref.extract_aligned_pointer_as_index")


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
        sends = [send for send in sched.Send.all_in(kernel.op) if not send.gathers_elements]
        read = {send.memref for send in sends}
        # Stores and cp.async move several elements at a time, and must not run over a row's end.
        whole_rows = written | read if sched.WARPS in kernel.op.attributes else written
        whole_rows |= {send.memref for send in sends if send.is_gathered}
        boxes = repeated_rows(kernel)
        for call in kernel.calls():
            for i, argument in enumerate(kernel.body.arguments):
                source = producer(call.operands[i])
                if argument in read | written and not (source and _ALIGNED in source.attributes):
                    own = {x.axis: count for x, count in boxes.items() if x.memref == argument}
                    with call.location:
                        _pass_aligned(
                            call, i, _Use(argument in written, argument in whole_rows, own)
                        )


class _Use(NamedTuple):
    """What a kernel does with an array."""

    is_written: bool
    needs_whole_rows: bool
    boxes: dict[int, int | None]  # `repeated_rows`, by the axis that TMA's rows run along.


def _is_addressable(array: ir.Value, use: _Use) -> ir.Value:
    view, width = memory.Strided.of(array), types.size_bytes(array.type)

    def aligned(offset: emit.Operand) -> ir.Value:
        return emit.compare("eq", emit.constant(emit.bit_and(offset, CHUNK_BYTES - 1)), 0)

    def unless_single(axis: int, condition: ir.Value) -> ir.Value:
        return emit.bit_or(emit.compare("sle", view.sizes[axis], 1), condition)

    fits = unless_single(-1, emit.compare("eq", view.stride_bytes[-1], width))
    fits = emit.bit_and(fits, aligned(view.address))
    for axis, stride in enumerate(view.stride_bytes[:-1]):
        least = int(axis in use.boxes)
        in_range = emit.compare("ult", emit.sub(stride, least), _MAX_STRIDE_BYTES - least)
        fits = emit.bit_and(fits, unless_single(axis, emit.bit_and(in_range, aligned(stride))))
    if use.needs_whole_rows:
        return emit.bit_and(fits, aligned(emit.mul(view.sizes[-1], width)))
    return fits


def _aligned_copy(array: ir.Value, use: _Use, is_filled: bool) -> ir.Value:
    """An array of the same shape that the hardware can address, perhaps filled from this one.

    An axis that is broadcast by a stride of 0 stays so, and is copied once. If TMA's boxes run
    along it, it is copied as often as `tensor_maps.repeated_rows` says.
    """
    sizes, (base, offset, old_strides) = emit.sizes(array), memory.metadata(array)
    order = sorted(range(len(sizes) - 1), key=lambda axis: axis in use.boxes)  # TMA's rows last.
    counts, strides, seen = list(sizes), [1] * len(sizes), [1] * len(sizes)
    total = aligned_columns(array)
    for axis in reversed(order):
        strides[axis] = seen[axis] = total
        if most := use.boxes.get(axis, 1):
            repeats = emit.compare("eq", old_strides[axis], 0)
            copies = emit.constant(emit.minimum(sizes[axis], most))
            counts[axis] = emit.select(repeats, copies, sizes[axis])
            seen[axis] = emit.select(repeats, 0, emit.constant(total))
        total = emit.mul(total, counts[axis])
    buffer = emit.allocate([emit.constant(total)], array.type.element_type)
    if is_filled:
        source = memory.reinterpret(base, offset, counts, old_strides)
        emit.operation("memref.copy", [source, memory.reinterpret(buffer, 0, counts, strides)])
    return memory.reinterpret(buffer, 0, sizes, seen)


def _is_new(array: ir.Value, call: ir.Operation) -> bool:
    """Whether it is a buffer that nothing can have written before this call."""
    while (op := producer(array, *_VIEWS)) is not None:
        array = op.operands[0]
    if producer(array, "memref.alloc", rt.Result.name) is None or enclosing(call, "scf.for"):
        return False
    pending, others = [array], []
    while pending:
        for op in users(pending.pop()):
            if op.name in _VIEWS:
                pending.append(op.results[0])
            elif op.name not in _QUESTIONS and op != call:
                others.append(op)
    return not any(_comes_before(op, call) for op in others)


def _comes_before(op: ir.Operation, call: ir.Operation) -> bool:
    """Whether it can run before the call: not later, and not in the other arm of a branch."""
    while (holder := ancestor_in(call.block, op)) is None:
        call = call.parent.operation
    return holder != call and holder.is_before_in_block(call)


def _pass_aligned(call: ir.Operation, position: int, use: _Use) -> None:
    array = call.operands[position]
    if array.type != types.strided(types.extents(array.type), array.type.element_type):
        raise error(call, f"on the GPU, operand {position} needs dynamic strides and offset")

    is_filled = not _is_new(array, call)  # A kernel need not write all of its result.
    with ir.InsertionPoint(call):
        addressable = _is_addressable(array, use)
        (usable,) = emit.branch(
            addressable,
            lambda: [array],
            lambda: [_aligned_copy(array, use, is_filled)],
            [array.type],
        )
    usable.owner.attributes[_ALIGNED] = ir.UnitAttr.get()
    call.operands[position] = usable
    if use.is_written:
        with ir.InsertionPoint.after(call), emit.when(emit.bit_xor(addressable, 1)):
            emit.operation("memref.copy", [usable, array])
