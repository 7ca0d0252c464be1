"""Checks errors and remarks against `expected-...` comments, for `--verify-diagnostics`."""

from __future__ import annotations

import re

from attnc.errors import CompileError
from attnc.ir.diagnostics import Remark

_COMMENT = re.compile(
    r"//\s*expected-(error|remark)(-re)?\s*(?:@([+-]\d+|above|below))?\s*\{\{(.*)\}\}"
)


def _line_meant(lines: list[str], own: int, place: str | None) -> int:
    if place in ("above", "below"):
        step = -1 if place == "above" else 1
        while 0 < own <= len(lines) and _COMMENT.search(lines[own - 1]):
            own += step
        return own
    return own + int(place or 0)


def _pattern(text: str, is_regex: bool) -> str:
    """In the `-re` form, what stands between double braces is a regular expression."""
    parts = re.split(r"\{\{(.*?)\}\}", text) if is_regex else [text]
    return "".join(part if i % 2 else re.escape(part) for i, part in enumerate(parts))


def mismatches(
    text: str, file: str, failure: CompileError | None, remarks: list[Remark]
) -> list[CompileError]:
    """A run stops at its first error, so each piece of a file can expect only one."""
    left: list[tuple[str, CompileError | Remark]] = [("remark", x) for x in remarks]
    left += [("error", failure)] if failure else []
    lines, problems = text.split("\n"), []
    for number, line in enumerate(lines, start=1):
        if (comment := _COMMENT.search(line)) is None:
            continue
        kind, is_regex, place, wanted = comment.groups()
        at, pattern = (kind, _line_meant(lines, number, place)), _pattern(wanted, bool(is_regex))
        met = [x for x in left if (x[0], x[1].line) == at and re.search(pattern, x[1].message)]
        if met:
            left.remove(met[0])
        else:
            message = f'expected {kind} "{wanted}" was not produced'
            problems.append(CompileError(message, file, number, comment.start() + 1))
    unexpected = ((f"unexpected {kind}: {x.message}", x.file, x.line, x.column) for kind, x in left)
    return problems + [CompileError(*fields) for fields in unexpected]
