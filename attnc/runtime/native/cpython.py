"""Builders for code that uses CPython's C interface. A step that fails leaves an exception set."""

from __future__ import annotations

import ctypes
from array import array
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from mlir import ir

from attnc.ir import emit
from attnc.runtime import words
from attnc.runtime.words import Record, call, when

# An object's header ends with its type. The fields of that type follow.
FIRST_FIELD = object.__basicsize__ // 8
_FASTCALL = 0x80
_NAME = ctypes.create_string_buffer(b"attnc")
_new_function = ctypes.PYFUNCTYPE(
    ctypes.py_object, ctypes.c_void_p, ctypes.py_object, ctypes.c_void_p
)(("PyCFunction_NewEx", ctypes.pythonapi))


def function(address: int, own: object) -> Any:
    """The code there takes `own`, the address of an array of the arguments, and their number."""
    method = array("q", [ctypes.addressof(_NAME), address, _FASTCALL, 0])
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(method))  # The function does not keep it alive.
    return _new_function(method.buffer_info()[0], own, None)


def named(symbol: str) -> ir.Value:
    """One of the interpreter's own objects."""
    return words.address_of(symbol)


def none() -> ir.Value:
    return named("_Py_NoneStruct")


def type_of(thing: ir.Value) -> ir.Value:
    return Record(thing)[FIRST_FIELD - 1]


def item(tuple_: ir.Value, index: emit.Operand) -> ir.Value:
    return call("PyTuple_GetItem", tuple_, index)


def as_word(integer: ir.Value) -> ir.Value:
    return call("PyLong_AsLongLong", integer)


def shared(thing: ir.Value) -> ir.Value:
    """A new reference to it."""
    call("Py_IncRef", thing)
    return thing


def returned(answer: ir.Value) -> ir.Value:
    """What a function gives for a new reference or for `none()`: 0 if an exception is set."""
    with when(answer, "eq", none()):
        shared(answer)
    with when(error := call("PyErr_Occurred"), "ne", 0):
        call("Py_DecRef", answer)
    return emit.select(words.holds(error, "eq", 0), answer, 0)


def unless_failed() -> AbstractContextManager[None]:
    return when(call("PyErr_Occurred"), "eq", 0)


def while_(*conditions: Callable[[], ir.Value]) -> AbstractContextManager[None]:
    """As `words.repeat`, but a failure ends it too."""
    return words.repeat(*conditions, lambda: words.holds(call("PyErr_Occurred"), "eq", 0))


@contextmanager
def owned(made: ir.Value) -> Iterator[ir.Value]:
    """For a new reference, or the 0 of a failure. The code inside is then skipped."""
    with when(made, "ne", 0):
        yield made
        call("Py_DecRef", made)


def result_of(callable_: ir.Value, *arguments: ir.Value) -> AbstractContextManager[ir.Value]:
    listed = Record.on_stack(max(len(arguments), 1))
    for i, argument in enumerate(arguments):
        listed[i] = argument
    return owned(call("PyObject_Vectorcall", callable_, listed.address, len(arguments), 0))


def tuple_of(start: ir.Value, count: ir.Value) -> ir.Value:
    """A new tuple of the words there, or 0."""
    made = call("PyTuple_New", count)
    with when(made, "ne", 0), words.each(count) as i:
        call("PyTuple_SetItem", made, i, call("PyLong_FromLongLong", Record(start)[i]))
    return made


@contextmanager
def each_value(dict_: ir.Value, goes_on: Callable[[], ir.Value]) -> Iterator[ir.Value]:
    place = Record.on_stack(2)

    def has_next() -> ir.Value:
        return words.is_nonzero(call("PyDict_Next", dict_, place.at(0), 0, place.at(1)))

    with words.repeat(goes_on, has_next):
        yield place[1]


@contextmanager
def memory(size_bytes: ir.Value) -> Iterator[ir.Value]:
    """Its address, for the code inside."""
    with when(address := call("PyMem_Malloc", size_bytes), "eq", 0):
        call("PyErr_NoMemory")
    with when(address, "ne", 0):
        yield address
        call("PyMem_Free", address)
