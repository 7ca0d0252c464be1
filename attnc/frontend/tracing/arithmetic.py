"""Arithmetic on traced numbers, with the types that NumPy and torch give its results.

Each operand is a traced number or a Python number, and at least one is traced. Parameters have
torch's names, since functions may pass them by keyword.
"""

from __future__ import annotations

import functools
import math
import numbers
from typing import Any

from attnc.frontend.tapes.ranges import ranges
from attnc.frontend.tracing import kinds, tape
from attnc.frontend.tracing.indexing import detached
from attnc.frontend.tracing.kinds import BOOL, FLOAT32, FLOAT64, FLOATS, HALVES, INT64, UINT64
from attnc.frontend.tracing.tape import TIE_TO_FIRST
from attnc.frontend.tracing.value import Function, Later, Traced, Tracer, Untraceable


def unify(*values: Any, at_least: str = BOOL, tracer: Tracer | None = None) -> list[Traced]:
    """These values, all of the kind that they promote to.

    A Python number takes the kind of the others if that is of its sort: bool, integer or float. So
    does `at_least`.
    """
    kind, weak = BOOL, at_least
    for value in values:
        if type(value) is Traced:
            tracer, kind = value.tracer, kinds.promote(kind, value.kind)
        elif type(value) is Later:
            weak = FLOAT64 if value.is_float or weak == FLOAT64 else INT64
        elif not isinstance(value, numbers.Real):
            raise Untraceable(f"a traced value cannot be combined with a {type(value).__name__}")
        elif not isinstance(value, bool) and weak != FLOAT64:
            weak = INT64 if isinstance(value, numbers.Integral) else FLOAT64
    if kind == BOOL or (weak == FLOAT64 and kind not in FLOATS):
        kind = weak
    assert tracer is not None
    return [x.convert(kind) if type(x) is Traced else tracer.constant(x, kind) for x in values]


def _step(name: str, *operands: Traced, detail: Any = None) -> Traced:
    """On operands of one kind. Floats of 16 bits are computed in float32, and then rounded."""
    tracer, kind = operands[0].tracer, operands[0].kind
    if kind in HALVES:
        return _step(name, *(x.convert(FLOAT32) for x in operands), detail=detail).convert(kind)
    return tracer.step(name, kind, *operands, detail=detail)


def rounded_once(function: Function) -> Function:
    """For a function of several steps, which NumPy and torch compute in float32 for 16 bits."""

    @functools.wraps(function)
    def wrapper(input: Any, *others: Any, **keywords: Any) -> Traced:
        traced = [x for x in (input, *others, *keywords.values()) if type(x) is Traced]
        kind = functools.reduce(kinds.promote, [x.kind for x in traced])
        if kind not in HALVES:
            return function(input, *others, **keywords)
        wide = [x.convert(FLOAT32) if type(x) is Traced else x for x in (input, *others)]
        return function(*wide, **keywords).convert(kind)

    return wrapper


def real(input: Any) -> Any:
    return unify(input, at_least=FLOAT64)[0]


# Comparisons and choices.


def compare(relation: str, input: Any, other: Any, detail: str | None = None) -> Traced:
    """Integers compare by their values, whatever their kinds."""
    sides = [input, other]
    for own, rest in ((0, 1), (1, 0)):
        number, traced = sides[own], sides[rest]
        if type(number) is int and traced.kind not in FLOATS:
            kind = next((x for x in (INT64, UINT64) if kinds.holds(x, number, number)), FLOAT64)
            sides[own] = traced.tracer.constant(number, kind)
        elif type(number) is Later and not number.is_float and traced.kind not in FLOATS:
            sides[own] = traced.tracer.constant(number, INT64)
    found = [getattr(x, "kind", FLOAT64) for x in sides]
    if UINT64 in found and any(x.startswith("int") for x in found):
        return _compare_across_signs(relation, *sides)
    x, y = unify(*sides, at_least=INT64)
    return x.tracer.step(relation, BOOL, x, y, detail=detail)


