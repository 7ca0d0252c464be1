"""Lets Ctrl-C stop a long call on the CPU: the `POLL` function that Python gives compiled code.

It is machine code, since in a ctypes callback an interrupt could strike where nothing catches it.
"""

from __future__ import annotations

import ctypes
from collections.abc import Sequence

from mlir import ir

from attnc.dialects import rt
from attnc.runtime.threads import pool
from attnc.runtime.words import Record, call, when

_restore_exception = ctypes.PYFUNCTYPE(None, *[ctypes.c_size_t] * 3)(
    ("PyErr_Restore", ctypes.pythonapi)
)


def poll(frame_address: ir.Value) -> ir.Value:
    """Run Python's signal handlers. If one raises, leave its exception in the frame."""
    frame = Record(frame_address)
    # No other thread runs them, so no other need wait for the GIL.
    with when(call("pthread_self"), "eq", pool.state()[pool.Pool.MAIN_THREAD]):
        lock = call("PyGILState_Ensure")
        call("PyErr_CheckSignals")
        call("PyErr_Fetch", *(frame.at(rt.Frame.CALLER + i) for i in range(3)))
        call("PyGILState_Release", lock)
    return frame[rt.Frame.CALLER]


def raise_caught(frame: Sequence[int]) -> None:
    """Raise the exception that `poll` left."""
    _restore_exception(*frame[rt.Frame.CALLER : rt.Frame.END])
