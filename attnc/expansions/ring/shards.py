"""Where the chunks of each rank's shard lie in the whole sequence."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import repeat
from typing import NamedTuple

from mlir import ir

from attnc.dialects import attn, ring, tile
from attnc.dialects.indexed import K2, TERM, Axes, M, describe_dim
from attnc.ir import emit, slices, types
from attnc.ir.diagnostics import error


class Chunk(NamedTuple):
    """Some queries or keys that lie together."""

    number: ir.Value  # Among the chunks of the whole sequence.
    start: ir.Value
    tensors: list[ir.Value]


class Shards:
    """A shard is one chunk. In zigzag order it is two: numbers `rank` and `2 * size - 1 - rank`."""

    def __init__(self, op: attn.AttentionLike, size: int) -> None:
        self.op, self.size, self.rank = op, size, ring.Rank.build(size)
        self.count = 2 if op.ring == "zigzag" else 1
        self.extent: dict[int | None, emit.Operand] = {None: 1, TERM: 2}  # Of a chunk.
        for x in op.inputs:
            for axis, dim in enumerate(x.axes):
                if dim is not None and dim not in self.extent:
                    self.extent[dim] = op.static_extent(dim) or emit.size(x.value, axis)
        self.total = {dim: emit.mul(self.extent[dim], size) for dim in (M, K2)}
        for dim, total in self.total.items():
            what = describe_dim(dim)
            if self.count > 1:
                self._check_zero(emit.rem(self.extent[dim], 2), f"{what} must be even in zigzag")
            excess = emit.maximum(emit.sub(total, tile.MAX_EXTENT), 0)
            self._check_zero(excess, f"{what} must be at most {tile.MAX_EXTENT} over all the ranks")
            self.extent[dim] = emit.div(self.extent[dim], self.count)

    def _check_zero(self, number: emit.Operand, message: str) -> None:
        if not isinstance(number, int):
            emit.check(emit.compare("eq", number, 0), message)
        elif number:
            raise error(self.op.op, message)

    def chunks(self, dim: int, rank: ir.Value, tensors: Sequence[ir.Value]) -> list[Chunk]:
        """`tensors` stand for the op's inputs that have `dim`, on that rank."""
        axes, length = (
            [x.axes.index(dim) for x in self.op.inputs if dim in x.axes],
            self.extent[dim],
        )
        if self.count == 1:
            return [Chunk(rank, emit.mul(rank, length), list(tensors))]

        def half(tensor: ir.Value, axis: int, offset: emit.Operand) -> ir.Value:
            ranges: list[slices.Range] = [(0, size, 1) for size in emit.sizes(tensor)]
            ranges[axis] = (offset, length, 1)
            if 0 in tensor.type.shape:  # Upstream allows no slice of it.
                return _zeros([size for _, size, _ in ranges], tensor.type.element_type)
            return slices.emit_slice(tensor, ranges)

        return [
            Chunk(number, emit.mul(number, length), list(map(half, tensors, axes, repeat(offset))))
            for number, offset in ((rank, 0), (emit.sub(2 * self.size - 1, rank), length))
        ]

    def zeros(self, axes: Axes) -> ir.Value:
        """For the sums over one chunk."""
        return _zeros([self.extent[dim] for dim in axes], types.accumulator(self.op.query.type))

    def zeros_like(self, operand: ir.Value, axes: Axes) -> ir.Value:
        """For the gradient of one chunk of an operand, or of all of one that has no axes."""
        sizes = emit.sizes(operand)
        for axis, dim in enumerate(axes):
            if dim in (M, K2) and self.count > 1:
                sizes[axis] = self.extent[dim]
        return _zeros(sizes, types.accumulator(operand.type))


def _zeros(sizes: Sequence[emit.Operand], scalar: ir.Type) -> ir.Value:
    operands = [emit.constant(0.0, scalar), *(x for x in sizes if isinstance(x, ir.Value))]
    return emit.value("tensor.splat", operands, types.tensor(sizes, scalar))


def joined(chunks: Sequence[ir.Value], axis: int, type_: ir.Type) -> ir.Value:
    """A shard of this type from its chunks' sums, which are rounded here, once."""
    chunk = ir.RankedTensorType.get(chunks[0].type.shape, type_.element_type)
    chunks = [x if x.type == chunk else emit.value("arith.truncf", [x], chunk) for x in chunks]
    shape = types.extents(chunk)
    if len(chunks) > 1:
        shape[axis] = (length := shape[axis]) and length * len(chunks)
        chunks = [
            emit.value("tensor.concat", chunks, types.tensor(shape, chunk.element_type), dim=axis)
        ]
    return chunks[0] if chunks[0].type == type_ else emit.value("tensor.cast", chunks, type_)
