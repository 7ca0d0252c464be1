"""One view of every linalg op that is a loop nest with a scalar body, named or generic."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from mlir import ir
from mlir.dialects import linalg

from attnc.ir import emit, types
from attnc.ir.rewrite import body, ops, producer, terminator

# An operand, and for each axis a loop, an expression of loops, or None for 0.
Mapped = tuple[ir.Value, Sequence[int | ir.AffineExpr | None]]


class Structured:
    def __init__(self, op: ir.Operation, maps: list[ir.AffineMap]) -> None:
        self.op, self.block = op, body(op)
        self.maps = maps
        self.operands = list(op.operands)
        self.yielded = list(terminator(self.block).operands)
        self.input_count = len(self.operands) - len(self.yielded)

    @classmethod
    def of(cls, op: ir.Operation | None) -> Structured | None:
        if op is None or not op.name.startswith("linalg.") or not len(op.regions):
            return None
        maps = linalg.get_indexing_maps(op)
        return None if maps is None else cls(op, [item.value for item in maps])

    @property
    def loop_count(self) -> int:
        return int(self.maps[0].n_dims)

    def dims(self, operand: int) -> list[int | None]:
        """The loop that indexes each axis, or None where the index is anything else."""
        exprs = self.maps[operand].results
        return [x.position if isinstance(x, ir.AffineDimExpr) else None for x in exprs]

    @property
    def reduced(self) -> list[int]:
        """The loops that some result does not have."""
        outputs = [self.dims(i) for i in range(self.input_count, len(self.operands))]
        return [d for d in range(self.loop_count) if any(d not in dims for dims in outputs)]

    def output_of(self, result: ir.Value) -> int:
        """The number of the operand that a result starts from."""
        return self.input_count + list(self.op.results).index(result)

    def source_of(self, loop: int) -> tuple[ir.Value, int]:
        """The first operand and axis that have the loop's extent."""
        found = ((x, self.dims(i)) for i, x in enumerate(self.operands))
        return next((x, dims.index(loop)) for x, dims in found if loop in dims)

    @property
    def is_matmul(self) -> bool:
        """Whether it sums products of two float operands."""
        if len(self.operands) != 3 or not self.reduced or not types.is_float(self.operands[2].type):
            return False
        names = [op.name for op in ops(self.block)[:-1] if op.name != "arith.extf"]
        total = producer(self.yielded[-1], "arith.addf")
        return names == ["arith.mulf", "arith.addf"] and total is not None


def emit_empty(sizes: Sequence[emit.Operand], scalar: ir.Type) -> ir.Value:
    dynamic = [size for size in sizes if isinstance(size, ir.Value)]
    return emit.value("tensor.empty", dynamic, types.tensor(sizes, scalar))


def emit_mapped(
    operands: Sequence[Mapped], loops: int, compute: Callable[..., ir.Value]
) -> ir.Value:
    """The last operand is the output. A memref is written in place, and returned as it is."""

    def to_expr(axis: int | ir.AffineExpr | None) -> ir.AffineExpr:
        if axis is None:
            return ir.AffineConstantExpr.get(0)
        return ir.AffineDimExpr.get(axis) if isinstance(axis, int) else axis

    *inputs, (result, kept) = operands
    maps = [ir.AffineMap.get(loops, 0, list(map(to_expr, axes))) for _, axes in operands]
    kinds = ("parallel" if loop in kept else "reduction" for loop in range(loops))
    op = linalg.GenericOp(
        [] if types.is_memref(result.type) else [result.type],
        [x for x, _ in inputs],
        [result],
        ir.ArrayAttr.get(list(map(ir.AffineMapAttr.get, maps))),
        ir.ArrayAttr.get([ir.Attribute.parse(f"#linalg.iterator_type<{x}>") for x in kinds]),
    )
    block = op.regions[0].blocks.append(*(types.element(x.type) for x, _ in operands))
    with ir.InsertionPoint(block):
        emit.operation("linalg.yield", [compute(*block.arguments)])
    return next(iter(op.results), result)


def emit_generic(
    inputs: Sequence[Mapped], result: ir.Value, compute: Callable[..., ir.Value]
) -> ir.Value:
    """Fill `result`, a tensor or a memref, element by element."""
    rank = result.type.rank
    return emit_mapped(
        [*inputs, (result, range(rank))], rank, lambda *values: compute(*values[:-1])
    )


def emit_reduction(source: ir.Value, axis: int, combiner: str, initial: float) -> ir.Value:
    every, scalar = range(source.type.rank), source.type.element_type
    rows = [i for i in every if i != axis]
    empty = emit_empty([emit.size(source, i) for i in rows], scalar)
    start = emit_generic([], empty, lambda: emit.constant(initial, scalar))
    return emit_mapped(
        [(source, every), (start, rows)], len(every), lambda *x: emit.apply(combiner, *x)
    )


def emit_matmul(
    factors: Sequence[Mapped], sizes: Sequence[emit.Operand], loops: int, scalar: ir.Type
) -> ir.Value:
    """The first loops are the result's, which has these sizes. It sums over the others."""
    zeros = emit_generic([], emit_empty(sizes, scalar), lambda: emit.constant(0.0, scalar))

    def add(a: ir.Value, b: ir.Value, total: ir.Value) -> ir.Value:
        return emit.add(total, emit.mul(emit.convert(a, scalar), emit.convert(b, scalar)))

    return emit_mapped([*factors, (zeros, range(len(sizes)))], loops, add)


def emit_position(loop: int) -> ir.Value:
    """Inside a linalg op's body: the index of one of its loops."""
    return emit.value("linalg.index", [], types.index(), dim=loop)
