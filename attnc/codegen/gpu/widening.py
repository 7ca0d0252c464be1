"""Widens tiles of 8 bits on their way from one place in shared memory to another."""

from __future__ import annotations

import math
from dataclasses import replace

from mlir import ir

from attnc.codegen import eight_bit
from attnc.codegen.gpu import ptx
from attnc.codegen.gpu.fragments import unpack_pair
from attnc.codegen.gpu.shared_tiles import SharedTile
from attnc.ir import emit, types
from attnc.targets import Gpu
from attnc.targets.layouts import CHUNK_BYTES

_READ_TOGETHER = 2  # Chunks, so that the wait for one is spent on the other.
_I8_AS_F16 = 0x6480  # 1152. Its last byte counts in ones, from -128.


def _as_halves(word: ir.Value, stored: ir.Type, chip: Gpu) -> list[ir.Value]:
    """From four elements in a word, two words with a pair of f16 each."""
    if stored == types.i8():
        unsigned = emit.bit_xor(word, 0x80808080 - 2**32)
        pairs = (ptx.pick_bytes(unsigned, 0x64, order) for order in (0x4140, 0x4342))
        return [ptx.of_pairs("sub", pair, _I8_AS_F16) for pair in pairs]
    if isinstance(stored, ir.Float8E4M3FNType) and chip.has_e4m3:
        return ptx.e4m3_pairs(word)
    high_bytes = [ptx.pick_bytes(word, 0, order) for order in (0x1404, 0x3424)]
    if isinstance(stored, ir.Float8E5M2Type):
        return high_bytes
    return [ptx.of_pairs("mul", eight_bit.e4m3_as_f16(pair), 0x5C00) for pair in high_bytes]  # 256.


def _widened(word: ir.Value, stored: ir.Type, wide: ir.Type, chip: Gpu) -> list[ir.Value]:
    pairs = _as_halves(word, stored, chip)
    if wide == types.f16():
        return pairs
    singles = (emit.convert(x, types.f32()) for p in pairs for x in unpack_pair(p, types.f16()))
    a, b, c, d = (emit.bitcast(x, types.i32()) for x in singles)
    return [ptx.pick_bytes(a, b, 0x7632), ptx.pick_bytes(c, d, 0x7632)]  # Each fits its high half.


def widen(narrow: SharedTile, wide: SharedTile, number: ir.Value, threads: int, chip: Gpu) -> None:
    """Do the share of one of so many threads. Neighbours take different rows, and so banks."""
    rows, columns = narrow.type.shape
    down, chunks = math.gcd(rows, threads), columns // CHUNK_BYTES
    across = math.gcd(threads // down, chunks)
    own_row, group = emit.rem(number, down), emit.div(number, down)
    kinds = narrow.type.element_type, wide.type.element_type

    def place(tile: SharedTile, row: int, column: int) -> ptx.SharedAddress:
        if across == 1:
            return tile.at((own_row, row), (0, column))
        own = emit.add(emit.mul(emit.rem(group, across), CHUNK_BYTES), column)
        return replace(tile, origin=own).at((own_row, row), (0, 0))

    starts = range(0, columns, across * CHUNK_BYTES)
    corners = [(row, column) for row in range(0, rows, down) for column in starts]
    for first in range(0, len(corners), _READ_TOGETHER):
        some = corners[first : first + _READ_TOGETHER]
        read = [ptx.load_chunk(place(narrow, *corner)) for corner in some]
        for (row, column), words in zip(some, read, strict=True):
            words = [x for word in words for x in _widened(word, *kinds, chip)]
            ptx.store_chunk(place(wide, row, column), words[:4])
            ptx.store_chunk(place(wide, row, column + CHUNK_BYTES // 2), words[4:])
