"""Reads MLIR, as text or bytecode, into a context of attnc's."""

from __future__ import annotations

import codecs
import re
from collections.abc import Callable
from typing import Any

from mlir import ir

from attnc import dialects
from attnc.errors import CompileError
from attnc.frontend import iree, limits, torch_mlir
from attnc.frontend.iree import syntax as iree_syntax
from attnc.ir import bytecode
from attnc.ir.diagnostics import located_errors

_UNKNOWN_OP = re.compile(r"custom op '(\w+)\.")
_OF_TORCH_MLIR = ("torch", "torch_c", "tm_tensor", "stablehlo", "chlo")
_FOREIGN_DIALECT = re.compile(rb"\0(torch|tm_tensor|stablehlo|chlo|vhlo)\0")
_NOT_MLIR = "this is neither MLIR text nor MLIR bytecode"
_OTHER_FORMATS = {
    b"PK\x03\x04": "a zip archive, as .npz and .pt files are",
    b"\x93NUMPY": "a NumPy array",
    b"\x1f\x8b": "compressed with gzip",
    b"version https://git-lfs": "a Git LFS pointer",
}


def decode(data: bytes) -> str | bytes:
    """The text of a file, or its bytes if it is bytecode."""
    if data.startswith(bytecode.MAGIC):
        return data
    for magic, kind in _OTHER_FORMATS.items():
        if data.startswith(magic):
            raise CompileError(f"{_NOT_MLIR}: it is {kind}")
    is_utf16 = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        return data.decode("utf-16" if is_utf16 else "utf-8-sig")
    except UnicodeDecodeError:
        raise CompileError(_NOT_MLIR) from None


def parse(source: str | bytes, context: ir.Context) -> ir.Module:
    if isinstance(source, str):
        source = source.removeprefix("\ufeff")
        if "\0" in source:
            raise CompileError(_NOT_MLIR)
        limits.check_text(source)
    else:
        bytecode.check_whole(source)
    try:
        module = _parse(source, context)
    except CompileError as failure:
        raise _explained(failure, source) from None
    if isinstance(source, bytes):
        limits.check_module(module)
    iree.import_functions(module)
    return module


def _parse(source: str | bytes, context: ir.Context) -> ir.Module:
    """With upstream MLIR. torch-mlir and IREE are loaded only for their own syntax or bytecode.

    In bytecode only torch-mlir can read its ops' properties, and what its newer MLIR has added.
    """
    reprint: Callable[[Any], str] = torch_mlir.to_generic_syntax
    is_other = isinstance(source, bytes) and bytecode.is_from_another_mlir(source, context)
    if not (is_other and isinstance(source, bytes) and _FOREIGN_DIALECT.search(source)):
        try:
            with located_errors():
                return ir.Module.parse(source, context)
        except CompileError as failure:
            dialect = "".join(_UNKNOWN_OP.findall(failure.message)[:1])
            if dialect in iree_syntax.DIALECTS and isinstance(source, str):
                reprint = iree_syntax.to_generic_syntax
            elif not is_other and dialect not in _OF_TORCH_MLIR:
                raise
            context = dialects.new_context()  # In the old one, resources would get new names.
    with located_errors():
        return ir.Module.parse(reprint(source), context)


def _explained(failure: CompileError, source: str | bytes) -> CompileError:
    if isinstance(source, bytes):
        cause = "the bytecode is cut short, damaged, or from a newer MLIR"
    elif source.count("{") > source.count("}") and failure.line > source.rstrip().count("\n"):
        cause = "the file ends in the middle, so it may be cut short"
    else:
        return failure
    return CompileError(f"{failure.message} ({cause})", failure.file, failure.line, failure.column)
