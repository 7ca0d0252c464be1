"""Writes the kernel of `attn.merge`."""

from __future__ import annotations

from collections.abc import Sequence

from mlir import ir

from attnc.dialects import parts, tile
from attnc.dialects.indexed import TERM, M, Mapped, N
from attnc.ir import emit, types
from attnc.kernels.attention.rows import Position
from attnc.kernels.attention.softmax_results import Partial, merged, no_keys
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
    dims = [*range(op.batch_rank), M]
    counts = [*(extent[dim] for dim in dims), emit.maximum(emit.ceil_div(extent[N], rows), 1)]
    with kernel("merge", counts, first=[x.value for x in operands]) as tasks:
        *indices, block = tasks.body.arguments
        at: Position = {**dict(zip(dims, indices, strict=True)), N: emit.mul(block, rows)}

        def read(operand: Mapped, term: int = 0) -> ir.Value:
            shape = [rows if N in operand.axes else 1, 1]
            type_ = ir.VectorType.get(shape, operand.value.type.element_type)
            load = tile.Load.at([operand.value], *_place(operand, at | {TERM: term}), [type_])
            return emit.convert(load.result, scalar)

        state = no_keys(*(ir.VectorType.get([height, 1], scalar) for height in (1, rows)))
        for means, lse in zip(pairs[::2], pairs[1::2], strict=True):
            terms = (read(lse, term) for term in range(1 + op.terms))
            part = (
                Partial(read(means), *terms) if op.terms else Partial.with_lse(read(means), *terms)
            )
            state = merged(state, [part])
        result = Partial.of(state)
        _write(result.mean, named["out"], at)
        if "lse" in named and op.terms:
            for term, value in enumerate(result.terms):
                _write(value, named["lse"], at | {TERM: term})
        elif "lse" in named:
            _write(result.log_sum_exp(), named["lse"], at)


def _place(operand: Mapped, at: Position) -> tuple[list[tile.Piece], list[int]]:
    axis = operand.axes.index(N) if N in operand.axes else tile.UNIT
    return [tile.Piece(operand.indices(at))], [axis, tile.UNIT]


def _write(value: ir.Value, operand: Mapped, at: Position) -> None:
    narrowed = emit.convert(value, operand.value.type.element_type)
    tile.Store.at([narrowed, operand.value], *_place(operand, at))
