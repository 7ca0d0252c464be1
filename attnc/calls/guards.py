"""Sizes and numbers that record what is asked of them, so that a check need run only once.

A call's checks are ordinary Python on `Symbol`s. Each comparison gives a plain bool, and is noted
as a guard. A later call that passes all the guards would take the same path through the checks, and
so get the same compiled code.
"""

from __future__ import annotations

import operator
import struct
from collections.abc import Callable, Sequence
from typing import Any

from attnc.runtime.native.guards import Op, Step

# Each comparison as an op and the order of its operands, and the one that holds if it does not.
_COMPARISONS = {
    "eq": (Op.EQ, 1, "ne"),
    "ne": (Op.NE, 1, "eq"),
    "lt": (Op.LT, 1, "ge"),
    "le": (Op.LE, 1, "gt"),
    "gt": (Op.LT, -1, "le"),
    "ge": (Op.LE, -1, "lt"),
}


class Guards:
    """The conditions on one call's words: its numbers, and the descriptors of its arrays."""

    def __init__(self, words: Sequence[Any]) -> None:
        self.steps: dict[Step, int] = {}  # With their numbers.
        self.symbols = [Symbol(self, (Op.WORD, i, 0), word) for i, word in enumerate(words)]

    def number_of(self, step: Step) -> int:
        return self.steps.setdefault(step, len(self.steps))

    def operand(self, number: Any, is_real: bool = False) -> int:
        """The step that gives a symbol or a plain number. Floats can only be compared."""
        if isinstance(number, Symbol):
            step = number.step
        else:
            (word,) = struct.unpack("q", struct.pack("d", number)) if is_real else (number,)
            step = Op.CONSTANT, word, 0
        own = self.number_of(step)
        return self.number_of((Op.ORDER, own, own)) if is_real else own


class Symbol:
    """It acts as its `value`. Whatever needs the number itself, as `int` does, guards on all of
    it."""

    __slots__ = ("_guards", "step", "value")

    def __init__(self, guards: Guards, step: Step, value: Any) -> None:
        self._guards, self.step, self.value = guards, step, value

    def _pinned(self) -> Any:
        operator.eq(self, self.value)
        return self.value

    def __index__(self) -> int:
        return operator.index(self._pinned())

    def __float__(self) -> float:
        return float(self._pinned())

    def __hash__(self) -> int:
        return hash(self._pinned())

    def __neg__(self) -> Symbol:
        return operator.sub(0, self)

    def __bool__(self) -> bool:
        return bool(operator.ne(self, 0))

    def __repr__(self) -> str:
        return repr(self.value)


def hint(number: Any) -> Any:
    """Its value, with no guard: for a check that the compiled code makes again."""
    return number.value if isinstance(number, Symbol) else number


def _comparison(name: str) -> Callable[[Symbol, Any], Any]:
    def compare(a: Symbol, b: Any) -> Any:
        if not isinstance(b, Symbol | int | float):
            return NotImplemented
        holds, guards = getattr(operator, name)(a.value, hint(b)), a._guards
        op, order, _ = _COMPARISONS[name if holds else _COMPARISONS[name][2]]
        first, second = (guards.operand(x, isinstance(a.value, float)) for x in (a, b)[::order])
        guards.number_of((op, first, second))
        return holds

    return compare


def _arithmetic(op: Op, order: int) -> Callable[[Symbol, Any], Symbol]:
    def compute(own: Symbol, other: Any) -> Symbol:
        (a, b), guards = (own, other)[::order], own._guards
        value = getattr(operator, op.name.lower())(hint(a), hint(b))
        return Symbol(guards, (op, guards.operand(a), guards.operand(b)), value)

    return compute


for _name in _COMPARISONS:
    setattr(Symbol, f"__{_name}__", _comparison(_name))
for _op in (Op.ADD, Op.SUB, Op.MUL, Op.FLOORDIV, Op.MOD):
    setattr(Symbol, f"__{_op.name.lower()}__", _arithmetic(_op, order=1))
    setattr(Symbol, f"__r{_op.name.lower()}__", _arithmetic(_op, order=-1))
