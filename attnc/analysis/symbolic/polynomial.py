"""Polynomials with integer factors. Sizes and indices are both written as these."""

from __future__ import annotations

import math
import operator
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass

from mlir import ir

# The ops that take polynomials to a polynomial.
RING = {"arith.addi": operator.add, "arith.subi": operator.sub, "arith.muli": operator.mul}


class Symbol:
    """An unknown integer. One of a lower `order` is defined earlier in the program."""

    def __init__(self, order: int, is_natural: bool) -> None:
        self.order, self.is_natural = order, is_natural

    def __lt__(self, other: Symbol) -> bool:
        return self.order < other.order


Monomial = tuple[Symbol, ...]  # Sorted, with repeats for powers.


@dataclass(frozen=True)
class Poly:
    terms: tuple[tuple[Monomial, int], ...] = ()  # By rising degree, with no factor of 0.

    @classmethod
    def of(cls, x: Poly | Symbol | int) -> Poly:
        if isinstance(x, Poly):
            return x
        return cls.sum([((x,), 1) if isinstance(x, Symbol) else ((), x)])

    @classmethod
    def sum(cls, terms: Iterable[tuple[Monomial, int]]) -> Poly:
        total = Counter[Monomial]()
        for monomial, factor in terms:
            total[monomial] += factor
        kept = (term for term in total.items() if term[1])
        return cls(tuple(sorted(kept, key=lambda term: (len(term[0]), term[0]))))

    def __add__(self, other: Poly | Symbol | int) -> Poly:
        return Poly.sum((*self.terms, *Poly.of(other).terms))

    def __neg__(self) -> Poly:
        return self * -1

    def __sub__(self, other: Poly | Symbol | int) -> Poly:
        return self + -Poly.of(other)

    def __mul__(self, other: Poly | Symbol | int) -> Poly:
        theirs = Poly.of(other).terms
        return Poly.sum((tuple(sorted(a + b)), x * y) for a, x in self.terms for b, y in theirs)

    def over(self, divisor: Poly) -> Poly | None:
        """The quotient, if it is exact."""
        if not divisor.terms:
            return None
        quotient, rest, (lead, lead_factor) = ZERO, self, divisor.terms[-1]
        while rest.terms:
            monomial, factor = rest.terms[-1]
            if Counter(lead) - Counter(monomial) or factor % lead_factor:
                return None
            left = tuple(sorted((Counter(monomial) - Counter(lead)).elements()))
            step = Poly(((left, factor // lead_factor),))
            quotient, rest = quotient + step, rest - step * divisor
        return quotient

    def primitive(self) -> Poly:
        """Without the number and the symbols that divide every term."""
        if len(self.terms) < 2:
            return self
        common = Counter(self.terms[0][0])
        for monomial, _ in self.terms:
            common &= Counter(monomial)
        number = math.gcd(*(factor for _, factor in self.terms))
        return self.over(Poly(((tuple(sorted(common.elements())), number),))) or self

    @property
    def constant(self) -> int | None:
        return None if self.symbols else sum(factor for _, factor in self.terms)

    @property
    def symbols(self) -> set[Symbol]:
        return {symbol for monomial, _ in self.terms for symbol in monomial}

    @property
    def is_natural(self) -> bool:
        """Whether it is plainly never negative."""
        return all(f > 0 for _, f in self.terms) and all(s.is_natural for s in self.symbols)

    def factor_of(self, symbol: Symbol) -> Poly:
        holding = Poly(tuple(term for term in self.terms if symbol in term[0]))
        return holding.over(Poly.of(symbol)) or ZERO

    def substitute(self, values: Mapping[Symbol, Poly]) -> Poly:
        if not any(symbol in values for symbol in self.symbols):
            return self
        parts = (product(values.get(s, s) for s in monomial) * f for monomial, f in self.terms)
        return sum(parts, ZERO)


ZERO, ONE = Poly(), Poly.of(1)


def product(factors: Iterable[Poly | Symbol | int]) -> Poly:
    total = ONE
    for factor in factors:
        total *= factor
    return total


def evaluate(expr: ir.AffineExpr, dims: Sequence[Poly], symbols: Sequence[Poly]) -> Poly | None:
    """None if it divides."""
    if isinstance(expr, ir.AffineConstantExpr):
        return Poly.of(expr.value)
    if isinstance(expr, ir.AffineDimExpr | ir.AffineSymbolExpr):
        return (dims if isinstance(expr, ir.AffineDimExpr) else symbols)[expr.position]
    if not isinstance(expr, ir.AffineAddExpr | ir.AffineMulExpr):
        return None
    a, b = (evaluate(x.maybe_downcast(), dims, symbols) for x in (expr.lhs, expr.rhs))
    if a is None or b is None:
        return None
    return a + b if isinstance(expr, ir.AffineAddExpr) else a * b
