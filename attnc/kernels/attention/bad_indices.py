"""Finds the rows that depend on a bad key length, page, offset, list entry or index of a function.

Only the kernels can read those. Such rows come out as NaN, and a counter tells a caller who waits.
"""

from __future__ import annotations

import functools
import math
from collections.abc import Callable

from mlir import ir

from attnc.dialects import attn, tile
from attnc.dialects.indexed import K2, M
from attnc.ir import emit, types
from attnc.ir.rewrite import body, ops
from attnc.kernels.attention.column_steps import Steps
from attnc.kernels.attention.merged_lists import are_among
from attnc.kernels.attention.operand_tiles import OperandTiles
from attnc.kernels.attention.page_survey import PageSurvey, is_outside_pool
from attnc.kernels.attention.problem import HUGE_BLOCK, Problem
from attnc.kernels.attention.rows import Position, Rows
from attnc.kernels.faults import Fault

_OfKeys = Callable[[ir.Value], ir.Value]  # A tile of flags, from a key or a tile of numbers.


class BadIndices:
    """Made on the host."""

    def __init__(self, problem: Problem, survey: PageSurvey | None = None) -> None:
        self.problem, self._survey, op = problem, survey, problem.op
        most = "the pages of a row of block_table hold" if op.block_table else "the cache holds"
        if op.kv_lens:
            self._lengths = Fault(
                f"each of kv_lens must be from 0 to the number of keys that {most}"
            )
        if op.block_table:
            self._pages = Fault("block_table has a page that is not in the pool, for a visible key")
        if op.key_indices:
            self._entries = Fault("key_indices has an entry that is neither -1 nor a block of keys")
        steps = ops(body(op.function("score"))) if op.has("score_fn") else []
        self._of_function = {
            x.operands[0]: Fault(x.attributes[attn.FAULT].value)
            for x in steps
            if x.name == "arith.select" and attn.FAULT in x.attributes
        }

    def explain(self, rows: Rows, at: Position, steps: Steps, row_sum: ir.Value) -> None:
        """If a row came out as NaN, report any fault of the score function that made it so."""
        for condition, fault in self._of_function.items():

            def is_bad(key: ir.Value, condition: ir.Value = condition) -> ir.Value:
                return rows.values("score", key, self.problem.zeros(*rows.shape))[condition]

            is_nan = emit.compare("uno", row_sum, row_sum)
            with emit.when(tile.Any.build(is_nan, stored_rows=True)):
                fault.report_rows(emit.bit_and(is_nan, self._sees(rows, at, steps, is_bad)))

    def nan_rows(self, rows: Rows, at: Position, steps: Steps) -> ir.Value | None:
        """A tile of one column: NaN for the rows that depend on a bad index, and else zero.

        None if the op has no indices.
        """
        problem, flags = self.problem, []
        if problem.offsets:
            flags.append(problem.offsets[0].is_bad(rows.indices[0]))
        if problem.op.kv_lens:
            length = tile.Element.build(problem.cache[0], rows.indices[0])
            flags.append(emit.compare("ugt", length, emit.convert(problem.extent[K2], length.type)))
            self._lengths.report_if(flags[-1])
        if problem.op.key_indices:
            flags.append(self._has_bad_entry(rows))
            self._entries.report_if(flags[-1])
        if not flags:
            return None
        nan, column = emit.constant(math.nan, problem.scalar), [rows.shape[0], 1]
        members = self._members_with_bad_entries(rows, flags.pop()) if problem.merged else None
        is_bad = functools.reduce(emit.bit_or, flags or [emit.constant(False, types.i1())])
        marks = emit.broadcast(emit.select(is_bad, nan, 0.0), column)
        if members is not None:
            marks = emit.select(are_among(rows.member_bits(), members), math.nan, marks)
        if not problem.op.block_table:
            return marks
        return emit.branch(
            self._meets_bad_page(rows, steps),
            lambda: [emit.select(self._sees_bad_page(rows, at, steps), math.nan, marks)],
            lambda: [marks],
            [marks.type],
        )[0]

    def _blocks(self, rows: Rows) -> emit.Operand:
        """How many an entry may name. Those of a cache's unused slots count, and are hidden."""
        keys = self.problem.extent[K2] if self.problem.cache else rows.spans[K2].length
        return emit.ceil_div(keys, self.problem.op.block_size[1])

    def _members_with_bad_entries(self, rows: Rows, has_any: ir.Value) -> ir.Value:
        """Their bits, for a merged list."""
        blocks = emit.convert(self._blocks(rows), types.i32())

        def add(number: ir.Value, found: ir.Value) -> list[ir.Value]:
            is_bad = emit.compare("sge", rows.entry(number), blocks)
            return [emit.bit_or(found, emit.select(is_bad, rows.members(number), 0))]

        end = emit.select(has_any, rows.list_summary().places[1], 0)
        return emit.loop(0, end, 1, [emit.constant(0, types.i32())], add)[0]

    def _has_bad_entry(self, rows: Rows) -> ir.Value:
        problem, blocks = self.problem, self._blocks(rows)
        is_bad = emit.compare("sgt", rows.list_summary().blocks[1], blocks)
        if not problem.offsets:
            return is_bad
        last = emit.sub(emit.size(problem.offsets[0].array, 0), 1)
        is_used = emit.compare("slt", rows.indices[0], last)  # Later rows have no list.
        is_used = emit.bit_and(is_used, emit.bit_xor(problem.offsets[0].is_bad(rows.indices[0]), 1))
        return emit.bit_and(is_bad, is_used)

    def _meets_bad_page(self, rows: Rows, steps: Steps) -> ir.Value:
        """A quick look at the pages that the steps may see: all from the first key to the last."""
        problem, size = self.problem, self.problem.page_size
        if problem.op.key_indices:
            run = math.gcd(size, problem.op.block_size[1], HUGE_BLOCK)

            def is_bad(numbers: ir.Value) -> ir.Value:
                entries = emit.div(rows.listed(emit.mul(numbers, run)), size)
                return is_outside_pool(self.problem, rows.indices[0], entries)

            return rows.any_of(0, emit.div(problem.listed_keys, run), is_bad)
        start, end = rows.column_ranges().some
        first, last = (x.at(emit.constant(x.bounds[0]))[0] for x in (steps, steps.backwards()))
        start, end = emit.maximum(first, start), emit.minimum(emit.add(last, rows.shape[1]), end)
        pages = emit.div(start, size), emit.ceil_div(emit.maximum(end, 0), size)
        is_outside = functools.partial(is_outside_pool, problem, rows.indices[0])
        if self._survey is None:
            return rows.any_of(*pages, is_outside)
        is_unknown = emit.compare("slt", pages[0], self._survey.first_good(rows.indices[0]))
        return emit.branch(
            is_unknown,
            lambda: [rows.any_of(*pages, is_outside)],
            lambda: [is_unknown],
            [types.i1()],
        )[0]

    def _sees_bad_page(self, rows: Rows, at: Position, steps: Steps) -> ir.Value:
        def is_bad(key: ir.Value) -> ir.Value:
            entries = emit.div(rows.along(K2, key), self.problem.page_size)
            return is_outside_pool(self.problem, rows.indices[0], entries)

        self._pages.report_rows(found := self._sees(rows, at, steps, is_bad))
        return found

    def _sees(self, rows: Rows, at: Position, steps: Steps, is_bad: _OfKeys) -> ir.Value:
        """For each row, whether `is_bad` holds for a key that all its masks let it see."""
        problem, shape = self.problem, rows.shape

        def count(index: ir.Value, total: ir.Value) -> list[ir.Value]:
            key, masks = steps.at(index)
            flags = [is_bad(key), rows.exist()]
            flags += [visible(key) for _, visible in masks]
            flags += [steps.taken_by(index)] if steps.taken_by else []
            if "mask" in problem.operands:
                mask = OperandTiles(rows).load("mask", at | {K2: key}, M, K2, direct=True)
                if types.is_float(mask.type):
                    mask = emit.compare("une", emit.convert(mask, problem.scalar), -math.inf)
                flags.append(mask)
            is_seen = functools.reduce(emit.bit_and, (emit.broadcast(x, shape) for x in flags))
            ones = emit.select(is_seen, 1.0, problem.zeros(*shape))
            return [tile.Reduce.build("add", ones, total)]

        (total,) = emit.loop(*steps.bounds, [problem.zeros(shape[0], 1)], count)
        return emit.compare("ogt", total, 0.0)
