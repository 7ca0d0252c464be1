"""Transposes tiles of 8 bits on their way from one place in shared memory to another.

ldmatrix transposes pairs of bytes, so a lane gets two columns of two rows from each matrix. It
sorts two matrices' bytes into a word for each column, which holds rows 2q, 2q + 1, 2q + 8 and
2q + 9. That is left so: it is how the same lane holds the columns of a left operand.
"""

from __future__ import annotations

from mlir import ir

from attnc.codegen.gpu import ptx
from attnc.codegen.gpu.shared_tiles import SharedTile
from attnc.ir import emit, types
from attnc.targets.layouts import CHUNK_BYTES, SWIZZLE_ROWS, WARP_THREADS

MOST_WARPS = 2
_READ_TOGETHER = 2  # Blocks of 32 x 16, so that the wait for one is spent on the other.
_EVEN_BYTES, _ODD_BYTES = 0x6420, 0x7531


def transpose(old: SharedTile, new: SharedTile, warp: ir.Value, warps: int) -> None:
    """Do the share of one of so many warps, which take the chunks of a row in turn."""
    (rows, columns), lane = old.type.shape, old.thread.lane
    own_column = emit.mul(warp, CHUNK_BYTES)
    # A matrix of only even or odd rows would use half the banks, so its later half has the others.
    is_later = emit.compare("uge", lane, WARP_THREADS // 2)
    even, odd = (emit.constant(x, types.i32()) for x in (_EVEN_BYTES, _ODD_BYTES))
    orders = emit.select(is_later, odd, even), emit.select(is_later, even, odd)
    matrix, line = emit.delinearize(lane, [None, SWIZZLE_ROWS])
    is_odd = emit.rem(emit.add(matrix, emit.div(line, SWIZZLE_ROWS // 2)), 2)
    new_row = emit.add(own_column, emit.add(emit.mul(line, 2), is_odd))
    new_column = emit.mul(emit.div(matrix, 2), CHUNK_BYTES)

    starts = range(0, columns, warps * CHUNK_BYTES)
    corners = [(row, column) for row in range(0, rows, WARP_THREADS) for column in starts]
    for first in range(0, len(corners), _READ_TOGETHER):
        some = corners[first : first + _READ_TOGETHER]
        places = (old.at((lane, row), (own_column, column)) for row, column in some)
        read = [ptx.load_matrices(place, transposed=True) for place in places]
        for (row, column), words in zip(some, read, strict=True):
            words = [ptx.pick_bytes(words[i], words[i + 1], x) for i in (0, 2) for x in orders]
            ptx.store_matrices(new.at((new_row, column), (new_column, row)), words, False)
