"""What the host knows of a decode op's work, without reading a length."""

from __future__ import annotations

from collections.abc import Callable

from mlir import ir

from attnc import targets
from attnc.dialects.indexed import K2, M, N
from attnc.ir import emit, types
from attnc.kernels import buffers
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Rows
from attnc.kernels.attention.teams import full_team
from attnc.kernels.attention.varlen import Span

LEAST_KEYS = 256  # Fewer are not worth a part of their own.
_TEAM_KEYS = 512  # For each worker. With fewer, teams would be too few tasks to share out evenly.


class Workload:
    """A sequence has `lines`: one for each key head and each tile of the value dim.

    All of them have at most so many `tiles` of rows, each of which sees about `longest` keys or
    fewer. So many `workers` run tasks at once.
    """

    def __init__(self, problem: Problem, workers: ir.Value, target: targets.Target) -> None:
        self.problem, self.workers, extent = problem, emit.maximum(workers, 1), problem.extent
        # Whether batch dim 0 has sequences that differ in their work.
        self.is_batch = bool(problem.cache) and not (problem.offsets or problem.op.key_indices)
        self.lines = {dim: extent[dim] for dim in problem.batch[self.is_batch :]}
        self.full_team = full_team(problem, target, max(self.lines, default=None))
        self.lines[N] = emit.maximum(emit.ceil_div(extent[N], problem.size(N)), 1)
        self.line_count = emit.product(list(self.lines.values()))
        self.least_steps = emit.ceil_div(LEAST_KEYS, problem.size(K2))
        self.longest = self._most_visible_keys()
        sequences = extent[0] if self.is_batch else 1
        self.tiles = emit.product([self.line_count, problem.row_tiles(), sequences])
        self.is_even = not problem.offsets and isinstance(sequences, int) and sequences == 1
        buffers.check_limit(problem.op, "the number of tiles in the result", self.tiles)

    @property
    def has_teams(self) -> bool:
        return isinstance(self.full_team, ir.Value)

    def team_for(self, steps: Callable[[], ir.Value]) -> emit.Operand:
        """The size of a team, given the steps of all the lines."""
        if not self.has_teams:
            return 1
        each = emit.mul(self.full_team, emit.ceil_div(_TEAM_KEYS, self.problem.size(K2)))
        enough = emit.mul(each, self.workers)
        is_enough = emit.compare("sge", emit.convert(steps(), types.index()), enough)
        return emit.select(is_enough, self.full_team, 1)

    def steps(self, keys: ir.Value) -> ir.Value:
        return emit.maximum(emit.ceil_div(keys, self.problem.size(K2)), 1)

    def most_parts(self) -> ir.Value:
        if self.problem.op.deterministic:
            return emit.constant(1)
        return emit.ceil_div(self.steps(self.longest), self.least_steps)

    def _most_visible_keys(self) -> ir.Value:
        """About how many keys a tile of rows can see. A window makes them fewer than there are."""
        problem, keys = self.problem, emit.constant(self.problem.extent[K2])
        if problem.op.key_indices:
            return emit.constant(problem.listed_keys)
        first = emit.maximum(emit.sub(emit.mul(keys, problem.group), problem.size(M)), 0)
        indices = [0] * (bool(problem.offsets) + len(problem.batch))
        last_rows = Rows(problem, indices, first, dict.fromkeys((M, K2), Span(0, keys)))
        if problem.bounds is None or not problem.bounds.is_band:
            return keys
        start, end = last_rows.column_ranges().some
        return emit.minimum(emit.maximum(emit.sub(end, start), 0), keys)
