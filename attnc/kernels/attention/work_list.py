"""The tasks of a decode op: which rows each one has, and which part of their keys.

A sequence has a task for each of its lines (a key head, and a tile of the value dim), each tile of
rows and each part. Where all sequences are alike, the host chooses the number of parts. Otherwise a
small kernel reads the lengths and writes a table with an entry for each task. The sequences that
are split come first, and the others in order of length, so that the grid ends on short tasks.

On the CPU a task may be a team that takes several neighbouring lines (`teams.py`).
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mlir import ir

from attnc import targets
from attnc.dialects import tile
from attnc.dialects.indexed import K2, POSITION, M, N
from attnc.ir import emit, types
from attnc.ir.sections import in_sections
from attnc.kernels import buffers
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Position, Rows
from attnc.kernels.attention.teams import full_team
from attnc.kernels.attention.varlen import Span
from attnc.kernels.index_tiles import below, gathered, numbered, spread_index
from attnc.kernels.outline import kernel

_LEAST_KEYS = 256  # Fewer are not worth a part of their own.
_TEAM_KEYS = 512  # For each worker. With fewer, teams would be too few tasks to share out evenly.
_TASK_KEYS = 128  # Keys that take about as long as starting and ending a task does.
_WAVE_KEYS = 2048  # For so many keys of each worker, the tasks may make one more wave.
_MOST_WAVES = 4  # With more, the last is too small a share to matter.
_ONE_WAVE_SLACK = 8  # One wave is taken if its longest task exceeds a fair share by this part.
_SECTION = 384  # Tasks that run longest first, and whose keys stay in the L2 cache together.
_FIRST = tile.MAX_EXTENT + 1  # A rank above any length.
_TOGETHER = [16, 8]  # The tile of sequences that planning looks at, and of entries that it writes.


class Task(NamedTuple):
    """What one member of a task's team does."""

    slot: ir.Value  # Those of a tile's parts follow one another.
    rows: Rows
    at: Position
    row_tile: emit.Operand  # The number that `locate_rows` has for its rows.
    part: ir.Value
    parts: ir.Value


class _Entry(NamedTuple):
    """What the tasks of one sequence share."""

    sequence: emit.Operand
    first_task: emit.Operand
    parts: emit.Operand


class _Sizes(NamedTuple):
    """Those of a tile of sequences."""

    numbers: ir.Value
    tiles: ir.Value  # Of rows, in all the lines.
    steps: ir.Value  # The most that a tile takes.
    mean_keys: ir.Value  # What a tile sees, under a causal mask.


