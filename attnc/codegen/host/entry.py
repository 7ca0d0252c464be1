"""Finds the function that a module is run by."""

from __future__ import annotations

import re

from mlir import ir

from attnc.dialects import rt, tile
from attnc.ir import emit
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import fresh_symbol, ops, symbol_name, symbols, walk


def entry_function(module: ir.Module) -> ir.Operation | None:
    """`@main`, or else the only public function. None once it has been lowered for the runtime."""
    if rt.SIGNATURE in module.operation.attributes:
        return None
    defined = [
        op for op in ops(module.body) if op.name == "func.func" and len(op.regions[0].blocks)
    ]
    public = [op for op in defined if str(op.attributes.get("sym_visibility")) != '"private"']
    found = [op for op in defined if symbol_name(op) == "main"] or [
        op for op in public if tile.KERNEL not in op.attributes
    ]
    if len(found) != 1:
        names = ", ".join(f"@{symbol_name(op)}" for op in found) or "none"
        message = f"the module needs a function @main, or one public function; it has {names}"
        raise error(module.operation, message + ", so choose one with --function" * bool(found))
    if len(found[0].regions[0].blocks) != 1:
        raise error(found[0], "the entry function must have one block")
    return found[0]


def choose_entry(module: ir.Module, name: str | None) -> None:
    """Make that function `@main`, or by default the entry, and drop those that it does not need."""
    functions = {n: op for n, op in symbols(module.operation).items() if op.name == "func.func"}
    entry = entry_function(module) if name is None else functions.get(name.removeprefix("@"))
    if entry is None and name is None:
        return
    if entry is None or not len(entry.regions[0].blocks):
        names = ", ".join(f"@{known}" for known in functions) or "none"
        raise error(module.operation, f"the module has no function '{name}'; it has {names}")
    needed = [entry]
    for function in needed if len(functions) > 1 else ():
        # The bindings do not list the properties of a foreign op, which may name functions too.
        text = function.get_asm(
            print_generic_op_form=True, use_local_scope=True, large_elements_limit=0
        )
        named = {bare or quoted for bare, quoted in re.findall(r'@(?:([\w.$]+)|"([^"]*)")', text)}
        needed += [op for n, op in functions.items() if n in named and op not in needed]
    for function in functions.values():
        if function not in needed:
            function.erase()
    with module.context:
        if "main" in map(symbol_name, needed[1:]):
            _rename(functions["main"], fresh_symbol(module.operation, "main"), module)
        _rename(entry, "main", module)
        for function in needed[1:]:
            function.attributes["sym_visibility"] = emit.attribute("private")
    if "sym_visibility" in entry.attributes:
        del entry.attributes["sym_visibility"]


def _rename(function: ir.Operation, name: str, module: ir.Module) -> None:
    for call in walk(module.operation, "func.call"):
        if call.attributes["callee"].value == symbol_name(function):
            call.attributes["callee"] = ir.FlatSymbolRefAttr.get(name)
    function.attributes["sym_name"] = emit.attribute(name)


def signature(module: ir.Module) -> ir.FunctionType:
    entry = entry_function(module)
    attributes = module.operation.attributes if entry is None else entry.attributes
    return attributes[rt.SIGNATURE if entry is None else "function_type"].value
