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
from attnc.kernels.attention.operand_tiles import OperandTiles
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Position, Rows, row_tasks

# The terms. A weight is 2^(exponent of (score, SHIFT, CORRECTION)), and OFFSET is what the softmax
# adds to each weight's gradient: that of the lse, less their weighted mean.
SHIFT, OFFSET, CORRECTION = 0, 1, 2

_ROWS, _ROW_BYTES, _ALIGNED_TERMS = 64, 128, 4
_COARSE_LSE = 256.0  # From here on, its rounding would show in the weights.


def with_row_terms(problem: Problem) -> Problem:
    """Emits the kernels, and returns the problem with one more operand, "terms"."""
    is_corrected = CORRECTION in shifts(problem)
    padded = emit.mul(emit.ceil_div(problem.extent[M], _ALIGNED_TERMS), _ALIGNED_TERMS)
    batch = [problem.extent[dim] for dim in problem.batch]
    buffer = emit.buffer([*batch, 2 + is_corrected, padded], problem.scalar)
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
    return [SHIFT] if problem.is_coarse and problem.late_scale is not None else [SHIFT, CORRECTION]


def exponents(problem: Problem, scores: ir.Value, *terms: ir.Value) -> ir.Value:
    """The base-2 logarithms of the weights."""
    shift, *correction = (emit.broadcast(x, scores.type.shape) for x in terms)
    unit = problem.late_scale or 1.0
    if not correction:
        return emit.apply("math.fma", scores, unit * math.log2(math.e), shift)
    natural = emit.add(scores, shift) if unit == 1 else emit.apply("math.fma", scores, unit, shift)
    return emit.apply("math.fma", natural, math.log2(math.e), *correction)


def sink_weights(rows: Rows, sink: ir.Value, *terms: ir.Value) -> ir.Value:
    """A sink is not scaled, as the scores that `exponents` takes are yet to be."""
    score = emit.mul(emit.broadcast(sink, [rows.shape[0], 1]), 1 / (rows.problem.late_scale or 1))
    return emit.apply("math.exp2", exponents(rows.problem, score, *terms))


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
        lse = row_max = load("lse", at | {TERM: 0})
        correction = zeros
        if problem.op.has_lse_terms:
            correction = emit.apply(
                "arith.negf", emit.apply("math.log2", load("lse", at | {TERM: 1}))
            )
            lse = emit.sub(row_max, emit.mul(correction, math.log(2)))
        is_empty = emit.compare("oeq", lse, -math.inf)
        if "d_lse" in problem.operands:
            mean = emit.sub(mean, load("d_lse", at))
        is_corrected = CORRECTION in shifts(problem)
        shift = emit.mul(row_max, -1.0) if is_corrected else emit.mul(lse, -math.log2(math.e))
        terms = {
            SHIFT: emit.select(is_empty, -math.inf, shift),
            OFFSET: emit.select(is_empty, 0.0, emit.apply("arith.negf", mean)),
        }
        if is_corrected:
            terms[CORRECTION] = emit.select(is_empty, 0.0, correction)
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
            total = sink_weights(rows, rows.apply("sink", 0), *terms)
        (total,) = emit.loop(*own.bounds, [total], add_weights)
        correction = emit.apply("arith.negf", emit.apply("math.log2", total))
        correction = emit.select(emit.compare("ogt", total, 0.0), correction, 0.0)
        OperandTiles(rows).store("terms", correction, at | {TERM: CORRECTION})
