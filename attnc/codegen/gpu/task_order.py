"""The order in which a grid starts its tasks."""

from __future__ import annotations

from mlir import ir

from attnc.dialects import tile
from attnc.ir import emit
from attnc.ir.sections import in_sections

# Of tasks that add in turn: how many lines a section has, times the adds that a task makes. Each
# then starts two adds after the one that it waits for. With fewer lines it would catch up, and with
# more their sums would leave the L2 cache in between.
_SPREAD = 264
_LEAST_UNEVEN_LINES = 16


def task_indices(
    tasks: tile.Tasks, task: ir.Value, section: emit.Operand, adds_per_task: ir.Value | None = None
) -> list[ir.Value]:
    """The indices of the task that starts `task`-th.

    Uneven tasks run longest first within sections of about `section` tasks: that ends the grid on
    short tasks, and keeps what the running ones read within the L2 cache. Tasks that add
    in turn along the last dim run in sections so wide that only a few wait on each other.
    """
    counts = [emit.maximum(n, 1) for n in tasks.counts]  # They are divisors.
    is_uneven = tile.LONGEST_FIRST in tasks.op.attributes
    if not is_uneven and adds_per_task is None:
        return [emit.constant(i) for i in emit.delinearize(task, counts)]
    # A line is the tasks that differ only in their last index.
    *outer, inner = counts
    lines = emit.product(outer)
    if adds_per_task is not None:
        least = emit.ceil_div(_SPREAD, emit.maximum(adds_per_task, 1))
        least = emit.maximum(least, _LEAST_UNEVEN_LINES) if is_uneven else least
        per_section = emit.ceil_div(lines, emit.maximum(emit.div(lines, least), 1))
    else:
        per_section = emit.ceil_div(section, inner)
    line, place = in_sections(task, lines, inner, per_section)
    return [*emit.delinearize(line, outer), place]
