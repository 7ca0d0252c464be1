"""The predicates of `arith.cmpf`, in groups that differ only on NaN or on equal operands."""

from __future__ import annotations

from mlir.dialects.arith import CmpFPredicate


def _named(names: str) -> frozenset[int]:
    return frozenset(int(CmpFPredicate[name]) for name in names.split())


GREATER, LESS = _named("OGT OGE UGT UGE"), _named("OLT OLE ULT ULE")
EQUAL, UNEQUAL = _named("OEQ UEQ"), _named("ONE UNE")
