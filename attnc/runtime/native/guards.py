"""Tests whether a call's operands have the kinds of an earlier call's, and pass its guards."""

from __future__ import annotations

import enum
from array import array
from collections.abc import Sequence

from mlir import ir

from attnc.ir import emit, types
from attnc.runtime import words
from attnc.runtime.words import Record, Variable, call, when


class Op(enum.IntEnum):
    """What a step does with its `a` and `b`, which are the numbers of earlier steps unless said.

    The guards fail at arithmetic that leaves 64 bits, and at a division of a negative number.
    """

    CONSTANT = 0  # Gives `a`.
    WORD = 1  # Gives word number `a` of the operands.
    ORDER = 2  # For the bits of a float: an integer that compares as that float does.
    ADD, SUB, MUL, FLOORDIV, MOD = range(3, 8)
    EQ, NE, LT, LE = range(8, 12)  # The guards fail unless this holds.


Step = tuple[Op, int, int]


class Table(enum.IntEnum):
    """The kinds follow these words. Then each step has its op, a, b and room for its result."""

    KIND_WORDS, STEPS, END = range(3)


def table(kinds: Sequence[int], steps: Sequence[Step]) -> array[int]:
    return array("q", [len(kinds), len(steps), *kinds, *(x for step in steps for x in (*step, 0))])


def hold(address: ir.Value, kinds: ir.Value, operands: ir.Value) -> ir.Value:
    """1 if they do. It needs the GIL, since it writes to the table."""
    own, number = Record(address), Variable(0)
    count = own[Table.KIND_WORDS]
    differ = words.is_nonzero(call("memcmp", own.at(Table.END), kinds, emit.mul(count, 8)))
    holds, steps = Variable(emit.select(differ, words.word(0), 1)), own.at(emit.add(count, 2))

    def step(number: ir.Value) -> Record:
        return Record(emit.add(steps, emit.mul(number, 32)))

    with words.repeat(
        lambda: words.holds(holds.get(), "ne", 0),
        lambda: words.holds(number.get(), "slt", own[Table.STEPS]),
    ):
        op, a, b = (step(number.get())[i] for i in range(3))
        result = Variable(a)
        with when(op, "eq", Op.WORD):
            result.set(Record(operands)[a])
        with when(op, "sgt", Op.WORD):
            _apply(op, step(a)[3], step(b)[3], result, holds)
        step(number.get())[3] = result.get()
        number.add(1)
    return holds.get()


def _apply(op: ir.Value, a: ir.Value, b: ir.Value, result: Variable, holds: Variable) -> None:
    def require(condition: ir.Value) -> None:
        holds.set(emit.select(condition, words.word(1), 0))

    with when(op, "eq", Op.ORDER):
        size = emit.bit_and(a, 2**63 - 1)
        result.set(emit.select(words.holds(a, "slt", 0), emit.sub(0, size), size))
    for code, build in ((Op.ADD, emit.add), (Op.SUB, emit.sub), (Op.MUL, emit.mul)):
        with when(op, "eq", code):
            wide = build(*(emit.convert(x, ir.IntegerType.get_signless(128)) for x in (a, b)))
            result.set(narrow := emit.convert(wide, types.i64()))
            require(emit.compare("eq", emit.convert(narrow, wide.type), wide))
    for code, build in ((Op.FLOORDIV, emit.div), (Op.MOD, emit.rem)):
        with when(op, "eq", code):
            result.set(build(a, emit.maximum(b, 1)))
            require(emit.bit_and(words.holds(a, "sge", 0), words.holds(b, "sgt", 0)))
    for code, predicate in ((Op.EQ, "eq"), (Op.NE, "ne"), (Op.LT, "slt"), (Op.LE, "sle")):
        with when(op, "eq", code):
            require(words.holds(a, predicate, b))
