"""What the importers of other projects' attention ops have in common."""

from __future__ import annotations

from mlir import ir

from attnc.frontend.attention import emit_attention
from attnc.frontend.spec import Spec
from attnc.ir import emit, types
from attnc.ir.diagnostics import error


def attention_for(
    op: ir.Operation,
    query: ir.Value,
    key: ir.Value,
    value: ir.Value,
    mask: ir.Value | None,
    scale: float | None,
    spec: Spec,
) -> list[ir.Value]:
    """Insert the `attn.attention` that a foreign op stands for, and return its results."""
    for role, tensor in (("query", query), ("key", key), ("value", value)):
        if not isinstance(tensor.type, ir.RankedTensorType) or tensor.type.rank < 2:
            raise error(op, f"{role} must be a tensor of rank 2 or more, got {tensor.type}")
        if not types.is_float(tensor.type):
            raise error(op, f"{role} must have float elements, got {tensor.type}")
    rank = max(x.type.rank for x in (query, key, value))
    if mask is not None and not (
        isinstance(mask.type, ir.RankedTensorType) and mask.type.rank <= rank
    ):
        raise error(op, f"mask must be a tensor of rank {rank} or less, got {mask.type}")
    values = {"query": query, "key": key, "value": value, "mask": mask, "scale": scale}
    return emit_attention(spec, values)


def declared_as(op: ir.Operation, result: ir.Value, declared: ir.Type) -> ir.Value:
    """A result, with the type that the foreign op gives it."""
    if result.type == declared:
        return result
    if not _compatible(result.type, declared):
        raise error(op, f"attention on these operands gives {result.type}, not {declared}")
    return emit.value("tensor.cast", [result], declared)


def _compatible(a: ir.Type, b: ir.Type) -> bool:
    return (
        isinstance(b, ir.RankedTensorType)
        and (a.rank, a.element_type) == (b.rank, b.element_type)
        and all(
            x is None or y is None or x == y
            for x, y in zip(types.extents(a), types.extents(b), strict=True)
        )
    )
