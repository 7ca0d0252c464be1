"""How the entry function gets its arguments, its results and its temporaries from the frame."""

from __future__ import annotations

from collections.abc import Sequence

from mlir import ir

from attnc.codegen.host.frame import FrameAccess
from attnc.codegen.host.numbers import is_number, load_number
from attnc.dialects import rt
from attnc.ir import emit, memory, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import body

_TOO_LARGE = 2**52  # Bytes. No allocation of it succeeds, and sums of such sizes do not overflow.


def take_arguments(main: ir.Operation, frame: FrameAccess) -> None:
    """Replace the arguments of `main` by what the frame holds, once that has been checked."""
    word, is_on_gpu = int(rt.Frame.END), _is_for_gpu(frame.module)
    frame.link("descriptors.mlir")
    for position, argument in enumerate(body(main).arguments):
        type_, name = argument.type, f"argument {position}"
        if is_number(type_):
            argument.replace_all_uses_with(load_number(frame.address(word), type_))
            word += 1
            continue
        if not isinstance(type_, ir.MemRefType):
            raise error(main, f"{name} must be a bufferized tensor, got {type_}")
        width = types.size_bytes(type_)
        sizes = (emit.constant(x, types.i64()) for x in (type_.rank, width))
        is_held = emit.call("attnc_is_held", [frame.address(word), *sizes], [types.i1()])
        emit.check(is_held.results[0], f"{name} has no data: its storage was freed or cut short")
        if is_on_gpu:
            odd_bytes = emit.bit_and(frame.read(word + rt.Descriptor.ADDRESS), width - 1)
            message = f"{name} must start at a multiple of its element size on the GPU"
            emit.check(emit.compare("eq", odd_bytes, 0), message)
        descriptor = memory.load(frame.address(word), memory.lowered_type(type_))
        word += rt.descriptor_words(type_.rank)
        strided = types.strided(types.extents(type_), type_.element_type)
        if type_ == types.contiguous(types.extents(type_), type_.element_type):
            _check_contiguous(view := memory.cast(descriptor, strided), name)
            start = memory.to_pointer(memory.Strided.of(view).address)
            argument.replace_all_uses_with(_contiguous_at(start, emit.sizes(view), type_))
        elif type_ == strided:
            argument.replace_all_uses_with(memory.cast(descriptor, type_))
        else:
            raise error(main, f"{name} must be contiguous or have dynamic strides throughout")


def _is_for_gpu(module: ir.Module) -> bool:
    return str(module.operation.attributes.get(rt.TARGET, '"cpu"')) != '"cpu"'


def _check_contiguous(memref: ir.Value, name: str) -> None:
    view, expected = memory.Strided.of(memref), types.size_bytes(memref.type)
    for size, stride in zip(view.sizes[::-1], view.stride_bytes[::-1], strict=True):
        fits = emit.bit_or(emit.compare("eq", stride, expected), emit.compare("sle", size, 1))
        emit.check(fits, f"{name} must be contiguous, as its memref type says")
        expected = emit.mul(expected, size)


def _checked_sizes(op: ir.Operation) -> list[emit.Operand]:
    """Those of the memref that `op` makes, of which its operands are the dynamic ones."""
    dynamic = [emit.convert(x, types.i64()) for x in op.operands]
    for size in dynamic:
        message = f"{emit.MISFIT}: it needs a buffer of a negative size"
        emit.check(emit.compare("sge", size, 0), message)
    return [dynamic.pop(0) if n is None else n for n in types.extents(op.results[0].type)]


def _row_major_strides(sizes: Sequence[emit.Operand]) -> list[emit.Operand]:
    return [emit.product(sizes[axis + 1 :]) for axis in range(len(sizes))]


def _contiguous_at(pointer: ir.Value, sizes: Sequence[emit.Operand], type_: ir.Type) -> ir.Value:
    return memory.describe(pointer, sizes, _row_major_strides(sizes), type_)


def result(operation: ir.Operation, frame: FrameAccess) -> list[ir.Value]:
    """The caller's buffer for an `rt.result`. If there is none of its sizes, ask for one."""
    op, type_ = rt.Result(operation), operation.results[0].type
    results = frame.module.operation.attributes[rt.SIGNATURE].value.results
    is_returned = 0 <= op.index < len(results) and types.is_memref(results[op.index])
    op.require(
        is_returned and results[op.index].rank == type_.rank,
        "must be a result of the entry function",
    )
    start, sizes = frame.result_word(op.index), _checked_sizes(operation)
    is_missing = emit.compare("eq", frame.read(start + rt.Descriptor.LIMIT), 0)
    for word, size in enumerate(sizes, start + rt.Descriptor.SIZES):
        is_missing = emit.bit_or(is_missing, emit.compare("ne", frame.read(word), size))
    with emit.when(is_missing):
        for word, value in enumerate([0, 0, 0, *sizes, *_row_major_strides(sizes)], start):
            frame.write(word, value)
        frame.write(rt.Frame.STATUS, rt.ASKING)
    return [memory.cast(memory.load(frame.address(start), memory.lowered_type(type_)), type_)]


def temporary(op: ir.Operation, frame: FrameAccess) -> list[ir.Value]:
    """The next part of the workspace, for a `memref.alloc`. If there is none left, ask for more."""
    type_, sizes = op.results[0].type, _checked_sizes(op)
    size_bytes = emit.constant(types.size_bytes(type_), types.i64())
    for size in (emit.constant(x, types.i64()) for x in sizes):
        low, high = emit.operation(
            "arith.mului_extended", [size_bytes, size], [size.type] * 2
        ).results
        capped = emit.apply("arith.minui", low, _TOO_LARGE)
        size_bytes = emit.select(emit.compare("eq", high, 0), capped, _TOO_LARGE)
    start = frame.read(rt.Frame.WORKSPACE_NEEDED)
    taken = emit.bit_and(emit.add(size_bytes, rt.WORKSPACE_ALIGNMENT), -rt.WORKSPACE_ALIGNMENT)
    end = emit.minimum(emit.add(start, taken), _TOO_LARGE)
    frame.write(rt.Frame.WORKSPACE_NEEDED, end)
    with emit.when(emit.compare("sgt", end, frame.read(rt.Frame.WORKSPACE_BYTES))):
        frame.write(rt.Frame.STATUS, rt.ASKING)
    pointer = memory.to_pointer(emit.add(frame.read(rt.Frame.WORKSPACE), start))
    return [_contiguous_at(pointer, sizes, type_)]


def fault_counter(operation: ir.Operation, frame: FrameAccess) -> list[ir.Value]:
    op = rt.Fault(operation)
    number = frame.number_in(rt.FAULTS, emit.attribute(op.message))
    op.require(number < rt.FAULT_KINDS, f"is one kind too many: the limit is {rt.FAULT_KINDS}")
    given, own = frame.read(rt.Frame.FAULTS), frame.address(rt.Frame.FAULT_COUNTS)
    counts = emit.select(emit.compare("eq", given, 0), memory.to_address(own), given)
    return [_contiguous_at(memory.to_pointer(emit.add(counts, 8 * number)), [], op.counter.type)]
