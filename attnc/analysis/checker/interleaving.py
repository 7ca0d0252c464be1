"""Runs threads of control, and the work that they leave running, in a random order."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Callable, Generator, Hashable
from dataclasses import dataclass
from typing import Any, NamedTuple

from mlir import ir

from attnc.analysis.checker.faults import DEADLOCK, Fault, describe

_SPEEDS = (1, 10, 100, 1000)  # Far apart, so that any one can get well ahead of any other.


class Pause(NamedTuple):
    """A point at which other threads may run. This one goes on when it is `ready`."""

    op: ir.Operation
    ready: Callable[[], bool] = lambda: True
    wish: Callable[[], str] = str  # What it is waiting for.


Thread = Generator[Pause, None, Any]


@dataclass(eq=False)
class Background:
    """A copy, a matmul or a store that has started."""

    engine: Hashable
    finish: Callable[[], None]
    after: Background | None  # It cannot finish before this one.
    is_done: bool = False


class Interleaving:
    def __init__(self, dice: random.Random) -> None:
        self._dice = dice
        self._speeds: dict[Hashable, int] = defaultdict(lambda: dice.choice(_SPEEDS))
        self._running: list[Background] = []

    def start(
        self, engine: Hashable, finish: Callable[[], None], after: Background | None = None
    ) -> Background:
        """Start work in the background. All that of one `engine` goes at one speed."""
        self._running.append(work := Background(engine, finish, after))
        return work

    def run(self, threads: dict[str, Thread]) -> None:
        """Run the threads, given by name, until they have all ended."""
        paused = {name: pause for name, thread in threads.items() if (pause := next(thread, None))}
        while paused:
            names = [name for name, pause in paused.items() if pause.ready()]
            works = [x for x in self._running if x.after is None or x.after.is_done]
            if not names and not works:
                raise _deadlock(paused)
            speeds = [self._speeds[x] for x in (*names, *(work.engine for work in works))]
            (chosen,) = self._dice.choices([*names, *works], speeds)
            if isinstance(chosen, Background):
                self._running.remove(chosen)
                chosen.is_done = True
                chosen.finish()
            elif pause := next(threads[str(chosen)], None):
                paused[str(chosen)] = pause
            else:
                del paused[str(chosen)]


def _deadlock(paused: dict[str, Pause]) -> Fault:
    waiting = defaultdict(list)
    for name, pause in paused.items():
        waiting[f"{describe(pause.op)} waits for {pause.wish()}"].append(name)
    waits = (f"in {' and '.join(names)}, {wait}" for wait, names in waiting.items())
    return Fault(DEADLOCK, next(iter(paused.values())).op, "; ".join(waits))
