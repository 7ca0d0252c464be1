"""The gradients of the arrays that functions capture, and of a bias that is no full tile."""

from __future__ import annotations

from collections.abc import Sequence

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.indexed import K2
from attnc.ir import emit
from attnc.ir.rewrite import Mapping, body, terminator
from attnc.kernels.attention import scores as scoring
from attnc.kernels.attention.column_steps import ColumnSteps
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Rows, row_tasks
from attnc.kernels.backward import row_terms
from attnc.kernels.backward.differentiate import (
    capture_arguments,
    pull_back,
    read_indices,
    reads_of,
)
from attnc.kernels.backward.scattered_sums import ExactSums, ScatteredSums
from attnc.kernels.backward.score_gradients import Line, Tile
from attnc.kernels.index_tiles import as_index_tiles, is_index_tile

_Reads = dict[ir.Operation, ScatteredSums]


def emit_capture_gradients(problem: Problem, with_mask: bool) -> None:
    kind = ExactSums if problem.op.has("deterministic") else ScatteredSums
    roles = [f"d_capture {i}" for i in range(len(problem.captures))] + ["d_mask"] * with_mask
    sums = {
        role: kind(problem.operands[role].value, problem.scalar)
        for role in roles
        if role in problem.operands
    }

    def reads(role: str) -> _Reads:
        if not problem.op.has(f"{role}_fn"):
            return {}
        function = problem.op.function(role)
        arguments = capture_arguments(function, len(problem.captures))
        wanted = {x: sums[name] for x, name in zip(arguments, roles, strict=False) if name in sums}
        return {read: wanted[read.operands[0]] for read in reads_of(function, wanted)}

    of_scores, of_sink = reads("score"), reads("sink")
    if of_scores or with_mask:
        _emit_for_scores(problem, of_scores, sums.get("d_mask"))
    if of_sink:
        _emit_for_sink(problem, of_sink)
    for own in sums.values():
        own.finish()


def _add(rows: Rows, into: ScatteredSums, terms: ir.Value, indices: Sequence[emit.Operand]) -> None:
    shape = terms.type.shape
    terms = emit.select(emit.broadcast(rows.exist(), shape), terms, 0.0)
    into.add(terms, as_index_tiles(indices, shape))


def _emit_for_scores(problem: Problem, reads: _Reads, of_mask: ScatteredSums | None) -> None:
    """What is read at the same place for all of a row's keys is summed over them first."""
    steps, targets = ColumnSteps(problem), [*reads.values(), *filter(None, [of_mask])]
    with row_tasks("grad_captures", problem, problem.batch) as (rows, at, task):

        def places(values: Mapping, key: emit.Operand) -> list[Sequence[emit.Operand]]:
            found: list[Sequence[emit.Operand]] = [read_indices(values, read) for read in reads]
            if of_mask is not None:
                place = at | rows.places(key)
                found.append([0 if d is None else place[d] for d in problem.operands["mask"].axes])
            return found

        first = places(rows.values("score", 0, problem.zeros(*rows.shape)) if reads else {}, 0)
        by_row = [i for i, indices in enumerate(first) if not any(map(_varies_by_key, indices))]
        line, visited = Line(rows, at, scoring.Matmuls(rows), True), steps.of(rows, task[-1])

        def add_tile(index: ir.Value, *carried: ir.Value) -> list[ir.Value]:
            own, totals = Tile(line, *visited.at(index)), dict(zip(by_row, carried, strict=True))
            gradients = own.pulled_back([read.results[0] for read in reads]) if reads else []
            for i, indices in enumerate(places(own.values, own.at[K2])):
                terms = [*gradients, own.d_modified][i]
                if i in totals:
                    totals[i] = tile.Reduce.build("add", terms, totals[i])
                else:
                    _add(rows, targets[i], terms, indices)
            return list(totals.values())

        zeros = [problem.zeros(rows.shape[0], 1)] * len(by_row)
        for i, total in zip(by_row, emit.loop(*visited.bounds, zeros, add_tile), strict=True):
            _add(rows, targets[i], total, first[i])


def _varies_by_key(index: emit.Operand) -> bool:
    return is_index_tile(index) and index.type.shape[1] > 1


def _emit_for_sink(problem: Problem, reads: _Reads) -> None:
    """A sink is a score whose value is zero."""
    function = problem.op.function("sink")
    with row_tasks("grad_sink", problem, problem.batch) as (rows, at, _):
        values = rows.values("sink", 0)
        sink = values[terminator(body(function)).operands[0]]
        shifts = (row_terms.term(rows, at, which) for which in row_terms.shifts(problem))
        weight = row_terms.sink_weights(rows, at, sink, *shifts)
        d_sink = emit.mul(weight, row_terms.term(rows, at, row_terms.MINUS_DELTA))
        gradients = pull_back(function, values, d_sink, [read.results[0] for read in reads])
        for (read, into), terms in zip(reads.items(), gradients, strict=True):
            _add(rows, into, terms, read_indices(values, read))
