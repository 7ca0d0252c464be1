"""Attention on the arrays of any library, with no gradients."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from mlir import ir

from attnc.api import request, sequences, variants
from attnc.api.arrays import Arrays
from attnc.api.call import TracedCall, returned
from attnc.api.options import Options, key_of, remembered
from attnc.api.repeats import Repeats, add_seed
from attnc.frontend.tracing.tape import Variant
from attnc.frontend.tracing.variants import Recipe
from attnc.runtime.libraries import library_of

options = remembered
_CU_Q, _CU_K = sequences.OFFSETS
repeats = Repeats()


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
        if captured:
            named.update(captured)
        if self.spans:
            for name, array in zip(sequences.NAMES, self.spans, strict=False):
                if array is not None:
                    named[name] = array
        return named


def traced(asked: request.Request, recipe: Recipe, inputs: Inputs) -> TracedCall:
    variant, captured = variants.trace(recipe, inputs.query)
    return TracedCall(asked, variant, Arrays.take(inputs.named(asked.mask_name, captured)))


def repeat(options: Options, arrays: tuple[Any, ...]) -> Any:
    """The result for query, key, value and perhaps a mask, or None if the call is not a repeat."""
    asked, _, keys = options
    results = keys and repeats.run(keys[len(arrays), asked.return_lse], arrays)
    return results and returned(results, None, asked)


def attend(
    asked: request.Request, recipe: Recipe, inputs: Inputs, seed: Any, out: Any, target: str | None
) -> Any:
    variant, captured = variants.trace(recipe, inputs.query)
    return run(asked, variant, inputs.named(asked.mask_name, captured), seed, out, target)


def run(
    asked: request.Request,
    variant: Variant,
    named: dict[str, Any],
    seed: Any,
    out: Any,
    target: str | None,
) -> Any:
    """Only the first call of each signature is a `TracedCall`, and is checked."""
    key, arrays = key_of(asked, variant, target, *named), [*named.values()]
    if asked.dropout_p and seed is None:
        seed = library_of(arrays[0], "query").random_seed()
    numbers = () if seed is None else add_seed(seed, arrays)
    if out is not None:
        key, arrays = (*key, "out"), [*arrays, out]
    # What these two are checked for is not in a signature.
    is_ambiguous = asked.causal is True and named.get(_CU_Q) is not named.get(_CU_K)
    can_repeat = not is_ambiguous and (seed is None or asked.dropout_p)
    results = repeats.run(key, arrays, numbers) if can_repeat else None
    if results is None:
        keep = repeats.keeper(key, arrays) if can_repeat else None
        results = TracedCall(asked, variant, Arrays.take(named)).results(seed, out, target, keep)
    return returned(results, out, asked)


def gradients(
    asked: request.Request,
    variant: Variant,
    named: dict[str, Any],
    seed: Any,
    saved: Sequence[Any],
    wanted: tuple[str, ...],
    target: str | None,
) -> list[Any]:
    """As `TracedCall.gradients`. `saved` has out, lse, out's gradient, and any of lse."""
    key, arrays = (asked, variant, target, wanted, len(saved), *named), [*saved, *named.values()]
    results = repeats.run(key, arrays, add_seed(seed, arrays) if asked.dropout_p else ())
    if results is not None:
        return [results[i] for i in range(len(wanted))]
    call, keep = TracedCall(asked, variant, Arrays.take(named)), repeats.keeper(key, arrays)
    out, lse, d_out, d_lse = (*saved, None)[:4]
    return list(call.gradients(seed, out, lse, d_out, d_lse, wanted, target, keep).values())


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
