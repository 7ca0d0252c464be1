"""Builders for raw pointers, and for memrefs seen as an address with strides."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.ir import emit, types

_DYNAMIC_INDEX = -(2**31)  # How llvm.getelementptr marks an index that is an operand.


@dataclass(frozen=True)
class Strided:
    """A memref as index arithmetic sees it. Strides may be zero or negative."""

    address: ir.Value
    sizes: list[emit.Operand]
    stride_bytes: list[ir.Value]

    @classmethod
    def of(cls, memref: ir.Value) -> Strided:
        _, offset, strides = metadata(memref)
        base = emit.value("memref.extract_aligned_pointer_as_index", [memref], types.index())
        width = types.size_bytes(memref.type)
        strides = [emit.mul(stride, width) for stride in strides]
        return cls(emit.add(base, emit.mul(offset, width)), emit.sizes(memref), strides)

    def pointer(self, indices: Sequence[emit.Operand]) -> ir.Value:
        address = self.address
        for index, stride in zip(indices, self.stride_bytes, strict=True):
            address = emit.add(address, emit.mul(index, stride))
        return to_pointer(address)


def metadata(memref: ir.Value) -> tuple[ir.Value, ir.Value, list[ir.Value]]:
    """The base buffer, and the offset and strides in elements."""
    rank = memref.type.rank
    results = [types.contiguous([], memref.type.element_type), *[types.index()] * (1 + 2 * rank)]
    base, offset, *rest = emit.operation(
        "memref.extract_strided_metadata", [memref], results
    ).results
    return base, offset, rest[rank:]


def reinterpret(
    base: ir.Value,
    offset: emit.Operand,
    sizes: Sequence[emit.Operand],
    strides: Sequence[emit.Operand],
) -> ir.Value:
    """A view of `base` whose type leaves its offset and strides dynamic."""
    result = types.strided(sizes, base.type.element_type)
    dynamic_sizes = [size for size in sizes if isinstance(size, ir.Value)]
    dynamic = ir.ShapedType.get_dynamic_stride_or_offset()
    return emit.value(
        "memref.reinterpret_cast",
        [base, emit.constant(offset), *dynamic_sizes, *map(emit.constant, strides)],
        result,
        static_offsets=[dynamic],
        static_sizes=result.shape,
        static_strides=[dynamic] * len(sizes),
        operandSegmentSizes=ir.DenseI32ArrayAttr.get([1, 1, len(dynamic_sizes), len(sizes)]),
    )


def row_major(base: ir.Value, sizes: Sequence[emit.Operand]) -> ir.Value:
    """A view of the start of `base`, with these sizes and no gaps."""
    strides = [emit.product(sizes[axis + 1 :]) for axis in range(len(sizes))]
    return reinterpret(base, 0, sizes, strides)


def to_address(pointer: ir.Value) -> ir.Value:
    return emit.value("llvm.ptrtoint", [pointer], types.i64())


def to_pointer(address: ir.Value) -> ir.Value:
    return emit.value("llvm.inttoptr", [emit.convert(address, types.i64())], types.pointer())


def advance(pointer: ir.Value, offset_bytes: emit.Operand) -> ir.Value:
    return emit.value(
        "llvm.getelementptr",
        [pointer, emit.convert(offset_bytes, types.i64())],
        pointer.type,
        rawConstantIndices=ir.DenseI32ArrayAttr.get([_DYNAMIC_INDEX]),
        elem_type=types.i8(),
    )


def load(pointer: ir.Value, type_: ir.Type, alignment: int | None = None) -> ir.Value:
    return emit.value("llvm.load", [pointer], type_, alignment=alignment)


def store(value: ir.Value, pointer: ir.Value, alignment: int | None = None) -> None:
    emit.operation("llvm.store", [value, pointer], alignment=alignment)


def stack_slot(type_: ir.Type, alignment: int | None = None) -> ir.Value:
    one = emit.constant(1, types.i32())
    return emit.value("llvm.alloca", [one], types.pointer(), elem_type=type_, alignment=alignment)


def array_type(count: int, scalar: ir.Type) -> ir.Type:
    return ir.Type.parse(f"!llvm.array<{count} x {scalar}>")


def struct_type(fields: Sequence[ir.Type]) -> ir.Type:
    return ir.Type.parse(f"!llvm.struct<({', '.join(map(str, fields))})>")


def lowered_type(type_: ir.Type) -> ir.Type:
    """What upstream's conversion to LLVM makes of an index, a float of 8 bits or a memref."""
    if isinstance(type_, ir.FloatType) and type_.width == 8:
        return types.i8()
    if not isinstance(type_, ir.MemRefType):
        return types.i64() if type_ == types.index() else type_
    arrays = [array_type(type_.rank, types.i64())] * 2 if type_.rank else []
    return struct_type([types.pointer(), types.pointer(), types.i64(), *arrays])


def cast(value: ir.Value, type_: ir.Type) -> ir.Value:
    """Between a type and its `lowered_type`. The cast cancels out in the conversion to LLVM."""
    if value.type == type_:
        return value
    return emit.value("builtin.unrealized_conversion_cast", [value], type_)


def pack(values: Sequence[ir.Value]) -> ir.Value:
    """One LLVM struct of scalars and memrefs."""
    fields = [cast(x, lowered_type(x.type)) for x in values]
    packed = emit.value("llvm.mlir.poison", [], struct_type([x.type for x in fields]))
    for i, field in enumerate(fields):
        packed = emit.value("llvm.insertvalue", [packed, field], packed.type, position=[i])
    return packed


def packed_type(fields: Sequence[ir.Type]) -> ir.Type:
    return struct_type([lowered_type(type_) for type_ in fields])


def unpack(packed: ir.Value, fields: Sequence[ir.Type]) -> list[ir.Value]:
    return [
        cast(emit.value("llvm.extractvalue", [packed], lowered_type(type_), position=[i]), type_)
        for i, type_ in enumerate(fields)
    ]


def contiguous_at(pointer: ir.Value, type_: ir.Type) -> ir.Value:
    """The memref of this static, contiguous type that starts at `pointer`."""
    strides = [math.prod(type_.shape[axis + 1 :]) for axis in range(type_.rank)]
    return describe(pointer, type_.shape, strides, type_)


def describe(
    pointer: ir.Value,
    sizes: Sequence[emit.Operand],
    strides: Sequence[emit.Operand],
    type_: ir.Type,
) -> ir.Value:
    """The memref of this type whose first element is at `pointer`."""
    fields: dict[tuple[int, ...], emit.Operand] = {(0,): pointer, (1,): pointer, (2,): 0}
    for axis, pair in enumerate(zip(sizes, strides, strict=True)):
        fields[3, axis], fields[4, axis] = (
            emit.convert(x, types.i64()) if isinstance(x, ir.Value) else x for x in pair
        )
    descriptor = emit.value("llvm.mlir.poison", [], lowered_type(type_))
    for position, field in fields.items():
        operands = [descriptor, emit.constant(field, types.i64())]
        descriptor = emit.value("llvm.insertvalue", operands, descriptor.type, position=position)
    return cast(descriptor, type_)
