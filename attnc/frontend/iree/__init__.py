"""Imports IREE's attention op, and the few of IREE's own ops that files have around it."""

from __future__ import annotations

from mlir import ir

from attnc.frontend.iree import attention
from attnc.frontend.iree.syntax import DIALECTS
from attnc.ir import emit
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import body, ops, replace, symbol_name, walk

# Each gives back its first operands, and only tells IREE's compiler something about them.
_HINTS = ("util.optimization_barrier", "util.assume.int", "flow.tensor.tie_shape")


def import_functions(module: ir.Module) -> None:
    """Make each `util.func` a `func.func`, so that the module has an entry."""
    for op in walk(module.operation, "util.func", "util.call", "util.return"):
        with module.context, ir.InsertionPoint(op), op.location:
            if op.name == "util.func":
                _import_function(op)
                continue
            new = emit.operation(
                op.name.replace("util.", "func."),
                list(op.operands),
                [x.type for x in op.results],
                callee=op.attributes.get("callee"),
            )
            replace(op, list(new.results))


def _import_function(op: ir.Operation) -> None:
    if len(op.regions[0].blocks) != 1:
        raise error(op, f"@{symbol_name(op)} must be defined here, and have one block")
    type_ = op.attributes["function_type"].value
    is_private = str(op.attributes.get("sym_visibility")) == '"private"'
    function = emit.function(symbol_name(op), type_.inputs, type_.results, private=is_private)
    for old, new in zip(body(op).arguments, body(function).arguments, strict=True):
        old.replace_all_uses_with(new)
    for inner in ops(body(op)):
        body(function).append(inner)
    op.erase()


def import_iree(module: ir.Module) -> None:
    for op in walk(module.operation, attention.NAME, "util.unfoldable_constant", *_HINTS):
        with ir.InsertionPoint(op), op.location:
            if op.name == attention.NAME:
                attention.import_attention(op)
            elif op.name in _HINTS:
                replace(op, list(op.operands)[: len(op.results)])
            else:
                literal = op.attributes["value"]
                replace(op, [emit.value("arith.constant", [], literal.type, value=literal)])
    for op in walk(module.operation):
        if op.name.partition(".")[0] in DIALECTS:
            message = f"'{op.name}' is not supported; of IREE's ops, attnc imports {attention.NAME}"
            raise error(op, message)
