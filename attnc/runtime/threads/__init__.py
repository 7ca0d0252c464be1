"""Runs a compiled worker on the cores that the process may use.

That is done by machine code, which this package builds. In Python, waking a thread takes longer
than a small call does, and an interrupt can strike anywhere.
"""

from __future__ import annotations

import ctypes
import functools
import os
import threading
from typing import Any, NamedTuple

from mlir import ir

from attnc.runtime import engine, words
from attnc.runtime.threads import interrupts, pool, tasks


def count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Functions(NamedTuple):
    """The addresses of what compiled code calls."""

    parallel: int  # For `rt.Parallel`.
    poll: int  # For `rt.Frame.POLL`.


@functools.cache
def functions() -> Functions:
    code = engine.load(["threads"], lambda: (words.module(_start), None))
    entry = ctypes.CFUNCTYPE(None, ctypes.c_size_t, ctypes.c_void_p)(code.entry)
    addresses = (ctypes.c_size_t * len(Functions._fields))()

    def start() -> None:
        entry(threading.main_thread().ident or 0, addresses)

    os.register_at_fork(after_in_child=start)  # The child has none of the pool's threads.
    start()
    return Functions(*addresses)


def _start(main_thread: ir.Value, addresses: ir.Value) -> None:
    pool.reset(main_thread)
    functions: list[Any] = [tasks.parallel, interrupts.poll]
    for i, function in enumerate(functions):
        words.Record(addresses)[i] = words.address_of(function)
