"""Loads the passes of a user's own Python file, for `--load-pass-plugin`."""

from __future__ import annotations

import importlib.machinery
import importlib.util
import sys
import traceback
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from attnc.cli import pass_flags
from attnc.errors import CompileError
from attnc.passes.base import Pass


def load(paths: Iterable[str]) -> dict[str, type[Pass]]:
    """Each subclass of `Pass` that the files define with a `flag`, by that flag."""
    found: dict[str, type[Pass]] = {}
    for path in dict.fromkeys(paths):
        for kind in _passes_in(path):
            if kind.flag in found | pass_flags.own_passes():
                raise CompileError(f"there is already a pass '{kind.flag}'", path)
            if kind.after is not None:
                pass_flags.check_name(kind.after, found, f"{kind.flag} runs after")
            found[kind.flag] = kind
    return found


def _passes_in(path: str) -> list[type[Pass]]:
    name = f"attnc_plugin_{Path(path).stem}"
    loader = importlib.machinery.SourceFileLoader(name, path)
    module = importlib.util.module_from_spec(
        importlib.machinery.ModuleSpec(name, loader, origin=path)
    )
    module.__file__, sys.modules[name] = path, module  # Where a dataclass looks for its module.
    try:
        exec(compile(Path(path).read_bytes(), path, "exec", dont_inherit=True), vars(module))
    except SyntaxError as failure:
        raise CompileError(failure.msg, path, failure.lineno or 0, failure.offset or 0) from None
    except Exception as failure:
        lines = [
            x.lineno for x in traceback.extract_tb(failure.__traceback__) if x.filename == path
        ]
        if not lines:
            raise
        raise CompileError(
            f"{type(failure).__name__}: {failure}", path, lines[-1] or 0, 1
        ) from None
    classes = (x for x in vars(module).values() if isinstance(x, type) and issubclass(x, Pass))
    if not (passes := [x for x in classes if x.__module__ == name and "flag" in vars(x)]):
        raise CompileError(
            "the plug-in defines no subclass of attnc.passes.base.Pass with a flag", path
        )
    return passes


def inserted(passes: Sequence[Pass], plugins: Mapping[str, type[Pass]], target: str) -> list[Pass]:
    """The standard passes, each followed by the plug-ins' that name it as their `after`."""
    every = []
    for step in passes:
        own = [
            pass_flags.from_name(x, "", target, plugins)
            for x, kind in plugins.items()
            if kind.after == step.title
        ]
        every += [step, *inserted(own, plugins, target)]
    return every
