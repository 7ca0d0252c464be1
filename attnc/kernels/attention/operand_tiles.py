"""Loads and stores tiles of an op's operands, wherever their maps, offsets and pages put them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.indexed import K2, MEMBER, PAGE, POSITION, SLOT, M, Mapped, N
from attnc.ir import emit, types
from attnc.kernels.attention.rows import Position, Rows, positions


@dataclass(frozen=True)
class OperandTiles:
    """For one task. A tile's rows and columns run along two loop dims."""

    task: Rows

    def load(
        self, role: str, at: Position, rows: int, columns: int, direct: bool = False
    ) -> ir.Value:
        """A `direct` load does not pass through a GPU's shared memory."""
        operand = self.task.problem.operands[role]
        if self.task.problem.extent.get(POSITION) == 1:
            renamed: dict[int | None, int | None] = {MEMBER: M, POSITION: None}
            operand = replace(operand, axes=tuple(renamed.get(dim, dim) for dim in operand.axes))
        if POSITION in operand.axes or MEMBER in operand.axes:
            return self._gather(operand, at, columns)
        axes = [_axis(operand, dim) for dim in (rows, columns)]
        shape = [
            1 if axis == tile.UNIT else self.task.problem.size(dim)
            for dim, axis in zip((rows, columns), axes, strict=True)
        ]
        type_ = ir.VectorType.get(shape, operand.value.type.element_type)
        if PAGE in operand.axes:
            pieces = self._pages(operand, at)
        else:
            pieces = [self._piece(operand, at, rows, self._is_cut(operand, rows))]
        load = tile.Load.at([operand.value], pieces, axes, [type_])
        load.update(once=self.task.problem.op.is_split and role in ("key", "value"))
        load.update(direct=direct)
        return load.result

    def store(self, role: str, value: ir.Value, at: Position, dims: Sequence[int] = (M, N)) -> None:
        operand = self.task.problem.operands[role]
        tile.Store.at(
            [emit.convert(value, operand.value.type.element_type), operand.value],
            [self._piece(operand, at, dims[0], is_cut=bool(self.task.problem.offsets))],
            [_axis(operand, dim) for dim in dims],
        )

    def _piece(self, operand: Mapped, at: Position, rows: int, is_cut: bool) -> tile.Piece:
        spans = self.task.spans
        at = at | {dim: emit.add(span.start, at[dim]) for dim, span in spans.items() if dim in at}
        return tile.Piece(_indices(operand, at), spans[rows].end if is_cut else None)

    def _is_cut(self, operand: Mapped, rows: int) -> bool:
        """Whether a load must stop at its sequence's end: a NaN survives a weight of zero.

        Going forward, a packed tile may read the next sequence's queries and keys. Their rows are
        not stored, and their scores are hidden.
        """
        problem = self.task.problem
        if rows not in (M, K2) or rows not in operand.axes or operand.role.endswith("mask"):
            return False
        is_harmless = operand.role in ("query", "key") and "terms" not in problem.operands
        return bool((problem.offsets and not is_harmless) or (problem.cache and rows == K2))

    def _pages(self, operand: Mapped, at: Position) -> list[tile.Piece]:
        """A page holds zeros if it is not in the pool, or if the task sees none of its keys."""
        problem, task = self.task.problem, self.task
        size, pieces = problem.page_size, []
        first_seen, end_seen = task.column_ranges().some
        for offset in range(0, problem.sizes.k2, math.gcd(problem.sizes.k2, size)):
            key = emit.add(at[K2], offset)
            page = tile.Element.build(problem.cache[1], task.indices[0], emit.div(key, size))
            exists = emit.compare("ult", page, emit.convert(problem.extent[PAGE], page.type))
            slot = emit.rem(key, size)
            start = emit.sub(key, slot)
            if isinstance(first_seen, ir.Value):
                exists = emit.bit_and(
                    exists, emit.compare("sgt", emit.add(start, size), first_seen)
                )
            end = emit.sub(end_seen, start)
            place = {PAGE: emit.convert(emit.select(exists, page, 0), types.index()), SLOT: slot}
            pieces.append(tile.Piece(_indices(operand, at | place), emit.select(exists, end, 0)))
        return pieces

    def _gather(self, operand: Mapped, at: Position, columns: int) -> ir.Value:
        """For rows that hold several heads, and so are no one axis of the operand."""
        shape = [
            self.task.problem.size(M),
            self.task.problem.size(columns) if columns in operand.axes else 1,
        ]
        place = at | {MEMBER: self.task.members(), POSITION: self.task.along(M)}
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
