from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

from mlir import ir

from attnc.analysis.symbolic.tensors import cast
from attnc.analysis.tensor_code import tensor_functions
from attnc.dialects.tile import is_elementwise
from attnc.ir import emit, slices, types
from attnc.ir.rewrite import body, constant_of, inline, ops, replace, run_upstream, walk
from attnc.ir.structured import emit_empty, emit_generic, emit_position, emit_reduction
from attnc.passes.base import Pass

_MAX_POWER = 8


@dataclass(frozen=True)
class ExpandOps(Pass):
    """Write the ops that later passes do not read as linalg.generic, or as plain arithmetic.

    arith.addf on tensors    ->    a linalg.generic
    linalg.softmax           ->    a maximum, exponentials, a sum and a division
    tensor.pad, .generate    ->    a linalg.generic, and for a pad a tensor.insert_slice
    arith.fptosi to i8       ->    to i32, and a truncation
    math.fpowi %x, 3         ->    %x * %x * %x
    """

    flag = "expand-ops"

    def run(self, module: ir.Module) -> None:
        for function in tensor_functions(module, "arith.", "math."):
            if any(is_elementwise(op) and len(op.operands) for op in ops(body(function))):
                run_upstream(function, "convert-elementwise-to-linalg")
        for op in walk(module.operation, *_RULES):
            with ir.InsertionPoint(op), op.location:
                if len(op.results) and (new := _RULES[op.name](op)) is not None:
                    replace(op, [cast(new, op.results[0].type)])


def _softmax(op: ir.Operation) -> ir.Value:
    source, axis = op.operands[0], op.attributes["dimension"].value
    every, scalar = range(source.type.rank), source.type.element_type
    rows, wide = [i for i in every if i != axis], types.accumulator(scalar)

    def each(
        compute: Callable[..., ir.Value], type_: ir.Type, x: ir.Value, row: ir.Value
    ) -> ir.Value:
        return emit_generic(
            [(x, every), (row, rows)], emit_empty(emit.sizes(source), type_), compute
        )

    top = emit_reduction(source, axis, "arith.maximumf", -math.inf)
    growth = each(
        lambda *pair: emit.apply("math.exp", emit.sub(*(emit.convert(x, wide) for x in pair))),
        wide,
        source,
        top,
    )
    total = emit_reduction(growth, axis, "arith.addf", 0.0)
    return each(lambda x, y: emit.convert(emit.div(x, y), scalar), scalar, growth, total)


def _generated(op: ir.Operation, sizes: list[emit.Operand]) -> ir.Value:
    """A tensor of what the op's region gives for each position."""

    def element() -> ir.Value:
        return inline(body(op), [emit_position(i) for i in range(len(sizes))], {})[0]

    return emit_generic([], emit_empty(sizes, op.results[0].type.element_type), element)


def _generate(op: ir.Operation) -> ir.Value:
    return _generated(op, slices.mixed(op.results[0].type.shape, list(op.operands)))


def _pad(op: ir.Operation) -> ir.Value:
    source, *dynamic = op.operands
    low, high = (slices.mixed(op.attributes[f"static_{x}"], dynamic) for x in ("low", "high"))
    inner = emit.sizes(source)
    sizes = [emit.add(emit.add(*margins), n) for *margins, n in zip(low, high, inner, strict=True)]
    ranges = [(offset, n, 1) for offset, n in zip(low, inner, strict=True)]
    return slices.emit_insert(source, _generated(op, sizes), ranges)


def _power(op: ir.Operation) -> ir.Value | None:
    x, exponent = op.operands[0], constant_of(op.operands[1])
    if exponent not in range(1, _MAX_POWER + 1) or isinstance(x.type, ir.ShapedType):
        return None
    wide = emit.convert(x, types.accumulator(x.type))
    return emit.convert(emit.product([wide] * int(exponent or 0)), x.type)


def _to_byte(op: ir.Operation) -> ir.Value | None:
    """torch-mlir writes a conversion to uint8 so, and upstream leaves that undefined above 127."""
    if op.results[0].type != types.i8():
        return None
    return emit.convert(emit.value(op.name, list(op.operands), types.i32()), types.i8())


_RULES: dict[str, Callable[[ir.Operation], ir.Value | None]] = {
    "linalg.softmax": _softmax,
    "tensor.generate": _generate,
    "tensor.pad": _pad,
    "arith.fptosi": _to_byte,
    "math.fpowi": _power,
    "math.powf": _power,
}
