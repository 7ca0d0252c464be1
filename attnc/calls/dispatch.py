"""The dispatch cache: from a call's spec and operands to the compiled code that serves them."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, NamedTuple

from attnc.calls import jit, overlap
from attnc.calls.guards import Guards
from attnc.calls.jit import Site
from attnc.dialects import rt
from attnc.runtime import cuda, staging
from attnc.runtime.callers import Binding, CpuCaller, GpuCaller
from attnc.runtime.libraries import NUMPY, Library, library_of
from attnc.runtime.program import Program
from attnc.runtime.view import DType, View

Named = Mapping[str, Any]
_NONE: Named = MappingProxyType({})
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
_Run = Callable[[list[Any], Named], list[Any]]  # From a call's words and arrays, its new results.


class Dispatcher:
    """A call is looked up by its spec, its operands' names, and each array's dtype, device and
    rank.

    Among the entries that have those, its sizes and numbers pick one, by the guards that `choose`
    left when it made that entry. `choose` runs only if there is none.
    """

    def __init__(self, choose: Choose) -> None:
        self._choose = choose
        self._entries: dict[Hashable, list[tuple[Callable[[Sequence[Any]], bool], _Run]]] = {}

    def run(self, spec: Any, arrays: Named, numbers: Named = _NONE) -> list[Any]:
        """The results that the call allocates. `spec` is hashable, and has a `target`."""
        words, key, views = [*numbers.values()], [spec, *numbers, *arrays], []
        for name, array in arrays.items():
            library = library_of(array, name)
            if not library.read(array, words, key):
                views.append(view := library.view(array, name))  # It keeps the memory alive.
                words += view.descriptor
                key += (view.dtype, view.device, len(view.shape), library)
        for holds, run in self._entries.get(frozen := tuple(key), ()):
            if holds(words):
                return run(words, arrays)
        return self._add(frozen, spec, arrays, list(numbers), words)(words, arrays)

    def clear(self) -> None:
        self._entries.clear()

    def _add(
        self, key: Hashable, spec: Any, arrays: Named, numbers: list[str], words: list[Any]
    ) -> _Run:
        views, guards = views_of(arrays), Guards(words)
        layout, symbols = _Layout(views, len(numbers)), guards.symbols
        given = {}
        for (name, view), own in zip(views.items(), layout.descriptors(symbols), strict=True):
            rank, rest = len(view.shape), tuple(own[rt.Descriptor.SIZES :])
            given[name] = Given(rest[:rank], view.dtype, rest[rank:], tuple(own[1:3]))
        site = jit.site_for(spec.target, layout.device)
        choice = self._choose(spec, given, dict(zip(numbers, symbols, strict=False)), site)
        run = _bind(choice, layout, arrays, [*numbers, *arrays])
        if len(self._entries) >= _MOST_KEYS:
            self.clear()
        earlier = self._entries.get(key, [])[: _MOST_ENTRIES - 1]
        self._entries[key] = [(guards.compiled(), run), *earlier]
        return run


def views_of(arrays: Named) -> dict[str, View]:
    """Where each array lies. They must all be in one place."""
    views = {name: library_of(array, name).view(array, name) for name, array in arrays.items()}
    for name, view in views.items():
        if view.device != views[first := next(iter(views))].device:
            raise ValueError(f"{name} is on {view.place}, but {first} is on {views[first].place}")
    return views


class _Layout:
    """Where each array's descriptor lies among the words of a call."""

    def __init__(self, views: Mapping[str, View], numbers: int) -> None:
        self.numbers, self.device = numbers, next((x.device for x in views.values()), None)
        self._dtypes, self._places = [x.dtype for x in views.values()], list[slice]()
        for view in views.values():
            start = self._places[-1].stop if self._places else numbers
            self._places.append(slice(start, start + rt.descriptor_words(len(view.shape))))

    def descriptors(self, words: Sequence[Any]) -> list[Sequence[Any]]:
        return [words[place] for place in self._places]

    def views(self, words: Sequence[int]) -> list[View]:
        pairs = zip(self.descriptors(words), self._dtypes, strict=True)
        return [View.described(own, dtype, self.device) for own, dtype in pairs]


def _bind(choice: Choice, layout: _Layout, example: Named, names: list[str]) -> _Run:
    """Settle all that is the same for every call of one entry."""
    libraries = {name: library_of(array, name) for name, array in example.items()}
    first, library = next(iter(libraries.items()), ("", NUMPY))
    gpu, others = layout.device, {name: x for name, x in libraries.items() if x is not library}
    waits = gpu is not None and not all(x.has_stream for x in libraries.values())
    binding = Binding(choice.program, library, names, choice.has_out, choice.order, waits)
    call = _caller(binding, choice.held, layout)
    if library.has_stream and not choice.has_out and (gpu is None or not others):
        return lambda words, arrays: call(words)

    def run(words: list[Any], arrays: Named) -> list[Any]:
        if gpu is not None:
            _check_streams(first, library, others, gpu)
        if choice.has_out:
            overlap.prepare_out(arrays["out"], dict(zip(arrays, layout.views(words), strict=True)))
        return [library.finish(made, arrays.get(first)) for made in call(words)]

    return run


def _caller(
    binding: Binding, held: Sequence[View], layout: _Layout
) -> Callable[[list[Any]], list[Any]]:
    if binding.program.device is None:
        caller: Callable[[list[Any]], list[Any]] = CpuCaller(binding)
    elif layout.device is None:
        return lambda w: staging.call(binding, w[: layout.numbers], layout.views(w), held)
    else:
        caller = GpuCaller(binding, [x.owner for x in held if isinstance(x.owner, cuda.Memory)])
    last = [word for view in held for word in view.descriptor]
    return (lambda words: caller([*words, *last])) if held else caller


def _check_streams(first: str, library: Library, others: Mapping[str, Library], gpu: int) -> None:
    for name, other in others.items():
        if other.stream(gpu) != library.stream(gpu):
            raise ValueError(f"{name} and {first} are of libraries that are on different streams")
