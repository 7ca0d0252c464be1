"""Writes one task of a kernel as loops over vectors of the host's width."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

import numpy as np
from mlir import ir

from attnc.dialects import emit, tile, types
from attnc.dialects.diagnostics import error
from attnc.dialects.rewrite import (
    Mapping,
    attributes_of,
    body,
    clone,
    constant_of,
    ops,
    producer,
    terminator,
)
from attnc.passes.cpu import fusion, thin_product, transfer
from attnc.passes.cpu.buffers import (
    Blocking,
    Buffer,
    Panels,
    Point,
    Rows,
    compute_type,
    splat_element,
)

_REDUCTION_CHAINS = 4  # Independent partial results, to hide the latency of an add or a max.
_DEPTH_UNROLL = 4


class VectorCode:
    """`scalars` maps the old task's scalars to the new one's; buffers go to the top of `task`."""

    def __init__(self, blocking: Blocking, task: ir.Block, scalars: Mapping) -> None:
        self.blocking, self.task, self.scalars = blocking, task, scalars
        self.buffers: dict[ir.Value, Buffer] = {}
        self.tables: dict[ir.Value, thin_product.RowTable] = {}  # Of tiles that are read in place.
        self.transposes: dict[ir.Value, Panels] = {}  # Of tiles that are transposed left factors.
        self.live_rows: emit.Operand | None = None  # Rows from here on are never stored.

    def emit_block(self, block: ir.Block) -> None:
        rules: dict[str, Callable[[ir.Operation], None]] = {
            tile.Load.name: self._load,
            tile.Store.name: self._store,
            tile.Stash.name: self._stash,
            tile.Unstash.name: self._unstash,
            tile.Element.name: self._element,
            tile.ScatterAdd.name: self._scatter_add,
            tile.Reduce.name: self._reduce,
            tile.Any.name: self._any,
            tile.Contract.name: self._product,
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
                elif not fusion.is_fused(op.results[0]):
                    self.buffers[op.results[0]] = self._fill(op.results[0])

    def _scalar(self, value: ir.Value) -> ir.Value:
        return self.scalars.get(value, value)

    # Tiles, one vector at a time.

    def _vector(self, value: ir.Value, point: Point, known: Mapping | None = None) -> ir.Value:
        if value in self.buffers:
            return self.buffers[value].read(point)
        known = {} if known is None else known
        if value not in known:
            known[value] = self._compute(producer(value), point, known)
        return known[value]

    def _compute(self, op: ir.Operation, point: Point, known: Mapping) -> ir.Value:
        result, lanes = op.results[0], [self.blocking.lanes]
        held = compute_type(result.type)
        if op.name == "arith.constant":
            return emit.constant(constant_of(result), self.blocking.vector(held))
        if op.name == tile.Iota.name:
            return self._iota(result.type, point)
        operands = [
            self._vector(x, point, known) if types.is_tile(x.type) else self._scalar(x)
            for x in op.operands
        ]
        if op.name == tile.Gather.name:
            return emit.convert(
                transfer.gather(operands[0], operands[1:], self.blocking.lanes), held
            )
        if op.name == "vector.broadcast" or fusion.is_widening(op):
            return emit.broadcast(emit.convert(operands[0], held), lanes)
        operands = [
            emit.convert(new, types.element(old.type))
            for new, old in zip(operands, op.operands, strict=True)
        ]
        name = "vector.fma" if op.name == "math.fma" else op.name  # Never a call into libm.
        attributes = {} if name != op.name else attributes_of(op)
        attributes.pop(tile.MOSTLY_ONE, None)
        exact = emit.value(
            name, operands, self.blocking.vector(result.type.element_type), **attributes
        )
        return emit.convert(exact, held)

    def _iota(self, type_: ir.Type, point: Point) -> ir.Value:
        lanes = [self.blocking.lanes]
        if type_.shape[0] == 1:
            column = point.column if type_.shape[1] > 1 else 0
            return emit.broadcast(emit.convert(column, types.i32()), lanes)
        first = emit.add(emit.mul(point.panel, self.blocking.panel_rows), point.offset)
        steps = ir.DenseElementsAttr.get(
            np.arange(lanes[0], dtype=np.int32), type=self.blocking.vector(types.i32())
        )
        steps = emit.value("arith.constant", [], steps.type, value=steps)
        return emit.add(emit.broadcast(emit.convert(first, types.i32()), lanes), steps)

    # Buffers, and loops over them.

    def _allocate(self, type_: ir.Type) -> ir.Value:
        with ir.InsertionPoint.at_block_begin(self.task):
            return emit.allocate(type_, local=True)

    def _new_panels(self, type_: ir.Type) -> Panels:
        return Panels(
            self._allocate(Panels.memref_type(type_, self.blocking)), type_, self.blocking
        )

    def _row_count(self, type_: ir.Type) -> emit.Operand:
        rows = type_.shape[0]
        return rows if self.live_rows is None or rows == 1 else emit.minimum(self.live_rows, rows)

    def _panel_count(self, type_: ir.Type) -> emit.Operand:
        return emit.ceil_div(self._row_count(type_), self.blocking.panel_rows)

    @contextmanager
    def _each_panel(self, type_: ir.Type) -> Iterator[Callable[[emit.Operand], list[Point]]]:
        """Yields a function from a column to the points of the current panel in it."""
        offsets = range(0, self.blocking.panel_rows, self.blocking.lanes)
        with emit.each(0, self._panel_count(type_)) as panel:
            yield lambda column: [Point(panel, offset, column) for offset in offsets]

    def _fill(self, value: ir.Value, into: Panels | None = None) -> Panels:
        into = into or self._new_panels(value.type)
        if self.buffers.get(value) != into:
            with (
                self._each_panel(value.type) as points,
                emit.each(0, value.type.shape[1]) as column,
            ):
                for point in points(column):
                    into.write(self._vector(value, point), point)
        return into

    def _panels(self, value: ir.Value) -> Panels:
        buffer = self.buffers.get(fusion.source(value))
        return buffer if isinstance(buffer, Panels) else self._fill(value)

    def _transposed(self, value: ir.Value) -> Panels:
        type_ = value.type
        by_rows = self._allocate(types.contiguous(type_.shape, compute_type(type_)))
        source, into = (
            self._panels(value),
            self._new_panels(ir.VectorType.get(type_.shape[::-1], type_.element_type)),
        )
        transfer.store_panels(transfer.Window.whole(by_rows), source, self._panel_count(type_))
        transfer.load_panels(
            transfer.Window.whole(by_rows, True), into, self._panel_count(into.tile)
        )
        return into

    def _result_buffer(self, op: ir.Operation, candidates: Sequence[ir.Value]) -> Panels:
        for value in candidates:
            buffer = self.buffers.get(value)
            if isinstance(buffer, Panels) and fusion.may_overwrite(op, value):
                return buffer
        return self._new_panels(op.results[0].type)

    # One rule for each op.

    def _windows(self, op: tile.Access) -> Iterator[transfer.Window]:
        for indices, end in op.pieces:
            piece = tile.Piece([self._scalar(i) for i in indices], self._scalar(end))
            shape = [op.piece_rows, op.tile_type.shape[1]]
            yield transfer.Window(op.memref, piece, op.dims, shape)

    def _load(self, operation: ir.Operation) -> None:
        op = tile.Load(operation)
        type_ = op.tile_type
        is_right = all(fusion.is_right_factor(*use) for use in fusion.uses(op.result))
        if is_right and self.blocking.is_thin and type_.shape[0] % thin_product.RUN == 0:
            table = thin_product.RowTable.of(
                self._windows(op), type_, op.piece_rows, self._allocate
            )
            self.tables[op.result] = table
        elif is_right or type_.shape[0] == 1:
            transposed = op.dims[0] > op.dims[1] and type_.shape[0] > 1
            memref = self._allocate(Rows.memref_type(type_, transposed))
            self.buffers[op.result] = rows = Rows(memref, type_, self.blocking, transposed)
            for number, window in enumerate(self._windows(op)):
                transfer.load_rows(window, rows.piece(number, op.piece_rows))
        else:
            op.require(len(op.pieces) == 1, "must be a right factor to have pieces on the CPU")
            self.buffers[op.result] = buffer = self._new_panels(type_)
            transfer.load_panels(next(self._windows(op)), buffer, self._panel_count(type_))
            if any(fusion.is_transposed_factor(*use) for use in fusion.uses(op.result)):
                self.transposes[op.result] = self._transposed(op.result)  # Once, for all steps.

    def _store(self, operation: ir.Operation) -> None:
        op = tile.Store(operation)
        buffer = self._panels(op.operands[0])
        transfer.store_panels(next(self._windows(op)), buffer, self._panel_count(op.tile_type))

    def _stashed(self, op: tile.Stash | tile.Unstash) -> transfer.Window:
        shape = op.tile_type.shape[:: -1 if op.has("transposed") else 1]
        cell = transfer.stashed(op.memref, list(map(self._scalar, op.indices)), shape)
        return transfer.Window.whole(cell, op.has("transposed"))

    def _stash(self, operation: ir.Operation) -> None:
        op = tile.Stash(operation)
        buffer = self._panels(op.operands[0])
        if op.has("adds"):
            transfer.add_panels(self._stashed(op), buffer)
        else:
            transfer.store_panels(self._stashed(op), buffer, self._panel_count(op.tile_type))

    def _unstash(self, operation: ir.Operation) -> None:
        op = tile.Unstash(operation)
        self.buffers[op.result] = buffer = self._new_panels(op.tile_type)
        transfer.load_panels(self._stashed(op), buffer, self._panel_count(op.tile_type))

    def _element(self, op: ir.Operation) -> None:
        memref, *indices = map(self._scalar, op.operands)
        self.scalars[op.results[0]] = transfer.element(memref, indices)

    def _scatter_add(self, op: ir.Operation) -> None:
        terms, memref, *indices = op.operands
        (height, width), blocking = terms.type.shape, self.blocking
        rows = ir.VectorType.get([height, 1], types.i32())
        with emit.each(0, height, blocking.lanes) as row, emit.each(0, width) as column:
            point = Point(
                emit.div(row, blocking.panel_rows), emit.rem(row, blocking.panel_rows), column
            )
            own, *at = (self._vector(x, point) for x in (terms, *indices))
            exists = emit.compare("slt", self._iota(rows, point), height)
            transfer.scatter_add(emit.select(exists, own, 0), memref, at)

    def _reduce(self, operation: ir.Operation) -> None:
        op = tile.Reduce(operation)
        source, initial = op.operands
        columns, into = source.type.shape[1], self._new_panels(initial.type)
        chains = math.gcd(columns, _REDUCTION_CHAINS)

        def combine(total: ir.Value, x: ir.Value) -> ir.Value:
            if op.kind == "add":
                return emit.add(total, x)
            return emit.select(emit.compare("ogt", x, total), x, total)  # One instruction on x86.

        with self._each_panel(source.type) as points:
            first = [self._vector(initial, point) for point in points(0)]
            neutral = emit.constant(0.0 if op.kind == "add" else -math.inf, first[0].type)

            def fold(column: ir.Value, *totals: ir.Value) -> list[ir.Value]:
                run = [point for i in range(chains) for point in points(emit.add(column, i))]
                return [
                    combine(t, self._vector(source, p)) for t, p in zip(totals, run, strict=True)
                ]

            start = [*first, *[neutral] * (len(first) * (chains - 1))]
            totals = emit.loop(0, columns, chains, start, fold)
            for i, point in enumerate(points(0)):
                total, *others = totals[i :: len(first)]
                for other in others:
                    total = combine(total, other)
                into.write(total, point)
        self.buffers[op.result] = into

    def _any(self, op: ir.Operation) -> None:
        (flags,), rows = (
            op.operands,
            ir.VectorType.get([op.operands[0].type.shape[0], 1], types.i32()),
        )
        blocking, (height, width) = self.blocking, flags.type.shape

        def over_panel(panel: ir.Value, found: ir.Value) -> list[ir.Value]:
            for offset in range(0, blocking.panel_rows, blocking.lanes):

                def fold(column: ir.Value, own: ir.Value, offset: int = offset) -> list[ir.Value]:
                    return [emit.bit_or(own, self._vector(flags, Point(panel, offset, column)))]

                (own,) = emit.loop(0, width, 1, [none], fold)
                exists = emit.compare("slt", self._iota(rows, Point(panel, offset, 0)), height)
                found = emit.bit_or(found, emit.bit_and(own, exists))
            return [found]

        none = emit.constant(False, blocking.vector(types.i1()))
        (found,) = emit.loop(0, self._panel_count(flags.type), 1, [none], over_panel)
        kind = ir.Attribute.parse("#vector.kind<or>")
        self.scalars[op.results[0]] = emit.value("vector.reduction", [found], types.i1(), kind=kind)

    def _product(self, operation: ir.Operation) -> None:
        op = tile.Contract(operation)
        if op.lhs_transposed:
            lhs = self.transposes.get(fusion.source(op.lhs)) or self._transposed(op.lhs)
        else:
            lhs = self._panels(op.lhs)
        if fusion.source(op.rhs) in self.tables:
            self.buffers[op.result] = self._thin_product(op, lhs)
            return
        rhs = self.buffers.get(fusion.source(op.rhs)) or self._fill(op.rhs)
        into = self._result_buffer(operation, fusion.fused_inputs(op.acc))
        depth, columns = lhs.tile.shape[1], op.acc.type.shape[1]
        unroll, order = math.gcd(depth, _DEPTH_UNROLL), -1 if op.rhs_transposed else 1

        def register_block(first: emit.Operand, width: int) -> None:
            """Its sums stay in registers over the whole depth."""
            block = [emit.add(first, i) for i in range(width)]
            run = [point for column in block for point in points(column)]

            def accumulate(start: ir.Value, *sums: ir.Value) -> Sequence[ir.Value]:
                for k in (emit.add(start, i) for i in range(unroll)):
                    left = [lhs.read(point) for point in points(k)]
                    right = (splat_element(rhs, *(k, column)[::order]) for column in block)
                    pairs = ((a, b) for b in right for a in left)
                    sums = tuple(
                        emit.apply("vector.fma", *pair, total)
                        for pair, total in zip(pairs, sums, strict=True)
                    )
                return sums

            # A running total joins last: small products added to it one by one would be rounded
            # away, all in one direction.
            zero = emit.constant(0.0, self.blocking.vector(compute_type(op.acc.type)))
            sums = emit.loop(0, depth, unroll, [zero] * len(run), accumulate)
            if constant_of(op.acc) != 0:
                sums = [
                    emit.add(self._vector(op.acc, p), x) for p, x in zip(run, sums, strict=True)
                ]
            for total, point in zip(sums, run, strict=True):
                into.write(total, point)

        width = self.blocking.columns
        whole = columns // width * width
        with self._each_panel(op.acc.type) as points:
            if whole:
                with emit.each(0, whole, width) as column:
                    register_block(column, width)
            if whole < columns:
                register_block(whole, columns - whole)
        self.buffers[op.result] = into

    def _thin_product(self, op: tile.Contract, lhs: Panels) -> Panels:
        rhs, type_ = self.tables[fusion.source(op.rhs)], op.result.type
        rows, panels = self._row_count(type_), self._panel_count(type_)

        into = self._result_buffer(op.op, fusion.fused_inputs(op.acc))
        if op.rhs_transposed:
            count, depth, panel_rows = lhs.memref.type.shape
            by_rows = self._allocate(
                types.contiguous([count * panel_rows, depth], compute_type(type_))
            )
            transfer.store_panels(transfer.Window.whole(by_rows), lhs, panels)
            thin_product.add_dot_products(by_rows, rhs, self._fill(op.acc, into), rows)
            return into
        sums, product = (
            thin_product.weighted_rows(lhs, rhs, rows, self._allocate),
            self._new_panels(type_),
        )
        transfer.load_panels(transfer.Window.whole(sums), product, panels)
        with self._each_panel(type_) as points, emit.each(0, type_.shape[1]) as column:
            for point in points(column):
                into.write(emit.add(self._vector(op.acc, point), product.read(point)), point)
        return into

    def _yield(self, block: ir.Block, into: Sequence[Panels | None]) -> list[ir.Value]:
        """Put the yielded tiles into these buffers, and return the yielded scalars."""
        yielded = list(zip(terminator(block).operands, into, strict=True))
        moves = [(value, buffer) for value, buffer in yielded if buffer is not None]
        # A tile that reads another's destination is set aside before that is overwritten.
        for value, buffer in moves:
            read = (self.buffers.get(x) for x in fusion.fused_inputs(value))
            if any(other != buffer and other in into for other in read):
                self.buffers[value] = self._fill(value)
        for value, buffer in moves:
            self._fill(value, buffer)
        return [self._scalar(value) for value, buffer in yielded if buffer is None]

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
        """What is buffered inside a region that may not run is unknown after it."""
        outer = dict(self.buffers)
        yield
        self.buffers = outer

    def _for(self, op: ir.Operation) -> None:
        bounds, initial = list(op.operands)[:3], list(op.operands)[3:]
        carried = [self._fill(x) if types.is_tile(x.type) else None for x in initial]
        index, *arguments = body(op).arguments

        def step(i: ir.Value, *scalars: ir.Value) -> list[ir.Value]:
            with self._scope():
                self.scalars[index] = i
                self._bind(arguments, carried, scalars)
                self.emit_block(body(op))
                return self._yield(body(op), carried)

        lower, upper, stride = map(self._scalar, bounds)
        scalars = [self._scalar(x) for x in initial if not types.is_tile(x.type)]
        self._bind(list(op.results), carried, emit.loop(lower, upper, stride, scalars, step))

    def _if(self, op: ir.Operation) -> None:
        blocks = [block for region in op.regions for block in region.blocks]
        passed = [terminator(b).operands[0] for b in blocks] if len(op.results) == 1 else []
        into = [
            self._result_buffer(op, passed) if types.is_tile(x.type) else None for x in op.results
        ]

        def arm(region: int) -> list[ir.Value]:
            if region >= len(blocks):
                return []
            with self._scope():
                self.emit_block(blocks[region])
                return self._yield(blocks[region], into)

        scalar_types = [x.type for x in op.results if not types.is_tile(x.type)]
        scalars = emit.branch(
            self._scalar(op.operands[0]), lambda: arm(0), lambda: arm(1), scalar_types
        )
        self._bind(list(op.results), into, scalars)
