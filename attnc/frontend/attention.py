"""Says in indexing maps what layouts, broadcasting and grouped heads mean."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from mlir import ir
from mlir.dialects import linalg

from attnc.dialects import attn, parts
from attnc.dialects.indexed import BLOCK, ENTRY, K1, K2, PAGE, SLOT, TERM, M, N
from attnc.frontend.functions import BatchDims, emit_functions
from attnc.frontend.operands import PER_HEAD, can_be_array, entry
from attnc.frontend.spec import Spec
from attnc.frontend.tracing.tape import Variant
from attnc.ir import emit, reshapes, types
from attnc.ir.structured import emit_empty, emit_generic

_UNMAPPED = ("seed", "cu_seqlens_q", "cu_seqlens_k", "kv_lens", "block_table")
# A call's operands by their names in `operands`: values, and for numbers perhaps constants.
Values = Mapping[str, Any]


@dataclass
class _Operand:
    value: ir.Value
    axes: list[int | None]

    def size(self, dim: int) -> emit.Operand:
        return emit.size(self.value, self.axes.index(dim))


def emit_attention(spec: Spec, values: Values) -> list[ir.Value]:
    """Insert `attn.attention`, with any reshapes that it needs. Returns its results.

    Batch dims line up from the right, as in NumPy, and the last of them is the head. A static size
    of 1 broadcasts.
    """
    op, head_axes = emit_op(spec, values)
    results = as_results(spec, op.op.results, head_axes)
    if spec.maps_mask and not op.has("maps_mask"):  # A map of zeros says nothing.
        empty = emit_empty(emit.sizes(results[1]), types.i32())
        results.append(emit_generic([], empty, lambda: emit.constant(0, types.i32())))
    return results


def as_results(spec: Spec, values: Sequence[ir.Value], head_axes: list[int]) -> list[ir.Value]:
    """An op's results with the heads as the caller has them."""
    out, *others = map(reshapes.merge_axes, values, head_axes) if head_axes else values
    return [reshapes.merge_axes(out, out.type.rank - 2) if spec.head_dims else out, *others]


def split_width(tensor: ir.Value, head_dim: int) -> ir.Value:
    """View [..., heads x dim] as [..., heads, dim]."""
    width = emit.size(tensor, -1)
    whole = emit.compare("eq", emit.rem(width, head_dim), 0)
    emit.check(whole, f"the last dim of a BSH array must be a multiple of the head dim, {head_dim}")
    return reshapes.split_axis(tensor, tensor.type.rank - 1, emit.div(width, head_dim), head_dim)


def emit_op(spec: Spec, values: Values) -> tuple[attn.AttentionLike, list[int]]:
    """If the op has the heads as two batch dims, also returns the first's axis in each result."""
    fields = {entry(name).field: x for name, x in values.items()}
    query, key, value, mask = map(fields.get, ("query", "key", "value", "mask"))
    assert query and key and value
    if spec.head_dims:
        query, key = (split_width(x, spec.head_dims[0]) for x in (query, key))
        value = split_width(value, spec.head_dims[1])
    is_paged = "block_table" in values
    batch_rank = max(query.type.rank, *(x.type.rank - is_paged for x in (key, value))) - 2
    head, grouped, swap = batch_rank - 1, spec.grouped, spec.heads_after_sequence
    scales = {role: fields[name] for role, name in attn.SCALES.items() if name in fields}
    if spec.repeats_value:
        axis = -2 if swap else -3
        value = _repeat_heads(value, axis, heads := emit.size(query, axis))
        axis += bool(spec.head_dims)
        if _rank(scales.get("value")) >= -axis and emit.size(scales["value"], axis) != 1:
            scales["value"] = _repeat_heads(scales["value"], axis, heads)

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
    if lists := fields.get("key_indices"):
        operands["key_indices"] = _Operand(lists, axes(lists.type.rank, (BLOCK, ENTRY), False))
    _mark_broadcasts(operands, grouped, head)
    for role, scale in scales.items():
        # In "BSH" the operand's last axis was split, and the scale's stands for the heads.
        own = operands[role].axes[: -1 if spec.head_dims else None]
        operands[attn.SCALES[role]] = _scale_of(scale, own, query)
        grouped += (attn.SCALES[role],) * (role in grouped)
    result_axes = {"out": axes(batch_rank + 2, (M, N), swap)}
    if spec.return_lse or spec.is_derivative:
        result_axes["lse"] = axes(batch_rank + 1, (M,), False) + [TERM] * bool(spec.ring)
    if spec.return_max:
        result_axes["max"] = axes(batch_rank + 1, (M,), False)
    if spec.maps_mask and spec.few_queries is False:  # A decode's tiles have several heads.
        result_axes["mask_map"] = axes(batch_rank + 1, (M,), False)
    head_axes = [dims.index(head) for dims in result_axes.values()] if grouped else []

    if grouped:
        _split_heads(operands, grouped, head)
        for dims, axis in zip(result_axes.values(), head_axes, strict=True):
            dims.insert(axis + 1, head + 1)
        batch_rank += 1
    return _build(batch_rank, operands, result_axes, spec, values), head_axes


