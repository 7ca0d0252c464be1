from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import attn, grad
from attnc.expansions.ring.shards import Shards
from attnc.expansions.ring.steps import emit_backward, emit_forward
from attnc.ir.diagnostics import remark
from attnc.ir.rewrite import enclosing, replace
from attnc.passes.base import Pass, Upstream

_MOST_RANKS = 2**14  # Each has a step in the IR.
_UNSUITED = {
    "packed": "its sequences are packed",
    "key_lengths": "it reads a cache",
    "split": "it is already lowered for decoding",
}


@dataclass(frozen=True)
class FormRing(Pass):
    """Turn attention that is marked `ring` into the steps of one rank in a ring of `size`.

        %out = "attn.attention"(%q, %k, %v, ...) {ring = "zigzag"}      // On this rank's shards.

    becomes `size` calls of a step, each but the last between a `ring.send` and its `ring.wait`:

        %kv = "ring.pack"(%k, %v)
        %transfer = "ring.send"(%kv)
        %sums = call @ring_step(%rank, %k, %v, %zeros)
        %k1, %v1 = "ring.unpack"("ring.wait"(%transfer))
        ...
        %out = arith.truncf %sums

    A step calls `@ring_block` for each pair of chunks that the mask function may leave visible.
    That holds an `attn.partial_attention`, whose functions and dropout see global positions, and
    the `attn.merge` of its result into the sums.

    `attn.attention_grad` becomes such steps too. With no `size`, a marked op is ordinary attention.
    """

    flag = "form-ring"
    size: int = 0

    def __post_init__(self) -> None:
        if self.size > _MOST_RANKS:
            raise ValueError(f"a ring may have at most {_MOST_RANKS} ranks, got {self.size}")

    def run(self, module: ir.Module) -> None:
        functions, is_changed = attn.functions_in(module), False
        for op in attn.all_like_attention(module.operation):
            found = op.op
            if not op.ring and (op.has_lse_terms or not self.size):
                continue
            if reason := self._obstacle(op):
                remark(found, f"this attention is not made a ring: {reason}")
                continue
            with ir.InsertionPoint(found), found.location:
                shards = Shards(op, self.size)
                if isinstance(op, grad.AttentionGrad):
                    replace(found, emit_backward(op, shards))
                else:
                    replace(found, emit_forward(shards))
            is_changed = True
        if is_changed:
            for unused in functions - attn.functions_in(module):
                unused.erase()
            Upstream("cse").run(module)

    def _obstacle(self, op: attn.AttentionLike) -> str | None:
        if not op.has("ring"):
            return "it has no 'ring' attribute"
        if self.size < 2:
            return f"the ring's size must be above 1, and is {self.size or 'not given'}"
        if isinstance(op, grad.AttentionGrad) and not op.has_lse_terms:
            return "it needs its lse as terms"
        if op.mask:
            return "its mask is a tensor, which has no global positions; use a mask function"
        if enclosing(op.op, "func.func") is None:
            return "it is outside any function"
        return next((reason for name, reason in _UNSUITED.items() if op.has(name)), None)
