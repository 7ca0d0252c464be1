"""Where the tasks of a decode op leave partial results, and the kernel that merges those."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

from mlir import ir

from attnc.dialects import rt, tile
from attnc.dialects.indexed import M, N
from attnc.ir import emit
from attnc.kernels.attention.forward import store_results
from attnc.kernels.attention.online_softmax import State
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.softmax_results import Partial, merged, no_keys
from attnc.kernels.attention.work_list import Task, WorkList
from attnc.kernels.outline import kernel

# A task merges a block of a tile. On a GPU that has one of these widths, and reads so many columns
# of all its parts at once. A multiprocessor gets so many such tasks, which start together.
_MERGED_ROWS, _MERGED_COLUMNS, _READ_TOGETHER, _MERGING_WARPS = 16, (32, 8), 128, 8


@dataclass(frozen=True)
class _Blocks:
    """One way to cut a tile for merging. Narrow blocks suit few rows that have many parts."""

    problem: Problem  # With a block's sizes.
    across: int  # How many make a tile's width.
    together: int  # The parts that are read at once.

    @classmethod
    def of(cls, problem: Problem, columns: int, read: int) -> _Blocks:
        sizes = replace(problem.sizes, m=_MERGED_ROWS, n=columns)
        return cls(replace(problem, sizes=sizes), problem.size(N) // columns, read // columns)

    def count(self, rows: emit.Operand) -> emit.Operand:
        return emit.mul(emit.ceil_div(rows, _MERGED_ROWS), self.across)

    def rounds(self, task: Task, helpers: ir.Value) -> ir.Value:
        """How often each of so many tasks must wait for memory, to merge the task's tile."""
        each = emit.ceil_div(self.count(task.rows.count), helpers)
        return emit.mul(each, emit.ceil_div(task.parts, self.together))


class Parts:
    """The slots of the partial results. Made on the host."""

    def __init__(self, problem: Problem, work: WorkList) -> None:
        self._problem, self._work = problem, work
        self._height = emit.minimum(problem.extent[M], problem.size(M))
        self._means, self._terms = (
            emit.allocate([work.most_slots, self._height, width], problem.scalar)
            for width in (problem.size(N), 2)
        )
        self._in_pairs = emit.as_strided(self._means)  # As a GPU's stores of pairs need it.

    def store(self, task: Task, result: Partial) -> None:
        count = task.rows.count
        for i, term in enumerate(result.terms):
            piece = tile.Piece([task.slot, 0, i], count)
            tile.Store.at([term, self._terms], [piece], [1, tile.UNIT])
        tile.Store.at([result.mean, self._in_pairs], [tile.Piece([task.slot, 0, 0], count)], [1, 2])

    def emit_merge_kernel(self, is_gpu: bool) -> None:
        """The tasks share out the parts, and a tile's parts share out its members' blocks."""
        problem, work, width = self._problem, self._work, self._problem.size(N)
        ways = [_Blocks.of(problem, math.gcd(width, x), _READ_TOGETHER) for x in _MERGED_COLUMNS]
        usual, narrow = ways if is_gpu else [_Blocks.of(problem, width, width)] * 2
        filling = emit.mul(rt.processor_count(), _MERGING_WARPS if is_gpu else 1)
        most = emit.mul(work.plan.most_split, narrow.count(self._height))
        count = emit.minimum(most, emit.maximum(filling, work.plan.most_split))
        arrays = [x.value for x in problem.operands.values()]
        with kernel("merge", [count], arrays, awaits=[self._means, self._terms]) as tasks:
            used = work.plan.split_count()
            share, number = emit.delinearize(tasks.body.arguments[0], [None, emit.maximum(used, 1)])
            shares = emit.div(count, emit.maximum(used, 1))
            with emit.when(
                emit.compare("slt", share, emit.select(emit.compare("eq", used, 0), 0, shares))
            ):
                task = work.task(number, 0)
                first = emit.add(emit.mul(share, task.parts), task.part)
                stride = emit.mul(shares, task.parts)

                def merge(blocks: _Blocks) -> None:
                    self._merge_blocks(task, number, blocks, first, stride)

                if narrow.across == usual.across:
                    merge(usual)
                    return
                is_narrow = emit.compare("slt", *(x.rounds(task, stride) for x in (narrow, usual)))
                emit.branch(is_narrow, lambda: merge(narrow), lambda: merge(usual))

    def _merge_blocks(
        self, task: Task, number: ir.Value, blocks: _Blocks, first: ir.Value, stride: ir.Value
    ) -> None:
        size = self._work.plan.team_size()
        with emit.each(first, emit.mul(blocks.count(task.rows.count), size), stride) as block:
            if self._work.has_teams:
                block, member = emit.delinearize(block, [None, size])
                task = self._work.task(number, member)
            down, across = emit.delinearize(block, [None, blocks.across])
            corner = emit.mul(down, _MERGED_ROWS), emit.mul(across, blocks.problem.size(N))
            self._merge_block(task, blocks.problem, corner, blocks.together)

    def _merge_block(
        self, task: Task, blocks: Problem, corner: tuple[ir.Value, emit.Operand], together: int
    ) -> None:
        """`blocks` is the problem with a block's sizes, and `corner` where this one starts."""
        (row, column), first = corner, emit.sub(task.slot, task.part)
        end = emit.add(first, task.parts)

        def read(slot: ir.Value) -> Partial:
            """A slot after the tile's last reads as zeros, and so as a part with no key."""
            count = emit.select(emit.compare("slt", slot, end), task.rows.count, 0)

            def load(array: ir.Value, start: emit.Operand, width: int) -> ir.Value:
                type_ = ir.VectorType.get([_MERGED_ROWS, width], blocks.scalar)
                found = tile.Load.at(
                    [array], [tile.Piece([slot, row, start], count)], [1, 2], [type_]
                )
                found.update(direct=True)
                return found.result

            terms = (load(self._terms, term, 1) for term in (0, 1))
            return Partial(load(self._means, column, blocks.size(N)), *terms)

        def add(slot: ir.Value, *carried: ir.Value) -> list[ir.Value]:
            parts = [read(emit.add(slot, i)) for i in range(together)]
            return merged(State(*carried), parts).values

        start = no_keys(
            *(ir.VectorType.get([_MERGED_ROWS, x], blocks.scalar) for x in (1, blocks.size(N)))
        )
        state = State(*emit.loop(first, end, together, start.values, add))
        rows = replace(task.rows, problem=blocks, first=emit.add(task.rows.first, row))
        at = task.at | {M: rows.first, N: emit.add(task.at[N], column)}
        store_results(rows, at, Partial.of(state))
