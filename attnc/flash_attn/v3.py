"""FlashAttention-3's functions, those of its `flash_attn_interface`.

`max_seqlen`, `num_splits`, `pack_gqa`, `sm_margin` and `scheduler_metadata` are hints, and are not
read. A row that sees no key has an lse of -inf.
"""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor

from attnc.api.attention import merge
from attnc.flash_attn import arguments, kvcache
from attnc.flash_attn.descales import refuse_beside_qv, with_descales
from attnc.flash_attn.sequences import attend

__all__ = [
    "flash_attn_combine",
    "flash_attn_func",
    "flash_attn_qkvpacked_func",
    "flash_attn_varlen_func",
    "flash_attn_with_kvcache",
    "get_scheduler_metadata",
]


def flash_attn_func(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    softmax_scale: float | None = None,
    causal: bool = False,
    qv: Tensor | None = None,
    q_descale: Tensor | None = None,
    k_descale: Tensor | None = None,
    v_descale: Tensor | None = None,
    window_size: tuple[int, int] = (-1, -1),
    attention_chunk: int = 0,
    softcap: float = 0.0,
    num_splits: int = 1,
    pack_gqa: bool | None = None,
    deterministic: bool = False,
    sm_margin: int = 0,
    return_attn_probs: bool = False,
) -> Any:
    """Attention on tensors of [batch, length, heads, dim]; (out, lse) with `return_attn_probs`.

    `qv` adds `qv . v` to each score. With `attention_chunk`, a query sees only the keys in the
    chunk of that size which holds its diagonal.
    """
    descales = q_descale, k_descale, v_descale
    options = arguments.options(
        softmax_scale, causal, window_size, softcap, return_attn_probs, deterministic
    )
    if qv is not None:
        refuse_beside_qv(descales)
        q, k = arguments.with_qv(q, k, v, qv)
    return with_descales(
        descales, q, None, options, lambda own: attend(q, k, v, own, chunk=attention_chunk)
    )


