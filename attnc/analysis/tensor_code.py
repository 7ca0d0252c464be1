"""Finds the functions that hold tensor code, and tidies them after a rewrite."""

from __future__ import annotations

from mlir import ir

from attnc.dialects import attn
from attnc.ir.rewrite import body, ops, run_upstream, users, walk

_WITHOUT_EFFECTS = ("affine", "arith", "linalg", "math", "tensor")


def tensor_functions(module: ir.Module, *names: str) -> list[ir.Operation]:
    """Those of one block in which an op gives a tensor, and has a name that starts like this."""

    def counts(op: ir.Operation) -> bool:
        on_tensors = any(isinstance(x.type, ir.RankedTensorType) for x in op.results)
        return op.name.startswith(names) and on_tensors

    functions = (op for op in ops(module.body) if op.name == "func.func")
    return [
        f for f in functions if len(f.regions[0].blocks) == 1 and any(map(counts, ops(body(f))))
    ]


def erase_unused(function: ir.Operation) -> None:
    """Unlike upstream's canonicalizer, this changes no op that stays."""
    for op in reversed(ops(body(function))):
        is_pure = op.name.partition(".")[0] in _WITHOUT_EFFECTS or op.name == attn.Attention.name
        is_unused = len(op.results) and not any(map(users, op.results))
        if is_pure and is_unused and not walk(op, "cf.assert"):
            op.erase()
    run_upstream(function, "cse")
