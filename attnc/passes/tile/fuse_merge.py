from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import parts
from attnc.ir.rewrite import replace, users
from attnc.passes.base import Pass


@dataclass(frozen=True)
class FuseMerge(Pass):
    """Let attention take in the partial result that it would be merged into.

        %own:2 = "attn.partial_attention"(%q, %k, %v, %scale)
        %new:2 = "attn.merge"(%out, %lse, %own#0, %own#1) {terms}
    ->  %new:2 = "attn.partial_attention"(%q, %k, %v, %scale, %out, %lse) {earlier}

    Merging is a step of the online softmax, so the kernel only has one more at its end. That
    saves a kernel, and a trip to memory and back for a result in f32.
    """

    flag = "fuse-merge"

    def run(self, module: ir.Module) -> None:
        for merge in parts.Merge.all_in(module.operation):
            op = _last_part(merge)
            if op is None:
                continue
            out, lse = ((x.value, x.axes) for x in merge.inputs[:2])
            fields = op.indexed_fields() | {"earlier_out": out, "earlier_lse": lse}
            with ir.InsertionPoint(merge.op), op.op.location:
                fused = op.build(op.batch_rank, **fields)
            replace(merge.op, list(fused.op.results))
            op.op.erase()


def _last_part(merge: parts.Merge) -> parts.PartialAttention | None:
    """The attention that gives the second of two parts, if the two ops can be one."""
    if not merge.terms or len(merge.pairs) != 4:
        return None
    op = parts.PartialAttention.producing(merge.pairs[2])
    if op is None or op.earlier_out or op.offsets:
        return None
    if any(users(x) != [merge.op] for x in op.op.results):
        return None
    own = [(x.value.type, x.axes) for x in op.outputs]
    found = [(x.value.type, x.axes) for x in (*merge.inputs, *merge.outputs)]
    return op if found == own * 3 and merge.pairs[2:] == list(op.op.results) else None
