"""Indices written in positions, and the splitting of positions that reshapes need.

A reshape may need a position as two: 12 rows as 3 x 4. `Positions` then notes that, and has the
caller start again, so that every formula is in the same positions.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.analysis.symbolic import terms
from attnc.analysis.symbolic.polynomial import ONE, ZERO, Poly, product
from attnc.analysis.symbolic.sizes import Sizes
from attnc.analysis.symbolic.terms import Position, Term, positions_in


class Split(Exception):
    """A position has become two."""


@dataclass(frozen=True)
class Walk:
    """An index as `offset + step * n`, where n counts in `digits`, the slowest first."""

    offset: Poly
    step: Poly
    digits: tuple[Position, ...]

    @classmethod
    def of(cls, index: Poly) -> Walk | None:
        factors = {p: index.factor_of(p) for p in sorted(positions_in(index), reverse=True)}
        offset = index.substitute(dict.fromkeys(factors, ZERO))
        if any(map(positions_in, factors.values())):
            return None
        for step in factors.values() or [ONE]:
            digits, weight = list[Position](), step
            while found := [p for p in factors if factors[p] == weight and p not in digits]:
                digits, weight = [found[0], *digits], weight * found[0].extent
            if len(digits) == len(factors):
                return cls(offset, step, tuple(digits))
        return None

    @property
    def count(self) -> Poly:
        return product(digit.extent for digit in self.digits)

    def covers(self, size: Poly) -> bool:
        return (self.offset, self.step, self.count) == (ZERO, ONE, size)


def index_of(digits: Sequence[Position]) -> Poly:
    index = ZERO
    for digit in digits:
        index = index * digit.extent + digit
    return index


class Positions:
    def __init__(self, sizes: Sizes) -> None:
        self.sizes = sizes
        # Whether a position may split in order to look through the reshape that made a tensor.
        self.may_split: Callable[[Position, ir.Value], bool] = lambda *_: False
        self._positions: dict[Hashable, Position] = {}
        self._halves: dict[Position, tuple[Position, Position]] = {}

    def digits(self, key: Hashable, extent: Poly) -> list[Position]:
        """The positions that count up to `extent`. The same key gives the same ones."""

        def parts(whole: Position) -> list[Position]:
            halves = self._halves.get(whole)
            return [whole] if halves is None else [x for half in halves for x in parts(half)]

        return [] if extent == ONE else parts(self._positions.setdefault(key, Position(extent)))

    def axes(self, tensor: ir.Value) -> list[list[Position]]:
        return [self.digits((tensor, i), size) for i, size in enumerate(self.sizes.shape(tensor))]

    def through_reshape(self, source: ir.Value, element: Term) -> Term | None:
        old, new = self.sizes.shape(source), self.sizes.shape(element.tensor)
        if product(old) != product(new) or ZERO in old:
            return None
        indices = [ZERO] * len(old)
        for theirs, ours in _groups(old, new):
            if len(theirs) == 1:
                for axis in ours:
                    indices[theirs[0]] = indices[theirs[0]] * new[axis] + element.indices[axis]
                continue
            walks = [Walk.of(element.indices[axis]) for axis in ours]
            if not all(w and w.covers(new[axis]) for w, axis in zip(walks, ours, strict=True)):
                return None
            digits = [digit for walk in walks if walk for digit in walk.digits]
            for axis in reversed(theirs):
                taken = self._take(digits, old[axis], element.tensor)
                if taken is None:
                    return None
                indices[axis] = index_of(taken)
        return terms.read(source, indices)

    def _take(self, digits: list[Position], size: Poly, tensor: ir.Value) -> list[Position] | None:
        """Remove from the end of `digits` those that count up to `size`."""
        taken: list[Position] = []
        while size != ONE:
            if not digits:
                return None
            digit = digits.pop()
            if (rest := size.over(digit.extent)) is None:
                outer = digit.extent.over(size)
                if outer is None or not self.may_split(digit, tensor):
                    return None
                self._halves[digit] = (Position(outer), Position(size))
                raise Split
            taken, size = [digit, *taken], rest
        return taken


def _groups(old: list[Poly], new: list[Poly]) -> Iterator[tuple[list[int], list[int]]]:
    """The shortest runs of axes, less those of size 1, with the same elements in both shapes."""
    theirs, ours = ([i for i, size in enumerate(shape) if size != ONE] for shape in (old, new))
    while theirs and ours:
        i, j = next(
            (i, j)
            for i in range(1, len(theirs) + 1)
            for j in range(1, len(ours) + 1)
            if product(old[x] for x in theirs[:i]) == product(new[x] for x in ours[:j])
        )
        yield theirs[:i], ours[:j]
        theirs, ours = theirs[i:], ours[j:]
