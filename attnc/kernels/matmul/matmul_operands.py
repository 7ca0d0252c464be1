"""Makes a matmul's operands memrefs with an axis for each dim, if it can in place."""

from __future__ import annotations

import functools
import itertools
from collections.abc import Sequence

from mlir import ir

from attnc.analysis.symbolic.tensors import Axes, Tensors, insert_unit_axis, is_viewable, walks_of
from attnc.analysis.symbolic.terms import Position, Term
from attnc.ir import emit, memory, types
from attnc.ir.rewrite import producer
from attnc.kernels.buffers import to_buffer
from attnc.kernels.matmul.found_matmul import Groups
from attnc.kernels.matmul.matmul_kernel import Operand

Runs = list[tuple[int | None, Axes]]  # For each dim in turn, the axes that make it.


def operand(
    tensors: Tensors, term: Term, groups: Groups, dims: Sequence[int], last: Sequence[Position]
) -> Operand:
    """A view must end in one of `last`, if any. A copy has any batch dims and then `dims`."""
    runs: Runs = []
    if is_viewable(term, last):
        tensor, axes = tensors.view(term)
        runs = _runs(axes, groups)
    if not runs or any(d is not None and list(filter(None, run)) != groups[d] for d, run in runs):
        batch = [dim for dim, own in groups.items() if dim >= 0 and own[0] in term.positions]
        runs = [(dim, [*groups[dim]]) for dim in (*batch, *dims) if groups[dim]]
        tensor = tensors.compute(term, [x for _, run in runs for x in run])
    elif producer(term.tensor) is None and _merges_axes(term, runs):
        buffer = _merged(to_buffer(tensor), [len(run) for _, run in runs])
        return _with_first(buffer, [dim for dim, _ in runs], dims)
    tensor = tensors.merge(tensor, [run for _, run in runs])
    return _with_first(tensor, [dim for dim, _ in runs], dims)


def _runs(axes: Axes, groups: Groups) -> Runs:
    """An axis of size 1 amid those of a dim joins them."""
    dim_of: dict[Position | None, int] = {x: dim for dim, own in groups.items() for x in own}

    def dim_at(axis: int) -> int | None:
        sides = (axes[axis::-1], axes[axis:])
        before, after = (dim_of.get(next(filter(None, side), None)) for side in sides)
        return before if before == after else None

    numbers = itertools.groupby(range(len(axes)), dim_at)
    return [(dim, [axes[i] for i in run]) for dim, run in numbers]


def _with_first(shaped: ir.Value, mapped: list[int | None], dims: Sequence[int]) -> Operand:
    """A factor with no rows gets one."""
    if len(dims) == 2 and dims[0] not in mapped:
        shaped = insert_unit_axis(shaped, len(mapped) - 1)
        mapped.insert(len(mapped) - 1, dims[0])
    return to_buffer(shaped), mapped


def _merges_axes(read: Term, runs: Runs) -> bool:
    """Whether some dim spans several axes of the tensor that is read."""
    digits = [set(walk.digits) for walk in walks_of(read) or []]
    return any(
        dim is not None and not any(own.issuperset(run) for own in digits) for dim, run in runs
    )


def _merged(array: ir.Value, counts: Sequence[int]) -> ir.Value:
    """Make each run of axes one. An argument's strides are known only when the module runs, so
    upstream would always copy it. This copies it only if they are uneven."""
    (base, offset, strides), sizes = memory.metadata(array), emit.sizes(array)
    runs = [
        range(end - n, end) for n, end in zip(counts, itertools.accumulate(counts), strict=True)
    ]
    merged = [emit.product([sizes[axis] for axis in run]) for run in runs]
    steps, are_even = [], []
    for run in runs:
        step, count = strides[run[-1]], sizes[run[-1]]
        for axis in reversed(run[:-1]):  # An axis of size 1 may have any stride.
            step = emit.select(emit.compare("eq", count, 1), strides[axis], step)
            follows = emit.compare("eq", strides[axis], emit.mul(step, count))
            are_even.append(emit.bit_or(follows, emit.compare("eq", sizes[axis], 1)))
            count = emit.mul(count, sizes[axis])
        steps.append(step)

    def copy() -> list[ir.Value]:
        buffer = emit.buffer(sizes, array.type.element_type)
        emit.operation("memref.copy", [array, buffer])
        return [as_merged(buffer, merged)]

    view = memory.reinterpret(base, offset, merged, steps)
    is_even = functools.reduce(emit.bit_and, are_even)
    return emit.branch(is_even, lambda: [view], copy, [view.type])[0]


def as_merged(contiguous: ir.Value, sizes: Sequence[emit.Operand]) -> ir.Value:
    """A new buffer with other sizes."""
    if [x if isinstance(x, int) else None for x in sizes] == types.extents(contiguous.type):
        return emit.as_strided(contiguous)
    return memory.row_major(contiguous, sizes)
