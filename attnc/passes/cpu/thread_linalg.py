from __future__ import annotations

import math
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass

from mlir import ir

from attnc.dialects import emit, rt, tile, types
from attnc.dialects.rewrite import (
    Mapping,
    body,
    clone,
    free_values,
    fresh_symbol,
    ops,
    producer,
    replace,
    walk,
)
from attnc.dialects.structured import Structured
from attnc.passes import polynomials, special_functions
from attnc.passes.base import Pass
from attnc.passes.host.entry import entry_function

_TASK_ELEMENTS = 2**15
_SMALL = 2**8  # Fewer elements than this are not worth a call of the runtime.
# As calls into libm these would keep LLVM from vectorising a loop.
_IN_LINE = {
    "math.exp": special_functions.exp,
    "math.tanh": polynomials.tanh,
    "math.erf": special_functions.erf,
}


@dataclass(frozen=True)
class ThreadLinalg(Pass):
    """Turn each linalg op of the host code into tasks for the threads, in loops that vectorise.

        linalg.generic ins(%x) outs(%y)    ->    call @loops(%x, %y)

        func @loops(%x, %y) {rt.threaded} { scf.forall (%rows, %part) { scf.for { scf.for } } }

    An op that is small, or that makes a run-time check for each element, is left to one thread.
    """

    flag = "thread-linalg"

    def run(self, module: ir.Module) -> None:
        entry = entry_function(module)
        if entry is None:
            return
        names: dict[str, str] = {}  # By the function's text: layers repeat the same few ops.
        for nest in filter(_suits, filter(None, map(Structured.of, ops(body(entry))))):
            passed, constants = free_values(nest.op)
            name = fresh_symbol(module.operation, "loops")
            with ir.InsertionPoint(entry), nest.op.location:
                function = emit.function(name, [x.type for x in passed])
            with ir.InsertionPoint(body(function)), nest.op.location:
                mapping: Mapping = dict(zip(passed, body(function).arguments, strict=True))
                *_, copy = (clone(op, mapping) for op in (*constants, nest.op))
                emit.operation("func.return")
            text = function.get_asm(use_local_scope=True).replace(f"@{name}", "")
            if names.setdefault(text, name) != name:
                function.erase()
            else:
                function.attributes[rt.THREADED] = ir.UnitAttr.get()
                with ir.InsertionPoint(copy), copy.location:
                    _emit_tasks(Structured(copy, nest.maps))
                copy.erase()
            with ir.InsertionPoint(nest.op), nest.op.location:
                emit.call(names[text], passed)
            nest.op.erase()


def _suits(nest: Structured) -> bool:
    static = [types.extents(x.type)[i] for x, i in map(nest.source_of, range(nest.loop_count))]
    is_large = None in static or math.prod(filter(None, static)) >= _SMALL
    outputs = [nest.maps[i].results for i in range(nest.input_count, len(nest.operands))]
    is_plain = all(
        isinstance(x, ir.AffineDimExpr | ir.AffineConstantExpr) for own in outputs for x in own
    )
    is_uniform = all(d not in nest.dims(-1 - i) for i in range(len(outputs)) for d in nest.reduced)
    is_safe = not walk(nest.op, "cf.assert", "memref.store", "memref.alloc", "memref.alloca")
    return is_large and is_plain and is_uniform and is_safe and not len(nest.op.results)


