"""FlashAttention-2's functions. `max_seqlen` and `num_splits` are hints, and are not read."""

from __future__ import annotations

import math
from typing import Any

from torch import Tensor

from attnc.flash_attn import arguments, kvcache
from attnc.flash_attn.arguments import Options, unstacked
from attnc.flash_attn.sequences import attend


def flash_attn_func(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    dropout_p: float = 0.0,
    softmax_scale: float | None = None,
    causal: bool = False,
    window_size: tuple[int, int] = (-1, -1),
    softcap: float = 0.0,
    alibi_slopes: Tensor | None = None,
    deterministic: bool = False,
    return_attn_probs: bool = False,
) -> Any:
    """Attention on tensors of [batch, length, heads, dim]. k and v may have fewer heads.

    With `c = i + len(k) - len(q)`, query `i` sees the keys up to `c` if `causal`, and those from
    `c - left` to `c + right` under `window_size`, where -1 is no limit. A `softcap` of 0 is none.

    With `return_attn_probs` it gives (out, lse, an empty tensor). The lse is [batch, heads,
    length], and +inf for a row that sees no key.
    """
    options = arguments.options(
        softmax_scale, causal, window_size, softcap, return_attn_probs, deterministic
    )
    _add_options(options, dropout_p, alibi_slopes)
    return _results(attend(q, k, v, options), return_attn_probs)


def flash_attn_kvpacked_func(
    q: Tensor,
    kv: Tensor,
    dropout_p: float = 0.0,
    softmax_scale: float | None = None,
    causal: bool = False,
    window_size: tuple[int, int] = (-1, -1),
    softcap: float = 0.0,
    alibi_slopes: Tensor | None = None,
    deterministic: bool = False,
    return_attn_probs: bool = False,
) -> Any:
    """`flash_attn_func` with k and v stacked as [batch, length, 2, heads, dim]."""
    k, v = unstacked("kv", kv, 2, rank=4)
    rest = causal, window_size, softcap, alibi_slopes, deterministic, return_attn_probs
    return flash_attn_func(q, k, v, dropout_p, softmax_scale, *rest)


def flash_attn_qkvpacked_func(
    qkv: Tensor,
    dropout_p: float = 0.0,
    softmax_scale: float | None = None,
    causal: bool = False,
    window_size: tuple[int, int] = (-1, -1),
    softcap: float = 0.0,
    alibi_slopes: Tensor | None = None,
    deterministic: bool = False,
    return_attn_probs: bool = False,
) -> Any:
    """`flash_attn_func` with q, k and v stacked as [batch, length, 3, heads, dim]."""
    q, k, v = unstacked("qkv", qkv, 3, rank=4)
    rest = causal, window_size, softcap, alibi_slopes, deterministic, return_attn_probs
    return flash_attn_func(q, k, v, dropout_p, softmax_scale, *rest)


def flash_attn_varlen_func(
    q: Tensor,
    k: Tensor,
    v: Tensor,
    cu_seqlens_q: Tensor,
    cu_seqlens_k: Tensor,
    max_seqlen_q: int,
    max_seqlen_k: int,
    dropout_p: float = 0.0,
    softmax_scale: float | None = None,
    causal: bool = False,
    window_size: tuple[int, int] = (-1, -1),
    softcap: float = 0.0,
    alibi_slopes: Tensor | None = None,
    deterministic: bool = False,
    return_attn_probs: bool = False,
    block_table: Tensor | None = None,
) -> Any:
    """`flash_attn_func` on packed sequences, as [tokens, heads, dim]. The lse is [heads, tokens].

    With a `block_table`, k and v are pools of [pages, page size, heads, dim].
    """
    options = arguments.options(
        softmax_scale, causal, window_size, softcap, return_attn_probs, deterministic
    )
    _add_options(options, dropout_p, alibi_slopes)
    found = attend(q, k, v, options, cu_seqlens_q, cu_seqlens_k, table=block_table)
    return _results(found, return_attn_probs)


