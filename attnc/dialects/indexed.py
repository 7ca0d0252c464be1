"""What the graph-level ops share: operands and results whose layout is in indexing maps."""

from __future__ import annotations

import functools
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from mlir import ir

from attnc.dialects.definition import Attribute, AttributeKind, Op, Operand, Result
from attnc.ir import emit, types

# The loop dims that follow the batch dims.
M, N, K1, K2 = -4, -3, -2, -1
# Where m holds the heads of a group: `m mod s0` and `m floordiv s0`, with s0 the group's size.
MEMBER, POSITION = -5, -6
# Axes that no map names. Pages or parts come first, and a part's (maximum, sum) last.
PAGE, PART, TERM = -7, -8, -9
SLOT = -10  # What k2 is within a page.
BLOCK, ENTRY = -11, -12  # The last axes of lists of keys: a block of queries, and its list.

_MEANINGS = {
    M: "the query length (m)",
    N: "the value dim (n)",
    K1: "the head dim (k1)",
    K2: "the key length (k2)",
    MEMBER: "the heads in a group",
    POSITION: "the query length",
    PAGE: "the number of pages",
    PART: "the number of parts",
    TERM: "the terms of an lse",
    SLOT: "the page size",
    BLOCK: "the blocks of queries",
    ENTRY: "the length of a list of keys",
}
FLOATS = ("f16", "bf16", "f32", "f64")

Axes = Sequence[int | None]


@dataclass(frozen=True)
class Mapped:
    """An operand or result with its indexing map.

    `axes` has the loop dim of each axis: a batch dim from 0 up, or one of the constants above. None
    is an axis of size 1 that is broadcast.
    """

    role: str
    value: ir.Value
    axes: tuple[int | None, ...]

    def indices(self, at: Mapping[int, emit.Operand]) -> list[emit.Operand]:
        """One for each axis, from a position along each loop dim."""
        return [0 if dim is None else at[dim] for dim in self.axes]


def describe_dim(dim: int) -> str:
    return _MEANINGS[dim] if dim < 0 else f"batch dim {dim}"


class IndexedOperand(Operand):
    """An operand that has an indexing map. These come before the others."""

    rank = 0


class IndexedResult(Result):
    """A result that has an indexing map."""


