"""scaled_dot_product_attention on jagged nested tensors, which are packed sequences already."""

from __future__ import annotations

import torch
from torch import Tensor

from attnc.calls.attention import Named
from attnc.frontend.spec import Spec
from attnc.runtime.libraries.torch_internals import jagged_dim, jagged_like
from attnc.torch import attention


def attend(spec: Spec, arrays: Named, numbers: Named) -> Tensor:
    """The result has the offsets of the query, and so its ragged size."""
    query, key = arrays["query"], arrays["key"]
    _check(arrays)
    axis = jagged_dim(query)
    if axis == query.ndim - 2:
        packed = {name: _tokens(x) for name, x in arrays.items()}
        packed |= {"cu_seqlens_q": query.offsets(), "cu_seqlens_k": key.offsets()}
        out = attention.attend(spec._replace(layout="THD"), None, packed, numbers)[0]
        out = out.squeeze(1) if query.ndim == 3 else out
    else:  # What is ragged is a second batch dim.
        out = attention.attend(spec, None, {n: x.values() for n, x in arrays.items()}, numbers)[0]
    nested = jagged_like(query, out)
    return nested if axis == 1 else nested.transpose(1, 2)


def _tokens(nested: Tensor) -> Tensor:
    """Its values as [tokens, heads, dim], without a copy."""
    return nested.values().unsqueeze(1) if nested.ndim == 3 else nested.transpose(1, 2).values()


def _check(arrays: Named) -> None:
    if "attn_mask" in arrays:
        raise ValueError("attn_mask cannot be used with nested tensors")
    query = arrays["query"]
    for name, x in arrays.items():
        if not isinstance(x, Tensor) or x.layout != torch.jagged:
            raise TypeError(f"with a nested query, {name} must be nested with layout=torch.jagged")
        if x.lengths() is not None:
            raise ValueError(f"{name} has gaps between its sequences; call contiguous() on it")
        axis = jagged_dim(x)
        is_packed = x.ndim in (3, 4) and axis == x.ndim - 2
        if not is_packed and (axis != 1 or x.ndim < 4):
            raise ValueError(f"{name} must be [batch, heads, ragged length, dim], got {x.shape}")
        if x.ndim != query.ndim or axis != jagged_dim(query):
            raise ValueError(f"{name} must be ragged as query is, got {x.shape} and {query.shape}")
        # Equal sizes are the only sign of equal offsets that needs no look at them.
        other = "key" if is_packed else "query"
        if name != "query" and x.shape[axis] != arrays[other].shape[axis]:
            raise ValueError(f"{name} must be built on the same offsets tensor as {other}")
