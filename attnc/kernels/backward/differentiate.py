"""Reverse-mode differentiation of a score or sink function that has been applied to tiles."""

from __future__ import annotations

import math
from collections.abc import Callable, Collection, Sequence

from mlir import ir

from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.fast_math import allow_approximating, allow_fusing, regrouped
from attnc.ir.rewrite import Mapping, body, ops


def _negated(x: ir.Value) -> ir.Value:
    return emit.apply("arith.negf", x)


def _share(predicate: str, g: ir.Value, a: ir.Value, b: ir.Value) -> ir.Value:
    """Of a maximum or minimum. A tie is split evenly, as PyTorch does."""
    tie = emit.select(emit.compare("oeq", a, b), emit.mul(g, 0.5), 0.0)
    return emit.select(emit.compare(predicate, a, b), g, tie)


def _over(a: ir.Value, b: emit.Operand) -> ir.Value:
    return allow_approximating(emit.div(a, b))


def _by_base(g: ir.Value, _: ir.Value, base: ir.Value, exponent: ir.Value) -> ir.Value:
    """Of a power. As in PyTorch it is 0 for an exponent of 0, whatever the base."""
    slope = emit.mul(exponent, emit.apply("math.powf", base, emit.sub(exponent, 1.0)))
    return emit.select(emit.compare("oeq", exponent, 0.0), 0.0, emit.mul(g, slope))


def _by_exponent(g: ir.Value, power: ir.Value, base: ir.Value, exponent: ir.Value) -> ir.Value:
    """As in PyTorch it is 0 for a base of 0, unless the exponent is negative."""
    is_flat = emit.bit_and(emit.compare("oeq", base, 0.0), emit.compare("oge", exponent, 0.0))
    return emit.mul(g, emit.select(is_flat, 0.0, emit.mul(power, emit.apply("math.log", base))))


def _by_divisor(g: ir.Value, rest: ir.Value, a: ir.Value, b: ir.Value) -> ir.Value:
    """Of a remainder."""
    return emit.mul(g, emit.apply("math.roundeven", emit.div(emit.sub(rest, a), b)))


def _of_erf(g: ir.Value, _: ir.Value, x: ir.Value) -> ir.Value:
    bell = emit.apply("math.exp", _negated(emit.mul(x, x)))
    return emit.mul(emit.mul(g, bell), 2 / math.sqrt(math.pi))


_Rule = Callable[..., ir.Value]  # From the result's gradient, the result, and the operands.
_SAME: _Rule = lambda g, *_: g  # noqa: E731
_RULES: dict[str, Sequence[_Rule | None]] = {  # One for each operand.
    "arith.extf": [_SAME],
    "arith.truncf": [_SAME],
    "arith.negf": [lambda g, *_: _negated(g)],
    "arith.remf": [_SAME, _by_divisor],
    "math.powf": [_by_base, _by_exponent],
    "arith.addf": [_SAME, _SAME],
    "arith.subf": [_SAME, lambda g, *_: _negated(g)],
    "arith.mulf": [lambda g, y, a, b: emit.mul(g, b), lambda g, y, a, b: emit.mul(g, a)],
    "arith.divf": [
        lambda g, y, a, b: _over(g, b),
        lambda g, y, a, b: _negated(_over(emit.mul(g, y), b)),
    ],
    "arith.maximumf": [
        lambda g, y, a, b: _share("ogt", g, a, b),
        lambda g, y, a, b: _share("ogt", g, b, a),
    ],
    "arith.minimumf": [
        lambda g, y, a, b: _share("olt", g, a, b),
        lambda g, y, a, b: _share("olt", g, b, a),
    ],
    "arith.select": [
        None,
        lambda g, y, c, a, b: emit.select(c, g, 0.0),
        lambda g, y, c, a, b: emit.select(c, 0.0, g),
    ],
    "math.absf": [
        lambda g, y, x: emit.sub(
            *(emit.select(emit.compare(p, x, 0.0), g, 0.0) for p in ("ogt", "olt"))
        )
    ],
    "math.exp": [lambda g, y, x: emit.mul(g, y)],
    "math.exp2": [lambda g, y, x: emit.mul(emit.mul(g, y), math.log(2))],
    "math.expm1": [lambda g, y, x: emit.mul(g, emit.apply("math.exp", x))],
    "math.log1p": [lambda g, y, x: _over(g, emit.add(x, 1.0))],
    "math.log10": [lambda g, y, x: _over(g, emit.mul(x, math.log(10)))],
    "math.erf": [_of_erf],
    "math.tan": [lambda g, y, x: emit.mul(g, emit.add(emit.mul(y, y), 1.0))],
    "math.log": [lambda g, y, x: _over(g, x)],
    "math.log2": [lambda g, y, x: _over(g, emit.mul(x, math.log(2)))],
    "math.sqrt": [lambda g, y, x: _over(g, emit.add(y, y))],
    "math.tanh": [
        lambda g, y, x: emit.mul(g, allow_fusing(emit.sub(1.0, allow_fusing(emit.mul(y, y)))))
    ],
    "math.sin": [lambda g, y, x: emit.mul(g, emit.apply("math.cos", x))],
    "math.cos": [lambda g, y, x: _negated(emit.mul(g, emit.apply("math.sin", x)))],
}
_STEPS = ("math.floor", "math.ceil", "math.trunc", "math.roundeven")  # Their derivative is zero.


