"""Helpers to make functions, and to move code into them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from mlir import ir

from attnc.ir import emit
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import (
    Mapping,
    body,
    captured,
    clone,
    enclosing,
    fresh_symbol,
    inline,
    producer,
    replace,
    symbol_name,
    symbols,
    terminator,
    walk,
)


class FreeValues(NamedTuple):
    """What moving an op to another function takes: values to pass, and constants to copy."""

    passed: list[ir.Value]
    constants: list[ir.Operation]

    @classmethod
    def of(cls, op: ir.Operation) -> FreeValues:
        sources = {x: producer(x, "arith.constant") for x in captured(op)}
        passed = [x for x, constant in sources.items() if constant is None]
        return cls(passed, [constant for constant in sources.values() if constant is not None])

    @property
    def types(self) -> list[ir.Type]:
        return [x.type for x in self.passed]

    def bind(self, arguments: Sequence[ir.Value]) -> Mapping:
        """In the new function, which has `passed` as `arguments`: what stands for each value."""
        mapping: Mapping = dict(zip(self.passed, arguments, strict=True))
        for constant in self.constants:
            clone(constant, mapping)
        return mapping


def define(stem: str, inputs: Sequence[ir.Type], before: ir.Operation) -> ir.Operation:
    """An empty private function, whose name is `stem` or one like it that is not taken."""
    with ir.InsertionPoint(before):
        return emit.function(fresh_symbol(enclosing(before, "builtin.module"), stem), inputs)


def outline(op: ir.Operation, free: FreeValues, stem: str) -> ir.Operation:
    """A new function, before the one that holds `op`, that takes `free.passed` and runs a copy."""
    function = define(stem, free.types, before=enclosing(op, "func.func"))
    with ir.InsertionPoint(body(function)):
        clone(op, free.bind(body(function).arguments))
        emit.operation("func.return")
    return function


def inline_calls(function: ir.Operation) -> None:
    """Replace each call in it by a copy of the callee. Upstream's inliner moves only known ops."""
    known = symbols(enclosing(function, "builtin.module"))

    def flatten(caller: ir.Operation, callers: tuple[ir.Operation, ...]) -> None:
        for call in walk(caller, "func.call"):
            callee = known[name := call.attributes["callee"].value]
            if callee in callers or len(callee.regions[0].blocks) != 1:
                message = f"@{name} must be defined here, have one block and not call itself"
                raise error(call, message)
            flatten(callee, (*callers, callee))
            with ir.InsertionPoint(call):
                replace(call, inline(body(callee), list(call.operands), {}))

    flatten(function, (function,))


def update_type(function: ir.Operation) -> None:
    """Make its signature that of its block's arguments and of what it returns."""
    block = body(function)
    sides = ([x.type for x in side] for side in (block.arguments, terminator(block).operands))
    function.attributes["function_type"] = emit.attribute(ir.FunctionType.get(*sides))


def nameless_text(function: ir.Operation) -> str:
    """The same for two functions that differ only in their names."""
    return function.get_asm(use_local_scope=True).replace(f"@{symbol_name(function)}", "")
