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
    """Neighbouring lanes swap pairs, so that each has four neighbours, of one of two blocks."""
    shift = emit.mul(emit.bit_and(thread.lane, 1), BLOCK_COLUMNS - 2)
    for row, *places in zip(terms.items, *(x.items for x in indices), strict=True):
        *others, first = (materialize(place[0]) for place in places)
        first = emit.add(first, emit.convert(shift, first.type))
        start, is_inside = array.address_of([*others, first]), array.holds(others)
        for i in range(0, len(row), 4):
            lows, highs = (swapped(row[i + k], row[i + k + 2], thread, 1) for k in (0, 1))
            column = places[-1][i].delta - places[-1][0].delta
            is_column = emit.compare("ult", emit.add(first, column), array.sizes[-1])
            four, offset = [lows[0], highs[0], lows[1], highs[1]], column * REGISTER_BYTES
            ptx.atomic_add_four(start, offset, four, emit.bit_and(is_inside, is_column))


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
