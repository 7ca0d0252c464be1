"""The caller's side of the contract in `dialects/rt.py`: ask for sizes, allocate, and run."""

from __future__ import annotations

import enum

from mlir import ir

from attnc.dialects import rt
from attnc.dialects.rt import Descriptor, Frame
from attnc.ir import emit
from attnc.runtime import words
from attnc.runtime.native import cpython
from attnc.runtime.words import Record, Variable, call, when


class Plan(enum.IntEnum):
    """How one kind of call runs its program. A `Result` for each that it allocates follows."""

    ENTRY = 0
    FRAME, FRAME_BYTES = 1, 2  # What the frame holds before the operands' words go in.
    RESULTS = 3
    EXTRA_BYTES = 4  # Added to the workspace, once data has made a call ask twice.
    # The rest are Python's functions. The first gives a `Spare`'s address, then the frame's words
    # from `PROCESSORS` on; or None, if the call cannot run as things are.
    HEADER = 5
    MAKE_WORKSPACE = 6  # As a `Result.MAKE`.
    ADDRESS_OF = 7  # It takes an array that has been made.
    AFTER_RUN = 8  # 0, or one that takes the frame's address.
    REPORT = 9  # It takes the address of a frame that shows a failure or a fault.
    END = 10


class Result(enum.IntEnum):
    DESCRIPTOR = 0  # The number of its first word in the frame.
    RANK = 1
    MAKE = 2  # Python's function from a shape and strides to a new array.
    ORDER = 3  # 0, or the address of its axes, from the fastest in memory.
    END = 4


class Spare(enum.IntEnum):
    """A workspace that calls take turns at."""

    ADDRESS, SIZE_BYTES, IS_LENT, END = range(4)


def run(address: ir.Value, operands: ir.Value, size_bytes: ir.Value) -> ir.Value:
    """Gives a new list of the results, or `cpython.none()`."""
    plan, answer = Record(address), Variable(cpython.none())
    with (
        cpython.result_of(plan[Plan.HEADER]) as header,
        when(header, "ne", cpython.none()),
        cpython.memory(plan[Plan.FRAME_BYTES]) as start,
        cpython.owned(call("PyList_New", plan[Plan.RESULTS])) as results,
    ):
        call("memcpy", start, plan[Plan.FRAME], plan[Plan.FRAME_BYTES])
        call("memcpy", (frame := Record(start)).at(Frame.END), operands, size_bytes)
        with words.each(emit.sub(call("PyTuple_Size", header), 1)) as i:
            word = cpython.as_word(cpython.item(header, emit.add(i, 1)))
            frame[emit.add(i, int(Frame.PROCESSORS))] = word
        call(plan[Plan.ENTRY], start)
        with cpython.while_(lambda: words.holds(frame[Frame.STATUS], "eq", rt.ASKING)):
            _make_results(plan, frame, results)
            with cpython.unless_failed():
                _run_in_workspace(plan, frame, Record(cpython.as_word(cpython.item(header, 0))))
        trouble = frame[Frame.STATUS]
        for kind in range(rt.FAULT_KINDS):
            trouble = emit.bit_or(trouble, frame[Frame.FAULT_COUNTS + kind])
        with when(trouble, "ne", 0), cpython.unless_failed():
            call(_tell, plan[Plan.REPORT], start)
        answer.set(cpython.shared(results))
    return answer.get()


def _tell(function: ir.Value, frame: ir.Value) -> None:
    with cpython.owned(call("PyLong_FromLongLong", frame)) as number:
        call("Py_DecRef", call("PyObject_CallOneArg", function, number))


def _make(plan: ir.Value, make: ir.Value, rank: ir.Value, descriptor: ir.Value) -> ir.Value:
    """A new array with the descriptor's sizes and strides, or 0. It fills in the address."""
    own, made = Record(descriptor), Variable(0)
    sizes = own.at(Descriptor.SIZES)
    with (
        cpython.owned(call(cpython.tuple_of, sizes, rank)) as shape,
        cpython.owned(call(cpython.tuple_of, Record(sizes).at(rank), rank)) as strides,
        cpython.result_of(make, shape, strides) as array,
        cpython.result_of(Record(plan)[Plan.ADDRESS_OF], array) as address,
    ):
        own.fill([-1, cpython.as_word(address)])
        made.set(cpython.shared(array))
    return made.get()


def _make_results(plan: Record, frame: Record, results: ir.Value) -> None:
    """Those that the program has asked for."""
    with words.each(plan[Plan.RESULTS]) as number, cpython.unless_failed():
        result = Record(plan.at(emit.add(emit.mul(number, int(Result.END)), int(Plan.END))))
        descriptor, rank = Record(frame.at(result[Result.DESCRIPTOR])), result[Result.RANK]
        with when(descriptor[Descriptor.LIMIT], "eq", 0):
            step, sizes = Variable(1), Record(descriptor.at(Descriptor.SIZES))
            with when(result[Result.ORDER], "ne", 0), words.each(rank) as i:
                axis = Record(result[Result.ORDER])[i]
                sizes[emit.add(rank, axis)] = step.get()
                step.set(emit.mul(step.get(), sizes[axis]))
            made = call(_make, plan.address, result[Result.MAKE], rank, descriptor.address)
            call("PyList_SetItem", results, number, made)


def _run_in_workspace(plan: Record, frame: Record, spare: Record) -> None:
    needed = emit.add(frame[Frame.WORKSPACE_NEEDED], plan[Plan.EXTRA_BYTES])

    def borrow() -> None:
        spare[Spare.IS_LENT] = 1
        call(_run_once, plan.address, frame.address, spare[Spare.ADDRESS], spare[Spare.SIZE_BYTES])
        spare[Spare.IS_LENT] = 0

    def allocate() -> None:
        own = Record.on_stack(rt.descriptor_words(1))
        own.fill([0, 0, 0, emit.add(needed, rt.WORKSPACE_ALIGNMENT), 1])
        with cpython.owned(call(_make, plan.address, plan[Plan.MAKE_WORKSPACE], 1, own.address)):
            call(_run_once, plan.address, frame.address, own[Descriptor.ADDRESS], needed)

    with when(needed, "eq", 0):
        call(_run_once, plan.address, frame.address, 0, 0)
    with when(needed, "ne", 0):
        is_free = words.holds(spare[Spare.IS_LENT], "eq", 0)
        fits = words.holds(needed, "sle", spare[Spare.SIZE_BYTES])
        emit.branch(emit.bit_and(is_free, fits), borrow, allocate)


def _run_once(
    plan_address: ir.Value, frame_address: ir.Value, workspace: ir.Value, size_bytes: ir.Value
) -> None:
    plan, frame, alignment = Record(plan_address), Record(frame_address), rt.WORKSPACE_ALIGNMENT
    frame.fill([rt.DONE, emit.bit_and(emit.add(workspace, alignment - 1), -alignment), size_bytes])
    thread = call("PyEval_SaveThread")
    call(plan[Plan.ENTRY], frame_address)
    call("PyEval_RestoreThread", thread)
    with when(plan[Plan.AFTER_RUN], "ne", 0):
        call(_tell, plan[Plan.AFTER_RUN], frame_address)
    with when(needed := frame[Frame.WORKSPACE_NEEDED], "sgt", size_bytes):
        plan[Plan.EXTRA_BYTES] = needed
