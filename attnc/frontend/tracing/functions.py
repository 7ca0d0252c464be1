"""What a traced function may compute, under the names that Python, NumPy and torch give it."""

from __future__ import annotations

import functools
import math
from typing import Any

import numpy as np

from attnc.frontend.tracing.tape import BOOL, FLOAT, INT, LONG
from attnc.frontend.tracing.value import Function, Traced, Untraceable, first_traced

_MAX_UNROLLED_POWER = 64
_KINDS = {"bool": BOOL, "int32": INT, "int64": LONG, "uint64": LONG}
_NARROW_INTEGERS = ("int8", "int16", "uint8", "uint16", "uint32")
DEVICE = object()  # That of every traced value, so that `x.to(y.device)` does nothing.


def _unify(*values: Any, at_least: str = BOOL) -> list[Traced]:
    origin = first_traced(values)
    assert origin is not None
    return origin.unify(*values, at_least=at_least)


def _arithmetic(for_ints: str, for_floats: str) -> Function:
    def function(*values: Any) -> Traced:
        x, *rest = _unify(*values, at_least=INT)
        return x.step(for_floats if x.kind == FLOAT else for_ints, x.kind, x, *rest)

    return function


def _real(name: str) -> Function:
    def function(value: Any) -> Traced:
        (x,) = _unify(value, at_least=FLOAT)
        return x.step(name, FLOAT, x)

    return function


def _comparison(for_ints: str, for_floats: str) -> Function:
    def function(a: Any, b: Any) -> Traced:
        x, y = _unify(a, b, at_least=INT)
        name, predicate = (
            ("arith.cmpf", for_floats) if x.kind == FLOAT else ("arith.cmpi", for_ints)
        )
        return x.step(name, BOOL, x, y, detail=predicate)

    return function


def _bitwise(name: str, at_least: str = BOOL, neutral: bool | None = None) -> Function:
    def function(a: Any, b: Any) -> Traced:
        x, y = _unify(a, b, at_least=at_least)
        if x.kind == FLOAT:
            raise Untraceable("&, | and ~ need bools or integers; put comparisons in parentheses")
        if x.kind == BOOL and neutral is not None:
            nothing = x.constant(neutral, BOOL).number
            if nothing in (x.number, y.number):
                return y if x.number == nothing else x
        return x.step(name, x.kind, x, y)

    return function


def _truth(value: Any) -> Any:
    return value.convert(BOOL) if isinstance(value, Traced) else value != 0


def _logical(function: Function) -> Function:
    return lambda *values: function(*map(_truth, values))


add, multiply = _arithmetic("arith.addi", "arith.addf"), _arithmetic("arith.muli", "arith.mulf")
subtract = _arithmetic("arith.subi", "arith.subf")
minimum = _arithmetic("arith.minsi", "arith.minimumf")
maximum = _arithmetic("arith.maxsi", "arith.maximumf")
less, not_equal = _comparison("slt", "olt"), _comparison("ne", "une")
bit_and, bit_or = _bitwise("arith.andi", neutral=True), _bitwise("arith.ori", neutral=False)
bit_xor = _bitwise("arith.xori")
exp2, log2, exp, floor = map(_real, ("math.exp2", "math.log2", "math.exp", "math.floor"))


def where(condition: Any, a: Any, b: Any) -> Traced:
    origin = first_traced((condition, a, b))
    assert origin is not None
    (chosen,), (x, y) = origin.unify(condition), origin.unify(a, b)
    return x.step("arith.select", x.kind, chosen.convert(BOOL), x, y)


def divide(a: Any, b: Any, rounding_mode: str | None = None) -> Traced:
    if rounding_mode == "floor":
        return floor_divide(a, b)
    if rounding_mode is not None:
        raise Untraceable("of the rounding modes, only 'floor' is supported")
    x, y = _unify(a, b, at_least=FLOAT)
    if isinstance(b, int | float) and 1e-30 < abs(b) < 1e30:
        return multiply(x, 1 / b)
    return x.step("arith.divf", FLOAT, x, y)


def _divmod(a: Any, b: Any) -> tuple[Traced, Traced]:
    """Python's: the quotient rounds down, and the remainder has the divisor's sign."""
    x, y = _unify(a, b, at_least=INT)
    if x.kind == FLOAT:
        quotient = floor(x.step("arith.divf", FLOAT, x, y))
        return quotient, subtract(x, multiply(quotient, y))
    quotient, rest = (x.step(name, x.kind, x, y) for name in ("arith.divsi", "arith.remsi"))
    is_off = bit_and(not_equal(rest, 0), less(bit_xor(rest, y), 0))
    return subtract(quotient, is_off), where(is_off, add(rest, y), rest)


def floor_divide(a: Any, b: Any) -> Traced:
    return _divmod(a, b)[0]


def power(base: Any, exponent: Any) -> Traced:
    is_whole = isinstance(exponent, int | float) and float(exponent).is_integer()
    if is_whole and abs(exponent) <= _MAX_UNROLLED_POWER:
        x, one = _unify(base, type(exponent)(1), at_least=INT)
        total = functools.reduce(multiply, [x] * abs(int(exponent)), one)
        return total if exponent >= 0 else divide(1, total)
    if isinstance(base, int | float) and base > 0:
        return exp2(multiply(exponent, math.log2(base)))
    x, y = _unify(base, exponent, at_least=FLOAT)
    # What is not chosen stays finite too, or else its gradient of 0 would turn to NaN.
    size, parity = absolute(x), _divmod(y, 2)[1]
    has_log = bit_and(not_equal(x, 0), bit_or(less(size, math.inf), not_equal(y, 0)))
    size = exp2(multiply(y, log2(where(has_log, size, 1.0))))
    sign = where(not_equal(parity, 0), where(not_equal(parity, 1), math.nan, -1.0), 1.0)
    of_zero = where(less(0, y), where(not_equal(y, 1), 0.0, x), where(less(y, 0), math.inf, size))
    return where(not_equal(x, 0), multiply(size, where(less(x, 0), sign, 1.0)), of_zero)


