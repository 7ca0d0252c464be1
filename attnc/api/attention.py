"""Attention on arrays."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from mlir import ir

from attnc.api import request, sequences, variants
from attnc.api.arrays import Arrays
from attnc.api.call import TracedCall
from attnc.frontend.tracing.variants import Recipe
from attnc.runtime.libraries import library_of


def attention(
    query: Any,
    key: Any,
    value: Any,
    *,
    mask: Any = None,
    causal: bool | str = False,
    scale: float | None = None,
    layout: str = "BHSD",
    num_heads: int | None = None,
    window: tuple[int | None, int | None] | None = None,
    softcap: float | None = None,
    alibi_slopes: Any = None,
    sinks: Any = None,
    score_mod: Callable[..., Any] | None = None,
    mask_mod: Callable[..., Any] | None = None,
    dropout_p: float = 0.0,
    seed: int | None = None,
    cu_seqlens_q: Any = None,
    cu_seqlens_k: Any = None,
    kv_lens: Any = None,
    block_table: Any = None,
    return_lse: bool = False,
    deterministic: bool = False,
    out: Any = None,
    target: str | None = None,
) -> Any:
    """Compute `softmax(scale * query @ key^T + mask) @ value`.

    Arrays are NumPy's or any with DLPack, and are read in place. The result is of the same kind as
    `query`, on the caller's stream. A row with no visible key gives zeros.

    Args:
        query, key, value: Arrays of one float dtype. Their batch dims broadcast. Fewer key heads
            than query heads means grouped-query attention.
        mask: Bool (True keeps) or additive float; it broadcasts to [..., heads, Lq, Lk].
        causal: "top_left", "bottom_right", or True where the lengths are equal.
        scale: By default 1 / sqrt(head dim of query).
        layout: "BHSD" or "BSHD", with any number of batch dims; "BSH" with `num_heads`; or "THD",
            packed sequences as [tokens, heads, dim], with `cu_seqlens_q` and `cu_seqlens_k`.
        num_heads: The number of query heads.
        window: (left, right): how many keys each side of the diagonal are visible. None is all.
            The diagonal follows `causal`, and ends at the bottom right without it.
        softcap: Scores become `softcap * tanh(score / softcap)`.
        alibi_slopes: [heads] or [batch, heads]. Scores lose slope x distance from the diagonal.
        sinks: [heads]. One more logit in each row's softmax, with no value.
        score_mod: `f(score, b, h, q_idx, kv_idx) -> score`, as in FlexAttention. It comes after
            the scale, softcap and ALiBi, and before the masks.
        mask_mod: `f(b, h, q_idx, kv_idx) -> bool`; True keeps. Hidden tiles are skipped.
        cu_seqlens_q, cu_seqlens_k: [sequences + 1] running totals from 0, in int32 or int64.
        kv_lens: [batch], in int32 or int64: how many keys of each sequence are valid, the newest
            too. It is read where the arrays are, and what lies in later slots does not matter.
        block_table: [batch, pages of a sequence], with `kv_lens`. Key and value are then a paged
            cache: their batch dim is the pages, and their length the page size, a power of two from
            16. With "THD" they are [pages, page size, heads, dim], and there is no `cu_seqlens_k`.
        dropout_p: The chance that a weight is dropped. The others are divided by 1 - dropout_p.
        seed: With the positions, it alone decides which are dropped, on every target. By default
            it is random, and comes from torch's generator for torch tensors.
        return_lse: Return `(out, lse)`, where lse is each row's natural log-sum-exp, shaped
            [..., heads, Lq], in f32 (f64 for f64 inputs), and -inf for a row with no visible key.
        deterministic: Make each sequence's result bit-identical whatever else is in the batch.
        out: An array to write the result into.
        target: "cpu", "cuda" or a chip such as "sm_80". By default, where the arrays are. Host
            arrays with a GPU target are copied there and back.
    """
    asked = request.request(causal, scale, dropout_p, layout, num_heads, return_lse, deterministic)
    recipe = variants.recipe(
        asked.causal, window, softcap, alibi_slopes, sinks, score_mod, mask_mod
    )
    spans = (cu_seqlens_q, cu_seqlens_k, kv_lens, block_table)
    return _traced(asked, recipe, (query, key, value, mask), spans).run(seed, out, target)


def scaled_dot_product_attention(
    query: Any,
    key: Any,
    value: Any,
    attn_mask: Any = None,
    dropout_p: float = 0.0,
    is_causal: bool = False,
    *,
    scale: float | None = None,
    enable_gqa: bool = False,
    target: str | None = None,
) -> Any:
    """PyTorch's function of this name, on the arrays and targets that `attention` takes.

    `is_causal` aligns at the top left. Torch tensors follow autocast, and the mask may be one of
    `torch.nn.attention.bias`.
    """
    causal: bool | str = "top_left" if request.flag(is_causal, "is_causal") else False
    if type(attn_mask).__name__ == "CausalBias" and not causal:
        causal = "top_left" if attn_mask.variant.name == "UPPER_LEFT" else "bottom_right"
        attn_mask = None
    asked = request.request(
        causal,
        scale,
        dropout_p or 0.0,
        allow_groups=request.flag(enable_gqa, "enable_gqa"),
        mask_name="attn_mask",
    )
    recipe = Recipe(causal=str(causal) if causal else None)
    inputs = library_of(query, "query").autocast((query, key, value, attn_mask))
    return _traced(asked, recipe, inputs).run(None, None, target)


def build(
    query: Any,
    key: Any,
    value: Any,
    *,
    mask: Any = None,
    causal: bool | str = False,
    scale: float | None = None,
    layout: str = "BHSD",
    num_heads: int | None = None,
    window: tuple[int | None, int | None] | None = None,
    softcap: float | None = None,
    alibi_slopes: Any = None,
    sinks: Any = None,
    score_mod: Callable[..., Any] | None = None,
    mask_mod: Callable[..., Any] | None = None,
    dropout_p: float = 0.0,
    seed: int | None = None,
    cu_seqlens_q: Any = None,
    cu_seqlens_k: Any = None,
    kv_lens: Any = None,
    block_table: Any = None,
    return_lse: bool = False,
    deterministic: bool = False,
) -> ir.Module:
    """The graph-level module of the same `attention` call. `str()` of it can be saved.

    Its `@main` takes the call's arrays in the order of these parameters, with those that a function
    captures in that function's place. Head dims and page sizes are static, and so is a size of 1
    that broadcasts; batch sizes, head counts and lengths are dynamic. A seed is a constant.
    """
    asked = request.request(causal, scale, dropout_p, layout, num_heads, return_lse, deterministic)
    recipe = variants.recipe(
        asked.causal, window, softcap, alibi_slopes, sinks, score_mod, mask_mod
    )
    spans = (cu_seqlens_q, cu_seqlens_k, kv_lens, block_table)
    return _traced(asked, recipe, (query, key, value, mask), spans).module(seed)


def _traced(
    asked: request.Request, recipe: Recipe, inputs: tuple[Any, ...], spans: tuple[Any, ...] = ()
) -> TracedCall:
    query, key, value, mask = inputs
    named = {"query": query, "key": key, "value": value}
    arrays = Arrays.take(named if mask is None else {**named, asked.mask_name: mask})
    variant, captured = variants.trace(recipe, arrays.views["query"])
    given = {name: x for name, x in zip(sequences.NAMES, spans, strict=False) if x is not None}
    return TracedCall(asked, variant, arrays.including(captured | given))
