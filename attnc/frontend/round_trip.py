"""Has torch-mlir's passes lower a module of attnc's, without the weights crossing as text."""

from __future__ import annotations

import math
import re
from typing import Any

from mlir import ir

from attnc.errors import CompileError
from attnc.frontend import torch_mlir, weights
from attnc.ir import bytecode, constants, emit, types
from attnc.ir.diagnostics import located_errors
from attnc.ir.rewrite import ops, replace, users, walk

KEPT = "import.kept"  # On a function that is already attnc's, and so does not make the trip.
_STAND_IN = "import.weight"
_ILLEGAL = re.compile(
    r"failed to legalize operation '(?:torch\.operator'.*name = \"([^\"]+)|([^']+))"
)


def is_weight(literal: Any) -> bool:
    is_listed = isinstance(literal, ir.DenseElementsAttr) and not literal.is_splat
    if not is_listed and not constants.is_resource(literal):
        return False
    is_float = not isinstance(literal.type.element_type, ir.IntegerType)
    return weights.is_weight(math.prod(literal.type.shape), is_float) and (
        is_float or not is_listed
    )


def weight_constant(literal: ir.Attribute) -> ir.Value:
    """An `arith.constant` of another dialect's weight, whose integers may have signs."""
    scalar = literal.type.element_type
    if isinstance(scalar, ir.IntegerType) and not scalar.is_signless:
        type_ = types.tensor(literal.type.shape, ir.IntegerType.get_signless(scalar.width))
        data = bytecode.resource_data(literal)
        literal = constants.resource(data, weights.name_of(literal), type_)
    return emit.value("arith.constant", [], literal.type, value=literal)


def lower(module: ir.Module, pipeline: str) -> None:
    """Replace the module's ops by what torch-mlir makes of them. It leaves unregistered ops."""
    aside = ir.Module.create()
    for op in ops(module.body):
        if KEPT in op.attributes:
            aside.body.append(op)
    literals = _hide_weights(module)
    text = module.operation.get_asm(print_generic_op_form=True, enable_debug_info=True)
    try:
        with located_errors():
            lowered = ir.Module.parse(torch_mlir.run(text, pipeline))
    except CompileError as failure:
        if (found := _ILLEGAL.search(failure.message)) is None:
            raise
        message = f"'{found[1] or found[2]}' is not supported: torch-mlir cannot lower it to linalg"
        raise CompileError(message, failure.file, failure.line, failure.column) from None
    for op in ops(module.body):
        op.erase()
    for op in (*ops(lowered.body), *ops(aside.body)):
        module.body.append(op)
    for op in walk(module.operation, _STAND_IN):
        with ir.InsertionPoint(op), op.location:
            if users(op.results[0]):
                replace(op, [weight_constant(literals[op.attributes["number"].value])])
            else:
                op.erase()


def _hide_weights(module: ir.Module) -> list[ir.Attribute]:
    literals: list[ir.Attribute] = []
    for op in walk(module.operation, "arith.constant"):
        if is_weight(literal := constants.literal_of(op, "value")):
            with ir.InsertionPoint(op), op.location:
                replace(op, [emit.value(_STAND_IN, [], literal.type, number=len(literals))])
            literals.append(literal)
    return literals
