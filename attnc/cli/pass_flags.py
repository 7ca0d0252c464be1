"""Reads passes from the command line, as flags or as a textual pipeline."""

from __future__ import annotations

import difflib
import re
from collections.abc import Iterable, Mapping

from mlir import ir
from mlir.passmanager import PassManager

from attnc.passes.base import Pass, Upstream
from attnc.passes.pipeline import all_passes
from attnc.passes.schedule.check_schedule import CheckSchedule

_ELEMENT = re.compile(r"([\w.-]+)\s*(?:\{(.*)\}|\((.*)\))?", re.DOTALL)
_NESTS = ("builtin.module", "func.func")
_UNKNOWN = "does not refer to a registered pass"
# The bindings cannot list upstream's passes. These are offered for a name that is misspelt.
_USUAL = (
    *("canonicalize", "cse", "inline", "sccp", "symbol-dce", "remove-dead-values", "lower-affine"),
    *("loop-invariant-code-motion", "linalg-generalize-named-ops", "linalg-fuse-elementwise-ops"),
    *("one-shot-bufferize", "convert-linalg-to-loops", "convert-scf-to-cf", "strip-debuginfo"),
)
Plugins = Mapping[str, type[Pass]]


class UnknownPass(ValueError):
    def __init__(self, name: str, known: Iterable[str], message: str) -> None:
        nearest = difflib.get_close_matches(name, [*known, *_USUAL], n=1)
        super().__init__(message + "".join(f"; did you mean '{x}'?" for x in nearest))
        self.name, self.message = name, message


def own_passes() -> dict[str, type[Pass]]:
    return all_passes() | {CheckSchedule.flag: CheckSchedule}


def _split(text: str) -> list[str]:
    """At the commas that are outside all brackets."""
    parts, depth = [""], 0
    for character in text:
        depth += (character in "({") - (character in ")}")
        if character == "," and depth == 0:
            parts.append("")
        else:
            parts[-1] += character
    if depth:
        raise ValueError(f"the brackets of the pass pipeline '{text}' do not match")
    return [part.strip() for part in parts if part.strip()]


def from_name(
    name: str, options: str, target: str | None, plugins: Plugins, nest: str | None = None
) -> Pass:
    """attnc's pass or a plug-in's, or else upstream's. `target` is the default for that option."""
    if name in (known := {**own_passes(), **plugins}):
        if target is not None and "target" in known[name].options():
            options = f"target={target} {options}"
        return known[name].from_text(options)
    text = f"{name}{{{options}}}" if options else name
    problem = None
    for pipeline in (f"{nest}({text})",) if nest else (text, f"func.func({text})"):
        try:
            PassManager.parse(f"builtin.module({pipeline})", ir.Context(load_on_create_dialects=[]))
        except ValueError as failure:
            problem = problem or str(failure).partition("error: ")[2].partition("\n")[0] or failure
        else:
            return Upstream(pipeline)
    if _UNKNOWN in str(problem):
        raise UnknownPass(name, known, f"'{name}' is neither an option nor a pass")
    raise ValueError(f"'{text}' is neither an option nor a pass that can run: {problem}")


def from_pipeline(
    text: str, target: str | None, plugins: Plugins, nest: str | None = None
) -> list[Pass]:
    """`builtin.module(a{x=1},func.func(b))`, or just `a{x=1},b`."""
    passes: list[Pass] = []
    for part in _split(text):
        match = _ELEMENT.fullmatch(part)
        if match is None:
            raise ValueError(f"cannot read '{part}' in the pass pipeline")
        name, options, inner = match.groups()
        if inner is None:
            passes.append(from_name(name, options or "", target, plugins, nest))
        elif name in _NESTS and nest is None:
            passes += from_pipeline(
                inner, target, plugins, None if name == "builtin.module" else name
            )
        else:
            passes.append(Upstream(part if nest is None else f"{nest}({part})"))
    return passes


def check_name(name: str, plugins: Plugins, purpose: str) -> None:
    """Refuse a name that no pass has."""
    try:
        from_name(name, "", None, plugins)
    except UnknownPass:
        raise UnknownPass(
            name, [*own_passes(), *plugins], f"{purpose} '{name}', which is no pass"
        ) from None


def listing(plugins: Plugins) -> str:
    lines = ["passes (upstream MLIR's work too, such as --canonicalize and --cse):"]
    for flag, kind in {**own_passes(), **plugins}.items():
        lines += [f"  --{flag}", "      " + (kind.__doc__ or "").strip().partition("\n")[0]]
        if options := kind.options():
            shown = " ".join(f"{name}={str(value).lower()}" for name, value in options.items())
            lines.append(f"      options: {shown}")
    return "\n".join(lines)
