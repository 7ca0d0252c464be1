"""Conversions of a traced number to another dtype, and new numbers that are like one."""

from __future__ import annotations

from typing import Any

import numpy as np

from attnc.frontend.tracing import kinds
from attnc.frontend.tracing.arithmetic import unify, where
from attnc.frontend.tracing.indexing import detached, is_array
from attnc.frontend.tracing.kinds import BOOL, FLOATS, INT64, INTEGERS
from attnc.frontend.tracing.value import Function, Symbol, Traced, Untraceable


def _kind_of(dtype: Any) -> str:
    """Of a dtype of any library, or of something that has one."""
    dtype = dtype.dtype if isinstance(dtype, Symbol) or is_array(dtype) else dtype
    is_torch = type(dtype).__module__ == "torch"
    name = str(dtype).removeprefix("torch.") if is_torch else np.dtype(dtype).name
    if name not in (*FLOATS, *kinds.LIMITS):
        raise Untraceable(f"a traced value cannot be converted to {dtype!r}")
    return name


def converted(x: Traced, kind: str) -> Traced:
    """A new symbol. Processors take a float to a narrow integer by way of a wider one."""
    if x.kind in FLOATS and kind in INTEGERS and kinds.bits(kind) < 32:
        x = x.convert("int32")
    found = x.convert(kind).copy()
    found.torch_kind = kind
    return found


def cast(input: Traced, dtype: Any, *, copy: bool = False, non_blocking: bool = False) -> Traced:
    """Unless it makes a `copy`, torch gives the tensor itself if that has the dtype already."""
    found = converted(input, kind := _kind_of(dtype))
    is_same = not copy and kind in (input.kind, input.torch_kind)
    return found.as_view_of(input) if is_same else fresh(found)


def fresh(input: Traced) -> Traced:
    """A copy, which under `torch.no_grad` passes no gradient."""
    is_stopped = input.kind in FLOATS and input.tracer.stops_gradients()
    return detached(input) if is_stopped else input.copy()


def view(input: Traced) -> Traced:
    return input.copy().as_view_of(input)


def detach(input: Traced) -> Traced:
    return detached(input).copy().as_view_of(input)


def to(
    input: Traced, *places: Any, dtype: Any = None, device: Any = None, **options: Any
) -> Traced:
    """torch's. Every traced value is where the kernel runs, so a device changes nothing."""
    for place in places:
        if type(place) is bool:
            raise Untraceable("give non_blocking and copy as keywords")
        if type(place) not in (str, int) and type(place).__name__.lower() != "device":
            dtype = place
    if dtype is None:
        return cast(input, input.kind, **options)
    return cast(input, dtype, **options)


def full_like(input: Traced, fill_value: Any, dtype: Any = None, *, device: Any = None) -> Traced:
    kind = input.kind if dtype is None else _kind_of(dtype)
    found = _as_kind(input, fill_value, kind)
    found.torch_kind = input.torch_kind if dtype is None else kind
    return detached(found) if type(fill_value) is Traced else found


def _as_kind(like: Traced, value: Any, kind: str) -> Traced:
    if type(value) is int and kind in INTEGERS:
        return like.tracer.constant(value, kind)
    at_least = kinds.FLOAT64 if kind in FLOATS else INT64
    return converted(unify(value, at_least=at_least, tracer=like.tracer)[0], kind)


def filled(number: int) -> Function:
    """`zeros_like` or `ones_like`."""
    return lambda input, dtype=None, *, device=None: full_like(input, number, dtype)


def new_full(input: Traced, size: Any, fill_value: Any, **options: Any) -> Traced:
    if tuple(size):
        raise Untraceable(f"a new tensor must have the size (), got {size}")
    return full_like(input, fill_value, **options)


def masked_fill(input: Any, mask: Any, value: Any) -> Traced:
    if getattr(mask, "kind", None) != BOOL or type(input) is not Traced:
        raise Untraceable("masked_fill needs a tensor, and a mask of bools")
    return where(mask, _as_kind(input, value, input.kind), input)
