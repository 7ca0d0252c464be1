"""Writes the kernel of `attn.merge`."""

from __future__ import annotations

from collections.abc import Sequence

from mlir import ir

from attnc import targets
from attnc.dialects import parts, tile
from attnc.dialects.indexed import PART, TERM, M, Mapped, N
from attnc.ir import emit, types
from attnc.kernels.attention import varlen
from attnc.kernels.attention.online_softmax import OnlineSoftmax, State, log_sum_exp
from attnc.kernels.attention.rows import Position, below, positions
from attnc.kernels.attention.scalars import Scale
from attnc.kernels.outline import kernel

_MOST_ROWS, _ROW_GRAIN = 256, 16
_GPU_PARTS_PER_STEP = 8  # Their reads are under way together. A CPU gains nothing by that.


def emit_merge_kernel(
    op: parts.Merge,
    operands: Sequence[Mapped],
    extent: dict[int, emit.Operand],
    target: targets.Target,
) -> None:
    """A task is one query: a softmax over its parts' lses, which weighs their results.

    The value dim runs down the tile's rows and the parts along its columns.
    """
    named = {x.role: x for x in operands}
    pairs = [x for x in operands if x.role.startswith("part")]
    width = op.static_extent(N) or _MOST_ROWS // 2
    rows = min(emit.ceil_div(width, _ROW_GRAIN) * _ROW_GRAIN, _MOST_ROWS)
    step = _GPU_PARTS_PER_STEP if op.has("split") and isinstance(target, targets.Gpu) else 1
    scalar = types.accumulator(pairs[0].value.type)
    softmax = OnlineSoftmax(scalar, Scale.of(1.0, scalar))
    dims = [*range(op.batch_rank), M]
    counts = [*(extent[dim] for dim in dims), emit.maximum(emit.ceil_div(extent[N], rows), 1)]

    def fold(state: State, pair: Sequence[Mapped], at: Position, end: emit.Operand = 1) -> State:
        def read(operand: Mapped, term: int = 0) -> ir.Value:
            shape = [rows if N in operand.axes else 1, step]
            return emit.convert(_read(operand, at | {TERM: term}, shape, end), softmax.scalar)

        values, scores = map(read, pair)
        sums = read(pair[1], 1) if TERM in pair[1].axes else None
        state, weighted = softmax.merge(state, values, scores, sums)
        return state._replace(acc=tile.Reduce.build("add", weighted, state.acc))

    with kernel("merge", counts, first=[x.value for x in operands]) as tasks:
        *indices, block = tasks.body.arguments
        at: Position = {**dict(zip(dims, indices, strict=True)), N: emit.mul(block, rows)}
        zeros = emit.constant(0.0, ir.VectorType.get([rows, 1], softmax.scalar))
        state = softmax.start(1, 1, None)._replace(acc=zeros)
        if op.has("split"):
            own = varlen.Span(0, extent[PART])
            if "ends" in named:
                own = varlen.parts_of(named["ends"].value, extent[PART], at[0])
            end = own.end

            def each(part: ir.Value, *carried: ir.Value) -> State:
                return fold(State(*carried), pairs, at | {PART: part}, end)

            state = State(*emit.loop(own.start, end, step, state, each))
        else:
            for first in range(0, len(pairs), 2):
                state = fold(state, pairs[first : first + 2], at)
        _write(softmax.output(state, 1.0), named["out"], at)
        if "lse" in named and op.has("terms"):
            for term, value in enumerate(softmax.terms(state)):
                _write(value, named["lse"], at | {TERM: term})
        elif "lse" in named:
            _write(log_sum_exp(*softmax.terms(state)), named["lse"], at)


def _place(operand: Mapped, at: Position) -> tuple[list[tile.Piece], list[int]]:
    axis = operand.axes.index(N) if N in operand.axes else tile.UNIT
    return [tile.Piece([0 if dim is None else at[dim] for dim in operand.axes])], [axis, tile.UNIT]


def _read(operand: Mapped, at: Position, shape: list[int], end: emit.Operand) -> ir.Value:
    """Parts from `end` on read as zeros."""
    type_ = ir.VectorType.get(shape, operand.value.type.element_type)
    if shape[1] == 1:
        return tile.Load.at([operand.value], *_place(operand, at), [type_]).result
    numbers = positions(at[PART], [1, shape[1]])
    spread = {
        PART: emit.select(below(numbers, end), numbers, -1),
        N: positions(at[N], [shape[0], 1]),
    }
    (piece,), _ = _place(operand, at | spread)
    indices = [emit.broadcast(emit.convert(x, types.i32()), shape) for x in piece.indices]
    return tile.Gather.create([operand.value, *indices], [type_]).result


def _write(value: ir.Value, operand: Mapped, at: Position) -> None:
    narrowed = emit.convert(value, operand.value.type.element_type)
    tile.Store.at([narrowed, operand.value], *_place(operand, at))
