"""Checks flash-attn's arguments, and turns its options into those of `attnc.attention`."""

from __future__ import annotations

import operator
from typing import Any

import torch
from torch import Tensor

Options = dict[str, Any]  # Keywords of `attnc.attention`.
Window = tuple[int | None, int | None]

_INDICES = (torch.int32, torch.int64)


def options(
    softmax_scale: float | None,
    causal: bool,
    window_size: Any,
    softcap: float | None,
    return_lse: bool,
    deterministic: bool = False,
) -> Options:
    """Those that every version has. The diagonal always ends at the bottom right."""
    left, right = sides(window_size)
    left = None if left is None or left < 0 else left
    right = None if right is None or right < 0 or causal else right
    return {
        "scale": softmax_scale,
        "causal": "bottom_right" if causal else False,
        "window": None if left is None and right is None else (left, right),
        "softcap": None if softcap is None or softcap <= 0 else softcap,
        "return_lse": bool(return_lse),
        "deterministic": bool(deterministic),
    }


def sides(window_size: Any) -> Window:
    try:
        left, right = window_size
        return (
            left if left is None or isinstance(left, int) else operator.index(left),
            right if right is None or isinstance(right, int) else operator.index(right),
        )
    except (TypeError, ValueError):
        raise TypeError(f"window_size must be two integers, got {window_size!r}") from None


def refuse(reason: str, **arguments: Any) -> None:
    """Raise if any of these is given."""
    for name, given in arguments.items():
        if given is not None:
            raise NotImplementedError(f"attnc cannot honour {name}: {reason}")


def check_rank(name: str, tensor: Any, rank: int) -> None:
    """For a batch, with a rank of 4, or for packed sequences."""
    if not isinstance(tensor, Tensor):
        raise TypeError(f"{name} must be a torch tensor, got {type(tensor).__name__}")
    if tensor.ndim != rank:
        axes = "batch, length" if rank == 4 else "tokens"
        raise ValueError(f"{name} must be [{axes}, heads, dim], got {tuple(tensor.shape)}")


def check_indices(name: str, tensor: Any, count: int | None = None, rank: int = 1) -> None:
    """`count` is the size that its first axis must have."""
    if not isinstance(tensor, Tensor) or tensor.dtype not in _INDICES:
        found = tensor.dtype if isinstance(tensor, Tensor) else type(tensor).__name__
        raise TypeError(f"{name} must be a tensor of int32 or int64, got {found}")
    if tensor.ndim != rank or (count is not None and tensor.shape[0] != count):
        rows = "" if count is None else f", and a length of {count}"
        raise ValueError(f"{name} must have {rank} dims{rows}; got {tuple(tensor.shape)}")


def unstacked(name: str, tensor: Tensor, count: int, rank: int) -> tuple[Tensor, ...]:
    """Views of the `count` tensors of this rank that are stacked before the heads."""
    if tensor.ndim != rank + 1 or tensor.shape[-3] != count:
        axes = "batch, length" if rank == 4 else "tokens"
        raise ValueError(f"{name} must be [{axes}, {count}, heads, dim], got {tuple(tensor.shape)}")
    return tensor.unbind(-3)


def with_qv(q: Tensor, k: Tensor, v: Tensor, qv: Tensor) -> tuple[Tensor, Tensor]:
    """A query and a key whose product is `q . k + qv . v`."""
    if qv.shape != (*q.shape[:-1], v.shape[-1]) or qv.dtype != q.dtype:
        raise ValueError(
            f"qv must be like q but with the head dim of v, {v.shape[-1]}; "
            f"got {qv.dtype} of shape {tuple(qv.shape)}"
        )
    if k.shape[:-1] != v.shape[:-1] or k.dtype != v.dtype:
        raise ValueError("with qv, k and v may differ only in their head dims")
    return torch.cat([q, qv], -1), torch.cat([k, v], -1)


def refuse_qv_in_cache(qv: Tensor) -> None:
    refuse(
        "on a cache, each call would copy all of it. Keep k and v side by side in one tensor, pass "
        "that as the keys and its slice as the values, and join q and qv in the same order",
        qv=qv,
    )
