"""Checks the options of a call that are plain Python values."""

from __future__ import annotations

import math
import numbers
from typing import Any, NamedTuple

import numpy as np

from attnc.runtime.view import DType

Shape = tuple[int, ...]

LAYOUTS = {"BHSD": 2, "BSHD": 3, "BSH": 2, "THD": 3}  # With the least rank of each.
_ALIGNMENTS = ("top_left", "bottom_right")
_BOOLS = (bool, np.bool_)


class Request(NamedTuple):
    """The options of a call, as plain Python values."""

    causal: bool | str
    scale: float | None
    dropout_p: float
    layout: str
    num_heads: int | None
    return_lse: bool
    deterministic: bool
    allow_groups: bool
    mask_name: str


class Given(NamedTuple):
    name: str
    shape: Shape
    dtype: DType


def check_layout(layout: Any) -> None:
    if not isinstance(layout, str) or layout not in LAYOUTS:
        raise ValueError(f"layout must be one of {list(LAYOUTS)}, got {layout!r}")


def check_target(target: Any) -> None:
    """Whether there is such a target depends on where the call runs."""
    if target is not None and not isinstance(target, str):
        raise TypeError(f"target must be a string or None, got {target!r}")


def flag(value: Any, name: str) -> bool:
    if not isinstance(value, _BOOLS):
        raise TypeError(f"{name} must be True or False, got {value!r}")
    return bool(value)


def real(value: Any, name: str) -> float:
    if type(value) is not float:
        if getattr(value, "requires_grad", False):
            raise TypeError(f"{name} must be a number; to learn one, capture it in a score_mod")
        if getattr(value, "shape", None) == ():
            value = value.item()
        if isinstance(value, bool) or not isinstance(value, numbers.Real):
            raise TypeError(f"{name} must be a number, got {value!r}")
    if not -math.inf < value < math.inf:  # torch.compile cannot trace `isfinite` of a symbol.
        raise ValueError(f"{name} must be finite, got {value}")
    return float(value)


def rate(value: Any, name: str) -> float:
    number = real(value, name)
    if not 0 <= number <= 1:
        raise ValueError(f"{name} must be from 0 to 1, got {number}")
    return number


def integer(value: Any, name: str) -> int:
    if isinstance(value, bool) or not isinstance(value, numbers.Integral):
        raise TypeError(f"{name} must be an integer, got {value!r}")
    return int(value)


def seed_word(seed: Any) -> int:
    """As a signed 64-bit word."""
    word = integer(seed, "seed")
    if not -(2**63) <= word < 2**64:
        raise ValueError(f"seed must fit in 64 bits, got {seed}")
    return word - 2**64 if word >= 2**63 else word


def request(
    causal: Any,
    scale: Any,
    dropout_p: Any,
    layout: Any = "BHSD",
    num_heads: Any = None,
    return_lse: Any = False,
    deterministic: Any = False,
    allow_groups: bool = True,
    mask_name: str = "mask",
) -> Request:
    if isinstance(causal, _BOOLS):
        causal = bool(causal)
    elif not isinstance(causal, str) or causal not in _ALIGNMENTS:
        raise ValueError(
            f"causal must be False, True, 'top_left' or 'bottom_right', got {causal!r}"
        )
    check_layout(layout)
    num_heads = None if num_heads is None else integer(num_heads, "num_heads")
    scale = None if scale is None else real(scale, "scale")
    flags = flag(return_lse, "return_lse"), flag(deterministic, "deterministic")
    dropout_p = rate(dropout_p, "dropout_p")
    return Request(causal, scale, dropout_p, layout, num_heads, *flags, allow_groups, mask_name)
