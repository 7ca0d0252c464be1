"""Loads the CUDA driver, and checks the status of each call of it."""

from __future__ import annotations

import ctypes
import functools
from collections.abc import Iterator
from contextlib import contextmanager
from ctypes import byref, c_char_p, c_int, c_void_p
from typing import Any

from attnc.errors import DeviceError, UnsuitableDevice
from attnc.runtime import process

_LIBRARY = "libcuda.so.1"
_OLDEST_VERSION = 12000
DEPENDENT_LAUNCH_VERSION = 12030  # Older ones cannot capture such a launch into a graph.
_OUT_OF_MEMORY = 2
_CAPTURE_RELAXED = 2


class Driver:
    def __init__(self) -> None:
        try:
            self.library = ctypes.CDLL(_LIBRARY)
        except OSError as missing:
            raise UnsuitableDevice(f"a GPU target needs the NVIDIA driver: {missing}") from None
        self.forks = process.forks
        self.call("cuInit", 0)
        self.version = version = self.query(c_int, "cuDriverGetVersion")
        self.allows_dependent_launch = version >= DEPENDENT_LAUNCH_VERSION
        if version < _OLDEST_VERSION:
            found = f"{version // 1000}.{version % 1000 // 10}"
            raise UnsuitableDevice(
                f"attnc needs a driver for CUDA 12.0 or later; this one is for {found}"
            )

    def check(self, status: int, what: str) -> None:
        if status:
            name, text = c_char_p(), c_char_p()
            self.library.cuGetErrorName(status, byref(name))
            self.library.cuGetErrorString(status, byref(text))
            words = [(x.value or b"unknown").decode() for x in (name, text)]
            kind = MemoryError if status == _OUT_OF_MEMORY else DeviceError
            raise kind(f"{what} failed with {words[0]} ({status}): {words[1]}")

    def call(self, name: str, *arguments: Any) -> None:
        self.check(getattr(self.library, name)(*arguments), name)

    def query(self, kind: Any, name: str, *arguments: Any) -> int:
        """Call a function whose first parameter receives its answer."""
        answer = kind()
        self.call(name, byref(answer), *arguments)
        return answer.value or 0

    def address_of(self, name: str) -> int:
        """Zero if the driver has no such function."""
        return ctypes.cast(getattr(self.library, name, 0), c_void_p).value or 0

    @contextmanager
    def outside_capture(self) -> Iterator[None]:
        """Allow set-up calls while a CUDA graph is being captured."""
        mode = c_int(_CAPTURE_RELAXED)
        self.call("cuThreadExchangeStreamCaptureMode", byref(mode))
        try:
            yield
        finally:
            self.call("cuThreadExchangeStreamCaptureMode", byref(mode))


load = functools.cache(Driver)


def driver() -> Driver:
    loaded = load()
    if loaded.forks != process.forks:
        raise DeviceError("CUDA cannot be used after a fork; start the process with 'spawn'")
    return loaded
