"""One `attn.attention` as its kernels see it, and the queries that one of their tasks has."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass

from mlir import ir

from attnc.dialects import attn, emit, tile, types
from attnc.dialects.indexed import K2, MEMBER, PART, POSITION, SLOT, M, Mapped
from attnc.dialects.rewrite import Mapping, body, terminator
from attnc.passes.tile import buffers, packing
from attnc.passes.tile.mask_bounds import KeyRanges, MaskBounds
from attnc.passes.tile.packing import Span
from attnc.passes.tile.position_function import apply_to_tiles
from attnc.passes.tile.tile_sizes import TileSizes


def extents_of(op: attn.Attention) -> buffers.Extents:
    """The size of each loop dim, after checking that all the operands agree."""
    known: list[tuple[str, int, emit.Operand]] = [("parts", PART, x) for x in op.parts[:1]]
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
        known.append(("the table", K2, emit.mul(emit.size(op.cache[1], 1), op.static_extent(SLOT))))
    if op.packs_heads:
        query = op.inputs[0]
        sizes = [emit.size(query.value, query.axes.index(dim)) for dim in (MEMBER, POSITION)]
        known.append(("query", M, emit.product(sizes)))
    return buffers.checked_extents(op, known)


@dataclass(frozen=True)
class Problem:
    """Its values are the host's, with memrefs in place of tensors."""

    op: attn.Attention
    sizes: TileSizes
    extent: buffers.Extents
    operands: dict[str, Mapped]
    offsets: Sequence[ir.Value]
    cache: Sequence[ir.Value]
    part_ends: Sequence[ir.Value]
    captures: Sequence[ir.Value]

    @classmethod
    def of(
        cls, op: attn.Attention, sizes: TileSizes, extent: buffers.Extents, operands: list[Mapped]
    ) -> Problem:
        groups = (op.offsets, op.cache, op.parts[1:], op.captures)
        memrefs = ([buffers.to_buffer(x) for x in group] for group in groups)
        return cls(op, sizes, extent, {x.role: x for x in operands}, *memrefs)

    @property
    def batch(self) -> range:
        return range(self.op.batch_rank)

    @property
    def bounds(self) -> MaskBounds | None:
        op = self.op
        return MaskBounds(op.function("mask"), op.index_count) if op.has("mask_fn") else None

    def row_tiles(self) -> emit.Operand:
        if self.offsets:
            return packing.slot_count(self.offsets[0], self.extent[M], self.sizes.m)
        return emit.ceil_div(self.extent[M], self.sizes.m)

    @property
    def is_uneven(self) -> bool:
        """If so, row tiles are numbered from the end, where the usual masks show the most keys."""
        return bool(self.offsets) or (self.op.has("mask_fn") and not self.op.has("decode"))

    @contextmanager
    def queries(self, batch: Sequence[emit.Operand], row_tile: ir.Value) -> Iterator[Queries]:
        """Inside a task. The code within is skipped for a row tile that has no queries."""
        rows, keys = self.extent[M], self.extent[K2]
        span, key_span = Span(0, self.extent.get(POSITION, rows)), Span(0, keys)
        if self.offsets:
            slot = emit.sub(emit.sub(self.row_tiles(), 1), row_tile)
            number, row = packing.locate(self.offsets[0], rows, self.sizes.m, slot)
            batch, span = [number, *batch], packing.span(self.offsets[0], rows, number)
        elif self.is_uneven:
            row = self._row_from_end(row_tile)
        else:
            row = emit.mul(row_tile, self.sizes.m)
        if self.cache:
            key_span = Span(0, packing.clamped(self.cache[0], batch[0], keys))
        elif self.offsets:
            key_span = packing.key_span(self.offsets[1], keys, batch[0])
        has_rows = self.offsets and emit.when(emit.compare("slt", row, span.length))
        with has_rows or nullcontext():
            yield Queries(self, batch, row, span, key_span)

    def _row_from_end(self, row_tile: ir.Value) -> ir.Value:
        """A tile size such as 192 does not divide the usual lengths. The odd tile is then the first
        rows', which is the cheapest; it overlaps its neighbour, and both store the same values."""
        rows = self.sizes.m
        grain = rows & -rows
        end = emit.mul(emit.ceil_div(self.extent[M], grain), grain)
        return emit.maximum(emit.sub(emit.sub(end, rows), emit.mul(row_tile, rows)), 0)


