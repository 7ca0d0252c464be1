"""Checks that the array which a call is to write into can be written, and overlaps nothing."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

import numpy as np

from attnc.runtime.libraries import library_of
from attnc.runtime.view import View

_EFFORT: Any = 10_000


def prepare_out(array: Any, views: Mapping[str, View]) -> None:
    """`views` has the inputs, and "out" itself."""
    out = views["out"]
    if not out.writable:
        raise ValueError("out must be writable, and shared by its library without a copy")
    if 0 not in out.shape and _may_overlap_itself(out):
        raise ValueError(
            f"out has elements that overlap one another: its strides are {out.strides}"
        )
    low, high = out.span
    for name, view in views.items():
        start, end = view.span
        if name != "out" and start < high and low < end and _overlap(out, view):
            raise ValueError(f"out overlaps {name}")
    library_of(array, "out").prepare_to_write(array)


def _overlap(a: View, b: View) -> bool:
    try:
        return np.shares_memory(a.as_numpy(), b.as_numpy(), max_work=_EFFORT)
    except np.exceptions.TooHardError:
        return True


def _may_overlap_itself(view: View) -> bool:
    reach = 0
    for stride, size in sorted(zip(map(abs, view.strides), view.shape, strict=True)):
        if size > 1 and stride <= reach:
            return True
        reach += stride * (size - 1)
    return False
