"""Tells the user when a model takes attnc's name, but has attention of its own.

transformers accepts a registered name for any model. Layers that do not look it up in
`AttentionInterface` then run without attnc, or fail with a bare KeyError.
"""

from __future__ import annotations

import functools
import inspect
import sys
import warnings
from collections.abc import Iterator
from typing import Any

from torch.nn import Module

_INTERFACE = "ALL_ATTENTION_FUNCTIONS"  # The instance of `AttentionInterface` that layers use.


def refuse_in_tables(model_class: type, name: str) -> None:
    """Puts an error under `name` in any table from which the model picks its attention.

    Only a layer that looks the name up then fails, so the model's other parts can still use attnc.
    """
    for source in {sys.modules.get(x.__module__) for x in model_class.__mro__} - {None}:
        for table in list(vars(source).values()):
            layer = table.get("eager") if type(table) is dict else None
            if inspect.isclass(layer) or inspect.isfunction(layer):
                table.setdefault(name, functools.partial(_refuse, layer.__name__))


def _refuse(layer: str, *arguments: Any, **keywords: Any) -> None:
    raise ValueError(
        f"this model cannot use attn_implementation='attnc': {layer} comes from a fixed "
        "table, and does not use transformers' AttentionInterface. Leave "
        "attn_implementation out, or, if the model has several parts, name 'eager' for this one, "
        "as in attn_implementation={'': 'attnc', 'vision_config': 'eager'}"
    )


def warn_if_unused(model: Module, base: type) -> None:
    """Warns if the model has attention layers, and none of them would call attnc."""
    classes = {type(layer) for layer in _own_layers(model, base)}
    own = sorted(x.__name__ for x in classes if x.__name__.endswith("Attention"))
    if own and not any(map(_uses_interface, classes)):
        warnings.warn(
            f"the attention of {type(model).__name__} ({', '.join(own)}) never calls attnc: it "
            "does not use transformers' AttentionInterface, and runs its own code",
            stacklevel=1,
        )


def _own_layers(module: Module, base: type) -> Iterator[Module]:
    """Its layers, less those of the models inside it, each of which is checked by itself."""
    for child in module.children():
        if not isinstance(child, base):
            yield child
            yield from _own_layers(child, base)


def _uses_interface(layer: type) -> bool:
    """Whether a method of this class names the interface, or calls a function that does."""
    methods = [x for owner in layer.__mro__ for x in vars(owner).values() if inspect.isfunction(x)]
    for method in map(inspect.unwrap, methods):
        names = _names(method)
        helpers = (method.__globals__.get(x) for x in names)
        if _INTERFACE in names or any(_INTERFACE in _names(x) for x in helpers):
            return True
    return False


def _names(function: Any) -> tuple[str, ...]:
    return function.__code__.co_names if inspect.isfunction(function) else ()
