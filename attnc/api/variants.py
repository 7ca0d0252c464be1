"""Checks the options that make a variant of attention, and gathers the arrays that it captures."""

from __future__ import annotations

import functools
import numbers
from typing import Any

from attnc.api import request
from attnc.frontend.tracing import variants
from attnc.frontend.tracing.fingerprint import Unknown, fingerprint
from attnc.frontend.tracing.tape import BOOL, FLOAT, INT, LONG, Variant
from attnc.frontend.tracing.variants import Recipe
from attnc.runtime.libraries import library_of
from attnc.runtime.view import View

_Kept = tuple[Variant, dict[str, int]]  # With each captured array's number in the fingerprint.
_MAX_KEPT_TRACES = 1024
_MISSING: Any = object()

_kept_traces: dict[Any, _Kept | None] = {}
_trace_plain = functools.lru_cache(maxsize=256)(variants.trace)


def recipe(
    causal: bool | str,
    window: Any,
    softcap: Any,
    alibi_slopes: Any,
    sinks: Any,
    score_mod: Any,
    mask_mod: Any,
) -> Recipe:
    for name, function in (("score_mod", score_mod), ("mask_mod", mask_mod)):
        if function is not None and not callable(function):
            raise TypeError(f"{name} must be a function, got {type(function).__name__}")
    if softcap is not None and (softcap := request.real(softcap, "softcap")) <= 0:
        raise ValueError(f"softcap must be positive, or None for no cap; got {softcap}")
    alignment = "top_left" if causal is True else causal or None
    sides = (None, None) if window is None else _window(window)
    return Recipe(alignment, sides, softcap, alibi_slopes, sinks, score_mod, mask_mod)


def _window(window: Any) -> tuple[int | None, int | None]:
    def is_side(side: Any) -> bool:
        is_integer = isinstance(side, numbers.Integral) and not isinstance(side, bool)
        return side is None or (is_integer and side >= 0)

    if not isinstance(window, tuple | list) or len(window) != 2 or not all(map(is_side, window)):
        raise ValueError(f"window must be (left, right), each 0 or more, or None; got {window!r}")
    left, right = (None if side is None else int(side) for side in window)
    return left, right


def trace(recipe: Recipe, query: View) -> tuple[Variant, dict[str, Any]]:
    """The functions, and by name the arrays that they capture.

    A function is traced again unless its fingerprint is known, so no captured number goes stale.
    """
    if all(part is None for part in recipe[3:]):
        return _trace_plain(recipe), {}
    reached: list[Any] = []
    try:
        key = fingerprint(tuple(recipe), reached)
    except Unknown:
        return _trace(recipe, query, opaque=False)
    kept = _kept_traces.get(key, _MISSING)
    if kept is _MISSING:
        if len(_kept_traces) >= _MAX_KEPT_TRACES:
            _kept_traces.clear()
        kept = _kept_traces[key] = _trace_to_keep(recipe, query, reached)
    if kept is None:
        return _trace(recipe, query, opaque=False)
    return kept[0], {name: reached[number] for name, number in kept[1].items()}


def _trace_to_keep(recipe: Recipe, query: View, reached: list[Any]) -> _Kept | None:
    numbers = {id(array): number for number, array in enumerate(reached)}
    try:
        variant, arrays = _trace(recipe, query, opaque=True)
        return variant, {name: numbers[id(array)] for name, array in arrays.items()}
    except Exception:  # It does more with its arrays than index them. Any real fault will recur.
        return None


def _trace(recipe: Recipe, query: View, opaque: bool) -> tuple[Variant, dict[str, Any]]:
    arrays: dict[str, Any] = {}
    known: dict[Any, tuple[int, int, str]] = {}

    seen: dict[int, tuple[Any, tuple[int, int, str]]] = {}  # It holds each array, and so its id.

    def capture(array: Any, name: str | None = None) -> tuple[int, int, str] | float:
        if name is None and id(array) in seen:
            return seen[id(array)][1]
        name = name or f"captured array {len(arrays)}"
        view = library_of(array, name).view(array, name)
        if not view.shape and view.device is None and query.device is not None:
            return view.as_numpy().item()  # As torch does, take it for a number.
        identity = view[:5] if name.startswith("captured") and not opaque else name
        if identity not in known:
            known[identity] = len(arrays), len(view.shape), _kind(view, name)
            arrays[name] = array
        seen[id(array)] = array, known[identity]
        return known[identity]

    given = {"alibi_slopes": recipe.alibi_slopes, "sinks": recipe.sinks}
    for name, array in given.items():
        if array is not None:
            _check_per_head(array, name)
            capture(array, name)
    roles = iter(name for name, array in given.items() if array is not None)  # They come first.
    return variants.trace(recipe, lambda array: capture(array, next(roles, None)), opaque), arrays


def _check_per_head(array: Any, name: str) -> None:
    view = library_of(array, name).view(array, name)
    if _kind(view, name) != FLOAT:
        raise TypeError(f"{name} must be floats, got {view.dtype}")
    if len(view.shape) not in ((1,) if name == "sinks" else (1, 2)):
        wanted = "[heads]" if name == "sinks" else "[heads] or [batch, heads]"
        raise ValueError(f"{name} must have the shape {wanted}, got {view.shape}")


def _kind(view: View, name: str) -> str:
    if view.dtype.kind == "u":
        raise TypeError(f"{name} must be bools, signed integers or floats, got {view.dtype}")
    if view.dtype.kind == "i":
        return LONG if view.dtype.itemsize == 8 else INT
    return BOOL if view.dtype.kind == "b" else FLOAT
