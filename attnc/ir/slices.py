"""Reads and builds slices of tensors, whose numbers are part attributes and part operands."""

from __future__ import annotations

import itertools
from collections.abc import Sequence

from mlir import ir

from attnc.ir import emit, reshapes, types
from attnc.ir.rewrite import replace

_FIELDS = ("static_offsets", "static_sizes", "static_strides")

Range = tuple[emit.Operand, emit.Operand, emit.Operand]  # An offset, a size and a step.


def mixed(static: Sequence[int], dynamic: list[ir.Value]) -> list[emit.Operand]:
    """Takes the values that it uses off the front of `dynamic`."""
    return [dynamic.pop(0) if ir.ShapedType.is_dynamic_size(n) else n for n in static]


def ranges_of(op: ir.Operation) -> list[Range]:
    dynamic = list(op.operands)[1:]
    return list(zip(*(mixed(op.attributes[field], dynamic) for field in _FIELDS), strict=True))


def kept_axes(op: ir.Operation) -> list[int]:
    """The source's axis for each of the result's: a slice may drop axes of size 1."""
    shape, kept = list(op.results[0].type.shape), list[int]()
    for axis, size in enumerate(op.attributes["static_sizes"]):
        if shape[len(kept) : len(kept) + 1] == [size]:
            kept.append(axis)
    return kept


def _emit(
    name: str, tensors: list[ir.Value], ranges: Sequence[Range], results: Sequence[ir.Type]
) -> ir.Operation:
    fields = [[own[i] for own in ranges] for i in range(len(_FIELDS))]
    dynamic = [[x for x in field if isinstance(x, ir.Value)] for field in fields]
    unknown = ir.ShapedType.get_dynamic_size()
    static = [[unknown if isinstance(x, ir.Value) else x for x in field] for field in fields]
    return emit.operation(
        name,
        [*tensors, *(x for field in dynamic for x in field)],
        results,
        operandSegmentSizes=ir.DenseI32ArrayAttr.get([*[1] * len(tensors), *map(len, dynamic)]),
        **dict(zip(_FIELDS, static, strict=True)),
    )


def emit_slice(source: ir.Value, ranges: Sequence[Range], dropped: Sequence[int] = ()) -> ir.Value:
    shape = [size for axis, (_, size, _) in enumerate(ranges) if axis not in dropped]
    result = types.tensor(shape, source.type.element_type)
    return _emit("tensor.extract_slice", [source], ranges, [result]).results[0]


def emit_insert(part: ir.Value, whole: ir.Value, ranges: Sequence[Range]) -> ir.Value:
    return _emit("tensor.insert_slice", [part, whole], ranges, [whole.type]).results[0]


def emit_parallel_insert(part: ir.Value, whole: ir.Value, ranges: Sequence[Range]) -> None:
    _emit("tensor.parallel_insert_slice", [part, whole], ranges, [])


def settle_dropped_axes(op: ir.Operation) -> None:
    """Have a slice that drops axes of size 1 drop them all, where it matters which ones it keeps.

    With dynamic strides upstream's subview takes the first for those dropped, whatever its type.
    """
    is_insert = op.name == "tensor.insert_slice"
    part = op.operands[0] if is_insert else op.results[0]
    sizes, shape = list(op.attributes["static_sizes"]), list(part.type.shape)
    units = [axis for axis, size in enumerate(sizes) if size == 1]
    first = units[: len(sizes) - len(shape)]
    if [size for axis, size in enumerate(sizes) if axis not in first] == shape:
        return
    dynamic = list(op.operands)[1 + is_insert :]
    ranges = list(zip(*(mixed(op.attributes[field], dynamic) for field in _FIELDS), strict=True))
    starts = [axis for axis, size in enumerate(shape) if size != 1][1:]
    groups = [list(range(*x)) for x in itertools.pairwise([0, *starts, len(shape)])]
    with ir.InsertionPoint(op), op.location:
        if is_insert:
            new = emit_insert(reshapes.collapse_shape(part, groups), op.operands[1], ranges)
        else:
            long = (size for axis, (_, size, _) in enumerate(ranges) if axis not in units)
            wanted = [1 if size == 1 else next(long) for size in shape]
            new = reshapes.expand_shape(emit_slice(op.operands[0], ranges, units), groups, wanted)
    replace(op, [new])


def check_range(bounds: Range, limit: emit.Operand, message: str) -> None:
    offset, size, step = map(emit.constant, bounds)
    last = emit.add(offset, emit.mul(emit.sub(size, 1), step))
    inside = emit.bit_and(emit.compare("ult", offset, limit), emit.compare("ult", last, limit))
    emit.check(emit.bit_or(emit.compare("eq", size, 0), inside), message)
