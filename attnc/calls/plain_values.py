"""Checks the types of the arguments that are plain Python values."""

from __future__ import annotations

import numbers as abstract
from collections.abc import Mapping
from typing import Any

import numpy as np

from attnc.dialects.tile import MAX_EXTENT
from attnc.frontend import operands
from attnc.frontend.spec import LAYOUTS

_ALIGNMENTS = ("top_left", "bottom_right")
_BOOLS = (bool, np.bool_)


def layout(value: Any) -> str:
    if not isinstance(value, str) or value not in LAYOUTS:
        raise ValueError(f"layout must be one of {list(LAYOUTS)}, got {value!r}")
    return value


def target(value: Any) -> str | None:
    """Whether there is such a target depends on where the call runs."""
    if value is not None and not isinstance(value, str):
        raise TypeError(f"target must be a string or None, got {value!r}")
    return value


def alignment(causal: Any) -> bool | str:
    if isinstance(causal, _BOOLS):
        return bool(causal)
    if not isinstance(causal, str) or causal not in _ALIGNMENTS:
        raise ValueError(
            f"causal must be False, True, 'top_left' or 'bottom_right', got {causal!r}"
        )
    return causal


def flag(value: Any, name: str) -> bool:
    if not isinstance(value, _BOOLS):
        raise TypeError(f"{name} must be True or False, got {value!r}")
    return bool(value)


def real(value: Any, name: str) -> float:
    """A number, or an array of no dims, as a float."""
    if type(value) is not float:
        refuse_gradient(value, name)
        if hasattr(value, "aval") and type(value).__name__.endswith("Tracer"):
            raise TypeError(
                f"{name} must be a Python number while JAX traces; a score_mod can capture an array"
            )
        if getattr(value, "shape", None) == ():
            value = value.item()
        if isinstance(value, bool) or not isinstance(value, abstract.Real):
            raise TypeError(f"{name} must be a number, got {value!r}")
    return float(value)


def rate(value: Any, name: str) -> float:
    if not 0 <= (number := real(value, name)) <= 1:
        raise ValueError(f"{name} must be from 0 to 1, got {number}")
    return number


def refuse_gradient(value: Any, name: str) -> None:
    if not hasattr(value, "requires_grad"):
        return
    if value.requires_grad or (hasattr(value, "__torch_function__") and _has_tangent(value)):
        raise TypeError(f"{name} must be a number; to learn one, capture it in a score_mod")


def _has_tangent(tensor: Any) -> bool:
    # Not from `sys.modules`: Dynamo would walk all of that, and fail if an import changed it.
    from torch.autograd import forward_ad

    return forward_ad.unpack_dual(tensor).tangent is not None


def integer(value: Any, name: str) -> int:
    if isinstance(value, bool) or not isinstance(value, abstract.Integral):
        raise TypeError(f"{name} must be an integer, got {value!r}")
    return int(value)


def block_size(value: Any) -> tuple[int, int]:
    if not isinstance(value, tuple | list) or len(value) != 2:
        raise TypeError(f"block_size must be a pair, of queries and of keys, got {value!r}")
    queries, keys = (integer(x, "each of block_size") for x in value)
    if not (0 < queries <= MAX_EXTENT and 0 < keys <= MAX_EXTENT):
        raise ValueError(f"each of block_size must be from 1 to {MAX_EXTENT}, got {value!r}")
    return queries, keys


def seed_word(seed: Any) -> int:
    """As a signed 64-bit word."""
    word = integer(seed, "seed")
    if not -(2**63) <= word < 2**64:
        raise ValueError(f"seed must fit in 64 bits, got {seed}")
    return word - 2**64 if word >= 2**63 else word


def numbers(given: Mapping[str, Any]) -> dict[str, Any]:
    """A call's numbers, each as the int or the float that the table of operands says."""
    return {name: _number(x, name) for name, x in given.items()}


def _number(value: Any, name: str) -> int | float:
    if name == "seed":
        return seed_word(value)
    is_real = operands.entry(name).elements == ("f64",)
    return real(value, name.removeprefix("the number ")) if is_real else int(value)
