"""An attention call on torch tensors: straight to the kernel, or through the operator."""

from __future__ import annotations

import functools
from typing import Any

import torch
from torch import Tensor, is_grad_enabled
from torch._C import _get_deterministic_algorithms, _is_any_autocast_enabled
from torch._C._functorch import unwrap_if_dead
from torch.compiler import is_dynamo_compiling

from attnc.api import request, variants
from attnc.api.attention import Inputs, repeats, run
from attnc.api.call import returned
from attnc.api.options import Options, checked, remembered
from attnc.api.repeats import Key
from attnc.api.request import Request
from attnc.frontend.tracing.tape import Variant
from attnc.frontend.tracing.variants import Recipe
from attnc.torch import attention_ops
from attnc.torch.description import Description, to_text
from attnc.torch.operators import (
    AUTOGRAD,
    NOTHING,
    as_tensors,
    bare_apply,
    is_observed,
    is_plain,
    seed_operands,
    seen_by,
)

_CASTABLE = (torch.float16, torch.bfloat16, torch.float32)


def options(*given: Any) -> Options:
    return checked(*given) if is_dynamo_compiling() else remembered(*given)


def repeat(options: Options, arrays: tuple[Any, ...]) -> Any:
    """As `api.repeat`, unless something in torch must see the call or would change it."""
    asked, _, keys = options
    if not keys or _is_any_autocast_enabled() or _get_deterministic_algorithms() or is_observed():
        return None
    if arrays[0].requires_grad and is_grad_enabled():
        return None if asked.return_lse else _record_repeat(keys[len(arrays), True], *arrays)
    results = repeats.run(keys[len(arrays), asked.return_lse], arrays)
    return results and returned(results, None, asked)


class _Repeat(torch.autograd.Function):  # type: ignore[misc]
    """It gives None unless the call is a repeat, which also shows that its tensors are plain."""

    @staticmethod
    def forward(ctx: Any, key: Key, *arrays: Any) -> Tensor | None:
        if (results := repeats.run(key, arrays)) is None:
            return None
        ctx.key = key
        ctx.save_for_backward(*arrays, results[0], results[1])
        return results[0]

    @staticmethod
    def backward(ctx: Any, d_out: Tensor) -> tuple[Any, ...]:
        saved, needed = ctx.saved_tensors, ctx.needs_input_grad[1:]
        return None, *attention_ops.attention.backward(
            saved[:-2], saved[-2:], (d_out, None), needed, _text(*ctx.key)
        )


_record_repeat = bare_apply(_Repeat)


def attend(
    asked: Request, recipe: Recipe, inputs: Inputs, seed: Any, out: Any, target: str | None
) -> Any:
    query = inputs.query
    if is_dynamo_compiling() or _is_any_autocast_enabled() or _get_deterministic_algorithms():
        asked, inputs = in_torch_modes(asked, inputs, out is None)  # `out` fixes the dtype.
    if asked.dropout_p and seed is None:
        seed = torch.randint(2**63 - 1, (), device=query.device)
    if is_dynamo_compiling():
        import attnc.torch.dynamo as dynamo  # It imports the compiler, which takes a second.

        arrays, call = dynamo.describe(asked, recipe, inputs, target)
    else:
        variant, named = trace(asked, recipe, inputs)
        seen = seen_by(named.values())
        if seen is NOTHING and (out is None or is_plain([out])):
            return run(asked, variant, named, seed, out, target)
        if seen is AUTOGRAD and seed is None and out is None:
            call = text_of(tuple(named), asked, variant, target)
            results = attention_ops.attention.eagerly(call, *map(unwrap_if_dead, named.values()))
            return returned(results, None, asked)
        arrays, call = as_tensors(named), text_of(tuple(named), asked, variant, target)
    seeds = [] if seed is None else seed_operands(seed, bool(asked.dropout_p), query.device)
    result, lse = attention_ops.attention([*arrays, *seeds], call)
    result = result if out is None else _copy(result, out)
    return (result, lse) if asked.return_lse else result


def in_torch_modes(asked: Request, inputs: Inputs, may_cast: bool = True) -> tuple[Request, Inputs]:
    """Under any autocast, and any demand for deterministic algorithms."""
    kind = "cuda" if inputs.query.is_cuda else "cpu"
    if torch.is_autocast_enabled(kind) and may_cast:
        inputs = _autocast(inputs, torch.get_autocast_dtype(kind), asked.mask_name == "attn_mask")
    if torch.are_deterministic_algorithms_enabled():
        asked = asked._replace(deterministic=True)
    return asked, inputs


def trace(asked: Request, recipe: Recipe, inputs: Inputs) -> tuple[Variant, dict[str, Any]]:
    variant, captured = variants.trace(recipe, inputs.query)
    if captured:
        captured = {name: beside(inputs.query, array) for name, array in captured.items()}
    return variant, inputs.named(asked.mask_name, captured)


def text_of(names: tuple[str, ...], asked: Request, variant: Variant, target: str | None) -> str:
    request.check_target(target)
    return _text(asked, variant, target, names)


@functools.lru_cache(maxsize=1024)
def _text(asked: Request, variant: Variant, target: str | None, names: tuple[str, ...]) -> str:
    return to_text(Description(names, asked._replace(return_lse=True), variant, target))


def beside(query: Tensor, captured: Any) -> Any:
    """As in torch's own functions, a host tensor of no dims may meet tensors on any device."""
    is_scalar = isinstance(captured, Tensor) and captured.ndim == 0
    return captured.to(query.device) if is_scalar and captured.device.type == "cpu" else captured


def _autocast(inputs: Inputs, dtype: Any, casts_mask: bool) -> Inputs:
    """Only PyTorch's own signature rounds the mask too: the kernels take one in any float type."""
    query, key, value, mask = (
        x.to(dtype) if isinstance(x, Tensor) and x.dtype in _CASTABLE else x
        for x in (inputs.query, inputs.key, inputs.value, inputs.mask if casts_mask else None)
    )
    return Inputs(query, key, value, mask if casts_mask else inputs.mask, inputs.spans)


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
