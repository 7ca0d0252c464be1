"""Checks the arrays that say where sequences lie: packed offsets, key lengths and page tables."""

from __future__ import annotations

import math
from dataclasses import dataclass

from attnc.api.request import Given, Request, Shape
from attnc.dialects.attn import LEAST_PAGE
from attnc.dialects.tile import MAX_EXTENT
from attnc.runtime.view import MLIR_NAMES

OFFSETS = ("cu_seqlens_q", "cu_seqlens_k")
CACHE = ("kv_lens", "block_table")
NAMES = (*OFFSETS, *CACHE)  # In the order of the signature.

_SHAPES = {"kv_lens": "[batch]", "block_table": "[batch, pages of a sequence]"}


@dataclass(frozen=True)
class Sequences:
    given: dict[str, Given]

    @property
    def is_packed(self) -> bool:
        return OFFSETS[0] in self.given

    @property
    def is_paged(self) -> bool:
        return "block_table" in self.given

    @property
    def cache_arrays(self) -> int:
        return sum(name in self.given for name in CACHE)

    def check(self, asked: Request, has_mask: bool) -> None:
        """All that does not depend on the other arrays."""
        given, is_thd = self.given, asked.layout == "THD"
        if self.is_paged and "kv_lens" not in given:
            raise ValueError("block_table needs kv_lens, the number of keys in each sequence")
        if is_thd and "kv_lens" in given:
            if not self.is_packed or not self.is_paged or OFFSETS[1] in given:
                raise ValueError(
                    "with layout='THD', kv_lens needs cu_seqlens_q and a block_table, "
                    "and takes the place of cu_seqlens_k"
                )
        elif sum(name in given for name in OFFSETS) != 2 * is_thd:
            raise ValueError("cu_seqlens_q, cu_seqlens_k and layout='THD' must be given together")
        if is_thd and has_mask:
            raise ValueError("packed sequences cannot have a dense mask; use mask_mod or score_mod")
        if asked.causal is True and "kv_lens" in given:
            raise ValueError(
                "causal=True is ambiguous with kv_lens: pass causal='bottom_right', as decoding "
                "needs, or causal='top_left'"
            )
        for name, shape, dtype in given.values():
            if MLIR_NAMES[dtype] not in ("i32", "i64"):
                raise TypeError(f"{name} must be int32 or int64, got {dtype}")
            if name in CACHE and len(shape) != 1 + CACHE.index(name):
                raise ValueError(f"{name} must have the shape {_SHAPES[name]}, got {shape}")
        shapes = [given[name].shape for name in OFFSETS if name in given]
        if any(len(x) != 1 or not 0 < x[0] <= MAX_EXTENT or x != shapes[0] for x in shapes):
            found = " and ".join(map(str, shapes))
            raise ValueError(f"both cu_seqlens must have the shape [sequences + 1], got {found}")

    def unpaged(self, shapes: dict[str, Shape]) -> dict[str, Shape]:
        """From [..., heads, length, dim] shapes, those that a contiguous cache would have."""
        if not self.is_paged:
            return shapes
        key, value = shapes["key"], shapes["value"]
        if len(key) != 4 or len(value) != 4 or key[0] != value[0]:
            raise ValueError(
                "with a block_table, key and value must have one batch dim, their pages, and as "
                f"many of them; got the batch dims {key[:-3]} and {value[:-3]}"
            )
        if key[-2] != value[-2] or key[-2] < LEAST_PAGE or key[-2] & (key[-2] - 1):
            raise ValueError(
                f"key and value must have one page size, a power of two from {LEAST_PAGE}; "
                f"got {key[-2]} and {value[-2]}"
            )
        batch = shapes["query"][:-3]
        capacity = self.given["block_table"].shape[1] * key[-2]
        return shapes | {
            name: (*batch, shapes[name][1], capacity, shapes[name][3]) for name in ("key", "value")
        }

    def count(self, batch: Shape) -> int:
        """`batch` is the call's batch dims, without the heads."""
        if self.cache_arrays and not self.is_packed and len(batch) != 1:
            raise ValueError(f"kv_lens needs arrays with one batch dim, got the batch dims {batch}")
        count = self.given[OFFSETS[0]].shape[0] - 1 if self.is_packed else math.prod(batch)
        for name in CACHE:
            if name in self.given and (shape := self.given[name].shape)[0] != count:
                raise ValueError(
                    f"{name} must be {_SHAPES[name]} for a batch of {count}, got {shape}"
                )
        return count
