"""Imports StableHLO's ops on dynamic sizes, which its own lowering refuses or hides in tensors.

There, sizes are small tensors of integers. Here they become scalars that `simplify-sizes` can read.
"""

from __future__ import annotations

import functools
import math
import re
from collections.abc import Callable

from mlir import ir

from attnc.ir import emit, slices, types
from attnc.ir.rewrite import producer, replace, walk
from attnc.ir.structured import emit_empty, emit_generic, emit_position

_MOST_ELEMENTS = 64
_ARITHMETIC = {
    "add": "arith.addi",
    "subtract": "arith.subi",
    "multiply": "arith.muli",
    "divide": "arith.divsi",
    "remainder": "arith.remsi",
    "maximum": "arith.maxsi",
    "minimum": "arith.minsi",
    "and": "arith.andi",
    "or": "arith.ori",
}
_DIRECTION = re.compile(r"comparison_direction\W+(\w\w)")
_PLACEHOLDER = re.compile(r" \(= \{\d+\}\)|\s*Obtained dimension variables.*|\s*Please see.*", re.S)


def import_dynamic_ops(module: ir.Module) -> None:
    for op in walk(module.operation, *_RULES, "stablehlo.custom_call"):
        with ir.InsertionPoint(op), op.location:
            if op.name in _RULES:
                new, declared = _RULES[op.name](op), op.results[0].type
                replace(op, [emit.value("tensor.cast", [new], declared)])
            elif op.attributes["call_target_name"].value == "shape_assertion":
                message = _PLACEHOLDER.sub("", op.attributes["error_message"].value)
                emit.check(_scalars(op.operands[0])[0], f"{emit.MISFIT}: {message}")
                op.erase()
    for op in walk(module.operation, "stablehlo.get_dimension_size"):  # Some are used as data.
        with ir.InsertionPoint(op), op.location:
            replace(op, [_size(op)])


def _scalars(tensor: ir.Value) -> list[ir.Value]:
    """The elements of a list of integers, or of a single one, each as an i64 or an i1."""

    @functools.cache
    def of(value: ir.Value) -> list[ir.Value]:
        if (op := producer(value)) and (found := _computed(op, of)) is not None:
            return found
        places = [[i] for i in range(value.type.shape[0])] if value.type.rank else [[]]
        return [_widened(emit.load(value, *place)) for place in places]

    return of(tensor)


def _widened(x: ir.Value) -> ir.Value:
    return x if x.type == types.i1() else emit.convert(x, types.i64())


def _is_list(type_: ir.Type) -> bool:
    is_short = type_.rank <= 1 and type_.has_static_shape
    is_short = is_short and math.prod(type_.shape) <= _MOST_ELEMENTS
    return is_short and str(type_.element_type) in ("i1", "i32", "i64")


def _computed(op: ir.Operation, of: Callable[[ir.Value], list[ir.Value]]) -> list[ir.Value] | None:
    name, type_ = op.name.removeprefix("stablehlo."), op.results[0].type
    if name == "get_dimension_size":
        size = emit.size(op.operands[0], op.attributes["dimension"].value)
        return [emit.convert(size, types.i64())]
    values = (*op.operands, *op.results)
    if name == op.name or not all(_is_list(x.type) for x in values):
        return None
    has_bools = any(x.type.element_type == types.i1() for x in values)
    if name == "constant" and isinstance(literal := op.attributes["value"], ir.DenseElementsAttr):
        scalar = types.i1() if has_bools else types.i64()
        return [emit.constant(literal[i], scalar) for i in range(math.prod(type_.shape))]
    if name in ("reshape", "concatenate") or (name == "convert" and not has_bools):
        return [x for operand in op.operands for x in of(operand)]
    if name == "broadcast_in_dim" and math.prod(op.operands[0].type.shape) == 1:
        return of(op.operands[0]) * math.prod(type_.shape)
    if name in _ARITHMETIC and has_bools == (name in ("and", "or")):
        compute = functools.partial(emit.apply, _ARITHMETIC[name])
    elif name == "compare" and op.operands[0].type.element_type != types.i1():
        (direction,) = _DIRECTION.findall(str(op.attributes["comparison_direction"]))
        signed = direction.lower() if direction in ("EQ", "NE") else f"s{direction.lower()}"
        compute = functools.partial(emit.compare, signed)
    elif name == "select" and op.operands[0].type.rank == type_.rank:
        compute = functools.partial(emit.select)
    elif name == "sign":
        return [emit.maximum(emit.minimum(x, 1), -1) for x in of(op.operands[0])]
    else:
        return None
    return list(map(compute, *map(of, op.operands)))


def indices_in(tensor: ir.Value) -> list[ir.Value]:
    return [emit.convert(x, types.index()) for x in _scalars(tensor)]


def _empty_result(op: ir.Operation, shape: ir.Value) -> ir.Value:
    type_ = op.results[0].type
    pairs = zip(indices_in(shape), types.extents(type_), strict=True)
    return emit_empty([x if static is None else static for x, static in pairs], type_.element_type)


def _broadcast(op: ir.Operation) -> ir.Value:
    """Only an axis whose size is 1 in its type is stretched. Any other is checked to fit."""
    source, shape = op.operands
    pairs = zip(op.attributes["broadcast_dimensions"], types.extents(source.type), strict=True)
    result = types.extents(op.results[0].type)
    axes = [None if size == 1 and result[dim] != 1 else dim for dim, size in pairs]
    return emit_generic([(source, axes)], _empty_result(op, shape), lambda x: x)


def _iota(op: ir.Operation) -> ir.Value:
    scalar = op.results[0].type.element_type

    def element() -> ir.Value:
        position = emit_position(op.attributes["iota_dimension"].value)
        if types.is_float(scalar):
            return emit.value("arith.sitofp", [emit.convert(position, types.i64())], scalar)
        signless = emit.convert(position, ir.IntegerType.get_signless(scalar.width))
        return emit.value("builtin.unrealized_conversion_cast", [signless], scalar)

    return emit_generic([], _empty_result(op, op.operands[0]), element)


def _reshape(op: ir.Operation) -> ir.Value:
    sizes = _scalars(op.operands[1])
    shape = emit.value("tensor.from_elements", sizes, types.tensor([len(sizes)], types.i64()))
    return emit.value("tensor.reshape", [op.operands[0], shape], op.results[0].type)


def _slice(op: ir.Operation) -> ir.Value:
    source, *bounds = op.operands
    ranges = []
    for start, limit, step, static in zip(
        *map(indices_in, bounds), types.extents(op.results[0].type), strict=True
    ):
        count = emit.apply("arith.ceildivsi", emit.sub(limit, start), step)
        ranges.append((start, count if static is None else static, step))
    return slices.emit_slice(source, ranges)


def _size(op: ir.Operation) -> ir.Value:
    size = emit.convert(_scalars(op.results[0])[0], op.results[0].type.element_type)
    return emit.value("tensor.from_elements", [size], op.results[0].type)


_RULES: dict[str, Callable[[ir.Operation], ir.Value]] = {
    "stablehlo.dynamic_broadcast_in_dim": _broadcast,
    "stablehlo.dynamic_iota": _iota,
    "stablehlo.dynamic_reshape": _reshape,
    "stablehlo.real_dynamic_slice": _slice,
}
