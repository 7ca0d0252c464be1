"""Keeps what the forward pass found out about a mask function, for the backward pass to reuse.

The two have different tiles, so the map has cells of its own: 64 queries by 64 keys, or by the
least power of two that makes 1024 cells span the sequence's keys. It has the lse's shape, a word
for each query. So a block of 64 queries has 64 words, and each of those tells of 16 cells. Its low
half has a bit for each that is hidden, and its high half for each in which the function is true.
A bit that is not set says nothing.
"""

from __future__ import annotations

import functools
import itertools
from collections.abc import Callable

from mlir import ir

from attnc.dialects.indexed import K2, M
from attnc.ir import emit, types
from attnc.kernels.attention.operand_tiles import OperandTiles
from attnc.kernels.attention.rows import Position, Rows
from attnc.kernels.index_tiles import below, gathered, spread_index

_BLOCK, _LEAST_CELL_BITS = 64, 6
_WORD_CELLS = 16
_ALL_CELLS = 2**_WORD_CELLS - 1
# From a step's number: its tile of keys, and whether that is partial.
Entry = Callable[[ir.Value], tuple[ir.Value, ir.Value]]


def _cell_bits(rows: Rows) -> ir.Value:
    """The log2 of the keys in a cell, as an i32."""
    keys = emit.convert(emit.maximum(rows.spans[K2].length, 1), types.i32())
    most = emit.div(emit.sub(keys, 1), _BLOCK * _WORD_CELLS)
    return emit.maximum(emit.sub(32, emit.apply("math.ctlz", most)), _LEAST_CELL_BITS)


def _bits_between(start: ir.Value, end: ir.Value, word: ir.Value) -> ir.Value:
    """Of the word with this number in its block, the bits for the cells from `start` to `end`."""

    def before(cell: ir.Value) -> ir.Value:
        own = emit.sub(cell, emit.mul(word, _WORD_CELLS))
        count = emit.minimum(emit.maximum(own, 0), _WORD_CELLS)
        return emit.sub(emit.apply("arith.shli", 1, count), 1)

    return emit.bit_and(before(end), emit.bit_xor(before(start), _ALL_CELLS))


def store_map(rows: Rows, at: Position, is_kept: ir.Value, count: ir.Value, entry: Entry) -> None:
    """In a task of the forward pass's queries, whose list has `count` steps in rising order.

    Unless the list `is_kept`, the map says nothing of them.
    """
    queries, width, shift = rows.along(M), rows.shape[1], _cell_bits(rows)
    word = emit.rem(queries, _BLOCK)

    def cell(key: ir.Value, rounds_up: bool) -> ir.Value:
        number = emit.sub(emit.convert(key, types.i32()), int(rounds_up))
        return spread_index(emit.add(emit.apply("arith.shrsi", number, shift), rounds_up), word)

    def note(step: ir.Value, *carried: ir.Value) -> list[ir.Value]:
        """The full tiles that came just before span the keys from `run` to `run_end`."""
        (touched, full, run, run_end), (number, is_partial) = carried, entry(step)
        first = emit.mul(number, width)
        end = emit.add(first, width)
        run = emit.select(emit.compare("eq", run_end, first), run, first)
        run = emit.select(is_partial, end, run)
        touched = emit.bit_or(touched, _bits_between(cell(first, False), cell(end, True), word))
        full = emit.bit_or(full, _bits_between(cell(run, True), cell(end, False), word))
        return [touched, full, run, end]

    none, zero = emit.constant(0, word.type), emit.constant(0)
    touched, full, *_ = emit.loop(
        0, emit.select(is_kept, count, 0), 1, [none, none, zero, zero], note
    )
    words = emit.bit_or(
        emit.bit_xor(touched, _ALL_CELLS), emit.apply("arith.shli", full, _WORD_CELLS)
    )
    # The list speaks for a block only if the task has all of its queries.
    block = emit.sub(queries, word)
    block_end = emit.minimum(emit.add(block, _BLOCK), spread_index(rows.end, block))
    is_within = emit.bit_and(
        emit.compare("sge", block, spread_index(rows.first, block)),
        below(block_end, emit.add(rows.first, rows.shape[0] + 1)),
    )
    words = emit.select(is_kept, emit.select(is_within, words, 0), none)
    OperandTiles(rows).store("mask_map", words, at)


def look_up(rows: Rows, numbers: ir.Value) -> tuple[ir.Value, ir.Value]:
    """In a task of the backward pass: what the map says of its tiles of columns with these numbers.

    That is a flag for each that may have something visible, and one if the function is true in all
    of it.
    """
    problem, shift = rows.problem, spread_index(_cell_bits(rows), numbers)
    firsts = {
        problem.down: spread_index(rows.first, numbers),
        problem.across: emit.mul(numbers, rows.shape[1]),
    }

    def within(dim: int, offset: int) -> ir.Value:
        last = spread_index(emit.sub(rows.spans[dim].length, 1), numbers)
        return emit.minimum(emit.add(firsts[dim], offset), last)

    def samples(dim: int, grain: int) -> list[ir.Value]:
        """A position in each run of `grain` that a tile meets."""
        size = problem.size(dim)
        is_aligned = not (size % grain and grain % size)
        return [within(dim, x) for x in (*range(0, size, grain), *[size - 1] * (not is_aligned))]

    def cell(key: ir.Value) -> ir.Value:
        return emit.apply("arith.shrsi", key, shift)

    cells = cell(firsts[K2]), emit.add(cell(within(K2, problem.size(K2) - 1)), 1)
    operand, batch = problem.operands["forward_map"], rows.batch_indices(problem.batch)
    missing = []  # The bits, of either half, that a tile needs and a word lacks.
    for query, key in itertools.product(
        samples(M, _BLOCK), samples(K2, _WORD_CELLS << _LEAST_CELL_BITS)
    ):
        word = emit.div(cell(key), _WORD_CELLS)
        place = emit.add(emit.sub(query, emit.rem(query, _BLOCK)), word)
        at = dict(enumerate(batch)) | {M: emit.add(place, spread_index(rows.spans[M].start, place))}
        found = gathered(operand.value, *operand.indices(at))
        found = emit.select(below(place, rows.spans[M].length), found, 0)
        needed = emit.mul(_bits_between(*cells, word), 1 + 2**_WORD_CELLS)
        missing.append(emit.bit_and(needed, emit.bit_xor(found, -1)))
    bits = functools.reduce(emit.bit_or, missing)
    may_show = emit.compare("ne", emit.bit_and(bits, _ALL_CELLS), 0)
    return may_show, emit.compare("ule", bits, _ALL_CELLS)
