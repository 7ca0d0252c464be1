"""A block's tensors by name, and ops on them that are written with a letter for each axis."""

from __future__ import annotations

import functools
from collections.abc import Callable

from mlir import ir

from attnc.dialects import block
from attnc.ir import emit, reshapes, slices, types
from attnc.ir.structured import emit_empty, emit_generic, emit_matmul
from attnc.kernels.matmul.matmul_sizes import HAS_FEW_ROWS

_MERGED = {"w": "hd", "n": "chd"}


def split(axes: str) -> str:
    return "".join(_MERGED.get(axis, axis) for axis in axes)


class Named:
    """A tensor that the op does not take is made when it is first asked for, by the method of its
    name. All have their heads on an axis of their own."""

    def __init__(self, op: block.Block) -> None:
        self.op, taken = op, op.taken
        self.data = types.element(taken["x"].type)
        self.wide = types.accumulator(self.data)
        batch, length, _ = emit.sizes(taken["x"])
        past = emit.size(taken["cache"], 3) if "cache" in taken else 0
        self.sizes: dict[str, emit.Operand] = {"b": batch, "l": length, "p": past, **op.sizes}
        self.sizes["k"] = emit.add(past, length)
        self._known = {name: self._take(name, value) for name, value in taken.items()}

    def _take(self, name: str, value: ir.Value) -> ir.Value:
        if name in ("seed", "mask"):  # Attention checks the mask itself.
            return value
        axes = self.op.axes(name)
        self.checked(value, axes, name)
        if split(axes) == axes:
            return value
        return reshapes.expand_shape(value, _groups(axes), self.shape(split(axes)))

    def checked(self, value: ir.Value, axes: str, name: str = "a step") -> ir.Value:
        """The check also tells later passes which sizes are equal."""
        for number, axis in enumerate(axes):
            if axis in block.DYNAMIC:
                is_equal = emit.compare("eq", emit.size(value, number), self.sizes[axis])
                emit.check(is_equal, f"axis {number} of {name} does not fit the rest of the block")
        return value

    def has(self, name: str) -> bool:
        return name in self.op.taken

    def get(self, name: str) -> ir.Value | None:
        return self._known.get(name) if self.has(name) else None

    def __getitem__(self, name: str) -> ir.Value:
        if name not in self._known:
            self.op.require(hasattr(self, name), f"needs the operand '{name}' for what it gives")
            self._known[name] = getattr(self, name)()
        return self._known[name]

    def result(self, name: str, type_: ir.Type) -> ir.Value:
        value, axes = self[name], self.op.axes(name)
        if name != "d_mask":  # Its shape is the mask's own.
            value = self.added(split(axes), type_.element_type, (value, split(axes)))
        if split(axes) != axes:
            groups = reshapes.reassociation(_groups(axes))
            value = emit.value("tensor.collapse_shape", [value], type_, reassociation=groups)
        self.op.require(value.type == type_, f"{name} must be {value.type}, got {type_}")
        return value

    def of(self, name: str) -> tuple[ir.Value, str]:
        return self[name], split(self.op.axes(name))

    def shape(self, axes: str) -> list[emit.Operand]:
        return [self.sizes[axis] for axis in axes]

    def each(
        self,
        axes: str,
        scalar: ir.Type,
        compute: Callable[..., ir.Value],
        *inputs: tuple[ir.Value, str],
    ) -> ir.Value:
        """`compute` gets floats in the type of sums, and its result is rounded once."""

        def element(*values: ir.Value) -> ir.Value:
            wide = (emit.convert(x, self.wide) if types.is_float(x.type) else x for x in values)
            return emit.convert(compute(*wide), scalar)

        mapped = [(value, list(map(axes.index, own))) for value, own in inputs]
        return emit_generic(mapped, emit_empty(self.shape(axes), scalar), element)

    def added(self, axes: str, scalar: ir.Type, *inputs: tuple[ir.Value, str]) -> ir.Value:
        (first, own), *others = inputs
        if not others and (own, first.type.element_type) == (axes, scalar):
            return first
        return self.each(axes, scalar, lambda *xs: functools.reduce(emit.add, xs), *inputs)

    def matmul(
        self, axes: str, lhs: tuple[ir.Value, str], rhs: tuple[ir.Value, str], gain: float = 1.0
    ) -> ir.Value:
        """It sums over the axes that the result lacks, and is not rounded."""
        loops = "".join(dict.fromkeys(axes + lhs[1] + rhs[1]))
        factors = [(value, list(map(loops.index, own))) for value, own in (lhs, rhs)]
        total = emit_matmul(factors, self.shape(axes), len(loops), self.wide)
        if self.op.has("few_tokens") and "l" in axes:
            total.owner.attributes[HAS_FEW_ROWS] = ir.UnitAttr.get()
        if gain == 1:
            return total
        return self.each(axes, self.wide, lambda x: emit.mul(x, gain), (total, axes))

    def _ranges(self, axes: str, at: dict[str, slices.Range]) -> list[slices.Range]:
        return [at.get(axis, (0, self.sizes[axis], 1)) for axis in axes]

    def pick(self, whole: tuple[ir.Value, str], axis: str, number: int) -> ir.Value:
        """A view of one index along an axis."""
        ranges = self._ranges(whole[1], {axis: (number, 1, 1)})
        return slices.emit_slice(whole[0], ranges, [whole[1].index(axis)])

    def cut(self, whole: tuple[ir.Value, str], **at: slices.Range) -> ir.Value:
        return slices.emit_slice(whole[0], self._ranges(whole[1], at))

    def put(self, part: ir.Value, whole: tuple[ir.Value, str], **at: slices.Range) -> ir.Value:
        return slices.emit_insert(part, whole[0], self._ranges(whole[1], at))


def _groups(axes: str) -> list[list[int]]:
    return [[split(axes).index(part) for part in split(axis)] for axis in axes]
