"""A GPU: which code runs on it, its context, its memory and its kernels."""

from __future__ import annotations

import ctypes
import functools
import weakref
from array import array
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from ctypes import c_int, c_size_t, c_uint64, c_void_p

from attnc import targets
from attnc.errors import DeviceError, UnsuitableDevice
from attnc.runtime import assembler, process
from attnc.runtime.driver import driver, load

_MULTIPROCESSORS, _CAPABILITY_MAJOR, _CAPABILITY_MINOR = 16, 75, 76
_MAX_SHARED_BYTES = 97
_JIT_ERROR_LOG, _JIT_ERROR_LOG_BYTES = 5, 6
_DYNAMIC_SHARED_BYTES = 8
_NO_TIMING = 2


class Device:
    """One GPU. Work goes to the thread's current context, if that is on this GPU."""

    def __init__(self, number: int) -> None:
        cuda = driver()
        self.handle = handle = cuda.query(c_int, "cuDeviceGet", number)
        major, minor, self.multiprocessors, self.shared_bytes = (
            cuda.query(c_int, "cuDeviceGetAttribute", attribute, handle)
            for attribute in (
                *(_CAPABILITY_MAJOR, _CAPABILITY_MINOR),
                *(_MULTIPROCESSORS, _MAX_SHARED_BYTES),
            )
        )
        name = ctypes.create_string_buffer(256)
        cuda.call("cuDeviceGetName", name, len(name), handle)
        self.number, self.name, self.capability = number, name.value.decode(), (major, minor)
        self._chips = [
            c for c in targets.CHIPS.values() if c.runs_on(self.capability, self.shared_bytes)
        ]
        if not self._chips:
            raise UnsuitableDevice(f"{self._described}, and attnc needs 8.0 (Ampere) or later")
        self.chip = self._chips[0]
        self._primary_context = cuda.query(c_void_p, "cuDevicePrimaryCtxRetain", handle)
        self._logs: list[object] = []

    @property
    def _described(self) -> str:
        capability = ".".join(map(str, self.capability))
        return f"GPU {self.number} ({self.name}) has compute capability {capability}"

    def chip_for(self, target: str | None) -> targets.Gpu:
        """The chip that is named, if its code runs here, or else the best for this GPU."""
        chip = self.chip if target in (None, "cuda") else targets.chip(target)
        if chip is not self.chip and chip not in self._chips:
            usable = [chip.name for chip in self._chips]
            raise UnsuitableDevice(
                f"{self._described}: it runs code for {usable}, not for {target}"
            )
        return chip

    @contextmanager
    def current(self) -> Iterator[None]:
        """Inside, the thread has a context on this GPU: its own, or else the primary one."""
        if _current_handle() == self.handle:
            yield
            return
        driver().call("cuCtxPushCurrent_v2", c_void_p(self._primary_context))
        try:
            yield
        finally:
            driver().query(c_void_p, "cuCtxPopCurrent_v2")

    def load_kernels(self, ptx: bytes, kernels: Sequence[tuple[str, int]]) -> array[int]:
        """The handles of the kernels with these names and shared bytes. They serve any context."""
        with self.current(), driver().outside_capture():
            if cubin := assembler.cubin(ptx, self.capability, driver().version):
                with suppress(DeviceError):
                    return self._load(cubin, kernels)
            return self._load(ptx, kernels)

    def _load(self, image: bytes, kernels: Sequence[tuple[str, int]]) -> array[int]:
        cuda, log, handles = driver(), ctypes.create_string_buffer(4096), array("Q")
        names = (c_int * 2)(_JIT_ERROR_LOG, _JIT_ERROR_LOG_BYTES)
        values = (c_size_t * 2)(ctypes.addressof(log), len(log))
        self._logs.append((log, names, values))  # The driver loads the code anew in each context.
        try:
            library = cuda.query(
                c_void_p, "cuLibraryLoadData", image, names, values, len(names), None, None, 0
            )
            for name, shared_bytes in kernels:
                found = cuda.query(c_void_p, "cuLibraryGetKernel", c_void_p(library), name.encode())
                kernel = c_void_p(found)
                cuda.query(c_void_p, "cuKernelGetFunction", kernel)  # Loading is otherwise put off.
                cuda.call(
                    "cuKernelSetAttribute", _DYNAMIC_SHARED_BYTES, shared_bytes, kernel, self.handle
                )
                handles.append(found)
        except DeviceError as failure:
            raise DeviceError(f"{failure}\n{log.value.decode()}".strip()) from None
        return handles


class Memory:
    """Device memory that lives as long as this object, and as the work that `used_on` notes."""

    def __init__(self, device: Device, size_bytes: int) -> None:
        with device.current(), driver().outside_capture():
            self.address = driver().query(c_uint64, "cuMemAlloc_v2", c_size_t(max(size_bytes, 1)))
        self._events: dict[int, c_void_p] = {}
        self._finalizer = weakref.finalize(self, _free, device, self.address, self._events)
        self._finalizer.atexit = False

    def keep_for_ever(self) -> None:
        self._finalizer.detach()

    def used_on(self, stream: int, stream_id: int) -> None:
        """Work that is queued there reads it. The driver need not wait for that before freeing."""
        if stream_id not in self._events:
            self._events[stream_id] = c_void_p(
                driver().query(c_void_p, "cuEventCreate", _NO_TIMING)
            )
        driver().call("cuEventRecord", self._events[stream_id], c_void_p(stream))


def _free(device: Device, address: int, events: dict[int, c_void_p]) -> None:
    if load().forks == process.forks:  # A forked child leaves it to its parent.
        with device.current(), driver().outside_capture():
            for event in events.values():
                driver().call("cuEventSynchronize", event)
                driver().call("cuEventDestroy_v2", event)
            driver().call("cuMemFree_v2", c_uint64(address))


# These need a context to be current.


def upload(destination: int, source: int, size_bytes: int) -> None:
    """It has landed when this returns, which the driver does not promise for pageable memory."""
    if size_bytes:
        arguments = c_uint64(destination), c_void_p(source), c_size_t(size_bytes)
        driver().call("cuMemcpyHtoD_v2", *arguments)
        synchronize(0)


def download(destination: int, source: int, size_bytes: int) -> None:
    if size_bytes:
        arguments = c_void_p(destination), c_uint64(source), c_size_t(size_bytes)
        driver().call("cuMemcpyDtoH_v2", *arguments)


def synchronize(stream: int) -> None:
    driver().call("cuStreamSynchronize", c_void_p(stream))


device = functools.cache(Device)


def _current_handle() -> int | None:
    """That of the GPU of the thread's current context, if it has one."""
    has_context = driver().query(c_void_p, "cuCtxGetCurrent")
    return driver().query(c_int, "cuCtxGetDevice") if has_context else None


def current_device() -> Device:
    """The GPU at hand: that of the thread's current context, or else the first."""
    handle, cuda = _current_handle(), driver()
    numbers = range(cuda.query(c_int, "cuDeviceGetCount"))
    return device(next((n for n in numbers if cuda.query(c_int, "cuDeviceGet", n) == handle), 0))
