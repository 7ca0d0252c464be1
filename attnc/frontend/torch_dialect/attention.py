"""`scaled_dot_product_attention`, which is hidden from torch-mlir while that lowers the rest.

It would decompose the op, or expand its mask and heads into copies.
"""

from __future__ import annotations

from mlir import ir

from attnc.frontend.attention import grouping
from attnc.frontend.foreign import replace_with_attention
from attnc.frontend.spec import Spec
from attnc.frontend.torch_dialect.casts import stand_in, to_builtin
from attnc.frontend.tracing.variants import Recipe, trace
from attnc.ir import types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import producer, walk

_SDPA = "torch.aten.scaled_dot_product_attention"
_STAND_IN = "import.sdpa"  # It has the options as attributes.


def hide_attention(module: ir.Module) -> None:
    for op in walk(module.operation, _SDPA):
        with ir.InsertionPoint(op), op.location:
            _stand_in_for(op)


def import_attention(module: ir.Module) -> None:
    for op in walk(module.operation, _STAND_IN):
        with ir.InsertionPoint(op), op.location:
            _import_stand_in(op)


def _option(op: ir.Operation, operand: ir.Value, name: str) -> float | bool | None:
    source = producer(operand)
    if source is None or not source.name.startswith("torch.constant."):
        raise error(op, f"{name} must be a constant")
    return None if source.name == "torch.constant.none" else source.attributes["value"].value


def _stand_in_for(op: ir.Operation) -> None:
    if len(op.operands) not in (7, 8) or len(op.results) != 1:
        raise error(op, f"'{_SDPA}' needs 8 operands and 1 result")
    tensors = [x for x in list(op.operands)[:4] if str(x.type) != "!torch.none"]
    names = ("dropout_p", "is_causal", "scale", "enable_gqa")
    found = {name: _option(op, x, name) for name, x in zip(names, op.operands[4:], strict=False)}
    if found["dropout_p"]:
        raise error(op, f"dropout_p must be 0, got {found['dropout_p']}: export in eval mode")
    scale = found["scale"]
    stand_in(
        op,
        _STAND_IN,
        [to_builtin(op, x) for x in tensors],
        is_causal=bool(found["is_causal"]),
        enable_gqa=bool(found.get("enable_gqa")),
        scale=None if scale is None else ir.FloatAttr.get_f64(scale),
    )


def _fewer_heads(
    op: ir.Operation, query: ir.Value, key: ir.Value, value: ir.Value
) -> dict[str, int | None]:
    if "enable_gqa" not in op.attributes:
        return {}
    if min(x.type.rank for x in (query, key, value)) < 3:
        raise error(op, "enable_gqa needs a head dim, so rank 3 or more")
    heads = types.extents(query.type)[-3]
    fewer = {}
    for role, tensor in (("key", key), ("value", value)):
        own = types.extents(tensor.type)[-3]
        if heads is not None and own is not None and (own == 0 or heads % own):
            raise error(op, f"the {own} {role} heads must divide the {heads} query heads")
        if own != 1 and (own is None or own != heads):
            fewer[role] = own
    return fewer


def _import_stand_in(op: ir.Operation) -> None:
    query, key, value, *masks = op.operands
    grouped, repeats_value = grouping(_fewer_heads(op, query, key, value))
    scale = op.attributes["scale"].value if "scale" in op.attributes else None
    spec = Spec(
        variant=trace(Recipe(causal="top_left" if "is_causal" in op.attributes else None)),
        grouped=grouped,
        repeats_value=repeats_value,
    )
    replace_with_attention(op, query, key, value, masks[0] if masks else None, scale, spec)
