"""Builds the machine code that repeats a call. In Python, that takes longer than a launch does.

It is a function of CPython's, `run(arrays, numbers)`, and follows the plan that it was made with.
A failed step leaves an exception set, and the later steps are then skipped.
"""

from __future__ import annotations

import ctypes
import enum
import functools
from array import array
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from mlir import ir

from attnc.dialects import rt
from attnc.ir import emit, types
from attnc.runtime import arena, engine, words
from attnc.runtime.words import Record, Variable, call, when

_TAKES_A_TUPLE = 1  # METH_VARARGS
_NAME = ctypes.create_string_buffer(b"rerun")
_new_function = ctypes.PYFUNCTYPE(
    ctypes.py_object, ctypes.c_void_p, ctypes.py_object, ctypes.c_void_p
)(("PyCFunction_NewEx", ctypes.pythonapi))


class Plan(enum.IntEnum):
    """A `Slot` for each array, each number and each result follows these words."""

    FRAME, FRAME_WORDS, ENTRY, ARRAYS, NUMBERS, RESULTS, ARENA_BYTES = range(7)
    GET_CONTEXT, CONTEXT = 7, 8  # `cuCtxGetCurrent`, or 0 on the host; what it must give.
    FIRST_FIELD, SECOND_FIELD = 9, 10  # The words of the frame that HEADER gives.
    # The rest are Python's objects.
    NONE, CALLER = 11, 12
    ADDRESS_OF = 13  # It takes an array.
    HEADER = 14  # It gives two words, then the address of an `Arena`.
    MAKE_ARENA = 15  # It gives an array, for when that arena is lent or too small.
    IN_CONTEXT = 16  # It takes the arguments, if another context is current.
    RAISE_FAILURE = 17  # It takes the address of the frame.
    END = 18


class Slot(enum.IntEnum):
    PLACE = 0  # In the frame.
    LOW_BITS = 1  # Of an array's address, which must be clear.
    NUMBER, MAKE = 2, 3  # Of a result, as Python's objects.
    END = 4


def function(plan: array[int], mentioned: object) -> Callable[..., dict[int, Any] | None]:
    """It gives the results, or None if an array has no data or is misaligned.

    It keeps `mentioned`, which must own all that the plan points to.
    """
    definition = array("q", [ctypes.addressof(_NAME), _code(), _TAKES_A_TUPLE, 0])  # A PyMethodDef.
    own = (plan.buffer_info()[0], plan, definition, mentioned)
    return _new_function(definition.buffer_info()[0], own, None)


@functools.cache
def _code() -> int:
    return engine.load(["rerun"], lambda: (words.module(_rerun), None), lambda name: None).entry


def _rerun(own: ir.Value, arguments: ir.Value) -> ir.Value:
    plan, answer = Record(_as_word(_item(own, 0))), Variable(0)
    context = Record.on_stack(1)
    with when(plan[Plan.GET_CONTEXT], "ne", 0):
        call(plan[Plan.GET_CONTEXT], context.address)  # If it fails, so will IN_CONTEXT.
    with when(context[0], "ne", plan[Plan.CONTEXT]):
        answer.set(call("PyObject_CallObject", plan[Plan.IN_CONTEXT], arguments))
    with when(context[0], "eq", plan[Plan.CONTEXT]):
        frame = Record.copy_on_stack(plan[Plan.FRAME], plan[Plan.FRAME_WORDS])
        unfit = _fill_inputs(plan, frame, _item(arguments, 0), _item(arguments, 1))
        with _unless_failed():
            with when(unfit, "ne", 0):
                answer.set(_shared(plan[Plan.NONE]))
            with when(unfit, "eq", 0):
                answer.set(_results_of_running(plan, frame))
    return answer.get()


def _fill_inputs(plan: Record, frame: Record, arrays: ir.Value, numbers: ir.Value) -> ir.Value:
    """Gives 0 if the addresses will do."""
    unfit = Variable(0)
    with _slots(plan, Plan.ARRAYS) as (i, slot), _owned("PySequence_GetItem", arrays, i) as x:
        frame[slot[Slot.PLACE]] = address = _address_of(plan, x)
        is_null = emit.select(emit.compare("eq", address, 0), words.word(1), 0)
        unfit.set(
            emit.bit_or(
                unfit.get(), emit.bit_or(is_null, emit.bit_and(address, slot[Slot.LOW_BITS]))
            )
        )
    with _slots(plan, Plan.NUMBERS) as (i, slot), _owned("PySequence_GetItem", numbers, i) as x:
        frame[slot[Slot.PLACE]] = call("PyLong_AsLongLong", x)
    return unfit.get()


