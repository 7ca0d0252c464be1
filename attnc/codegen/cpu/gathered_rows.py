"""Finds the rows of a tile that each have a place of their own."""

from __future__ import annotations

from mlir import ir

from attnc.codegen.cpu import gathers
from attnc.codegen.cpu.task_tiles import TaskTiles
from attnc.codegen.cpu.transfer import Window
from attnc.dialects import tile
from attnc.ir import emit, memory, types


class GatheredWindow(Window):
    """A window through a table of addresses. Rows that are outside share a spare row of zeros."""

    def __init__(self, tiles: TaskTiles, op: tile.Access) -> None:
        (indices, end), (height, width), axis = op.pieces[0], op.tile_type.shape, op.dims[1]
        view, lanes = memory.Strided.of(op.memref), tiles.blocking.lanes
        self.stored, self.is_transposed = op.memref.type.element_type, False
        size = types.size_bytes(self.scalar)
        self.stride_bytes = [0, size if axis == tile.UNIT else view.stride_bytes[axis]]
        left = 1 if axis == tile.UNIT else emit.sub(view.sizes[axis], tiles.scalar(indices[axis]))
        count = height if end is None else emit.minimum(tiles.scalar(end), height)
        self.valid = [emit.constant(count), emit.minimum(left, width)]

        spare = memory.Strided.of(tiles.allocate(types.contiguous([width * size], types.i8())))
        self._spare = emit.convert(spare.address, types.i64())
        zeros = emit.constant(0, ir.VectorType.get([width * size], types.i8()))
        memory.store(zeros, memory.to_pointer(self._spare), alignment=1)
        padded = emit.ceil_div(height, lanes) * lanes
        self._table = tiles.allocate(types.contiguous([padded], types.i64()))
        unbuffered = TaskTiles(tiles.blocking, tiles.task, tiles.scalars)
        with emit.each(0, self.valid[0], lanes) as row:
            point, known = tiles.blocking.point(row, 0), dict[ir.Value, ir.Value]()
            at = [
                unbuffered.vector(x, point, known)
                if types.is_tile(x.type)
                else emit.broadcast(emit.convert(tiles.scalar(x), types.i64()), [lanes])
                for x in indices
            ]
            address, is_inside = gathers.addresses(op.memref, at, lanes)
            address = emit.select(is_inside, address, emit.broadcast(self._spare, [lanes]))
            emit.operation("vector.store", [address, self._table, row])

    def pointer(self, row: emit.Operand, column: emit.Operand) -> ir.Value:
        address = emit.load(self._table, row)
        size = emit.constant(types.size_bytes(self.scalar))
        stride = emit.select(emit.compare("eq", address, self._spare), size, self.stride_bytes[1])
        return memory.advance(memory.to_pointer(address), emit.mul(column, stride))
