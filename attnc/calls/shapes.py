"""Reads an attention call's sizes off the shapes of its arrays, whatever their layout.

Nothing here checks them, so it serves torch's symbolic sizes as well.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from attnc.frontend.spec import Spec

Shape = tuple[Any, ...]
FACTORS = ("query", "key", "value")


def swap_heads(shape: Shape) -> Shape:
    """Between [..., heads, length, dim] and [..., length, heads, dim]."""
    return (*shape[:-3], shape[-2], shape[-3], shape[-1])


def broadcasts(shape: Shape, full: Shape) -> bool:
    pairs = zip(shape[::-1], full[::-1], strict=False)
    return len(shape) <= len(full) and all(own in (1, wanted) for own, wanted in pairs)


def heads_first(spec: Spec, shapes: Mapping[str, Shape]) -> dict[str, Shape]:
    """Those of query, key and value, as [..., heads, length, dim]."""
    query, key, value = (tuple(shapes[name]) for name in FACTORS)
    if spec.layout == "BSH":
        head_dim = query[-1] // spec.num_heads
        key_heads = key[-1] // head_dim
        query, key = (*query[:-1], spec.num_heads, head_dim), (*key[:-1], key_heads, head_dim)
        value = (*value[:-1], key_heads, value[-1] // key_heads)
    found = dict(zip(FACTORS, (query, key, value), strict=True))
    return {name: swap_heads(x) if spec.heads_after_sequence else x for name, x in found.items()}


class Sizes(NamedTuple):
    """`batch` ends with the query heads. For a paged cache, `keys` is the most that a row has."""

    batch: Shape
    queries: Any
    keys: Any
    value_dim: Any

    @classmethod
    def of(cls, spec: Spec, shapes: Mapping[str, Shape]) -> Sizes:
        """`shapes` has those of the call's arrays, by their names."""
        query, key, value = heads_first(spec, shapes).values()
        keys, others = key[-2], [key[:-2], value[:-2]]
        if "block_table" in shapes:
            keys, others = shapes["block_table"][1] * keys, [x[1:] for x in others]
        batch = list(query[:-2])
        for other in others:  # A size of 1 gives way. Any other of theirs is equal, or grouped.
            batch = [*other[: max(len(other) - len(batch), 0)], *batch]
            for axis in range(-len(other), 0):
                batch[axis] = other[axis] if batch[axis] == 1 else batch[axis]
        return cls(tuple(batch), query[-2], keys, value[-1])

    @property
    def lse_shape(self) -> Shape:
        return (*self.batch, self.queries)

    def out_shape(self, spec: Spec) -> Shape:
        shape = (*self.lse_shape, self.value_dim)
        shape = swap_heads(shape) if spec.heads_after_sequence else shape
        return (*shape[:-2], shape[-2] * shape[-1]) if spec.layout == "BSH" else shape
