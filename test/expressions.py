"""Random expressions of every operation that a score or mask function may use.

An operation is Python text, in which {0} and so on are its operands and `xp` is NumPy or torch. Its
signature gives their sorts and then its own: a bool, an int64, an integer of aNy width, a uint64, a
float, a row of floats, a constant float, and a constant integer that is small (k) or large (K).
"""

import functools
import math
import re
from typing import NamedTuple

import numpy as np
import torch

HEADS, ROW = 48, 3  # The most heads.


class Operation(NamedTuple):
    text: str
    signature: str
    # How far libraries may differ: not at all, by roundings of the result, or of the operands too.
    looseness: int

    @property
    def takes_score(self):
        return "s" in re.split(r"\W", self.text)


def _table(looseness, signatures):
    return [
        Operation(text.strip(), signature, looseness)
        for signature, texts in signatures.items()
        for text in texts.split(";")
    ]


def _each(pattern, names):
    return ";".join(pattern.replace("@", name) for name in names.split())


_RELATIONS = _each("{0} @ {1}", "< <= > >= == !=")
_NOT_ZERO = "xp.where({1} == 0, 3, {1})"
_MODEST = "xp.where(abs({0}) < 1e14, {0}, 1)"  # A huge angle or quotient is documented as NaN.
_TAME = "xp.clip(xp.nan_to_num(cast({0}, 'float64')), -2e9, 2e9)"
BOTH = _table(
    0,
    {
        ">i": "i; j; i - j; h; b; I64[j]; I64[-1 - i]",
        ">n": "I8[i]; U8[j]; I16[h, j]; I32[i]; I32[j]",
        ">f": "s; s; s; PAIR[h, i, j]; SLOPE[h]; TIME[i]; TIME[j]; TIME[j] - TIME[i]; F16[j]"
        "; ONE * s",
        ">b": "FLAG[j]; i >= j",
        ">r": "POS[i]; POS[j, :]; POS[j, ::1][..., :3]",
        "ii>i": _each("{0} @ {1}", "+ - * & | ^") + "; xp.minimum({0}, {1}); xp.maximum({0}, {1})"
        f"; {{0}} // {_NOT_ZERO}; {{0}} % {_NOT_ZERO}; xp.fmod({{0}}, {_NOT_ZERO})"
        "; {0} << ({1} % 70 - 2); {0} >> ({1} % 70 - 2); {0} ** ({1} & 7)",
        "iK>i": _each("{0} @ {1}", "+ * ^") + "; {1} - {0}; {0} // {1}; {0} % {1}",
        "ik>i": "{0} * {1}; {0} // {1}; {0} % -{1}; {0} ** ({1} % 5); {1} ** ({0} % 50)"
        "; {0} << {1} % 40; {0} >> {1} % 40; xp.clip({0}, -{1}, 2 * {1})",
        "i>i": "-{0}; +{0}; ~{0}; abs({0}); xp.sign({0}); xp.square({0}); I64[{0} % 80 - 40]"
        "; xp.zeros_like({0}) + xp.ones_like({0}); xp.take(I64, {0} % 40)",
        "bii>i": "xp.where({0}, {1}, {2})",
        "n>i": "cast({0}, 'int64')",
        "b>i": "{0} * 3",
        "f>i": f"cast({_TAME}, 'int64'); cast(cast({_TAME}, 'int32'), 'int64')",
        "nn>n": _each("{0} @ {1}", "+ - * & | ^")
        + f"; {{0}} // {_NOT_ZERO}; {{0}} % {_NOT_ZERO}; xp.maximum({{0}}, {{1}})",
        "nk>n": _each("{0} @ {1}", "+ - * // %") + "; {0} << {1} % 7; {0} >> {1} % 7",
        "n>n": "-{0}; ~{0}; abs({0}); {0} ** 3",
        "i>n": _each("cast({0}, '@')", "int8 uint8 int16 int32"),
        "ff>f": _each("{0} @ {1}", "+ - * /")
        + f"; {_MODEST} % {{1}}; xp.fmod({_MODEST}, {{1}}); constant({_MODEST}) // constant({{1}})"
        "; xp.minimum({0}, {1})"
        "; xp.maximum({0}, {1}); xp.clip({0}, {1}, {1} + 2)",
        "fi>f": "{0} + {1}; {0} - {1}; {0} * {1}; {0} / ({1} | 1)",
        "fc>f": _each("{0} @ {1}", "+ - * /") + f"; {_MODEST} % {{1}}; constant({_MODEST}) // {{1}}"
        "; {1} - {0}; xp.clip({0}, -{1}, {1})"
        "; xp.full_like({0}, {1}) + {0}",
        "ic>f": "{0} * {1}; {0} / {1}; {0} + {1}",
        "ik>f": "{0} / {1}",
        "ii>f": "{0} / {1}",
        "i>f": "cast({0}, 'float32'); cast({0} % 4000, 'float16'); PAIR[h, i, {0} % 24]",
        "bcc>f": "xp.where({0}, {1}, {2})",
        "bff>f": "xp.where({0}, {1}, {2})",
        "bf>f": "{0} * {1}; xp.where({0}, {1}, -math.inf)",
        "f>f": "-{0}; abs({0}); {0} ** 2; xp.sqrt(abs({0}) + 1); xp.reciprocal({0});"
        + _each("xp.@({0})", "floor ceil trunc round sign square nan_to_num")
        + ";"
        + _each("cast({0}, '@')", "float16 float32 float64"),
        "ii>b": _RELATIONS,
        "nn>b": "{0} < {1}; {0} == {1}",
        "iK>b": "{0} <= {1}",
        "ff>b": _RELATIONS,
        "fc>b": "{0} >= {1}",
        "f>b": "xp.isnan({0}); xp.isinf({0}); xp.isfinite({0}); cast({0}, 'bool')",
        "bb>b": _each("{0} @ {1}", "& | ^ + * ==") + "; xp.maximum({0}, {1})",
        "bi>b": _each("xp.logical_@({0}, {1})", "and or xor"),
        "b>b": "~{0}; xp.logical_not({0})",
        "rr>r": "{0} - {1}; {0} * {1}; xp.where({0} > {1}, {0}, 0.5)",
        "rf>r": "{0} * {1}[..., None]",
        "r>r": "abs({0}); {0} * WEIGHT",
        "r>f": "{0}[..., 1]; xp.amax({0}, -1); xp.amin({0}, -1)",
        "r>b": "({0} > 0).any(-1); ({0} > 0).all(-1)",
        "r>i": "({0} > 0).sum(-1)",
    },
)
BOTH += _table(
    1,
    {
        "f>f": "xp.tanh({0});"
        + _each(f"xp.@({_MODEST})", "sin cos tan")
        + ";"
        + _each("xp.@(xp.clip({0}, -90, 9))", "exp exp2 expm1 sinh")
        + ";"
        + _each("xp.@(abs({0}) + 0.001)", "log log2 log10")
        + "; xp.log1p(abs({0})); xp.log({0}); xp.exp({0}); xp.cosh(xp.clip({0}, -9, 9))"
        "; {0} ** 3; {0} ** -2; abs({0}) ** 0.5; (abs({0}) + 1) ** 0.3; 0.9 ** {0}",
        "i>f": "xp.sin({0} % 2**40); xp.log2(abs({0} % 2**40) + 1); xp.sqrt({0} % 2**40)"
        "; 0.999 ** ({0} % 3000); xp.float_power({0}, 2)",
        "cf>f": "{0} / {1}",
        "ff>f": "(abs({0}) + 0.5) ** xp.clip({1}, -4, 4)",
        "fi>f": "{0} ** ({1} % 4)",
        "r>f": "{0}.prod(-1)",
    },
)
BOTH += _table(
    2,
    {
        "ff>f": "xp.logaddexp({0}, {1})",
        "r>f": "{0}.sum(-1); {0}.mean(-1)",
        "rr>f": "xp.linalg.vecdot({0}, cast({1}, {0}.dtype))"
        "; xp.einsum('...d,...d->...', cast({0}, 'float64'), cast({1}, 'float64'))",
    },
)
IN_NUMPY = _table(
    0,
    {
        ">n": "U16[i]; U32[j]",
        ">u": "U64[i]; U64[j]",
        "i>n": "cast({0}, 'uint16'); cast({0}, 'uint32')",
        "i>u": "cast({0}, 'uint64')",
        "uu>u": _each("{0} @ {1}", "+ - * ^")
        + f"; {{0}} // {_NOT_ZERO}; {{0}} % {_NOT_ZERO}; np.minimum({{0}}, {{1}})",
        "u>u": "{0} * 0x9E3779B97F4A7C15; {0} >> 29; ~{0}; {0} // 8",
        "u>i": "cast({0}, 'int64')",
        "u>f": "{0} / 2.0**60",
        "uu>b": "{0} < {1}",
        "ui>b": "{0} > {1}; {1} >= {0}",
        "nK>b": "{0} < {1}",
        "f>f": "np.fabs({0}); np.rint({0}); {0} * np.float32(0.3); {0} + np.float64(0.1)",
        "ic>f": "np.round({0} * {1}, 2)",
        "ik>i": "divmod({0}, {1})[0]; np.divmod({0}, {1})[1]",
        "f>r": "np.expand_dims({0}, -1) + WEIGHT",
    },
) + _table(1, {"r>f": "np.linalg.norm({0}, axis=-1)"})
IN_TORCH = _table(
    0,
    {
        ">f": "BF16[i]",
        "ii>i": _each(f"torch.div({{0}}, {_NOT_ZERO}, rounding_mode='@')", "floor trunc")
        + "; torch.max({0}, {1}); {0}.clone().add_({1}, alpha=2)",
        "i>i": "{0}.new_ones(()) + {0}.new_zeros(()) * {0}.new_full((), 4) + {0}; torch.relu({0})",
        "i>n": "{0}.byte(); {0}.char(); {0}.short(); {0}.int()",
        "n>i": "{0}.long()",
        "i>b": "{0}.bool()",
        "f>f": _each("{0}.@()", "half bfloat16 float double detach clone contiguous frac relu")
        + "; F.relu6({0}); F.hardtanh({0}); F.threshold({0}, 0.5, -2.0); F.hardshrink({0})"
        "; {0}.to(s.device, s.dtype); {0}.type_as(s); torch.rsub({0}, 2)",
        "ff>f": "{0}.clamp_min({1}); {0}.clamp_max({1}); {0}.where({1} > 0, {1})",
        "fbc>f": "{0}.masked_fill({1}, {2} % 100)",
        "i>r": "F.embedding({0} % 40, POS)",
    },
)
IN_TORCH += _table(
    1,
    {
        "f>f": _each("F.@({0})", "leaky_relu silu mish elu celu selu softplus softsign logsigmoid")
        + "; torch.sigmoid({0}); torch.erf({0}); torch.rsqrt(abs({0}) + 1); F.softplus({0}, 2, 3)",
        "r>f": "{0}.norm(dim=-1); torch.linalg.vector_norm({0}, 1, -1)",
    },
)
IN_TORCH += _table(
    2,
    {
        "f>f": _each("F.@({0})", "gelu hardsigmoid hardswish tanhshrink softshrink")
        + "; F.gelu({0}, approximate='tanh')",
        "ff>f": "torch.lerp({0}, {1}.to({0}.dtype), 0.7)",
    },
)
OPERATIONS = {np: BOTH + IN_NUMPY, torch: BOTH + IN_TORCH}
CONSTANTS = {
    "c": [0.1, 0.5, 1.0, 3.0, 7.0, 41.0, 1e-3, 1e-8, 1e3, 6e4],
    "k": [1, 2, 3, 7, 8, 41, 100],
    "K": [2**31 - 1, -(2**31), 2**32, 73856093, 2**24 + 1, -(2**40) - 3, 2**62 + 11],
}


