"""Indexes captured arrays and rows, and takes in whatever else meets a traced value."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from types import EllipsisType, NoneType
from typing import Any

import numpy as np

from attnc.frontend.tracing import kinds
from attnc.frontend.tracing.kinds import FLOATS, INT64, INTEGERS
from attnc.frontend.tracing.value import Capture, Later, Row, Symbol, Traced, Tracer, Untraceable

MAX_ROW = 64
_WHOLE = slice(None)


class Part(Row):
    """A captured array with some axes left to index. With one left, it can be used as a row."""

    def __init__(
        self, tracer: Tracer, array: Capture, indices: Sequence[Traced | None], is_detached: bool
    ) -> None:
        self.tracer, self.array, self.indices, self.is_detached = (
            tracer,
            array,
            indices,
            is_detached,
        )
        self.free_axes = [axis for axis, index in enumerate(indices) if index is None]

    @property
    def ndim(self) -> int:  # type: ignore[override]
        return len(self.free_axes)

    @property
    def shape(self) -> tuple[int, ...]:
        return tuple(map(self.array.size, self.free_axes))

    @property
    def dtype(self) -> Any:
        return self.tracer.dtype(self.array.kind)

    @functools.cached_property
    def items(self) -> Sequence[Traced]:
        if self.ndim > 1 or not 0 < len(self) <= MAX_ROW:
            raise Untraceable(
                "index the array down to one element first, as in bias[h], or to one row of up to "
                f"{MAX_ROW} elements"
            )
        return [self.at([self.tracer.constant(i, INT64)]) for i in range(len(self))]

    def at(self, more: Sequence[Traced | None], is_detached: bool = False) -> Any:
        """With these indices for its free axes, where None leaves one free."""
        rest = iter(more)
        indices = [next(rest) if index is None else index for index in self.indices]
        is_detached |= self.is_detached
        known = [index for index in indices if index is not None]
        if len(known) < len(indices):
            return Part(self.tracer, self.array, indices, is_detached)
        element = self.tracer.step("load", self.array.kind, *known, detail=self.array.number)
        return detached(element) if is_detached else element


_SEVERAL = (slice, Row, Part)  # The indices that leave an axis.


def detached(x: Traced) -> Traced:
    """The same number, through which no gradient flows."""
    if x.kind not in FLOATS:
        return x
    found = x.tracer.step("detach", x.kind, x)
    found.torch_kind = x.torch_kind
    return found


def is_array(thing: Any) -> bool:
    return hasattr(type(thing), "__dlpack__") or hasattr(type(thing), "wrapped_array")


def lift(tracer: Tracer, thing: Any) -> Any:
    """An array or a NumPy scalar as a symbol. Anything else, a Python number too, is kept."""
    kind = type(thing)
    if kind in (int, float, bool):
        return thing
    if issubclass(kind, Symbol):
        if thing.tracer is not tracer:
            raise Untraceable("a traced value was kept from an earlier call")
        if (kind is Traced and thing.is_stale) or (
            kind is Row and any(map(_is_stale, thing.items))
        ):
            raise Untraceable(
                "this value may share its memory with one that was changed in place; clone it first"
            )
        return thing
    if issubclass(kind, np.generic):
        return thing.item() if tracer.scores.are_torch else _scalar(tracer, thing)
    if not is_array(thing):
        return thing
    found = tracer.capture(thing)
    if not isinstance(found, Capture):
        return _scalar(tracer, found)
    whole = Part(tracer, found, [None] * found.rank, False)
    return whole if found.rank else whole.at([])


def _is_stale(x: Traced) -> bool:
    return x.is_stale


def _scalar(tracer: Tracer, number: np.generic) -> Traced:
    if (kind := number.dtype.name) not in (*FLOATS, *kinds.LIMITS):
        raise Untraceable(f"a traced value cannot be combined with a {kind}")
    return tracer.constant(number.item(), kind)


def index(tracer: Tracer, array: Any, key: Any) -> Any:
    """`array[key]`, for a captured array, a row or a traced number."""
    array, keys = lift(tracer, array), list(key) if type(key) is tuple else [key]
    if type(array) not in (Traced, Row, Part):
        raise Untraceable(f"a {type(array).__name__} cannot be indexed by a traced value")
    keys, rank = [lift(tracer, x) for x in keys], array.ndim
    if type(array) is Traced:
        return _of_number(array, [x for x in keys if x is not ...])
    kinds_of_key = list(map(type, keys))
    gaps = kinds_of_key.count(EllipsisType)
    if len(keys) - gaps > rank or gaps > 1 or NoneType in kinds_of_key:
        raise Untraceable(f"index an array of {rank} dims by up to {rank} integers or slices")
    gap = kinds_of_key.index(EllipsisType) if gaps else len(keys)
    keys[gap : gap + gaps] = [_WHOLE] * (rank - len(keys) + gaps)
    return _of_part(array, keys) if type(array) is Part else _of_row(array, keys[0])


def _of_number(number: Traced, keys: list[Any]) -> Traced | Row:
    if list(map(type, keys)) not in ([], [NoneType]):
        raise Untraceable("a traced number has no axes to index")
    view = number.copy().as_view_of(number)
    return Row([view]) if keys else view


def _of_part(part: Part, keys: list[Any]) -> Any:
    """A slice, or a row of indices, must be on the only axis that is left."""
    several = [x for x in keys if type(x) in _SEVERAL]
    indices = [None if type(x) in _SEVERAL else _integer(part, x) for x in keys]
    found = part.at(indices, part.array.kind in FLOATS and part.tracer.stops_gradients())
    if not several or all(
        type(x) is slice and x.start is x.stop is x.step is None for x in several
    ):
        return found
    if len(several) > 1:
        raise Untraceable("index the array down to one element or one row, with no slices but one")
    if type(several[0]) is slice:
        return _of_row(found, several[0])
    return Row([found.at([_integer(part, x)]) for x in several[0].items])


def _integer(part: Part, key: Any) -> Traced:
    if type(key) is int or (type(key) is Later and not key.is_float):
        return part.tracer.constant(key, INT64)
    if type(key) is not Traced or key.kind not in INTEGERS:
        raise Untraceable("an index must be an integer; use // and not /")
    return key.copy()


def _of_row(row: Row, key: Any) -> Traced | Row:
    if type(key) not in (int, slice):
        raise Untraceable("a row that was computed takes only a constant index or slice")
    chosen = row.items[key] if type(key) is slice else [row.items[key]]
    is_detached = row.tracer.stops_gradients()
    views = [(detached(x) if is_detached else x).copy().as_view_of(x) for x in chosen]
    return Row(views) if type(key) is slice else views[0]
