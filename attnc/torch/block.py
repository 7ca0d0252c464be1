"""`attnc.fused_attention` on torch tensors: straight to the kernels, or through the operator."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor

from attnc.calls import block, block_shapes, plain_values
from attnc.calls.block import Named
from attnc.frontend.block import Options
from attnc.torch import block_ops, split_heads
from attnc.torch.operators import DIRECT, route_for
from attnc.torch.seeds import random_seed
from attnc.torch.tensors import as_tensors, autocast

# The kernels take the others as they are.
_AUTOCAST = ("x", "qkv_weight", "linear_weight", "cache")


def run(asked: Options, inputs: Named, seed: Any, target: str | None, group: Any) -> Named:
    if group is not None and torch.compiler.is_dynamo_compiling():  # The ranks must first agree.
        return torch.compiler.disable(run)(asked, inputs, seed, target, group)
    x = inputs["x"]
    if is_tensor := isinstance(x, Tensor):
        inputs = autocast(inputs, _AUTOCAST)
    if torch.are_deterministic_algorithms_enabled():
        asked = asked._replace(deterministic=True)
    if group is not None:
        asked, seed = split_heads.agree(asked, inputs, seed, group)
    if seed is None:
        seed = random_seed(x) if asked.needs_seed else 0
    group_name, names = None if group is None else group.group_name, block.outputs(list(inputs))
    call = block_ops.Description(tuple(inputs), asked, plain_values.target(target), group_name)
    if not is_tensor or route_for(inputs.values()) is DIRECT:
        return call.block_of(inputs, seed).forward(names)
    arrays = as_tensors({block_shapes.label(name, asked): x for name, x in inputs.items()})
    arrays += _seeds(seed, asked.needs_seed, arrays[0].device)
    return dict(zip(names, block_ops.forward(arrays, block_ops.to_text(call)), strict=False))


def _seeds(seed: Any, is_needed: bool, device: torch.device) -> list[Tensor]:
    """A number is checked even if it is not needed. Dynamo cannot ask one for an attribute."""
    if isinstance(seed, Tensor) or (not isinstance(seed, int) and hasattr(seed, "__dlpack__")):
        return as_tensors({"seed": seed}) if is_needed else []
    word = plain_values.seed_word(seed)
    return [torch.full((), word, dtype=torch.int64, device=device)] if is_needed else []
