"""The operators `attnc::attention` and `attnc::attention_backward`."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NoReturn

import torch
from torch import Tensor

from attnc.api import shapes
from attnc.api.arrays import Arrays
from attnc.api.call import TracedCall
from attnc.api.request import Given
from attnc.runtime.libraries import library_of
from attnc.torch.description import Description, from_text, to_text
from attnc.torch.operators import Operator


def _traced(call: Description, arrays: Sequence[Tensor]) -> tuple[TracedCall, Any, list[Tensor]]:
    """With the seed, and the tensors that follow it."""
    named, rest = dict(zip(call.names, arrays, strict=False)), list(arrays[len(call.names) :])
    seed = rest.pop(0) if call.asked.dropout_p else None
    return TracedCall(call.asked, call.variant, Arrays.take(named)), seed, rest


def _attend(arrays: Sequence[Tensor], call: str) -> list[Tensor]:
    described = from_text(call)
    traced, seed, _ = _traced(described, arrays)
    return list(traced.run(seed, None, described.target))


def _check(call: Description, named: dict[str, Tensor]) -> None:
    """As the kernel will, on the sizes of the example, so that no symbolic size is constrained."""
    given, device = [], named["query"].device
    for name, array in named.items():
        if array.device != device:
            raise ValueError(f"{name} is on {array.device}, but query is on {device}")
        shape, dtype, _ = library_of(array, name).outline(array, name)
        sizes: Any = tuple(n if isinstance(n, int) else n.node.hint for n in shape)
        given.append(Given(name, sizes, dtype))
    if not any(None in x.shape for x in given):  # Else a size depends on data.
        shapes.plan(tuple(given), call.asked, call.variant, False)


def _attend_results(arrays: Sequence[Tensor], call: str) -> list[Tensor]:
    described = from_text(call)
    _check(described, dict(zip(described.names, arrays, strict=False)))
    layout, heads = described.asked.layout, described.asked.num_heads
    query, key, value = (tuple(x.shape) for x in arrays[:3])
    if layout == "BSH":
        key_heads = key[-1] // (query[-1] // heads)
        query, key = (*query[:-1], heads, 0), (*key[:-1], key_heads, 0)
        value = (*value[:-1], key_heads, value[-1] // key_heads)
    if layout != "BHSD":
        query, key, value = ((*x[:-3], x[-2], x[-3], x[-1]) for x in (query, key, value))
    others = [x[-3:-2] if "block_table" in described.names else x[:-2] for x in (key, value)]
    if len(query) > 2 and query[-3] != 1:  # Any heads of key and value are grouped or broadcast.
        others = [x[:-1] + (1,) * bool(x) for x in others]
    *batch, length = rows = (*torch.broadcast_shapes(query[:-2], *others), query[-2])
    if layout == "BHSD":
        shape = (*rows, value[-1])
    elif layout == "BSH":
        shape = (*batch[:-1], length, batch[-1] * value[-1])
    else:
        shape = (*batch[:-1], length, batch[-1], value[-1])
    wide = torch.promote_types(arrays[0].dtype, torch.float32)
    return [arrays[0].new_empty(shape), arrays[0].new_empty(rows, dtype=wide)]


def _attend_backward(
    arrays: Sequence[Tensor],
    results: Sequence[Tensor],
    grads: Sequence[Any],
    needed: Sequence[bool],
    call: str,
) -> list[Any]:
    described, (d_out, d_lse) = from_text(call), grads
    wanted = tuple(name for name, need in zip(described.names, needed, strict=False) if need)
    asked = described.asked
    if asked.causal is True:  # Saving may have copied the offsets, which must else be one array.
        asked = asked._replace(causal="top_left")
    given = [*arrays, *results, torch.zeros_like(results[0]) if d_out is None else d_out]
    given += [] if d_lse is None else [d_lse]
    found = iter(gradients(given, to_text(described._replace(asked=asked, wanted=wanted))))
    return [next(found) if need else None for need in needed]


def _gradients(arrays: Sequence[Tensor], call: str) -> list[Tensor]:
    """The forward's arrays are followed by out, lse, out's gradient, and any of lse."""
    described = from_text(call)
    traced, seed, (out, lse, d_out, *rest) = _traced(described, arrays)
    d_lse = rest[0] if rest else None
    found = traced.gradients(seed, out, lse, d_out, d_lse, described.wanted, described.target)
    return [found[name] for name in described.wanted]


def _gradients_results(arrays: Sequence[Tensor], call: str) -> list[Tensor]:
    described = from_text(call)
    named = dict(zip(described.names, arrays, strict=False))
    return [named[name].new_empty(named[name].shape) for name in described.wanted]


def _refuse_second_derivative(*_: Any) -> NoReturn:
    raise NotImplementedError("attnc has no second derivative of attention")


attention = Operator("attention", _attend, _attend_results, _attend_backward)
gradients = Operator(
    "attention_backward", _gradients, _gradients_results, _refuse_second_derivative
)
