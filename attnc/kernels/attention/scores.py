"""How a tile of scores is made. The forward and the backward kernels both take it from here."""

from __future__ import annotations

import functools
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.indexed import K1, K2, M, N
from attnc.ir import emit, types
from attnc.ir.fast_math import allow_fusing
from attnc.ir.rewrite import Mapping, body, terminator
from attnc.kernels.attention.column_steps import Mask
from attnc.kernels.attention.dropout import Dropout
from attnc.kernels.attention.operand_tiles import OperandTiles
from attnc.kernels.attention.rows import Position, Rows
from attnc.kernels.attention.tile_sizes import gathers

# The loop dims along a factor's rows and columns.
FACTOR_DIMS = {"query": (M, K1), "key": (K2, K1), "value": (K2, N), "d_out": (M, N)}
FACTOR_DIMS |= {f"t_{role}": FACTOR_DIMS[role] for role in ("query", "key", "value")}  # Tangents.


@dataclass(frozen=True)
class Matmuls:
    """Matmuls of a task's operands. Those in `kept` are loaded already.

    So are the `runs` of a head dim that takes several tiles, by their role and first column.
    """

    rows: Rows
    kept: dict[str, ir.Value] = field(default_factory=dict)
    runs: dict[tuple[str, emit.Operand], ir.Value] = field(default_factory=dict)

    def keeping(self, at: Position, *roles: str) -> Matmuls:
        """Load each of these that is one tile wide, for all the matmuls that follow."""
        problem, runs = self.rows.problem, dict(self.runs)
        for role in (x for x in roles if x in problem.sizes.kept_in_runs and (x, 0) not in runs):
            depth = FACTOR_DIMS[role][1]
            for first, width in problem.runs(depth).items():
                runs[role, first] = self._narrowed(width).factor(role, at | {depth: first})
        own = replace(self, runs=runs)
        whole = [role for role in roles if problem.is_one_tile(FACTOR_DIMS[role][1])]
        loaded = {role: own.factor(role, at | {FACTOR_DIMS[role][1]: 0}) for role in whole}
        return replace(own, kept=self.kept | loaded)

    def _narrowed(self, width: int) -> Matmuls:
        """With tiles of this width along both head dims."""
        problem = self.rows.problem
        narrow = replace(problem, sizes=replace(problem.sizes, k1=width, n=width, dot_run=0))
        return Matmuls(replace(self.rows, problem=narrow), runs=self.runs)

    def factor(self, role: str, at: Position) -> ir.Value:
        if role in self.kept:
            return self.kept[role]
        problem, depth = self.rows.problem, FACTOR_DIMS[role][1]
        source = "key" if role == "value" and problem.sizes.shares_value else role
        if not problem.sizes.dot_run and (run := self.runs.get((source, at.get(depth)))):
            return run
        if source != role:
            return _first_columns(self.kept[source], problem.size(N))
        loaded = OperandTiles(self.rows).load(role, at, *FACTOR_DIMS[role])
        return emit.convert(loaded, problem.factor_type_of(role))

    def pairwise(
        self, of_queries: str, of_keys: str, at: Position, start: ir.Value | None = None
    ) -> ir.Value:
        """The dot product for each pair of a query and a key, added to any `start`."""
        problem, depth = self.rows.problem, FACTOR_DIMS[of_queries][1]
        if problem.sizes.dot_run:
            return self._narrowed(problem.sizes.dot_run).pairwise(of_queries, of_keys, at, start)
        roles = (of_queries, of_keys)[:: 1 if problem.down == M else -1]

        def accumulate(first: emit.Operand, acc: ir.Value) -> list[ir.Value]:
            lhs, rhs = (self.factor(role, at | {depth: first}) for role in roles)
            return [tile.Contract.build(lhs, rhs, acc, rhs_transposed=True)]

        start = start or problem.zeros(*self.rows.shape)
        if problem.is_one_tile(depth):
            return accumulate(0, start)[0]
        if (roles[0], 0) in self.runs:  # No loop can pick among those.
            firsts = range(0, problem.extent[depth], problem.size(depth))
            return functools.reduce(lambda acc, first: accumulate(first, acc)[0], firsts, start)
        return emit.loop(0, problem.extent[depth], problem.size(depth), [start], accumulate)[0]

    def weighted(self, weights: ir.Value, role: str, at: Position, acc: ir.Value) -> ir.Value:
        weights = emit.convert(weights, self.rows.problem.factor_type)
        return tile.Contract.build(weights, self.factor(role, at), acc)


