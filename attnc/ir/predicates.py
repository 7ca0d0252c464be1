"""What the predicates of `arith.cmpi` and `arith.cmpf` mean."""

from __future__ import annotations

import math
import operator

from mlir import ir
from mlir.dialects.arith import CmpFPredicate

from attnc.ir import emit

# By the last two letters of a predicate's name.
RELATIONS = {name: getattr(operator, name) for name in ("eq", "ne", "lt", "le", "gt", "ge")}
# Each signed ordering as (sign, gap): it holds if sign * (a - b) >= gap.
ORDERINGS = {"sge": (1, 0), "sgt": (1, 1), "sle": (-1, 0), "slt": (-1, 1)}


def predicate_of(comparison: ir.Operation) -> str:
    """Of an `arith.cmpi`, such as "slt"."""
    return emit.INT_PREDICATES[comparison.attributes["predicate"].value]


def compare_floats(predicate: int, a: float, b: float) -> bool:
    """What an `arith.cmpf` gives. On NaN, the predicates that start with a U are true."""
    name = CmpFPredicate(predicate).name
    if name in ("AlwaysFalse", "AlwaysTrue"):
        return name == "AlwaysTrue"
    if math.isnan(a) or math.isnan(b):
        return name.startswith("U")
    if name in ("ORD", "UNO"):
        return name == "ORD"
    return bool(RELATIONS[name[1:].lower()](a, b))


def _named(names: str) -> frozenset[int]:
    return frozenset(int(CmpFPredicate[name]) for name in names.split())


# Those of `arith.cmpf`, in groups that differ only on NaN or on equal operands.
GREATER, LESS = _named("OGT OGE UGT UGE"), _named("OLT OLE ULT ULE")
EQUAL, UNEQUAL = _named("OEQ UEQ"), _named("ONE UNE")
