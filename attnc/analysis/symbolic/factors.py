"""Traces a factor of a matrix product back to the tensor that holds its values."""

from __future__ import annotations

from collections.abc import Collection
from typing import NamedTuple

from mlir import ir

from attnc.analysis.symbolic import terms
from attnc.analysis.symbolic.elements import Elements
from attnc.analysis.symbolic.tensors import is_viewable
from attnc.analysis.symbolic.terms import Position, Term


class Source(NamedTuple):
    """The factor is `element`, widened if need be, times `scale`."""

    element: Term
    scale: Term | None


def times(a: Term | None, b: Term | None) -> Term | None:
    """Of scales, which are kept in f64. None is 1."""
    return terms.make("arith.mulf", a.type, a, b) if a and b else a or b


def without_scale(term: Term) -> tuple[Term, Term] | None:
    """x and c, if the term is x times a number c that is the same everywhere."""
    if term.name not in ("arith.mulf", "arith.divf"):
        return None
    for x, c in (term.operands, term.operands[::-1])[: 1 + (term.name == "arith.mulf")]:
        if not c.positions and not c.reads and x.reads:
            c = terms.convert(c, ir.F64Type.get())
            inverse = terms.make("arith.divf", c.type, terms.constant(1, c.type), c)
            return x, c if term.name == "arith.mulf" else inverse
    return None


def sources(elements: Elements, factor: Term, scaled: bool = False) -> list[Source]:
    """Each way to write the factor, from the nearest to the farthest.

    Only moves and widening are looked through, and with `scaled` multiplication by a number.
    """
    found, scale = [Source(factor, None)], None

    def number(part: Term) -> Term:
        whole = elements.expand(part) if part.name == terms.READ and not part.positions else part
        return part if whole.reads else whole

    term: Term | None = factor
    while term is not None:
        if term.name == terms.READ:
            found.append(Source(term, scale))
            term = elements.open(term)
        elif term.name == "arith.extf":
            term = term.operands[0]
        elif scaled and (parts := without_scale(term.rewritten(number))):
            term, scale = parts[0], times(scale, parts[1])
        else:
            break
    return found


def best(found: list[Source], scalar: ir.Type, last: Collection[Position | None]) -> Source:
    """The farthest that can be used in place, or else the farthest, which must then be copied."""
    fitting = [x for x in found if x.element.type == scalar and is_viewable(x.element, last)]
    if fitting and fitting[-1].element.positions == found[-1].element.positions:
        return fitting[-1]
    return Source(terms.convert(found[-1].element, scalar), found[-1].scale)
