"""Checks the arrays that say where sequences lie: varlen offsets, key lengths and page tables."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

from attnc.calls.dispatch import Given
from attnc.calls.shapes import Shape
from attnc.frontend import operands
from attnc.frontend.spec import Spec

_OFFSETS = ("cu_seqlens_q", "cu_seqlens_k")
_CACHE = ("kv_lens", "block_table")


def check_options(spec: Spec, arrays: Mapping[str, Given]) -> None:
    """Which of them are given must fit the layout and the other options."""
    is_thd, is_paged = spec.layout == "THD", "block_table" in arrays
    offsets = [arrays[name] for name in _OFFSETS if name in arrays]
    if is_paged and "kv_lens" not in arrays:
        raise ValueError("block_table needs kv_lens, the number of keys in each sequence")
    if is_paged and spec.wanted:
        raise ValueError("attention on a paged cache has no backward pass")
    if is_paged and spec.tangents:
        raise ValueError("attention on a paged cache has no forward-mode derivative")
    if is_thd and "kv_lens" in arrays:
        if "cu_seqlens_q" not in arrays or not is_paged or "cu_seqlens_k" in arrays:
            raise ValueError(
                "with layout='THD', kv_lens needs cu_seqlens_q and a block_table, "
                "and takes the place of cu_seqlens_k"
            )
    elif len(offsets) != 2 * is_thd:
        raise ValueError("cu_seqlens_q, cu_seqlens_k and layout='THD' must be given together")
    if is_thd and any(operands.entry(name).field == "mask" for name in arrays):
        raise ValueError("packed sequences cannot have a dense mask; use mask_mod or score_mod")
    if spec.causal is True and "kv_lens" in arrays:
        raise ValueError(
            "causal=True is ambiguous with kv_lens: pass causal='bottom_right', as decoding "
            "needs, or causal='top_left'"
        )
    shapes = [x.shape for x in offsets]
    if any(len(x) != 1 or x[0] == 0 or x != shapes[0] for x in shapes):
        found = " and ".join(map(str, shapes))
        raise ValueError(f"both cu_seqlens must have the shape [sequences + 1], got {found}")
    if spec.causal is True and offsets and offsets[0] != offsets[1]:
        raise ValueError(
            "causal=True is ambiguous unless cu_seqlens_q and cu_seqlens_k are the same array: "
            "pass causal='top_left' or causal='bottom_right'"
        )


def unpaged(shapes: dict[str, Shape], arrays: Mapping[str, Given]) -> dict[str, Shape]:
    """From [..., heads, length, dim] shapes, those that a contiguous cache would have."""
    if "block_table" not in arrays:
        return shapes
    key, value = shapes["key"], shapes["value"]
    if len(key) != 4 or len(value) != 4 or key[0] != value[0]:
        raise ValueError(
            "with a block_table, key and value must have one batch dim, their pages, and as "
            f"many of them; got the batch dims {key[:-3]} and {value[:-3]}"
        )
    page = int(key[-2])
    if page != value[-2] or not (page or arrays["block_table"].shape[1] == 1):
        raise ValueError(
            f"key and value must have one page size, of at least 1; got {page} and {value[-2]}"
        )
    batch, capacity = shapes["query"][:-3], arrays["block_table"].shape[1] * page
    return shapes | {
        name: (*batch, shapes[name][1], capacity, shapes[name][3]) for name in ("key", "value")
    }


def count(arrays: Mapping[str, Given], batch: Shape) -> Any:
    """The number of sequences. `batch` is the call's batch dims, without the heads."""
    is_varlen = "cu_seqlens_q" in arrays
    if "kv_lens" in arrays and not is_varlen and len(batch) != 1:
        raise ValueError(f"kv_lens needs arrays with one batch dim, got the batch dims {batch}")
    found = arrays["cu_seqlens_q"].shape[0] - 1 if is_varlen else math.prod(batch)
    for name in _CACHE:
        if name in arrays and (shape := arrays[name].shape)[0] != found:
            axes = ", ".join(operands.entry(name).axes)
            raise ValueError(f"{name} must be [{axes}] for a batch of {found}, got {shape}")
    return found
