"""Refuses a module that would take the process down, or hours to fail."""

from __future__ import annotations

import math
import re

from mlir import ir

from attnc.dialects import types
from attnc.dialects.diagnostics import UNNAMED, error
from attnc.errors import CompileError

MAX_NESTING = 100  # MLIR's parser and printer recurse, and overflow the stack in the thousands.
MAX_RANK = 32
MAX_ELEMENTS = 2**48  # Even of scores that are never built.

# Strings, comments, arrows and comparisons hold no brackets that nest.
_TOKEN = re.compile(r'"|//[^\n]*|->|[<>]=|[(\[{<]|[)\]}>]|(?:-\s*){2,}|[#!][\w.$]+\s*=?|\n')


def check_text(text: str) -> None:
    """An alias nests as deeply as what it stands for."""
    aliases: dict[str, int] = {}
    depth, position, defining = 0, 0, ""
    while token := _TOKEN.search(text, position):
        word, position, reach = token[0], token.end(), 0
        if word == '"':
            position = _after_string(text, position)
        elif word in "([{<":
            reach = depth = depth + 1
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
        if reach > MAX_NESTING:
            line, start = text.count("\n", 0, position) + 1, text.rfind("\n", 0, position)
            message = f"this nests more deeply than the limit of {MAX_NESTING}"
            raise CompileError(message, UNNAMED, line, token.start() - start)


def _after_string(text: str, position: int) -> int:
    """Weights are strings of many megabytes, which `find` crosses quickly."""
    while (end := text.find('"', position)) >= 0:
        escape = text.find("\\", position, end)
        if escape < 0:
            return end + 1
        position = escape + 2
    return len(text)


def check_module(module: ir.Module) -> None:
    pending, seen = [(module.operation, 0)], set[ir.Type]()
    while pending:
        op, depth = pending.pop()
        if depth > MAX_NESTING:
            raise error(op, f"this nests more deeply than the limit of {MAX_NESTING}")
        blocks = [block for region in op.regions for block in region.blocks]
        for value in (*op.results, *(x for block in blocks for x in block.arguments)):
            if value.type not in seen:
                seen.add(value.type)
                _check_type(op, value.type)
        pending += [(inner.operation, depth + 1) for block in blocks for inner in block.operations]


def _check_type(op: ir.Operation, type_: ir.Type) -> None:
    if isinstance(type_, ir.RankedTensorType | ir.MemRefType):
        shape = list(filter(None, types.extents(type_)))
        rank = type_.rank
    elif found := re.match(r"!torch\.v?tensor<\[([^\]]*)\]", str(type_)):
        shape, rank = list(map(int, re.findall(r"[1-9]\d*", found[1]))), found[1].count(",") + 1
    else:
        return
    if rank > MAX_RANK:
        raise error(op, f"a tensor has {rank} axes, and the limit is {MAX_RANK}")
    if math.prod(shape) > MAX_ELEMENTS:
        raise error(op, f"{type_} has more elements than the limit of 2^48")