def cast(x, dtype):
    if isinstance(x.dtype, torch.dtype):
        return x.to(getattr(torch, dtype) if isinstance(dtype, str) else dtype)
    return x.astype(dtype)


def constant(x):
    """torch has no gradient for `//`."""
    return x.detach() if isinstance(x.dtype, torch.dtype) else x


def arrays(xp, seed):
    """What the expressions capture. Round numbers put them on corners and ties."""
    random, size = np.random.default_rng(seed), 40

    def integers(name, *shape):
        low, high = np.iinfo(name).min, np.iinfo(name).max
        wild = random.integers(low, high, shape, name, endpoint=True)
        usual = np.array([low, high, 0, 1, 2, 5, 9, max(low, -1), max(low, -7)], name)
        return np.where(random.random(shape) < 0.3, wild, random.choice(usual, shape))

    def floats(name, *shape):
        found = random.normal(0, 2, shape)
        return np.where(random.random(shape) < 0.3, found.round(), found).astype(name)

    found = {f"I{bits}": integers(f"int{bits}", size) for bits in (8, 32, 64)}
    found |= {f"U{bits}": integers(f"uint{bits}", size) for bits in (8, 16, 32, 64)}
    found |= {
        "I16": integers("int16", HEADS, size),
        "FLAG": random.random(size) < 0.5,
        "PAIR": floats("f4", HEADS, size, size),
        "SLOPE": floats("f4", HEADS),
        "TIME": 1.7e9 + np.cumsum(random.random(size)),
        "F16": floats("f2", size),
        "ONE": np.array(1.25, "f4"),
        "POS": floats("f4", size, ROW),
        "WEIGHT": floats("f4", ROW),
    }
    if xp is torch:
        found = {name: torch.from_numpy(x) for name, x in found.items()}
        found["BF16"] = torch.from_numpy(floats("f4", size)).bfloat16()
    return found


