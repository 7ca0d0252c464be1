"""The rules of the cooperative schedule. They mirror those of `codegen/gpu/cooperative.py`."""

from __future__ import annotations

from typing import Any

from attnc.analysis.checker.actor import Actor
from attnc.analysis.checker.block import Block, Received, Ring
from attnc.analysis.checker.interleaving import Background, Pause, Thread
from attnc.analysis.checker.shared_memory import Write
from attnc.analysis.checker.steps import Step
from attnc.dialects import sched, tile

_MOST_WARPS = 3  # They all run the same code, so more would show nothing new.


class Warp(Actor):
    """A warp of the cooperative schedule, which copies a part of each tile and reads the whole."""

    schedule = "the cooperative schedule"

    def __init__(self, block: Block, number: int, count: int) -> None:
        super().__init__(block, f"warp {number}", count)
        self._number, self._tasks = number, 1
        self._copies: list[Background] = []
        self.rules |= {
            sched.Grid.name: self._grid,
            sched.FirstTask.name: self._first_task,
            sched.Send.name: self._send,
            sched.Put.name: lambda step, ring, value: self._start_write(step, ring).land(),
            sched.Sync.name: self._sync,
            sched.Barrier.name: self.meet,
            sched.Receive.name: lambda step, ring: [Received(ring, self.next("out", ring), count)],
            sched.Mma.name: self.read,
            sched.Wait.name: lambda step, matmul: None,
            tile.Any.name: self.vote,
        }

    @classmethod
    def all_in(cls, kernel: tile.Kernel, block: Block) -> list[Actor]:
        count = min(kernel.op.attributes[sched.WARPS].value, _MOST_WARPS)
        return [cls(block, number, count) for number in range(count)]

    def _grid(self, step: Step, tasks: int) -> None:
        self._tasks = max(tasks, 1)

    def _first_task(self, step: Step) -> list[int]:
        dice = self.block.dice
        return [self.block.shared(step, lambda: dice.choice((0, dice.randrange(self._tasks))))]

    def _start_write(self, step: Step, ring: Ring) -> Write:
        item = self.next("in", ring)
        part = ring.slot(item).part(self._number, self.holders)
        ring.writes[item].append(write := self.block.memory.start_write(step.op, part))
        return write

    def _send(self, step: Step, ring: Ring, *place: Any) -> None:
        self._copies.append(self.block.order.start(ring, self._start_write(step, ring).land))

    def _sync(self, step: Step) -> Thread:
        copies, self._copies = self._copies, []
        yield Pause(step.op, lambda: all(copy.is_done for copy in copies))
        yield from self.meet(step)