def _compare_across_signs(relation: str, x: Traced, y: Traced) -> Traced:
    signed = y if x.kind == UINT64 else x
    if_negative = relation in (("ne", "lt", "le") if signed is x else ("ne", "gt", "ge"))
    unsigned = compare(relation, x.convert(UINT64), y.convert(UINT64))
    return where(compare("lt", signed, 0), if_negative, unsigned)


def where(condition: Any, input: Any, other: Any) -> Traced:
    tracer = next(x.tracer for x in (condition, input, other) if type(x) is Traced)
    (chosen,), (x, y) = unify(condition, tracer=tracer), unify(input, other, tracer=tracer)
    return tracer.step("select", x.kind, chosen.convert(BOOL), x, y)


def _extremum(name: str, for_bools: str, ties: str | None = None) -> Function:
    def function(input: Any, other: Any) -> Traced:
        x, y = unify(input, other)
        return _step(for_bools, x, y) if x.kind == BOOL else _step(name, x, y, detail=ties)

    return function


minimum, maximum = _extremum("minimum", "and"), _extremum("maximum", "or")
at_most = _extremum("minimum", "and", TIE_TO_FIRST)
at_least = _extremum("maximum", "or", TIE_TO_FIRST)


def clamp(input: Any, min: Any = None, max: Any = None) -> Traced:
    """On a bound the gradient is the input's. As in torch, equal bounds pass none to the lower."""
    if type(min) is Traced and min.kind in FLOATS and max is not None:
        min = where(compare("lt", min, max, tape.AT_CORNER), min, detached(min))
    x, *bounds = unify(input, *(bound for bound in (min, max) if bound is not None))
    x = x if min is None else at_least(x, bounds[0])
    return x if max is None else at_most(x, bounds[-1])


# Sums and products.


def add(input: Any, other: Any, *, alpha: Any = None) -> Traced:
    """The sum of two bools is a bool."""
    x, y = unify(input, other if alpha is None else other * alpha)
    return _step("or" if x.kind == BOOL else "add", x, y)


def subtract(input: Any, other: Any, *, alpha: Any = None) -> Traced:
    return _step("sub", *unify(input, other if alpha is None else other * alpha, at_least=INT64))


def _scale(name: str, a: Any, b: Any, at_least: str) -> Traced:
    """torch does not round a Python number to 16 bits before it multiplies or divides by it."""
    x, y = unify(a, b, at_least=at_least)
    if x.kind in HALVES and x.tracer.scores.are_torch:
        wide = (z.convert(FLOAT32) if type(z) is Traced else z for z in (a, b))
        return _step(name, *unify(*wide)).convert(x.kind)
    return _step("and" if x.kind == BOOL else name, x, y)


def multiply(input: Any, other: Any) -> Traced:
    return _scale("mul", input, other, BOOL)


def negative(input: Any) -> Traced:
    return _step("neg", *unify(input, at_least=INT64))


def absolute(input: Traced) -> Traced:
    return input if input.kind == BOOL else _step("abs", input)


def power(input: Any, exponent: Any) -> Traced:
    x, y = unify(input, exponent, at_least=INT64)
    if x.kind not in FLOATS:
        low, high, _ = ranges(y.tracer.tape(y.number))[-1]
        if low < 0 and high <= 0:
            raise Untraceable("an integer has no negative power; make it a float, as in 2.0 ** -h")
    return _step("power", x, y)


# Division.


def divide(input: Any, other: Any, *, rounding_mode: str | None = None) -> Traced:
    if rounding_mode not in (None, "floor", "trunc"):
        raise Untraceable(f"rounding_mode must be 'floor' or 'trunc', got {rounding_mode!r}")
    if rounding_mode is None:
        return _scale("div", input, other, FLOAT64)
    return (floor_divide if rounding_mode == "floor" else _truncated_divide)(input, other)


def _division(a: Any, b: Any) -> list[Traced]:
    x, y = unify(a, b, at_least=INT64)
    if x.kind not in FLOATS and type(b) not in (Traced, Later) and b == 0:
        raise Untraceable("an integer is divided by zero")
    return [x, y]


