"""Finds the function that a module is run by."""

from __future__ import annotations

from mlir import ir

from attnc.dialects import rt, tile
from attnc.dialects.diagnostics import error
from attnc.dialects.rewrite import ops, symbol_name


def entry_function(module: ir.Module) -> ir.Operation | None:
    """`@main`, or else the only public function. None once it has been lowered for the runtime."""
    if rt.SIGNATURE in module.operation.attributes:
        return None
    defined = [
        op for op in ops(module.body) if op.name == "func.func" and len(op.regions[0].blocks)
    ]
    public = [op for op in defined if "sym_visibility" not in op.attributes]
    found = [op for op in defined if symbol_name(op) == "main"] or [
        op for op in public if tile.KERNEL not in op.attributes
    ]
    if len(found) != 1:
        names = ", ".join(f"@{symbol_name(op)}" for op in found) or "none"
        message = f"the module needs a function @main, or one public function; it has {names}"
        raise error(module.operation, message)
    if len(found[0].regions[0].blocks) != 1:
        raise error(found[0], "the entry function must have one block")
    return found[0]


def signature(module: ir.Module) -> ir.FunctionType:
    entry = entry_function(module)
    attributes = module.operation.attributes if entry is None else entry.attributes
    return attributes[rt.SIGNATURE if entry is None else "function_type"].value
