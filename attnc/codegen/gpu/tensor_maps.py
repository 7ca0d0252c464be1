"""How TMA sees an array: the descriptors that the host encodes, and a kernel's coordinates in them.

The driver describes arrays of up to five axes, each of which steps over the whole of the one before
it. So the axes that a tile does not run along are folded into two, by their strides:

    (those with longer strides than the rows, the rows, those with shorter strides, the columns)

That serves any rank and any order of axes, and an axis with a stride of 0 simply drops out.
"""

from __future__ import annotations

import functools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from mlir import ir

from attnc.codegen.gpu.global_memory import Place
from attnc.dialects import rt, sched, tile
from attnc.ir import emit, memory, types
from attnc.targets.layouts import BLOCK_ROWS, CHUNK_BYTES

# Their heights. More kinds would take fewer copies, but more descriptors.
SHORT_BOXES = (tile.RUN_ROWS, 4, 1)
_WORDS = 16
_MOST_EXTENT = 2**31  # Of an axis of a descriptor.
_OUTSIDE = -(2**30)  # A coordinate at which a whole box is filled with zeros.


def descriptor_type() -> ir.Type:
    return memory.array_type(_WORDS, types.i64())


def aligned_columns(memref: ir.Value) -> emit.Operand:
    """The least stride that TMA allows between the rows of this array, in elements."""
    unit = CHUNK_BYTES // types.size_bytes(memref.type)
    return emit.mul(emit.maximum(emit.ceil_div(emit.size(memref, -1), unit), 1), unit)


class Rows(NamedTuple):
    """An array, seen as rows along `axis`."""

    memref: ir.Value
    axis: int

    @property
    def folded_axes(self) -> list[int]:
        return [axis for axis in range(self.memref.type.rank - 1) if axis != self.axis]


class TensorMap(NamedTuple):
    """A descriptor that copies boxes of `height` by `width` elements."""

    rows: Rows
    height: int
    width: int
    swizzled: bool
    written: bool
    once: bool

    @classmethod
    def all_for(cls, op: tile.Access) -> list[TensorMap]:
        """The descriptors that an op needs, from the tallest box down.

        TMA stops only at the end of an axis. An op with ends of its own covers the rows before
        one with shorter boxes, as does one that gathers runs.
        """
        written, swizzled = isinstance(op, tile.Store), op.tile_type.shape[0] > 1
        heights, axis = [BLOCK_ROWS if written else op.piece_rows], op.dims[0]
        if op.has_ends:
            heights += [height for height in SHORT_BOXES if height < heights[0]]
        if isinstance(op, sched.Send) and op.is_gathered:
            heights, axis = list(SHORT_BOXES), op.runs_along
        width = sched.slab_columns(op.tile_type) if swizzled else op.tile_type.shape[1]
        rows, once = Rows(op.memref, axis), isinstance(op, sched.Send) and op.once
        return [cls(rows, height, width, swizzled, written, once) for height in heights]

    @classmethod
    def all_in(cls, kernel: tile.Kernel) -> list[TensorMap]:
        if sched.CONSUMERS not in kernel.op.attributes:
            return []
        sends = sched.Send.all_in(kernel.op)
        copies = [op for op in sends if not op.is_gathered or op.channel_op.takes_runs]
        stores = [op for op in sched.tma_stores(kernel.op) if not op.is_gathered]
        return list(dict.fromkeys(x for op in (*copies, *stores) for x in cls.all_for(op)))

    def encode(self, folded: ir.Value) -> ir.Value:
        """Encode the descriptor on the host, for the view that `Folding.of` gives."""
        box = (
            [1, self.height, 1, self.width] if self.rows.folded_axes else [self.height, self.width]
        )
        return rt.TensorMap.of(
            memref=folded,
            descriptor=descriptor_type(),
            box=box,
            written=self.written,
            once=self.once,
            swizzled=self.swizzled,
        ).result


def repeated_rows(kernel: tile.Kernel) -> dict[Rows, int | None]:
    """The arrays that TMA copies, and how often each holds its row if the rows have a stride of 0.

    That is the one thing which TMA cannot be told, so `align-operands` copies such an array. A mask
    would grow quadratically, and gets only as many copies of its row as a box is tall, one after
    another. They stand for its last rows, and for all before those. Other arrays get None: they are
    copied whole, which spares the producer a clamp in each step.
    """
    maps = TensorMap.all_in(kernel)
    sends = sched.Send.all_in(kernel.op)
    whole = {send.memref for send in sends if sched.Mma.name in send.channel_op.readers}
    found: dict[Rows, int | None] = {}
    for rows in (tensor_map.rows for tensor_map in maps):
        own = [x for x in maps if x.rows.memref == rows.memref]
        is_whole = rows.memref in whole or any(x.written or x.rows != rows for x in own)
        found[rows] = None if is_whole else max(x.height for x in own)
    return found


