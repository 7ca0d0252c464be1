"""Makes a call's operands into the tensors that an operator takes, and looks at fake ones."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

import torch
from torch import Tensor

from attnc.calls import attention as any_attention
from attnc.calls.attention import Named
from attnc.calls.description import Description
from attnc.calls.dispatch import Given
from attnc.frontend.spec import Spec
from attnc.frontend.tracing.variants import Recipe
from attnc.runtime.libraries import library_of

_CASTABLE = (torch.float16, torch.bfloat16, torch.float32)


def as_tensors(named: Mapping[str, Any]) -> list[Tensor]:
    """Any other library's array is copied into one."""
    if torch.compiler.is_dynamo_compiling():
        return [x if isinstance(x, Tensor) else torch.as_tensor(x) for x in named.values()]
    tensors: dict[int, Tensor] = {}  # An array that is given twice stays one.
    for name, array in named.items():
        if id(array) not in tensors:
            tensors[id(array)] = _as_tensor(array, name)
    return [tensors[id(array)] for array in named.values()]


def _as_tensor(array: Any, name: str) -> Tensor:
    library = library_of(array, name)
    outline = library.outline(array, name)  # It refuses what no kernel could read.
    if isinstance(array, Tensor):
        return array
    if outline.is_on_gpu:
        return torch.from_dlpack(array).clone()
    words = library.view(array, name).as_numpy().copy().view(f"i{outline.dtype.itemsize}")
    return torch.from_numpy(words).view(getattr(torch, outline.dtype.name))


def traced(spec: Spec, recipe: Recipe, arrays: Named) -> tuple[Spec, Named]:
    """As `calls.attention.traced`, with each captured tensor `beside` the query."""
    spec, with_captured = any_attention.traced(spec, recipe, arrays)
    if with_captured is not arrays and not arrays["query"].is_cpu:
        for name in with_captured.keys() - arrays.keys():
            with_captured[name] = beside(arrays["query"], with_captured[name])
    return spec, with_captured


def beside(query: Tensor, captured: Any) -> Any:
    """As in torch's own functions, a host tensor of no dims may meet tensors on any device."""
    is_scalar = isinstance(captured, Tensor) and captured.ndim == 0
    return captured.to(query.device) if is_scalar and captured.device.type == "cpu" else captured


def will_be_differentiated(tensors: Sequence[Tensor]) -> bool:
    """Whether autograd records a call on them."""
    return torch.is_grad_enabled() and True in [x.requires_grad for x in tensors]


def for_autograd(call: Description, tensors: Sequence[Tensor]) -> Description:
    """The call, set to save what its backward pass can reuse if there may be one."""
    return call.for_training() if will_be_differentiated(tensors) else call


def autocast(arrays: dict[str, Any], names: Sequence[str]) -> dict[str, Any]:
    """With the named ones cast, if autocast is on for the device of the first."""
    kind = "cuda" if getattr(arrays[names[0]], "is_cuda", False) else "cpu"
    if not torch.is_autocast_enabled(kind):
        return arrays
    return {
        name: x.to(torch.get_autocast_dtype(kind))
        if name in names and isinstance(x, Tensor) and x.dtype in _CASTABLE
        else x
        for name, x in arrays.items()
    }


def examples(arrays: Mapping[str, Any]) -> dict[str, Given] | None:
    """For the checks: with the sizes of the example, so that no symbolic size is constrained.

    None if a size depends on data.
    """
    found, (first, leader) = {}, next(iter(arrays.items()))
    for name, array in arrays.items():
        shape, dtype, _ = library_of(array, name).outline(array, name)
        are_tensors = isinstance(array, Tensor) and isinstance(leader, Tensor)
        if are_tensors and array.device != leader.device:
            raise ValueError(f"{name} is on {array.device}, but {first} is on {leader.device}")
        found[name] = Given(tuple(n if isinstance(n, int) else n.node.hint for n in shape), dtype)
    return None if any(None in x.shape for x in found.values()) else found


def gradient_results(
    names: Sequence[str], tensors: Sequence[Tensor], wanted: Sequence[str]
) -> list[Tensor]:
    """Empty tensors like the wanted ones of the first tensors, which have these names."""
    return [x.new_empty(x.shape) for x in (tensors[names.index(name)] for name in wanted)]
