"""Checks the options that make a variant of attention, and keeps their traces where it can."""

from __future__ import annotations

import functools
import math
import numbers
from typing import Any, NamedTuple, NoReturn

from attnc.calls import plain_values
from attnc.calls.captures import Captures
from attnc.dialects.tile import MAX_EXTENT
from attnc.frontend.tracing import variants
from attnc.frontend.tracing.fingerprint import Unknown, fingerprint
from attnc.frontend.tracing.tape import Variant
from attnc.frontend.tracing.variants import Recipe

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
    if score_mod is not None and not callable(score_mod):
        raise TypeError(f"score_mod must be a function, got {type(score_mod).__name__}")
    if mask_mod is not None and not callable(mask_mod):
        raise TypeError(f"mask_mod must be a function, got {type(mask_mod).__name__}")
    if (
        softcap is not None
        and not 0 < (softcap := plain_values.real(softcap, "softcap")) < math.inf
    ):
        raise ValueError(f"softcap must be positive and finite, or None for no cap; got {softcap}")
    alignment = "top_left" if causal is True else causal or None
    sides = (None, None) if window is None else _window(window)
    return Recipe(alignment, sides, softcap, alibi_slopes, sinks, score_mod, mask_mod)


def _window(window: Any) -> tuple[int | None, int | None]:
    if not isinstance(window, (tuple, list)) or len(window) != 2:
        _refuse_window(window)
    return _side(window[0], window), _side(window[1], window)


def _side(side: Any, window: Any) -> int | None:
    if side is None:
        return None
    if type(side) not in (int, bool) and isinstance(side, numbers.Integral):
        side = int(side)
    if type(side) is not int or side < 0:
        _refuse_window(window)
    return None if side >= MAX_EXTENT else side


def _refuse_window(window: Any) -> NoReturn:
    raise ValueError(f"window must be (left, right), each 0 or more, or None; got {window!r}")


class _Kept(NamedTuple):
    """A trace, for any function with its fingerprint. Arrays go by their numbers in that."""

    variant: Variant
    arrays: dict[str, int]
    sizes: list[tuple[int, int, int]]  # Each array, axis and size that the trace depends on.


def trace(recipe: Recipe, query: Any) -> tuple[Variant, dict[str, Any]]:
    """The functions, and by name the arrays that they read.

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
        like = type(query), query.dtype, getattr(query, "is_cuda", None)
        key = like, fingerprint(tuple(recipe), reached)
        kept = _kept_traces.get(key, _MISSING)
    except (Unknown, AttributeError):  # The second is for an array that has nothing but DLPack.
        kept = None
    if kept is _MISSING or (kept and kept.sizes and _has_other_sizes(kept, reached)):
        if len(_kept_traces) >= _MAX_KEPT_TRACES:
            _kept_traces.clear()
        kept = _kept_traces[key] = _trace_to_keep(recipe, query, reached)
    if kept is None:
        return Captures(query).trace(recipe)
    return kept.variant, {name: reached[number] for name, number in kept.arrays.items()}


def _has_other_sizes(kept: _Kept, reached: list[Any]) -> bool:
    return any(reached[number].shape[axis] != size for number, axis, size in kept.sizes)


def _trace_to_keep(recipe: Recipe, query: Any, reached: list[Any]) -> _Kept | None:
    numbers = {id(array): number for number, array in enumerate(reached)}
    try:
        captures = Captures(query, opaque=True)
        variant, arrays = captures.trace(recipe)
        sizes = [(numbers[id(array)], axis, size) for array, axis, size in captures.sizes_read]
        return _Kept(variant, {name: numbers[id(array)] for name, array in arrays.items()}, sizes)
    except Exception:  # It does more with its arrays than index them. Any real fault will recur.
        return None
