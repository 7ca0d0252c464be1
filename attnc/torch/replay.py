"""Runs attnc's tracer on what `dynamo` recorded of a call's score and mask functions."""

from __future__ import annotations

import functools
import operator
from typing import Any

import torch

from attnc.calls import variants
from attnc.frontend.tracing.functions import DEVICE, FUNCTIONS
from attnc.frontend.tracing.tape import FLOAT, INT, Variant
from attnc.frontend.tracing.value import Traced, Untraceable
from attnc.frontend.tracing.variants import Recipe

PARTS = ("alibi_slopes", "sinks", "score_mod", "mask_mod")
INPUT_KINDS = (FLOAT, INT, INT, INT, INT)  # The first symbols: score, b, h, q_idx and kv_idx.

# A tag, and what it needs: "symbol" or "array" and a number, "constant" and a value, "tuple" and
# operands, "device", or "result" and the operand that a function returns.
Operand = tuple[str, Any]
Step = tuple[str, Operand, tuple[tuple[str, Operand], ...]]  # A function, its tuple and keywords.
# The steps, each of which makes the next symbol, and the rank and dtype of each captured array.
Recording = tuple[tuple[Step, ...], tuple[tuple[int, Any], ...]]


class _Player:
    def __init__(self, recording: Recording) -> None:
        self.steps = recording[0]
        self.arrays = [
            torch.empty((1,) * rank, dtype=dtype, device="meta") for rank, dtype in recording[1]
        ]

    def value(self, operand: Operand, symbols: dict[int, Any]) -> Any:
        """`symbols` starts as the inputs, and keeps each symbol that has been computed."""
        tag, content = operand
        if tag == "tuple":
            return tuple(self.value(item, symbols) for item in content)
        if tag == "result":
            return functools.partial(self._call, content)
        if tag != "symbol":
            return (
                self.arrays[content] if tag == "array" else DEVICE if tag == "device" else content
            )
        if content not in symbols:
            name, arguments, keywords = self.steps[content - len(INPUT_KINDS)]
            symbols[content] = _function(name)(
                *self.value(arguments, symbols), **{k: self.value(x, symbols) for k, x in keywords}
            )
        return symbols[content]

    def _call(self, result: Operand, *inputs: Traced) -> Any:
        return self.value(result, dict(enumerate(inputs, len(INPUT_KINDS) - len(inputs))))


def _function(name: str) -> Any:
    """An operator comes as torch's method or as `operator`'s function, and may be in place."""
    bare = "rtruediv" if name == "__rdiv__" else name.strip("_")
    if bare == "getitem":
        return operator.getitem
    is_augmented = bare.startswith("i") and hasattr(operator, bare)  # As `iadd` is.
    for spelling in (name, bare, f"__{bare}__", f"__{bare[is_augmented:]}__"):
        if spelling in FUNCTIONS:
            return FUNCTIONS[spelling]
        if spelling in vars(Traced):
            return getattr(Traced, spelling)
    raise Untraceable(f"the function '{name}' is not supported on traced values")


def last_kind(recording: Recording) -> str:
    """That of the newest symbol. It fails if the step that makes it cannot be traced."""
    player, found = _Player(recording), []

    def score_mod(*inputs: Traced) -> Traced:
        last = ("symbol", len(INPUT_KINDS) + len(player.steps) - 1)
        found.append(player.value(last, dict(enumerate(inputs))))
        return inputs[0]

    try:
        variants.trace(Recipe(score_mod=score_mod), torch.empty(0, device="meta"))
    except TypeError as failure:  # The line that it names is one of these, not the user's.
        reason = failure.__cause__ or failure
        raise TypeError(f"a score_mod or mask_mod cannot be traced: {reason}") from failure
    return getattr(found[0], "kind", FLOAT)  # An array that is indexed only in part has none.


def trace(
    recording: Recording, options: tuple[Any, ...], parts: tuple[Operand, ...]
) -> tuple[Variant, tuple[tuple[str, int], ...]]:
    """With the name and the recording's number of each array that the variant captures."""
    player = _Player(recording)
    recipe = Recipe(*options, *(player.value(part, {}) for part in parts))
    variant, captured = variants.trace(recipe, torch.empty(0, device="meta"))
    numbers = {id(array): number for number, array in enumerate(player.arrays)}
    return variant, tuple((name, numbers[id(array)]) for name, array in captured.items())


def captures(*recorded: Any) -> tuple[tuple[str, int], ...]:
    return trace(*recorded)[1]
