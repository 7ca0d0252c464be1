"""Fits the default tile sizes to the backward kernels of one op."""

from __future__ import annotations

import functools
from collections.abc import Sequence

from attnc.analysis.mask_bounds import MaskBounds
from attnc.dialects import attn, sched
from attnc.dialects.indexed import K1, N
from attnc.ir import types
from attnc.kernels.attention import default_sizes
from attnc.kernels.attention.tile_sizes import TileSizes, gathers, mask_bytes, shared_bytes, width
from attnc.targets import Cpu, Gpu, Target

_CPU_WIDEST, _STREAMED_WIDTH, _EXACT_RUN = 256, 64, 16
_TERM_BYTES = 2304  # Of shared memory, for the row terms.
# By the bytes of an element: the most columns of gradients that a kernel's registers hold.
_SUM_COLUMNS = {2: 256, 4: 128, 8: 64}


def choose(op: attn.AttentionLike, target: Target, roles: Sequence[str]) -> TileSizes | None:
    """For the kernel that sums these gradients. None if one kernel cannot hold them all."""
    element = types.size_bytes(op.query.type)
    specialized = isinstance(target, Gpu) and sched.can_specialize(target, [op.query.type])
    grain = 1 if isinstance(target, Cpu) else 64 if specialized else 16
    widest = _CPU_WIDEST if isinstance(target, Cpu) else _SUM_COLUMNS[element]
    extents = [op.static_extent(dim) for dim in (K1, N)]
    is_whole = all(extent is not None and extent <= widest for extent in extents)
    widest = widest if is_whole or isinstance(target, Cpu) else min(_STREAMED_WIDTH, widest // 2)
    k1, n = (width(op, dim, widest, grain) for dim in (K1, N))
    if len(roles) == 3:
        return _single_pass(op, target, k1, n) if is_whole else None
    summed = sum(n if role == "value" else k1 for role in roles)
    if len(roles) > 1 and (not is_whole or (isinstance(target, Gpu) and summed > widest)):
        return None
    # With so few queries a plain implementation takes matrix-vector products, which are that exact.
    run = _EXACT_RUN if element == 4 and op.has_few_queries else 0
    rows, columns = default_sizes.GRADIENT_ROWS, default_sizes.CPU_GRADIENT_COLUMNS
    if isinstance(target, Gpu):
        if specialized:
            table = default_sizes.HOPPER_GRADIENT_COLUMNS[*roles,]
            columns = next(x for most, x in table.items() if summed <= most)
        else:
            rows, columns = 64, 64 if summed * element <= 256 else 32
        if len(roles) > 1 and op.has("mask_fn"):
            columns = 2 ** columns.bit_length() // 2  # So that steps meet the diagonal squarely.
        if op.has("score_fn") or op.mask or op.seed or gathers(op) or not is_whole:
            is_light = len(roles) > 1 and not (op.has("score_fn") or op.mask or op.seed)
            columns = min(columns, 64 if specialized and (summed <= 128 or is_light) else 32)
        rows, columns = _shrunk_to_fit(
            op, target, rows, columns, k1, n, is_whole and not run, roles
        )
    m, k2 = (columns, rows) if {"key", "value"} & set(roles) else (rows, columns)
    return TileSizes(m, k2, k1, n, isinstance(target, Gpu), dot_run=run)


def _single_pass(op: attn.AttentionLike, target: Target, k1: int, n: int) -> TileSizes | None:
    """For one kernel that sums all three gradients, if that serves."""
    query = op.inputs[0]
    is_broadcast = not set(range(op.batch_rank)) <= set(query.axes)
    if is_broadcast or op.offsets or op.has_few_queries:
        return None
    rows, table = default_sizes.GRADIENT_ROWS, default_sizes.HOPPER_SINGLE_PASS_COLUMNS
    if isinstance(target, Cpu):
        sizes = TileSizes(default_sizes.CPU_GRADIENT_COLUMNS, rows, k1, n, query_sums="own")
        return None if op.has("deterministic") else sizes  # Its parts depend on the whole batch.
    if not sched.can_specialize(target, [query.value.type]) or k1 != n or k1 not in table:
        return None
    lacks_registers = table[k1] == rows and (op.has("score_fn") or op.seed)
    lacks_room = op.mask or _is_broadcast(op, "key")
    # Only bounds tell a task whose turn comes before its own.
    is_listed = op.has("mask_fn") and MaskBounds(op.function("mask"), op.index_count).others
    if lacks_registers or lacks_room or is_listed:
        return None
    return TileSizes(table[k1], rows, k1, n, half_matmuls=True, query_sums="shared")


def _shrunk_to_fit(
    op: attn.AttentionLike,
    chip: Gpu,
    rows: int,
    columns: int,
    k1: int,
    n: int,
    is_whole: bool,
    roles: Sequence[str],
) -> tuple[int, int]:
    """Give up columns, then rows, until the tiles fit the chip's shared memory."""
    element = types.size_bytes(op.query.type)
    specialized = sched.can_specialize(chip, [op.query.type])
    tile_bytes = functools.partial(shared_bytes, specialized)
    depths = [k1] if list(roles) == ["value"] else [k1, n]
    # A task's own tiles have two slots where they change within it.
    is_fixed = is_whole and bool(roles) and not _is_broadcast(op, roles[0])
    while True:
        own = sum(tile_bytes(rows, depth * element) for depth in depths) * (1 if is_fixed else 2)
        step = sum(
            tile_bytes(columns, x * element) for x in (k1, n, *[max(k1, n)] * (not is_whole))
        )
        step += tile_bytes(rows, columns * mask_bytes(op))
        if own + 2 * step + _TERM_BYTES <= chip.shared_bytes - sched.BOOKKEEPING_BYTES:
            return rows, columns
        least_rows = sched.ROWS_PER_GROUP if specialized else 16
        if columns > 32 or (columns > 16 and rows <= 64):
            columns -= 16
        elif rows > least_rows:
            rows //= 2
        else:
            return rows, columns  # `allocate-shared-memory` then says by how much it misses.


def _is_broadcast(op: attn.AttentionLike, role: str) -> bool:
    """Whether its gradient's tasks meet several tiles of their other operand."""
    dims = {x.role: {dim for dim in x.axes if dim is not None and dim >= 0} for x in op.inputs}
    other = {"query": "d_out", "key": "value", "value": "key"}[role]
    return not dims[other] <= dims[role] or (bool(op.cache) and 0 not in dims[role])
