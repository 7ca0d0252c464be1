from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.diagnostics import error
from attnc.dialects.rewrite import body, run_upstream, walk
from attnc.passes.base import Pass

_ONE_SHOT = "one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops}"
_TENSOR_DIALECTS = ("arith", "bufferization", "cf", "func", "linalg", "scf", "tensor")


@dataclass(frozen=True)
class Bufferize(Pass):
    """Turn the host code's tensors into memrefs, with upstream's one-shot bufferization.

    Arguments become memrefs with run-time strides, which are read in place and never written.
    """

    flag = "bufferize"

    def run(self, module: ir.Module) -> None:
        on_tensors = [op for op in walk(module.operation) if _has_tensors(op)]
        if not on_tensors:
            return
        for op in on_tensors:
            if op.name.partition(".")[0] not in (*_TENSOR_DIALECTS, "math"):
                raise error(op, f"'{op.name}' is not supported")
        for function in _host_functions(module):
            _protect_arguments(function)
            run_upstream(function, "convert-elementwise-to-linalg", "canonicalize", "cse")
        run_upstream(module.operation, _ONE_SHOT)
        for function in _host_functions(module):
            run_upstream(function, "canonicalize", "cse")


def _has_tensors(op: ir.Operation) -> bool:
    tensor = ir.RankedTensorType | ir.UnrankedTensorType
    return any(isinstance(x.type, tensor) for x in (*op.operands, *op.results))


def _host_functions(module: ir.Module) -> list[ir.Operation]:
    functions = walk(module.operation, "func.func")
    return [f for f in functions if tile.KERNEL not in f.attributes and len(f.regions[0].blocks)]


def _protect_arguments(function: ir.Operation) -> None:
    read_only = {"bufferization.writable": ir.BoolAttr.get(False)}
    function.attributes["arg_attrs"] = ir.ArrayAttr.get(
        [
            ir.DictAttr.get(read_only if isinstance(x.type, ir.RankedTensorType) else {})
            for x in body(function).arguments
        ]
    )
