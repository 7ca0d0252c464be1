"""Adds the elements of a tile to places of their own, atomically."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from mlir import ir

from attnc.codegen.gpu import ptx
from attnc.codegen.gpu.elementwise import is_aligned
from attnc.codegen.gpu.fragments import Fragment, materialize
from attnc.codegen.gpu.global_memory import Array, swapped
from attnc.codegen.gpu.threads import ROW_LANES, Thread
from attnc.dialects import tile
from attnc.ir import emit, types
from attnc.ir.rewrite import producer
from attnc.targets import Gpu
from attnc.targets.layouts import BLOCK_COLUMNS, REGISTER_BYTES

FOURS_PTX_VERSION = 81


def adds_fours(op: tile.ScatterAdd, chip: Gpu) -> bool:
    """Whether neighbours in a row go to neighbouring f32, with one instruction for four."""
    sizes = types.extents(op.memref.type)
    if not (chip.has_tma and sizes and op.memref.type == types.contiguous(sizes, types.f32())):
        return False
    *others, last = map(_before_broadcast, op.indices)
    is_by_rows = not any(types.is_tile(x.type) and x.type.shape[1] > 1 for x in others)
    is_along = types.is_tile(last.type) and not last.type.shape[1] % (2 * BLOCK_COLUMNS)
    is_along = is_along and is_aligned(last)
    return is_by_rows and is_along and sizes[-1] is not None and sizes[-1] % 4 == 0


def _before_broadcast(value: ir.Value) -> ir.Value:
    op = producer(value, "vector.broadcast")
    return value if op is None else op.operands[0]


def add_fours(terms: Fragment, array: Array, indices: Sequence[Fragment], thread: Thread) -> None:
    """Lanes swap terms, so that each has four neighbours, and eight have a whole cache line.

    The L2 cache adds a fifth more in whole lines than in halves.
    """
    half, is_odd = 2 * BLOCK_COLUMNS, emit.bit_and(thread.lane_row(), 1)
    shift = emit.mul(emit.bit_and(thread.lane, 1), BLOCK_COLUMNS - 2)
    is_paired = not terms.type.shape[1] % (2 * half)
    varies = [x.items[0][0] != x.items[-1][0] for x in indices[:-1]]
    for row, *places in zip(terms.items, *(x.items for x in indices), strict=True):
        *others, first = (materialize(place[0]) for place in places)
        first = emit.add(first, emit.convert(shift, first.type))
        fours, rows = [_four(row[i : i + 4], thread) for i in range(0, len(row), 4)], [others]
        if is_paired:  # The lanes of two rows take the halves of one's line, then of the other's.
            first = emit.add(first, emit.convert(emit.mul(is_odd, half), first.type))
            pairs = [
                swapped(x, x, thread, ROW_LANES) if differs else [x, x]
                for x, differs in zip(others, varies, strict=True)
            ]
            rows = [[pair[i] for pair in pairs] for i in (0, 1)]
            for left, right in zip(fours[::2], fours[1::2], strict=True):
                for i in range(4):
                    left[i], right[i] = swapped(left[i], right[i], thread, ROW_LANES)
        for number, at in enumerate(rows):
            start, is_inside = array.address_of([*at, first]), array.holds(at)
            for i in range(0, len(fours), len(rows)):
                column = places[-1][4 * i].delta - places[-1][0].delta
                is_column = emit.compare("ult", emit.add(first, column), array.sizes[-1])
                is_added = emit.bit_and(is_inside, is_column)
                ptx.atomic_add_four(start, column * REGISTER_BYTES, fours[i + number], is_added)


def _four(pairs: Sequence[ir.Value], thread: Thread) -> list[ir.Value]:
    """From a lane's pair of each of two blocks: its own and its neighbour's, of one of them."""
    lows, highs = (swapped(pairs[i], pairs[i + 2], thread, 1) for i in (0, 1))
    return [lows[0], highs[0], lows[1], highs[1]]


def _atomics(
    terms: Fragment, array: Array, indices: Sequence[Fragment], thread: Thread
) -> Iterator[tuple[ir.Value, ir.Value, ir.Value]]:
    """The address of each item, its term, and whether this lane adds it.

    Of the four lanes that hold a tile of one column, the first does.
    """
    is_own = emit.compare("sle", thread.lane_column(), terms.type.shape[1] - 1)
    for rows in zip(terms.items, *(x.items for x in indices), strict=True):
        for items in zip(*rows, strict=True):
            term, *at = map(materialize, items)
            matters = emit.compare("une" if types.is_float(term.type) else "ne", term, 0)
            active = emit.bit_and(emit.bit_and(is_own, matters), array.holds(at))
            yield array.address_of(at), term, active


def add_each(terms: Fragment, array: Array, indices: Sequence[Fragment], thread: Thread) -> None:
    for operands in _atomics(terms, array, indices, thread):
        ptx.atomic_add(*operands)


def fetch_add(
    terms: Fragment, array: Array, indices: Sequence[Fragment], thread: Thread
) -> Fragment:
    found = [ptx.fetch_add(*operands) for operands in _atomics(terms, array, indices, thread)]
    first_in_row = emit.bit_and(thread.lane, -ROW_LANES)
    return Fragment(terms.type, [[ptx.from_lane(x, first_in_row)] for x in found])
