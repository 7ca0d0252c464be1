"""Traces the functions of an attention call: the user's, and the built-in variants."""

from __future__ import annotations

import functools
import inspect
import os
import re
import sys
import sysconfig
import traceback
from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from attnc.frontend.tracing import arithmetic, closures, indexing, protocols, torch_modes
from attnc.frontend.tracing.kinds import BOOL, INT64, SCORE
from attnc.frontend.tracing.tape import INDICES, LENGTHS, Variant
from attnc.frontend.tracing.value import (
    Capture,
    Function,
    Row,
    Scores,
    Traced,
    Tracer,
    Untraceable,
)

protocols.attach()

_OWN_FOLDER = str(Path(__file__).parent)
_LIBRARY_FOLDERS = ("site-packages", "dist-packages", sysconfig.get_path("stdlib"))
_FAILURES = (Untraceable, TypeError, AttributeError, IndexError, OverflowError)
# How NumPy and torch speak of a traced value, or of a write, in other kinds of exception.
_ABOUT_TRACING = re.compile(r"\b(Traced|Row|Part|read-only|with a sequence)\b")


class Recipe(NamedTuple):
    """The options of a call that become functions."""

    causal: str | None = None  # "top_left" or "bottom_right".
    window: tuple[int | None, int | None] = (None, None)
    softcap: float | None = None
    alibi_slopes: Any = None
    sinks: Any = None
    score_mod: Function | None = None
    mask_mod: Function | None = None


def _no_arrays(array: Any) -> Capture:
    raise Untraceable("this function cannot capture arrays")


def trace(
    recipe: Recipe,
    capture: Callable[[Any], Capture | np.generic] = _no_arrays,
    scores: Scores = Scores(),  # noqa: B008
    opaque: bool = False,
) -> Variant:
    """Only a user's function depends on `scores`. If `opaque`, it can only index its arrays."""
    tracer = Tracer(lambda array: capture(closures.unwrapped(array)), scores)
    inputs: list[Any] = [tracer.step("input", INT64, detail=name) for name in (*INDICES, *LENGTHS)]
    b, h, q_idx, kv_idx, q_len, kv_len = inputs
    score: Any = tracer.step("input", SCORE, detail="score")
    diagonal = q_idx
    left, right = recipe.window
    has_diagonal = recipe.causal or not left is right is recipe.alibi_slopes is None
    if has_diagonal and recipe.causal != "top_left":
        diagonal = q_idx + (kv_len - q_len)

    unchanged = score.number
    if recipe.softcap is not None:
        score = (score / recipe.softcap).tanh() * recipe.softcap
    if recipe.alibi_slopes is not None:
        slopes = indexing.lift(tracer, recipe.alibi_slopes)
        slope = slopes[(b, h)[2 - slopes.ndim :]].convert(SCORE)
        score = score - abs((diagonal - kv_idx).convert(SCORE)) * slope
    sink = None if recipe.sinks is None else indexing.index(tracer, recipe.sinks, h).convert(SCORE)
    if recipe.score_mod is not None:
        given = score.convert(scores.kind)
        found = _call("score_mod", recipe.score_mod, opaque, given, b, h, q_idx, kv_idx)
        score = score if found.number == given.number else found.convert(SCORE)

    # These forms of the window's sides cannot leave 32 bits.
    conditions = [kv_idx <= diagonal] if recipe.causal else []
    if right is not None and not recipe.causal:
        conditions.append(kv_idx - right <= diagonal)
    if left is not None:
        conditions.append(kv_idx >= diagonal - left)
    if recipe.mask_mod is not None:
        conditions.append(_call("mask_mod", recipe.mask_mod, opaque, b, h, q_idx, kv_idx))
    visible = functools.reduce(arithmetic.bit_and, conditions) if conditions else None

    results = (None if score.number == unchanged else score, visible, sink)
    return Variant(*(None if x is None else tracer.tape(x.number) for x in results))


def _call(name: str, function: Function, opaque: bool, *arguments: Traced) -> Traced:
    """The function gets copies of the arguments, since it may change them in place."""
    tracer = arguments[0].tracer
    try:
        callable_ = closures.indexable(function, closures.Path((), opaque))
        with torch_modes.watching(tracer):
            result = callable_(*(x.copy() for x in arguments))
        return _as_result(name, indexing.lift(tracer, result), tracer)
    except Exception as failure:
        if not isinstance(failure, _FAILURES) and not _ABOUT_TRACING.search(str(failure)):
            raise
        place, line = _blame(function, failure)
        raise TypeError(f"{name} cannot be traced{place}: {failure}{line}") from failure


def _as_result(name: str, result: Any, tracer: Tracer) -> Traced:
    if result is None:
        raise Untraceable("it returned None")
    if isinstance(result, Row):
        raise Untraceable(
            "it returned several numbers. Sum a row, or index an array down to one element, with "
            "no slices"
        )
    (found,) = arithmetic.unify(result, tracer=tracer)
    if name == "mask_mod" and found.kind != BOOL:
        raise Untraceable("mask_mod must return a bool, such as q_idx >= kv_idx")
    return found


def is_library_file(path: str) -> bool:
    own = [x for name in ("numpy", "torch") for x in getattr(sys.modules.get(name), "__path__", ())]
    return any(folder in path for folder in (*_LIBRARY_FOLDERS, *(x + os.sep for x in own)))


def _blame(function: Function, failure: Exception) -> tuple[str, str]:
    """The place and text of the innermost line that is the user's, or of the function's first."""
    stack = traceback.extract_tb(failure.__traceback__)
    foreign = [frame for frame in stack if _OWN_FOLDER not in frame.filename]
    own = [x for x in foreign if not is_library_file(x.filename)]
    code = getattr(inspect.unwrap(function), "__code__", None)
    first = [traceback.FrameSummary(code.co_filename, code.co_firstlineno, "")] if code else []
    for frame in (own or foreign or first)[-1:]:
        return f" at {frame.filename}:{frame.lineno}", f"\n    {frame.line}" if frame.line else ""
    return "", ""
