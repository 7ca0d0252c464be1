"""How a command ends on bad input: one message, exit status 1, and no traceback."""

from __future__ import annotations

import argparse
import os
import sys
from collections.abc import Callable
from typing import NoReturn

from attnc.errors import CompileError, DeviceError

EXPECTED = (ValueError, TypeError, OSError, MemoryError, DeviceError)


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(1, f"{self.prog}: error: {message}\nTry '{self.prog} --help'.\n")


def report(command: str, failure: BaseException) -> None:
    if isinstance(failure, CompileError) and failure.file:
        text = str(failure)
    elif isinstance(failure, OSError) and failure.filename:
        text = f"{command}: error: {failure.filename}: {failure.strerror}"
    else:
        text = f"{command}: error: {failure or type(failure).__name__}"
    print(text, file=sys.stderr)


def guarded(command: str, body: Callable[[], int]) -> int:
    try:
        status = body()
        sys.stdout.flush()
    except BrokenPipeError:  # The reader has seen enough, as `head` does.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except EXPECTED as failure:
        report(command, failure)
        return 1
    except KeyboardInterrupt:
        return 130
    return status
