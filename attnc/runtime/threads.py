"""Runs a compiled worker on all the cores that the process may use."""

from __future__ import annotations

import contextlib
import ctypes
import functools
import os
import threading
import time
from concurrent.futures import Future, ThreadPoolExecutor

import numpy as np

_WORKER = ctypes.CFUNCTYPE(None, *[ctypes.c_int64] * 4)  # Calling it releases the GIL.
_UNLIMITED = 2**62
_SLICE_SECONDS = 0.02  # About how long the calling thread goes without seeing an interrupt.
_ALIGNMENT = 64

_local = threading.local()


def count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@functools.cache
def _pool() -> ThreadPoolExecutor:
    return ThreadPoolExecutor(os.cpu_count(), "attnc")


os.register_at_fork(after_in_child=_pool.cache_clear)


def _scratch(size_bytes: int) -> int:
    """Kept from call to call, since fresh pages cost more than a small kernel."""
    if len(getattr(_local, "scratch", ())) < size_bytes + _ALIGNMENT:
        _local.scratch = np.empty(size_bytes + _ALIGNMENT, np.uint8)
        _local.address = -(-_local.scratch.ctypes.data // _ALIGNMENT) * _ALIGNMENT
    return int(_local.address)


def run(address: int, arguments: int, tasks: int, scratch_bytes: int) -> None:
    """The calling thread works too. However this ends, no thread is still in the worker."""
    worker, counter = _WORKER(address), ctypes.c_int64(0)

    def work(budget: int) -> None:
        worker(arguments, ctypes.addressof(counter), _scratch(scratch_bytes), budget)

    helpers: list[Future[None]] = []
    try:
        with contextlib.suppress(RuntimeError):  # No thread can start, as at interpreter exit.
            helpers += (_pool().submit(work, _UNLIMITED) for _ in range(min(count(), tasks) - 1))
        budget = 1
        while counter.value < tasks:
            start = time.perf_counter()
            work(budget)
            budget *= 2 if time.perf_counter() - start < _SLICE_SECONDS else 1
    finally:
        counter.value = _UNLIMITED
        _wait([helper for helper in helpers if not helper.cancel()])


def _wait(helpers: list[Future[None]]) -> None:
    """An interrupt must not free the buffers under a running helper, so it is held back."""
    interrupt: BaseException | None = None
    for helper in helpers:
        while not helper.done():
            try:
                helper.exception()
            except BaseException as caught:
                interrupt = caught
    if interrupt is not None:
        raise interrupt
    for helper in helpers:
        helper.result()
