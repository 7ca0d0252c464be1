"""Bounds a mask function over a tile of rows and whole ranges of columns at once.

What the function computes from both positions is done in interval arithmetic. What it looks up by
one position alone, such as `document[j]`, is summarized instead: evaluated at each position once,
and kept as its least and its most in each tile, and in each group of tiles.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Sequence

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.indexed import K2, M
from attnc.ir import emit, types
from attnc.ir.rewrite import body, ops, producer
from attnc.kernels import intervals
from attnc.kernels.attention.position_function import apply_op
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Rows
from attnc.kernels.index_tiles import below, gathered, positions
from attnc.kernels.intervals import Interval
from attnc.kernels.outline import kernel

GROUP = 64  # The tiles of a group: one for each bit of a word.
_RUN = 32  # The positions that are summarized in one step.
_MOST_WIDE_AXES = 2  # Of a look-up, along which it may span two elements.
_ROW, _COLUMN = 1, 2  # What a value depends on, as bits.


class MaskIntervals:
    """Made on the host, where it emits the kernels that summarize the columns.

    `dims` are the batch dims that the function depends on. The tiles of columns have slots, in
    which those of packed sequences follow each other.
    """

    def __init__(self, problem: Problem, dims: Sequence[int]) -> None:
        assert problem.bounds is not None
        self._problem, self._dims, self._parts = problem, dims, problem.bounds.others
        self._width, block = problem.size(problem.across), body(problem.op.function("mask"))
        query, key = list(block.arguments)[problem.op.index_count :][:2]
        self._row, self._column = (query, key) if problem.down == M else (key, query)
        self._member = [block.arguments[problem.op.index_count - 1]] * problem.op.packs_heads
        self._sides = dict.fromkeys([self._row, *self._member], _ROW) | {self._column: _COLUMN}
        self._unruled = set[ir.Value]()  # Those that interval arithmetic would say little of.
        for op in ops(block)[:-1]:
            sides = functools.reduce(emit.bit_or, (self._sides.get(x, 0) for x in op.operands), 0)
            self._sides[op.results[0]] = sides
            if sides and not (intervals.has_rule(op) and self._unruled.isdisjoint(op.operands)):
                self._unruled.add(op.results[0])
        joint = [op for op in ops(block)[:-1] if self._sides[op.results[0]] == _ROW | _COLUMN]
        self.looks_up_pairs = any(op.name == "tensor.extract" for op in joint)
        needed = dict.fromkeys([*self._parts, *(x for op in joint for x in op.operands)])
        self._by_row, self._by_column = (
            [x for x in needed if x in self._unruled and self._sides[x] == side]
            for side in (_ROW, _COLUMN)
        )
        self._tables = self._emit_summaries() if self._by_column else []

    def first_slot(self, rows: Rows) -> emit.Operand:
        """That of the first tile of columns in a task's sequence."""
        problem = self._problem
        if len(problem.offsets) == 2:
            start = rows.spans[problem.across].start
            own = problem.offsets[problem.across == K2]
            return own.first_slot(rows.indices[0], start, self._width)
        return emit.mul(rows.indices[0], self._column_tiles()) if problem.offsets else 0

    def of(self, rows: Rows, shape: list[int]) -> Callable[[Interval, ir.Value, int], Interval]:
        """In a task: a function that bounds the mask for a tile, of this shape, of column ranges.

        It takes the ranges, their numbers, and 0 if those are slots or 1 if they are groups.
        """
        exact = rows.values("mask", 0)

        def spread(value: emit.Operand) -> ir.Value:
            is_index = not isinstance(value, ir.Value) or value.type == types.index()
            return emit.broadcast(emit.convert(value, types.i32()) if is_index else value, shape)

        own = zip([*self._member, self._row], rows.ranges(), strict=True)
        known = {x: Interval(*(Interval.of(spread(end)).low for end in ends)) for x, ends in own}
        if self._by_row:
            maxima = self._summary(rows, rows.first, rows.end, _ROW)
            known |= _from_maxima(self._by_row, list(map(spread, maxima)))

        def bound(columns: Interval, numbers: ir.Value, level: int) -> Interval:
            found, line = known | {self._column: columns}, rows.batch_indices(self._dims)
            words = range(2 * len(self._by_column))
            maxima = [gathered(self._tables[level], *line, numbers, i) for i in words]
            found |= _from_maxima(self._by_column, maxima)

            def interval(value: ir.Value) -> Interval:
                if value not in found and not self._sides.get(value):
                    found[value] = Interval.of(spread(exact[value]))
                elif value not in found:
                    found[value] = self._bound(producer(value), interval, exact)
                return found[value]

            ends = zip(*map(interval, self._parts), strict=True)
            return Interval(*(functools.reduce(emit.bit_and, x) for x in ends))

        return bound

    def _bound(
        self,
        op: ir.Operation,
        interval: Callable[[ir.Value], Interval],
        exact: dict[ir.Value, ir.Value],
    ) -> Interval:
        if op.name != "tensor.extract":
            operands = list(map(interval, op.operands))
            return intervals.bound(op, operands, functools.partial(apply_op, op))
        array, *indices = op.operands
        wide = [i for i, x in enumerate(indices) if self._sides.get(x)][-_MOST_WIDE_AXES:]
        return intervals.at_corners(
            indices,
            list(map(interval, indices)),
            wide,
            lambda at: apply_op(op, [exact[array], *at]),
        )

    # Summaries. Each value has two words: the most of its negative, and its most.

    def _column_tiles(self) -> emit.Operand:
        return emit.ceil_div(self._problem.extent[self._problem.across], self._width)

    def _summary(
        self, rows: Rows, first: emit.Operand, end: emit.Operand, side: int
    ) -> list[ir.Value]:
        """The words of a tile of rows or of columns, of whose positions none counts from `end`."""
        summarized = self._by_row if side == _ROW else self._by_column

        def words(numbers: ir.Value) -> list[ir.Value]:
            other = emit.constant(0, types.i32())
            values = rows.values_at("mask", *(numbers, other)[:: 1 if side == _ROW else -1])
            found = (word for x in summarized for word in _words(values[x]))
            return [emit.select(below(numbers, end), x, -math.inf) for x in found]

        return _maxima(first, rows.shape[side == _COLUMN], 2 * len(summarized), words)

    def _emit_summaries(self) -> list[ir.Value]:
        """The tables of the slots and of the groups."""
        problem, width, count = self._problem, self._width, 2 * len(self._by_column)
        lines, slots = [problem.extent[dim] for dim in self._dims], self._column_tiles()
        if len(problem.offsets) == 2:
            slots = problem.offsets[problem.across == K2].slot_count(width)
        elif problem.offsets:
            slots = emit.mul(slots, emit.size(problem.offsets[0].array, 0))
        counts = [[*lines, slots], [*lines, emit.ceil_div(slots, GROUP)]]
        tables = [emit.buffer([*x, count], ir.F64Type.get()) for x in counts]

        def store(table: ir.Value, place: Sequence[ir.Value], words: Sequence[ir.Value]) -> None:
            for i, word in enumerate(words):
                tile.Store.at([word, table], [tile.Piece([*place, i])], [tile.UNIT, len(place)])

        with kernel("summarize_tiles", counts[0]) as tasks:
            *line, slot = place = list(tasks.body.arguments)
            sequence, first = None, emit.mul(slot, width)
            if len(problem.offsets) == 2:
                sequence, first = problem.offsets[problem.across == K2].locate(width, slot)
            elif problem.offsets:
                sequence, number = emit.delinearize(slot, [None, self._column_tiles()])
                first = emit.mul(number, width)
            rows = Rows.of(problem, sequence, problem.batch_at(self._dims, line), 0)
            end = rows.spans[problem.across].length
            store(tables[0], place, self._summary(rows, first, end, _COLUMN))
        with kernel("summarize_groups", counts[1]) as tasks:
            *line, group = place = list(tasks.body.arguments)

            def words(numbers: ir.Value) -> list[ir.Value]:
                found = (gathered(tables[0], *line, numbers, i) for i in range(count))
                return [emit.select(below(numbers, slots), x, -math.inf) for x in found]

            store(tables[1], place, _maxima(emit.mul(group, GROUP), GROUP, count, words))
        return tables


