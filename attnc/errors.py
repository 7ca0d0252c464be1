"""The exceptions that attnc raises, beside the built-in ones."""

from __future__ import annotations


class CompileError(ValueError):
    """A module that attnc cannot read, verify or lower. Prints as `file:line:col: error: ...`."""

    def __init__(self, message: str, file: str = "", line: int = 0, column: int = 0) -> None:
        super().__init__(message, file, line, column)
        self.message, self.file, self.line, self.column = message, file, line, column

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}:{self.column}" if self.line else self.file
        return f"{place}: error: {self.message}" if place else self.message


class DeviceError(RuntimeError):
    """The GPU is missing or unsuitable, or its driver reported a failure."""


class UnsuitableDevice(DeviceError, ValueError):
    """The target that was asked for is not to be had here."""
