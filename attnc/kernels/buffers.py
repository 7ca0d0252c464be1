"""Takes a graph-level op's tensors as memrefs, checks their sizes, and allocates its results."""

from __future__ import annotations

import dataclasses
import math
from collections.abc import Sequence

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.indexed import Indexed, Mapped, describe_dim
from attnc.ir import emit, reshapes, types
from attnc.ir.diagnostics import error
from attnc.ir.structured import emit_generic

Extents = dict[int, emit.Operand]


def checked_extents(op: Indexed, known: Sequence[tuple[str, int, emit.Operand]] = ()) -> Extents:
    """The size of each loop dim. What the verifier could not check is checked at run time.

    `known` has (role, dim, size) for operands that have no map.
    """
    sizes = [
        (x.role, dim, emit.size(x.value, axis))
        for x in (*op.inputs, *op.outputs)
        for axis, dim in enumerate(x.axes)
        if dim is not None and not (x.value in op.op.results and x.value.type.is_dynamic_dim(axis))
    ]
    extents: Extents = {}
    sources: dict[int, str] = {}
    for role, dim, size in (*known, *sizes):
        first, source = extents.setdefault(dim, size), sources.setdefault(dim, role)
        if first is not size and not (isinstance(first, int) and first == size):
            message = f"{source} and {role} disagree on {describe_dim(dim)}"
            emit.check(emit.compare("eq", first, size), message)
        if isinstance(size, int):
            extents[dim] = size
    for dim, extent in extents.items():
        check_limit(op, describe_dim(dim), extent)
    return extents


def check_limit(op: Indexed, what: str, size: emit.Operand) -> None:
    """A static size that is too large fails now, and a dynamic one at run time."""
    if isinstance(size, int) and size > tile.MAX_EXTENT:
        raise error(op.op, f"{what} must be at most {tile.MAX_EXTENT}, got {size}")
    tile.check_extents(what, [size])


def allocate(output: Mapped, extents: Extents) -> ir.Value:
    pairs = zip(output.axes, types.extents(output.value.type), strict=True)
    sizes = [
        emit.constant(extents[dim]) if size is None and dim is not None else size
        for dim, size in pairs
    ]
    return emit.allocate(sizes, output.value.type.element_type)


def allocate_like(tensor: ir.Value, scalar: ir.Type | None = None) -> ir.Value:
    return emit.allocate(emit.sizes(tensor), scalar or tensor.type.element_type)


def _strided_like(shaped: ir.Value) -> ir.Type:
    return types.strided(types.extents(shaped.type), shaped.type.element_type)


def to_buffer(tensor: ir.Value) -> ir.Value:
    if not isinstance(tensor.type, ir.RankedTensorType):
        return tensor
    return emit.value("bufferization.to_buffer", [tensor], _strided_like(tensor), read_only=True)


def to_tensor(buffer: ir.Value) -> ir.Value:
    type_ = types.tensor(types.extents(buffer.type), buffer.type.element_type)
    return emit.value("bufferization.to_tensor", [buffer], type_, restrict=True, writable=True)


def operands_of(op: Indexed, results: Sequence[ir.Value]) -> list[Mapped]:
    """Its inputs and outputs, as memrefs."""
    values = [*(to_buffer(x.value) for x in op.inputs), *map(emit.as_strided, results)]
    pairs = zip((*op.inputs, *op.outputs), values, strict=True)
    return [dataclasses.replace(x, value=value) for x, value in pairs]


def zeros(sizes: Sequence[emit.Operand], scalar: ir.Type) -> ir.Value:
    return emit.as_strided(clear(emit.allocate(sizes, scalar)))


def clear(array: ir.Value) -> ir.Value:
    """Fill a contiguous memref with zeros. As one axis, it takes no division to index."""
    flat, extents = array, types.extents(array.type)
    if len(extents) > 1:
        size = None if None in extents else math.prod(map(int, array.type.shape))
        groups = reshapes.reassociation([list(range(len(extents)))])
        kind = types.contiguous([size], array.type.element_type)
        flat = emit.value("memref.collapse_shape", [array], kind, reassociation=groups)
    emit_generic([], flat, lambda: emit.constant(0, array.type.element_type))
    return array
