"""`stablehlo.dot_general` on floats. Its own lowering would sum in 16 bits, and refuses an
`algorithm`."""

from __future__ import annotations

from mlir import ir

from attnc.frontend import unfused
from attnc.frontend.stablehlo.axes import axes_in
from attnc.frontend.unfused import Dim, Labelled


def matmul(op: ir.Operation) -> ir.Value:
    listed = axes_in(op, "dot_dimension_numbers")
    factors, free = [], list[Dim]()
    for side, operand in zip(("lhs", "rhs"), op.operands, strict=True):
        shared = {
            axis: (role, i)
            for role in ("batching", "contracting")
            for i, axis in enumerate(listed[f"{side}_{role}_dimensions"])
        }
        axes = range(operand.type.rank)
        free += [(side, axis) for axis in axes if axis not in shared]
        factors.append(Labelled(operand, [shared.get(axis, (side, axis)) for axis in axes]))
    batch = [("batching", i) for i in range(len(listed["lhs_batching_dimensions"]))]
    product = unfused.matmul(factors[0], factors[1], [*batch, *free])
    return unfused.converted(product, op.results[0].type.element_type).value
