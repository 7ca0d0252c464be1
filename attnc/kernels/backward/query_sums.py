"""The query's gradient, where the tasks that own keys sum it too, each adding its keys' share."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from mlir import ir

from attnc.dialects import rt, tile
from attnc.dialects.indexed import K1, K2, PART, M
from attnc.ir import emit, types
from attnc.kernels import buffers
from attnc.kernels.attention.column_steps import ColumnSteps
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Position, Rows, row_tasks
from attnc.kernels.backward.score_gradients import Tile, store_gradient

_TASKS_PER_THREAD = 2
_LISTED_STEPS = 32  # A guess at how many tiles a task has in its list.


class QuerySums:
    """The buffer in which tasks sum dQ, and the kernel that scales and rounds it at the end.

    It is made on the host, before the other kernels. `dims` are the batch dims of the tasks that
    add to it. Each packed sequence starts a new tile of it, so no two share one.
    """

    # If set, so many tasks share out each sequence's tiles of keys. Otherwise each has one.
    parts: emit.Operand | None = None

    def __init__(self, problem: Problem, dims: Sequence[int]) -> None:
        self.problem = replace(problem, down=M).evenly_tiled()
        self._height = problem.size(M)

    def prepare(self, rows: Rows, at: Position) -> None:
        """In an earlier kernel, which has a task for each tile of queries."""

    def add(self, own: Tile, steps: ColumnSteps, row_tile: ir.Value) -> None:
        raise NotImplementedError

    def _total(self, rows: Rows, at: Position) -> ir.Value:
        raise NotImplementedError

    def _zeros(self) -> ir.Value:
        return self.problem.zeros(self._height, self.problem.size(K1))

    def finish(self) -> None:
        """Emit the kernel that turns the sums into the query's gradient."""
        problem = self.problem
        with row_tasks("grad_query", problem, problem.batch) as (rows, at, _):
            store_gradient(rows, at | {K1: 0}, "query", self._total(rows, at))


class _SharedSums(QuerySums):
    """dQ on a GPU, where all tasks add to one buffer.

    A share is computed transposed, unless it is as tall as the task's other tiles as it is, or
    would be taller.
    """

    def __init__(self, problem: Problem, dims: Sequence[int]) -> None:
        super().__init__(problem, dims)
        self._is_transposed = self._height != problem.size(K2) >= problem.size(K1)
        self._shape = [self._height, problem.size(K1)][:: -1 if self._is_transposed else 1]
        self._counts = [*(problem.extent[dim] for dim in problem.batch), self.problem.row_tiles()]
        self._sums = tile.allocate_sums(
            self._counts, ir.VectorType.get(self._shape, problem.scalar)
        )

    def _indices(self, rows: Rows, at: Position) -> list[ir.Value]:
        number = emit.div(rows.padded(at[M], self._height), self._height)
        return [emit.constant(x) for x in (*(at[dim] for dim in self.problem.batch), number)]

    def _fields(self, own: Tile, steps: ColumnSteps, row_tile: ir.Value) -> dict[str, Any]:
        """Of the op that adds a step's share."""
        share = own.query_share(self.problem.zeros(*self._shape), self._is_transposed)
        *batch, number = self._indices(own.line.rows, own.at)
        number = emit.select(steps.is_real(own.line.rows, row_tile, own.at[M]), number, -1)
        return {"tile": share, "sums": self._sums, "indices": [*batch, number]}

    def _total(self, rows: Rows, at: Position) -> ir.Value:
        kind, indices = self._zeros().type, self._indices(rows, at)
        return tile.LoadSum.of(
            sums=self._sums, indices=indices, tile=kind, transposed=self._is_transposed
        ).tile


class GuardedSums(_SharedSums):
    """On Hopper. The first add to a sum replaces it, so only the semaphores are cleared."""

    def __init__(self, problem: Problem, dims: Sequence[int]) -> None:
        super().__init__(problem, dims)
        self._semaphores = emit.buffer(self._counts, types.i32())

    def prepare(self, rows: Rows, at: Position) -> None:
        """Clear the semaphores of the sums that start among these queries."""
        for first in range(0, rows.shape[0], math.gcd(rows.shape[0], self._height)):
            indices = self._indices(rows, at | {M: emit.add(at[M], first)})
            emit.store(emit.constant(0, types.i32()), self._semaphores, *indices)

    def add(self, own: Tile, steps: ColumnSteps, row_tile: ir.Value) -> None:
        turns = self._turns(own, steps, row_tile)
        tile.GuardedAdd.of(
            **self._fields(own, steps, row_tile), semaphores=self._semaphores, **turns
        )

    def _turns(self, own: Tile, steps: ColumnSteps, row_tile: ir.Value) -> dict[str, ir.Value]:
        return {}

    def _total(self, rows: Rows, at: Position) -> ir.Value:
        turn = tile.Element.build(self._semaphores, *self._indices(rows, at))
        load, zeros = super()._total, self._zeros()
        is_filled = emit.compare("ne", turn, 0)
        return emit.branch(is_filled, lambda: [load(rows, at)], lambda: [zeros], [zeros.type])[0]