def _first_columns(loaded: ir.Value, count: int) -> ir.Value:
    """Load them again, from the very same places. A GPU then copies the tile only once."""
    type_ = ir.VectorType.get([loaded.type.shape[0], count], loaded.type.element_type)
    return tile.Load.of(**tile.Load(loaded.owner.operation).fields() | {"result": type_}).result


def modified(rows: Rows, scores: ir.Value, at: Position) -> tuple[ir.Value, Mapping]:
    """Apply the scale, unless the exponential does, the score function, and the dense mask.

    Also returns what the function's values became.
    """
    problem, shape, values = rows.problem, scores.type.shape, Mapping()
    op, mask, bias = problem.op, None, None
    if "mask" in problem.operands:
        is_direct = not problem.sizes.prefetches_mask
        mask = OperandTiles(rows).load("mask", at, problem.down, problem.across, is_direct)
    if mask is not None and types.is_float(mask.type):
        mask, bias = None, emit.broadcast(emit.convert(mask, problem.scalar), shape)
    if not problem.folds_scale:
        scale = emit.broadcast(problem.scale(), shape)
        if bias is not None and not op.has("score_fn"):
            return emit.apply("math.fma", scores, scale, bias), values
        scores = emit.mul(scores, scale)
        scores = scores if op.deterministic else allow_fusing(scores)
    if op.has("score_fn"):
        values = rows.values("score", at[problem.across], scores)
        scores = emit.broadcast(values[terminator(body(op.function("score"))).operands[0]], shape)
    if mask is not None:
        return emit.select(emit.broadcast(mask, shape), scores, -math.inf), values
    return scores if bias is None else emit.add(scores, bias), values


def modifier(rows: Rows) -> Callable[[ir.Value, Position], ir.Value]:
    """`modified`, for a task's steps. A server's single tokens leave most of a tall tile empty, so
    there a GPU's warps that have no row skip a score function."""
    op = rows.problem.op
    is_pure = op.has("score_fn") and not (op.mask or op.key_indices or gathers(op))
    is_tall = op.is_split and op.many_rows and rows.problem.sizes.computes_all_rows
    if not (is_pure and is_tall):
        return lambda scores, at: modified(rows, scores, at)[0]
    has_rows = tile.MayExceed.where(rows.exist())

    def modify(scores: ir.Value, at: Position) -> ir.Value:
        arms = lambda: [modified(rows, scores, at)[0]], lambda: [scores]
        return emit.branch(has_rows, *arms, [scores.type])[0]

    return modify


def hidden(scores: ir.Value, column: ir.Value, masks: Sequence[Mask]) -> ir.Value:
    for mask in masks:
        scores = _hide(scores, column, mask)
    return scores


def _hide(scores: ir.Value, column: ir.Value, mask: Mask) -> ir.Value:
    is_needed, visible = mask

    def hide() -> list[ir.Value]:
        return [emit.select(visible(column), scores, -math.inf)]

    if is_needed is None:
        return hide()[0]
    return emit.branch(is_needed, hide, lambda: [scores], [scores.type])[0]


def dropout_of(rows: Rows) -> Callable[[ir.Value], ir.Value] | None:
    """A function from a tile's first column to which of its weights dropout keeps."""
    problem = rows.problem
    if problem.dropout is None or problem.seed is None:
        return None
    seed, indices, rank = problem.seed, rows.indices, len(problem.batch)
    batch = indices[0] if len(indices) > rank else 0
    for dim, index in enumerate(indices[len(indices) - rank :]):
        is_part = dim == rank - 1 and problem.op.head_range
        first, count = problem.op.head_range if is_part else (0, problem.extent[dim])
        batch = emit.add(emit.mul(batch, count), emit.add(index, first))
    seed = tile.Element.build(seed) if types.is_memref(seed.type) else seed
    dropout = Dropout.of(problem.dropout, seed, emit.convert(batch, types.i32()))

    def keeps(column: ir.Value) -> ir.Value:
        places = [rows.along(dim, column) for dim in (M, K2)]
        for i, first in enumerate(problem.op.origin):
            places[i] = emit.add(places[i], emit.broadcast(first, places[i].type.shape))
        return dropout.keeps(*places)

    return keeps
