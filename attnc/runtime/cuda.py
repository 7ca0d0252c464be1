"""The few calls of the CUDA driver that attnc makes. Each status is checked."""

from __future__ import annotations

import ctypes
import functools
import threading
import weakref
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from ctypes import byref, c_char_p, c_int, c_size_t, c_uint64, c_void_p
from typing import Any, NamedTuple

from attnc import targets
from attnc.dialects import rt
from attnc.errors import DeviceError, UnsuitableDevice
from attnc.runtime import assembler, process
from attnc.runtime.arena import NO_ARENA, Arena

_LIBRARY = "libcuda.so.1"
_OLDEST_DRIVER = 12000
_EARLY_START_DRIVER = 12030  # Older ones cannot capture such a launch into a graph.
_OUT_OF_MEMORY = 2
_MULTIPROCESSORS, _CAPABILITY_MAJOR, _CAPABILITY_MINOR = 16, 75, 76
_MAX_SHARED_BYTES = 97
_JIT_ERROR_LOG, _JIT_ERROR_LOG_BYTES = 5, 6
_CAPTURE_RELAXED, _NON_BLOCKING = 2, 1
_WORKSPACES_PER_BLOCK = 1024
_ARENA_BYTES, _STREAMS_WITH_ARENAS = 2**20, 16
_DEFAULT_STREAM_ID = 2**64 - 1


class _Driver:
    def __init__(self) -> None:
        try:
            self.library = ctypes.CDLL(_LIBRARY)
        except OSError as missing:
            raise UnsuitableDevice(f"a GPU target needs the NVIDIA driver: {missing}") from None
        self.forks = process.forks
        self.call("cuInit", 0)
        self.version = version = self.query(c_int, "cuDriverGetVersion")
        self.may_start_early = version >= _EARLY_START_DRIVER
        if version < _OLDEST_DRIVER:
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

    def address_of(self, name: str) -> int | None:
        function = getattr(self.library, name, None)
        return None if function is None else ctypes.cast(function, c_void_p).value


_load_driver = functools.cache(_Driver)


def driver() -> _Driver:
    loaded = _load_driver()
    if loaded.forks != process.forks:
        raise DeviceError("CUDA cannot be used after a fork; start the process with 'spawn'")
    return loaded


class Memory:
    """Device memory that lives as long as this object."""

    def __init__(self, owner: Device, size_bytes: int) -> None:
        with owner.current():
            self.address = driver().query(c_uint64, "cuMemAlloc_v2", c_size_t(max(size_bytes, 1)))
        weakref.finalize(self, owner.free, self.address).atexit = False


class Lane(NamedTuple):
    """Where a call queues its work."""

    stream: int
    workspace: int
    arena: int  # The address of an `Arena`.


