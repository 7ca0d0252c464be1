"""Watches for what a function does through torch's own state, which no traced value would see."""

from __future__ import annotations

import contextlib
import functools
import sys
from collections.abc import Iterator, Mapping
from typing import Any

from attnc.frontend.tracing import calls
from attnc.frontend.tracing.value import Tracer, Untraceable, first_symbol

AUTOCAST = "autocast cannot be turned on inside a function; convert with .to(dtype)"


def is_write(name: str, keywords: Mapping[str, Any]) -> bool:
    """Whether this call of torch's changes a tensor."""
    name = calls.SPECIAL.get(name, name)
    if name in ("__setitem__", "__set__") or (name[-1] == "_" and name[-2:] != "__"):
        return True
    return keywords.get("out") is not None or keywords.get("inplace") is True


def autocast_of(torch: Any) -> list[Any]:
    """The dtypes that autocast is casting to."""
    return [torch.get_autocast_dtype(x) for x in ("cpu", "cuda") if torch.is_autocast_enabled(x)]


@functools.cache
def _write_guard(torch: Any) -> type:
    def look(_: Any, function: Any, kinds: Any, arguments: Any = (), keywords: Any = None) -> Any:
        keywords = keywords or {}
        if is_write(function.__name__, keywords) and first_symbol(arguments[:1]) is None:
            calls.refuse_write()
        return function(*arguments, **keywords)

    return type("WriteGuard", (torch.overrides.TorchFunctionMode,), {"__torch_function__": look})


@contextlib.contextmanager
def watching(tracer: Tracer) -> Iterator[None]:
    """While a user's function runs: follow `torch.no_grad`, and refuse writes and autocast."""
    if (torch := sys.modules.get("torch")) is None:
        yield
        return
    had_gradients, autocast, before = (
        torch.is_grad_enabled(),
        autocast_of(torch),
        tracer.stops_gradients,
    )

    def stops_gradients() -> bool:
        if autocast_of(torch) not in ([], autocast):
            raise Untraceable(AUTOCAST)
        return had_gradients and not torch.is_grad_enabled()

    tracer.stops_gradients = stops_gradients
    try:
        with _write_guard(torch)():
            yield
    finally:
        tracer.stops_gradients = before
