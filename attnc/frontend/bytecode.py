"""What must be known of MLIR bytecode before MLIR reads it."""

from __future__ import annotations

import io

from mlir import ir

from attnc.errors import CompileError

MAGIC = b"ML\xefR"
_IS_ALIGNED = 0x80  # In a section's first byte.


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


def check_whole(data: bytes) -> None:
    """MLIR reads past the end of some files that are cut short."""
    try:
        at = len(_header(data))
        while at < len(data):
            is_aligned, (length, at) = data[at] & _IS_ALIGNED, _number(data, at + 1)
            if is_aligned:
                alignment, at = _number(data, at)
                at += -at % max(alignment, 1)
            at += length
    except (IndexError, ValueError):
        at = len(data) + 1
    if at > len(data):
        raise CompileError("the bytecode is cut short: it ends in the middle of a section")


def is_from_another_mlir(data: bytes, context: ir.Context) -> bool:
    ir.Module.parse("", context).operation.write_bytecode(own := io.BytesIO())
    return _header(data) != _header(own.getvalue())
