"""Copies rows that each have a place of their own into shared memory, with cp.async.

TMA copies boxes, and would take an instruction for each row. Here a lane works out where one row
lies, and the lanes then pass those addresses round, so that eight at a time copy a whole cache
line.
"""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence
from typing import Any

from mlir import ir

from attnc.codegen.gpu import global_memory, ptx
from attnc.codegen.gpu.fragments import from_bits
from attnc.codegen.gpu.shared_tiles import SharedTile
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.ir.rewrite import attributes_of, constant_of
from attnc.targets.layouts import CHUNK_BYTES, SWIZZLE_ROWS, WARP_THREADS


def indices_of_row(
    indices: Sequence[ir.Value], row: ir.Value, values: Mapping[ir.Value, Any]
) -> list[ir.Value]:
    """The indices of an access for one of its rows.

    `values` has the kernel's scalars and arrays.
    """

    @functools.cache
    def element(value: ir.Value) -> Any:
        if not types.is_tile(value.type):
            return values[value]
        op, scalar = value.owner.operation, value.type.element_type
        if op.name == "arith.constant":
            return emit.constant(constant_of(value), scalar)
        if op.name == tile.Iota.name:
            return row if value.type.shape[0] > 1 else emit.constant(0, scalar)
        operands = list(map(element, op.operands))
        if op.name == "vector.broadcast":
            return operands[0]
        if op.name == tile.Gather.name:
            return from_bits(global_memory.element(operands[0], operands[1:], scalar), scalar)
        attributes = {k: v for k, v in attributes_of(op).items() if not k.startswith("tile.")}
        return emit.value(op.name, operands, scalar, **attributes)

    return list(map(element, indices))


class RowCopy:
    """The share of a gathered tile that one of `warps` copies. Making it finds the rows."""

    def __init__(
        self,
        op: sched.Send,
        rows: global_memory.Gathered,
        warp: ir.Value,
        warps: int,
        lane: ir.Value,
    ) -> None:
        self._op, self._lane, height = op, lane, op.tile_type.shape[0]
        self._chunks = emit.ceil_div(sched.row_bytes(op.tile_type), CHUNK_BYTES)
        self._across = min(SWIZZLE_ROWS, 1 << (self._chunks - 1).bit_length())  # Lanes to a row.
        grain = max(WARP_THREADS // self._across, SWIZZLE_ROWS)
        self._count = emit.ceil_div(height, warps * grain) * grain  # Of the warp's rows.
        self._first, self._is_even = emit.mul(warp, self._count), self._count * warps == height
        size, self._addresses = types.size_bytes(op.tile_type), []
        for start in range(0, self._count, WARP_THREADS):
            at, is_inside = rows.row(emit.add(emit.add(self._first, start), lane))
            address = rows.array.address_of(at, contiguous_bytes=size)
            self._addresses.append(emit.select(is_inside, address, 0))
        self._bytes_left = emit.mul(
            emit.minimum(emit.sub(rows.array.sizes[-1], at[-1]), op.tile_type.shape[1]), size
        )

    def start(self, slot: SharedTile) -> None:
        """Start the copies. What lies outside the array becomes zeros."""
        op, across, size = self._op, self._across, types.size_bytes(self._op.tile_type)
        line, own = emit.div(self._lane, across), emit.rem(self._lane, across)
        own_bytes, column = emit.mul(own, CHUNK_BYTES), emit.mul(own, CHUNK_BYTES // size)
        for row in range(0, self._count, WARP_THREADS // across):
            group, first_lane = divmod(row, WARP_THREADS)
            address = ptx.from_lane(self._addresses[group], emit.add(line, first_lane))
            source = emit.add(address, emit.convert(own_bytes, types.i64()))
            own_row = emit.add(emit.add(self._first, line), row % SWIZZLE_ROWS)
            fixed_row, exists = row - row % SWIZZLE_ROWS, emit.compare("ne", address, 0)
            for chunk in range(0, self._chunks, across):
                offset = chunk * CHUNK_BYTES
                is_inside = emit.compare("slt", emit.add(own_bytes, offset), self._bytes_left)
                count = emit.constant(CHUNK_BYTES, types.i32())
                count = emit.select(emit.bit_and(exists, is_inside), count, 0)
                shared = slot.at((own_row, fixed_row), (column, offset // size))
                active = self._is_in_tile(emit.add(own_row, fixed_row), own, chunk)
                ptx.copy_chunk(shared, source, offset, count, active, op.once)

    def _is_in_tile(self, row: ir.Value, own: ir.Value, chunk: int) -> ir.Value | None:
        flags = [] if self._is_even else [emit.compare("slt", row, self._op.tile_type.shape[0])]
        if chunk + self._across > self._chunks:
            flags.append(emit.compare("slt", own, self._chunks - chunk))
        return functools.reduce(emit.bit_and, flags) if flags else None
