from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.codegen.gpu.task_order import task_indices
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.ir.rewrite import inline, run_upstream
from attnc.passes.schedule.base import SchedulePass


@dataclass(frozen=True)
class MapTasks(SchedulePass):
    """In the cooperative schedule, give each task a block of its own.

        scf.forall (%i, %j) in (%a, %b) { body }
    ->  sched.grid(%a * %b); %i, %j = indices of sched.first_task; body

    Several blocks share a multiprocessor, so one's start and end overlap another's middle.
    """

    flag = "map-tasks"
    cooperative = True
    section: int = 768

    def run_on(self, kernel: tile.Kernel) -> None:
        tasks = kernel.tasks
        with ir.InsertionPoint(tasks.op):
            sched.Grid.of(blocks=emit.constant(emit.product(tasks.counts)))
            task = sched.FirstTask.of(result=types.index()).result
            inline(tasks.body, task_indices(tasks, task, self.section), {})
        tasks.op.erase()
        run_upstream(kernel.op, "cse")
