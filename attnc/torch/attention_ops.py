"""The operators `attnc::attention`, `attnc::attention_backward` and `attnc::attention_jvp`."""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from attnc.calls import attention as any_attention
from attnc.calls import checks
from attnc.calls.description import Description, from_text
from attnc.calls.shapes import Sizes, heads_first
from attnc.frontend.spec import Spec
from attnc.runtime.view import strides_in_order
from attnc.torch.operators import Operator, refuse_second_derivative
from attnc.torch.tensors import examples, gradient_results
from attnc.torch.value_views import watch_value

RESULTS_OF_8_BITS = {"bf16": torch.bfloat16, "f16": torch.float16, "f32": torch.float32}


@functools.lru_cache(maxsize=256)
def with_lse(spec: Spec) -> Spec:
    return spec._replace(return_lse=True)


def run_with_lse(tensors: Sequence[Tensor], call: Description) -> list[Tensor]:
    return any_attention.attend(with_lse(call.spec), None, *call.operands(tensors))


def empty_results(tensors: Sequence[Tensor], call: Description) -> list[Tensor]:
    spec, (arrays, _) = call.spec, call.operands(tensors)
    if given := examples(arrays):
        checks.check(spec, given, dict(call.constants))
    sizes, query = Sizes.of(spec, {name: x.shape for name, x in arrays.items()}), tensors[0]
    if query.element_size() == 1:
        query = query.new_empty(0, dtype=RESULTS_OF_8_BITS[spec.result])
    shape, wide = sizes.out_shape(spec), torch.promote_types(query.dtype, torch.float32)
    strides = strides_in_order(shape, spec.out_order or range(len(shape)))
    out = query.new_empty_strided(shape, strides) if spec.out_order else query.new_empty(shape)
    dtypes = [wide] * (1 + spec.return_max) + [torch.int32] * spec.maps_mask
    return [out, *(query.new_empty(sizes.lse_shape, dtype=dtype) for dtype in dtypes)]


def _attend_backward(
    tensors: Sequence[Tensor],
    results: Sequence[Tensor],
    grads: Sequence[Any],
    needed: Sequence[bool],
    call: Description,
) -> list[Any]:
    saved, backward = backward_call(results, grads, needed, call)
    found = iter(gradients([*tensors, *saved], backward))
    return [next(found) if need else None for need in needed]


def backward_call(
    results: Sequence[Tensor], grads: Sequence[Any], needed: Sequence[bool], call: Description
) -> tuple[list[Tensor], Description]:
    """The tensors that the backward pass takes after the call's own, and its description."""
    d_out, d_lse, *_ = *grads, None
    d_out = torch.zeros_like(results[0]) if d_out is None else d_out
    return call.of_gradients(needed, results, [d_out] if d_lse is None else [d_out, d_lse])


def _attend_tangents(
    tensors: Sequence[Tensor], results: Sequence[Tensor], tangents: Sequence[Any], call: Description
) -> list[Any]:
    more, derivative = tangent_call(tensors, results, tangents, call)
    return [*_tangents([*tensors, *more], derivative)]


def tangent_call(
    tensors: Sequence[Tensor], results: Sequence[Tensor], tangents: Sequence[Any], call: Description
) -> tuple[list[Tensor], Description]:
    """The tensors that the forward-mode derivative takes after the call's, and its description."""
    given = [t.to(x.dtype) for x, t in zip(tensors, tangents, strict=True) if t is not None]
    return [*results[:2], *given], call.of_tangents([t is not None for t in tangents])


def run(tensors: Sequence[Tensor], call: Description) -> list[Tensor]:
    """The kernel that the description asks for: attention, or a derivative."""
    return any_attention.attend(call.spec, None, *call.operands(tensors))


def empty_gradients(tensors: Sequence[Tensor], call: Description) -> list[Tensor]:
    return gradient_results(call.names, tensors, call.spec.wanted)


def flops(tensors: Sequence[Tensor], call: Description) -> int:
    """As PyTorch counts its own kernels: the matmuls of all the pairs, whatever is masked.

    A derivative makes the scores again. Packed sequences count as if they were of one length.
    """
    shapes = {name: x.shape for name, x in zip(call.names, tensors, strict=True)}
    sizes, head_dim = Sizes.of(call.spec, shapes), heads_first(call.spec, shapes)["query"][-1]
    pairs = math.prod(sizes.lse_shape) * sizes.keys
    if "cu_seqlens_k" in shapes:
        pairs //= max(shapes["cu_seqlens_k"][0] - 1, 1)
    with_keys, with_values = (3, 2) if call.spec.is_derivative else (1, 1)
    return 2 * pairs * (with_keys * head_dim + with_values * sizes.value_dim)


class _Attention(Operator):
    """Its backward pass may join the value's gradient to the key's: see `value_views.py`."""

    def _save(
        self, ctx: Any, tensors: Sequence[Tensor], call: Description, results: Sequence[Tensor]
    ) -> None:
        ctx.may_join = watch_value(tensors, call)
        if ctx.may_join:  # An alias of the value does not count as holding it.
            tensors = [*tensors[:2], tensors[2].detach(), *tensors[3:]]
        super()._save(ctx, tensors, call, results)

    def _wanted(self, ctx: Any, needed: Sequence[bool]) -> tuple[Sequence[bool], Description]:
        if not (ctx.may_join and all(needed[1:3]) and ctx.may_join()):
            return needed, ctx.call
        spec = ctx.call.spec._replace(joins_value=True)
        return [*needed[:2], False, *needed[3:]], ctx.call._replace(spec=spec)


attention = _Attention(
    "attention",
    from_text,
    run_with_lse,
    empty_results,
    _attend_backward,
    flops,
    _attend_tangents,
    differentiable=2,
)
gradients = Operator(
    "attention_backward",
    from_text,
    run,
    empty_gradients,
    refuse_second_derivative,
    flops,
    refuse_second_derivative,
)
_tangents = Operator(
    "attention_jvp",
    from_text,
    run,
    empty_results,
    refuse_second_derivative,
    flops,
    refuse_second_derivative,
)
