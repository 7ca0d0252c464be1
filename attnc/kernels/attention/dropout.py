"""Which weights dropout keeps: a function of the seed and the position alone.

The generator is Philox 2x32 (Salmon et al., "Parallel random numbers: as easy as 1, 2, 3", 2011).
It has no state, so every target and every tiling drops the same elements. One call gives 16 bits to
each of four weights, 8 queries and 8 keys apart. A GPU's thread holds all four, whether the queries
run down a tile or across it, and so makes the call once.
"""

from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.ir import emit, types
from attnc.kernels.attention.scalars import DropoutRate, spread

_MULTIPLIER, _KEY_STEP = 0xD256D193, 0x9E3779B9
_STREAM_ROUNDS, _WEIGHT_ROUNDS = 10, 7
_APART = 8


def _alike(*values: emit.Operand) -> list[emit.Operand]:
    """With the shape that covers them all. In the body of a linalg op, all are scalars."""
    given = [x for x in values if isinstance(x, ir.Value)]
    shapes = [x.type.shape for x in given if types.is_tile(x.type)]
    shape = [max(sizes) for sizes in zip(*shapes, strict=True)]
    return [emit.broadcast(x, shape) if shape and isinstance(x, ir.Value) else x for x in values]


def _halves(x: ir.Value) -> tuple[ir.Value, ir.Value]:
    """The high and the low 32 bits."""
    return emit.convert(emit.apply("arith.shrui", x, 32), types.i32()), emit.convert(x, types.i32())


def _philox(a: ir.Value, b: ir.Value, key: emit.Operand, rounds: int) -> tuple[ir.Value, ir.Value]:
    for number in range(rounds):
        wide = emit.value("arith.extui", [a], types.with_element(a.type, types.i64()))
        high, low = _halves(emit.mul(wide, _MULTIPLIER))
        bump = (number * _KEY_STEP + 2**31) % 2**32 - 2**31
        a, b = emit.bit_xor(*_alike(emit.bit_xor(*_alike(high, emit.add(key, bump))), b)), low
    return a, b


@dataclass(frozen=True)
class Dropout:
    """For one head of one sequence. Its 64 random bits move its counters away from any other's."""

    rate: DropoutRate
    salts: tuple[ir.Value, ir.Value]

    @classmethod
    def of(cls, rate: DropoutRate, seed: ir.Value, batch: ir.Value) -> Dropout:
        """`seed` is an i64, and `batch` the flat batch index in i32."""
        high, low = _halves(seed)
        return cls(rate, _philox(batch, high, low, _STREAM_ROUNDS))

    def keeps(self, queries: ir.Value, keys: ir.Value) -> ir.Value:
        """They are positions: a tile of one column and a tile of one row, in either order."""
        a, b = (
            emit.bit_xor(*_alike(emit.bit_and(x, ~_APART), salt))
            for x, salt in zip((queries, keys), self.salts, strict=True)
        )
        first_query, first_key = (
            emit.compare("eq", emit.bit_and(x, _APART), 0) for x in (queries, keys)
        )
        word = emit.select(*_alike(first_key, *_philox(a, b, 0, _WEIGHT_ROUNDS)))
        bits = emit.select(*_alike(first_query, word, emit.mul(word, 2**16)))
        return emit.compare("uge", bits, spread(self.rate.threshold, bits))
