"""What a traced function may call, under the names that Python, NumPy and torch give it."""

from __future__ import annotations

import functools
from typing import Any

from attnc.frontend.tracing import activations, casts, rows, tape
from attnc.frontend.tracing import arithmetic as basic
from attnc.frontend.tracing.kinds import FLOAT64, FLOATS
from attnc.frontend.tracing.value import Function, Traced, Untraceable

ACTIVATIONS = (
    *("relu", "relu6", "hardtanh", "leaky_relu", "threshold", "sigmoid", "logsigmoid", "softplus"),
    *("silu", "mish", "gelu", "elu", "celu", "selu", "hardsigmoid", "hardswish", "softsign"),
    *("tanhshrink", "softshrink", "hardshrink"),
)
_OTHER_COMPOSITES = ("sinh", "cosh", "logaddexp", "lerp", "nan_to_num")
_DTYPE_METHODS = {
    **{"bool": "bool", "byte": "uint8", "char": "int8", "short": "int16", "int": "int32"},
    **{"long": "int64", "half": "float16", "bfloat16": "bfloat16", "float": "float32"},
    "double": "float64",
}
_NUMPY_RELATIONS = ("equal", "not_equal", "less", "less_equal", "greater", "greater_equal")


def _by_name(spellings: dict[str, Function]) -> dict[str, Function]:
    return {name: function for names, function in spellings.items() for name in names.split()}


def _relation(relation: str) -> Function:
    return lambda input, other: basic.compare(relation, input, other)


def _cast_to(kind: str) -> Function:
    return lambda input: casts.cast(input, kind)


def _float_power(input: Any, exponent: Any) -> Traced:
    return basic.power(*(x.convert(FLOAT64) if type(x) is Traced else x for x in (input, exponent)))


def _numpy_reciprocal(x: Traced) -> Traced:
    if x.kind not in FLOATS:
        raise Untraceable("NumPy's reciprocal of an integer is an integer; write 1 / x")
    return basic.divide(1, x)


def _numpy_clip(a: Any, a_min: Any = None, a_max: Any = None, **bounds: Any) -> Traced:
    return basic.clamp(a, **{"min": a_min, "max": a_max, **bounds})


# Each takes numbers, and is applied to the elements of any rows among its operands.
ELEMENTWISE = _by_name(
    {
        "add": basic.add,
        "sub subtract": basic.subtract,
        "rsub": lambda input, other: basic.subtract(other, input),
        "mul multiply": basic.multiply,
        "div divide true_divide": basic.divide,
        "floor_divide": basic.floor_divide,
        "mod remainder": basic.remainder,
        "fmod": basic.fmod,
        "pow power": basic.power,
        "float_power": _float_power,
        "neg negative": basic.negative,
        "abs absolute": basic.absolute,
        "fabs": lambda x: basic.absolute(basic.real(x)),
        "sign sgn": basic.sign,
        "square": lambda input: basic.multiply(input, input),
        "reciprocal": lambda input: basic.divide(1, input),
        "bitwise_and": basic.bit_and,
        "bitwise_or": basic.bit_or,
        "bitwise_xor": basic.bit_xor,
        "left_shift bitwise_left_shift": basic.shift_left,
        "right_shift bitwise_right_shift": basic.shift_right,
        "invert bitwise_not": basic.invert,
        "logical_and": basic.logical(basic.bit_and),
        "logical_or": basic.logical(basic.bit_or),
        "logical_xor": basic.logical(basic.bit_xor),
        "logical_not": basic.logical(basic.invert),
        **{f"{x} {y}": _relation(x) for x, y in zip(tape.RELATIONS, _NUMPY_RELATIONS, strict=True)},
        "isnan": basic.is_nan,
        "isinf": basic.is_infinite,
        "isfinite": basic.is_finite,
        "where": basic.where,
        "masked_fill": casts.masked_fill,
        "minimum": basic.minimum,
        "maximum": basic.maximum,
        "clip clamp": basic.clamp,
        "clamp_min": lambda input, min: basic.clamp(input, min=min),
        "clamp_max": lambda input, max: basic.clamp(input, max=max),
        **{name: basic.rounding(name) for name in ("floor", "ceil", "trunc")},
        "rint": basic.rounding("roundeven"),
        "round around": basic.round_to,
        "frac": lambda input: basic.subtract(input, basic.rounding("trunc")(input)),
        **{name: basic.of_floats(name) for name in tape.FUNCTIONS},
        "exp2": lambda input: basic.power(2, basic.real(input)),
        "rsqrt": basic.rounded_once(lambda x: basic.divide(1, basic.of_floats("sqrt")(x))),
        **{name: getattr(activations, name) for name in (*ACTIVATIONS, *_OTHER_COMPOSITES)},
        "_threshold": activations.threshold,
        "expit": activations.sigmoid,
        "log_sigmoid": activations.logsigmoid,
    }
)
# The same, but each looks after its own dtype and gradient, and takes only one array.
CONVERSIONS = _by_name(
    {
        "to": casts.to,
        "type type_as": casts.cast,
        "astype": functools.partial(casts.cast, copy=True),
        **{name: _cast_to(kind) for name, kind in _DTYPE_METHODS.items()},
        "detach": casts.detach,
        "clone": casts.fresh,
        "contiguous positive": casts.view,
        "full_like new_tensor": casts.full_like,
        "zeros_like": casts.filled(0),
        "ones_like": casts.filled(1),
        "new_full": casts.new_full,
        "new_zeros": lambda input, size, **options: casts.new_full(input, size, 0, **options),
        "new_ones": lambda input, size, **options: casts.new_full(input, size, 1, **options),
    }
)
OF_ROWS = _by_name(
    {
        "sum": rows.total,
        "prod": rows.product,
        "mean": rows.mean,
        "amax max": rows.largest,
        "amin min": rows.smallest,
        "any": rows.some,
        "all": rows.every,
        "dot vdot vecdot inner matmul": rows.dot,
        "einsum": rows.einsum,
        "norm vector_norm": rows.norm,
    }
)
INDEXING = _by_name(
    {
        "take": rows.take,
        "embedding": rows.embedding,
        "unsqueeze expand_dims": rows.unsqueeze,
        "squeeze": rows.squeeze,
        "unbind": rows.unbind,
    }
)
# Where NumPy's function is not torch's of the same name, which the methods follow.
ONLY_IN_NUMPY: dict[str, Function] = {
    "sign": lambda x: basic.where(basic.is_nan(x), x, basic.sign(x)),
    "reciprocal": _numpy_reciprocal,
    "clip": _numpy_clip,
    "nan_to_num": lambda x, **numbers: activations.nan_to_num(x, **numbers),
}
# Python's operators, by their methods' names, and the function that each calls.
OPERATORS = {
    **{name: name for name in ("add", "sub", "mul", "mod", "pow", "matmul")},
    **{"truediv": "div", "floordiv": "floor_divide"},
    **{name: f"bitwise_{name}" for name in ("and", "or", "xor")},
    **{"lshift": "left_shift", "rshift": "right_shift"},
}
UNREFLECTED = {
    **{name: name for name in (*tape.RELATIONS, "neg", "abs", "invert")},
    "pos": "positive",
}
NAMES = frozenset([*ELEMENTWISE, *CONVERSIONS, *OF_ROWS, *INDEXING])
