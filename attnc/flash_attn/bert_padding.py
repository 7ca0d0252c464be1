"""flash-attn's helpers that turn a padded batch into packed sequences, and back."""

from __future__ import annotations

import torch
from torch import Tensor

__all__ = [
    "index_first_axis",
    "index_first_axis_residual",
    "index_put_first_axis",
    "pad_input",
    "unpad_input",
    "unpad_input_for_concatenated_sequences",
]


def index_first_axis(input: Tensor, indices: Tensor) -> Tensor:
    """Gives the rows at these indices."""
    return input.index_select(0, indices)


def index_first_axis_residual(input: Tensor, indices: Tensor) -> tuple[Tensor, Tensor]:
    """Gives the rows at these indices, and the whole input for a residual connection."""
    return index_first_axis(input, indices), input


def index_put_first_axis(values: Tensor, indices: Tensor, first_axis_dim: int) -> Tensor:
    """Gives so many rows, with the values at these indices and zeros in the others."""
    return values.new_zeros((first_axis_dim, *values.shape[1:])).index_put_((indices,), values)


def unpad_input(
    hidden_states: Tensor, attention_mask: Tensor, unused_mask: Tensor | None = None
) -> tuple[Tensor, Tensor, Tensor, int, Tensor]:
    """Pack the tokens of a [batch, length, ...] tensor that either [batch, length] mask marks.

    It gives those tokens, their indices among all, `cu_seqlens`, the longest length, and how many
    tokens `attention_mask` alone marks in each row, which is a `seqused`. It waits for the device.
    """
    is_used = attention_mask != 0
    is_kept = is_used if unused_mask is None else is_used | (unused_mask != 0)
    return *_packed(hidden_states, is_kept, is_kept.sum(-1)), is_used.sum(-1, dtype=torch.int32)


def unpad_input_for_concatenated_sequences(
    hidden_states: Tensor, attention_mask_in_length: Tensor
) -> tuple[Tensor, Tensor, Tensor, int]:
    """As `unpad_input` but for its last result, where several sequences lie end to end in a row.

    Each row of the mask lists its sequences' lengths, and is filled up with zeros.
    """
    lengths = attention_mask_in_length
    positions = torch.arange(lengths.shape[-1], device=lengths.device)
    return _packed(hidden_states, positions < lengths.sum(-1, keepdim=True), lengths[lengths != 0])


def pad_input(hidden_states: Tensor, indices: Tensor, batch: int, seqlen: int) -> Tensor:
    """Undo `unpad_input`, with zeros for the padding."""
    return index_put_first_axis(hidden_states, indices, batch * seqlen).unflatten(
        0, (batch, seqlen)
    )


def _packed(batch: Tensor, is_kept: Tensor, lengths: Tensor) -> tuple[Tensor, Tensor, Tensor, int]:
    if is_kept.shape != batch.shape[:2]:
        raise ValueError(
            f"the mask must have the batch and length of hidden_states, {tuple(batch.shape[:2])}; "
            f"got {tuple(is_kept.shape)}"
        )
    indices = is_kept.flatten().nonzero()[:, 0]
    lengths = torch.cat([lengths.new_zeros(1), lengths])
    offsets = lengths.cumsum(0, dtype=torch.int32)
    return index_first_axis(batch.flatten(0, 1), indices), indices, offsets, lengths.max().item()
