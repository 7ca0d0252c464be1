"""Finds the packages that only some kinds of source need."""

from __future__ import annotations

import contextlib
import importlib.util
from pathlib import Path

from attnc.errors import CompileError


def require(package: str, extra: str, purpose: str) -> Path:
    """The package's folder. It is not imported."""
    with contextlib.suppress(ModuleNotFoundError):
        if (found := importlib.util.find_spec(package)) and found.origin:
            return Path(found.origin).parent
    command = f"pip install '.[{extra}]'"
    raise CompileError(f"{purpose} needs the package {package}: in attnc's folder, run {command}")
