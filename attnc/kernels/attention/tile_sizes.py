"""Fits the default tile sizes to one attention op and its target."""

from __future__ import annotations

import functools
from dataclasses import dataclass, replace

from attnc.dialects import attn, sched
from attnc.dialects.indexed import K1, K2, POSITION, M, N
from attnc.ir import types
from attnc.ir.rewrite import walk
from attnc.kernels.attention import default_sizes
from attnc.targets import Cpu, Gpu, Target

_DYNAMIC_WIDTH = 64  # For a head dim that is known only at run time.


@dataclass(frozen=True)
class TileSizes:
    """The size of a tile along each loop dim, and how its step is best computed."""

    m: int
    k2: int
    k1: int
    n: int
    # Whether matmuls take f16 and bf16 as they are, or widened to f32.
    half_matmuls: bool = False
    # Keep a stale row maximum until it is off by 2^8, so that most steps need not rescale.
    lazy_rescale: bool = False
    # If not 0, dot products are summed in runs of this length, which round less.
    dot_run: int = 0
    # Where a kernel for the keys also sums the query's gradient: "shared" by all tasks, or "own".
    query_sums: str = ""
    # Whether shared memory has room for the result that a task resumes, so it can be copied ahead.
    prefetches_earlier: bool = False


def choose(op: attn.AttentionLike, target: Target) -> TileSizes:
    if isinstance(target, Cpu):
        is_masked = op.has("mask_fn") and not types.is_half(op.query.type)
        rows, keys = default_sizes.CPU_MASKED if is_masked else default_sizes.CPU
        rows, keys = default_sizes.CPU_DECODE if op.is_split else (rows, keys)
        return TileSizes(rows, keys, width(op, K1, 256), width(op, N, 256))
    arrays = [x.value.type for x in (*op.inputs, *op.outputs) if x.role != "scale"]
    specialized = sched.can_specialize(target, arrays[:1])
    element = types.size_bytes(arrays[0])
    table = default_sizes.HOPPER if specialized else default_sizes.COOPERATIVE[element]
    widest, slab = max(table), sched.slab_columns(arrays[0])
    is_wide = max(op.static_extent(dim) or 0 for dim in (K1, N)) > widest
    grain = slab if specialized and is_wide else 16  # Only a last slab can be partly used.
    # A head dim that takes several tiles streams the query too, so its tiles are kept narrow.
    fits = (op.static_extent(K1) or 0) <= widest
    k1, n = width(op, K1, widest if fits else 64, grain), width(op, N, widest, grain)
    rows, keys = next(sizes for limit, sizes in table.items() if max(k1, n) <= limit)
    if specialized and (
        mask_bytes(op)
        or op.seed
        or gathers(op)
        or op.has("score_fn")
        or op.has("paged")
        or _streams_query(op, k1)
    ):
        rows = 128  # Three warpgroups would leave too few registers.
    if op.is_split:
        rows, keys = _decode_tile(max(k1, n) * element, specialized)
        if op.mask and op.packs_heads and op.static_extent(POSITION) != 1:
            keys = max(keys // 2, 16)  # The mask is gathered, into registers.
    if op.seed or (not specialized and (mask_bytes(op) or _streams_query(op, k1))):
        keys = min(keys, 64 if specialized or keys > 64 else 32)  # Each score needs more registers.
    if specialized and any(x.axes[-1] == K2 for x in op.inputs[1:3]):
        keys = max(keys // slab, 1) * slab  # Keys that run along the rows come in whole slabs.
    sizes = TileSizes(rows, keys, k1, n, half_matmuls=True, lazy_rescale=True)
    return _shrunk_to_fit(sizes, op, target, specialized)


def _decode_tile(row_bytes: int, specialized: bool) -> tuple[int, int]:
    """As few rows as the tensor cores take, and the keys that make a tile of a good size."""
    rows, tile_bytes, most = (64, 16384, 128) if specialized else (16, 8192, 64)
    return rows, max(16, min(most, 2 ** (tile_bytes // row_bytes).bit_length() // 2))


def width(op: attn.AttentionLike, dim: int, widest: int, grain: int = 1) -> int:
    """As few tiles as can be, evenly wide."""
    extent = op.static_extent(dim)
    if extent is None:
        return _DYNAMIC_WIDTH
    parts = max(1, -(-extent // widest))
    return max(1, -(-extent // (parts * grain))) * grain


def _streams_query(op: attn.AttentionLike, k1: int) -> bool:
    extent = op.static_extent(K1)
    return extent is None or extent > k1


def gathers(op: attn.AttentionLike) -> bool:
    return any(walk(op.function(role), "tensor.extract") for role in op.function_roles)


def mask_bytes(op: attn.AttentionLike) -> int:
    """Of one element, for a mask that differs by both query and key."""
    dense = (x for x in op.inputs if x.role == "mask" and {M, K2} <= set(x.axes))
    return sum(types.size_bytes(x.value.type) for x in dense)


def shared_bytes(specialized: bool, rows: int, row_bytes: int) -> int:
    """The most that one tile takes."""
    if specialized:
        return rows * -(-row_bytes // sched.SLAB_ROW_BYTES) * sched.SLAB_ROW_BYTES
    return rows * (row_bytes + sched.MAX_PADDING_BYTES) if row_bytes else 0


def _shrunk_to_fit(
    sizes: TileSizes, op: attn.AttentionLike, chip: Gpu, specialized: bool
) -> TileSizes:
    """Give up keys, then rows, until the tiles fit the chip's shared memory."""
    element = types.size_bytes(op.query.type)

    tile_bytes = functools.partial(shared_bytes, specialized)
    # In the cooperative schedule, large tiles of keys and values alone need one slot each.
    slots = 2 if specialized or mask_bytes(op) or _streams_query(op, sizes.k1) else 1
    while True:
        query = tile_bytes(sizes.m, sizes.k1 * element) * (1 + _streams_query(op, sizes.k1))
        step = sum(tile_bytes(sizes.k2, depth * element) for depth in (sizes.k1, sizes.n))
        step += tile_bytes(sizes.m, sizes.k2 * mask_bytes(op))
        free = chip.shared_bytes - sched.BOOKKEEPING_BYTES - query - slots * step
        if free >= 0:
            is_whole = specialized and not sizes.n * 4 % sched.SLAB_ROW_BYTES
            return replace(sizes, prefetches_earlier=is_whole and sizes.m * sizes.n * 4 <= free)
        if sizes.k2 > 32 or (sizes.m <= 64 and sizes.k2 > 16):
            sizes = replace(sizes, k2=64 if sizes.k2 > 64 else sizes.k2 // 2)
        elif sizes.m > 64 or not specialized:
            sizes = replace(sizes, m=sizes.m // 2)
        else:
            return sizes  # `allocate-shared-memory` then says by how much it misses.
