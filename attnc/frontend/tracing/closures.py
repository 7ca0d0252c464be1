"""Lets a function index, by traced values, the arrays that it can reach.

torch hands `tensor[traced]` to the traced value. Other libraries do not, so the function is copied
with each such array that its closure, defaults or globals lead to replaced by one that does. So
are JAX's functions.
"""

from __future__ import annotations

import copy
import functools
import sys
import types
from typing import Any, NamedTuple, NoReturn

import numpy as np

from attnc.frontend.tracing import jax_functions
from attnc.frontend.tracing.calls import call, refuse_write
from attnc.frontend.tracing.functions import OPERATORS
from attnc.frontend.tracing.indexing import index
from attnc.frontend.tracing.value import first_symbol

_MAX_DEPTH, _MAX_ITEMS = 8, 256
_PLAIN_TAKE = {"axis": None, "out": None, "mode": "raise"}
_LIBRARIES = ("attnc", "builtins", "cupy", "functools", "jax", "jaxlib", "numpy", "torch")
_PLAIN = (int, float, str, bytes, type, types.ModuleType, types.NoneType, np.generic, np.ufunc)


class _NumPyArray(np.ndarray):
    """Arrays computed from it are of this class too."""

    def __getitem__(self, indices: Any) -> Any:
        origin = first_symbol(indices)
        if origin is None:
            return super().__getitem__(indices)
        return index(origin.tracer, self, indices)

    def __setitem__(self, indices: Any, value: Any) -> None:
        if not self.flags.writeable or first_symbol((indices, value)) is not None:
            refuse_write()
        super().__setitem__(indices, value)

    def take(self, indices: Any, *others: Any, **options: Any) -> Any:
        """`np.take` comes here, with its options' defaults."""
        if first_symbol(indices) is None or others or options not in ({}, _PLAIN_TAKE):
            return super().take(indices, *others, **options)
        return call("take", (self, indices), {})

    def dot(self, other: Any, out: Any = None) -> Any:
        return np.dot(self, other, out)


class _OtherArray:
    wrapped_array: Any = None
    __setitem__ = refuse_write

    def __init__(self, array: Any) -> None:
        self.wrapped_array = array

    def __getattr__(self, name: str) -> Any:
        return getattr(self.wrapped_array, name)

    def __len__(self) -> int:
        return len(self.wrapped_array)

    def _operate(self, name: str, *others: Any) -> Any:
        if first_symbol(others) is not None:
            return NotImplemented
        return _OtherArray(getattr(self.wrapped_array, name)(*map(unwrapped, others)))

    def __getitem__(self, indices: Any) -> Any:
        origin, array = first_symbol(indices), self.wrapped_array
        if origin is None:
            return _OtherArray(array[indices])
        return index(origin.tracer, array, indices)


for _name in (*(f"__{r}{x}__" for x in OPERATORS for r in ("", "r")), "__neg__", "__abs__"):
    setattr(_OtherArray, _name, functools.partialmethod(_OtherArray._operate, _name))


class _OfJax:
    """One of JAX's modules or functions, in a form that takes traced values."""

    def __init__(self, thing: Any) -> None:
        self._thing = thing

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._thing, name)
        return _OfJax(found) if jax_functions.is_jaxs(found) else found

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        if first_symbol((*arguments, *keywords.values())) is not None:
            return jax_functions.on_symbols(self._thing)(*arguments, **keywords)
        plain = {name: unwrapped(x) for name, x in keywords.items()}
        return indexable(self._thing(*map(unwrapped, arguments), **plain), Path((), False))


class _OpaqueArray:
    """Can only be indexed by traced values, so nothing that it holds can shape the trace."""

    def __init__(self, array: Any) -> None:
        self.wrapped_array = array

    def __getitem__(self, indices: Any) -> Any:
        origin = first_symbol(indices)
        if origin is None:
            self._refuse()
        return index(origin.tracer, self.wrapped_array, indices)

    def _refuse(self, *_: Any) -> NoReturn:
        raise TypeError("an opaque array was looked at")

    __bool__ = __eq__ = __ne__ = _refuse


class Path(NamedTuple):
    """The objects that led here, and whether to make all arrays opaque, torch's too."""

    ids: tuple[int, ...]
    opaque: bool


