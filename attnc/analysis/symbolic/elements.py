"""Says what one element of a tensor is, by looking through the ops that made the tensor."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from mlir import ir

from attnc.analysis.symbolic import terms
from attnc.analysis.symbolic.polynomial import ONE, ZERO, Poly, evaluate, product
from attnc.analysis.symbolic.positions import Positions, Split, index_of
from attnc.analysis.symbolic.sizes import RESHAPES, Sizes
from attnc.analysis.symbolic.terms import Position, Term
from attnc.dialects.tile import is_elementwise
from attnc.ir import slices, types
from attnc.ir.predicates import GREATER, LESS
from attnc.ir.rewrite import constant_of, ops, producer
from attnc.ir.structured import Structured

_Found = TypeVar("_Found")
_TOTAL = "running total"  # The name of a term that stands for what a reduction has so far.
# The op that adds to it: the kind of reduction, and its neutral element.
_COMBINERS = {
    "arith.addf": ("sum", 0.0),
    "arith.maximumf": ("max", float("-inf")),
    "arith.maxnumf": ("max", float("-inf")),
    "arith.andi": ("all", True),
    "arith.ori": ("any", False),
}


@dataclass(frozen=True)
class Reduction:
    """The "sum", "max", "all" or "any" of `term` over some positions."""

    kind: str
    term: Term
    over: tuple[Position, ...]
    initial: Term | None  # None if it is the neutral element.


class Elements(Positions):
    """An element is a READ term. Opening it gives its formula in reads of earlier tensors."""

    def __init__(self, sizes: Sizes) -> None:
        super().__init__(sizes)
        self._expanded: dict[Term, Term] = {}
        self.seen: dict[ir.Operation, None] = {}  # The ops that have been looked through.
        self.closed: set[ir.Operation] = set()  # Those that are not to be.

    def settled(self, attempt: Callable[[], _Found]) -> _Found:
        """What `attempt` gives once it splits no more positions."""
        while True:
            self.seen, self._expanded = {}, {}
            try:
                return attempt()
            except Split:
                continue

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
        if op is None or op in self.closed:
            return None
        if op.name == "arith.constant":
            return _constant(element.tensor)
        if op.name == "tensor.splat":
            return self.host(op.operands[0])
        if op.name in RESHAPES and isinstance(op.operands[0].type, ir.RankedTensorType):
            found = self.through_reshape(op.operands[0], element)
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
        start = nest.operands[nest.output_of(element.tensor)]
        old = Term(_TOTAL, element.type)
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
        indices = dict.fromkeys(extents, ZERO)
        dims, shape = nest.dims(nest.output_of(element.tensor)), self.sizes.shape(element.tensor)
        for dim, index, size in zip(dims, element.indices, shape, strict=True):
            if dim is not None and dims.count(dim) == 1:
                indices[dim] = index
            elif size != ONE:
                return None
        return indices, {d: extents[d] for d in sorted(extents) if d not in dims}

    def _body(self, nest: Structured, loops: dict[int, Poly], result: ir.Value) -> Term | None:
        """What the op yields for `result` when its loops are at these indices."""
        dims = [loops[d] for d in range(nest.loop_count)]
        output, known = nest.output_of(result), dict[ir.Value, Term]()
        pairs = zip(nest.block.arguments, nest.operands, strict=False)
        for i, (argument, operand) in enumerate(pairs):
            indices = [evaluate(x, dims, []) for x in nest.maps[i].results]
            if not isinstance(operand.type, ir.RankedTensorType):
                known[argument] = self.host(operand)
            elif i >= nest.input_count and nest.reduced:
                known[argument] = Term(_TOTAL, argument.type, (), None if i == output else i)
            elif None in indices or not self._is_inside(nest, i):
                return None
            else:
                known[argument] = terms.read(operand, [x for x in indices if x is not None])
        if not self.run(ops(nest.block)[:-1], known, dims):
            return None
        value = nest.yielded[output - nest.input_count]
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
        """A scalar that is computed outside any loop, as a polynomial or a number if it is one."""
        if self.sizes.knows(value) and (
            value.type != types.i1() or self.sizes.number(value).constant is not None
        ):
            return terms.integer(self.sizes.number(value), value.type)
        return _constant(value) or Term(terms.HOST, value.type, (), value)


def _as_maximum(term: Term) -> Term:
    """`a > b ? a : b` by its name."""
    test, *arms = term.operands if term.name == "arith.select" else (term,)
    is_order = test.name == "arith.cmpf" and test.detail in GREATER | LESS
    if is_order and list(test.operands)[:: 1 if test.detail in GREATER else -1] == arms:
        return Term("arith.maximumf", term.type, tuple(arms))
    return term


def _constant(value: ir.Value) -> Term | None:
    op = producer(value, "arith.constant")
    kinds = ir.DenseElementsAttr | ir.FloatAttr | ir.IntegerAttr | ir.BoolAttr
    number = constant_of(value) if op and isinstance(op.attributes["value"], kinds) else None
    return None if number is None else terms.constant(number, types.element(value.type))
