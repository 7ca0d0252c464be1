"""The tasks of a decode op: which rows each one has, and which part of their keys.

A sequence has a task for each of its lines (`workload.py`), each tile of rows and each part
(`plans.py`). On the CPU a task may be a team that takes several neighbouring lines (`teams.py`).
"""

from __future__ import annotations

from typing import NamedTuple

from mlir import ir

from attnc import targets
from attnc.dialects.indexed import M, N
from attnc.ir import emit
from attnc.ir.sections import in_sections
from attnc.kernels.attention.plans import EvenPlan, TablePlan
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Position, Rows
from attnc.kernels.attention.workload import Workload

_SECTION = 384  # Tasks that run longest first, and whose keys stay in the L2 cache together.


class Task(NamedTuple):
    """What one member of a task's team does."""

    slot: ir.Value  # Those of a tile's parts follow one another.
    rows: Rows
    at: Position
    row_tile: emit.Operand  # The number that `locate_rows` has for its rows.
    part: ir.Value
    parts: ir.Value


class WorkList:
    """Made on the host. The members of its split tasks have at most `most_slots` results."""

    def __init__(self, problem: Problem, workers: ir.Value, target: targets.Target) -> None:
        self._load = load = Workload(problem, workers, target)
        self.plan = EvenPlan(load) if load.is_even else TablePlan(load)
        self.has_teams = load.has_teams
        self.most_slots = emit.mul(self.plan.most_split, load.full_team)

    def number_at(self, turn: ir.Value) -> ir.Value:
        """That of the task that starts `turn`-th."""
        mixing = self.plan.mixing()
        return mixing.task_at(turn) if mixing else turn

    def task(self, number: ir.Value, member: emit.Operand) -> Task:
        problem, entry = self._load.problem, self.plan.entry(number)
        height = problem.size(M)
        own_tile, part = emit.delinearize(emit.sub(number, entry.first_task), [None, entry.parts])
        queries = problem.offsets[0].span(entry.sequence) if problem.offsets else None
        rows = problem.extent[M] if queries is None else emit.mul(queries.length, problem.group)
        length = emit.maximum(problem.tiling.count(rows), 1)
        if problem.op.many_rows:
            per_section = emit.ceil_div(_SECTION, length)
            if mixing := self.plan.mixing():  # The thin tasks soon push a line's keys out of there.
                per_section = emit.select(mixing.is_active(), 1, per_section)
            line, place = in_sections(
                own_tile,
                emit.div(self._load.line_count, self.plan.team_size()),
                length,
                per_section,
            )
        else:
            line, place = emit.delinearize(own_tile, [None, length])
        row_tile = emit.constant(
            emit.sub(emit.sub(length, 1), place)
        )  # The last rows see the most.
        slot = number
        if self._load.has_teams:
            size = self.plan.team_size()
            line = emit.add(emit.mul(line, size), member)
            first = emit.mul(emit.sub(number, part), size)
            slot = emit.add(emit.add(first, emit.mul(member, entry.parts)), part)
        indices = emit.delinearize(line, [emit.maximum(x, 1) for x in self._load.lines.values()])
        at: Position = {0: entry.sequence} | dict(zip(self._load.lines, indices, strict=True))
        at[M] = problem.tiling.first_row(row_tile)
        at[N] = 0 if problem.is_one_tile(N) else emit.mul(at[N], problem.size(N))
        if queries is not None:
            start = problem.offsets[0].first_slot(entry.sequence, queries.start, height)
            row_tile = emit.sub(emit.sub(problem.row_tiles(), 1), emit.add(start, row_tile))
        found = Rows.of(problem, entry.sequence, [at[dim] for dim in problem.batch], at[M])
        return Task(slot, found, at, row_tile, part, entry.parts)