class WorkList:
    """Made on the host, where it emits any kernel that plans.

    There are at most `most_tasks`, of which at most the first `most_split` have a part of the keys.
    Their members have at most `most_slots` partial results.
    """

    def __init__(self, problem: Problem, workers: ir.Value, target: targets.Target) -> None:
        self._problem, self._workers, extent = problem, emit.maximum(workers, 1), problem.extent
        # Whether batch dim 0 has sequences that differ in their work.
        is_batch = bool(problem.cache) and not (problem.offsets or problem.op.key_indices)
        self._lines = {dim: extent[dim] for dim in problem.batch[is_batch:]}
        self._full_team = full_team(problem, target, max(self._lines, default=None))
        self._lines[N] = emit.maximum(emit.ceil_div(extent[N], problem.size(N)), 1)
        self._line_count = emit.product(list(self._lines.values()))
        self._least_steps = emit.ceil_div(_LEAST_KEYS, problem.size(K2))
        self._longest = self._most_visible_keys()
        tiles = emit.product([self._line_count, problem.row_tiles(), extent[0] if is_batch else 1])
        buffers.check_limit(problem.op, "the number of tiles in the result", tiles)
        is_lone = is_batch and isinstance(extent[0], int) and extent[0] == 1  # It needs no plan.
        self._is_planned = bool(problem.offsets) or (is_batch and not is_lone)
        if self._is_planned:
            sequences = extent[0] if is_batch else emit.size(problem.offsets[0].array, 0)
            self._plan(emit.constant(sequences), emit.constant(tiles))
        else:
            self._even_team = self._team_for(lambda: emit.mul(tiles, self._steps(self._longest)))
            teams = emit.div(tiles, self._even_team)
            self._even_parts = self._quickest_parts(teams)
            self.most_tasks = emit.mul(self._even_parts, teams)
            self.most_split = emit.select(
                emit.compare("sgt", self._even_parts, 1), self.most_tasks, 0
            )
        self.most_slots = emit.mul(self.most_split, self._full_team)

    @property
    def has_teams(self) -> bool:
        return isinstance(self._full_team, ir.Value)

    def _team_for(self, steps: Callable[[], ir.Value]) -> emit.Operand:
        """The size of a team, given the steps of all the lines."""
        if not self.has_teams:
            return 1
        each = emit.mul(self._full_team, emit.ceil_div(_TEAM_KEYS, self._problem.size(K2)))
        enough = emit.mul(each, self._workers)
        is_enough = emit.compare("sge", emit.convert(steps(), types.index()), enough)
        return emit.select(is_enough, self._full_team, 1)

    # On the host.

    def _most_visible_keys(self) -> ir.Value:
        """About how many keys a tile of rows can see. A window makes them fewer than there are."""
        problem, keys = self._problem, emit.constant(self._problem.extent[K2])
        if problem.op.key_indices:
            return emit.constant(problem.listed_keys)
        first = emit.maximum(emit.sub(emit.mul(keys, problem.group), problem.size(M)), 0)
        indices = [0] * (bool(problem.offsets) + len(problem.batch))
        last_rows = Rows(problem, indices, first, dict.fromkeys((M, K2), Span(0, keys)))
        if problem.bounds is None or not problem.bounds.is_band:
            return keys
        start, end = last_rows.column_ranges().some
        return emit.minimum(emit.maximum(emit.sub(end, start), 0), keys)

    def _steps(self, keys: ir.Value) -> ir.Value:
        return emit.maximum(emit.ceil_div(keys, self._problem.size(K2)), 1)

    def _most_parts(self) -> ir.Value:
        if self._problem.op.deterministic:
            return emit.constant(1)
        return emit.ceil_div(self._steps(self._longest), self._least_steps)

    def _quickest_parts(self, tiles: emit.Operand) -> ir.Value:
        """For tiles that are alike: among one part, and the counts that just fill some waves."""
        tiles, grains = emit.maximum(tiles, 1), emit.ceil_div(self._longest, _TASK_KEYS)
        most = emit.minimum(emit.div(self._longest, _LEAST_KEYS), self._most_parts())

        def duration(count: ir.Value) -> ir.Value:
            waves = emit.ceil_div(emit.mul(count, tiles), self._workers)
            return emit.mul(waves, emit.add(emit.ceil_div(grains, count), 1))

        best = emit.constant(1)
        for waves in range(1, _MOST_WAVES + 1):
            filling = emit.div(emit.mul(self._workers, waves), tiles)
            count = emit.maximum(emit.minimum(filling, most), 1)
            best = emit.select(emit.compare("slt", duration(count), duration(best)), count, best)
        return best

    def _budget(self, steps: ir.Value) -> ir.Value:
        """The even number of tasks to aim at, for so many steps in all. Both are i64."""
        workers = emit.convert(self._workers, types.i64())
        wave = emit.mul(workers, emit.ceil_div(_WAVE_KEYS, self._problem.size(K2)))
        waves = emit.constant(1, types.i64())
        for count in range(2, _MOST_WAVES + 1):
            waves = emit.select(emit.compare("sge", steps, emit.mul(wave, count)), count, waves)
        return emit.bit_and(emit.add(emit.mul(workers, waves), 1), ~1)

    def _plan(self, sequences: ir.Value, tiles: ir.Value) -> None:
        """The sizes are bounds, since the host reads no length.

        No more is split than the budget.
        """
        steps = emit.mul(
            *(emit.convert(x, types.i64()) for x in (tiles, self._steps(self._longest)))
        )
        most = self._most_parts()
        split = emit.minimum(
            emit.convert(self._budget(steps), types.index()), emit.mul(tiles, most)
        )
        self.most_split = emit.select(emit.compare("sgt", most, 1), split, 0)
        self.most_tasks = emit.add(tiles, self.most_split)
        self._table = emit.buffer([self.most_tasks, len(_Entry._fields)], types.i32())
        # Of all the tasks, of the split ones, and of a team's members.
        self._counts = emit.buffer([2 + self.has_teams], types.i32())
        with kernel("plan", [sequences]) as tasks:
            self._plan_sequence(tasks.body.arguments[0], sequences)

    # In the kernel that plans. Each task sums over all the sequences, to find its own one's place.

    def _sizes(self, numbers: ir.Value, count: ir.Value, lines: emit.Operand) -> _Sizes:
        problem = self._problem
        if problem.offsets:
            queries = problem.offsets[0].lengths(numbers)
        else:
            queries = spread_index(problem.extent.get(POSITION, problem.extent[M]), numbers)
        rows = emit.mul(queries, spread_index(problem.group, numbers))
        if problem.op.key_indices:
            keys = spread_index(self._longest, numbers)
        elif problem.cache:
            keys = gathered(problem.cache[0], numbers)
        else:
            keys = problem.offsets[1].lengths(numbers)
        longest = emit.convert(spread_index(self._longest, numbers), keys.type.element_type)
        keys = emit.convert(emit.minimum(emit.maximum(keys, 0), longest), types.i32())
        tiles = emit.mul(problem.tiling.count(rows), spread_index(lines, rows))
        mean = emit.maximum(emit.sub(keys, emit.div(queries, 2)), 0)
        return _Sizes(
            numbers, emit.select(below(numbers, count), tiles, 0), self._steps(keys), mean
        )

    def _sums(
        self,
        count: ir.Value,
        width: int,
        terms: Callable[[_Sizes], Sequence[ir.Value]],
        team: emit.Operand = 1,
    ) -> list[ir.Value]:
        """Sum `width` terms over the sequences. The lines of a team count as one."""
        lines = emit.div(self._line_count, team)

        def add(first: ir.Value, *totals: ir.Value) -> list[ir.Value]:
            found = terms(self._sizes(numbered(first, _TOGETHER), count, lines))
            return list(map(emit.add, totals, map(_wide, found)))

        zeros = emit.constant(0, ir.VectorType.get(_TOGETHER, types.i64()))
        step = _TOGETHER[0] * _TOGETHER[1]
        return list(map(tile.Sum.build, emit.loop(0, count, step, [zeros] * width, add)))

    def _plan_sequence(self, own: ir.Value, count: ir.Value) -> None:
        def totals(x: _Sizes) -> list[ir.Value]:
            is_own = emit.compare("eq", x.numbers, spread_index(own, x.numbers))
            work = emit.mul(_wide(x.tiles), _wide(x.steps))
            return [x.tiles, work, *(emit.select(is_own, size, 0) for size in x[1:])]

        team = self._team_for(lambda: self._sums(count, 1, lambda x: totals(x)[1:2])[0])
        all_tiles, all_steps, *sizes = self._sums(count, 5, totals, team)
        own_tiles, own_steps, own_keys = (emit.convert(x, types.index()) for x in sizes)
        longest = self._longest_part(count, all_tiles, all_steps, team)
        own_rank = emit.select(emit.compare("sgt", own_steps, longest), _FIRST, own_keys)

        def places(x: _Sizes) -> list[ir.Value]:
            parts = emit.ceil_div(x.steps, spread_index(longest, x.steps))
            tasks, is_split = emit.mul(x.tiles, parts), emit.compare("sgt", parts, 1)
            rank, other = emit.select(is_split, _FIRST, x.mean_keys), spread_index(own_rank, parts)
            is_tied = emit.bit_and(emit.compare("eq", rank, other), below(x.numbers, own))
            is_earlier = emit.bit_or(emit.compare("sgt", rank, other), is_tied)
            return [tasks, *(emit.select(flag, tasks, 0) for flag in (is_split, is_earlier))]

        *counts, first = self._sums(count, 3, places, team)
        for i, found in enumerate([*counts, *[team] * self.has_teams]):
            emit.store(emit.convert(found, types.i32()), self._counts, i)
        entry = _Entry(own, emit.convert(first, types.index()), emit.ceil_div(own_steps, longest))
        self._write(entry, emit.mul(own_tiles, entry.parts))

    def _longest_part(
        self, count: ir.Value, tiles: ir.Value, steps: ir.Value, team: emit.Operand
    ) -> ir.Value:
        """In steps: about a worker's fair share if that gives one wave, or else what the budget
        allows. Rounding up gives each tile at most one more part, which that leaves room for."""
        if self._problem.op.deterministic:
            return self._steps(self._longest)

        def length(total: ir.Value, shares: ir.Value) -> ir.Value:
            found = emit.maximum(emit.ceil_div(total, shares), self._least_steps)
            return emit.convert(emit.minimum(found, tile.MAX_EXTENT), types.index())

        def tasks(x: _Sizes) -> list[ir.Value]:
            return [emit.mul(x.tiles, emit.ceil_div(x.steps, spread_index(fair, x.steps)))]

        budget, workers = self._budget(steps), _wide(self._workers)
        fair = length(emit.add(steps, emit.div(steps, _ONE_WAVE_SLACK)), workers)
        is_one_wave = emit.compare("sle", self._sums(count, 1, tasks, team)[0], workers)
        shares = emit.maximum(emit.sub(budget, tiles), emit.div(budget, 2))
        return emit.select(is_one_wave, fair, length(steps, shares))

    def _write(self, entry: _Entry, count: ir.Value) -> None:
        column = tile.Iota.build([1, _TOGETHER[1]])
        words = emit.constant(0, column.type)
        for i, word in enumerate(entry):
            words = emit.select(emit.compare("eq", column, i), spread_index(word, column), words)
        words, end = emit.broadcast(words, _TOGETHER), emit.add(entry.first_task, count)
        with emit.each(entry.first_task, end, _TOGETHER[0]) as first:
            tile.Store.at([words, self._table], [tile.Piece([first, 0], end)], [0, 1])

    # In the kernels that follow the plan.

    def task_count(self) -> ir.Value:
        return _read(self._counts, 0) if self._is_planned else self.most_tasks

    def split_count(self) -> ir.Value:
        return _read(self._counts, 1) if self._is_planned else self.most_split

    def team_size(self) -> emit.Operand:
        if not self._is_planned:
            return self._even_team
        return _read(self._counts, 2) if self.has_teams else 1

    def task(self, number: ir.Value, member: emit.Operand) -> Task:
        problem, height = self._problem, self._problem.size(M)
        if self._is_planned:
            entry = _Entry(*(_read(self._table, number, i) for i in range(len(_Entry._fields))))
        else:
            entry = _Entry(0, 0, self._even_parts)
        own_tile, part = emit.delinearize(emit.sub(number, entry.first_task), [None, entry.parts])
        queries = problem.offsets[0].span(entry.sequence) if problem.offsets else None
        rows = problem.extent[M] if queries is None else emit.mul(queries.length, problem.group)
        length = emit.maximum(problem.tiling.count(rows), 1)
        if problem.op.many_rows:
            per_section = emit.ceil_div(_SECTION, length)
            line, place = in_sections(
                own_tile, emit.div(self._line_count, self.team_size()), length, per_section
            )
        else:
            line, place = emit.delinearize(own_tile, [None, length])
        row_tile = emit.constant(
            emit.sub(emit.sub(length, 1), place)
        )  # The last rows see the most.
        slot = number
        if self.has_teams:
            size = self.team_size()
            line = emit.add(emit.mul(line, size), member)
            first = emit.mul(emit.sub(number, part), size)
            slot = emit.add(emit.add(first, emit.mul(member, entry.parts)), part)
        indices = emit.delinearize(line, [emit.maximum(x, 1) for x in self._lines.values()])
        at: Position = {0: entry.sequence} | dict(zip(self._lines, indices, strict=True))
        at[M] = problem.tiling.first_row(row_tile)
        at[N] = 0 if problem.is_one_tile(N) else emit.mul(at[N], problem.size(N))
        if queries is not None:
            start = problem.offsets[0].first_slot(entry.sequence, queries.start, height)
            row_tile = emit.sub(emit.sub(problem.row_tiles(), 1), emit.add(start, row_tile))
        found = Rows.of(problem, entry.sequence, [at[dim] for dim in problem.batch], at[M])
        return Task(slot, found, at, row_tile, part, entry.parts)


def _read(table: ir.Value, *indices: emit.Operand) -> ir.Value:
    return emit.convert(tile.Element.build(table, *indices), types.index())


def _wide(numbers: ir.Value) -> ir.Value:
    return emit.convert(numbers, types.i64())
