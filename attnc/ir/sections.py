"""An order for tasks of uneven length that ends on short ones, and keeps neighbours together."""

from __future__ import annotations

from attnc.ir import emit


def in_sections(
    task: emit.Operand, lines: emit.Operand, length: emit.Operand, per_section: emit.Operand
) -> tuple[emit.Operand, emit.Operand]:
    """The line of the task that starts `task`-th, and its place there. A line has `length` tasks.

    A section is some whole lines, and within it the place changes slowest. The first section is the
    one that may be short of lines.
    """
    missing = emit.sub(emit.mul(emit.ceil_div(lines, per_section), per_section), lines)
    number = emit.div(emit.add(emit.div(task, length), missing), per_section)
    end = emit.sub(emit.mul(emit.add(number, 1), per_section), missing)
    first = emit.maximum(emit.sub(end, per_section), 0)
    within, width = emit.sub(task, emit.mul(first, length)), emit.sub(end, first)
    return emit.add(first, emit.rem(within, width)), emit.div(within, width)
