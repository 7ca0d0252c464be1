"""The operators `attnc::fused_attention` and `attnc::fused_attention_backward`."""

from __future__ import annotations

import ast
import functools
from collections.abc import Sequence
from typing import Any, NamedTuple

import torch
from torch import Tensor

from attnc.calls import block, block_shapes
from attnc.calls.dispatch import Given
from attnc.dialects.block import WIDE
from attnc.frontend.block import Options
from attnc.runtime.libraries import torch_internals
from attnc.torch.group.transport import transport_for
from attnc.torch.operators import Operator, refuse_second_derivative
from attnc.torch.tensors import examples, gradient_results


class Description(NamedTuple):
    """With dropout, the seed follows the arrays that `names` names."""

    names: tuple[str, ...]
    asked: Options
    target: str | None
    group: str | None
    wanted: tuple[str, ...] = ()  # In the backward pass, the arrays that get a gradient,
    known: tuple[str, ...] = ()  # and the names of the arrays that come last.

    def __str__(self) -> str:
        return to_text(self)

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
    group = torch_internals.process_group(group_name)
    transport_for(group, tensor).all_reduce(tensor)
    if tensor is not array and tensor.is_cuda:  # Its library knows nothing of torch's stream.
        torch.cuda.current_stream(tensor.device).synchronize()


def to_text(call: Description) -> str:
    """Dynamo can trace this."""
    options = tuple(call.asked)
    if torch.compiler.is_dynamo_compiling():
        import attnc.torch.compile_time as compile_time  # Loading the compiler takes a second.

        options = compile_time.specialized(options)
    return str((call.names, options, call.target, call.group, call.wanted, call.known))


@functools.lru_cache(maxsize=1024)
def _from_text(text: str) -> Description:
    names, options, *rest = ast.literal_eval(text)
    return Description(names, Options(*options), *rest)


def _forward(arrays: Sequence[Tensor], call: Description) -> list[Tensor]:
    found = call.block_on(arrays).forward(call.results)
    return [found[name] for name in call.results]


def checked_examples(asked: Options, named: block.Named, is_split: bool) -> dict[str, Given]:
    """As the kernels will, on the sizes of the example. There are none if a size depends on
    data."""
    found = examples({block_shapes.label(name, asked): x for name, x in named.items()})
    given = {} if found is None else dict(zip(named, found.values(), strict=True))
    if given:
        block_shapes.check(given, asked, is_split)
    return given


def _forward_results(arrays: Sequence[Tensor], call: Description) -> list[Tensor]:
    named, x = dict(zip(call.names, arrays, strict=False)), arrays[0]
    checked_examples(call.asked, named, is_split=call.group is not None)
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
    call: Description,
) -> list[Any]:
    """The caller never sees the saved steps, so they have no gradients."""
    known = dict(zip(call.results, results, strict=True))
    out = known.pop("out")
    known["d_out"] = torch.zeros_like(out) if grads[0] is None else grads[0]
    if "cache" in call.names and grads[1] is not None:
        known["d_new_cache"] = grads[1]
    wanted = tuple(name for name, need in zip(call.names, needed, strict=False) if need)
    call = call._replace(wanted=wanted, known=tuple(known))
    found = iter(gradients([*arrays, *known.values()], call))
    return [next(found) if need else None for need in needed]


def _gradients(arrays: Sequence[Tensor], call: Description) -> list[Tensor]:
    known = dict(zip(call.known, arrays[-len(call.known) :], strict=True))
    found = call.block_on(arrays).gradients(known, call.wanted)
    return [found[f"d_{name}"] for name in call.wanted]


def _gradients_results(arrays: Sequence[Tensor], call: Description) -> list[Tensor]:
    return gradient_results(call.names, arrays, call.wanted)


forward = Operator("fused_attention", _from_text, _forward, _forward_results, _backward)
gradients = Operator(
    "fused_attention_backward", _from_text, _gradients, _gradients_results, refuse_second_derivative
)
