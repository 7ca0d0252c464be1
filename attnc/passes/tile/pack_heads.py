from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import grad, parts
from attnc.dialects.indexed import MEMBER, POSITION, M
from attnc.ir.rewrite import replace
from attnc.passes.base import Pass
from attnc.targets.layouts import GROUP_ROWS


@dataclass(frozen=True)
class PackHeads(Pass):
    """Make the query heads of a group the rows of one decode tile, so they share a read of K and V.

        query: (b, h, g, m, k1)    ->    (b, h, m mod s0, m floordiv s0, k1)
        key:   (b, h, k2, k1)            (b, h, k2, k1)

    The batch dim `g` goes, and m runs over the queries and, faster, over their s0 heads. So a
    tile's rows are neighbours in the sequence, and see much the same keys. Nothing is copied, and
    the functions still get the head and the position. The gradients of
    attention to lists of keys are packed too, unless their blocks of queries fill tiles.
    """

    flag = "pack-heads"

    def run(self, module: ir.Module) -> None:
        listed = (x for x in grad.AttentionGrad.all_in(module.operation) if x.key_indices)
        gradients = (x for x in listed if x.block_size[0] % GROUP_ROWS)
        for op in (*parts.SplitAttention.all_in(module.operation), *gradients):
            if op.packs_heads or op.group_dim is None or op.seed:
                continue
            renamed: dict[int | None, int] = {op.group_dim: MEMBER, M: POSITION}
            fields = op.fields()
            for x in (x for x in (*op.inputs, *op.outputs) if x.role in fields):
                fields[x.role] = fields[x.role], [renamed.get(dim, dim) for dim in x.axes]
            with ir.InsertionPoint(op.op), op.op.location:
                packed = op.build(op.batch_rank - 1, **fields)
            replace(op.op, list(packed.op.results))
