from dataclasses import dataclass

from attnc.dialects import tile
from attnc.ir.rewrite import erase_if_unused, producer, replace, walk
from attnc.passes.base import KernelPass


@dataclass(frozen=True)
class FoldDoubleNegation(KernelPass):
    """Remove pairs of negations.

    %1 = arith.negf %0; %2 = arith.negf %1; use %2     ->     use %0
    """

    flag = "fold-double-negation"
    after = "tile-attention"

    def run_on(self, kernel: tile.Kernel) -> None:
        for outer in walk(kernel.op, "arith.negf"):
            inner = producer(outer.operands[0], "arith.negf")
            if inner is None:
                continue
            replace(outer, [inner.operands[0]])
            erase_if_unused(inner)