def flash_attn_varlen_kvpacked_func(
    q: Tensor,
    kv: Tensor,
    cu_seqlens_q: Tensor,
    cu_seqlens_k: Tensor,
    max_seqlen_q: int,
    max_seqlen_k: int,
    dropout_p: float = 0.0,
    softmax_scale: float | None = None,
    causal: bool = False,
    window_size: tuple[int, int] = (-1, -1),
    softcap: float = 0.0,
    alibi_slopes: Tensor | None = None,
    deterministic: bool = False,
    return_attn_probs: bool = False,
) -> Any:
    """`flash_attn_varlen_func` with k and v stacked as [tokens, 2, heads, dim]."""
    k, v = unstacked("kv", kv, 2, rank=3)
    first = q, k, v, cu_seqlens_q, cu_seqlens_k, max_seqlen_q, max_seqlen_k, dropout_p
    rest = causal, window_size, softcap, alibi_slopes, deterministic, return_attn_probs
    return flash_attn_varlen_func(*first, softmax_scale, *rest)


def flash_attn_varlen_qkvpacked_func(
    qkv: Tensor,
    cu_seqlens: Tensor,
    max_seqlen: int,
    dropout_p: float = 0.0,
    softmax_scale: float | None = None,
    causal: bool = False,
    window_size: tuple[int, int] = (-1, -1),
    softcap: float = 0.0,
    alibi_slopes: Tensor | None = None,
    deterministic: bool = False,
    return_attn_probs: bool = False,
) -> Any:
    """`flash_attn_varlen_func` with q, k and v stacked as [tokens, 3, heads, dim]."""
    q, k, v = unstacked("qkv", qkv, 3, rank=3)
    first = q, k, v, cu_seqlens, cu_seqlens, max_seqlen, max_seqlen, dropout_p
    rest = causal, window_size, softcap, alibi_slopes, deterministic, return_attn_probs
    return flash_attn_varlen_func(*first, softmax_scale, *rest)


def flash_attn_with_kvcache(
    q: Tensor,
    k_cache: Tensor,
    v_cache: Tensor,
    k: Tensor | None = None,
    v: Tensor | None = None,
    rotary_cos: Tensor | None = None,
    rotary_sin: Tensor | None = None,
    cache_seqlens: int | Tensor | None = None,
    cache_batch_idx: Tensor | None = None,
    cache_leftpad: Tensor | None = None,
    block_table: Tensor | None = None,
    softmax_scale: float | None = None,
    causal: bool = False,
    window_size: tuple[int, int] = (-1, -1),
    softcap: float = 0.0,
    rotary_interleaved: bool = True,
    alibi_slopes: Tensor | None = None,
    num_splits: int = 0,
    return_softmax_lse: bool = False,
) -> Any:
    """Write any new k and v into the caches, in place, and attend to all that those then hold.

    Args:
        k_cache, v_cache: [rows, slots, heads, dim], or with `block_table` pools of pages.
        rotary_cos, rotary_sin: [positions, rotary dim / 2]. New key `t` turns by the row
            `cache_seqlens + t`. So does query `t` if the call is causal or has a window; otherwise
            all the queries turn by the row `cache_seqlens`.
        cache_seqlens: Each sequence's length before the append. It is not advanced.
        cache_batch_idx: Each sequence's row of the caches, or of `block_table`.
        cache_leftpad: Each sequence's first slot. The slots before it count in `cache_seqlens`.
        rotary_interleaved: Rotary pairs the dims 2i and 2i + 1, or else i and i + rotary dim / 2.
    """
    options = arguments.options(softmax_scale, causal, window_size, softcap, return_softmax_lse)
    options["alibi_slopes"] = alibi_slopes
    arrays = {
        "k_cache": k_cache,
        "v_cache": v_cache,
        "q": q,
        "k": k,
        "v": v,
        "rotary_cos": rotary_cos,
        "rotary_sin": rotary_sin,
        "cache_seqlens": cache_seqlens,
        "cache_batch_idx": cache_batch_idx,
        "cache_leftpad": cache_leftpad,
        "block_table": block_table,
    }
    found = kvcache.step(arrays, options, rotary_interleaved)
    return (found[0], with_empty_rows_positive(found[1])) if return_softmax_lse else found


def _add_options(options: Options, dropout_p: float, alibi_slopes: Tensor | None) -> None:
    if options["return_lse"] and dropout_p:
        arguments.refuse("it keeps no matrix of the weights that dropout took", return_attn_probs=1)
    options["dropout_p"], options["alibi_slopes"] = dropout_p, alibi_slopes


def _results(found: Any, return_attn_probs: bool) -> Any:
    if not return_attn_probs:
        return found
    out, lse = found
    return out, with_empty_rows_positive(lse), out.new_empty(0)


def with_empty_rows_positive(lse: Tensor) -> Tensor:
    """This version alone gives +inf for a row that sees no key."""
    return lse.nan_to_num(math.nan, math.inf, math.inf)