def _build(
    batch_rank: int,
    operands: dict[str, _Operand],
    result_axes: dict[str, list[int | None]],
    spec: Spec,
    values: Values,
) -> attn.AttentionLike:
    """The op and its functions, once every axis has its dim."""
    scalar = types.element(operands["query"].value.type)
    scalar = ir.Type.parse(spec.result) if types.is_quantized(scalar) else scalar
    wide = types.accumulator(scalar)
    scale = _scale(operands["query"], values.get("scale"), spec.has_moderate_scale)
    fields: dict[str, Any] = {name: values.get(name) for name in _UNMAPPED}
    fields |= {name: (operand.value, operand.axes) for name, operand in operands.items()}
    for name, dims in result_axes.items():
        element = {"out": scalar, "mask_map": types.i32()}.get(name, wide)
        fields[name] = types.tensor([_static_extent(operands, dim) for dim in dims], element), dims
    if isinstance(rate := values.get("dropout_p"), ir.Value):
        fields["dropout_rate"], rate = rate, ir.UnitAttr.get()
    if isinstance(fields["seed"], int):
        fields["seed"] = emit.constant(fields["seed"], types.i64())
    sizes = [_size(operands, dim) for dim in range(batch_rank)]
    if "cu_seqlens_q" in values:  # Varlen sequences have their number as a first index.
        sizes.insert(0, lambda: emit.sub(emit.size(values["cu_seqlens_q"], 0), 1))
    batch = BatchDims(sizes, heads=min(batch_rank, 2 if spec.grouped else 1))
    for name in (x for x in PER_HEAD if x in values):
        _check_per_head(name, values[name], batch)
    plan = spec.variant or Variant()
    functions, captures = emit_functions(plan, batch, captured(values), values, wide)
    return (parts.PartialAttention if spec.ring else attn.Attention).build(
        batch_rank,
        **fields,
        **functions,
        scale=(scale, []),
        captures=captures,
        dropout_p=rate,
        deterministic=spec.deterministic,
        quantize=spec.quantize,
        ring=spec.ring,
        few_queries=spec.few_queries,
        many_rows=spec.many_rows,
        block_size=list(spec.block_size) if "key_indices" in values else None,
        list_rows=spec.list_rows,
        many_lists=spec.many_lists,
        tile_options=spec.tile_options,
    )


def captured(values: Values) -> list[Any]:
    """The arrays that only the op's functions read."""
    return [x for name, x in values.items() if entry(name).field is None and can_be_array(name)]


def _check_per_head(name: str, array: ir.Value, batch: BatchDims) -> None:
    """The functions read sinks and slopes with no check of their own."""
    for axis, which in zip(range(-array.type.rank, 0)[::-1], "hb", strict=False):
        count = emit.product([batch.sizes[dim]() for dim in batch.of(which)])
        what = "head" if which == "h" else "sequence"
        emit.check(
            emit.compare("eq", emit.size(array, axis), count),
            f"{name} must have an entry for each {what}",
        )


def grouping(fewer_heads: Mapping[str, Any]) -> tuple[tuple[str, ...], bool]:
    """`Spec.grouped` and `repeats_value`, given the head counts that are below the query's."""
    known = [count for count in fewer_heads.values() if count is not None]
    if len(known) > 1 and known[0] != known[1]:
        return ("key",), True
    return tuple(fewer_heads), False


def _rank(operand: Any) -> int:
    """Of a tensor. Anything else has none."""
    return getattr(getattr(operand, "type", None), "rank", 0)


def _scale_of(scale: emit.Operand, axes: Sequence[int | None], query: ir.Value) -> _Operand:
    """A number, or a tensor that broadcasts to an operand with these axes."""
    if not isinstance(getattr(scale, "type", None), ir.ShapedType):
        return _Operand(emit.convert(scale, types.accumulator(query.type)), [])
    pairs = zip(types.extents(scale.type), axes[len(axes) - scale.type.rank :], strict=True)
    return _Operand(scale, [None if size == 1 else dim for size, dim in pairs])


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


def _mark_broadcasts(operands: dict[str, _Operand], grouped: Sequence[str], head: int) -> None:
    """An axis of size 1 loses its dim if the query, key or value may be longer along that."""
    tensors = {role: x for role, x in operands.items() if role not in ("mask", "key_indices")}
    dims = {K2, *(dim for x in tensors.values() for dim in x.axes)}
    longer = {dim for dim in dims if set(_sizes_along(tensors, dim)) != {1}}
    for role, operand in operands.items():
        for axis, size in enumerate(types.extents(operand.value.type)):
            dim = operand.axes[axis]
            assert dim is not None
            may_broadcast = role == "mask" or (dim >= 0 and not (role in grouped and dim == head))
            if size == 1 and may_broadcast and dim in longer:
                operand.axes[axis] = None


def _split_heads(operands: dict[str, _Operand], grouped: Sequence[str], head: int) -> None:
    """View the query heads as (key head, member of the group): a run-time divisor is not affine."""
    groups = operands[grouped[0]].size(head)
    members = emit.div(operands["query"].size(head), emit.maximum(groups, 1))
    for role, operand in operands.items():
        if role not in grouped and head in operand.axes:
            axis, heads = operand.axes.index(head), operand.size(head)
            if not isinstance(heads, int) or not isinstance(members, int):
                whole = emit.compare("eq", emit.mul(groups, members), heads)
                emit.check(whole, f"the {role} heads must be a multiple of the key heads")
            operand.value = reshapes.split_axis(operand.value, axis, groups, members)
            operand.axes.insert(axis + 1, head + 1)


def _scale(query: _Operand, scale: emit.Operand | None, is_moderate: bool) -> ir.Value:
    scalar = types.accumulator(query.value.type)
    if isinstance(scale, ir.Value) and is_moderate:
        return attn.moderate_scale(emit.convert(scale, scalar))
    if scale is not None:
        return emit.convert(scale, scalar)
    head_dim = emit.maximum(query.size(K1), 1)
    if isinstance(head_dim, int):
        return emit.constant(1 / math.sqrt(head_dim), scalar)
    as_float = emit.value("arith.sitofp", [emit.convert(head_dim, types.i64())], scalar)
    return emit.div(1.0, emit.apply("math.sqrt", as_float))
