"""Recognises a call that is like an earlier one, so that it is checked only once."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from attnc.api import request
from attnc.runtime.libraries import Guard, library_of_type
from attnc.runtime.program import Keep
from attnc.runtime.rerun import Rerun

Key = tuple[Any, ...]

_MOST = 1024
_MISSES_OF_A_GUARD = 8  # It may be stricter than the signature, so after these it is made anew.


@dataclass(slots=True)
class _Known:
    rerun: Rerun
    guard: Guard | None = None  # Only a call that has come again is worth one.
    misses: int = 0


class Repeats:
    """The calls that have run, by their options and all about their arrays but the addresses.

    A call's `arrays` are those that it passes to `Program.run`, in order and with the given results
    last, and `numbers` are its other inputs. `options` must hold all else that it depends on.
    """

    def __init__(self) -> None:
        self._known: dict[Key, _Known] = {}
        self._latest: dict[Key, Any] = {}  # By the options alone; its guard is tried first.

    def run(
        self, options: Key, arrays: Sequence[Any], numbers: Sequence[int] = ()
    ) -> dict[int, Any] | None:
        """The results, or None if the call must be made in full."""
        known = self._latest.get(options)
        if known is None or not known.guard(arrays):
            known = self._look_up(options, arrays)
        return None if known is None else known.rerun.run(arrays, numbers)

    def keeper(self, options: Key, arrays: Sequence[Any]) -> Keep | None:
        """What a call that is made in full passes to `Program.run`."""
        signature, addresses = _identify(options, arrays)
        return functools.partial(self._keep, signature, addresses) if signature else None

    def clear(self) -> None:
        self._known.clear()
        self._latest.clear()

    def _look_up(self, options: Key, arrays: Sequence[Any]) -> _Known | None:
        signature, _ = _identify(options, arrays)
        if (known := self._known.get(signature)) is not None:
            known.misses += known is self._latest.get(options)
            if known.guard is None or known.misses > _MISSES_OF_A_GUARD:
                known.guard, known.misses = known.rerun.library.guard(arrays), 0
            self._latest[options] = known
        return known

    def _keep(self, signature: Key, addresses: list[int], rerun: Rerun) -> None:
        if rerun.addresses == addresses:  # Or else it ran on a copy.
            if len(self._known) >= _MOST:
                self.clear()
            self._known[signature] = _Known(rerun)


def add_seed(seed: Any, arrays: list[Any]) -> Sequence[int]:
    """To a call's arrays, if it is one. Returns the call's numbers."""
    if not hasattr(seed, "__dlpack__"):
        return (request.seed_word(seed),)
    arrays.append(seed)
    return ()


def _identify(options: Key, arrays: Sequence[Any]) -> tuple[Key, list[int]]:
    """The signature, which is empty if there is none, and the addresses."""
    library, signature, addresses = library_of_type(arrays[0].__class__), [*options], list[int]()
    is_known = library is not None and library.identify(arrays, signature, addresses)
    return tuple(signature) if is_known else (), addresses
