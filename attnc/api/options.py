"""Checks an attention call's options, apart from its functions, once for each set of values."""

from __future__ import annotations

import functools
from typing import Any, NamedTuple

from attnc.api import request, variants
from attnc.api.repeats import Key
from attnc.frontend.tracing.tape import Variant
from attnc.frontend.tracing.variants import Recipe

_IMMUTABLE = (bool, int, float, str, tuple, type(None))


class Options(NamedTuple):
    asked: request.Request
    recipe: Recipe
    # The keys of calls with only query, key, value and perhaps a mask: by their number of arrays,
    # and whether they give the lse, as they must for a backward pass.
    keys: dict[tuple[int, bool], Key] | None = None


def key_of(asked: request.Request, variant: Variant, target: str | None, *names: str) -> Key:
    """All that a call depends on, beside its arrays."""
    return asked, variant, target, names


def checked(target: str | None, window: Any, softcap: Any, *asked: Any) -> Options:
    """`asked` are the arguments of `request.request`."""
    request.check_target(target)
    found = request.request(*asked)
    return Options(found, variants.recipe(found.causal, window, softcap, None, None, None, None))


def remembered(*given: Any) -> Options:
    """As `checked`. The types count too, as do those in a window: 1 is not True."""
    try:
        found = _kept(*given, *given[1]) if type(given[1]) is tuple else _kept(*given)
    except TypeError:  # Something cannot be hashed, or else is about to be refused.
        found = None
    return found or checked(*given)


@functools.lru_cache(maxsize=256, typed=True)
def _kept(target: str | None, window: Any, *others: Any) -> Options | None:
    if not all(type(x) in _IMMUTABLE for x in (target, window, *others)):
        return None
    sides = len(window) if type(window) is tuple else 0
    asked, recipe, _ = checked(target, window, *others[: len(others) - sides])
    if asked.dropout_p:
        return Options(asked, recipe)
    variant, _ = variants.trace(recipe, None)
    names = ("query", "key", "value", asked.mask_name)
    keys = {
        (count, lse): key_of(asked._replace(return_lse=lse), variant, target, *names[:count])
        for count in (3, 4)
        for lse in (False, True)
    }
    return Options(asked, recipe, keys)
