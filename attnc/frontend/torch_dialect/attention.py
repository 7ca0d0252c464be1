"""`scaled_dot_product_attention` and the kernels behind it: flash, efficient and cuDNN.

They are hidden from torch-mlir while that lowers the rest. It would decompose the first, or expand
its mask and heads into copies, and it refuses the others.
"""

from __future__ import annotations

from mlir import ir

from attnc.frontend.attention import grouping
from attnc.frontend.foreign import attention_for, declared_as
from attnc.frontend.spec import Spec
from attnc.frontend.torch_dialect.casts import constant, is_none, name_of, stand_in, to_builtin
from attnc.frontend.tracing.variants import Recipe, trace
from attnc.ir import emit, slices, types
from attnc.ir.diagnostics import error
from attnc.ir.reshapes import split_axis
from attnc.ir.rewrite import replace, users, walk
from attnc.ir.structured import emit_empty, emit_generic

_SDPA = "torch.aten.scaled_dot_product_attention"
_KERNEL = "torch.aten._scaled_dot_product_{}".format
_FLASH = _KERNEL("flash_attention")
_OPTIONS = {  # The operands after query, key and value.
    _SDPA: "mask dropout_p is_causal scale enable_gqa",
    _FLASH: "dropout_p is_causal return_debug_mask scale",
    _KERNEL("flash_attention_for_cpu"): "dropout_p is_causal mask scale",
    _KERNEL("efficient_attention"): "mask compute_lse dropout_p is_causal scale",
    _KERNEL("cudnn_attention"): "mask compute_lse dropout_p is_causal return_debug_mask scale",
}
_STAND_IN = "import.sdpa"  # It has the options as attributes.


def hide_attention(module: ir.Module) -> None:
    for op in walk(module.operation, "torch.operator", *_OPTIONS):
        if name_of(op) in _OPTIONS:
            with ir.InsertionPoint(op), op.location:
                _stand_in_for(op, name_of(op))


def import_attention(module: ir.Module) -> None:
    for op in walk(module.operation, _STAND_IN):
        with ir.InsertionPoint(op), op.location:
            _import_stand_in(op)


def _stand_in_for(op: ir.Operation, name: str) -> None:
    names = _OPTIONS[name].split()
    missing = 3 + len(names) - len(op.operands)
    if missing not in (0, name == _SDPA) or not len(op.results):  # Older ones lack enable_gqa.
        raise error(op, f"'{name}' needs {3 + len(names)} operands and 1 result")
    if any(map(users, list(op.results)[2:])):
        raise error(op, f"of the results of '{name}', only the output and the lse can be used")
    given = dict(zip(names, list(op.operands)[3:], strict=False))
    masks = [x for x in (given.pop("mask", None),) if x is not None and not is_none(x)]
    found = {option: constant(op, x, option) for option, x in given.items()}
    if found["dropout_p"]:
        raise error(op, f"dropout_p must be 0, got {found['dropout_p']}: export in eval mode")
    scale, alignment = found["scale"], "bottom_right" if name == _FLASH else "top_left"
    stand_in(
        op,
        _STAND_IN,
        [to_builtin(op, x) for x in (*list(op.operands)[:3], *masks)],
        causal=alignment if found["is_causal"] else None,
        enable_gqa=bool(found.get("enable_gqa", name != _SDPA)),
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
    declared = dict(zip(op.attributes["results"], (x.type for x in op.results), strict=True))
    causal = op.attributes["causal"].value if "causal" in op.attributes else None
    spec = Spec(
        return_lse=1 in declared,
        variant=trace(Recipe(causal=causal)),
        grouped=grouped,
        repeats_value=repeats_value,
    )
    results = attention_for(op, query, key, value, masks[0] if masks else None, scale, spec)
    if 1 in declared:
        results[1] = _padded_lse(results[1], declared[1])
    replace(op, [declared_as(op, results[number], type_) for number, type_ in declared.items()])


def _padded_lse(lse: ir.Value, declared: ir.Type) -> ir.Value:
    """cuDNN's has a last axis of size 1. The efficient kernel's is padded to whole tiles."""
    *outer, rows = sizes = emit.sizes(lse)
    if declared.rank == lse.type.rank + 1:
        return split_axis(lse, len(outer), rows, 1)
    room = types.extents(declared)[-1]
    if room is None or not isinstance(rows, int) or room <= rows:
        return lse
    filler = emit.constant(float("inf"), declared.element_type)
    whole = emit_generic([], emit_empty([*outer, room], filler.type), lambda: filler)
    return slices.emit_insert(lse, whole, [(0, n, 1) for n in sizes])
