"""Makes Python's operators, and NumPy's and torch's functions and methods, work on symbols."""

from __future__ import annotations

import sys
from typing import Any

from attnc.frontend.tracing import calls, functions, rows
from attnc.frontend.tracing.value import Function, Symbol, Untraceable, first_symbol

# Called on a real tensor, these take only the dtype of a symbol, and torch does the work.
CASTS_TO_OTHER = ("to", "type_as")


def torch_name(function: Any, torch: Any) -> str:
    """What `calls.call` knows one of torch's functions or methods by."""
    return calls.WHERE_METHOD if function is torch.Tensor.where else function.__name__


def _method(name: str, numpy: bool = False) -> Function:
    return lambda *arguments, **keywords: calls.call(name, arguments, keywords, numpy)


def _torch_function(
    _: Any, function: Any, kinds: Any, arguments: Any = (), keywords: Any = None
) -> Any:
    name = torch_name(function, sys.modules["torch"])
    if name in CASTS_TO_OTHER and len(arguments) == 2 and first_symbol(arguments[0]) is None:
        return arguments[0].to(arguments[1].dtype)
    return calls.call(name, arguments, keywords or {})


def _array_ufunc(_: Any, ufunc: Any, method: str, *arguments: Any, **keywords: Any) -> Any:
    if method != "__call__":
        raise Untraceable(f"'{ufunc.__name__}.{method}' is not supported on traced values")
    if ufunc.__name__ == "divmod" and not keywords:
        return _divmod(*arguments)
    return calls.call(ufunc.__name__, arguments, keywords, numpy=True)


def _array_function(_: Any, function: Any, kinds: Any, arguments: Any, keywords: Any) -> Any:
    name = "clone" if function.__name__ == "copy" else function.__name__
    return calls.call(name, arguments, keywords, numpy=True)


def _divmod(a: Any, b: Any) -> tuple[Any, Any]:
    return calls.call("floor_divide", (a, b), {}), calls.call("remainder", (a, b), {})


def attach() -> None:
    in_place = [f"{name}_" for name in (*functions.ELEMENTWISE, "detach")]
    names = [*functions.NAMES, *in_place, *calls.SPECIAL, *calls.REFLECTED, "__getitem__"]
    members: dict[str, Any] = {name: _method(name) for name in names}
    members |= {
        "where": _method(calls.WHERE_METHOD),
        "size": rows.size,
        "dim": lambda x: x.ndim,
        "data": property(_method("detach")),
        "__setitem__": calls.refuse_write,
        "__divmod__": _divmod,
        "__rdivmod__": lambda a, b: _divmod(b, a),
        "__array_ufunc__": _array_ufunc,
        "__array_function__": _array_function,
        "__torch_function__": classmethod(_torch_function),
    }
    for name, member in members.items():
        setattr(Symbol, name, member)
