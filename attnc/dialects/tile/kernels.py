"""A kernel, its tasks, and which ops they may hold."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Self

from mlir import ir
from mlir.dialects import scf

from attnc.dialects.tile.accesses import Element, Gather, Load
from attnc.dialects.tile.arithmetic import Contract, Iota, is_elementwise
from attnc.dialects.tile.ordered_sums import LoadSum
from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import body, constant_of, erase_if_unused, ops, symbol_name, walk

KERNEL = "tile.kernel"
# On `scf.forall`: tasks get shorter along its last dim, so they should start in that order.
LONGEST_FIRST = "tile.longest_first"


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

    def verify(self) -> None:
        attributes = self.op.attributes
        if (
            set(attributes["staticLowerBound"]) - {0}
            or set(attributes["staticStep"]) - {1}
            or len(self.op.results)
        ):
            raise error(self.op, "a kernel's scf.forall must count from 0 by 1 and give no result")


class Kernel:
    """A function marked `tile.kernel`. It takes memrefs and scalars, and the host calls it."""

    _STRUCTURE = frozenset(
        [
            "scf.forall",
            "scf.forall.in_parallel",
            "scf.for",
            "scf.if",
            "scf.while",
            "scf.condition",
            "scf.yield",
            "func.return",
            "memref.dim",
            "memref.load",
            "memref.store",
            "vector.broadcast",
            "vector.contract",
        ]
    )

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
        if len(self.op.regions[0].blocks) != 1 or self.op.attributes["function_type"].value.results:
            raise error(self.op, "a kernel must have one block and return nothing")
        for argument in self.body.arguments:
            is_scalar = isinstance(argument.type, ir.FloatType | ir.IntegerType | ir.IndexType)
            if not is_scalar and not isinstance(argument.type, ir.MemRefType):
                raise error(self.op, f"a kernel takes memrefs and scalars, not {argument.type}")
        for op in walk(self.op)[1:]:
            self._verify_op(op)
        self._verify_tasks()

    def _verify_op(self, op: ir.Operation) -> None:
        is_own = op.name.startswith(("tile.", "sched."))
        if not (is_own or is_elementwise(op) or op.name in self._STRUCTURE):
            raise error(op, f"'{op.name}' cannot be used in a kernel")
        for result in op.results:
            if isinstance(result.type, ir.ShapedType) and not is_own:
                if not types.is_tile(result.type):
                    raise error(op, f"a kernel computes on 2-D vectors, not {result.type}")
                if op.name == "arith.constant" and constant_of(result) is None:
                    raise error(op, "a constant tile must hold one value throughout")
        if op.name == Contract.name:
            Contract(op).verify()

    def _verify_tasks(self) -> None:
        loops = walk(self.op, "scf.forall")
        for loop in loops:
            Tasks(loop).verify()
        if not loops or any(op.name.startswith("sched.") for op in walk(self.op)):
            return
        for op in (*loops[1:], *ops(self.body)):
            is_setup = is_elementwise(op) or op.name in (
                "memref.dim",
                "memref.load",
                "memref.store",
                "vector.broadcast",
                Iota.name,
            )
            if op != loops[0] and op.name != "func.return" and not is_setup:
                raise error(op, f"'{op.name}' must be inside the kernel's one scf.forall")


def erase_unused(root: ir.Operation) -> None:
    """Upstream does not know that these ops have no effects."""
    reads = (Gather.name, Element.name, Load.name, LoadSum.name)
    for op in reversed(walk(root)):
        if is_elementwise(op) or op.name in ("vector.broadcast", Iota.name, *reads):
            erase_if_unused(op)
