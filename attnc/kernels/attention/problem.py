"""One `attn.attention`, or its gradient, as its kernels see it."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from dataclasses import dataclass, replace

from mlir import ir

from attnc.analysis.mask_bounds import MaskBounds
from attnc.dialects import attn, tile
from attnc.dialects.indexed import BLOCK, ENTRY, K1, K2, MEMBER, POSITION, SLOT, TERM, M, Mapped, N
from attnc.ir import emit, types
from attnc.kernels import buffers
from attnc.kernels.attention import varlen
from attnc.kernels.attention.list_survey import ListSurvey
from attnc.kernels.attention.merged_lists import MOST_MEMBERS, MergedLists
from attnc.kernels.attention.position_function import Rounding
from attnc.kernels.attention.row_tiling import RowTiling
from attnc.kernels.attention.scalars import DropoutRate, Scale
from attnc.kernels.attention.sorted_lists import roughly_sorted
from attnc.kernels.attention.tile_sizes import TileSizes

HUGE_BLOCK = 1024


def extents_of(op: attn.AttentionLike) -> buffers.Extents:
    """The size of each loop dim, after checking that all the operands agree."""
    known: list[tuple[str, int, emit.Operand]] = []
    counts = [emit.size(x, 0) for x in op.cache]
    if op.offsets:
        first, *others = [*(emit.sub(emit.size(x, 0), 1) for x in op.offsets), *counts]
        fits = (emit.compare("eq", first, other) for other in others)
        emit.check(
            functools.reduce(emit.bit_and, fits, emit.compare("sge", first, 0)),
            "the offsets, and any key lengths and table, must be for one number of sequences",
        )
    else:
        known += zip(("the key lengths", "the table"), (0, 0), counts, strict=False)
    if op.has("paged"):
        known.append(("the table", K2, op.capacity()))
    if op.packs_heads:
        query = op.inputs[0]
        sizes = [emit.size(query.value, query.axes.index(dim)) for dim in (MEMBER, POSITION)]
        known.append(("query", M, emit.product(sizes)))
    extent = buffers.checked_extents(op, known)
    if op.key_indices:
        blocks = emit.ceil_div(extent.get(POSITION, extent[M]), op.block_size[0])
        emit.check(
            emit.compare("eq", extent[BLOCK], blocks),
            "key_indices must have a list for each block of queries",
        )
        buffers.check_limit(op, "the keys of a list", emit.mul(extent[ENTRY], op.block_size[1]))
    return extent


@dataclass(frozen=True)
class Problem:
    """Its values are the host's, with memrefs in place of tensors."""

    op: attn.AttentionLike
    sizes: TileSizes
    extent: buffers.Extents
    operands: dict[str, Mapped]
    offsets: Sequence[varlen.Offsets]
    cache: Sequence[ir.Value]
    captures: Sequence[ir.Value]
    seed: ir.Value | None
    dropout: DropoutRate | None
    folds_scale: bool  # Whether the scale is folded into `exp2`, where it costs nothing.
    softmax_scale: Scale  # That scale, or else 1.
    list_survey: ListSurvey | MergedLists | None = None  # Of any `key_indices`.
    merged: MergedLists | None = None  # If so, its lists stand in for those.
    down: int = M  # What runs down the rows of a tile of scores: the queries, or the keys (K2).
    terms_grain: int = 0  # Of the padding in `row_terms`, which is their kernel's height too.
    has_even_tasks: bool = False  # Whether they do the same work, whatever the masks.

    @classmethod
    def of(
        cls,
        op: attn.AttentionLike,
        sizes: TileSizes,
        extent: buffers.Extents,
        operands: list[Mapped],
    ) -> Problem:
        arrays, cache, captures = (
            [buffers.to_buffer(x) for x in group] for group in (op.offsets, op.cache, op.captures)
        )
        totals = [extent.get(POSITION, extent[M]), extent[K2]]
        taken = extent.get(MEMBER, 1)  # The rows of a query, which with a list fill whole tiles.
        together = _lists_in_a_tile(op, sizes, taken)
        if op.key_indices and arrays:
            taken = emit.ceil_div(emit.mul(emit.ceil_div(taken, sizes.m), sizes.m), together)
            buffers.check_limit(op, "the rows of all the tiles", emit.mul(taken, totals[0]))
        offsets = varlen.offsets_of(arrays, totals, taken) if arrays else []
        if offsets and (sizes.merges_lists or not op.is_split):  # Or the kernel that plans does.
            varlen.OffsetsCheck(offsets).emit_kernel()
        seed, scalar = op.seed and buffers.to_buffer(op.seed), types.accumulator(op.query.type)
        dropout = seed and DropoutRate.of(op.dropout_rate or op.dropout_p, scalar)
        is_folded = _can_fold_scale(op)
        numbers = seed, dropout, is_folded, Scale.of(op.scale if is_folded else 1.0, scalar)
        named = {x.role: x for x in operands}
        if sizes.shares_value:
            named["value"] = replace(named["value"], value=named["key"].value)
        problem = cls(op, sizes, extent, named, offsets, cache, captures, *numbers)
        return problem._with_lists_prepared(together) if op.key_indices else problem

    def _with_lists_prepared(self, together: emit.Operand) -> Problem:
        """Emits the kernels that sort, merge or survey the lists of keys."""
        lists, extent, merged = self.operands["key_indices"], self.extent, None
        if self.sizes.sorts_lists:
            lists = roughly_sorted(lists)
        if self.sizes.merges_lists:
            merged = MergedLists(lists, together, next(iter(self.offsets), None))
            lists, extent = merged.entries, extent | {ENTRY: merged.length}
            keys = emit.mul(merged.length, self.op.block_size[1])
            buffers.check_limit(self.op, "the keys of a tile's lists", keys)
        operands, survey = self.operands | {"key_indices": lists}, merged or ListSurvey(lists)
        return replace(self, extent=extent, operands=operands, list_survey=survey, merged=merged)

    # Loop dims and tiles.

    @property
    def batch(self) -> range:
        return range(self.op.batch_rank)

    def batch_at(self, dims: Sequence[int], indices: Sequence[emit.Operand]) -> list[emit.Operand]:
        """Batch indices that are these along some dims, and 0 along the others."""
        given = dict(zip(dims, indices, strict=True))
        return [given.get(dim, 0) for dim in self.batch]

    @property
    def across(self) -> int:
        return K2 if self.down == M else M

    @property
    def group(self) -> emit.Operand:
        """How many rows a query has: one for each head that is packed with it."""
        return self.extent.get(MEMBER, 1)

    def size(self, dim: int) -> int:
        """Of a tile."""
        sizes = self.sizes
        return {M: sizes.m, N: sizes.n, K1: sizes.k1, K2: sizes.k2, TERM: 1}[dim]

    @property
    def page_size(self) -> int:
        """What divides a key into its page and slot. A dynamic page is its sequence's only one."""
        return self.op.static_extent(SLOT) or tile.MAX_EXTENT

    def is_one_tile(self, dim: int) -> bool:
        extent = self.extent[dim]
        return isinstance(extent, int) and extent <= self.size(dim)

    def runs(self, dim: int) -> dict[int, int]:
        """The first column and the width of each tile along a head dim whose size is known.

        Where the keys stay in shared memory, a last tile that is half empty is half as wide.
        """
        width = self.sizes.dot_run or self.size(dim)
        found = dict.fromkeys(range(0, max(self.extent[dim], 1), width), width)
        for first in found if "key" in self.sizes.kept_in_runs else ():
            found[first] //= 1 + (self.extent[K1] - first <= width // 2)
        return found

    def row_tiles(self) -> emit.Operand:
        if self.offsets:
            return self.offsets[self.down == K2].slot_count(self.size(self.down))
        return self.tiling.count(self.extent[self.down])

    @property
    def tiling(self) -> RowTiling:
        return self.query_tiling(self.size(M)) if self.down == M else RowTiling(self.size(K2))

    def query_tiling(self, height: int) -> RowTiling:
        if not self.op.key_indices:
            return RowTiling(height)
        together = self.merged.together if self.merged else 1
        return RowTiling(height, emit.mul(self.list_rows, together))

    @property
    def list_rows(self) -> emit.Operand:
        """How many rows share one of the op's lists of keys."""
        return emit.mul(self.group, self.block_span(M))

    def splits_tiles(self, dim: int) -> bool:
        """Whether listed blocks of queries (M) or keys (K2) are anything but whole tiles."""
        if not self.op.key_indices:
            return False
        size, own = self.op.block_size[dim == K2], self.size(dim)
        is_uneven = size % own or (size > HUGE_BLOCK and HUGE_BLOCK % own)
        return bool(is_uneven or (dim == M and self.op.packs_heads))

    @property
    def gathers_columns(self) -> bool:
        """Whether each column of a step has a place of its own, which a list gives."""
        return self.splits_tiles(self.across)

    def block_span(self, dim: int) -> emit.Operand:
        """How many of a listed block's queries (M) or keys (K2) are worth visiting.

        A huge block is cut where the arrays end, by whole tiles, so that no row's bits change.
        """
        size = self.op.block_size[dim == K2]
        if size <= HUGE_BLOCK:
            return size
        length = self.extent.get(POSITION, self.extent[M]) if dim == M else self.extent[K2]
        spare = emit.maximum(emit.sub(size, emit.maximum(length, 1)), 0)
        return emit.sub(size, emit.mul(emit.div(spare, HUGE_BLOCK), HUGE_BLOCK))

    @property
    def listed_keys(self) -> emit.Operand:
        """How many keys a list stands for."""
        return emit.mul(self.extent[ENTRY], self.block_span(K2))

    def padded_queries(self, grain: int) -> emit.Operand:
        """The length of the axis along which `Rows.padded` counts."""
        if self.op.key_indices:
            return emit.mul(replace(self, down=M).row_tiles(), self.size(M))
        return (
            emit.mul(self.offsets[0].slot_count(grain), grain) if self.offsets else self.extent[M]
        )

    @property
    def is_uneven(self) -> bool:
        """If so, row tiles are numbered from where the usual masks show the most pairs."""
        is_masked = self.op.has("mask_fn") and not (self.op.is_split or self.op.key_indices)
        return bool(self.offsets) or (is_masked and not self.has_even_tasks)

    def evenly_tiled(self) -> Problem:
        return replace(self, has_even_tasks=True)

    @property
    def bounds(self) -> MaskBounds | None:
        return MaskBounds(self.op, self.across) if self.op.has("mask_fn") else None

    @property
    def own_roles(self) -> tuple[str, str]:
        """The factors that run down the rows: one for the scores, one for the weights' gradient."""
        return ("query", "d_out") if self.down == M else ("key", "value")

    # Numbers.

    @property
    def scalar(self) -> ir.Type:
        """Of scores and sums."""
        return types.accumulator(self.operands["query"].value.type)

    @property
    def is_coarse(self) -> bool:
        """Whether the weights have 16 bits or fewer, which hides the last bits of the scores."""
        return types.size_bytes(self.operands["query"].value.type) <= 2

    @property
    def rounding(self) -> Rounding:
        return Rounding(self.is_coarse, self.op.deterministic)

    @property
    def factor_type(self) -> ir.Type:
        data = types.element(self.operands["query"].value.type)
        return data if self.sizes.half_matmuls else self.scalar

    def factor_type_of(self, role: str) -> ir.Type:
        """Values of 8 bits are quickest to widen to f16, which holds unscaled weights too.

        Beside a query of 8 bits, each operand is multiplied as it is.
        """
        if types.is_quantized(self.factor_type):
            return self.operands[role].value.type.element_type
        is_narrow = role == "value" and types.is_quantized(self.operands[role].value.type)
        is_plain = is_narrow and not self.op.is_scaled_by_key(role)
        return types.f16() if is_plain and types.is_half(self.factor_type) else self.factor_type

    def zeros(self, rows: int, columns: int) -> ir.Value:
        return emit.constant(0.0, ir.VectorType.get([rows, columns], self.scalar))

    def scale(self) -> ir.Value:
        return emit.convert(self.operands["scale"].value, self.scalar)

    @property
    def gain(self) -> emit.Operand:
        """What the weights that dropout keeps are multiplied by."""
        return self.dropout.gain if self.dropout else 1.0


def _lists_in_a_tile(op: attn.AttentionLike, sizes: TileSizes, group: emit.Operand) -> emit.Operand:
    """How many lists of keys are merged into one."""
    if not sizes.merges_lists:
        return 1
    fitting = emit.div(sizes.m // op.block_size[0], emit.maximum(group, 1))
    return emit.maximum(emit.minimum(fitting, MOST_MEMBERS), 1)


def _can_fold_scale(op: attn.AttentionLike) -> bool:
    """Whether it is moderate, and nothing before the exponential needs the scaled scores."""
    is_additive = op.mask is not None and types.is_float(op.mask.type)
    return attn.is_moderate(op.scale) and not is_additive and not op.has("score_fn")
