"""Runs a compiled worker on all the cores that the process may use."""

from __future__ import annotations

import _thread
import contextlib
import ctypes
import functools
import math
import os
import queue
import threading
import time
from collections.abc import Callable

import numpy as np

_WORKER = ctypes.CFUNCTYPE(None, *[ctypes.c_int64] * 4)  # Calling it releases the GIL.
_UNLIMITED = 2**62
_SLICE_SECONDS = 0.02  # About how long the calling thread goes without seeing an interrupt.
_WAKING_SECONDS = 1e-4  # Work that takes less is done before a helper would be of use.
_ALIGNMENT = 64

_local = threading.local()
_seconds_per_task: dict[int, float] = {}  # Of each worker, the last time that it ran.


def count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Job:
    """One helper's share of a call. Whoever holds `lock` decides whether it runs."""

    def __init__(self, work: Callable[[], None]) -> None:
        self.work: Callable[[], None] | None = work
        self.lock = threading.Lock()
        self.failure: BaseException | None = None


class _Pool:
    """An executor's locks are written in Python, and an interrupt can leave one held for ever."""

    def __init__(self) -> None:
        self.jobs: queue.SimpleQueue[_Job] = queue.SimpleQueue()
        self.size = 0

    def grow(self, size: int) -> None:
        with contextlib.suppress(RuntimeError):  # No thread can start, as at interpreter exit.
            while self.size < size:
                _thread.start_new_thread(self._serve, ())
                self.size += 1

    def _serve(self) -> None:
        while True:
            job = self.jobs.get()
            with job.lock:
                try:
                    if job.work is not None:
                        job.work()
                except BaseException as failure:
                    job.failure = failure


_pool = functools.cache(_Pool)
os.register_at_fork(after_in_child=_pool.cache_clear)


def _scratch(size_bytes: int) -> int:
    """Kept from call to call, since fresh pages cost more than a small kernel."""
    if len(getattr(_local, "scratch", ())) < size_bytes + _ALIGNMENT:
        _local.scratch = np.empty(size_bytes + _ALIGNMENT, np.uint8)
        _local.address = -(-_local.scratch.ctypes.data // _ALIGNMENT) * _ALIGNMENT
    return int(_local.address)


class Team:
    """The calling thread and its helpers, on one worker's tasks."""

    def __init__(self, address: int, arguments: int, tasks: int, scratch_bytes: int) -> None:
        self._worker, self._arguments = _WORKER(address), arguments
        self._tasks, self._scratch_bytes, self._counter = tasks, scratch_bytes, ctypes.c_int64(0)
        self._address, self._helpers = address, list[_Job]()

    def _work(self, budget: int) -> None:
        scratch = _scratch(self._scratch_bytes)
        self._worker(self._arguments, ctypes.addressof(self._counter), scratch, budget)

    def _wake_helpers(self) -> None:
        left = self._tasks - self._counter.value
        self._helpers = [
            _Job(lambda: self._work(_UNLIMITED)) for _ in range(min(count(), left) - 1)
        ]
        _pool().grow(len(self._helpers))
        for helper in self._helpers:
            _pool().jobs.put(helper)

    def run(self) -> None:
        """If this is interrupted, `stop` must run to its end before any buffer goes."""
        began, expected = time.perf_counter(), _seconds_per_task.get(self._address, math.inf)
        is_alone = expected * self._tasks < _WAKING_SECONDS
        budget = 1
        if not is_alone:
            self._wake_helpers()
        while self._counter.value < self._tasks:
            start = time.perf_counter()
            self._work(budget)
            now = time.perf_counter()
            budget *= (
                8 if now - start < _WAKING_SECONDS else 2 if now - start < _SLICE_SECONDS else 1
            )
            if is_alone and now - began > 2 * _WAKING_SECONDS:
                is_alone = False
                self._wake_helpers()
        self.stop()
        seconds = (time.perf_counter() - began) * (1 + len(self._helpers))
        # Waking is left out, or a small job that was once shared would never look small again.
        _seconds_per_task[self._address] = (seconds - _WAKING_SECONDS * len(self._helpers)) / max(
            self._tasks, 1
        )
        for helper in self._helpers:
            if helper.failure is not None:
                raise helper.failure

    def stop(self) -> None:
        """Hand out no more tasks, and wait for those that are running."""
        self._counter.value = _UNLIMITED
        for helper in self._helpers:
            with helper.lock:
                helper.work = None
