"""One call of compiled code: its frame, its buffers, and the callbacks that serve it."""

from __future__ import annotations

import array
import ctypes
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from attnc.dialects import rt
from attnc.runtime import cuda, threads
from attnc.runtime.libraries import Library
from attnc.runtime.view import DType, View

_HEADER_WORDS = len(rt.Frame)
_ARENA_BYTES = 2**19
_INTEGERS = {size: np.dtype(f"i{size}") for size in (1, 2, 4, 8)}

_with_small_temporaries: set[int] = set()  # The ids of the entries that get an arena.
_running: dict[int, Invocation] = {}  # By the address of their frames.


def _descriptor(view: View) -> list[int]:
    return [view.address, view.address, 0, *view.shape, *view.strides]


class Invocation:
    """`given` has the caller's own buffer for each result that has one."""

    def __init__(
        self,
        library: Library,
        device: cuda.Device | None,
        stream: int,
        result_dtypes: Sequence[DType],
        given: dict[int, View],
    ) -> None:
        self.library, self.device, self.stream = library, device, stream
        self.result_dtypes, self.given = result_dtypes, given
        self.results: dict[int, Any] = {}
        self.failure: BaseException | None = None
        self._temporaries: list[View] = []
        self._team: threads.Team | None = None

    def run(
        self, entry: Callable[[int], None], inputs: Sequence[View | int], messages: Sequence[str]
    ) -> None:
        words = [0] * _HEADER_WORDS
        if self.device is None:
            words[rt.Frame.PROCESSORS] = threads.count()
        else:
            words[rt.Frame.STREAM] = self.stream
            words[rt.Frame.WORKSPACE] = self.device.workspace(self.stream)
            words[rt.Frame.PROCESSORS] = self.device.multiprocessors
            words[rt.Frame.MAY_START_EARLY] = self.device.may_start_early
        if id(entry) in _with_small_temporaries:
            arena = self._temporary((_ARENA_BYTES + rt.ARENA_ALIGNMENT,), 1)
            words[rt.Frame.ARENA] = start = arena.address + -arena.address % rt.ARENA_ALIGNMENT
            words[rt.Frame.ARENA_END] = start + _ARENA_BYTES
        for argument in inputs:
            words += _descriptor(argument) if isinstance(argument, View) else [argument]
        self.frame = frame = array.array("q", words)
        address = frame.buffer_info()[0]
        _running[address] = self
        try:
            entry(address)
        finally:
            del _running[address]
        if any(view.size_bytes < _ARENA_BYTES for view in self._temporaries):
            _with_small_temporaries.add(id(entry))
        if frame[rt.Frame.FAILED_CHECK]:
            self._raise(messages[frame[rt.Frame.FAILED_CHECK] - 1])

    def _raise(self, message: str) -> None:
        if message == rt.CALLBACK_FAILED:
            # With nothing caught, an interrupt came before the callback's first line.
            failure, self.failure = self.failure or KeyboardInterrupt(), None
            raise failure
        if status := self.frame[rt.Frame.DRIVER_STATUS]:
            cuda.driver().check(status, message)
        raise ValueError(message)

    def _temporary(self, shape: tuple[int, ...], element_bytes: int) -> View:
        number = None if self.device is None else self.device.number
        self._temporaries.append(self.library.empty(shape, _INTEGERS[element_bytes], number)[1])
        return self._temporaries[-1]

    def allocate(self, address: int, rank: int, element_bytes: int, result: int) -> None:
        """Fill in a descriptor that has only its sizes."""
        descriptor: Any = (ctypes.c_int64 * rt.descriptor_words(rank)).from_address(address)
        first = rt.descriptor_words(0)
        shape = tuple(descriptor[first : first + rank])
        number = None if self.device is None else self.device.number
        if min(shape, default=0) < 0:
            raise ValueError(
                f"the inputs do not fit the module: it needs a buffer of shape {shape}"
            )
        if result == rt.TEMPORARY:
            view = self._temporary(shape, element_bytes)
        elif result in self.given:
            view = self.given[result]
            if view.shape != shape:
                raise ValueError(f"out must have the shape {shape}, got {view.shape}")
        else:
            self.results[result], view = self.library.empty(
                shape, self.result_dtypes[result], number
            )
        descriptor[:] = _descriptor(view)

    def parallel(self, worker: int, arguments: int, tasks: int, scratch_bytes: int) -> None:
        self._team = threads.Team(worker, arguments, tasks, scratch_bytes)
        self._team.run()

    def stop_threads(self) -> None:
        if self._team is not None:
            self._team.stop()

    def upload(self, destination: int, source: int, size_bytes: int) -> None:
        assert self.device is not None
        self.device.upload(destination, source, size_bytes, self.stream)

    def take_device_failure(self, destination: int) -> None:
        assert self.device is not None
        word, zero = self.frame[rt.Frame.WORKSPACE] + rt.Workspace.FAILED_CHECK, ctypes.c_int32(0)
        self.device.synchronize(self.stream)
        self.device.download(destination, word, ctypes.sizeof(zero))
        self.device.upload(word, ctypes.addressof(zero), ctypes.sizeof(zero), self.stream)


def _callback(method: Callable[..., None], count: int) -> Any:
    def call(frame: int, *words: int) -> None:
        invocation = _running[frame]
        try:
            method(invocation, *words)
            invocation.frame[rt.Frame.CALLBACK_DONE] = 1
        except BaseException as failure:  # It cannot unwind through compiled code.
            invocation.failure = failure

    return ctypes.CFUNCTYPE(None, *[ctypes.c_int64] * (1 + count))(call)


CALLBACKS = {
    "attnc_allocate": _callback(Invocation.allocate, 4),
    "attnc_parallel": _callback(Invocation.parallel, 4),
    "attnc_take_device_failure": _callback(Invocation.take_device_failure, 1),
    "attnc_stop_threads": _callback(Invocation.stop_threads, 0),
    "attnc_upload": _callback(Invocation.upload, 3),
}
