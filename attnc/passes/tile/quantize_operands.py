from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.analysis.mask_bounds import MaskBounds
from attnc.dialects import attn
from attnc.dialects.indexed import K1, K2, Mapped, N
from attnc.ir import emit, types
from attnc.ir.rewrite import replace
from attnc.ir.structured import emit_empty, emit_generic
from attnc.kernels import buffers
from attnc.kernels.attention.eight_bits import has_plain_heads
from attnc.kernels.attention.problem import extents_of
from attnc.kernels.quantize import Quantizer
from attnc.passes.base import Pass

# With mma.sync, and on Hopper. Below these head dims, the softmax sets the pace.
_LEAST_DIMS = (72, 200)


@dataclass(frozen=True)
class QuantizeOperands(Pass):
    """Round the queries and keys of attention that allows it to i8, where that is faster.

        "attn.attention"(%q, %k, %v) {quantize}
    ->  call @smoothing, @quantize_query, @quantize_key
        "attn.attention"(%q: i8, %k: i8, %v, %q_scale, %k_scale)

    The keys lose their mean, which moves a row's scores alike, so that is added back to any lse
    and maxima. Other ops just lose the mark.
    """

    flag = "quantize-operands"
    target: str = "cpu"

    def run(self, module: ir.Module) -> None:
        target = targets.by_name(self.target)
        for op in (x for x in attn.Attention.all_in(module.operation) if x.quantize):
            del op.op.attributes["quantize"]
            if isinstance(target, targets.Gpu) and _gains(op, target):
                with ir.InsertionPoint(op.op), op.op.location:
                    replace(op.op, _quantized(op))


def _gains(op: attn.Attention, chip: targets.Gpu) -> bool:
    """Whether it is bound by its matmuls, and needs of the scores only their differences."""
    if not types.is_half(op.query.type) or op.is_quantized or not has_plain_heads(op):
        return False
    is_slim = any((op.static_extent(dim) or 0) < _LEAST_DIMS[chip.has_tma] for dim in (K1, N))
    reads_scores = op.has("score_fn") or op.has("sink_fn")
    is_thin = is_slim or op.has_few_queries or op.has("paged") or op.offsets or op.key_indices
    query, key = (set(x.axes) for x in op.inputs[:2])
    has_all_dims = query >= set(range(op.batch_rank)) and (not op.kv_lens or 0 in key)
    is_other = reads_scores or is_thin or op.seed or op.deterministic or op.mask_map
    return has_all_dims and _is_dense_or_causal(op) and not is_other


def _is_dense_or_causal(op: attn.Attention) -> bool:
    """Other masks leave too little work, and the keys that they hide may hold anything."""
    if op.mask or not op.has("mask_fn"):
        return not op.mask
    bounds = MaskBounds(op, K2)
    slopes = [(form.get(bounds.column - 1), form.get(bounds.column)) for form in bounds.forms]
    return slopes == [(1, -1)] and not bounds.others


def _quantized(op: attn.Attention) -> list[ir.Value]:
    quantizer, fields = Quantizer(op, extents_of(op)), op.indexed_fields()
    shifts = quantizer.shifts_like(op.outputs[1]) if len(op.outputs) > 1 else None
    made = quantizer.query_and_key(shifts)
    fields |= {x.role: (buffers.to_tensor(x.value), x.axes) for x in made}
    new = attn.Attention.build(op.batch_rank, **fields | {"few_queries": False})
    out, *others = new.outputs
    return [out.value, *(_shifted(x, shifts, op.scale) for x in others if shifts)]


def _shifted(result: Mapped, shifts: Mapped, scale: ir.Value) -> ir.Value:
    """An lse or the maxima, as they would be with the keys' mean."""
    places = [None if dim is None else result.axes.index(dim) for dim in shifts.axes]
    inputs = [(result.value, range(len(result.axes))), (buffers.to_tensor(shifts.value), places)]
    factor = emit.convert(scale, types.f32())
    empty = emit_empty(emit.sizes(result.value), types.f32())
    return emit_generic(inputs, empty, lambda x, shift: emit.add(x, emit.mul(shift, factor)))
