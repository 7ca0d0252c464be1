"""Writes the kernels of `attn.layer_norm` and its gradient."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.dialects import tile
from attnc.ir import emit, types
from attnc.kernels.index_tiles import below, positions
from attnc.kernels.outline import kernel

_CPU_TILE, _GPU_ROWS = (32, 128), 16
# The gradient has five tiles in shared memory, which must leave room for many warps.
_GPU_ROW_BYTES = {"layer_norm": 512, "layer_norm_grad": 128}


def emit_norm_kernel(
    named: Mapping[str, ir.Value],
    results: Sequence[ir.Value],
    epsilon: float,
    target: targets.Target,
) -> None:
    """The operands are memrefs, by the names that the op has for them."""
    *outer, rows, width = emit.sizes(named["x"])
    name, (height, widest) = "layer_norm_grad" if "d_result" in named else "layer_norm", _CPU_TILE
    if isinstance(target, targets.Gpu):
        height, widest = _GPU_ROWS, _GPU_ROW_BYTES[name] // types.size_bytes(named["x"].type)
    shape = [height, min(widest, emit.ceil_div(width, 16) * 16)]
    with kernel(name, [*outer, emit.ceil_div(rows, height)], [*named.values(), *results]) as tasks:
        *indices, band = tasks.body.arguments
        task = _Band(named, [*indices, emit.mul(band, height)], shape, width)
        mean, squares = task.moments()
        variance = emit.add(emit.div(squares, float(width)), epsilon)
        inverse = emit.div(1.0, emit.apply("math.sqrt", variance))

        def normalised(column: ir.Value) -> ir.Value:
            return emit.mul(emit.sub(task.load("x", column), task.wide(mean)), task.wide(inverse))

        if "d_result" in named:
            _emit_gradient(task, normalised, inverse, results)
        else:
            with task.each_column() as column:
                scaled = task.combined(emit.mul, normalised(column), "scale", column)
                task.store(task.combined(emit.add, scaled, "bias", column), results[0], column)


def _emit_gradient(
    task: _Band,
    normalised: Callable[[ir.Value], ir.Value],
    inverse: ir.Value,
    results: Sequence[ir.Value],
) -> None:
    """With g = d_result * scale and y normalised, it is (g - mean(g) - y * mean(g * y)) / sigma."""

    def add_up(column: ir.Value, *totals: ir.Value) -> list[ir.Value]:
        g = task.combined(emit.mul, task.load("d_result", column), "scale", column)
        parts = g, task.within(emit.mul(g, normalised(column)), column)
        return [tile.Reduce.build("add", *pair) for pair in zip(parts, totals, strict=True)]

    sums = emit.loop(0, task.width, task.shape[1], [task.zeros()] * 2, add_up)
    shift, slope = (emit.div(x, float(task.width)) for x in sums)
    with task.each_column() as column:
        y, d_result = normalised(column), task.load("d_result", column)
        g = emit.sub(task.combined(emit.mul, d_result, "scale", column), task.wide(shift))
        d_x = emit.mul(emit.sub(g, emit.mul(y, task.wide(slope))), task.wide(inverse))
        task.store(task.combined(emit.add, d_x, "addend", column), results[0], column)
        for terms in results[1:]:
            task.store(emit.mul(d_result, y), terms, column)


@dataclass(frozen=True)
class _Band:
    """One task's rows, which start at `at`."""

    named: Mapping[str, ir.Value]
    at: Sequence[ir.Value]
    shape: list[int]
    width: int

    @property
    def scalar(self) -> ir.Type:
        return types.accumulator(self.named["x"].type)

    def zeros(self) -> ir.Value:
        return emit.constant(0.0, ir.VectorType.get([self.shape[0], 1], self.scalar))

    def wide(self, value: ir.Value) -> ir.Value:
        return emit.broadcast(value, self.shape)

    def each_column(self) -> AbstractContextManager[ir.Value]:
        return emit.each(0, self.width, self.shape[1])

    def load(self, name: str, column: ir.Value) -> ir.Value:
        memref = self.named[name]
        if (rank := memref.type.rank) == 1:
            loaded = tile.Load.build(memref, [column], [tile.UNIT, 0], [1, self.shape[1]])
        else:
            loaded = tile.Load.build(memref, [*self.at, column], [rank - 2, rank - 1], self.shape)
        return self.wide(emit.convert(loaded, self.scalar))

    def store(self, value: ir.Value, memref: ir.Value, column: ir.Value) -> None:
        rounded, rank = emit.convert(value, memref.type.element_type), memref.type.rank
        tile.Store.at([rounded, memref], [tile.Piece([*self.at, column])], [rank - 2, rank - 1])

    def combined(
        self, combine: Callable[..., ir.Value], value: ir.Value, name: str, column: ir.Value
    ) -> ir.Value:
        """With the operand of this name, if there is one."""
        return combine(value, self.load(name, column)) if name in self.named else value

    def within(self, value: ir.Value, column: ir.Value) -> ir.Value:
        """With zeros past the rows' end."""
        if self.width % self.shape[1] == 0:
            return value
        inside = below(positions(column, [1, self.shape[1]]), self.width)
        return emit.select(self.wide(inside), value, 0.0)

    def moments(self) -> list[ir.Value]:
        """Each row's mean, and the sum of its squared distances from that, in one pass.

        Both are brought up to date tile by tile: a sum of plain squares would cancel.
        """

        def count(columns: emit.Operand) -> ir.Value:
            real = emit.value("arith.sitofp", [emit.convert(columns, types.i32())], self.scalar)
            return emit.broadcast(real, [self.shape[0], 1])

        def step(column: ir.Value, mean: ir.Value, squares: ir.Value) -> list[ir.Value]:
            x = self.load("x", column)

            def distances(centre: ir.Value) -> ir.Value:
                return self.within(emit.sub(x, self.wide(centre)), column)

            seen = count(emit.minimum(emit.add(column, self.shape[1]), self.width))
            moved = emit.div(tile.Reduce.build("add", distances(mean), self.zeros()), seen)
            mean = emit.add(mean, moved)
            own = distances(mean)
            earlier = emit.mul(emit.mul(count(column), moved), moved)
            added = tile.Reduce.build("add", emit.mul(own, own), earlier)
            return [mean, emit.add(squares, added)]

        return emit.loop(0, self.width, self.shape[1], [self.zeros()] * 2, step)
