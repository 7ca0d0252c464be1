"""The entry function's arguments and results that are numbers, and not arrays."""

from __future__ import annotations

from mlir import ir

from attnc.codegen.host.entry import entry_function
from attnc.ir import emit, memory, types
from attnc.ir.functions import update_type
from attnc.ir.rewrite import body


def is_number(type_: ir.Type) -> bool:
    return isinstance(type_, ir.IntegerType | ir.IndexType | ir.FloatType)


def load_number(address: ir.Value, type_: ir.Type) -> ir.Value:
    """From its word of the frame, which is an i64 or an f64."""
    word = memory.load(address, types.f64() if types.is_float(type_) else types.i64())
    return emit.compare("ne", word, 0) if type_ == types.i1() else emit.convert(word, type_)


def as_array(number: ir.Value) -> ir.Value:
    """A new memref of no dims, as which a result goes back to the caller."""
    number = emit.convert(number, types.i64()) if number.type == types.index() else number
    emit.store(number, array := emit.allocate([], number.type))
    return array


def pass_numbers_first(module: ir.Module) -> None:
    """That is the order in which callers fill a frame."""
    entry = entry_function(module)
    if entry is None or not any(is_number(x.type) for x in body(entry).arguments):
        return
    block, old = body(entry), list(body(entry).arguments)
    for argument in sorted(old, key=lambda x: not is_number(x.type)):
        argument.replace_all_uses_with(block.add_argument(argument.type, entry.location))
    for _ in old:
        block.erase_argument(0)
    if "arg_attrs" in entry.attributes:
        del entry.attributes["arg_attrs"]
    update_type(entry)
