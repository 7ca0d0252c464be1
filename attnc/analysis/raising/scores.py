"""Sorts what is done to a score into the op's scale, mask, mask function and score function."""

from __future__ import annotations

import functools
from dataclasses import dataclass

import numpy as np
from mlir import ir

from attnc.analysis.raising import hiding
from attnc.analysis.raising.found import Parts
from attnc.analysis.symbolic import terms
from attnc.analysis.symbolic.factors import times, without_scale
from attnc.analysis.symbolic.terms import DOT, Term, positions_in
from attnc.ir import constants, types

# In 16 bits, adding a number in this range swallows a score. In f32 it would not.
_SWALLOWS = (1e3, 1e12)
_MAX_BAND_ELEMENTS = 2**26


@dataclass(frozen=True)
class Scores:
    """`function(scale * DOT) + mask`, or masked by it, for the keys that are `visible`."""

    scale: Term | None
    function: Term | None
    mask: Term | None
    visible: Term | None
    may_be_empty: bool  # Whether a row may have no score above -inf.

    @classmethod
    def of(cls, parts: Parts) -> Scores:
        score = parts.score.rewritten(_band)
        visible, rest = hiding.visibility(score, hiding.AS_GOOD_AS_HIDDEN)
        is_full = hiding.is_finite(rest) and hiding.shows_every_row_a_key(
            visible, parts.m, parts.k2
        )
        if not is_full:
            visible, rest = hiding.visibility(score)
            is_full = hiding.is_finite(rest) and visible.number is True
        core, scale, addends = _linear(_widened(rest, parts.scalar))
        conditions = terms.conjuncts(visible)
        mask = _take_mask(parts, addends, conditions)
        function = None
        if core.name != DOT or addends:
            if core.name != DOT and scale is not None:
                core, scale = _scaled(core, scale), None
            function = _total([core, *addends])
        visible = functools.reduce(terms.both, conditions, terms.flag(True))
        return cls(scale, function, mask, visible if conditions else None, not is_full)


def _total(addends: list[Term]) -> Term:
    return functools.reduce(lambda a, b: terms.make("arith.addf", a.type, a, b), addends)


def _scaled(term: Term, scale: Term) -> Term:
    return terms.make("arith.mulf", term.type, term, terms.convert(scale, term.type))


def _widened(score: Term, scalar: ir.Type) -> Term:
    """The same steps without their roundings to 16 bits."""

    @functools.cache
    def widen(term: Term) -> Term:
        is_float = types.is_float(term.type)
        if term.name == DOT:
            return Term(DOT, scalar)
        if not term.has_dot:
            return terms.convert(term, scalar) if is_float else term
        if term.name in terms.CASTS:
            return widen(term.operands[0])
        operands = map(widen, term.operands)
        wide = terms.make(
            term.name, scalar if is_float else term.type, *operands, detail=term.detail
        )
        if term.name in ("arith.addf", "arith.subf") and any(map(_swallows, term.operands)):
            return terms.convert(terms.convert(wide, term.type), scalar)
        return wide

    return widen(score)


def _swallows(addend: Term) -> bool:
    """Whether the rounding of a sum with it is part of its meaning, and so must stay."""
    numbers = (abs(x.number) for x in addend.walk() if x.number and types.is_float(x.type))
    is_large = any(_SWALLOWS[0] <= number < _SWALLOWS[1] for number in numbers)
    return types.is_half(addend.type) and not addend.has_dot and is_large


def _linear(score: Term) -> tuple[Term, Term | None, list[Term]]:
    """`score` as `core * scale + the addends`, where only the core holds the product."""
    if (scaled := without_scale(score)) is not None and scaled[0].has_dot:
        core, scale, addends = _linear(scaled[0])
        return core, times(scale, scaled[1]), [_scaled(x, scaled[1]) for x in addends]
    if score.name in ("arith.addf", "arith.subf"):
        a, b = score.operands
        a, b = (b, a) if score.name == "arith.addf" and b.has_dot else (a, b)
        if not b.has_dot:
            core, scale, addends = _linear(a)
            b = b if score.name == "arith.addf" else terms.make("arith.negf", b.type, b)
            return core, scale, [*addends, b]
    return score, None, []


def _take_mask(parts: Parts, addends: list[Term], conditions: list[Term]) -> Term | None:
    """Remove what gains most from being the op's one mask operand, which is read by whole tiles.

    That is whatever reads a value for each query and key, or failing that, for each key.
    """

    def is_dense(term: Term) -> bool:
        return any({parts.m, parts.k2} <= x.positions for x in term.reads)

    def is_by_key(term: Term) -> bool:
        return bool(term.reads) and parts.k2 in term.positions and parts.m not in term.positions

    for suits in (is_dense, is_by_key):
        for group in (addends, conditions):
            if taken := [term for term in group if suits(term)]:
                group[:] = [term for term in group if not suits(term)]
                mask = _total(taken) if group is addends else functools.reduce(terms.both, taken)
                return mask.operands[0] if mask.name == "arith.extf" else mask
    return None


def _band(element: Term) -> Term:
    """A constant that holds one value between two diagonals and another outside, as a formula.

    Models keep their causal mask in such a buffer.
    """
    if element.name != terms.READ or len(element.indices) < 2:
        return element
    *outer, row, column = element.indices
    shape = element.tensor.type.shape
    if any(map(positions_in, outer)) or np.prod(shape) != shape[-2] * shape[-1]:
        return element
    data = constants.array_of(element.tensor) if np.prod(shape) <= _MAX_BAND_ELEMENTS else None
    if data is None or min(shape[-2:]) < 2:
        return element
    data = data.reshape(shape[-2:])
    diagonals = np.concatenate([data[:0:-1, 0], data[0]])
    changes = np.flatnonzero(diagonals[1:] != diagonals[:-1])
    is_band = len(changes) == 1 or (len(changes) == 2 and diagonals[0] == diagonals[-1])
    if not is_band or not np.array_equal(data[1:, 1:], data[:-1, :-1]):
        return element
    first, *last = (int(change) + 2 - shape[-2] for change in changes)
    inside = terms.at_least_zero(column - row - first)
    for end in last:
        inside = terms.both(inside, terms.at_least_zero(row - column + end - 1))
    values = (diagonals[changes[0] + 1], diagonals[0])
    return terms.select(inside, *(terms.constant(x.item(), element.type) for x in values))
