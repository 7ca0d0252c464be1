"""One tile of a backward kernel: its weights, computed again, and the gradients of its scores."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Sequence
from dataclasses import replace

from mlir import ir

from attnc.dialects import sched, tile
from attnc.dialects.indexed import PART, M, N
from attnc.ir import emit
from attnc.ir.rewrite import body
from attnc.kernels.attention import scores as scoring
from attnc.kernels.attention.column_steps import Mask
from attnc.kernels.attention.operand_tiles import OperandTiles
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Position, Rows
from attnc.kernels.attention.scalars import times
from attnc.kernels.backward import row_terms
from attnc.kernels.backward.differentiate import pull_back

_EARLY_TERMS = 64
# What each gradient is a weighted sum of.
SUMMED = {"value": "d_out", "key": "query", "query": "key"}

Sums = list[ir.Value]


def sum_over_broadcasts(
    rows: Rows,
    at: Position,
    sums: Sums,
    add: Callable[[Rows, Position, Sums], Sums],
    parts: emit.Operand = 1,
) -> Sums:
    """Loop over the batch dims that the task has no index for, or over one of so many `parts`."""
    problem = rows.problem
    dims = [dim for dim in problem.batch if dim not in at]
    if not dims:
        return add(rows, at, sums)
    sizes = [problem.extent[dim] for dim in dims]

    def each(flat: ir.Value, *carried: ir.Value) -> Sums:
        here = at | dict(zip(dims, emit.delinearize(flat, sizes), strict=True))
        return add(rows.in_batch([here[dim] for dim in problem.batch]), here, list(carried))

    first = at[PART] if isinstance(parts, ir.Value) else 0
    return emit.loop(first, emit.constant(emit.product(sizes)), parts, sums, each)


class Line:
    """What all the tiles in a task's row have in common, at one set of batch indices."""

    def __init__(
        self, rows: Rows, at: Position, matmuls: scoring.Matmuls, needs_values: bool
    ) -> None:
        self.rows, self.at, self.problem, self.needs_values = rows, at, rows.problem, needs_values
        own = self.problem.own_roles[: 1 + needs_values]
        self.matmuls = replace(matmuls, rows=rows).keeping(at, *own)
        self._shifts = row_terms.shifts(self.problem)
        self.keeps = scoring.dropout_of(rows)
        # Then they do not queue behind the matmuls' own reads, but take registers for longer.
        self.reads_shifts_early = len(self._shifts) * rows.shape[1] <= _EARLY_TERMS
        self._terms: dict[int, ir.Value] = {}
        if self.problem.down == M:
            needed = (*self._shifts, row_terms.MINUS_DELTA)
            self._terms = {i: row_terms.term(rows, at, i) for i in needed}

    def term(self, at: Position, which: int) -> ir.Value:
        return self._terms.get(which) or row_terms.term(self.rows, at, which)

    def shifts(self, at: Position) -> list[ir.Value]:
        return [self.term(at, i) for i in self._shifts]


