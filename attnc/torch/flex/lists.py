"""Checks a BlockMask's lists, and turns them into the kind of each block, where they lie."""

from __future__ import annotations

from collections.abc import Sequence

import torch
from torch import Tensor

HIDDEN, PARTIAL, FULL, BAD = range(4)
BAD_LISTS = (
    "block_mask lists a block twice or a negative one, or has a count below 0 or beyond its list"
)
_NAMES = ("kv_num_blocks", "kv_indices", "full_kv_num_blocks", "full_kv_indices")


def kinds_of_blocks(
    lists: Sequence[Tensor], block_size: tuple[int, int], query: Tensor, key: Tensor
) -> Tensor:
    """As int8 [batch or 1, heads or 1, rows, columns]. A row whose lists make no sense is `BAD`.

    A listed block that lies past the last key holds nothing: cropping a BlockMask leaves such.
    """
    if not all(type(size) is int and size > 0 for size in block_size):
        raise ValueError(f"block_mask.BLOCK_SIZE must be two positive integers, got {block_size}")
    batch = key.shape[0] if query.shape[0] == 1 else query.shape[0]
    rows, columns = -(-query.shape[2] // block_size[0]), -(-key.shape[2] // block_size[1])
    check_devices(lists, query)
    _check(lists, (batch, query.shape[1], rows))
    tallies = [_tally(lists[i], lists[i + 1], columns) for i in range(0, len(lists), 2)]
    times = sum(tallies[1:], tallies[0])
    kinds = sum(tallies[1:], times)[..., :columns]  # A full block counts twice.
    is_bad = (times > 1).any(-1, keepdim=True)
    kinds = kinds.masked_fill(is_bad, BAD).to(torch.int8)
    return kinds[(None,) * (4 - kinds.ndim)][:batch, : query.shape[1], :rows]


def _tally(counts: Tensor, indices: Tensor, columns: int) -> Tensor:
    """How often each row lists each block. One more column is above 1 if the row is malformed."""
    counts, length = counts[..., None], indices.shape[-1]
    is_listed = torch.arange(length, device=indices.device) < counts
    has_keys = is_listed & (indices >= 0) & (indices < columns)
    tally = indices.new_zeros((*indices.shape[:-1], columns + 1), dtype=torch.int32)
    tally.scatter_add_(-1, indices.long().clamp(0, columns), has_keys.int())
    has_negative = (is_listed & (indices < 0)).any(-1, keepdim=True)
    tally[..., columns:] = 2 * (has_negative | (counts < 0) | (counts > length))
    return tally


def check_devices(lists: Sequence[Tensor], query: Tensor) -> None:
    for name, x in zip(_NAMES, lists, strict=False):
        if x.device != query.device:
            raise ValueError(f"block_mask.{name} is on {x.device}, but query is on {query.device}")


def _check(lists: Sequence[Tensor], wanted: tuple[int, int, int]) -> None:
    """`wanted` is the call's batch, heads and rows of blocks."""
    for name, tensor in zip(_NAMES, lists, strict=False):
        if tensor.dtype not in (torch.int32, torch.int64):
            raise TypeError(f"block_mask.{name} must be int32 or int64, got {tensor.dtype}")
        shape = tuple(tensor.shape[:-1] if name.endswith("indices") else tensor.shape)
        *leading, rows = (1, 1, 1, *shape)[-3:]
        is_short = any(own != 1 and own < n for own, n in zip(leading, wanted, strict=False))
        if not 0 < len(shape) <= 3 or is_short or rows < wanted[2]:
            raise ValueError(
                f"block_mask.{name} has the shape {tuple(tensor.shape)}, but the call has a batch "
                f"of {wanted[0]}, {wanted[1]} heads and {wanted[2]} rows of blocks"
            )
        if shape != lists[0].shape:
            raise ValueError(
                f"block_mask.{name} has the shape {tuple(tensor.shape)}, "
                f"but kv_num_blocks has {tuple(lists[0].shape)}"
            )
