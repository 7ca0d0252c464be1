"""A kernel less the arithmetic that decides no wait, in a form that is quick to run many times."""

from __future__ import annotations

import collections
import itertools
from collections.abc import Iterator
from dataclasses import dataclass

from mlir import ir

from attnc.analysis.checker import scalars
from attnc.dialects import sched, tile
from attnc.ir import types
from attnc.ir.rewrite import attributes_of, ops, walk

# Their operands are places in global memory, which the checker does not follow.
_TRANSFERS = (sched.Send.name, sched.StagedStore.name, sched.Request.name)


@dataclass(frozen=True, eq=False)
class Step:
    """One op. Its operands and results are the numbers of values."""

    op: ir.Operation
    name: str
    operands: list[int]
    results: list[int]
    regions: list[Steps]
    is_scheduled: bool  # Whether it is, or holds, an op that the schedule has a rule for.
    bits: int = 0  # Of its result, if it is a pure function of scalars and memory.
    function: scalars.Function | None = None
    meaning: str = ""  # The same for two ops that compute the same function.


@dataclass(frozen=True)
class Steps:
    """One block."""

    arguments: list[int]
    steps: list[Step]
    yielded: list[int]

    def scheduled(self) -> Iterator[Step]:
        for step in self.steps:
            if step.is_scheduled and not step.regions:
                yield step
            for region in step.regions:
                yield from region.scheduled()


def _is_scheduled(op: ir.Operation) -> bool:
    return op.name.startswith("sched.") or op.name == tile.Any.name


def steps_of(kernel: tile.Kernel) -> Steps:
    """Keep the ops of a kernel that can decide a wait.

    Each block is read backwards, so an op is met after all that may need its results.
    """
    numbers: dict[ir.Value, int] = collections.defaultdict(itertools.count().__next__)
    needed = set[ir.Value]()

    def number(values: list[ir.Value]) -> list[int]:
        return [numbers[x] for x in values]

    def step(op: ir.Operation) -> Step | None:
        is_scheduled = any(map(_is_scheduled, walk(op)))
        if not is_scheduled and all(x not in needed or types.is_tile(x.type) for x in op.results):
            return None
        needed.update(() if op.name in _TRANSFERS else op.operands)
        regions = [steps(block) for region in op.regions for block in region.blocks]
        common = op, op.name, number(op.operands), number(op.results), regions, is_scheduled
        if is_scheduled or regions:
            return Step(*common)
        meaning = f"{op.name} {attributes_of(op)} {op.results[0].type}"
        return Step(*common, scalars.bits(op.results[0].type), scalars.function_of(op), meaning)

    def steps(block: ir.Block) -> Steps:
        *work, end = ops(block)
        needed.update(end.operands)
        kept = list(filter(None, map(step, reversed(work))))[::-1]
        return Steps(number(block.arguments), kept, number(end.operands))

    return steps(kernel.body)
