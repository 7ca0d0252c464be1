"""Reads whatever a user hands over as a model, with its makers' own importer.

Each framework's reader is loaded only when it is needed, since it loads the framework.
"""

from __future__ import annotations

import os
import re
import sys
from pathlib import Path
from typing import Any

from attnc import progress
from attnc.errors import CompileError
from attnc.frontend import extras, reader, weights
from attnc.frontend.source import Source
from attnc.ir.diagnostics import errors_in

UNNAMED = "<source>"
_PT2 = re.compile(rb"PK\x03\x04.{26}[^/]*/(data/|models/|archive_|serialized_)", re.DOTALL)
_ONNX = re.compile(rb"\x08[\x03-\x1f][\x12\x1a\x22\x28\x32\x3a\x42]")  # Its version, and a field.
_SAFETENSORS = re.compile(rb'.{4}\0{4}\{"', re.DOTALL)


def read(source: Any) -> Source:
    if isinstance(source, os.PathLike) or (isinstance(source, str) and _is_path(source)):
        return from_data(str(source), Path(source).read_bytes(), Path(source))
    if isinstance(source, bytes):
        return from_data(UNNAMED, source)
    with errors_in(UNNAMED):
        return _from_object(source)


def from_data(name: str, data: bytes, path: Path | None = None) -> Source:
    """What a file holds. Its content says which kind it is, unless that is too damaged to."""
    suffix = path.suffix.lower() if path else ""
    progress.step(f"reading {name}")
    with errors_in(name):
        if not data and suffix in (".pt2", ".onnx"):
            raise CompileError("the file is empty")
        if _PT2.match(data) or (suffix == ".pt2" and data.startswith(b"PK")):
            extras.require("torch", "torch", "a .pt2 file")
            from attnc.sources import pt2

            return pt2.read(name, data)
        if _ONNX.match(data):
            extras.require("onnx", "onnx", "an ONNX file")
            from attnc.sources import onnx_model

            return onnx_model.from_file(name, data, path)
        if _SAFETENSORS.match(data):
            raise CompileError("this is a safetensors file, which holds weights but no model")
        if suffix in (".pt2", ".onnx") and not data.startswith(b"version https://git-lfs"):
            raise CompileError(
                f"this does not start as a {suffix} file does, so it is damaged or of another kind"
            )
        content = reader.decode(data)
        return (
            Source(name, *weights.split_text(content))
            if isinstance(content, str)
            else Source(name, content, {})
        )


def _from_object(source: Any) -> Source:
    if isinstance(source, str):
        return Source(UNNAMED, *weights.split_text(source))
    if _is_a(source, "torch.export", "ExportedProgram"):
        from attnc.sources import exported_program

        return exported_program.read(UNNAMED, source)
    if _is_a(source, "onnx", "ModelProto"):
        from attnc.sources import onnx_model

        return onnx_model.read(UNNAMED, source, None)
    if _is_a(source, "jax.export", "Exported"):
        from attnc.sources import jax_export

        return jax_export.read(UNNAMED, source)
    if hasattr(source, "operation"):  # Also the modules of other builds of MLIR.
        return Source(UNNAMED, *weights.split_module(source))
    hint = ": pass it to torch.export.export first" if _is_a(source, "torch.nn", "Module") else ""
    raise TypeError(
        "source must be a module, MLIR text or a path, or an export of PyTorch, ONNX or JAX, "
        f"got {type(source).__name__}{hint}"
    )


def _is_a(source: Any, module: str, name: str) -> bool:
    """An object of a framework's can only exist once the caller has imported that."""
    return module in sys.modules and isinstance(source, getattr(sys.modules[module], name))


def _is_path(text: str) -> bool:
    return os.path.isfile(text) or (text != "" and not set(text) & set("\n{\0"))
