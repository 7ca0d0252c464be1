"""Turns formulas back into IR: a view where one will do, and otherwise a linalg.generic."""

from __future__ import annotations

import functools
from collections.abc import Callable, Collection, Sequence

from mlir import ir

from attnc.analysis.symbolic import terms
from attnc.analysis.symbolic.elements import Elements
from attnc.analysis.symbolic.polynomial import ONE, Poly, Symbol, product
from attnc.analysis.symbolic.positions import Walk
from attnc.analysis.symbolic.terms import Position, Term, positions_in
from attnc.ir import emit, reshapes, slices, types
from attnc.ir.structured import emit_empty, emit_generic, emit_position

_MAX_RANK = 5  # What the GPU's copy engine can address.

Axes = list[Position | None]  # None is an axis of size 1.


def walks_of(element: Term) -> list[Walk] | None:
    """How a read goes along each axis, if a view can do the same."""
    walks = [Walk.of(index) for index in element.indices] if element.name == terms.READ else [None]
    found = [walk for walk in walks if walk is not None]
    digits = [digit for walk in found for digit in walk.digits]
    return found if len(found) == len(walks) and len(set(digits)) == len(digits) else None


def emit_poly(poly: Poly, symbol: Callable[[Symbol], ir.Value], type_: ir.Type) -> ir.Value:
    total: emit.Operand = 0
    for monomial, factor in sorted(poly.terms, key=lambda term: (term[1] < 0, not term[0])):
        part = emit.product([*map(symbol, monomial), abs(factor)])
        total = emit.add(total, part) if factor > 0 else emit.sub(total, part)
    return emit.constant(total, type_)


def emit_op(term: Term, operands: Sequence[ir.Value]) -> ir.Value:
    """A term that does not depend on where it is emitted."""
    if term.name == terms.CONSTANT:
        return emit.constant(term.number, term.type)
    if term.name == terms.HOST:
        return term.detail
    if term.name == terms.GATHER:
        return emit.load(term.tensor, *operands)
    return emit.value(term.name, operands, term.type, predicate=term.detail)


