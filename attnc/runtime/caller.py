"""Binds a program to one kind of call: whose arrays it makes, where it runs, and how it fails."""

from __future__ import annotations

import ctypes
import re
import struct
from array import array
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from attnc.dialects import rt
from attnc.runtime import cuda, lanes, native, threads
from attnc.runtime.driver import driver
from attnc.runtime.libraries import Library
from attnc.runtime.program import Program
from attnc.runtime.threads import interrupts
from attnc.runtime.view import DTYPES, View

_Frame = ctypes.c_int64 * rt.Frame.END


class Binding(NamedTuple):
    """A program, and how one kind of call uses it."""

    program: Program
    library: Library  # That of the results.
    names: Sequence[str]  # Of its arguments, for messages.
    given_results: int = 0  # How many of the first results the caller brings its own buffer for.
    order: Sequence[int] | None = None  # The first result's axes, from the slowest in memory.
    waits: bool = False  # For the GPU: some library there knows nothing of the stream.
    held: Sequence[View] = ()  # The program's last arguments, which lie where it runs.
    faults: int = 0  # For the GPU: where they are counted, if anyone will look.


class Caller:
    """Holds the `running.Plan` of a binding, whose address is `plan`."""

    def __init__(self, binding: Binding) -> None:
        program, library, device = binding.program, binding.library, binding.program.device
        place, held = None if device is None else device.number, binding.held
        last = [word for view in held for word in view.descriptor]
        frame = array("q", [rt.ASKING, *[0] * (rt.Frame.END - 1)])
        frame.extend([*[0] * (len(program.arguments) - len(last)), *last])
        self._binding, self._format = binding, program.arguments[: -len(last) or None]
        self._order = array("q", reversed(binding.order or ()))
        results: list[Any] = []
        for number, (dtype, rank) in enumerate(program.results):
            if number < binding.given_results:
                self._format += "q" * rt.descriptor_words(rank)
            else:
                order = self._order.buffer_info()[0] if binding.order and not number else 0
                results += [len(frame), rank, library.maker(dtype, place), order]
            frame.extend([0] * rt.descriptor_words(rank))
        self._kept = [  # As `running.Plan` lists them.
            *(program.entry, frame.buffer_info()[0], 8 * len(frame)),
            *(len(program.results) - binding.given_results, 0),
            _header_on_host(library) if device is None else _header_on_gpu(binding, device),
            *(library.maker(DTYPES["i8"], place), library.address_of),
            self._after_launch if device and (binding.waits or held) else 0,
            *(self._report, *results),
        ]
        self._frame = frame
        self._plan = array("q", [x if isinstance(x, int) else id(x) for x in self._kept])
        self.plan = self._plan.buffer_info()[0]

    def __call__(self, numbers: Sequence[Any], views: Sequence[View]) -> list[Any]:
        """`views` ends with any given results. It gives the others."""
        packed = struct.pack(
            self._format, *numbers, *(x for view in views for x in view.descriptor)
        )
        if (device := self._binding.program.device) is None:
            return native.functions().run(self.plan, packed)
        with device.current():
            driver().call("cuCtxGetId", None, (ctypes.c_uint64 * 1)())
            return native.functions().run(self.plan, packed)

    def _after_launch(self, address: int) -> None:
        stream, device = _Frame.from_address(address)[rt.Frame.STREAM], self._binding.program.device
        if self._binding.waits:  # Before the workspace can be freed.
            return cuda.synchronize(stream)
        stream_id = lanes.on_gpu(device).stream_id(stream)
        for memory in (view.owner for view in self._binding.held):
            assert isinstance(memory, cuda.Memory)
            # A graph may be replayed at any time.
            memory.keep_for_ever() if stream_id is None else memory.used_on(stream, stream_id)

    def report_faults(self, counts: Sequence[int]) -> None:
        for message, count in zip(self._binding.program.faults, counts, strict=False):
            if count:
                raise ValueError(message)

    def _report(self, address: int) -> None:
        frame = _Frame.from_address(address)
        if frame[rt.Frame.STATUS] == rt.DONE:
            return self.report_faults(frame[rt.Frame.FAULT_COUNTS : rt.Frame.CALLER])
        message = self._binding.program.messages[frame[rt.Frame.STATUS] - 1]
        if message == rt.INTERRUPTED:
            interrupts.raise_caught(frame[:])
        if status := frame[rt.Frame.DRIVER_STATUS]:
            driver().check(status, message)
        kind = MemoryError if message == rt.NO_MEMORY else ValueError
        raise kind(re.sub(r"^argument (\d+)", lambda x: self._binding.names[int(x[1])], message))


def _header_on_host(library: Library) -> Callable[[], Any]:
    return library.threads(lanes.on_host().spare, threads.functions().poll)


def _header_on_gpu(binding: Binding, device: cuda.Device) -> Callable[[], Any]:
    """The work is queued on the library's stream, in the thread's context."""
    stream_on, find, faults = binding.library.stream, lanes.on_gpu(device).find, binding.faults
    fixed = binding.program.kernels.buffer_info()[0], int(driver().allows_dependent_launch)
    number, processors, unread = (
        device.number,
        device.multiprocessors,
        int(rt.Control.UNREAD_FAULTS),
    )

    def header() -> tuple[int, ...] | None:
        if (lane := find(stream := stream_on(number))) is None:
            return None
        control = lane.control
        return lane.spare, processors, 0, 0, stream, control, *fixed, faults or control + unread

    return header
