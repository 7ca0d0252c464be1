"""Writes torch ops that torch-mlir lowers wrongly, or not at all, as others that it gets right."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence

from mlir import ir

from attnc.frontend.torch_dialect.casts import name_of
from attnc.ir import emit
from attnc.ir.rewrite import producer, replace, walk

_Rule = Callable[[ir.Operation], Sequence[ir.Value] | None]


def rewrite_torch_ops(module: ir.Module) -> None:
    for op in walk(module.operation, *_RULES):
        with ir.InsertionPoint(op), op.location:
            if (results := _RULES[op.name](op)) is not None:
                replace(op, results)


def _renamed(op: ir.Operation, name: str, operands: Sequence[ir.Value]) -> list[ir.Value]:
    return list(
        emit.operation(f"torch.aten.{name}", operands, [x.type for x in op.results]).results
    )


def _stable_sort(op: ir.Operation) -> list[ir.Value] | None:
    """attnc's sort is always stable."""
    if name_of(op) != "torch.aten.sort.stable":
        return None
    return _renamed(op, "sort", [x for i, x in enumerate(op.operands) if i != 1])


def _tanh_gelu(op: ir.Operation) -> list[ir.Value] | None:
    """torch-mlir's sqrt(2 / pi) is wrong in the fourth digit. (1 + tanh(y)) / 2 is sigmoid(2y)."""
    how = producer(op.operands[1], "torch.constant.str") if len(op.operands) == 2 else None
    if how is None or str(how.attributes.get("value")) != '"tanh"':
        return None

    def number(value: float) -> ir.Value:
        type_ = ir.Type.parse("!torch.float")
        return emit.value("torch.constant.float", [], type_, value=ir.FloatAttr.get_f64(value))

    def step(name: str, *operands: ir.Value) -> ir.Value:
        return _renamed(op, name, operands)[0]

    x, rate = op.operands[0], 2 * math.sqrt(2 / math.pi)
    bend = step("mul.Scalar", step("mul.Tensor", x, x), number(0.044715 * rate))
    slope = step("add.Scalar", bend, number(rate), number(1.0))
    return [step("mul.Tensor", x, step("sigmoid", step("mul.Tensor", x, slope)))]


_RULES: dict[str, _Rule] = {
    "torch.aten.__and__.Tensor": lambda op: _renamed(op, "bitwise_and.Tensor", list(op.operands)),
    "torch.aten.__or__.Tensor": lambda op: _renamed(op, "bitwise_or.Tensor", list(op.operands)),
    "torch.aten.gelu": _tanh_gelu,
    "torch.operator": _stable_sort,
}
