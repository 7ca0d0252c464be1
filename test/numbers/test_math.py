"""The math functions that attnc writes for itself, against NumPy's in a wider type."""

import math

import numpy as np
import pytest
from mlir import ir
from support import F32, F64

import attnc
from attnc.codegen import polynomials, special_functions, trigonometry
from attnc.ir.rewrite import replace, walk

KERNEL = """
func.func @main(%x: tensor<?xT>, %y: tensor<?xT>) -> tensor<?xT> {
  %0 = linalg.map ins(%x, %y : tensor<?xT>, tensor<?xT>) outs(%x : tensor<?xT>)
    (%a: T, %b: T, %old: T) {
      %found = OP : T
      linalg.yield %found : T
    }
  return %0 : tensor<?xT>
}"""
# What a GPU runs, but for its `exp2`, and the most roundings that each is off by in f32 and f64.
RULES = {
    "math.exp": (special_functions.quick_exp, np.exp, 128, 0.6),
    "math.expm1": (special_functions.expm1, np.expm1, 16, 3),
    "math.log": (special_functions.log, np.log, 3, 0.51),
    "math.log10": (special_functions.log10, np.log10, 4, 0.51),
    "math.log1p": (special_functions.log1p, np.log1p, 4, 1),
    "math.powf": (special_functions.power, np.power, 340, 0.9),
    "arith.remf": (special_functions.fmod, np.fmod, 0, 0),
    "math.erf": (special_functions.erf, np.vectorize(math.erf), 12, 32),
    "math.tanh": (polynomials.tanh, np.tanh, 16, 64),
    "math.sin": (trigonometry.sin, np.sin, 2, 3),
    "math.cos": (trigonometry.cos, np.cos, 2, 3),
    "math.tan": (trigonometry.tan, np.tan, 4, 5),
}
EDGES = [0.0, -0.0, 1, -1, 2, -2, 3, -3, 0.5, -0.5, np.inf, -np.inf, np.nan, 1e-40, 1e30, -1e30]


def run(target, name, rule, x, y):
    """The CPU would call libm for a scalar, so the rule is applied here."""
    operands = "%a, %b" if name in ("math.powf", "arith.remf") else "%a"
    text = KERNEL.replace("OP", f"{name} {operands}").replace("T", f"f{8 * x.itemsize}")
    module = attnc.lower(text, "cpu", "graph")
    for op in walk(module.operation, name) if target == "cpu" else ():
        with module.context, ir.InsertionPoint(op), op.location:
            replace(op, [rule(*op.operands)])
    return attnc.compile(module, target)(x, y)


def samples(dtype, seed):
    random, count = np.random.default_rng(seed), 4000
    reach = math.log(np.finfo(dtype).max)
    sizes = [
        np.exp(random.uniform(-reach - 15, reach, count)),
        np.exp(random.uniform(-25, 33, count)),
        random.uniform(0, 7, count),
        random.uniform(0, reach, count),
        1 + random.normal(0, 1e-3, count),
        random.integers(0, 40, count),
        random.integers(0, 1000, count) * np.pi / 2,
    ]
    signed = np.concatenate(sizes) * random.choice([1, 1, -1], len(sizes) * count)
    return random.permutation(signed).astype(dtype)


@pytest.mark.parametrize("dtype", [F32, F64], ids=str)
@pytest.mark.parametrize("name", RULES)
def test_accuracy(target, name, dtype):
    rule, reference, *bounds = RULES[name]
    wide, limits = F64 if dtype == F32 or name == "math.erf" else np.longdouble, np.finfo(dtype)
    edges = np.array(np.meshgrid(EDGES, EDGES), dtype).reshape(2, -1)
    x, y = (np.concatenate([edges[i], samples(dtype, i)]) for i in range(2))
    found = run(target, name, rule, x, y)
    with np.errstate(all="ignore"):
        exact = reference(*(z.astype(wide) for z in (x, y)[: getattr(reference, "nin", 1)]))
        if name in ("math.sin", "math.cos", "math.tan"):
            exact[abs(x) > trigonometry.LARGEST_ANGLE] = np.nan
        if name == "arith.remf":
            is_refused = np.isnan(found) & (abs(x.astype(wide) / y) > 2.0**155)
            exact[is_refused] = np.nan
        rounded = exact.astype(dtype)
        is_finite = np.isfinite(rounded)
        errors = abs(found - exact) / np.spacing(abs(rounded))
    np.testing.assert_array_equal(found[~is_finite], rounded[~is_finite])
    if name == "math.exp" and dtype == F32:
        is_finite &= (exact > 2 * limits.tiny) & (exact < limits.max / 2)
    # Where a long double is a double, the reference has a rounding of its own.
    assert errors[is_finite].max() <= bounds[dtype == F64] + (np.finfo(wide).bits == limits.bits)


def test_whole_results_are_exact(target):
    bases, exponents = (x.ravel() for x in np.meshgrid(np.arange(-20.0, 21), np.arange(13.0)))
    found = run(target, "math.powf", special_functions.power, bases, exponents)
    np.testing.assert_array_equal(found, bases.astype(int) ** exponents.astype(int))
    for name, rule, powers in [
        ("math.log2", special_functions.log2, {n: 2.0**n for n in range(-1074, 1024)}),
        ("math.log10", special_functions.log10, {n: float(10**n) for n in range(23)}),
    ]:
        x = np.array(list(powers.values()))
        np.testing.assert_array_equal(run(target, name, rule, x, x), list(powers))
