"""`tm_tensor.attention`."""

from __future__ import annotations

from mlir import ir

from attnc.frontend.foreign import attention_for, declared_as
from attnc.frontend.spec import Spec
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import producer, replace, users


def import_attention(op: ir.Operation) -> None:
    if len(op.operands) not in (4, 5) or len(op.results) != 1:
        raise error(op, "'tm_tensor.attention' needs 3 or 4 inputs, 1 output and 1 result")
    query, key, value, *masks, destination = op.operands
    scale = op.attributes.get("scale")
    if scale is not None and not isinstance(scale, ir.FloatAttr):
        raise error(op, f"scale must be a float, got {scale}")
    mask = masks[0] if masks else None
    given = None if scale is None else scale.value
    (result,) = attention_for(op, query, key, value, mask, given, Spec())
    replace(op, [declared_as(op, result, op.results[0].type)])
    _erase_unused_fill(destination)


def _erase_unused_fill(tensor: ir.Value) -> None:
    source = producer(tensor, "linalg.fill", "tensor.empty")
    if source is not None and not users(tensor):
        operands = list(source.operands)
        source.erase()
        for operand in operands:
            _erase_unused_fill(operand)
