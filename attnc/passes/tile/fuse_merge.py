from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import attn, parts
from attnc.ir.rewrite import attributes_of, replace, users
from attnc.passes.base import Pass


@dataclass(frozen=True)
class FuseMerge(Pass):
    """Let attention take in the partial result that it would be merged into.

        %own:2 = "attn.attention"(%q, %k, %v, %scale) {partial, terms}
        %new:2 = "attn.merge"(%out, %lse, %own#0, %own#1) {terms}
    ->  %new:2 = "attn.attention"(%q, %k, %v, %scale, %out, %lse) {partial, terms, resumes}

    Merging is a step of the online softmax, so the kernel only has one more at its end. That
    saves a kernel, and a trip to memory and back for a result in f32.
    """

    flag = "fuse-merge"

    def run(self, module: ir.Module) -> None:
        for merge in parts.Merge.all_in(module.operation):
            op = _last_part(merge)
            if op is None:
                continue
            count, attributes = len(op.inputs), attributes_of(op.op)
            layouts = [x.axes for x in (*op.inputs, *merge.inputs[:2], *merge.outputs)]
            attributes |= {"indexing_maps": op.maps_of(op.batch_rank, layouts), "resumes": True}
            operands = [*op.operands[:count], *merge.operands[:2], *op.operands[count:]]
            with ir.InsertionPoint(merge.op), op.op.location:
                fused = op.create(operands, [x.type for x in merge.op.results], **attributes)
            replace(merge.op, list(fused.op.results))
            op.op.erase()


def _last_part(merge: parts.Merge) -> attn.Attention | None:
    """The attention that gives the second of two parts, if the two ops can be one."""
    if not merge.has("terms") or merge.has("split") or len(merge.operands) != 4:
        return None
    op = attn.Attention.producing(merge.operands[2])
    if op is None or not op.has("partial") or not op.has("terms"):
        return None
    if op.has("resumes") or op.has("packed") or any(users(x) != [merge.op] for x in op.op.results):
        return None
    own = [(x.value.type, x.axes) for x in op.outputs]
    found = [(x.value.type, x.axes) for x in (*merge.inputs, *merge.outputs)]
    return op if found == own * 3 and merge.operands[2:] == list(op.op.results) else None
