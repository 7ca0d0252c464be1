"""Follows the `block_indices` of MiniMax M3, which list blocks of keys for each query.

Such a layer gives attention no mask, though padding may lie within a block. Its own mask holds the
running count of real tokens, so a hook sends that along under a name of attnc's.
"""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor

from attnc.torch.transformers import hooks


def pass_on_counts(model: Any, name: str) -> None:
    """Gives each layer that chooses blocks a hook, which acts while its attention is `name`."""
    for layer in model.modules():
        if hasattr(getattr(layer, "indexer", None), "topk_blocks"):
            hooks.add_once(layer, _with_counts, name)


def _with_counts(keywords: hooks.Keywords) -> hooks.Keywords:
    return keywords | {"attnc_counts": keywords.get("attention_mask")}


def options(layer: Any, lists: Tensor, counts: Tensor | None, keys: int) -> dict[str, Any]:
    """Keywords of `attention`. The counts start with minus the unused slots of a static cache."""
    if counts is None or counts.ndim != 2 or counts.shape[1] <= keys:
        raise NotImplementedError(
            "attention got the keyword 'block_indices' from a layer whose padding attnc cannot "
            "find; use attn_implementation='eager'"
        )
    slots, unused = counts.shape[1] - 1, -counts[:, :1]
    places = (torch.arange(keys, device=counts.device) + unused).clamp(max=slots - 1)
    return {
        "key_indices": lists,
        "block_size": (1, layer.indexer.block_size),
        "causal": "bottom_right",
        "kv_lens": slots - unused[:, 0],
        "mask": (counts.diff().gather(1, places) > 0)[:, None, None],
    }
