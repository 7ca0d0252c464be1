"""Writes the kernels of `attn.split_attention`: the tasks of its work list, and their merging.

A task that has all of its rows' keys stores the result. One that has a part of them leaves a
partial result in f32, in the slot of its own number, and a last kernel merges those.
"""

from __future__ import annotations

import math
from collections.abc import Sequence

from mlir import ir

from attnc import targets
from attnc.dialects import rt, tile
from attnc.dialects.indexed import MEMBER, POSITION, M, N
from attnc.ir import emit
from attnc.kernels.attention.bad_indices import BadIndices
from attnc.kernels.attention.column_steps import ColumnSteps
from attnc.kernels.attention.forward import Forward
from attnc.kernels.attention.merge import RowMerge
from attnc.kernels.attention.online_softmax import State
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.work_list import Task, WorkList
from attnc.kernels.index_tiles import below, gathered, positions
from attnc.kernels.outline import kernel

# On a GPU: the parts whose reads are under way together, and the warps that merge at once on a
# multiprocessor.
_PARTS_PER_STEP, _MERGING_WARPS = 8, 16


def emit_split_kernels(problem: Problem, workers: ir.Value, target: targets.Target) -> None:
    steps, bad, work = ColumnSteps(problem), BadIndices(problem), WorkList(problem, workers)
    partials = None if problem.op.deterministic else _Partials(problem, work)
    arrays = [x.value for x in problem.operands.values()]
    with kernel("decode", [work.most_tasks], first=arrays) as tasks:
        number = tasks.body.arguments[0]
        with emit.when(emit.compare("slt", number, work.task_count())):
            task = work.task(number)
            _attend(task, Forward(task.rows, task.at, bad), steps, partials)
    if partials is not None:
        is_gpu = isinstance(target, targets.Gpu)
        partials.emit_merge_kernel(*((_PARTS_PER_STEP, _MERGING_WARPS) if is_gpu else (1, 1)))


def _attend(task: Task, forward: Forward, columns: ColumnSteps, partials: _Partials | None) -> None:
    steps, sink = columns.of(task.rows, task.row_tile), forward.sink()
    if partials is None:
        forward.store(*forward.attend(steps, sink))
        return
    has_steps, steps = steps.part(task.part, task.parts)
    if sink is not None:  # The first part takes it.
        sink = emit.select(emit.compare("eq", task.part, 0), sink, -math.inf)

    mean, (row_max, row_sum) = forward.attend(steps, sink)
    counted = emit.select(emit.broadcast(has_steps, row_sum.type.shape), row_sum, 0.0)
    emit.branch(
        emit.compare("eq", task.parts, 1),
        lambda: forward.store(mean, (row_max, row_sum)),
        lambda: partials.store(task, mean, (row_max, counted)),
    )


class _Partials:
    """The slots of the partial results. Made on the host."""

    def __init__(self, problem: Problem, work: WorkList) -> None:
        self._problem, self._work = problem, work
        self._height = emit.minimum(problem.extent[M], problem.size(M))
        self._means, self._terms = (
            emit.allocate([work.most_split, self._height, width], problem.scalar)
            for width in (problem.size(N), 2)
        )

    def store(self, task: Task, mean: ir.Value, terms: Sequence[ir.Value]) -> None:
        count = emit.sub(task.rows.end, task.rows.first)
        for i, term in enumerate(terms):
            piece = tile.Piece([task.number, 0, i], count)
            tile.Store.at([term, self._terms], [piece], [1, tile.UNIT])
        tile.Store.at([mean, self._means], [tile.Piece([task.number, 0, 0], count)], [1, 2])

    def emit_merge_kernel(self, parts_per_step: int, tasks_per_processor: int) -> None:
        """The tasks share out the slots in use, and a tile's slots share out its rows."""
        problem, work = self._problem, self._work
        filling = emit.maximum(emit.mul(rt.processor_count(), tasks_per_processor), work.most_split)
        count = emit.minimum(emit.mul(work.most_split, self._height), filling)
        with kernel("merge", [count], first=[x.value for x in problem.operands.values()]) as tasks:
            used, number = work.split_count(), tasks.body.arguments[0]
            share, slot = emit.delinearize(number, [count, emit.maximum(used, 1)])
            shares = emit.select(
                emit.compare("eq", used, 0), 0, emit.div(count, emit.maximum(used, 1))
            )
            with emit.when(emit.compare("slt", share, shares)):
                task = work.task(slot)
                rows = emit.minimum(emit.sub(task.rows.end, task.rows.first), problem.size(M))
                first = emit.add(emit.mul(share, task.parts), task.part)
                with emit.each(first, rows, emit.mul(shares, task.parts)) as row:
                    self._merge_row(task, row, parts_per_step)

    def _merge_row(self, task: Task, row: ir.Value, step: int) -> None:
        problem, first = self._problem, emit.sub(task.number, task.part)
        merge, end = RowMerge(problem.scalar, problem.size(N)), emit.add(first, task.parts)
        query, member = emit.delinearize(emit.add(task.rows.first, row), [None, problem.group])
        query = emit.add(task.rows.spans[M].start, query)
        at = task.at | {M: query, POSITION: query, MEMBER: member}

        def read(array: ir.Value, slot: ir.Value, column: emit.Operand, height: int) -> ir.Value:
            """Slots from the tile's last on read as zeros."""
            if step == 1:
                place = [slot, row, emit.constant(column)]
                return tile.Load.build(array, place, [2, tile.UNIT], [height, 1])
            slots = positions(slot, [1, step])
            columns = positions(column, [height, 1]) if height > 1 else column
            return gathered(array, emit.select(below(slots, end), slots, -1), row, columns)

        for column in range(0, problem.size(N), merge.height):

            def add(slot: ir.Value, *carried: ir.Value, column: int = column) -> State:
                terms = (read(self._terms, slot, term, 1) for term in (0, 1))
                means = read(self._means, slot, column, merge.height)
                return merge.add(State(*carried), means, *terms)

            state = State(*emit.loop(first, end, step, merge.start(), add))
            own = emit.add(at[N], column)
            merge.store(state, problem.operands, at | {N: own}, emit.add(at[N], problem.size(N)))
