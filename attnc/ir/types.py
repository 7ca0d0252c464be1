"""Short names for MLIR types, and questions about them."""

from __future__ import annotations

from collections.abc import Sequence

from mlir import ir

QUANTIZED = ("f8E4M3FN", "f8E5M2", "i8")


def i1() -> ir.Type:
    return ir.IntegerType.get_signless(1)


def i8() -> ir.Type:
    return ir.IntegerType.get_signless(8)


def i16() -> ir.Type:
    return ir.IntegerType.get_signless(16)


def i32() -> ir.Type:
    return ir.IntegerType.get_signless(32)


def i64() -> ir.Type:
    return ir.IntegerType.get_signless(64)


def index() -> ir.Type:
    return ir.IndexType.get()


def f64() -> ir.Type:
    return ir.F64Type.get()


def f16() -> ir.Type:
    return ir.F16Type.get()


def e4m3() -> ir.Type:
    return ir.Float8E4M3FNType.get()


def f32() -> ir.Type:
    return ir.F32Type.get()


def pointer() -> ir.Type:
    return ir.Type.parse("!llvm.ptr")


def element(type_: ir.Type) -> ir.Type:
    """The element type of a shaped type; a scalar type itself."""
    return type_.element_type if isinstance(type_, ir.ShapedType) else type_


def with_element(type_: ir.Type, new: ir.Type) -> ir.Type:
    """A vector or scalar type of the same shape."""
    return ir.VectorType.get(type_.shape, new) if isinstance(type_, ir.VectorType) else new


def is_float(type_: ir.Type) -> bool:
    return isinstance(element(type_), ir.FloatType)


def is_half(type_: ir.Type) -> bool:
    return isinstance(element(type_), ir.F16Type | ir.BF16Type)


def is_quantized(type_: ir.Type) -> bool:
    """Whether it has one of the types of 8 bits that a load can widen."""
    return str(element(type_)) in QUANTIZED


def is_tile(type_: ir.Type) -> bool:
    return isinstance(type_, ir.VectorType) and type_.rank == 2


def is_memref(type_: ir.Type) -> bool:
    return isinstance(type_, ir.MemRefType)


def size_bytes(type_: ir.Type) -> int:
    """Of one element in memory. A bool takes a byte."""
    scalar = element(type_)
    return 8 if isinstance(scalar, ir.IndexType) else (int(scalar.width) + 7) // 8


def accumulator(type_: ir.Type) -> ir.Type:
    """The type in which sums of these elements are kept."""
    return element(type_) if isinstance(element(type_), ir.F64Type) else f32()


def widened(tensor_type: ir.Type) -> ir.Type:
    """A tensor of the same shape, for sums of these elements."""
    return ir.RankedTensorType.get(tensor_type.shape, accumulator(tensor_type))


def extents(type_: ir.Type) -> list[int | None]:
    """The shape, with None for a dynamic size."""
    return [None if type_.is_dynamic_dim(i) else size for i, size in enumerate(type_.shape)]


def _shape(sizes: Sequence[object]) -> list[int]:
    return [size if isinstance(size, int) else ir.ShapedType.get_dynamic_size() for size in sizes]


def tensor(sizes: Sequence[object], scalar: ir.Type) -> ir.Type:
    """Any size that is not a Python int is dynamic."""
    return ir.RankedTensorType.get(_shape(sizes), scalar)


def contiguous(sizes: Sequence[object], scalar: ir.Type) -> ir.Type:
    return ir.MemRefType.get(_shape(sizes), scalar)


def strided(sizes: Sequence[object], scalar: ir.Type) -> ir.Type:
    """A memref whose strides and offset are all run-time values."""
    dynamic = ir.ShapedType.get_dynamic_stride_or_offset()
    layout = ir.StridedLayoutAttr.get(dynamic, [dynamic] * len(sizes))
    return ir.MemRefType.get(_shape(sizes), scalar, layout=layout)
