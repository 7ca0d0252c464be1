"""Checks the shapes, dtypes and options of an attention call, and says what to compile for it."""

from __future__ import annotations

import functools
import math
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from attnc.api import sequences
from attnc.api.request import LAYOUTS, Given, Request, Shape
from attnc.dialects.attn import DECODE_QUERIES
from attnc.dialects.indexed import FLOATS
from attnc.dialects.tile import MAX_EXTENT
from attnc.frontend.attention import Options, grouping
from attnc.frontend.call import Argument, Call
from attnc.frontend.tracing.tape import Variant
from attnc.runtime.view import MLIR_NAMES

_LARGEST_F32 = float(np.finfo(np.float32).max)
_FEW_KEYS = 32  # With no more than these, merging parts would cost more than decoding saves.


@dataclass(frozen=True)
class Plan:
    call: Call
    out_shape: Shape
    lse_shape: Shape
    programs: dict[Any, Any] = field(default_factory=dict)  # By site; saves hashing `call`.


@functools.lru_cache(maxsize=1024)
def plan(given: tuple[Given, ...], asked: Request, variant: Variant, any_length: bool) -> Plan:
    """`given` has all the arrays, in the order of the compiled function's arguments.

    Unless the code is for `any_length`, it is only for few queries or only for many.
    """
    named, others = {x.name: x for x in given[:3]}, {x.name: x for x in given[3:]}
    masks = [others.pop(asked.mask_name)] if asked.mask_name in others else []
    spans = sequences.Sequences({x: others[x] for x in sequences.NAMES if x in others})
    spans.check(asked, bool(masks))
    _check_dtypes(named)
    if MLIR_NAMES[named["query"].dtype] != "f64" and abs(asked.scale or 0) > _LARGEST_F32:
        raise ValueError(f"scale must be finite in float32, got {asked.scale}")
    stored = _heads_first({name: x.shape for name, x in named.items()}, asked, spans.is_paged)
    query, key, value = (shapes := spans.unpaged(stored)).values()
    if query[-1] != key[-1]:
        raise ValueError(f"query and key must have one head dim, got {query[-1]} and {key[-1]}")
    if key[-2] != value[-2]:
        raise ValueError(f"key and value must have one length, got {key[-2]} and {value[-2]}")
    fewer_heads = _fewer_heads(shapes, asked)
    grouped, repeat_value = grouping(fewer_heads)
    batch = _batch_shape(shapes, frozenset(fewer_heads))
    _check_limits(shapes, batch)
    captured = {name: x for name, x in others.items() if name not in spans.given}
    _check_per_head(captured, spans.count(batch[:-1]), batch[-1] if batch else 1)
    if asked.causal is True and not spans.is_packed:
        _check_square(query[-2], key[-2])

    # A deterministic result must not depend on the padding, so nor may this choice.
    has_many_keys = key[-2] > _FEW_KEYS or asked.deterministic
    can_decode = not spans.is_packed and not asked.dropout_p
    few = None if any_length else query[-2] <= DECODE_QUERIES and has_many_keys and can_decode
    arguments = [
        Argument(
            _declared(stored[name], batch, asked.layout, spans.is_paged and name != "query"),
            MLIR_NAMES[x.dtype],
        )
        for name, x in named.items()
    ]
    if few and query[-2] == 1:  # Then the heads of a group are the rows of an ordinary tile.
        shape = list(arguments[0].shape)
        shape[-3 if asked.layout == "BSHD" else -2] = 1
        arguments[0] = Argument(tuple(shape), arguments[0].element)
    arguments += [_mask_argument(x, (*batch, query[-2], key[-2]), bool(few)) for x in masks]
    arguments += [Argument((None,) * len(x.shape), MLIR_NAMES[x.dtype]) for x in others.values()]
    options = Options(
        scale=asked.scale,
        variant=variant,
        heads_after_sequence=asked.layout != "BHSD",
        grouped=grouped,
        repeat_value=repeat_value,
        dropout_p=asked.dropout_p,
        with_lse=asked.return_lse,
        deterministic=asked.deterministic,
        few_queries=few,
    )
    packed = (query[-1], value[-1]) if asked.layout == "BSH" else None
    out = (*batch, query[-2], value[-1])
    if asked.layout != "BHSD":
        out = _swap_heads(out)
    if asked.layout == "BSH":
        out = (*out[:-2], out[-2] * out[-1])
    return Plan(
        Call(tuple(arguments), options, len(masks), len(captured), spans.cache_arrays, packed),
        out,
        (*batch, query[-2]),
    )


def _check_dtypes(named: dict[str, Given]) -> None:
    wanted = named["query"].dtype
    if MLIR_NAMES[wanted] not in FLOATS:
        raise TypeError(f"query must be float16, bfloat16, float32 or float64, got {wanted}")
    for name, given in named.items():
        if given.dtype != wanted:
            raise TypeError(f"{name} must have the dtype of query, {wanted}, got {given.dtype}")


def _check_limits(shapes: dict[str, Shape], batch: Shape) -> None:
    """Before anything is allocated or copied for the call."""
    for name, shape in shapes.items():
        if max(shape) > MAX_EXTENT:
            raise ValueError(f"each dim of {name} must be at most {MAX_EXTENT}, got {max(shape)}")
    if math.prod(batch) > MAX_EXTENT:
        raise ValueError(f"batch times heads must be at most {MAX_EXTENT}, got {batch}")


def _swap_heads(shape: tuple[Any, ...]) -> tuple[Any, ...]:
    return (*shape[:-3], shape[-2], shape[-3], shape[-1])


