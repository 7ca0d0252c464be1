"""Runs attention, or its backward pass, on the arrays of any library."""

from __future__ import annotations

import functools
from typing import Any

from mlir import ir

from attnc import dialects
from attnc.calls import checks, jit, plain_values, tile_choice, tuning, variants
from attnc.calls.dispatch import Choice, Dispatcher, Given, views_of
from attnc.calls.numbers import generalized
from attnc.calls.specialize import for_any_length, specialize
from attnc.frontend import operands
from attnc.frontend.call import attention_module
from attnc.frontend.spec import Spec
from attnc.frontend.tracing import kinds
from attnc.frontend.tracing.tape import Variant
from attnc.frontend.tracing.variants import Recipe
from attnc.runtime.libraries import library_of
from attnc.runtime.process import compiling

Named = dict[str, Any]  # Arrays, or numbers, by their names in `frontend.operands`.


def checked_spec(
    causal: Any,
    layout: Any,
    num_heads: Any,
    return_lse: Any,
    deterministic: Any,
    target: Any,
    allows_gqa: bool = True,
    out_order: tuple[int, ...] | None = None,
    return_max: Any = False,
    block_size: Any = (1, 1),
    quantize: Any = False,
) -> Spec:
    """The spec that these arguments of `attnc.attention` make."""
    return Spec(
        causal=plain_values.alignment(causal),
        layout=plain_values.layout(layout),
        num_heads=None if num_heads is None else plain_values.integer(num_heads, "num_heads"),
        return_lse=plain_values.flag(return_lse, "return_lse"),
        return_max=plain_values.flag(return_max, "return_max"),
        deterministic=plain_values.flag(deterministic, "deterministic"),
        target=plain_values.target(target),
        allows_gqa=allows_gqa,
        out_order=out_order,
        block_size=plain_values.block_size(block_size),
        quantize=plain_values.flag(quantize, "quantize"),
    )


_kept_spec = functools.lru_cache(maxsize=256, typed=True)(checked_spec)  # 1 is not True.


def spec_for(*options: Any) -> Spec:
    """As `checked_spec`, but once for each set of values."""
    try:
        return _kept_spec(*options)
    except TypeError:  # If one cannot be hashed, this says what is wrong with it.
        return checked_spec(*options)


def attend(spec: Spec, recipe: Recipe | None, arrays: Named, numbers: Named) -> list[Any]:
    """Out, unless that is among the arrays, and the lse and the maxima if they are asked for."""
    if recipe is not None:
        spec, arrays = traced(spec, recipe, arrays)
    if spec.variant is not None:
        spec, numbers = generalized(spec, _kind_of_scores(arrays), numbers)
    if type(results := dispatcher.try_run(spec, arrays, numbers)) is list:
        return results
    return dispatcher.run(spec, arrays, _plain_with_seed(numbers, arrays))


def traced(spec: Spec, recipe: Recipe, arrays: Named) -> tuple[Spec, Named]:
    """The spec with the call's functions, and the arrays with those that they capture."""
    variant, captured = variants.trace(recipe, arrays["query"])
    return _with_variant(spec, variant), with_more(arrays, captured) if captured else arrays


@functools.lru_cache(maxsize=256)
def _with_variant(spec: Spec, variant: Variant) -> Spec:
    return spec._replace(variant=variant)


_kinds_by_dtype: dict[Any, str] = {}  # A dtype of any library.


def _kind_of_scores(arrays: Named) -> str:
    query = arrays["query"]
    if (kind := _kinds_by_dtype.get(dtype := getattr(query, "dtype", None))) is None:
        kind = kinds.of_scores(library_of(query, "query").outline(query, "query").dtype)
        if dtype is not None:
            _kinds_by_dtype[dtype] = kind
    return kind


def with_more(arrays: Named, more: Named) -> Named:
    """Any "out" stays last, where the dispatcher looks for it."""
    if "out" not in arrays:
        return arrays | more
    inputs = {name: x for name, x in arrays.items() if name != "out"}
    return inputs | more | arrays


def _plain_with_seed(numbers: Named, arrays: Named) -> Named:
    """As plain numbers, and with a seed if dropout has none."""
    numbers = plain_values.numbers(numbers)
    if "dropout_p" in numbers and "seed" not in numbers and "seed" not in arrays:
        numbers["seed"] = library_of(arrays["query"], "query").random_seed()
    return numbers


def metadata_of(arrays: Named) -> dict[str, Given]:
    """The arrays as the checks take them, for a call that does not go through the dispatcher."""
    views = views_of(arrays)
    return {name: Given(x.shape, x.dtype, x.strides, (x.address,)) for name, x in views.items()}


def build(spec: Spec, recipe: Recipe, arrays: Named, numbers: Named) -> ir.Module:
    """The call's graph-level module, in which its numbers are constants."""
    spec, arrays = traced(spec, recipe, arrays)
    numbers = _plain_with_seed(numbers, arrays)
    in_order = dict(sorted(arrays.items(), key=lambda item: operands.place(item[0])))
    spec = for_any_length(spec, metadata_of(in_order), numbers)
    with compiling():
        return attention_module(spec, dialects.new_context(), numbers)


def _choose(spec: Spec, arrays: dict[str, Given], numbers: Named, site: jit.Site) -> Choice:
    has_out = "out" in arrays and not spec.is_derivative
    whole = specialize(spec, _with_broadcast_mask(spec, arrays), numbers)
    whole = whole._replace(quantize=tile_choice.repays_quantizing(spec, arrays, site))
    tuned = tuning.options_for(whole, arrays, site)
    whole = whole._replace(
        tile_options=tuned or tile_choice.options_for(spec, arrays, numbers, site),
    )
    program = jit.program_for(whole, attention_module, site)
    return Choice(program, has_out, None if spec.wanted else spec.out_order)


def _with_broadcast_mask(spec: Spec, arrays: dict[str, Given]) -> dict[str, Given]:
    """A mask whose stride along the keys is 0 is taken to have one column, and so is not copied."""
    for name, given in arrays.items():
        is_differentiated = name in spec.wanted or name in spec.tangents
        is_mask = operands.entry(name).field == "mask" and not is_differentiated
        if is_mask and given.shape and given.strides[-1] == 0 and given.shape[-1] > 1:
            checks.check(spec, arrays, {})
            return arrays | {name: given._replace(shape=(*given.shape[:-1], 1))}
    return arrays


dispatcher = Dispatcher(_choose)
