"""The attention function that transformers' layers call."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor

from attnc.api.attention import attention
from attnc.dialects.attn import DECODE_QUERIES
from attnc.torch.transformers import batching, block_lists, keywords, packing
from attnc.torch.transformers.masks import Mask, MaskMod, Structure, values_of

_NO_STRUCTURE = Structure()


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
    sliding_window: int | tuple[int, int] | None = None,
    s_aux: Tensor | None = None,
    sinks: Tensor | None = None,
    deterministic: bool | None = None,
    position_ids: Tensor | None = None,
    attnc_position_ids: Tensor | None = None,
    seq_idx: Tensor | None = None,
    cu_seq_lens_q: Tensor | None = None,
    cu_seq_lens_k: Tensor | None = None,
    indices: Tensor | None = None,
    block_indices: Tensor | None = None,
    attnc_counts: Tensor | None = None,
    **others: Any,
) -> tuple[Tensor, None]:
    """Attention for a layer, from [batch, heads, length, dim] to [batch, length, heads, dim].

    The second result stands for the weights, which are never formed. `s_aux` has a sink for each
    head, and `sinks` one for each token, as [batch, heads, length, 1]. `indices` lists the
    keys of each query, as [batch, length, entries], and any dense mask beside it says the same.
    `block_indices` lists blocks of them for each key head.
    """
    is_step = batching.is_step(others)
    keywords.refuse_unknown(others, is_step)
    # A tensor may be learned, and may change in place.
    if type(scaling) is not float and isinstance(scaling, Tensor):
        query, scaling = query * scaling, 1.0
    (batch, heads, queries, _), keys = query.shape, key.shape[2]
    structure, dense = _split(attention_mask, (batch, 1, queries, keys))
    causal, window = "bottom_right" if structure.causal else False, None
    # A mask says all that there is to say. In particular it holds the window already, and may
    # show keys beyond it, as DeepSeek V4's shows its compressed ones.
    if attention_mask is None and indices is None:
        if getattr(module, "is_causal", False) if is_causal is None else is_causal:
            causal = "top_left" if queries > 1 and not is_step else "bottom_right"
        window = _window(sliding_window or (batching.window_of(module) if is_step else None))
    options: dict[str, Any] = {
        "causal": causal,
        "window": window,
        "scale": scaling,
        "softcap": softcap or None,
        "sinks": s_aux,
        "dropout_p": dropout,
        "deterministic": bool(deterministic),
        "return_lse": sinks is not None,
    }
    mask = _add(position_bias, dense)
    if cu_seq_lens_q is not None or cu_seq_lens_k is not None:
        if indices is not None or block_indices is not None:
            raise NotImplementedError("attnc takes no lists of keys in a padding-free batch")
        shape, offsets = (batch, heads, queries, keys), (cu_seq_lens_q, cu_seq_lens_k)
        query, key, value = (x[0].transpose(0, 1) for x in (query, key, value))
        if is_step:
            given = attention_mask if position_bias is None else position_bias
            found = batching.attend(query, key, value, given, offsets, others, options)
        else:
            packed = packing.packed_options(structure, mask, *offsets, shape, query.device)
            found = attention(query, key, value, layout="THD", **options, **packed)
        return (found[None] if sinks is None else _with_sinks(found, sinks)), None

    mask_mod, padding = structure.mask_mod, structure.padding
    if queries > 1 and dense is None:
        marks = attnc_position_ids if position_ids is None else position_ids, seq_idx
        apart = _kept_apart(attention_mask, marks, (batch, queries, keys))
        mask_mod = mask_mod if apart is None else apart
    if padding is not None and mask is None and queries <= DECODE_QUERIES:
        mask = padding  # Classifying tiles would take longer than reading it.
    elif padding is not None:
        mask_mod = _with_padding(mask_mod, padding)
    # Each query reads its own keys, while all can share one read of those that a mask covers.
    if indices is not None and (dense is None or queries * indices.shape[-1] < keys):
        options["key_indices"] = indices[:, None] if indices.ndim == 3 else indices
    options.update(mask=mask, mask_mod=mask_mod, kv_lens=structure.kv_lens)
    if block_indices is not None:
        options |= block_lists.options(module, block_indices, attnc_counts, keys)
    if queries == 1 and sinks is None:  # One transpose replaces three, with the same strides.
        return attention(query, key, value, **options).transpose(1, 2), None
    query, key, value = query.transpose(1, 2), key.transpose(1, 2), value.transpose(1, 2)
    found = attention(query, key, value, layout="BSHD", **options)
    return (found if sinks is None else _with_sinks(found, sinks)), None


def _with_sinks(found: tuple[Tensor, Tensor], sinks: Tensor) -> Tensor:
    """A sink takes its share of a row's weight, and gives nothing for it."""
    if sinks.ndim != 4 or sinks.shape[-1] != 1:
        raise ValueError(f"sinks must be [batch, heads, length, 1], got {tuple(sinks.shape)}")
    out, lse = found
    kept = torch.sigmoid(lse[..., None] - sinks.clamp(min=torch.finfo(sinks.dtype).min))
    return (out * kept.transpose(1, 2)).to(out.dtype)


def _split(mask: Tensor | None, shape: tuple[int, ...]) -> tuple[Structure, Tensor | None]:
    """The structure, and any dense mask. A mask that was made for other sizes must broadcast."""
    if not isinstance(mask, Mask):
        return _NO_STRUCTURE, mask
    if mask.filled is None and mask.sizes == shape:
        return mask.structure, None
    return _NO_STRUCTURE, values_of(mask)


def _window(size: int | tuple[int, int] | None) -> tuple[int | None, int | None] | None:
    """A size counts the query's own key. A pair is the keys on each side, with -1 for all."""
    if isinstance(size, tuple):
        return None if size[0] < 0 else size[0], None if size[1] < 0 else size[1]
    return None if size is None else (size - 1, size - 1)


def _kept_apart(
    mask: Mask | None, marks: tuple[Tensor | None, Tensor | None], shape: tuple[int, int, int]
) -> MaskMod | None:
    """`packing.kept_apart`, found once for all the layers that share a mask."""
    if mask is None:
        return packing.kept_apart(_NO_STRUCTURE, marks, shape) if shape[1] == shape[2] else None
    if mask.structure.is_fresh is False:
        return None
    known = None if torch.compiler.is_compiling() else mask.texts  # Dynamo cannot compare them.
    if known is None or any(x is not y for x, y in zip(known[0], marks, strict=True)):
        mask.texts = marks, packing.kept_apart(mask.structure, marks, shape)
    assert mask.texts is not None
    return mask.texts[1]


def _add(bias: Tensor | None, mask: Tensor | None) -> Tensor | None:
    if bias is None or mask is None:
        return mask if bias is None else bias
    return torch.where(mask, bias, -torch.inf) if mask.dtype == torch.bool else bias + mask


def _with_padding(mask_mod: MaskMod | None, padding: Tensor) -> MaskMod:
    if mask_mod is None:
        return lambda b, h, q_idx, kv_idx: padding[b, 0, 0, kv_idx]
    return lambda b, h, q_idx, kv_idx: mask_mod(b, h, q_idx, kv_idx) & padding[b, 0, 0, kv_idx]
