"""`attnc.merge` on torch tensors, and the operator `attnc::merge`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from attnc.calls.merge import merged, named_parts
from attnc.torch.operators import DIRECT, Operator, route_for
from attnc.torch.tensors import as_tensors


def merge(parts: dict[str, Any], layout: str) -> tuple[Tensor, Tensor]:
    is_plain = route_for(parts.values()) is DIRECT
    out, lse = merged(parts, layout) if is_plain else _operator(as_tensors(parts), layout)
    return out, lse


def _merge(arrays: Sequence[Tensor], call: str) -> list[Tensor]:
    return merged(named_parts(arrays[::2], arrays[1::2]), call)


def _results(arrays: Sequence[Tensor], call: str) -> list[Tensor]:
    return [x.new_empty(x.shape) for x in arrays[:2]]


def _backward(
    arrays: Sequence[Tensor],
    results: Sequence[Tensor],
    grads: Sequence[Any],
    needed: Sequence[bool],
    layout: str,
) -> list[Any]:
    """The result is the parts' mean, weighted by the softmax of their lses."""
    out, lse = results
    d_out, d_lse = (
        torch.zeros_like(x) if grad is None else grad
        for x, grad in zip(results, grads, strict=True)
    )

    def by_rows(array: Tensor) -> Tensor:
        """As [*lse.shape, dim], in the type of the sums."""
        array = array.unflatten(-1, (lse.shape[-2], -1)) if layout == "BSH" else array
        return (array if layout == "BHSD" else array.transpose(-2, -3)).to(lse.dtype)

    total, d_rows = lse.masked_fill(lse.isneginf(), 0), by_rows(d_out)
    weights = [(part - total).exp() for part in arrays[1::2]]
    products = [
        (by_rows(part).masked_fill(part_lse.isneginf()[..., None], 0) * d_rows).sum(-1)
        for part, part_lse in zip(arrays[::2], arrays[1::2], strict=True)
    ]
    shared = d_lse - sum(w * product for w, product in zip(weights, products, strict=True))
    found = []
    for weight, product in zip(weights, products, strict=True):
        d_part = weight[..., None] * d_rows
        d_part = d_part if layout == "BHSD" else d_part.transpose(-2, -3)
        found += [d_part.reshape(out.shape).to(out.dtype), weight * (product + shared)]
    return [grad if need else None for grad, need in zip(found, needed, strict=True)]


_operator = Operator("merge", str, _merge, _results, _backward)
