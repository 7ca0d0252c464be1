"""Calls `attnc.attention` on sequences that lie in any of the ways that flash-attn has."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from attnc.api.attention import attention
from attnc.flash_attn.arguments import Options, check_indices, check_rank


def attend(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    options: Options,
    cu_seqlens_q: Tensor | None = None,
    cu_seqlens_k: Tensor | None = None,
    seqused_q: Tensor | None = None,
    seqused_k: Tensor | None = None,
    table: Tensor | None = None,
    chunk: int = 0,
    leftpad: Tensor | None = None,
) -> Any:
    """Queries are packed if they have offsets, and so are keys, unless they have a page table.

    A sequence uses only as many of its first queries and keys as `seqused_q` and `seqused_k` say.
    """
    check_rank("q", q, 4 if cu_seqlens_q is None else 3)
    key_rank = 4 if cu_seqlens_k is None or table is not None else 3
    check_rank("k", k, key_rank)
    check_rank("v", v, key_rank)
    if table is not None:
        seqused_k, cu_seqlens_k = _paged_lengths(k, cu_seqlens_k, seqused_k, table), None
    if cu_seqlens_q is None and cu_seqlens_k is None and seqused_q is None:
        if chunk or leftpad is not None:
            keys = _full(q.shape[0], k.shape[1], q) if seqused_k is None else seqused_k
            options = _masked(options, chunk, leftpad, lambda: keys - q.shape[1])
        return attention(q, k, v, layout="BSHD", kv_lens=seqused_k, block_table=table, **options)
    if cu_seqlens_k is None and table is None:
        if k.shape[:2] != v.shape[:2]:
            raise ValueError(f"k and v must have one batch and length, got {k.shape} and {v.shape}")
        cu_seqlens_k, k, v = _even_offsets(k), k.flatten(0, 1), v.flatten(0, 1)
    keys = cu_seqlens_k, seqused_k, table, chunk, leftpad
    if cu_seqlens_q is not None:
        return _attend_packed(q, k, v, options, cu_seqlens_q, seqused_q, *keys)
    if options.get("q_scale") is not None:
        options = {**options, "q_scale": options["q_scale"].flatten(0, 1)}
    found = _attend_packed(q.flatten(0, 1), k, v, options, _even_offsets(q), seqused_q, *keys)
    if not options["return_lse"]:
        return found.unflatten(0, q.shape[:2])
    lse = found[1].unflatten(1, q.shape[:2]).transpose(0, 1).contiguous()
    return found[0].unflatten(0, q.shape[:2]), lse


def _attend_packed(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    options: Options,
    cu_q: Tensor,
    used_q: Tensor | None,
    cu_k: Any,
    used_k: Any,
    table: Tensor | None,
    chunk: int,
    leftpad: Tensor | None,
) -> Any:
    """With unused tokens, each sequence becomes three: the used ones, the unused queries with no
    keys, and the unused keys with no queries. So unused keys are never read."""
    if used_q is not None or (used_k is not None and table is None):
        used_end, end = _ends(cu_q, used_q, "q")
        cu_q = torch.cat([cu_q[:1], _interleaved(used_end, end, end)])
        if table is None:
            check_indices("cu_seqlens_k", cu_k, end.shape[0] + 1)
            used_end, end = _ends(cu_k, used_k, "k")
            cu_k, used_k = torch.cat([cu_k[:1], _interleaved(used_end, used_end, end)]), None
        else:
            none = torch.zeros_like(used_k)
            used_k, table = _interleaved(used_k, none, none), table.repeat_interleave(3, 0)
    if chunk or leftpad is not None:

        def shifts() -> Tensor:
            return (cu_k.diff() if table is None else used_k) - cu_q.diff()

        options = _masked(options, chunk, leftpad, shifts)
    return attention(
        q,
        k,
        v,
        layout="THD",
        cu_seqlens_q=cu_q,
        cu_seqlens_k=cu_k,
        kv_lens=used_k,
        block_table=table,
        **options,
    )


def _paged_lengths(k: Tensor, cu_k: Tensor | None, used_k: Tensor | None, table: Tensor) -> Tensor:
    if used_k is not None:
        return used_k
    check_indices("the page table", table, rank=2)
    if cu_k is None:
        return _full(table.shape[0], table.shape[1] * k.shape[1], table)
    check_indices("cu_seqlens_k", cu_k, table.shape[0] + 1)
    return cu_k.diff()


def _ends(offsets: Tensor, used: Tensor | None, side: str) -> tuple[Tensor, Tensor]:
    """Where the used tokens of each sequence end, and where it ends."""
    check_indices(f"cu_seqlens_{side}", offsets)
    start, end = offsets[:-1], offsets[1:]
    if used is None:
        return end, end
    check_indices(f"seqused_{side}", used, start.shape[0])
    return start + used, end


def _interleaved(*parts: Tensor) -> Tensor:
    return torch.stack(parts, 1).flatten()


def _full(count: int, number: int, beside: Tensor) -> Tensor:
    return torch.full((count,), number, dtype=torch.int32, device=beside.device)


def _even_offsets(batch: Tensor) -> Tensor:
    numbers = torch.arange(batch.shape[0] + 1, dtype=torch.int32, device=batch.device)
    return numbers * batch.shape[1]


def _masked(
    options: Options, chunk: int, leftpad: Any, find_shifts: Callable[[], Tensor]
) -> Options:
    """With the keys hidden that are padding, or are not in the chunk of a query's diagonal.

    `find_shifts` gives how many more keys than queries each sequence has.
    """
    if not chunk:
        return {**options, "mask_mod": lambda b, h, q_idx, kv_idx: kv_idx >= leftpad[b]}
    if not isinstance(chunk, int) or chunk < 0:
        raise ValueError(f"attention_chunk must be an integer, 0 or more; got {chunk!r}")
    shifts = find_shifts()
    first = torch.zeros_like(shifts) if leftpad is None else leftpad

    def in_chunk(b: Any, h: Any, q_idx: Any, kv_idx: Any) -> Any:
        key, diagonal = kv_idx - first[b], q_idx + shifts[b] - first[b]
        return (key >= 0) & (key // chunk == diagonal // chunk)

    # The window hides no more, but it bounds the loops.
    left, right = (
        chunk - 1 if side is None else min(side, chunk - 1)
        for side in options["window"] or (None, None)
    )
    return {**options, "mask_mod": in_chunk, "window": (left, right)}
