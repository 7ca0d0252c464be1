"""Checks the options that make a variant of attention, and gathers the arrays that it captures."""

from __future__ import annotations

import functools
import math
import numbers
from typing import Any

from attnc.calls import plain_values
from attnc.frontend.tracing import variants
from attnc.frontend.tracing.fingerprint import Unknown, fingerprint
from attnc.frontend.tracing.tape import BOOL, FLOAT, INT, LONG, Variant
from attnc.frontend.tracing.variants import Recipe
from attnc.runtime.libraries import Outline, library_of

_Kept = tuple[Variant, dict[str, int]]  # With each captured array's number in the fingerprint.
_MAX_KEPT_TRACES = 1024
_MISSING: Any = object()

_kept_traces: dict[Any, _Kept | None] = {}
_trace_plain = functools.lru_cache(maxsize=256)(variants.trace)


def recipe(
    causal: bool | str,
    window: Any = None,
    softcap: Any = None,
    alibi_slopes: Any = None,
    sinks: Any = None,
    score_mod: Any = None,
    mask_mod: Any = None,
) -> Recipe:
    for name, function in (("score_mod", score_mod), ("mask_mod", mask_mod)):
        if function is not None and not callable(function):
            raise TypeError(f"{name} must be a function, got {type(function).__name__}")
    if (
        softcap is not None
        and not 0 < (softcap := plain_values.real(softcap, "softcap")) < math.inf
    ):
        raise ValueError(f"softcap must be positive and finite, or None for no cap; got {softcap}")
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


def trace(recipe: Recipe, query: Any) -> tuple[Variant, dict[str, Any]]:
    """The functions, and by name the arrays that they capture.

    A function is traced again unless its fingerprint is known, so no captured number goes stale.
    """
    if (
        recipe.score_mod is None
        and recipe.mask_mod is None
        and recipe.alibi_slopes is None
        and recipe.sinks is None
    ):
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


def _trace_to_keep(recipe: Recipe, query: Any, reached: list[Any]) -> _Kept | None:
    numbers = {id(array): number for number, array in enumerate(reached)}
    try:
        variant, arrays = _trace(recipe, query, opaque=True)
        return variant, {name: numbers[id(array)] for name, array in arrays.items()}
    except Exception:  # It does more with its arrays than index them. Any real fault will recur.
        return None


def _trace(recipe: Recipe, query: Any, opaque: bool) -> tuple[Variant, dict[str, Any]]:
    arrays: dict[str, Any] = {}
    known: dict[Any, tuple[int, int, str]] = {}
    is_on_gpu = library_of(query, "query").outline(query, "query").is_on_gpu
    seen: dict[int, tuple[Any, tuple[int, int, str]]] = {}  # It holds each array, and so its id.

    def capture(array: Any, name: str | None = None) -> tuple[int, int, str] | float:
        if name is None and id(array) in seen:
            return seen[id(array)][1]
        name = name or f"captured array {len(arrays)}"
        library = library_of(array, name)
        outline = library.outline(array, name)
        is_beside_gpu = is_on_gpu and not outline.is_on_gpu
        if is_beside_gpu and not outline.shape and not getattr(array, "requires_grad", False):
            return library.view(array, name).as_numpy().item()  # As torch does, it is a number.
        # Arrays in the same memory are one. Tensors are not, since their gradients may differ.
        can_share = name.startswith("captured") and not hasattr(array, "requires_grad")
        identity = library.view(array, name)[:5] if can_share and not opaque else name
        if identity not in known:
            known[identity] = len(arrays), len(outline.shape), _kind(outline, name)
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
    outline = library_of(array, name).outline(array, name)
    if _kind(outline, name) != FLOAT:
        raise TypeError(f"{name} must be floats, got {outline.dtype}")
    if len(outline.shape) not in ((1,) if name == "sinks" else (1, 2)):
        wanted = "[heads]" if name == "sinks" else "[heads] or [batch, heads]"
        raise ValueError(f"{name} must have the shape {wanted}, got {outline.shape}")


def _kind(outline: Outline, name: str) -> str:
    if outline.dtype.kind == "u":
        raise TypeError(f"{name} must be bools, signed integers or floats, got {outline.dtype}")
    if outline.dtype.kind == "i":
        return LONG if outline.dtype.itemsize == 8 else INT
    return BOOL if outline.dtype.kind == "b" else FLOAT
