"""Writes the tile-level kernel of a batched matrix product. Products that are alike share one."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.dialects import emit, tile, types
from attnc.dialects.rewrite import body, enclosing, fresh_symbol
from attnc.targets import Cpu, Target

M, N, K = -3, -2, -1  # Batch dims count from 0.

# A memref, and the dim of each axis: None for one of size 1.
Operand = tuple[ir.Value, Sequence[int | None]]

_CPU_TILE = {M: 256, N: 192, K: 256}
_GPU_TILES = {2: {M: 128, N: 128, K: 64}, 4: {M: 64, N: 64, K: 32}, 8: {M: 64, N: 32, K: 32}}


@dataclass(frozen=True)
class _Kind:
    arguments: tuple[ir.Type, ...]
    dims: tuple[tuple[int | None, ...], ...]
    tile: tuple[int, ...]  # Along M, N and K.


class ProductKernels:
    def __init__(self, target: Target) -> None:
        self._on_cpu = isinstance(target, Cpu)
        self._names: dict[_Kind, str] = {}

    def call(self, lhs: Operand, rhs: Operand, result: Operand) -> None:
        operands = (lhs, rhs, result)
        extents = {
            d: emit.size(x, i) for x, dims in operands for i, d in enumerate(dims) if d is not None
        }
        if self._on_cpu:
            sizes = {dim: _width(extents[dim], widest) for dim, widest in _CPU_TILE.items()}
            sizes[M] = _CPU_TILE[M]  # Rows past the edge cost nothing.
        else:
            sizes = _GPU_TILES[types.size_bytes(lhs[0].type)]
            tiles = (
                emit.ceil_div(extents[dim], sizes.get(dim, 1))
                for dim in result[1]
                if dim is not None
            )
            for size in (emit.product(list(tiles)), *extents.values()):
                if not isinstance(size, int) or size > tile.MAX_EXTENT:
                    message = f"a matrix product's sizes must be at most {tile.MAX_EXTENT}"
                    emit.check(emit.compare("ule", size, tile.MAX_EXTENT), message)
        arguments = [types.strided([None] * x.type.rank, x.type.element_type) for x, _ in operands]
        kind = _Kind(tuple(arguments), tuple(tuple(x[1]) for x in operands), tuple(sizes.values()))
        if kind not in self._names:
            self._names[kind] = self._emit(kind)
        pairs = zip(operands, arguments, strict=True)
        emit.call(self._names[kind], [emit.value("memref.cast", [x], to) for (x, _), to in pairs])

    def _emit(self, kind: _Kind) -> str:
        caller = ir.InsertionPoint.current.block.owner.operation
        name = fresh_symbol(enclosing(caller, "builtin.module"), "product")
        with ir.InsertionPoint(caller):
            function = emit.function(name, kind.arguments)
        function.attributes[tile.KERNEL] = ir.UnitAttr.get()
        with ir.InsertionPoint(body(function)):
            self._emit_tasks(kind, *zip(body(function).arguments, kind.dims, strict=True))
            emit.operation("func.return")
        return name

    def _emit_tasks(self, kind: _Kind, lhs: Operand, rhs: Operand, result: Operand) -> None:
        sizes: dict[int | None, int] = dict(zip((M, N, K), kind.tile, strict=True))
        scalar, depth = types.accumulator(lhs[0].type), emit.size(lhs[0], lhs[1].index(K))
        counts = [
            emit.ceil_div(emit.size(result[0], axis), sizes[dim])
            if dim in sizes
            else emit.size(result[0], axis)
            for axis, dim in enumerate(result[1])
        ]
        with tile.Tasks.build(counts) as tasks:
            pairs = zip(result[1], tasks.body.arguments, strict=True)
            at = {dim: emit.mul(index, sizes.get(dim, 1)) for dim, index in pairs}

            def place(operand: Operand, *dims: int) -> tuple[list[ir.Value], list[int]]:
                indices = [emit.constant(at.get(dim, 0)) for dim in operand[1]]
                return indices, [operand[1].index(dim) for dim in dims]

            def load(operand: Operand, *dims: int) -> ir.Value:
                loaded = tile.Load.build(
                    operand[0], *place(operand, *dims), [sizes[d] for d in dims]
                )
                return emit.convert(loaded, scalar) if self._on_cpu else loaded

            def step(k: ir.Value, total: ir.Value) -> list[ir.Value]:
                at[K], by_rows = k, rhs[1][-1] == K
                left, right = load(lhs, M, K), load(rhs, *((N, K) if by_rows else (K, N)))
                return [tile.Contract.build(left, right, total, rhs_transposed=by_rows)]

            zeros = emit.constant(0.0, ir.VectorType.get([sizes[M], sizes[N]], scalar))
            (total,) = emit.loop(0, depth, sizes[K], [zeros], step)
            indices, axes = place(result, M, N)
            rounded = emit.convert(total, result[0].type.element_type)
            tile.Store.create([rounded, result[0], *indices], dims=axes)


def _width(extent: emit.Operand, widest: int) -> int:
    """A tile that is cut by an edge is copied element by element, so it pays to divide evenly."""
    if not isinstance(extent, int):
        return widest
    if extent <= widest:
        return max(extent, 2)
    whole = (size for size in range(widest, widest // 2, -8) if extent % size == 0)
    return next(whole, emit.ceil_div(extent, emit.ceil_div(extent, widest) * 8) * 8)
