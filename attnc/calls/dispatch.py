"""The dispatch cache: from a call's spec and operands to the compiled code that serves them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from contextlib import nullcontext
from typing import Any, NamedTuple

from attnc.calls import jit, overlap
from attnc.calls.guards import Guards
from attnc.calls.jit import Site
from attnc.dialects import rt
from attnc.runtime import native, staging
from attnc.runtime.caller import Binding, Caller
from attnc.runtime.driver import driver
from attnc.runtime.libraries import NUMPY, library_of
from attnc.runtime.native import guards, operands
from attnc.runtime.program import Program
from attnc.runtime.view import DType, View

Named = dict[str, Any]
_MOST_KEYS, _MOST_ENTRIES = 1024, 32


class Given(NamedTuple):
    """An array as the checks see it. Its numbers are `guards.Symbol`s, or else plain."""

    shape: tuple[Any, ...]
    dtype: DType
    strides: tuple[Any, ...] = ()
    start: tuple[Any, ...] = ()  # Arrays that have the same begin at one address.


class Choice(NamedTuple):
    """What is to run for a call."""

    program: Program
    has_out: bool = False  # Whether the last array is not an argument, but the first result.
    order: Sequence[int] | None = None  # That result's axes, from the slowest in memory.
    held: Sequence[View] = ()  # The program's last arguments, which lie where it runs.


# It checks a call, given its spec, its arrays, its numbers and where it runs.
Choose = Callable[[Any, dict[str, Given], dict[str, Any], Site], Choice]


class Dispatcher:
    """A call is looked up by its spec and the names of its operands.

    Among the entries that have those, one is picked by the kinds of the operands and by the guards
    that `choose` left on their sizes and numbers. `choose` runs only if there is none.
    """

    def __init__(self, choose: Choose) -> None:
        self._choose, self._entries = choose, dict[Hashable, list[Any]]()

    def try_run(self, spec: Any, arrays: Named, numbers: Named) -> Any:
        """Run the call and give the list of its results, if machine code can do all of it.

        Otherwise this runs nothing, and gives the entry that needs Python, or None.
        """
        entries = self._entries.get((spec, *numbers, *arrays))
        return entries and self._dispatch(entries, numbers, arrays)

    def run(self, spec: Any, arrays: Named, numbers: Named) -> list[Any]:
        """The results that the call allocates. `spec` is hashable, and has a `target`."""
        if type(found := self.try_run(spec, arrays, numbers)) is list:
            return found
        views = views_of(arrays)  # They keep the memory alive.
        described = {
            name: operands.Described.of(view, library_of(arrays[name], name))
            for name, view in views.items()
        }
        if type(found := found or self.try_run(spec, described, numbers)) is list:
            return found
        if not found:
            gpu = next((view.device for view in views.values()), None)
            # Compiling sets off Python's garbage collector. If that frees an old CUDA graph or JAX
            # executable while the caller captures a graph, the driver would spoil the capture.
            with nullcontext() if gpu is None else driver().outside_capture():
                found = self._add(spec, arrays, numbers, views, described, gpu)
        return found(arrays, numbers, views)

    def clear(self) -> None:
        self._entries.clear()

    def _add(
        self,
        spec: Any,
        arrays: Named,
        numbers: Named,
        views: dict[str, View],
        described: Named,
        gpu: int | None,
    ) -> _Entry:
        own = Guards([*numbers.values(), *(x for view in views.values() for x in view.descriptor)])
        symbols, given = iter(own.symbols), {}
        symbolic = dict(zip(numbers, symbols, strict=False))
        for name, view in views.items():
            _, *start = (next(symbols) for _ in range(rt.Descriptor.SIZES))
            shape, strides = (tuple(next(symbols) for _ in view.shape) for _ in range(2))
            given[name] = Given(shape, view.dtype, strides, tuple(start))
        choice = self._choose(spec, given, symbolic, jit.site_for(spec.target, gpu))
        kinds = [word for x in numbers.values() for word in (id(type(x)), 0, 0)]
        kinds += [word for x in described.values() for word in x[: operands.Kind.END]]
        entry = _Entry(choice, arrays, [*numbers, *arrays], gpu, guards.table(kinds, [*own.steps]))
        self._dispatch = native.functions().dispatch
        if len(self._entries) >= _MOST_KEYS:
            self.clear()
        earlier = self._entries.get(key := (spec, *numbers, *arrays), [])[: _MOST_ENTRIES - 1]
        self._entries[key] = [(entry.table.buffer_info()[0], entry.plan, entry), *earlier]
        return entry


def views_of(arrays: Named) -> dict[str, View]:
    """Where each array lies. They must all be in one place."""
    views = {name: library_of(array, name).view(array, name) for name, array in arrays.items()}
    for name, view in views.items():
        if view.device != views[first := next(iter(views))].device:
            raise ValueError(f"{name} is on {view.place}, but {first} is on {views[first].place}")
    return views


class _Entry:
    """Calls of one kind. With a `plan` of 0, each needs the Python of `__call__` around its run."""

    def __init__(
        self, choice: Choice, example: Named, names: list[str], gpu: int | None, table: Any
    ) -> None:
        libraries = {name: library_of(array, name) for name, array in example.items()}
        self._first, library = next(iter(libraries.items()), ("", NUMPY))
        self._gpu, self.table = gpu, table
        others = {name: x for name, x in libraries.items() if x is not library}
        self._other_streams = {} if gpu is None else others
        waits = gpu is not None and not all(x.has_stream for x in libraries.values())
        self._binding = Binding(
            choice.program, library, names, choice.has_out, choice.order, waits, choice.held
        )
        is_staged = gpu is None and choice.program.device is not None
        self._caller = None if is_staged else Caller(self._binding)
        is_plain = library.has_stream and not choice.has_out and not self._other_streams
        self.plan = self._caller.plan if self._caller and is_plain else 0

    def __call__(self, arrays: Named, numbers: Named, views: dict[str, View]) -> list[Any]:
        library, words = self._binding.library, ([*numbers.values()], [*views.values()])
        for name, other in self._other_streams.items():
            assert self._gpu is not None
            if other.stream(self._gpu) != library.stream(self._gpu):
                raise ValueError(
                    f"{name} and {self._first} are of libraries that are on different streams"
                )
        if self._binding.given_results:
            overlap.prepare_out(arrays["out"], views)
        results = self._caller(*words) if self._caller else staging.call(self._binding, *words)
        return [library.finish(made, arrays.get(self._first)) for made in results]
