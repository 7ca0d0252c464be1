"""Reads MLIR, as text or bytecode, into a context of attnc's."""

from __future__ import annotations

import codecs
import re

from mlir import ir

from attnc.dialects.diagnostics import located_errors
from attnc.errors import CompileError
from attnc.frontend import torch_mlir

_BYTECODE_MAGIC = b"ML\xefR"
_FOREIGN_CUSTOM_OP = re.compile(r"custom op '(torch|torch_c|tm_tensor)\.")


def decode(data: bytes) -> str | bytes:
    """The text of a file, or its bytes if it is bytecode."""
    if data.startswith(_BYTECODE_MAGIC):
        return data
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        raise CompileError("this is neither MLIR text nor MLIR bytecode") from None


def parse(source: str | bytes, context: ir.Context) -> ir.Module:
    """Parse with upstream MLIR. torch-mlir is loaded only for its own syntax or bytecode."""
    if isinstance(source, str):
        source = source.removeprefix("\ufeff")
        if "\0" in source:
            raise CompileError("this is neither MLIR text nor MLIR bytecode")
    try:
        with located_errors():
            return ir.Module.parse(source, context)
    except CompileError as failure:
        if isinstance(source, str):
            is_foreign = _FOREIGN_CUSTOM_OP.search(failure.message) is not None
        else:
            is_foreign = b"torch" in source or b"tm_tensor" in source
        if not is_foreign:
            raise
    with located_errors():
        return ir.Module.parse(torch_mlir.to_generic_syntax(source), context)
