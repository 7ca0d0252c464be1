"""Fits the default tile sizes to the backward kernels of one op."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from dataclasses import replace

from attnc.analysis.costs import Buffer, Costs, SumRegisters
from attnc.dialects import attn, sched
from attnc.dialects.indexed import K1, N
from attnc.ir import types
from attnc.kernels.attention import default_sizes
from attnc.kernels.attention.block_fit import dividing
from attnc.kernels.attention.scores import FACTOR_DIMS
from attnc.kernels.attention.tile_sizes import (
    STREAMED_WIDTH,
    TileSizes,
    gathers,
    has_wide_sums,
    list_rows,
    mask_bytes,
    takes_bf16_pairs,
    wide_widths,
    width,
)
from attnc.targets import Cpu, Target
from attnc.targets.layouts import BLOCK_ROWS

_CPU_WIDEST, _EXACT_RUN = 256, 16
_LIST_ROW_BYTES = 256  # With lists of keys, a longer head dim is taken in pieces of half this.
_STREAMED_TILES = 11  # Of a run each: the room that a step needs beside the rows that are kept.
_TERM_BYTES = 2304  # Of shared memory, for the row terms.


def choose(op: attn.AttentionLike, target: Target, roles: Sequence[str]) -> TileSizes | None:
    """The sizes for the kernel that sums these gradients. None if one cannot hold them all."""
    if not isinstance(target, Cpu):
        return _choose(op, Costs(target, op.query.type.element_type), roles)
    sizes = _choose(op, None, roles)
    return sizes and replace(sizes, half_matmuls=takes_bf16_pairs(op, target))


def _choose(op: attn.AttentionLike, costs: Costs | None, roles: Sequence[str]) -> TileSizes | None:
    """Without `costs`, for the CPU."""
    if not op.key_indices:
        if (sizes := _for_dense(op, costs, roles)) is None:
            return None
        fitted = sizes.fitting(op)
        # A share of the query's gradient must fit the warps, by its columns or its head dim.
        is_unfit = fitted.k2 < sizes.k2 or (fitted.m < sizes.m and sizes.k1 < fitted.m)
        return None if costs and sizes.query_sums and is_unfit else fitted
    if roles and roles[0] != "query":
        return _for_transposed_lists(op, costs, roles)
    sizes = _for_lists(op, costs, roles if len(roles) == 1 else [])
    if costs and op.many_lists and not op.deterministic:
        sizes = replace(sizes, sorts_lists=not _for_transposed_lists(op, costs, ["value"]))
    if op.has("joins_value") and list(roles) != ["query"]:  # The two shares are then one tile.
        sizes = replace(sizes, n=sizes.k1)
    return _beside_scatters(sizes, op, costs) if len(roles) > 1 else sizes


def _for_dense(
    op: attn.AttentionLike, costs: Costs | None, roles: Sequence[str]
) -> TileSizes | None:
    widest = costs.sum_columns(SumRegisters.BESIDE_TWO_TILES) if costs else _CPU_WIDEST
    extents = [op.static_extent(dim) for dim in (K1, N)]
    is_whole = all(extent is not None and extent <= widest for extent in extents)
    is_by_rows = all(x.axes[-1] in (K1, N) for x in op.inputs if x.role in FACTOR_DIMS)
    grain = 1
    if costs:
        grain = costs.instruction.grain if is_whole and is_by_rows else costs.copy_columns
        widest = widest if is_whole else min(STREAMED_WIDTH, widest // 2)
    is_sliced = not is_whole and _has_wide_slices(op, costs, roles)
    if costs and is_sliced and (sizes := _for_wide_sums(op, costs, roles[0])):
        return sizes
    k1, n = (width(op, dim, sched.MOST_COLUMNS if is_sliced else widest, grain) for dim in (K1, N))
    if len(roles) == 3:
        return _single_pass(op, costs, k1, n) if is_whole else None
    summed = sum({"value": n, "mask": 0}.get(role, k1) for role in roles)
    if costs and costs.is_specialized and not _has_costly_scores(op):
        widest = costs.sum_columns(SumRegisters.BESIDE_TWO_SHORT_TILES)
    if len(roles) > 1 and (not is_whole or (costs and summed > widest)):
        return None
    # With so few queries a plain implementation takes matrix-vector products, which are that exact.
    run = _EXACT_RUN if op.query.type.element_type == types.f32() and op.has_few_queries else 0
    rows, columns = default_sizes.GRADIENT_ROWS, default_sizes.CPU_GRADIENT_COLUMNS
    if is_sliced:
        rows, columns, run = default_sizes.HOPPER_SLICED[roles[0] == "value"]
    elif costs:
        rows, columns = _gpu_tile(op, costs, roles, summed, is_whole)
        rows, columns = _shrunk_to_fit(op, costs, rows, columns, k1, n, is_whole and not run, roles)
    m, k2 = (columns, rows) if {"key", "value"} & set(roles) else (rows, columns)
    return TileSizes(m, k2, k1, n, half_matmuls=bool(costs), dot_run=run)


def _for_wide_sums(op: attn.AttentionLike, costs: Costs, role: str) -> TileSizes | None:
    """The sizes, if two warpgroups can sum all of a wide head's gradient between them."""
    if not has_wide_sums(op, costs):
        return None
    (rows, columns), (k1, n) = default_sizes.HOPPER_WIDE, wide_widths(op, costs)
    if role != "value":  # Four wide tiles must fit, where the value's takes three.
        if k1 <= sched.MOST_COLUMNS or _is_broadcast(op, role):
            return None
        k1 = next(x for x in sched.SPLIT_WIDTHS if k1 <= x)
        columns = default_sizes.HOPPER_WIDE_GRADIENT_COLUMNS
    m, k2 = (rows, columns) if role == "query" else (columns, rows)
    return TileSizes(m, k2, k1, n, half_matmuls=True)