class Indexed(Op):
    """An op with `indexing_maps` over (batch dims..., `own_dims`...), one for each indexed
    field."""

    own_dims: ClassVar[tuple[int, ...]]
    indexing_maps = Attribute(
        AttributeKind("an array of affine maps", ir.ArrayAttr, list, ir.ArrayAttr.get)
    )

    @classmethod
    def build(cls, batch_rank: int, **fields: Any) -> Self:
        """As `of`, where each indexed field is a pair: its value or type, and its axes."""
        layouts = []
        for name, field in (*cls.values[Operand.side].items(), *cls.values[Result.side].items()):
            if isinstance(field, IndexedOperand | IndexedResult) and fields.get(name):
                fields[name], axes = fields[name]
                layouts.append(axes)
        return cls.of(**fields | {"indexing_maps": cls.maps_of(batch_rank, layouts)})

    def indexed_fields(self) -> dict[str, Any]:
        """What `build` takes to make a copy of it."""
        fields = self.fields()
        indexed = (x for x in (*self.inputs, *self.outputs) if x.role in fields)
        return fields | {x.role: (fields[x.role], x.axes) for x in indexed}

    @classmethod
    def maps_of(cls, batch_rank: int, layouts: Sequence[Axes]) -> ir.Attribute:
        dims = [*range(batch_rank), *cls.own_dims]
        exprs: dict[int | None, ir.AffineExpr] = {None: ir.AffineConstantExpr.get(0)}
        exprs |= {dim: ir.AffineDimExpr.get(position) for position, dim in enumerate(dims)}
        exprs.update([(SLOT, exprs.get(K2)), *_packed_exprs(batch_rank).items()])
        symbols = int(any(POSITION in axes for axes in layouts))
        maps = (
            ir.AffineMap.get(len(dims), symbols, [exprs[dim] for dim in axes if dim in exprs])
            for axes in layouts
        )
        return ir.ArrayAttr.get([ir.AffineMapAttr.get(map_) for map_ in maps])

    @functools.cached_property
    def maps(self) -> list[ir.AffineMap]:
        maps = self.indexing_maps
        are_maps = maps and all(isinstance(item, ir.AffineMapAttr) for item in maps)
        self.require(are_maps, "needs the attribute 'indexing_maps', an array of affine maps")
        return [item.value for item in maps]

    @property
    def batch_rank(self) -> int:
        return int(self.maps[0].n_dims) - len(self.own_dims)

    @property
    def inputs(self) -> list[Mapped]:
        """The operands that have maps."""
        return self._mapped(Operand.side, self.maps)

    @property
    def outputs(self) -> list[Mapped]:
        return self._mapped(Result.side, self.maps[len(self.maps) - len(self.op.results) :])

    def _mapped(self, side: str, maps: Sequence[ir.AffineMap]) -> list[Mapped]:
        named = [
            (name, value)
            for name, values in self.groups(side).items()
            if isinstance(self.values[side][name], IndexedOperand | IndexedResult)
            for value in values
        ]
        return [
            Mapped(name, value, tuple(self.with_unmapped(name, self.axes_of(name, map_))))
            for (name, value), map_ in zip(named, maps, strict=False)
        ]

    def with_unmapped(self, role: str, axes: Axes) -> Axes:
        """All of a tensor's axes, given those that its map names."""
        return axes

    def static_extent(self, dim: int) -> int | None:
        for mapped in (*self.inputs, *self.outputs):
            if dim in mapped.axes:
                extent = types.extents(mapped.value.type)[mapped.axes.index(dim)]
                if extent is not None:
                    return extent
        return None

    def axes_of(self, role: str, map_: ir.AffineMap) -> list[int | None]:
        axes: list[int | None] = []
        batch_rank = map_.n_dims - len(self.own_dims)
        for expr in map_.results:
            if isinstance(expr, ir.AffineDimExpr):
                dim = expr.position
                axes.append(dim if dim < batch_rank else self.own_dims[dim - batch_rank])
            elif isinstance(expr, ir.AffineConstantExpr) and expr.value == 0:
                axes.append(None)
            else:
                found = [dim for dim, own in _packed_exprs(batch_rank).items() if own == expr]
                self.require(found, f"{role} map may hold only dims and 0, got '{expr}'")
                axes += found
        return axes

    def verify_elements(self, mapped: Mapped, allowed: Sequence[object]) -> None:
        role, type_, names = mapped.role, mapped.value.type, list(map(str, allowed))
        is_tensor = isinstance(type_, ir.RankedTensorType)
        self.require(is_tensor, f"{role} must be a ranked tensor, got {type_}")
        self.require(
            str(type_.element_type) in names,
            f"{role} must have elements of {' or '.join(names)}, got {type_.element_type}",
        )

    def verify_map(self, mapped: Mapped, required: set[int], allowed: set[int]) -> None:
        """It may use any batch dim."""
        role, axes, type_ = mapped.role, mapped.axes, mapped.value.type
        shape = types.extents(type_) if isinstance(type_, ir.ShapedType) else []
        self.require(
            len(axes) == len(shape), f"{role} has rank {len(shape)} but its map has {len(axes)}"
        )
        dims = [dim for dim in axes if dim is not None]
        self.require(len(set(dims)) == len(dims), f"{role} map repeats a dim")
        for dim in sorted(required):
            self.require(dim in dims, f"{role} map must use {describe_dim(dim)}")
        for dim in dims:
            is_allowed = dim >= 0 or dim in allowed | required
            self.require(is_allowed, f"{role} map may not use {describe_dim(dim)}")
        for axis, (used, extent) in enumerate(zip(axes, shape, strict=True)):
            self.require(
                used is not None or extent == 1,
                f"{role} map broadcasts axis {axis}, whose size must be 1",
            )

    def verify_extents(self) -> None:
        for dim in range(self.batch_rank):
            sized = any(dim in mapped.axes for mapped in self.inputs)
            self.require(sized, f"has no operand that gives the size of {describe_dim(dim)}")
        seen: dict[int, tuple[str, int]] = {}
        for mapped in (*self.inputs, *self.outputs):
            shape = types.extents(mapped.value.type) if mapped.axes else []
            for used, extent in zip(mapped.axes, shape, strict=True):
                if used is not None and extent is not None:
                    role, first = seen.setdefault(used, (mapped.role, extent))
                    self.require(
                        first == extent,
                        f"has {first} in {role} but {extent} in {mapped.role} "
                        f"for {describe_dim(used)}",
                    )


def _packed_exprs(batch_rank: int) -> dict[int, ir.AffineExpr]:
    m, group = ir.AffineDimExpr.get(batch_rank), ir.AffineSymbolExpr.get(0)
    return {
        MEMBER: ir.AffineExpr.get_mod(m, group),
        POSITION: ir.AffineExpr.get_floor_div(m, group),
    }
