"""Between the torch dialect's tensors and builtin ones."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from mlir import ir

from attnc.ir import emit, functions, types
from attnc.ir.diagnostics import error, located_errors
from attnc.ir.rewrite import body, replace, walk

CASTS = _TO_BUILTIN, _FROM_BUILTIN = "torch_c.to_builtin_tensor", "torch_c.from_builtin_tensor"
_VALUE_TENSOR = re.compile(r"!torch\.vtensor<\[([\d?, ]*)\], ?[su]?(\w+)>")


def _builtin_type(op: ir.Operation, type_: ir.Type) -> ir.Type:
    if isinstance(type_, ir.RankedTensorType):
        return type_
    match = _VALUE_TENSOR.fullmatch(str(type_))
    if match is None:
        raise error(op, f"expected a tensor of known rank and dtype, got {type_}")
    shape = [None if size == "?" else int(size) for size in re.findall(r"\d+|\?", match[1])]
    with located_errors():
        return types.tensor(shape, ir.Type.parse(match[2]))


def to_builtin(op: ir.Operation, tensor: ir.Value) -> ir.Value:
    return emit.value(_TO_BUILTIN, [tensor], _builtin_type(op, tensor.type))


def stand_in(op: ir.Operation, name: str, operands: Sequence[ir.Value], **attributes: Any) -> None:
    """Replace `op` by one on builtin tensors. torch-mlir does not know it, so leaves it whole."""
    declared = op.results[0].type
    result = emit.value(name, operands, _builtin_type(op, declared), **attributes)
    replace(op, [emit.value(_FROM_BUILTIN, [result], declared)])


def drop_casts(function: ir.Operation) -> None:
    """With no torch op left, the casts are all that torch-mlir would have to remove."""
    if not len(function.regions[0].blocks):
        return
    block = body(function)
    if not any(str(x.type).startswith("!torch.") for x in block.arguments):
        return
    for argument in block.arguments:
        argument.set_type(_builtin_type(function, argument.type))
    for cast in walk(function, *CASTS):
        replace(cast, list(cast.operands))
    functions.update_type(function)
