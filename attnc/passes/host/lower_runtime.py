from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.codegen.host import cuda_calls
from attnc.codegen.host.entry import entry_function
from attnc.codegen.host.frame import FrameAccess
from attnc.dialects import rt
from attnc.ir import emit, memory, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import body, ops, replace, symbols, terminator, walk
from attnc.passes.base import Pass


@dataclass(frozen=True)
class LowerRuntime(Pass):
    """Give the entry function the runtime's calling convention, and turn rt ops into calls.

        func.func @main(%a: memref<..>) -> memref<..>
    ->  func.func @attnc_entry(%frame: !llvm.ptr)

    Buffers come from the runtime, which frees them when the call ends, however it ends.
    """

    flag = "lower-runtime"

    def run(self, module: ir.Module) -> None:
        main = entry_function(module)
        if main is None:
            return
        module.operation.attributes[rt.SIGNATURE] = main.attributes["function_type"]
        with ir.InsertionPoint(main), main.location:
            entry = emit.function(rt.ENTRY, [types.pointer()], private=False)
            frame = FrameAccess(module, entry)
            with ir.InsertionPoint(body(entry)):
                _take_arguments(main, frame)
                emit.operation("func.return")
        terminator(body(main)).erase()
        for op in ops(body(main)):
            op.move_before(terminator(body(entry)))
        main.erase()
        for op in walk(entry, *_RULES):
            with ir.InsertionPoint(op), op.location:
                replace(op, _RULES[op.name](op, frame))
        cuda_calls.link_launcher(frame)
        frame.link("builtins.mlir")


def _take_arguments(main: ir.Operation, frame: FrameAccess) -> None:
    word = len(rt.Frame)
    for position, argument in enumerate(body(main).arguments):
        type_ = argument.type
        if type_ == types.i64():  # Such as a seed.
            argument.replace_all_uses_with(memory.load(frame.address(word), type_))
            word += 1
            continue
        if not isinstance(type_, ir.MemRefType):
            raise error(main, f"argument {position} must be a bufferized tensor, got {type_}")
        descriptor = memory.load(frame.address(word), memory.lowered_type(type_))
        word += rt.descriptor_words(type_.rank)
        strided = memory.cast(descriptor, types.strided(types.extents(type_), type_.element_type))
        if type_ != strided.type:
            if type_ != types.contiguous(types.extents(type_), type_.element_type):
                message = (
                    f"argument {position} must be contiguous or have dynamic strides throughout"
                )
                raise error(main, message)
            _check_contiguous(strided, position)
        argument.replace_all_uses_with(memory.cast(descriptor, type_))


def _check_contiguous(memref: ir.Value, position: int) -> None:
    view, expected = memory.Strided.of(memref), types.size_bytes(memref.type)
    for size, stride in zip(view.sizes[::-1], view.stride_bytes[::-1], strict=True):
        fits = emit.bit_or(emit.compare("eq", stride, expected), emit.compare("sle", size, 1))
        emit.check(fits, f"argument {position} must be contiguous, as its memref type says")
        expected = emit.mul(expected, size)


def _sizes(op: ir.Operation) -> list[ir.Value]:
    dynamic, shape = iter(op.operands), types.extents(op.results[0].type)
    return [emit.convert(next(dynamic) if n is None else n, types.i64()) for n in shape]


def _fill(descriptor: ir.Value, first: int, words: Sequence[emit.Operand]) -> None:
    for i, word in enumerate(words, first):
        memory.store(emit.convert(word, types.i64()), memory.advance(descriptor, 8 * i))


def _ask(op: ir.Operation, frame: FrameAccess, descriptor: ir.Value, index: int) -> None:
    type_ = op.results[0].type
    _fill(descriptor, rt.descriptor_words(0), _sizes(op))
    frame.callback("attnc_allocate", descriptor, type_.rank, types.size_bytes(type_), index)


def _described(descriptor: ir.Value, type_: ir.Type) -> list[ir.Value]:
    return [memory.cast(memory.load(descriptor, memory.lowered_type(type_)), type_)]


