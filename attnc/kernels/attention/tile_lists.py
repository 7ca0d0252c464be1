"""The tiles of columns that a mask function leaves, where its affine bounds cannot tell.

Small kernels run first. Interval arithmetic gives each tile of rows its candidates. Those that it
leaves undecided are then classified, position by position, as empty, full or partial; and the ones
that are not empty are listed. For tasks that take turns, a last kernel finds whose turn comes
before each.

The forward pass may keep its lists as a map (`mask_map.py`). The backward pass then evaluates the
function only in tiles that the map does not show to be wholly hidden or wholly visible.
"""

from __future__ import annotations

import functools
from collections.abc import Sequence

from mlir import ir

from attnc.dialects import rt, tile
from attnc.ir import emit, types
from attnc.kernels import buffers
from attnc.kernels.attention.candidate_tiles import Candidates, emit_candidates, read, write
from attnc.kernels.attention.mask_intervals import MaskIntervals
from attnc.kernels.attention.mask_map import store_map
from attnc.kernels.attention.position_function import arguments_used
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Rows, locate_rows, row_tasks
from attnc.kernels.index_tiles import gathered, positions
from attnc.kernels.outline import kernel

_EMPTY, _FULL, _PARTIAL = 0, 1, 2
_ROW_TILES_PER_STEP = 32
_TASKS_PER_PROCESSOR = 8  # That share the classifying.
# A list has room for so many tiles for each head that uses it, and all of them for the second.
_ROOM_PER_HEAD, _LEAST_ROOM = 512, 2**20
# A list has its number of steps, how many have an entry, how many tiles were found empty or full
# only position by position, and 2 x column tile + (1 if partial) for each entry. The other steps
# take the tiles from that of one more entry on.
_STEPS, _LISTED, _SETTLED, _ENTRIES = range(4)


def _class_of(rows: Rows, column: ir.Value) -> ir.Value:
    """Only the pairs that exist and are within the bounds count."""
    bounded, passes = rows.within_bounds(column), rows.passes_others(column)
    candidates = emit.bit_and(emit.broadcast(rows.exist(), passes.type.shape), bounded)
    visible = emit.bit_and(candidates, passes)
    some, not_all = map(tile.Any.build, (visible, emit.bit_xor(candidates, visible)))
    return emit.select(some, emit.select(not_all, emit.constant(_PARTIAL), _FULL), _EMPTY)


def _emit_visitors(classes: ir.Value) -> ir.Value:
    """A task goes down one column of the classes, with a running maximum of those listed."""
    *own, row_tiles, column_tiles = sizes = emit.sizes(classes)
    visitors, step, axis = emit.buffer(sizes, types.i32()), _ROW_TILES_PER_STEP, len(own)
    with kernel("order_tiles", [*own, column_tiles]) as tasks:
        *line, column_tile = tasks.body.arguments

        def scan(first: ir.Value, latest: ir.Value) -> list[ir.Value]:
            place = [*line, first, column_tile]
            kinds = tile.Load.build(classes, place, [tile.UNIT, axis], [1, step])
            across, down = positions(first, [1, step]), positions(first, [step, 1])
            turns = emit.select(emit.compare("ne", kinds, _EMPTY), emit.add(across, 1), 0)
            turns = emit.value("arith.sitofp", [turns], types.with_element(turns.type, types.f32()))
            turns, across, down = (emit.broadcast(x, [step, step]) for x in (turns, across, down))
            earlier = emit.select(emit.compare("slt", across, down), turns, 0.0)
            found = tile.Reduce.build("max", earlier, latest)
            whole = emit.value("arith.fptosi", [found], types.with_element(found.type, types.i32()))
            tile.Store.at([whole, visitors], [tile.Piece(place)], [axis, tile.UNIT])
            return [tile.Reduce.build("max", turns, latest)]

        none = emit.constant(0.0, ir.VectorType.get([step, 1], types.f32()))
        emit.loop(0, emit.constant(row_tiles), step, [none], scan)
    return visitors


