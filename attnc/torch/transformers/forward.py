"""The attention function that transformers' layers call."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor

from attnc.api.attention import Inputs
from attnc.dialects.attn import DECODE_QUERIES
from attnc.torch import attention
from attnc.torch.transformers.masks import Mask, MaskMod, Structure, values_of

_NO_STRUCTURE = Structure()
# Keywords that change the result in ways that attnc does not follow.
_REFUSED = {
    "sinks": "a sink for each token",
    "block_indices": "block-sparse indices",
    "head_mask": "head_mask",
}
_CHECKED = frozenset([*_REFUSED, "output_attentions", "cache"])


def attend(
    module: torch.nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    attention_mask: Tensor | None,
    dropout: float = 0.0,
    scaling: float | None = None,
    is_causal: bool | None = None,
    position_bias: Tensor | None = None,
    softcap: float | None = None,
    sliding_window: int | None = None,
    s_aux: Tensor | None = None,
    **others: Any,
) -> tuple[Tensor, None]:
    """From [batch, heads, length, dim] to [batch, length, heads, dim], with no weights."""
    if not _CHECKED.isdisjoint(others):
        _refuse_unsupported(others)
    # A tensor may be learned, and may change in place.
    if type(scaling) is not float and isinstance(scaling, Tensor):
        query, scaling = query * scaling, 1.0
    batch, _, queries, _ = query.shape
    structure, mask = _split(attention_mask, (batch, 1, queries, key.shape[2]))
    causal, window = "bottom_right" if structure.causal else False, None
    if attention_mask is None and (
        getattr(module, "is_causal", False) if is_causal is None else is_causal
    ):  # The model made no mask, and leaves it to this function.
        causal = "top_left" if queries > 1 else "bottom_right"
        window = None if sliding_window is None else (sliding_window - 1, 0)
    mask, mask_mod, padding = _add(position_bias, mask), structure.mask_mod, structure.padding
    if padding is not None and mask is None and queries <= DECODE_QUERIES:
        mask = padding  # Classifying tiles would take longer than reading them.
    elif padding is not None:
        mask_mod = _with_padding(mask_mod, padding)

    # For one query, the result has the same strides either way, and one transpose replaces three.
    is_step = bool(queries == 1)
    if not is_step:
        query, key, value = query.transpose(1, 2), key.transpose(1, 2), value.transpose(1, 2)
    layout = "BHSD" if is_step else "BSHD"
    options = attention.options(None, window, softcap or None, causal, scaling, dropout, layout)
    arrays, out = (query, key, value) if mask is None else (query, key, value, mask), None
    if s_aux is None and mask_mod is None and structure.kv_lens is None:
        out = attention.repeat(options, arrays)
    if out is None:
        recipe = options.recipe._replace(sinks=s_aux, mask_mod=mask_mod)
        spans = () if structure.kv_lens is None else (None, None, structure.kv_lens)
        inputs = Inputs(query, key, value, mask, spans)
        out = attention.attend(options.asked, recipe, inputs, None, None, None)
    return out.transpose(1, 2) if is_step else out, None


def _refuse_unsupported(others: dict[str, Any]) -> None:
    if others.get("output_attentions"):
        raise ValueError(
            "attnc never forms the attention weights; for output_attentions=True, use "
            "attn_implementation='eager'"
        )
    for name, what in _REFUSED.items():
        if others.get(name) is not None:
            raise NotImplementedError(
                f"attnc does not support {what}; use attn_implementation='eager'"
            )
    if type(others.get("cache")).__name__ == "PagedAttentionCache":
        raise NotImplementedError("attnc does not support transformers' continuous batching")


def _split(mask: Tensor | None, shape: tuple[int, ...]) -> tuple[Structure, Tensor | None]:
    """The structure, and any dense mask. A mask that was made for other sizes must broadcast."""
    if not isinstance(mask, Mask):
        return _NO_STRUCTURE, mask
    if mask.filled is None and mask.sizes == shape:
        return mask.structure, None
    return _NO_STRUCTURE, values_of(mask)


def _add(bias: Tensor | None, mask: Tensor | None) -> Tensor | None:
    if bias is None or mask is None:
        return mask if bias is None else bias
    return torch.where(mask, bias, -torch.inf) if mask.dtype == torch.bool else bias + mask


def _with_padding(mask_mod: MaskMod | None, padding: Tensor) -> MaskMod:
    if mask_mod is None:
        return lambda b, h, q_idx, kv_idx: padding[b, 0, 0, kv_idx]
    return lambda b, h, q_idx, kv_idx: mask_mod(b, h, q_idx, kv_idx) & padding[b, 0, 0, kv_idx]
