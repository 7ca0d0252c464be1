"""What calls that run one after another share: all on the host, or those of one CUDA stream."""

from __future__ import annotations

import functools
import threading
from ctypes import c_int, c_size_t, c_uint64, c_void_p
from dataclasses import dataclass, field
from typing import Any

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


@dataclass(slots=True)
class Lane:
    """A call takes the spare workspace out of its list, and puts it back when it returns.

    On a GPU the next call may have it at once, since the stream runs their work in order.
    """

    spare: list[tuple[int, Any]] = field(default_factory=list)  # Its address, and its owner.
    spare_bytes: int = 0
    control: int = 0  # The address of its `rt.Control`.
    stream_id: int | None = None  # None while a CUDA graph is being captured.

    def borrow(self) -> tuple[int, Any] | None:
        """None if another call has it."""
        try:
            return self.spare.pop()
        except IndexError:
            return None


@functools.cache
def on_host() -> Lane:
    memory = np.empty(_HOST_WORKSPACE_BYTES + rt.WORKSPACE_ALIGNMENT, np.int8)
    return Lane([(address_of(memory), memory)], _HOST_WORKSPACE_BYTES)


class Lanes:
    """Those of one GPU. Launches that may run at once must not share one: so each stream has its
    own, and so has each call that is captured into a graph, which can be replayed on any stream."""

    def __init__(self, device: cuda.Device) -> None:
        self._device, self._lock = device, threading.Lock()
        self._lanes: dict[tuple[int, int], Lane] = {}  # By the ids of their context and stream.
        self._controls: dict[int, list[int]] = {}  # Unused ones, by the id of their context.

    def find(self, stream: int) -> Lane | None:
        """That of a stream of the current context. None if there is no context on this GPU."""
        library, context, stream_id, handle = driver().library, _Id(), _Id(), c_void_p(stream)
        if library.cuCtxGetId(None, context):
            return None
        if stream:  # The default stream cannot be captured.
            status = library.cuStreamIsCapturing(handle, is_capturing := _Status())
            if status or is_capturing[0]:
                driver().check(status, "cuStreamIsCapturing")
                return self._new(context[0], None)
        if status := library.cuStreamGetId(handle, stream_id):
            driver().check(status, "cuStreamGetId")
        return self._lanes.get((context[0], stream_id[0])) or self._new(context[0], stream_id[0])

    def _new(self, context: int, stream_id: int | None) -> Lane | None:
        if driver().query(c_int, "cuCtxGetDevice") != self._device.handle:
            return None
        with self._lock:
            controls = self._controls.setdefault(context, [])
            controls += [] if controls else self._zeroed_controls()
            lane = Lane(control=controls.pop(), stream_id=stream_id)
            if stream_id is None:
                return lane
            if len(self._lanes) < _STREAMS_WITH_WORKSPACES:
                lane.spare.append(
                    (self._lasting(_GPU_WORKSPACE_BYTES + rt.WORKSPACE_ALIGNMENT), None)
                )
                lane.spare_bytes = _GPU_WORKSPACE_BYTES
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
