"""Writes the kernel of `attn.merge`."""

from __future__ import annotations

from collections.abc import Sequence

from mlir import ir

from attnc.dialects import parts, tile
from attnc.dialects.indexed import TERM, M, Mapped, N
from attnc.ir import emit, types
from attnc.kernels.attention.online_softmax import OnlineSoftmax, log_sum_exp
from attnc.kernels.attention.rows import Position
from attnc.kernels.attention.scalars import Scale
from attnc.kernels.outline import kernel

_MOST_ROWS, _ROW_GRAIN = 256, 16


def emit_merge_kernel(
    op: parts.Merge, operands: Sequence[Mapped], extent: dict[int, emit.Operand]
) -> None:
    """A task is one query: a softmax over its parts' lses, which weighs their results.

    The value dim runs down the tile's rows.
    """
    named = {x.role: x for x in operands}
    pairs = [x for x in operands if x.role.startswith("part")]
    width = op.static_extent(N) or _MOST_ROWS // 2
    rows = min(emit.ceil_div(width, _ROW_GRAIN) * _ROW_GRAIN, _MOST_ROWS)
    scalar = types.accumulator(pairs[0].value.type)
    softmax, dims = OnlineSoftmax(scalar, Scale.of(1.0, scalar)), [*range(op.batch_rank), M]
    counts = [*(extent[dim] for dim in dims), emit.maximum(emit.ceil_div(extent[N], rows), 1)]
    with kernel("merge", counts, first=[x.value for x in operands]) as tasks:
        *indices, block = tasks.body.arguments
        at: Position = {**dict(zip(dims, indices, strict=True)), N: emit.mul(block, rows)}

        def read(operand: Mapped, term: int = 0) -> ir.Value:
            shape = [rows if N in operand.axes else 1, 1]
            type_ = ir.VectorType.get(shape, operand.value.type.element_type)
            load = tile.Load.at([operand.value], *_place(operand, at | {TERM: term}), [type_])
            return emit.convert(load.result, scalar)

        zeros = emit.constant(0.0, ir.VectorType.get([rows, 1], scalar))
        state = softmax.start(1, 1, None)._replace(acc=zeros)
        for means, lse in zip(pairs[::2], pairs[1::2], strict=True):
            terms = (read(lse, term) for term in range(1 + op.terms))
            state, weighted = softmax.merge(state, read(means), *terms)
            state = state._replace(acc=emit.add(state.acc, weighted))
        _write(softmax.output(state, 1.0), named["out"], at)
        if "lse" in named and op.terms:
            for term, value in enumerate(softmax.terms(state)):
                _write(value, named["lse"], at | {TERM: term})
        elif "lse" in named:
            _write(log_sum_exp(*softmax.terms(state)), named["lse"], at)


def _place(operand: Mapped, at: Position) -> tuple[list[tile.Piece], list[int]]:
    axis = operand.axes.index(N) if N in operand.axes else tile.UNIT
    return [tile.Piece(operand.indices(at))], [axis, tile.UNIT]


def _write(value: ir.Value, operand: Mapped, at: Position) -> None:
    narrowed = emit.convert(value, operand.value.type.element_type)
    tile.Store.at([narrowed, operand.value], *_place(operand, at))
