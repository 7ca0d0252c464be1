"""Copies in gathered rows by TMA, where most of them follow one another, as those of a page do.

Each of the producer's warps takes 32 rows. A lane works out where one lies, and a vote shows which
rows continue the one before. So any rows arrive right, and runs arrive as whole boxes. Beside
cp.async that takes fewer instructions, and spares the consumers a fence.
"""

from __future__ import annotations

import functools
from collections.abc import Sequence
from itertools import product

from mlir import ir

from attnc.codegen.gpu import ptx
from attnc.codegen.gpu.global_memory import Gathered, Place
from attnc.codegen.gpu.parameters import Parameters
from attnc.codegen.gpu.tensor_maps import TensorMap
from attnc.codegen.gpu.tma import rare_loop
from attnc.dialects import sched
from attnc.ir import emit, types
from attnc.targets.layouts import SLAB_ROW_BYTES, WARP_THREADS

_VARYING = ("outer", "row", "inner")  # The coordinates that can differ between rows.


class RunArrival:
    """One warp's share of a tile. Making it finds the rows. Those that are outside become zeros."""

    def __init__(
        self, op: sched.Send, rows: Gathered, warp: ir.Value, lane: ir.Value, parameters: Parameters
    ) -> None:
        self._op, self._first = op, emit.mul(warp, WARP_THREADS)
        self._boxes, self._descriptors = TensorMap.all_for(op), parameters.tensor_maps
        indices, is_inside = rows.row(emit.add(self._first, lane))
        at, axis = [emit.convert(x, types.i32()) for x in indices], op.runs_along
        at[axis] = emit.select(is_inside, at[axis], lane)  # The zeros then make runs too.
        corner = parameters.foldings[self._boxes[0].rows].corner(Place(rows.array, at, axis, None))
        self._corner = corner = corner.only_if(is_inside)
        self._own = {x: value for x in _VARYING if (value := getattr(corner, x)) is not None}
        before = self._of_lane(emit.sub(lane, 1))
        before["row"] = emit.add(before["row"], 1)
        differs = (emit.compare("ne", x, before[name]) for name, x in self._own.items())
        self._breaks = ptx.ballot(functools.reduce(emit.bit_or, differs))

    def _of_lane(self, lane: emit.Operand) -> dict[str, ir.Value]:
        lane = emit.constant(lane, types.i32())
        return {name: ptx.from_lane(x, lane) for name, x in self._own.items()}

    def start(self, slot: ir.Value, barrier: ir.Value) -> None:
        """Start the copies. The usual share, which is all runs, takes only one branch."""
        type_, start = self._op.tile_type, emit.add(slot, emit.mul(self._first, SLAB_ROW_BYTES))
        slabs = range(sched.slab_count(type_))

        def copy(box: TensorMap, firsts: Sequence[emit.Operand]) -> None:
            corners = [self._corner._replace(**self._of_lane(first)) for first in firsts]
            with emit.when(ptx.elect()):
                for (first, corner), slab in product(zip(firsts, corners, strict=True), slabs):
                    row = emit.add(first, slab * type_.shape[0])
                    address = emit.add(start, emit.mul(row, SLAB_ROW_BYTES))
                    at = corner.coordinates(0, slab * box.width)
                    ptx.tma_load(address, self._descriptors[box], at, barrier, box.once)

        def cover(first: emit.Operand, count: int, boxes: Sequence[TensorMap]) -> None:
            """Copy some rows with the first kind of box, and what is no run with the next."""
            box, *shorter = boxes
            end = emit.constant(emit.add(first, count), types.i32())
            with rare_loop(first, end, box.height) as own:
                if not shorter:
                    copy(box, [own])
                    return
                arms = lambda: copy(box, [own]), lambda: cover(own, box.height, shorter)
                emit.branch(self._are_runs(own, box.height, box.height), *arms)

        with emit.when(ptx.elect()):
            ptx.barrier_expect(barrier, len(slabs) * WARP_THREADS * SLAB_ROW_BYTES)
        tallest = self._boxes[0]
        emit.branch(
            self._are_runs(0, WARP_THREADS, tallest.height),
            lambda: copy(tallest, range(0, WARP_THREADS, tallest.height)),
            lambda: cover(0, WARP_THREADS, self._boxes),
        )

    def _are_runs(self, first: emit.Operand, count: int, height: int) -> ir.Value:
        """Whether `count` rows from `first` on are runs of this height."""
        may_break = sum(1 << row for row in range(0, count, height))
        breaks = emit.apply("arith.shrui", self._breaks, first)
        breaks = emit.apply("arith.shli", emit.bit_and(breaks, ~may_break), WARP_THREADS - count)
        return emit.compare("eq", breaks, 0)
