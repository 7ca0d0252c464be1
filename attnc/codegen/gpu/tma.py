"""Moves tiles between shared and global memory with TMA, the tensor memory accelerator."""

from __future__ import annotations

import functools
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple

from mlir import ir

from attnc.codegen.gpu import ptx, zeros
from attnc.codegen.gpu.fragments import Fragment
from attnc.codegen.gpu.gathered_rows import RowStore
from attnc.codegen.gpu.global_memory import Place
from attnc.codegen.gpu.parameters import Parameters
from attnc.codegen.gpu.shared_tiles import SharedTile
from attnc.codegen.gpu.tensor_maps import Corner, TensorMap
from attnc.codegen.gpu.threads import WARP_SLAB_BYTES, Part
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.targets.layouts import BLOCK_ROWS, SLAB_ROW_BYTES, WARP_THREADS, Slabs


@contextmanager
def rare_loop(lower: emit.Operand, upper: ir.Value, step: int) -> Iterator[ir.Value]:
    """An `scf.for` that is not worth unrolling."""
    with emit.each(lower, upper, step) as index:
        rolled = ir.Attribute.parse("#llvm.loop_annotation<unroll = <disable = true>>")
        index.owner.owner.attributes["loop_annotation"] = rolled
        yield index


def _cut_rows(place: Place, first: emit.Operand, height: int) -> ir.Value:
    """How many rows a box has before its piece's end, if that lies within it; or else 0.

    The box starts at the piece's row `first`. The end of the array itself is left to TMA.
    """
    rows, size = emit.sub(place.row_count(), first), place.array.sizes[place.axis]
    is_cut = emit.bit_and(emit.compare("ult", rows, height), emit.compare("slt", place.end, size))
    return emit.select(is_cut, rows, 0)


def _in_short_boxes(
    rows: ir.Value, maps: Sequence[TensorMap], copy: Callable[[TensorMap, ir.Value], None]
) -> None:
    """Cover some rows with as few boxes as can be. `copy` gets each one's map and first row."""
    done: emit.Operand = 0
    for tensor_map in maps:
        end = emit.bit_and(rows, -tensor_map.height)
        with rare_loop(done, end, tensor_map.height) as first:
            copy(tensor_map, first)
        done = end


class Arrival:
    """A tile that TMA is to copy into a slot. Its rows that are outside become zeros."""

    def __init__(self, op: sched.Send, places: Sequence[Place], parameters: Parameters) -> None:
        self._op, self._places, self._descriptors = op, places, parameters.tensor_maps
        self._whole, *self._short = TensorMap.all_for(op)
        self._folding = parameters.foldings[self._whole.rows]
        self._row_bytes = self._whole.width * types.size_bytes(op.tile_type)
        self._slabs = range(0, op.tile_type.shape[1], self._whole.width)  # Their first columns.
        self._slab_bytes = op.tile_type.shape[0] * self._row_bytes

    def start(self, slot: ir.Value, barrier: ir.Value) -> None:
        """Start the copies. The usual tile, in which no end cuts a piece, takes only one branch."""
        ptx.barrier_expect(barrier, len(self._slabs) * self._slab_bytes)
        pieces = [self._piece(number, slot) for number in range(len(self._places))]

        def whole(*which: _Piece) -> None:
            for piece in which:
                self._copy(self._whole, piece, 0, barrier)

        def one_by_one() -> None:
            with rare_loop(0, emit.constant(len(pieces), types.i32()), 1) as number:
                piece = _Piece.chosen(pieces, number)
                is_cut = emit.compare("ne", piece.cut_rows, 0)
                emit.branch(is_cut, lambda: self._copy_cut(piece, barrier), lambda: whole(piece))

        if self._short:
            rows = functools.reduce(emit.bit_or, (piece.cut_rows for piece in pieces))
            emit.branch(emit.compare("eq", rows, 0), lambda: whole(*pieces), one_by_one)
        else:
            whole(*pieces)

    def _piece(self, number: int, slot: ir.Value) -> _Piece:
        op, place = self._op, self._places[number]
        if op.has_ends:
            is_inside = emit.compare("sgt", place.row_count(), 0)
        else:  # TMA keeps within the array whatever it is told, so an overflow does no harm.
            natural = [axis for axis in op.dims if tile.is_natural(op.pieces[number].indices[axis])]
            is_inside = place.array.holds(place.at, unchecked=natural)
        return _Piece(
            _cut_rows(place, 0, op.piece_rows) if self._short else None,
            emit.add(slot, number * op.piece_rows * self._row_bytes),
            self._folding.corner(place).only_if(is_inside),
        )

    def _copy_cut(self, piece: _Piece, barrier: ir.Value) -> None:
        """Copy zeros into the rows from a piece's end on, and short boxes into those before."""
        most, filled = (emit.mul(n, self._row_bytes) for n in (self._op.piece_rows, piece.cut_rows))
        source, rest = zeros.address(), emit.add(piece.start, filled)
        for slab in range(len(self._slabs)):
            start = emit.add(rest, slab * self._slab_bytes)
            ptx.bulk_load(start, source, emit.sub(most, filled), barrier)
        _in_short_boxes(
            piece.cut_rows, self._short, lambda box, first: self._copy(box, piece, first, barrier)
        )

    def _copy(self, box: TensorMap, piece: _Piece, first: emit.Operand, barrier: ir.Value) -> None:
        """Copy a box into each slab, from a piece's row `first`."""
        start = emit.add(piece.start, emit.mul(first, self._row_bytes))
        for slab, across in enumerate(self._slabs):
            address, at = (
                emit.add(start, slab * self._slab_bytes),
                piece.corner.coordinates(first, across),
            )
            ptx.tma_load(address, self._descriptors[box], at, barrier, box.once)


