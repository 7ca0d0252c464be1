"""Recognises a call that is like an earlier one, so that it is checked only once."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Any

from attnc.runtime.libraries import library_of_type
from attnc.runtime.program import Keep
from attnc.runtime.rerun import Rerun

_MOST = 1024


class Repeats:
    """The calls that have run, by their options and all about their arrays but the addresses.

    A call's `arrays` are those that it passes to `Program.run`, in order and with the given results
    last, and `numbers` are its other inputs. `options` must hold all else that it depends on.
    """

    def __init__(self) -> None:
        self._reruns: dict[tuple[Any, ...], Rerun] = {}

    def run(
        self, options: tuple[Any, ...], arrays: Sequence[Any], numbers: Sequence[int] = ()
    ) -> dict[int, Any] | None:
        """The results, or None if the call must be made in full."""
        words: list[int] = []
        library, signature = library_of_type(arrays[0].__class__), [*options]
        if library is None or not library.identify(arrays, signature, words):
            return None
        rerun = self._reruns.get(tuple(signature))
        if rerun is None:
            return None
        if rerun.written:
            if rerun.may_overlap(words):
                return None
            for i in rerun.written:
                library.prepare_to_write(arrays[i])
        words += numbers
        return rerun.run(words)

    def keeper(self, options: tuple[Any, ...], arrays: Sequence[Any]) -> Keep | None:
        """What a call that is made in full passes to `Program.run`."""
        words: list[int] = []
        library, signature = library_of_type(arrays[0].__class__), [*options]
        if library is None or not library.identify(arrays, signature, words):
            return None
        return functools.partial(self._keep, tuple(signature), words)

    def clear(self) -> None:
        self._reruns.clear()

    def _keep(self, signature: tuple[Any, ...], addresses: list[int], rerun: Rerun) -> None:
        if rerun.addresses == addresses:  # Or else it ran on a copy.
            if len(self._reruns) >= _MOST:
                self.clear()
            self._reruns[signature] = rerun
