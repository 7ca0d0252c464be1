"""The types of a tape's steps, under NumPy's names, and how they promote."""

from __future__ import annotations

import functools
from typing import Any

import ml_dtypes
import numpy as np

BOOL, INT64, UINT64, FLOAT32, FLOAT64 = "bool", "int64", "uint64", "float32", "float64"
SCORE = "score"  # That of the scores, which is float32, or float64 for inputs of float64.
HALVES = ("float16", "bfloat16")
FLOATS = (*HALVES, FLOAT32, SCORE, FLOAT64)
# The least and the most of each kind of integer.
INTEGERS = {
    name: (int(np.iinfo(name).min), int(np.iinfo(name).max))
    for name in (f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64))
}
LIMITS = {BOOL: (0, 1), **INTEGERS}


def of_scores(dtype: np.dtype[Any]) -> str:
    """For a query of this dtype."""
    return FLOAT64 if dtype.itemsize == 8 else FLOAT32


def bits(kind: str) -> int:
    """Of an integer."""
    low, high = LIMITS[kind]
    return (high - low).bit_length()


def holds(kind: str, low: float, high: float) -> bool:
    """Whether a kind of integer has every number from `low` to `high`."""
    least, most = LIMITS[kind]
    return least <= low and high <= most


@functools.cache
def largest(kind: str) -> float:
    """The largest finite number of a kind of float."""
    return float(ml_dtypes.finfo(FLOAT64 if kind == SCORE else kind).max)


def rounded(number: float, kind: str) -> float:
    """The nearest number of a kind of float."""
    if kind in (FLOAT64, SCORE):
        return float(number)
    with np.errstate(over="ignore"):
        return float(np.dtype(kind).type(float(number)))


@functools.cache
def promote(a: str, b: str) -> str:
    """As NumPy does. Where torch differs it takes a narrower float, which is only less exact."""
    if a == b or BOOL in (a, b):
        return b if a == BOOL else a
    if a in FLOATS and b in FLOATS:
        return max(a, b, FLOAT32, key=FLOATS.index)
    if "bfloat16" in (a, b):
        found = promote("float16", a if b == "bfloat16" else b)
        return "bfloat16" if found == "float16" else found
    return np.promote_types(a, b).name
