"""Checks the shapes, dtypes and options of an attention call, and says what to compile for it."""

from __future__ import annotations

import functools
import math
import numbers
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from attnc.dialects.tile import MAX_EXTENT
from attnc.frontend.attention import Options, grouping
from attnc.frontend.call import Argument, Call
from attnc.frontend.tracing.tape import Variant
from attnc.runtime.view import MLIR_NAMES, DType

Shape = tuple[int, ...]

_FLOATS = ("f16", "bf16", "f32", "f64")
_LAYOUTS = {"BHSD": 2, "BSHD": 3, "BSH": 2, "THD": 3}  # With the least rank of each.
OFFSETS = ("cu_seqlens_q", "cu_seqlens_k")
_LARGEST_F32 = float(np.finfo(np.float32).max)
_ALIGNMENTS = ("top_left", "bottom_right")


class Request(NamedTuple):
    """The options of a call, as plain Python values."""

    causal: bool | str
    scale: float | None
    dropout_p: float
    layout: str
    num_heads: int | None
    return_lse: bool
    allow_groups: bool
    mask_name: str


class Given(NamedTuple):
    name: str
    shape: Shape
    dtype: DType


@dataclass(frozen=True)
class Plan:
    call: Call
    out_shape: Shape
    programs: dict[Any, Any] = field(default_factory=dict)  # By site; saves hashing `call`.


def flag(value: Any, name: str) -> bool:
    if not isinstance(value, bool | np.bool_):
        raise TypeError(f"{name} must be True or False, got {value!r}")
    return bool(value)


def real(value: Any, name: str) -> float:
    if getattr(value, "shape", None) == () and not getattr(value, "requires_grad", False):
        value = value.item()
    if isinstance(value, bool) or not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number, got {value!r}")
    if not math.isfinite(value):
        raise ValueError(f"{name} must be finite, got {value}")
    return float(value)


def seed_word(seed: Any) -> int:
    """As a signed 64-bit word."""
    if isinstance(seed, bool) or not isinstance(seed, numbers.Integral):
        raise TypeError(f"seed must be an integer, got {seed!r}")
    if not -(2**63) <= int(seed) < 2**64:
        raise ValueError(f"seed must fit in 64 bits, got {seed}")
    return (int(seed) + 2**63) % 2**64 - 2**63


def request(
    causal: Any,
    scale: Any,
    dropout_p: Any,
    layout: Any = "BHSD",
    num_heads: Any = None,
    return_lse: Any = False,
    allow_groups: bool = True,
    mask_name: str = "mask",
) -> Request:
    if isinstance(causal, bool | np.bool_):
        causal = bool(causal)
    elif not isinstance(causal, str) or causal not in _ALIGNMENTS:
        raise ValueError(
            f"causal must be False, True, 'top_left' or 'bottom_right', got {causal!r}"
        )
    if not isinstance(layout, str) or layout not in _LAYOUTS:
        raise ValueError(f"layout must be one of {list(_LAYOUTS)}, got {layout!r}")
    if num_heads is not None:
        if isinstance(num_heads, bool) or not isinstance(num_heads, numbers.Integral):
            raise TypeError(f"num_heads must be an integer, got {num_heads!r}")
        num_heads = int(num_heads)
    scale = None if scale is None else real(scale, "scale")
    return_lse = flag(return_lse, "return_lse")
    dropout_p = real(dropout_p, "dropout_p")
    if not 0 <= dropout_p <= 1:
        raise ValueError(f"dropout_p must be from 0 to 1, got {dropout_p}")
    return Request(causal, scale, dropout_p, layout, num_heads, return_lse, allow_groups, mask_name)


