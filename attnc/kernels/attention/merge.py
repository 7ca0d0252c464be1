"""Writes the kernel of `attn.merge`."""

from __future__ import annotations

from collections.abc import Sequence

from mlir import ir

from attnc.dialects import parts, tile
from attnc.dialects.indexed import TERM, M, Mapped, N
from attnc.ir import emit, types
from attnc.kernels.attention.online_softmax import OnlineSoftmax, State, log_sum_exp
from attnc.kernels.attention.rows import Position
from attnc.kernels.attention.scalars import Scale
from attnc.kernels.outline import kernel

_MOST_ROWS, _ROW_GRAIN = 256, 16


class RowMerge:
    """Merges the partial results of one query: a softmax over their lses, which weighs them.

    The value dim runs down the rows of its tiles, `height` at a time, and parts along the columns.
    """

    def __init__(self, scalar: ir.Type, width: int) -> None:
        self.softmax = OnlineSoftmax(scalar, Scale.of(1.0, scalar))
        self.height = min(emit.ceil_div(width, _ROW_GRAIN) * _ROW_GRAIN, _MOST_ROWS)

    def start(self) -> State:
        zeros = emit.constant(0.0, ir.VectorType.get([self.height, 1], self.softmax.scalar))
        return self.softmax.start(1, 1, None)._replace(acc=zeros)

    def add(self, state: State, means: ir.Value, *lse: ir.Value) -> State:
        """The lse is whole, or its two terms."""
        state, weighted = self.softmax.merge(state, means, *lse)
        return state._replace(acc=tile.Reduce.build("add", weighted, state.acc))

    def store(
        self,
        state: State,
        results: dict[str, Mapped],
        at: Position,
        end: emit.Operand | None = None,
    ) -> None:
        """`end` is where its part of the value dim ends, if not with the array."""
        _write(self.softmax.output(state, 1.0), results["out"], at, end)
        if "lse" in results and TERM in results["lse"].axes:
            for term, value in enumerate(self.softmax.terms(state)):
                _write(value, results["lse"], at | {TERM: term})
        elif "lse" in results:
            _write(log_sum_exp(*self.softmax.terms(state)), results["lse"], at)


def emit_merge_kernel(
    op: parts.Merge, operands: Sequence[Mapped], extent: dict[int, emit.Operand]
) -> None:
    """A task is one query."""
    pairs = [x for x in operands if x.role.startswith("part")]
    scalar = types.accumulator(pairs[0].value.type)
    merge = RowMerge(scalar, op.static_extent(N) or _MOST_ROWS // 2)
    dims, blocks = [*range(op.batch_rank), M], emit.ceil_div(extent[N], merge.height)
    counts = [*(extent[dim] for dim in dims), emit.maximum(blocks, 1)]
    with kernel("merge", counts, first=[x.value for x in operands]) as tasks:
        *indices, block = tasks.body.arguments
        at: Position = {**dict(zip(dims, indices, strict=True)), N: emit.mul(block, merge.height)}

        def read(operand: Mapped, term: int = 0) -> ir.Value:
            shape = [merge.height if N in operand.axes else 1, 1]
            type_ = ir.VectorType.get(shape, operand.value.type.element_type)
            load = tile.Load.at([operand.value], *_place(operand, at | {TERM: term}), [type_])
            return emit.convert(load.result, scalar)

        state = merge.start()
        for means, lse in zip(pairs[::2], pairs[1::2], strict=True):
            state = merge.add(state, read(means), *(read(lse, i) for i in range(1 + op.terms)))
        merge.store(state, {x.role: x for x in operands}, at)


def _place(
    operand: Mapped, at: Position, end: emit.Operand | None = None
) -> tuple[list[tile.Piece], list[int]]:
    axis = operand.axes.index(N) if N in operand.axes else tile.UNIT
    indices = [0 if dim is None else at[dim] for dim in operand.axes]
    return [tile.Piece(indices, end)], [axis, tile.UNIT]


def _write(value: ir.Value, operand: Mapped, at: Position, end: emit.Operand | None = None) -> None:
    narrowed = emit.convert(value, operand.value.type.element_type)
    tile.Store.at([narrowed, operand.value], *_place(operand, at, end))
