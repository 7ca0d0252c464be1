"""Keeps apart the texts of a padding-free batch, which lie end to end in a row.

The model makes its mask for the whole row, and may know nothing of the texts. Each text should get
what it would get alone: its own square of that mask.
"""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor
from transformers import masking_utils

from attnc.torch.transformers.masks import MaskMod, Structure


def packed_options(
    structure: Structure,
    dense: Tensor | None,
    offsets_q: Tensor | None,
    offsets_k: Tensor | None,
    shape: tuple[int, int, int, int],
    device: Any,
) -> dict[str, Any]:
    """The options of the packed kernel for a row whose texts begin at the given offsets.

    `shape` is [batch, heads, queries, keys]. The kernel counts positions from each text's start,
    and the row's masks from the row's.
    """
    if offsets_q is None or offsets_k is None:
        raise ValueError("cu_seq_lens_q and cu_seq_lens_k must be given together")
    batch, _, queries, keys = shape
    if batch != 1 or queries != keys:
        raise ValueError(
            "with cu_seq_lens_q and cu_seq_lens_k, attnc needs one row whose keys are its own "
            f"tokens, but this layer has a batch of {batch}, {queries} queries and {keys} keys. "
            "Cached text, a static cache, cross-attention and compressed keys need a padded batch"
        )
    first_q, first_k = offsets_q.to(device), offsets_k.to(device)
    dense = None if dense is None else dense.expand(shape)[0]
    is_bias = dense is not None and dense.dtype != torch.bool
    padding = structure.padding

    def biased(score: Any, text: Any, h: Any, q_idx: Any, kv_idx: Any) -> Any:
        assert dense is not None
        return score + dense[h, q_idx + first_q[text], kv_idx + first_k[text]]

    def visible(text: Any, h: Any, q_idx: Any, kv_idx: Any) -> Any:
        q_in_row, kv_in_row = q_idx + first_q[text], kv_idx + first_k[text]
        if dense is not None and not is_bias:
            return dense[h, q_in_row, kv_in_row]
        # A window on the text's own positions becomes loop bounds.
        places = (q_idx, kv_idx) if structure.slides else (q_in_row, kv_in_row)
        kept = _in_text(structure, first_q[text], text * 0, h, *places)  # There is one row.
        return kept if padding is None else kept & padding[0, 0, 0, kv_in_row]

    is_masked = structure.mask_mod is not None or padding is not None
    return {
        "cu_seqlens_q": first_q,
        "cu_seqlens_k": first_k,
        "score_mod": biased if is_bias else None,
        "mask_mod": visible if is_masked or (dense is not None and not is_bias) else None,
    }


def _text_starts(
    structure: Structure, marks: tuple[Tensor | None, Tensor | None], shape: tuple[int, int, int]
) -> Tensor | None:
    """For each key, where its text begins, from `position_ids` and `seq_idx`.

    `shape` is [batch, queries, keys]. None if each row is known to be one text. Looking waits for
    the GPU.
    """
    batch, queries, keys = shape
    # Other shapes are places in an image, or tokens that this layer does not see.
    positions, numbers = (
        x if isinstance(x, Tensor) and x.shape in ((1, queries), (batch, queries)) else None
        for x in marks
    )
    if numbers is not None:
        begins = numbers != numbers.roll(1, dims=1)
    elif positions is not None:
        begins = positions == positions.amin(1, keepdim=True)
        if structure.padding is not None:  # Every implementation reads a padded row as one text.
            begins = begins & structure.padding[..., :queries].all()
    else:
        return None
    if isinstance(structure.is_fresh, Tensor):
        begins = begins & structure.is_fresh
    if not masking_utils.is_tracing(begins) and not begins[:, 1:].any():
        return None
    starts = (begins * torch.arange(queries, device=begins.device)).cummax(1).values
    # No query sees the slots of a static cache that are not yet in use.
    return torch.nn.functional.pad(starts.int(), (0, keys - queries)).expand(batch, keys)


def kept_apart(
    structure: Structure, marks: tuple[Tensor | None, Tensor | None], shape: tuple[int, int, int]
) -> MaskMod | None:
    """The structure's mask function inside each text. None where `_text_starts` is."""
    if (starts := _text_starts(structure, marks, shape)) is None:
        return None

    def visible(b: Any, h: Any, q_idx: Any, kv_idx: Any) -> Any:
        first = starts[b, q_idx]
        return _in_text(structure, first, b, h, q_idx, kv_idx) & (starts[b, kv_idx] == first)

    return visible


def _in_text(structure: Structure, first: Any, b: Any, h: Any, q_idx: Any, kv_idx: Any) -> Any:
    """The structure's mask function inside a text that begins at `first`."""
    mask_mod, chunk = structure.mask_mod, structure.chunk
    if mask_mod is None:
        return q_idx >= 0
    if chunk is None:
        return mask_mod(b, h, q_idx, kv_idx)
    # The model counts chunks from the start of the row, which is right only for the first text.
    in_chunk = ((q_idx - first) // chunk == (kv_idx - first) // chunk) & (kv_idx <= q_idx)
    return torch.where(first == 0, mask_mod(b, h, q_idx, kv_idx), in_chunk)
