"""Chooses, by the shape of a large forward call, how its matmuls are best done.

That is whether to quantize, if it may, and on Hopper which of two tile sizes to take.
Tiles are rounded up to whole ones, and tasks to whole waves over the multiprocessors. Which size
wastes less goes by the shape: an image's 197 patches fill two tiles of 192 rows badly, for one.
"""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

from attnc import targets
from attnc.calls.dispatch import Given
from attnc.calls.jit import Site
from attnc.calls.shapes import FACTORS, heads_first
from attnc.dialects.attn import DECODE_QUERIES
from attnc.frontend.spec import Spec
from attnc.kernels.attention import default_sizes

_LEAST_WAVES = 2  # A smaller call would not repay the time to compile a second kernel.
_QUANTIZED_LENGTHS = (4096, 8192)  # With mma.sync, and on Hopper.


def options_for(
    spec: Spec, arrays: Mapping[str, Given], numbers: Mapping[str, Any], site: Site
) -> str | None:
    """Those of `tile-attention`, for a call that has been checked. None keeps the defaults."""
    if site.device is None or not _is_plain(spec, arrays, numbers, site):
        return None
    shapes = heads_first(spec, {name: arrays[name].shape for name in FACTORS})
    (*batch, queries, _), keys = shapes["query"], shapes["key"][-2]
    widest = max(int(shapes[name][-1]) for name in FACTORS)
    limit = next((x for x in default_sizes.HOPPER if widest <= x), 0)
    if limit not in default_sizes.HOPPER_SECOND or queries <= DECODE_QUERIES:
        return None
    usual, (second, percent) = default_sizes.HOPPER[limit], default_sizes.HOPPER_SECOND[limit]
    if spec.causal and queries == keys:  # Uneven tasks level out the waves as it is.
        return None
    workers = site.device.multiprocessors

    def tasks(rows: int) -> Any:
        return math.prod(batch) * _ceil_div(queries, rows)

    def duration(rows: int, columns: int) -> Any:
        return _ceil_div(tasks(rows), workers) * rows * _ceil_div(keys, columns) * columns

    if tasks(max(usual[0], second[0])) < _LEAST_WAVES * workers:
        return None
    is_faster = duration(*second) * 100 < duration(*usual) * percent
    return "m={} k2={}".format(*second) if is_faster else None


def repays_quantizing(spec: Spec, arrays: Mapping[str, Given], site: Site) -> bool:
    """Whether a checked call is so long that matmuls of 8 bits save more than rounding takes."""
    if not spec.quantize or site.device is None:
        return False
    shapes = heads_first(spec, {name: arrays[name].shape for name in FACTORS})
    least = _QUANTIZED_LENGTHS[targets.chip(site.target).has_tma] * (2 if spec.causal else 1)
    return bool(shapes["query"][-2] >= least and shapes["key"][-2] >= least)


def _is_plain(
    spec: Spec, arrays: Mapping[str, Given], numbers: Mapping[str, Any], site: Site
) -> bool:
    """Whether it is such a call as the sizes were measured on, and may change its last bits."""
    has_more = arrays.keys() - {*FACTORS, "out"} or spec.variant or "dropout_p" in numbers
    is_half = all(arrays[name].dtype in ("float16", "bfloat16") for name in FACTORS)
    return is_half and targets.chip(site.target).has_tma and not (has_more or spec.deterministic)


def _ceil_div(a: Any, b: int) -> Any:
    return (a + (b - 1)) // b
