"""Sums, dot products and other functions of a whole short row."""

from __future__ import annotations

import functools
import math
import re
from collections.abc import Sequence
from typing import Any

from attnc.frontend.tracing import arithmetic, indexing
from attnc.frontend.tracing.arithmetic import add, compare, divide, multiply, subtract, unify, where
from attnc.frontend.tracing.indexing import detached
from attnc.frontend.tracing.kinds import BOOL, FLOAT32, FLOATS, HALVES, INT64, UINT64
from attnc.frontend.tracing.value import Function, Row, Traced, Untraceable, first_symbol

_Items = Sequence[Traced]
_DOT_PRODUCT = re.compile(r"(\.\.\.)?(\w),(\.\.\.)?\2(->(\.\.\.)?)?")


def _items(row: Any) -> _Items:
    if not isinstance(row, Row):
        raise Untraceable(
            "a function sees one score at a time, so only a row of a captured array can be summed "
            "or otherwise reduced"
        )
    return row.items


def _check_axis(*axes: Any) -> None:
    if any(axis not in (None, 0, -1, (0,), (-1,), [0], [-1]) for axis in axes):
        raise Untraceable("a row has one axis, which is -1")


def _reduction(fold: Function) -> Function:
    """Floats of 16 bits are folded in float32."""

    def function(
        input: Any,
        dim: Any = None,
        keepdim: bool = False,
        *,
        axis: Any = None,
        keepdims: bool = False,
    ) -> Traced | Row:
        _check_axis(dim, axis)
        items = _items(input)
        if items[0].kind in HALVES:
            found = fold([x.convert(FLOAT32) for x in items])
            found = found.convert(items[0].kind) if found.kind in FLOATS else found
        else:
            found = fold(items)
        return Row([found]) if keepdim or keepdims else found

    return function


def _accumulated(combine: Function, items: _Items) -> Traced:
    """Narrow integers and bools count as int64."""
    if items[0].kind not in (*FLOATS, UINT64):
        items = [x.convert(INT64) for x in items]
    return functools.reduce(combine, items)


_sum = functools.partial(_accumulated, add)


def _extreme(choose: Function, items: _Items) -> Traced:
    """As in torch, all the elements that tie share the gradient equally."""
    found = detached(functools.reduce(choose, items))
    if found.kind not in FLOATS:
        return found
    ties = [compare("eq", x, found) for x in items]
    zero = _sum([where(tie, subtract(found, x), 0) for tie, x in zip(ties, items, strict=True)])
    share = divide(zero, _sum(ties).convert(found.kind))
    return where(arithmetic.is_finite(found), subtract(found, share), found)


def _truths(combine: Function) -> Function:
    return _reduction(lambda items: functools.reduce(combine, [x.convert(BOOL) for x in items]))


total, product = _reduction(_sum), _reduction(functools.partial(_accumulated, multiply))
mean = _reduction(lambda items: divide(_sum(list(map(arithmetic.real, items))), len(items)))
largest = _reduction(functools.partial(_extreme, arithmetic.maximum))
smallest = _reduction(functools.partial(_extreme, arithmetic.minimum))
some, every = _truths(arithmetic.bit_or), _truths(arithmetic.bit_and)


def dot(input: Any, other: Any, *, dim: Any = None, axis: Any = None) -> Traced:
    _check_axis(dim, axis)
    left, right = _items(input), _items(other)
    if len(left) != len(right):
        raise Untraceable(f"rows of {len(left)} and {len(right)} elements have no dot product")
    items = unify(*left, *right)
    kind = items[0].kind
    wide = [x.convert(FLOAT32) for x in items] if kind in HALVES else items
    return functools.reduce(add, map(multiply, wide[: len(left)], wide[len(left) :])).convert(kind)


def einsum(equation: Any, *operands: Any) -> Traced:
    if len(operands) != 2 or not _DOT_PRODUCT.fullmatch(str(equation).replace(" ", "")):
        raise Untraceable("of einsum, only the dot product of two rows is supported, as 'd,d'")
    return dot(*operands)


def norm(
    input: Any, ord: Any = None, *axes: Any, p: Any = None, dtype: None = None, **more: Any
) -> Any:
    """As in torch, the gradient of a row of zeros is 0."""
    order = next((x for x in (ord, p) if x not in (None, "fro")), 2)
    if order not in (1, 2, math.inf) or dtype is not None:
        raise Untraceable("a norm's order must be 1, 2 or inf, and it takes no dtype")

    def fold(items: _Items) -> Traced:
        items = list(map(arithmetic.real, items))
        if order != 2:
            sizes = list(map(arithmetic.absolute, items))
            return _sum(sizes) if order == 1 else _extreme(arithmetic.maximum, sizes)
        squares = _sum([multiply(x, x) for x in items])
        return arithmetic.of_floats("sqrt")(arithmetic.at_least(0, squares))

    return _reduction(fold)(input, *axes, **more)


def unsqueeze(input: Any, dim: Any = None, *, axis: Any = None) -> Row:
    """A number as a row of one, which broadcasts."""
    _check_axis(dim, axis)
    return indexing.index(input.tracer, input, (..., None))


def squeeze(input: Any, dim: Any = None, *, axis: Any = None) -> Any:
    _check_axis(dim, axis)
    return indexing.index(input.tracer, input, 0) if input.shape == (1,) else input


def unbind(input: Any, dim: int = 0) -> tuple[Traced, ...]:
    _check_axis(dim)
    return tuple(indexing.index(x.tracer, input, i) for i, x in enumerate(_items(input)))


def size(input: Any, dim: int | None = None) -> Any:
    return input.shape if dim is None else input.shape[dim]


def take(input: Any, indices: Any) -> Any:
    if getattr(input, "ndim", None) != 1:
        raise Untraceable("take needs an array of one dim")
    return indexing.index(input.tracer, input, indices)


def embedding(
    input: Any,
    weight: Any,
    padding_idx: int | None = None,
    max_norm: float | None = None,
    norm_type: float = 2.0,
    scale_grad_by_freq: bool = False,
    sparse: bool = False,
) -> Any:
    if padding_idx is not None or max_norm is not None or scale_grad_by_freq or sparse:
        raise Untraceable("an embedding may have none of its options; index its weight instead")
    origin = first_symbol((input, weight))
    assert origin is not None
    return indexing.index(origin.tracer, weight, input)