class _Piece(NamedTuple):
    """Where a piece starts in shared and in global memory, and its `_cut_rows` if it has an end."""

    cut_rows: ir.Value | None
    start: ir.Value
    corner: Corner

    @classmethod
    def chosen(cls, pieces: Sequence[_Piece], number: ir.Value) -> _Piece:
        def choose(*options: ir.Value | None) -> ir.Value | None:
            found = options[0]
            for i, option in enumerate(options):
                if option is not options[0]:
                    found = emit.select(emit.compare("eq", number, i), option, found)
            return found

        rows, start, *corner = map(choose, *((x.cut_rows, x.start, *x.corner) for x in pieces))
        return cls(rows, start, Corner(*corner))


@dataclass(frozen=True)
class Destination:
    """Where TMA puts a warp's rows. Each warp sends its own, so the warps need no barrier."""

    op: tile.Store
    place: Place
    part: Part
    parameters: Parameters

    def wait(self) -> None:
        """Wait until the slabs that were sent may be written again."""
        ptx.tma_store_wait()

    def send(self, slabs: dict[int, ir.Value]) -> None:
        """Start to store slabs, given as their first columns and their places in shared memory."""
        ptx.fence_for_tma()
        (whole, *short), first = TensorMap.all_for(self.op), self.part.warp_row()
        corner, elected = self.parameters.foldings[whole.rows].corner(self.place), ptx.elect()

        def copy(tensor_map: TensorMap, down: emit.Operand, active: ir.Value = elected) -> None:
            for across, slab in slabs.items():
                source = emit.add(slab, emit.mul(down, SLAB_ROW_BYTES))
                at = corner.coordinates(emit.add(first, down), across)
                ptx.tma_store(source, self.parameters.tensor_maps[tensor_map], at, active)

        is_whole = emit.compare("sgt", self.place.row_count(), first)
        if short:
            rows = _cut_rows(self.place, first, whole.height)
            is_whole = emit.bit_and(is_whole, emit.compare("eq", rows, 0))
            with emit.when(emit.compare("ne", rows, 0)):
                _in_short_boxes(rows, short, copy)
        copy(whole, 0, emit.bit_and(elected, is_whole))
        ptx.tma_store_commit()


def staged_store(
    op: sched.StagedStore, value: Fragment, staging: ir.Value, to: Destination | RowStore
) -> None:
    """Send a warp's rows through its `staging` room, as many slabs at a time as that holds."""
    room, columns = op.slabs, sched.slab_columns(op.tile_type)
    type_ = sched.shared_tile([BLOCK_ROWS, room * columns], op.tile_type.element_type)
    staged, words = SharedTile(staging, type_, Slabs(), to.part.thread), value.registers()
    per_slab = BLOCK_ROWS * columns // (2 * WARP_THREADS)
    for first in range(0, sched.slab_count(op.tile_type), room):
        own = words[first * per_slab :][: room * per_slab]
        to.wait()
        staged.write_squares(own, (0, 0))
        slabs = range(emit.ceil_div(len(own), per_slab))
        to.send({(first + i) * columns: emit.add(staging, i * WARP_SLAB_BYTES) for i in slabs})


def write_back(value: Fragment, slot: SharedTile, to: Destination) -> None:
    """Send a warp's rows through their place in a slot, and wait until TMA has read them."""
    slot.write_pairs(value, to.part)
    own = emit.add(slot.address, emit.mul(slot.thread.warp, WARP_SLAB_BYTES))
    columns, slab_bytes = sched.slab_columns(slot.type), slot.type.shape[0] * SLAB_ROW_BYTES
    slabs = range(sched.slab_count(slot.type))
    to.send({i * columns: emit.add(own, i * slab_bytes) for i in slabs})
    to.wait()