def _has_wide_slices(op: attn.AttentionLike, costs: Costs | None, roles: Sequence[str]) -> bool:
    """Whether a task can sum as many columns of a wide head's gradient as a matmul can have.

    Each slice of the columns computes the scores again, from narrower runs of the head dim.
    """
    is_plain = not (_has_costly_scores(op) or gathers(op))
    is_plain &= all(op.static_extent(dim) for dim in (K1, N))
    is_sum = len(roles) == 1 and roles[0] in FACTOR_DIMS
    return bool(costs and costs.is_specialized and is_plain and is_sum)


def _for_lists(op: attn.AttentionLike, costs: Costs | None, roles: Sequence[str]) -> TileSizes:
    """With the queries down the rows. Tiles are square, since a key's gradient may be a product."""
    if costs is None:
        side = min(
            max(list_rows(op), default_sizes.CPU_LIST_SIDE[0]), default_sizes.CPU_LIST_SIDE[1]
        )
        return TileSizes(side, side, width(op, K1, _CPU_WIDEST), width(op, N, _CPU_WIDEST))
    side = max(min(list_rows(op), default_sizes.COOPERATIVE_LIST_SIDE), costs.least_rows)
    widest = _LIST_ROW_BYTES // costs.element_bytes
    is_whole = all((op.static_extent(dim) or math.inf) <= widest for dim in (K1, N))
    k1, n = (
        width(op, dim, widest, costs.copy_columns) if is_whole else widest // 2 for dim in (K1, N)
    )
    if not is_whole and _has_wide_slices(op, costs, roles):
        if sizes := _for_wide_sums(op, costs, roles[0]):
            return sizes
        wide = width(op, K1, sched.MOST_COLUMNS, costs.copy_columns)
        sizes = TileSizes(side, side, wide, n, half_matmuls=True, dot_run=k1)
        return _keeping_rows(sizes, op, costs)
    sizes = TileSizes(side, side, k1, n, half_matmuls=True)
    return sizes if is_whole or roles else _keeping_rows(sizes, op, costs)


