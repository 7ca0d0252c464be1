"""Takes one thread of control through a kernel's loops and branches."""

from __future__ import annotations

import collections
from collections.abc import Callable, Generator, Hashable, Sequence
from typing import Any, ClassVar

from attnc.analysis.checker import scalars
from attnc.analysis.checker.block import Barrier, Block, Received, Ring
from attnc.analysis.checker.faults import ENDLESS, Fault, describe
from attnc.analysis.checker.interleaving import Pause, Thread
from attnc.analysis.checker.steps import Step, Steps
from attnc.dialects import sched, tile
from attnc.ir.diagnostics import error

MOST_STEPS = 4096  # Of an scf.for.
_MOST_ROUNDS = 256  # Of an scf.while, which goes round once for each task.


class LongLoop(Exception):
    """These inputs would take too long to run."""

    def __init__(self, step: Step) -> None:
        self.op = step.op


class Actor:
    """Threads that always act together: a producer, a warpgroup or a warp.

    A rule takes an op and its operands, and gives its results, if any. A rule that waits is a
    generator. Each schedule adds its own.
    """

    schedule: ClassVar[str]

    def __init__(self, block: Block, name: str, holders: int) -> None:
        """`holders` is how many actors hold the tiles between them."""
        self.block, self.name, self.holders = block, name, holders
        self._values: dict[int, Any] = {}
        self._counters: collections.Counter[Hashable] = collections.Counter()
        self.rules: dict[str, Callable[..., Thread | Sequence[Any] | None]] = {
            "scf.for": self._for,
            "scf.if": self._if,
            "scf.while": self._while,
            sched.Channel.name: lambda step: [self.ring(step, sched.Channel)],
            sched.Read.name: self.read,
        }

    @classmethod
    def all_in(cls, kernel: tile.Kernel, block: Block) -> list[Actor]:
        raise NotImplementedError

    def finish(self) -> None:
        """Check what is left when every actor has ended."""

    def next(self, *counter: Hashable) -> int:
        """The next number of a counter, from 0. Each actor counts for itself."""
        self._counters[counter] += 1
        return self._counters[counter] - 1

    def ring(self, step: Step, kind: type[sched.Ring]) -> Ring:
        return self.block.shared(step, lambda: Ring(kind(step.op)))

    def meet(self, step: Step) -> Thread:
        """Wait for all the threads that hold tiles."""
        barrier = self.block.shared("barrier", lambda: Barrier(self.holders))
        phase = barrier.phase
        barrier.arrive()
        yield Pause(step.op, lambda: barrier.has_ended(phase), lambda: "the other warps")

    def vote(self, step: Step, flags: None) -> Thread:
        """The result of a `tile.any`: random, but the same for all the threads that hold tiles."""
        if not tile.Any(step.op).has_one_row:
            yield from self.meet(step)
        return [self.block.shared((step, self.next(step)), lambda: self.block.dice.randrange(2))]

    def read(self, step: Step, *operands: Any) -> None:
        """Read those operands that are in shared memory, in no time."""
        for end in self.start_read(step, *operands):
            end()

    def start_read(self, step: Step, *operands: Any) -> list[Callable[[], None]]:
        tiles = (x for x in operands if isinstance(x, Received))
        return [end for x in tiles for end in self.block.start_read(step.op, x)]

    def run(self, region: Steps, arguments: Sequence[Any] = ()) -> Thread:
        """Run a block, and return what it yields. A tile in registers is None."""
        values = self._values
        values.update(zip(region.arguments, arguments, strict=True))
        for step in region.steps:
            operands = list(map(values.get, step.operands))
            if step.bits:
                values[step.results[0]] = self._compute(step, operands)
                continue
            if step.name not in self.rules:
                problem = f"has no rule for '{step.name}' in {self.name} of {self.schedule}"
                raise error(step.op, f"check-schedule {problem}")
            if not step.regions:
                yield Pause(step.op)
                self.block.reached.add(step)
            results = self.rules[step.name](step, *operands)
            if isinstance(results, Generator):
                results = yield from results
            values.update(zip(step.results, results or (), strict=False))
        return list(map(values.get, region.yielded))

    def _compute(self, step: Step, operands: list[Any]) -> int:
        """The result of a scalar op. Memory and floats are random, but the same for all who ask."""
        if step.function is None:
            return self.block.shared((step.meaning, *operands), self.block.size) % 2**step.bits
        return step.function(*operands) % (1 << step.bits)

    def _for(self, step: Step, *operands: Any) -> Thread:
        width = scalars.bits(step.op.operands[0].type)
        lower, upper, stride = (scalars.signed(x, width) for x in operands[:3])
        carried = operands[3:]
        most = self.block.most_steps if step.is_scheduled else MOST_STEPS
        if lower < upper and upper - lower > most * stride:
            raise LongLoop(step)
        for index in range(lower, upper, max(stride, 1)):
            carried = yield from self.run(step.regions[0], [index % 2**width, *carried])
        return carried

    def _if(self, step: Step, condition: int) -> Thread:
        arms = step.regions[:1] if condition else step.regions[1:]  # There may be no `else`.
        return (yield from self.run(arms[0])) if arms else None

    def _while(self, step: Step, *carried: Any) -> Thread:
        for _ in range(_MOST_ROUNDS):
            goes_on, *results = yield from self.run(step.regions[0], carried)
            if not goes_on:
                return results
            carried = yield from self.run(step.regions[1], results)
        details = f"{self.name} has been round {describe(step.op)} {_MOST_ROUNDS} times"
        raise Fault(ENDLESS, step.op, details)
