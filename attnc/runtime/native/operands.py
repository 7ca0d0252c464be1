"""Reads a call's numbers and arrays into words.

A number is one word, and an array is an `rt.Descriptor`. Each also has a kind, which is three more.
"""

from __future__ import annotations

import enum
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from mlir import ir

from attnc.dialects import rt
from attnc.ir import emit
from attnc.runtime import dlpack, words
from attnc.runtime.native import cpython
from attnc.runtime.view import View
from attnc.runtime.words import Record, Variable, call, when


class Described(tuple[int, ...]):
    """Stands for an array that cannot be read directly: its kind, then its descriptor."""

    @classmethod
    def of(cls, view: View, library: object) -> Described:
        rank_and_dtype = len(view.shape) | dlpack.CODES[view.dtype] << 32
        return cls((id(library), dlpack.device_word(view.device), rank_and_dtype, *view.descriptor))


# For each type of array that can be read directly: its library, then DLPack's
# `dltensor_from_py_object_no_sync`, and a function that gives `rt.Descriptor.LIMIT` or None. For
# NumPy's, the last two are 0 and `dlpack.CODES`. The key None has the type `Described`.
READERS: dict[type | None, Any] = {None: Described}

_MOST_AXES = 64
_UNREAD = -1


class Kind(enum.IntEnum):
    LIBRARY = 0  # Its `id`. For a number, that of its type, and the other two are 0.
    DEVICE = 1  # As in a DLTensor.
    RANK_AND_DTYPE = 2  # Likewise.
    END = 3


class _DLTensor(enum.IntEnum):
    DATA, DEVICE, RANK_AND_DTYPE, SHAPE, STRIDES, BYTE_OFFSET, END = range(7)


class _NumPyArray(enum.IntEnum):
    DATA, RANK, SHAPE, STRIDES, BASE, DTYPE = range(cpython.FIRST_FIELD, cpython.FIRST_FIELD + 6)


class Operands(NamedTuple):
    kinds: ir.Value
    words: ir.Value
    size_bytes: ir.Value  # Of the words.


@contextmanager
def read(readers: ir.Value, numbers: ir.Value, arrays: ir.Value) -> Iterator[Operands]:
    """The code inside is skipped unless they could all be read."""
    count = emit.add(call("PyDict_Size", numbers), call("PyDict_Size", arrays))
    most = Kind.END + rt.descriptor_words(_MOST_AXES)
    with cpython.memory(emit.mul(count, 8 * most)) as start:
        first_word = Record(start).at(emit.mul(count, int(Kind.END)))
        kind, end, latest = Variable(start), Variable(first_word), Variable(0)
        for operands, reader in ((numbers, _read_number), (arrays, _read_array)):
            with cpython.each_value(operands, lambda: words.holds(latest.get(), "sge", 0)) as x:
                latest.set(call(reader, readers, x, kind.get(), end.get()))
                kind.add(8 * Kind.END)
                end.add(emit.mul(latest.get(), 8))
        with when(latest.get(), "ne", _UNREAD):
            yield Operands(start, first_word, emit.sub(end.get(), first_word))


# Each of these fills in a kind and some words. It gives the number of those, or `_UNREAD`.


def _read_number(_: ir.Value, number: ir.Value, kind: ir.Value, into: ir.Value) -> ir.Value:
    count, overflows, own = Variable(_UNREAD), Record.on_stack(1), cpython.type_of(number)
    Record(kind).fill([own, 0, 0])
    with when(own, "eq", cpython.named("PyFloat_Type")):
        Record(into)[0] = Record(number)[cpython.FIRST_FIELD]
        count.set(1)
    with when(own, "eq", cpython.named("PyLong_Type")):
        Record(into)[0] = call("PyLong_AsLongLongAndOverflow", number, overflows.address)
        with when(overflows[0], "eq", 0):
            count.set(1)
    return count.get()


