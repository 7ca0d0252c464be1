"""An attention call on JAX arrays: straight to the kernel, or while JAX traces as a custom call."""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp

from attnc.calls import attention as any_attention
from attnc.calls import checks
from attnc.calls.attention import Named, spec_for
from attnc.calls.description import Description
from attnc.calls.dispatch import Given
from attnc.frontend.spec import Spec
from attnc.frontend.tracing.variants import Recipe
from attnc.jax import custom_call
from attnc.runtime.libraries import library_of

__all__ = ["attend", "spec_for"]


def attend(spec: Spec, recipe: Recipe | None, arrays: Named, numbers: Named) -> list[Any]:
    """As `calls.attention.attend`."""
    if recipe is not None:
        spec, arrays = any_attention.traced(spec, recipe, arrays)
    seed = arrays.get("seed")
    if not any(map(_is_traced, arrays.values())) and not isinstance(seed, jax.Array):
        return any_attention.attend(spec, None, arrays, numbers)
    _check(spec, arrays, numbers)
    inputs = [_halves(x) if name == "seed" else jnp.asarray(x) for name, x in arrays.items()]
    inputs = custom_call.varying_alike(inputs, inputs)
    # XLA may copy the offsets, which for `causal=True` had to be one array.
    spec = spec._replace(return_lse=True, causal="top_left" if spec.causal is True else spec.causal)
    return list(custom_call.attention(Description.of(spec, arrays, numbers), *inputs))


def _is_traced(array: Any) -> bool:
    return isinstance(array, jax.core.Tracer)


def _check(spec: Spec, arrays: Named, numbers: Named) -> None:
    """Now, and not when XLA runs the call, so that an error has its usual type and place."""
    if "out" in arrays:
        raise TypeError("out must be writable, and JAX arrays are not")
    if spec.target is not None:
        raise ValueError("target cannot be given while JAX traces: XLA places the call")
    if "dropout_p" in numbers and "seed" not in numbers and "seed" not in arrays:
        raise ValueError("while JAX traces, dropout needs a seed, such as a key of jax.random")
    given = {}
    for name in [name for name in arrays if name != "seed"]:
        shape, dtype, _ = library_of(arrays[name], name).outline(arrays[name], name)
        if jax.dtypes.canonicalize_dtype(dtype) != dtype:
            raise TypeError(f"{name} is {dtype}, which JAX would narrow; cast it first")
        given[name] = Given(shape, dtype, start=(id(arrays[name]),))
    checks.check(spec, given, dict(Description.of(spec, (), numbers).constants))


def _halves(seed: Any) -> Any:
    """The low and the high 32 bits of an integer, or 64 random bits from a key."""
    if jnp.issubdtype(seed.dtype, jax.dtypes.prng_key) or seed.shape == (2,):
        return jax.random.bits(seed, (2,), jnp.uint32)
    if seed.shape or not jnp.issubdtype(seed.dtype, jnp.integer):
        raise TypeError(f"seed must be an integer or a key, got {seed.dtype}{list(seed.shape)}")
    return jnp.stack([seed, seed >> 16 >> 16]).astype(jnp.uint32)
