"""Fits the default tile sizes to one attention op and its target."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass, replace

from mlir import ir

from attnc.analysis.costs import Buffer, Costs, SumRegisters
from attnc.dialects import attn, grad, sched
from attnc.dialects.indexed import K1, K2, MEMBER, POSITION, SLOT, M, N
from attnc.ir import types
from attnc.ir.rewrite import body, ops, users, walk
from attnc.kernels.attention import default_sizes
from attnc.kernels.attention.block_fit import fitted_to_mask, within_blocks
from attnc.kernels.attention.eight_bits import (
    converts_in_a_warpgroup,
    gathers_scales,
    widened_roles,
)
from attnc.kernels.attention.merged_lists import LEAST_BLOCK
from attnc.targets import Cpu, Target
from attnc.targets.instructions import AMX

_ROWS_AHEAD_BYTES = 2048  # Of shared memory, for a step's scales and list entries.
_SHARED_TERMS = 2  # Of each row, which go from one warpgroup to the other with the weights.
STREAMED_WIDTH = 64  # For a head dim that takes several tiles, or is known only at run time.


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
    # Beside that, look for a maximum only where the weights' sum shows that it has grown.
    guesses_max: bool = False
    # If not 0, dot products are summed in runs of this length, which round less and take less room.
    dot_run: int = 0
    # The operands that stay in shared memory while they are needed, though they take several tiles.
    kept_in_runs: tuple[str, ...] = ()
    # If a kernel for the keys also sums the query's gradient: which of `query_sums.py`'s ways.
    query_sums: str = ""
    # Whether shared memory has room for the result that a task resumes, so it can be copied ahead.
    prefetches_earlier: bool = False
    prefetches_mask: bool = True  # Likewise for the tiles of a dense mask.
    # Whether a tile's rows are all computed side by side, or only those that are stored.
    computes_all_rows: bool = False
    shares_value: bool = False  # Whether a tile of values is taken from that of the keys.
    # Whether neighbouring queries share a tile, and their lists of keys become one.
    merges_lists: bool = False
    sorts_lists: bool = False  # Whether lists of keys are first put roughly in order.
    least_piece: int = default_sizes.LEAST_PIECE

    def fitting(self, op: attn.AttentionLike) -> TileSizes:
        """Narrowed to any blocks of the op's mask function."""
        queries, keys = fitted_to_mask(op, self.m, self.k2)
        return replace(self, m=queries, k2=keys)