def _emit_tasks(nest: Structured) -> None:
    """A task takes some rows, or a part of one long row. The last loop runs along a row."""
    extents = [emit.size(*nest.source_of(loop)) for loop in range(nest.loop_count)]
    *others, last = sorted(range(nest.loop_count), key=lambda d: not _is_one(extents[d]))
    outer = [d for d in others if d not in nest.reduced]
    middle = [d for d in others if d in nest.reduced]
    row_count = emit.product([extents[d] for d in outer])
    work = emit.product([extents[d] for d in (*middle, last)])
    rows = emit.ceil_div(_TASK_ELEMENTS, emit.maximum(work, 1))
    is_whole = last in nest.reduced or (isinstance(work, int) and work <= _TASK_ELEMENTS)
    parts = 1 if is_whole else emit.ceil_div(extents[last], _TASK_ELEMENTS)
    with tile.Tasks.build([emit.ceil_div(row_count, rows), parts]) as tasks, ExitStack() as loops:
        first, part = emit.mul(tasks.body.arguments[0], rows), tasks.body.arguments[1]
        row = loops.enter_context(emit.each(first, emit.minimum(emit.add(first, rows), row_count)))
        at = dict(zip(outer, emit.delinearize(row, [extents[d] for d in outer]), strict=True))
        at |= {d: loops.enter_context(emit.each(0, extents[d])) for d in middle}
        if last in nest.reduced:
            _reduce_row(nest, at, last, extents[last])
            return
        start = 0 if is_whole else emit.mul(part, _TASK_ELEMENTS)
        end = (
            extents[last]
            if is_whole
            else emit.minimum(emit.add(start, _TASK_ELEMENTS), extents[last])
        )
        at[last] = loops.enter_context(emit.each(start, end))
        outputs = range(nest.input_count, len(nest.operands))
        _store(nest, at, _compute(nest, at, [_load(nest, i, at) for i in outputs]))


def _is_one(extent: emit.Operand) -> bool:
    return isinstance(extent, int) and extent == 1


def _reduce_row(nest: Structured, at: dict[int, ir.Value], last: int, extent: emit.Operand) -> None:
    def step(i: ir.Value, *totals: ir.Value) -> list[ir.Value]:
        results = _compute(nest, {**at, last: i}, totals)
        for result in results:  # So that the lanes of a vector may each keep a sum.
            if (addition := producer(result, "arith.addf")) and addition.block == i.owner:
                addition.attributes["fastmath"] = ir.Attribute.parse("#arith.fastmath<reassoc>")
        return results

    initial = [_load(nest, i, at) for i in range(nest.input_count, len(nest.operands))]
    _store(nest, at, emit.loop(0, extent, 1, initial, step))


def _indices(nest: Structured, operand: int, at: dict[int, ir.Value]) -> list[ir.Value]:
    def index(expr: ir.AffineExpr) -> ir.Value:
        if isinstance(expr, ir.AffineDimExpr):
            return at[expr.position]
        if isinstance(expr, ir.AffineConstantExpr):
            return emit.constant(expr.value)
        map_ = ir.AffineMapAttr.get(ir.AffineMap.get(nest.loop_count, 0, [expr]))
        return emit.value("affine.apply", [at[d] for d in sorted(at)], types.index(), map=map_)

    return list(map(index, nest.maps[operand].results))


def _load(nest: Structured, operand: int, at: dict[int, ir.Value]) -> ir.Value:
    source = nest.operands[operand]
    if not types.is_memref(source.type):
        return source
    operands = [source, *_indices(nest, operand, at)]
    return emit.value("memref.load", operands, source.type.element_type)


def _store(nest: Structured, at: dict[int, ir.Value], values: Sequence[ir.Value]) -> None:
    for i, value in enumerate(values, start=nest.input_count):
        emit.operation("memref.store", [value, nest.operands[i], *_indices(nest, i, at)])


def _compute(nest: Structured, at: dict[int, ir.Value], old: Sequence[ir.Value]) -> list[ir.Value]:
    given = [*(_load(nest, i, at) for i in range(nest.input_count)), *old]
    mapping: Mapping = dict(zip(nest.block.arguments, given, strict=False))
    for op in ops(nest.block)[:-1]:
        if op.name == "linalg.index":
            mapping[op.results[0]] = at[op.attributes["dim"].value]
        elif op.name in _IN_LINE and types.accumulator(op.results[0].type) == types.f32():
            x = emit.convert(mapping.get(op.operands[0], op.operands[0]), types.f32())
            mapping[op.results[0]] = emit.convert(_IN_LINE[op.name](x), op.results[0].type)
        else:
            for index in walk(clone(op, mapping), "linalg.index"):
                replace(index, [at[index.attributes["dim"].value]])
    return [mapping.get(x, x) for x in nest.yielded]
