"""Works out which keys a score hides, and whether that can leave a row with none."""

from __future__ import annotations

import functools
import math

from attnc.analysis.symbolic import terms
from attnc.analysis.symbolic.factors import without_scale
from attnc.analysis.symbolic.polynomial import ZERO, Poly
from attnc.analysis.symbolic.terms import DOT, Position, Term
from attnc.ir import types

# Models hide a key by the lowest finite f32 or bf16. Beside any real score its weight is exactly 0.
AS_GOOD_AS_HIDDEN = -1e38
_KEEPS_FINITE = (*terms.CASTS, "arith.addf", "arith.subf", "arith.mulf", "arith.negf", "math.tanh")


def visibility(score: Term, limit: float = -math.inf) -> tuple[Term, Term]:
    """The condition under which a score is above `limit`, and what the score is then."""

    @functools.cache
    def split(term: Term) -> tuple[Term, Term]:
        if term.name == terms.CONSTANT:
            return terms.flag(not term.number <= limit), term
        if term.name == "arith.select":
            condition, *arms = term.operands
            (shows_a, a), (shows_b, b) = map(split, arms)
            visible = terms.select(condition, shows_a, shows_b)
            if False in (shows_a.number, shows_b.number):
                return visible, b if shows_a.number is False else a
            return visible, terms.select(condition, a, b)
        if term.name == "arith.addf":
            (shows_a, a), (shows_b, b) = map(split, term.operands)
            total = b if a.number == 0 else a if b.number == 0 else None
            return terms.both(shows_a, shows_b), total or terms.make(term.name, term.type, a, b)
        if term.name == "arith.subf" and not term.operands[1].reads & term.operands[0].reads:
            lowered = terms.make("arith.negf", term.type, term.operands[1])
            if split(lowered)[0].number is not True:
                return split(terms.make("arith.addf", term.type, term.operands[0], lowered))
        scaled = without_scale(term)
        if term.name in (*terms.CASTS, "arith.subf"):
            inner = term.operands[0]
        elif scaled is not None and 2**-20 <= (scaled[1].number or 0) < math.inf:
            inner = scaled[0]
        else:
            return terms.flag(True), term
        visible, rest = split(inner)
        operands = list(term.operands)
        operands[operands.index(inner)] = rest
        return visible, terms.make(term.name, term.type, *operands)

    return split(score)


def is_finite(score: Term) -> bool:
    """Given that the product of query and key is."""
    parts = (part for part in score.walk() if types.is_float(part.type))
    return all(
        part.name in (*_KEEPS_FINITE, DOT, "arith.select", "arith.sitofp")
        or (part.name == terms.CONSTANT and math.isfinite(part.number))
        or (part.name == "arith.divf" and part.operands[1].number not in (None, 0))
        for part in parts
    )


def shows_every_row_a_key(visible: Term, m: Position | None, k2: Position | None) -> bool:
    """Tries the first key and the diagonals."""
    conditions = terms.conjuncts(visible)
    if any(x.name != terms.AT_LEAST_ZERO for x in conditions):
        return False
    candidates = [ZERO]
    if m is not None and k2 is not None and (spare := k2.extent - m.extent).is_natural:
        candidates += [Poly.of(m), spare + m]
    at = [{} if k2 is None else {k2: key} for key in candidates]
    return any(
        all(terms.at_least_zero(x.detail.substitute(dict(key.items()))).number for x in conditions)
        for key in at
    )