def reads_of(function: ir.Operation, captures: Collection[ir.Value]) -> list[ir.Operation]:
    found = (op for op in ops(body(function)) if op.name == "tensor.extract")
    return [op for op in found if op.operands[0] in captures]


def capture_arguments(function: ir.Operation, count: int) -> list[ir.Value]:
    """Those of a function whose op has so many captures."""
    arguments = list(body(function).arguments)
    return arguments[len(arguments) - count :]


def read_indices(values: Mapping, read: ir.Operation) -> list[ir.Value]:
    """The tiles of indices at which a function, applied to tiles, has read a capture."""
    return list(values[read.results[0]].owner.operands)[1:]


def pull_back(
    function: ir.Operation,
    values: Mapping,
    gradient: ir.Value,
    sources: Sequence[ir.Value],
    coarse: bool = False,
) -> list[ir.Value]:
    """The gradient of each of the function's values in `sources`, given that of its result.

    All have the shape of `gradient`: nothing is summed over the positions that share a value.
    `coarse` is as for `apply_to_tiles`.
    """
    *work, end = ops(body(function))
    active = set(sources)
    for op in work:
        is_smooth = types.is_float(op.results[0].type) and op.name not in _STEPS
        if is_smooth and any(x in active for x in op.operands):
            active.add(op.results[0])

    def widened(x: ir.Value, like: ir.Value) -> ir.Value:
        """In the type of the gradient of `like`, which is no narrower than `gradient`."""
        scalar = max(like.type, gradient.type.element_type, key=types.size_bytes)
        own = emit.convert(x, scalar) if types.is_float(x.type) else x
        return emit.broadcast(own, gradient.type.shape)

    gradients = {end.operands[0]: gradient}
    for op in reversed(work):
        result = op.results[0]
        if result not in gradients or result not in active or result in sources:
            continue
        if op.name not in _RULES:
            raise error(op, f"'{op.name}' in a function cannot be differentiated")
        for operand, rule in zip(op.operands, _RULES[op.name], strict=True):
            if rule is not None and operand in active:
                known = (widened(values[x], result) for x in (result, *op.operands))
                part = rule(gradients[result], *known)
                if coarse and op.name in ("arith.mulf", "arith.divf", "math.tanh"):
                    part = regrouped(part)
                gradients[operand] = emit.add(gradients.get(operand, 0), widened(part, operand))
    found = (gradients.get(x) or emit.constant(0.0, gradient.type) for x in sources)
    return [emit.convert(x, gradient.type.element_type) for x in found]
