"""`tm_tensor.scatter`: combines slices into a tensor at indices, by a region of (new, old)."""

from __future__ import annotations

from mlir import ir

from attnc.frontend.tm_tensor import loops
from attnc.frontend.tm_tensor.loops import insert, require
from attnc.ir import emit, types
from attnc.ir.rewrite import replace

_OUT_OF_RANGE = f"{emit.MISFIT}: a scatter index is out of range"


def import_scatter(op: ir.Operation) -> None:
    """The updates are applied in order, so repeated indices accumulate, or the last one wins."""
    loops.check_operands(op, 2, 1)
    updates, indices, original = op.operands
    scalar = types.element(original.type)
    indexed, sliced = _axes(op)
    loops.check_region(op, [scalar, scalar], scalar)
    count, *extents = emit.sizes(updates)
    loops.check_equal(op, [count], [emit.size(indices, 0)], "a row of indices for each update")
    sizes, spans = emit.sizes(original), dict(zip(sliced, extents, strict=True))
    for axis, span in spans.items():
        if isinstance(span, int) and isinstance(sizes[axis], int):
            message = f"has updates of size {span} for axis {axis}, whose size is {sizes[axis]}"
            require(op, span <= sizes[axis], message)

    def apply_update(number: ir.Value, tensor: ir.Value) -> list[ir.Value]:
        starts: list[emit.Operand] = [0] * len(sizes)
        for column, axis in enumerate(indexed):
            starts[axis] = start = emit.convert(emit.load(indices, number, column), types.index())
            room = emit.sub(sizes[axis], spans.get(axis, 1))
            inside = emit.bit_and(emit.compare("sge", start, 0), emit.compare("sle", start, room))
            emit.check(inside, _OUT_OF_RANGE)

        def visit(at: list[emit.Operand], tensor: ir.Value) -> list[ir.Value]:
            if len(at) == len(extents):
                within = dict(zip(sliced, at, strict=True))
                place = [emit.add(start, within.get(i, 0)) for i, start in enumerate(starts)]
                pair = emit.load(updates, number, *at), emit.load(tensor, *place)
                return [insert(loops.apply_region(op, *pair), tensor, *place)]
            if isinstance(extent := extents[len(at)], int) and extent == 1:
                return visit([*at, 0], tensor)
            return emit.loop(0, extent, 1, [tensor], lambda i, inner: visit([*at, i], inner))

        return visit([], tensor)

    replace(op, emit.loop(0, count, 1, [original], apply_update))


def _axes(op: ir.Operation) -> tuple[list[int], list[int]]:
    """The original's axis for each column of the indices, and for each axis of an update."""
    updates, indices, original = (x.type for x in op.operands)
    is_integer = indices.element_type in (types.i32(), types.i64())
    require(op, indices.rank == 2 and is_integer, "needs indices of rank 2, in i32 or i64")
    depth = types.extents(indices)[1]
    require(op, depth is not None, "needs a static index depth: the number of indices is unknown")
    indexed = list(range(depth or 0))
    if "dimension_map" in op.attributes:
        indexed = list(loops.attribute(op, "dimension_map", ir.DenseI64ArrayAttr, "of i64s"))
    axes = range(original.rank)
    is_valid = len(set(indexed) & set(axes)) == len(indexed) == depth
    require(op, is_valid, f"needs a dimension_map of {depth} distinct axes of {original}")
    alike = updates.element_type == original.element_type
    require(op, alike, "needs updates with the original's elements")
    rank, others = updates.rank - 1, [axis for axis in axes if axis not in indexed]
    sliced = others if rank == len(others) else list(axes)[len(axes) - rank :]
    covers = 0 <= rank <= len(axes) and set(others) <= set(sliced)
    require(op, covers, "needs updates that span the axes which are not indexed")
    return indexed, sliced