def choose(op: attn.AttentionLike, target: Target) -> TileSizes:
    """A row's bits depend on how its keys are tiled. So for a `deterministic` op that goes by the
    target, the dtype and the head dims alone."""
    is_short = op.is_split and not op.many_rows and not op.key_indices
    if isinstance(target, Cpu):
        has_pairs = takes_bf16_pairs(op, target)
        is_masked = op.has("mask_fn") and not types.is_half(op.query.type)
        rows, keys = default_sizes.CPU_MASKED if is_masked else default_sizes.CPU
        rows, keys = (
            default_sizes.CPU_AMX if has_pairs and AMX in target.instructions else (rows, keys)
        )
        if op.deterministic:  # Short tiles would also sum in another order.
            keys = default_sizes.CPU_FIXED_KEYS
        elif is_short or (op.key_indices and list_rows(op) <= default_sizes.CPU_DECODE[0]):
            (rows, keys), has_pairs = default_sizes.CPU_DECODE, False
        keys = keys if op.deterministic else within_blocks(op, keys)
        # A latent cache is read once if a task has all of both head dims.
        k1, n = default_sizes.WIDE_DIMS if op.has_value_in_key else (256, 256)
        sizes = TileSizes(rows, keys, width(op, K1, k1), width(op, N, n), half_matmuls=has_pairs)
        if rows <= default_sizes.CPU_DECODE[0]:
            sizes = replace(sizes, least_piece=default_sizes.CPU_DECODE_PIECE)
        return sizes.fitting(op)
    costs = Costs(target, op.query.type.element_type)
    if has_wide_sums(op, costs):
        return _for_wide_sums(op, costs, is_short)
    specialized, element, least = costs.is_specialized, costs.element_bytes, costs.instruction.grain
    table = default_sizes.HOPPER
    if element == 1:
        table = default_sizes.HOPPER_8_BITS[types.size_bytes(op.value.type)]
    table = table if specialized else default_sizes.COOPERATIVE[element]
    widest = max(table)
    is_wide = max(op.static_extent(dim) or 0 for dim in (K1, N)) > widest
    grain = costs.copy_columns if is_wide else least
    # A head dim that takes several tiles streams the query too, so its tiles are kept narrow.
    fits = (op.static_extent(K1) or 0) <= widest
    k1, n = width(op, K1, widest if fits else STREAMED_WIDTH, grain), width(op, N, widest, grain)
    rows, keys = next(sizes for limit, sizes in table.items() if max(k1, n) <= limit)
    if specialized and n <= 128 < k1 <= 192:  # The query takes shared memory, but no registers.
        rows, keys = table[128]
    if specialized and (
        mask_bytes(op)
        or op.seed
        or gathers(op)
        or op.has("score_fn")
        or (max(k1, n) > 64 if op.is_split else op.has("paged"))
        or op.key_indices
        or converts_in_a_warpgroup(op)
        or gathers_scales(op)
        or _streams_query(op, k1)
    ):
        rows = 2 * costs.least_rows  # Three warpgroups would leave too few registers.
    if specialized and converts_in_a_warpgroup(op) and n > 128:
        rows = costs.least_rows  # A fourth warpgroup leaves too few registers for the sums.
    if is_short:
        rows, keys = costs.least_rows, _decode_keys(max(k1, n), costs)
        if specialized and len(widened_roles(op)) == 2:  # They are half the size on their way in.
            keys = _decode_keys(max(k1, n) // 2, costs)
        if op.has("score_fn") and _gathers_by_key(op, "score"):
            is_doubled = op.has("mask_fn") and _gathers_by_key(op, "mask")
            keys = min(keys, default_sizes.COSTLY_SCORE_COLUMNS[is_doubled])
    if op.key_indices:
        rows = max(min(rows, list_rows(op)), costs.least_rows)
        keys = within_blocks(op, keys)
        if specialized and rows == costs.least_rows:  # Two blocks then fit a multiprocessor.
            keys = min(keys, default_sizes.HOPPER_LIST_KEYS)
        if op.mask or gathers(op):  # Each element may be looked up.
            keys = min(keys, default_sizes.COSTLY_SCORE_COLUMNS[not specialized])
    if not specialized and op.has("paged"):  # The pages' places take registers.
        keys = 1 << (keys.bit_length() - 1)
    if not specialized and (op.seed or (mask_bytes(op) or _streams_query(op, k1))):
        wide, narrow = default_sizes.COSTLY_SCORE_COLUMNS
        keys = min(keys, wide if keys > wide else narrow)
    if any(x.axes[-1] == K2 for x in op.inputs[1:3]):  # The keys run along the rows.
        keys = max(keys // costs.copy_columns, 1) * costs.copy_columns
    if op.deterministic:
        keys = default_sizes.HOPPER_FIXED_KEYS[max(k1, n) > 128 or _scales_values(op, costs)]
        keys = keys if specialized else default_sizes.COOPERATIVE_FIXED_KEYS
        rows = min(rows, 2 * costs.least_rows) if specialized and n > 64 else rows
    sizes = TileSizes(
        rows, keys, k1, n, half_matmuls=True, lazy_rescale=True, computes_all_rows=True
    )
    if isinstance(op, grad.AttentionTangent):  # A second tile of scores takes the registers.
        most = default_sizes.TANGENT[specialized][max(k1, n) > 64]
        sizes = replace(sizes, m=min(rows, most[0]), k2=min(keys, most[1]))
    sizes = sizes.fitting(op)
    return _shrunk_to_fit(replace(sizes, shares_value=_can_share_value(op, sizes)), op, costs)


def can_guess_max(op: attn.AttentionLike, target: Target, sizes: TileSizes) -> bool:
    """Whether `guesses_max` suits an op, and has the registers to keep the scores for longer."""
    if isinstance(target, Cpu) or not sizes.lazy_rescale:
        return False
    costs = Costs(target, op.query.type.element_type)
    if op.seed or op.deterministic or op.is_scaled_by_key("value") or costs.element_bytes != 2:
        return False
    if op.has("score_fn") and users(_key_argument(op, "score")):
        return False  # As with ALiBi, the scores may well rise by too much in every step.
    groups = sizes.m // costs.least_rows
    if not costs.is_specialized or groups > 2:  # Their loops are then not rotated.
        return sizes.n <= default_sizes.UNROTATED_GUESSING_DIM
    columns = min(sizes.n, sched.MOST_COLUMNS) + 2 * sizes.k2  # Sums, scores, and two of weights.
    # In these the producer needs the registers, to find its keys.
    is_listed = op.key_indices and op.block_size[1] % sizes.k2
    is_paged = op.has("paged") and not op.is_split
    is_crowded = groups > 1 and (converts_in_a_warpgroup(op) or is_listed or is_paged)
    return columns <= costs.sum_columns(SumRegisters.ALONE) and not is_crowded


def can_merge_lists(op: attn.AttentionLike, sizes: TileSizes) -> bool:
    """Whether `merges_lists` suits an op: rows would idle, and each entry is worth the work.

    A row's last bits then depend on its neighbours' lists.
    """
    if not op.many_lists or op.deterministic or op.block_size[1] < LEAST_BLOCK:
        return False
    has_room = sizes.computes_all_rows and sizes.m >= 2 * list_rows(op)
    return has_room and not op.block_size[1] % sizes.k2


def takes_bf16_pairs(op: attn.AttentionLike, cpu: Cpu) -> bool:
    """Whether the processor has a quicker way than f32 to multiply the op's factors."""
    is_bf16 = str(op.query.type.element_type) == "bf16"
    return is_bf16 and bool(cpu.instructions) and not op.is_quantized


def _can_share_value(op: attn.AttentionLike, sizes: TileSizes) -> bool:
    """Only a kernel that waits for its keys gains, since the loop cannot then be rotated."""
    is_whole = not _streams_query(op, sizes.k1) and (op.static_extent(N) or math.inf) <= sizes.n
    is_bound = op.is_split or sizes.n > sched.MOST_COLUMNS
    is_bound &= not types.is_quantized(op.key.type)
    return is_bound and is_whole and sizes.n <= sizes.k1 and op.has_value_in_key


def has_wide_sums(op: attn.AttentionLike, costs: Costs) -> bool:
    """Whether one tile should span a value dim that takes two warps across."""
    depth, columns = (op.static_extent(dim) or math.inf for dim in (K1, N))
    is_plain = not (isinstance(op, grad.AttentionTangent) or widened_roles(op) or op.v_scale)
    is_plain &= all(x.axes[-1] in (K1, N) for x in op.inputs[:3]) and not op.deterministic
    fits = depth <= default_sizes.WIDE_DIMS[0] and columns <= default_sizes.WIDE_DIMS[1]
    return is_plain and costs.element_bytes == 2 and fits and columns > sched.MOST_COLUMNS


def wide_widths(op: attn.AttentionLike, costs: Costs) -> tuple[int, int]:
    """Those of such tiles, along the two head dims."""
    depth = width(op, K1, default_sizes.WIDE_DIMS[0], costs.copy_columns)
    return depth, width(op, N, default_sizes.WIDE_DIMS[1], sched.MOST_COLUMNS // 2)


def _for_wide_sums(op: attn.AttentionLike, costs: Costs, is_short: bool) -> TileSizes:
    wide = default_sizes.HOPPER_WIDE if costs.is_specialized else default_sizes.COOPERATIVE_WIDE
    k1, n = wide_widths(op, costs)
    rows = costs.least_rows if is_short else wide[0]
    rows = max(min(rows, list_rows(op)), costs.least_rows) if op.key_indices else rows
    sizes = TileSizes(rows, wide[1], k1, n, True, lazy_rescale=True, computes_all_rows=True)
    return _shrunk_to_fit(replace(sizes, shares_value=_can_share_value(op, sizes)), op, costs)


def _decode_keys(columns: int, costs: Costs) -> int:
    """The power of two of keys that makes a tile of a good size to copy."""
    tile_bytes, most = (
        default_sizes.HOPPER_DECODE if costs.is_specialized else default_sizes.COOPERATIVE_DECODE
    )
    fitting = 2 ** (tile_bytes // (columns * costs.element_bytes)).bit_length() // 2
    return max(costs.instruction.grain, min(most, fitting))


def width(op: attn.AttentionLike, dim: int, widest: int, grain: int = 1) -> int:
    """The width of the tiles along a head dim: as few as can be, and evenly wide."""
    extent = op.static_extent(dim)
    if extent is None:
        return STREAMED_WIDTH
    parts = max(1, -(-extent // widest))
    return max(1, -(-extent // (parts * grain))) * grain


def list_rows(op: attn.AttentionLike) -> int:
    """A power of two for the rows that share a list of keys."""
    return 1 << (max(op.list_rows or op.block_size[0], 1) - 1).bit_length()


def _scales_values(op: attn.AttentionLike, costs: Costs) -> bool:
    """Whether scaled values take tiles of their own, as `StoredScales` has it for f16."""
    return op.is_scaled_by_key("value") and costs.element == types.f16()


def _streams_query(op: attn.AttentionLike, k1: int) -> bool:
    extent = op.static_extent(K1)
    return extent is None or extent > k1


def gathers(op: attn.AttentionLike) -> bool:
    return any(walk(op.function(role), "tensor.extract") for role in op.function_roles)


def _key_argument(op: attn.AttentionLike, role: str) -> ir.Value:
    """That of one of its functions. It comes before the two lengths and the captures."""
    return body(op.function(role)).arguments[-len(op.captures) - 3]


def _gathers_by_key(op: attn.AttentionLike, role: str) -> bool:
    """Whether that function reads a captured array at a place that depends on the key."""
    by_key = {_key_argument(op, role)}
    for inner in ops(body(op.function(role))):
        if by_key.intersection(inner.operands):
            if inner.name == "tensor.extract":
                return True
            by_key.update(inner.results)
    return False


def mask_bytes(op: attn.AttentionLike) -> int:
    """The size of a mask's element, if it differs by both query and key, or else 0."""
    masks = (x for x in op.inputs if x.role == "mask" and K2 in x.axes and not op.key_indices)
    dense = (x for x in masks if {M, MEMBER, POSITION} & set(x.axes))
    return sum(types.size_bytes(x.value.type) for x in dense)


def _shrunk_to_fit(sizes: TileSizes, op: attn.AttentionLike, costs: Costs) -> TileSizes:
    """Give up keys, then rows, until the tiles fit the chip's shared memory."""
    (wide, narrow), least = default_sizes.COSTLY_SCORE_COLUMNS, costs.instruction.grain
    streams = _streams_query(op, sizes.k1)
    # Large tiles of keys and values alone need one slot each, where they can arrive by turns.
    has_rows = op.key_indices or any(K2 in x.axes or SLOT in x.axes for x in op.inputs[3:])
    is_alone = not (has_rows or streams or isinstance(op, grad.AttentionTangent))
    is_wide = sizes.n > sched.MOST_COLUMNS and not op.is_split
    stages = 1 if is_alone and (is_wide or not costs.is_specialized) else 2
    counts = Counter(x.role.removeprefix("t_") for x in op.inputs)  # With their tangents.
    if sizes.shares_value:
        counts["value"], stages = 0, 2
    if streams:  # Each matmul of scores then has tiles of its own.
        counts["query"] = counts["key"] = counts["query"] + counts["key"] - 1
    value_bytes = max(costs.element_bytes, types.size_bytes(op.value.type))
    while True:
        buffers = [
            costs.operand(sizes.m, sizes.k1, (1 + streams) * counts["query"]),
            costs.operand(sizes.k2, sizes.k1, stages * counts["key"]),
            Buffer(sizes.k2, sizes.n, value_bytes, stages * counts["value"]),
            Buffer(sizes.m, sizes.k2, mask_bytes(op), stages * counts["mask"]),
        ]
        if costs.is_specialized and sizes.n > sched.MOST_COLUMNS:  # See `share-weights`.
            buffers += [costs.operand(sizes.m, sizes.k2), Buffer(_SHARED_TERMS, sizes.m, 4)]
        if value_bytes == 1:  # They are transposed on their way.
            buffers.append(Buffer(sizes.n, sizes.k2, 1, 2))
        widths = {"key": sizes.k1, "value": sizes.n}
        buffers += [Buffer(sizes.k2, widths[role], 1, 2) for role in widened_roles(op)]
        if costs.element_bytes > 2:  # They are widened to 16 bits first.
            buffers += [Buffer(sizes.k2, widths[role], 2) for role in widened_roles(op)]
        if _scales_values(op, costs):
            buffers.append(costs.operand(sizes.k2, sizes.n, 2))
        if costs.free_bytes(*buffers) >= _ROWS_AHEAD_BYTES * (
            op.is_quantized or op.has("block_size")
        ):
            earlier = Buffer(sizes.m, sizes.n, types.size_bytes(types.f32()))
            is_whole = costs.is_specialized and not sizes.n % sched.slab_columns(types.f32())
            has_room = costs.free_bytes(*buffers, earlier) >= 0
            return replace(sizes, prefetches_earlier=is_whole and has_room)
        has_keys = sizes.k2 > narrow or (sizes.m <= default_sizes.SHORT_ROWS and sizes.k2 > least)
        if has_keys and not op.deterministic:
            sizes = replace(sizes, k2=min(wide, 1 << (sizes.k2 - 1).bit_length() - 1))
        elif sizes.m > costs.least_rows:
            sizes = replace(sizes, m=sizes.m // 2)
        else:
            # If that is not enough, `allocate-shared-memory` says by how much it misses.
            return replace(sizes, prefetches_mask=False)
