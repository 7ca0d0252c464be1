"""The halves of a 32-bit integer times a 32-bit constant, which a random generator is made of.

Written as a product in 64 bits, each takes LLVM many shuffles, to widen a vector and narrow it
again. Here the even lanes are multiplied where they lie, and then the odd ones.
"""

from __future__ import annotations

from typing import NamedTuple

from mlir import ir

from attnc.ir import emit, types
from attnc.ir.rewrite import constant_of, producer

_BITS = 32


class Half(NamedTuple):
    """Of the product of the tile `factor`, unsigned, and `constant`."""

    factor: ir.Value
    constant: int
    is_high: bool

    @classmethod
    def given_by(cls, op: ir.Operation) -> Half | None:
        if op.name != "arith.trunci" or types.element(op.results[0].type) != types.i32():
            return None
        shift = producer(op.operands[0], "arith.shrui")
        if shift is not None and constant_of(shift.operands[1]) != _BITS:
            return None
        product = producer((shift or op).operands[0], "arith.muli")
        widening = product and producer(product.operands[0], "arith.extui")
        if product is None or widening is None or widening.operands[0].type != op.results[0].type:
            return None
        constant = constant_of(product.operands[1])
        if constant is None or not 0 <= constant < 2**_BITS:
            return None
        return cls(widening.operands[0], int(constant), shift is not None)

    def of(self, vector: ir.Value) -> ir.Value:
        """For a vector of the factor. attnc's CPUs are all little-endian."""
        (lanes,) = vector.type.shape
        pairs = emit.value("vector.bitcast", [vector], ir.VectorType.get([lanes // 2], types.i64()))
        even, odd = (
            emit.value("vector.bitcast", [emit.mul(x, self.constant)], vector.type)
            for x in (emit.bit_and(pairs, 2**_BITS - 1), emit.apply("arith.shrui", pairs, _BITS))
        )
        mask = [i - i % 2 + self.is_high + lanes * (i % 2) for i in range(lanes)]
        return emit.value("vector.shuffle", [even, odd], vector.type, mask=mask)
