"""What the passes of the schedule level share."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import ClassVar

from mlir import ir

from attnc.dialects import emit, sched, tile, types
from attnc.dialects.diagnostics import error
from attnc.dialects.rewrite import walk
from attnc.passes.base import KernelPass

# The least lines in a section of even tasks that take turns, and of uneven ones. Fewer make tasks
# wait for each other, and more make them miss the L2.
_EVEN_LINES, _UNEVEN_LINES = 8, 20


@dataclass(frozen=True)
class SchedulePass(KernelPass):
    """A pass over the kernels whose warps have no roles yet."""

    # True for a pass of the cooperative schedule, False for one of Hopper's, None for both.
    cooperative: ClassVar[bool | None] = None

    def applies_to(self, kernel: tile.Kernel) -> bool:
        attributes = kernel.op.attributes
        is_done = sched.CONSUMERS in attributes or walk(kernel.op, sched.Grid.name)
        return not is_done and self.cooperative in (None, sched.WARPS in attributes)


def tile_height(kernel: tile.Kernel, allowed: Sequence[int]) -> int:
    """Warps split only rows, so all the tiles in registers must be equally tall."""
    for op in walk(kernel.op):
        for result in op.results:
            if not types.is_tile(result.type) or _goes_only_to_products(result):
                continue
            rows, columns = result.type.shape
            if rows != 1 and rows not in allowed:
                heights = " or ".join(map(str, allowed))
                raise error(op, f"on the GPU this tile needs 1 or {heights} rows, got {rows}")
            if columns != 1 and columns % 8:
                raise error(op, f"on the GPU a tile needs 1 or 8, 16, ... columns, got {columns}")
            allowed = allowed if rows == 1 else [rows]
    return allowed[0]


def _goes_only_to_products(value: ir.Value) -> bool:
    names = {use.owner.operation.name for use in value.uses}
    return tile.Load.producing(value) is not None and names == {tile.Contract.name}


def task_indices(
    tasks: tile.Tasks, task: ir.Value, section: int, take_turns: bool = False
) -> list[ir.Value]:
    """The indices of the task that starts `task`-th.

    Uneven tasks run longest first within sections of about `section` tasks: that ends the grid on
    short tasks, and keeps what the running ones read within the L2 cache. Tasks that
    `take_turns` along the last dim run in sections so wide that only a few wait on each other.
    """
    counts = [emit.maximum(n, 1) for n in tasks.counts]  # They are divisors.
    is_uneven = tile.LONGEST_FIRST in tasks.op.attributes
    if not is_uneven and not take_turns:
        return [emit.constant(i) for i in emit.delinearize(task, counts)]
    # A line is the tasks that differ only in their last index, and a section is some whole lines.
    # Within it, that index changes slowest. The first section is short by `missing` lines.
    *outer, inner = counts
    lines = emit.product(outer)
    if take_turns:
        least = _UNEVEN_LINES if is_uneven else _EVEN_LINES
        per_section = emit.ceil_div(lines, emit.maximum(emit.div(lines, least), 1))
    else:
        per_section = emit.ceil_div(max(section, 1), inner)
    missing = emit.sub(emit.mul(emit.ceil_div(lines, per_section), per_section), lines)
    number = emit.div(emit.add(emit.div(task, inner), missing), per_section)
    end = emit.sub(emit.mul(emit.add(number, 1), per_section), missing)
    first = emit.maximum(emit.sub(end, per_section), 0)
    within, width = emit.sub(task, emit.mul(first, inner)), emit.sub(end, first)
    line = emit.add(first, emit.rem(within, width))
    return [*emit.delinearize(line, outer), emit.div(within, width)]
