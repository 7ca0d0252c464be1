"""Repeats a call on arrays that differ only in where they are, with nothing left to check."""

from __future__ import annotations

import collections
from collections.abc import Sequence
from typing import Any

import numpy as np

from attnc.dialects import rt
from attnc.runtime import cuda
from attnc.runtime.invocation import Invocation, prepare_header
from attnc.runtime.view import View

_ARENA, _ARENA_END = int(rt.Frame.ARENA), int(rt.Frame.ARENA_END)
_WORKSPACE = int(rt.Frame.WORKSPACE)
_BYTE = np.dtype(np.int8)
_KEPT_BYTES = 2**26
# The host arena of an earlier call: its size, its owner and its address. Fresh pages are slow.
_kept = collections.deque[tuple[int, Any, int]](maxlen=1)


class Rerun:
    """It has the frame of a finished call, and gets every buffer before the code can ask for it."""

    def __init__(self, done: Invocation, inputs: Sequence[View | int], arena_bytes: int) -> None:
        """Any arguments of the call that follow `inputs` stay as they were."""
        self._entry, self.library, self._frame = done.entry, done.library, done.frame[:]
        self._frame[_ARENA] = self._frame[_ARENA_END] = 0
        number = done.entry.place
        arrays, numbers, start = list[tuple[int, View]](), list[int](), len(rt.Frame)
        for argument in inputs:
            if isinstance(argument, View):
                arrays.append((start + rt.ADDRESS_WORD, argument))
                start += rt.descriptor_words(len(argument.shape))
            else:
                numbers.append(start)
                start += 1
        places = [start + rt.ADDRESS_WORD for start in done.entry.result_starts(len(done.frame))]
        self.written = range(len(arrays), len(arrays) + len(done.given))
        arrays += [(places[index], view) for index, view in done.given.items()]
        self.addresses = [view.address for _, view in arrays]  # Those of the finished call.
        self._places = [place for place, _ in arrays] + numbers
        self._spans = [view.span for _, view in arrays] if done.given else []
        self._results = [
            (i, places[i], done.library.maker(tuple(made.shape), done.entry.dtypes[i], number))
            for i, made in done.results.items()
        ]
        self._arena_bytes = arena_bytes + sum(
            x.size_bytes + rt.ARENA_ALIGNMENT for x in done.temporaries
        )
        self._arena_bytes += -self._arena_bytes % rt.ARENA_ALIGNMENT
        size = self._arena_bytes + rt.ARENA_ALIGNMENT
        self._make_arena = done.library.maker((size,), _BYTE, number)

    def may_overlap(self, words: Sequence[int]) -> bool:
        """Whether an array that is written lies amid another."""
        spans = [(at + low, at + high) for at, (low, high) in zip(words, self._spans, strict=False)]
        return any(
            low < spans[i][1] and spans[i][0] < high
            for i in self.written
            for low, high in spans[:i]
        )

    def run(self, words: Sequence[int]) -> dict[int, Any]:
        """`words` are the addresses of the inputs and of the given results, then any numbers."""
        device, library, frame = self._entry.device, self.library, self._frame[:]
        if device is not None and not device.is_current():
            with device.current():
                return self.run(words)
        prepare_header(frame, device, library)
        for i, place in enumerate(self._places):
            frame[place] = words[i]
        results = {}
        for index, place, make in self._results:
            results[index], frame[place] = make()
        invocation = Invocation(self._entry, library, frame, results)
        if not self._arena_bytes:
            invocation.run()
        elif device is None:
            self._run_on_host(invocation)
        else:
            self._run_with_arena(invocation)
        return results

    def _run_on_host(self, invocation: Invocation) -> None:
        try:
            arena = _kept.pop()
        except IndexError:
            arena = (0, None, 0)
        if arena[0] < self._arena_bytes:
            arena = (self._arena_bytes, *self._make_arena())
        invocation.frame[_ARENA] = start = arena[2] + -arena[2] % rt.ARENA_ALIGNMENT
        invocation.frame[_ARENA_END] = start + self._arena_bytes
        invocation.run()
        if arena[0] <= _KEPT_BYTES:
            _kept.append(arena)

    def _run_with_arena(self, invocation: Invocation) -> None:
        """A stream runs its work in order, so its arena is free again once the work is queued."""
        frame, device = invocation.frame, self._entry.device
        spare = device.arenas if device and self._arena_bytes <= cuda.ARENA_BYTES else {}
        lent = spare.pop(frame[_WORKSPACE], None)
        invocation.arena, start = self._make_arena() if lent is None else (None, lent)
        frame[_ARENA] = start = start + -start % rt.ARENA_ALIGNMENT
        frame[_ARENA_END] = start + self._arena_bytes
        try:
            invocation.run()
        finally:
            if lent is not None:
                spare[frame[_WORKSPACE]] = lent
