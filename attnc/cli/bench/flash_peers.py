"""FlashAttention-3 and -4 as peers, where they are installed."""

from __future__ import annotations

import functools
import importlib
from collections.abc import Callable
from typing import Any

# A peer's name, a module that may have it, and whether that build has a backward pass.
_BUILDS = (
    ("FA3", "fa3_fwd_interface", False),
    ("FA3", "flash_attn_interface", True),
    ("FA4", "flash_attn.cute", True),
)


@functools.cache
def installed(module: str, name: str = "flash_attn_func") -> Callable[..., Any] | None:
    """A peer's function. None if it is not installed, or if attnc's package stands in for it."""
    try:
        function = getattr(importlib.import_module(module), name)
    except ImportError:
        return None
    return None if function.__module__.startswith("attnc.") else function


def offered(query: Any, key: Any, value: Any, causal: bool) -> dict[str, Callable[[], Any]]:
    """By name. The inputs and the results are viewed as BHSD."""
    stored = [x.swapaxes(1, 2) for x in (query, key, value)]

    def run(function: Callable[..., Any]) -> Any:
        result = function(*stored, causal=causal)
        return (result[0] if isinstance(result, tuple) else result).swapaxes(1, 2)

    return {
        name: functools.partial(run, function)
        for name, module, has_backward in _BUILDS
        if (has_backward or not query.requires_grad) and (function := installed(module))
    }
