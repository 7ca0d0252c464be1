"""Decides what the kernel of an attention call is specialised on, and so completes its spec.

Head dims, page sizes and which axes broadcast are static. Other sizes, and numbers, are not.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from attnc.calls import checks, key_lists, reads, sequences, variants
from attnc.calls.dispatch import Given
from attnc.calls.shapes import FACTORS, Shape, Sizes, heads_first, swap_heads
from attnc.dialects.attn import DECODE_QUERIES, MODERATE_SCALES, SCALES
from attnc.dialects.sched import MOST_COLUMNS
from attnc.frontend import operands
from attnc.frontend.attention import grouping
from attnc.frontend.spec import Argument, Spec
from attnc.frontend.tapes.plans import planned
from attnc.frontend.tracing import kinds
from attnc.runtime.view import MLIR_NAMES

_FEW_KEYS = 32  # With no more than these, merging parts would cost more than decoding saves.
# More queries than `DECODE_QUERIES`, up to these, are decoded if each has so many keys.
_MOST_QUERIES, _KEYS_PER_QUERY = 512, 16
# A group's rows beyond which tiles are tall: those of each sequence, or of the mean packed one.
_SHORT_ROWS, _SHORT_MEAN_ROWS, _SHORT_QUERIES = 64, 16, 32


def specialize(spec: Spec, arrays: Mapping[str, Given], numbers: Mapping[str, Any]) -> Spec:
    """Check a call whose functions are planned. Its code is for few queries, or for many."""
    sizes = checks.check(spec, arrays, numbers)
    plan = spec.variant and reads.checked(spec, arrays, numbers, _counts(arrays, sizes))
    decodes = _decodes(spec, arrays, sizes, numbers)
    spec = spec._replace(variant=plan, many_rows=decodes and _has_many_rows(spec, arrays, sizes))
    can_share = not spec.is_derivative or (spec.wanted and "key_indices" in arrays)
    if spec.joins_value:  # Saving them for the backward pass may have copied each.
        spec = spec._replace(value_in_key=True)
    elif can_share and (decodes or sizes.value_dim > MOST_COLUMNS):
        spec = spec._replace(value_in_key=_is_value_in_key(spec, arrays["key"], arrays["value"]))
    return _whole_spec(spec, arrays, numbers, sizes, decodes)


def _is_value_in_key(spec: Spec, key: Given, value: Given) -> bool:
    if spec.layout == "BSH" or key.dtype != value.dtype or key.start != value.start:
        return False
    is_alike = key.shape[:-1] == value.shape[:-1] and key.strides == value.strides
    return is_alike and 0 < value.shape[-1] <= key.shape[-1]


def for_any_length(
    spec: Spec, arrays: Mapping[str, Given], numbers: Mapping[str, Any], shards: int | None = None
) -> Spec:
    """Check a call whose traced functions keep their constants: one to save, or that of a ring.

    There, each of the arrays is one of so many `shards` of its sequence.
    """
    sizes = checks.check(spec, arrays, numbers)
    assert spec.variant is not None
    spec = spec._replace(variant=planned(spec.variant, kinds.of_scores(arrays["query"].dtype)))
    plan = reads.checked(spec, arrays, numbers, _counts(arrays, sizes, shards) if shards else None)
    return _whole_spec(spec._replace(variant=plan), arrays, numbers, sizes, None)


def _counts(arrays: Mapping[str, Given], sizes: Sizes, shards: int = 1) -> reads.Counts:
    batch, heads = sequences.count(arrays, sizes.batch[:-1]), (1, *sizes.batch)[-1]
    return reads.Counts(batch, heads, sizes.queries * shards, sizes.keys * shards)


def _whole_spec(
    spec: Spec,
    arrays: Mapping[str, Given],
    numbers: Mapping[str, Any],
    sizes: Sizes,
    few_queries: bool | None,
) -> Spec:
    shapes = heads_first(spec, {name: x.shape for name, x in arrays.items()})
    is_dense_decode = few_queries and spec.layout != "THD"
    page = _static_page(arrays, shapes["key"]) if "block_table" in arrays else None
    arguments = [Argument(name, None, operands.entry(name).elements[0]) for name in numbers]
    for name, given in arrays.items():
        if primal := operands.primal_of(name):
            shape = next(x.shape for x in arguments if x.name == primal) or ()
        elif name in FACTORS:
            is_pool = "block_table" in arrays and name != "query"
            shape = _factor_shape(spec, shapes[name], sizes.batch, is_pool, page)
            if name == "query" and is_dense_decode and sizes.queries == 1:
                shape = _with_one_query(spec, shape)
        elif operands.entry(name).field == "mask":
            shape = _mask_shape(given, sizes, bool(few_queries))
        elif name in SCALES.values() or (name == "kv_lens" and is_dense_decode):
            shape = tuple(1 if size == 1 else None for size in given.shape)
        elif name == "key_indices":
            shape = (*_broadcast_or_dynamic(given.shape[:-2], sizes.batch), None, None)
        elif name == "block_table" and page is None:
            shape = (None, 1)
        else:
            shape = (None,) * len(given.shape)
        if name != "out" or spec.is_derivative:
            # The IR's arithmetic takes no unsigned types: its ops say how bits are read.
            arguments.append(Argument(name, shape, MLIR_NAMES[given.dtype].removeprefix("u")))
    grouped, repeats_value = grouping(checks.fewer_heads(spec, shapes))
    if "key_indices" in arrays:
        grouped += ("key_indices",) * key_lists.is_grouped(spec, arrays, sizes)
        spec = key_lists.with_hints(spec, arrays, sizes)
    head_dims = int(shapes["key"][-1]), int(shapes["value"][-1])
    if "out" in arrays and arrays["query"].dtype.itemsize == 1:
        spec = spec._replace(result=MLIR_NAMES[arrays["out"].dtype])
    least, most = MODERATE_SCALES
    # What only the checks and the caller need is left out, so that more calls share the code.
    return spec._replace(
        causal=False,
        variant=spec.variant or variants.trace(variants.recipe(spec.causal), None)[0],
        num_heads=None,
        target=None,
        allows_gqa=True,
        out_order=None,
        arguments=tuple(arguments),
        grouped=grouped,
        repeats_value=repeats_value,
        head_dims=head_dims if spec.layout == "BSH" else None,
        few_queries=few_queries,
        has_moderate_scale=least <= numbers.get("scale", 0.0) <= most,
    )


def _decodes(
    spec: Spec, arrays: Mapping[str, Given], sizes: Sizes, numbers: Mapping[str, Any]
) -> bool:
    """Whether the queries are so few that heads should be packed, and keys split."""
    if "dropout_p" in numbers or spec.return_max:  # They mean training.
        return False
    if "key_indices" in arrays:
        return not spec.is_derivative
    if spec.layout != "THD" and sizes.queries <= DECODE_QUERIES:
        # The gradients of a deterministic call must not depend on the padding, so nor may this.
        return spec.deterministic or sizes.keys > _FEW_KEYS
    if spec.is_derivative:
        return False
    is_packed, is_long = spec.layout == "THD", sizes.keys >= sizes.queries * _KEYS_PER_QUERY
    if is_packed:
        return "block_table" in arrays or is_long
    return sizes.queries <= _MOST_QUERIES and is_long


def _has_many_rows(spec: Spec, arrays: Mapping[str, Given], sizes: Sizes) -> bool:
    if spec.is_derivative or "key_indices" in arrays:
        return False
    key = heads_first(spec, {name: arrays[name].shape for name in FACTORS})["key"]
    key_heads, rows = (1, *key)[-3], sizes.queries * (1, *sizes.batch)[-1]
    if spec.layout == "THD":
        return rows > key_heads * sequences.count(arrays, ()) * _SHORT_MEAN_ROWS
    return rows > key_heads * _SHORT_ROWS or sizes.queries > _SHORT_QUERIES


def _broadcast_or_dynamic(shape: Shape, full: Shape) -> Shape:
    aligned = full[len(full) - len(shape) :]
    return tuple(
        1 if own != wanted and own == 1 else None
        for own, wanted in zip(shape, aligned, strict=True)
    )


def _static_page(arrays: Mapping[str, Given], pool: Shape) -> int | None:
    """A table of one column picks rows of a cache, whose length is not worth compiling for."""
    return None if arrays["block_table"].shape[1] == 1 else int(pool[-2])


def _factor_shape(spec: Spec, shape: Shape, batch: Shape, is_pool: bool, page: int | None) -> Shape:
    """From its shape as [..., heads, length, dim], the one that the code is compiled for."""
    if is_pool:
        declared = (None, *_broadcast_or_dynamic(shape[1:-2], batch), page, int(shape[-1]))
    else:
        declared = (*_broadcast_or_dynamic(shape[:-2], batch), None, int(shape[-1]))
    if spec.layout == "BSH":
        return (*declared[:-3], declared[-2], None)
    return swap_heads(declared) if spec.heads_after_sequence else declared


def _with_one_query(spec: Spec, shape: Shape) -> Shape:
    """Then the heads of a group are the rows of an ordinary tile."""
    axis = len(shape) - (3 if spec.layout == "BSHD" else 2)
    return (*shape[:axis], 1, *shape[axis + 1 :])


def _mask_shape(mask: Given, sizes: Sizes, decodes: bool) -> Shape:
    """One row that is known to serve all the heads of a decoded group is read once."""
    scores = (*sizes.batch, DECODE_QUERIES if decodes else sizes.queries, sizes.keys)
    return _broadcast_or_dynamic(mask.shape, scores)
