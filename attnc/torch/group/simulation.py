"""A group of threads in one process, to test and time the steps on one device."""

from __future__ import annotations

import collections
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

import torch
from torch import Tensor

from attnc.torch.group.transport import Transport

_GATHER = -1  # A channel.


class _Stopped(RuntimeError):
    """A rank that this one waits for has ended."""


class _Thread(Transport):
    """A transfer hands over the buffer itself. All ranks share one stream, which orders them."""

    def __init__(self, rank: int, size: int, links: _Links) -> None:
        self.rank, self.size, self.links, self.device = rank, size, links, torch.device("cpu")

    def send(self, buffer: Tensor, channel: int) -> Callable[[], Tensor]:
        self.links.put(self.rank, (self.rank + 1) % self.size, channel, buffer)
        return lambda: self.links.get((self.rank - 1) % self.size, self.rank, channel)

    def gather(self, buffer: Tensor) -> list[Tensor]:
        for other in range(self.size):
            self.links.put(self.rank, other, _GATHER, buffer)
        return [self.links.get(other, self.rank, _GATHER) for other in range(self.size)]

    def all_reduce(self, buffer: Tensor) -> None:
        buffer.copy_(torch.stack(self.gather(buffer.clone())).sum(0))


class _Links:
    def __init__(self) -> None:
        self.changed, self.ended = threading.Condition(), set[int]()
        self.waiting: dict[Any, collections.deque[Tensor]] = collections.defaultdict(
            collections.deque
        )

    def put(self, source: int, destination: int, channel: int, buffer: Tensor) -> None:
        with self.changed:
            self.waiting[source, destination, channel].append(buffer)
            self.changed.notify_all()

    def get(self, source: int, destination: int, channel: int) -> Tensor:
        with self.changed:
            buffers = self.waiting[source, destination, channel]
            self.changed.wait_for(lambda: buffers or source in self.ended)
            if not buffers:
                raise _Stopped(f"rank {source} has ended, and rank {destination} waits for it")
            return buffers.popleft()

    def end(self, rank: int) -> None:
        with self.changed:
            self.ended.add(rank)
            self.changed.notify_all()


def simulate(size: int, work: Callable[[Transport], Any]) -> list[Any]:
    """What `work` returns on each rank, given what to pass as `group`."""
    links = _Links()

    def run(rank: int) -> Any:
        try:
            # Otherwise one thread of autograd's would run the backward passes of all the ranks.
            with torch.autograd.set_multithreading_enabled(False):
                return work(_Thread(rank, size, links))
        finally:
            links.end(rank)

    with ThreadPoolExecutor(size) as pool:
        futures = [pool.submit(run, rank) for rank in range(size)]
    for future in sorted(futures, key=lambda x: isinstance(x.exception(), _Stopped)):
        future.result()  # Raises a first cause, if there is one.
    return [future.result() for future in futures]
