"""A step on a cache: one kernel appends and applies rotary, and attention then reads the cache."""

from __future__ import annotations

from typing import Any, NoReturn

import torch
from torch import Tensor

from attnc.flash_attn.arguments import Options, check_indices, check_rank
from attnc.flash_attn.sequences import attend
from attnc.torch.append import append

# Each array, and one that it makes no sense without.
_NEEDS = [
    ("k", "v"),
    ("v", "k"),
    ("k", "cache_seqlens"),
    ("rotary_cos", "rotary_sin"),
    ("rotary_sin", "rotary_cos"),
    ("rotary_cos", "k"),
    ("cu_seqlens_k_new", "k"),
]


def step(named: dict[str, Any], options: Options, is_interleaved: bool, chunk: int = 0) -> Any:
    """`named` starts with the two caches, and has None for an array that is not given."""
    arrays = {name: x for name, x in named.items() if x is not None}
    for name, other in _NEEDS:
        if name in arrays and other not in arrays:
            raise ValueError(f"{name} cannot be given without {other}")
    check_rank("q", named["q"], 3 if "cu_seqlens_q" in arrays else 4)
    check_rank("k_cache", named["k_cache"], 4)
    check_rank("v_cache", named["v_cache"], 4)
    if torch.is_grad_enabled():
        learned = [x for x in arrays.values() if isinstance(x, Tensor) and x.requires_grad]
        if learned:
            with torch.no_grad():
                found = _step(arrays, options, is_interleaved, chunk)
            if options["return_lse"]:
                return tuple([_NoBackward.apply(x, *learned) for x in found])
            return _NoBackward.apply(found, *learned)
    return _step(arrays, options, is_interleaved, chunk)


def _step(arrays: dict[str, Any], options: Options, is_interleaved: bool, chunk: int) -> Any:
    q, k_cache, v_cache = arrays["q"], arrays["k_cache"], arrays["v_cache"]
    offsets, table = arrays.get("cu_seqlens_q"), arrays.get("block_table")
    rows, leftpad = arrays.get("cache_batch_idx"), arrays.get("cache_leftpad")
    if offsets is not None:
        check_indices("cu_seqlens_q", offsets)
    batch = q.shape[0] if offsets is None else offsets.shape[0] - 1
    if table is not None:
        check_indices("the page table", table, batch if rows is None else None, rank=2)
    elif rows is None and k_cache.shape[0] != batch:
        if k_cache.shape[0] < batch:
            raise ValueError(f"k_cache has {k_cache.shape[0]} rows, too few for a batch of {batch}")
        k_cache, v_cache = k_cache[:batch], v_cache[:batch]
    lengths = arrays.get("cache_seqlens")
    if not isinstance(lengths, Tensor):
        if lengths is None:
            lengths = k_cache.shape[1] * (1 if table is None else table.shape[1])
        if not isinstance(lengths, int):
            raise TypeError(f"cache_seqlens must be an int or a tensor, got {lengths!r}")
        lengths = arrays["cache_seqlens"] = torch.full((batch,), lengths, device=q.device)
    check_indices("cache_seqlens", lengths, batch)
    if "k" in arrays or rows is not None or leftpad is not None:
        lengths, q = _appended(arrays, is_interleaved, _is_local(options, chunk))
    if rows is not None:
        table = rows[:, None] if table is None else _picked(table, rows)
    elif table is None and offsets is not None:  # Packed queries take only a paged cache.
        table = torch.arange(batch, dtype=torch.int32, device=q.device)[:, None]
    return attend(q, k_cache, v_cache, options, offsets, None, None, lengths, table, chunk, leftpad)


def _is_local(options: Options, chunk: int) -> bool:
    """Whether queries have positions of their own. If not, rotary turns them all as the first."""
    return bool(options["causal"]) or options["window"] is not None or chunk != 0


def _appended(arrays: dict[str, Any], is_interleaved: bool, is_local: bool) -> tuple[Any, Any]:
    """The lengths and the queries that attention is to take."""
    if "rotary_cos" in arrays:
        lengths, q = append(arrays, bool(is_interleaved), is_local)
        return lengths, q
    q = arrays.pop("q")
    arrays.pop("cu_seqlens_q", None)
    arrays.pop("rotary_seqlens", None)
    return append(arrays, False, False)[0], q


def _picked(table: Tensor, rows: Tensor) -> Tensor:
    """A row that is out of range has been reported, and its sequence has a bad length."""
    return table.index_select(0, rows.clamp(0, table.shape[0] - 1))


class _NoBackward(torch.autograd.Function):  # type: ignore[misc]
    """Lets a step run outside `torch.no_grad()`, without dropping a gradient in silence."""

    @staticmethod
    def forward(ctx: Any, result: Tensor, *inputs: Tensor) -> Tensor:
        return result.detach()

    @staticmethod
    def backward(ctx: Any, *grads: Tensor) -> NoReturn:
        raise NotImplementedError("flash_attn_with_kvcache has no backward pass")
