"""Where the tiles of one task are held, and how any vector of one is computed."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial

import numpy as np
from mlir import ir

from attnc.codegen import eight_bit
from attnc.codegen.cpu import fusion, gathers, transfer, wide_products
from attnc.codegen.cpu.buffers import Blocking, Buffer, Panels, Point, compute_type
from attnc.codegen.cpu.row_table import STREAMS, RowTable
from attnc.dialects import tile
from attnc.ir import emit, types
from attnc.ir.rewrite import Mapping, attributes_of, constant_of, producer


def can_stay_in_place(value: ir.Value) -> bool:
    """Whether a tile is a load that serves only as matmuls' right side, and is not overwritten."""
    load = tile.Load.producing(value)
    if load is None or value.type.shape[0] % STREAMS:
        return False
    is_right = all(fusion.is_right_operand(*use) for use in fusion.uses(value))
    return is_right and not fusion.is_written(load.memref)


class TaskTiles:
    """`scalars` maps the old task's scalars to the new one's; buffers go to the top of `task`."""

    def __init__(self, blocking: Blocking, task: ir.Block, scalars: Mapping) -> None:
        self.blocking, self.task, self.scalars = blocking, task, scalars
        self.buffers: dict[ir.Value, Buffer] = {}
        self.tables: dict[ir.Value, RowTable] = {}  # Of tiles that are read in place.
        # Left factors that were made ready where they were loaded, by their matmuls' results.
        self.factors: dict[ir.Value, Buffer] = {}
        self.live_rows: emit.Operand | None = None  # Rows from here on are never stored.

    def scalar(self, value: ir.Value) -> ir.Value:
        return self.scalars.get(value, value)

    def is_read_in_place(self, value: ir.Value) -> bool:
        """Whether it gets a table of its rows' addresses, and no buffer."""
        return bool(self.blocking.thin_rows) and can_stay_in_place(value)

    # Tiles, one vector at a time.

    def vector(self, value: ir.Value, point: Point, known: Mapping | None = None) -> ir.Value:
        if value in self.buffers:
            return self.buffers[value].read(point)
        known = {} if known is None else known
        if value not in known:
            known[value] = self._compute(producer(value), point, known)
        return known[value]

    def _compute(self, op: ir.Operation, point: Point, known: Mapping) -> ir.Value:
        result, lanes = op.results[0], [self.blocking.lanes * point.width]
        held = compute_type(result.type)
        if op.name == "arith.constant":
            return emit.constant(constant_of(result), ir.VectorType.get(lanes, held))
        if op.name == tile.Iota.name:
            return self.iota(result.type, point)
        if (half := wide_products.Half.given_by(op)) and not lanes[0] % 2:
            return half.of(self.vector(half.factor, point, known))
        operands = [
            self.vector(x, point, known) if types.is_tile(x.type) else self.scalar(x)
            for x in op.operands
        ]
        if op.name == tile.Gather.name:
            memref, *indices = operands
            return emit.convert(gathers.gather(memref, indices, *lanes), held)
        if result.type.element_type == types.e4m3():
            return eight_bit.rounded_to_e4m3(*operands)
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
            name, operands, ir.VectorType.get(lanes, result.type.element_type), **attributes
        )
        return emit.convert(exact, held)

    def iota(self, type_: ir.Type, point: Point) -> ir.Value:
        columns, rows = np.indices((point.width, self.blocking.lanes), np.int32).reshape(2, -1)
        if type_.shape[0] > 1:
            first = emit.add(emit.mul(point.panel, self.blocking.panel_rows), point.offset)
            steps = rows
        else:
            first, steps = (point.column, columns) if type_.shape[1] > 1 else (0, 0 * columns)
        start = emit.broadcast(emit.convert(first, types.i32()), steps.shape)
        literal = ir.DenseElementsAttr.get(steps, type=start.type)
        return emit.add(start, emit.value("arith.constant", [], start.type, value=literal))

    # Buffers, and loops over them.

    def allocate(self, type_: ir.Type) -> ir.Value:
        with ir.InsertionPoint.at_block_begin(self.task):
            return emit.allocate_local(type_)

    def new_panels(self, type_: ir.Type) -> Panels:
        return Panels(self.allocate(Panels.memref_type(type_, self.blocking)), type_, self.blocking)

    def row_count(self, type_: ir.Type) -> emit.Operand:
        rows = type_.shape[0]
        return rows if self.live_rows is None or rows == 1 else emit.minimum(self.live_rows, rows)

    def is_live(self, type_: ir.Type, point: Point) -> ir.Value:
        """For each lane, whether its row is among the `row_count` of a tile."""
        rows = self.iota(ir.VectorType.get([type_.shape[0], 1], types.i32()), point)
        count = emit.convert(self.row_count(type_), types.i32())
        return emit.compare("slt", rows, emit.broadcast(count, [self.blocking.lanes]))

    def panel_count(self, type_: ir.Type) -> emit.Operand:
        return emit.ceil_div(self.row_count(type_), self.blocking.panel_rows)

    @contextmanager
    def each_panel(
        self, type_: ir.Type, width: int = 1
    ) -> Iterator[Callable[[emit.Operand], list[Point]]]:
        """Yields a function from a column to the points of the current panel in it."""
        offsets = range(0, self.blocking.panel_rows, self.blocking.lanes)
        with emit.each(0, self.panel_count(type_)) as panel:
            yield lambda column: [Point(panel, offset, column, width) for offset in offsets]

    def fill(self, value: ir.Value, into: Panels | None = None) -> Panels:
        """Compute or copy a whole tile into a buffer, which is new by default."""
        into = into or self.new_panels(value.type)
        if self.buffers.get(value) != into:
            self.write_each(into, partial(self.vector, value))
        return into

    def write_each(self, into: Panels, vector: Callable[[Point], ir.Value]) -> None:
        """Write all of a buffer's live rows, by a function that computes any vector of it."""
        width = self.blocking.width_for(into.tile)
        with (
            self.each_panel(into.tile, width) as points,
            emit.each(0, into.tile.shape[1], width) as column,
        ):
            for point in points(column):
                into.write(vector(point), point)

    def panels(self, value: ir.Value) -> Panels:
        buffer = self.buffers.get(fusion.source(value))
        return buffer if isinstance(buffer, Panels) else self.fill(value)

    def transposed(self, value: ir.Value) -> Panels:
        type_ = value.type
        by_rows = self.allocate(types.contiguous(type_.shape, compute_type(type_)))
        source = self.panels(value)
        into = self.new_panels(ir.VectorType.get(type_.shape[::-1], type_.element_type))
        transfer.store_panels(transfer.Window.whole(by_rows), source, self.panel_count(type_))
        transfer.load_panels(
            transfer.Window.whole(by_rows, True), into, self.panel_count(into.tile)
        )
        return into

    def result_buffer(self, result: ir.Value, candidates: Sequence[ir.Value]) -> Panels:
        """That of a candidate which the op of this result may overwrite, or else a new one."""
        for value in candidates:
            buffer = self.buffers.get(value)
            if isinstance(buffer, Panels) and fusion.may_overwrite(result.owner.operation, value):
                return buffer
        return self.new_panels(result.type)
