"""Narrows tiles to the blocks that a list of keys names, or that a mask function keeps or hides."""

from __future__ import annotations

import math

from attnc.analysis.mask_blocks import mask_blocks
from attnc.dialects import attn

_LEAST_BLOCK = 64  # Of keys. Steps of fewer would cost more than gathering does.


def within_blocks(op: attn.AttentionLike, keys: int) -> int:
    """Fewer keys, if listed blocks are then whole tiles, which need not be gathered."""
    size = op.block_size[1] if op.key_indices else 0
    return dividing(keys, size) if size and not size % _LEAST_BLOCK else keys


def dividing(size: int, block: int) -> int:
    """The largest power of two that divides a block, and is no more than this size."""
    return math.gcd(1 << (size.bit_length() - 1), block)


def fitted_to_mask(op: attn.AttentionLike, queries: int, keys: int) -> tuple[int, int]:
    """A tile's sizes, so that it lies within one of any blocks on which the function is constant.

    Blocks that a table picks one by one are worth small tiles. Others come in runs, and are not.
    """
    blocks = mask_blocks(op) if op.has("mask_fn") and not (op.is_split or op.key_indices) else None
    if blocks is None or op.deterministic:
        return queries, keys

    def fitted(size: int, block: int) -> int:
        own = block if blocks.are_looked_up else math.lcm(block, 2 * _LEAST_BLOCK)
        return dividing(size, own) if own % size and not block % _LEAST_BLOCK else size

    return fitted(queries, blocks.queries), fitted(keys, blocks.keys)
