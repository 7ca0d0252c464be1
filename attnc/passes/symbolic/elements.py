"""Says what one element of a tensor is, by looking through the ops that made the tensor.

A reshape may need a position as two: 12 rows as 3 x 4. `Elements` then notes that, and has the
caller start again, so that every formula is in the same positions.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from mlir import ir

from attnc.dialects import slices, types
from attnc.dialects.rewrite import constant_of, ops, producer
from attnc.dialects.structured import Structured
from attnc.dialects.tile import is_elementwise
from attnc.passes.symbolic import terms
from attnc.passes.symbolic.polynomial import ONE, ZERO, Poly, evaluate, product
from attnc.passes.symbolic.sizes import RESHAPES, Sizes
from attnc.passes.symbolic.terms import Position, Term, positions_in

_Found = TypeVar("_Found")
_COMBINERS = {
    "arith.addf": ("sum", 0.0),
    "arith.maximumf": ("max", float("-inf")),
    "arith.maxnumf": ("max", float("-inf")),
    "arith.andi": ("all", True),
    "arith.ori": ("any", False),
}
# Predicates of arith.cmpf: 1 for greater, -1 for less.
_ORDERS = {**dict.fromkeys((2, 3, 9, 10), 1), **dict.fromkeys((4, 5, 11, 12), -1)}


class _Split(Exception):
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


@dataclass(frozen=True)
class Reduction:
    kind: str
    term: Term
    over: tuple[Position, ...]
    initial: Term | None  # None if it is the neutral element.


class Elements:
    def __init__(self, sizes: Sizes) -> None:
        self.sizes = sizes
        # Whether a position may split in order to look through the reshape that made a tensor.
        self.may_split: Callable[[Position, ir.Value], bool] = lambda *_: False
        self._positions: dict[Hashable, Position] = {}
        self._halves: dict[Position, tuple[Position, Position]] = {}
        self._expanded: dict[Term, Term] = {}
        self.seen: dict[ir.Operation, None] = {}  # The ops that have been looked through.

    def settled(self, attempt: Callable[[], _Found]) -> _Found:
        """What `attempt` gives once it splits no more positions."""
        while True:
            self.seen, self._expanded = {}, {}
            try:
                return attempt()
            except _Split:
                continue

    def digits(self, key: Hashable, extent: Poly) -> list[Position]:
        """The positions that count up to `extent`. The same key gives the same ones."""

        def parts(whole: Position) -> list[Position]:
            halves = self._halves.get(whole)
            return [whole] if halves is None else [x for half in halves for x in parts(half)]

        return [] if extent == ONE else parts(self._positions.setdefault(key, Position(extent)))

    def axes(self, tensor: ir.Value) -> list[list[Position]]:
        return [self.digits((tensor, i), size) for i, size in enumerate(self.sizes.shape(tensor))]

    def expand(self, term: Term) -> Term:
        """Look through everything but reductions."""

        def opened(part: Term) -> Term:
            if part.name == terms.READ and part not in self._expanded:
                inner = self.open(part)
                self._expanded[part] = part if inner is None else self.expand(inner)
            return self._expanded.get(part, part)

        return term.rewritten(opened)

    def expand_again(self, term: Term) -> Term:
        """For when more positions may split than did."""
        self._expanded = {}
        return self.expand(term)

    def open(self, element: Term) -> Term | None:
        """Look through one op, if it is a view or works element by element."""
        op, found = producer(element.tensor), None
        if op is None:
            return None
        if op.name == "arith.constant":
            return _constant(element.tensor)
        if op.name == "tensor.splat":
            return self.host(op.operands[0])
        if op.name in RESHAPES and isinstance(op.operands[0].type, ir.RankedTensorType):
            found = self._through_reshape(op.operands[0], element)
        elif op.name == "tensor.extract_slice":
            at = dict(zip(slices.kept_axes(op), element.indices, strict=True))
            ranges = [list(map(self.sizes.number, own)) for own in slices.ranges_of(op)]
            indices = [start + step * at.get(i, ZERO) for i, (start, _, step) in enumerate(ranges)]
            found = terms.read(op.operands[0], indices)
        elif (nest := Structured.of(op)) is not None:
            loops = self._loops(nest, element)
            if loops is not None and all(size == ONE for size in loops[1].values()):
                found = self._body(nest, loops[0], element.tensor)
        if found is not None:
            self.seen[op] = None
        return found

    def reduction(self, element: Term, over: Sequence[Position] | None = None) -> Reduction | None:
        """With `over`, only a reduction along just those positions."""
        nest = Structured.of(producer(element.tensor)) if element.name == terms.READ else None
        loops = None if nest is None or not nest.reduced else self._loops(nest, element)
        if nest is None or loops is None:
            return None
        indices, reduced = loops[0], {d: size for d, size in loops[1].items() if size != ONE}
        if over is None:
            counters = [self.digits((nest.op, d), size) for d, size in reduced.items()]
        elif list(reduced.values()) == [product(x.extent for x in over)][: len(over)]:
            counters = [list(over)] * len(reduced)
        else:
            return None
        indices |= {d: index_of(digits) for d, digits in zip(reduced, counters, strict=True)}
        total = self._body(nest, indices, element.tensor)
        start = nest.operands[nest.input_count + list(nest.op.results).index(element.tensor)]
        old = Term("running total", element.type)
        total = None if total is None else _as_maximum(total)
        if total is None or total.name not in _COMBINERS or old not in total.operands:
            return None
        (kind, neutral), term = _COMBINERS[total.name], total.operands[total.operands[0] == old]
        if any(part.name == old.name for part in term.walk()):
            return None
        self.seen[nest.op] = None
        initial = terms.read(start, list(element.indices))
        is_neutral = self.expand(initial).number == neutral
        digits = tuple(x for own in counters for x in own)
        return Reduction(kind, term, digits, None if is_neutral else initial)

    def _loops(
        self, nest: Structured, element: Term
    ) -> tuple[dict[int, Poly], dict[int, Poly]] | None:
        """The index of each loop, and the extent of each that is reduced."""
        extents: dict[int, Poly] = {}
        if any(extents.setdefault(d, size) != size for d, size in self.sizes.loop_extents(nest)):
            return None
        output = nest.input_count + list(nest.op.results).index(element.tensor)
        indices = dict.fromkeys(extents, ZERO)
        dims, shape = nest.dims(output), self.sizes.shape(element.tensor)
        for dim, index, size in zip(dims, element.indices, shape, strict=True):
            if dim is not None and dims.count(dim) == 1:
                indices[dim] = index
            elif size != ONE:
                return None
        return indices, {d: extents[d] for d in sorted(extents) if d not in dims}

    def _body(self, nest: Structured, loops: dict[int, Poly], result: ir.Value) -> Term | None:
        dims, number = (
            [loops[d] for d in range(nest.loop_count)],
            list(nest.op.results).index(result),
        )
        known: dict[ir.Value, Term] = {}
        for i, (argument, operand) in enumerate(
            zip(nest.block.arguments, nest.operands, strict=False)
        ):
            indices = [evaluate(x, dims, []) for x in nest.maps[i].results]
            if not isinstance(operand.type, ir.RankedTensorType):
                known[argument] = self.host(operand)
            elif i >= nest.input_count and nest.reduced:
                own = i == nest.input_count + number
                known[argument] = Term("running total", argument.type, (), None if own else i)
            elif None in indices or not self._is_inside(nest, i):
                return None
            else:
                known[argument] = terms.read(operand, [x for x in indices if x is not None])
        if not self.run(ops(nest.block)[:-1], known, dims):
            return None
        value = nest.yielded[number]
        return known[value] if value in known else self.host(value)

    def _is_inside(self, nest: Structured, operand: int) -> bool:
        """Upstream verifies an index such as `2 * i + j` only against a static size."""
        pairs = zip(nest.dims(operand), self.sizes.shape(nest.operands[operand]), strict=True)
        return all(dim is not None or size.constant is not None for dim, size in pairs)

    def run(self, work: list[ir.Operation], known: dict[ir.Value, Term], dims: list[Poly]) -> bool:
        """Add the results of scalar ops to `known`. False if one is not understood."""
        for op in work:
            is_gather = op.name == "tensor.extract"
            given = list(op.operands)[is_gather:]
            operands = [known[x] if x in known else self.host(x) for x in given]
            if op.name == "linalg.index":
                term = terms.integer(dims[op.attributes["dim"].value], types.index())
            elif op.name == "arith.constant" and (literal := _constant(op.results[0])):
                term = literal
            elif is_gather:
                term = Term(terms.GATHER, op.results[0].type, tuple(operands), op.operands[0])
            elif is_elementwise(op) and operands and "roundingmode" not in op.attributes:
                detail = op.attributes["predicate"].value if "predicate" in op.attributes else None
                term = terms.make(op.name, op.results[0].type, *operands, detail=detail)
            else:
                return False
            known[op.results[0]] = term
        return True

    def host(self, value: ir.Value) -> Term:
        if self.sizes.knows(value) and (
            value.type != types.i1() or self.sizes.number(value).constant is not None
        ):
            return terms.integer(self.sizes.number(value), value.type)
        return _constant(value) or Term(terms.HOST, value.type, (), value)

    def _through_reshape(self, source: ir.Value, element: Term) -> Term | None:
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
                raise _Split
            taken, size = [digit, *taken], rest
        return taken


def _as_maximum(term: Term) -> Term:
    """`a > b ? a : b` by its name."""
    test, *arms = term.operands if term.name == "arith.select" else (term,)
    is_order = test.name == "arith.cmpf" and test.detail in _ORDERS
    if is_order and list(test.operands)[:: _ORDERS[test.detail]] == arms:
        return Term("arith.maximumf", term.type, tuple(arms))
    return term


def _constant(value: ir.Value) -> Term | None:
    op = producer(value, "arith.constant")
    kinds = ir.DenseElementsAttr | ir.FloatAttr | ir.IntegerAttr | ir.BoolAttr
    number = constant_of(value) if op and isinstance(op.attributes["value"], kinds) else None
    return None if number is None else terms.constant(number, types.element(value.type))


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
