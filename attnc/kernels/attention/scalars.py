"""The numbers that kernels derive from the scale and from the dropout rate.

Each is a Python number if the call's own is a constant. Otherwise it is a value that the host works
out before the launch, by the same float64 arithmetic, so both give the same bits.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np
from mlir import ir

from attnc.ir import emit, types
from attnc.ir.rewrite import constant_of

LOG2_E = math.log2(math.e)
_LAZY_SLACK_LOG2 = 8  # Weights then reach 2^8, which f16 holds.


def limits_of(scalar: ir.Type) -> np.finfo[np.float32] | np.finfo[np.float64]:
    return np.finfo(np.float32) if scalar == types.f32() else np.finfo(np.float64)


class Scale(NamedTuple):
    """A scale that the softmax applies itself. It is within `attn.MODERATE_SCALES`."""

    value: emit.Operand
    inverse: emit.Operand
    log2: emit.Operand  # Times log2(e): the factor from unscaled scores to base-2 exponents.
    lazy_slack: emit.Operand  # How far a row's maximum may fall behind.

    @classmethod
    def of(cls, scale: emit.Operand, scalar: ir.Type) -> Scale:
        """`scalar` is the type of the scores."""
        value = _wide(scale)
        log2 = emit.mul(value, LOG2_E)
        found = value, _quotient(1.0, value), log2, _quotient(_LAZY_SLACK_LOG2, log2)
        return cls(*(_narrow(x, scalar) for x in found))

    def times(self, factors: ir.Value) -> Scale:
        """In a kernel: the scale for each of a tile of factors, which keep it moderate."""
        inverses = emit.div(1.0, factors)
        return Scale(*map(times, (factors, inverses, factors, inverses), self))

    @property
    def is_one(self) -> bool:
        return not isinstance(self.value, ir.Value) and self.value == 1


class DropoutRate(NamedTuple):
    threshold: emit.Operand  # A weight is kept if its 16 random bits are at least the high half.
    gain: emit.Operand  # What the kept weights are multiplied by.
    inverse_gain: emit.Operand

    @classmethod
    def of(cls, probability: emit.Operand, scalar: ir.Type) -> DropoutRate:
        chance = _wide(probability)
        count = emit.minimum(emit.mul(chance, 2.0**16), 2.0**16 - 1)
        whole = _bits(emit.add(count, 2.0**52))  # The sum is rounded to a whole number.
        bits = emit.mul(whole, 2**16)
        kept = emit.sub(1.0, chance)
        if isinstance(chance, ir.Value):
            is_chance = emit.bit_and(*(emit.compare("oge", x, 0.0) for x in (chance, kept)))
            emit.check(is_chance, "dropout_p must be from 0 to 1")
            threshold = emit.convert(bits, types.i32())
            gain = emit.select(emit.compare("ogt", kept, 0.0), emit.div(1.0, kept), 0.0)
        else:
            threshold, gain = (bits + 2**31) % 2**32 - 2**31, 1 / kept if kept else 0.0
        return cls(threshold, _narrow(gain, scalar), _narrow(kept, scalar))


def spread(number: emit.Operand, like: ir.Value) -> emit.Operand:
    """One of these numbers as an operand beside a tile."""
    is_needed = isinstance(number, ir.Value) and types.is_tile(like.type)
    return emit.broadcast(number, like.type.shape) if is_needed else number


def times(tile: ir.Value, number: emit.Operand) -> ir.Value:
    return emit.mul(tile, spread(number, tile))


def _wide(number: emit.Operand) -> emit.Operand:
    known = constant_of(number) if isinstance(number, ir.Value) else number
    return emit.convert(number, types.f64()) if known is None else float(known)


def _narrow(number: emit.Operand, scalar: ir.Type) -> emit.Operand:
    return emit.convert(number, scalar) if isinstance(number, ir.Value) else number


def _quotient(a: float, b: emit.Operand) -> emit.Operand:
    return emit.div(a, b) if isinstance(b, ir.Value) else a / b


def _bits(number: emit.Operand) -> emit.Operand:
    if isinstance(number, ir.Value):
        return emit.bitcast(number, types.i64())
    return int(np.float64(number).view(np.int64))
