"""Writes the tile-level kernel of a batched matmul. Matmuls that are alike share one."""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.dialects import tile
from attnc.ir import emit, functions, types
from attnc.ir.rewrite import body, symbol_name
from attnc.kernels.index_tiles import positions
from attnc.kernels.matmul import matmul_sizes
from attnc.kernels.matmul.epilogue import OPERAND, TOTAL, Epilogue, Step
from attnc.targets import Cpu, Target

M, N, K = -3, -2, -1  # Batch dims count from 0.

# A memref or a scalar, and the dim of each axis: None for one of size 1.
Operand = tuple[ir.Value, Sequence[int | None]]

# On a GPU, tasks go down a band of this many rows before they move to the next columns. What those
# that run together read then stays in the L2 cache.
_BAND_ROWS = 2048


@dataclass(frozen=True)
class _Kind:
    arguments: tuple[ir.Type, ...]
    dims: tuple[tuple[int | None, ...], ...]
    tile: matmul_sizes.Tile
    epilogue: Epilogue


class MatmulKernels:
    """`chosen` has any tile sizes, by name, that are not to come from the target's table."""

    def __init__(self, target: Target, chosen: Mapping[str, int]) -> None:
        self._target, self._chosen, self._on_cpu = target, chosen, isinstance(target, Cpu)
        self._names: dict[_Kind, str] = {}

    def call(self, operands: Sequence[Operand], epilogue: Epilogue, has_few_rows: bool) -> None:
        """The operands are the two factors, the result, and then those of the epilogue."""
        extents = {
            d: emit.size(x, i)
            for x, dims in operands[:3]
            for i, d in enumerate(dims)
            if d is not None
        }
        batch = emit.product([size for dim, size in extents.items() if dim >= 0])
        m, n, k, count = (
            x if isinstance(x, int) else None for x in (*map(extents.get, (M, N, K)), batch)
        )
        shape = matmul_sizes.Shape(
            (m, n, k),
            count,
            has_few_rows or (m is not None and m <= matmul_sizes.FEW_ROWS),
            operands[0][0].type.element_type,
            [x.type.element_type for x, dims in operands[3:] if M in dims and N in dims],
            len(epilogue.steps),
        )
        sizes = matmul_sizes.choose(shape, self._target)._replace(**self._chosen)
        if not self._on_cpu:
            tiles = map(emit.ceil_div, (extents[M], extents[N]), sizes)
            tasks = emit.product([batch, *tiles])
            tile.check_extents("a matmul's sizes", [tasks, *extents.values()])
        values = [_with_dynamic_sizes(x) for x, _ in operands]
        dims = tuple(tuple(own) for _, own in operands)
        kind = _Kind(tuple(x.type for x in values), dims, sizes, epilogue)
        if kind not in self._names:
            self._names[kind] = self._emit(kind)
        emit.call(self._names[kind], values)

    def _emit(self, kind: _Kind) -> str:
        caller = ir.InsertionPoint.current.block.owner.operation
        function = functions.define("matmul", kind.arguments, before=caller)
        function.attributes[tile.KERNEL] = ir.UnitAttr.get()
        with ir.InsertionPoint(body(function)):
            self._emit_tasks(kind, list(zip(body(function).arguments, kind.dims, strict=True)))
            emit.operation("func.return")
        return symbol_name(function)

    def _emit_tasks(self, kind: _Kind, operands: list[Operand]) -> None:
        lhs, rhs, result, *others = operands
        sizes: dict[int | None, int] = dict(zip((M, N, K), kind.tile, strict=True))
        scalar, depth = types.accumulator(lhs[0].type), emit.size(lhs[0], lhs[1].index(K))
        counts = {
            dim: emit.ceil_div(emit.size(result[0], axis), sizes[dim])
            if dim in sizes
            else emit.size(result[0], axis)
            for axis, dim in enumerate(result[1])
        }
        with tile.Tasks.build(list(counts.values())) as tasks:
            at = dict(zip(counts, tasks.body.arguments, strict=True))
            if not self._on_cpu:
                at[M], at[N] = _in_bands(at, counts, emit.ceil_div(_BAND_ROWS, sizes[M]))
            at = {dim: emit.mul(index, sizes.get(dim, 1)) for dim, index in at.items()}

            def place(operand: Operand, *dims: int) -> tuple[list[ir.Value], list[int]]:
                axes = [operand[1].index(d) if d in operand[1] else tile.UNIT for d in dims]
                return [emit.constant(at.get(dim, 0)) for dim in operand[1]], axes

            def load(operand: Operand, *dims: int) -> ir.Value:
                shape = [sizes[dim] if dim in operand[1] else 1 for dim in dims]
                return tile.Load.build(operand[0], *place(operand, *dims), shape)

            def step(k: ir.Value, total: ir.Value) -> list[ir.Value]:
                at[K], by_rows = k, rhs[1][-1] == K
                left, right = load(lhs, M, K), load(rhs, *((N, K) if by_rows else (K, N)))
                return [tile.Contract.build(left, right, total, rhs_transposed=by_rows)]

            def source(total: ir.Value, step: Step) -> ir.Value:
                if step.name == TOTAL:
                    return total
                if step.name != OPERAND:
                    shape = [sizes[dim] if dim == step.detail else 1 for dim in (M, N)]
                    return positions(at[step.detail], shape)
                value, dims = operand = others[step.detail]
                if M in dims or N in dims:
                    return load(operand, M, N)
                if types.is_memref(value.type):
                    return emit.load(value, *place(operand)[0])
                return value

            zeros = emit.constant(0.0, ir.VectorType.get([sizes[M], sizes[N]], scalar))
            (total,) = emit.loop(0, depth, sizes[K], [zeros], step)
            finished = kind.epilogue.apply(functools.partial(source, total))
            indices, axes = place(result, M, N)
            tile.Store.create([finished, result[0], *indices], dims=axes)


def _with_dynamic_sizes(value: ir.Value) -> ir.Value:
    if not types.is_memref(value.type):
        return value
    type_ = types.strided([None] * value.type.rank, value.type.element_type)
    return emit.value("memref.cast", [value], type_)


def _in_bands(
    task: Mapping[int | None, ir.Value], counts: Mapping[int | None, emit.Operand], height: int
) -> tuple[ir.Value, ir.Value]:
    """The row and the column of a task's tile. The last band may be shorter."""
    first = emit.mul(emit.div(task[M], height), height)
    rows = emit.minimum(emit.sub(counts[M], first), height)
    within = emit.add(emit.mul(emit.sub(task[M], first), counts[N]), task[N])
    return emit.add(first, emit.rem(within, rows)), emit.div(within, rows)
