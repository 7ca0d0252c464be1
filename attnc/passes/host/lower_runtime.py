from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.codegen.host import buffers, cuda_calls
from attnc.codegen.host.entry import entry_function
from attnc.codegen.host.frame import FrameAccess
from attnc.dialects import rt
from attnc.ir import emit, memory, types
from attnc.ir.rewrite import body, ops, replace, symbols, terminator, walk
from attnc.passes.base import Pass


@dataclass(frozen=True)
class LowerRuntime(Pass):
    """Give the entry function the runtime's calling convention, and turn rt ops into calls.

        func.func @main(%a: memref<..>) -> memref<..>
    ->  func.func @attnc_entry(%frame: !llvm.ptr)

    All buffers are the caller's. `dialects/rt.py` has the contract.
    """

    flag = "lower-runtime"

    def run(self, module: ir.Module) -> None:
        main = entry_function(module)
        if main is None:
            return
        module.operation.attributes[rt.SIGNATURE] = main.attributes["function_type"]
        halves = _half_types(module)
        with ir.InsertionPoint(main), main.location:
            entry = emit.function(rt.ENTRY, [types.pointer()], private=False)
            frame = FrameAccess(module, entry)
            with ir.InsertionPoint(body(entry)):
                frame.write(rt.Frame.WORKSPACE_NEEDED, 0)
                buffers.take_arguments(main, frame)
                emit.operation("func.return")
        terminator(body(main)).erase()
        end = terminator(body(entry))
        for op in ops(body(main)):
            op.move_before(end)
        main.erase()
        for op in walk(entry, *_RULES):
            with ir.InsertionPoint(op), op.location:
                replace(op, _RULES[op.name](op, frame))
        for name in sorted(halves):
            frame.link(f"{name}.mlir")  # The conversions that LLVM may call.


def _half_types(module: ir.Module) -> set[str]:
    """The 16-bit floats that the host's functions compute with."""
    functions = (op for op in ops(module.body) if op.name == "func.func")
    kinds = {x.type for function in functions for op in walk(function) for x in op.results}
    return {str(types.element(x)) for x in kinds if types.is_half(x) and not types.is_memref(x)}


def _parallel(operation: ir.Operation, frame: FrameAccess) -> list[ir.Value]:
    op = rt.Parallel(operation)
    worker_type = symbols(frame.module.operation)[op.worker].attributes["function_type"].value
    worker = emit.value("func.constant", [], worker_type, value=ir.FlatSymbolRefAttr.get(op.worker))
    pointers = frame.pointer, memory.cast(worker, types.pointer()), frame.on_stack(op.passed)
    sizes = (emit.convert(x, types.i64()) for x in (op.tasks, op.scratch_bytes))
    (outcome,) = frame.call("attnc_parallel", [*pointers, *sizes], [types.i64()]).results
    for number, message in enumerate(rt.PARALLEL_FAILURES, start=1):
        emit.check(emit.compare("ne", outcome, number), message)
    return []


_RULES: dict[str, Callable[[ir.Operation, FrameAccess], Sequence[ir.Value]]] = {
    "memref.alloc": buffers.temporary,
    "memref.dealloc": lambda op, frame: [],
    "gpu.launch_func": cuda_calls.launch,
    rt.Result.name: buffers.result,
    rt.Fault.name: buffers.fault_counter,
    rt.Parallel.name: _parallel,
    rt.FrameWord.name: lambda op, frame: [frame.read(rt.FrameWord(op).field)],
    rt.TensorMap.name: cuda_calls.encode_tensor_map,
    rt.DriverCall.name: cuda_calls.call_driver,
}
