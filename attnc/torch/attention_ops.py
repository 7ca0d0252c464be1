"""The operators `attnc::attention` and `attnc::attention_backward`."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from attnc.api import attention as api
from attnc.api import shapes
from attnc.api.options import key_of
from attnc.api.repeats import Key
from attnc.api.request import Given
from attnc.runtime.libraries import library_of
from attnc.torch.description import Description, from_text, to_text
from attnc.torch.operators import Operator, gradient_results, refuse_second_derivative


def _split(
    call: Description, arrays: Sequence[Tensor]
) -> tuple[dict[str, Any], Any, Sequence[Any]]:
    """The call's own tensors by name, any seed, and the tensors that follow."""
    named, rest = dict(zip(call.names, arrays, strict=False)), arrays[len(call.names) :]
    return (named, rest[0], rest[1:]) if call.asked.dropout_p else (named, None, rest)


def _attend(arrays: Sequence[Tensor], call: str) -> list[Tensor]:
    if (key := _key(call)) and (results := api.repeats.run(key, arrays)):
        return [results[0], results[1]]
    described = from_text(call)
    named, seed, _ = _split(described, arrays)
    return list(api.run(described.asked, described.variant, named, seed, None, described.target))


@functools.lru_cache(maxsize=1024)
def _key(call: str) -> Key | None:
    """None for packed sequences, of which `api.run` checks more than a signature holds."""
    names, asked, variant, target, _ = from_text(call)
    return None if asked.layout == "THD" else key_of(asked, variant, target, *names)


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
    d_out, d_lse = grads
    given = [*arrays, *results, torch.zeros_like(results[0]) if d_out is None else d_out]
    given += [] if d_lse is None else [d_lse]
    found = iter(gradients(given, _backward_text(call, tuple(needed))))
    return [next(found) if need else None for need in needed]


@functools.lru_cache(maxsize=1024)
def _backward_text(call: str, needed: tuple[bool, ...]) -> str:
    described = from_text(call)
    wanted = tuple(name for name, need in zip(described.names, needed, strict=False) if need)
    asked = described.asked
    if asked.causal is True:  # Saving may have copied the offsets, which must else be one array.
        asked = asked._replace(causal="top_left")
    return to_text(described._replace(asked=asked, wanted=wanted))


def _gradients(arrays: Sequence[Tensor], call: str) -> list[Tensor]:
    """The forward's arrays are followed by out, lse, out's gradient, and any of lse."""
    described = from_text(call)
    _, asked, variant, target, wanted = described
    named, seed, saved = _split(described, arrays)
    return api.gradients(asked, variant, named, seed, saved, wanted, target)


def _gradients_results(arrays: Sequence[Tensor], call: str) -> list[Tensor]:
    described = from_text(call)
    return gradient_results(described.names, arrays, described.wanted)


attention = Operator("attention", _attend, _attend_results, _attend_backward)
gradients = Operator("attention_backward", _gradients, _gradients_results, refuse_second_derivative)
