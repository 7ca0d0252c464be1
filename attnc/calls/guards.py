"""Sizes and numbers that record what is asked of them, so that a check need run only once.

A call's checks are ordinary Python on `Symbol`s. Each comparison gives a plain bool, and is noted
as a guard. A later call that passes all the guards would take the same path through the checks, and
so get the same compiled code.
"""

from __future__ import annotations

import math
import operator
from collections.abc import Callable, Sequence
from typing import Any

_COMPARISONS = {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}
_ARITHMETIC = {"add": "+", "sub": "-", "mul": "*", "floordiv": "//", "mod": "%"}


class Guards:
    """The conditions on one call's words: its numbers, and the descriptors of its arrays."""

    def __init__(self, words: Sequence[Any]) -> None:
        self.conditions: dict[str, None] = {}  # In their order, since one may protect the next.
        self.symbols = [Symbol(self, f"w[{i}]", word) for i, word in enumerate(words)]

    def compiled(self) -> Callable[[Sequence[Any]], bool]:
        """A function that tests them all on another call's words."""
        source = f"lambda w: {' and '.join(self.conditions) or True}"
        return eval(source, {"inf": math.inf, "nan": math.nan})


class Symbol:
    """It acts as its `value`. Whatever needs the number itself, as `int` does, guards on all of
    it."""

    __slots__ = ("_guards", "source", "value")

    def __init__(self, guards: Guards, source: str, value: Any) -> None:
        self._guards, self.source, self.value = guards, source, value

    def _pinned(self) -> Any:
        self._guards.conditions[f"{self.source} == {self.value!r}"] = None
        return self.value

    def __index__(self) -> int:
        return operator.index(self._pinned())

    def __float__(self) -> float:
        return float(self._pinned())

    def __hash__(self) -> int:
        return hash(self._pinned())

    def __bool__(self) -> bool:
        return bool(operator.ne(self, 0))

    def __neg__(self) -> Any:
        return Symbol(self._guards, f"(-{self.source})", -self.value)

    def __repr__(self) -> str:
        return repr(self.value)


def hint(number: Any) -> Any:
    """Its value, with no guard: for a check that the compiled code makes again."""
    return number.value if isinstance(number, Symbol) else number


def _source(number: Any) -> str:
    return number.source if isinstance(number, Symbol) else repr(number)


def _comparison(name: str, sign: str) -> Callable[[Symbol, Any], Any]:
    def compare(a: Symbol, b: Any) -> Any:
        if not isinstance(b, Symbol | int | float):
            return NotImplemented
        holds = getattr(operator, name)(a.value, hint(b))
        if a.source != _source(b):
            condition = f"{a.source} {sign} {_source(b)}"
            a._guards.conditions[condition if holds else f"not {condition}"] = None
        return holds

    return compare


def _arithmetic(name: str, sign: str, order: int) -> Callable[[Symbol, Any], Symbol]:
    def compute(own: Symbol, other: Any) -> Symbol:
        a, b = (own, other)[::order]
        value = getattr(operator, name)(hint(a), hint(b))
        return Symbol(own._guards, f"({_source(a)} {sign} {_source(b)})", value)

    return compute


for _name, _sign in _COMPARISONS.items():
    setattr(Symbol, f"__{_name}__", _comparison(_name, _sign))
for _name, _sign in _ARITHMETIC.items():
    setattr(Symbol, f"__{_name}__", _arithmetic(_name, _sign, order=1))
    setattr(Symbol, f"__r{_name}__", _arithmetic(_name, _sign, order=-1))