def _words(value: ir.Value) -> list[ir.Value]:
    """A maximum would skip NaN, so what has no bounds counts as infinite."""
    if (own := Interval.of(value)).is_bool:
        ones = emit.constant(1.0, types.with_element(value.type, ir.F64Type.get()))
        number = emit.select(value, ones, 0.0)
    else:
        number = own.low
    is_unknown = emit.compare("uno", number, number)
    return [emit.select(is_unknown, math.inf, x) for x in (emit.sub(0.0, number), number)]


def _from_maxima(values: Sequence[ir.Value], words: Sequence[ir.Value]) -> dict[ir.Value, Interval]:
    found = {}
    for value, negative, high in zip(values, words[::2], words[1::2], strict=True):
        low = emit.sub(0.0, negative)
        if value.type == types.i1():
            found[value] = Interval(*(emit.compare("ogt", x, 0.0) for x in (low, high)))
        else:
            found[value] = intervals.fitted(low, high, high.type.element_type)
    return found


def _maxima(
    first: emit.Operand, length: int, count: int, words: Callable[[ir.Value], list[ir.Value]]
) -> list[ir.Value]:
    """The most of each of `count` words over a run of numbers, as tiles of one element."""
    run = math.gcd(length, _RUN)

    def step(offset: ir.Value, *maxima: ir.Value) -> list[ir.Value]:
        found = words(positions(emit.add(first, offset), [1, run]))
        return [tile.Reduce.build("max", *pair) for pair in zip(found, maxima, strict=True)]

    lowest = emit.constant(-math.inf, ir.VectorType.get([1, 1], ir.F64Type.get()))
    return emit.loop(emit.constant(0), length, run, [lowest] * count, step)
