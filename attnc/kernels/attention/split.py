"""Writes the kernels of `attn.split_attention`: the tasks of its work list, and their merging.

A task that has all of its rows' keys stores the result. One that has a part of them leaves a
partial result in f32, in a slot of its own, and a last kernel merges those (`parts.py`).
"""

from __future__ import annotations

import math

from mlir import ir

from attnc import targets
from attnc.ir import emit
from attnc.kernels.attention.bad_indices import BadIndices
from attnc.kernels.attention.column_steps import ColumnSteps
from attnc.kernels.attention.forward import Forward, store_results
from attnc.kernels.attention.parts import Parts
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.scalars import spread
from attnc.kernels.attention.teams import each_member
from attnc.kernels.attention.work_list import Task, WorkList
from attnc.kernels.outline import kernel


def emit_split_kernels(problem: Problem, workers: ir.Value, target: targets.Target) -> None:
    work = WorkList(problem, workers, target)
    steps, bad = ColumnSteps(problem), BadIndices(problem, work.plan.survey)
    parts = None if problem.op.deterministic else Parts(problem, work)
    arrays = [x.value for x in problem.operands.values()]
    with kernel("decode", [work.plan.most_tasks], first=arrays) as tasks:
        turn = tasks.body.arguments[0]
        with (
            emit.when(emit.compare("slt", turn, work.plan.task_count())),
            each_member(work.plan.team_size()) as member,
        ):
            task = work.task(work.number_at(turn), member)
            _attend(task, Forward(task.rows, task.at, bad), steps, parts)
    if parts is not None:
        parts.emit_merge_kernel(isinstance(target, targets.Gpu))


def _attend(task: Task, forward: Forward, columns: ColumnSteps, parts: Parts | None) -> None:
    steps, sink = columns.of(task.rows, task.row_tile), forward.sink()
    if parts is None:
        store_results(task.rows, task.at, forward.attend(steps, sink))
        return
    has_steps, steps = steps.part(task.part, task.parts)
    if sink is not None:  # The first part takes it.
        sink = emit.select(emit.compare("eq", task.part, 0), sink, -math.inf)

    result = forward.attend(steps, sink)
    if merged := forward.problem.merged:
        merged.note_nan(task.rows.exist(), result)
    counted = emit.select(spread(has_steps, result.row_sum), result.row_sum, 0.0)
    emit.branch(
        emit.compare("eq", task.parts, 1),
        lambda: store_results(task.rows, task.at, result),
        lambda: parts.store(task, result._replace(row_sum=counted)),
    )
