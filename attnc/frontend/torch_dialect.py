"""Imports the torch dialect, which upstream MLIR holds as unregistered ops on opaque types."""

from __future__ import annotations

import re

from mlir import ir

from attnc.dialects import emit, types
from attnc.dialects.diagnostics import error, located_errors
from attnc.dialects.rewrite import (
    body,
    erase_if_unused,
    ops,
    producer,
    replace,
    terminator,
    walk,
)
from attnc.errors import CompileError
from attnc.frontend import torch_mlir
from attnc.frontend.attention import Options, grouping
from attnc.frontend.foreign import replace_with_attention
from attnc.frontend.torch_rewrites import rewrite_torch_ops
from attnc.frontend.torch_views import hide_views, import_views
from attnc.frontend.tracing.variants import Recipe, trace

_SDPA = "torch.aten.scaled_dot_product_attention"
# SDPA on builtin tensors with its options as attributes. torch-mlir does not know this op, so it
# leaves it whole, where it would decompose SDPA or expand its mask and heads into copies.
_STAND_IN = "import.sdpa"
_TO_BUILTIN, _FROM_BUILTIN = "torch_c.to_builtin_tensor", "torch_c.from_builtin_tensor"
_HINTS = ("torch.bind_symbolic_shape", "torch.symbolic_int")
_ILLEGAL = re.compile(
    r"failed to legalize operation '(?:torch\.operator'.*name = \"([^\"]+)|([^']+))"
)
_VALUE_TENSOR = re.compile(r"!torch\.vtensor<\[([\d?, ]*)\], ?[su]?(\w+)>")


def import_torch(module: ir.Module) -> None:
    """Turn SDPA into `attn.attention`, and have torch-mlir lower every other torch op."""
    for op in walk(module.operation, _SDPA):
        with ir.InsertionPoint(op), op.location:
            _stand_in_for(op)
    rewrite_torch_ops(module)
    hide_views(module, _builtin_type)
    for op in reversed(_torch_ops(module)):
        if op.name.startswith("torch.constant.") or op.name in _HINTS:
            erase_if_unused(op)
    if all(op.name in (_TO_BUILTIN, _FROM_BUILTIN) for op in _torch_ops(module)):
        for function in walk(module.operation, "func.func"):
            _drop_casts(function)
    else:
        _lower_through_torch_mlir(module)
    for op in _torch_ops(module):
        raise error(op, f"torch-mlir cannot lower '{op.name}' to linalg")
    import_views(module)
    for op in walk(module.operation, _STAND_IN):
        with ir.InsertionPoint(op), op.location:
            _import_stand_in(op)


def _torch_ops(module: ir.Module) -> list[ir.Operation]:
    return [op for op in walk(module.operation) if op.name.startswith(("torch.", "torch_c."))]


def _builtin_type(op: ir.Operation, type_: ir.Type) -> ir.Type:
    if isinstance(type_, ir.RankedTensorType):
        return type_
    match = _VALUE_TENSOR.fullmatch(str(type_))
    if match is None:
        raise error(op, f"expected a tensor of known rank and dtype, got {type_}")
    shape = [None if size == "?" else int(size) for size in re.findall(r"\d+|\?", match[1])]
    with located_errors():
        return types.tensor(shape, ir.Type.parse(match[2]))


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
    result = emit.value(
        _STAND_IN,
        [emit.value(_TO_BUILTIN, [x], _builtin_type(op, x.type)) for x in tensors],
        _builtin_type(op, op.results[0].type),
        is_causal=bool(found["is_causal"]),
        enable_gqa=bool(found.get("enable_gqa")),
        scale=None if scale is None else ir.FloatAttr.get_f64(scale),
    )
    replace(op, [emit.value(_FROM_BUILTIN, [result], op.results[0].type)])


def _drop_casts(function: ir.Operation) -> None:
    """With no torch op left, the casts are all that torch-mlir would have to remove."""
    if not len(function.regions[0].blocks):
        return
    block = body(function)
    if not any(str(x.type).startswith("!torch.") for x in block.arguments):
        return
    for argument in block.arguments:
        argument.set_type(_builtin_type(function, argument.type))
    for cast in walk(function, _TO_BUILTIN, _FROM_BUILTIN):
        replace(cast, list(cast.operands))
    signature = [[x.type for x in side] for side in (block.arguments, terminator(block).operands)]
    function.attributes["function_type"] = emit.attribute(ir.FunctionType.get(*signature))


def _lower_through_torch_mlir(module: ir.Module) -> None:
    text = module.operation.get_asm(print_generic_op_form=True, enable_debug_info=True)
    try:
        with located_errors():
            lowered = ir.Module.parse(torch_mlir.to_linalg(text))
    except CompileError as failure:
        if (found := _ILLEGAL.search(failure.message)) is None:
            raise
        message = f"'{found[1] or found[2]}' is not supported: torch-mlir cannot lower it to linalg"
        raise CompileError(message, failure.file, failure.line, failure.column) from None
    for op in ops(module.body):
        op.erase()
    for op in ops(lowered.body):
        module.body.append(op)
    # torch-mlir adds a seed for random ops whether or not there are any.
    if not walk(module.operation, "ml_program.global_load"):
        for op in walk(module.operation, "ml_program.global"):
            op.erase()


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
    grouped, repeat_value = grouping(_fewer_heads(op, query, key, value))
    options = Options(
        scale=op.attributes["scale"].value if "scale" in op.attributes else None,
        variant=trace(Recipe(causal="top_left" if "is_causal" in op.attributes else None)),
        grouped=grouped,
        repeat_value=repeat_value,
    )
    replace_with_attention(op, query, key, value, masks[0] if masks else None, options)
