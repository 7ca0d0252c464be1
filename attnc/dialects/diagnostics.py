"""Turns MLIR's locations and diagnostics into `CompileError`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from attnc.errors import CompileError

UNNAMED = "-"  # The file name that MLIR gives to parsed text.
_POSITION = re.compile(r'"([^"]*)":(\d+):(\d+)')


def _position(location: Any) -> tuple[str, int, int]:
    """Read from the text, which is all that torch-mlir's locations have in common with ours."""
    found = _POSITION.search(str(location))
    return ("", 0, 0) if found is None else (found[1], int(found[2]), int(found[3]))


def error(op: Any, message: str) -> CompileError:
    """An error at the source location of `op`."""
    return CompileError(message, *_position(op.location))


@contextmanager
def located_errors() -> Iterator[None]:
    """Re-raise the first diagnostic of an `MLIRError`, from upstream's build or torch-mlir's."""
    try:
        yield
    except Exception as failure:
        if not hasattr(failure, "error_diagnostics"):
            raise
        for diagnostic in failure.error_diagnostics:
            raise error(diagnostic, diagnostic.message) from None
        raise CompileError(str(failure)) from None


@contextmanager
def errors_in(file: str) -> Iterator[None]:
    """Put the name of the file that the text came from into the errors raised inside."""
    try:
        yield
    except CompileError as failure:
        if not file or failure.file not in ("", UNNAMED):
            raise
        raise CompileError(failure.message, file, failure.line, failure.column) from None
