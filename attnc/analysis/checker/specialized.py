"""The rules of Hopper's schedule. They mirror those of `codegen/gpu/specialized.py`."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from attnc.analysis.checker.actor import Actor
from attnc.analysis.checker.block import Barrier, Block, Received, Ring
from attnc.analysis.checker.faults import LEFT_OVER, Fault, describe
from attnc.analysis.checker.interleaving import Background, Pause, Thread
from attnc.analysis.checker.shared_memory import staging
from attnc.analysis.checker.steps import Step
from attnc.dialects import sched, tile

_MOST_TASKS = 6  # Of one block: enough to come round any ring that a task uses only once.


@dataclass
class _Reduces:
    """How many tiles each warpgroup has staged for the reduce warps, and how many are requested."""

    staged: list[int]
    requested: int = 0
    last: Any = None  # The op that last did either.


class Specialized(Actor):
    schedule = "Hopper's schedule"

    def __init__(self, block: Block, name: str, groups: int) -> None:
        super().__init__(block, name, groups)
        self.reduces = block.shared("reduces", lambda: _Reduces([0] * groups))
        self.rules |= {
            sched.IsProducer.name: lambda step: [int(isinstance(self, Producer))],
            sched.Queue.name: lambda step: [self.ring(step, sched.Queue)],
            sched.FirstTask.name: lambda step: [self.first_task()],
        }

    @classmethod
    def all_in(cls, kernel: tile.Kernel, block: Block) -> list[Actor]:
        groups = kernel.op.attributes[sched.CONSUMERS].value
        return [Producer(block, groups), *(Consumer(block, i, groups) for i in range(groups))]

    def first_task(self) -> int:
        return self.block.shared("first task", lambda: self.block.dice.choice((0, 0, 1, 2)))

    def fillers(self, ring: Ring) -> int:
        """How many actors write a part of each item."""
        return self.holders if ring.is_filled_by_consumers else 1

    def full(self, ring: Ring, item: int) -> Barrier:
        count = self.fillers(ring)
        return self.block.shared(("full", ring, item % ring.stages), lambda: Barrier(count))

    def empty(self, ring: Ring, item: int) -> Barrier:
        count = self.holders - ring.is_led
        return self.block.shared(("empty", ring, item % ring.stages), lambda: Barrier(count))

    def start_write(self, step: Step, ring: Ring, part: int = 0) -> Thread:
        """Wait for a slot and start to fill it. Returns the item, and what ends the write."""
        item = self.next("in", ring)
        empty, phase = self.empty(ring, item), item // ring.stages - 1
        yield Pause(
            step.op, lambda: empty.has_ended(phase), lambda: f"a free slot of {describe(ring.op)}"
        )
        span = ring.slot(item).part(part, self.fillers(ring))
        ring.writes[item].append(write := self.block.memory.start_write(step.op, span))

        def land() -> None:
            write.land()
            self.full(ring, item).arrive()

        return item, land


class Producer(Specialized):
    def __init__(self, block: Block, groups: int) -> None:
        super().__init__(block, "the producer", groups)
        self._task, self._tasks_left = self.first_task(), block.dice.randint(1, _MOST_TASKS)
        self.rules |= {
            sched.Send.name: self._send,
            sched.Post.name: self._post,
            sched.Request.name: self._request,
            sched.NextTask.name: self._next_task,
        }

    def _send(self, step: Step, ring: Ring, *place: Any) -> Thread:
        _, land = yield from self.start_write(step, ring)
        self.block.order.start(ring, land)

    def _post(self, step: Step, ring: Ring, *words: int) -> Thread:
        item, land = yield from self.start_write(step, ring)
        self.block.shared(("words", ring, item), lambda: words)
        land()

    def _request(self, step: Step, *place: Any) -> Thread:
        """Each reduce warp can work on one request while another lies in its mailbox."""
        needed, staged = self.reduces.requested - 2 * sched.REDUCE_WARPS, self.reduces.staged
        yield Pause(step.op, lambda: min(staged) > needed, lambda: "a free reduce warp")
        self.reduces.requested, self.reduces.last = self.reduces.requested + 1, step.op

    def _next_task(self, step: Step, count: int) -> list[int]:
        """Claim a later task. Other blocks claim those that this one skips."""
        self._tasks_left -= 1
        if self._tasks_left <= 0:
            return [count]
        gap = max(1, (count - self._task) // self._tasks_left)
        self._task += self.block.dice.choice((1, self.block.dice.randint(1, gap)))
        return [self._task]


class Consumer(Specialized):
    def __init__(self, block: Block, group: int, groups: int) -> None:
        super().__init__(block, f"consumer {group}", groups)
        self._group = group
        self._rings: list[Ring] = []
        self._last_matmul: Background | None = None
        self._last_stores: dict[str, Background] = {}  # By op: each kind has its own room.
        self.rules |= {
            sched.IsLeader.name: lambda step: [int(group == 0)],
            sched.Put.name: self._put,
            sched.Receive.name: self._receive,
            sched.Release.name: lambda step, x: self.empty(x.ring, x.item).arrive(),
            sched.Take.name: self._take,
            sched.Mma.name: self._mma,
            sched.Wait.name: self._wait,
            sched.StagedStore.name: self._staged_store,
            sched.Stage.name: self._stage,
            sched.WriteBack.name: self._write_back,
            tile.Any.name: self.vote,
        }

    def ring(self, step: Step, kind: type[sched.Ring]) -> Ring:
        self._rings.append(ring := super().ring(step, kind))
        return ring

    def finish(self) -> None:
        """Check that no tile is left in a ring, which a next task would take for its own."""
        if (count := self.reduces.staged[self._group]) != self.reduces.requested:
            details = f"{self.name} stages {count} tiles for {self.reduces.requested} requests"
            raise Fault(LEFT_OVER, self.reduces.last, details)
        for ring in (x for x in self._rings if self._group or not x.is_led):
            for write in ring.writes.get(self.next("out", ring), []):
                sent = f"what {describe(write.op)} put in {describe(ring.op)}"
                raise Fault(LEFT_OVER, write.op, f"{self.name} ends without {sent}")

    def _put(self, step: Step, ring: Ring, value: None) -> Thread:
        _, land = yield from self.start_write(step, ring, self._group)
        land()

    def _receive(self, step: Step, ring: Ring) -> Thread:
        if sched.Receive(step.op).again:
            return [Received(ring, self.next("again", ring), self.fillers(ring))]
        item = self.next("out", ring)
        full, phase = self.full(ring, item), item // ring.stages
        yield Pause(step.op, lambda: full.has_ended(phase), lambda: f"data in {describe(ring.op)}")
        return [Received(ring, item, self.fillers(ring))]

    def _take(self, step: Step, ring: Ring) -> Thread:
        (received,) = yield from self._receive(step, ring)
        self.read(step, received)
        self.empty(ring, received.item).arrive()
        return self.block.shared(("words", ring, received.item), tuple)

    def _start(
        self, engine: str, ends: list[Callable[[], None]], after: Background | None
    ) -> Background:
        def finish() -> None:
            for end in ends:
                end()

        return self.block.order.start((engine, self), finish, after)

    def _mma(self, step: Step, *operands: Any) -> list[Background]:
        self._last_matmul = self._start("mma", self.start_read(step, *operands), self._last_matmul)
        return [self._last_matmul]

    def _wait(self, step: Step, work: Background | None) -> Thread:
        yield Pause(step.op, lambda: work is None or work.is_done)

    def _write_back(self, step: Step, value: None, slot: Received, *place: Any) -> Thread:
        """Hold the slot from its first write until TMA has read it."""
        yield from self._wait(step, self._start(step.name, self.start_read(step, slot), None))

    def _stage(self, step: Step, value: None) -> Thread:
        """The last tile is read only once it has been requested."""
        reduces, own = self.reduces, self.reduces.staged[self._group]
        yield Pause(
            step.op, lambda: reduces.requested >= own, lambda: "a request for its last tile"
        )
        yield from self._staged_store(step)
        reduces.staged[self._group], reduces.last = own + 1, step.op

    def _staged_store(self, step: Step, *operands: Any) -> Thread:
        """Stage the warpgroup's own rows, once its last store has finished reading them."""
        yield from self._wait(step, self._last_stores.get(step.name))
        memory = self.block.memory
        kind = sched.Stage if step.name == sched.Stage.name else sched.StagedStore
        room = staging(kind(step.op))
        write = memory.start_write(step.op, room.part(self._group, self.holders))
        write.land()
        reads = [memory.start_read(step.op, write)]
        self._last_stores[step.name] = self._start(step.name, reads, None)
