from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import rt
from attnc.ir import emit, memory, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import ops, replace, run_upstream, symbols, walk
from attnc.passes.base import Pass

# Most processors have no bf16 instructions, and LLVM would call a library that may be absent.
_EMULATE_BF16 = (
    "math-extend-to-supported-types{target-type=f32}",
    "arith-emulate-unsupported-floats{source-types=bf16 target-type=f32}",
    "arith-expand{include-bf16}",
)
_TO_LLVM = (
    "expand-strided-metadata",
    "lower-affine",
    "convert-scf-to-cf",
    "convert-vector-to-llvm",
    "convert-math-to-llvm",
    "convert-math-to-libm",
    "convert-to-llvm",
    "reconcile-unrealized-casts",
)


@dataclass(frozen=True)
class LowerToLlvm(Pass):
    """Take what is left to the LLVM dialect, and GPU modules on to PTX, with upstream's passes."""

    flag = "lower-to-llvm"

    def run(self, module: ir.Module) -> None:
        for op in walk(module.operation):  # Some upstream passes abort on an op they do not know.
            if not module.context.is_registered_operation(op.name):
                _refuse_leftover(op)
        for function in ops(module.body):
            if function.name == "func.func":
                _convert_by_way_of_f32(function)
                run_upstream(function, *_EMULATE_BF16)
        for op in walk(module.operation, "memref.load", "memref.store"):
            with ir.InsertionPoint(op), op.location:
                _address_by_hand(op)
        entry = symbols(module.operation).get(rt.ENTRY)
        is_straight = entry is not None and not walk(entry, "scf.for", "scf.while")
        module.operation.attributes[rt.VECTORISED] = ir.ArrayAttr.get(_vectorised(module))
        run_upstream(module.operation, *_TO_LLVM)
        if is_straight:  # It takes less to run a million times than to optimise.
            for name in ("optimize_none", "no_inline"):
                symbols(module.operation)[rt.ENTRY].attributes[name] = ir.UnitAttr.get()
        for op in walk(module.operation)[1:]:
            _refuse_leftover(op)
        run_upstream(module.operation, "gpu-module-to-binary{format=isa}")


def _vectorised(module: ir.Module) -> list[ir.Attribute]:
    """The names of the functions but for the workers whose loops are left for LLVM to vectorise."""

    def is_scalar(function: ir.Operation) -> bool:
        loops = walk(function, "scf.for") if rt.WORKER in function.attributes else []
        return any("loop_annotation" not in loop.attributes for loop in loops)

    defined = (x for x in ops(module.body) if x.name.endswith(".func") and len(x.regions[0].blocks))
    return [function.attributes["sym_name"] for function in defined if not is_scalar(function)]


def _convert_by_way_of_f32(function: ir.Operation) -> None:
    """Upstream expands no other conversion of bf16, and for f16 LLVM would call a library."""
    for op in walk(function, "arith.extf", "arith.truncf", "arith.sitofp", "arith.uitofp"):
        source, result = op.operands[0], op.results[0]
        sides = (types.element(source.type), types.element(result.type))
        if any(map(types.is_half, sides)) and types.f32() not in sides:
            with ir.InsertionPoint(op), op.location:
                middle = emit.value(op.name, [source], types.with_element(result.type, types.f32()))
                result.replace_all_uses_with(emit.convert(middle, sides[1]))
            op.erase()


def _address_by_hand(op: ir.Operation) -> None:
    """Upstream's lowering promises LLVM that no stride is negative, and aborts on a bool."""
    *stored, memref = list(op.operands)[: 1 if op.name == "memref.load" else 2]
    scalar = memref.type.element_type
    is_bool = scalar == types.i1()
    if not is_bool and not isinstance(memref.type.layout, ir.StridedLayoutAttr):
        return
    held = types.i8() if is_bool else memory.lowered_type(scalar)
    _, offset, strides = memory.metadata(memref)
    for index, stride in zip(list(op.operands)[len(stored) + 1 :], strides, strict=True):
        offset = emit.add(offset, emit.mul(index, stride))
    base = emit.value("memref.extract_aligned_pointer_as_index", [memref], types.index())
    pointer = memory.advance(memory.to_pointer(base), offset)
    pointer.owner.attributes["elem_type"] = emit.attribute(held)  # LLVM then tries a stride of 1.
    if stored:
        value = emit.value("arith.extui", stored, held) if is_bool else memory.cast(stored[0], held)
        memory.store(value, pointer, alignment=1)
        op.erase()
    else:
        value = memory.load(pointer, held, alignment=1)
        replace(op, [emit.compare("ne", value, 0) if is_bool else memory.cast(value, scalar)])


def _refuse_leftover(op: ir.Operation) -> None:
    if not op.name.startswith(("llvm.", "nvvm.", "gpu.")):
        raise error(op, f"'{op.name}' is not supported: it has no lowering to LLVM")
