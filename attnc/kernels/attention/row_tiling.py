"""How a sequence's rows are cut into tiles."""

from __future__ import annotations

from typing import NamedTuple

from attnc.ir import emit
from attnc.kernels.index_tiles import is_index_tile, spread_index


class RowTiling(NamedTuple):
    """Into tiles of `height`.

    If each `block` of rows has its own list of keys, it starts a tile.
    """

    height: int
    block: emit.Operand | None = None

    @property
    def _divisor(self) -> emit.Operand:
        return emit.maximum(self.block, 1)

    @property
    def _per_block(self) -> emit.Operand:
        return emit.ceil_div(self._divisor, self.height)

    def count(self, rows: emit.Operand) -> emit.Operand:
        """How many tiles so many rows take. They may be a tile of such numbers."""
        if self.block is None:
            return emit.ceil_div(rows, self.height)
        block, per_block = self._divisor, self._per_block
        if is_index_tile(rows):
            block, per_block = (spread_index(x, rows) for x in (block, per_block))
        return emit.mul(emit.ceil_div(rows, block), per_block)

    def first_row(self, number: emit.Operand) -> emit.Operand:
        if self.block is None:
            return emit.mul(number, self.height)
        block, within = emit.delinearize(number, [None, self._per_block])
        return emit.add(emit.mul(block, self.block), emit.mul(within, self.height))

    def block_of(self, row: emit.Operand) -> emit.Operand:
        return emit.div(row, self._divisor)

    def padded(self, row: emit.Operand) -> emit.Operand:
        """Where a row, or each of a tile of them, lies if all the tiles are whole."""
        if self.block is None:
            return row
        block, stride = self._divisor, emit.mul(self._per_block, self.height)
        if is_index_tile(row):
            block, stride = (spread_index(x, row) for x in (block, stride))
        return emit.add(emit.mul(emit.div(row, block), stride), emit.rem(row, block))

    def end(self, first_row: emit.Operand, rows: emit.Operand) -> emit.Operand:
        """Where the rows that may share a tile with this one end, in a sequence of so many."""
        if self.block is None:
            return rows
        return emit.minimum(rows, emit.mul(emit.add(self.block_of(first_row), 1), self.block))
