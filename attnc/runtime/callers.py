"""Calls a program: asks it for sizes, allocates with the caller's own library, and runs it."""

from __future__ import annotations

import ctypes
import re
import struct
from collections.abc import Sequence
from typing import Any, NamedTuple, NoReturn

from attnc.dialects import rt
from attnc.runtime import cuda, lanes, threads
from attnc.runtime.driver import driver
from attnc.runtime.libraries import Library
from attnc.runtime.program import Program
from attnc.runtime.threads import interrupts
from attnc.runtime.view import DTYPES, strides_in_order

# As plain numbers, since an enum's members take long to look up.
_STATUS, _WORKSPACE, _BYTES = map(int, list(rt.Frame)[:3])
_NEEDED, _ASKING, _DONE = int(rt.Frame.WORKSPACE_NEEDED), rt.ASKING, rt.DONE
_FAULT_COUNTS = slice(rt.Frame.FAULT_COUNTS, rt.Frame.FAULT_COUNTS + rt.FAULT_KINDS)
_ALIGNMENT, _UNREAD_FAULTS = rt.WORKSPACE_ALIGNMENT, int(rt.Control.UNREAD_FAULTS)
_KEEPING_GIL, _RELEASING_GIL = (
    kind(None, ctypes.c_void_p) for kind in (ctypes.PYFUNCTYPE, ctypes.CFUNCTYPE)
)


class Binding(NamedTuple):
    """A program, and how one kind of call uses it."""

    program: Program
    library: Library  # That of the results.
    names: Sequence[str]  # Of its arguments, for messages.
    given_results: int = 0  # How many of the first results the caller brings its own buffer for.
    order: Sequence[int] | None = None  # The first result's axes, from the slowest in memory.
    waits: bool = False  # For the GPU: some library there knows nothing of the stream.


