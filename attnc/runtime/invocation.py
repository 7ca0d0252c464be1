"""One call of compiled code: its frame, its buffers, and the callbacks that serve it."""

from __future__ import annotations

import ctypes
import itertools
from array import array
from collections.abc import Callable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple, NoReturn

import numpy as np

from attnc.dialects import rt
from attnc.runtime import cuda, threads
from attnc.runtime.libraries import Library
from attnc.runtime.view import DType, View

# As plain numbers, which index sooner.
_FAILED_CHECK, _PROCESSORS, _OPENMP, _STREAM, _WORKSPACE = (
    int(rt.Frame[name]) for name in ("FAILED_CHECK", "PROCESSORS", "OPENMP", "STREAM", "WORKSPACE")
)
_INTEGERS = {size: np.dtype(f"i{size}") for size in (1, 2, 4, 8)}
_restore_exception = ctypes.PYFUNCTYPE(None, *[ctypes.c_size_t] * 3)(
    ("PyErr_Restore", ctypes.pythonapi)
)

_running: dict[int, Invocation] = {}  # By the address of their frames.


class Entry(NamedTuple):
    """A program's function, with what it takes to understand it."""

    function: Callable[[int], None]  # It takes the address of a frame, and releases the GIL.
    device: cuda.Device | None
    dtypes: Sequence[DType]  # Of its results.
    ranks: Sequence[int]
    messages: Sequence[str]  # Of its checks.

    @property
    def place(self) -> int | None:
        """As `View.device` has it."""
        return None if self.device is None else self.device.number

    def result_starts(self, frame_words: int) -> list[int]:
        """Where the results' descriptors are, at the end of a frame of this size."""
        sizes = list(map(rt.descriptor_words, self.ranks))
        return list(itertools.accumulate(sizes, initial=frame_words - sum(sizes)))[:-1]


def prepare_header(frame: array[int], device: cuda.Device | None, library: Library) -> None:
    """Fill in what may change from one call to the next."""
    if device is None:
        frame[_PROCESSORS], frame[_OPENMP] = library.threads()
    else:
        frame[_STREAM] = stream = library.stream(device.number)
        frame[_WORKSPACE] = device.workspace(stream)


def descriptor(view: View) -> list[int]:
    return [view.address, view.address, 0, *view.shape, *view.strides]


class Invocation:
    failure: BaseException | None = None
    given: Mapping[int, View] = MappingProxyType({})  # The caller's own buffers for results.
    arena: object = None  # What keeps its memory.
    temporaries: tuple[View, ...] = ()  # Those that were not cut from the arena.

    def __init__(
        self, entry: Entry, library: Library, frame: array[int], results: dict[int, Any]
    ) -> None:
        """`results` gets those that the code asks for."""
        self.entry, self.library, self.frame, self.results = entry, library, frame, results

    def run(self) -> None:
        address = self.frame.buffer_info()[0]
        _running[address] = self
        try:
            self.entry.function(address)
        finally:
            del _running[address]
        if self.frame[_FAILED_CHECK]:
            self._raise(self.entry.messages[self.frame[_FAILED_CHECK] - 1])

    def _raise(self, message: str) -> NoReturn:
        if message == rt.CALLBACK_FAILED:
            if self.frame[rt.EXCEPTION[0]]:
                _restore_exception(*(self.frame[field] for field in rt.EXCEPTION))  # It raises.
            # With nothing caught, an interrupt came before the callback's first line.
            failure, self.failure = self.failure or KeyboardInterrupt(), None
            raise failure
        if status := self.frame[rt.Frame.DRIVER_STATUS]:
            cuda.driver().check(status, message)
        raise ValueError(message)

    def allocate(self, address: int, rank: int, element_bytes: int, result: int) -> None:
        """Fill in a descriptor that has only its sizes."""
        words: Any = (ctypes.c_int64 * rt.descriptor_words(rank)).from_address(address)
        first = rt.descriptor_words(0)
        shape = tuple(words[first : first + rank])
        number = self.entry.place
        if min(shape, default=0) < 0:
            raise ValueError(
                f"the inputs do not fit the module: it needs a buffer of shape {shape}"
            )
        if result == rt.TEMPORARY:
            view = self.library.empty(shape, _INTEGERS[element_bytes], number)[1]
            self.temporaries += (view,)
        elif result in self.given:
            view = self.given[result]
            if view.shape != shape:
                raise ValueError(f"out must have the shape {shape}, got {view.shape}")
        else:
            self.results[result], view = self.library.empty(
                shape, self.entry.dtypes[result], number
            )
        words[:] = descriptor(view)

    def upload(self, destination: int, source: int, size_bytes: int) -> None:
        assert self.entry.device is not None
        self.entry.device.upload(destination, source, size_bytes, self.frame[rt.Frame.STREAM])

    def take_device_failure(self, destination: int) -> None:
        device, stream = self.entry.device, self.frame[rt.Frame.STREAM]
        assert device is not None
        word, zero = self.frame[rt.Frame.WORKSPACE] + rt.Workspace.FAILED_CHECK, ctypes.c_int32(0)
        device.synchronize(stream)
        device.download(destination, word, ctypes.sizeof(zero))
        device.upload(word, ctypes.addressof(zero), ctypes.sizeof(zero), stream)


def _callback(method: Callable[..., None], count: int) -> Any:
    def call(frame: int, *words: int) -> None:
        invocation = _running[frame]
        try:
            method(invocation, *words)
            invocation.frame[rt.Frame.CALLBACK_DONE] = 1
        except BaseException as failure:  # It cannot unwind through compiled code.
            invocation.failure = failure

    return ctypes.CFUNCTYPE(None, *[ctypes.c_int64] * (1 + count))(call)


_CALLBACKS = {
    "attnc_allocate": _callback(Invocation.allocate, 4),
    "attnc_take_device_failure": _callback(Invocation.take_device_failure, 1),
    "attnc_upload": _callback(Invocation.upload, 3),
}


def provide(name: str) -> Any:
    """The runtime's function of this name, if it has one."""
    return threads.parallel() if name == "attnc_parallel" else _CALLBACKS.get(name)