def _heads_first(shapes: dict[str, Shape], asked: Request, is_paged: bool) -> dict[str, Shape]:
    """The shapes as [..., heads, length, dim], whatever the layout."""
    for name, shape in shapes.items():
        if len(shape) < LAYOUTS[asked.layout]:
            least = LAYOUTS[asked.layout]
            raise ValueError(f"{name} needs {least} or more dims in {asked.layout}, got {shape}")
        if asked.layout == "THD" and len(shape) != 3 and not (is_paged and name != "query"):
            raise ValueError(f"{name} must be [tokens, heads, dim] in THD, got {shape}")
    if asked.layout == "BSH":
        shapes = _split_widths(shapes, asked.num_heads)
    if asked.layout != "BHSD":
        shapes = {name: _swap_heads(shape) for name, shape in shapes.items()}
    heads = shapes["query"][-3] if len(shapes["query"]) > 2 else 1
    if asked.num_heads not in (None, heads):
        raise ValueError(f"num_heads is {asked.num_heads}, but query has {heads} heads")
    return shapes


def _split_widths(shapes: dict[str, Shape], heads: int | None) -> dict[str, Shape]:
    if heads is None or heads < 1:
        raise ValueError(f"layout 'BSH' needs a positive num_heads, got {heads}")

    def divide(name: str, divisor: int, what: str) -> int:
        width = shapes[name][-1]
        if width == 0 or width % divisor:
            raise ValueError(
                f"the last dim of {name}, {width}, must be a multiple of {what}, {divisor}"
            )
        return width // divisor

    head_dim = divide("query", heads, "num_heads")
    key_heads = divide("key", head_dim, "the head dim")
    value_dim = divide("value", key_heads, "the key heads")
    split = [(heads, head_dim), (key_heads, head_dim), (key_heads, value_dim)]
    return {
        name: (*shape[:-1], *last)
        for (name, shape), last in zip(shapes.items(), split, strict=True)
    }


def _fewer_heads(shapes: dict[str, Shape], asked: Request) -> dict[str, int | None]:
    """Which of key and value have fewer heads than query. Outside BSH, one head broadcasts."""
    heads = {name: shape[-3] for name, shape in shapes.items() if len(shape) > 2}
    wanted = heads.pop("query", 1)
    plain = (wanted,) if asked.layout == "BSH" else (wanted, 1)
    fewer = {name: count for name, count in heads.items() if count not in plain}
    if wanted == 1 and asked.layout != "BSH":
        return {}
    for name, count in fewer.items():
        if count == 0 or wanted % count:
            raise ValueError(f"the {count} heads of {name} must divide the {wanted} heads of query")
        if not asked.allow_groups:
            raise ValueError(
                f"query has {wanted} heads and {name} has {count}: pass enable_gqa=True"
            )
    return {**fewer}


def _batch_shape(shapes: dict[str, Shape], grouped: frozenset[str]) -> Shape:
    leading = [
        (*shape[:-3], 1) if name in grouped else shape[:-2] for name, shape in shapes.items()
    ]
    try:
        return np.broadcast_shapes(*leading)
    except ValueError:
        found = ", ".join(f"{name} {shape[:-2]}" for name, shape in shapes.items())
        raise ValueError(f"the batch and head dims must broadcast together, got {found}") from None


def _broadcast_or_dynamic(shape: Shape, full: Shape) -> tuple[int | None, ...]:
    aligned = full[len(full) - len(shape) :]
    return tuple(
        1 if own == 1 != wanted else None for own, wanted in zip(shape, aligned, strict=True)
    )


def _declared(shape: Shape, batch: Shape, layout: str, is_paged: bool) -> tuple[int | None, ...]:
    """The shape that the code is compiled for: head dims, page sizes and broadcasts are static."""
    if is_paged:
        declared = (None, *_broadcast_or_dynamic(shape[1:-2], batch), *shape[-2:])
    else:
        declared = (*_broadcast_or_dynamic(shape[:-2], batch), None, shape[-1])
    if layout == "BSH":
        return (*declared[:-3], declared[-2], None)
    return declared if layout == "BHSD" else _swap_heads(declared)


def _mask_argument(mask: Given, scores: Shape, decodes: bool) -> Argument:
    name = mask.name
    if MLIR_NAMES[mask.dtype] not in ("i1", *FLOATS):
        raise TypeError(f"{name} must be bool (True keeps) or float (added), got {mask.dtype}")
    pairs = zip(mask.shape[::-1], scores[::-1], strict=False)
    if len(mask.shape) > len(scores) or any(own not in (1, wanted) for own, wanted in pairs):
        raise ValueError(f"{name} must broadcast to the scores' shape {scores}, got {mask.shape}")
    if decodes:  # One row that is known to serve all the group's heads is read once.
        scores = (*scores[:-2], DECODE_QUERIES, scores[-1])
    return Argument(_broadcast_or_dynamic(mask.shape, scores), MLIR_NAMES[mask.dtype])


def _check_per_head(captured: dict[str, Given], sequences: int, heads: int) -> None:
    for name, shape, _ in captured.values():
        if name in ("alibi_slopes", "sinks") and shape != (sequences, heads)[-len(shape) :]:
            raise ValueError(
                f"{name} must have the shape {(sequences, heads)[-len(shape) :]}, got {shape}"
            )
        if max(shape, default=0) > MAX_EXTENT:
            raise ValueError(f"each dim of {name} must be at most {MAX_EXTENT}, got {shape}")


def _check_square(queries: int, keys: int) -> None:
    if queries != keys:
        raise ValueError(
            f"causal=True is ambiguous with {queries} queries and {keys} keys: pass "
            "causal='top_left' (as PyTorch does) or causal='bottom_right' (as for a KV cache)"
        )
