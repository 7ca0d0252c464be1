"""Interval arithmetic on tiles: from bounds on an op's operands, bounds on its result.

The bounds of a number are f64, which holds integers exactly up to `_WHOLE`. Both are NaN where
nothing is known: after a possible overflow, infinity or NaN, or an op that has no rule. Those of a
bool are i1, and say whether it is always true and whether it ever is.
"""

from __future__ import annotations

import functools
import itertools
import math
import sys
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from mlir import ir
from mlir.dialects.arith import CmpFPredicate

from attnc.ir import emit, types
from attnc.ir.predicates import predicate_of
from attnc.ir.rewrite import constant_of

_WHOLE, _WHOLE_IN_F32 = 2**52, 2**24


class Interval(NamedTuple):
    low: ir.Value
    high: ir.Value

    @classmethod
    def of(cls, value: ir.Value) -> Interval:
        """That which holds only this value."""
        if types.element(value.type) == types.i1():
            return cls(value, value)
        if types.is_float(value.type):
            number = _as_float(value, _f64())
            return fitted(number, number, _f64())
        number = emit.value("arith.sitofp", [value], types.with_element(value.type, _f64()))
        return cls(number, number) if types.size_bytes(value.type) < 8 else fitted(number, number)

    @property
    def is_bool(self) -> bool:
        return bool(types.element(self.low.type) == types.i1())

    def only_if(self, condition: ir.Value) -> Interval:
        """Nothing is known where the condition is false."""
        if self.is_bool:
            return Interval(_and(self.low, condition), _or(self.high, _not(condition)))
        return Interval(*(emit.select(condition, x, math.nan) for x in self))

    def otherwise(self, other: Interval) -> Interval:
        """The other, where nothing is known of this number."""
        is_unknown = emit.compare("uno", self.low, self.low)
        return Interval(*(emit.select(is_unknown, *pair) for pair in zip(other, self, strict=True)))


def _f64() -> ir.Type:
    return ir.F64Type.get()


def _as_float(x: ir.Value, type_: ir.Type) -> ir.Value:
    """Floats of 16 bits go by way of f32."""
    is_half = types.is_half(x.type) or types.is_half(type_)
    return emit.convert(emit.convert(x, types.f32()) if is_half else x, type_)


_and, _or = emit.bit_and, emit.bit_or


def _not(flag: ir.Value) -> ir.Value:
    return emit.bit_xor(flag, 1)


def fitted(low: ir.Value, high: ir.Value, type_: ir.Type | None = None) -> Interval:
    """Exact bounds, as those of a result of this type, which is i64 by default."""
    if type_ is not None and types.is_float(type_):
        most = sys.float_info.max
        low, high = (_as_float(_as_float(x, type_), _f64()) for x in (low, high))
    else:
        most = min(2 ** (getattr(type_, "width", 64) - 1) - 1, _WHOLE)
    fits = _and(emit.compare("oge", low, -most), emit.compare("ole", high, most))
    return Interval(low, high).only_if(fits)


def hull(intervals: Iterable[Interval]) -> Interval:
    def join(a: Interval, b: Interval) -> Interval:
        if a.is_bool:
            return Interval(_and(a.low, b.low), _or(a.high, b.high))
        both = Interval(emit.minimum(a.low, b.low), emit.maximum(a.high, b.high))
        return both.only_if(_not(emit.compare("uno", a.low, b.low)))

    return functools.reduce(join, intervals)


def has_rule(op: ir.Operation) -> bool:
    """Whether its result can be bounded where its operands are not single numbers."""
    return _name(op) in (*_RULES, "cmpi", "cmpf", "select")


def _name(op: ir.Operation) -> str:
    return str(op.name.partition(".")[2])


Exactly = Callable[[list[ir.Value]], ir.Value]  # Applies the op to tiles of its operands.


def bound(op: ir.Operation, operands: Sequence[Interval], exactly: Exactly) -> Interval:
    """For an elementwise op of `arith` or `math`."""
    type_, name = op.results[0].type, _name(op)
    if op.name == "arith.select":
        return _select(*operands)
    if any(x.is_bool for x in operands):
        return _LOGIC[op.name](*operands) if op.name in _LOGIC else _unknown(type_, operands[0].low)
    if op.name in ("arith.cmpi", "arith.cmpf"):
        return _compare(op, *operands)
    found = _unknown(type_, operands[0].low)
    if found.is_bool or (types.is_half(type_) and op.operands[0].type == _f64()):
        return found
    if name in _RULES and (own := _RULES[name](op, *operands)) is not None:
        found = fitted(*own, type_)
    is_whole = not any(types.is_float(x.type) for x in op.operands)
    if is_whole and (name not in _RULES or name in _PARTLY_RULED):
        return found.otherwise(at_corners(op.operands, operands, (), exactly))
    return found


