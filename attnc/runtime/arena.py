"""Memory that repeated calls use in turn for their temporaries."""

from __future__ import annotations

import enum
import functools
from array import array

import numpy as np

from attnc.runtime.view import address_of

_HOST_BYTES = 2**26


class Word(enum.IntEnum):
    IS_LENT = 0  # Read and written only under the GIL.
    START = 1
    SIZE_BYTES = 2


class Arena:
    """A call has it while its code runs. On a GPU that is while it queues its work, so an arena
    serves one stream, which runs that work in order."""

    def __init__(self, start: int, size_bytes: int, owner: object = None) -> None:
        self._words, self._owner = array("q", [0, start, size_bytes]), owner
        self.address = self._words.buffer_info()[0]  # Of its words.


NO_ARENA = Arena(0, 0)


@functools.cache
def on_host() -> Arena:
    """Fresh pages are slow. Those of it that no call has touched take no memory."""
    memory = np.empty(_HOST_BYTES, np.int8)
    return Arena(address_of(memory), _HOST_BYTES, memory)
