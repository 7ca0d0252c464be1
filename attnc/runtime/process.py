"""Knows whether the process is a fork, more quickly than asking for its id would."""

from __future__ import annotations

import os

forks = 0  # Between the process that imported attnc and this one.


def _count_fork() -> None:
    global forks
    forks += 1


os.register_at_fork(after_in_child=_count_fork)
