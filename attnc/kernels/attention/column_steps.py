"""Which tiles of columns a task visits, and which of those need masking.

For the affine parts of a mask function, both follow from their bounds. Any others need `TileLists`.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from mlir import ir

from attnc.ir import emit
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Rows
from attnc.kernels.attention.tile_lists import TileLists

Mask = tuple[ir.Value, Callable[[ir.Value], ir.Value]]  # Whether it is needed, and its maker.


@dataclass(frozen=True)
class Steps:
    """A loop's bounds, and from its index the first column and the masks that the step may need.

    There is always a step: a wholly hidden one does no harm, and such a loop can be rotated.
    """

    bounds: tuple[emit.Operand, emit.Operand, int]
    at: Callable[[ir.Value], tuple[ir.Value, list[Mask]]]

    def backwards(self) -> Steps:
        first, end, stride = self.bounds
        last = emit.add(
            first, emit.mul(emit.div(emit.sub(emit.sub(end, first), 1), stride), stride)
        )
        return Steps(self.bounds, lambda index: self.at(emit.sub(emit.add(first, last), index)))

    def part(self, number: ir.Value, count: emit.Operand, least: int) -> tuple[ir.Value, Steps]:
        """Whether one of `count` runs, of `least` steps or more, has any steps; and those."""
        first, end, stride = self.bounds
        steps = emit.ceil_div(emit.sub(end, first), stride)
        length = emit.mul(emit.maximum(emit.ceil_div(steps, count), least), stride)
        start = emit.add(first, emit.mul(number, length))
        stop = emit.maximum(emit.minimum(end, emit.add(start, length)), emit.add(start, 1))
        return emit.compare("slt", start, end), Steps((start, stop, stride), self.at)


class ColumnSteps:
    """Made on the host, where it emits any kernels that it needs.

    Tasks that `take_turns` at a tile of columns go from the last to the first. Under the usual
    masks, a task then reaches none before the task that it must wait for.
    """

    def __init__(self, problem: Problem, take_turns: bool = False) -> None:
        bounds, self.take_turns = problem.bounds, take_turns
        self.lists = TileLists(problem) if bounds and bounds.others else None

    def of(self, rows: Rows, row_tile: ir.Value) -> Steps:
        steps = self._forwards(rows, row_tile)
        return steps.backwards() if self.take_turns else steps

    def turn(self, rows: Rows, row_tile: ir.Value, column: ir.Value) -> list[ir.Value]:
        """Counted from 1: the last tile of rows to visit these columns before this one, and this.

        The first is 0 if there is none, and the second if the step is there only to have a step.
        The mask function must be affine.
        """
        (height, width), own = rows.shape, emit.add(row_tile, 1)

        def visits(rows: Rows) -> ir.Value:
            return rows.column_ranges().meets(column, width)

        # Each bound moves one way with the rows, so the tiles that visit lie side by side.
        before = replace(rows, first=emit.sub(rows.first, height))
        return [emit.select(visits(before), row_tile, 0), emit.select(visits(rows), own, 0)]

    def _forwards(self, rows: Rows, row_tile: ir.Value) -> Steps:
        width, lists, ranges = rows.shape[1], self.lists, rows.column_ranges()

        def bounded(column: ir.Value) -> tuple[ir.Value, list[Mask]]:
            start, end = ranges.full
            partial = emit.compare("sgt", emit.add(column, width), end)
            if isinstance(start, ir.Value) or start > 0:
                partial = emit.bit_or(partial, emit.compare("slt", column, start))
            return column, [(partial, rows.within_bounds)]

        if lists is None:
            first = emit.mul(emit.div(ranges.some[0], width), width)
            end = emit.maximum(emit.constant(ranges.some[1]), emit.add(first, 1))
            return Steps((first, end, width), bounded)

        def listed(step: ir.Value) -> tuple[ir.Value, list[Mask]]:
            number, is_partial = lists.entry(rows, row_tile, step)
            column, masks = bounded(emit.mul(number, width))
            return column, [*masks, (is_partial, rows.passes_others)]

        return Steps((0, emit.maximum(lists.count(rows, row_tile), 1), 1), listed)
