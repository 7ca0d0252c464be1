"""One `attn.attention` as its kernels see it, and the queries that one of their tasks has."""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass

from mlir import ir

from attnc.dialects import attn, emit, tile, types
from attnc.dialects.attn import K2, M
from attnc.dialects.rewrite import Mapping, body, terminator
from attnc.passes.tile import packing
from attnc.passes.tile.mask_bounds import KeyRanges, MaskBounds
from attnc.passes.tile.position_function import apply_to_tiles
from attnc.passes.tile.tile_sizes import TileSizes


@dataclass(frozen=True)
class Problem:
    """Its values are the host's, with memrefs in place of tensors."""

    op: attn.Attention
    sizes: TileSizes
    extent: dict[int, emit.Operand]
    operands: dict[str, attn.Mapped]
    offsets: Sequence[ir.Value]
    captures: Sequence[ir.Value]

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
        return bool(self.offsets) or self.op.has("mask_fn")

    @contextmanager
    def queries(self, batch: Sequence[emit.Operand], row_tile: ir.Value) -> Iterator[Queries]:
        """Inside a task. The code within is skipped for a row tile that has no queries."""
        rows, keys = self.extent[M], self.extent[K2]
        if self.offsets:
            slot = emit.sub(emit.sub(self.row_tiles(), 1), row_tile)
            found = packing.locate(self.offsets, (rows, keys), self.sizes.m, slot)
            queries = Queries(self, [found.number, *batch], found.row, *found.lengths, found.ends)
        else:
            row = (
                self._row_from_end(row_tile) if self.is_uneven else emit.mul(row_tile, self.sizes.m)
            )
            queries = Queries(self, batch, row, rows, keys)
        has_rows = self.offsets and emit.when(emit.compare("slt", queries.row, queries.length))
        with has_rows or nullcontext():
            yield queries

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
    length: emit.Operand
    key_length: emit.Operand
    ends: tuple[ir.Value, ir.Value] | None = None  # Of a packed sequence's queries and keys.

    def rows(self) -> ir.Value:
        return _positions(self.row, [self.problem.sizes.m, 1])

    def keys(self, first: emit.Operand) -> ir.Value:
        return _positions(first, [1, self.problem.sizes.k2])

    def apply(self, role: str, first_key: emit.Operand, *scores: ir.Value) -> ir.Value:
        """One of the op's functions, for these queries and a tile of keys."""
        result = terminator(body(self.problem.op.function(role))).operands[0]
        return self._values(role, first_key, *scores)[result]

    def _values(self, role: str, first_key: emit.Operand, *scores: ir.Value) -> Mapping:
        indices, lengths = (
            [emit.convert(x, types.i32()) for x in group]
            for group in (self.indices, (self.length, self.key_length))
        )
        key = emit.constant(0, types.i32()) if role == "sink" else self.keys(first_key)
        arguments = [*scores, *indices, self.rows(), key, *lengths, *self.problem.captures]
        coarse = types.is_half(self.problem.operands["query"].value.type)
        return apply_to_tiles(self.problem.op.function(role), arguments, coarse)

    def within_bounds(self, first_key: emit.Operand) -> ir.Value:
        """For each pair: the key exists, and the affine parts of the mask function allow it."""
        bounds, exists = self.problem.bounds, below(self.keys(first_key), self.key_length)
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
        bounds = self.problem.bounds
        if bounds is None:
            return KeyRanges(some=(0, self.key_length), full=(0, self.key_length))
        last = emit.sub(emit.minimum(emit.add(self.row, self.problem.sizes.m), self.length), 1)
        after = [self.length, self.key_length, *self.problem.captures]
        return bounds.key_ranges(self.indices, (self.row, last), after, self.key_length)


def _positions(first: emit.Operand, shape: list[int]) -> ir.Value:
    return emit.add(emit.broadcast(emit.convert(first, types.i32()), shape), tile.Iota.build(shape))


def below(positions: ir.Value, length: emit.Operand) -> ir.Value:
    limit = emit.broadcast(emit.convert(length, types.i32()), positions.type.shape)
    return emit.compare("slt", positions, limit)
