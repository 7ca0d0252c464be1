"""What the threads of one block share in one run: inputs, rings, memory and the order of events."""

from __future__ import annotations

import collections
import random
from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

from mlir import ir

from attnc.analysis.checker.interleaving import Interleaving
from attnc.analysis.checker.shared_memory import SharedMemory, Span, Write, unarrived
from attnc.analysis.checker.steps import Step
from attnc.dialects import sched

_LONGEST = 1024  # A few of the largest tiles.


@dataclass
class Barrier:
    """An mbarrier, whose phase ends with every `count` arrivals."""

    count: int
    arrivals: int = 0

    @property
    def phase(self) -> int:
        return self.arrivals // self.count

    def arrive(self) -> None:
        self.arrivals += 1

    def has_ended(self, phase: int) -> bool:
        """Whether a phase is over. Like the hardware, it can tell only the parity."""
        return self.phase % 2 != phase % 2


class Ring:
    """A channel or a queue. Its n-th item goes to slot n % stages."""

    def __init__(self, op: sched.Ring) -> None:
        self.op, self.stages = op.op, op.stages
        self._offset, self._slot_bytes = op.offset, op.slot_bytes
        self.is_led = op.has("led")
        self.is_filled_by_consumers = op.is_used_by(sched.Put) and not self.is_led
        self.writes: dict[int, list[Write]] = collections.defaultdict(list)  # By item.

    def slot(self, item: int) -> Span:
        start = self._offset + item % self.stages * self._slot_bytes
        return Span(start, start + self._slot_bytes, self.op)


class Received(NamedTuple):
    """An item that a thread has taken from a ring. `parts` writes make it up."""

    ring: Ring
    item: int
    parts: int = 1


class Block:
    def __init__(self, dice: random.Random, most_steps: int) -> None:
        self.dice, self.most_steps = dice, most_steps
        self.memory, self.order = SharedMemory(), Interleaving(dice)
        self.reached: set[Step] = set()
        self._shared: dict[Hashable, Any] = {}

    def shared(self, key: Hashable, make: Callable[[], Any]) -> Any:
        """The same thing for every thread that asks with this key."""
        if key not in self._shared:
            self._shared[key] = make()
        return self._shared[key]

    def size(self) -> int:
        """A random input. Nothing says whether it counts tasks or elements, so both are likely."""
        kind = self.dice.random()
        return 0 if kind < 0.05 else self.dice.randint(1, 3 if kind < 0.5 else _LONGEST)

    def start_read(self, op: ir.Operation, received: Received) -> list[Callable[[], None]]:
        """Start to read a received item. Returns the functions that end the read."""
        writes = received.ring.writes.get(received.item, [])
        if len(writes) < received.parts:
            raise unarrived(op, received.ring.op, "has not been filled")
        return [self.memory.start_read(op, write) for write in writes]
