from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.analysis.costs import SumRegisters, sum_registers
from attnc.analysis.operands import computed_operands, is_copied, repeated_load
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.ir.rewrite import (
    Mapping,
    block_of,
    body,
    clone,
    constant_of,
    enclosing,
    in_order,
    ops,
    producer,
    replace,
    terminator,
    users,
    walk,
)
from attnc.passes.schedule.base import SchedulePass


@dataclass(frozen=True)
class RotateLoop(SchedulePass):
    """Delay a loop's last matmul by one step, so that it lies beside the next step's first.

        for j { A(j); B(j) }      ->      A(0); for j from 1 { B(j - 1); A(j) }; B(last)

    B is the last matmul and its loads. A holds an earlier matmul. The loop must be known to run.
    One tile that both multiply is loaded by each, and marked so that it is copied only once.
    """

    flag = "rotate-loop"
    cooperative = False

    def run_on(self, kernel: tile.Kernel) -> None:
        for loop in reversed(walk(kernel.op, "scf.for")):
            if always_runs(loop) and (late := _late_ops(loop)):
                with ir.InsertionPoint(loop), loop.location:
                    _rotate(loop, late)


def _exceeds(value: ir.Value, lower: ir.Value) -> bool:
    number, bound = constant_of(value), constant_of(lower)
    if number is not None and bound is not None:
        return number > bound
    if (op := producer(value, "arith.maxsi")) is not None:
        return any(_exceeds(x, lower) for x in op.operands)
    op = producer(value, "arith.addi")
    return op is not None and op.operands[0] == lower and (constant_of(op.operands[1]) or 0) > 0


def always_runs(loop: ir.Operation) -> bool:
    return _exceeds(loop.operands[1], loop.operands[0])


def _late_ops(loop: ir.Operation) -> list[ir.Operation]:
    """The ops to delay, if the loop can be rotated. A load that others use too is repeated."""
    block = body(loop)
    matmuls = [op for op in ops(block) if op.name == tile.Contract.name]
    if (
        not matmuls
        or len(walk(loop, tile.Contract.name)) < 2
        or walk(loop, tile.Store.name, *tile.ADDS)
        or computed_operands(loop)
        or any(map(repeated_load, tile.Load.all_in(loop)))
        or sched.warps_across(enclosing(loop, "func.func")) > 1
    ):
        return []
    last = matmuls[-1]
    if users(last.results[0]) != [terminator(block)]:
        return []
    if types.is_quantized(last.operands[0].type):  # It needs registers beside its accumulator.
        return []
    is_tall = last.results[0].type.shape[0] == sched.HEIGHTS[-1]
    if is_tall and producer(last.operands[0], "scf.if"):  # It would be held twice.
        return []
    loads = [producer(x, tile.Load.name) for x in last.operands]
    own = [op for op in loads if op and op.block == block]
    shared = [op for op in own if users(op.results[0]) != [last]]
    readers = [use for op in shared for use in op.results[0].uses]
    if len(shared) > 1 or not all(is_copied(op.results[0]) for op in shared):
        return []
    if any(use.owner.name != tile.Contract.name or use.operand_number > 1 for use in readers):
        return []
    registers = sum_registers([op.results[0].type for op in matmuls])
    if shared and (len(matmuls) > 3 or registers > SumRegisters.BESIDE_DELAYED_OPERAND):
        return []
    for load in shared:
        with ir.InsertionPoint(last):
            again = clone(load, {})
        last.operands[list(last.operands).index(load.results[0])] = again.results[0]
        tile.Load(load).update(visit="first")
        tile.Load(again).update(visit="again")
        own[own.index(load)] = again
    return [*own, last]


def _scalar_work(
    block: ir.Block, values: list[ir.Value], row_indices: set[ir.Value]
) -> list[ir.Operation]:
    """The constants, scalar ops and row indices that these values are computed from.

    Repeating them takes fewer registers than carrying their results.
    """
    found, pending = set(), list(values)
    while pending:
        op = producer(pending.pop())
        if op is None or op.block != block or op in found:
            continue
        is_pure = tile.is_elementwise(op) or op.name == tile.Element.name
        is_cheap = op.name == "arith.constant" or op.results[0] in row_indices
        if is_cheap or (is_pure and not types.is_tile(op.results[0].type)):
            found.add(op)
            pending += op.operands
    return in_order(block, found)


def _rotate(loop: ir.Operation, late: list[ir.Operation]) -> None:
    block = body(loop)
    lower, upper, step, *initial = loop.operands
    early = [op for op in ops(block)[:-1] if op not in late]
    yielded = list(terminator(block).operands)
    made_late = [x for op in late for x in op.results]
    loads = filter(None, map(tile.as_access, late))
    indices = tile.tiles_behind(x for load in loads for x in load.row_indices)
    repeated = _scalar_work(block, [x for op in late for x in op.operands] + yielded, indices)
    made_late += [x for op in repeated for x in op.results]
    needed = [x for op in (*repeated, *late) for x in op.operands] + yielded
    carried = [x for x in dict.fromkeys(needed) if block_of(x) == block and x not in made_late]

    def run_early(index: ir.Value, state: list[ir.Value]) -> list[ir.Value]:
        mapping: Mapping = dict(zip(block.arguments, [index, *state], strict=True))
        for op in early:
            clone(op, mapping)
        return [mapping[x] for x in carried]

    def run_late(values: list[ir.Value]) -> list[ir.Value]:
        mapping: Mapping = dict(zip(carried, values, strict=True))
        for op in (*repeated, *late):
            clone(op, mapping)
        return [mapping.get(x, x) for x in yielded]

    first = run_early(lower, initial)
    second = emit.add(lower, step)
    last = emit.loop(second, upper, step, first, lambda i, *xs: run_early(i, run_late(list(xs))))
    holder = loop.parent.operation
    replace(loop, run_late(last))
    if indices:
        tile.erase_unused(holder)
