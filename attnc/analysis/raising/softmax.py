"""Recognises `softmax(f(query . key)) @ value` in the formula for one element of a result."""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import replace

from mlir import ir

from attnc.analysis.raising.found import Mismatch, Parts
from attnc.analysis.raising.hiding import visibility
from attnc.analysis.symbolic import terms
from attnc.analysis.symbolic.elements import Elements, Reduction
from attnc.analysis.symbolic.positions import Split
from attnc.analysis.symbolic.terms import DOT, Position, Term
from attnc.ir import types
from attnc.ir.predicates import EQUAL, UNEQUAL
from attnc.ir.rewrite import producer
from attnc.ir.structured import Structured

_NOT_A_SOFTMAX = "its weights are not just the softmax of the scores along the keys"


def recognise(elements: Elements, result: Term) -> tuple[Parts, ir.Operation]:
    """Also returns the product of queries and keys."""
    result, late_total = _quotient(result)
    outer = _product(elements, result)
    if outer is None:
        raise Mismatch
    value, weights = outer.term.operands
    if _has_softmax(elements, elements.expand(value), late_total):
        value, weights = weights, value
    if not _has_softmax(elements, weights := elements.expand(weights), late_total):
        raise Mismatch
    if outer.initial is not None:
        raise Mismatch("its product with the values is added to another tensor")
    softmax = _Softmax(elements, outer.over)
    score = softmax.score(weights, late_total)
    dot, inner = _dot(elements, score, outer.over)
    if len(outer.over) > 1 or len(inner.over) > 1:
        raise Mismatch("its keys, or their elements, lie along more than one axis")
    k1, k2 = (next(iter(x.over), None) for x in (inner, outer))
    query, key = sorted(inner.term.operands, key=lambda x: k2 in x.positions)
    if k2 is not None and (k2 in query.positions or k2 not in key.positions):
        raise Mismatch("its scores are not a product of each query with each key")
    scalar = _scalar(result.type, dot, score)
    stand_in = Term(DOT, dot.type)
    whole = stand_in
    if inner.initial is not None:
        whole = terms.make("arith.addf", dot.type, whole, elements.expand(inner.initial))
    m = _longest(query.positions - key.positions - value.positions - {k1})
    n = _longest(value.positions - score.positions - {k2})
    score = score.rewritten(lambda part: whole if part == dot else part)
    parts = Parts(query, key, value, score, m, n, k1, k2, scalar, softmax.zero_if_empty)
    return parts, producer(dot.tensor)


def _longest(positions: Iterable[Position]) -> Position | None:
    """The one to tile. Any others become batch dims."""
    return max(positions, key=lambda x: (x.extent.constant or math.inf, x), default=None)


def _scalar(outer: ir.Type, dot: Term, score: Term) -> ir.Type:
    """The type of the sums, which both products and the steps between them must share."""
    widths = {str(types.accumulator(x)) for x in (outer, dot.type)}
    widths |= {str(x.type) for x in score.walk() if dot in x.reads and str(x.type) == "f64"}
    if len(widths) > 1 or any(x.width < 16 for x in (outer, dot.type)):
        raise Mismatch("it mixes f64 with narrower types, or has 8-bit floats")
    return types.accumulator(outer)


def _quotient(term: Term) -> tuple[Term, Term | None]:
    """The dividend and the divisor, however the division is written."""
    term = term.without_casts()
    if term.name == "arith.divf":
        return term.operands[0].without_casts(), term.operands[1].without_casts()
    for a, b in (term.operands, term.operands[::-1]) if term.name == "arith.mulf" else ():
        one, divisor = _quotient(b)
        if one.number == 1 and divisor is not None:
            return a.without_casts(), divisor
    return term, None


def _product(elements: Elements, term: Term) -> Reduction | None:
    """A sum of products, which may be one op or a multiplication and then a sum."""
    found = elements.reduction(term) if term.name == terms.READ else None
    if found is None or found.kind != "sum":
        return None
    summand: Term | None = found.term
    while summand is not None and (summand := summand.without_casts()).name == terms.READ:
        summand = elements.open(summand)
    return replace(found, term=summand) if summand and summand.name == "arith.mulf" else None


def _has_softmax(elements: Elements, weights: Term, late_total: Term | None) -> bool:
    """Whether it holds an exponential and a sum of them, and so deserves a remark."""
    parts = [*weights.walk(), *([late_total] if late_total else [])]
    if not any(part.name == "math.exp" for part in parts):
        return False
    totals = filter(None, (elements.reduction(x) for x in parts if x.name == terms.READ))
    summed = (elements.expand(total.term) for total in totals if total.kind == "sum")
    return any(term.without_casts().name == "math.exp" for term in summed)


