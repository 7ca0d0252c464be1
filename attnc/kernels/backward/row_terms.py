"""What the backward kernels need to know of each query, and the kernels that work it out."""

from __future__ import annotations

import math
from dataclasses import replace

from mlir import ir

from attnc.dialects import attn, tile
from attnc.dialects.indexed import K2, TERM, M, Mapped, N
from attnc.ir import emit, types
from attnc.kernels.attention import scores as scoring
from attnc.kernels.attention.column_steps import ColumnSteps
from attnc.kernels.attention.dropout import Dropout
from attnc.kernels.attention.operand_tiles import OperandTiles
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Position, Rows, row_tasks
from attnc.kernels.attention.scalars import LOG2_E, spread

# The terms. A weight is 2^(exponent of (score, SHIFT, CORRECTION)), and MINUS_DELTA is what the
# softmax adds to each weight's gradient: that of the lse, less their weighted mean.
# With dropout, two more hold the row's random bits, which would be costly to draw at each step.
SHIFT, MINUS_DELTA, CORRECTION = 0, 1, 2

_ROWS, _ROW_BYTES, _ALIGNED_TERMS = 64, 128, 4
_COARSE_LSE = 256.0  # From here on, its rounding would show in the weights.


def with_row_terms(problem: Problem) -> Problem:
    """Emits the kernels, and returns the problem with one more operand, "terms"."""
    is_corrected = CORRECTION in shifts(problem)
    padded = emit.mul(emit.ceil_div(problem.extent[M], _ALIGNED_TERMS), _ALIGNED_TERMS)
    batch = [problem.extent[dim] for dim in problem.batch]
    buffer = emit.buffer(
        [*batch, 2 + is_corrected + len(random_terms(problem)), padded], problem.scalar
    )
    terms = Mapped("terms", buffer, (*problem.batch, TERM, M))
    problem = replace(problem, operands=problem.operands | {"terms": terms})
    short = replace(problem, sizes=replace(problem.sizes, m=_ROWS))
    recounts = is_corrected and not problem.op.has_lse_terms  # Those hold the sum already.
    flags = emit.buffer([*batch, short.row_tiles()], types.i32()) if recounts else None
    _emit_terms(short, flags)
    if flags is not None:
        _emit_corrections(short, flags)
    return problem


def term(rows: Rows, at: Position, which: int) -> ir.Value:
    """As a tile of one column, or of one row where the queries run across."""
    problem = rows.problem
    if problem.down == M:
        return OperandTiles(rows).load("terms", at | {TERM: which}, M, K2)
    # A packed sequence starts anywhere, and a row that runs along an axis must start aligned.
    loaded = OperandTiles(rows).load(
        "terms", at | {TERM: which}, K2 if problem.offsets else TERM, M
    )
    return emit.select(rows.columns_exist(at[M]), loaded, 0.0) if problem.offsets else loaded


def shifts(problem: Problem) -> list[int]:
    """The terms that `exponents` takes. In 16 bits, the lse of plain scores is exact enough."""
    return [SHIFT] if problem.is_coarse and problem.folds_scale else [SHIFT, CORRECTION]


def random_terms(problem: Problem) -> list[int]:
    """The terms that `dropout_from` takes."""
    first = len(shifts(problem)) + 1
    return [] if problem.dropout is None else [first, first + 1]


def dropout_from(problem: Problem, *terms: ir.Value) -> Dropout:
    assert problem.dropout is not None
    whole = ir.IntegerType.get_signless(problem.scalar.width)
    counter, key = (emit.convert(emit.bitcast(x, whole), types.i32()) for x in terms)
    return Dropout(problem.dropout, counter, key, (problem.op.origin or (None, None))[1])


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


def _emit_terms(problem: Problem, flags: ir.Value | None) -> None:
    width = min(problem.sizes.n, _ROW_BYTES // types.size_bytes(problem.factor_type))
    problem = replace(problem, sizes=replace(problem.sizes, n=width))
    with row_tasks("row_terms", problem, problem.batch) as (rows, at, indices):
        tiles = OperandTiles(rows)

        def load(role: str, at: Position) -> ir.Value:
            return emit.convert(tiles.load(role, at, M, N), problem.scalar)

        def add_products(start: ir.Value, total: ir.Value) -> list[ir.Value]:
            products = emit.mul(*(load(role, at | {N: start}) for role in ("out", "d_out")))
            return [tile.Reduce.build("add", products, total)]

        zeros = problem.zeros(_ROWS, 1)
        (mean,) = emit.loop(0, problem.extent[N], width, [zeros], add_products)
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
        if dropout := scoring.dropout_of(rows):
            whole = ir.IntegerType.get_signless(problem.scalar.width)
            bits = (emit.convert(x, whole) for x in (dropout.row_counter, dropout.row_key))
            held = (emit.bitcast(x, problem.scalar) for x in bits)
            terms.update(zip(random_terms(problem), held, strict=True))
        if flags is not None:
            size = emit.select(is_empty, 0.0, emit.apply("math.absf", lse))
            is_coarse = tile.Any.build(emit.compare("ogt", size, _COARSE_LSE))
            # Over more queries, the roundings of their lses cancel in a key's gradient.
            is_short = emit.compare("sle", rows.spans[M].length, attn.DECODE_QUERIES)
            flag = emit.value("arith.extui", [emit.bit_or(is_coarse, is_short)], types.i32())
            emit.store(flag, flags, *indices)
        for which, value in terms.items():
            tiles.store("terms", value, at | {TERM: which})


def _emit_corrections(problem: Problem, flags: ir.Value) -> None:
    """A mask of finfo.min or -1e9 on a whole row gives an lse so large that the sum of the weights
    is rounded out of it. Tiles with such a row, or with few queries, add up their weights again."""
    steps = ColumnSteps(problem)
    with (
        row_tasks("correct_terms", problem, problem.batch) as (rows, at, indices),
        emit.when(emit.compare("ne", tile.Element.build(flags, *indices), 0)),
    ):
        terms = term(rows, at, SHIFT), problem.zeros(_ROWS, 1)
        matmuls, own = scoring.Matmuls(rows).keeping(at, "query"), steps.of(rows, indices[-1])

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
        OperandTiles(rows).store("terms", correction, at | {TERM: CORRECTION})
