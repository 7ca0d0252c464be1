"""How many key heads a decode task takes, so that it reads a cache in the order in which it lies.

In BSHD a key's heads lie side by side. A processor that reads one head gets short runs from many
pages of memory, at half its rate. So its task is a team, with a member for each head, and the
members take turns at the keys. A GPU's tasks read all the heads at the same time as it is.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from mlir import ir

from attnc import targets
from attnc.dialects import tile
from attnc.dialects.indexed import K2, PAGE, SLOT
from attnc.ir import emit, memory
from attnc.kernels.attention import default_sizes
from attnc.kernels.attention.problem import Problem


def full_team(problem: Problem, target: targets.Target, heads: int | None) -> emit.Operand:
    """On the host: the size of a team that has enough work. It divides the batch dim `heads`.

    It goes by the strides, since an array in BSHD may come as a transposed view. Tall tiles copy
    their keys, and lists of keys have no order, so neither has teams.
    """
    key, is_short = problem.operands["key"], problem.sizes.m <= default_sizes.CPU_DECODE[0]
    along = K2 if not problem.op.has("paged") else SLOT if problem.page_size > 1 else PAGE
    if not isinstance(target, targets.Cpu) or not is_short or problem.op.key_indices:
        return 1
    if heads is None or not {heads, along} <= set(key.axes) or problem.op.static_extent(heads) == 1:
        return 1

    def larger(size: ir.Value, best: ir.Value) -> list[ir.Value]:
        divides = emit.compare("eq", emit.rem(problem.extent[heads], size), 0)
        return [emit.select(divides, size, best)]

    (size,) = emit.loop(2, tile.MOST_SIDE_BY_SIDE + 1, 1, [emit.constant(1)], larger)
    strides = memory.metadata(key.value)[2]
    is_inner = emit.compare("ult", *(strides[key.axes.index(dim)] for dim in (heads, along)))
    return emit.select(is_inner, size, 1)


@contextmanager
def each_member(size: emit.Operand) -> Iterator[emit.Operand]:
    """In a task. Where there are no teams, there is no loop."""
    if not isinstance(size, ir.Value):
        yield 0
        return
    with emit.each(0, size) as member:
        member.owner.owner.attributes[tile.SIDE_BY_SIDE] = ir.UnitAttr.get()
        yield member
