"""Puts lists of keys roughly in order, for a kernel that adds to the gradients of what they name.

Tasks that run at once then go through the keys together, so the sums that they add to are in the L2
cache. A list is cut into 32 rows, and each column is sorted by a network of minima and maxima.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.indexed import Mapped
from attnc.ir import emit, types
from attnc.kernels.attention.list_survey import as_blocks
from attnc.kernels.index_tiles import below, positions
from attnc.kernels.outline import kernel

_ROWS = 32
_LISTS, _COLUMNS = 16, 8  # Those of a task.


def roughly_sorted(lists: Mapped) -> Mapped:
    """On the host, where it emits the kernel. Each -1 sinks to the end of its column."""
    *lines, blocks, length = sizes = emit.sizes(lists.value)
    parts = emit.ceil_div(length, _ROWS * _COLUMNS)
    result = emit.buffer(sizes, types.i32())
    with kernel("sort_lists", [*lines, emit.ceil_div(blocks, _LISTS), parts]) as tasks:
        *line, down, across = tasks.body.arguments
        at, axes = [*line, emit.mul(down, _LISTS)], [len(line), len(line) + 1]
        starts = [emit.mul(emit.add(emit.mul(parts, i), across), _COLUMNS) for i in range(_ROWS)]

        def load(start: ir.Value) -> ir.Value:
            found = tile.Load.build(lists.value, [*at, start], axes, [_LISTS, _COLUMNS])
            tile.Load(found.owner.operation).update(direct=True)
            exist = emit.broadcast(below(positions(start, [1, _COLUMNS]), length), found.type.shape)
            return emit.select(exist, as_blocks(found), -1)

        rows = list(map(load, starts))
        for low, high in _network(_ROWS):
            pair = rows[low], rows[high]
            rows[low], rows[high] = (emit.apply(x, *pair) for x in ("arith.minui", "arith.maxui"))
        for start, row in zip(starts, rows, strict=True):
            tile.Store.at([row, result], [tile.Piece([*at, start])], axes)
    return replace(lists, value=result)


def _network(count: int) -> Iterator[tuple[int, int]]:
    """The pairs that a bitonic sort of a power of two of items puts in order, one after another."""
    for size in (2**i for i in range(1, count.bit_length())):
        for mirror in (size - 1, *(size >> i for i in range(2, size.bit_length()))):
            yield from ((i, i ^ mirror) for i in range(count) if i < i ^ mirror)