def at_corners(
    values: Iterable[ir.Value], operands: Sequence[Interval], wide: Sequence[int], exactly: Exactly
) -> Interval:
    """Try all combinations of integers: two of each that `wide` numbers, one of the others."""
    is_narrow = [
        emit.compare("ole", emit.sub(x.high, x.low), float(i in wide))
        for i, x in enumerate(operands)
    ]

    def whole(end: ir.Value, like: ir.Value, is_known: ir.Value) -> ir.Value:
        scalar = types.i64() if like.type == types.index() else like.type
        known = emit.select(is_known, end, 0.0)
        return emit.value("arith.fptosi", [known], types.with_element(end.type, scalar))

    ends = [
        [whole(end, value, is_narrow[i]) for end in operands[i][: 1 + (i in wide)]]
        for i, value in enumerate(values)
    ]
    results = (Interval.of(exactly(list(corner))) for corner in itertools.product(*ends))
    return hull(results).only_if(functools.reduce(_and, is_narrow))


def _unknown(type_: ir.Type, like: ir.Value) -> Interval:
    if type_ == types.i1():
        return Interval(*(emit.constant(x, types.with_element(like.type, type_)) for x in (0, 1)))
    return Interval(*[emit.constant(math.nan, types.with_element(like.type, _f64()))] * 2)


# Bools.


def _negated(a: Interval) -> Interval:
    return Interval(_not(a.high), _not(a.low))


def _both(a: Interval, b: Interval) -> Interval:
    return Interval(*map(_and, a, b))


def _either(a: Interval, b: Interval) -> Interval:
    return Interval(*map(_or, a, b))


_LOGIC: dict[str, Callable[..., Interval]] = {
    "arith.andi": _both,
    "arith.ori": _either,
    "arith.xori": lambda a, b: _either(_both(a, _negated(b)), _both(_negated(a), b)),
}


def _select(condition: Interval, a: Interval, b: Interval) -> Interval:
    def choose(if_true: ir.Value, if_false: ir.Value, either: ir.Value) -> ir.Value:
        return emit.select(condition.low, if_true, emit.select(condition.high, either, if_false))

    return Interval(*map(choose, a, b, hull([a, b])))


def _natural(a: Interval) -> Interval:
    return a.only_if(emit.compare("oge", a.low, 0.0))


def _less(a: Interval, b: Interval) -> Interval:
    return Interval(emit.compare("olt", a.high, b.low), _not(emit.compare("oge", a.low, b.high)))


def _compare(op: ir.Operation, a: Interval, b: Interval) -> Interval:
    """A number that has bounds is not NaN, so it matters not whether a predicate is ordered."""
    if op.name == "arith.cmpf":
        name = CmpFPredicate(op.attributes["predicate"].value).name.lower()
    elif (name := predicate_of(op)).startswith("u"):
        a, b = _natural(a), _natural(b)
    if name in ("ord", "uno"):
        is_known = _not(emit.compare("uno", a.low, b.low))
        found = Interval(is_known, emit.constant(1, is_known.type))
        return found if name == "ord" else _negated(found)
    if name[-2:] in ("eq", "ne"):
        differ = _either(_less(a, b), _less(b, a))
        return differ if name.endswith("ne") else _negated(differ)
    if name[-2:] not in ("lt", "ge", "gt", "le"):
        return _unknown(types.i1(), a.low)
    found = _less(a, b) if name[-2:] in ("lt", "ge") else _less(b, a)
    return found if name.endswith("t") else _negated(found)


# Numbers. A rule gives exact bounds, which `fitted` rounds; rounding keeps their order.


def _rising(name: str) -> Callable[..., Interval]:
    """For an op that never falls as an operand rises. NaN passes through it."""
    return lambda _, *operands: Interval(*map(functools.partial(emit.apply, name), *operands))


def _over_corners(combine: Callable[..., ir.Value], a: Interval, b: Interval) -> Interval:
    results = list(itertools.starmap(combine, itertools.product(a, b)))
    return Interval(*(functools.reduce(x, results) for x in (emit.minimum, emit.maximum)))


def _minus(a: Interval) -> Interval:
    return Interval(*(emit.apply("arith.negf", x) for x in reversed(a)))


