from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.codegen.host.entry import entry_function
from attnc.codegen.host.numbers import as_array, is_number
from attnc.dialects import rt
from attnc.ir import emit, memory, reshapes, types
from attnc.ir.diagnostics import error
from attnc.ir.functions import update_type
from attnc.ir.rewrite import body, clone, producer, replace, run_upstream, terminator, users, walk
from attnc.passes.base import Pass


@dataclass(frozen=True)
class BindResults(Pass):
    """Have the entry function write its results into buffers that the caller provides.

        %0 = memref.alloc(%n)                  %0 = rt.result(%n) {index = 0}
        call @kernel(%0)               ->      call @kernel(%0)
        return %0                              return %0

    The caller's buffer may have any strides. Code that needs a contiguous one tests for that when
    it runs, and otherwise works in a buffer of its own, which is then copied.
    """

    flag = "bind-results"

    def run(self, module: ir.Module) -> None:
        entry = entry_function(module)
        if entry is None or walk(entry, rt.Result.name):
            return
        run_upstream(entry, "canonicalize")
        end = terminator(body(entry))
        for index in range(len(end.operands)):
            if is_number(end.operands[index].type):
                with ir.InsertionPoint(end), end.location:
                    end.operands[index] = as_array(end.operands[index])
            cast = producer(end.operands[index], "memref.cast")
            if cast is not None and users(cast.results[0]) == [end]:  # It only forgets sizes.
                replace(cast, [cast.operands[0]])
            value = end.operands[index]
            if not isinstance(value.type, ir.MemRefType):
                raise error(end, f"result {index} must be a bufferized tensor, got {value.type}")
            with end.location:
                bound = _write_in_place(value, index, end)
                end.operands[index] = _copy(value, index, end) if bound is None else bound
        update_type(entry)
        run_upstream(entry, "canonicalize")


def _result(index: int, sizes: list[emit.Operand], scalar: ir.Type) -> ir.Value:
    dynamic = [size for size in sizes if isinstance(size, ir.Value)]
    return rt.Result.create(dynamic, [types.strided(sizes, scalar)], index=index).result


def _copy(value: ir.Value, index: int, end: ir.Operation) -> ir.Value:
    with ir.InsertionPoint(end):
        result = _result(index, emit.sizes(value), value.type.element_type)
        emit.operation("memref.copy", [value, result])
    return result


def _write_in_place(value: ir.Value, index: int, end: ir.Operation) -> ir.Value | None:
    """If `value` is a fresh buffer, perhaps with axes merged, it becomes the caller's."""
    if users(value).count(end) != 1:
        return None
    merge = producer(value, "memref.collapse_shape")
    allocation = producer(value if merge is None else merge.operands[0], "memref.alloc")
    if allocation is None or (merge is not None and users(value) != [end]):
        return None
    buffer = allocation.results[0]
    strided = types.strided(types.extents(buffer.type), buffer.type.element_type)
    casts = [user for user in users(buffer) if user != (merge or end)]
    takes_strides = all(x.name == "memref.cast" and x.results[0].type == strided for x in casts)
    dynamic = iter(allocation.operands)
    sizes = [next(dynamic) if size is None else size for size in types.extents(buffer.type)]
    with ir.InsertionPoint(allocation):
        if merge is None:
            result = view = _result(index, sizes, buffer.type.element_type)
        else:
            groups = [[axis.value for axis in group] for group in merge.attributes["reassociation"]]
            merged = [emit.product([sizes[axis] for axis in group]) for group in groups]
            result = _result(index, merged, buffer.type.element_type)
            view = reshapes.expand_shape(result, groups, sizes)
    if not takes_strides:
        _use_if_contiguous(view, allocation, merge or end, end)
        return result
    for cast in casts:
        cast.results[0].replace_all_uses_with(view)
    return result


def _use_if_contiguous(
    view: ir.Value, allocation: ir.Operation, returning: ir.Operation, end: ir.Operation
) -> None:
    buffer = allocation.results[0]
    with ir.InsertionPoint(allocation):
        sizes, fits = emit.sizes(view), emit.constant(True, types.i1())
        _, offset, strides = memory.metadata(view)
        wanted = [emit.product(sizes[axis + 1 :]) for axis in range(len(sizes))]
        for pair in zip((offset, *strides), (0, *wanted), strict=True):
            fits = emit.bit_and(fits, emit.compare("eq", *pair))
        (usable,) = emit.branch(
            fits,
            lambda: [emit.value("memref.cast", [view], buffer.type)],
            lambda: list(clone(allocation, {}).results),
            [buffer.type],
        )
    buffer.replace_all_uses_except(usable, returning)
    with ir.InsertionPoint(end), emit.when(emit.bit_xor(fits, 1)):
        emit.operation("memref.copy", [usable, view])
