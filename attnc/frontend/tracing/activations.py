"""torch's activations, and other functions that are written in plainer ones.

Each has torch's gradient at its corners. A piece that is not chosen stays finite, or else its
gradient of 0 would turn to NaN, and a flat piece passes no gradient, not even a NaN.
"""

from __future__ import annotations

import math
from typing import Any

from attnc.frontend.tracing import kinds
from attnc.frontend.tracing.arithmetic import (
    absolute,
    at_least,
    at_most,
    clamp,
    compare,
    is_infinite,
    is_nan,
    of_floats,
    real,
    rounded_once,
    subtract,
    unify,
    where,
)
from attnc.frontend.tracing.indexing import detached
from attnc.frontend.tracing.tape import AT_CORNER
from attnc.frontend.tracing.value import Untraceable

exp, expm1, log1p, tanh, erf = map(of_floats, ("exp", "expm1", "log1p", "tanh", "erf"))
_SELU_ALPHA, _SELU_SCALE = 1.6732632423543772, 1.0507009873554805


def _is_above(x: Any, corner: Any) -> Any:
    return compare("gt", x, corner, AT_CORNER)


def _decay(x: Any) -> Any:
    """exp(-|x|), but with the slope of exp(x) at 0."""
    return exp(at_most(where(_is_above(x, 0), -x, x), 0))


def relu(input: Any) -> Any:
    return at_least(0, input)


def hardtanh(input: Any, min_val: float = -1.0, max_val: float = 1.0) -> Any:
    return at_most(max_val, at_least(min_val, input)).convert(input.kind)


def relu6(input: Any) -> Any:
    return hardtanh(input, 0, 6)


def leaky_relu(input: Any, negative_slope: float = 0.01) -> Any:
    return where(_is_above(input, 0), input, input * negative_slope)


def threshold(input: Any, threshold: float, value: float) -> Any:
    return where(input <= threshold, value, input)


@rounded_once
def sigmoid(input: Any) -> Any:
    small = _decay(x := real(input))
    return where(_is_above(x, 0), 1, small) / (small + 1)


@rounded_once
def logsigmoid(input: Any) -> Any:
    return at_most(x := real(input), 0) - log1p(_decay(x))


@rounded_once
def softplus(input: Any, beta: float = 1.0, threshold: float = 20.0) -> Any:
    scaled = real(input) * beta
    return where(_is_above(scaled, threshold), input, log1p(exp(at_most(scaled, threshold))) / beta)


@rounded_once
def silu(input: Any) -> Any:
    return input * sigmoid(input)


@rounded_once
def mish(input: Any) -> Any:
    return input * tanh(softplus(input))


@rounded_once
def gelu(input: Any, approximate: str = "none") -> Any:
    if approximate not in ("none", "tanh"):
        raise Untraceable(f"approximate must be 'none' or 'tanh', got {approximate!r}")
    x = real(input)
    if approximate == "none":
        return x * 0.5 * (1 + erf(x * math.sqrt(0.5)))
    return x * 0.5 * (1 + tanh(math.sqrt(2 / math.pi) * x * (1 + 0.044715 * x * x)))


@rounded_once
def elu(input: Any, alpha: float = 1.0) -> Any:
    return where(_is_above(input, 0), input, expm1(at_most(input, 0)) * alpha)


@rounded_once
def celu(input: Any, alpha: float = 1.0) -> Any:
    return where(_is_above(input, 0), input, expm1(at_most(input, 0) / alpha) * alpha)


@rounded_once
def selu(input: Any) -> Any:
    return elu(input, _SELU_ALPHA) * _SELU_SCALE


@rounded_once
def hardsigmoid(input: Any) -> Any:
    return relu6(real(input) + 3) / 6


@rounded_once
def hardswish(input: Any) -> Any:
    return where(_is_above(input, -3), input, detached(input)) * hardsigmoid(input)


def softsign(input: Any) -> Any:
    return input / (abs(input) + 1)


def tanhshrink(input: Any) -> Any:
    return input - tanh(input)


def softshrink(input: Any, lambd: float = 0.5) -> Any:
    fixed = detached(input)
    return subtract(where(_is_above(abs(input), lambd), input, fixed), clamp(fixed, -lambd, lambd))


def hardshrink(input: Any, lambd: float = 0.5) -> Any:
    return where(abs(input) <= lambd, 0, input)


@rounded_once
def sinh(input: Any) -> Any:
    half = real(input) * 0.5
    return (expm1(half) - expm1(-half)) * (exp(half) + exp(-half)) * 0.5


@rounded_once
def cosh(input: Any) -> Any:
    half = real(input) * 0.5
    up, down = exp(half), exp(-half)
    return up * 0.5 * up + down * 0.5 * down


@rounded_once
def logaddexp(input: Any, other: Any) -> Any:
    x, y = map(real, unify(input, other, at_least=kinds.FLOAT64))
    gap = where(is_infinite(x) & (x == y), 0, y - x)
    return where(_is_above(gap, 0), y, x) + log1p(_decay(gap))


@rounded_once
def lerp(input: Any, end: Any, weight: Any) -> Any:
    is_nearer_end, gap = _is_above(absolute(unify(weight, input)[0]), 0.5), end - input
    return where(is_nearer_end, end - gap * (1 - weight), input + gap * weight)


def nan_to_num(input: Any, nan: Any = 0.0, posinf: Any = None, neginf: Any = None) -> Any:
    if input.kind not in kinds.FLOATS:
        return input
    largest = kinds.largest(input.torch_kind if input.tracer.scores.are_torch else input.kind)
    found = where(input == math.inf, largest if posinf is None else posinf, input)
    found = where(input == -math.inf, -largest if neginf is None else neginf, found)
    return where(is_nan(input), nan or 0.0, found)
