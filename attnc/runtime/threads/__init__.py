"""Runs a compiled worker on the cores that the process may use.

That is done by machine code, which this package builds. In Python, waking a thread takes longer
than a small call does, and an interrupt can strike anywhere.
"""

from __future__ import annotations

import ctypes
import functools
import os
import threading
from collections.abc import Callable

from mlir import ir

from attnc.runtime import engine, words
from attnc.runtime.threads import pool, tasks


def count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@functools.cache
def parallel() -> int:
    """The address of the function that `rt.Parallel` becomes a call of."""
    code = engine.load(["threads"], lambda: (words.module(_start), None), lambda name: None)
    entry: Callable[[int], int] = ctypes.CFUNCTYPE(ctypes.c_size_t, ctypes.c_size_t)(code.entry)

    def start() -> int:
        return entry(threading.main_thread().ident or 0)

    os.register_at_fork(after_in_child=start)  # The child has none of the pool's threads.
    return start()


def _start(main_thread: ir.Value) -> ir.Value:
    pool.reset(main_thread)
    return words.address_of(tasks.parallel)