def _result(op: ir.Operation, frame: FrameAccess) -> list[ir.Value]:
    type_, index = op.results[0].type, rt.Result(op).index
    results = frame.module.operation.attributes[rt.SIGNATURE].value.results
    is_returned = 0 <= index < len(results) and types.is_memref(results[index])
    rt.Result(op).require(
        is_returned and results[index].rank == type_.rank, "must be a result of the entry function"
    )
    descriptor = frame.result(index)

    def word(i: int) -> ir.Value:
        return memory.load(memory.advance(descriptor, 8 * i), types.i64())

    is_missing = emit.compare("eq", word(0), 0)
    for i, size in enumerate(_sizes(op), rt.descriptor_words(0)):
        is_missing = emit.bit_or(is_missing, emit.compare("ne", word(i), size))
    with emit.when(is_missing):
        _ask(op, frame, descriptor, index)
    return _described(descriptor, type_)


def _temporary(op: ir.Operation, frame: FrameAccess) -> list[ir.Value]:
    type_, sizes = op.results[0].type, _sizes(op)
    slot = frame.stack_slot(memory.lowered_type(type_))
    start, end = frame.read(rt.Frame.ARENA), frame.read(rt.Frame.ARENA_END)
    room, needed = emit.sub(end, start), emit.constant(types.size_bytes(type_), types.i64())
    fits = emit.compare("sgt", room, 0)
    for size in sizes:  # Step by step, so that the product cannot overflow unseen.
        needed = emit.mul(needed, size)
        fits = emit.bit_and(
            fits, emit.compare("ule", emit.apply("arith.maxui", size, needed), room)
        )

    def cut() -> None:
        strides = [emit.product(sizes[axis + 1 :]) for axis in range(len(sizes))]
        _fill(slot, 0, [start, start, 0, *sizes, *strides])
        taken = emit.mul(emit.ceil_div(needed, rt.ARENA_ALIGNMENT), rt.ARENA_ALIGNMENT)
        frame.write(rt.Frame.ARENA, emit.add(start, taken))

    emit.branch(fits, cut, lambda: _ask(op, frame, slot, rt.TEMPORARY))
    return _described(slot, type_)


def _parallel(operation: ir.Operation, frame: FrameAccess) -> list[ir.Value]:
    op = rt.Parallel(operation)
    tasks, *passed = op.operands
    packed = memory.pack(passed)
    slot = frame.stack_slot(packed.type)
    memory.store(packed, slot)
    worker_type = symbols(frame.module.operation)[op.worker].attributes["function_type"].value
    worker = emit.value("func.constant", [], worker_type, value=ir.FlatSymbolRefAttr.get(op.worker))
    worker = memory.cast(worker, types.pointer())
    frame.callback("attnc_parallel", worker, slot, tasks, op.scratch_bytes)
    return []


def _upload(op: ir.Operation, frame: FrameAccess) -> list[ir.Value]:
    (constant,), (copy,) = op.operands, _temporary(op, frame)
    source, destination = memory.Strided.of(constant), memory.Strided.of(copy)
    size_bytes = emit.mul(emit.product(source.sizes), types.size_bytes(constant.type))
    frame.callback("attnc_upload", destination.address, source.address, size_bytes)
    return [copy]


def _take_device_failure(op: ir.Operation, frame: FrameAccess) -> list[ir.Value]:
    slot = frame.stack_slot(types.i32())
    frame.callback("attnc_take_device_failure", slot)
    return [memory.load(slot, types.i32())]


_RULES: dict[str, Callable[[ir.Operation, FrameAccess], Sequence[ir.Value]]] = {
    "memref.alloc": _temporary,
    "memref.dealloc": lambda op, frame: [],
    rt.Result.name: _result,
    rt.TakeDeviceFailure.name: _take_device_failure,
    rt.Upload.name: _upload,
    rt.Parallel.name: _parallel,
    rt.FrameWord.name: lambda op, frame: [frame.read(rt.FrameWord(op).field)],
    rt.Stream.name: lambda op, frame: [frame.pointer],
    rt.TensorMap.name: cuda_calls.encode_tensor_map,
}