def _absolute(_: ir.Operation, a: Interval) -> Interval:
    below = _minus(a)
    least = emit.apply("arith.maximumf", emit.maximum(a.low, below.low), 0.0)
    return Interval(least, emit.maximum(a.high, below.high))


def _ratio(_: ir.Operation, a: Interval, b: Interval) -> Interval:
    is_apart = _or(emit.compare("ogt", b.low, 0.0), emit.compare("olt", b.high, 0.0))
    return _over_corners(emit.div, a, b.only_if(is_apart))


def _floor(a: Interval) -> Interval:
    return Interval(*(emit.apply("math.floor", x) for x in a))


def _quotient(op: ir.Operation, a: Interval, b: Interval) -> Interval:
    return _floor(_ratio(op, _natural(a), _natural(b)))


def _rest(a: Interval, b: Interval, quotient: Interval) -> Interval:
    """What is left of `a` after a division by a positive `b` that rounds down."""
    is_one_run = _and(*(emit.compare("oeq", *x) for x in (quotient, b)))
    taken = emit.mul(quotient.low, b.low)
    return Interval(
        emit.select(is_one_run, emit.sub(a.low, taken), 0.0),
        emit.select(is_one_run, emit.sub(a.high, taken), emit.sub(b.high, 1.0)),
    ).only_if(emit.compare("oeq", quotient.low, quotient.low))


def _scaled(a: Interval, factor: float) -> Interval:
    return Interval(*(emit.mul(x, factor) for x in a))


def _shifted(op: ir.Operation, a: Interval, _: Interval) -> Interval | None:
    count = constant_of(op.operands[1])
    if count is None or not 0 <= count < getattr(op.results[0].type, "width", 64):
        return None
    if op.name == "arith.shli":
        return _scaled(a, 2.0**count)
    return _floor(_scaled(_natural(a) if op.name == "arith.shrui" else a, 2.0**-count))


def _low_bits(op: ir.Operation, a: Interval, b: Interval) -> Interval | None:
    mask = constant_of(op.operands[1])
    if mask is None or not 0 <= mask < _WHOLE or int(mask) & int(mask + 1):
        return None
    size = Interval(*(emit.add(x, 1.0) for x in b))
    return _rest(a, size, _floor(_scaled(a, 1 / (mask + 1))))


def _flipped(_: ir.Operation, a: Interval, b: Interval) -> Interval:
    """An `xor` with 0 or -1, which is how a division of negative numbers rounds down."""
    inverse = Interval(*(emit.sub(x, 1.0) for x in _minus(a)))

    def is_all(number: float) -> ir.Value:
        return _and(*(emit.compare("oeq", x, number) for x in b))

    return a.only_if(is_all(0.0)).otherwise(inverse.only_if(is_all(-1.0)))


def _to_float(op: ir.Operation, a: Interval) -> Interval:
    """A GPU may round a position twice on its way to a narrower float, unless f32 holds it."""
    if op.results[0].type == _f64():
        return a
    is_held = emit.compare("ole", _absolute(op, a).high, float(_WHOLE_IN_F32))
    return a.only_if(is_held)


_Rule = Callable[..., Interval | None]
_BY_NAMES: dict[str, _Rule] = {
    "extsi trunci index_cast extf truncf": lambda _, a: a,
    "extui": lambda _, a: _natural(a),
    "sitofp": _to_float,
    "fptosi trunc": _rising("math.trunc"),
    "addi addf": _rising("arith.addf"),
    "subi subf": lambda _, a, b: Interval(*map(emit.sub, a, b[::-1])),
    "muli mulf": lambda _, a, b: _over_corners(emit.mul, a, b),
    "negf": lambda _, a: _minus(a),
    "absf absi": _absolute,
    "minsi minimumf minnumf": _rising("arith.minimumf"),
    "maxsi maximumf maxnumf": _rising("arith.maximumf"),
    "divf": _ratio,
    "divui divsi": _quotient,
    "remui remsi": lambda op, a, b: _rest(a, b, _quotient(op, a, b)),
    "shli shrsi shrui": _shifted,
    "andi": _low_bits,
    "xori": _flipped,
    "ori": lambda *_: None,
    **{name: _rising(f"math.{name}") for name in ("floor", "ceil", "sqrt")},
}
_RULES = {name: rule for names, rule in _BY_NAMES.items() for name in names.split()}
# Those whose rule says nothing of some single numbers.
_PARTLY_RULED = ("divsi", "remsi", "shli", "shrsi", "shrui", "andi", "xori", "ori")