class Tensors:
    """Emits at the insertion point."""

    def __init__(self, elements: Elements) -> None:
        self.elements, self.sizes = elements, elements.sizes

    def check_slices(self) -> None:
        """The slices that were looked through may be erased, and their checks with them."""
        for op in self.elements.seen:
            is_slice = op.name == "tensor.extract_slice"
            for axis, bounds in enumerate(slices.ranges_of(op) if is_slice else []):
                offset, size, step = map(self.sizes.number, bounds)
                limit = self.sizes.shape(op.operands[0])[axis]
                spare = limit - offset - (size - 1) * step - 1
                if not (offset.is_natural and step.is_natural and spare.is_natural):
                    message = f"{emit.MISFIT}: a slice runs out of its tensor"
                    given = self._range(offset, size, step)
                    slices.check_range(given, self.sizes.emit(limit), message)

    def _range(self, offset: Poly, size: Poly, step: Poly) -> slices.Range:
        return self.sizes.emit(offset), self.sizes.emit(size), self.sizes.emit(step)

    def scalar(self, term: Term) -> ir.Value:
        """Of a term that reads no tensor and has no position."""
        return self._evaluator({}, [])(term)

    def view(self, element: Term) -> tuple[ir.Value, Axes]:
        """The tensor that a read walks over, with an axis for each of its positions."""
        walks, shape = walks_of(element), self.sizes.shape(element.tensor)
        assert walks is not None
        tensor, axes = element.tensor, [list(walk.digits) for walk in walks]
        is_whole = all(walk.covers(size) for walk, size in zip(walks, shape, strict=True))
        is_tidy = axes[-1:] != [[]] and sum(len(own) or 1 for own in axes) <= _MAX_RANK
        if not is_whole or not is_tidy:
            ranges = [self._range(walk.offset, walk.count, walk.step) for walk in walks]
            tensor = slices.emit_slice(tensor, ranges, [i for i, own in enumerate(axes) if not own])
            axes = [own for own in axes if own]
        groups: list[Axes] = [[*own] or [None] for own in axes]
        return self._split(tensor, groups), [digit for own in groups for digit in own]

    def _split(self, tensor: ir.Value, groups: list[Axes]) -> ir.Value:
        extents = [[ONE if digit is None else digit.extent for digit in own] for own in groups]
        static = [product(own).constant for own in extents]
        tensor = cast(tensor, types.tensor(static, tensor.type.element_type))
        if all(len(own) == 1 for own in groups):
            return tensor
        sizes = [self.sizes.emit(extent) for own in extents for extent in own]
        return reshapes.expand_shape(tensor, _runs(groups), sizes)

    def type_of(self, axes: Sequence[Position | None], scalar: ir.Type) -> ir.Type:
        return types.tensor([1 if x is None else x.extent.constant for x in axes], scalar)

    def merge(self, tensor: ir.Value, groups: Sequence[Sequence[object]]) -> ir.Value:
        """Make each run of axes one."""
        if all(len(own) == 1 for own in groups) and len(groups) == tensor.type.rank:
            return tensor
        return reshapes.collapse_shape(tensor, _runs(groups))

    def view_or_copy(
        self, term: Term, order: Sequence[Position], last: Collection[Position | None] = ()
    ) -> tuple[ir.Value, Axes]:
        """A copy has its positions in this order. A view must end in one of `last`, if any."""
        if is_viewable(term, last):
            return self.view(term)
        axes: Axes = [position for position in order if position in term.positions]
        return self.compute(term, axes or [None]), axes or [None]

    def compute(self, term: Term, axes: Sequence[Position | None]) -> ir.Value:
        """A new tensor of the term's values."""
        inputs, reads = [], []
        for part in term.walk():
            if part.name == terms.READ and (operand := self._operand(part, axes)):
                inputs.append(operand)
                reads.append(part)
        sizes = [1 if x is None else self.sizes.emit(x.extent) for x in axes]

        def element(*values: ir.Value) -> ir.Value:
            return self._evaluator(dict(zip(reads, values, strict=True)), axes)(term)

        return emit_generic(inputs, emit_empty(sizes, term.type), element)

    def _operand(
        self, element: Term, axes: Sequence[Position | None]
    ) -> tuple[ir.Value, Sequence[int | ir.AffineExpr | None]] | None:
        """A read as an input with an indexing map, if it can be one."""
        if walks_of(element) is not None:
            tensor, own = self.view(element)
            return tensor, [None if x is None else axes.index(x) for x in own]
        exprs = []
        for index, size in zip(element.indices, self.sizes.shape(element.tensor), strict=True):
            walk = Walk.of(index)
            if walk and len(walk.digits) == 1 and walk.covers(size):
                exprs.append(ir.AffineDimExpr.get(axes.index(walk.digits[0])))
                continue
            positions = sorted(positions_in(index))
            factors = [index.factor_of(position).constant for position in positions]
            offset = index.substitute(dict.fromkeys(positions, Poly())).constant
            if None in factors or offset is None or (len(factors), offset) == (1, 0):
                return None
            dims = (ir.AffineDimExpr.get(axes.index(position)) for position in positions)
            parts = (dim * factor for dim, factor in zip(dims, factors, strict=True))
            exprs.append(sum(parts, ir.AffineConstantExpr.get(offset)))
        return element.tensor, exprs

    def _evaluator(
        self, known: dict[Term, ir.Value], axes: Sequence[Position | None]
    ) -> Callable[[Term], ir.Value]:
        @functools.cache
        def symbol(x: Symbol) -> ir.Value:
            is_loop = isinstance(x, Position)
            return emit_position(axes.index(x)) if is_loop else self.sizes.emit(Poly.of(x))

        def index(poly: Poly) -> ir.Value:
            return emit_poly(poly, symbol, types.index())

        def evaluate(term: Term) -> ir.Value:
            if term in known:
                return known[term]
            if term.name == terms.INTEGER:
                value = emit.convert(index(term.detail), term.type)
            elif term.name == terms.AT_LEAST_ZERO:
                value = emit.compare("sge", index(term.detail), 0)
            elif term.name == terms.READ:
                value = emit.load(term.tensor, *map(index, term.indices))
            else:
                value = emit_op(term, list(map(evaluate, term.operands)))
            known[term] = value
            return value

        return evaluate


def is_viewable(term: Term, last: Collection[Position | None] = ()) -> bool:
    """With `last`, its elements must also lie side by side along one of those positions."""
    walks = walks_of(term)
    if walks is None or not term.positions:
        return False
    final = next(walk for walk in reversed(walks) if walk.digits)
    return not last or (final.digits[-1] in last and walks[-1].offset.constant is not None)


def insert_unit_axis(tensor: ir.Value, at: int) -> ir.Value:
    sizes = emit.sizes(tensor)
    groups = [[size] for size in sizes]
    if groups:  # The new axis is split off a neighbour, if there is one.
        groups[min(at, len(sizes) - 1)].append(1)
    return reshapes.expand_shape(tensor, _runs(groups), [*sizes[:at], 1, *sizes[at:]])


def cast(tensor: ir.Value, type_: ir.Type) -> ir.Value:
    return tensor if tensor.type == type_ else emit.value("tensor.cast", [tensor], type_)


def _runs(groups: Sequence[Sequence[object]]) -> list[list[int]]:
    """The groups with their members numbered from 0, as a reshape takes them."""
    numbers = iter(range(sum(map(len, groups))))
    return [[next(numbers) for _ in own] for own in groups]
