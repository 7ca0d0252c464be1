"""Repeats a call on arrays that differ only in where they are, with nothing left to check."""

from __future__ import annotations

import functools
from array import array
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from attnc.dialects import rt
from attnc.runtime import arena, cuda
from attnc.runtime.invocation import Invocation, raise_failure
from attnc.runtime.rerun import native
from attnc.runtime.rerun.native import Plan
from attnc.runtime.view import View

# It takes the arrays, and numbers if the call has any. None means that it must be made in full.
Run = Callable[[Sequence[Any], Sequence[int]], dict[int, Any] | None]

_BYTE = np.dtype(np.int8)


class Rerun:
    """It has the frame of a finished call, and gets every buffer before the code can ask for it.

    Its arrays are that call's inputs, then the results that it was given.
    """

    def __init__(self, done: Invocation, inputs: Sequence[View | int], arena_bytes: int) -> None:
        """Any arguments of the call that follow `inputs` stay as they were."""
        entry, self.library, given = done.caller
        self._caller, self._frame = done.caller._replace(given={}), done.frame[:]
        arrays, self._numbers, start = list[tuple[int, View]](), list[int](), len(rt.Frame)
        for argument in inputs:
            if isinstance(argument, View):
                arrays.append((start + rt.ADDRESS_WORD, argument))
                start += rt.descriptor_words(len(argument.shape))
            else:
                self._numbers.append(start)
                start += 1
        places = [start + rt.ADDRESS_WORD for start in entry.result_starts(len(done.frame))]
        self._written = range(len(arrays), len(arrays) + len(given))
        arrays += [(places[index], view) for index, view in given.items()]
        self.addresses = [view.address for _, view in arrays]  # Those of the finished call.
        self._arrays = [(place, view.dtype.itemsize) for place, view in arrays]
        self._spans = [view.span for _, view in arrays] if given else []
        self._results = [(i, places[i], tuple(made.shape)) for i, made in done.results.items()]
        sizes = [x.size_bytes + rt.ARENA_ALIGNMENT for x in done.temporaries] + [arena_bytes]
        self._arena_bytes = sum(sizes) and sum(sizes) + rt.ARENA_ALIGNMENT

    @functools.cached_property
    def run(self) -> Run:
        """Only a call that has come again is worth a plan."""
        return self._run_unless_overlapping if self._written else self._native

    def _run_unless_overlapping(
        self, arrays: Sequence[Any], numbers: Sequence[int]
    ) -> dict[int, Any] | None:
        starts = map(self.library.address_of, arrays)
        spans = [(at + low, at + high) for at, (low, high) in zip(starts, self._spans, strict=True)]
        for i in self._written:
            if any(low < spans[i][1] and spans[i][0] < high for low, high in spans[:i]):
                return None
            self.library.prepare_to_write(arrays[i])
        return self._native(arrays, numbers)

    def _run_in_context(self, *arguments: Any) -> dict[int, Any] | None:
        assert self._caller.entry.device is not None
        with self._caller.entry.device.current():
            return self._native(*arguments)

    @functools.cached_property
    def _native(self) -> Run:
        entry, library = self._caller.entry, self.library
        makers = [
            library.maker(shape, entry.dtypes[i], entry.place) for i, _, shape in self._results
        ]
        objects = {
            Plan.NONE: None,
            Plan.CALLER: self._caller,
            Plan.ADDRESS_OF: library.address_of,
            Plan.HEADER: self._header(),
            Plan.MAKE_ARENA: library.maker((self._arena_bytes,), _BYTE, entry.place),
            Plan.IN_CONTEXT: self._run_in_context,
            Plan.RAISE_FAILURE: raise_failure,
        }
        words = {field: id(x) for field, x in objects.items()}
        words[Plan.FRAME], words[Plan.FRAME_WORDS] = self._frame.buffer_info()
        words[Plan.FIRST_FIELD], words[Plan.SECOND_FIELD] = entry.header_fields
        words[Plan.ENTRY], words[Plan.ARENA_BYTES] = entry.address, self._arena_bytes
        words[Plan.ARRAYS], words[Plan.NUMBERS] = len(self._arrays), len(self._numbers)
        words[Plan.RESULTS] = len(self._results)
        if entry.device is not None:
            words[Plan.GET_CONTEXT] = cuda.driver().address_of("cuCtxGetCurrent") or 0
            words[Plan.CONTEXT] = entry.device.context
        plan = array("q", [words.get(field, 0) for field in list(Plan)[:-1]])
        for place, width in self._arrays:  # Only a GPU needs elements to be aligned.
            plan.extend((place, 0 if entry.device is None else width - 1, 0, 0))
        for place in self._numbers:
            plan.extend((place, 0, 0, 0))
        for (index, place, _), make in zip(self._results, makers, strict=True):
            plan.extend((place, 0, id(index), id(make)))
        return native.function(plan, (self, objects, makers))

    def _header(self) -> Callable[[], tuple[int, int, int]]:
        device, library = self._caller.entry.device, self.library
        if device is None:
            spare = arena.on_host() if self._arena_bytes else arena.NO_ARENA
            return lambda: (*library.threads(), spare.address)
        stream, lane = library.stream_of(device.number), device.lane
        return lambda: lane(stream())
