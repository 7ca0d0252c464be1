from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.analysis.operands import computed_operands, is_copied
from attnc.dialects import sched, tile
from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import users, walk
from attnc.passes.schedule.base import SchedulePass

_ACROSS = 2
_WIDTHS = (384, 512)  # Each half takes whole slabs of a 16-bit right operand.


@dataclass(frozen=True)
class SplitColumns(SchedulePass):
    """Have two warps share each row of an accumulator that is too wide for one's registers.

        vector.contract ... vector<64x512xf32>    ->    func.func ... {sched.across = 2}

    The kernel then has twice the warps, and they split the columns of every tile that is as wide.
    Each half repeats the work on the narrower tiles, such as the matmul's left operand, unless
    `share-weights` gives that to one of them.
    """

    flag = "split-columns"
    cooperative = False

    def run_on(self, kernel: tile.Kernel) -> None:
        matmuls = map(tile.Contract, walk(kernel.op, tile.Contract.name))
        if not any(_is_wide(matmul.acc) for matmul in matmuls):
            return
        for op in walk(kernel.op):
            if obstacle := _obstacle(op):
                message = f"{obstacle}, in a kernel with sums of over {sched.MOST_COLUMNS} columns"
                raise error(op, f"'{op.name}' op {message}")
        kernel.op.attributes[sched.ACROSS] = emit.attribute(_ACROSS)


def _is_wide(value: ir.Value) -> bool:
    return types.is_tile(value.type) and value.type.shape[1] > sched.MOST_COLUMNS


def _obstacle(op: ir.Operation) -> str | None:
    if op.name in tile.ADDS:
        return "cannot add to a sum"
    if op.name in (tile.Reduce.name, tile.Any.name, tile.Sum.name) and _is_wide(op.operands[0]):
        return "cannot fold so many"
    if op.name == tile.Contract.name:
        matmul = tile.Contract(op)
        if computed_operands(op) or (_is_wide(matmul.lhs) and not is_copied(matmul.lhs)):
            return "needs its right operand, and a left one that is as wide, straight from a load"
    for value in filter(_is_wide, op.results):
        is_factor = is_copied(value) and {x.name for x in users(value)} == {tile.Contract.name}
        if not is_factor and value.type.shape[1] not in _WIDTHS:
            return f"needs {' or '.join(map(str, _WIDTHS))} columns"
    return None
