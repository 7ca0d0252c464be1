"""Which weights dropout keeps: a function of the seed and the position alone.

The generator is Philox 2x32 (Salmon et al., "Parallel random numbers: as easy as 1, 2, 3", 2011).
It has no state, so every target and every tiling drops the same elements.
"""

from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.ir import emit, types
from attnc.kernels.attention.scalars import DropoutRate, spread

_MULTIPLIER, _KEY_STEP = 0xD256D193, 0x9E3779B9 - 2**32
_ROW_ROUNDS, _ELEMENT_ROUNDS = 10, 7


def _spread(x: ir.Value, other: ir.Value) -> ir.Value:
    """To the shape that covers both. In the body of a linalg op, all are scalars."""
    shapes = [value.type.shape for value in (x, other) if types.is_tile(value.type)]
    return emit.broadcast(x, [max(sizes) for sizes in zip(*shapes, strict=True)]) if shapes else x


def _halves(x: ir.Value) -> tuple[ir.Value, ir.Value]:
    """The high and the low 32 bits."""
    return emit.convert(emit.apply("arith.shrui", x, 32), types.i32()), emit.convert(x, types.i32())


def _philox(a: ir.Value, b: ir.Value, keys: list[ir.Value]) -> tuple[ir.Value, ir.Value]:
    """One round for each key."""
    for key in keys:
        wide = emit.value("arith.extui", [a], types.with_element(a.type, types.i64()))
        high, low = _halves(emit.mul(wide, _MULTIPLIER))
        a, b = emit.bit_xor(emit.bit_xor(high, _spread(key, a)), b), low
    return a, b


def _round_keys(key: ir.Value, rounds: int) -> list[ir.Value]:
    keys = [key]
    while len(keys) < rounds:
        keys.append(emit.add(keys[-1], _KEY_STEP))
    return keys


@dataclass(frozen=True)
class Dropout:
    """Each row gets 64 random bits from (seed, batch, row). They key its elements' generator."""

    rate: DropoutRate
    row_counter: ir.Value
    row_key: ir.Value
    first_key: ir.Value | None = None  # Its position, if the keys are part of a longer sequence.

    @classmethod
    def for_rows(
        cls, rate: DropoutRate, seed: ir.Value, batch: ir.Value, rows: ir.Value
    ) -> Dropout:
        """`seed` is an i64, `batch` the flat batch index in i32, `rows` the queries' positions."""
        high, low = _halves(seed)
        counter = _philox(rows, _spread(batch, rows), _round_keys(low, _ROW_ROUNDS))
        return cls(rate, *_philox(*counter, _round_keys(high, _ROW_ROUNDS)))

    def keeps(self, keys: ir.Value) -> ir.Value:
        """`keys` is a tile of positions that runs the other way."""
        if self.first_key is not None:
            keys = emit.add(keys, emit.broadcast(self.first_key, keys.type.shape))
        a, b = _spread(keys, self.row_counter), _spread(self.row_counter, keys)
        bits, _ = _philox(a, b, _round_keys(self.row_key, _ELEMENT_ROUNDS))
        return emit.compare("uge", bits, spread(self.rate.threshold, bits))
