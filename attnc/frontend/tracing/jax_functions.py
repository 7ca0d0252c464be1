"""JAX's functions on traced values.

They have no protocol by which a foreign value could take a call over, so `closures` puts those of
this file in their place.
"""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable
from typing import Any

from attnc.frontend.tracing import calls
from attnc.frontend.tracing.functions import NAMES

# By JAX's modules: the functions that have another name here, or that `jax.numpy` lacks.
_SAME_AS_TORCH = "relu relu6 sigmoid log_sigmoid softplus silu mish leaky_relu elu celu selu"
_OTHERS = {
    "jax.nn": {name: name for name in _SAME_AS_TORCH.split()}
    | {"soft_sign": "softsign", "hard_sigmoid": "hardsigmoid", "hard_swish": "hardswish"},
    "jax.lax": {name: name for name in ("exp", "log", "tanh", "erf", "sqrt", "rsqrt", "abs")}
    | {"select": "where", "stop_gradient": "detach", "max": "maximum", "min": "minimum"},
    "jax.scipy.special": {"erf": "erf", "expit": "expit"},
}


def is_jaxs(thing: Any) -> bool:
    """Whether it is one of JAX's modules or functions."""
    is_module = isinstance(thing, type(sys))
    home = thing.__name__ if is_module else getattr(thing, "__module__", None)
    is_function = callable(thing) and not isinstance(thing, type)
    return (is_module or is_function) and str(home).partition(".")[0] == "jax"


def on_symbols(function: Any) -> Callable[..., Any]:
    """What computes one of JAX's functions on traced values, or refuses to."""
    if function is sys.modules["jax.nn"].gelu:
        return _gelu
    numpy = sys.modules["jax.numpy"]
    found = [name for name in sorted(NAMES) if getattr(numpy, name, None) is function]
    for home, names in _OTHERS.items():
        module = sys.modules.get(home)
        found += [ours for name, ours in names.items() if getattr(module, name, None) is function]
    unknown = f"jax's {getattr(function, '__name__', function)}"
    return functools.partial(_call, next(iter(found), unknown))


def _call(name: str, *arguments: Any, **keywords: Any) -> Any:
    return calls.call(name, arguments, keywords, numpy=True)


def _gelu(x: Any, approximate: bool = True) -> Any:
    return _call("gelu", x, approximate="tanh" if approximate else "none")
