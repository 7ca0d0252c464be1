"""Gives the entry function the numbers that a frame can hold: i64 and f64, ahead of the arrays."""

from __future__ import annotations

from mlir import ir

from attnc.codegen.host.entry import entry_function
from attnc.ir import emit, types
from attnc.ir.functions import update_type
from attnc.ir.rewrite import body, terminator


def is_number(type_: ir.Type) -> bool:
    return isinstance(type_, ir.IntegerType | ir.IndexType | ir.FloatType)


def pass_numbers_first(module: ir.Module) -> None:
    """Also makes each result that is a number a tensor of no dims."""
    entry = entry_function(module)
    if entry is None:
        return
    block, end = body(entry), terminator(body(entry))
    for i, result in enumerate(end.operands):
        if is_number(result.type):
            with ir.InsertionPoint(end), end.location:
                x = emit.convert(result, types.i64()) if result.type == types.index() else result
                end.operands[i] = emit.value("tensor.from_elements", [x], types.tensor([], x.type))
    if any(is_number(x.type) for x in block.arguments):
        old = list(block.arguments)
        with ir.InsertionPoint.at_block_begin(block), entry.location:
            for argument in sorted(old, key=lambda x: not is_number(x.type)):
                argument.replace_all_uses_with(_added(block, argument.type, entry.location))
        for _ in old:
            block.erase_argument(0)
        if "arg_attrs" in entry.attributes:
            del entry.attributes["arg_attrs"]
    update_type(entry)


def _added(block: ir.Block, type_: ir.Type, location: ir.Location) -> ir.Value:
    """A new last argument, as a value of this type."""
    if not is_number(type_):
        return block.add_argument(type_, location)
    word = block.add_argument(types.f64() if types.is_float(type_) else types.i64(), location)
    return emit.compare("ne", word, 0) if type_ == types.i1() else emit.convert(word, type_)
