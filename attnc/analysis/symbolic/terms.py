"""Scalar formulas. Equal ones compare equal, and building one folds what is already known."""

from __future__ import annotations

import functools
import itertools
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

import ml_dtypes
import numpy as np
from mlir import ir

from attnc.analysis.symbolic.polynomial import ONE, RING, Poly, Symbol
from attnc.analysis.symbolic.sizes import compare
from attnc.ir import emit, types
from attnc.ir.predicates import ORDERINGS, compare_floats

# Beside the names of arith and math ops, a term may be one of these. Its `detail` is then:
CONSTANT = "constant"  # a number;
INTEGER = "integer"  # a polynomial;
AT_LEAST_ZERO = "at least zero"  # a polynomial, and the term is an i1;
HOST = "host"  # a scalar that is computed outside any loop;
READ = "read"  # a tensor and a polynomial for each axis;
GATHER = "gather"  # a tensor, which is read at the term's operands.
DOT = "dot"  # Stands for the product of a query and a key, and counts as a read.

CASTS = ("arith.extf", "arith.truncf")
_FIRST_ORDER = 2**40  # Positions sort after all sizes.
_MODEST = 2**31  # With factors below this, i64 arithmetic on positions does not overflow.
_orders = itertools.count(_FIRST_ORDER)


class Position(Symbol):
    """A loop's counter, from 0 up to `extent`."""

    def __init__(self, extent: Poly) -> None:
        super().__init__(next(_orders), is_natural=True)
        self.extent = extent


def positions_in(poly: Poly) -> set[Position]:
    return {symbol for symbol in poly.symbols if isinstance(symbol, Position)}


@dataclass(frozen=True, eq=False)
class Term:
    name: str
    type: ir.Type
    operands: tuple[Term, ...] = ()
    detail: Any = None

    @functools.cached_property
    def _key(self) -> tuple[Any, ...]:
        return hash(key := (self.name, self.type, self.operands, self.detail)), key

    def __hash__(self) -> int:
        return self._key[0]

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Term) and self._key == other._key)

    @functools.cached_property
    def positions(self) -> frozenset[Position]:
        polys = self.indices if self.name == READ else [self.detail] * isinstance(self.detail, Poly)
        return frozenset().union(*map(positions_in, polys), *(x.positions for x in self.operands))

    @property
    def tensor(self) -> ir.Value:
        return self.detail[0] if self.name == READ else self.detail

    @property
    def indices(self) -> tuple[Poly, ...]:
        return self.detail[1]

    @property
    def number(self) -> Any:
        return self.detail if self.name == CONSTANT else None

    def walk(self) -> Iterator[Term]:
        """Each distinct part once."""
        seen, pending = {self}, [self]
        while pending:
            yield (term := pending.pop())
            fresh = [x for x in dict.fromkeys(term.operands) if x not in seen]
            seen.update(fresh)
            pending += fresh

    @functools.cached_property
    def reads(self) -> frozenset[Term]:
        own = [self] if self.name in (READ, GATHER, DOT) else []
        return frozenset(own).union(*(x.reads for x in self.operands))

    @property
    def has_dot(self) -> bool:
        return any(x.name == DOT for x in self.reads)

    def without_casts(self) -> Term:
        return self.operands[0].without_casts() if self.name in CASTS else self

    def rewritten(self, rule: Callable[[Term], Term]) -> Term:
        """Apply `rule` to each part, from the leaves up."""

        @functools.cache
        def visit(term: Term) -> Term:
            operands = tuple(map(visit, term.operands))
            if operands != term.operands:
                term = make(term.name, term.type, *operands, detail=term.detail)
            return rule(term)

        return visit(self)


def constant(number: Any, type_: ir.Type) -> Term:
    if type_ == types.i1():
        return Term(CONSTANT, type_, (), bool(number))
    if str(type_) in _FLOATS:
        with np.errstate(over="ignore"):
            number = float(np.float64(number).astype(_FLOATS[str(type_)]))
    return Term(CONSTANT, type_, (), number)


def flag(value: bool) -> Term:
    return constant(value, types.i1())


def integer(poly: Poly, type_: ir.Type) -> Term:
    return Term(INTEGER, type_, (), poly) if poly.symbols else constant(poly.constant, type_)


def read(tensor: ir.Value, indices: list[Poly]) -> Term:
    return Term(READ, tensor.type.element_type, (), (tensor, tuple(indices)))


def at_least_zero(poly: Poly) -> Term:
    """Positions range over their extents, so the least and the greatest value may decide it."""
    ends = []
    for sign in (-1, 1):
        last = {p: p.extent - ONE for p in positions_in(poly)}
        factors = {p: poly.factor_of(p).constant for p in last}
        if None not in factors.values():
            at = {p: last[p] * int((factors[p] or 0) * sign > 0) for p in last}
            ends.append(compare("sge", poly.substitute(dict(at.items())), Poly()))
    if ends and (ends[0] is True or ends[1] is False):
        return flag(ends[0] is True)
    return Term(AT_LEAST_ZERO, types.i1(), (), poly)


def negated(x: Term) -> Term:
    if x.name == CONSTANT:
        return flag(not x.number)
    if x.name == AT_LEAST_ZERO:
        return at_least_zero(-x.detail - 1)
    if x.name in ("arith.andi", "arith.ori"):
        return (either if x.name == "arith.andi" else both)(*map(negated, x.operands))
    if x.name == "arith.xori" and x.operands[1].number is True:
        return x.operands[0]
    return Term("arith.xori", x.type, (x, flag(True)))