class OrderedSums(GuardedSums):
    """Each task adds after the one with the keys before its own, so the bits repeat."""

    def __init__(self, problem: Problem, dims: Sequence[int]) -> None:
        super().__init__(problem, dims)
        steps, bounds = self._counts[-1], problem.bounds
        if problem.offsets:
            steps = emit.div(steps, emit.size(problem.offsets[0].array, 0))
        if bounds and bounds.others:
            steps = emit.minimum(steps, _LISTED_STEPS)
        heads = (problem.extent[dim] for dim in problem.batch if dim not in dims)
        self._adds_per_task = emit.constant(emit.product([steps, *heads]))

    def _turns(self, own: Tile, steps: ColumnSteps, row_tile: ir.Value) -> dict[str, ir.Value]:
        after = steps.earlier_visitor(own.line.rows, row_tile, own.at[M])
        return {"after": after, "turn": emit.add(row_tile, 1), "adds_per_task": self._adds_per_task}


class AtomicSums(_SharedSums):
    """In the cooperative schedule, which has no spare warps to wait for semaphores."""

    def __init__(self, problem: Problem, dims: Sequence[int]) -> None:
        super().__init__(problem, dims)
        buffers.clear(self._sums)

    def add(self, own: Tile, steps: ColumnSteps, row_tile: ir.Value) -> None:
        tile.AtomicAdd.of(**self._fields(own, steps, row_tile))


class OwnSums(QuerySums):
    """dQ on a CPU: a sequence's keys are shared out among a few tasks, each with its own sums."""

    def __init__(self, problem: Problem, dims: Sequence[int]) -> None:
        super().__init__(problem, dims)
        threads = rt.processor_count()
        lines = emit.maximum(emit.product([problem.extent[dim] for dim in dims]), 1)
        wanted = emit.ceil_div(emit.mul(threads, _TASKS_PER_THREAD), lines)
        self.parts = emit.minimum(wanted, problem.row_tiles())
        batch = [problem.extent[dim] for dim in problem.batch]
        sizes = [self.parts, *batch, problem.padded_queries(self._height), problem.extent[K1]]
        self._sums, self._axes = (
            emit.buffer(sizes, problem.scalar),
            [len(sizes) - 2, len(sizes) - 1],
        )
        parted = replace(self.problem, extent=problem.extent | {PART: self.parts})
        with row_tasks("clear_sums", parted, [PART, *problem.batch]) as (rows, at, _):
            tile.Store.at([self._zeros(), self._sums], self._place(rows, at), self._axes)

    def _place(self, rows: Rows, at: Position) -> list[tile.Piece]:
        batch = (at[dim] for dim in (PART, *self.problem.batch))
        return [tile.Piece([*batch, rows.padded(at[M], self._height), 0])]

    def add(self, own: Tile, steps: ColumnSteps, row_tile: ir.Value) -> None:
        """Add a share transposed, so that the head dim lies along the vectors, as in memory."""
        rows, axes = own.line.rows, self._axes[::-1]
        kind = ir.VectorType.get([self.problem.size(K1), self._height], self.problem.scalar)
        *others, query, column = self._place(rows, own.at)[0].indices
        query = emit.select(steps.is_real(rows, row_tile, own.at[M]), query, -1)
        place = [tile.Piece([*others, query, column])]
        total = own.query_share(tile.Load.at([self._sums], place, axes, [kind]).result, True)
        tile.Store.at([total, self._sums], place, axes)

    def _total(self, rows: Rows, at: Position) -> ir.Value:
        zeros = self._zeros()

        def add_part(part: ir.Value, total: ir.Value) -> list[ir.Value]:
            place = self._place(rows, at | {PART: part})
            return [
                emit.add(total, tile.Load.at([self._sums], place, self._axes, [zeros.type]).result)
            ]

        return emit.loop(0, self.parts, 1, [zeros], add_part)[0]
