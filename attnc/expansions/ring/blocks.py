"""A block: one chunk of queries against one chunk of keys, at their places in the whole."""

from __future__ import annotations

import functools
import math
from collections.abc import Sequence
from typing import Any

from mlir import ir

from attnc.analysis.mask_bounds import MaskBounds
from attnc.dialects import grad, parts
from attnc.dialects.indexed import K2, TERM, Axes, M
from attnc.expansions.ring.outlined import Outlined
from attnc.expansions.ring.shards import Chunk, Shards
from attnc.ir import emit, types
from attnc.ir.rewrite import (
    Mapping,
    body,
    clone,
    enclosing,
    fresh_symbol,
    inline,
    terminator,
)

_Values = Sequence[ir.Value]


class Blocks:
    """One function serves them all, since places are run-time values.

    A block that the diagonal crosses and a full one differ only in the loop bounds that their tasks
    derive from the mask function.
    """

    def __init__(self, shards: Shards) -> None:
        self.shards, self.op = shards, shards.op
        self.is_gradient = isinstance(self.op, grad.AttentionGrad)
        stem = "ring_block_grad" if self.is_gradient else "ring_block"
        self._call = Outlined(stem, self._body, enclosing(self.op.op, "func.func"), is_block=True)

    @property
    def partial_axes(self) -> list[Axes]:
        """Of a forward block's result and lse."""
        result, *lse = (x.axes for x in self.op.outputs)
        rows = lse[0] if lse else [*range(self.op.batch_rank), M]
        return [result, [*(dim for dim in rows if dim != TERM), TERM]]

    def add(self, queries: Chunk, keys: Chunk, sums: _Values) -> list[ir.Value]:
        """Merge the block into `sums`, or add its gradients to them, unless it is hidden.

        A sink counts once: in the block whose two chunks have the same number.
        """
        has_sink = self.op.has("sink_fn")
        takes_sink = [emit.compare("eq", queries.number, keys.number)] if has_sink else []

        def compute() -> list[ir.Value]:
            arguments = [*queries.tensors, *keys.tensors, queries.start, keys.start]
            arguments += [emit.select(x, emit.constant(1), 0) for x in takes_sink]
            if self.is_gradient:
                return list(map(emit.add, sums, self._call(*arguments)))
            return self._call(*arguments, *sums)

        is_needed = self._may_be_visible(queries.start, keys.start)
        if is_needed is None:
            return compute()
        is_needed = functools.reduce(emit.bit_or, takes_sink, is_needed)
        return emit.branch(is_needed, compute, lambda: sums, [x.type for x in sums])

    def _may_be_visible(self, query: ir.Value, key: ir.Value) -> ir.Value | None:
        """By the affine parts of the mask function, if it has any."""
        op, extent, total = self.op, self.shards.extent, self.shards.total
        bounds = MaskBounds(op, K2) if op.has("mask_fn") else None
        if bounds is None or not bounds.forms:
            return None
        used = {term for form in bounds.forms for term in form}
        ranges = [(0, emit.sub(extent[i], 1) if i in used else 0) for i in range(op.batch_rank)]
        ranges += [(query, emit.add(query, emit.sub(extent[M], 1))), (0, 0)]
        ranges += [(x, x) for x in (total[M], total[K2], *op.captures)]
        first, end = bounds.column_ranges(ranges, emit.add(key, extent[K2])).some
        return emit.compare("slt", emit.maximum(first, key), end)

    def _body(self, *arguments: ir.Value) -> list[ir.Value]:
        op, rest = self.op, list(arguments)
        chunks = {x.role: rest.pop(0) for dim in (M, K2) for x in op.inputs if dim in x.axes}
        places = [emit.convert(rest.pop(0), types.i32()) for _ in range(2 + op.has("sink_fn"))]
        places[2:2] = [emit.convert(total, types.i32()) for total in self.shards.total.values()]
        fields: dict[str, Any] = op.indexed_fields() | {
            "ring": None,
            "scale": (_recomputed(op.scale), []),
        }
        fields |= {x.role: (chunks[x.role], x.axes) for x in op.inputs if x.role in chunks}
        if op.seed:
            fields["first_query"], fields["first_key"] = places[:2]
        if op.function_roles:
            fields["captures"] = [*op.captures, *places]
        for role in op.function_roles:
            fields[f"{role}_fn"] = self._in_the_whole(role, len(places))
        if isinstance(op, grad.AttentionGrad):
            operands = (chunks.get(*x) for x in zip(op.wanted, op.differentiated, strict=True))
            fields["gradients"] = [types.widened(x.type) for x in operands]
            return op.build(op.batch_rank, **fields).gradients
        layouts, kinds = self.partial_axes, [x.type for x in rest]
        fields["out"], fields["lse"] = zip(kinds, layouts, strict=True)
        block = parts.PartialAttention.build(op.batch_rank, **fields)
        pairs = list(zip([*rest, *block.op.results], layouts * 2, strict=True))
        merge = parts.Merge.of_parts(op.batch_rank, pairs, list(zip(kinds, layouts, strict=True)))
        return list(merge.op.results)

    def _in_the_whole(self, role: str, count: int) -> ir.Attribute:
        """The op's function for a block. It also captures the block's `count` places: its first
        query and key, the whole lengths, and with a sink whether the block takes it."""
        old = self.op.function(role)
        signature = old.attributes["function_type"].value
        name = fresh_symbol(enclosing(old, "builtin.module"), f"ring_{role}")
        with ir.InsertionPoint(old):
            new = emit.function(
                name, [*signature.inputs, *[types.i32()] * count], signature.results
            )
        arguments, at = list(body(new).arguments), (role == "score") + self.op.index_count
        arguments, places = arguments[:-count], arguments[-count:]
        with ir.InsertionPoint(body(new)):
            query, key = arguments[at : at + 2]
            key = key if role == "sink" else emit.add(key, places[1])
            arguments[at : at + 4] = [emit.add(query, places[0]), key, *places[2:4]]
            mapping: Mapping = {}
            inline(body(old), arguments, mapping)
            result = mapping[terminator(body(old)).operands[0]]
            if role == "sink":
                result = emit.select(emit.compare("ne", places[4], 0), result, -math.inf)
            emit.operation("func.return", [result])
        return ir.FlatSymbolRefAttr.get(name)


def _recomputed(scale: ir.Value) -> ir.Value:
    """Its arithmetic goes into the block, whose kernel gains by seeing that it is clamped."""
    if not isinstance(scale, ir.OpResult) or not scale.owner.name.startswith("arith."):
        return scale
    return clone(scale.owner, {x: _recomputed(x) for x in scale.owner.operands}).results[0]
