"""The ops that give a block its tasks, and its warps their roles."""

from __future__ import annotations

from attnc.dialects.definition import (
    INDEX,
    INTEGER,
    Attribute,
    Flag,
    Op,
    Operand,
    Operands,
    Result,
    Results,
)
from attnc.dialects.sched.channels import Ring, opaque_kind
from attnc.dialects.tile.kinds import I1


class IsProducer(Op):
    """True in the producer. The `scf.if` on it holds the producer's code, then the consumers'."""

    name = "sched.is_producer"
    result = Result(I1)


class IsLeader(Op):
    """True in the first warpgroup of the consumers."""

    name = "sched.is_leader"
    result = Result(I1)


class Grid(Op):
    """Sets the number of blocks to launch. Without it, there is one for each multiprocessor."""

    name = "sched.grid"
    blocks = Operand(INDEX)


class FirstTask(Op):
    """The number of the task that this block starts with."""

    name = "sched.first_task"
    result = Result(INDEX)


class NextTask(Op):
    """Claims the next unclaimed task, of `count`. The producer runs it once after each task.

    With `from_start` it gives a block's first task too, so every task that is claimed has a block
    that is running, and tasks can wait for earlier ones. Where the producer has many threads, one
    tells the others through the word of shared memory at `mailbox`.
    """

    name = "sched.next_task"
    count = Operand(INDEX)
    result = Result(INDEX)
    from_start = Flag()
    mailbox = Attribute(INTEGER, required=False)


class Queue(Ring):
    """Carries `width` indices at a time from the producer to the consumers."""

    name = "sched.queue"
    result = Result(opaque_kind("queue"))
    width = Attribute(INTEGER)
    INDEX_BYTES = 4

    @property
    def slot_bytes(self) -> int:
        return self.INDEX_BYTES * self.width


class _UsesQueue(Op):
    queue = Operand(opaque_kind("queue"))
    indices: Operands

    def verify(self) -> None:
        super().verify()
        queue = Queue.producing(self.queue)
        self.require(queue, "needs the result of a sched.queue")
        assert queue is not None
        self.require(len(self.indices) == queue.width, f"must carry {queue.width} indices")


class Post(_UsesQueue):
    """Puts indices into a queue. The producer first waits for a free slot."""

    name = "sched.post"
    indices = Operands(INDEX)


class Take(_UsesQueue):
    """Gives a queue's oldest indices that this consumer has not yet taken, once they are there."""

    name = "sched.take"
    indices = Results(INDEX)
