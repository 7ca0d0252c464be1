"""Checks an attention call's options, apart from its functions, once for each set of values."""

from __future__ import annotations

import functools
from typing import Any

from attnc.api import request, variants
from attnc.frontend.tracing.variants import Recipe

Options = tuple[request.Request, Recipe]

_IMMUTABLE = (bool, int, float, str, tuple, type(None))


def checked(window: Any, softcap: Any, *asked: Any) -> Options:
    """`asked` are the arguments of `request.request`."""
    found = request.request(*asked)
    return found, variants.recipe(found.causal, window, softcap, None, None, None, None)


def remembered(window: Any, *others: Any) -> Options:
    """As `checked`. The types count too, a window's as well: 1 is not True."""
    try:
        found = _kept(window, *others, *window) if type(window) is tuple else _kept(window, *others)
    except TypeError:  # Something cannot be hashed, or else is about to be refused.
        found = None
    return found or checked(window, *others)


@functools.lru_cache(maxsize=256, typed=True)
def _kept(*values: Any) -> Options | None:
    if not all(type(x) in _IMMUTABLE for x in values):
        return None
    return checked(*values[: len(values) - (len(values[0]) if type(values[0]) is tuple else 0)])
