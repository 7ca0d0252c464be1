"""Writes one linalg op as tasks, in loops that LLVM vectorises."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import ExitStack

from mlir import ir

from attnc.codegen import polynomials, special_functions
from attnc.dialects import tile
from attnc.ir import emit, types
from attnc.ir.rewrite import Mapping, clone, ops, producer, replace, walk
from attnc.ir.structured import Structured

_TASK_ELEMENTS = 2**15
# As calls into libm these would keep LLVM from vectorising a loop.
_IN_LINE = {
    "math.exp": special_functions.exp,
    "math.tanh": polynomials.tanh,
    "math.erf": special_functions.erf,
}


def emit_tasks(nest: Structured) -> None:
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
        start, end = 0, extents[last]
        if not is_whole:
            start = emit.mul(part, _TASK_ELEMENTS)
            end = emit.minimum(emit.add(start, _TASK_ELEMENTS), end)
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
    return emit.load(source, *_indices(nest, operand, at))


def _store(nest: Structured, at: dict[int, ir.Value], values: Sequence[ir.Value]) -> None:
    for i, value in enumerate(values, start=nest.input_count):
        emit.store(value, nest.operands[i], *_indices(nest, i, at))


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
