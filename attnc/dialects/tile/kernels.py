"""A kernel and its tasks."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Self

from mlir import ir
from mlir.dialects import scf

from attnc.dialects.tile.accesses import Element, FetchAdd, Gather, Load, ScatterAdd, Store
from attnc.dialects.tile.arithmetic import Iota, is_elementwise
from attnc.dialects.tile.rules import verify_kernel
from attnc.dialects.tile.sums import ADDS, LoadSum
from attnc.ir import emit
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import body, erase_if_unused, ops, symbol_name, walk

KERNEL = "tile.kernel"
# On a kernel: the numbers of the only arguments that it reads and the kernel before it writes.
AWAITS = "tile.awaits"
# On `scf.forall`: tasks get shorter along its last dim, so they should start in that order.
LONGEST_FIRST = "tile.longest_first"
# On an `scf.for` that carries nothing: its steps are independent, and the tiles that they load have
# their rows side by side, so it pays to run them interleaved.
SIDE_BY_SIDE = "tile.side_by_side"
MOST_SIDE_BY_SIDE = 16  # Of its steps at a time.
# The ops that read memory, and those that write it.
READS = ("memref.load", Load.name, Gather.name, Element.name, LoadSum.name)
WRITES = ("memref.store", Store.name, ScatterAdd.name, FetchAdd.name, *ADDS)


class Tasks:
    """The `scf.forall` of a kernel. It counts from 0 in steps of 1."""

    def __init__(self, op: ir.Operation) -> None:
        self.op = op
        self.body = body(op)

    @classmethod
    @contextmanager
    def build(cls, counts: Sequence[emit.Operand]) -> Iterator[Self]:
        forall = scf.ForallOp([0] * len(counts), list(counts), [1] * len(counts))
        tasks = cls(forall.operation)
        with ir.InsertionPoint(tasks.body):
            yield tasks
            scf.InParallelOp()

    @property
    def counts(self) -> list[emit.Operand]:
        dynamic = iter(self.op.operands)
        static = self.op.attributes["staticUpperBound"]
        return [next(dynamic) if ir.ShapedType.is_dynamic_size(n) else n for n in static]


class Kernel:
    """A function marked `tile.kernel`. It takes memrefs and scalars, and the host calls it."""

    def __init__(self, op: ir.Operation) -> None:
        self.op = op
        self.name = symbol_name(op)

    @classmethod
    def all_in(cls, module: ir.Module) -> list[Self]:
        functions = (op for op in ops(module.body) if op.name == "func.func")
        return [cls(op) for op in functions if KERNEL in op.attributes]

    @property
    def body(self) -> ir.Block:
        return body(self.op)

    @property
    def tasks(self) -> Tasks:
        """The loop over tasks. Upstream folds away a loop of one task; this restores it."""
        found = [op for op in ops(self.body) if op.name == "scf.forall"]
        if found:
            return Tasks(found[0])
        *work, end = ops(self.body)
        with ir.InsertionPoint(end), self.op.location, Tasks.build([1]) as tasks:
            for op in work:
                tasks.body.append(op)
        return tasks

    def calls(self) -> list[ir.Operation]:
        found = walk(self.op.parent.operation, "func.call")
        return [call for call in found if call.attributes["callee"].value == self.name]

    def verify(self) -> None:
        verify_kernel(self.op)
        numbers, count = self.op.attributes.get(AWAITS), len(self.body.arguments)
        is_list = isinstance(numbers, ir.DenseI64ArrayAttr)
        if numbers is not None and not (is_list and all(0 <= i < count for i in numbers)):
            raise error(self.op, f"'{AWAITS}' must be an array of the numbers of its arguments")


def erase_unused(root: ir.Operation) -> None:
    """Erase unused arithmetic and reads. Upstream does not know that ours have no effects."""
    for op in reversed(walk(root)):
        if is_elementwise(op) or op.name in ("vector.broadcast", Iota.name, *READS):
            erase_if_unused(op)
