"""The graph-level modules of a call's derivatives, which no public function gives."""

import numpy as np
from support import normal

import attnc
from attnc import dialects
from attnc.calls import attention, variants
from attnc.calls.numbers import generalized
from attnc.calls.shapes import FACTORS, Sizes
from attnc.calls.specialize import specialize
from attnc.frontend.call import attention_module
from attnc.frontend.operands import SAVED, tangent_of


def derivative(
    inputs, wanted=FACTORS, tangents=(), deterministic=False, runs=False, joins=False, **options
):
    """The module and its arguments. Unless it `runs` the forward pass, that gave zeros."""
    spec = attention.Spec(layout=options.get("layout", "BHSD"), deterministic=deterministic)
    recipe = variants.recipe(
        False, softcap=options.get("softcap"), mask_mod=options.get("mask_mod")
    )
    arrays = {name: x for name, x in options.items() if isinstance(x, np.ndarray)}
    spec, named = attention.traced(spec, recipe, dict(zip(FACTORS, inputs, strict=True)) | arrays)
    sizes, dtype = Sizes.of(spec, {name: x.shape for name, x in named.items()}), inputs[0].dtype
    saved = (
        np.zeros(sizes.out_shape(spec), dtype),
        np.zeros(sizes.lse_shape, np.promote_types(dtype, "f4")),
    )
    if runs:
        saved = attnc.attention(*inputs, **options, return_lse=True)
    named |= zip(SAVED, saved, strict=False)
    if tangents:
        named |= {tangent_of(name): named[name] for name in tangents}
    else:
        named[SAVED[2]] = normal(20, *saved[0].shape, dtype=dtype)
    numbers = {name: options[name] for name in ("dropout_p", "seed") if name in options}
    spec = spec._replace(wanted=() if tangents else wanted, tangents=tangents, joins_value=joins)
    spec, numbers = generalized(spec, "float64" if dtype.itemsize == 8 else "float32", numbers)
    spec = specialize(spec, attention.metadata_of(named), numbers)
    return attention_module(spec, dialects.new_context()), named.values()