class _Group(NamedTuple):
    """Some axes as one: its size and stride, and how many of its steps each of them takes."""

    size: ir.Value
    stride: ir.Value
    steps: list[ir.Value]

    @classmethod
    def of(
        cls, sizes: Sequence[emit.Operand], strides: Sequence[ir.Value], otherwise: emit.Operand
    ) -> _Group:
        """Fold the axes whose strides are not 0. If there is none, the stride is `otherwise`.

        Where the axes lie within each other, the shortest stride divides the rest. Where they do
        not, a power of two does.
        """
        bits = functools.reduce(emit.bit_or, strides)
        less_one = (emit.sub(stride, 1) for stride in strides)  # Unsigned, 0 is then the longest.
        least = emit.add(
            functools.reduce(functools.partial(emit.apply, "arith.minui"), less_one), 1
        )
        unit = emit.select(emit.compare("eq", bits, 0), otherwise, least)
        if len(strides) > 1:
            rests = functools.reduce(emit.bit_or, (emit.rem(stride, unit) for stride in strides))
            lowest_bit = emit.bit_and(bits, emit.sub(0, bits))
            unit = emit.select(emit.compare("eq", rests, 0), unit, lowest_bit)
        steps = [emit.div(stride, unit) for stride in strides]
        ends = (emit.mul(step, emit.sub(size, 1)) for step, size in zip(steps, sizes, strict=True))
        return cls(functools.reduce(emit.add, ends, 1), unit, steps)


@dataclass(frozen=True)
class Folding:
    """The i32 numbers that turn a place in an array into coordinates. The host passes them."""

    rows: Rows
    outer_steps: Sequence[ir.Value]  # For each of the folded axes.
    inner_steps: Sequence[ir.Value]
    skipped: ir.Value | None  # How many of the array's first rows its `repeated_rows` leave out.

    @classmethod
    def of(cls, rows: Rows, repeated: int | None) -> tuple[Folding, ir.Value]:
        """Fold an array, on the host. Also returns the view that its descriptors describe."""
        (base, offset, strides), sizes = memory.metadata(rows.memref), emit.sizes(rows.memref)
        # The stride of an axis of size 1 is arbitrary.
        strides = [
            emit.select(emit.compare("sgt", n, 1), x, 0)
            for n, x in zip(sizes, strides, strict=True)
        ]
        stride, count, pitch = strides[rows.axis], sizes[rows.axis], aligned_columns(rows.memref)
        repeats = emit.compare("eq", stride, 0)
        held = emit.select(repeats, emit.constant(emit.minimum(count, repeated or 1)), count)
        is_empty = emit.compare("eq", emit.constant(functools.reduce(emit.minimum, sizes)), 0)
        shape = [held, emit.select(is_empty, 0, emit.constant(sizes[-1]))]
        steps: list[emit.Operand] = [emit.select(repeats, pitch, stride), 1]
        groups = []
        if axes := rows.folded_axes:
            outer = [
                emit.select(emit.compare("ult", strides[i], stride), 0, strides[i]) for i in axes
            ]
            inner = [emit.sub(strides[i], x) for i, x in zip(axes, outer, strict=True)]
            groups = [
                _Group.of([sizes[i] for i in axes], own, otherwise)
                for own, otherwise in (
                    (outer, emit.mul(emit.maximum(held, 1), steps[0])),
                    (inner, pitch),
                )
            ]
            fits = emit.compare("sle", emit.maximum(*(x.size for x in groups)), _MOST_EXTENT)
            emit.check(fits, "an array's strides are too long and too uneven for TMA")
            shape = [groups[0].size, shape[0], groups[1].size, shape[1]]
            steps = [groups[0].stride, steps[0], groups[1].stride, 1]
        words = [*(step for group in groups for step in group.steps), emit.sub(count, held)]
        folding = cls.from_words(rows, repeated, (emit.convert(x, types.i32()) for x in words))
        return folding, memory.reinterpret(base, offset, shape, steps)

    @classmethod
    def from_words(cls, rows: Rows, repeated: int | None, words: Iterator[ir.Value]) -> Folding:
        """Make one from the numbers that a launch passes, taking as many as it needs."""
        outer, inner = ([next(words) for _ in rows.folded_axes] for _ in range(2))
        return cls(rows, outer, inner, next(words) if repeated else None)

    @property
    def words(self) -> list[ir.Value]:
        return [*self.outer_steps, *self.inner_steps, *filter(None, [self.skipped])]

    def corner(self, place: Place) -> Corner:
        """In the kernel, the coordinates of a place."""
        at, row = [place.at[axis] for axis in self.rows.folded_axes], place.at[self.rows.axis]
        outer, inner = (
            functools.reduce(emit.add, map(emit.mul, at, steps)) if at else None
            for steps in (self.outer_steps, self.inner_steps)
        )
        if self.skipped is not None:
            row = emit.maximum(emit.sub(row, self.skipped), 0)
        return Corner(outer, row, inner, place.at[-1])


class Corner(NamedTuple):
    """Where a box starts in its descriptor. An array of rank 2 has no `outer` and `inner`."""

    outer: ir.Value | None
    row: ir.Value
    inner: ir.Value | None
    column: ir.Value

    def only_if(self, is_inside: ir.Value) -> Corner:
        """The same corner, or else one from which a load gives zeros."""
        name = "row" if self.outer is None else "outer"
        return self._replace(**{name: emit.select(is_inside, getattr(self, name), _OUTSIDE)})

    def coordinates(self, down: emit.Operand, across: int) -> list[ir.Value]:
        """The coordinates of the box that lies so many rows and columns further on."""
        moved = self._replace(row=emit.add(self.row, down), column=emit.add(self.column, across))
        return [x for x in moved if x is not None]
