"""Loads and stores tiles of an op's operands, wherever their maps, offsets and pages put them."""

from __future__ import annotations

import math
from dataclasses import dataclass

from mlir import ir

from attnc.dialects import emit, tile, types
from attnc.dialects.indexed import K1, K2, MEMBER, PAGE, POSITION, SLOT, M, Mapped, N
from attnc.passes.tile.problem import Queries, positions

Position = dict[int, emit.Operand]  # Where the current tile starts along each loop dim.

# A tile may read the next sequence's queries and keys: their rows are not stored, and their scores
# are hidden. A NaN among its values would survive a weight of zero.
_CUT_OFF = ("value", "result", "lse")


@dataclass(frozen=True)
class OperandTiles:
    """For one task. A tile's rows and columns run along two loop dims."""

    queries: Queries

    def load(self, role: str, at: Position, rows: int, columns: int) -> ir.Value:
        operand = self.queries.problem.operands[role]
        if POSITION in operand.axes or MEMBER in operand.axes:
            return self._gather(operand, at, columns)
        axes = [_axis(operand, dim) for dim in (rows, columns)]
        shape = [
            1 if axis == tile.UNIT else self._size(dim)
            for dim, axis in zip((rows, columns), axes, strict=True)
        ]
        type_ = ir.VectorType.get(shape, operand.value.type.element_type)
        pieces = (
            self._pages(operand, at) if PAGE in operand.axes else [self._piece(operand, at, rows)]
        )
        return tile.Load.at([operand.value], pieces, axes, [type_]).result

    def store(self, role: str, value: ir.Value, at: Position) -> None:
        operand = self.queries.problem.operands[role]
        tile.Store.at(
            [emit.convert(value, operand.value.type.element_type), operand.value],
            [self._piece(operand, at, M)],
            [_axis(operand, dim) for dim in (M, N)],
        )

    def _size(self, dim: int) -> int:
        sizes = self.queries.problem.sizes
        return {M: sizes.m, N: sizes.n, K1: sizes.k1, K2: sizes.k2}[dim]

    def _piece(self, operand: Mapped, at: Position, rows: int) -> tile.Piece:
        problem, spans = self.queries.problem, {M: self.queries.span, K2: self.queries.key_span}
        at = at | {dim: emit.add(span.start, at[dim]) for dim, span in spans.items() if dim in at}
        is_cut = (problem.offsets and operand.role in _CUT_OFF) or (problem.cache and rows == K2)
        return tile.Piece(_indices(operand, at), spans[rows].end if is_cut else None)

    def _pages(self, operand: Mapped, at: Position) -> list[tile.Piece]:
        """A page whose number is out of range holds zeros."""
        problem, queries = self.queries.problem, self.queries
        size, pieces = problem.extent[SLOT], []
        for offset in range(0, problem.sizes.k2, math.gcd(problem.sizes.k2, size)):
            key = emit.add(at[K2], offset)
            page = tile.Element.build(problem.cache[1], queries.indices[0], emit.div(key, size))
            exists = emit.compare("ult", page, emit.convert(problem.extent[PAGE], page.type))
            slot = emit.rem(key, size)
            end = emit.sub(queries.key_span.length, emit.sub(key, slot))
            place = {PAGE: emit.convert(emit.select(exists, page, 0), types.index()), SLOT: slot}
            pieces.append(tile.Piece(_indices(operand, at | place), emit.select(exists, end, 0)))
        return pieces

    def _gather(self, operand: Mapped, at: Position, columns: int) -> ir.Value:
        """For rows that hold several heads, and so are no one axis of the operand."""
        shape = [self._size(M), self._size(columns) if columns in operand.axes else 1]
        place = at | {MEMBER: self.queries.members(), POSITION: self.queries.rows()}
        place[columns] = positions(at[columns], [1, shape[1]])
        indices = [
            emit.broadcast(emit.convert(x, types.i32()), shape) for x in _indices(operand, place)
        ]
        type_ = ir.VectorType.get(shape, operand.value.type.element_type)
        return tile.Gather.create([operand.value, *indices], [type_]).result


def _indices(operand: Mapped, at: Position) -> list[emit.Operand]:
    return [0 if dim is None else at[dim] for dim in operand.axes]


def _axis(operand: Mapped, dim: int) -> int:
    dim = SLOT if dim == K2 and SLOT in operand.axes else dim
    return operand.axes.index(dim) if dim in operand.axes else tile.UNIT
