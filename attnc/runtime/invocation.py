"""One call of compiled code: its frame, its buffers, and the callbacks that serve it."""

from __future__ import annotations

import ctypes
import itertools
from array import array
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, NoReturn

import numpy as np

from attnc.dialects import rt
from attnc.runtime import cuda, threads
from attnc.runtime.libraries import Library
from attnc.runtime.view import DType, View

_ENTRY = ctypes.CFUNCTYPE(None, ctypes.c_void_p)  # It releases the GIL.
_Header = ctypes.c_int64 * len(rt.Frame)
_INTEGERS = {size: np.dtype(f"i{size}") for size in (1, 2, 4, 8)}
_restore_exception = ctypes.PYFUNCTYPE(None, *[ctypes.c_size_t] * 3)(
    ("PyErr_Restore", ctypes.pythonapi)
)


class Entry(NamedTuple):
    """A program's function, with what it takes to understand it."""

    address: int
    device: cuda.Device | None
    dtypes: Sequence[DType]  # Of its results.
    ranks: Sequence[int]
    messages: Sequence[str]  # Of its checks.

    @property
    def place(self) -> int | None:
        """As `View.device` has it."""
        return None if self.device is None else self.device.number

    @property
    def header_fields(self) -> tuple[rt.Frame, rt.Frame]:
        """Those that may change from one call to the next."""
        if self.device is None:
            return rt.Frame.PROCESSORS, rt.Frame.OPENMP
        return rt.Frame.STREAM, rt.Frame.WORKSPACE

    def result_starts(self, frame_words: int) -> list[int]:
        """Where the results' descriptors are, at the end of a frame of this size."""
        sizes = list(map(rt.descriptor_words, self.ranks))
        return list(itertools.accumulate(sizes, initial=frame_words - sum(sizes)))[:-1]


class Caller(NamedTuple):
    entry: Entry
    library: Library
    given: Mapping[int, View]  # Its own buffers for results.


def descriptor(view: View) -> list[int]:
    return [view.address, view.address, 0, *view.shape, *view.strides]


class Invocation:
    """A view of a call's state, which is a list so that machine code can make one too.

    The frame points to it. It has the caller, the results by their numbers, the temporaries that
    were not cut from the arena, and last anything that a callback has caught.
    """

    def __init__(self, frame: Any, state: list[Any]) -> None:
        self.frame, self._state = frame, state
        self.caller: Caller = state[0]
        self.results: dict[int, Any] = state[1]

    @classmethod
    def run(cls, caller: Caller, frame: array[int]) -> Invocation:
        entry, library, _ = caller
        device, state = entry.device, [caller, {}]
        header = library.threads() if device is None else device.lane(library.stream(device.number))
        for field, word in zip(entry.header_fields, header, strict=False):
            frame[field] = word
        frame[rt.Frame.CALL], address = id(state), frame.buffer_info()[0]
        _ENTRY(entry.address)(address)
        if frame[rt.Frame.FAILED_CHECK]:
            raise_failure(address)
        return cls(frame, state)

    @classmethod
    def at(cls, frame_address: int) -> Invocation:
        frame = _Header.from_address(frame_address)
        return cls(frame, ctypes.cast(frame[rt.Frame.CALL], ctypes.py_object).value)

    @property
    def temporaries(self) -> list[View]:
        return self._state[2:]

    def allocate(self, address: int, rank: int, element_bytes: int, result: int) -> None:
        """Fill in a descriptor that has only its sizes."""
        entry, library, given = self.caller
        words: Any = (ctypes.c_int64 * rt.descriptor_words(rank)).from_address(address)
        first = rt.descriptor_words(0)
        shape = tuple(words[first : first + rank])
        if min(shape, default=0) < 0:
            raise ValueError(
                f"the inputs do not fit the module: it needs a buffer of shape {shape}"
            )
        if result == rt.TEMPORARY:
            view = library.empty(shape, _INTEGERS[element_bytes], entry.place)[1]
            self._state.append(view)
        elif result in given:
            view = given[result]
            if view.shape != shape:
                raise ValueError(f"out must have the shape {shape}, got {view.shape}")
        else:
            self.results[result], view = library.empty(shape, entry.dtypes[result], entry.place)
        words[:] = descriptor(view)

    def upload(self, destination: int, source: int, size_bytes: int) -> None:
        device = self.caller.entry.device
        assert device is not None
        device.upload(destination, source, size_bytes, self.frame[rt.Frame.STREAM])

    def take_device_failure(self, destination: int) -> None:
        device, stream = self.caller.entry.device, self.frame[rt.Frame.STREAM]
        assert device is not None
        word, zero = self.frame[rt.Frame.WORKSPACE] + rt.Workspace.FAILED_CHECK, ctypes.c_int32(0)
        device.synchronize(stream)
        device.download(destination, word, ctypes.sizeof(zero))
        device.upload(word, ctypes.addressof(zero), ctypes.sizeof(zero), stream)

    def serve(self, method: Callable[..., None], *words: int) -> None:
        try:
            method(self, *words)
            self.frame[rt.Frame.CALLBACK_DONE] = 1
        except BaseException as failure:  # It cannot unwind through compiled code.
            self._state.append(failure)

    def fail(self) -> NoReturn:
        frame, state = self.frame, self._state
        message = self.caller.entry.messages[frame[rt.Frame.FAILED_CHECK] - 1]
        if message == rt.CALLBACK_FAILED:
            if frame[rt.EXCEPTION[0]]:
                _restore_exception(*(frame[field] for field in rt.EXCEPTION))  # It raises.
            # With nothing caught, an interrupt came before the callback's first line.
            raise state.pop() if isinstance(state[-1], BaseException) else KeyboardInterrupt()
        if status := frame[rt.Frame.DRIVER_STATUS]:
            cuda.driver().check(status, message)
        raise ValueError(message)


def raise_failure(frame_address: int) -> NoReturn:
    Invocation.at(frame_address).fail()


def _callback(method: Callable[..., None], count: int) -> Any:
    prototype = ctypes.CFUNCTYPE(None, *[ctypes.c_int64] * (1 + count))
    return prototype(lambda frame, *words: Invocation.at(frame).serve(method, *words))


_CALLBACKS = {
    "attnc_allocate": _callback(Invocation.allocate, 4),
    "attnc_take_device_failure": _callback(Invocation.take_device_failure, 1),
    "attnc_upload": _callback(Invocation.upload, 3),
}


def provide(name: str) -> Any:
    """The runtime's function of this name, if it has one."""
    return threads.parallel() if name == "attnc_parallel" else _CALLBACKS.get(name)
