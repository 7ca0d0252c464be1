"""Into how many parts each sequence of a decode op splits its keys, and in which order they run.

Where all sequences are alike, the host chooses the number of parts. Otherwise a small kernel reads
the lengths and writes a table with an entry for each task. The sequences that are split come first,
and the others in order of length, so that the grid ends on short tasks. Prefill chunks among many
other tasks are spread out (`mixing.py`).

Under either plan there are at most `most_tasks`, of which at most the first `most_split` have a
part of the keys.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import NamedTuple

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.indexed import K2, POSITION, M
from attnc.ir import emit, types
from attnc.kernels.attention.mixing import Mixing, spare_tasks
from attnc.kernels.attention.page_survey import PageSurvey
from attnc.kernels.attention.varlen import Offsets, OffsetsCheck
from attnc.kernels.attention.workload import LEAST_KEYS, Workload
from attnc.kernels.index_tiles import below, gathered, is_index_tile, numbered, spread_index
from attnc.kernels.outline import kernel

_TASK_KEYS = 128  # Keys that take about as long as starting and ending a task does.
_MERGED_PARTS = 16  # Parts that take about as long to merge.
_WAVE_KEYS = 2048  # For so many keys of each worker, the tasks may make one more wave.
_MOST_WAVES = 4  # With more, the last is too small a share to matter.
_ONE_WAVE_SLACK = 8  # One wave is taken if its longest task exceeds a fair share by this part.
# The words that count all the tasks, the split ones, a team's members, and the rest of a `Mixing`.
_TASKS, _SPLIT, _TEAM, _CHUNKS, _SHARE, _COUNTS = range(6)
_FIRST = tile.MAX_EXTENT + 1  # A rank above any length.
_TOGETHER = [16, 8]  # The tile of sequences that planning looks at, and of entries that it writes.


class Entry(NamedTuple):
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


class EvenPlan:
    """For sequences that are alike."""

    survey = None

    def __init__(self, load: Workload) -> None:
        self._load = load
        self._team = load.team_for(lambda: emit.mul(load.tiles, load.steps(load.longest)))
        teams = emit.div(load.tiles, self._team)
        self._parts = self._quickest_parts(teams)
        self.most_tasks = emit.mul(self._parts, teams)
        self.most_split = emit.select(emit.compare("sgt", self._parts, 1), self.most_tasks, 0)

    def _quickest_parts(self, tiles: emit.Operand) -> ir.Value:
        """The best among one part, and the counts that just fill half a wave or some whole ones."""
        tiles, grains = emit.maximum(tiles, 1), emit.ceil_div(self._load.longest, _TASK_KEYS)
        most = emit.minimum(emit.div(self._load.longest, LEAST_KEYS), self._load.most_parts())

        def duration(count: ir.Value) -> ir.Value:
            waves = emit.ceil_div(emit.mul(count, tiles), self._load.workers)
            attending = emit.mul(waves, emit.add(emit.ceil_div(grains, count), 1))
            return emit.add(attending, emit.div(count, _MERGED_PARTS))

        best = emit.constant(1)
        for halves in (1, *range(2, 2 * _MOST_WAVES + 1, 2)):
            filling = emit.div(emit.mul(self._load.workers, halves), emit.mul(tiles, 2))
            count = emit.maximum(emit.minimum(filling, most), 1)
            best = emit.select(emit.compare("slt", duration(count), duration(best)), count, best)
        return best

    def task_count(self) -> ir.Value:
        return self.most_tasks

    def split_count(self) -> ir.Value:
        return self.most_split

    def team_size(self) -> emit.Operand:
        return self._team

    def mixing(self) -> None:
        return None

    def entry(self, number: ir.Value) -> Entry:
        return Entry(0, 0, self._parts)


class TablePlan:
    """Made on the host, where it emits the kernel that plans.

    The kernel also checks any offsets, and has tasks for a `survey` of any pages. The sizes are
    bounds, since the host reads no length. No more is split than the budget.
    """

    def __init__(self, load: Workload) -> None:
        self._load, problem, tiles = load, load.problem, emit.constant(load.tiles)
        sequences = emit.constant(
            problem.extent[0] if load.is_batch else emit.size(problem.offsets[0].array, 0)
        )
        steps = emit.mul(_wide(tiles), _wide(load.steps(load.longest)))
        budget, most = emit.convert(self._budget(steps), types.index()), load.most_parts()
        split = emit.minimum(budget, emit.mul(tiles, most))
        self.most_split = emit.select(emit.compare("sgt", most, 1), split, 0)
        self.most_tasks = emit.add(tiles, self.most_split)
        self._table = emit.buffer([self.most_tasks, len(Entry._fields)], types.i32())
        self._counts = emit.buffer([_COUNTS], types.i32())
        self._offsets: list[Offsets] = []  # As the kernel that plans has them.
        check = OffsetsCheck(problem.offsets) if problem.offsets else None
        has_survey = problem.op.block_table and problem.op.many_rows
        self.survey = survey = PageSurvey(problem, sequences) if has_survey else None
        with kernel("plan", [2 if survey else 1, sequences]) as tasks:
            job, own = tasks.body.arguments

            def plan() -> None:
                self._offsets = check.run() if check else []
                self._plan_sequence(own, sequences)

            is_planner = emit.compare("eq", job, 0)
            emit.branch(is_planner, plan, lambda: survey.run(own) if survey else None)

    def _budget(self, steps: ir.Value) -> ir.Value:
        """The even number of tasks to aim at, for so many steps in all. Both are i64."""
        workers = emit.convert(self._load.workers, types.i64())
        wave = emit.mul(workers, emit.ceil_div(_WAVE_KEYS, self._load.problem.size(K2)))
        waves = emit.constant(1, types.i64())
        for count in range(2, _MOST_WAVES + 1):
            waves = emit.select(emit.compare("sge", steps, emit.mul(wave, count)), count, waves)
        return emit.bit_and(emit.add(emit.mul(workers, waves), 1), ~1)

    # In the kernel that plans. Each task sums over all the sequences, to find its own one's place.

    def _sizes(self, numbers: ir.Value, count: ir.Value, lines: emit.Operand) -> _Sizes:
        problem = self._load.problem
        if problem.offsets:
            queries = self._offsets[0].lengths(numbers)
        else:
            queries = spread_index(problem.extent.get(POSITION, problem.extent[M]), numbers)
        rows = emit.mul(queries, spread_index(problem.group, numbers))
        if problem.op.key_indices:
            keys = spread_index(self._load.longest, numbers)
        elif problem.cache:
            keys = gathered(problem.cache[0], numbers)
        else:
            keys = self._offsets[1].lengths(numbers)
        longest = emit.convert(spread_index(self._load.longest, numbers), keys.type.element_type)
        keys = emit.convert(emit.minimum(emit.maximum(keys, 0), longest), types.i32())
        tiles = emit.mul(problem.tiling.count(rows), spread_index(lines, rows))
        mean = emit.maximum(emit.sub(keys, emit.div(queries, 2)), 0)
        return _Sizes(
            numbers, emit.select(below(numbers, count), tiles, 0), self._load.steps(keys), mean
        )

    def _sums(
        self,
        count: ir.Value,
        width: int,
        terms: Callable[[_Sizes], Sequence[ir.Value]],
        team: emit.Operand = 1,
    ) -> list[ir.Value]:
        """Sum `width` terms over the sequences. The lines of a team count as one."""
        lines = emit.div(self._load.line_count, team)

        def add(first: ir.Value, *totals: ir.Value) -> list[ir.Value]:
            found = terms(self._sizes(numbered(first, _TOGETHER), count, lines))
            return list(map(emit.add, totals, map(_wide, found)))

        zeros = emit.constant(0, ir.VectorType.get(_TOGETHER, types.i64()))
        step = _TOGETHER[0] * _TOGETHER[1]
        return list(map(tile.Sum.build, emit.loop(0, count, step, [zeros] * width, add)))

    def _plan_sequence(self, own: ir.Value, count: ir.Value) -> None:
        may_mix, workers = self._load.problem.op.many_rows, _wide(self._load.workers)

        def totals(x: _Sizes) -> list[ir.Value]:
            is_own = emit.compare("eq", x.numbers, spread_index(own, x.numbers))
            work = emit.mul(_wide(x.tiles), _wide(x.steps))
            others = [emit.select(self._is_chunk(x.tiles), 0, x.tiles)] if may_mix else []
            return [x.tiles, work, *(emit.select(is_own, size, 0) for size in x[1:]), *others]

        team = self._load.team_for(lambda: self._sums(count, 1, lambda x: totals(x)[1:2])[0])
        all_tiles, all_steps, *sizes = self._sums(count, 5 + may_mix, totals, team)
        mixes = emit.compare("sgt", spare_tasks(sizes.pop(), workers), 0) if may_mix else None
        own_tiles, own_steps, own_keys = (emit.convert(x, types.index()) for x in sizes)
        longest = self._longest_part(count, all_tiles, all_steps, team)

        def rank_of(is_split: ir.Value, tiles: ir.Value, keys: ir.Value) -> ir.Value:
            """Higher ranks come first in the table. Only the chunks' are from 0 to `_FIRST`."""
            if mixes is not None:
                keys = emit.select(self._is_chunk(tiles, mixes), keys, emit.sub(keys, _FIRST))
            return emit.select(is_split, _FIRST, keys)

        own_rank = rank_of(emit.compare("sgt", own_steps, longest), own_tiles, own_keys)

        def places(x: _Sizes) -> list[ir.Value]:
            parts = emit.ceil_div(x.steps, spread_index(longest, x.steps))
            tasks, is_split = emit.mul(x.tiles, parts), emit.compare("sgt", parts, 1)
            rank, other = rank_of(is_split, x.tiles, x.mean_keys), spread_index(own_rank, parts)
            is_tied = emit.bit_and(emit.compare("eq", rank, other), below(x.numbers, own))
            flags = [is_split, emit.bit_or(emit.compare("sgt", rank, other), is_tied)]
            flags += [emit.compare("ult", rank, _FIRST)] if may_mix else []
            return [tasks, *(emit.select(flag, tasks, 0) for flag in flags)]

        total, split, first, *of_chunks = self._sums(count, 3 + may_mix, places, team)
        counts = {_TASKS: total, _SPLIT: split, _TEAM: team}
        if may_mix:
            _, counts[_CHUNKS], counts[_SHARE] = Mixing.of(split, of_chunks[0], total, workers)
        for word, found in counts.items():
            emit.store(emit.convert(found, types.i32()), self._counts, word)
        entry = Entry(own, emit.convert(first, types.index()), emit.ceil_div(own_steps, longest))
        self._write(entry, emit.mul(own_tiles, entry.parts))

    def _is_chunk(self, tiles: ir.Value, mixes: ir.Value | None = None) -> ir.Value:
        """For a sequence's number of tiles, or a tile of those. Never where `mixes` is false."""
        lines = emit.constant(self._load.line_count)
        lines = lines if mixes is None else emit.select(mixes, lines, tile.MAX_EXTENT)
        lines = spread_index(lines, tiles) if is_index_tile(tiles) else lines
        return emit.compare("sgt", tiles, lines)

    def _longest_part(
        self, count: ir.Value, tiles: ir.Value, steps: ir.Value, team: emit.Operand
    ) -> ir.Value:
        """In steps: about a worker's fair share if that gives one wave, or else what the budget
        allows. Rounding up gives each tile at most one more part, which that leaves room for.

        Tall tiles are slow to merge. Those of under half a share fill the gaps, and make no wave.
        """
        if self._load.problem.op.deterministic:
            return self._load.steps(self._load.longest)

        def length(total: ir.Value, shares: ir.Value) -> ir.Value:
            found = emit.maximum(emit.ceil_div(total, shares), self._load.least_steps)
            return emit.convert(emit.minimum(found, tile.MAX_EXTENT), types.index())

        def tasks(x: _Sizes) -> list[ir.Value]:
            parts = emit.ceil_div(x.steps, share := spread_index(fair, x.steps))
            if self._load.problem.op.many_rows:
                parts = emit.select(emit.compare("sgt", emit.mul(x.steps, 2), share), parts, 0)
            return [emit.mul(x.tiles, parts)]

        budget, workers = self._budget(steps), _wide(self._load.workers)
        fair = length(emit.add(steps, emit.div(steps, _ONE_WAVE_SLACK)), workers)
        is_one_wave = emit.compare("sle", self._sums(count, 1, tasks, team)[0], workers)
        shares = emit.maximum(emit.sub(budget, tiles), emit.div(budget, 2))
        return emit.select(is_one_wave, fair, length(steps, shares))

    def _write(self, entry: Entry, count: ir.Value) -> None:
        column = tile.Iota.build([1, _TOGETHER[1]])
        words = emit.constant(0, column.type)
        for i, word in enumerate(entry):
            words = emit.select(emit.compare("eq", column, i), spread_index(word, column), words)
        words, end = emit.broadcast(words, _TOGETHER), emit.add(entry.first_task, count)
        with emit.each(entry.first_task, end, _TOGETHER[0]) as first:
            tile.Store.at([words, self._table], [tile.Piece([first, 0], end)], [0, 1])

    # In the kernels that follow the plan.

    def task_count(self) -> ir.Value:
        return _read(self._counts, _TASKS)

    def split_count(self) -> ir.Value:
        return _read(self._counts, _SPLIT)

    def team_size(self) -> emit.Operand:
        return _read(self._counts, _TEAM) if self._load.has_teams else 1

    def mixing(self) -> Mixing | None:
        if not self._load.problem.op.many_rows:
            return None
        return Mixing(*(_read(self._counts, word) for word in (_SPLIT, _CHUNKS, _SHARE)))

    def entry(self, number: ir.Value) -> Entry:
        return Entry(*(_read(self._table, number, i) for i in range(len(Entry._fields))))


def _read(table: ir.Value, *indices: emit.Operand) -> ir.Value:
    return emit.convert(tile.Element.build(table, *indices), types.index())


def _wide(numbers: ir.Value) -> ir.Value:
    return emit.convert(numbers, types.i64())
