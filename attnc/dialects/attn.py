"""The graph level: attention on tensors. Saved modules of this level are a public format."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.dialects import emit, types
from attnc.dialects.definition import Op
from attnc.dialects.diagnostics import error
from attnc.dialects.rewrite import body, constant_of, enclosing, ops, symbols
from attnc.dialects.tile import is_elementwise

VERSION = 1
_VERSION_ATTRIBUTE = "attn.version"

# The loop dims that follow the batch dims, counted from the end.
M, N, K1, K2 = -4, -3, -2, -1
_DIM_NAMES = {M: "m", N: "n", K1: "k1", K2: "k2"}
_DIM_MEANINGS = {M: "query length", N: "value dim", K1: "head dim", K2: "key length"}

# For each role: the dims that its map must use, and those that it may use, beside batch dims.
_ROLE_DIMS: dict[str, tuple[set[int], set[int]]] = {
    "query": ({M, K1}, {M, K1}),
    "key": ({K2, K1}, {K2, K1}),
    "value": ({K2, N}, {K2, N}),
    "scale": (set(), set()),
    "mask": (set(), {M, K2}),
    "result": ({M, N}, {M, N}),
    "lse": ({M}, {M}),
}

Axes = Sequence[int | None]


@dataclass(frozen=True)
class Mapped:
    """An operand or result with its indexing map.

    `axes` has the loop dim of each axis: a batch dim from 0 up, or M, N, K1 or K2. None is an axis
    of size 1 that is broadcast.
    """

    role: str
    value: ir.Value
    axes: tuple[int | None, ...]


def describe_dim(dim: int) -> str:
    return f"the {_DIM_MEANINGS[dim]} ({_DIM_NAMES[dim]})" if dim < 0 else f"batch dim {dim}"


class Attention(Op):
    """`softmax(scale * query @ key^T + mask) @ value`, and optionally the log-sum-exp.

    Operands: query, key, value, scale and an optional mask, which have indexing maps over (batch
    dims..., m, n, k1, k2) as the results do; an i64 seed if there is a `dropout_p`; the offsets of
    queries and of keys if it is `packed`; then the captures of its functions. `score_fn`, `mask_fn`
    and `sink_fn` name those. docs/graph-ir.md has the details.
    """

    name = "attn.attention"

    @classmethod
    def build(
        cls,
        batch_rank: int,
        inputs: Sequence[tuple[ir.Value, Axes]],
        results: Sequence[tuple[ir.Type, Axes]],
        functions: Mapping[str, str] | None = None,
        captures: Sequence[ir.Value] = (),
        dropout: tuple[float, ir.Value] | None = None,
        offsets: Sequence[ir.Value] = (),
    ) -> Attention:
        count = batch_rank + len(_DIM_NAMES)

        def to_map(axes: Axes) -> ir.Attribute:
            exprs = [
                ir.AffineConstantExpr.get(0) if dim is None else ir.AffineDimExpr.get(dim % count)
                for dim in axes
            ]
            return ir.AffineMapAttr.get(ir.AffineMap.get(count, 0, exprs))

        return cls.create(
            [*(value for value, _ in inputs), *(dropout or ())[1:], *offsets, *captures],
            [type_ for type_, _ in results],
            indexing_maps=ir.ArrayAttr.get([to_map(axes) for _, axes in (*inputs, *results)]),
            packed=bool(offsets),
            **{key: ir.FlatSymbolRefAttr.get(name) for key, name in (functions or {}).items()},
            dropout_p=None if dropout is None else ir.FloatAttr.get_f64(dropout[0]),
        )

    @property
    def maps(self) -> list[ir.AffineMap]:
        maps = list(self.attribute("indexing_maps", ir.ArrayAttr, "an array of affine maps"))
        are_maps = all(isinstance(item, ir.AffineMapAttr) for item in maps)
        self.require(are_maps, "needs the attribute 'indexing_maps', an array of affine maps")
        return [item.value for item in maps]

    @property
    def batch_rank(self) -> int:
        return int(self.maps[0].n_dims) - len(_DIM_NAMES)

    @property
    def _input_count(self) -> int:
        return len(self.maps) - len(self.op.results)

    @property
    def inputs(self) -> list[Mapped]:
        """Query, key, value, scale and, if there is one, the mask."""
        count = self._input_count
        roles = ("query", "key", "value", "scale", "mask")[:count]
        return list(map(self._mapped, roles, self.operands, self.maps[:count]))

    @property
    def outputs(self) -> list[Mapped]:
        """The result and, if it is wanted, the log-sum-exp."""
        maps = self.maps[self._input_count :]
        return list(map(self._mapped, ("result", "lse"), self.op.results, maps))

    @property
    def offsets(self) -> list[ir.Value]:
        return self.operands[self._input_count + self.has("dropout_p") :][: 2 * self.has("packed")]

    @property
    def captures(self) -> list[ir.Value]:
        return self.operands[self._input_count + self.has("dropout_p") + len(self.offsets) :]

    @property
    def index_count(self) -> int:
        """Of the indices that a function takes before the positions."""
        return self.has("packed") + self.batch_rank

    @property
    def dropout(self) -> tuple[float, ir.Value] | None:
        """The probability and the seed."""
        if not self.has("dropout_p"):
            return None
        probability = self.attribute("dropout_p", ir.FloatAttr, "a float").value
        self.require(0 <= probability <= 1, f"dropout_p must be from 0 to 1, got {probability}")
        seeds = self.operands[self._input_count :][:1]
        self.require([x.type for x in seeds] == [types.i64()], "needs an i64 seed for dropout_p")
        return probability, seeds[0]

    @property
    def function_roles(self) -> list[str]:
        return [role for role in ("score", "mask", "sink") if self.has(f"{role}_fn")]

    def function(self, role: str) -> ir.Operation:
        name = self.attribute(f"{role}_fn", ir.FlatSymbolRefAttr, "a symbol").value
        found = symbols(enclosing(self.op, "builtin.module")).get(name)
        defined = found is not None and found.name == "func.func" and len(found.regions[0].blocks)
        self.require(defined, f"names the {role} function @{name}, which is not defined")
        return found

    def static_extent(self, dim: int) -> int | None:
        for mapped in (*self.inputs, *self.outputs):
            if dim in mapped.axes:
                extent = types.extents(mapped.value.type)[mapped.axes.index(dim)]
                if extent is not None:
                    return extent
        return None

    def _mapped(self, role: str, value: ir.Value, map_: ir.AffineMap) -> Mapped:
        axes: list[int | None] = []
        batch_rank = self.batch_rank
        for expr in map_.results:
            if isinstance(expr, ir.AffineDimExpr):
                dim = expr.position
                axes.append(dim if dim < batch_rank else dim - map_.n_dims)
            else:
                is_zero = isinstance(expr, ir.AffineConstantExpr) and expr.value == 0
                self.require(is_zero, f"{role} map may hold only dims and 0, got '{expr}'")
                axes.append(None)
        return Mapped(role, value, tuple(axes))

    def verify(self) -> None:
        super().verify()
        self._verify_counts()
        self._verify_types()
        for mapped in (*self.inputs, *self.outputs):
            self._verify_map(mapped)
        self._verify_extents()
        _ = self.dropout
        self._verify_packing()
        self.require(self.function_roles or not self.captures, "has captures but no function")
        for role in self.function_roles:
            self._verify_function(role)

    def _verify_counts(self) -> None:
        results, operands = len(self.op.results), len(self.op.operands)
        self.require(results in (1, 2), f"needs 1 or 2 results, got {results}")
        self.require(operands >= 4, f"needs query, key, value and scale, got {operands} operands")
        wanted = [count + results for count in (4, 5) if count <= operands]
        found = len(self.maps)
        self.require(found in wanted, f"needs {' or '.join(map(str, wanted))} maps, got {found}")
        self.require(
            self.batch_rank >= 0
            and all(m.n_dims == self.maps[0].n_dims and not m.n_symbols for m in self.maps),
            "maps must all range over the same (batch dims..., m, n, k1, k2), without symbols",
        )

    def _verify_types(self) -> None:
        data = types.element(self.operands[0].type)
        for mapped in (*self.inputs, *self.outputs):
            role, type_ = mapped.role, mapped.value.type
            if role == "scale":
                self.require(isinstance(type_, ir.FloatType), f"scale must be a float, got {type_}")
                continue
            is_tensor = isinstance(type_, ir.RankedTensorType)
            self.require(is_tensor, f"{role} must be a ranked tensor, got {type_}")
            floats = ["f16", "bf16", "f32", "f64"]
            allowed = {
                "query": floats,
                "mask": ["i1", *floats],
                "lse": [str(types.accumulator(data))],
            }.get(role, [str(data)])
            self.require(
                str(type_.element_type) in allowed,
                f"{role} must have elements of {' or '.join(allowed)}, got {type_.element_type}",
            )

    def _verify_map(self, mapped: Mapped) -> None:
        role, axes = mapped.role, mapped.axes
        shape = [] if role == "scale" else types.extents(mapped.value.type)
        self.require(
            len(axes) == len(shape), f"{role} has rank {len(shape)} but its map has {len(axes)}"
        )
        dims = [dim for dim in axes if dim is not None]
        self.require(len(set(dims)) == len(dims), f"{role} map repeats a dim")
        required, allowed = _ROLE_DIMS[role]
        if role in ("result", "lse"):
            required = required | set(range(self.batch_rank))
        for dim in sorted(required):
            self.require(dim in dims, f"{role} map must use {describe_dim(dim)}")
        for dim in dims:
            self.require(dim >= 0 or dim in allowed, f"{role} map may not use {describe_dim(dim)}")
        for axis, (used, extent) in enumerate(zip(axes, shape, strict=True)):
            self.require(
                used is not None or extent == 1,
                f"{role} map broadcasts axis {axis}, whose size must be 1",
            )

    def _verify_extents(self) -> None:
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

    def _verify_packing(self) -> None:
        if self.has("packed"):
            found = [x.type for x in self.offsets if isinstance(x.type, ir.RankedTensorType)]
            fits = [x.rank == 1 and x.element_type in (types.i32(), types.i64()) for x in found]
            self.require(fits == [True] * 2, "needs two offsets: 1-D tensors of i32 or i64")
            self.require(len(self.inputs) == 4, "cannot have both packed sequences and a mask")

    def _verify_function(self, role: str) -> None:
        function, real = self.function(role), types.accumulator(self.operands[0].type)
        captures = [x.type for x in self.captures]
        self.require(
            all(x == types.i32() or isinstance(x, ir.RankedTensorType) for x in captures),
            "captures must be i32 or ranked tensors",
        )
        inputs = [*[real] * (role == "score"), *[types.i32()] * (self.index_count + 4), *captures]
        wanted = ir.FunctionType.get(inputs, [types.i1() if role == "mask" else real])
        found = function.attributes["function_type"].value
        self.require(found == wanted, f"needs a {role} function of type {wanted}, got {found}")
        for op in ops(body(function)):
            is_scalar = not any(isinstance(x.type, ir.ShapedType) for x in op.results)
            is_size = op.name == "tensor.dim" and constant_of(op.operands[1]) is not None
            is_read = is_size or op.name in ("tensor.extract", "func.return")
            if not is_read and not (is_elementwise(op) and is_scalar):
                message = "may hold only scalar arithmetic and reads of its captures"
                raise error(op, f"a {role} function {message}, not '{op.name}'")


def stamp_version(module: ir.Module) -> None:
    module.operation.attributes[_VERSION_ATTRIBUTE] = emit.attribute(VERSION)


def verify_version(module: ir.Module) -> None:
    if _VERSION_ATTRIBUTE not in module.operation.attributes:
        return
    found = module.operation.attributes[_VERSION_ATTRIBUTE]
    if not isinstance(found, ir.IntegerAttr) or found.value != VERSION:
        shown = getattr(found, "value", found)
        message = f"the module has format version {shown}, and this attnc reads version {VERSION}"
        raise error(module.operation, message)
