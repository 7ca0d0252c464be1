from __future__ import annotations

import itertools
import random
from collections import Counter
from dataclasses import dataclass

from mlir import ir

from attnc.analysis.checker import scalars
from attnc.analysis.checker.actor import MOST_STEPS, Actor, LongLoop
from attnc.analysis.checker.block import Block
from attnc.analysis.checker.cooperative import Warp
from attnc.analysis.checker.faults import EARLY_REUSE, Fault, describe
from attnc.analysis.checker.shared_memory import Span, staging
from attnc.analysis.checker.specialized import Specialized
from attnc.analysis.checker.steps import Step, Steps, steps_of
from attnc.dialects import sched, tile
from attnc.dialects.definition import Op
from attnc.ir import types
from attnc.ir.diagnostics import error, remark
from attnc.ir.rewrite import walk
from attnc.passes.base import Pass

_SCHEDULES: dict[str, type[Actor]] = {sched.CONSUMERS: Specialized, sched.WARPS: Warp}
# Inputs that make a loop longer than this are drawn again. The later limits serve static sizes.
_STEP_LIMITS = (*[16] * 20, 128, MOST_STEPS)
# Runs go on, up to this many times those asked for, until each op has been in this share of them.
_PATIENCE, _LEAST_SHARE = 10, 0.25
_ADVICE = "lower the module for a chip with --until schedule first"


@dataclass(frozen=True)
class CheckSchedule(Pass):
    """Run the GPU schedule in random orders, to find deadlocks, early reads and early reuse.

    It changes nothing. Each run has a seed, from `seed` up, which decides the kernel's inputs, the
    tasks of one block, and when each thread moves and each copy, matmul and store finishes.
    """

    flag = "check-schedule"
    runs: int = 100
    seed: int = 0

    def __post_init__(self) -> None:
        if not self.runs:
            raise ValueError("check-schedule: runs must be at least 1")

    def run(self, module: ir.Module) -> None:
        kernels = tile.Kernel.all_in(module)
        if not kernels:
            raise error(module.operation, f"there is no GPU schedule to check: {_ADVICE}")
        for kernel in kernels:
            self._check(kernel)

    def _check(self, kernel: tile.Kernel) -> None:
        schedule, steps = _schedule_of(kernel), steps_of(kernel)
        _check_places(kernel)
        visits = Counter(dict.fromkeys(steps.scheduled(), 0))
        for run in range(self.runs * _PATIENCE):
            if run >= self.runs and all(n >= self.runs * _LEAST_SHARE for n in visits.values()):
                return
            visits.update(_run(kernel, schedule, steps, self.seed + run))
        for step in (step for step, count in visits.items() if not count):
            remark(step.op, f"no run reached this {step.name}, so it is not checked")


def _schedule_of(kernel: tile.Kernel) -> type[Actor]:
    attributes = kernel.op.attributes
    chosen = [name for name in _SCHEDULES if name in attributes]
    if len(chosen) != 1 or sched.SHARED_BYTES not in attributes or walk(kernel.op, "scf.forall"):
        raise error(kernel.op, f"@{kernel.name} has no whole GPU schedule to check: {_ADVICE}")
    for name in (*chosen, sched.SHARED_BYTES):
        least = int(name in chosen)
        if not isinstance(attributes[name], ir.IntegerAttr) or attributes[name].value < least:
            raise error(kernel.op, f"{name} must be an integer of at least {least}")
    return _SCHEDULES[chosen[0]]


def _check_places(kernel: tile.Kernel) -> None:
    """Check that all lies within the kernel's shared memory, and that nothing lies on a barrier.

    Buffers may take turns at the same bytes, which the runs check.
    """
    buffers, barriers = [], []
    for op in walk(kernel.op, *Op.registry):
        view = Op.registry[op.name](op)
        if isinstance(view, sched.Ring):
            buffers.append(_span(view, "offset", view.size_bytes))
            if sched.CONSUMERS in kernel.op.attributes:
                barriers.append(_span(view, "barriers", view.barrier_bytes))
        elif isinstance(view, sched.StagedStore | sched.Stage):
            buffers.append(staging(view))
    size = kernel.op.attributes[sched.SHARED_BYTES].value
    for span in (*buffers, *barriers):
        if span.start < 0 or span.end > size:
            place = f"bytes {span.start} to {span.end} of shared memory"
            raise error(span.owner, f"{describe(span.owner)} takes {place}; the kernel has {size}")
    for own, other in itertools.product(barriers, (*buffers, *barriers)):
        if own is not other and own.overlaps(other):
            details = f"{describe(other.owner)} lies on the barriers of {describe(own.owner)}"
            raise error(other.owner, f"{EARLY_REUSE}: {details}")


def _span(op: Op, attribute: str, size: int) -> Span:
    start = getattr(op, attribute)
    op.require(start is not None, f"has no '{attribute}' yet: {_ADVICE}")
    return Span(start, start + size, op.op)


def _run(kernel: tile.Kernel, schedule: type[Actor], steps: Steps, seed: int) -> set[Step]:
    """Run one block of the kernel once. Returns the ops that it reached."""
    dice = random.Random(seed)
    for most_steps in _STEP_LIMITS:
        block = Block(dice, most_steps)
        arguments = [
            x if types.is_memref(x.type) else block.size() % 2 ** scalars.bits(x.type)
            for x in kernel.body.arguments
        ]
        actors = schedule.all_in(kernel, block)
        try:
            block.order.run({actor.name: actor.run(steps, arguments) for actor in actors})
            for actor in actors:
                actor.finish()
            return block.reached
        except LongLoop as loop:
            too_long = loop.op
        except Fault as fault:
            inputs = "".join(f", %arg{i} = {x}" for i, x in enumerate(arguments) if type(x) is int)
            raise error(fault.op, f"{fault} [@{kernel.name}, seed={seed}{inputs}]") from None
    raise error(too_long, f"check-schedule cannot run a loop of more than {MOST_STEPS} steps")
