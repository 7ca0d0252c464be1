"""Turns MLIR's locations and diagnostics into `CompileError`, and carries remarks."""

from __future__ import annotations

import logging
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, NamedTuple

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


class Remark(NamedTuple):
    """Says why some code is slower than it might be."""

    message: str
    file: str
    line: int
    column: int

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}" if self.line else self.file
        return f"{place}: remark: {self.message}"


_remarks: ContextVar[list[Remark]] = ContextVar("remarks")


def remark(op: Any, message: str) -> None:
    _remarks.get([]).append(Remark(message, *_position(op.location)))


def repeat(remarks: Iterable[Remark]) -> None:
    """Make again the remarks of a compilation that is not run again."""
    _remarks.get([]).extend(remarks)


@contextmanager
def remarks_in(file: str, remarks: list[Remark]) -> Iterator[None]:
    """Add the remarks that are made inside, unless they are there already."""
    token = _remarks.set(made := list[Remark]())
    try:
        yield
    finally:
        _remarks.reset(token)
        named = (x._replace(file=file) if x.file in ("", UNNAMED) else x for x in made)
        remarks += [x for x in dict.fromkeys(named) if x not in remarks]


@contextmanager
def logged_remarks(file: str, remarks: list[Remark]) -> Iterator[None]:
    """As `remarks_in`, and log each new one: by default, to standard error."""
    known = len(remarks)
    with remarks_in(file, remarks):
        yield
    for new in remarks[known:]:
        logging.getLogger("attnc").warning("%s", new)
