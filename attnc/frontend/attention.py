"""Says in indexing maps what layouts, broadcasting and grouped heads mean."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from mlir import ir
from mlir.dialects import linalg

from attnc.dialects import attn, parts
from attnc.dialects.indexed import K1, K2, PAGE, SLOT, TERM, M, N
from attnc.frontend.functions import BatchDims, emit_functions
from attnc.frontend.tracing.tape import Variant
from attnc.ir import emit, reshapes, types
from attnc.ir.structured import emit_empty


@dataclass(frozen=True)
class Options:
    """What a call means beyond the types of its tensors.

    Batch dims line up from the right, as in NumPy, and the last of them is the head. A static size
    of 1 broadcasts.
    """

    scale: float | None = None
    variant: Variant = field(default_factory=Variant)
    heads_after_sequence: bool = False  # [..., L, H, D], where the default is [..., H, L, D].
    grouped: frozenset[str] = frozenset()  # Which of "key" and "value" serve groups of heads.
    # Value is grouped otherwise than key. No maps say both, so its heads are copied out.
    repeat_value: bool = False
    with_lse: bool = False
    dropout_p: float = 0.0
    deterministic: bool = False
    few_queries: bool | None = None  # Whether to decode. None leaves it to the query length.
    ring: str | None = None  # The order of a ring's shards. The lse is then kept as its terms.


class Extras(NamedTuple):
    """The operands that have no indexing maps."""

    seed: ir.Value | None = None
    arrays: Sequence[ir.Value] = ()  # Those that the variant captures.
    offsets: Sequence[ir.Value] = ()  # Of packed queries and keys.
    cache: Sequence[ir.Value] = ()  # The key lengths, and for a paged cache its table.


_NO_EXTRAS = Extras()


@dataclass
class _Operand:
    value: ir.Value
    axes: list[int | None]

    def size(self, dim: int) -> emit.Operand:
        return emit.size(self.value, self.axes.index(dim))


def emit_attention(
    query: ir.Value,
    key: ir.Value,
    value: ir.Value,
    mask: ir.Value | None,
    options: Options,
    extras: Extras = _NO_EXTRAS,
) -> list[ir.Value]:
    """Insert `attn.attention`, with any reshapes that it needs. Returns (out,) or (out, lse)."""
    op, head_axes = emit_op(query, key, value, mask, options, extras)
    outputs = list(op.op.results)
    return list(map(reshapes.merge_axes, outputs, head_axes)) if head_axes else outputs


def emit_op(
    query: ir.Value,
    key: ir.Value,
    value: ir.Value,
    mask: ir.Value | None,
    options: Options,
    extras: Extras,
) -> tuple[attn.AttentionLike, list[int]]:
    """If the op has the heads as two batch dims, also returns the first's axis in each result."""
    is_paged = len(extras.cache) > 1
    batch_rank = max(query.type.rank, *(x.type.rank - is_paged for x in (key, value))) - 2
    head, grouped, swap = batch_rank - 1, options.grouped, options.heads_after_sequence
    if options.repeat_value:
        axis = -2 if swap else -3
        value = _repeat_heads(value, axis, emit.size(query, axis))

    def axes(rank: int, last: Sequence[int], swap: bool) -> list[int | None]:
        dims: list[int | None] = [*range(batch_rank), *last]
        if swap:
            dims[-3], dims[-2] = dims[-2], dims[-3]
        return dims[len(dims) - rank :]

    def cached(tensor: ir.Value, last: int) -> _Operand:
        if is_paged:
            return _Operand(tensor, [PAGE, *axes(tensor.type.rank - 1, (SLOT, last), swap)])
        return _Operand(tensor, axes(tensor.type.rank, (K2, last), swap))

    operands = {
        "query": _Operand(query, axes(query.type.rank, (M, K1), swap)),
        "key": cached(key, K1),
        "value": cached(value, N),
    }
    if mask is not None:
        operands["mask"] = _Operand(mask, axes(mask.type.rank, (M, K2), False))
    _mark_broadcasts(operands, grouped, head)
    result_axes = [axes(batch_rank + 2, (M, N), swap), axes(batch_rank + 1, (M,), False)]
    result_axes[1] += [TERM] * bool(options.ring)
    result_axes = result_axes[: 1 + options.with_lse]

    head_axes = [dims.index(head) for dims in result_axes] if grouped else []
    if grouped:
        _split_heads(operands, grouped, head)
        for dims, axis in zip(result_axes, head_axes, strict=True):
            dims.insert(axis + 1, head + 1)
        batch_rank += 1
    return _build(batch_rank, operands, result_axes, options, extras), head_axes


