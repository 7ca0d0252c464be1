from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.analysis.raising import softmax
from attnc.analysis.raising.found import Found, Mismatch, Parts, find
from attnc.analysis.raising.writing import write_attention
from attnc.analysis.symbolic.elements import Elements
from attnc.analysis.symbolic.sizes import Sizes
from attnc.analysis.symbolic.terms import Term
from attnc.analysis.tensor_code import erase_unused, tensor_functions
from attnc.ir.diagnostics import remark
from attnc.ir.rewrite import body, captured, ops, producer, users, walk
from attnc.ir.structured import Structured
from attnc.passes.base import Pass


@dataclass(frozen=True)
class RaiseAttention(Pass):
    """Replace a matmul, a softmax and a second matmul by attn.attention.

        %s = linalg.batch_matmul %q, transpose(%k)
        %s = ... scale, masks and other elementwise ops ...
        %p = ... maximum, exponential, sum and division ...
        %o = linalg.batch_matmul %p, %v

    becomes

        %o = "attn.attention"(%q, %k, %v, %scale) {mask_fn = @mask, score_fn = @score}

    It matches on the formula for one element of the result, so the names of the ops and the
    reshapes between them do not matter. Where a softmax stays as it is, a remark says why.
    """

    flag = "raise-attention"

    def run(self, module: ir.Module) -> None:
        for function in tensor_functions(module, "linalg."):
            if not walk(function, "math.exp"):
                continue
            candidates, after_matmul = _survey(function)
            sizes = Sizes(function) if candidates else None
            for op in candidates:
                assert sizes is not None
                try:
                    write_attention(_match(op, sizes, after_matmul))
                except Mismatch as reason:
                    if reason.args:
                        remark(op, f"this attention is not fused, because {reason}")
                except RecursionError:
                    remark(op, "this attention is not fused, because its scores take too many ops")
            if candidates:
                erase_unused(function)


def _survey(function: ir.Operation) -> tuple[list[ir.Operation], set[ir.Value]]:
    """The matmuls that take an exponential of another, and all that comes of any matmul."""
    candidates, after_matmul, after_exp = [], set[ir.Value](), set[ir.Value]()
    for op in ops(body(function)):
        nest, operands = Structured.of(op), captured(op)
        if nest is not None and len(op.results) and (nest.is_matmul or _sums_products(nest)):
            if after_exp.intersection(operands):
                candidates.append(op)
            after_matmul.update(op.results)
        elif after_matmul.intersection(operands):
            after_matmul.update(op.results)
            if after_exp.intersection(operands) or walk(op, "math.exp"):
                after_exp.update(op.results)
    return candidates, after_matmul


def _sums_products(nest: Structured) -> bool:
    factors = Structured.of(producer(nest.operands[0])) if nest.reduced else None
    if factors is None or not producer(nest.yielded[0], "arith.addf"):
        return False
    return producer(factors.yielded[0], "arith.mulf") is not None


def _match(op: ir.Operation, sizes: Sizes, after_matmul: set[ir.Value]) -> Found:
    first: list[ir.Operation] = []

    def recognise(elements: Elements, result: Term) -> Parts:
        parts, matmul = softmax.recognise(elements, result)
        first[:] = [matmul]
        return parts

    found = find(op.results[0], sizes, after_matmul.__contains__, recognise)
    pending, reached = list(first), {producer(found.root)}
    while pending:
        for user in (user for x in pending.pop().results for user in users(x)):
            if user not in found.elements.seen:
                raise Mismatch(f"its scores or probabilities are used elsewhere, by '{user.name}'")
            if user not in reached:
                reached.add(user)
                pending.append(user)
    return found
