"""The operators `attnc::flex_attention` and its derivatives.

They take a BlockMask's lists, and then the tensors of an attention call. The lists are read only
when a kernel is about to run, so a compiled graph serves any BlockMask of its shape.
"""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Any, NamedTuple

from torch import Tensor

from attnc.calls import description
from attnc.calls.attention import Named
from attnc.calls.description import Description
from attnc.torch import attention_ops
from attnc.torch.flex import blocks
from attnc.torch.operators import DIRECT, Kernel, Operator, refuse_second_derivative, route_for
from attnc.torch.tensors import as_tensors, for_autograd


class Call(NamedTuple):
    """All of a call but its tensors. The mask function of `attention` is the BlockMask's own."""

    lists: int  # How many of the tensors: 2, or 4 with those of full blocks.
    block_size: tuple[int, int]
    attention: Description

    def __str__(self) -> str:
        return text_of(self.lists, self.block_size, str(self.attention))


def text_of(lists: int, block_size: tuple[int, int], attention: str) -> str:
    """The `str()` of a `Call`, in a form that Dynamo can trace."""
    return f"{lists} {block_size[0]} {block_size[1]} {attention}"


@functools.lru_cache(maxsize=1024)
def _from_text(text: str) -> Call:
    lists, height, width, rest = text.split(" ", 3)
    return Call(int(lists), (int(height), int(width)), description.from_text(rest))


def run(lists: list[Tensor], arrays: Named, call: Call) -> Sequence[Tensor]:
    """An eager call: straight to the kernel, unless something in torch must see it."""
    if (route := route_for([*lists, *arrays.values()])) is DIRECT:
        return _under_lists(attention_ops.run, [*lists, *arrays.values()], call)
    tensors = as_tensors(arrays)
    call = call._replace(attention=for_autograd(call.attention, tensors))
    return attention([*lists, *tensors], call, route)


def _under_lists(kernel: Kernel, tensors: Sequence[Tensor], call: Call) -> list[Tensor]:
    lists, rest = tensors[: call.lists], tensors[call.lists :]
    return blocks.run(kernel, lists, call.block_size, rest, call.attention)


def _without_lists(function: Any, tensors: Sequence[Tensor], call: Call) -> Any:
    blocks.check_devices(tensors[: call.lists], tensors[call.lists])
    return function(tensors[call.lists :], call.attention)


def _backward(
    tensors: Sequence[Tensor],
    results: Sequence[Tensor],
    grads: Sequence[Any],
    needed: Sequence[bool],
    call: Call,
) -> list[Any]:
    saved, inner = attention_ops.backward_call(results, grads, needed[call.lists :], call.attention)
    found = iter(_gradients([*tensors, *saved], call._replace(attention=inner)))
    return [next(found) if need else None for need in needed]


def _jvp(
    tensors: Sequence[Tensor], results: Sequence[Tensor], tangents: Sequence[Any], call: Call
) -> list[Any]:
    own = tensors[call.lists :], results, tangents[call.lists :], call.attention
    more, inner = attention_ops.tangent_call(*own)
    return [*_tangents([*tensors, *more], call._replace(attention=inner))]


attention = Operator(
    "flex_attention",
    _from_text,
    functools.partial(_under_lists, attention_ops.run_with_lse),
    functools.partial(_without_lists, attention_ops.empty_results),
    _backward,
    functools.partial(_without_lists, attention_ops.flops),
    _jvp,
    differentiable=2,
)
_gradients, _tangents = (
    Operator(
        f"flex_attention_{name}",
        _from_text,
        functools.partial(_under_lists, attention_ops.run),
        functools.partial(_without_lists, results),
        refuse_second_derivative,
        functools.partial(_without_lists, attention_ops.flops),
        refuse_second_derivative,
    )
    for name, results in (
        ("backward", attention_ops.empty_gradients),
        ("jvp", attention_ops.empty_results),
    )
)
