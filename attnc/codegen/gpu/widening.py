"""Widens tiles of 8 bits on their way from one place in shared memory to another.

In Hopper's schedule a warpgroup of its own does that, beside the consumers' matmuls. It knows
nothing of the kernel's loops: its warps serve one channel each, item after item, until they are
dismissed.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from mlir import ir

from attnc.codegen import eight_bit
from attnc.codegen.gpu import ptx
from attnc.codegen.gpu.fragments import unpack_pair
from attnc.codegen.gpu.rings import Ring
from attnc.codegen.gpu.shared_tiles import SharedTile
from attnc.codegen.gpu.threads import Thread
from attnc.dialects import sched
from attnc.ir import emit, types
from attnc.targets import Gpu
from attnc.targets.layouts import CHUNK_BYTES, WARP_THREADS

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


@dataclass(frozen=True)
class WideningChannel:
    """Sends fill the `narrow` ring, `warps` widen from it into `wide`, and receives read that."""

    op: sched.Channel
    narrow: Ring
    wide: Ring
    warps: int

    @classmethod
    def of(cls, op: sched.Channel, ring: Ring, warps: int) -> WideningChannel:
        slots = emit.add(ring.slots, ring.stages * ring.slot_bytes)
        barriers = emit.add(ring.barriers, ring.stages * op.BARRIER_BYTES)
        wide = Ring(op.wide_stages, op.wide_bytes, slots, barriers, warps, ring.readers)
        return cls(op, replace(ring, readers=warps), wide, warps)

    @property
    def _last_item(self) -> ir.Value:
        """Where the number of the item that holds no tile lies. It is -1 until that is sent."""
        return emit.add(self.wide.barriers, self.wide.stages * self.op.BARRIER_BYTES)

    def initialize(self) -> None:
        self.narrow.initialize()
        self.wide.initialize()
        ptx.store_flag(self._last_item, -1)

    def dismiss(self, count: ir.Value) -> None:
        """In each thread that fills the channel, after `count` items: send one with no tile."""
        slot = self.narrow.wait_empty(count)
        ptx.store_flag(self._last_item, count)
        ptx.barrier_arrive(self.narrow.full(slot))

    def serve(self, warp: ir.Value, thread: Thread, chip: Gpu) -> None:
        """The whole work of one of its warps."""
        op, number = self.op, emit.add(emit.mul(warp, WARP_THREADS), thread.lane)

        def wait(item: ir.Value) -> list[ir.Value]:
            self.narrow.wait_full(item)
            last = ptx.from_first_lane(ptx.load_flag(self._last_item))
            return [emit.compare("ne", item, last), item]

        def pass_on(item: ir.Value) -> list[ir.Value]:
            source, slot = self.narrow.slot(item), self.wide.wait_empty(item)
            narrow = SharedTile(self.narrow.address(source), op.slot_type, op.slot_layout, thread)
            wide = SharedTile(self.wide.address(slot), op.tile_type, op.layout, thread)
            widen(narrow, wide, number, self.warps * WARP_THREADS, chip)
            ptx.fence_for_tma()
            ptx.warp_arrive(self.wide.full(slot))
            self.narrow.release(source)
            return [emit.add(item, 1)]

        emit.loop_while([emit.constant(0, types.i32())], wait, pass_on, [types.i32()])
