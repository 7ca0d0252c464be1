"""A run of zeros in global memory, from which TMA can fill any number of a slab's rows."""

from __future__ import annotations

from mlir import ir

from attnc.dialects import sched
from attnc.ir import emit, types
from attnc.ir.rewrite import body, enclosing, symbols
from attnc.targets.layouts import SLAB_ROW_BYTES

_NAME, _GLOBAL_SPACE = "attnc_zeros", 1


def address() -> ir.Value:
    """Inside a kernel: their address. The module gets them when a kernel first asks."""
    kernels = enclosing(ir.InsertionPoint.current.block.owner.operation, "gpu.module")
    if _NAME not in symbols(kernels):
        type_ = ir.Type.parse(f"!llvm.array<{sched.MOST_BOX * SLAB_ROW_BYTES} x i8>")
        attributes = {
            "sym_name": emit.attribute(_NAME),
            "global_type": emit.attribute(type_),
            "value": ir.Attribute.parse("#llvm.zero"),
            "linkage": ir.Attribute.parse("#llvm.linkage<internal>"),
            "addr_space": ir.IntegerAttr.get(types.i32(), _GLOBAL_SPACE),
            "alignment": emit.attribute(SLAB_ROW_BYTES),
        }
        with ir.InsertionPoint.at_block_begin(body(kernels)):
            ir.Operation.create("llvm.mlir.global", attributes=attributes, regions=1)
    name, pointer = ir.FlatSymbolRefAttr.get(_NAME), ir.Type.parse(f"!llvm.ptr<{_GLOBAL_SPACE}>")
    found = emit.value("llvm.mlir.addressof", [], pointer, global_name=name)
    return emit.value("llvm.ptrtoint", [found], types.i64())
