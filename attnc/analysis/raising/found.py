"""Attention as formulas, between being recognised and being written as an op."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace

from mlir import ir

from attnc.analysis.symbolic import factors, terms
from attnc.analysis.symbolic.elements import Elements
from attnc.analysis.symbolic.factors import Source
from attnc.analysis.symbolic.polynomial import product
from attnc.analysis.symbolic.positions import index_of
from attnc.analysis.symbolic.sizes import RESHAPES, Sizes
from attnc.analysis.symbolic.terms import Position, Term
from attnc.ir import types
from attnc.ir.rewrite import block_of, users
from attnc.ir.structured import Structured

_MAX_FOLLOWING = 8


class Mismatch(Exception):
    """Says why the code cannot be fused. With no reason, it is not attention at all."""


@dataclass(frozen=True)
class Parts:
    """`softmax(score) @ value`, where `score` holds DOT. A position is None for an extent of 1."""

    query: Term
    key: Term
    value: Term
    score: Term
    m: Position | None
    n: Position | None
    k1: Position | None
    k2: Position | None
    scalar: ir.Type  # That of the sums.
    zero_if_empty: bool  # A row with no visible key gives zeros, or else NaN.


@dataclass(frozen=True)
class Found:
    """`root` is the attention's result, with these positions along its axes."""

    elements: Elements
    root: ir.Value
    axes: list[list[Position]]
    parts: Parts
    sources: tuple[list[Source], ...]  # Of query, key and value.

    @property
    def batch(self) -> list[Position]:
        return [x for own in self.axes for x in own if x not in (self.parts.m, self.parts.n)]

    @property
    def score_positions(self) -> list[Position]:
        """In the order of a mask's axes."""
        return [*self.batch, *filter(None, (self.parts.m, self.parts.k2))]

    @property
    def scalar(self) -> ir.Type:
        """The op takes 16-bit operands only if all three and the result are of that type."""
        own = self.root.type.element_type
        fits = all(any(x.element.type == own for x in found) for found in self.sources)
        return own if fits else self.parts.scalar


def following(result: ir.Value) -> Iterator[ir.Value]:
    """The result, then each value that only moves, rounds or divides the one before."""
    yield result
    for _ in range(_MAX_FOLLOWING):
        after = users(result)
        if len(after) != 1 or len(after[0].results) != 1:
            return
        op, nest = after[0], Structured.of(after[0])
        if op.block != block_of(result) or (op.name not in RESHAPES and nest is None):
            return
        width, result = result.type.element_type.width, op.results[0]
        if not isinstance(result.type, ir.RankedTensorType) or not types.is_float(result.type):
            return
        if (nest is not None and nest.reduced) or result.type.element_type.width > width:
            return
        yield result


def find(
    result: ir.Value,
    sizes: Sizes,
    on_the_way: Callable[[ir.Value], bool],
    recognise: Callable[[Elements, Term], Parts],
) -> Found:
    """The attention that gives `result`, with as many as can be of the ops that follow it.

    Any position may split in a tensor that is `on_the_way`; elsewhere only batch positions may.
    """
    found: list[Found] = []
    reasons: list[Mismatch] = []
    for root in following(result):
        try:
            found.append(_find_at(root, result, sizes, on_the_way, recognise))
        except Mismatch as reason:
            reasons.append(reason)
    if not found:
        raise reasons[0]

    def tiles(x: Found) -> list[object]:
        extents = [position and position.extent for position in (x.parts.m, x.parts.n)]
        return [*extents, product(position.extent for position in x.batch)]

    def is_by_rows(x: Found) -> bool:
        return x.parts.n is None or x.axes[-1][-1:] == [x.parts.n]

    # Of those that tile as the first does, prefer 16 bits, then contiguous rows, then the last.
    alike = [x for x in found if tiles(x) == tiles(found[0])]
    return max(reversed(alike), key=lambda x: (types.is_half(x.scalar), is_by_rows(x)))


def _find_at(
    root: ir.Value,
    result: ir.Value,
    sizes: Sizes,
    on_the_way: Callable[[ir.Value], bool],
    recognise: Callable[[Elements, Term], Parts],
) -> Found:
    later, elements = set(following(result)), Elements(sizes)

    def attempt() -> Found:
        elements.may_split = lambda _, tensor: on_the_way(tensor) or tensor in later
        axes = elements.axes(root)
        parts = recognise(elements, elements.expand(terms.read(root, list(map(index_of, axes)))))
        tiled = (parts.m, parts.n, parts.k1, parts.k2)
        elements.may_split = lambda position, _: position not in tiled
        operands = ((parts.query, True), (parts.key, True), (parts.value, False))
        found = tuple(factors.sources(elements, *operand) for operand in operands)
        parts = replace(parts, score=elements.expand_again(parts.score))
        return Found(elements, root, axes, parts, found)

    return elements.settled(attempt)
