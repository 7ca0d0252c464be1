"""The gradient of an array that many tasks add to, at indices that only they know."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np
from mlir import ir

from attnc.dialects import indexed, tile
from attnc.ir import emit, types
from attnc.ir.structured import Mapped, emit_generic
from attnc.kernels import buffers
from attnc.kernels.copy import emit_copy_kernel

_CHUNK = 4  # Elements.
_LIMB_BITS = 32  # Of the 64 in a limb. The rest is room for 2^31 terms.


class ScatteredSums:
    """Sums in f64, whose last bits depend on the order in which the tasks run."""

    def __init__(self, result: ir.Value, scalar: ir.Type) -> None:
        """On the host, before the kernels. Terms are of type `scalar`."""
        self.result, self.scalar = result, scalar
        self.cells = buffers.zeros(emit.sizes(result), ir.F64Type.get())

    def add(self, terms: ir.Value, indices: Sequence[ir.Value]) -> None:
        """In a kernel."""
        tile.ScatterAdd.create([emit.convert(terms, ir.F64Type.get()), self.cells, *indices])

    def finish(self) -> None:
        """On the host, after the kernels."""
        every = range(self.result.type.rank)
        emit_generic(
            self._parts(every),
            self.result,
            lambda *parts: emit.convert(self._total(parts), self.result.type.element_type),
        )

    def _parts(self, axes: Sequence[int]) -> list[Mapped]:
        """What each element's sum is made of."""
        return [(self.cells, axes)]

    def _total(self, parts: Sequence[ir.Value]) -> ir.Value:
        return parts[0]


class RowSums(ScatteredSums):
    """Sums in the terms' own type, in whole chunks, to which a GPU can add four at once.

    The result is an array of keys or values. The `cells` still need clearing.
    """

    def __init__(self, result: indexed.Mapped, scalar: ir.Type) -> None:
        self.result, self.scalar = result.value, scalar
        self._rows = min(result.axes.index(indexed.K2), len(result.axes) - 2)
        *sizes, width = emit.sizes(result.value)
        width = emit.mul(emit.ceil_div(width, _CHUNK), _CHUNK)
        self.cells = emit.allocate([*sizes, width], scalar)

    def add(self, terms: ir.Value, indices: Sequence[ir.Value]) -> None:
        tile.ScatterAdd.create([terms, self.cells, *indices])

    def finish(self) -> None:
        emit_copy_kernel(emit.as_strided(self.cells), self.result, self._rows)


class ExactSums(ScatteredSums):
    """Sums in fixed point, wide enough for any float, which are the same in any order.

    A cell is a row of limbs, and a last one that counts the terms that are not finite.
    """

    def __init__(self, result: ir.Value, scalar: ir.Type) -> None:
        self.result, self.scalar = result, scalar
        self.format = np.finfo(np.float32 if scalar == types.f32() else np.float64)
        self.touched = -(-(self.format.nmant + _LIMB_BITS) // _LIMB_BITS)  # By one term.
        self.limbs = 2**self.format.nexp // _LIMB_BITS + self.touched - 1
        self.cells = buffers.zeros([*emit.sizes(result), self.limbs + 1], types.i64())

    def add(self, terms: ir.Value, indices: Sequence[ir.Value]) -> None:
        stored, width = self.format.nmant, self.format.bits
        bits = emit.convert(emit.bitcast(terms, ir.IntegerType.get_signless(width)), types.i64())
        largest = 2**self.format.nexp - 1
        field = emit.bit_and(emit.apply("arith.shrui", bits, stored), largest)
        leading = emit.select(emit.compare("eq", field, 0), 0, emit.constant(2**stored, bits.type))
        digits = emit.bit_or(emit.bit_and(bits, 2**stored - 1), leading)
        exponent = emit.sub(emit.maximum(field, 1), 1)  # Of its last bit, above the least there is.
        first, shift = emit.div(exponent, _LIMB_BITS), emit.rem(exponent, _LIMB_BITS)
        for i in range(self.touched):
            down = emit.minimum(emit.sub(i * _LIMB_BITS, shift), 63)
            moved = (
                emit.apply("arith.shrui", digits, down)
                if i
                else emit.apply("arith.shli", digits, shift)
            )
            part = emit.bit_and(moved, 2**_LIMB_BITS - 1)
            signed = emit.select(emit.compare("slt", bits, 0), emit.sub(0, part), part)
            tile.ScatterAdd.create([signed, self.cells, *indices, emit.add(first, i)])
        one, last = (emit.constant(x, bits.type) for x in (1, self.limbs))
        is_wild = emit.select(emit.compare("eq", field, largest), one, 0)
        tile.ScatterAdd.create([is_wild, self.cells, *indices, last])

    def _parts(self, axes: Sequence[int]) -> list[Mapped]:
        limbs = map(ir.AffineConstantExpr.get, range(self.limbs + 1))
        return [(self.cells, [*axes, limb]) for limb in limbs]

    def _total(self, parts: Sequence[ir.Value]) -> ir.Value:
        wide = ir.F64Type.get()
        total = emit.constant(0.0, wide)
        for i in range(self.limbs):
            limb = emit.value("arith.sitofp", [parts[i]], wide)
            power = self.format.minexp - self.format.nmant + i * _LIMB_BITS
            # In two steps, since 2^power may be beyond f64.
            scaled = emit.mul(emit.mul(limb, 2.0 ** (power // 2)), 2.0 ** (power - power // 2))
            total = emit.add(total, scaled)
        is_finite = emit.compare("eq", parts[-1], 0)
        return emit.select(is_finite, total, math.nan)