class Tile:
    """Both matmuls of pairs start first, so that the second can run beside the exponentials."""

    def __init__(self, line: Line, column: ir.Value, masks: Sequence[Mask]) -> None:
        self.line, self.problem = line, (problem := line.problem)
        self.at = at = line.at | {problem.across: column}
        line.rows.look_ahead(column)
        others = ("key", "value") if problem.down == M else ("query", "d_out")
        self.matmuls = line.matmuls.keeping(at, *others[: 1 + line.needs_values])
        # Before the matmuls' results take the registers.
        self._keeps = line.keeps(column) if line.keeps else None
        shifts = line.shifts(at) if line.reads_shifts_early else None
        pairs = [("query", "key"), ("d_out", "value")][: 1 + line.needs_values]
        # Wide tiles have one slot. The one that is used twice is free last, and so arrives last.
        is_wide = problem.size(N) > sched.MOST_COLUMNS
        products = {x: self.matmuls.pairwise(x, y, at) for x, y in pairs[:: -1 if is_wide else 1]}
        if line.needs_values:
            self._d_weights = products["d_out"]
        scores, self.values = scoring.modified(line.rows, products["query"], at)
        scores = scoring.hidden(scores, column, masks)
        powers = row_terms.exponents(problem, scores, *(shifts or line.shifts(at)))
        self.weights = emit.apply("math.exp2", powers)

    def _dropped(self, x: ir.Value) -> ir.Value:
        return x if self._keeps is None else emit.select(self._keeps, x, 0.0)

    @property
    def kept_weights(self) -> ir.Value:
        """Those that met the values, without dropout's gain."""
        return self._dropped(self.weights)

    @functools.cached_property
    def d_modified(self) -> ir.Value:
        """The gradient of the scores that the softmax saw."""
        d_weights = self._d_weights
        if self._keeps is not None:
            d_weights = self._dropped(times(d_weights, self.problem.gain))
        offset = emit.broadcast(
            self.line.term(self.at, row_terms.MINUS_DELTA), d_weights.type.shape
        )
        return emit.mul(self.weights, emit.add(d_weights, offset))

    @functools.cached_property
    def d_scaled(self) -> ir.Value:
        """The gradient of the scaled scores."""
        if not self.problem.op.has("score_fn"):
            return self.d_modified
        return self.pulled_back([body(self.problem.op.function("score")).arguments[0]])[0]

    def added_to(self, sums: Sequence[ir.Value], roles: Sequence[str]) -> Sums:
        """Add its part to those of the gradients that run down its rows."""
        # All the weights come first: beside a running matmul, registers would not last.
        weights = [self.weights_for(role) for role in roles]
        terms = zip(weights, roles, sums, strict=True)
        return [self.matmuls.weighted(x, SUMMED[role], self.at, acc) for x, role, acc in terms]

    def weights_for(self, role: str) -> ir.Value:
        return self.kept_weights if role == "value" else self.d_scaled

    def query_share(self, acc: ir.Value, transposed: bool) -> ir.Value:
        """Where keys run down the rows: add their share of the query's unscaled gradient."""
        factors = emit.convert(self.d_scaled, self.problem.factor_type), self.matmuls.kept["key"]
        lhs, rhs = factors[:: -1 if transposed else 1]
        return tile.Contract.build(lhs, rhs, acc, lhs_transposed=True)

    def pulled_back(self, sources: Sequence[ir.Value]) -> list[ir.Value]:
        """The gradients of values of the score function. At a hidden pair it may be singular."""
        function, coarse = self.problem.op.function("score"), self.problem.is_coarse
        found = pull_back(function, self.values, self.d_modified, sources, coarse)
        is_hidden = emit.compare("oeq", self.weights, 0.0)
        return [x if x == self.d_modified else emit.select(is_hidden, 0.0, x) for x in found]


def scaled_gradient(problem: Problem, role: str, total: ir.Value) -> ir.Value:
    """From sums for the query's, the key's or the value's."""
    if role != "value":
        return times(total, problem.scale())
    return times(total, problem.gain) if problem.dropout else total


def store_gradient(rows: Rows, at: Position, role: str, total: ir.Value) -> None:
    """Scale the sums for a tile of the query's, the key's or the value's gradient, and store it."""
    problem, total = rows.problem, scaled_gradient(rows.problem, role, total)
    if problem.offsets:  # Rows outside any sequence may hold NaN.
        is_used = emit.compare("sgt", rows.spans[problem.across].length, 0)
        nan = emit.constant(math.nan, problem.scalar)
        unused = emit.select(problem.offsets[0].is_bad(rows.indices[0]), nan, 0.0)
        is_used, unused = (emit.broadcast(x, total.type.shape) for x in (is_used, unused))
        total = emit.select(is_used, total, unused)
    OperandTiles(rows).store(f"d_{role}", total, at, scoring.FACTOR_DIMS[role])