def _build(
    batch_rank: int,
    operands: dict[str, _Operand],
    result_axes: list[list[int | None]],
    options: Options,
    extras: Extras,
) -> attn.AttentionLike:
    """The op and its functions, once every axis has its dim."""
    scalar = types.element(operands["query"].value.type)
    wide = types.accumulator(scalar)
    inputs = [(operand.value, operand.axes) for operand in operands.values()]
    scale = _scale(operands["query"], options.scale)
    results = [
        (types.tensor([_static_extent(operands, dim) for dim in dims], element), dims)
        for dims, element in zip(result_axes, (scalar, wide), strict=False)
    ]
    # Packed sequences have their number as a first index, whose size is never asked for.
    sizes = [_size(operands, dim) for dim in range(-bool(extras.offsets), batch_rank)]
    batch = BatchDims(sizes, heads=min(batch_rank, 2 if options.grouped else 1))
    functions, captures = emit_functions(options.variant, batch, extras.arrays, wide)
    fields: dict[str, Any] = dict(zip(operands, inputs, strict=True)) | functions
    fields |= zip(("out", "lse"), results, strict=False)
    fields |= zip(("cu_seqlens_q", "cu_seqlens_k"), extras.offsets, strict=False)
    fields |= zip(("kv_lens", "block_table"), extras.cache, strict=False)
    return (parts.PartialAttention if options.ring else attn.Attention).build(
        batch_rank,
        **fields,
        scale=(scale, []),
        captures=captures,
        seed=extras.seed,
        dropout_p=extras.seed and options.dropout_p,
        deterministic=options.deterministic,
        ring=options.ring,
        few_queries=options.few_queries,
    )


def grouping(fewer_heads: dict[str, int | None]) -> tuple[frozenset[str], bool]:
    """`Options.grouped` and `repeat_value`, given the head counts that are below the query's."""
    if len(set(fewer_heads.values()) - {None}) > 1:
        return frozenset({"key"}), True
    return frozenset(fewer_heads), False


def _repeat_heads(tensor: ir.Value, axis: int, heads: emit.Operand) -> ir.Value:
    axis, sizes = axis % tensor.type.rank, emit.sizes(tensor)
    sizes.insert(axis + 1, emit.div(heads, emit.maximum(sizes[axis], 1)))
    empty = emit_empty(sizes, tensor.type.element_type)
    return reshapes.merge_axes(
        linalg.broadcast(tensor, outs=[empty], dimensions=[axis + 1]).results[0], axis
    )


def _sizes_along(operands: dict[str, _Operand], dim: int | None) -> list[int | None]:
    present = (x for x in operands.values() if dim in x.axes)
    return [types.extents(x.value.type)[x.axes.index(dim)] for x in present]


def _size(operands: dict[str, _Operand], dim: int) -> Callable[[], emit.Operand]:
    return lambda: next(x for x in operands.values() if dim in x.axes).size(dim)


def _static_extent(operands: dict[str, _Operand], dim: int | None) -> int | None:
    if dim == TERM:
        return 2
    return next((size for size in _sizes_along(operands, dim) if size is not None), None)


def _mark_broadcasts(operands: dict[str, _Operand], grouped: frozenset[str], head: int) -> None:
    """An axis of size 1 loses its dim if the query, key or value may be longer along that."""
    tensors = {role: x for role, x in operands.items() if role != "mask"}
    dims = {K2, *(dim for x in tensors.values() for dim in x.axes)}
    longer = {dim for dim in dims if set(_sizes_along(tensors, dim)) != {1}}
    for role, operand in operands.items():
        for axis, size in enumerate(types.extents(operand.value.type)):
            dim = operand.axes[axis]
            assert dim is not None
            may_broadcast = role == "mask" or (dim >= 0 and not (role in grouped and dim == head))
            if size == 1 and may_broadcast and dim in longer:
                operand.axes[axis] = None


def _split_heads(operands: dict[str, _Operand], grouped: frozenset[str], head: int) -> None:
    """View the query heads as (key head, member of the group): a run-time divisor is not affine."""
    groups = operands[min(grouped)].size(head)
    members = emit.div(operands["query"].size(head), emit.maximum(groups, 1))
    for role, operand in operands.items():
        if role not in grouped and head in operand.axes:
            axis, heads = operand.axes.index(head), operand.size(head)
            if not isinstance(heads, int) or not isinstance(members, int):
                whole = emit.compare("eq", emit.mul(groups, members), heads)
                emit.check(whole, f"the {role} heads must be a multiple of the key heads")
            operand.value = reshapes.split_axis(operand.value, axis, groups, members)
            operand.axes.insert(axis + 1, head + 1)


def _scale(query: _Operand, scale: float | None) -> ir.Value:
    scalar = types.accumulator(query.value.type)
    if scale is not None:
        return emit.constant(scale, scalar)
    head_dim = emit.maximum(query.size(K1), 1)
    if isinstance(head_dim, int):
        return emit.constant(1 / math.sqrt(head_dim), scalar)
    as_float = emit.value("arith.sitofp", [emit.convert(head_dim, types.i64())], scalar)
    return emit.div(1.0, emit.apply("math.sqrt", as_float))
