"""The steps of every call, as machine code: read the operands, test guards, allocate and run.

In Python they take longer than a small attention does. This package builds two functions of
CPython's, and `calls.dispatch` and `runtime.caller` write the tables that those follow.
"""

from __future__ import annotations

import ctypes
import functools
from collections.abc import Callable
from typing import Any, NamedTuple

from mlir import ir

from attnc.runtime import engine, words
from attnc.runtime.native import cpython, guards, operands, running
from attnc.runtime.words import Record, Variable, call, when


class Functions(NamedTuple):
    # Takes a list of entries, and dicts of numbers and of arrays. An entry is a tuple: the address
    # of a `guards.Table`, the address of a `running.Plan` or 0, and any object. For the first whose
    # guards hold, it gives the plan's results, or failing that the object. It gives None if there
    # is no such entry, or if it cannot read an operand.
    dispatch: Callable[[list[Any], Any, Any], Any]
    # Takes the address of a `running.Plan`, and the operands' words as bytes. Gives the results.
    run: Callable[[int, bytes], Any]


@functools.cache
def functions() -> Functions:
    code = engine.load(["native calls"], lambda: (words.module(_list_functions), None))
    addresses = (ctypes.c_size_t * len(Functions._fields))()
    ctypes.CFUNCTYPE(None, ctypes.c_void_p)(code.entry)(addresses)
    return Functions(*(cpython.function(x, operands.READERS) for x in addresses))


def _list_functions(addresses: ir.Value) -> None:
    for i, function in enumerate((_dispatch, _run)):
        Record(addresses)[i] = words.address_of(function)


def _dispatch(readers: ir.Value, arguments: ir.Value, count: ir.Value) -> ir.Value:
    entries, numbers, arrays = (Record(arguments)[i] for i in range(3))
    answer, number = Variable(cpython.none()), Variable(0)
    with (
        operands.read(readers, numbers, arrays) as found,
        cpython.while_(
            lambda: words.holds(number.get(), "slt", call("PyList_Size", entries)),
            lambda: words.holds(answer.get(), "eq", cpython.none()),
        ),
    ):
        entry = call("PyList_GetItem", entries, number.get())
        table, plan = (cpython.as_word(cpython.item(entry, i)) for i in range(2))
        with when(call(guards.hold, table, found.kinds, found.words), "ne", 0):
            call("Py_IncRef", entry)  # It keeps the plan alive while other threads run.
            with when(plan, "ne", 0):
                answer.set(call(running.run, plan, found.words, found.size_bytes))
            with when(answer.get(), "eq", cpython.none()):
                answer.set(cpython.shared(cpython.item(entry, 2)))
            call("Py_DecRef", entry)
        number.add(1)
    return cpython.returned(answer.get())


def _run(readers: ir.Value, arguments: ir.Value, count: ir.Value) -> ir.Value:
    plan, packed = cpython.as_word(Record(arguments)[0]), Record(arguments)[1]
    start, size_bytes = call("PyBytes_AsString", packed), call("PyBytes_Size", packed)
    return cpython.returned(call(running.run, plan, start, size_bytes))
