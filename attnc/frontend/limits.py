"""Refuses a module that would take the process down, or hours to fail."""

from __future__ import annotations

import math
import re

from mlir import ir

from attnc.errors import CompileError
from attnc.ir.diagnostics import UNNAMED, error

_MAX_NESTING = 100  # MLIR's parser and printer recurse, and overflow the stack in the thousands.
_MAX_RANK = 32
_MAX_ELEMENTS_LOG2 = 48  # Even of scores that are never built. MLIR aborts if a count overflows.
_TOO_DEEP = f"this nests more deeply than the limit of {_MAX_NESTING}"

_SHAPE = r"<(?:[\d?]+ ?x ?)+|(?<=vtensor<)\[[\d?, ]*"
# Strings, comments, arrows and comparisons hold no brackets that nest.
_TOKEN = re.compile(rf'"|//.*|->|[<>]=|{_SHAPE}|[(\[{{<)\]}}>\n]|(?:-\s*){{2,}}|[#!][\w.$]+ *=?')


def check_text(text: str) -> None:
    """An alias nests as deeply as what it stands for. MLIR crashes on a weight that is cut off."""
    aliases: dict[str, int] = {}
    depth, position, defining = 0, 0, ""
    while token := _TOKEN.search(text, position):
        word, position, reach, problem = token[0], token.end(), 0, None
        if word == '"':
            position = _after_string(text, position)
            if position > len(text) or text.find("\n", token.end(), position) >= 0:
                problem = "this string does not end on its line, so the file may be cut short"
        elif word[0] in "([{<" and word != "<=":
            reach = depth = depth + 1
            problem = _shape_problem(word)
        elif word in ")]}>":
            depth = max(depth - 1, 0)
        elif word == "\n" and not depth:
            defining = ""
        elif word[0] in "#!" and word[-1] == "=" and not depth:
            defining = word[:-1].strip()
        elif word[0] in "#!":
            reach = depth + aliases.get(word.strip(), 0)
        elif word[0] == "-":
            reach = depth + word.count("-")
        aliases[defining] = max(aliases.get(defining, 0), reach)
        if problem or reach > _MAX_NESTING:
            line, start = text.count("\n", 0, token.start()) + 1, text.rfind("\n", 0, token.start())
            raise CompileError(problem or _TOO_DEEP, UNNAMED, line, token.start() - start)


def _after_string(text: str, position: int) -> int:
    """Weights are strings of many megabytes, which `find` crosses quickly."""
    end = -1
    while end >= position or (end := text.find('"', position)) >= 0:
        escape = text.find("\\", position, end)
        if escape < 0:
            return end + 1
        position = escape + 2
    return len(text) + 1


def _shape_problem(shape: str) -> str | None:
    sizes = re.findall(r"\d+|\?", shape)
    if len(sizes) > _MAX_RANK:
        return f"a tensor has {len(sizes)} axes, and the limit is {_MAX_RANK}"
    if math.prod(max(float(size), 1) for size in sizes if size != "?") > 2**_MAX_ELEMENTS_LOG2:
        return f"a tensor has more elements than the limit of 2^{_MAX_ELEMENTS_LOG2}"
    return None


def check_module(module: ir.Module) -> None:
    """For bytecode, which has no text to check."""
    pending, seen = [(module.operation, 0)], set[ir.Type]()
    while pending:
        op, depth = pending.pop()
        if depth > _MAX_NESTING:
            raise error(op, _TOO_DEEP)
        blocks = [block for region in op.regions for block in region.blocks]
        values = (*op.results, *(x for block in blocks for x in block.arguments))
        for type_ in {x.type for x in values} - seen:
            seen.add(type_)
            for problem in filter(None, map(_shape_problem, re.findall(_SHAPE, str(type_)))):
                raise error(op, problem)
        pending += [(inner.operation, depth + 1) for block in blocks for inner in block.operations]