class Caller:
    """Calling it takes the words of the arguments and of any given results, and gives the others.

    A subclass fills in the frame's fields from `PROCESSORS` on, which are its `header`.
    """

    def __init__(self, binding: Binding, header_words: int) -> None:
        program, library, self._names, given, order, self._waits = binding
        self._program, self._address_of = program, library.address_of
        self._ask, self._run = _KEEPING_GIL(program.entry), _RELEASING_GIL(program.entry)
        place = None if program.device is None else program.device.number
        self._make_workspace = library.maker(DTYPES["i8"], place)
        self._spare_bytes = 0  # Added to the workspace, once data has made a call ask twice.
        unset = 8 * (rt.Frame.END - rt.Frame.PROCESSORS - header_words)
        layout = f"=q{8 * (rt.Frame.PROCESSORS - 1)}x{header_words}q{unset}x{program.arguments}"
        start, self._results = struct.calcsize(layout) // 8, list[Any]()
        for number, (dtype, rank) in enumerate(program.results):
            if number < given:
                layout += f"{rt.descriptor_words(rank)}q"
            else:
                sizes = start + rt.Descriptor.SIZES
                read = (
                    struct.Struct(f"={8 * x}x{rank}q").unpack_from for x in (sizes, sizes + rank)
                )
                make, own_order = library.maker(dtype, place), None if number else order
                self._results.append((number - given, start, *read, make, own_order))
            start += rt.descriptor_words(rank)
        self._pack, self._frame_type = struct.Struct(layout).pack_into, ctypes.c_int64 * start

    def __call__(self, words: Sequence[Any]) -> list[Any]:
        raise NotImplementedError

    def _call(self, lane: lanes.Lane, header: Sequence[int], words: Sequence[Any]) -> list[Any]:
        frame: Any = self._frame_type()
        results: list[Any] = [None] * len(self._results)
        borrowed = None
        self._pack(frame, 0, _ASKING, *header, *words)
        self._ask(frame)
        try:
            while frame[_STATUS] == _ASKING:
                for number, start, read_shape, read_strides, make, order in self._results:
                    if not frame[start]:
                        shape, strides = read_shape(frame), read_strides(frame)
                        if order:
                            strides, at = (
                                strides_in_order(shape, order),
                                start + rt.Descriptor.SIZES,
                            )
                            frame[at + len(shape) : at + 2 * len(shape)] = strides
                        results[number] = made = make(shape, strides)
                        frame[start], frame[start + 1] = -1, self._address_of(made)
                if (needed := frame[_NEEDED] + self._spare_bytes) > frame[_BYTES]:
                    if needed <= lane.spare_bytes and (borrowed := borrowed or lane.borrow()):
                        address, needed = borrowed[0], lane.spare_bytes
                    else:
                        workspace = self._make_workspace((needed + _ALIGNMENT,), (1,))
                        address = self._address_of(workspace)
                    frame[_WORKSPACE], frame[_BYTES] = address + -address % _ALIGNMENT, needed
                frame[_STATUS] = _DONE
                self._run(frame)
                if self._waits:  # Before the workspace can be freed.
                    cuda.synchronize(frame[rt.Frame.STREAM])
                if not frame[_STATUS]:
                    if self._program.faults:
                        self.report_faults(frame[_FAULT_COUNTS])
                    return results
                if frame[_STATUS] == _ASKING and frame[_NEEDED] > frame[_BYTES]:
                    self._spare_bytes = frame[_NEEDED]
        finally:
            if borrowed:
                lane.spare.append(borrowed)
        self._fail(frame)

    def report_faults(self, counts: Sequence[int]) -> None:
        for message, count in zip(self._program.faults, counts, strict=False):
            if count:
                raise ValueError(message)

    def _fail(self, frame: Any) -> NoReturn:
        message = self._program.messages[frame[_STATUS] - 1]
        if message == rt.INTERRUPTED:
            interrupts.raise_caught(frame)
        if status := frame[rt.Frame.DRIVER_STATUS]:
            driver().check(status, message)
        kind = MemoryError if message == rt.NO_MEMORY else ValueError
        raise kind(re.sub(r"^argument (\d+)", lambda x: self._names[int(x[1])], message))


class CpuCaller(Caller):
    def __init__(self, binding: Binding) -> None:
        super().__init__(binding, header_words=3)
        self._threads, self._lane = binding.library.threads, lanes.on_host()
        self._poll = threads.functions().poll

    def __call__(self, words: Sequence[Any]) -> list[Any]:
        return self._call(self._lane, (*self._threads(), self._poll), words)


class GpuCaller(Caller):
    """It queues the work on the library's stream, in the thread's context.

    The program reads the memory that is `held` too. With `faults`, they are counted there.
    """

    def __init__(self, binding: Binding, held: Sequence[cuda.Memory] = (), faults: int = 0) -> None:
        super().__init__(binding, header_words=8)
        assert binding.program.device is not None
        self._device, self._stream = binding.program.device, binding.library.stream
        self._lanes, self._held, self._faults = lanes.on_gpu(self._device), held, faults
        self._kernels = binding.program.kernels.buffer_info()[0]
        self._allows_dependent_launch = driver().allows_dependent_launch

    def __call__(self, words: Sequence[Any]) -> list[Any]:
        device = self._device
        lane = self._lanes.find(stream := self._stream(device.number))
        if lane is None:
            with device.current():
                driver().call("cuCtxGetId", None, (ctypes.c_uint64 * 1)())
                return self(words)
        header = (
            *(device.multiprocessors, 0, 0, stream, lane.control, self._kernels),
            self._allows_dependent_launch,
            self._faults or lane.control + _UNREAD_FAULTS,
        )
        results = self._call(lane, header, words)
        for memory in self._held:
            if lane.stream_id is None:
                memory.keep_for_ever()  # A graph may be replayed at any time.
            else:
                memory.used_on(stream, lane.stream_id)
        return results
