"""Checks the arrays and numbers of an attention call against one another."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from attnc.calls import key_lists, sequences
from attnc.calls.dispatch import Given
from attnc.calls.guards import hint
from attnc.calls.shapes import FACTORS, Shape, Sizes, broadcasts, heads_first
from attnc.dialects.attn import SCALES, THEIR_RESULTS
from attnc.dialects.tile import MAX_EXTENT
from attnc.frontend import operands
from attnc.frontend.spec import LAYOUTS, Spec
from attnc.runtime.view import DTYPES, MLIR_NAMES

_LARGEST_F32 = float(np.finfo(np.float32).max)


def check(spec: Spec, arrays: Mapping[str, Given], numbers: Mapping[str, Any]) -> Sizes:
    """Raise an error that names the cause, unless the call makes sense."""
    sequences.check_options(spec, arrays)
    _check_derivative(spec, arrays, numbers)
    for name, given in arrays.items():
        check_entry(name, given, arrays["query"])
    _check_numbers(numbers, arrays["query"])
    given_shapes = {name: x.shape for name, x in arrays.items()}
    _check_layout(spec, given_shapes)
    shapes = sequences.unpaged(heads_first(spec, given_shapes), arrays)
    _check_factors(spec, shapes)
    _check_scales(spec, arrays, shapes)
    sizes = Sizes.of(spec, given_shapes)
    _check_limits(shapes | given_shapes, sizes)
    key_lists.check(spec, arrays, sizes)
    count = sequences.count(arrays, sizes.batch[:-1])
    for name, given in arrays.items():
        _check_shape(name, given.shape, spec, sizes, count)
        if (primal := arrays.get(operands.primal_of(name))) and given[:2] != primal[:2]:
            raise ValueError(f"{name} must be {primal.dtype} of the shape {primal.shape}")
    if spec.causal is True and spec.layout != "THD" and sizes.queries != sizes.keys:
        raise ValueError(
            f"causal=True is ambiguous with {sizes.queries} queries and {sizes.keys} keys: pass "
            "causal='top_left' (as PyTorch does) or causal='bottom_right' (as for a KV cache)"
        )
    return sizes


def check_entry(name: str, given: Given, query: Given) -> None:
    """What the table of operands says of its dtype and its rank."""
    axes, elements = operands.entry(name)[:2]
    if name == "out" and query.dtype.itemsize == 1:
        elements = THEIR_RESULTS
    if elements in (operands.DATA, operands.STORED, operands.SUMS):
        wanted = np.promote_types(query.dtype, "f4") if elements == operands.SUMS else query.dtype
        if given.dtype != wanted and MLIR_NAMES[given.dtype] not in elements:
            narrow = ", ".join(DTYPES[element].name for element in elements[1:])
            raise TypeError(
                f"{name} must have {elements[0]}, {wanted}, got {given.dtype}"
                + f". In 8 bits it may be one of: {narrow}" * bool(narrow)
            )
    elif elements and MLIR_NAMES[given.dtype] not in elements:
        *others, last = (DTYPES[element].name for element in elements)
        listed = f"{', '.join(others)} or {last}" if others else last
        raise TypeError(f"{name} must be {listed}, got {given.dtype}")
    if "..." not in axes and len(given.shape) != len(axes):
        raise ValueError(f"{name} must have the shape [{', '.join(axes)}], got {given.shape}")


def _check_numbers(numbers: Mapping[str, Any], query: Given) -> None:
    is_wide = MLIR_NAMES[query.dtype] == "f64"
    most = float(np.finfo(query.dtype).max) if is_wide else _LARGEST_F32
    for name, number in numbers.items():
        field = operands.entry(name).field
        if field in ("scale", *SCALES.values()) and not -most <= number <= most:
            raise ValueError(
                f"{field} must be finite{'' if is_wide else ' in float32'}, got {number}"
            )
    if not 0 <= (rate := numbers.get("dropout_p", 0)) <= 1:
        raise ValueError(f"dropout_p must be from 0 to 1, got {rate}")


def _check_layout(spec: Spec, shapes: Mapping[str, Shape]) -> None:
    for name in FACTORS:
        shape, least = shapes[name], LAYOUTS[spec.layout]
        if len(shape) < least:
            raise ValueError(f"{name} needs {least} or more dims in {spec.layout}, got {shape}")
        is_pool = "block_table" in shapes and name != "query"
        if spec.layout == "THD" and len(shape) != 3 and not is_pool:
            raise ValueError(f"{name} must be [tokens, heads, dim] in THD, got {shape}")
    if spec.layout != "BSH":
        return
    if spec.num_heads is None or spec.num_heads < 1:
        raise ValueError(f"layout 'BSH' needs a positive num_heads, got {spec.num_heads}")
    divisor = spec.num_heads
    for name, what in zip(FACTORS, ("num_heads", "the head dim", "the key heads"), strict=True):
        width = shapes[name][-1]
        if width == 0 or width % divisor:
            raise ValueError(
                f"the last dim of {name}, {width}, must be a multiple of {what}, {divisor}"
            )
        divisor = width // divisor


def _check_factors(spec: Spec, shapes: Mapping[str, Shape]) -> None:
    """The shapes are [..., heads, length, dim]."""
    query, key, value = shapes.values()
    heads = query[-3] if len(query) > 2 else 1
    if spec.num_heads not in (None, heads):
        raise ValueError(f"num_heads is {spec.num_heads}, but query has {heads} heads")
    if query[-1] != key[-1]:
        raise ValueError(f"query and key must have one head dim, got {query[-1]} and {key[-1]}")
    if key[-2] != value[-2]:
        raise ValueError(f"key and value must have one length, got {key[-2]} and {value[-2]}")
    grouped = fewer_heads(spec, shapes)
    for name, count in grouped.items():
        if count == 0 or heads % count:
            raise ValueError(f"the {count} heads of {name} must divide the {heads} heads of query")
        if not spec.allows_gqa:
            raise ValueError(
                f"query has {heads} heads and {name} has {count}: pass enable_gqa=True"
            )
    leading = [(*x[:-3], 1) if name in grouped else x[:-2] for name, x in shapes.items()]
    for axis in range(-max(map(len, leading)), 0):
        first, *others = [x[axis] for x in leading if len(x) >= -axis]
        for other in others:
            if other != first and other != 1 and first != 1:
                found = ", ".join(f"{name} {shape[:-2]}" for name, shape in shapes.items())
                raise ValueError(f"the batch and head dims must broadcast together, got {found}")
            first = other if other != first and first == 1 else first


def _check_derivative(spec: Spec, arrays: Mapping[str, Given], numbers: Mapping[str, Any]) -> None:
    if not spec.is_derivative:
        return
    if spec.quantize:
        raise ValueError("attention has no derivative with quantize=True")
    fields = {operands.entry(name).field for name in (*arrays, *numbers)}
    for role, name in SCALES.items():
        if name in fields or arrays[role].dtype.itemsize == 1:
            raise ValueError(f"attention has no derivative with a {role} of 8 bits, or a {name}")


def _check_scales(spec: Spec, arrays: Mapping[str, Given], shapes: Mapping[str, Shape]) -> None:
    """`shapes` are [..., heads, length, dim]."""
    for role, name in SCALES.items():
        if name in arrays:
            full = (*arrays[role].shape[:-1], shapes[role][-3] if spec.layout == "BSH" else 1)
            if not broadcasts(arrays[name].shape, full):
                raise ValueError(
                    f"{name} must broadcast to {full}, the shape of {role} with a head dim of 1; "
                    f"got {arrays[name].shape}"
                )


def fewer_heads(spec: Spec, shapes: Mapping[str, Shape]) -> dict[str, Any]:
    """Which of key and value are grouped, with their heads. Outside BSH, one head broadcasts."""
    heads = {name: shape[-3] for name, shape in shapes.items() if len(shape) > 2}
    wanted = heads.pop("query", 1)
    others = {name: count for name, count in heads.items() if count != wanted}
    if spec.layout == "BSH":
        return others
    return {name: count for name, count in others.items() if count != 1 and wanted != 1}


def _check_limits(shapes: Mapping[str, Shape], sizes: Sizes) -> None:
    """The compiled code checks those of the factors again, so they need no guards."""
    for name, shape in shapes.items():
        is_capture = operands.entry(name).field is None
        if any((size if is_capture else hint(size)) > MAX_EXTENT for size in shape):
            raise ValueError(f"each dim of {name} must be at most {MAX_EXTENT}, got {shape}")
    if math.prod(map(hint, sizes.batch)) > MAX_EXTENT:
        raise ValueError(f"batch times heads must be at most {MAX_EXTENT}, got {sizes.batch}")


def _check_shape(name: str, shape: Shape, spec: Spec, sizes: Sizes, count: Any) -> None:
    """For an array whose shape follows from the others'. `count` is the number of sequences."""
    field, heads = operands.entry(name).field, sizes.batch[-1] if sizes.batch else 1
    if field == "mask":
        scores = (*sizes.batch, sizes.queries, sizes.keys)
        if not broadcasts(shape, scores):
            raise ValueError(f"{name} must broadcast to the scores' shape {scores}, got {shape}")
        return
    if name in operands.PER_HEAD:
        wanted: Shape = (count, heads) if len(shape) > 1 else (heads,)
    elif field in ("out", "d_out"):
        wanted = sizes.out_shape(spec)
    elif field in ("lse", "d_lse", "forward_map"):
        wanted = (*sizes.lse_shape, *[2] * (field == "lse" and bool(spec.ring)))
    else:
        return
    if shape != wanted:
        raise ValueError(f"{name} must have the shape {wanted}, got {shape}")
