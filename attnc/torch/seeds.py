"""Draws dropout's seed so that the backward pass sees the one that the forward pass saw."""

from __future__ import annotations

import torch
from torch import Tensor
from torch.utils.checkpoint import checkpoint

from attnc.runtime.libraries.torch_internals import activation_memory_budget


def random_seed(like: Tensor) -> Tensor:
    """From the generator of its device, so that a CUDA graph draws anew at each replay.

    Short of memory, a compiled backward pass repeats any op. It restores the generator's state
    only for a random op that it has left whole, and that is inside a checkpoint.
    """
    if torch.compiler.is_dynamo_compiling() and activation_memory_budget() < 1:
        return checkpoint(lambda x: _whole_op(x), like.new_empty(0), use_reentrant=False)
    return _draw(like)


def _draw(like: Tensor) -> Tensor:
    return torch.randint(2**63 - 1, (), device=like.device)


_whole_op = torch.library.custom_op(
    "attnc::random_seed", _draw, mutates_args=(), tags=[torch.Tag.nondeterministic_seeded]
)
_whole_op.register_fake(lambda like: like.new_empty((), dtype=torch.int64))
