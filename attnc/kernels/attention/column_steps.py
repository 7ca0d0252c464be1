"""Which tiles of columns a task visits, and which of those need masking.

For the affine parts of a mask function, both follow from their bounds. Any others need `TileLists`.
With `key_indices`, the steps go along the task's list instead.
"""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from mlir import ir

from attnc.analysis.mask_bounds import ColumnRanges
from attnc.dialects.indexed import K2
from attnc.ir import emit, types
from attnc.ir.structured import emit_generic
from attnc.kernels.attention.list_order import ListOrder
from attnc.kernels.attention.merged_lists import are_among
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Position, Rows
from attnc.kernels.attention.tile_lists import TileLists

# Whether it is needed, or None if it always is; and its maker.
Mask = tuple[ir.Value | None, Callable[[ir.Value], ir.Value]]


@dataclass(frozen=True)
class Steps:
    """A loop's bounds, and from its index the first column and the masks that the step may need.

    There is always a step: a wholly hidden one does no harm, and such a loop can be rotated.
    """

    bounds: tuple[emit.Operand, emit.Operand, int]
    at: Callable[[ir.Value], tuple[ir.Value, list[Mask]]]
    taken_by: Callable[[ir.Value], ir.Value] | None = None  # A flag for each row, unless all do.

    def backwards(self) -> Steps:
        first, end, stride = self.bounds
        last = emit.add(
            first, emit.mul(emit.div(emit.sub(emit.sub(end, first), 1), stride), stride)
        )
        return Steps(self.bounds, lambda index: self.at(emit.sub(emit.add(first, last), index)))

    def part(self, number: emit.Operand, count: emit.Operand) -> tuple[ir.Value, Steps]:
        """Whether one of `count` even runs has any steps, as the first always has; and those.

        A run that has none repeats the first step.
        """
        first, end, stride = self.bounds
        steps = emit.constant(emit.ceil_div(emit.sub(end, first), stride))
        each, spare = emit.div(steps, count), emit.rem(steps, count)

        def start_of(run: emit.Operand) -> ir.Value:
            before = emit.add(emit.mul(each, run), emit.minimum(spare, run))
            return emit.add(first, emit.mul(before, stride))

        start, stop = start_of(number), start_of(emit.add(number, 1))
        has_steps = emit.compare("slt", start, stop)
        start, stop = (emit.select(has_steps, x, first) for x in (start, stop))
        bounds = start, emit.maximum(stop, emit.add(start, 1)), stride
        return has_steps, replace(self, bounds=bounds)


class ColumnSteps:
    """Made on the host, where it emits any kernels that it needs.

    Tasks that `take_turns` at a tile of columns go from the last to the first. Under the usual
    masks, a task then reaches none before the task that it must wait for.
    """

    def __init__(self, problem: Problem, take_turns: bool = False, descends: bool = False) -> None:
        bounds, self._descends = problem.bounds, take_turns or descends
        needs_lists = bounds and bounds.others and not problem.op.key_indices
        self.lists = TileLists(problem, take_turns) if needs_lists else None

    def task_order(self, dims: Sequence[int]) -> Callable[[Position, ir.Value], ir.Value] | None:
        """For `row_tasks` with these batch dims, where any order gives the same sums."""
        return None if self.lists is None else ListOrder(self.lists, dims).row_tile

    def fill_map(self, mask_map: ir.Value) -> None:
        """Emit the kernel that writes the op's result of that name."""
        if self.lists is None:
            emit_generic([], mask_map, lambda: emit.constant(0, types.i32()))
        else:
            self.lists.emit_map()

    def of(self, rows: Rows, row_tile: ir.Value) -> Steps:
        if rows.problem.op.key_indices:
            return _along_entries(rows)
        steps = self._forwards(rows, row_tile)
        return steps.backwards() if self._descends else steps

    def is_real(self, rows: Rows, row_tile: ir.Value, column: ir.Value) -> ir.Value:
        """False for the step that a task which sees nothing takes only to have one."""
        if self.lists is not None:
            return emit.compare("ne", self.lists.count(rows, row_tile), 0)
        return rows.column_ranges().meets(column, rows.shape[1])

    def earlier_visitor(self, rows: Rows, row_tile: ir.Value, column: ir.Value) -> ir.Value:
        """The sequence's last row tile to visit these columns before this one, from 1; or 0."""
        height, width = rows.shape
        if self.lists is not None:
            earlier = self.lists.earlier_visitor(rows, row_tile, emit.div(column, width))
            others = emit.sub(row_tile, emit.div(rows.first, height))  # Of earlier sequences.
            return emit.select(emit.compare("sgt", earlier, others), earlier, 0)
        # Each bound moves one way with the rows, so the tiles that visit lie side by side.
        before = replace(rows, first=emit.sub(rows.first, height))
        exists = emit.compare("ne", rows.first, 0)
        return emit.select(
            emit.bit_and(exists, self.is_real(before, row_tile, column)), row_tile, 0
        )

    def _forwards(self, rows: Rows, row_tile: ir.Value) -> Steps:
        width, lists, ranges = rows.shape[1], self.lists, rows.column_ranges()
        bounded = functools.partial(_bounded, rows, ranges)
        if lists is None:
            first = emit.mul(emit.div(ranges.some[0], width), width)
            end = emit.maximum(emit.constant(ranges.some[1]), emit.add(first, 1))
            return Steps((first, end, width), bounded)

        def listed(step: ir.Value) -> tuple[ir.Value, list[Mask]]:
            number, is_partial = lists.entry(rows, row_tile, step)
            column, masks = bounded(emit.mul(number, width))
            return column, [*masks, (is_partial, rows.passes_others)]

        return Steps((0, emit.maximum(lists.count(rows, row_tile), 1), 1), listed)


