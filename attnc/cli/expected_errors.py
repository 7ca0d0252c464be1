"""Checks an error against a file's `expected-error` comments, for `--verify-diagnostics`."""

from __future__ import annotations

import re

from attnc.errors import CompileError

_COMMENT = re.compile(r"//\s*expected-error(-re)?\s*(?:@([+-]\d+|above|below))?\s*\{\{(.*)\}\}")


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


def mismatches(text: str, file: str, failure: CompileError | None) -> list[CompileError]:
    """A run stops at its first error, so each piece of a file can expect only one."""
    lines, problems = text.split("\n"), []
    for number, line in enumerate(lines, start=1):
        if (comment := _COMMENT.search(line)) is None:
            continue
        is_regex, place, wanted = comment.groups()
        on_line = failure is not None and failure.line == _line_meant(lines, number, place)
        if failure and on_line and re.search(_pattern(wanted, bool(is_regex)), failure.message):
            failure = None
        else:
            message = f'expected error "{wanted}" was not produced'
            problems.append(CompileError(message, file, number, comment.start() + 1))
    if failure is not None:
        message = f"unexpected error: {failure.message}"
        problems.append(CompileError(message, failure.file, failure.line, failure.column))
    return problems
