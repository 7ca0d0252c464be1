"""Loads and stores tiles of an op's operands, wherever their maps, offsets and pages put them."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

from mlir import ir

from attnc.dialects import attn, tile
from attnc.dialects.indexed import K2, MEMBER, PAGE, POSITION, SLOT, M, Mapped, N
from attnc.ir import emit, types
from attnc.kernels.attention.eight_bits import has_row_of_scales
from attnc.kernels.attention.rows import Position, Rows
from attnc.kernels.index_tiles import below, gathered, is_index_tile, positions, spread_index


@dataclass(frozen=True)
class OperandTiles:
    """For one task. A tile's rows and columns run along two loop dims."""

    task: Rows

    def load(
        self, role: str, at: Position, rows: int, columns: int, direct: bool = False
    ) -> ir.Value:
        """A `direct` load does not pass through a GPU's shared memory."""
        problem = self.task.problem
        operand = problem.operands[role]
        if problem.gathers_columns and columns == problem.across and role.endswith("mask"):
            return gathered(operand.value, *operand.indices(at | self.task.places(at[columns])))
        has_one_query = problem.extent.get(POSITION) == 1 and not problem.offsets
        if has_one_query and problem.down == M:  # The heads are then the rows.
            renamed: dict[int | None, int | None] = {MEMBER: M, POSITION: None}
            operand = replace(operand, axes=tuple(renamed.get(dim, dim) for dim in operand.axes))
        pieces, row_axis = self._rows(operand, at, rows, self._is_cut(operand, rows))
        is_gathered = any(map(is_index_tile, pieces[0].indices))
        axes = [row_axis, _axis(operand, columns)]
        shape = [
            problem.size(rows) if is_gathered or row_axis != tile.UNIT else 1,
            problem.size(columns) if axes[1] != tile.UNIT else 1,
        ]
        # A padding mask's one row can be copied ahead if it has an axis. A decode's mask, whose
        # length changes with each step, would have to be aligned first.
        if shape[0] == 1 and operand.axes[-2:] == (None, columns) and not problem.op.is_split:
            axes[0] = len(operand.axes) - 2
        scalar = operand.value.type.element_type
        if role in attn.SCALES and types.is_quantized(scalar):
            scalar = problem.factor_type_of(role)
            scalar = scalar if types.size_bytes(scalar) <= 2 else types.f16()
        type_ = ir.VectorType.get(shape, scalar)
        load = tile.Load.at([operand.value], pieces, axes, [type_])
        is_read_once = problem.op.is_split and not (problem.op.many_rows or problem.op.key_indices)
        load.update(once=is_read_once and role in ("key", "value"), direct=direct)
        if is_gathered and rows == K2 == problem.across and self._keys_come_in_runs:
            load.update(runs_along=_axis(operand, K2))
        return load.result

    @property
    def _keys_come_in_runs(self) -> bool:
        """Whether any pages, and any listed blocks, are whole runs of a tile's rows."""
        op = self.task.problem.op
        page = self.task.problem.page_size if op.has("paged") else 0
        return not math.gcd(page, op.block_size[1] if op.key_indices else 0) % tile.RUN_ROWS

    def store(self, role: str, value: ir.Value, at: Position, dims: Sequence[int] = (M, N)) -> None:
        operand = self.task.problem.operands[role]
        is_cut = bool(self.task.problem.offsets or self.task.problem.splits_tiles(M))
        pieces, row_axis = self._rows(operand, at, dims[0], is_cut)
        narrowed = emit.convert(value, operand.value.type.element_type)
        tile.Store.at([narrowed, operand.value], pieces, [row_axis, _axis(operand, dims[1])])

    def scale(self, role: str, at: Position, shape: list[int]) -> ir.Value:
        """An operand's scale: one for all, or a row or a column of them from `at` on.

        `shape` is for one that differs by key. A key that the task does not see gets zero, whatever
        lies there, unless its score is sure to be hidden.
        """
        task, problem = self.task, self.task.problem
        operand = problem.operands[attn.SCALES[role]]
        if not types.is_memref(operand.value.type):
            return emit.broadcast(emit.convert(operand.value, problem.scalar), [1, 1])
        if role == "key" and has_row_of_scales(problem.op):
            return emit.convert(self.load(operand.role, at, M, K2), problem.scalar)
        at = at | dict(enumerate(task.indices[bool(problem.offsets) :]))
        if problem.op.is_scaled_by_key(role):
            at |= self.seen_keys(at[K2], shape)
        elif role == "query":
            at |= self._queries()
        scales = gathered(operand.value, *operand.indices(at), ahead=role != "query")
        return emit.convert(scales, problem.scalar)

    def seen_keys(self, key: emit.Operand, shape: list[int]) -> Position:
        """Where a step's keys lie, as a row or a column.

        Those outside what the task sees are -1.
        """
        task = self.task
        keys, (first, end) = task.columns(key, shape), task.column_ranges().some
        is_seen = emit.bit_xor(below(keys, emit.maximum(first, end)), below(keys, first))
        found = {K2: emit.add(keys, spread_index(task.spans[K2].start, keys))}
        if task.problem.op.has("paged"):
            found = self._slots(keys)
        return {dim: emit.select(is_seen, x, -1) for dim, x in found.items()}

    def _slots(self, keys: ir.Value) -> Position:
        """The page and the slot of each of a tile of keys."""
        problem, size = self.task.problem, self.task.problem.page_size
        pages = gathered(problem.cache[1], self.task.indices[0], emit.div(keys, size))
        return {PAGE: pages, SLOT: emit.rem(keys, size)}

    def _rows(
        self, operand: Mapped, at: Position, dim: int, is_cut: bool
    ) -> tuple[list[tile.Piece], int]:
        """Where a tile's rows lie, and the axis that they run along unless they are gathered."""
        problem, spans = self.task.problem, self.task.spans
        if problem.gathers_columns and dim == problem.across:
            shape = [problem.size(dim), 1]
            place = at | (self.seen_keys if dim == K2 else self._listed_queries)(at[dim], shape)
            return [tile.Piece(operand.indices(place))], tile.UNIT
        if PAGE in operand.axes:
            run = math.gcd(problem.sizes.k2, problem.page_size)
            if run >= min(problem.sizes.least_piece, problem.sizes.k2):
                return self._pages(operand, at, run), _axis(operand, dim)
            return [self._paged_rows(operand, at)], tile.UNIT
        at = at | {dim: emit.add(span.start, at[dim]) for dim, span in spans.items() if dim in at}
        if POSITION in operand.axes or MEMBER in operand.axes:
            return [self._packed_rows(operand, at)], tile.UNIT
        end = None
        if is_cut:
            end = (
                emit.add(spans[dim].start, self.task.end) if dim == problem.down else spans[dim].end
            )
        return [tile.Piece(operand.indices(at), end)], _axis(operand, dim)

    def _is_cut(self, operand: Mapped, rows: int) -> bool:
        """Whether a load must stop at its sequence's end: a NaN survives a weight of zero.

        Going forward, a packed tile may read the next sequence's queries and keys. Their rows are
        not stored, and their scores are hidden.
        """
        problem = self.task.problem
        if rows not in (M, K2) or rows not in operand.axes or operand.role.endswith("mask"):
            return False
        if rows == M and problem.splits_tiles(M):
            return True
        is_harmless = operand.role in ("query", "key") and "terms" not in problem.operands
        is_harmless &= not (operand.role == "key" and problem.sizes.shares_value)
        return bool((problem.offsets and not is_harmless) or (problem.cache and rows == K2))

    def _pages(self, operand: Mapped, at: Position, run: int) -> list[tile.Piece]:
        """A page holds zeros if it is not in the pool, or if the task sees none of its keys."""
        problem, task = self.task.problem, self.task
        size, pieces = problem.page_size, []
        first_seen, end_seen = task.column_ranges().some
        for offset in range(0, problem.sizes.k2, run):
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
            pieces.append(tile.Piece(operand.indices(at | place), emit.select(exists, end, 0)))
        return pieces

    def _paged_rows(self, operand: Mapped, at: Position) -> tile.Piece:
        """Each key looks up its own page.

        Those before and after all that the task sees are zeros.
        """
        keys = positions(at[K2], [self.task.problem.sizes.k2, 1])
        place, (first_seen, end_seen) = self._slots(keys), self.task.column_ranges().some
        if isinstance(first_seen, ir.Value):
            place[SLOT] = emit.select(below(keys, first_seen), -1, place[SLOT])
        return tile.Piece(operand.indices(at | place), emit.sub(end_seen, at[K2]))

    def _packed_rows(self, operand: Mapped, at: Position) -> tile.Piece:
        """For rows that hold several heads, and so are no one axis of the operand."""
        return tile.Piece(operand.indices(at | self._queries()), self.task.count)

    def _queries(self) -> Position:
        """Where each of the task's rows lies in an operand."""
        return self._from_start(self.task.places(0))

    def _listed_queries(self, first: emit.Operand, shape: list[int]) -> Position:
        """Likewise for the queries of a step that gathers them. Those that it lacks are -1."""
        numbers = self.task.columns(first, shape)
        found, is_none = (
            self._from_start(self.task.unpacked(numbers)),
            emit.compare("slt", numbers, 0),
        )
        return {dim: emit.select(is_none, -1, x) for dim, x in found.items()}

    def _from_start(self, places: Position) -> Position:
        queries = emit.add(places[M], spread_index(self.task.spans[M].start, places[M]))
        return {MEMBER: places[MEMBER], POSITION: queries} if MEMBER in places else {M: queries}


def _axis(operand: Mapped, dim: int) -> int:
    dim = SLOT if dim == K2 and SLOT in operand.axes else dim
    return operand.axes.index(dim) if dim in operand.axes else tile.UNIT
