from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from mlir import ir

from attnc.codegen import polynomials, special_functions, trigonometry
from attnc.codegen.gpu import ptx
from attnc.ir import emit, fast_math, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import replace, run_upstream, walk
from attnc.passes.base import Pass

# These have instructions of their own, which LLVM finds.
_NATIVE = (
    "ctlz cttz ctpop absf absi ceil copysign floor fma round roundeven rsqrt sqrt trunc "
    "isnan isinf isfinite"
)


@dataclass(frozen=True)
class LowerGpuMath(Pass):
    """Compute math functions in GPU kernels with the special-function unit and with polynomials.

    Upstream calls libdevice, which comes with the CUDA toolkit and not with the driver.
    """

    flag = "lower-gpu-math"

    def run(self, module: ir.Module) -> None:
        for kernels in walk(module.operation, "gpu.module"):
            if walk(kernels, "math.fpowi"):
                run_upstream(kernels, "math-expand-ops{ops=fpowi}")
            for op in walk(kernels):
                if lacks(op):
                    what = f"'{op.name}' on {op.results[0].type}"
                    raise error(op, f"the GPU has no {what}; use the CPU target")
                if op.name in _RULES:
                    with ir.InsertionPoint(op), op.location:
                        replace(op, [_lowered(op)])


def lacks(op: ir.Operation) -> bool:
    """Whether it is a math op that a GPU kernel cannot hold."""
    dialect, _, name = op.name.partition(".")
    return dialect == "math" and op.name not in _RULES and name not in (*_NATIVE.split(), "fpowi")


def _lowered(op: ir.Operation) -> ir.Value:
    type_ = op.results[0].type
    wide = types.accumulator(type_)
    is_quick = op.name == "math.tanh" and "afn" in str(op.attributes.get("fastmath"))
    rule = _quick_tanh if is_quick and wide == types.f32() else _RULES[op.name]
    return emit.convert(rule(*(emit.convert(x, wide) for x in op.operands)), type_)


def _exp2(x: ir.Value) -> ir.Value:
    return ptx.approximate("ex2.approx.ftz", x) if x.type.width == 32 else polynomials.exp2(x)


def _log2(x: ir.Value) -> ir.Value:
    """In f32 its error is absolute near 1, which suits an lse."""
    return ptx.approximate("lg2.approx", x) if x.type.width == 32 else special_functions.log2(x)


def _quick_tanh(x: ir.Value) -> ir.Value:
    """Two instructions of the unit. Its error is about 2e-7, but absolute, not relative."""
    growth = emit.add(_exp2(fast_math.scaled(x, 2 * math.log2(math.e))), 1.0)
    return emit.apply("math.fma", ptx.approximate("rcp.approx.ftz", growth), -2.0, 1.0)


_RULES: dict[str, Callable[..., ir.Value]] = {
    "math.exp2": _exp2,
    "math.exp": partial(special_functions.quick_exp, exp2=_exp2),
    "math.expm1": partial(special_functions.expm1, exp2=_exp2),
    "math.powf": partial(special_functions.power, exp2=_exp2),
    "math.tanh": partial(polynomials.tanh, exp2=_exp2),
    "math.erf": partial(special_functions.erf, exp2=_exp2),
    "math.log2": _log2,
    "math.log": special_functions.log,
    "math.log10": special_functions.log10,
    "math.log1p": special_functions.log1p,
    "math.sin": trigonometry.sin,
    "math.cos": trigonometry.cos,
    "math.tan": trigonometry.tan,
    "arith.remf": special_functions.fmod,  # LLVM's own is off by the rounding of the quotient.
}
