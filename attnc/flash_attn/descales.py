"""Version 3's scales for operands of 8 bits, which have one for each sequence and key head."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from attnc.flash_attn.arguments import Options, check_indices, check_rank, refuse

Descales = tuple[Tensor | None, Tensor | None, Tensor | None]


def refuse_beside_qv(descales: Descales) -> None:
    named = {f"{name}_descale": x for name, x in zip("qkv", descales, strict=True)}
    refuse("with qv, a score is two products that would each need a scale of its own", **named)


def with_descales(
    descales: Descales,
    q: Tensor,
    cu_seqlens_q: Tensor | None,
    options: Options,
    attend: Callable[[Options], Any],
) -> Any:
    """The keys' scale joins the query's, and the values' is applied to the result.

    That way they serve pages too, which belong to no one sequence.
    """
    if descales[0] is None and descales[1] is None and descales[2] is None:
        return attend(options)
    check_rank("q", q, 4 if cu_seqlens_q is None else 3)
    of_query, of_key, of_value = (
        None if x is None else _by_query(f"{name}_descale", x, q, cu_seqlens_q)
        for name, x in zip("qkv", descales, strict=True)
    )
    if of_key is not None:
        of_query = of_key if of_query is None else of_query * of_key
    found = attend({**options, "q_scale": of_query})
    if of_value is not None:
        (found[0] if options["return_lse"] else found).mul_(of_value)
    return found


def _by_query(name: str, descale: Any, q: Tensor, offsets: Tensor | None) -> Tensor:
    """With the shape of q, but a head dim of 1."""
    if offsets is not None:
        check_indices("cu_seqlens_q", offsets)
    batch, heads = q.shape[0] if offsets is None else offsets.shape[0] - 1, q.shape[-2]
    if not isinstance(descale, Tensor) or descale.dtype is not torch.float32:
        raise TypeError(f"{name} must be a tensor of float32")
    if descale.ndim != 2 or descale.shape[0] != batch or heads % max(descale.shape[1], 1):
        raise ValueError(f"{name} must be [{batch}, key heads], got {tuple(descale.shape)}")
    each = descale.repeat_interleave(heads // max(descale.shape[1], 1), 1)[..., None]
    if offsets is None:
        return each[:, None].expand(*q.shape[:-1], 1)
    tokens = torch.arange(q.shape[0], dtype=offsets.dtype, device=q.device)
    return each[torch.searchsorted(offsets[1:-1], tokens, right=True)]
