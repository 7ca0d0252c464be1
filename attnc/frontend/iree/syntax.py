"""Has IREE's own `iree-opt` print a module in the syntax that any MLIR reads.

It runs as a process of its own, because IREE's bindings and attnc's have libraries of one name.
"""

from __future__ import annotations

import re
import subprocess

from attnc.errors import CompileError
from attnc.frontend import extras
from attnc.ir.diagnostics import UNNAMED

DIALECTS = ("iree_linalg_ext", "util", "flow")
_FLAGS = ("--allow-unregistered-dialect", "--mlir-print-op-generic", "--mlir-print-debuginfo")
_ERROR = re.compile(r"(?:(\S+):(\d+):(\d+): )?error: (.*)")
_STDIN = "<stdin>"
# Older releases list all the op's attributes in braces, and newer ones its maps in angle brackets.
_BRACED = re.compile(r"(iree_linalg_ext\.attention\s*)\{(.*?)\}(?=\s*ins\b)", re.DOTALL)
_MAPS = re.compile(r"indexing_maps\s*=\s*\[[^\]]*\]")


def to_generic_syntax(text: str) -> str:
    tool = extras.require("iree.compiler", "iree", "IREE's syntax") / "_mlir_libs" / "iree-opt"
    done = subprocess.run(
        [tool, *_FLAGS],
        input=_BRACED.sub(_respelt, text),
        capture_output=True,
        encoding="utf-8",
    )
    if not done.returncode:
        return done.stdout.replace(f'"{_STDIN}"', f'"{UNNAMED}"')
    if (found := _ERROR.search(done.stderr)) is None:
        raise CompileError(f"iree-opt cannot read this, and ended with status {done.returncode}")
    file = (found[1] or "").replace(_STDIN, UNNAMED)
    raise CompileError(found[4], file, int(found[2] or 0), int(found[3] or 0))


def _respelt(found: re.Match[str]) -> str:
    """The other attributes only steer IREE's own compiler. Lines keep their numbers."""
    maps = "".join(_MAPS.findall(found[2]))
    return f"{found[1]}<{maps}>" + "\n" * (found[2].count("\n") - maps.count("\n"))
