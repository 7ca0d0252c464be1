"""The query's gradient, where the tasks that own keys sum it too, each adding its keys' share."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from mlir import ir

from attnc.dialects import rt, tile
from attnc.dialects.indexed import K1, K2, PART, M, Mapped
from attnc.ir import emit, types
from attnc.kernels import buffers
from attnc.kernels.attention.operand_tiles import OperandTiles
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Position, Rows, row_tasks
from attnc.kernels.backward.score_gradients import Tile

_TASKS_PER_THREAD = 2

Turn = Callable[[], Sequence[ir.Value]]  # Gives `ColumnSteps.turn`.


class QuerySums:
    """The buffer in which tasks sum dQ, and the kernel that scales and rounds it at the end.

    It is made on the host, before the kernel that adds to it. `dims` are that one's batch dims.
    """

    # If set, so many tasks share out each sequence's tiles of keys. Otherwise each has one.
    parts: emit.Operand | None = None

    def __init__(self, problem: Problem, dims: Sequence[int]) -> None:
        self.problem = replace(problem, down=M)

    def add(self, own: Tile, turn: Turn) -> None:
        raise NotImplementedError

    def _total(self, rows: Rows, at: Position) -> ir.Value:
        raise NotImplementedError

    def _zeros(self) -> ir.Value:
        return self.problem.zeros(self.problem.size(M), self.problem.size(K1))

    def finish(self) -> None:
        """Emit the kernel that turns the sums into the query's gradient."""
        problem = self.problem
        with row_tasks("grad_query", problem, problem.batch) as (rows, at, _):
            at |= {K1: 0}
            total = self._total(rows, at)
            total = emit.mul(total, emit.broadcast(problem.scale(), total.type.shape))
            OperandTiles(rows).store("d_query", total, at, (M, K1))


class SharedSums(QuerySums):
    """dQ on a GPU: tasks add to one buffer, each after the one with the keys before its own.

    A share is computed transposed if that makes it as tall as the task's other tiles.
    """

    def __init__(self, problem: Problem, dims: Sequence[int]) -> None:
        super().__init__(problem.evenly_tiled(), dims)
        problem = self.problem
        self._is_transposed = problem.size(M) != problem.size(K2)
        self._shape = [problem.size(dim) for dim in (M, K1)][:: -1 if self._is_transposed else 1]
        counts = [*(problem.extent[dim] for dim in problem.batch), problem.row_tiles()]
        self._sums = tile.OrderedAdd.allocate_sums(
            counts, ir.VectorType.get(self._shape, problem.scalar)
        )
        self._semaphores = buffers.zeros(
            [*counts, emit.ceil_div(self._shape[0], tile.SEMAPHORE_ROWS)], types.i32()
        )

    def _indices(self, at: Position) -> list[ir.Value]:
        number = emit.div(at[M], self.problem.size(M))
        return [emit.constant(x) for x in (*(at[dim] for dim in self.problem.batch), number)]

    def add(self, own: Tile, turn: Turn) -> None:
        share = own.query_share(self.problem.zeros(*self._shape), self._is_transposed)
        after, own_turn = turn()
        tile.OrderedAdd.of(
            tile=share,
            sums=self._sums,
            semaphores=self._semaphores,
            after=after,
            turn=own_turn,
            indices=self._indices(own.at),
        )

    def _total(self, rows: Rows, at: Position) -> ir.Value:
        indices, zeros = self._indices(at), self._zeros()

        def load_sum() -> list[ir.Value]:
            op = tile.LoadSum.of(
                sums=self._sums, indices=indices, tile=zeros.type, transposed=self._is_transposed
            )
            return [op.tile]

        is_filled = emit.compare("ne", tile.Element.build(self._semaphores, *indices, 0), 0)
        return emit.branch(is_filled, load_sum, lambda: [zeros], [zeros.type])[0]


class OwnSums(QuerySums):
    """dQ on a CPU: a sequence's keys are shared out among a few tasks, each with its own sums."""

    def __init__(self, problem: Problem, dims: Sequence[int]) -> None:
        threads = emit.convert(rt.FrameWord.build(rt.Frame.PROCESSORS), types.index())
        lines = emit.maximum(emit.product([problem.extent[dim] for dim in dims]), 1)
        wanted = emit.ceil_div(emit.mul(threads, _TASKS_PER_THREAD), lines)
        self.parts = emit.minimum(wanted, problem.row_tiles())
        axes, extent = (PART, *problem.batch, M, K1), problem.extent | {PART: self.parts}
        self._sums = Mapped("sums", emit.buffer([extent[x] for x in axes], problem.scalar), axes)
        super().__init__(replace(problem, extent=extent).evenly_tiled(), dims)
        with row_tasks("clear_sums", self.problem, axes[:-2]) as (rows, at, _):
            self._tiles(rows).store("sums", self._zeros(), at | {K1: 0}, (M, K1))

    def _tiles(self, rows: Rows) -> OperandTiles:
        problem = replace(rows.problem, operands={"sums": self._sums} | rows.problem.operands)
        return OperandTiles(replace(rows, problem=problem))

    def add(self, own: Tile, turn: Turn) -> None:
        """Add a share transposed, so that the head dim lies along the vectors, as in memory."""
        tiles, at = self._tiles(own.line.rows), own.at | {K1: 0}
        total = own.query_share(tiles.load("sums", at, K1, M), transposed=True)
        tiles.store("sums", total, at, (K1, M))

    def _total(self, rows: Rows, at: Position) -> ir.Value:
        def add_part(part: ir.Value, total: ir.Value) -> list[ir.Value]:
            return [emit.add(total, self._tiles(rows).load("sums", at | {PART: part}, M, K1))]

        return emit.loop(0, self.parts, 1, [self._zeros()], add_part)[0]
