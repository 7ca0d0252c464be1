"""Which of PyTorch's ops are decomposed, and how: by torch-mlir's own table, with a few changes."""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch_mlir.extras.fx_decomp_util import get_decomposition_table

aten = torch.ops.aten
ATTENTION_KERNELS = (
    aten._scaled_dot_product_flash_attention.default,
    aten._scaled_dot_product_flash_attention_for_cpu.default,
    aten._scaled_dot_product_efficient_attention.default,
    aten._scaled_dot_product_cudnn_attention.default,
)
# attnc imports attention and reshapes itself, and a number that is read from a tensor has no trace.
_KEPT = (
    *ATTENTION_KERNELS,
    *(aten.scaled_dot_product_attention.default, aten.reshape.default, aten.item.default),
)


@functools.cache
def table() -> dict[Any, Any]:
    theirs = {op: rule for op, rule in get_decomposition_table().items() if op not in _KEPT}
    return theirs | {aten.native_layer_norm.default: _layer_norm, aten._conj.default: _conjugate}


def _layer_norm(
    x: Tensor, shape: Sequence[int], weight: Tensor | None, bias: Tensor | None, eps: float
) -> tuple[Tensor, Tensor, Tensor]:
    """In f32, as PyTorch's kernel is. torch-mlir's takes twice the ops, and its variance is f64."""
    axes, wide = list(range(-len(shape), 0)), x.to(torch.promote_types(x.dtype, torch.float32))
    mean = wide.sum(axes, keepdim=True) / math.prod(shape)
    centred = wide - mean
    factor = torch.rsqrt((centred * centred).sum(axes, keepdim=True) / math.prod(shape) + eps)
    out = centred * factor
    out = out if weight is None else out * weight
    out = out if bias is None else out + bias
    return out.to(x.dtype), mean.to(x.dtype), factor.to(x.dtype)


def _conjugate(x: Tensor) -> Tensor:
    pairs = torch.view_as_real(x)
    return torch.view_as_complex(torch.cat([pairs[..., :1], -pairs[..., 1:]], -1))