@functools.lru_cache(maxsize=1024)
def plan(given: tuple[Given, ...], asked: Request, variant: Variant) -> Plan:
    """`given` has all the arrays, in the order of the compiled function's arguments."""
    named, others = {x.name: x for x in given[:3]}, {x.name: x for x in given[3:]}
    _check_dtypes(named)
    if MLIR_NAMES[named["query"].dtype] != "f64" and abs(asked.scale or 0) > _LARGEST_F32:
        raise ValueError(f"scale must be finite in float32, got {asked.scale}")
    shapes = _heads_first({name: x.shape for name, x in named.items()}, asked)
    query, key, value = shapes.values()
    if query[-1] != key[-1]:
        raise ValueError(f"query and key must have one head dim, got {query[-1]} and {key[-1]}")
    if key[-2] != value[-2]:
        raise ValueError(f"key and value must have one length, got {key[-2]} and {value[-2]}")
    fewer_heads = _fewer_heads(shapes, asked)
    grouped, repeat_value = grouping(fewer_heads)
    batch = _batch_shape(shapes, frozenset(fewer_heads))
    _check_limits(shapes, batch)

    arguments = [
        Argument(_declared(shape, batch, asked.layout), MLIR_NAMES[named[name].dtype])
        for name, shape in shapes.items()
    ]
    masks = [others.pop(asked.mask_name)] if asked.mask_name in others else []
    arguments += [_mask_argument(x, (*batch, query[-2], key[-2]), x.name) for x in masks]
    arguments += [Argument((None,) * len(x.shape), MLIR_NAMES[x.dtype]) for x in others.values()]
    offsets = [others.pop(name) for name in OFFSETS if name in others]
    _check_packing(offsets, asked, bool(masks))
    sequences = offsets[0].shape[0] - 1 if offsets else math.prod(batch[:-1])
    _check_per_head(others, sequences, batch[-1] if batch else 1)
    if asked.causal is True and not offsets:
        _check_square(query[-2], key[-2])
    options = Options(
        scale=asked.scale,
        variant=variant,
        heads_after_sequence=asked.layout != "BHSD",
        grouped=grouped,
        repeat_value=repeat_value,
        dropout_p=asked.dropout_p,
        with_lse=asked.return_lse,
    )
    packed = (query[-1], value[-1]) if asked.layout == "BSH" else None
    out = (*batch, query[-2], value[-1])
    if asked.layout != "BHSD":
        out = _swap_heads(out)
    if asked.layout == "BSH":
        out = (*out[:-2], out[-2] * out[-1])
    return Plan(Call(tuple(arguments), options, len(masks), len(others), packed), out)


def _check_dtypes(named: dict[str, Given]) -> None:
    wanted = named["query"].dtype
    if MLIR_NAMES[wanted] not in _FLOATS:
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


def _heads_first(shapes: dict[str, Shape], asked: Request) -> dict[str, Shape]:
    """The shapes as [..., heads, length, dim], whatever the layout."""
    for name, shape in shapes.items():
        if len(shape) < _LAYOUTS[asked.layout]:
            least = _LAYOUTS[asked.layout]
            raise ValueError(f"{name} needs {least} or more dims in {asked.layout}, got {shape}")
        if asked.layout == "THD" and len(shape) != 3:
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


def _declared(shape: Shape, batch: Shape, layout: str) -> tuple[int | None, ...]:
    """The shape that the compiled code is for: only head dims and broadcasts are static."""
    declared = (*_broadcast_or_dynamic(shape[:-2], batch), None, shape[-1])
    if layout == "BSH":
        return (*declared[:-3], None, None)
    return declared if layout == "BHSD" else _swap_heads(declared)


def _mask_argument(mask: Given, scores: Shape, name: str) -> Argument:
    if MLIR_NAMES[mask.dtype] not in ("i1", *_FLOATS):
        raise TypeError(f"{name} must be bool (True keeps) or float (added), got {mask.dtype}")
    pairs = zip(mask.shape[::-1], scores[::-1], strict=False)
    if len(mask.shape) > len(scores) or any(own not in (1, wanted) for own, wanted in pairs):
        raise ValueError(f"{name} must broadcast to the scores' shape {scores}, got {mask.shape}")
    return Argument(_broadcast_or_dynamic(mask.shape, scores), MLIR_NAMES[mask.dtype])


def _check_packing(offsets: list[Given], asked: Request, has_mask: bool) -> None:
    if len(offsets) != 2 * (asked.layout == "THD"):
        raise ValueError("cu_seqlens_q, cu_seqlens_k and layout='THD' must be given together")
    if offsets and has_mask:
        raise ValueError("packed sequences cannot have a dense mask; use mask_mod or score_mod")
    for name, shape, dtype in offsets:
        if MLIR_NAMES[dtype] not in ("i32", "i64"):
            raise TypeError(f"{name} must be int32 or int64, got {dtype}")
        if len(shape) != 1 or not 0 < shape[0] <= MAX_EXTENT or shape != offsets[0].shape:
            found = " and ".join(str(x.shape) for x in offsets)
            raise ValueError(f"both cu_seqlens must have the shape [sequences + 1], got {found}")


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
