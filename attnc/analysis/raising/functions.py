"""Writes formulas as the score and mask functions of an attention op."""

from __future__ import annotations

import functools
from collections.abc import Sequence

from mlir import ir

from attnc.analysis.raising.found import Found
from attnc.analysis.symbolic import terms
from attnc.analysis.symbolic.polynomial import Poly, Symbol
from attnc.analysis.symbolic.tensors import Axes, Tensors, emit_op, emit_poly
from attnc.analysis.symbolic.terms import DOT, Position, Term
from attnc.dialects import attn
from attnc.ir import emit, types
from attnc.ir.rewrite import DIVISIONS, body, symbol_name

# Bounds on the keys are derived only from i32 arithmetic. With each dynamic size checked against
# this, a sum of a few positions and sizes cannot overflow.
_MAX_SIZE = 2**28
_KEEP_RANGE = ("math.absi", "arith.minsi", "arith.maxsi", "arith.divsi", "arith.remsi")


class Functions:
    """What reads tensors and does not vary with both query and key is computed ahead, once."""

    def __init__(self, found: Found, tensors: Tensors, formulas: Sequence[Term]) -> None:
        self.found, self.tensors, parts = found, tensors, found.parts
        self.arrays: dict[Term, tuple[ir.Value, Axes]] = {}
        self._polys: list[Poly] = []
        self._seen: set[Term] = set()
        for formula in formulas:
            self._gather(formula)
        self.lengths = [Poly.of(1) if x is None else x.extent for x in (parts.m, parts.k2)]
        symbols = sorted({symbol for poly in self._polys for symbol in poly.symbols})
        limited = (x.extent if isinstance(x, Position) else Poly.of(x) for x in symbols)
        for size in dict.fromkeys(size for size in limited if size.constant is None):
            shifted = emit.add(tensors.sizes.emit(size), _MAX_SIZE)
            message = f"{emit.MISFIT}: a number in its mask or scores is beyond {_MAX_SIZE}"
            emit.check(emit.compare("ule", shifted, 2 * _MAX_SIZE), message)
        sizes = (x for x in symbols if not isinstance(x, Position))
        self.numbers = [x for x in sizes if Poly.of(x) not in self.lengths]
        self.captures = [tensor for tensor, _ in self.arrays.values()] + [
            emit.convert(tensors.sizes.emit(Poly.of(x)), types.i32()) for x in self.numbers
        ]

    def _gather(self, term: Term) -> None:
        """Note the parts that become captured arrays, and the polynomials in the rest."""
        if term in self._seen or term.name in (terms.CONSTANT, DOT):
            return
        self._seen.add(term)
        parts = self.found.parts
        is_small = not {parts.m, parts.k2} - {None} <= term.positions or None in (parts.m, parts.k2)
        may_fail = term.name in DIVISIONS and (term.operands[1].number or 0) < 1
        is_stored = term.name in (terms.READ, terms.GATHER, terms.HOST) or may_fail
        can_store = not term.has_dot and term.type != types.index()
        if can_store and (is_stored or (is_small and term.reads)):
            self.arrays[term] = self.tensors.view_or_copy(term, self.found.score_positions)
        elif isinstance(term.detail, Poly):
            self._polys.append(term.detail)
        else:
            for operand in term.operands:
                self._gather(operand)

    def emit(self, role: str, formula: Term) -> str:
        """Returns the function's name."""
        parts, batch = self.found.parts, self.found.batch
        function = attn.define_function(role, formula.type, len(batch), self.captures)
        arguments = list(body(function).arguments)
        known = {Term(DOT, formula.type): arguments.pop(0)} if role == "score" else {}
        names = [*batch, parts.m, parts.k2, *self.lengths, *self.arrays, *self.numbers]
        with ir.InsertionPoint(body(function)):
            writer = _Writer(dict(zip(names, arguments, strict=True)), self.arrays, known)
            emit.operation("func.return", [writer.value(formula)])
        return symbol_name(function)


class _Writer:
    def __init__(
        self,
        arguments: dict[object, ir.Value],
        arrays: dict[Term, tuple[ir.Value, Axes]],
        known: dict[Term, ir.Value],
    ) -> None:
        self.arguments, self.arrays, self.known = arguments, arrays, known
        self.narrow = functools.cache(self._narrow)

    def _symbol(self, symbol: Symbol) -> ir.Value:
        return self.arguments[symbol if symbol in self.arguments else Poly.of(symbol)]

    def _poly(self, poly: Poly, type_: ir.Type) -> ir.Value:
        return emit_poly(poly, lambda x: emit.convert(self._symbol(x), type_), type_)

    def _narrow(self, term: Term) -> bool:
        """Whether an integer can be computed in i32, which tiles are much quicker with."""
        if types.is_float(term.type) or term.type == types.i1() or term in self.arrays:
            return False
        if term.name in (terms.CONSTANT, terms.INTEGER):
            return _fits(Poly.of(term.detail))
        return term.name in _KEEP_RANGE and all(map(self.narrow, term.operands))

    def _as_i32(self, term: Term) -> ir.Value:
        if not term.operands:
            return self._poly(Poly.of(term.detail), types.i32())
        return emit.apply(term.name, *map(self._as_i32, term.operands))

    def value(self, term: Term) -> ir.Value:
        if term not in self.known:
            self.known[term] = self._emit(term)
        return self.known[term]

    def _emit(self, term: Term) -> ir.Value:
        if term in self.arrays:
            axes = self.arrays[term][1]
            at = [emit.convert(0 if x is None else self._symbol(x), types.index()) for x in axes]
            return emit.load(self.arguments[term], *at)
        if term.name == terms.AT_LEAST_ZERO:
            type_ = types.i32() if _fits(term.detail) else types.i64()
            lower = Poly.sum((monomial, -f) for monomial, f in term.detail.terms if f < 0)
            sides = (self._poly(side, type_) for side in (lower, term.detail + lower))
            return emit.compare("sle", *sides)
        if term.name == terms.INTEGER:
            type_ = types.i32() if _fits(term.detail) else types.i64()
            return emit.convert(self._poly(term.detail, type_), term.type)
        if term.name in ("arith.cmpi", "arith.sitofp") and all(map(self.narrow, term.operands)):
            return emit_op(term, list(map(self._as_i32, term.operands)))
        return emit_op(term, list(map(self.value, term.operands)))


def _fits(poly: Poly) -> bool:
    """Whether it is within i32, given the checks against `_MAX_SIZE`."""

    def bound(symbol: Symbol) -> int:
        return (isinstance(symbol, Position) and symbol.extent.constant) or _MAX_SIZE

    return sum(abs(f) * emit.product(list(map(bound, m))) for m, f in poly.terms) < 2**31
