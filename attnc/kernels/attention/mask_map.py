"""Keeps what the forward pass found out about a mask function, for the backward pass to reuse.

The two have different tiles, so the map has cells of its own: 64 queries by 64 keys, or by the
least power of two that makes 1024 cells span the sequence's keys. It has the lse's shape, a word
for each query. So a block of 64 queries has 64 words, and each of those tells of 16 cells. Its low
half has a bit for each that is hidden, and its high half for each in which the function is true.
A bit that is not set says nothing.
"""

from __future__ import annotations

import itertools
from collections.abc import Callable

from mlir import ir

from attnc.dialects.indexed import K2, M
from attnc.ir import emit, types
from attnc.kernels.attention.operand_tiles import OperandTiles
from attnc.kernels.attention.rows import Position, Rows
from attnc.kernels.index_tiles import below, gathered, spread_index

_BLOCK, _LEAST_CELL_LOG2 = 64, 6
_WORD_CELLS = 16
_LEAST_WORD_KEYS, _LOW_HALF = _WORD_CELLS << _LEAST_CELL_LOG2, 2**_WORD_CELLS - 1
# From a step's number: its tile of keys, and whether that is partial.
Entry = Callable[[ir.Value], tuple[ir.Value, ir.Value]]


def _cell_log2(rows: Rows) -> ir.Value:
    """The log2 of the keys in a cell, as an i32."""
    keys = emit.convert(emit.maximum(rows.spans[K2].length, 1), types.i32())
    most = emit.div(emit.sub(keys, 1), _BLOCK * _WORD_CELLS)
    return emit.maximum(emit.sub(32, emit.apply("math.ctlz", most)), _LEAST_CELL_LOG2)


def _samples(size: int, grain: int) -> list[int]:
    """Offsets in a tile of this size, among which is one for each run of `grain` that it meets."""
    is_aligned = size % grain == 0 or grain % size == 0
    return [*range(0, size, grain), *[size - 1] * (not is_aligned)]


def _bits_between(start: ir.Value, end: ir.Value, word: ir.Value) -> ir.Value:
    """Of the word with this number in its block, the bits for the cells from `start` to `end`."""

    def before(cell: ir.Value) -> ir.Value:
        own = emit.sub(cell, emit.mul(word, _WORD_CELLS))
        count = emit.minimum(emit.maximum(own, 0), _WORD_CELLS)
        return emit.sub(emit.apply("arith.shli", 1, count), 1)

    return emit.bit_and(before(end), emit.bit_xor(before(start), _LOW_HALF))


def store_map(rows: Rows, at: Position, is_kept: ir.Value, count: ir.Value, entry: Entry) -> None:
    """Write the words of a tile of queries from its list, which has `count` steps in rising order.

    Unless the list `is_kept`, they say nothing.
    """
    queries, width, shift = rows.along(M), rows.shape[1], _cell_log2(rows)
    own_word = emit.rem(queries, _BLOCK)

    def cell(key: ir.Value) -> ir.Value:
        return emit.apply("arith.shrsi", emit.convert(key, types.i32()), shift)

    def cells_before(key: ir.Value) -> ir.Value:
        return emit.add(cell(emit.sub(key, 1)), 1)

    def note(step: ir.Value, words: ir.Value, run: ir.Value, run_end: ir.Value) -> list[ir.Value]:
        """The full tiles that came just before span the keys from `run` to `run_end`."""
        number, is_partial = entry(step)
        first = emit.mul(number, width)
        end = emit.add(first, width)
        run = emit.select(emit.compare("eq", run_end, first), run, first)
        run = emit.select(is_partial, end, run)
        for offset in _samples(width, _LEAST_WORD_KEYS):
            word = emit.div(cell(emit.add(first, offset)), _WORD_CELLS)
            met = _bits_between(cell(first), cells_before(end), word)
            full = _bits_between(cells_before(run), cell(end), word)
            bits = emit.bit_or(met, emit.apply("arith.shli", full, _WORD_CELLS))
            is_own = emit.compare("eq", own_word, spread_index(word, words))
            words = emit.bit_or(words, emit.select(is_own, spread_index(bits, words), 0))
        return [words, run, end]

    none, zero = emit.constant(0, queries.type), emit.constant(0)
    words = emit.loop(0, emit.select(is_kept, count, 0), 1, [none, zero, zero], note)[0]
    words = emit.select(_has_whole_block(rows, queries), emit.bit_xor(words, _LOW_HALF), 0)
    OperandTiles(rows).store("mask_map", emit.select(is_kept, words, none), at)


def _has_whole_block(rows: Rows, queries: ir.Value) -> ir.Value:
    """For each of a task's queries: whether the task has all the others of its block."""
    start = emit.sub(queries, emit.rem(queries, _BLOCK))
    end = emit.minimum(emit.add(start, _BLOCK), spread_index(rows.end, start))
    starts_within = emit.compare("sge", start, spread_index(rows.first, start))
    return emit.bit_and(starts_within, below(emit.sub(end, rows.shape[0] + 1), rows.first))


def look_up(rows: Rows, numbers: ir.Value) -> tuple[ir.Value, ir.Value]:
    """In a task of the backward pass: what the map says of its tiles of columns with these numbers.

    That is a flag for each that may have something visible, and one if the function is true in all
    of it.
    """
    problem, shift = rows.problem, spread_index(_cell_log2(rows), numbers)
    firsts = {
        problem.down: spread_index(rows.first, numbers),
        problem.across: emit.mul(numbers, rows.shape[1]),
    }

    def position(dim: int, offset: int) -> ir.Value:
        last = spread_index(emit.sub(rows.spans[dim].length, 1), numbers)
        return emit.minimum(emit.add(firsts[dim], offset), last)

    def cell(offset: int) -> ir.Value:
        return emit.apply("arith.shrsi", position(K2, offset), shift)

    def read(query: ir.Value, word: ir.Value) -> ir.Value:
        """A sequence's last block may lack the word."""
        operand, span = problem.operands["forward_map"], rows.spans[M]
        place = emit.add(emit.sub(query, emit.rem(query, _BLOCK)), word)
        at = dict(enumerate(rows.batch_indices(problem.batch)))
        at[M] = emit.add(place, spread_index(span.start, place))
        found = gathered(operand.value, *operand.indices(at))
        return emit.select(below(place, span.length), found, 0)

    queries, keys = problem.size(M), problem.size(K2)
    missing = emit.constant(0, numbers.type)  # The bits that a tile needs, and a word lacks.
    for i, j in itertools.product(_samples(queries, _BLOCK), _samples(keys, _LEAST_WORD_KEYS)):
        word = emit.div(cell(j), _WORD_CELLS)
        needed = _bits_between(cell(0), emit.add(cell(keys - 1), 1), word)
        needed = emit.bit_or(needed, emit.apply("arith.shli", needed, _WORD_CELLS))
        lacking = emit.bit_xor(read(position(M, i), word), -1)
        missing = emit.bit_or(missing, emit.bit_and(needed, lacking))
    may_show = emit.compare("ne", emit.bit_and(missing, _LOW_HALF), 0)
    return may_show, emit.compare("ule", missing, _LOW_HALF)
