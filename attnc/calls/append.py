"""Checks and runs an append to a cache. Its arrays have their names in flash-attn."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from attnc.calls import jit
from attnc.calls.dispatch import Choice, Dispatcher, Given
from attnc.dialects.indexed import FLOATS
from attnc.kernels.append import AppendSpec, append_module
from attnc.runtime.view import MLIR_NAMES

_DATA = ("k_cache", "v_cache", "k", "v", "q")
_TABLES = ("rotary_cos", "rotary_sin")
# Axes of one name have one size.
_AXES = {
    "k_cache": ("rows", "slots", "key heads", "head dim"),
    "v_cache": ("rows", "slots", "key heads", "value dim"),
    "k": ("batch", "new keys", "key heads", "head dim"),
    "v": ("batch", "new keys", "key heads", "value dim"),
    "q": ("batch", "queries", "heads", "head dim"),
    "rotary_cos": ("positions", "rotary dim / 2"),
    "rotary_sin": ("positions", "rotary dim / 2"),
    "cache_seqlens": ("batch",),
    "cache_batch_idx": ("batch",),
    "cache_leftpad": ("batch",),
    "rotary_seqlens": ("batch",),
    "block_table": ("sequences", "pages of a sequence"),
    "cu_seqlens_q": ("batch + 1",),
    "cu_seqlens_k_new": ("batch + 1",),
}
_PACKED_BY = {"k": "cu_seqlens_k_new", "v": "cu_seqlens_k_new", "q": "cu_seqlens_q"}


class Rotary(NamedTuple):
    """The last fields of an `AppendSpec`."""

    is_interleaved: bool = False
    moves_queries: bool = False
    target: None = None


def _choose(rotary: Rotary, arrays: dict[str, Given], numbers: Any, site: jit.Site) -> Choice:
    check(arrays)
    arguments = tuple((name, len(x.shape), MLIR_NAMES[x.dtype]) for name, x in arrays.items())
    spec = AppendSpec(arguments, rotary.is_interleaved, rotary.moves_queries)
    return Choice(jit.program_for(spec, append_module, site))


def check(arrays: Mapping[str, Given]) -> None:
    for name, given in arrays.items():
        _check_dtype(name, given, arrays["k_cache"])
    sizes = _sizes(arrays)
    batch = sizes["batch"]
    if "batch + 1" in sizes and sizes["batch + 1"] != batch + 1:
        raise ValueError(
            f"cu_seqlens must have one entry more than cache_seqlens, which has {batch}; "
            f"got {sizes['batch + 1']}"
        )
    if "cache_batch_idx" not in arrays and (rows := sizes.get("sequences", sizes["rows"])) < batch:
        holder = "the page table" if "block_table" in arrays else "k_cache"
        raise ValueError(f"{holder} has {rows} rows, too few for a batch of {batch}")
    if "rotary_cos" in arrays and 2 * sizes["rotary dim / 2"] > sizes["head dim"]:
        raise ValueError(
            f"rotary_cos must have at most half as many columns as the head dim, "
            f"{sizes['head dim']}; got {sizes['rotary dim / 2']}"
        )
    for name in _DATA[:2] if "k" in arrays else ():
        shape, strides = arrays[name].shape, arrays[name].strides
        if any(stride == 0 and size > 1 for size, stride in zip(shape, strides, strict=False)):
            raise ValueError(f"{name} is written, so it cannot be broadcast: got strides {strides}")


def _check_dtype(name: str, given: Given, cache: Given) -> None:
    element = MLIR_NAMES[given.dtype]
    if name not in (*_DATA, *_TABLES):
        if element not in ("i32", "i64"):
            raise TypeError(f"{name} must be int32 or int64, got {given.dtype}")
    elif element not in FLOATS:
        raise TypeError(
            f"{name} must be float16, bfloat16, float32 or float64, got {given.dtype}"
            + ". A cache of 8 bits can be read, but not appended to" * (given.dtype.itemsize == 1)
        )
    elif name in _DATA and given.dtype != cache.dtype:
        raise TypeError(f"{name} must have the dtype of k_cache, {cache.dtype}, got {given.dtype}")


def _sizes(arrays: Mapping[str, Given]) -> dict[str, Any]:
    """The size of each axis, on which all the arrays must agree."""
    sizes, sources = dict[str, Any](), dict[str, str]()
    for name, given in arrays.items():
        axes = _AXES[name][1:] if _PACKED_BY.get(name) in arrays else _AXES[name]
        if len(given.shape) != len(axes):
            raise ValueError(f"{name} must be [{', '.join(axes)}], got {given.shape}")
        for axis, size in zip(axes, given.shape, strict=True):
            source = sources.setdefault(axis, name)
            if sizes.setdefault(axis, size) != size:
                raise ValueError(
                    f"{source} and {name} disagree on {axis}: {sizes[axis]} and {size}"
                )
    return sizes


dispatcher = Dispatcher(_choose)
