"""Runs attnc's tracer on what `recording` wrote down of a call's score and mask functions."""

from __future__ import annotations

import functools
import operator
from typing import Any, NamedTuple

import torch

from attnc.calls.captures import Captures
from attnc.frontend import operands
from attnc.frontend.tracing import calls
from attnc.frontend.tracing.indexing import MAX_ROW, Part
from attnc.frontend.tracing.tape import Variant
from attnc.frontend.tracing.value import Later, Symbol
from attnc.frontend.tracing.variants import Recipe

UNKNOWN_SIZE = MAX_ROW + 1  # In place of one that the graph is not to depend on.

# A tag, and what it needs: "symbol" or "array" and a number, "constant" and a value, "later" and
# a run-time number's name, "tuple" or "slice" and operands, or "function" and a `Body`.
Operand = tuple[str, Any]
# A function's name, its tuple, its keywords, and whether it ran under `torch.no_grad`.
Step = tuple[str, Operand, tuple[tuple[str, Operand], ...], bool]
# Its steps, and what it returns. The first symbols are its arguments, and each step makes the next.
Body = tuple[tuple[Step, ...], Operand]
# The dtype of the query, and the shape and dtype of each captured array.
Arrays = tuple[Any, tuple[tuple[tuple[int, ...], Any], ...]]


class _Player:
    def __init__(self, arrays: Arrays) -> None:
        self.query = torch.empty(0, dtype=arrays[0], device="meta")
        self.arrays = [torch.empty(shape, dtype=dtype, device="meta") for shape, dtype in arrays[1]]

    def trace(self, recipe: Recipe) -> tuple[Variant, dict[str, Any]]:
        with torch.enable_grad():
            return Captures(self.query).trace(recipe)

    def value(self, operand: Operand, symbols: list[Any]) -> Any:
        tag, content = operand
        if tag in ("tuple", "slice"):
            items = tuple(self.value(item, symbols) for item in content)
            return items if tag == "tuple" else slice(*items)
        if tag == "function":
            return functools.partial(self.run, content)
        if tag == "later":
            return Later(content, operands.entry(content).elements == ("f64",))
        return (
            content
            if tag == "constant"
            else {"symbol": symbols, "array": self.arrays}[tag][content]
        )

    def run(self, body: Body, *arguments: Any) -> Any:
        """Every step, in order, since one that is in place changes what came before."""
        symbols = list(arguments)
        for name, given, named, stops_gradients in body[0]:
            keywords = {key: self.value(x, symbols) for key, x in named}
            with torch.set_grad_enabled(not stops_gradients):
                symbols.append(calls.call(method_name(name), self.value(given, symbols), keywords))
        return self.value(body[1], symbols)


def method_name(name: str) -> str:
    """Dynamo may give an operator as `operator`'s function, such as `and_` or `iadd`."""
    special = f"__{name.rstrip('_')}__"
    return special if hasattr(operator, name) and hasattr(operator, special) else name


class _Outline(NamedTuple):
    dtype: Any
    sizes: tuple[int, ...]  # For a part of an array: the axes that are left.
    array: int | None = None


def last_outline(arrays: Arrays, inputs: int, steps: tuple[Step, ...]) -> tuple[Any, ...]:
    """The `_Outline` of the newest symbol, as a plain tuple. It fails if that cannot be traced."""
    player, found = _Player(arrays), list[_Outline]()

    def score_mod(*arguments: Any) -> Any:
        last = player.run((steps, ("symbol", inputs + len(steps) - 1)), *arguments[-inputs:])
        if not isinstance(last, Symbol):
            raise TypeError(f"'{steps[-1][0]}' is not supported on traced values")
        if isinstance(last, Part):
            numbers = [array is last.array.array for array in player.arrays]
            found.append(_Outline(last.dtype, tuple(last.free_axes), numbers.index(True)))
        else:
            found.append(_Outline(last.dtype, last.shape))  # type: ignore[attr-defined]
        return 0

    player.trace(Recipe(score_mod=score_mod))
    return tuple(found[0])


def trace(
    arrays: Arrays, parts: tuple[Operand, ...]
) -> tuple[Variant, tuple[tuple[str, int], ...]]:
    """The variant, and the name and the recording's number of each array that it captures.

    `parts` are the fields of a `Recipe`.
    """
    player = _Player(arrays)
    variant, captured = player.trace(Recipe(*(player.value(part, []) for part in parts)))
    numbers = {id(array): number for number, array in enumerate(player.arrays)}
    return variant, tuple((name, numbers[id(array)]) for name, array in captured.items())


def captures(*recorded: Any) -> tuple[tuple[str, int], ...]:
    return trace(*recorded)[1]