class TileLists:
    """Made on the host, where it emits the kernels."""

    def __init__(self, problem: Problem, take_turns: bool) -> None:
        self.problem = problem
        used = arguments_used(problem.op.function("mask"))[bool(problem.offsets) :]
        used[0] |= bool(problem.cache) and not problem.offsets  # The key length goes with it.
        # Heads and batches that the function ignores share one table.
        self.dims = [dim for dim in problem.batch if used[dim]]
        self._sizes = [*(problem.extent[dim] for dim in self.dims), problem.row_tiles()]
        mask = MaskIntervals(problem, self.dims)
        column_tiles = emit.ceil_div(problem.extent[problem.across], problem.size(problem.across))
        # Turns go by a table of all the pairs, and a function that looks pairs up has one already.
        is_whole = take_turns or mask.looks_up_pairs
        capacity = column_tiles if is_whole else emit.minimum(column_tiles, self._room())
        emit.check(
            emit.compare("ule", emit.product([*self._sizes, capacity]), tile.MAX_EXTENT),
            f"a mask function that is not affine may span at most {tile.MAX_EXTENT} tiles",
        )
        candidates = emit_candidates(problem, self.dims, mask, capacity)
        classes = buffers.zeros([*self._sizes, column_tiles], types.i8()) if take_turns else None
        self._lists = self._emit_lists(candidates, self._emit_classes(candidates), classes)
        self._visitors = None if classes is None else _emit_visitors(classes)

    def count(self, rows: Rows, row_tile: ir.Value) -> ir.Value:
        return self._word(self._lists, rows, row_tile, _STEPS)

    def entry(self, rows: Rows, row_tile: ir.Value, step: ir.Value) -> tuple[ir.Value, ir.Value]:
        """The number of a tile of columns, and whether it is partial."""
        place = emit.minimum(step, self._word(self._lists, rows, row_tile, _LISTED))
        entry = self._word(self._lists, rows, row_tile, emit.add(place, _ENTRIES))
        number = emit.add(emit.div(entry, 2), emit.sub(step, place))
        return number, emit.compare("ne", emit.rem(entry, 2), 0)

    def counts(self, line: Sequence[emit.Operand], row_tiles: ir.Value) -> ir.Value:
        """The steps of each of a tile of lists, at these indices along `dims`."""
        return gathered(self._lists, *line, row_tiles, _STEPS)

    def middle_spans(self, line: Sequence[emit.Operand], row_tiles: ir.Value) -> ir.Value:
        """Likewise, the tiles of columns from a quarter along each list to three quarters."""
        listed = gathered(self._lists, *line, row_tiles, _LISTED)
        places = (emit.add(emit.div(emit.mul(listed, x), 4), _ENTRIES) for x in (3, 1))
        return emit.div(emit.sub(*(gathered(self._lists, *line, row_tiles, x) for x in places)), 2)

    def earlier_visitor(self, rows: Rows, row_tile: ir.Value, column_tile: ir.Value) -> ir.Value:
        """The last row tile before this one to list a tile of columns, counted from 1; or 0."""
        return self._word(self._visitors, rows, row_tile, column_tile)

    def emit_map(self) -> None:
        """Keep those lists that know more than intervals would tell the backward pass."""
        with row_tasks("map_tiles", self.problem, self.problem.batch) as (rows, at, indices):
            row_tile = indices[-1]
            is_kept = emit.compare("ne", self._word(self._lists, rows, row_tile, _SETTLED), 0)
            entry = functools.partial(self.entry, rows, row_tile)
            store_map(rows, at, is_kept, self.count(rows, row_tile), entry)

    def _word(
        self, table: ir.Value, rows: Rows, row_tile: ir.Value, number: emit.Operand
    ) -> ir.Value:
        return read(table, *rows.batch_indices(self.dims), row_tile, number)

    def _room(self) -> emit.Operand:
        """The tiles that a list can hold, which keeps the lists small beside the result."""
        problem = self.problem
        heads = emit.product([problem.extent[d] for d in problem.batch if d not in self.dims])
        spare = emit.div(_LEAST_ROOM, emit.maximum(emit.product(self._sizes), 1))
        return emit.maximum(emit.mul(heads, _ROOM_PER_HEAD), spare)

    def _emit_classes(self, candidates: Candidates) -> ir.Value:
        """That of each undecided candidate. Where lists are few, several tasks share each."""
        problem, width = self.problem, self.problem.size(self.problem.across)
        classes = emit.buffer([*self._sizes, candidates.capacity], types.i8())
        wanted = emit.mul(rt.processor_count(), _TASKS_PER_PROCESSOR)
        parts = emit.ceil_div(wanted, emit.maximum(emit.product(self._sizes), 1))
        parts = emit.minimum(parts, candidates.capacity)
        with kernel("classify_tiles", [*self._sizes, parts]) as tasks:
            *line, part = tasks.body.arguments
            with (
                locate_rows(problem, problem.batch_at(self.dims, line[:-1]), line[-1]) as rows,
                emit.each(part, candidates.count(line), parts) as place,
            ):
                number, is_open = candidates.entry(line, place)
                with emit.when(is_open):
                    write(_class_of(rows, emit.mul(number, width)), classes, *line, place)
        return classes

    def _emit_lists(
        self, candidates: Candidates, classes: ir.Value, by_column: ir.Value | None
    ) -> ir.Value:
        """The class of each listed tile also goes into any table `by_column`."""
        lists = emit.buffer(
            [*self._sizes, emit.add(candidates.capacity, _ENTRIES + 1)], types.i32()
        )
        with kernel("list_tiles", self._sizes) as tasks:
            line = list(tasks.body.arguments)

            def put(number: ir.Value, kind: emit.Operand, place: ir.Value) -> None:
                entry = emit.add(emit.mul(number, 2), emit.sub(kind, _FULL))
                write(entry, lists, *line, emit.add(place, _ENTRIES))

            def append(place: ir.Value, count: ir.Value, settled: ir.Value) -> list[ir.Value]:
                number, is_open = candidates.entry(line, place)
                kind = emit.select(is_open, read(classes, *line, place), _FULL)
                with emit.when(is_listed := emit.compare("ne", kind, _EMPTY)):
                    put(number, kind, count)
                    if by_column is not None:
                        write(kind, by_column, *line, number)
                is_settled = emit.bit_and(is_open, emit.compare("ne", kind, _PARTIAL))
                pairs = (is_listed, count), (is_settled, settled)
                return [emit.select(counts, emit.add(x, 1), x) for counts, x in pairs]

            count, settled = emit.loop(0, candidates.count(line), 1, [emit.constant(0)] * 2, append)
            first, others = candidates.others(line)
            put(first, _PARTIAL, count)  # If there is no step at all: the first tile, masked.
            write(count, lists, *line, _LISTED)
            write(settled, lists, *line, _SETTLED)
            write(emit.add(count, others), lists, *line, _STEPS)
        return lists
