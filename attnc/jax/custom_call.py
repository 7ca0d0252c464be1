"""Attention and its backward pass as XLA custom calls, and the rule that differentiates one."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Sequence
from typing import Any

import jax
import jax.numpy as jnp
from jax.custom_derivatives import SymbolicZero

from attnc.calls import attention as any_attention
from attnc.calls.description import Description, from_text
from attnc.calls.shapes import FACTORS, Sizes
from attnc.frontend import operands
from attnc.runtime import xla_ffi
from attnc.runtime.libraries.for_jax import BUFFERS, Buffer
from attnc.runtime.view import DTYPES

_TARGET = "attnc_attention"


def _run(call: xla_ffi.Call) -> None:
    description = from_text(call.text)
    arrays, numbers = description.operands(list(map(Buffer, call.inputs)))
    if "seed" in arrays:  # It comes as two halves, since JAX may have no 64-bit types.
        whole = arrays["seed"].view._replace(shape=(), strides=(), dtype=DTYPES["i64"])
        arrays["seed"] = Buffer(whole)
    with BUFFERS.serving(call):
        any_attention.attend(description.spec, None, arrays, numbers)


for _platform in ("cpu", "CUDA"):
    _handler = xla_ffi.handler(_run, is_on_gpu=_platform != "cpu")
    jax.ffi.register_ffi_target(_TARGET, jax.ffi.pycapsule(_handler), platform=_platform)


def _custom_call(call: Description, arrays: Sequence[Any], results: list[Any]) -> Sequence[Any]:
    method = "broadcast_all" if _takes_more_batch_dims(call, arrays) else "sequential"
    found = jax.ffi.ffi_call(_TARGET, results, vmap_method=method)(*arrays, call=str(call))
    return varying_alike(found, arrays)


def varying_alike(arrays: Sequence[Any], others: Sequence[Any]) -> list[Any]:
    """For `shard_map`: the arrays, typed as varying along each axis that any of `others` does."""
    axes = set[str]().union(*map(_varying_axes, others))
    return [jax.lax.pcast(x, tuple(axes - _varying_axes(x)), to="varying") for x in arrays]


def _varying_axes(array: Any) -> frozenset[str]:
    return jax.typeof(array).manual_axis_type.varying


def _takes_more_batch_dims(call: Description, arrays: Sequence[Any]) -> bool:
    """Whether vmap's axis can be one more, in front. That changes `b`, and what dropout drops."""
    named = dict(zip(call.names, arrays, strict=True))
    steps = (step for tape in call.spec.variant or () for step in tape or ())
    if "dropout_p" in dict(call.constants) or any(x[::3] == ("input", "b") for x in steps):
        return False
    if any(operands.entry(name).field in (None, "kv_lens", "cu_seqlens_q") for name in named):
        return False
    (rank, *others) = {named[name].ndim for name in FACTORS}
    masks = [x.ndim for name, x in named.items() if operands.entry(name).field == "mask"]
    return rank >= 3 and not others and masks in ([], [rank + (call.spec.layout == "BSH")])


@functools.partial(jax.custom_vjp, nondiff_argnums=(0,))
def attention(call: Description, *arrays: Any) -> tuple[Any, ...]:
    """Out, the lse, and any maxima and map."""
    sizes = Sizes.of(call.spec, {name: x.shape for name, x in zip(call.names, arrays, strict=True)})
    dtype = DTYPES[call.spec.result] if arrays[0].dtype.itemsize == 1 else arrays[0].dtype
    out = jax.ShapeDtypeStruct(sizes.out_shape(call.spec), dtype)
    lse = jax.ShapeDtypeStruct(sizes.lse_shape, jnp.promote_types(dtype, jnp.float32))
    others = [lse] * call.spec.return_max + [lse.update(dtype=jnp.int32)] * call.spec.maps_mask
    return tuple(_custom_call(call, arrays, [out, lse, *others]))


@jax.tree_util.register_static
class _Needed(tuple[bool, ...]):
    """For each array, whether it gets a gradient."""


def _forward(call: Description, *primals: Any) -> tuple[Any, Any]:
    arrays = [x.value for x in primals]
    needed = _Needed(x.perturbed and jnp.issubdtype(x.value.dtype, jnp.floating) for x in primals)
    results = attention(call.for_training(), *arrays)
    return results[: 2 + call.spec.return_max + call.spec.maps_mask], (needed, arrays, results)


def _backward(call: Description, kept: Any, cotangents: Any) -> tuple[Any, ...]:
    (needed, arrays, results), (d_out, d_lse) = kept, cotangents[:2]
    grads = [jnp.zeros_like(results[0]) if isinstance(d_out, SymbolicZero) else d_out]
    grads += [] if isinstance(d_lse, SymbolicZero) else [d_lse]
    saved, backward = call.for_training().of_gradients(needed, results, grads)
    wanted = [jax.ShapeDtypeStruct(x.shape, x.dtype) for x in itertools.compress(arrays, needed)]
    found = iter(_gradients(backward, tuple(wanted), *arrays, *saved))
    return tuple(next(found) if need else None for need in needed)


attention.defvjp(_forward, _backward, symbolic_zeros=True)


@functools.partial(jax.custom_jvp, nondiff_argnums=(0, 1))
def _gradients(call: Description, wanted: tuple[Any, ...], *arrays: Any) -> Sequence[Any]:
    return _custom_call(call, arrays, list(wanted))


def _refuse_second_derivative(*_: Any) -> None:
    raise NotImplementedError("attnc has no second derivative of attention")


_gradients.defjvp(_refuse_second_derivative)