def flash_attn_qkvpacked_func(
    qkv: Tensor,
    softmax_scale: float | None = None,
    causal: bool = False,
    q_descale: Tensor | None = None,
    k_descale: Tensor | None = None,
    v_descale: Tensor | None = None,
    window_size: tuple[int, int] = (-1, -1),
    attention_chunk: int = 0,
    softcap: float = 0.0,
    deterministic: bool = False,
    num_heads_q: int | None = None,
    sm_margin: int = 0,
    return_attn_probs: bool = False,
) -> Any:
    """`flash_attn_func` on [batch, length, 3, heads, dim].

    With `num_heads_q`, qkv may instead have the heads of q, k and v in turn along one axis.
    """
    descales = q_descale, k_descale, v_descale
    options = arguments.options(
        softmax_scale, causal, window_size, softcap, return_attn_probs, deterministic
    )
    if qkv.ndim != 4:
        q, k, v = arguments.unstacked("qkv", qkv, 3, rank=4)
    elif num_heads_q is None or (rest := qkv.shape[2] - num_heads_q) <= 0 or rest % 2:
        raise ValueError(
            f"num_heads_q must leave k and v equal shares of the {qkv.shape[2]} heads of qkv, "
            f"got {num_heads_q}"
        )
    else:
        q, k, v = qkv.split([num_heads_q, rest // 2, rest // 2], 2)
    return with_descales(
        descales, q, None, options, lambda own: attend(q, k, v, own, chunk=attention_chunk)
    )


def flash_attn_varlen_func(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    cu_seqlens_q: Tensor | None,
    cu_seqlens_k: Tensor | None,
    max_seqlen_q: int | None,
    max_seqlen_k: int | None,
    seqused_q: Tensor | None = None,
    seqused_k: Tensor | None = None,
    softmax_scale: float | None = None,
    causal: bool = False,
    qv: Tensor | None = None,
    q_descale: Tensor | None = None,
    k_descale: Tensor | None = None,
    v_descale: Tensor | None = None,
    window_size: tuple[int, int] = (-1, -1),
    attention_chunk: int = 0,
    softcap: float = 0.0,
    num_splits: int = 1,
    pack_gqa: bool | None = None,
    deterministic: bool = False,
    sm_margin: int = 0,
    return_attn_probs: bool = False,
) -> Any:
    """`flash_attn_func` on packed sequences, as [tokens, heads, dim]. The lse is [heads, tokens].

    A side with no offsets is a batch. `seqused_q` and `seqused_k` say how many of each sequence's
    first tokens count. The other queries give zeros.
    """
    descales = q_descale, k_descale, v_descale
    options = arguments.options(
        softmax_scale, causal, window_size, softcap, return_attn_probs, deterministic
    )
    if qv is not None:
        refuse_beside_qv(descales)
        q, k = arguments.with_qv(q, k, v, qv)
    spans = cu_seqlens_q, cu_seqlens_k, seqused_q, seqused_k
    return with_descales(
        descales,
        q,
        cu_seqlens_q,
        options,
        lambda own: attend(q, k, v, own, *spans, chunk=attention_chunk),
    )


def flash_attn_with_kvcache(
    q: Tensor,
    k_cache: Tensor,
    v_cache: Tensor,
    k: Tensor | None = None,
    v: Tensor | None = None,
    qv: Tensor | None = None,
    rotary_cos: Tensor | None = None,
    rotary_sin: Tensor | None = None,
    cache_seqlens: int | Tensor | None = None,
    cache_batch_idx: Tensor | None = None,
    cache_leftpad: Tensor | None = None,
    page_table: Tensor | None = None,
    cu_seqlens_q: Tensor | None = None,
    cu_seqlens_k_new: Tensor | None = None,
    max_seqlen_q: int | None = None,
    rotary_seqlens: Tensor | None = None,
    q_descale: Tensor | None = None,
    k_descale: Tensor | None = None,
    v_descale: Tensor | None = None,
    softmax_scale: float | None = None,
    causal: bool = False,
    window_size: tuple[int, int] = (-1, -1),
    attention_chunk: int = 0,
    softcap: float = 0.0,
    rotary_interleaved: bool = True,
    scheduler_metadata: Tensor | None = None,
    num_splits: int = 0,
    pack_gqa: bool | None = None,
    sm_margin: int = 0,
    return_softmax_lse: bool = False,
) -> Any:
    """Version 2's function, in which q and the new k and v may also be packed.

    `rotary_seqlens` takes the place of `cache_seqlens` for rotary. With `return_softmax_lse` it
    gives out, the lse, and two empty tensors for the partial results.
    """
    descales = q_descale, k_descale, v_descale
    if qv is not None:
        arguments.refuse_qv_in_cache(qv)
    options = arguments.options(softmax_scale, causal, window_size, softcap, return_softmax_lse)
    arrays = {
        "k_cache": k_cache,
        "v_cache": v_cache,
        "q": q,
        "k": k,
        "v": v,
        "rotary_cos": rotary_cos,
        "rotary_sin": rotary_sin,
        "rotary_seqlens": rotary_seqlens,
        "cache_seqlens": cache_seqlens,
        "cache_batch_idx": cache_batch_idx,
        "cache_leftpad": cache_leftpad,
        "block_table": page_table,
        "cu_seqlens_q": cu_seqlens_q,
        "cu_seqlens_k_new": cu_seqlens_k_new,
    }
    found = with_descales(
        descales,
        q,
        cu_seqlens_q,
        options,
        lambda own: kvcache.step(arrays, own, rotary_interleaved, attention_chunk),
    )
    return (*found, found[1].new_empty(0), found[1].new_empty(0)) if return_softmax_lse else found


def flash_attn_combine(
    out_partial: Tensor,
    lse_partial: Tensor,
    out: Tensor | None = None,
    out_dtype: torch.dtype | None = None,
) -> tuple[Tensor, Tensor]:
    """Merge results over disjoint sets of keys, which lie along the first axis, into (out, lse).

    Here an lse is [batch, length, heads].
    """
    merged, lse = merge(out_partial, lse_partial.transpose(-1, -2), layout="BSHD")
    merged = merged if out_dtype is None else merged.to(out_dtype)
    if out is not None and out.shape != merged.shape:
        raise ValueError(f"out must have the shape {tuple(merged.shape)}, got {tuple(out.shape)}")
    return merged if out is None else out.copy_(merged), lse.transpose(-1, -2)


def get_scheduler_metadata(
    batch_size: int,
    max_seqlen_q: int,
    max_seqlen_k: int,
    num_heads_q: int,
    num_heads_kv: int,
    headdim: int,
    cache_seqlens: Tensor,
    qkv_dtype: torch.dtype = torch.bfloat16,
    headdim_v: int | None = None,
    cu_seqlens_q: Tensor | None = None,
    cu_seqlens_k_new: Tensor | None = None,
    cache_leftpad: Tensor | None = None,
    page_size: int | None = None,
    max_seqlen_k_new: int = 0,
    causal: bool = False,
    window_size: tuple[int, int] = (-1, -1),
    attention_chunk: int = 0,
    has_softcap: bool = False,
    num_splits: int = 0,
    pack_gqa: bool | None = None,
    sm_margin: int = 0,
) -> Tensor:
    """Gives an empty tensor for `scheduler_metadata`: each call plans its own work."""
    return cache_seqlens.new_empty(0, dtype=torch.int32)
