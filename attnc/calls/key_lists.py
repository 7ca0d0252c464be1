"""Checks a call's `key_indices`, and reads off what its kernel is specialised on."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

from attnc.calls import sequences
from attnc.calls.dispatch import Given
from attnc.calls.shapes import FACTORS, Sizes, broadcasts, heads_first
from attnc.frontend.spec import Spec

_ROW_HINTS = (16, 32, 64, 128)
_NEIGHBOURS, _MANY_LISTS = 8, 1024  # In the mean sequence, and in a whole call.


def _heads(spec: Spec, arrays: Mapping[str, Given], sizes: Sizes) -> tuple[Any, Any, Any]:
    """Those of the query, the key and the lists."""
    key = heads_first(spec, {name: arrays[name].shape for name in FACTORS})["key"]
    return (1, *sizes.batch)[-1], (1, *key)[-3], (1, *arrays["key_indices"].shape)[-3]


def check(spec: Spec, arrays: Mapping[str, Given], sizes: Sizes) -> None:
    if "key_indices" not in arrays:
        if spec.block_size != (1, 1):
            raise ValueError("block_size is for key_indices, which this call does not have")
        return
    shape, per_block = arrays["key_indices"].shape, spec.block_size[0]
    if spec.layout == "THD" and per_block != 1:
        raise ValueError(
            f"packed queries each have a list: block_size[0] must be 1, got {per_block}"
        )
    blocks = (sizes.queries + (per_block - 1)) // per_block
    if len(shape) < 2 or shape[-2] != blocks:
        raise ValueError(
            f"key_indices must have the shape [..., heads, {blocks}, entries] for "
            f"{sizes.queries} queries in blocks of {per_block}, got {shape}"
        )
    heads, key_heads, own = _heads(spec, arrays, sizes)
    batch = (*sizes.batch[:-1], own)[: len(sizes.batch)]
    if own not in (1, heads, key_heads) or not broadcasts(shape[:-2], batch):
        raise ValueError(
            f"key_indices must have batch dims that broadcast to {sizes.batch[:-1]}, and 1, "
            f"{key_heads} or {heads} heads; got {shape}"
        )


def is_grouped(spec: Spec, arrays: Mapping[str, Given], sizes: Sizes) -> bool:
    """Whether each list serves the query heads of one of several key heads."""
    heads, _, own = _heads(spec, arrays, sizes)
    return own not in (1, heads)


def with_hints(spec: Spec, arrays: Mapping[str, Given], sizes: Sizes) -> Spec:
    """With what the tiling pass should know of the lists' sizes."""
    heads, key_heads, own = _heads(spec, arrays, sizes)
    lines = key_heads if own == 1 else own
    are_many = not spec.deterministic and _are_many(spec, arrays, sizes, lines)
    return spec._replace(list_rows=_rows_per_list(spec, heads, lines), many_lists=are_many)


def _are_many(spec: Spec, arrays: Mapping[str, Given], sizes: Sizes, lines: Any) -> bool:
    """Whether lists have neighbours in their sequences, and keep a GPU busy for a while."""
    blocks = arrays["key_indices"].shape[-2]
    packed = sequences.count(arrays, ()) if spec.layout == "THD" else 1
    in_all = blocks * lines * math.prod(sizes.batch[:-1])
    return bool(blocks >= packed * _NEIGHBOURS and in_all >= _MANY_LISTS)


def _rows_per_list(spec: Spec, heads: Any, lines: Any) -> int:
    """Roughly. They are a block's queries, in all the heads that have its keys and its list."""
    rows = heads * spec.block_size[0]
    return next((hint for hint in _ROW_HINTS if rows <= lines * hint), _ROW_HINTS[-1])
