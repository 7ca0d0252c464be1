"""The stand-ins for numbers, and for short rows of them, while a function is traced."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, NoReturn

import numpy as np

from attnc.frontend.tracing.kinds import FLOAT32
from attnc.frontend.tracing.tape import Number, Recorder, Step

Function = Callable[..., Any]
_AUTOGRAD_MODULES = ("torch.autograd.function", "torch._functorch.utils")


class Untraceable(Exception):
    """What the function does cannot be compiled. `trace` makes it a TypeError with the user's line.

    It is none itself, because torch's operators swallow those and have Python try another way.
    """


class Capture(NamedTuple):
    """An array that a function reads. Asking for a size makes the tape depend on it."""

    array: Any
    number: int
    kind: str
    rank: int
    size: Callable[[int], int]


class Later:
    """A Python number that is not known until the call runs, so that it can only be an operand."""

    def __init__(self, name: str, is_float: bool) -> None:
        self.name, self.is_float = name, is_float

    def __bool__(self, *_: Any) -> NoReturn:
        raise Untraceable("this number must be known while compiling")

    __eq__ = __ne__ = __bool__


class Scores(NamedTuple):
    """What a function may ask about the scores."""

    kind: str = FLOAT32
    device: Any = "cpu"
    are_torch: bool = False


class Tracer(Recorder):
    """One trace. `capture` gives a NumPy scalar for an array that is to be a constant."""

    def __init__(self, capture: Callable[[Any], Capture | np.generic], scores: Scores) -> None:
        super().__init__()
        self.capture, self.scores = capture, scores
        self.stops_gradients: Callable[[], bool] = lambda: False

    def step(self, name: str, kind: str, *operands: Traced, detail: Any = None) -> Traced:
        step = Step(name, kind, tuple([x.number for x in operands]), detail)
        return Traced(self, self.record(step), kind)

    def constant(self, number: Any, kind: str) -> Traced:
        if type(number) is Later:
            return self.step("number", kind, detail=Number(number.name))
        return Traced(self, self.record(Step.fitted(number, kind)), kind)

    def dtype(self, kind: str) -> Any:
        """That of the query's library."""
        return getattr(sys.modules["torch"], kind) if self.scores.are_torch else np.dtype(kind)


class Symbol:
    """Anything that is traced. `protocols` attaches its operators and methods."""

    __slots__ = ("tracer",)
    __array_priority__ = 1000
    tracer: Tracer

    @property
    def device(self) -> Any:
        return self.tracer.scores.device

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """Refuses an `autograd.Function`, which would run its forward and lose its backward.

        All that one does to a symbol first is to ask whether it is a tensor, which comes here.
        """
        if sys._getframe(1).f_globals.get("__name__") in _AUTOGRAD_MODULES:
            raise Untraceable("an autograd.Function is not supported; shape gradients with detach")
        return type(self)

    def __bool__(self) -> NoReturn:
        raise Untraceable(
            "the truth of a traced value is not known while compiling. In place of `if`, write "
            "where(condition, a, b); of `and`, `or` and `not`, write &, | and ~; and of min() "
            "and max(), write minimum() and maximum()"
        )

    def _no_number(self, *_: Any, **__: Any) -> NoReturn:
        raise Untraceable(
            "a traced value is not a Python number. Use NumPy's or torch's functions, not math's, "
            "and index only arrays that the function's closure, defaults or globals lead to, "
            "without passing through a class or a module"
        )

    __index__ = __int__ = __float__ = __array__ = __hash__ = item = tolist = _no_number


class Traced(Symbol):
    """One number. As in NumPy and torch, an operation in place changes it under all its names."""

    __slots__ = ("_views", "kind", "number", "torch_kind")
    shape, ndim = (), 0

    def __init__(self, tracer: Tracer, number: int, kind: str) -> None:
        self.tracer, self.number, self.kind = tracer, number, kind
        self.torch_kind = kind  # torch calls a float32 what NumPy and attnc make a float64.
        self._views: list[Traced] | None = None

    @property
    def dtype(self) -> Any:
        return self.tracer.dtype(self.torch_kind if self.tracer.scores.are_torch else self.kind)

    @property
    def is_stale(self) -> bool:
        """Whether something that may share its memory has been changed in place."""
        return self._views is not None and not self._views

    def copy(self) -> Traced:
        duplicate = Traced(self.tracer, self.number, self.kind)
        duplicate.torch_kind = self.torch_kind
        return duplicate

    def convert(self, kind: str) -> Traced:
        return self if kind == self.kind else self.tracer.step("convert", kind, self)

    def as_view_of(self, other: Traced) -> Traced:
        """Note that in NumPy or torch the two may share their memory."""
        if self is not other:
            self._views = other._views = other._views or [other]
            self._views.append(self)
        return self

    def assign(self, value: Traced) -> None:
        self.number = value.convert(self.kind).number
        if self._views:
            self._views.clear()
        self._views = None

    def __iter__(self) -> NoReturn:
        raise Untraceable("a traced number has no elements to iterate over")


class Row(Symbol):
    """A few numbers of one kind, such as a token's coordinates. Work on them is unrolled."""

    __slots__ = ("_items",)
    ndim = 1

    def __init__(self, items: Sequence[Traced]) -> None:
        if not items:
            raise Untraceable("a row must have at least one element")
        self.tracer, self._items = items[0].tracer, items

    @property
    def items(self) -> Sequence[Traced]:
        return self._items

    @property
    def dtype(self) -> Any:
        return self.items[0].dtype

    @property
    def shape(self) -> tuple[int, ...]:
        return (len(self.items),)

    def __len__(self) -> int:
        return self.shape[0]

    def __iter__(self) -> Iterator[Any]:
        return (self[i] for i in range(len(self)))  # type: ignore[index]


def first_symbol(values: Any) -> Symbol | None:
    """In a value, or in nested tuples and lists of them."""
    kind = type(values)
    if issubclass(kind, Symbol):
        return values
    for value in values if issubclass(kind, (tuple, list)) else ():
        if (found := first_symbol(value)) is not None:
            return found
    return None
