from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.analysis.costs import SumRegisters, sum_registers
from attnc.analysis.operands import computed_operands, is_copied
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import producer, users, walk
from attnc.passes.schedule.base import SchedulePass
from attnc.targets.layouts import BLOCK_ROWS

_ACROSS, _MOST_SPLIT_ROWS = 2, 64  # More rows would take more warps than registers allow.
_FOLDS = (tile.Reduce.name, tile.Any.name, tile.Sum.name, tile.Largest.name)


@dataclass(frozen=True)
class SplitColumns(SchedulePass):
    """Have two warps share each row of an accumulator that is too wide for one's registers.

        vector.contract ... vector<64x512xf32>    ->    func.func ... {sched.across = 2}

    The kernel then has twice the warps, and they split the columns of every tile that is as wide.
    Each half repeats the work on the narrower tiles, such as the matmul's left operand, unless
    `share-weights` gives that to one of them.

    Several accumulators can also be too wide together. If nothing folds a row, as in a backward
    pass, all the tiles are then split, and no work is repeated.
    """

    flag = "split-columns"
    cooperative = False
    target: str = targets.HOPPER.name

    def run_on(self, kernel: tile.Kernel) -> None:
        matmuls = list(map(tile.Contract, walk(kernel.op, tile.Contract.name)))
        if not any(_is_wide(matmul.acc) for matmul in matmuls):
            is_own = sched.can_specialize(targets.chip(self.target), [x.lhs.type for x in matmuls])
            if _are_too_wide(matmuls) and all(_can_split(op, is_own) for op in walk(kernel.op)):
                _split_all(kernel, matmuls)
            return
        for op in walk(kernel.op):
            if obstacle := _obstacle(op):
                message = f"{obstacle}, in a kernel with sums of over {sched.MOST_COLUMNS} columns"
                raise error(op, f"'{op.name}' op {message}")
        kernel.op.attributes[sched.ACROSS] = emit.attribute(_ACROSS)


def _are_too_wide(matmuls: list[tile.Contract]) -> bool:
    """Whether the sums that a loop carries would leave a warp too few registers."""
    carried = [x for x in matmuls if [op.name for op in users(x.result)] == ["scf.yield"]]
    is_plain = all(types.is_half(x.lhs.type) for x in matmuls)
    return is_plain and sum_registers([x.acc.type for x in carried]) > SumRegisters.BESIDE_TWO_TILES


def _can_split(op: ir.Operation, is_in_slabs: bool) -> bool:
    """In Hopper's schedule, operands of 16 bits lie in slabs, which each half must suit."""

    def can_halve(columns: int) -> bool:
        if columns % (_ACROSS * BLOCK_ROWS):
            return False
        return not is_in_slabs or sched.suits_slabs(columns // _ACROSS, types.f16())

    shapes = (x.type.shape for x in op.results if types.is_tile(x.type))
    is_even = all(rows <= _MOST_SPLIT_ROWS and (n == 1 or can_halve(n)) for rows, n in shapes)
    is_added_twice = op.name == tile.ScatterAdd.name and op.operands[0].type.shape[1] == 1
    return is_even and not (op.name in (*_FOLDS, tile.GuardedAdd.name) or is_added_twice)


def _split_all(kernel: tile.Kernel, matmuls: list[tile.Contract]) -> None:
    """Left operands are rounded as early as can be, so that one barrier serves several."""
    kernel.op.attributes[sched.ACROSS] = emit.attribute(_ACROSS)
    kernel.op.attributes[sched.SPLITS_ALL] = ir.UnitAttr.get()
    for rounding in filter(None, (producer(x.lhs, "arith.truncf") for x in matmuls)):
        if (source := producer(rounding.operands[0])) and source.block == rounding.block:
            rounding.move_after(source)


def _is_wide(value: ir.Value) -> bool:
    return types.is_tile(value.type) and value.type.shape[1] > sched.MOST_COLUMNS


def _obstacle(op: ir.Operation) -> str | None:
    if op.name in tile.ADDS:
        return "cannot add to a sum"
    is_vote = op.name == tile.Any.name and not tile.Any(op).has_one_row  # All the warps take part.
    if op.name in _FOLDS and _is_wide(op.operands[0]) and not is_vote:
        return "cannot fold so many"
    if op.name == tile.Contract.name:
        matmul = tile.Contract(op)
        if computed_operands(op) or (_is_wide(matmul.lhs) and not is_copied(matmul.lhs)):
            return "needs its right operand, and a left one that is as wide, straight from a load"
    for value in filter(_is_wide, op.results):
        is_factor = is_copied(value) and {x.name for x in users(value)} == {tile.Contract.name}
        if not is_factor and value.type.shape[1] not in sched.SPLIT_WIDTHS:
            return "needs {}, {} or {} columns".format(*sched.SPLIT_WIDTHS)
    return None
