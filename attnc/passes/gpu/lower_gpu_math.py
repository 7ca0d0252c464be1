from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

from mlir import ir

from attnc.codegen import polynomials, special_functions
from attnc.codegen.gpu import ptx
from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import replace, run_upstream, walk
from attnc.passes.base import Pass

_ALSO_IN_F64 = ("exp2", "exp", "log2", "log", "tanh")
# These have instructions of their own, which LLVM finds.
_NATIVE = (
    "ctlz absf absi ceil copysign floor fma round roundeven rsqrt sqrt trunc isnan isinf isfinite"
)


@dataclass(frozen=True)
class LowerGpuMath(Pass):
    """Compute math functions in GPU kernels with the special-function unit.

    Upstream calls libdevice, which comes with the CUDA toolkit and not with the driver.
    """

    flag = "lower-gpu-math"

    def run(self, module: ir.Module) -> None:
        for kernels in walk(module.operation, "gpu.module"):
            if walk(kernels, "math.fpowi", "math.powf"):
                run_upstream(kernels, "math-expand-ops{ops=fpowi,powf}")
            for op in walk(kernels):
                dialect, _, name = op.name.partition(".")
                if dialect != "math" or name in _NATIVE.split():
                    continue
                type_ = op.results[0].type
                wide = types.accumulator(type_)
                if lacks(op):
                    raise error(op, f"the GPU has no '{op.name}' on {type_}; use the CPU target")
                with ir.InsertionPoint(op), op.location:
                    is_quick = name == "tanh" and "afn" in str(op.attributes.get("fastmath"))
                    rule = _quick_tanh if is_quick and wide == types.f32() else _RULES[name]
                    result = rule(emit.convert(op.operands[0], wide))
                    replace(op, [emit.convert(result, type_)])


def lacks(op: ir.Operation) -> bool:
    """Whether it is a math op that a GPU kernel cannot hold."""
    dialect, _, name = op.name.partition(".")
    if dialect != "math" or name in (*_NATIVE.split(), "fpowi", "powf"):
        return False
    is_wide = types.accumulator(op.results[0].type) != types.f32()
    return name not in _RULES or (is_wide and name not in _ALSO_IN_F64)


def _exp2(x: ir.Value) -> ir.Value:
    return ptx.approximate("ex2.approx.ftz", x) if x.type.width == 32 else polynomials.exp2(x)


def _exp(x: ir.Value) -> ir.Value:
    return _exp2(emit.mul(x, math.log2(math.e)))


def _log2(x: ir.Value) -> ir.Value:
    return ptx.approximate("lg2.approx", x) if x.type.width == 32 else polynomials.log2_f64(x)


def _periodic(function: str, x: ir.Value) -> ir.Value:
    """The unit is accurate only near 0, so whole turns come off first, in f64."""
    wide = emit.convert(x, ir.F64Type.get())
    turns = emit.apply("math.roundeven", emit.mul(wide, 1 / math.tau))
    rest = emit.apply("math.fma", turns, -math.tau, wide)
    return ptx.approximate(f"{function}.approx", emit.convert(rest, x.type))


def _quick_tanh(x: ir.Value) -> ir.Value:
    """Two instructions of the unit. Its error is about 2e-7, but absolute, not relative."""
    exponent = emit.mul(x, 2 * math.log2(math.e))
    exponent.owner.attributes["fastmath"] = ir.Attribute.parse("#arith.fastmath<reassoc,nsz>")
    growth = emit.add(_exp2(exponent), 1.0)
    return emit.apply("math.fma", ptx.approximate("rcp.approx.ftz", growth), -2.0, 1.0)


_RULES: dict[str, Callable[[ir.Value], ir.Value]] = {
    "exp2": _exp2,
    "exp": _exp,
    "log2": _log2,
    "log": lambda x: emit.mul(_log2(x), math.log(2)),
    "sin": lambda x: _periodic("sin", x),
    "cos": lambda x: _periodic("cos", x),
    "tanh": lambda x: polynomials.tanh(x, _exp2),
    "erf": lambda x: special_functions.erf(x, _exp2),
}
