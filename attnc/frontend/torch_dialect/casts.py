"""Between the torch dialect's values and builtin ones."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

from mlir import ir

from attnc.ir import emit, functions, types
from attnc.ir.diagnostics import error, located_errors
from attnc.ir.rewrite import body, producer, replace, users, walk

CASTS = _TO_BUILTIN, _FROM_BUILTIN = "torch_c.to_builtin_tensor", "torch_c.from_builtin_tensor"
_VALUE_TENSOR = re.compile(r"!torch\.vtensor<\[([\d?, ]*)\], ?[su]?(\w+|complex<\w+>)>")


def builtin_type(op: ir.Operation, type_: ir.Type) -> ir.Type:
    if isinstance(type_, ir.RankedTensorType):
        return type_
    match = _VALUE_TENSOR.fullmatch(str(type_))
    if match is None:
        raise error(op, f"expected a tensor of known rank and dtype, got {type_}")
    shape = [None if size == "?" else int(size) for size in re.findall(r"\d+|\?", match[1])]
    with located_errors():
        return types.tensor(shape, ir.Type.parse(match[2]))


def to_builtin(op: ir.Operation, tensor: ir.Value) -> ir.Value:
    return emit.value(_TO_BUILTIN, [tensor], builtin_type(op, tensor.type))


def from_builtin(tensor: ir.Value, declared: ir.Type) -> ir.Value:
    return emit.value(_FROM_BUILTIN, [tensor], declared)


def stand_in(op: ir.Operation, name: str, operands: Sequence[ir.Value], **attributes: Any) -> None:
    """Replace `op` by one on builtin tensors. torch-mlir does not know it, so leaves it whole.

    It has only the results that are used, and their numbers as its attribute `results`.
    """
    used = {number: x for number, x in enumerate(op.results) if users(x)}
    if used:
        new = emit.operation(
            name, operands, [builtin_type(op, x.type) for x in used.values()], **attributes
        )
        new.attributes["results"] = emit.attribute(list(used))
        for old, result in zip(used.values(), new.results, strict=True):
            old.replace_all_uses_with(from_builtin(result, old.type))
    op.erase()


def name_of(op: ir.Operation) -> str:
    """A `torch.operator` stands for an op that torch-mlir does not declare, and has its name."""
    name = op.attributes.get("name") if op.name == "torch.operator" else None
    return name.value if isinstance(name, ir.StringAttr) else op.name


def is_none(value: ir.Value) -> bool:
    return str(value.type) == "!torch.none"


def constant(op: ir.Operation, operand: ir.Value, name: str) -> Any:
    """The Python value of one of the op's options."""
    source = producer(operand)
    if source is None or not source.name.startswith("torch.constant."):
        raise error(op, f"{name} must be a constant")
    return None if source.name == "torch.constant.none" else source.attributes["value"].value


def drop_casts(function: ir.Operation) -> None:
    """With no torch op left, the casts are all that torch-mlir would have to remove."""
    block = body(function)
    for argument in (x for x in block.arguments if str(x.type).startswith("!torch.")):
        argument.set_type(builtin_type(function, argument.type))
    for cast in walk(function, *CASTS):
        replace(cast, list(cast.operands))
    functions.update_type(function)
