"""What attnc must know of MLIR bytecode: whether a file is whole, and where a tensor's data is."""

from __future__ import annotations

import io
import re
from collections.abc import Iterator
from typing import Any

from mlir import ir

from attnc.errors import CompileError

MAGIC = b"ML\xefR"
_IS_ALIGNED = 0x80  # In a section's first byte.
_ATTRIBUTES, _RESOURCES = 2, 5  # Sections.
_DENSE_ATTRIBUTE = re.compile(rb"\x25")  # The code of one, as a varint.


def _number(data: bytes, at: int) -> tuple[int, int]:
    """A prefix varint, and where it ends: its trailing zero bits count the bytes that follow."""
    first = data[at]
    if not first:
        return int.from_bytes(data[at + 1 : at + 9], "little"), at + 9
    length = (first & -first).bit_length()
    return int.from_bytes(data[at : at + length], "little") >> length, at + length


def _header(data: bytes) -> bytes:
    """The format's version, and the name of the MLIR that wrote it."""
    return data[: data.index(b"\0", _number(data, len(MAGIC))[1]) + 1]


def _sections(data: bytes) -> Iterator[tuple[int, int, int]]:
    """The kind of each, its start and its end."""
    at = len(_header(data))
    while at < len(data):
        kind, (length, at) = data[at], _number(data, at + 1)
        if kind & _IS_ALIGNED:
            alignment, at = _number(data, at)
            at += -at % max(alignment, 1)
        yield kind & ~_IS_ALIGNED, at, (at := at + length)


def check_whole(data: bytes) -> None:
    """MLIR reads past the end of some files that are cut short."""
    try:
        is_whole = all(end <= len(data) for _, _, end in _sections(data))
    except (IndexError, ValueError):
        is_whole = False
    if not is_whole:
        raise CompileError("the bytecode is cut short: it ends in the middle of a section")


def is_from_another_mlir(data: bytes, context: ir.Context) -> bool:
    return _header(data) != _header(of(ir.Module.parse("", context)))


def of(module: Any) -> bytes:
    module.operation.write_bytecode(saved := io.BytesIO())
    return saved.getvalue()


def resource_data(literal: Any, bindings: Any = ir) -> memoryview:
    """The bytes of a `dense_resource`, which the bindings give only in print or in bytecode."""
    data, start, end = _section_holding(literal, _RESOURCES, bindings)
    size = 0 if start == end else _number(data, _number(data, start)[1])[0]  # After its alignment.
    return memoryview(data)[end - size : end]


def dense_data(literal: Any, size: int, bindings: Any) -> memoryview:
    """The `size` bytes of a `dense` attribute. The bindings have no buffer for one of bf16."""
    data, start, end = _section_holding(literal, _ATTRIBUTES, bindings)
    for code in _DENSE_ATTRIBUTE.finditer(data, start, end):
        length, at = _number(data, _number(data, code.end())[1])  # After its type.
        if length == size:
            return memoryview(data)[at : at + size]
    raise CompileError(f"a constant of {literal.type} does not hold {size} bytes")


def _section_holding(literal: Any, wanted: int, bindings: Any) -> tuple[bytes, int, int]:
    """`bindings` is the `ir` module of the build of MLIR that the attribute belongs to."""
    holder = bindings.Module.create(bindings.Location.unknown(literal.context))
    holder.operation.attributes["attnc.held"] = literal
    data = of(holder)
    return data, *next(((a, b) for kind, a, b in _sections(data) if kind == wanted), (0, 0))
