"""Integer arithmetic as the GPU does it. A value is its bits, as an unsigned number."""

from __future__ import annotations

import operator
from collections.abc import Callable

from mlir import ir

from attnc.ir.predicates import RELATIONS, predicate_of
from attnc.ir.rewrite import constant_of

Function = Callable[..., int]

_INDEX_BITS = 32


def _floor(a: int, b: int) -> int:
    """Divide, rounding down. A GPU does not trap on a divisor of zero."""
    return a // b if b else 0


def _ceiling(a: int, b: int) -> int:
    return -_floor(-a, b)


def _truncated(a: int, b: int) -> int:
    return _floor(a, b) if (a < 0) == (b < 0) else _ceiling(a, b)


_UNSIGNED: dict[str, Function] = {
    "arith.addi": operator.add,
    "arith.subi": operator.sub,
    "arith.muli": operator.mul,
    "arith.andi": operator.and_,
    "arith.ori": operator.or_,
    "arith.xori": operator.xor,
    "arith.shli": lambda a, b: a << min(b, 64),
    "arith.shrui": operator.rshift,
    "arith.divui": _floor,
    "arith.ceildivui": _ceiling,
    "arith.remui": lambda a, b: a - b * _floor(a, b),
    "arith.minui": min,
    "arith.maxui": max,
    "arith.extui": int,
    "arith.trunci": int,
    "arith.index_castui": int,
    "arith.select": lambda condition, a, b: a if condition else b,
    "math.ctpop": int.bit_count,
}
_SIGNED: dict[str, Function] = {
    "arith.shrsi": lambda a, b: a >> abs(b),
    "arith.divsi": _truncated,
    "arith.floordivsi": _floor,
    "arith.ceildivsi": _ceiling,
    "arith.remsi": lambda a, b: a - b * _truncated(a, b),
    "arith.minsi": min,
    "arith.maxsi": max,
    "arith.extsi": int,
    "arith.index_cast": int,
    "math.absi": abs,
}


def bits(type_: ir.Type) -> int:
    return int(type_.width) if isinstance(type_, ir.IntegerType | ir.FloatType) else _INDEX_BITS


def signed(value: int, width: int) -> int:
    return value - (value >> (width - 1) << width)


def function_of(op: ir.Operation) -> Function | None:
    """What an op on scalars computes, before it wraps. None for floats and reads of memory."""
    if op.name == "arith.constant":
        number = constant_of(op.results[0])
        return (lambda: number) if isinstance(number, int) else None
    if op.name == "math.ctlz":
        digits = bits(op.results[0].type)
        return lambda x: digits - x.bit_length()
    function, is_signed = _SIGNED.get(op.name) or _UNSIGNED.get(op.name), op.name in _SIGNED
    if op.name == "arith.cmpi":
        predicate = predicate_of(op)
        function, is_signed = RELATIONS[predicate[-2:]], predicate.startswith("s")
    if function is None or not is_signed:
        return function
    width = bits(op.operands[0].type)
    return lambda *values: function(*(signed(x, width) for x in values))
