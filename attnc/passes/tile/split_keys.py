from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.dialects import attn, parts, rt, sched
from attnc.ir import emit
from attnc.ir.rewrite import replace
from attnc.passes.base import Pass

_COOPERATIVE_BLOCKS = 4  # That a multiprocessor needs, to have enough reads under way.


@dataclass(frozen=True)
class SplitKeys(Pass):
    """Let a decode op divide its keys among enough tasks to fill the machine.

        "attn.attention"(...) {attn.few_queries = true}   ->   "attn.split_attention"(..., %workers)

    `tile-attention` then writes a kernel that plans the tasks from the lengths, one that runs them,
    and one that merges the parts.
    """

    flag = "split-keys"
    target: str = "cpu"

    def run(self, module: ir.Module) -> None:
        target = targets.by_name(self.target)
        for op in attn.Attention.all_in(module.operation):
            if op.few_queries and op.can_decode:
                with ir.InsertionPoint(op.op), op.op.location:
                    split = parts.SplitAttention.of(**op.fields(), workers=_workers(op, target))
                replace(op.op, list(split.op.results))


def _workers(op: attn.Attention, target: targets.Target) -> ir.Value:
    """How many tasks run at once."""
    count = rt.processor_count()
    if isinstance(target, targets.Cpu) or sched.can_specialize(target, [op.query.type]):
        return count
    return emit.mul(count, _COOPERATIVE_BLOCKS)