def _signs_differ(rest: Traced, other: Traced) -> Traced:
    """Whether a remainder is not zero, and lacks the other's sign."""
    differ = bit_xor(compare("lt", rest, 0), compare("lt", other, 0))
    return bit_and(compare("ne", rest, 0), differ)


def remainder(input: Any, other: Any) -> Traced:
    """Python's, which has the divisor's sign."""
    x, y = _division(input, other)
    if x.kind not in FLOATS:
        return _step("remainder", x, y)
    rest = _step("fmod", x, y)
    return where(_signs_differ(rest, y), add(rest, y), rest)


def fmod(input: Any, other: Any) -> Traced:
    """C's, which has the dividend's sign."""
    x, y = _division(input, other)
    if x.kind in FLOATS:
        return _step("fmod", x, y)
    rest = _step("remainder", x, y)
    return where(_signs_differ(rest, x), subtract(rest, y), rest)


def floor_divide(input: Any, other: Any) -> Traced:
    x, y = _division(input, other)
    return detached(_floor_divide_floats(x, y)) if x.kind in FLOATS else _step("quotient", x, y)


@rounded_once
def _floor_divide_floats(x: Traced, y: Traced) -> Traced:
    """It agrees with the remainder, as the floor of a rounded quotient may not: 1 // 0.1 is 9."""
    rest = _step("fmod", x, y)
    near = divide(subtract(x, rest), y)
    near = where(_signs_differ(rest, y), subtract(near, 1), near)
    whole = _step("floor", near)
    whole = where(compare("gt", subtract(near, whole), 0.5), add(whole, 1), whole)
    return where(compare("eq", y, 0), divide(x, y), whole)


def _truncated_divide(a: Any, b: Any) -> Traced:
    x, y = _division(a, b)
    if x.kind in FLOATS:
        return _step("trunc", divide(x, y))
    return add(_step("quotient", x, y), _signs_differ(_step("remainder", x, y), x))


# Bits.


def _bitwise(name: str, at_least: str = BOOL) -> Function:
    def function(input: Any, other: Any) -> Traced:
        x, y = unify(input, other, at_least=at_least)
        if x.kind in FLOATS:
            raise Untraceable("&, | and ~ need bools or integers; put comparisons in parentheses")
        return _step(name, x, y)

    return function


bit_and, bit_or, bit_xor = map(_bitwise, ("and", "or", "xor"))
shift_left, shift_right = _bitwise("shl", INT64), _bitwise("shr", INT64)


def invert(input: Traced) -> Traced:
    low, high = kinds.LIMITS.get(input.kind, (-1, 0))
    return bit_xor(input, True if input.kind == BOOL else -1 if low else high)


def logical(function: Function) -> Function:
    """A bitwise function, on the truth of its operands."""
    return lambda *values: function(
        *(x.convert(BOOL) if type(x) is Traced else x != 0 for x in values)
    )


# Functions of one number.


def of_floats(name: str) -> Function:
    """One of the tape's `FUNCTIONS`."""
    return lambda input: _step(name, real(input))


def rounding(name: str) -> Function:
    """One of the tape's `ROUNDINGS`. It leaves an integer as it is."""
    return lambda input: _step(name, input) if input.kind in FLOATS else input


def round_to(input: Traced, decimals: int = 0) -> Traced:
    if not decimals or (input.kind not in FLOATS and decimals > 0):
        return rounding("roundeven")(input)
    factor, x = 10.0 ** abs(decimals), real(input)
    if decimals > 0:
        return divide(_step("roundeven", multiply(x, factor)), factor)
    return multiply(_step("roundeven", divide(x, factor)), factor).convert(input.kind)


def sign(input: Traced) -> Traced:
    """torch's, which is 0 for NaN."""
    return subtract(compare("gt", input, 0), compare("lt", input, 0)).convert(input.kind)


def is_nan(input: Traced) -> Traced:
    return compare("ne", input, input)


def is_infinite(input: Traced) -> Traced:
    return compare("eq", absolute(input), math.inf)


def is_finite(input: Traced) -> Traced:
    return compare("lt", absolute(input), math.inf)
