"""Moves tiles between shared and global memory with TMA, the tensor memory accelerator."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from mlir import ir

from attnc.codegen.gpu import ptx
from attnc.codegen.gpu.fragments import Fragment
from attnc.codegen.gpu.global_memory import Place
from attnc.codegen.gpu.parameters import Parameters
from attnc.codegen.gpu.shared_tiles import SharedTile
from attnc.codegen.gpu.tensor_maps import TensorMap
from attnc.codegen.gpu.threads import WARP_SLAB_BYTES, Part
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.targets.layouts import BLOCK_ROWS, SLAB_ROW_BYTES, WARP_THREADS, Slabs


@contextmanager
def _rare_loop(lower: emit.Operand, upper: ir.Value, step: int) -> Iterator[ir.Value]:
    """An `scf.for` that is not worth unrolling."""
    with emit.each(lower, upper, step) as index:
        rolled = ir.Attribute.parse("#llvm.loop_annotation<unroll = <disable = true>>")
        index.owner.owner.attributes["loop_annotation"] = rolled
        yield index


def _box_rows(place: Place, first: emit.Operand, height: int) -> ir.Value:
    """How many rows of the box from row `first` of a piece lie before the piece's end.

    If that is the end of the array itself, they all count: TMA deals with those beyond it.
    """
    rows = emit.minimum(emit.maximum(emit.sub(place.row_count(), first), 0), height)
    return emit.select(emit.compare("sge", place.end, place.array.sizes[place.axis]), height, rows)


def _is_cut(rows: ir.Value, height: int) -> ir.Value:
    """Whether some of a box's rows are inside, but not all."""
    return emit.compare("ult", emit.sub(rows, 1), height - 1)


def loaded_bytes(op: sched.Send) -> int:
    """How many bytes a send's barrier must expect. Those that are filled with zeros count."""
    (rows, columns), width = op.tile_type.shape, TensorMap.all_for(op)[0].width
    return rows * emit.ceil_div(columns, width) * width * types.size_bytes(op.tile_type)


def load_piece(
    op: sched.Send,
    number: int,
    place: Place,
    slot: ir.Value,
    barrier: ir.Value,
    parameters: Parameters,
) -> None:
    """Start to copy one piece of a tile into a slot. Rows that are outside become zeros."""
    maps, (height, columns) = TensorMap.all_for(op), op.tile_type.shape
    corner = parameters.foldings[maps[0].rows].corner(place)
    row_bytes = maps[0].width * types.size_bytes(op.tile_type)

    # TMA keeps within the array whatever it is told, so an overflow here does no harm.
    indices = op.pieces[number].indices
    if not op.has_ends:
        natural = [axis for axis in op.dims if tile.is_natural(indices[axis])]
        corner = corner.only_if(place.array.holds(place.at, unchecked=natural))

    def copy(tensor_map: TensorMap, first: emit.Operand) -> None:
        own = (
            corner.only_if(emit.compare("sgt", place.row_count(), first)) if op.has_ends else corner
        )
        start = emit.add(slot, emit.mul(emit.add(first, number * op.piece_rows), row_bytes))
        for slab, across in enumerate(range(0, columns, tensor_map.width)):
            address, at = emit.add(start, slab * height * row_bytes), own.coordinates(first, across)
            ptx.tma_load(address, parameters.tensor_maps[tensor_map], at, barrier, tensor_map.once)

    def fill(first: emit.Operand, own: TensorMap, *shorter: TensorMap) -> None:
        """Copy the rows of one box, in shorter boxes if the piece ends within it."""

        def in_parts() -> None:
            lower, upper = (emit.constant(emit.add(first, n), types.i32()) for n in (0, own.height))
            with _rare_loop(lower, upper, shorter[0].height) as row:
                fill(row, *shorter)

        if shorter:
            is_cut = _is_cut(_box_rows(place, first, own.height), own.height)
            emit.branch(is_cut, in_parts, lambda: copy(own, first))
        else:
            copy(own, first)

    fill(0, *maps)


@dataclass(frozen=True)
class Destination:
    """Where TMA puts a warp's rows. Each warp sends its own, so the warps need no barrier."""

    op: tile.Store
    place: Place
    part: Part
    parameters: Parameters

    def send(self, slabs: dict[int, ir.Value]) -> None:
        """Start to store slabs, given as their first columns and their places in shared memory."""
        (whole, *by_row), first = TensorMap.all_for(self.op), self.part.warp_row()
        corner, elected = self.parameters.foldings[whole.rows].corner(self.place), ptx.elect()

        def copy(tensor_map: TensorMap, down: emit.Operand, active: ir.Value) -> None:
            for across, slab in slabs.items():
                source = emit.add(slab, emit.mul(down, SLAB_ROW_BYTES))
                at = corner.coordinates(emit.add(first, down), across)
                ptx.tma_store(source, self.parameters.tensor_maps[tensor_map], at, active)

        is_whole = emit.compare("sgt", self.place.row_count(), first)
        for tensor_map in by_row:
            rows = _box_rows(self.place, first, whole.height)
            is_cut = _is_cut(rows, whole.height)
            is_whole = emit.bit_and(is_whole, emit.bit_xor(is_cut, 1))
            with _rare_loop(0, emit.select(is_cut, rows, 0), 1) as down:
                copy(tensor_map, down, elected)
        copy(whole, 0, emit.bit_and(elected, is_whole))
        ptx.tma_store_commit()


def staged_store(
    op: sched.StagedStore, value: Fragment, staging: ir.Value, to: Destination
) -> None:
    """Send a warp's rows through its `staging` room, as many slabs at a time as that holds."""
    room, columns = op.slabs, sched.slab_columns(op.tile_type)
    type_ = sched.shared_tile([BLOCK_ROWS, room * columns], op.tile_type.element_type)
    staged, words = SharedTile(staging, type_, Slabs(), to.part.thread), value.registers()
    per_slab = BLOCK_ROWS * columns // (2 * WARP_THREADS)
    for first in range(0, sched.slab_count(op.tile_type), room):
        own = words[first * per_slab :][: room * per_slab]
        ptx.tma_store_wait()
        staged.write_squares(own, 0)
        ptx.fence_for_tma()
        slabs = range(emit.ceil_div(len(own), per_slab))
        to.send({(first + i) * columns: emit.add(staging, i * WARP_SLAB_BYTES) for i in slabs})


def write_back(value: Fragment, slot: SharedTile, to: Destination) -> None:
    """Send a warp's rows through their place in a slot, and wait until TMA has read them."""
    slot.write_pairs(value, to.part)
    ptx.fence_for_tma()
    own = emit.add(slot.address, emit.mul(slot.thread.warp, WARP_SLAB_BYTES))
    columns, slab_bytes = sched.slab_columns(slot.type), slot.type.shape[0] * SLAB_ROW_BYTES
    slabs = range(sched.slab_count(slot.type))
    to.send({i * columns: emit.add(own, i * slab_bytes) for i in slabs})
    ptx.tma_store_wait()
