"""Says in a terminal what attnc is working on, once the work has gone on for a while."""

from __future__ import annotations

import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar
from typing import Any

QUIET_SECONDS = 1.5


class _Line:
    """One line of standard error, which each step writes over, and which is gone at the end."""

    def __init__(self, cleanup: ExitStack) -> None:
        self._cleanup, self._start = cleanup, time.monotonic()
        self._live: Any = None

    def show(self, text: str) -> None:
        if (seconds := time.monotonic() - self._start) < QUIET_SECONDS:
            return
        from rich import console, live
        from rich.text import Text

        if self._live is None:
            terminal = console.Console(stderr=True)
            self._live = live.Live(
                console=terminal, auto_refresh=False, transient=True, redirect_stdout=False
            )
            self._cleanup.enter_context(self._live)
        self._live.update(Text(f"attnc: {text} ({seconds:.0f} s)", no_wrap=True), refresh=True)


_line: ContextVar[_Line | None] = ContextVar("progress", default=None)


@contextmanager
def shown() -> Iterator[None]:
    """The steps inside are shown, if standard error is a terminal."""
    if _line.get() is not None or not (sys.stderr and sys.stderr.isatty()):
        yield
        return
    with ExitStack() as cleanup:
        cleanup.callback(_line.reset, _line.set(_Line(cleanup)))
        yield


def step(text: str) -> None:
    if (line := _line.get()) is not None:
        line.show(text)
