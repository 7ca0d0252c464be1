"""What calls that run one after another share: all on the host, or those of one CUDA stream."""

from __future__ import annotations

import ctypes
import functools
import threading
from array import array
from ctypes import c_int, c_size_t, c_uint64, c_void_p

import numpy as np

from attnc.dialects import rt
from attnc.runtime import cuda
from attnc.runtime.driver import driver
from attnc.runtime.view import address_of

_HOST_WORKSPACE_BYTES = (
    2**26
)  # Fresh pages are slow. Those that no call has touched take no memory.
_GPU_WORKSPACE_BYTES, _STREAMS_WITH_WORKSPACES = 2**20, 16
_CONTROLS_PER_BLOCK = 512
_NON_BLOCKING = 1
_Id, _Status = c_uint64 * 1, c_int * 1


class Lane:
    """A call that fits borrows the `running.Spare` at `spare`, until it returns.

    On a GPU the next call may have that at once, since the stream runs their work in order.
    `control` is the address of its `rt.Control`.
    """

    def __init__(self, address: int = 0, size_bytes: int = 0, control: int = 0) -> None:
        self._words, self.control = array("q", [address, size_bytes, 0]), control
        self.spare = self._words.buffer_info()[0]


_NO_WORKSPACE = Lane()


@functools.cache
def on_host() -> Lane:
    memory = np.empty(_HOST_WORKSPACE_BYTES + rt.WORKSPACE_ALIGNMENT, np.int8)
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(memory))  # A daemon thread may use it to the end.
    return Lane(address_of(memory), _HOST_WORKSPACE_BYTES)


class Lanes:
    """Those of one GPU. Launches that may run at once must not share one: so each stream has its
    own, and so has each call that is captured into a graph, which can be replayed on any stream."""

    def __init__(self, device: cuda.Device) -> None:
        self._device, self._driver, self._lock = device, driver(), threading.Lock()
        self._lanes: dict[
            tuple[int, int | None], Lane
        ] = {}  # By the ids of their context and stream.
        self._controls: dict[int, list[int]] = {}  # Unused ones, by the id of their context.

    def find(self, stream: int) -> Lane | None:
        """That of a stream of the current context. None if there is no context on this GPU."""
        if driver().library.cuCtxGetId(None, context := _Id()):
            return None
        key = context[0], self.stream_id(stream)
        return self._lanes.get(key) or self._new(*key)

    def stream_id(self, stream: int) -> int | None:
        """None while a CUDA graph is being captured on it, which the default stream cannot be."""
        library, handle = self._driver.library, c_void_p(stream)
        if stream:
            status = library.cuStreamIsCapturing(handle, is_capturing := _Status())
            if status or is_capturing[0]:
                self._driver.check(status, "cuStreamIsCapturing")
                return None
        if status := library.cuStreamGetId(handle, found := _Id()):
            self._driver.check(status, "cuStreamGetId")
        return found[0]

    def _new(self, context: int, stream_id: int | None) -> Lane | None:
        if driver().query(c_int, "cuCtxGetDevice") != self._device.handle:
            return None
        with self._lock:
            controls = self._controls.setdefault(context, [])
            controls += [] if controls else self._zeroed_controls()
            lane = Lane(control=controls.pop())
            if stream_id is None:
                lane.spare = _NO_WORKSPACE.spare  # It outlives this lane.
                return lane
            if len(self._lanes) < _STREAMS_WITH_WORKSPACES:
                address = self._lasting(_GPU_WORKSPACE_BYTES + rt.WORKSPACE_ALIGNMENT)
                lane = Lane(address, _GPU_WORKSPACE_BYTES, lane.control)
            return self._lanes.setdefault((context, stream_id), lane)

    def _lasting(self, size_bytes: int) -> int:
        (memory := cuda.Memory(self._device, size_bytes)).keep_for_ever()
        return memory.address

    def _zeroed_controls(self) -> range:
        """On a stream of their own, since the caller's may be being captured."""
        block = self._lasting(size := _CONTROLS_PER_BLOCK * rt.Control.END)
        with driver().outside_capture():
            own = c_void_p(driver().query(c_void_p, "cuStreamCreate", _NON_BLOCKING))
            driver().call("cuMemsetD8Async", c_uint64(block), 0, c_size_t(size), own)
            driver().call("cuStreamSynchronize", own)
            driver().call("cuStreamDestroy_v2", own)
        return range(block, block + size, rt.Control.END)


on_gpu = functools.cache(Lanes)