def _results_of_running(plan: Record, frame: Record) -> ir.Value:
    answer = Variable(0)
    with (
        _owned("PyObject_CallNoArgs", plan[Plan.HEADER]) as header,
        _owned("PyDict_New") as results,
        _owned("PyList_New", 2) as state,  # As `invocation.Invocation` reads it.
    ):
        for i, field in enumerate((Plan.FIRST_FIELD, Plan.SECOND_FIELD)):
            frame[plan[field]] = _as_word(_item(header, i))
        for i, item in enumerate((plan[Plan.CALLER], results)):
            call("PyList_SetItem", state, i, _shared(item))
        frame[rt.Frame.CALL] = state
        with (
            _slots(plan, Plan.RESULTS) as (_, slot),
            _owned("PyObject_CallNoArgs", slot[Slot.MAKE]) as result,
        ):
            call("PyDict_SetItem", results, slot[Slot.NUMBER], result)
            with _unless_failed():
                frame[slot[Slot.PLACE]] = _address_of(plan, result)
        with _unless_failed():
            _run_in_arena(plan, frame, Record(_as_word(_item(header, 2))))
        with _unless_failed():
            answer.set(_shared(results))
    return answer.get()


def _run_in_arena(plan: Record, frame: Record, spare: Record) -> None:
    size = plan[Plan.ARENA_BYTES]
    is_free = emit.bit_and(
        emit.compare("eq", spare[arena.Word.IS_LENT], 0),
        emit.compare("sle", size, spare[arena.Word.SIZE_BYTES]),
    )

    def borrow() -> None:
        spare[arena.Word.IS_LENT] = 1
        call(_run, plan.address, frame.address, spare[arena.Word.START])
        spare[arena.Word.IS_LENT] = 0

    def allocate() -> None:
        with _owned("PyObject_CallNoArgs", plan[Plan.MAKE_ARENA]) as memory:
            start = _address_of(plan, memory)
            with _unless_failed():
                call(_run, plan.address, frame.address, start)

    with when(size, "eq", 0):
        call(_run, plan.address, frame.address, 0)
    with when(size, "ne", 0):
        emit.branch(is_free, borrow, allocate)


def _run(plan_address: ir.Value, frame_address: ir.Value, start: ir.Value) -> None:
    plan, frame = Record(plan_address), Record(frame_address)
    frame[rt.Frame.ARENA] = emit.bit_and(
        emit.add(start, rt.ARENA_ALIGNMENT - 1), -rt.ARENA_ALIGNMENT
    )
    frame[rt.Frame.ARENA_END] = emit.add(start, plan[Plan.ARENA_BYTES])
    thread = call("PyEval_SaveThread")
    call(plan[Plan.ENTRY], frame_address)
    call("PyEval_RestoreThread", thread)
    with (
        when(frame[rt.Frame.FAILED_CHECK], "ne", 0),
        _owned("PyLong_FromVoidPtr", frame_address) as x,
    ):
        call("Py_DecRef", call("PyObject_CallOneArg", plan[Plan.RAISE_FAILURE], x))


@contextmanager
def _slots(plan: Record, count: Plan) -> Iterator[tuple[ir.Value, Record]]:
    """A loop over those that this word counts."""
    before = [plan[other] for other in range(Plan.ARRAYS, count)]
    with emit.each(0, emit.convert(plan[count], types.index()), 1) as index, _unless_failed():
        number = functools.reduce(emit.add, before, i := words.word(index))
        yield i, Record(plan.at(emit.add(emit.mul(number, int(Slot.END)), int(Plan.END))))


@contextmanager
def _owned(name: str, *arguments: emit.Operand) -> Iterator[ir.Value]:
    """The new reference that this function gives. The code inside is skipped if it fails."""
    made = call(name, *arguments)
    with when(made, "ne", 0):
        yield made
        call("Py_DecRef", made)


def _unless_failed() -> AbstractContextManager[None]:
    return when(call("PyErr_Occurred"), "eq", 0)


def _shared(thing: ir.Value) -> ir.Value:
    """A new reference to it."""
    call("Py_IncRef", thing)
    return thing


def _address_of(plan: Record, thing: ir.Value) -> ir.Value:
    address = Variable(0)
    with _owned("PyObject_CallOneArg", plan[Plan.ADDRESS_OF], thing) as found:
        address.set(_as_word(found))
    return address.get()


def _item(tuple_: ir.Value, index: int) -> ir.Value:
    return call("PyTuple_GetItem", tuple_, index)


def _as_word(integer: ir.Value) -> ir.Value:
    return call("PyLong_AsVoidPtr", integer)