class Device:
    """One GPU, through the primary context that the array libraries use too."""

    def __init__(self, number: int) -> None:
        cuda = driver()
        handle = cuda.query(c_int, "cuDeviceGet", number)
        major, minor, self.multiprocessors = (
            cuda.query(c_int, "cuDeviceGetAttribute", attribute, handle)
            for attribute in (_CAPABILITY_MAJOR, _CAPABILITY_MINOR, _MULTIPROCESSORS)
        )
        name = ctypes.create_string_buffer(256)
        cuda.call("cuDeviceGetName", name, len(name), handle)
        self.number, self.name = number, name.value.decode()
        self.capability, self.may_start_early = (major, minor), cuda.may_start_early
        self.shared_bytes = cuda.query(c_int, "cuDeviceGetAttribute", _MAX_SHARED_BYTES, handle)
        self._chips = [
            c for c in targets.CHIPS.values() if c.runs_on(self.capability, self.shared_bytes)
        ]
        if not self._chips:
            raise UnsuitableDevice(f"{self._described}, and attnc needs 8.0 (Ampere) or later")
        self.chip = self._chips[0]
        self.context = cuda.query(c_void_p, "cuDevicePrimaryCtxRetain", handle)
        self._lock = threading.Lock()
        self._blocks: list[Memory] = []
        self._spare_workspaces: list[int] = []
        self._lanes: dict[int | None, Lane] = {}  # By the identity of their streams.
        self._arenas: list[Arena] = []
        self._forks = process.forks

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

    def _is_current(self) -> bool:
        """Whether its context is the thread's, as it usually is."""
        cuda, context = driver(), c_void_p()
        if status := cuda.library.cuCtxGetCurrent(byref(context)):
            cuda.check(status, "cuCtxGetCurrent")
        return (context.value or 0) == self.context

    def current(self) -> AbstractContextManager[None]:
        return nullcontext() if self._is_current() else self._pushed()

    @contextmanager
    def _pushed(self) -> Iterator[None]:
        cuda = driver()
        cuda.call("cuCtxPushCurrent_v2", c_void_p(self.context))
        try:
            yield
        finally:
            cuda.query(c_void_p, "cuCtxPopCurrent_v2")

    def allocate(self, size_bytes: int) -> Memory:
        return Memory(self, size_bytes)

    def free(self, address: int) -> None:
        """This waits for the work that may use it. A forked child leaves it to its parent."""
        if _load_driver().forks == process.forks:
            with self.current(), self._outside_capture():
                driver().call("cuMemFree_v2", c_uint64(address))

    @contextmanager
    def _outside_capture(self) -> Iterator[None]:
        """Allow set-up calls while a CUDA graph is being captured."""
        mode = c_int(_CAPTURE_RELAXED)
        driver().call("cuThreadExchangeStreamCaptureMode", byref(mode))
        try:
            yield
        finally:
            driver().call("cuThreadExchangeStreamCaptureMode", byref(mode))

    # The rest needs the context to be current.

    def load_module(self, ptx: bytes) -> int:
        if cubin := assembler.cubin(ptx, self.capability, driver().version):
            with suppress(DeviceError):
                return self._load(cubin)
        return self._load(ptx)

    def _load(self, image: bytes) -> int:
        log = ctypes.create_string_buffer(4096)
        names = (c_int * 2)(_JIT_ERROR_LOG, _JIT_ERROR_LOG_BYTES)
        values = (c_size_t * 2)(ctypes.addressof(log), len(log))
        try:
            with self._outside_capture():
                return driver().query(c_void_p, "cuModuleLoadDataEx", image, 2, names, values)
        except DeviceError as failure:
            raise DeviceError(f"{failure}\n{log.value.decode()}".strip()) from None

    def lane(self, stream: int) -> Lane:
        """Launches that may run at once must not share one: so each stream has its own, and so has
        each call that is captured into a graph, which can be replayed on any stream."""
        if self._forks != process.forks:
            driver()  # It refuses.
        identity = self._identity(stream) if stream else _DEFAULT_STREAM_ID
        if (known := self._lanes.get(identity)) is not None:
            return known
        with self._lock:
            if identity is None:
                return Lane(stream, self._new_workspace(), NO_ARENA.address)
            if identity not in self._lanes:
                self._lanes[identity] = Lane(
                    stream, self._new_workspace(), self._new_arena().address
                )
            return self._lanes[identity]

    def _new_arena(self) -> Arena:
        if len(self._arenas) == _STREAMS_WITH_ARENAS:
            return NO_ARENA
        self._arenas.append(Arena(self._lasting(_ARENA_BYTES), _ARENA_BYTES))
        return self._arenas[-1]

    def _identity(self, stream: int) -> int | None:
        """None while it is being captured, as the default stream cannot be."""
        cuda, handle, capturing, identity = driver(), c_void_p(stream), c_int(), c_uint64()
        cuda.call("cuStreamIsCapturing", handle, byref(capturing))
        if capturing.value:
            return None
        cuda.call("cuStreamGetId", handle, byref(identity))
        return identity.value

    def _lasting(self, size_bytes: int) -> int:
        with self._outside_capture():
            self._blocks.append(self.allocate(size_bytes))
        return self._blocks[-1].address

    def _new_workspace(self) -> int:
        if not self._spare_workspaces:
            cuda, size = driver(), _WORKSPACES_PER_BLOCK * rt.Workspace.END
            with self._outside_capture():
                block = self._lasting(size)
                own = c_void_p(cuda.query(c_void_p, "cuStreamCreate", _NON_BLOCKING))
                cuda.call("cuMemsetD8Async", c_uint64(block), 0, c_size_t(size), own)
                cuda.call("cuStreamSynchronize", own)
                cuda.call("cuStreamDestroy_v2", own)
            self._spare_workspaces += range(block, block + size, rt.Workspace.END)
        return self._spare_workspaces.pop()

    def upload(self, destination: int, source: int, size_bytes: int, stream: int) -> None:
        arguments = c_uint64(destination), c_void_p(source), c_size_t(size_bytes), c_void_p(stream)
        if size_bytes:
            driver().call("cuMemcpyHtoDAsync_v2", *arguments)

    def download(self, destination: int, source: int, size_bytes: int) -> None:
        if size_bytes:
            arguments = c_void_p(destination), c_uint64(source), c_size_t(size_bytes)
            driver().call("cuMemcpyDtoH_v2", *arguments)

    def synchronize(self, stream: int) -> None:
        driver().call("cuStreamSynchronize", c_void_p(stream))


device = functools.cache(Device)


def current_device() -> Device:
    """The GPU at hand: that of the thread's current context, or else the first."""
    has_context = driver().query(c_void_p, "cuCtxGetCurrent")
    return device(driver().query(c_int, "cuCtxGetDevice") if has_context else 0)
