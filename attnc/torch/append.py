"""The append to a cache on torch tensors, and its operators."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor
from torch.autograd.graph import increment_version

from attnc.calls.append import Rotary, check, dispatcher
from attnc.torch.operators import DIRECT, route_for
from attnc.torch.tensors import examples

_ROTARIES = {(a, b): Rotary(a, b) for a in (False, True) for b in (False, True)}


def append(arrays: dict[str, Tensor], is_interleaved: bool, moves_queries: bool) -> Sequence[Any]:
    """Write any "k" and "v" into the caches, which come first.

    It gives the lengths after that, and then any "q" with its rotary embedding.
    """
    if route_for(arrays.values()) is DIRECT:
        if "k" in arrays:
            increment_version((arrays["k_cache"], arrays["v_cache"]))
        return dispatcher.run(_ROTARIES[is_interleaved, moves_queries], arrays, {})
    k_cache, v_cache, *others = arrays.values()
    operator = _append if "k" in arrays else _lengths
    return operator(k_cache, v_cache, others, " ".join(arrays), is_interleaved, moves_queries)


def _named(k_cache: Tensor, v_cache: Tensor, others: list[Tensor], names: str) -> dict[str, Tensor]:
    return dict(zip(names.split(), (k_cache, v_cache, *others), strict=True))


def _kernel(*arguments: Any) -> tuple[Tensor, Tensor]:
    lengths, *turned = dispatcher.run(_ROTARIES[arguments[4:]], _named(*arguments[:4]), {})
    return lengths, turned[0] if turned else lengths.new_empty(0)


def _results(*arguments: Any) -> tuple[Tensor, Tensor]:
    arrays = _named(*arguments[:4])
    if given := examples(arrays):
        check(given)
    lengths = arrays["cache_seqlens"].new_empty(arrays["cache_seqlens"].shape, dtype=torch.int32)
    q = arrays.get("q")
    return lengths, lengths.new_empty(0) if q is None else q.new_empty(q.shape)


def _define(name: str, writes: bool) -> Any:
    caches = (
        "Tensor(a!) k_cache, Tensor(b!) v_cache" if writes else "Tensor k_cache, Tensor v_cache"
    )
    rest = "Tensor[] others, str names, bool is_interleaved, bool moves_queries"
    defined = torch.library.custom_op(
        f"attnc::{name}",
        _kernel,
        mutates_args=("k_cache", "v_cache") if writes else (),
        schema=f"({caches}, {rest}) -> (Tensor, Tensor)",
    )
    defined.register_fake(_results)
    return getattr(torch.ops.attnc, name).default


_append, _lengths = _define("append", writes=True), _define("cache_lengths", writes=False)
