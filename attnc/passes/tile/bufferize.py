from __future__ import annotations

import math
from dataclasses import dataclass

from mlir import ir
from mlir.dialects import linalg

from attnc.dialects import ring, tile
from attnc.ir import emit, slices, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import body, clone, in_order, replace, run_upstream, users, walk
from attnc.ir.structured import emit_empty
from attnc.passes.base import Pass

_ONE_SHOT = "one-shot-bufferize{bufferize-function-boundaries allow-return-allocs-from-loops}"
_MAX_BYTES = 2**40
_SHORT = 64  # Elements. A list of sizes, which the host reads, is shorter than this.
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
        for op in walk(module.operation, ring.Rank.name):
            message = "a ring's transfers are not compiled: choose its block with --function"
            raise error(op, message)
        for op in on_tensors:
            if op.name.partition(".")[0] not in (*_TENSOR_DIALECTS, "math"):
                raise error(op, f"'{op.name}' is not supported")
        for function in _host_functions(module):
            _protect_arguments(function)
            run_upstream(function, "convert-elementwise-to-linalg", "canonicalize", "cse")
            for op in walk(function, "tensor.extract_slice", "tensor.insert_slice"):
                slices.settle_dropped_axes(op)
            _fill_uniform_constants(function)
            _mark_last_reads(function)
        run_upstream(module.operation, _ONE_SHOT)
        for function in _host_functions(module):
            run_upstream(function, "canonicalize", "cse", "canonicalize")
        for op in walk(module.operation, "memref.alloc"):
            type_ = op.results[0].type
            if math.prod(filter(None, types.extents(type_))) * types.size_bytes(type_) > _MAX_BYTES:
                raise error(op, f"{type_} would take more than the limit of 2^40 bytes")


def _has_tensors(op: ir.Operation) -> bool:
    tensor = ir.RankedTensorType | ir.UnrankedTensorType
    return any(isinstance(x.type, tensor) for x in (*op.operands, *op.results))


def _host_functions(module: ir.Module) -> list[ir.Operation]:
    functions = walk(module.operation, "func.func")
    return [f for f in functions if tile.KERNEL not in f.attributes and len(f.regions[0].blocks)]


def _fill_uniform_constants(function: ir.Operation) -> None:
    """As data, a constant of one value would be written out in full when the code is compiled."""
    for op in walk(function, "arith.constant"):
        literal, type_ = op.attributes["value"], op.results[0].type
        is_uniform = isinstance(literal, ir.DenseElementsAttr) and literal.is_splat
        if (
            is_uniform
            and isinstance(type_, ir.RankedTensorType)
            and math.prod(type_.shape) > _SHORT
        ):
            with ir.InsertionPoint(op), op.location:
                scalar = type_.element_type
                value = emit.value("arith.constant", [], scalar, value=literal.get_splat_value())
                replace(op, [linalg.fill(value, outs=[emit_empty(type_.shape, scalar)])])


def _mark_last_reads(function: ir.Operation) -> None:
    """Upstream takes a `to_buffer` for the read itself, and may overwrite the tensor after it.
    A second one, after the last kernel that uses the buffer, keeps the tensor until then."""
    for op in walk(function, "bufferization.to_buffer"):
        readers, views = [op], list(op.results)
        for view in views:
            for user in users(view):
                readers.append(user)
                holder = user.parent.operation if user.name == "scf.yield" else user
                views += [x for x in holder.results if types.is_memref(x.type) and x not in views]
        with ir.InsertionPoint.after(in_order(op.block, readers)[-1]):
            clone(op, {})


def _protect_arguments(function: ir.Operation) -> None:
    read_only = {"bufferization.writable": ir.BoolAttr.get(False)}
    function.attributes["arg_attrs"] = ir.ArrayAttr.get(
        [
            ir.DictAttr.get(read_only if isinstance(x.type, ir.RankedTensorType) else {})
            for x in body(function).arguments
        ]
    )
