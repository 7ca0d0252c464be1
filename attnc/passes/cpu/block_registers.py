from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.codegen.cpu import amx, fusion, gathers, guards, thin_matmul
from attnc.codegen.cpu.buffers import Blocking
from attnc.codegen.cpu.task_tiles import can_stay_in_place
from attnc.codegen.cpu.vector_code import VectorCode
from attnc.dialects import rt, tile
from attnc.ir import emit, types
from attnc.ir.rewrite import (
    Mapping,
    block_of,
    clone,
    ops,
    producer,
    run_upstream,
    walk,
)
from attnc.passes.base import KernelPass
from attnc.targets.instructions import AMX

_THIN_ROWS = 32
# The loops are vectorised and unrolled already. LLVM would only spend time on making them larger.
_AS_WRITTEN = "#llvm.loop_annotation<vectorize = <disable = true>, unroll = <disable = true>>"


@dataclass(frozen=True)
class BlockRegisters(KernelPass):
    """Turn a kernel's tiles into scratch buffers, and its ops into loops over host vectors.

        %c = vector.contract %a, %b, %acc : vector<128x64xf32>, ...

    becomes

        scf.for each panel of 16 rows, scf.for each block of 6 columns {
          12 sums = scf.for %k { 2 x vector.load, 6 x broadcast, 12 x vector.fma }
        }

    Elementwise ops join the loops of the op that uses them. Where tiles have up to 32 rows,
    matmuls read their right side in place instead, and a vector holds 4 rows of several columns.
    Otherwise they take bf16 to the host's own instructions for it, such as AMX, unless the vectors
    are set. Options left at 0 suit the host.
    """

    flag = "block-registers"
    vector_bits: int = 0
    vectors: int = 0
    columns: int = 0

    def __post_init__(self) -> None:
        if self.vector_bits not in (0, 128, 256, 512):
            raise ValueError(f"vector-bits must be 128, 256 or 512, got {self.vector_bits}")

    def run_on(self, kernel: tile.Kernel) -> None:
        old = kernel.tasks
        guards.guard_divisions(kernel)
        guards.guard_scalars(kernel)
        scalars: Mapping = {}
        with ir.InsertionPoint(old.op), _tasks_like(old) as (block, indices):
            scalars.update(zip(old.body.arguments, indices, strict=True))
            code = VectorCode(self._blocking(kernel), block, scalars)
            code.live_rows = _live_rows(old, dict(scalars))
            code.row_indices = tile.only_row_indices(kernel.op)
            with amx.configured(code.allocate) if code.blocking.pairs == AMX else nullcontext():
                code.emit_block(old.body)
        old.op.erase()
        for loop in walk(kernel.op, "scf.for"):
            loop.attributes["loop_annotation"] = ir.Attribute.parse(_AS_WRITTEN)
        for op in reversed(ops(kernel.body)):
            if any(types.is_tile(x.type) for x in op.results):
                op.erase()
        del kernel.op.attributes[tile.KERNEL]
        kernel.op.attributes[rt.THREADED] = ir.UnitAttr.get()
        run_upstream(kernel.op, "cse")

    def _blocking(self, kernel: tile.Kernel) -> Blocking:
        host = targets.host_cpu()
        matmuls = walk(kernel.op, tile.Contract.name)
        width = max((op.results[0].type.element_type.width for op in matmuls), default=32)
        # The sums, the left vectors and a broadcast scalar or two must all stay in registers.
        lanes = (self.vector_bits or host.vector_bits) // width
        is_thin = bool(matmuls) and all(
            1 < op.results[0].type.shape[0] <= _THIN_ROWS and types.is_float(op.operands[0].type)
            for op in matmuls
        )
        vectors = emit.ceil_div(thin_matmul.ROWS, lanes) if is_thin else host.vector_registers // 8
        if not matmuls:  # Unrolling beyond the tallest tile would only take long to compile.
            tiles = (x.type for op in walk(kernel.op) for x in op.results if types.is_tile(x.type))
            vectors = min(
                vectors, emit.ceil_div(max((x.shape[0] for x in tiles), default=1), lanes)
            )
        has_one_row = all(map(_writes_one_row, tile.Store.all_in(kernel.op)))
        thin_rows = (1 if has_one_row else thin_matmul.ROWS) if is_thin and not self.vectors else 0
        has_bf16 = any(op.operands[0].type.element_type == ir.BF16Type.get() for op in matmuls)
        takes_pairs = has_bf16 and width == 32 and not (is_thin or self.vector_bits or self.vectors)
        pairs = next(iter(host.instructions), None) if takes_pairs else None
        # Other matmuls have rows along the lanes, and so need panels as tall as a vector.
        all_thin = thin_rows and all(
            can_stay_in_place(fusion.source(x.operands[1])) for x in matmuls
        )
        abreast = emit.ceil_div(lanes, thin_matmul.ROWS) if all_thin else 1
        vectors, columns = self.vectors or vectors, self.columns or 6
        return Blocking(lanes // abreast, vectors, columns, thin_rows, pairs, abreast)


def _writes_one_row(store: tile.Store) -> bool:
    if store.dims[0] == tile.UNIT:
        return not store.is_gathered
    return types.extents(store.memref.type)[store.dims[0]] == 1


@contextmanager
def _tasks_like(old: tile.Tasks) -> Iterator[tuple[ir.Block, list[ir.Value]]]:
    """New tasks to write into: their block, and what stands for the old ones' indices.

    Tasks that may wait for each other become the steps of one.
    """
    if not walk(old.op, tile.GuardedAdd.name):
        with tile.Tasks.build(old.counts) as new:
            yield new.body, list(new.body.arguments)
    else:
        *outer, inner = old.counts
        with tile.Tasks.build([1, *outer]) as new, emit.each(0, inner) as last:
            yield new.body, [*list(new.body.arguments)[1:], last]


def _live_rows(tasks: tile.Tasks, scalars: Mapping) -> emit.Operand | None:
    """How many rows of its tiles a task stores, if no row depends on another."""
    scatters = tile.ScatterAdd.name, tile.FetchAdd.name
    folds = tile.Any.name, tile.Sum.name, tile.Largest.name
    across_rows = walk(tasks.op, *folds, *scatters, *tile.ADDS)
    if not all("stored_rows" in op.attributes for op in across_rows):
        return None
    for matmul in map(tile.Contract, walk(tasks.op, tile.Contract.name)):
        rhs = fusion.source(matmul.rhs)
        only_operand = all(fusion.is_right_operand(*use) for use in fusion.uses(rhs))
        if tile.Load.producing(rhs) is None or not only_operand or matmul.lhs_transposed:
            return None

    def early(value: ir.Value) -> ir.Value | None:
        """Compute `value` at the start of the task, if it can be."""
        op = producer(value)
        if value in scalars or block_of(value) == tasks.op.block:
            return scalars.get(value, value)
        if op is None:
            return None
        is_read = op.name == tile.Element.name and not fusion.is_written(op.operands[0])
        if not (tile.is_elementwise(op) or op.name == "memref.dim" or is_read):
            return None
        if not all(operands := list(map(early, op.operands))):
            return None
        scalars[value] = (
            gathers.element(operands[0], operands[1:]) if is_read else clone(op, scalars).results[0]
        )
        return scalars[value]

    rows: emit.Operand = 1
    for store in tile.Store.all_in(tasks.op):
        (indices, end), axis = store.pieces[0], store.dims[0]
        end = end and early(end)
        if axis != tile.UNIT:
            if (first := early(indices[axis])) is None:
                return None
            size = emit.size(store.memref, axis)
            rows = emit.maximum(rows, emit.sub(emit.minimum(end or size, size), first))
        elif store.is_gathered:
            rows = emit.maximum(rows, end or store.tile_type.shape[0])
    return rows
