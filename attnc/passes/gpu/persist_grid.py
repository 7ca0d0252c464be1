from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.dialects import emit, sched, tile, types
from attnc.dialects.diagnostics import error
from attnc.dialects.rewrite import inline, run_upstream, walk
from attnc.passes.base import KernelPass

_QUEUE_STAGES = 2


@dataclass(frozen=True)
class PersistGrid(KernelPass):
    """Keep one block on each multiprocessor, and let it claim tasks until none is left.

        producer:  while task < count { post indices of task; body; task = sched.next_task }
        consumers: while take indices { body }

    The producer copies a task's first tiles while the consumers still finish the one before.
    Uneven tasks run longest first within sections of about `section` tasks: that ends the grid on
    short tasks, and keeps what the running ones read within the L2 cache.
    """

    flag = "persist-grid"
    section: int = 384

    def run_on(self, kernel: tile.Kernel) -> None:
        loops = [tile.Tasks(op) for op in walk(kernel.op, "scf.forall")]
        if sched.CONSUMERS not in kernel.op.attributes or len(loops) != 2:
            return
        if sched.SHARED_BYTES not in kernel.op.attributes:
            raise error(kernel.op, "persist-grid must come after allocate-shared-memory")
        copying, computing = loops
        with ir.InsertionPoint(copying.op.parent.operation):
            queue = _new_queue(kernel, width=1 + len(copying.counts))
        with ir.InsertionPoint(copying.op):
            self._claim_tasks(copying, queue)
        with ir.InsertionPoint(computing.op):
            _take_tasks(computing, queue)
        copying.op.erase()
        computing.op.erase()
        run_upstream(kernel.op, "cse")

    def _claim_tasks(self, tasks: tile.Tasks, queue: sched.Queue) -> None:
        count = emit.constant(emit.product(tasks.counts))
        counts = [emit.maximum(n, 1) for n in tasks.counts]  # They are divisors.

        def head(task: ir.Value) -> list[ir.Value]:
            if tile.LONGEST_FIRST in tasks.op.attributes:
                indices = _by_sections(task, counts, self.section)
            else:
                indices = emit.delinearize(task, counts)
            indices = [emit.constant(i) for i in indices]
            valid = emit.compare("slt", task, count)
            flag = emit.select(valid, emit.constant(1), 0)
            sched.Post.create([queue.result, flag, *indices])
            return [valid, *indices]

        def run(*indices: ir.Value) -> list[ir.Value]:
            inline(tasks.body, indices, {})
            return [sched.NextTask.create([count], [types.index()]).result]

        first = sched.FirstTask.create([], [types.index()]).result
        emit.loop_while([first], head, run, [types.index()] * len(counts))


def _new_queue(kernel: tile.Kernel, width: int) -> sched.Queue:
    start = kernel.op.attributes[sched.SHARED_BYTES].value
    slots = start + _QUEUE_STAGES * sched.Queue.BARRIER_BYTES
    queue = sched.Queue.create(
        [], [sched.opaque("queue")], width=width, stages=_QUEUE_STAGES, barriers=start, offset=slots
    )
    end = slots + _QUEUE_STAGES * queue.slot_bytes
    kernel.op.attributes[sched.SHARED_BYTES] = emit.attribute(end)
    return queue


def _by_sections(task: ir.Value, counts: Sequence[emit.Operand], size: int) -> list[emit.Operand]:
    """Within a section, the last index changes slowest. The short section is the first."""
    *outer, inner = counts
    lines = emit.product(outer)
    per_section = emit.ceil_div(max(size, 1), inner)
    missing = emit.sub(emit.mul(emit.ceil_div(lines, per_section), per_section), lines)
    section = emit.div(emit.add(emit.div(task, inner), missing), per_section)
    end = emit.sub(emit.mul(emit.add(section, 1), per_section), missing)
    first = emit.maximum(emit.sub(end, per_section), 0)
    within, width = emit.sub(task, emit.mul(first, inner)), emit.sub(end, first)
    line = emit.add(first, emit.rem(within, width))
    return [*emit.delinearize(line, outer), emit.div(within, width)]


def _take_tasks(tasks: tile.Tasks, queue: sched.Queue) -> None:
    index_types = [types.index()] * len(tasks.counts)

    def head() -> list[ir.Value]:
        flag, *indices = sched.Take.create([queue.result], [types.index(), *index_types]).op.results
        return [emit.compare("ne", flag, 0), *indices]

    def run(*indices: ir.Value) -> list[ir.Value]:
        inline(tasks.body, indices, {})
        return []

    emit.loop_while([], head, run, index_types)
