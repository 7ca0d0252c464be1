"""Writes attention as two matmuls and a softmax, for foreign ops that can do anything in between.

`raise-attention` then fuses it as it would a model's own, unless its scores are needed elsewhere.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Sequence
from typing import NamedTuple

from mlir import ir

from attnc.ir import emit, reshapes, types
from attnc.ir.structured import emit_empty, emit_generic, emit_matmul, emit_position, emit_reduction

Dim = Hashable
Position = Callable[[Dim], ir.Value]  # Inside a body: the index along a dim.


class Labelled(NamedTuple):
    """A tensor, and the dim along each of its axes. None is an axis of size 1."""

    value: ir.Value
    dims: Sequence[Dim]

    def size(self, dim: Dim) -> emit.Operand:
        return emit.size(self.value, self.dims.index(dim))

    def split(self, dim: Dim, inner: Dim, count: emit.Operand) -> Labelled:
        """View `dim` as `count` groups, whose members lie along the new dim `inner`."""
        if dim not in self.dims:
            return self
        axis, members = self.dims.index(dim), emit.div(self.size(dim), emit.maximum(count, 1))
        dims = [*self.dims[: axis + 1], inner, *self.dims[axis + 1 :]]
        return Labelled(reshapes.split_axis(self.value, axis, count, members), dims)

    def merged(self, dim: Dim) -> ir.Value:
        """With `dim` and the next as one axis."""
        return reshapes.merge_axes(self.value, self.dims.index(dim))


def matmul(a: Labelled, b: Labelled, dims: Sequence[Dim]) -> Labelled:
    """It sums over the dims that the result lacks, in f32 or f64."""
    loops = [x for x in dict.fromkeys([*dims, *a.dims, *b.dims]) if x is not None]
    sizes = [(a if dim in a.dims else b).size(dim) for dim in dims]
    scalar = max((types.accumulator(x.value.type) for x in (a, b)), key=lambda x: x.width)
    factors = [(x.value, _axes(x, loops)) for x in (a, b)]
    return Labelled(emit_matmul(factors, sizes, len(loops), scalar), dims)


def elementwise(
    compute: Callable[..., ir.Value], *inputs: Labelled, scalar: ir.Type | None = None
) -> Labelled:
    """`compute(position, *elements)`, with the shape and by default the type of the first input."""
    first, dims = inputs[0].value, list(inputs[0].dims)
    empty = emit_empty(emit.sizes(first), scalar or first.type.element_type)

    def element(*elements: ir.Value) -> ir.Value:
        return compute(lambda dim: emit_position(dims.index(dim)), *elements)

    return Labelled(emit_generic([(x.value, _axes(x, dims)) for x in inputs], empty, element), dims)


def converted(tensor: Labelled, scalar: ir.Type) -> Labelled:
    if tensor.value.type.element_type == scalar:
        return tensor
    return elementwise(lambda _, x: emit.convert(x, scalar), tensor, scalar=scalar)


def masked(score: ir.Value, mask: ir.Value) -> ir.Value:
    """A float is added. A bool, or an integer, hides the key unless it is true."""
    if types.is_float(mask.type):
        return emit.add(score, emit.convert(mask, score.type))
    keeps = mask if mask.type == types.i1() else emit.compare("ne", mask, 0)
    return emit.select(keeps, score, -math.inf)


class Softmax(NamedTuple):
    """A row with no score above -inf has weights of zero."""

    weights: Labelled
    row_max: Labelled
    row_sum: Labelled  # Of exp(score - row_max).

    @classmethod
    def of(cls, scores: Labelled, keys: Sequence[Dim]) -> Softmax:
        def folded(x: Labelled, combiner: str, initial: float) -> Labelled:
            for dim in keys:
                value = emit_reduction(x.value, x.dims.index(dim), combiner, initial)
                x = Labelled(value, [other for other in x.dims if other != dim])
            return x

        def weight(_: Position, x: ir.Value, total: ir.Value, is_empty: ir.Value) -> ir.Value:
            return emit.select(is_empty, 0.0, emit.div(x, total))

        row_max = folded(scores, "arith.maximumf", -math.inf)
        growth = elementwise(lambda _, *x: emit.apply("math.exp", emit.sub(*x)), scores, row_max)
        row_sum = folded(growth, "arith.addf", 0.0)
        hidden = elementwise(
            lambda _, x: emit.compare("oeq", x, -math.inf), scores, scalar=types.i1()
        )
        weights = elementwise(weight, growth, row_sum, folded(hidden, "arith.andi", True))
        return cls(weights, row_max, row_sum)


def _axes(tensor: Labelled, loops: Sequence[Dim]) -> list[int | None]:
    return [None if dim is None else loops.index(dim) for dim in tensor.dims]
