from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import parts
from attnc.dialects.indexed import MEMBER, POSITION, M, Mapped
from attnc.ir import emit, reshapes, types
from attnc.ir.rewrite import replace
from attnc.passes.base import Pass


@dataclass(frozen=True)
class PackHeads(Pass):
    """Make the query heads of a group the rows of one decode tile, so they share a read of K and V.

        query: (b, h, g, m, k1)    ->    (b, h, m floordiv s0, m mod s0, k1)
        key:   (b, h, k2, k1)            (b, h, k2, k1)

    The batch dim `g` goes, and m runs over the group's heads and their queries, with s0 the query
    length. No input is copied, and the functions still get the head and the position. The results
    have one axis for both, so it must be possible to split that again, as it is after `split-keys`.
    """

    flag = "pack-heads"

    def run(self, module: ir.Module) -> None:
        for op in parts.PartialAttention.all_in(module.operation):
            group = op.group_dim
            if not op.is_split or op.packs_heads or group is None:
                continue
            if all(x.axes[x.axes.index(group) + 1 :][:1] == (M,) for x in op.outputs):
                with ir.InsertionPoint(op.op), op.op.location:
                    _pack(op, group)


def _pack(op: parts.PartialAttention, group: int) -> None:
    renamed: dict[int | None, int] = {group: MEMBER, M: POSITION}
    query = op.inputs[0]
    sizes = [emit.size(query.value, query.axes.index(dim)) for dim in renamed]

    def merged(x: Mapped) -> tuple[ir.Type, list[int | None]]:
        shape, axis = types.extents(x.value.type), x.axes.index(group)
        members, length = shape[axis : axis + 2]
        shape[axis : axis + 2] = [None if members is None or length is None else members * length]
        return types.tensor(shape, x.value.type.element_type), [d for d in x.axes if d != group]

    def restored(new: ir.Value, old: Mapped) -> ir.Value:
        axis = old.axes.index(group)
        pairs = zip(types.extents(old.value.type)[axis:], sizes, strict=False)
        return reshapes.split_axis(
            new, axis, *(emit.constant(b) if a is None else a for a, b in pairs)
        )

    fields = op.fields() | {x.role: merged(x) for x in op.outputs}
    fields |= {x.role: (x.value, [renamed.get(dim, dim) for dim in x.axes]) for x in op.inputs}
    packed = op.build(op.batch_rank - 1, **fields)
    replace(op.op, list(map(restored, packed.op.results, op.outputs)))