def _read_array(readers: ir.Value, array: ir.Value, kind: ir.Value, into: ir.Value) -> ir.Value:
    count, own = Variable(_UNREAD), cpython.type_of(array)
    with when(reader := call("PyDict_GetItem", readers, own), "ne", 0):
        library, export, other = (cpython.item(reader, i) for i in range(3))
        Record(kind)[Kind.LIBRARY], export = library, cpython.as_word(export)
        with when(export, "eq", 0):
            count.set(_read_numpy(Record(array), other, Record(kind), Record(into)))
        with when(export, "ne", 0):
            count.set(_read_exported(array, export, other, Record(kind), Record(into)))
    with when(own, "eq", call("PyDict_GetItem", readers, cpython.none())):
        size = emit.sub(call("PyTuple_Size", array), int(Kind.END))
        with when(size, "sle", rt.descriptor_words(_MOST_AXES)):
            Record(kind).fill([cpython.as_word(cpython.item(array, i)) for i in range(Kind.END)])
            with words.each(size) as i:
                Record(into)[i] = cpython.as_word(cpython.item(array, emit.add(i, int(Kind.END))))
            count.set(size)
    return count.get()


def _read_numpy(array: Record, codes: ir.Value, kind: Record, into: Record) -> ir.Value:
    count, odd_bytes = Variable(_UNREAD), Variable(0)
    with when(code := call("PyDict_GetItem", codes, array[_NumPyArray.DTYPE]), "ne", 0):
        code, rank = cpython.as_word(code), emit.bit_and(array[_NumPyArray.RANK], 2**32 - 1)
        width = emit.bit_and(emit.div(code, 2**11), 31)
        kind[Kind.DEVICE] = dlpack.device_word(None)
        kind[Kind.RANK_AND_DTYPE] = emit.add(rank, emit.mul(code, 2**32))
        into.fill([-1, array[_NumPyArray.DATA], 0])
        with _axes(into, rank, Record(array[_NumPyArray.SHAPE])) as (axis, stride):
            step = Record(array[_NumPyArray.STRIDES])[axis]
            odd_bytes.add(emit.bit_and(step, emit.sub(width, 1)))
            into[stride] = emit.apply("arith.divsi", step, width)
        with when(odd_bytes.get(), "eq", 0):
            count.set(rt.descriptor_words(rank))
    return count.get()


def _read_exported(
    array: ir.Value, export: ir.Value, limit_of: ir.Value, kind: Record, into: Record
) -> ir.Value:
    count, tensor = Variable(_UNREAD), Record.on_stack(_DLTensor.END)
    with cpython.result_of(limit_of, array) as limit, when(limit, "ne", cpython.none()):
        has_failed = words.is_nonzero(call(export, array, tensor.address))
        with emit.when(has_failed):
            call("PyErr_Clear")
        rank = emit.bit_and(tensor[_DLTensor.RANK_AND_DTYPE], 2**32 - 1)
        with when(emit.select(has_failed, _MOST_AXES + 1, rank), "sle", _MOST_AXES):
            kind[Kind.DEVICE] = tensor[_DLTensor.DEVICE]
            kind[Kind.RANK_AND_DTYPE] = tensor[_DLTensor.RANK_AND_DTYPE]
            address = emit.add(tensor[_DLTensor.DATA], tensor[_DLTensor.BYTE_OFFSET])
            into.fill([cpython.as_word(limit), address, 0])
            with _axes(into, rank, Record(tensor[_DLTensor.SHAPE])) as (axis, stride):
                into[stride] = Record(tensor[_DLTensor.STRIDES])[axis]
            count.set(rt.descriptor_words(rank))
    return count.get()


@contextmanager
def _axes(into: Record, rank: ir.Value, shape: Record) -> Iterator[tuple[ir.Value, ir.Value]]:
    """A loop that copies the sizes. It gives each axis, and the word for its stride."""
    with words.each(rank) as axis:
        into[size := emit.add(axis, int(rt.Descriptor.SIZES))] = shape[axis]
        yield axis, emit.add(size, rank)
