"""Applies a score, mask or sink function, which is written for one position, to whole tiles."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from mlir import ir

from attnc.dialects import attn, tile
from attnc.ir import emit, types
from attnc.ir.fast_math import AS_WRITTEN, allow_approximating, allow_fusing, regrouped, scalar_in
from attnc.ir.rewrite import Mapping, attributes_of, body, constant_of, ops


class Rounding(NamedTuple):
    """How freely a score function may be computed."""

    is_coarse: bool  # The result goes on to be rounded to 16 bits, which allows a quicker tanh.
    is_fixed: bool  # Every tiling must give the same bits, so no two ops are fused or regrouped.


def apply_to_tiles(
    function: ir.Operation, arguments: Sequence[ir.Value], rounding: Rounding
) -> Mapping:
    """Returns what each of its values became. Arguments are scalars, tiles, or memrefs.

    Each op is only as large as its operands, so work on one position is not done for each pair.
    """
    block = body(function)
    mapping = dict(zip(block.arguments, arguments, strict=True))
    *work, end = ops(block)
    is_score = types.is_float(end.operands[0].type)
    for op in work:
        with op.location:
            found = apply_op(op, [mapping[x] for x in op.operands])
            is_free = is_score and AS_WRITTEN not in op.attributes
            mapping[op.results[0]] = _relaxed(op, found, rounding) if is_free else found
    return mapping


def _relaxed(op: ir.Operation, applied: ir.Value, rounding: Rounding) -> ir.Value:
    """Scores are rounded anyway, so their arithmetic may be off by a few roundings more."""
    if op.name == "math.tanh" and rounding.is_coarse:
        allow_approximating(applied)
    if rounding.is_fixed:
        return applied
    if op.name in ("arith.mulf", "arith.addf", "arith.subf"):
        allow_fusing(applied)
    elif op.name == "arith.divf":
        allow_approximating(applied)
    is_scaled = rounding.is_coarse and any(map(scalar_in, applied.owner.operands))
    return regrouped(applied) if is_scaled else applied


def apply_op(op: ir.Operation, operands: list[ir.Value]) -> ir.Value:
    """One op of a function. Tiles cannot hold the index type, so indices are integers here."""
    result = op.results[0].type
    is_index = result == types.index()
    if op.name == "tensor.dim":
        axis = constant_of(op.operands[1])
        return emit.convert(emit.size(operands[0], int(axis or 0)), types.i64())
    if op.name == "arith.constant" and is_index:
        return emit.constant(constant_of(op.results[0]), types.i64())
    if op.name == "arith.index_cast":
        return operands[0] if is_index else emit.convert(operands[0], result)
    if op.name != "tensor.extract":  # It takes them as they are, which is usually i32.
        pairs = zip(op.operands, operands, strict=True)
        operands = [
            emit.convert(x, types.i64()) if old.type == types.index() else x for old, x in pairs
        ]
    shapes = [x.type.shape for x in operands if types.is_tile(x.type)]
    shape = [max(sizes) for sizes in zip(*shapes, strict=True)]
    if op.name == "tensor.extract":
        shape = shape or [1, 1]
        wide = (
            x if types.size_bytes(x.type) >= 4 else emit.convert(x, types.i32())
            for x in operands[1:]
        )
        indices = [emit.broadcast(x, shape) for x in wide]
        return tile.Gather.create(
            [operands[0], *indices], [ir.VectorType.get(shape, result)]
        ).result
    result, attributes = types.i64() if is_index else result, attributes_of(op)
    for name in (AS_WRITTEN, attn.FAULT):
        attributes.pop(name, None)
    if shape:
        operands, result = (
            [emit.broadcast(x, shape) for x in operands],
            ir.VectorType.get(shape, result),
        )
    return emit.value(op.name, operands, result, **attributes)


def arguments_used(function: ir.Operation) -> list[bool]:
    return [any(True for _ in argument.uses) for argument in body(function).arguments]
