"""Unrolls `stablehlo.while` where it counts to a constant, as a scan over a model's layers does.

Attention is found only outside loops, and identical kernels are merged again later.
"""

from __future__ import annotations

from mlir import ir

from attnc.ir.diagnostics import error
from attnc.ir.rewrite import body, inline, producer, replace, terminator, walk

_MOST_STEPS = 256


def unroll_loops(module: ir.Module) -> None:
    while loops := walk(module.operation, "stablehlo.while"):
        loop, values = loops[0], list(loops[0].operands)
        if (steps := _steps(loop)) is None or steps > _MOST_STEPS:
            message = f"is supported only where it counts to a constant of at most {_MOST_STEPS}"
            raise error(loop, f"'{loop.name}' {message}")
        with ir.InsertionPoint(loop):
            for _ in range(steps):
                values = inline(body(loop, 1), values, {})
        replace(loop, values)


def _steps(loop: ir.Operation) -> int | None:
    test = producer(terminator(body(loop, 0)).operands[0], "stablehlo.compare")
    carried = list(body(loop, 0).arguments)
    if test is None or test.operands[0] not in carried:
        return None
    place = carried.index(test.operands[0])
    step = producer(terminator(body(loop, 1)).operands[place], "stablehlo.add")
    if step is None or step.operands[0] != body(loop, 1).arguments[place]:
        return None
    first, end, stride = map(_integer, (loop.operands[place], test.operands[1], step.operands[1]))
    is_less = "direction LT" in str(test.attributes["comparison_direction"])
    return (
        max(end - first, 0)
        if is_less and stride == 1 and first is not None and end is not None
        else None
    )


def _integer(tensor: ir.Value) -> int | None:
    op = producer(tensor, "stablehlo.constant")
    is_integer = op is not None and str(tensor.type) in ("tensor<i32>", "tensor<i64>")
    return int(op.attributes["value"][0]) if op is not None and is_integer else None