class Node(NamedTuple):
    operation: Operation
    operands: tuple

    def __str__(self):
        return self.operation.text.format(*(f"({x})" for x in self.operands))

    @property
    def has_score(self):
        own = self.operation.takes_score
        return own or any(isinstance(x, Node) and x.has_score for x in self.operands)


class Grower:
    """Makes expressions. It takes the operations that it is `owed` before any others."""

    def __init__(self, xp, seed, owed=()):
        self.operations, self.random, self.owed = (
            OPERATIONS[xp],
            np.random.default_rng(seed),
            [*owed],
        )

    def _pick(self, options):
        return options[self.random.integers(len(options))]

    def grow(self, sort, depth, with_score=True):
        if sort in CONSTANTS:
            return self._pick(CONSTANTS[sort])

        def suits(operation):
            operands, _, own = operation.signature.partition(">")
            is_leaf = not operands
            return (
                own == sort
                and is_leaf == (depth <= 0)
                and (with_score or not operation.takes_score)
            )

        operation = self._pick([*filter(suits, self.owed)] or [*filter(suits, self.operations)])
        return self.apply(operation, depth, with_score)

    def apply(self, operation, depth, with_score=True):
        if operation in self.owed:
            self.owed.remove(operation)
        sorts = operation.signature.partition(">")[0]
        depths = self.random.permutation([depth - 1, 0, depth - 2][: len(sorts)])
        return Node(
            operation, tuple(self.grow(*x, with_score) for x in zip(sorts, depths, strict=True))
        )

    def score(self, depth):
        """An operation that is owed, as a float in which all its bits count; or else any float."""
        if not self.owed:
            return self.grow("f", depth)
        node = self.apply(self.owed[0], depth)
        for text, signature in _TOWARDS_FLOAT:
            if signature[0] == node.operation.signature[-1]:
                node = Node(Operation(text, signature, 0), (node,))
        return node


