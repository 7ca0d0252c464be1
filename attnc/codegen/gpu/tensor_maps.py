"""How TMA sees an array: the host's descriptor, and a kernel's coordinates in it.

TMA takes up to five axes, and stops only at their own ends. For any other access the descriptor is
a window, one box tall, that two more axes move to any address: by steps of 16 bytes, and of 2^34
that wrap round at 2^64. A box that starts some rows into the window is cut off as many rows early.
"""

from __future__ import annotations

from typing import NamedTuple

from mlir import ir

from attnc.codegen.gpu.global_memory import Place
from attnc.dialects import rt, sched, tile
from attnc.ir import emit, memory, types
from attnc.targets.layouts import BLOCK_ROWS

_WORDS, _MAX_RANK = 16, 5
_FINE_BITS, _STEP_BITS = 4, 30


def descriptor_type() -> ir.Type:
    return memory.array_type(_WORDS, types.i64())


def _row_stride(stride: ir.Value, size: emit.Operand, aligned: int) -> ir.Value:
    """That of an axis of size 1 is arbitrary."""
    return emit.select(emit.compare("sle", size, 1), aligned, stride)


class TensorMap(NamedTuple):
    """Copies boxes of `rows` along `axis`, by `columns` along the last axis."""

    memref: ir.Value
    axis: int
    rows: int
    columns: int
    written: bool
    is_window: bool
    once: bool

    @classmethod
    def of(cls, op: tile.Access) -> TensorMap:
        written = isinstance(op, tile.Store)
        is_window = op.has_ends or op.memref.type.rank > _MAX_RANK
        rows = BLOCK_ROWS if written else op.piece_rows
        columns = sched.slab_columns(op.tile_type) if rows > 1 else op.tile_type.shape[1]
        return cls(
            op.memref,
            op.dims[0],
            rows,
            columns,
            written,
            is_window,
            isinstance(op, sched.Send) and op.once,
        )

    def encode(self) -> ir.Value:
        """On the host."""
        view = self._window() if self.is_window else self.memref
        box = [*[1] * (view.type.rank - 1), self.columns]
        box[-2 if self.is_window else self.axis] = self.rows
        return rt.TensorMap.create(
            [view],
            [descriptor_type()],
            box=box,
            written=self.written,
            once=self.once,
            swizzled=self.rows > 1,
        ).result

    def _window(self) -> ir.Value:
        (base, offset, strides), sizes = memory.metadata(self.memref), emit.sizes(self.memref)
        fine = 2**_FINE_BITS // types.size_bytes(self.memref.type)
        is_empty = emit.compare("eq", emit.product(sizes), 0)
        columns = emit.select(is_empty, 0, emit.constant(sizes[-1]))
        row_stride = _row_stride(strides[self.axis], sizes[self.axis], fine)
        return memory.reinterpret(
            base,
            offset,
            [2**_STEP_BITS, 2**_STEP_BITS, self.rows, columns],
            [fine << _STEP_BITS, fine, row_stride, 1],
        )

    def corner(self, place: Place, down: emit.Operand = 0) -> list[ir.Value]:
        """In the kernel: the coordinates of the box that starts `down` rows below `place`."""
        at, array = list(place.at), place.array
        at[self.axis] = emit.add(at[self.axis], down)
        if not self.is_window:
            return at
        inside = emit.minimum(emit.maximum(emit.sub(place.end, at[self.axis]), 0), self.rows)
        skipped = emit.sub(self.rows, inside)
        at[self.axis] = emit.sub(at[self.axis], skipped)
        strides = list(array.stride_bytes)
        strides[self.axis] = _row_stride(strides[self.axis], array.sizes[self.axis], 2**_FINE_BITS)
        offset: emit.Operand = 0
        for index, stride in zip(at[:-1], strides, strict=False):
            offset = emit.add(offset, emit.mul(emit.convert(index, types.i64()), stride))
        coarse, fine = (
            emit.convert(emit.apply("arith.shrui", offset, bits), types.i32())
            for bits in (_FINE_BITS + _STEP_BITS, _FINE_BITS)
        )
        return [coarse, emit.bit_and(fine, 2**_STEP_BITS - 1), skipped, at[-1]]
