"""A model as attnc takes it in, whichever framework it came from."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from attnc.frontend.weights import Weights

# On a function: the places among its results at which the caller gets None.
NONE_RESULTS = "import.none_results"


class Convention:
    """How a call in Python maps to the entry function's arguments and results: here, one to one."""

    hidden = 0  # How many of the function's last arguments the caller does not pass.

    def arguments(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Sequence[Any]:
        if kwargs:
            raise TypeError(f"the module's inputs have no names, so it takes no '{min(kwargs)}'")
        return args

    def with_hidden(self, arguments: Sequence[Any]) -> Sequence[Any]:
        return arguments

    def results(self, results: Sequence[Any], arguments: Sequence[Any]) -> Any:
        return results[0] if len(results) == 1 else tuple(results)


class Named(Convention):
    """The arguments may also be passed by these names."""

    def __init__(self, names: Sequence[str]) -> None:
        self._names = names

    def arguments(self, args: Sequence[Any], kwargs: Mapping[str, Any]) -> Sequence[Any]:
        rest = self._names[len(args) :]
        if kwargs and set(kwargs) != set(rest):
            raise TypeError(
                f"the model takes ({', '.join(self._names)}), got {len(args)} by position "
                f"and ({', '.join(kwargs)})"
            )
        return [*args, *(kwargs[name] for name in rest)] if kwargs else args


class Source(NamedTuple):
    name: str  # For messages.
    content: str | bytes  # MLIR text or bytecode.
    weights: Weights
    convention: Convention = Convention()
