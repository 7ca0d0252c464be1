"""Reads the attributes in which StableHLO's ops list axes. To upstream MLIR they are only text."""

from __future__ import annotations

import re
from collections import defaultdict

from mlir import ir

_FIELD = re.compile(r"(\w+) = (\[[^\]]*\]|\d+)")


def axes_in(op: ir.Operation, attribute: str) -> dict[str, list[int]]:
    """Each field, by its name. One that is empty, or a 0, is left out in print."""
    fields = _FIELD.findall(str(op.attributes[attribute]))
    return defaultdict(list, {name: list(map(int, re.findall(r"\d+", x))) for name, x in fields})
