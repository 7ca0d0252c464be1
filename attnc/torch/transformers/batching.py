"""Continuous batching, as in `generate_batch`: one row of many requests' tokens, on a paged cache.

A step that only decodes reads the pages in place. For any other, transformers gathers the keys.
"""

from __future__ import annotations

import functools
import sys
from typing import Any

from torch import Tensor

from attnc.api.attention import attention
from attnc.torch.append import append

_PACKAGE = "transformers.generation.continuous_batching"


def admit(name: str) -> None:
    """Have transformers batch for attnc as it does for flash attention, which it knows by name."""
    api, settings = (
        sys.modules.get(f"{_PACKAGE}.{x}") for x in ("continuous_api", "initialization")
    )
    if api is None or settings is None or not hasattr(settings, "ensure_block_table_is_available"):
        return  # This release batches in another way, and refuses the name itself.
    switch = api.ContinuousBatchingManager.switch_to_cb_friendly_attn
    is_flash = settings.is_flash_attention_requested
    decide = settings.ensure_block_table_is_available

    @functools.wraps(switch)
    def keep(manager: Any, model: Any, *arguments: Any, **keywords: Any) -> None:
        if model.config._attn_implementation != name:
            switch(manager, model, *arguments, **keywords)

    def needs_no_mask(config: Any, **keywords: Any) -> bool:
        return config._attn_implementation == name or is_flash(config, **keywords)

    def decide_on_pages(config: Any, options: Any, *arguments: Any) -> None:
        if config._attn_implementation != name:
            return decide(config, options, *arguments)
        kinds = settings.group_layers_by_attn_type(config)
        has_pages = all(settings.ATTN_TYPE_TO_ALLOCATOR[x].supports_block_table for x in kinds)
        if not has_pages:
            options.max_blocks_per_request = 0

    api.ContinuousBatchingManager.switch_to_cb_friendly_attn = keep
    vars(settings).update(
        is_flash_attention_requested=needs_no_mask, ensure_block_table_is_available=decide_on_pages
    )


def is_step(keywords: dict[str, Any]) -> bool:
    if type(keywords.get("cache")).__name__ == "PagedAttentionCache":
        raise NotImplementedError(
            "this model, or this release of transformers, leaves it to attention to update the "
            "cache of continuous batching, which attnc does not do"
        )
    return "write_index" in keywords


def window_of(layer: Any) -> int | None:
    """For a layer that leaves its window to the mask, of which a step has none."""
    config = layer.config
    kinds = getattr(config, "layer_types", None)
    slides = kinds is None or kinds[layer.layer_idx] == "sliding_attention"
    return getattr(config, "sliding_window", None) if slides else None


def attend(
    query: Tensor,
    key: Tensor,
    value: Tensor,
    mask: Tensor | None,
    offsets: tuple[Any, Any],
    keywords: dict[str, Any],
    options: dict[str, Any],
) -> Any:
    """`attention` with these options, on the tokens of a step as [tokens, heads, dim].

    The row may end with padding, for which the offsets have empty sequences.
    """
    (cu_q, cu_k), table = offsets, keywords.get("block_table")
    if isinstance(cu_k, dict):
        raise NotImplementedError("this layer has not put its keys into the paged cache")
    if mask is not None:
        raise NotImplementedError("attnc takes no mask or position_bias in continuous batching")
    if table is None:
        return attention(
            query, key, value, layout="THD", cu_seqlens_q=cu_q, cu_seqlens_k=cu_k, **options
        )
    pools = {"k_cache": keywords["k_cache"], "v_cache": keywords["v_cache"]}
    places = {"cache_seqlens": (cu_k - cu_q).diff(), "block_table": table}
    lengths = append(
        {**pools, "k": key, "v": value, **places, "cu_seqlens_k_new": cu_q}, False, False
    )[0]
    options = {**options, "kv_lens": lengths, "block_table": table}
    if query.shape[0] != table.shape[0] or options["return_lse"]:
        return attention(query, *pools.values(), layout="THD", cu_seqlens_q=cu_q, **options)
    return attention(query[:, None], *pools.values(), layout="BSHD", **options)[:, 0]