def _dot(elements: Elements, score: Term, keys: Sequence[Position]) -> tuple[Term, Reduction]:
    """The product that varies the most. Any other is a bias."""
    reads = [x for x in score.walk() if x.name == terms.READ and x.positions >= set(keys)]
    products = [(x, found) for x in reads if (found := _product(elements, x))]
    if not products:
        if not any(_product(elements, x) for x in score.walk()):
            _close_matmuls(elements)
            raise Mismatch
        raise Mismatch("its scores are not an elementwise function of a matrix product")
    return max(products, key=lambda pair: len(pair[0].positions))


def _close_matmuls(elements: Elements) -> None:
    """Start again if one was taken for a multiplication, as that of a head dim of 1 is."""
    nests = filter(None, map(Structured.of, elements.seen))
    if new := {nest.op for nest in nests if nest.is_matmul} - elements.closed:
        elements.closed |= new
        raise Split


class _Softmax:
    """Along the positions `keys`."""

    def __init__(self, elements: Elements, keys: Sequence[Position]) -> None:
        self.elements, self.keys, self.zero_if_empty = elements, keys, False

    def score(self, weights: Term, late_total: Term | None) -> Term:
        """What the weights are the softmax of. A `late_total` divides their product with values."""
        weights, zeroed = weights.without_casts(), None
        if weights.name == "arith.select" and late_total is None:
            zeroed, a, b = weights.operands
            if 0 not in (a.number, b.number):
                raise Mismatch(_NOT_A_SOFTMAX)
            zeroed, weights = (zeroed, b) if a.number == 0 else (terms.negated(zeroed), a)
        growth, total = _quotient(weights)
        if growth.name != "math.exp" or (total and late_total):
            raise Mismatch(_NOT_A_SOFTMAX)
        exponent, total = growth.operands[0].without_casts(), total or late_total
        if total is None:
            score = self._from_logarithm(exponent)
        elif self._is_total(total, exponent):
            score = self._unshifted(exponent)
        else:
            raise Mismatch(_NOT_A_SOFTMAX)
        if zeroed is not None and not self._are_hidden(zeroed, score):
            raise Mismatch(_NOT_A_SOFTMAX)
        self.zero_if_empty = zeroed is not None
        return score

    def _reduced(self, term: Term, kind: str) -> Term | None:
        """What `term` is the sum, or other reduction, of along the keys."""
        found = self.elements.reduction(term.without_casts(), self.keys)
        if found is None or found.kind != kind or found.initial is not None:
            return None
        return self.elements.expand(found.term).without_casts()

    def _is_total(self, total: Term, exponent: Term) -> bool:
        summed = self._reduced(total, "sum")
        if summed is None or summed.name != "math.exp":
            return False
        return summed.operands[0].without_casts() == exponent

    def _unshifted(self, exponent: Term) -> Term:
        """Without the row's maximum, or a function of it, which cancels."""
        if exponent.name == "arith.subf":
            score, shift = (x.without_casts() for x in exponent.operands)
            tops = [self.elements.reduction(x, self.keys) for x in shift.reads]
            taken = [self.elements.expand(x.term) for x in tops if x and x.kind == "max"]
            if shift.positions.isdisjoint(self.keys) and score in map(Term.without_casts, taken):
                return self._unshifted(score)
        return exponent

    def _from_logarithm(self, exponent: Term) -> Term:
        """exp(x - log(sum(exp(x)))), where the maximum may be taken off inside and added back."""
        if exponent.name == "arith.subf":
            score, log = (x.without_casts() for x in exponent.operands)
            if log.name == "arith.addf":
                log, shift = sorted(log.operands, key=lambda x: x.name != "math.log")
                score = terms.make("arith.subf", score.type, score, shift)
            if log.name == "math.log" and self._is_total(log.operands[0], score):
                return self._unshifted(score)
        raise Mismatch(_NOT_A_SOFTMAX)

    def _are_hidden(self, zeroed: Term, score: Term) -> bool:
        """Whether just those weights are set to 0 that would be 0, or NaN in an empty row."""
        visible, rest = visibility(score)
        if set(terms.conjuncts(terms.negated(zeroed))) == set(terms.conjuncts(visible)):
            return len(rest.reads) == 1  # A bias could empty a row that the mask does not.
        test, predicates = self._reduced(zeroed, "all"), EQUAL
        if test is None:
            test, predicates = self._reduced(terms.negated(zeroed), "any"), UNEQUAL
        if test is not None and test.name == "arith.xori":
            test, predicates = terms.negated(test), EQUAL if predicates == UNEQUAL else UNEQUAL
        if test is None or test.name != "arith.cmpf" or test.detail not in predicates:
            return False
        return (test.operands[0].without_casts(), test.operands[1].number) == (score, -math.inf)
