"""What attnc must know of its process: whether it was forked, and that it is not about to end."""

from __future__ import annotations

import atexit
import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager

forks = 0  # How many lie between this process and the one that imported attnc.
_lock = threading.RLock()


def _after_fork() -> None:
    global forks, _lock
    forks, _lock = forks + 1, threading.RLock()  # A thread that held it does not exist here.


@contextmanager
def compiling() -> Iterator[None]:
    """All work on IR is done inside this, by one thread at a time.

    The process does not end until it has been left. Python ends a daemon thread wherever it is,
    which inside MLIR or LLVM would crash.
    """
    with _lock:
        yield


os.register_at_fork(after_in_child=_after_fork)
atexit.register(lambda: _lock.acquire())
