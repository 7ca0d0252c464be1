from __future__ import annotations

import contextlib
import functools
import math
from dataclasses import dataclass

from mlir import ir

from attnc.analysis.raising.found import Mismatch, Parts, find, following
from attnc.analysis.raising.writing import write_attention
from attnc.analysis.symbolic import terms
from attnc.analysis.symbolic.elements import Elements
from attnc.analysis.symbolic.polynomial import ZERO, Poly
from attnc.analysis.symbolic.positions import Walk, index_of
from attnc.analysis.symbolic.sizes import Sizes
from attnc.analysis.symbolic.terms import DOT, Position, Term
from attnc.analysis.tensor_code import erase_unused, tensor_functions
from attnc.dialects import attn
from attnc.dialects.indexed import K1, K2, M, N
from attnc.ir import types
from attnc.ir.rewrite import body, ops, producer, terminator
from attnc.passes.base import Pass

_LOOPS = ("linalg.generic", "linalg.transpose", "linalg.broadcast")
_COPIES = (*_LOOPS, "tensor.collapse_shape", "tensor.reshape")


@dataclass(frozen=True)
class FoldIntoAttention(Pass):
    """Fold the ops that prepare an attn.attention's operands, or move its result, into the op.

        %mask = linalg.generic { index 2 >= index 3 ? 0 : -inf }
        %k = tensor.collapse_shape (linalg.generic that repeats the heads of %key)
        "attn.attention"(%q, %k, %v, %scale, %mask)

    becomes `"attn.attention"(%q, %key, %v, %scale) {mask_fn = @mask}`. Broadcasts, repeated heads,
    transposes and reshapes go into the indexing maps, and constant factors into the scale.
    """

    flag = "fold-into-attention"

    def run(self, module: ir.Module) -> None:
        for function in tensor_functions(module, *_COPIES):
            plain = [attn.Attention(op) for op in ops(body(function)) if _is_plain(op)]
            if not (found := list(filter(_is_beside_a_copy, plain))):
                continue
            named = {op.function(role) for op in found for role in op.function_roles}
            sizes = Sizes(function)
            for op in found:
                _fold(op, sizes)
            erase_unused(function)
            left = attn.Attention.all_in(module.operation)
            for unused in named - {op.function(x) for op in left for x in op.function_roles}:
                unused.erase()


def _is_plain(op: ir.Operation) -> bool:
    """As the importers make it."""
    if op.name != attn.Attention.name or len(op.results) != 1:
        return False
    has_more = attn.Attention(op).captures or attn.Attention(op).is_quantized
    return set(op.attributes) <= {"indexing_maps", "mask_fn"} and not has_more


def _is_beside_a_copy(op: attn.Attention) -> bool:
    for value in op.operands:
        while view := producer(value, "tensor.expand_shape", "tensor.extract_slice", "tensor.cast"):
            value = view.operands[0]
        if producer(value, *_COPIES):
            return True
    return any(producer(value, *_LOOPS) for value in following(op.result))


def _fold(op: attn.Attention, sizes: Sizes) -> None:
    with contextlib.suppress(Mismatch, RecursionError):
        found = find(op.result, sizes, lambda _: False, functools.partial(_recognise, op))
        # A reshape of the result costs nothing as it is.
        names = (
            x.name for x in found.elements.seen if x.name in _LOOPS or x.is_before_in_block(op.op)
        )
        if any(name in _COPIES for name in names):
            write_attention(found)


def _recognise(op: attn.Attention, elements: Elements, result: Term) -> Parts:
    result, extents = result.without_casts(), dict[int, Poly]()
    sizes = elements.sizes.attention_extents(op)
    if result.name != terms.READ or result.tensor != op.result:
        raise Mismatch
    if any(extents.setdefault(dim, size) != size for dim, size in sizes):
        raise Mismatch
    at = dict(zip(op.outputs[0].axes, result.indices, strict=True)) | {None: ZERO}
    at |= {dim: index_of(elements.digits((op.op, dim), extents[dim])) for dim in (K1, K2)}
    tiled: list[Position | None] = []
    for dim in (M, N, K1, K2):
        walk = Walk.of(at[dim])
        if walk is None or len(walk.digits) > 1 or not walk.covers(extents[dim]):
            raise Mismatch
        tiled.append(next(iter(walk.digits), None))
    query, key, value, *masks = (
        terms.read(x.value, [at[dim] for dim in x.axes]) for x in op.inputs if x.role != "scale"
    )
    scalar = types.accumulator(query.type)
    scale = terms.convert(elements.host(op.scale), scalar)
    score = terms.make("arith.mulf", scalar, Term(DOT, scalar), scale)
    if op.has("mask_fn"):
        block = body(op.function("mask"))
        given = [*(at[dim] for dim in (*range(op.batch_rank), M, K2)), extents[M], extents[K2]]
        known = {x: terms.integer(i, x.type) for x, i in zip(block.arguments, given, strict=True)}
        if not elements.run(ops(block)[:-1], known, []):
            raise Mismatch
        masks.append(known[terminator(block).operands[0]])
    for mask in masks:
        if types.is_float(mask.type):
            score = terms.make("arith.addf", scalar, score, terms.convert(mask, scalar))
        else:
            score = terms.select(mask, score, terms.constant(-math.inf, scalar))
    m, n, k1, k2 = tiled
    return Parts(query, key, value, score, m, n, k1, k2, scalar, zero_if_empty=True)
