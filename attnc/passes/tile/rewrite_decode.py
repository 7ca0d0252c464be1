from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import attn
from attnc.dialects.indexed import M
from attnc.ir import emit
from attnc.ir.rewrite import clone, replace
from attnc.passes.base import Pass


@dataclass(frozen=True)
class RewriteDecode(Pass):
    """Mark attention of up to 16 queries for decoding, where reading the keys is all the cost.

        "attn.attention"(%q: tensor<..x1x128>, ...)   ->   ... {attn.few_queries = true}

    A dynamic length is tested when the module runs:

        scf.if (length > 16) { ... {attn.few_queries = false} } else { ... = true} }

    Packed queries on a paged cache are a server's step, and are marked whatever their number.
    So is attention to lists of keys, whose tiles have only the rows that share a list.
    The op keeps its mask, scale and functions. `split-keys` then takes those that are marked.
    """

    flag = "rewrite-decode"

    def run(self, module: ir.Module) -> None:
        for op in attn.Attention.all_in(module.operation):
            if not op.can_decode or op.few_queries is not None:
                continue
            if op.key_indices:
                op.update(few_queries=True)
            elif op.offsets:
                op.update(few_queries=bool(op.cache) or None, many_rows=bool(op.cache))
            elif op.has_few_queries is None:
                with ir.InsertionPoint(op.op), op.op.location:
                    _choose_at_run_time(op)
            elif op.has_few_queries:
                op.update(few_queries=True)


def _choose_at_run_time(op: attn.Attention) -> None:
    def arm(few: bool) -> list[ir.Value]:
        copy = attn.Attention(clone(op.op, {}))
        copy.update(few_queries=few)
        return list(copy.op.results)

    query = op.inputs[0]
    length = emit.size(query.value, query.axes.index(M))
    is_long = emit.compare("sgt", length, attn.DECODE_QUERIES)
    kinds = [x.type for x in op.op.results]
    replace(op.op, emit.branch(is_long, lambda: arm(False), lambda: arm(True), kinds))
