"""The module's one `gpu.module`, its kernels, and their launches."""

from __future__ import annotations

from collections.abc import Sequence

from mlir import ir

from attnc.codegen.gpu.tensor_maps import descriptor_type
from attnc.dialects import rt
from attnc.ir import emit, types
from attnc.ir.rewrite import body, fresh_symbol, symbol_name, symbols
from attnc.targets import PTX_VERSION, Gpu

_NAME, _SHARED = "kernels", "shared"


def target(chip: Gpu, version: int = PTX_VERSION) -> ir.Attribute:
    options = f'O = 3, chip = "{chip.name}", features = "+ptx{version}"'
    return ir.Attribute.parse(f"[#nvvm.target<{options}>]")


def get_or_create(module: ir.Module, chip: Gpu) -> ir.Operation:
    if _NAME not in symbols(module.operation):
        module.operation.attributes["gpu.container_module"] = ir.UnitAttr.get()
        attributes = {"sym_name": emit.attribute(_NAME), "targets": target(chip)}
        with ir.InsertionPoint.at_block_begin(module.body):
            created = ir.Operation.create("gpu.module", attributes=attributes, regions=1)
        created.regions[0].blocks.append()
    return symbols(module.operation)[_NAME]


def new_kernel(kernels: ir.Operation, stem: str, operands: Sequence[ir.Value]) -> ir.Operation:
    """A kernel with an empty body that takes these. It sees a tensor map through a pointer."""
    by_value = {
        "llvm.byval": emit.attribute(descriptor_type()),
        "llvm.align": emit.attribute(64),
        "nvvm.grid_constant": ir.UnitAttr.get(),
    }
    is_map = [x.type == descriptor_type() for x in operands]
    inputs = [types.pointer() if flag else x.type for flag, x in zip(is_map, operands, strict=True)]
    name = "".join(c if c.isascii() and c.isalnum() else "_" for c in stem)  # As PTX allows.
    attributes = {
        "sym_name": fresh_symbol(kernels, name),
        "function_type": ir.Type.parse(f"!llvm.func<void ({', '.join(map(str, inputs))})>"),
        "arg_attrs": ir.ArrayAttr.get(
            [ir.DictAttr.get(by_value if flag else {}) for flag in is_map]
        ),
        "gpu.kernel": True,
        "nvvm.kernel": True,
    }
    with ir.InsertionPoint(body(kernels)):
        attributes = {key: emit.attribute(value) for key, value in attributes.items()}
        kernel = ir.Operation.create("llvm.func", attributes=attributes, regions=1).operation
    kernel.regions[0].blocks.append(*inputs)
    return kernel


def shared_memory(kernels: ir.Operation) -> ir.Value:
    """Inside a kernel: the address of its shared memory, aligned for the 128-byte swizzle."""
    if _SHARED not in symbols(kernels):
        attributes = {
            "sym_name": emit.attribute(_SHARED),
            "global_type": emit.attribute(ir.Type.parse("!llvm.array<0 x i8>")),
            "linkage": ir.Attribute.parse("#llvm.linkage<external>"),
            "addr_space": ir.IntegerAttr.get(types.i32(), 3),
            "alignment": emit.attribute(1024),
        }
        with ir.InsertionPoint.at_block_begin(body(kernels)):
            ir.Operation.create("llvm.mlir.global", attributes=attributes, regions=1)
    name, pointer = ir.FlatSymbolRefAttr.get(_SHARED), ir.Type.parse("!llvm.ptr<3>")
    address = emit.value("llvm.mlir.addressof", [], pointer, global_name=name)
    return emit.value("llvm.ptrtoint", [address], types.i32())


def multiprocessors() -> ir.Value:
    return rt.FrameWord.build(rt.Frame.PROCESSORS)


def launch(
    kernel: ir.Operation,
    operands: Sequence[ir.Value],
    blocks: ir.Value,
    threads: int,
    shared_bytes: int = 0,
    is_dependent: bool = False,
) -> None:
    one = emit.constant(1, types.i64())
    sizes = [blocks, one, one, emit.constant(threads, types.i64()), one, one]
    shared = emit.constant(shared_bytes, types.i32())
    op = emit.operation(
        "gpu.launch_func",
        [*sizes, shared, *operands],
        kernel=ir.SymbolRefAttr.get([_NAME, symbol_name(kernel)]),
        operandSegmentSizes=ir.DenseI32ArrayAttr.get([0, *[1] * 6, 0, 0, 0, 1, len(operands), 0]),
    )
    if is_dependent:
        op.attributes[rt.DEPENDENT_LAUNCH] = ir.UnitAttr.get()
