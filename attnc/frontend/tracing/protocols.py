"""Makes Python's operators, and NumPy's and torch's functions, work on traced values."""

from __future__ import annotations

from typing import Any

from attnc.frontend.tracing.functions import CONVERSIONS, DEVICE, FUNCTIONS, where
from attnc.frontend.tracing.value import Function, Traced, Untraceable, first_traced

_REFLECTED = "add sub mul truediv floordiv mod pow and or xor lshift rshift"


def _reflected(function: Function) -> Function:
    return lambda a, b: function(b, a)


def _call(name: str, arguments: Any, keywords: dict[str, Any] | None) -> Any:
    if name not in FUNCTIONS:
        raise Untraceable(f"the function '{name}' is not supported on traced values")
    return FUNCTIONS[name](*arguments, **(keywords or {}))


def _torch_function(
    _: Any, function: Any, kinds: Any, arguments: Any = (), keywords: Any = None
) -> Any:
    if function.__name__ == "__getitem__":
        origin = first_traced(arguments[1])
        assert origin is not None
        return origin.index(*arguments)
    return _call(function.__name__, arguments, keywords)


def attach() -> None:
    methods: dict[str, Function] = {
        **FUNCTIONS,
        **CONVERSIONS,
        "where": lambda x, condition, other: where(condition, x, other),
    }
    for name in _REFLECTED.split():
        methods[f"__r{name}__"] = _reflected(FUNCTIONS[f"__{name}__"])
    methods["__array_ufunc__"] = lambda _, ufunc, method, *xs, **kw: _call(ufunc.__name__, xs, kw)
    methods["__array_function__"] = lambda _, function, kinds, xs, kw: _call(
        function.__name__, xs, kw
    )
    for name, method in methods.items():
        setattr(Traced, name, method)
    Traced.__torch_function__ = classmethod(_torch_function)  # type: ignore[attr-defined]
    Traced.device = DEVICE  # type: ignore[attr-defined]
    Traced.dtype = property(lambda x: x)  # type: ignore[attr-defined]
