"""`attnc.fused_attention` on torch tensors: straight to the kernels, or through the operator."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor

from attnc.api import block, block_shapes
from attnc.api.block import Named
from attnc.frontend.block import Options
from attnc.torch import block_ops, split_heads
from attnc.torch.operators import as_tensors, is_plain, seed_operands

_CASTABLE = (torch.float16, torch.bfloat16, torch.float32)
_AUTOCAST = (
    "x",
    "qkv_weight",
    "linear_weight",
    "cache",
)  # The kernels take the others as they are.


def run(asked: Options, inputs: Named, seed: Any, target: str | None, group: Any) -> Named:
    if group is not None and torch.compiler.is_dynamo_compiling():  # The ranks must first agree.
        return torch.compiler.disable(run)(asked, inputs, seed, target, group)
    x = inputs["x"]
    is_tensor, kind = isinstance(x, Tensor), "cuda" if getattr(x, "is_cuda", False) else "cpu"
    if is_tensor and torch.is_autocast_enabled(kind):
        inputs = _autocast(inputs, torch.get_autocast_dtype(kind))
    if torch.are_deterministic_algorithms_enabled():
        asked = asked._replace(deterministic=True)
    if group is not None:
        asked, seed = split_heads.agree(asked, inputs, seed, group)
    if seed is None:
        seed = torch.randint(2**63 - 1, (), device=x.device) if asked.needs_seed else 0
    if target is not None and not isinstance(target, str):
        raise TypeError(f"target must be a string or None, got {target!r}")
    group_name, names = None if group is None else group.group_name, block.outputs(list(inputs))
    call = block_ops.Description(tuple(inputs), asked, target, group_name)
    if not is_tensor or is_plain(inputs.values()):
        return call.block_of(inputs, seed).forward(names)
    arrays = as_tensors({block_shapes.label(name, asked): x for name, x in inputs.items()})
    arrays += seed_operands(seed, asked.needs_seed, arrays[0].device)
    return dict(zip(names, block_ops.forward(arrays, block_ops.to_text(call)), strict=False))


def _autocast(inputs: Named, dtype: Any) -> Named:
    return {
        name: x.to(dtype)
        if name in _AUTOCAST and isinstance(x, Tensor) and x.dtype in _CASTABLE
        else x
        for name, x in inputs.items()
    }
