"""Attention on the arrays of any library, with no gradients."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from mlir import ir

from attnc.api import request, sequences, variants
from attnc.api.arrays import Arrays
from attnc.api.call import TracedCall
from attnc.frontend.tracing.variants import Recipe


class Inputs(NamedTuple):
    """The arrays of a call, but for those that its functions capture."""

    query: Any
    key: Any
    value: Any
    mask: Any
    spans: tuple[Any, ...] = ()  # As in `sequences.NAMES`.

    def named(self, mask_name: str, captured: dict[str, Any]) -> dict[str, Any]:
        """All the arrays, in the order that `TracedCall` takes them."""
        named = {"query": self.query, "key": self.key, "value": self.value}
        if self.mask is not None:
            named[mask_name] = self.mask
        named.update(captured)
        for number, array in enumerate(self.spans):
            if array is not None:
                named[sequences.NAMES[number]] = array
        return named


def traced(asked: request.Request, recipe: Recipe, inputs: Inputs) -> TracedCall:
    variant, captured = variants.trace(recipe, inputs.query)
    return TracedCall(asked, variant, Arrays.take(inputs.named(asked.mask_name, captured)))


def build(
    query: Any,
    key: Any,
    value: Any,
    *,
    mask: Any = None,
    causal: bool | str = False,
    scale: float | None = None,
    layout: str = "BHSD",
    num_heads: int | None = None,
    window: tuple[int | None, int | None] | None = None,
    softcap: float | None = None,
    alibi_slopes: Any = None,
    sinks: Any = None,
    score_mod: Callable[..., Any] | None = None,
    mask_mod: Callable[..., Any] | None = None,
    dropout_p: float = 0.0,
    seed: int | None = None,
    cu_seqlens_q: Any = None,
    cu_seqlens_k: Any = None,
    kv_lens: Any = None,
    block_table: Any = None,
    return_lse: bool = False,
    deterministic: bool = False,
) -> ir.Module:
    """The graph-level module of the same `attention` call. `str()` of it can be saved.

    Its `@main` takes the call's arrays in the order of these parameters, with those that a function
    captures in that function's place. Head dims and page sizes are static, and so is a size of 1
    that broadcasts; batch sizes, head counts and lengths are dynamic. A seed is a constant.
    """
    asked = request.request(causal, scale, dropout_p, layout, num_heads, return_lse, deterministic)
    recipe = variants.recipe(
        asked.causal, window, softcap, alibi_slopes, sinks, score_mod, mask_mod
    )
    inputs = Inputs(query, key, value, mask, (cu_seqlens_q, cu_seqlens_k, kv_lens, block_table))
    return traced(asked, recipe, inputs).module(seed)
