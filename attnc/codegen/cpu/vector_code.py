"""Writes one task of a kernel as loops over vectors of the host's width."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

from mlir import ir

from attnc.codegen.cpu import fusion, gathers, sums, transfer
from attnc.codegen.cpu.buffers import Panels, Rows
from attnc.codegen.cpu.gathered_rows import GatheredWindow
from attnc.codegen.cpu.matmul import emit_matmul, left_factor
from attnc.codegen.cpu.reductions import (
    emit_any,
    emit_largest,
    emit_may_exceed,
    emit_reduce,
    emit_sum,
)
from attnc.codegen.cpu.row_table import RowTable, Team
from attnc.codegen.cpu.task_tiles import TaskTiles
from attnc.dialects import rt, tile
from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import body, clone, ops, terminator


class VectorCode(TaskTiles):
    """Writes a task's ops, by a rule for each."""

    row_indices: Container[ir.Value] = ()  # The tiles that serve nothing else.
    team: Team | None = None  # Inside a loop whose steps are interleaved.

    def emit_block(self, block: ir.Block) -> None:
        rules: dict[str, Callable[[ir.Operation], None]] = {
            tile.Load.name: self._load,
            tile.Store.name: self._store,
            tile.GuardedAdd.name: self._guarded_add,
            tile.AtomicAdd.name: self._atomic_add,
            tile.LoadSum.name: self._load_sum,
            tile.Element.name: self._element,
            tile.ScatterAdd.name: self._scatter_add,
            tile.FetchAdd.name: self._scatter_add,
            tile.Reduce.name: partial(emit_reduce, self),
            tile.Any.name: partial(emit_any, self),
            tile.MayExceed.name: partial(emit_may_exceed, self),
            tile.Sum.name: partial(emit_sum, self),
            tile.Largest.name: partial(emit_largest, self),
            tile.Contract.name: partial(emit_matmul, self),
            "scf.for": self._for,
            "scf.if": self._if,
        }
        for op in ops(block)[:-1]:
            with op.location:
                if op.name in rules:
                    rules[op.name](op)
                elif len(op.regions) or op.name.startswith("sched."):
                    raise error(op, f"'{op.name}' cannot be used in a kernel for the CPU")
                elif not any(types.is_tile(x.type) for x in op.results):
                    clone(op, self.scalars)
                elif op.results[0] not in self.row_indices and not fusion.is_fused(op.results[0]):
                    self.buffers[op.results[0]] = self.fill(op.results[0])

    # Memory.

    def _windows(self, op: tile.Access) -> Iterator[transfer.Window]:
        if op.is_gathered:
            yield GatheredWindow(self, op)
            return
        for indices, end in op.pieces:
            piece = tile.Piece([self.scalar(i) for i in indices], self.scalar(end))
            shape = [op.piece_rows, op.tile_type.shape[1]]
            yield transfer.Window(op.memref, piece, op.dims, shape)

    def _load(self, operation: ir.Operation) -> None:
        op = tile.Load(operation)
        type_ = op.tile_type
        is_right = all(fusion.is_right_operand(*use) for use in fusion.uses(op.result))
        if self.is_read_in_place(op.result):
            stored = types.with_element(type_, op.memref.type.element_type)
            team = self.team or Team(self.allocate)
            table = RowTable.of(self._windows(op), stored, op.piece_rows, self.allocate, team)
            self.tables[op.result] = table
        elif is_right or type_.shape[0] == 1:
            self.buffers[op.result] = self._rows(op, op.dims[0] > op.dims[1] and type_.shape[0] > 1)
        else:
            is_whole = len(op.pieces) == 1  # Otherwise a panel's rows are first brought together.
            window = (
                next(self._windows(op))
                if is_whole
                else transfer.Window.whole(self._rows(op).memref)
            )
            self.buffers[op.result] = buffer = self.new_panels(type_)
            transfer.load_panels(window, buffer, self.panel_count(type_))
            for user, operand in fusion.uses(op.result):
                if user.name == tile.Contract.name and operand == 0:  # Once, for all its steps.
                    self.factors[user.results[0]] = left_factor(
                        self, tile.Contract(user), op.result
                    )

    def _rows(self, op: tile.Load, transposed: bool = False) -> Rows:
        """Copy a tile, piece by piece, into a new buffer of rows."""
        memref = self.allocate(Rows.memref_type(op.tile_type, transposed))
        rows = Rows(memref, op.tile_type, self.blocking, transposed)
        for number, window in enumerate(self._windows(op)):
            transfer.load_rows(window, rows.piece(number, op.piece_rows))
        return rows

    def _store(self, operation: ir.Operation) -> None:
        op = tile.Store(operation)
        buffer = self.panels(op.tile)
        transfer.store_panels(next(self._windows(op)), buffer, self.panel_count(op.tile_type))

    def _guarded_add(self, operation: ir.Operation) -> None:
        op = tile.GuardedAdd(operation)
        turns = [self.scalar(x) for x in (op.after, op.turn) if x is not None]
        sums.add_guarded(op, self.panels(op.tile), list(map(self.scalar, op.indices)), turns)

    def _atomic_add(self, operation: ir.Operation) -> None:
        op = tile.AtomicAdd(operation)
        sums.add_at_once(op, self.panels(op.tile), list(map(self.scalar, op.indices)))

    def _load_sum(self, operation: ir.Operation) -> None:
        op = tile.LoadSum(operation)
        indices = list(map(self.scalar, op.indices))
        window = sums.window(op.sums, indices, op.tile_type.shape, op.transposed)
        self.buffers[op.tile] = buffer = self.new_panels(op.tile_type)
        transfer.load_panels(window, buffer, self.panel_count(op.tile_type))

    def _element(self, operation: ir.Operation) -> None:
        op = tile.Element(operation)
        self.scalars[op.result] = gathers.element(op.memref, list(map(self.scalar, op.indices)))

    def _scatter_add(self, operation: ir.Operation) -> None:
        """That, or a `tile.fetch_add`."""
        (terms, memref, *indices), blocking = operation.operands, self.blocking
        found = {x: self.new_panels(x.type) for x in operation.results}
        live, width = self.row_count(terms.type), terms.type.shape[1]
        with emit.each(0, live, blocking.lanes) as row, emit.each(0, width) as column:
            point = blocking.point(row, column)
            own, *at = (self.vector(x, point) for x in (terms, *indices))
            old = gathers.fetch_add(
                emit.select(self.is_live(terms.type, point), own, 0), memref, at
            )
            for buffer in found.values():
                buffer.write(old, point)
        self.buffers |= found

    # Control flow.

    def _yield(self, block: ir.Block, into: Sequence[Panels | None]) -> list[ir.Value]:
        """Put the yielded tiles into these buffers, and return the yielded scalars."""
        yielded = list(zip(terminator(block).operands, into, strict=True))
        moves = [(value, buffer) for value, buffer in yielded if buffer is not None]
        # A tile that reads another's destination is set aside before that is overwritten.
        for value, buffer in moves:
            read = (self.buffers.get(x) for x in fusion.fused_inputs(value))
            if any(other != buffer and other in into for other in read):
                self.buffers[value] = self.fill(value)
        for value, buffer in moves:
            self.fill(value, buffer)
        return [self.scalar(value) for value, buffer in yielded if buffer is None]

    def _bind(
        self, values: Sequence[ir.Value], into: Sequence[Panels | None], scalars: Sequence[ir.Value]
    ) -> None:
        remaining = iter(scalars)
        for value, buffer in zip(values, into, strict=True):
            if buffer is None:
                self.scalars[value] = next(remaining)
            else:
                self.buffers[value] = buffer

    @contextmanager
    def _scope(self) -> Iterator[None]:
        """Forget, after a region that may not run, what was buffered inside it."""
        outer = dict(self.buffers)
        yield
        self.buffers = outer

    def _in_teams(self, op: ir.Operation) -> None:
        """A loop whose steps are to be interleaved, and so each need buffers of their own."""
        lower, upper, stride = map(self.scalar, op.operands)
        count = emit.ceil_div(emit.maximum(emit.sub(upper, lower), 0), stride)
        shared, most = TaskTiles(self.blocking, self.task, self.scalars), tile.MOST_SIDE_BY_SIDE
        with emit.each(0, count, most) as first, self._scope():
            size = emit.minimum(emit.sub(count, first), most)
            with emit.each(0, size) as member:
                member.owner.owner.attributes[rt.INTERLEAVED] = emit.attribute(most)
                self.task, self.team = member.owner, Team(shared.allocate, member, size, most)
                index = emit.add(lower, emit.mul(emit.add(first, member), stride))
                self.scalars[body(op).arguments[0]] = index
                self.emit_block(body(op))
        self.task, self.team = shared.task, None

    def _for(self, op: ir.Operation) -> None:
        if tile.SIDE_BY_SIDE in op.attributes and not (len(op.results) or self.team):
            self._in_teams(op)
            return
        bounds, initial = list(op.operands)[:3], list(op.operands)[3:]
        carried = [self.fill(x) if types.is_tile(x.type) else None for x in initial]
        index, *arguments = body(op).arguments

        def step(i: ir.Value, *scalars: ir.Value) -> list[ir.Value]:
            with self._scope():
                self.scalars[index] = i
                self._bind(arguments, carried, scalars)
                self.emit_block(body(op))
                return self._yield(body(op), carried)

        lower, upper, stride = map(self.scalar, bounds)
        scalars = [self.scalar(x) for x in initial if not types.is_tile(x.type)]
        self._bind(list(op.results), carried, emit.loop(lower, upper, stride, scalars, step))

    def _if(self, op: ir.Operation) -> None:
        blocks = [block for region in op.regions for block in region.blocks]
        passed = [terminator(b).operands[0] for b in blocks] if len(op.results) == 1 else []
        into = [
            self.result_buffer(x, passed) if types.is_tile(x.type) else None for x in op.results
        ]

        def arm(region: int) -> list[ir.Value]:
            if region >= len(blocks):
                return []
            with self._scope():
                self.emit_block(blocks[region])
                return self._yield(blocks[region], into)

        scalar_types = [x.type for x in op.results if not types.is_tile(x.type)]
        scalars = emit.branch(
            self.scalar(op.operands[0]), lambda: arm(0), lambda: arm(1), scalar_types
        )
        self._bind(list(op.results), into, scalars)
