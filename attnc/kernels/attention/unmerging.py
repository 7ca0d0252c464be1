"""Attends again, one list of keys at a time, if merging them may have spread a NaN.

In a merged list's step, a row that lacks the block gives its values a weight of zero. That hides
all but those that are NaN or infinite. Where no row met one, this kernel's few tasks end at once.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from mlir import ir

from attnc.dialects import tile
from attnc.dialects.indexed import K2, M, N
from attnc.ir import emit
from attnc.kernels import buffers
from attnc.kernels.attention.bad_indices import BadIndices
from attnc.kernels.attention.column_steps import ColumnSteps
from attnc.kernels.attention.forward import Forward, store_results
from attnc.kernels.attention.merged_lists import bit_of
from attnc.kernels.attention.problem import Problem
from attnc.kernels.attention.rows import Rows, locate_rows, tile_tasks


@dataclass(frozen=True, kw_only=True)
class _MemberRows(Rows):
    """The rows of one member of a merged list. To them, the others' entries are -1."""

    bit: ir.Value

    @property
    def end(self) -> emit.Operand:
        return emit.minimum(super().end, emit.add(self.first, self.problem.list_rows))

    def member_bits(self) -> ir.Value:
        return emit.broadcast(self.bit, [self.shape[0], 1])

    def listed_tile(self, place: ir.Value) -> ir.Value:
        members = self.members(emit.div(place, self.problem.block_span(K2)))
        is_own = emit.compare("ne", emit.bit_and(members, self.bit), 0)
        return emit.select(is_own, super().listed_tile(place), tile.MAX_EXTENT)


def emit_unmerging_kernel(problem: Problem) -> None:
    """After the kernels that go along the merged lists. It overwrites their results."""
    merged, steps, bad = problem.merged, ColumnSteps(problem), BadIndices(problem)
    assert merged is not None
    counts = [*(problem.extent[dim] for dim in problem.batch), problem.row_tiles(), merged.together]
    buffers.check_limit(problem.op, "the number of lists in all the heads", emit.product(counts))
    tasks = merged.running
    with (
        tile_tasks("attention_unmerged", problem, [], [N], tasks) as (at, indices),
        emit.when(merged.met_nan()),
        emit.each(indices[-1], emit.constant(emit.product(counts)), tasks) as number,
    ):
        *batch, row_tile, member = emit.delinearize(number, counts)
        with locate_rows(problem, batch, row_tile) as shared:
            first = emit.add(shared.first, emit.mul(member, problem.list_rows))
            rows = _MemberRows(**vars(replace(shared, first=first)), bit=bit_of(member))
            with emit.when(emit.compare("slt", first, shared.end)):
                task = Forward(rows, at | dict(enumerate(batch)) | {M: first}, bad)
                store_results(rows, task.at, task.attend(steps.of(rows, row_tile), task.sink()))
