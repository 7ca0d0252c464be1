"""Reads and updates memory at indices that the kernel computes, which may be out of range."""

from __future__ import annotations

from collections.abc import Sequence

from mlir import ir
from mlir.dialects import llvm

from attnc.ir import emit, memory, types


def holds(memref: ir.Value, indices: Sequence[ir.Value]) -> ir.Value:
    """Whether these, the indices of a memref's first axes, are in range."""
    inside = emit.constant(True, types.i1())
    for index, size in zip(indices, emit.sizes(memref), strict=False):
        inside = emit.bit_and(inside, emit.compare("ult", index, size))
    return inside


def element(memref: ir.Value, indices: Sequence[ir.Value]) -> ir.Value:
    """One element, or zero if it is out of range."""
    scalar = memref.type.element_type
    return emit.branch(
        holds(memref, indices),
        lambda: [emit.load(memref, *indices)],
        lambda: [emit.constant(0, scalar)],
        [scalar],
    )[0]


def addresses(memref: ir.Value, indices: Sequence[ir.Value], lanes: int) -> list[ir.Value]:
    """For each lane of the indices: its element's address, and whether that is in range."""
    view = memory.Strided.of(memref)

    def spread(x: emit.Operand) -> ir.Value:
        return emit.broadcast(emit.convert(x, types.i64()), [lanes])

    address = spread(view.address)
    inside = emit.constant(True, ir.VectorType.get([lanes], types.i1()))
    for index, size, stride in zip(indices, view.sizes, view.stride_bytes, strict=True):
        index = emit.convert(index, types.i64())
        address = emit.add(address, emit.mul(index, spread(stride)))
        inside = emit.bit_and(inside, emit.compare("ult", index, spread(size)))
    return [address, inside]


def _pointers(memref: ir.Value, indices: Sequence[ir.Value], lanes: int) -> list[ir.Value]:
    address, inside = addresses(memref, indices, lanes)
    pointers = emit.value("llvm.inttoptr", [address], ir.VectorType.get([lanes], types.pointer()))
    return [pointers, inside]


def fetch_add(terms: ir.Value, memref: ir.Value, indices: Sequence[ir.Value]) -> ir.Value:
    """Add each lane's term atomically. Returns what was there, or zero where nothing is added."""
    (lanes,), is_float = terms.type.shape, types.is_float(terms.type)
    pointers, inside = _pointers(memref, indices, lanes)
    matters = emit.bit_and(inside, emit.compare("une" if is_float else "ne", terms, 0))
    kind = llvm.AtomicBinOp.fadd if is_float else llvm.AtomicBinOp.add

    def add(lane: ir.Value, found: ir.Value) -> list[ir.Value]:
        active, pointer, term = (llvm.extractelement(x, lane) for x in (matters, pointers, terms))

        def with_old() -> list[ir.Value]:
            old = llvm.atomicrmw(kind, pointer, term, llvm.AtomicOrdering.monotonic)
            return [llvm.insertelement(found, old, lane)]

        return emit.branch(active, with_old, lambda: [found], [found.type])

    return emit.loop(emit.constant(0, types.i32()), lanes, 1, [emit.constant(0, terms.type)], add)[
        0
    ]


def gather(memref: ir.Value, indices: Sequence[ir.Value], lanes: int) -> ir.Value:
    """One element for each lane of the indices, or zero for a lane that is out of range."""
    (pointers, inside), scalar = _pointers(memref, indices, lanes), memref.type.element_type
    bits = ir.VectorType.get([lanes], ir.IntegerType.get_signless(8 * types.size_bytes(scalar)))
    alignment = ir.IntegerAttr.get(types.i32(), 1)
    operands = [pointers, inside, emit.constant(0, bits)]
    loaded = emit.value("llvm.intr.masked.gather", operands, bits, alignment=alignment)
    return emit.compare("ne", loaded, 0) if scalar == types.i1() else emit.bitcast(loaded, scalar)
