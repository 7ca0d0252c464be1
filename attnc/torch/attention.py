"""An attention call on torch tensors: straight to the kernel, or through the operator."""

from __future__ import annotations

from typing import Any

import torch
from torch import Tensor, is_grad_enabled
from torch.compiler import is_dynamo_compiling

from attnc.calls import attention as any_attention
from attnc.calls.attention import Named, checked_spec, dispatcher
from attnc.calls.description import Description
from attnc.frontend.spec import Spec
from attnc.frontend.tracing.variants import Recipe
from attnc.runtime.libraries.for_torch import PLAIN_TYPES
from attnc.runtime.libraries.torch_internals import (
    is_any_autocast_enabled,
    set_grad_enabled,
    wants_determinism,
)
from attnc.torch import attention_ops
from attnc.torch.operators import AUTOGRAD, DIRECT, is_observed, route_for
from attnc.torch.seeds import random_seed
from attnc.torch.tensors import as_tensors, autocast, for_autograd, traced

_FACTORS = ("query", "key", "value")
_SEQUENCE_FIRST = (0, 2, 1, 3)


def spec_for(*options: Any) -> Spec:
    return checked_spec(*options) if is_dynamo_compiling() else any_attention.spec_for(*options)


def attend(spec: Spec, recipe: Recipe | None, arrays: Named, numbers: Named) -> list[Any]:
    """As `calls.attention.attend`, unless something in torch must see the call or change it."""
    is_in_graph = is_dynamo_compiling()
    if is_in_graph or is_any_autocast_enabled() or wants_determinism():
        spec, arrays = in_torch_modes(spec, arrays)
    if "dropout_p" in numbers and "seed" not in numbers and "seed" not in arrays:
        arrays = any_attention.with_more(arrays, {"seed": random_seed(arrays["query"])})
    if is_in_graph:
        import attnc.torch.dynamo as dynamo  # It imports the compiler, which takes a second.

        (spec, out), route = _without_out(spec, arrays), None
        call: Description | str
        tensors, call = dynamo.describe(spec, recipe, arrays, numbers)
    else:
        if recipe is not None:
            spec, arrays = traced(spec, recipe, arrays)
        if spec.variant is None and not is_observed():
            is_recorded = arrays["query"].requires_grad and is_grad_enabled()
            repeat = _repeat_for_autograd if is_recorded else dispatcher.try_run
            if type(found := repeat(spec, arrays, numbers)) is list:
                return found
        if (route := route_for(arrays.values())) is DIRECT:
            return any_attention.attend(spec, None, arrays, numbers)
        spec, out = _without_out(spec, arrays)
        tensors = [*arrays.values()] if route is AUTOGRAD else as_tensors(arrays)
        call = for_autograd(Description.of(spec, arrays, numbers), tensors)
    result, *others = attention_ops.attention(tensors, call, route)[: 2 + spec.return_max]
    return [result if out is None else _copy(result, out), *others]


def _without_out(spec: Spec, arrays: Named) -> tuple[Spec, Any]:
    """Take it from the arrays. Beside a query of 8 bits, it still sets the result's dtype."""
    out = arrays.pop("out", None)
    if isinstance(out, Tensor) and arrays["query"].element_size() == 1:
        for name, dtype in attention_ops.RESULTS_OF_8_BITS.items():
            if out.dtype is dtype:
                return spec._replace(result=name), out
        raise TypeError(f"out must be float16, bfloat16 or float32, got {out.dtype}")
    return spec, out


def _repeat_for_autograd(spec: Spec, arrays: Named, numbers: Named) -> list[Tensor] | None:
    """As `dispatcher.try_run`, whose success shows that the arrays and the numbers are plain."""
    tensors = [*arrays.values()]
    if "out" in arrays or not PLAIN_TYPES.issuperset(map(type, tensors)):
        return None
    set_grad_enabled(False)
    try:
        results = dispatcher.try_run(attention_ops.with_lse(spec), arrays, numbers)
    finally:
        set_grad_enabled(True)
    if type(results) is not list:
        return None
    call = Description(spec, (*arrays,), (*numbers.items(),))
    shown = None if spec.return_lse or spec.return_max else 1
    return [*attention_ops.attention.record(tensors, call, results, shown)]


def in_torch_modes(spec: Spec, arrays: Named) -> tuple[Spec, Named]:
    """Under any autocast, and any demand for deterministic algorithms.

    Only PyTorch's own signature rounds the mask too: the kernels take one in any float type.
    """
    if "out" not in arrays:  # That fixes the dtype.
        arrays = autocast(arrays, (*_FACTORS, "attn_mask"))
    if torch.are_deterministic_algorithms_enabled():
        spec = spec._replace(deterministic=True)
    return spec, arrays


def result_order(arrays: Named, numbers: Named) -> tuple[int, ...] | None:
    """How PyTorch's own function lays its result out in memory. None is contiguous.

    Its fused kernels follow the query, but for the one that serves float32 on a GPU.
    """
    query, key, value = arrays["query"], arrays["key"], arrays["value"]
    is_single_on_gpu = query.is_cuda and query.dtype is torch.float32
    if (query.is_contiguous() and not is_single_on_gpu) or query.ndim != 4:
        return None
    strides, shape = query.stride(), query.shape
    for other in (key, value):
        if not isinstance(other, Tensor) or other.ndim != 4 or other.stride(3) != 1:
            return None
    if query.is_cuda:
        is_fused = query.dtype is not torch.float64
    else:
        is_learned = getattr(arrays.get("attn_mask"), "requires_grad", False)
        is_fused = value.shape[3] == shape[3] and not is_learned and "dropout_p" not in numbers
    if not is_fused or strides[3] != 1 or key.shape[0] != shape[0]:
        return None
    return _SEQUENCE_FIRST if is_single_on_gpu else order_of(strides)


def order_of(strides: tuple[int, ...]) -> tuple[int, ...]:
    """The axes of a 4-D tensor from the slowest in memory, but with the head dim last."""
    if strides[0] >= strides[2] > strides[1] > 0:
        return _SEQUENCE_FIRST
    order = [0, 1, 2]
    for i in (0, 1, 0):  # Dynamo cannot sort symbolic numbers.
        if 0 < strides[order[i]] < strides[order[i + 1]]:
            order[i], order[i + 1] = order[i + 1], order[i]
    return (*order, 3)


def _copy(result: Tensor, out: Any) -> Tensor:
    if result.requires_grad or (getattr(out, "requires_grad", False) and torch.is_grad_enabled()):
        raise ValueError(
            "out cannot be used with a tensor that requires grad; leave it out, "
            "or call under torch.no_grad()"
        )
    if not isinstance(out, Tensor):
        raise TypeError(f"out must be a torch tensor here, got {type(out).__name__}")
    if out.dtype != result.dtype:
        raise TypeError(f"out must have the dtype of query, {result.dtype}, got {out.dtype}")
    if out.shape != result.shape:
        raise ValueError(f"out must have the shape {tuple(result.shape)}, got {tuple(out.shape)}")
    if out.device != result.device:
        raise ValueError(f"out is on {out.device}, but query is on {result.device}")
    return out.copy_(result)
