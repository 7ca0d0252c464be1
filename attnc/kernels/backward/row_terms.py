"""What the backward kernels need to know of each query, and the kernels that work it out."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from typing import NamedTuple

from mlir import ir

from attnc.dialects import attn, rt, tile
from attnc.dialects.indexed import K2, TERM, M, Mapped, N
from attnc.ir import emit, types
from attnc.kernels import buffers
from attnc.kernels.attention import scores as scoring
from attnc.kernels.attention.column_steps import ColumnSteps
from attnc.kernels.attention.operand_tiles import OperandTiles
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Position, Rows, locate_rows, row_tasks
from attnc.kernels.attention.scalars import LOG2_E, spread
from attnc.kernels.index_tiles import gathered
from attnc.kernels.outline import kernel

# The terms. A weight is 2^(exponent of (score, SHIFT, CORRECTION)), and MINUS_DELTA is what the
# softmax adds to each weight's gradient: that of the lse, less their weighted mean.
SHIFT, MINUS_DELTA, CORRECTION = 0, 1, 2

_ROWS, _ROW_BYTES, _ALIGNED_TERMS = 64, 128, 4
_TASKS_PER_WORKER = 2
_COARSE_LSE = 256.0  # From here on, its rounding would show in the weights.


class _Flags(NamedTuple):
    """Which tiles of queries need their weights added up again, and whether any does."""

    of_tiles: ir.Value
    of_any: ir.Value


def with_row_terms(
    problem: Problem, steps: Sequence[int], beside: Callable[[Rows, Position], None] | None = None
) -> Problem:
    """Emits the kernels, and returns the problem with one more operand, "terms".

    `steps` are the numbers of queries that later kernels read at a time. `beside` emits more work
    for each tile of queries, which then needs no kernel of its own.
    """
    is_corrected = CORRECTION in shifts(problem)
    grain = 2 * _ROWS if problem.offsets and 2 * _ROWS in steps else min(_ROWS, problem.size(M))
    padded = emit.mul(emit.ceil_div(problem.padded_queries(grain), _ALIGNED_TERMS), _ALIGNED_TERMS)
    batch = [problem.extent[dim] for dim in problem.batch]
    buffer = emit.buffer([*batch, 2 + is_corrected, padded], problem.scalar)
    terms = Mapped("terms", buffer, (*problem.batch, TERM, M))
    problem = replace(problem, operands=problem.operands | {"terms": terms}, terms_grain=grain)
    short = replace(problem, sizes=replace(problem.sizes, m=grain))
    recounts = is_corrected and not problem.op.has_lse_terms  # Those hold the sum already.
    flags = None
    if recounts:
        flags = _Flags(
            emit.buffer([*batch, short.row_tiles()], types.i32()), buffers.zeros([1], types.i32())
        )
    _emit_terms(short, flags, beside)
    if flags is not None:
        _emit_corrections(short, flags)
    return problem


def _place(rows: Rows, at: Position, which: int) -> list[tile.Piece]:
    problem = rows.problem
    query = rows.padded(at[M], problem.terms_grain)
    if problem.offsets and problem.down != M:  # A step may lie wholly past its sequence.
        exists = emit.compare("slt", at[M], rows.spans[M].length)
        query = emit.select(exists, query, -problem.terms_grain)
    return [tile.Piece([*(at[dim] for dim in problem.batch), which, query])]


def term(rows: Rows, at: Position, which: int) -> ir.Value:
    """As a tile of one column, or of one row where the queries run across."""
    problem, last = rows.problem, len(rows.problem.batch) + 1
    is_column, count = problem.down == M, problem.size(M)
    if problem.gathers_columns and not is_column:
        return _gathered_term(rows, at, which)
    dims, shape = ([last, tile.UNIT], [count, 1]) if is_column else ([last - 1, last], [1, count])
    kind = ir.VectorType.get(shape, problem.scalar)
    terms = problem.operands["terms"].value
    loaded = tile.Load.at([terms], _place(rows, at, which), dims, [kind]).result
    if is_column or not problem.offsets or not problem.terms_grain % count:
        return loaded
    return emit.select(rows.columns_exist(at[M]), loaded, 0.0)  # It may pass the padding.


def _gathered_term(rows: Rows, at: Position, which: int) -> ir.Value:
    problem, numbers = rows.problem, rows.columns(at[M], [1, rows.shape[1]])
    places = emit.select(
        emit.compare("slt", numbers, 0), -1, rows.padded(numbers, problem.terms_grain)
    )
    batch = (at[dim] for dim in problem.batch)
    return gathered(problem.operands["terms"].value, *batch, which, places, ahead=True)


def _store(rows: Rows, at: Position, which: int, value: ir.Value) -> None:
    terms = rows.problem.operands["terms"].value
    tile.Store.at([value, terms], _place(rows, at, which), [terms.type.rank - 1, tile.UNIT])


def shifts(problem: Problem) -> list[int]:
    """The terms that `exponents` takes. In 16 bits, the lse of plain scores is exact enough."""
    return [SHIFT] if problem.is_coarse and problem.folds_scale else [SHIFT, CORRECTION]


def exponents(problem: Problem, scores: ir.Value, *terms: ir.Value) -> ir.Value:
    """The base-2 logarithms of the weights."""
    shift, *correction = (emit.broadcast(x, scores.type.shape) for x in terms)
    scale = problem.softmax_scale
    if not correction:
        return emit.apply("math.fma", scores, spread(scale.log2, scores), shift)
    if scale.is_one:
        natural = emit.add(scores, shift)
    else:
        natural = emit.apply("math.fma", scores, spread(scale.value, scores), shift)
    return emit.apply("math.fma", natural, LOG2_E, *correction)


def sink_weights(rows: Rows, at: Position, sink: ir.Value, *terms: ir.Value) -> ir.Value:
    """Without a correction the shift is in base 2, where a huge sink would overflow."""
    if len(terms) == 1:
        row_max, correction = _saved_terms(rows, at)
        is_empty = emit.compare("oeq", emit.sub(row_max, correction), -math.inf)
        shift = emit.select(is_empty, -math.inf, emit.mul(row_max, -1.0))
        terms = shift, emit.select(is_empty, 0.0, correction)
    natural = emit.add(emit.broadcast(sink, [rows.shape[0], 1]), terms[0])
    return emit.apply("math.exp2", emit.apply("math.fma", natural, LOG2_E, terms[1]))


def _saved_terms(rows: Rows, at: Position) -> tuple[ir.Value, ir.Value]:
    """The lse and zeros. If it was saved as terms: the maximum, and minus log2 of the sum."""
    tiles, problem = OperandTiles(rows), rows.problem
    row_max = tiles.load("lse", at | {TERM: 0}, M, N)
    if not problem.op.has_lse_terms:
        return row_max, problem.zeros(rows.shape[0], 1)
    row_sum = tiles.load("lse", at | {TERM: 1}, M, N)
    return row_max, emit.apply("arith.negf", emit.apply("math.log2", row_sum))


def _emit_terms(
    problem: Problem, flags: _Flags | None, beside: Callable[[Rows, Position], None] | None
) -> None:
    width = min(problem.sizes.n, _ROW_BYTES // types.size_bytes(problem.factor_type))
    problem = replace(problem, sizes=replace(problem.sizes, n=width))
    with row_tasks("row_terms", problem, problem.batch) as (rows, at, indices):
        tiles = OperandTiles(rows)

        def load(role: str, at: Position) -> ir.Value:
            return emit.convert(tiles.load(role, at, M, N), problem.scalar)

        def add_products(start: ir.Value, total: ir.Value) -> list[ir.Value]:
            products = emit.mul(*(load(role, at | {N: start}) for role in ("out", "d_out")))
            return [tile.Reduce.build("add", products, total)]

        mean = problem.zeros(rows.shape[0], 1)
        if "d_out" in problem.operands:
            (mean,) = emit.loop(0, problem.extent[N], width, [mean], add_products)
        lse, correction = row_max, _ = _saved_terms(rows, at)
        if problem.op.has_lse_terms:
            lse = emit.sub(row_max, emit.mul(correction, math.log(2)))
        is_empty = emit.compare("oeq", lse, -math.inf)
        if "d_lse" in problem.operands:
            mean = emit.sub(mean, load("d_lse", at))
        is_corrected = CORRECTION in shifts(problem)
        shift = emit.mul(row_max, -1.0) if is_corrected else emit.mul(lse, -LOG2_E)
        terms = {
            SHIFT: emit.select(is_empty, -math.inf, shift),
            MINUS_DELTA: emit.select(is_empty, 0.0, emit.apply("arith.negf", mean)),
        }
        if is_corrected:
            terms[CORRECTION] = emit.select(is_empty, 0.0, correction)
        if flags is not None:
            size = emit.select(is_empty, 0.0, emit.apply("math.absf", lse))
            is_coarse = tile.Any.build(emit.compare("ogt", size, _COARSE_LSE))
            # Over more queries, the roundings of their lses cancel in a key's gradient.
            is_short = emit.compare("sle", rows.spans[M].length, attn.DECODE_QUERIES)
            flag = emit.value("arith.extui", [emit.bit_or(is_coarse, is_short)], types.i32())
            emit.store(flag, flags.of_tiles, *indices)
            with emit.when(emit.compare("ne", flag, 0)):
                emit.store(flag, flags.of_any, 0)
        for which, value in terms.items():
            _store(rows, at, which, value)
        if beside is not None:
            beside(rows, at)


@contextmanager
def _flagged_tiles(problem: Problem, flags: _Flags) -> Iterator[tuple[Rows, Position, ir.Value]]:
    """A kernel of a few tasks, which end at once if no tile is flagged. Yields each that is."""
    sizes = emit.sizes(flags.of_tiles)
    workers = rt.processor_count()
    count, parts = emit.constant(emit.product(sizes)), emit.mul(workers, _TASKS_PER_WORKER)
    with (
        kernel(
            "correct_terms", [parts], first=[x.value for x in problem.operands.values()]
        ) as tasks,
        emit.when(emit.compare("ne", tile.Element.build(flags.of_any, 0), 0)),
        emit.each(tasks.body.arguments[0], count, parts) as flat,
    ):
        *batch, row_tile = indices = emit.delinearize(flat, sizes)
        with (
            locate_rows(problem, batch, row_tile) as rows,
            emit.when(emit.compare("ne", tile.Element.build(flags.of_tiles, *indices), 0)),
        ):
            yield rows, dict(enumerate(batch)) | {M: rows.first}, row_tile


def _emit_corrections(problem: Problem, flags: _Flags) -> None:
    """A mask of finfo.min or -1e9 on a whole row gives an lse so large that the sum of the weights
    is rounded out of it. Tiles with such a row, or with few queries, add up their weights again."""
    steps = ColumnSteps(problem)
    with _flagged_tiles(problem, flags) as (rows, at, row_tile):
        terms = term(rows, at, SHIFT), problem.zeros(rows.shape[0], 1)
        matmuls, own = scoring.Matmuls(rows).keeping(at, "query"), steps.of(rows, row_tile)

        def add_weights(index: ir.Value, total: ir.Value) -> list[ir.Value]:
            key, masks = own.at(index)
            here = at | {K2: key}
            scores, _ = scoring.modified(rows, matmuls.pairwise("query", "key", here), here)
            powers = scoring.hidden(exponents(problem, scores, *terms), key, masks)
            return [tile.Reduce.build("add", emit.apply("math.exp2", powers), total)]

        total = terms[1]
        if problem.op.has("sink_fn"):
            total = sink_weights(rows, at, rows.apply("sink", 0), *terms)
        (total,) = emit.loop(*own.bounds, [total], add_weights)
        correction = emit.apply("arith.negf", emit.apply("math.log2", total))
        correction = emit.select(emit.compare("ogt", total, 0.0), correction, 0.0)
        _store(rows, at, CORRECTION, emit.select(rows.exist(), correction, 0.0))
