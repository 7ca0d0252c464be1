"""Builders for C-like code in which every value, number or address, is a 64-bit word."""

from __future__ import annotations

import inspect
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from typing import Any

from mlir import ir
from mlir.dialects import func, llvm

from attnc import dialects
from attnc.dialects import rt
from attnc.ir import emit, memory, types
from attnc.ir.emit import Operand
from attnc.ir.rewrite import body, enclosing, run_upstream, symbols

# A Python function that builds the body of a native one, from that one's arguments.
Function = Callable[..., Any]


def word(number: Operand) -> ir.Value:
    return emit.convert(number if isinstance(number, ir.Value) else int(number), types.i64())


class Record:
    """Words in memory, by their numbers. Threads may share it: each access is atomic."""

    def __init__(self, address: ir.Value) -> None:
        self.address = address

    @classmethod
    def on_stack(cls, size: int) -> Record:
        """It holds zeros."""
        with ir.InsertionPoint.at_block_begin(body(_function())):
            slot = memory.stack_slot(memory.array_type(int(size), types.i64()), alignment=64)
        return cls(_as_word(slot)).cleared(size)

    @classmethod
    def static(cls, name: str, size: int) -> Record:
        if name not in symbols(_module()):
            type_ = memory.array_type(int(size), types.i64())
            linkage = ir.Attribute.parse("#llvm.linkage<internal>")
            with ir.InsertionPoint(body(_module())):
                zeros = ir.Attribute.parse("#llvm.zero")
                llvm.GlobalOp(type_, name, linkage, value=zeros, alignment=64)
        symbol = ir.FlatSymbolRefAttr.get(name)
        pointer = emit.value("llvm.mlir.addressof", [], types.pointer(), global_name=symbol)
        return cls(_as_word(pointer))

    def cleared(self, size: int) -> Record:
        call("memset", self.address, 0, 8 * size)
        return self

    def at(self, field: Operand) -> ir.Value:
        return emit.add(self.address, emit.mul(word(field), 8))

    def __getitem__(self, field: Operand) -> ir.Value:
        pointer = memory.to_pointer(self.at(field))
        return llvm.load(types.i64(), pointer, alignment=8, ordering=llvm.AtomicOrdering.acquire)

    def __setitem__(self, field: Operand, value: Operand) -> None:
        pointer = memory.to_pointer(self.at(field))
        llvm.store(word(value), pointer, alignment=8, ordering=llvm.AtomicOrdering.release)

    def fill(self, values: Sequence[Operand]) -> None:
        """Its first words."""
        for field, value in enumerate(values):
            self[field] = value

    def add(self, field: Operand, amount: int) -> None:
        """Only for one who holds a lock on it."""
        self[field] = emit.add(self[field], amount)


class Variable:
    def __init__(self, value: Operand) -> None:
        with ir.InsertionPoint.at_block_begin(body(_function())):
            self._slot = memory.stack_slot(types.i64())
        self.set(value)

    def get(self) -> ir.Value:
        return memory.load(self._slot, types.i64())

    def set(self, value: Operand) -> None:
        memory.store(word(value), self._slot)

    def add(self, amount: Operand) -> None:
        self.set(emit.add(self.get(), word(amount)))


def holds(a: Operand, predicate: str, b: Operand) -> ir.Value:
    return emit.compare(predicate, word(a), word(b))


def when(a: Operand, predicate: str, b: Operand) -> AbstractContextManager[None]:
    return emit.when(holds(a, predicate, b))


def each(count: ir.Value) -> AbstractContextManager[ir.Value]:
    return emit.each(0, count, 1)


@contextmanager
def repeat(*conditions: Callable[[], ir.Value]) -> Iterator[None]:
    """While they all hold. One is looked at only if those before it do."""

    def all_hold(first: Callable[[], ir.Value], *rest: Callable[[], ir.Value]) -> list[ir.Value]:
        so_far = first()
        if not rest:
            return [so_far]
        return emit.branch(so_far, lambda: all_hold(*rest), lambda: [so_far], [types.i1()])

    loop = ir.Operation.create("scf.while", regions=2)
    with ir.InsertionPoint(loop.regions[0].blocks.append()):
        emit.operation("scf.condition", all_hold(*conditions))
    with ir.InsertionPoint(loop.regions[1].blocks.append()):
        yield
        emit.operation("scf.yield")


def module(entry: Function) -> ir.Module:
    """At the LLVM level, with all the functions that `entry` calls."""
    with dialects.new_context(), ir.Location.unknown():
        made = ir.Module.create()
        with ir.InsertionPoint(made.body):
            _define(entry, rt.ENTRY)
        run_upstream(made.operation, "convert-scf-to-cf", "convert-to-llvm")
        run_upstream(made.operation, "reconcile-unrealized-casts")
    return made


def _define(function: Function, name: str) -> None:
    """It returns a word: 0, if its builder returns nothing."""
    count = len(inspect.signature(function).parameters)
    defined = emit.function(name, [types.i64()] * count, [types.i64()], private=False)
    with ir.InsertionPoint(body(defined)):
        result = function(*body(defined).arguments)
        emit.operation("func.return", [word(0 if result is None else result)])


def call(callee: str | Function | ir.Value, *arguments: Operand) -> ir.Value:
    """A function of the process by its name, one that is built here, or one at an address."""
    operands = list(map(word, arguments))
    if isinstance(callee, ir.Value):
        type_ = ir.FunctionType.get([x.type for x in operands], [types.i64()])
        pointer = memory.cast(memory.to_pointer(callee), type_)
        return emit.value("func.call_indirect", [pointer, *operands], types.i64())
    return emit.call(_declared(callee, len(operands)), operands, [types.i64()]).results[0]


def is_nonzero(status: ir.Value) -> ir.Value:
    """For the result of a function that returns a C int."""
    return emit.compare("ne", emit.convert(status, types.i32()), 0)


def address_of(function: str | Function, count: int = 1) -> ir.Value:
    name = _declared(function, count)
    type_ = symbols(_module())[name].attributes["function_type"].value
    constant = emit.value("func.constant", [], type_, value=ir.FlatSymbolRefAttr.get(name))
    return _as_word(memory.cast(constant, types.pointer()))


def now() -> ir.Value:
    """In nanoseconds."""
    return call(_nanoseconds)


def _nanoseconds() -> ir.Value:
    reading = Record.on_stack(2)
    call("clock_gettime", time.CLOCK_MONOTONIC, reading.address)
    return emit.add(emit.mul(reading[0], 10**9), reading[1])


def _declared(function: str | Function, count: int) -> str:
    name = function if isinstance(function, str) else f"{function.__module__}.{function.__name__}"
    if name not in symbols(module := _module()):
        with ir.InsertionPoint(body(module)):
            if isinstance(function, str):
                func.FuncOp(name, ([types.i64()] * count, [types.i64()]), visibility="private")
            else:
                _define(function, name)
    return name


def _as_word(pointer: ir.Value) -> ir.Value:
    return emit.value("llvm.ptrtoint", [pointer], types.i64())


def _function() -> ir.Operation:
    owner = ir.InsertionPoint.current.block.owner.operation
    return enclosing(owner, "func.func") or owner


def _module() -> ir.Operation:
    return _function().parent.operation
