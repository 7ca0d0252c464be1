"""The gather with dynamic sizes, and the scatter, which StableHLO's own lowering lacks."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import NamedTuple

from mlir import ir

from attnc.frontend.stablehlo.axes import axes_in
from attnc.frontend.stablehlo.sizes import indices_in
from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import body, ops, terminator
from attnc.ir.structured import emit_empty, emit_generic, emit_position

_COMBINERS = {
    "stablehlo.add": emit.add,
    "stablehlo.multiply": emit.mul,
}


class _Windows(NamedTuple):
    """Slices of a tensor that start at given indices, and are laid side by side in another."""

    indices: ir.Value
    window: list[int]  # The other tensor's axes that run along a slice. The rest are the indices'.
    dropped: list[int]  # The tensor's axes on which a slice has one element, and no axis.
    batch: list[int]  # Its axes that go with those of the indices.
    index_batch: list[int]
    indexed: list[int]  # Its axis for each component of an index.
    components: int  # The indices' axis for those.

    @classmethod
    def of(cls, op: ir.Operation, attribute: str, fields: str) -> _Windows:
        listed, indices = axes_in(op, attribute), op.operands[1]
        if not indices.type.element_type.is_signless:
            raise error(op, f"'{op.name}' is not supported with unsigned indices")
        window, dropped, batch, index_batch, indexed = (listed[x] for x in fields.split())
        return cls(
            indices, window, dropped, batch, index_batch, indexed, sum(listed["index_vector_dim"])
        )

    def spanned(self, rank: int) -> list[int]:
        """The tensor's axis for each of `window`."""
        return [axis for axis in range(rank) if axis not in (*self.dropped, *self.batch)]

    def place(self, at: Sequence[ir.Value], rank: int) -> list[tuple[emit.Operand, emit.Operand]]:
        """For an element of the other tensor: on each axis, its slice's start and its offset."""
        outer = [x for axis, x in enumerate(at) if axis not in self.window]
        split, has_axis = self.components, self.components < self.indices.type.rank
        starts: dict[int, emit.Operand] = {}
        for component, axis in enumerate(self.indexed):
            index = emit.load(self.indices, *outer[:split], *[component] * has_axis, *outer[split:])
            starts[axis] = emit.convert(index, types.index())
        within = dict(zip(self.spanned(rank), (at[axis] for axis in self.window), strict=True))
        within |= {
            a: outer[b - (b > split)] for a, b in zip(self.batch, self.index_batch, strict=True)
        }
        return [(starts.get(axis, 0), within.get(axis, 0)) for axis in range(rank)]


def gather(op: ir.Operation) -> ir.Value:
    """A start is moved so that its slice lies inside the tensor."""
    fields = (
        "offset_dims collapsed_slice_dims operand_batching_dims start_indices_batching_dims "
        "start_index_map"
    )
    source, windows = op.operands[0], _Windows.of(op, "dimension_numbers", fields)
    spans, result = indices_in(op.operands[2]), op.results[0].type
    along = (spans[axis] for axis in windows.spanned(source.type.rank))
    across = (n for axis, n in enumerate(emit.sizes(windows.indices)) if axis != windows.components)
    sizes = [next(along if axis in windows.window else across) for axis in range(result.rank)]
    sizes = [x if n is None else n for x, n in zip(sizes, types.extents(result), strict=True)]
    room = [emit.sub(size, span) for size, span in zip(emit.sizes(source), spans, strict=True)]

    def element() -> ir.Value:
        at = windows.place([emit_position(i) for i in range(result.rank)], source.type.rank)
        starts = (
            x if isinstance(x, int) else emit.minimum(emit.maximum(x, 0), last)
            for (x, _), last in zip(at, room, strict=True)
        )
        return emit.load(
            source, *(emit.add(start, x) for start, (_, x) in zip(starts, at, strict=True))
        )

    return emit_generic([], emit_empty(sizes, result.element_type), element)


def scatter(op: ir.Operation) -> ir.Value:
    """The updates are applied in order. As in XLA, a slice that sticks out is dropped."""
    if len(op.operands) != 3:
        raise error(op, f"'{op.name}' is not supported on several tensors at once")
    fields = (
        "update_window_dims inserted_window_dims input_batching_dims "
        "scatter_indices_batching_dims scatter_dims_to_operand_dims"
    )
    original, _, updates = op.operands
    windows, rank = _Windows.of(op, "scatter_dimension_numbers", fields), original.type.rank
    counts, sizes = emit.sizes(updates), emit.sizes(original)
    spans = dict(zip(windows.spanned(rank), (counts[axis] for axis in windows.window), strict=True))

    def update(number: ir.Value, tensor: ir.Value) -> list[ir.Value]:
        at = list(map(emit.constant, emit.delinearize(number, counts)))
        place, inside = windows.place(at, rank), [emit.constant(True, types.i1())]
        for axis in windows.indexed:
            last = emit.sub(sizes[axis], spans.get(axis, 1))
            inside += [
                emit.compare("sge", place[axis][0], 0),
                emit.compare("sle", place[axis][0], last),
            ]
        index = [emit.constant(emit.add(*pair)) for pair in place]

        def write() -> list[ir.Value]:
            new = _combined(op, emit.load(tensor, *index), emit.load(updates, *at))
            return [emit.value("tensor.insert", [new, tensor, *index], tensor.type)]

        return emit.branch(
            functools.reduce(emit.bit_and, inside), write, lambda: [tensor], [tensor.type]
        )

    return emit.loop(0, emit.product(counts), 1, [original], update)[0]


def _combined(op: ir.Operation, old: ir.Value, new: ir.Value) -> ir.Value:
    block = body(op)
    *steps, end = ops(block)
    if not steps and list(end.operands) == [block.arguments[1]]:
        return new
    is_plain = len(steps) == 1 and set(steps[0].operands) == set(block.arguments)
    is_plain = is_plain and list(terminator(block).operands) == list(steps[0].results)
    if (
        not is_plain
        or steps[0].name not in _COMBINERS
        or not (types.is_float(old.type) or str(old.type) in ("i32", "i64"))
    ):
        raise error(op, f"'{op.name}' is supported only where it sets, adds or multiplies")
    return _COMBINERS[steps[0].name](old, new)