def _logic(name: str, absorbing: bool, a: Term, b: Term) -> Term:
    for one, other in ((a, b), (b, a)):
        if one.name == CONSTANT:
            return one if one.number == absorbing else other
    return a if a == b else Term(name, a.type, (a, b))


both = functools.partial(_logic, "arith.andi", False)
either = functools.partial(_logic, "arith.ori", True)


def conjuncts(x: Term) -> list[Term]:
    found, seen, pending = [], {flag(True)}, [x]
    while pending:
        if (part := pending.pop()) not in seen:
            seen.add(part)
            if part.name == "arith.andi":
                pending += reversed(part.operands)
            else:
                found.append(part)
    return found


def select(condition: Term, a: Term, b: Term) -> Term:
    if condition.name == CONSTANT or a == b:
        return b if condition.number is False else a
    if a.type == types.i1() and CONSTANT in (a.name, b.name):
        if a.name != CONSTANT:
            condition, a, b = negated(condition), b, a
        return either(condition, b) if a.number else both(negated(condition), b)
    return Term("arith.select", a.type, (condition, a, b))


def convert(x: Term, type_: ir.Type) -> Term:
    """Between floats."""
    if x.type == type_:
        return x
    if x.type.width == type_.width:
        return convert(convert(x, types.f32()), type_)
    return make(CASTS[x.type.width > type_.width], type_, x)


_FLOATS = {"f16": np.float16, "bf16": ml_dtypes.bfloat16, "f32": np.float32, "f64": np.float64}
_FOLDS: dict[str, Callable[..., Any]] = {
    "arith.addf": operator.add,
    "arith.subf": operator.sub,
    "arith.mulf": operator.mul,
    "arith.divf": operator.truediv,
    "arith.negf": operator.neg,
    "math.sqrt": np.sqrt,
    "math.rsqrt": lambda x: 1 / np.sqrt(x),
    **dict.fromkeys((*CASTS, "arith.sitofp"), operator.pos),
}


def _is_choice(x: Term, depth: int = 3) -> bool:
    """Whether it picks among a few constants, as masks do."""
    if x.name != "arith.select" or not depth:
        return x.name == CONSTANT
    return all(_is_choice(arm, depth - 1) for arm in x.operands[1:])


def make(name: str, type_: ir.Type, *operands: Term, detail: Any = None) -> Term:
    """An op of arith or math. The `detail` of a comparison is its predicate's number."""
    if name == "arith.select":
        return select(*operands)
    if name == GATHER:
        folded = None
    elif operands[0].type == types.i1():
        folded = _on_flags(name, type_, *operands, detail=detail)
    else:
        folded = _on_numbers(name, type_, operands, detail)
    return folded or Term(name, type_, operands, detail)


def _on_flags(name: str, type_: ir.Type, a: Term, *others: Term, detail: Any) -> Term | None:
    if name in ("arith.extui", "arith.uitofp"):
        return select(a, constant(1, type_), constant(0, type_))
    if name in ("arith.andi", "arith.ori"):
        return (both if name == "arith.andi" else either)(a, *others)
    predicate = emit.INT_PREDICATES[detail] if name == "arith.cmpi" else None
    if name == "arith.xori" or predicate in ("eq", "ne"):
        for one, other in ((a, others[0]), (others[0], a)):
            if one.name == CONSTANT:
                return other if one.number == (predicate == "eq") else negated(other)
    return None


def _on_numbers(name: str, type_: ir.Type, operands: tuple[Term, ...], detail: Any) -> Term | None:
    varying = [i for i, x in enumerate(operands) if x.name != CONSTANT]
    if len(varying) == 1 and _is_choice(choice := operands[varying[0]]):
        i, (condition, *arms) = varying[0], choice.operands
        cases = [
            make(name, type_, *operands[:i], x, *operands[i + 1 :], detail=detail) for x in arms
        ]
        return select(condition, *cases)
    if not varying and name == "arith.cmpf":
        return flag(compare_floats(detail, *(x.number for x in operands)))
    if not varying and name in _FOLDS and str(type_) in _FLOATS:
        with np.errstate(all="ignore"):
            return constant(_FOLDS[name](*(np.float64(x.number) for x in operands)), type_)
    if types.is_float(operands[0].type) or any(x.name not in (CONSTANT, INTEGER) for x in operands):
        return None
    return _on_integers(name, type_, [Poly.of(x.detail) for x in operands], detail)


def _on_integers(name: str, type_: ir.Type, polys: list[Poly], detail: Any) -> Term | None:
    if any(abs(factor) >= _MODEST or len(m) > 2 for poly in polys for m, factor in poly.terms):
        return None
    is_wide = type_ in (types.index(), types.i64())
    if name in ("arith.index_cast", "arith.extsi") and is_wide:
        return integer(polys[0], type_)
    if name in RING or name == "arith.index_cast":
        found = RING[name](*polys) if name in RING else polys[0]
        # JAX counts in i32, which holds sums of positions, though not any product.
        is_sum = all(len(m) == abs(factor) == 1 for m, factor in found.terms if m)
        has_symbols = any(poly.symbols for poly in polys)
        if is_wide or (type_ == types.i32() and is_sum and has_symbols):
            return integer(found, type_)
    predicate = emit.INT_PREDICATES[detail] if name == "arith.cmpi" else None
    if predicate in ORDERINGS:
        sign, gap = ORDERINGS[predicate]
        return at_least_zero((polys[0] - polys[1]) * sign - gap)
    if predicate in ("eq", "ne"):
        same = both(at_least_zero(polys[0] - polys[1]), at_least_zero(polys[1] - polys[0]))
        return same if predicate == "eq" else negated(same)
    return None
