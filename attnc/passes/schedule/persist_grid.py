from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.codegen.gpu.task_order import task_indices
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import ancestor_in, block_of, inline, run_upstream, walk
from attnc.passes.base import KernelPass

_QUEUE_STAGES = 2
_SECTION_SHARE_WITH_SUMS = 3
_LONE_LINE = 256  # Tasks: about two for each multiprocessor, which is enough to end evenly.


@dataclass(frozen=True)
class PersistGrid(KernelPass):
    """Keep one block on each multiprocessor, and let it claim tasks until none is left.

        producer:  while task < count { post indices of task; body; task = sched.next_task }
        consumers: while take indices { body }

    The producer copies a task's first tiles while the consumers still finish the one before.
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
        if any(send.is_gathered for send in sched.Send.all_in(kernel.op)):
            _give_mailbox(kernel)
        with ir.InsertionPoint(computing.op):
            _take_tasks(computing, queue)
        copying.op.erase()
        computing.op.erase()
        run_upstream(kernel.op, "cse")

    def _claim_tasks(self, tasks: tile.Tasks, queue: sched.Queue) -> None:
        count = emit.constant(emit.product(tasks.counts))
        requests = sched.Request.all_in(tasks.op)
        take_turns = any(x.after is not None for x in requests)
        pace = next((x.adds_per_task for x in requests), None)
        if pace is not None and ancestor_in(tasks.body, block_of(pace).operations[0].operation):
            requests[0].require(False, "needs an 'adds_per_task' that is the same for all tasks")

        section: emit.Operand = max(self.section, 1)
        if requests:  # Their sums must stay in the L2 cache too, but a short line ends unevenly.
            two_lines = emit.mul(emit.maximum(tasks.counts[-1], 1), 2)
            enough = emit.minimum(two_lines, _LONE_LINE)
            section = emit.maximum(self.section // _SECTION_SHARE_WITH_SUMS, enough)

        def head(task: ir.Value) -> list[ir.Value]:
            indices = task_indices(tasks, task, section, pace)
            valid = emit.compare("slt", task, count)
            flag = emit.select(valid, emit.constant(1), 0)
            sched.Post.of(queue=queue.result, indices=[flag, *indices])
            return [valid, *indices]

        def run(*indices: ir.Value) -> list[ir.Value]:
            inline(tasks.body, indices, {})
            return [claim()]

        def claim() -> ir.Value:
            return sched.NextTask.of(
                count=count, result=types.index(), from_start=take_turns
            ).result

        first = claim() if take_turns else sched.FirstTask.of(result=types.index()).result
        emit.loop_while([first], head, run, [types.index()] * len(tasks.counts))


def _new_queue(kernel: tile.Kernel, width: int) -> sched.Queue:
    start = kernel.op.attributes[sched.SHARED_BYTES].value
    slots = start + _QUEUE_STAGES * sched.Queue.BARRIER_BYTES
    queue = sched.Queue.of(
        result=sched.opaque("queue"),
        width=width,
        stages=_QUEUE_STAGES,
        barriers=start,
        offset=slots,
    )
    end = slots + queue.size_bytes
    kernel.op.attributes[sched.SHARED_BYTES] = emit.attribute(end)
    return queue


def _give_mailbox(kernel: tile.Kernel) -> None:
    start = kernel.op.attributes[sched.SHARED_BYTES].value
    for claim in sched.NextTask.all_in(kernel.op):
        claim.update(mailbox=start)
    kernel.op.attributes[sched.SHARED_BYTES] = emit.attribute(start + sched.Queue.INDEX_BYTES)


def _take_tasks(tasks: tile.Tasks, queue: sched.Queue) -> None:
    index_types = [types.index()] * len(tasks.counts)

    def head() -> list[ir.Value]:
        flag, *indices = sched.Take.of(
            queue=queue.result, indices=[types.index(), *index_types]
        ).indices
        return [emit.compare("ne", flag, 0), *indices]

    def run(*indices: ir.Value) -> list[ir.Value]:
        inline(tasks.body, indices, {})
        return []

    emit.loop_while([], head, run, index_types)