def _beside_scatters(
    sizes: TileSizes, op: attn.AttentionLike, costs: Costs | None
) -> TileSizes | None:
    """Those for a kernel that scatters the key's gradient, if it can also sum all the query's."""
    depth = op.static_extent(K1) or math.inf
    if op.deterministic or _is_broadcast(op, "query"):
        return None
    if depth <= sizes.k1:
        return sizes
    is_wide = sched.MOST_COLUMNS < depth <= default_sizes.WIDE_DIMS[0] and op.has_value_in_key
    if not (costs and is_wide and sizes.kept_in_runs and _has_wide_slices(op, costs, ["query"])):
        return None
    run, kept = default_sizes.HOPPER_LATENT_RUN, (*sizes.kept_in_runs, "key")
    fits = (op.static_extent(N) or math.inf) <= default_sizes.WIDE_DIMS[1]
    return replace(sizes, k1=run, n=run, kept_in_runs=kept, shares_value=True) if fits else None


def _keeping_rows(sizes: TileSizes, op: attn.AttentionLike, costs: Costs) -> TileSizes:
    """With the query and the result's gradient in shared memory all along, if there is room."""
    extents, run = [op.static_extent(dim) or 0 for dim in (K1, N)], costs.copy_columns
    runs = sum(-(-extent // run) for extent in extents) + _STREAMED_TILES
    fits = costs.is_specialized and costs.free_bytes(costs.operand(sizes.m, run, runs)) >= 0
    is_plain = all(extents) and not mask_bytes(op)
    return replace(sizes, kept_in_runs=("query", "d_out")) if fits and is_plain else sizes


def _for_transposed_lists(
    op: attn.AttentionLike, costs: Costs | None, roles: Sequence[str]
) -> TileSizes | None:
    """None if a listed block is no whole number of tiles, or if the sums must keep their order."""
    rows = math.gcd(op.block_size[1], default_sizes.LISTED_KEY_ROWS)
    sizes = _for_dense(op, costs, roles) if len(roles) < 3 and not op.deterministic else None
    if sizes is None or not (costs.least_rows if costs else BLOCK_ROWS) <= rows <= sizes.k2:
        return None
    if op.packs_heads or op.block_size[0] % BLOCK_ROWS:
        return replace(sizes, k2=rows, m=min(sizes.m, default_sizes.LISTED_QUERY_COLUMNS))
    side = math.gcd(op.block_size[0], _for_lists(op, costs, []).m)
    return replace(sizes, k2=rows, m=dividing(sizes.m, side))


def _gpu_tile(
    op: attn.AttentionLike, costs: Costs, roles: Sequence[str], summed: int, is_whole: bool
) -> tuple[int, int]:
    """The rows and columns of the scores, beside gradients that are `summed` columns wide."""
    if costs.is_specialized:
        rows, table = default_sizes.GRADIENT_ROWS, default_sizes.HOPPER_GRADIENT_COLUMNS[*roles,]
        columns = next(x for most, x in table.items() if summed <= most)
    else:
        rows, table = (
            default_sizes.COOPERATIVE_GRADIENT_ROWS,
            default_sizes.COOPERATIVE_GRADIENT_COLUMNS,
        )
        columns = next(x for most, x in table.items() if summed * costs.element_bytes <= most)
    if list(roles) == ["mask"] and op.has("score_fn"):
        columns = min(columns, default_sizes.COSTLY_SCORE_COLUMNS[1])
    if len(roles) > 1 and op.has("mask_fn") and columns > default_sizes.COSTLY_SCORE_COLUMNS[0]:
        columns = 2 ** columns.bit_length() // 2  # So that steps meet the diagonal squarely.
    if _has_costly_scores(op) or gathers(op) or not is_whole:
        is_light = len(roles) > 1 and not _has_costly_scores(op)
        has_spare = is_light or summed <= costs.sum_columns(SumRegisters.BESIDE_LONG_ARITHMETIC)
        wide, narrow = default_sizes.COSTLY_SCORE_COLUMNS
        columns = min(columns, wide if costs.is_specialized and has_spare else narrow)
    return rows, columns


def _has_costly_scores(op: attn.AttentionLike) -> bool:
    """Whether each takes more registers than the plain ones."""
    is_additive = op.mask is not None and types.is_float(op.mask.type)
    return bool(op.has("score_fn") or is_additive or mask_bytes(op) or op.seed)


def _single_pass(op: attn.AttentionLike, costs: Costs | None, k1: int, n: int) -> TileSizes | None:
    """The sizes for one kernel that sums all three gradients, if that serves."""
    is_broadcast = not set(range(op.batch_rank)) <= set(op.inputs[0].axes)
    if is_broadcast or op.has_few_queries:
        return None
    rows, (narrow, wide) = default_sizes.GRADIENT_ROWS, default_sizes.SINGLE_PASS_COLUMNS
    if op.deterministic and not (costs and costs.is_specialized):
        return None  # The CPU's parts depend on the whole batch, and atomics on the run.
    if costs is None:
        return TileSizes(default_sizes.CPU_GRADIENT_COLUMNS, rows, k1, n, query_sums="own")
    sums = costs.sum_columns(SumRegisters.BESIDE_TWO_TILES)
    if costs.element_bytes != 2 or _is_broadcast(op, "key"):
        return None
    is_slim = k1 + n <= sums // (4 if _has_costly_scores(op) else 2)
    options = [(wide, k1)] * is_slim + [(narrow, max(k1, narrow))]
    if is_split := k1 > rows or k1 + n > sums:
        k1, n = (-(-x // narrow) * narrow for x in (k1, n))
        if costs.is_specialized or k1 + n < sums + 2 * narrow:
            return None
        rows, columns = default_sizes.COOPERATIVE_SPLIT  # Two warps then share each row.
        options = [(columns, k1)]
    kind = ("ordered" if op.deterministic else "guarded") if costs.is_specialized else "atomic"
    for prefetches_mask, (columns, depth) in itertools.product((True, False), options):
        buffers = [
            *(costs.operand(rows, x) for x in (depth, n)),
            *(costs.operand(columns, x, 2) for x in (depth, n)),
            costs.operand(rows, columns, 1 + (costs.is_specialized or is_split)),  # What is put.
            Buffer(columns, rows, mask_bytes(op) * prefetches_mask, 2),
        ]
        staged = columns * depth * types.size_bytes(types.f32()) * costs.is_specialized
        if costs.free_bytes(*buffers) - staged >= _TERM_BYTES:
            sizes = TileSizes(columns, rows, depth, n, half_matmuls=True, query_sums=kind)
            return replace(sizes, prefetches_mask=prefetches_mask)
    return None


def _shrunk_to_fit(
    op: attn.AttentionLike,
    costs: Costs,
    rows: int,
    columns: int,
    k1: int,
    n: int,
    is_whole: bool,
    roles: Sequence[str],
) -> tuple[int, int]:
    """Give up columns, then rows, until the tiles fit the chip's shared memory."""
    narrow, grain = default_sizes.COSTLY_SCORE_COLUMNS[1], costs.instruction.grain
    depths = [k1] if list(roles) == ["value"] else [k1, n]
    # A task's own tiles have two slots where they change within it.
    is_fixed = is_whole and bool(set(roles) - {"mask"}) and not _is_broadcast(op, roles[0])
    while True:
        own = (costs.operand(rows, depth, 1 if is_fixed else 2) for depth in depths)
        step = (costs.operand(columns, x, 2) for x in (k1, n, *[max(k1, n)] * (not is_whole)))
        if costs.free_bytes(*own, *step, Buffer(rows, columns, mask_bytes(op), 2)) >= _TERM_BYTES:
            return rows, columns
        if columns > narrow or (columns > grain and rows <= default_sizes.SHORT_ROWS):
            columns -= grain
        elif rows > costs.least_rows:
            rows //= 2
        else:
            return rows, columns  # `allocate-shared-memory` then says by how much it misses.


def _is_broadcast(op: attn.AttentionLike, role: str) -> bool:
    """Whether its gradient's tasks meet several tiles of their other operand."""
    dims = {x.role: {dim for dim in x.axes if dim is not None and dim >= 0} for x in op.inputs}
    other = {"query": "d_out", "key": "value", "value": "key"}[role]
    return not dims[other] <= dims[role] or (bool(op.cache) and 0 not in dims[role])