def sigmoid(x: Traced) -> Traced:
    """Its exponential never overflows, which would make its gradient NaN."""
    is_negative = less(x, 0)
    small = exp(where(is_negative, x, multiply(x, -1)))
    return divide(where(is_negative, small, 1), add(small, 1))


def _plus(a: Any, b: Any) -> Traced:
    """As in NumPy and torch, the sum of two bools is a bool."""
    x, y = _unify(a, b)
    return bit_or(x, y) if x.kind == BOOL else add(x, y)


def absolute(x: Traced) -> Traced:
    return x.step("math.absf", FLOAT, x) if x.kind == FLOAT else maximum(x, subtract(0, x))


def invert(x: Traced) -> Traced:
    return bit_xor(x, True if x.kind == BOOL else -1)


def clip(x: Any, min: Any = None, max: Any = None) -> Any:
    x = x if min is None else maximum(x, min)
    return x if max is None else minimum(x, max)


def _rounding(name: str) -> Function:
    return lambda x: _real(name)(x) if x.kind == FLOAT else x


def cast(x: Traced, dtype: Any) -> Traced:
    """A narrow integer wraps round. A narrow float stays as wide as the scores."""
    if isinstance(dtype, Traced):
        return x.convert(dtype.kind)
    try:
        name = np.dtype(dtype).name
    except TypeError:
        name = str(dtype).removeprefix("torch.")
    if "float" in name or name in _KINDS:
        return x.convert(_KINDS.get(name, FLOAT))
    if name not in _NARROW_INTEGERS:
        raise Untraceable(f"a traced value cannot be converted to {dtype!r}")
    limits = np.iinfo(name)
    whole = x.convert(LONG if limits.bits == 32 else INT)
    return add(bit_and(subtract(whole, limits.min), limits.max - limits.min), limits.min)


def _filled(number: int) -> Function:
    """torch's `new_ones(())` and the like."""

    def function(x: Traced, size: Any = (), dtype: Any = None, device: Any = None) -> Traced:
        return x.constant(number, x.kind if dtype is None else cast(x, dtype).kind)

    return function


_SPELLINGS: dict[str, Function] = {
    "add __add__": _plus,
    "sub subtract __sub__": subtract,
    "mul multiply __mul__": multiply,
    "div divide true_divide __truediv__": divide,
    "floor_divide __floordiv__": floor_divide,
    "mod remainder __mod__": lambda a, b: _divmod(a, b)[1],
    "pow power __pow__": power,
    "bitwise_and __and__": bit_and,
    "bitwise_or __or__": bit_or,
    "bitwise_xor __xor__": bit_xor,
    "left_shift bitwise_left_shift __lshift__": _bitwise("arith.shli", INT),
    "right_shift bitwise_right_shift __rshift__": _bitwise("arith.shrsi", INT),
    "invert bitwise_not __invert__": invert,
    "logical_and": _logical(bit_and),
    "logical_or": _logical(bit_or),
    "logical_xor": _logical(bit_xor),
    "logical_not": _logical(invert),
    "lt less __lt__": less,
    "le less_equal __le__": _comparison("sle", "ole"),
    "gt greater __gt__": _comparison("sgt", "ogt"),
    "ge greater_equal __ge__": _comparison("sge", "oge"),
    "eq equal __eq__": _comparison("eq", "oeq"),
    "ne not_equal __ne__": not_equal,
    "neg negative __neg__": lambda x: multiply(x, -1),
    "positive __pos__": lambda x: x,
    "abs absolute fabs __abs__": absolute,
    "sign": lambda x: subtract(less(0, x), less(x, 0)).convert(x.kind),
    "minimum min clamp_max": minimum,
    "maximum max clamp_min": maximum,
    "clip clamp": clip,
    "relu": lambda x, inplace=False: maximum(x, 0),
    "where": where,
    "exp": exp,
    "exp2": exp2,
    "log2": log2,
    "log1p": lambda x: _real("math.log")(add(x, 1)),
    "sigmoid expit": sigmoid,
    "square": lambda x: multiply(x, x),
    "reciprocal": lambda x: divide(1, x),
    "rsqrt": lambda x: divide(1, _real("math.sqrt")(x)),
    "round rint": _rounding("math.roundeven"),
    **{name: _rounding(f"math.{name}") for name in ("floor", "ceil", "trunc")},
    **{name: _real(f"math.{name}") for name in ("log", "tanh", "sqrt", "sin", "cos")},
    "ones_like new_ones": _filled(1),
    "zeros_like new_zeros": _filled(0),
    "full_like": lambda x, fill_value: x.unify(fill_value)[0].convert(x.kind),
}
FUNCTIONS = {name: function for names, function in _SPELLINGS.items() for name in names.split()}
CONVERSIONS: dict[str, Function] = {
    **dict.fromkeys(("astype", "type_as"), cast),
    **dict.fromkeys(("float", "double", "half", "bfloat16"), lambda x: x.convert(FLOAT)),
    "to": lambda x, dtype: x if dtype is DEVICE else cast(x, dtype),
    "int": lambda x: x.convert(INT),
    "long": lambda x: x.convert(LONG),
    "bool": lambda x: x.convert(BOOL),
}
