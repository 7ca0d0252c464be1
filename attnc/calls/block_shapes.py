"""Checks the arguments of `fused_attention`, and says what to compile for it."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from attnc.calls import checks, plain_values
from attnc.calls.dispatch import Given
from attnc.dialects import block
from attnc.dialects.attn import DECODE_QUERIES
from attnc.dialects.indexed import FLOATS
from attnc.dialects.tile import MAX_EXTENT
from attnc.frontend.block import BlockSpec, Options
from attnc.frontend.spec import Argument
from attnc.kernels.matmul.matmul_sizes import FEW_ROWS
from attnc.runtime.view import MLIR_NAMES, DType

_MODES = ("upscale_in_train", "downscale_in_infer")
LABELS = {
    norm: {
        "cache": "cache_kv",
        "mask": "attn_mask",
        "norm_scale": f"{x}_scale",
        "norm_bias": f"{x}_bias",
    }
    for norm, x in (("pre", "pre_ln"), ("post", "ln"), (None, "ln"))
}
_LAYOUTS = {
    "e": "width",
    "h": "heads",
    "d": "head dim",
    "w": "heads x head dim",
    "n": "3 x heads x head dim",
    "b": "batch",
    "l": "length",
    "p": "cached length",
    "c": "3",
    "t": "2",
}


def options(
    norm: str | None,
    epsilon: Any,
    add_residual: Any,
    transpose_qkv_wb: Any,
    num_heads: Any,
    rates: tuple[Any, Any],
    training: Any,
    mode: Any,
) -> Options:
    """`rates` are the dropout's of the output and of attention."""
    if not isinstance(mode, str) or mode not in _MODES:
        raise ValueError(f"mode must be one of {list(_MODES)}, got {mode!r}")
    epsilon = plain_values.real(epsilon, "pre_ln_epsilon" if norm == "pre" else "ln_epsilon")
    if not 0 <= epsilon < math.inf:
        raise ValueError(f"the norm's epsilon must not be negative or infinite, got {epsilon}")
    num_heads = None if num_heads is None else plain_values.integer(num_heads, "num_heads")
    output = plain_values.rate(rates[0], "dropout_rate")
    attention = plain_values.rate(rates[1], "attn_dropout_rate")
    trains, upscales = plain_values.flag(training, "training"), mode == _MODES[0]
    if not trains:
        gain = 1.0 if upscales else 1 - output
    else:
        gain = 0.0 if output == 1 else 1 / (1 - output) if upscales else 1.0
    return Options(
        norm,
        epsilon,
        plain_values.flag(add_residual, "add_residual"),
        plain_values.flag(transpose_qkv_wb, "transpose_qkv_wb"),
        None if num_heads == -1 else num_heads,
        output if trains else 0.0,
        gain,
        attention if trains else 0.0,
        # Attention's own dropout always scales up, so here this also undoes that.
        1.0 if upscales else 1 - attention,
    )


def label(name: str, asked: Options) -> str:
    """What the caller knows an operand of `attn.block` as."""
    return LABELS[asked.norm].get(name, name)


def sizes_of(shapes: dict[str, Any], asked: Options) -> dict[str, Any]:
    """By the letters of `block.INPUTS`. The shapes have been checked, and may be symbolic."""
    (batch, length, width), weight = shapes["x"], shapes["qkv_weight"]
    heads: Any = asked.num_heads if asked.transposed else weight[1]
    head_dim = weight[1] // (3 * heads) if asked.transposed else weight[2]
    past = shapes["cache"][3] if "cache" in shapes else 0
    dynamic = {"b": batch, "l": length, "p": past, "k": past + length}
    return dynamic | block.static_sizes(width, heads, head_dim)


def shape_of(name: str, sizes: dict[str, Any], asked: Options) -> tuple[Any, ...]:
    return tuple([sizes[axis] for axis in block.axes_of(name, asked.transposed)])