_TOWARDS_FLOAT = [
    ("cast({0}, 'int64')", "n>i"),
    ("cast({0}, 'int64')", "u>i"),
    ("{0} * 1", "b>i"),
    ("(({0} ^ {0} >> 32) * 40503 >> 16 & 1023) * 1.0", "i>f"),
    ("{0}[..., 2]", "r>f"),
]


def scope_of(xp, captured):
    return {
        "xp": xp,
        "np": np,
        "torch": torch,
        "F": torch.nn.functional,
        "math": math,
        "cast": cast,
        "constant": constant,
        **captured,
    }


def function_of(nodes, parameters, scope):
    """A function whose value in each head is that of one of the expressions."""
    lines = [f"def function({parameters}):"]

    def name_of(node):
        if not isinstance(node, Node):
            return f"({node})"
        text = node.operation.text.format(*map(name_of, node.operands))
        lines.append(f"    x{len(lines)} = {text}")
        return f"x{len(lines) - 1}"

    names = list(map(name_of, nodes))
    result = names[0]
    for head, name in enumerate(names[1:], 1):
        result = f"xp.where(h == {head}, {name}, {result})"
    exec("\n".join([*lines, f"    return {result}"]), scope := dict(scope))
    return scope["function"]


@functools.cache
def _compiled(text):
    return compile(text.format("x0", "x1", "x2"), text, "eval")


def evaluate(node, scope, disturb):
    """In the library itself. `disturb(node, result, operands)` may change each float."""
    if not isinstance(node, Node):
        return node
    operands = [evaluate(x, scope, disturb) for x in node.operands]
    if scope["xp"] is torch and node.operation.signature == "fi>f":  # As NumPy promotes.
        operands[0] = operands[0].double()
    result = eval(
        _compiled(node.operation.text), scope | {f"x{i}": x for i, x in enumerate(operands)}
    )
    return disturb(node, result, operands) if node.operation.signature[-1] in "fr" else result
