"""FlashAttention-4's functions, those of its `flash_attn.cute`.

The arguments about lengths' bounds, splits, packing and scheduling are hints, and are not read.
Nor are `aux_tensors` and `aux_scalars`, which only CuTe functions would get.
"""

from __future__ import annotations

from typing import Any

from torch import Tensor

from attnc.flash_attn import arguments
from attnc.flash_attn.arguments import Window
from attnc.flash_attn.sequences import attend

__all__ = ["flash_attn_func", "flash_attn_varlen_func"]

_NO_CUTE = "it runs no CuTe code. attnc.attention takes such functions in Python"
_NO_LISTS = "it takes no lists of keys. attnc.attention skips the tiles that a mask_mod hides"


def flash_attn_func(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    qv: Tensor | None = None,
    gather_kv_indices: Tensor | None = None,
    softmax_scale: float | None = None,
    causal: bool = False,
    window_size: Window = (None, None),
    learnable_sink: Tensor | None = None,
    softcap: float = 0.0,
    num_splits: int = 1,
    pack_gqa: bool | None = None,
    deterministic: bool = False,
    score_mod: Any = None,
    score_mod_bwd: Any = None,
    mask_mod: Any = None,
    aux_tensors: Any = None,
    aux_scalars: Any = None,
    block_sparse_tensors: Any = None,
    block_sparse_tensors_bwd: Any = None,
    return_lse: bool = False,
) -> tuple[Tensor, Tensor | None]:
    """Attention on tensors of [batch, length, heads, dim]. It gives (out, lse).

    The lse is None unless `return_lse` is set or an input requires grad. `learnable_sink` is one
    more logit for each head, with no value.
    """
    if block_sparse_tensors_bwd is not None:
        arguments.refuse(_NO_LISTS, block_sparse_tensors_bwd=block_sparse_tensors_bwd)
    return flash_attn_varlen_func(
        q,
        k,
        v,
        qv,
        gather_kv_indices=gather_kv_indices,
        softmax_scale=softmax_scale,
        causal=causal,
        window_size=window_size,
        learnable_sink=learnable_sink,
        softcap=softcap,
        deterministic=deterministic,
        score_mod=score_mod,
        score_mod_bwd=score_mod_bwd,
        mask_mod=mask_mod,
        block_sparse_tensors=block_sparse_tensors,
        return_lse=return_lse,
    )


def flash_attn_varlen_func(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    qv: Tensor | None = None,
    cu_seqlens_q: Tensor | None = None,
    cu_seqlens_k: Tensor | None = None,
    max_seqlen_q: int | None = None,
    max_seqlen_k: int | None = None,
    min_seqlen_k: int | None = None,
    seqused_q: Tensor | None = None,
    seqused_k: Tensor | None = None,
    gather_kv_indices: Tensor | None = None,
    page_table: Tensor | None = None,
    softmax_scale: float | None = None,
    causal: bool = False,
    window_size: Window = (None, None),
    learnable_sink: Tensor | None = None,
    softcap: float = 0.0,
    num_splits: int = 1,
    pack_gqa: bool | None = None,
    deterministic: bool = False,
    score_mod: Any = None,
    score_mod_bwd: Any = None,
    mask_mod: Any = None,
    block_sparse_tensors: Any = None,
    aux_tensors: Any = None,
    aux_scalars: Any = None,
    return_lse: bool = False,
    scheduler_metadata: Any = None,
    seqlen_k_per_split: int | None = None,
    disable_scheduler_metadata: bool = False,
) -> tuple[Tensor, Tensor | None]:
    """`flash_attn_func`, in which a side with offsets is packed, as [tokens, heads, dim].

    `seqused_q` and `seqused_k` say how many of each sequence's first tokens count. With a
    `page_table`, k and v are pools of [pages, page size, heads, dim].
    """
    if score_mod is not None or score_mod_bwd is not None or mask_mod is not None:
        arguments.refuse(_NO_CUTE, score_mod=score_mod, score_mod_bwd=score_mod_bwd)
        arguments.refuse(_NO_CUTE, mask_mod=mask_mod)
    if gather_kv_indices is not None or block_sparse_tensors is not None:
        arguments.refuse(_NO_LISTS, gather_kv_indices=gather_kv_indices)
        arguments.refuse(_NO_LISTS, block_sparse_tensors=block_sparse_tensors)
    has_lse = return_lse
    for x in (q, k, v, qv, learnable_sink):
        has_lse = has_lse or (x is not None and getattr(x, "requires_grad", False))
    window = _window(window_size, causal)
    options = arguments.options(softmax_scale, causal, window, softcap, has_lse, deterministic)
    options["sinks"] = learnable_sink
    if qv is not None:
        if page_table is not None:
            arguments.refuse_qv_in_cache(qv)
        q, k = arguments.with_qv(q, k, v, qv)
    found = attend(q, k, v, options, cu_seqlens_q, cu_seqlens_k, seqused_q, seqused_k, page_table)
    if not has_lse:
        return found, None
    return found[0], found[1] if qv is None else found[1].transpose(-1, -2).contiguous()


def _window(window_size: Window, causal: bool) -> Window:
    """In this version a negative side is no limit only if the two sides add up to less than 0."""
    left, right = arguments.sides(window_size)
    right = 0 if causal else right
    if left is not None and right is not None and left + right < 0:
        return None, None
    if (left is not None and left < 0) or (right is not None and right < 0):
        reason = "its windows hold their diagonal. For no limit on one side, write None"
        arguments.refuse(reason, window_size=window_size)
    return left, right
