"""Builds the ops that split and merge axes."""

from __future__ import annotations

from collections.abc import Sequence

from mlir import ir

from attnc.ir import emit, types
from attnc.ir.emit import Operand
from attnc.ir.rewrite import producer


def expand_shape(
    source: ir.Value, groups: Sequence[Sequence[int]], new_sizes: Sequence[Operand]
) -> ir.Value:
    """Split the axes of a tensor, or of a memref with run-time strides."""
    is_memref = isinstance(source.type, ir.MemRefType)
    result = (types.strided if is_memref else types.tensor)(new_sizes, types.element(source.type))
    return emit.value(
        "memref.expand_shape" if is_memref else "tensor.expand_shape",
        [source, *(x for x in new_sizes if isinstance(x, ir.Value))],
        result,
        reassociation=reassociation(groups),
        static_output_shape=result.shape,
    )


def split_axis(tensor: ir.Value, axis: int, outer: Operand, inner: Operand) -> ir.Value:
    new_sizes = emit.sizes(tensor)
    if isinstance(outer, int) and isinstance(inner, int) and not isinstance(new_sizes[axis], int):
        inner = emit.constant(inner)
    new_sizes[axis : axis + 1] = [outer, inner]
    return expand_shape(tensor, _pair_at(axis, len(new_sizes)), new_sizes)


def collapse_shape(tensor: ir.Value, groups: Sequence[Sequence[int]]) -> ir.Value:
    """Make each group of axes one."""
    shape = types.extents(tensor.type)
    parts = [[shape[axis] for axis in group] for group in groups]
    merged = [None if None in own else emit.product(own) for own in parts]
    result = types.tensor(merged, tensor.type.element_type)
    return emit.value(
        "tensor.collapse_shape", [tensor], result, reassociation=reassociation(groups)
    )


def merge_axes(tensor: ir.Value, axis: int) -> ir.Value:
    """Merge `axis` with the one after it."""
    return collapse_shape(tensor, _pair_at(axis, tensor.type.rank))


def first_columns(tensor: ir.Value, count: int) -> ir.Value:
    """A slice of the first `count` along the last axis."""
    sizes, rank = [*emit.sizes(tensor)[:-1], count], tensor.type.rank
    dynamic, result = (
        [x for x in sizes if isinstance(x, ir.Value)],
        types.tensor(sizes, types.element(tensor.type)),
    )
    return emit.value(
        "tensor.extract_slice",
        [tensor, *dynamic],
        result,
        static_offsets=[0] * rank,
        static_sizes=result.shape,
        static_strides=[1] * rank,
        operandSegmentSizes=ir.DenseI32ArrayAttr.get([1, 0, len(dynamic), 0]),
    )


def first_columns_of(tensor: ir.Value) -> list[ir.Value]:
    """The tensor, if any, of which this is a slice that keeps each axis from its start."""
    op = producer(tensor, "tensor.extract_slice")
    if op is None or op.operands[0].type.rank != tensor.type.rank:
        return []
    steps = [set(op.attributes[f"static_{name}"]) for name in ("offsets", "strides")]
    return [op.operands[0]] if steps == [{0}, {1}] else []


def _pair_at(axis: int, rank: int) -> list[list[int]]:
    return [[i, i + 1] if i == axis else [i] for i in range(rank) if i != axis + 1]


def reassociation(groups: Sequence[Sequence[int]]) -> ir.Attribute:
    return ir.ArrayAttr.get(
        [ir.ArrayAttr.get([emit.attribute(i) for i in group]) for group in groups]
    )
