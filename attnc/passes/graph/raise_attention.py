from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects.diagnostics import remark
from attnc.dialects.rewrite import body, captured, ops, producer, users, walk
from attnc.dialects.structured import Structured
from attnc.passes.base import Pass
from attnc.passes.graph.cleanup import erase_unused, tensor_functions
from attnc.passes.raising import softmax
from attnc.passes.raising.found import Found, Mismatch, Parts, find
from attnc.passes.raising.writing import write_attention
from attnc.passes.symbolic.elements import Elements
from attnc.passes.symbolic.sizes import Sizes
from attnc.passes.symbolic.terms import Term


@dataclass(frozen=True)
class RaiseAttention(Pass):
    """Replace a product, a softmax and a second product by attn.attention.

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
            candidates, after_product = _survey(function)
            sizes = Sizes(function) if candidates else None
            for op in candidates:
                assert sizes is not None
                try:
                    write_attention(_match(op, sizes, after_product))
                except Mismatch as reason:
                    if reason.args:
                        remark(op, f"this attention is not fused, because {reason}")
                except RecursionError:
                    remark(op, "this attention is not fused, because its scores take too many ops")
            if candidates:
                erase_unused(function)


def _survey(function: ir.Operation) -> tuple[list[ir.Operation], set[ir.Value]]:
    """The products that take an exponential of another, and all that comes of any product."""
    candidates, after_product, after_exp = [], set[ir.Value](), set[ir.Value]()
    for op in ops(body(function)):
        nest, operands = Structured.of(op), captured(op)
        if nest is not None and len(op.results) and (nest.is_product or _sums_products(nest)):
            if after_exp.intersection(operands):
                candidates.append(op)
            after_product.update(op.results)
        elif after_product.intersection(operands):
            after_product.update(op.results)
            if after_exp.intersection(operands) or walk(op, "math.exp"):
                after_exp.update(op.results)
    return candidates, after_product


def _sums_products(nest: Structured) -> bool:
    factors = Structured.of(producer(nest.operands[0])) if nest.reduced else None
    if factors is None or not producer(nest.yielded[0], "arith.addf"):
        return False
    return producer(factors.yielded[0], "arith.mulf") is not None


def _match(op: ir.Operation, sizes: Sizes, after_product: set[ir.Value]) -> Found:
    first: list[ir.Operation] = []

    def recognise(elements: Elements, result: Term) -> Parts:
        parts, product = softmax.recognise(elements, result)
        first[:] = [product]
        return parts

    found = find(op.results[0], sizes, after_product.__contains__, recognise)
    pending, reached = list(first), {producer(found.root)}
    while pending:
        for user in (user for x in pending.pop().results for user in users(x)):
            if user not in found.elements.seen:
                raise Mismatch(f"its scores or probabilities are used elsewhere, by '{user.name}'")
            if user not in reached:
                reached.add(user)
                pending.append(user)
    return found
