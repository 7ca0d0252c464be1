"""Writes the kernels of `attn.split_attention`: the tasks of its work list, and their merging.

A task that has all of its rows' keys stores the result. One that has a part of them leaves a
partial result in f32, in a slot of its own, and a last kernel merges those.
"""

from __future__ import annotations

import math
from dataclasses import replace

from mlir import ir

from attnc import targets
from attnc.dialects import rt, tile
from attnc.dialects.indexed import M, N
from attnc.ir import emit
from attnc.kernels.attention.bad_indices import BadIndices
from attnc.kernels.attention.column_steps import ColumnSteps
from attnc.kernels.attention.forward import Forward, store_results
from attnc.kernels.attention.online_softmax import State
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.scalars import spread
from attnc.kernels.attention.softmax_results import Partial, merged, no_keys
from attnc.kernels.attention.teams import each_member
from attnc.kernels.attention.work_list import Task, WorkList
from attnc.kernels.outline import kernel

# A task merges a block of a tile. On a GPU that has so many columns, and reads so many of all its
# parts at once. A multiprocessor gets so many such tasks, which it can all start together.
_MERGED_ROWS, _MERGED_COLUMNS, _READ_TOGETHER, _MERGING_WARPS = 16, 32, 128, 8


def emit_split_kernels(problem: Problem, workers: ir.Value, target: targets.Target) -> None:
    work = WorkList(problem, workers, target)
    steps, bad = ColumnSteps(problem), BadIndices(problem, work.plan.survey)
    partials = None if problem.op.deterministic else _Partials(problem, work)
    arrays = [x.value for x in problem.operands.values()]
    with kernel("decode", [work.plan.most_tasks], first=arrays) as tasks:
        number = tasks.body.arguments[0]
        with (
            emit.when(emit.compare("slt", number, work.plan.task_count())),
            each_member(work.plan.team_size()) as member,
        ):
            task = work.task(number, member)
            _attend(task, Forward(task.rows, task.at, bad), steps, partials)
    if partials is not None:
        partials.emit_merge_kernel(isinstance(target, targets.Gpu))


def _attend(task: Task, forward: Forward, columns: ColumnSteps, partials: _Partials | None) -> None:
    steps, sink = columns.of(task.rows, task.row_tile), forward.sink()
    if partials is None:
        store_results(task.rows, task.at, forward.attend(steps, sink))
        return
    has_steps, steps = steps.part(task.part, task.parts)
    if sink is not None:  # The first part takes it.
        sink = emit.select(emit.compare("eq", task.part, 0), sink, -math.inf)

    result = forward.attend(steps, sink)
    counted = emit.select(spread(has_steps, result.row_sum), result.row_sum, 0.0)
    emit.branch(
        emit.compare("eq", task.parts, 1),
        lambda: store_results(task.rows, task.at, result),
        lambda: partials.store(task, result._replace(row_sum=counted)),
    )


class _Partials:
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
        columns = math.gcd(width, _MERGED_COLUMNS) if is_gpu else width
        blocks = replace(problem, sizes=replace(problem.sizes, m=_MERGED_ROWS, n=columns))
        together = _READ_TOGETHER // columns if is_gpu else 1

        def block_count(rows: emit.Operand) -> emit.Operand:
            return emit.mul(emit.ceil_div(rows, _MERGED_ROWS), width // columns)

        filling = emit.mul(rt.processor_count(), _MERGING_WARPS if is_gpu else 1)
        most = emit.mul(work.plan.most_split, block_count(self._height))
        count = emit.minimum(most, emit.maximum(filling, work.plan.most_split))
        with kernel("merge", [count], first=[x.value for x in problem.operands.values()]) as tasks:
            used = work.plan.split_count()
            share, number = emit.delinearize(tasks.body.arguments[0], [None, emit.maximum(used, 1)])
            shares = emit.div(count, emit.maximum(used, 1))
            with emit.when(
                emit.compare("slt", share, emit.select(emit.compare("eq", used, 0), 0, shares))
            ):
                task, size = work.task(number, 0), work.plan.team_size()
                first = emit.add(emit.mul(share, task.parts), task.part)
                end = emit.mul(block_count(task.rows.count), size)
                with emit.each(first, end, emit.mul(shares, task.parts)) as block:
                    if work.has_teams:
                        block, member = emit.delinearize(block, [None, size])
                        task = work.task(number, member)
                    down, across = emit.delinearize(block, [None, width // columns])
                    corner = emit.mul(down, _MERGED_ROWS), emit.mul(across, columns)
                    self._merge_block(task, blocks, corner, together)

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