def _bounded(rows: Rows, ranges: ColumnRanges, column: ir.Value) -> tuple[ir.Value, list[Mask]]:
    start, end = ranges.full
    partial = emit.compare("sgt", emit.add(column, rows.shape[1]), end)
    if isinstance(start, ir.Value) or start > 0:
        partial = emit.bit_or(partial, emit.compare("slt", column, start))
    return column, [(partial, rows.within_bounds)]


def along_list(
    rows: Rows, first: emit.Operand, end: emit.Operand, may_hide: ir.Value | None = None
) -> Steps:
    """Over the columns that the rows' list names, between two places.

    Gathered ones are masked at both ends, and in between unless `may_hide` is given and false.
    """
    problem, width = rows.problem, rows.shape[1]
    has_others = bool(problem.bounds and problem.bounds.others)
    others: list[Mask] = [(None, rows.passes_others)] * has_others
    start = emit.mul(emit.div(first, width), width)  # The tiles then depend on no padding.
    bounds = start, emit.maximum(emit.constant(end), emit.add(start, 1)), width

    def gathered(place: ir.Value) -> tuple[ir.Value, list[Mask]]:
        if may_hide is None:
            return place, [(None, rows.within_bounds), *others]
        starts_early = emit.compare("slt", place, first)
        is_edge = emit.bit_or(starts_early, emit.compare("sgt", emit.add(place, width), end))
        return place, [(emit.bit_or(may_hide, is_edge), rows.within_bounds), *others]

    if problem.gathers_columns:
        return Steps(bounds, gathered)
    ranges = rows.column_ranges()

    def listed(place: ir.Value) -> tuple[ir.Value, list[Mask]]:
        column, masks = _bounded(rows, ranges, rows.listed_tile(place))
        return column, [*masks, *others]

    return Steps(bounds, listed)


def _along_entries(rows: Rows) -> Steps:
    """Along a list of `key_indices`, without the padding at its ends."""
    summary, size = rows.list_summary(), rows.problem.op.block_size[1]
    (least, most), (start, end) = summary.blocks, rows.column_ranges().full
    is_early = emit.compare("slt", least, emit.ceil_div(emit.maximum(start, 0), size))
    is_late = emit.compare("sgt", most, emit.div(emit.maximum(end, 0), size))
    may_hide = emit.bit_or(summary.has_gaps, emit.bit_or(is_early, is_late))
    first, last = (emit.mul(x, rows.problem.block_span(K2)) for x in summary.places)
    steps = along_list(rows, first, last, may_hide)
    return _for_members(rows, steps) if rows.problem.merged else steps


def _for_members(rows: Rows, steps: Steps) -> Steps:
    """Along a merged list, a step is taken by the rows whose own list has it."""
    own = rows.member_bits()

    def have(place: ir.Value) -> ir.Value:
        return are_among(own, rows.members(emit.div(place, rows.problem.block_span(K2))))

    return replace(steps, taken_by=have)
