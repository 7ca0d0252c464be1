"""The operators `attnc::fused_attention` and `attnc::fused_attention_backward`."""

from __future__ import annotations

import ast
import functools
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from attnc.api import block, block_shapes
from attnc.api.request import Given
from attnc.dialects.block import WIDE
from attnc.frontend.block import Options
from attnc.runtime.libraries import library_of
from attnc.torch.group.transport import transport_for
from attnc.torch.operators import Operator, gradient_results, refuse_second_derivative


class Description(NamedTuple):
    """With dropout, the seed follows the arrays that `names` names."""

    names: tuple[str, ...]
    asked: Options
    target: str | None
    group: str | None
    wanted: tuple[str, ...] = ()  # In the backward pass, the arrays that get a gradient,
    known: tuple[str, ...] = ()  # and the names of the arrays that come last.

    @property
    def results(self) -> list[str]:
        return [*block.outputs(self.names), *block.saved(self.asked)]

    def block_on(self, arrays: Sequence[Tensor]) -> block.Block:
        seed = arrays[len(self.names)] if self.asked.needs_seed else 0
        inputs = dict(zip(self.names, arrays, strict=False))
        return self.block_of(inputs, seed)

    def block_of(self, inputs: block.Named, seed: Any) -> block.Block:
        summing = None if self.group is None else functools.partial(_all_reduce, self.group)
        return block.Block(self.asked, inputs, seed, self.target, summing)


def _all_reduce(group_name: str, array: Any) -> None:
    tensor = array if isinstance(array, Tensor) else torch.from_dlpack(array)
    group = torch.distributed.distributed_c10d._resolve_process_group(group_name)
    transport_for(group, tensor).all_reduce(tensor)
    if tensor is not array and tensor.is_cuda:  # Its library knows nothing of torch's stream.
        torch.cuda.current_stream(tensor.device).synchronize()


def to_text(call: Description) -> str:
    """Dynamo can trace this."""
    options = tuple(call.asked)
    if torch.compiler.is_dynamo_compiling():
        import attnc.torch.dynamo as dynamo  # It imports the compiler, which takes a second.

        options = dynamo.specialized(options)
    return str((call.names, options, call.target, call.group, call.wanted, call.known))


@functools.lru_cache(maxsize=1024)
def _from_text(text: str) -> Description:
    names, options, *rest = ast.literal_eval(text)
    return Description(names, Options(*options), *rest)


def _forward(arrays: Sequence[Tensor], text: str) -> list[Tensor]:
    call = _from_text(text)
    found = call.block_on(arrays).forward(call.results)
    return [found[name] for name in call.results]


def checked_outlines(asked: Options, named: block.Named, is_split: bool) -> list[Given]:
    """As the kernels will, on the sizes of the example, so that no symbolic size is constrained."""
    given, x = [], named["x"]
    for name, array in named.items():
        label = block_shapes.label(name, asked)
        shape, dtype, _ = library_of(array, label).outline(array, label)
        if isinstance(array, Tensor) and isinstance(x, Tensor) and array.device != x.device:
            raise ValueError(f"{label} is on {array.device}, but x is on {x.device}")
        sizes: Any = tuple(n if isinstance(n, int) else n.node.hint for n in shape)
        given.append(Given(name, sizes, dtype))
    if not any(None in own.shape for own in given):  # Else a size depends on data.
        block_shapes.check(tuple(given), asked, is_split)
    return given


def _forward_results(arrays: Sequence[Tensor], text: str) -> list[Tensor]:
    call, x = _from_text(text), arrays[0]
    named = dict(zip(call.names, arrays, strict=False))
    checked_outlines(call.asked, named, is_split=call.group is not None)
    sizes = block_shapes.sizes_of({name: own.shape for name, own in named.items()}, call.asked)
    wide = torch.promote_types(x.dtype, torch.float32)
    return [
        x.new_empty(
            block_shapes.shape_of(name, sizes, call.asked), dtype=wide if name in WIDE else x.dtype
        )
        for name in call.results
    ]


def _backward(
    arrays: Sequence[Tensor],
    results: Sequence[Tensor],
    grads: Sequence[Any],
    needed: Sequence[bool],
    text: str,
) -> list[Any]:
    """The caller never sees the saved steps, so they have no gradients."""
    call = _from_text(text)
    known = dict(zip(call.results, results, strict=True))
    out = known.pop("out")
    known["d_out"] = torch.zeros_like(out) if grads[0] is None else grads[0]
    if "cache" in call.names and grads[1] is not None:
        known["d_new_cache"] = grads[1]
    wanted = tuple(name for name, need in zip(call.names, needed, strict=False) if need)
    text = to_text(call._replace(wanted=wanted, known=tuple(known)))
    found = iter(gradients([*arrays, *known.values()], text))
    return [next(found) if need else None for need in needed]


def _gradients(arrays: Sequence[Tensor], text: str) -> list[Tensor]:
    call = _from_text(text)
    if not arrays[0].shape[-1]:  # No kernel runs, and only a mask can have elements.
        return [x.zero_() for x in _gradients_results(arrays, text)]
    known = dict(zip(call.known, arrays[-len(call.known) :], strict=True))
    found = call.block_on(arrays).gradients(known, call.wanted)
    return [found[f"d_{name}"] for name in call.wanted]


def _gradients_results(arrays: Sequence[Tensor], text: str) -> list[Tensor]:
    call = _from_text(text)
    return gradient_results(call.names, arrays, call.wanted)


forward = Operator("fused_attention", _forward, _forward_results, _backward)
gradients = Operator(
    "fused_attention_backward", _gradients, _gradients_results, refuse_second_derivative
)