def check(named: Mapping[str, Given], asked: Options, is_split: bool) -> dict[str, Any]:
    """Returns the sizes."""
    _check_ranks(named, asked)
    sizes = sizes_of({name: x.shape for name, x in named.items()}, asked)
    if asked.num_heads not in (None, sizes["h"]):
        raise ValueError(f"num_heads is {asked.num_heads}, but qkv_weight has {sizes['h']} heads")
    if sizes["w"] != sizes["e"] and not (is_split and 0 < sizes["w"] < sizes["e"]):
        raise ValueError(
            f"qkv_weight has {sizes['h']} heads of dim {sizes['d']}, which must make "
            f"{'a part of ' * is_split}the width of x, {sizes['e']}"
        )
    largest = (sizes["b"] * sizes["l"], sizes["b"] * sizes["h"], *sizes.values())
    if any(size > MAX_EXTENT for size in largest):
        raise ValueError(f"batch x length, batch x heads and each dim must be at most {MAX_EXTENT}")
    for name, (shape, dtype, *_) in named.items():
        if name == "seed":
            checks.check_entry(name, named[name], named["x"])
            continue
        _check_dtype(name, dtype, named["x"].dtype, asked)
        wanted = shape_of(name, sizes, asked)
        if name == "mask":
            pairs = zip(shape[::-1], wanted[::-1], strict=False)
            if len(shape) > len(wanted) or any(own not in (1, size) for own, size in pairs):
                raise ValueError(
                    f"attn_mask must broadcast to the scores' shape {wanted}, got {shape}"
                )
        elif shape != wanted:
            raise ValueError(f"{label(name, asked)} must have the shape {wanted}, got {shape}")
    return sizes


def _check_ranks(named: Mapping[str, Given], asked: Options) -> None:
    for name in ("x", "qkv_weight", "cache"):
        axes = block.axes_of(name, asked.transposed)
        if name in named and len(shape := named[name].shape) != len(axes):
            layout = ", ".join(_LAYOUTS[axis] for axis in axes)
            because = f" with transpose_qkv_wb={asked.transposed}" * (name == "qkv_weight")
            raise ValueError(f"{label(name, asked)} must be [{layout}]{because}, got {shape}")
    if asked.transposed:
        columns, heads = named["qkv_weight"].shape[1], asked.num_heads
        if heads is None or heads < 1:
            raise ValueError(f"transpose_qkv_wb needs a positive num_heads, got {heads or -1}")
        if columns % (3 * heads):
            raise ValueError(
                f"the last dim of qkv_weight, {columns}, must be a multiple of 3 x num_heads, "
                f"{3 * heads}"
            )


def _check_dtype(name: str, dtype: DType, data: DType, asked: Options) -> None:
    if name == "x" or name in block.ANY_FLOAT:
        if MLIR_NAMES[dtype] not in FLOATS:
            raise TypeError(
                f"{label(name, asked)} must be float16, bfloat16, float32 or float64, got {dtype}"
            )
    elif name != "mask" and dtype != (wanted := dtype_of(name, data)):
        raise TypeError(f"{label(name, asked)} must have the dtype of x, {wanted}, got {dtype}")


def dtype_of(step: str, data: DType) -> DType:
    return np.promote_types(data, "f4") if step in block.WIDE else data


def specialize(named: Mapping[str, Given], asked: Options, gives: tuple[str, ...]) -> BlockSpec:
    """Check the call first. Its seed is a number, unless it is among the arrays."""
    sizes = check(named, asked, asked.head_range is not None)
    is_empty = sizes["e"] == 0

    def result(name: str) -> Given:
        if name.startswith("d_") and name[2:] in block.INPUTS:
            return named[name[2:]]
        return Given(shape_of(name, sizes, asked), dtype_of(name, named["x"].dtype))

    def declared(name: str, array: Given) -> Argument:
        if is_empty or name == "seed":
            shape: list[int | None] = list(map(int, array.shape))
        elif name.endswith("mask"):
            shape = [1 if size == 1 else None for size in array.shape]
        else:
            axes = block.axes_of(name, asked.transposed)
            shape = [None if axis in block.DYNAMIC else int(sizes[axis]) for axis in axes]
        return Argument(name, tuple(shape), MLIR_NAMES[array.dtype].removeprefix("u"))

    seeds = [Argument("seed", None, "i64")] * (asked.needs_seed and "seed" not in named)
    return BlockSpec(
        (*seeds, *map(declared, named, named.values())),
        tuple(declared(name, result(name)) for name in gives),
        asked._replace(num_heads=int(sizes["h"])),
        int(sizes["d"]),
        few_queries=sizes["l"] <= DECODE_QUERIES and not asked.attn_dropout_p,
        few_tokens=0 < sizes["b"] * sizes["l"] <= FEW_ROWS and not asked.deterministic,
    )