def unwrapped(array: Any) -> Any:
    if isinstance(array, _OtherArray):
        return array.wrapped_array
    return array.view(np.ndarray) if isinstance(array, _NumPyArray) else array


def indexable(thing: Any, path: Path) -> Any:
    """`thing` itself if it leads to no such array."""
    if "jax" in sys.modules and jax_functions.is_jaxs(thing):
        return _OfJax(thing)
    if isinstance(thing, _PLAIN) or id(thing) in path.ids or len(path.ids) > _MAX_DEPTH:
        return thing
    if path.opaque and hasattr(type(thing), "__dlpack__"):
        return _OpaqueArray(thing)
    if isinstance(thing, np.ndarray):
        return _read_only(thing) if type(thing) in (np.ndarray, np.memmap) else thing
    if hasattr(type(thing), "__dlpack__"):
        return thing if hasattr(type(thing), "__torch_function__") else _OtherArray(thing)
    path = Path((*path.ids, id(thing)), path.opaque)
    if isinstance(thing, types.FunctionType):
        return _function(thing, path)
    if isinstance(thing, dict | list | tuple):
        return _container(thing, path) if len(thing) <= _MAX_ITEMS else thing
    if isinstance(thing, types.MethodType):
        parts = indexable(old := (thing.__func__, thing.__self__), path)
        return thing if parts is old else types.MethodType(*parts)
    if isinstance(thing, functools.partial):
        parts = indexable(given := (thing.func, thing.args, thing.keywords), path)
        return thing if parts is given else functools.partial(parts[0], *parts[1], **parts[2])
    return _instance(thing, path)


def _read_only(array: np.ndarray) -> _NumPyArray:
    view = array.view(_NumPyArray)
    view.flags.writeable = False
    return view


def _is_library(module: str | None) -> bool:
    return (module or "").partition(".")[0] in _LIBRARIES


def _container(thing: Any, path: Path) -> Any:
    old = list(thing.values() if isinstance(thing, dict) else thing)
    new = [indexable(item, path) for item in old]
    if all(a is b for a, b in zip(old, new, strict=True)):
        return thing
    if isinstance(thing, dict):
        duplicate = copy.copy(thing)
        duplicate.update(zip(thing, new, strict=True))
        return duplicate
    return thing._make(new) if hasattr(thing, "_make") else type(thing)(new)


def _instance(thing: Any, path: Path) -> Any:
    if _is_library(type(thing).__module__):
        return thing
    members = (x for kind in type(thing).__mro__ for x in vars(kind).values())
    slots = [x.__name__ for x in members if isinstance(x, types.MemberDescriptorType)]
    fields = getattr(thing, "__dict__", {}) | {x: getattr(thing, x, None) for x in slots}
    replaced = indexable(fields, path)
    if replaced is fields:
        return thing
    duplicate = copy.copy(thing)
    for name, field in replaced.items():
        if field is not fields[name]:
            object.__setattr__(duplicate, name, field)
    return duplicate


@functools.lru_cache(maxsize=1024)
def global_names(code: types.CodeType) -> frozenset[str]:
    inner = (x for x in code.co_consts if isinstance(x, types.CodeType))
    return frozenset(code.co_names).union(*map(global_names, inner))


def _cell(cell: types.CellType, path: Path) -> types.CellType:
    try:
        old = cell.cell_contents
    except ValueError:  # Its variable has no value yet.
        return cell
    return cell if (new := indexable(old, path)) is old else types.CellType(new)


def _function(function: types.FunctionType, path: Path) -> types.FunctionType:
    names = () if _is_library(function.__module__) else global_names(function.__code__)
    used = {name: function.__globals__[name] for name in names if name in function.__globals__}
    old = [used, function.__defaults__, function.__kwdefaults__, *(function.__closure__ or ())]
    new: list[Any] = [
        *(indexable(x, path) for x in old[:3]),
        *(_cell(x, path) for x in function.__closure__ or ()),
    ]
    if all(a is b for a, b in zip(old, new, strict=True)):
        return function
    scope = function.__globals__ if new[0] is used else {**function.__globals__, **new[0]}
    duplicate = types.FunctionType(
        function.__code__, scope, function.__name__, new[1], tuple(new[3:])
    )
    duplicate.__kwdefaults__ = new[2]
    vars(duplicate).update(vars(function))
    return duplicate
