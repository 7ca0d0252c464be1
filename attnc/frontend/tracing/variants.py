"""Traces the functions of an attention call: the user's, and the built-in variants."""

from __future__ import annotations

import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from attnc.dialects.tile import MAX_EXTENT
from attnc.frontend.tracing import closures, functions
from attnc.frontend.tracing.tape import BOOL, FLOAT, INT, Recorder, Step, Variant
from attnc.frontend.tracing.value import Function, Traced, Untraceable

_OWN_FOLDER = str(Path(__file__).parent)


class Recipe(NamedTuple):
    """The options of a call that become functions."""

    causal: str | None = None  # "top_left" or "bottom_right".
    window: tuple[int | None, int | None] = (None, None)
    softcap: float | None = None
    alibi_slopes: Any = None
    sinks: Any = None
    score_mod: Function | None = None
    mask_mod: Function | None = None


def _no_arrays(array: Any) -> float:
    raise Untraceable("this function cannot capture arrays")


def trace(
    recipe: Recipe,
    capture: Callable[[Any], tuple[int, int, str] | float] = _no_arrays,
    opaque: bool = False,
) -> Variant:
    recorder = Recorder(lambda array: capture(closures.unwrapped(array)))
    b, h, q_idx, kv_idx, q_len, kv_len = (
        Traced(recorder, Step("input", INT, detail=name))
        for name in ("b", "h", "q_idx", "kv_idx", "q_len", "kv_len")
    )
    score: Any = Traced(recorder, Step("input", FLOAT, detail="score"))
    diagonal: Any = q_idx
    has_diagonal = recipe.causal or recipe.window != (None, None) or recipe.alibi_slopes is not None
    if has_diagonal and recipe.causal != "top_left":
        diagonal = functions.add(q_idx, functions.subtract(kv_len, q_len))

    unchanged = score
    if recipe.softcap is not None:
        score = (score / recipe.softcap).tanh() * recipe.softcap
    if recipe.alibi_slopes is not None:
        slope = h.index(recipe.alibi_slopes, (b, h)[2 - len(recipe.alibi_slopes.shape) :])
        score = score - abs((diagonal - kv_idx).float()) * slope
    sink = None if recipe.sinks is None else h.unify(h.index(recipe.sinks, h), at_least=FLOAT)[0]
    if recipe.score_mod is not None:
        score = _call("score_mod", recipe.score_mod, opaque, score, b, h, q_idx, kv_idx).convert(
            FLOAT
        )

    visible: Any = True
    left, right = recipe.window[0], 0 if recipe.causal else recipe.window[1]
    if right is not None and right < MAX_EXTENT:
        visible = visible & (kv_idx <= (diagonal + right if right else diagonal))
    if left is not None and left < MAX_EXTENT:
        visible = visible & (kv_idx >= diagonal - left)
    if recipe.mask_mod is not None:
        kept = _call("mask_mod", recipe.mask_mod, opaque, b, h, q_idx, kv_idx)
        if kept.kind != BOOL:
            raise TypeError("mask_mod must return a bool, such as q_idx >= kv_idx")
        visible = visible & kept

    results = (None if score is unchanged else score, None if visible is True else visible, sink)
    return Variant(*(None if x is None else recorder.tape(x.number) for x in results))


def _call(name: str, function: Function, opaque: bool, *arguments: Traced) -> Traced:
    """A failure names the innermost line that is the user's."""
    try:
        result = closures.indexable(function, closures.Path((), opaque))(*arguments)
        if result is None:
            raise Untraceable("it returned None")
        return arguments[0].unify(result)[0]
    except (TypeError, AttributeError, IndexError) as failure:
        stack = traceback.extract_tb(failure.__traceback__)
        foreign = [frame for frame in stack if _OWN_FOLDER not in frame.filename]
        frames = [frame for frame in foreign if "site-packages" not in frame.filename] or foreign
        place = f" at {frames[-1].filename}:{frames[-1].lineno}" if frames else ""
        line = f"\n    {frames[-1].line}" if frames and frames[-1].line else ""
        raise TypeError(f"{name} cannot be traced{place}: {failure}{line}") from failure
