from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import tile
from attnc.ir import emit
from attnc.ir.rewrite import constant_of, producer, walk
from attnc.passes.base import KernelPass


@dataclass(frozen=True)
class ClampLoops(KernelPass):
    """Make a kernel's loops end, whatever counts and steps it computes at run time.

        scf.forall (%i) in (%n)        ->  scf.forall (%i) in (max(%n, 0))
        scf.for %j = %a to %b step %s  ->  scf.for %j = %a to (%s > 0 ? %b : %a) step max(%s, 1)

    A negative count gives no task, and a step that is not positive no step. The verifier has
    refused such constants.
    """

    flag = "clamp-loops"

    def run_on(self, kernel: tile.Kernel) -> None:
        for loop in walk(kernel.op, "scf.forall", "scf.for"):
            with ir.InsertionPoint(loop), loop.location:
                if loop.name == "scf.for":
                    _clamp_step(loop)
                    continue
                for i, count in enumerate(loop.operands):
                    if not tile.is_natural(count):
                        loop.operands[i] = emit.maximum(count, 0)


def _clamp_step(loop: ir.Operation) -> None:
    lower, upper, step = list(loop.operands)[:3]
    least = producer(step, "arith.maxsi")
    if (constant_of(least.operands[1] if least else step) or 0) < 1:
        loop.operands[1] = emit.select(emit.compare("sgt", step, 0), upper, lower)
        loop.operands[2] = emit.maximum(emit.minimum(step, tile.MAX_EXTENT), 1)