@dataclass(frozen=True)
class Queries:
    """A tile of queries. Positions and lengths are those within its sequence."""

    problem: Problem
    indices: Sequence[emit.Operand]  # The sequence's number, if they are packed; the batch indices.
    row: emit.Operand
    span: Span
    key_span: Span

    def _numbers(self) -> ir.Value:
        return positions(self.row, [self.problem.sizes.m, 1])

    def _lengths(self) -> ir.Value:
        return emit.broadcast(
            emit.convert(self.span.length, types.i32()), [self.problem.sizes.m, 1]
        )

    def rows(self) -> ir.Value:
        """The position of each row's query."""
        packs = self.problem.op.packs_heads
        return emit.rem(self._numbers(), self._lengths()) if packs else self._numbers()

    def members(self) -> ir.Value:
        """Where heads are packed: each row's head within the group."""
        return emit.div(self._numbers(), self._lengths())

    def exist(self) -> ir.Value:
        packs = self.problem.op.packs_heads
        return below(self._numbers(), self.problem.extent[M] if packs else self.span.length)

    def keys(self, first: emit.Operand) -> ir.Value:
        return positions(first, [1, self.problem.sizes.k2])

    def apply(self, role: str, first_key: emit.Operand, *scores: ir.Value) -> ir.Value:
        """One of the op's functions, for these queries and a tile of keys."""
        result = terminator(body(self.problem.op.function(role))).operands[0]
        return self._values(role, first_key, *scores)[result]

    def _values(self, role: str, first_key: emit.Operand, *scores: ir.Value) -> Mapping:
        indices, lengths = (
            [emit.convert(x, types.i32()) for x in group]
            for group in (self.indices, (self.span.length, self.key_span.length))
        )
        indices += [self.members()] if self.problem.op.packs_heads else []
        key = emit.constant(0, types.i32()) if role == "sink" else self.keys(first_key)
        arguments = [*scores, *indices, self.rows(), key, *lengths, *self.problem.captures]
        coarse = types.is_half(self.problem.operands["query"].value.type)
        return apply_to_tiles(self.problem.op.function(role), arguments, coarse)

    def within_bounds(self, first_key: emit.Operand) -> ir.Value:
        """For each pair: the key exists, and the affine parts of the mask function allow it."""
        bounds, exists = self.problem.bounds, below(self.keys(first_key), self.key_span.length)
        return self._all(first_key, bounds.affine if bounds else [], exists)

    def passes_others(self, first_key: emit.Operand) -> ir.Value:
        """For each pair: the other parts of the mask function allow it."""
        bounds = self.problem.bounds
        assert bounds is not None
        return self._all(first_key, bounds.others)

    def _all(self, first_key: emit.Operand, parts: list[ir.Value], *flags: ir.Value) -> ir.Value:
        values = self._values("mask", first_key) if parts else {}
        shape = [self.problem.sizes.m, self.problem.sizes.k2]
        tiles = (emit.broadcast(x, shape) for x in (*flags, *(values[part] for part in parts)))
        return functools.reduce(emit.bit_and, tiles)

    def key_ranges(self) -> KeyRanges:
        bounds, keys = self.problem.bounds, self.key_span.length
        if bounds is None:
            return KeyRanges(some=(0, keys), full=(0, keys))
        length = self.span.length
        rows = [
            (self.row, emit.sub(emit.minimum(emit.add(self.row, self.problem.sizes.m), length), 1))
        ]
        if self.problem.op.packs_heads:
            rows = [(0, emit.sub(self.problem.extent[dim], 1)) for dim in (MEMBER, POSITION)]
        fixed = [
            [(x, x) for x in group]
            for group in (self.indices, (0, length, keys, *self.problem.captures))
        ]
        return bounds.key_ranges([*fixed[0], *rows, *fixed[1]], keys)


def positions(first: emit.Operand, shape: list[int]) -> ir.Value:
    return emit.add(emit.broadcast(emit.convert(first, types.i32()), shape), tile.Iota.build(shape))


def below(positions: ir.Value, length: emit.Operand) -> ir.Value:
    limit = emit.broadcast(emit.convert(length, types.i32()), positions.type.shape)
    return emit.compare("slt", positions, limit)
