"""The graph level: attention on tensors. Saved modules of this level are a public format."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from mlir import ir

from attnc.dialects.indexed import (
    FLOATS,
    K1,
    K2,
    MEMBER,
    PAGE,
    PART,
    POSITION,
    SLOT,
    TERM,
    Axes,
    Indexed,
    M,
    Mapped,
    N,
)
from attnc.dialects.tile import is_elementwise
from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import (
    attributes_of,
    body,
    constant_of,
    current_module,
    enclosing,
    fresh_symbol,
    ops,
    symbols,
)

VERSION = 1
_VERSION_ATTRIBUTE = "attn.version"

LEAST_PAGE = 16
DECODE_QUERIES = 16  # The most queries that are tiled for decoding.
DETERMINISTIC_KEYS = 512  # The fewest in a part of a `deterministic` op, except the last.
# On the op: a bool that says whether it has that few, where its types do not.
FEW_QUERIES = "attn.few_queries"
RING_ORDERS = ("contiguous", "zigzag")


class Attention(Indexed):
    """`softmax(scale * query @ key^T + mask) @ value`, and optionally the log-sum-exp.

    Operands: query, key, value, scale and an optional mask, which have indexing maps over (batch
    dims..., m, n, k1, k2) as the results do; then the groups of `_group_sizes`; then the captures
    of the functions that `score_fn`, `mask_fn` and `sink_fn` name. docs/graph-ir.md has details.

    The passes for decoding add forms that are not part of the saved format. `decode` asks for tiles
    of few rows. `split` and maps that pack heads are described by the passes that make them.
    So are `partial` and `resumes`. With `terms`, the lse is its (maximum, sum) along a last axis.
    """

    name = "attn.attention"
    own_dims = (M, N, K1, K2)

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
        cache: Sequence[ir.Value] = (),
        **attributes: Any,
    ) -> Attention:
        """`cache` is the key lengths, and for a paged cache its table."""
        return cls.create(
            [*(value for value, _ in inputs), *(dropout or ())[1:], *offsets, *cache, *captures],
            [type_ for type_, _ in results],
            indexing_maps=cls.maps_of(batch_rank, [axes for _, axes in (*inputs, *results)]),
            packed=bool(offsets),
            key_lengths=bool(cache),
            paged=len(cache) > 1,
            **{key: ir.FlatSymbolRefAttr.get(name) for key, name in (functions or {}).items()},
            dropout_p=None if dropout is None else ir.FloatAttr.get_f64(dropout[0]),
            **attributes,
        )

    def remapped(
        self,
        batch_rank: int,
        input_axes: Sequence[Axes],
        results: Sequence[tuple[ir.Type, Axes]],
        parts: Sequence[ir.Value] | None = None,
    ) -> Attention:
        """A copy with other maps and results, and perhaps split into `parts`."""
        parts = self.parts if parts is None else parts
        first = self.operands[: len(self.operands) - len(self.parts) - len(self.captures)]
        maps = self.maps_of(batch_rank, [*input_axes, *(axes for _, axes in results)])
        attributes = attributes_of(self.op) | {"indexing_maps": maps, "split": bool(parts)}
        return self.create([*first, *parts, *self.captures], [x for x, _ in results], **attributes)

    # The operands and results that have maps.

    @property
    def _input_count(self) -> int:
        return len(self.maps) - len(self.op.results)

    @property
    def _roles(self) -> list[str]:
        earlier = ["earlier_result", "earlier_lse"] * self.has("resumes")
        own = ["query", "key", "value", "scale", "mask"][: self._input_count - len(earlier)]
        return [*own, *earlier]

    @property
    def has_mask(self) -> bool:
        return "mask" in self._roles

    @property
    def inputs(self) -> list[Mapped]:
        """Query, key, value, scale and, if there is one, the mask."""
        found = []
        for role, value, map_ in zip(self._roles, self.operands, self.maps, strict=False):
            axes = self.axes_of(role, map_)
            if self.has("paged") and role in ("key", "value"):
                axes = [PAGE, *(SLOT if dim == K2 else dim for dim in axes)]
            axes += [TERM] * (self.has("terms") and role in ("lse", "earlier_lse"))
            found.append(Mapped(role, value, tuple(axes)))
        return found

    @property
    def outputs(self) -> list[Mapped]:
        """The result and, if it is wanted, the log-sum-exp."""
        maps, found = self.maps[self._input_count :], []
        for role, value, map_ in zip(("result", "lse"), self.op.results, maps, strict=False):
            axes = [*[PART] * self.has("split"), *self.axes_of(role, map_)]
            axes += [TERM] * (role == "lse" and (self.has("split") or self.has("terms")))
            found.append(Mapped(role, value, tuple(axes)))
        return found

    @property
    def has_few_queries(self) -> bool | None:
        """None if only the run will show."""
        if self.has(FEW_QUERIES):
            return bool(self.op.attributes[FEW_QUERIES].value)
        length = self.static_extent(M)
        return None if length is None else length <= DECODE_QUERIES

    @property
    def packs_heads(self) -> bool:
        return bool(self.maps[0].n_symbols)

    @property
    def group_dim(self) -> int | None:
        """The last batch dim, if it runs over query heads that have the same keys and values."""
        dim, (query, key, value, *_) = self.batch_rank - 1, self.inputs
        is_sequence = dim == 0 and bool(self.cache) and not self.offsets
        is_shared = dim in query.axes and dim not in (*key.axes, *value.axes)
        return dim if dim >= 0 and is_shared and not is_sequence else None

    # The other operands.

    @property
    def shares_parts(self) -> bool:
        """Whether, when it is split, long sequences take more of the parts than short ones."""
        return self.has("key_lengths") and not self.has("deterministic")

    @property
    def _group_sizes(self) -> dict[str, int]:
        has = self.has
        return {
            "seed": has("dropout_p"),
            "origin": 2 * (has("dropout_p") and has("partial")),
            "offsets": has("packed") * (2 - has("key_lengths")),
            "cache": has("key_lengths") + has("paged"),
            "parts": has("split") * (1 + self.shares_parts),
        }

    def _group(self, name: str | None) -> list[ir.Value]:
        rest = self.operands[self._input_count :]
        for own, size in self._group_sizes.items():
            if own == name:
                return rest[:size]
            rest = rest[size:]
        return rest

    @property
    def origin(self) -> list[ir.Value]:
        """For the dropout of a `partial` op: the positions of its first query and its first key."""
        return self._group("origin")

    @property
    def offsets(self) -> list[ir.Value]:
        """Of packed queries, and of their keys unless those are in a cache."""
        return self._group("offsets")

    @property
    def cache(self) -> list[ir.Value]:
        """The number of keys in each sequence, and for a paged cache the table of its pages."""
        return self._group("cache")

    @property
    def parts(self) -> list[ir.Value]:
        """Their number, and if they are shared out, where each sequence's end."""
        return self._group("parts")

    @property
    def captures(self) -> list[ir.Value]:
        return self._group(None)

    @property
    def index_count(self) -> int:
        """Of the indices that a function takes before the positions."""
        return self.has("packed") + self.batch_rank + self.packs_heads

    @property
    def dropout(self) -> tuple[float, ir.Value] | None:
        """The probability and the seed."""
        if not self.has("dropout_p"):
            return None
        probability = self.attribute("dropout_p", ir.FloatAttr, "a float").value
        self.require(0 <= probability <= 1, f"dropout_p must be from 0 to 1, got {probability}")
        seeds = self._group("seed")
        is_seed = seeds and seeds[0].type in (types.i64(), types.tensor([], types.i64()))
        self.require(is_seed, "needs an i64 seed for dropout_p")
        return probability, seeds[0]

    @property
    def head_range(self) -> list[int]:
        """For dropout, if the last batch dim is part of a longer one: its start, and that size."""
        numbers = list(self.attribute("head_range", ir.DenseI64ArrayAttr, "an array of i64"))
        self.require(len(numbers) == 2, "needs two numbers in head_range")
        return numbers

    @property
    def function_roles(self) -> list[str]:
        return [role for role in ("score", "mask", "sink") if self.has(f"{role}_fn")]

    def function(self, role: str) -> ir.Operation:
        name = self.attribute(f"{role}_fn", ir.FlatSymbolRefAttr, "a symbol").value
        found = symbols(enclosing(self.op, "builtin.module")).get(name)
        defined = found is not None and found.name == "func.func" and len(found.regions[0].blocks)
        self.require(defined, f"names the {role} function @{name}, which is not defined")
        return found

    def verify(self) -> None:
        super().verify()
        self._verify_counts()
        self._verify_types()
        self._verify_maps()
        self.verify_extents()
        _ = self.dropout
        self._verify_packing()
        self._verify_cache()
        self._verify_decoding()
        self._verify_ring()
        self.require(self.function_roles or not self.captures, "has captures but no function")
        for role in self.function_roles:
            self._verify_function(role)

    def _verify_counts(self) -> None:
        results, operands = len(self.op.results), len(self.op.operands)
        self.require(results in (1, 2), f"needs 1 or 2 results, got {results}")
        self.require(operands >= 4, f"needs query, key, value and scale, got {operands} operands")
        least = 4 + 2 * self.has("resumes")
        self.require(operands >= least, "needs an earlier result and lse to resume")
        wanted = [count + results for count in (least, least + 1) if count <= operands]
        found = len(self.maps)
        self.require(found in wanted, f"needs {' or '.join(map(str, wanted))} maps, got {found}")
        self._verify_domain()

    @property
    def _checked(self) -> list[Mapped]:
        """A gradient among them is held to the rules of what it is the gradient of."""
        return [*self.inputs, *self.outputs]

    @property
    def _has_wide_result(self) -> bool:
        return self.has("split") or self.has("partial")

    def _verify_domain(self) -> None:
        domains = {(m.n_dims, m.n_symbols) for m in self.maps}
        self.require(
            self.batch_rank >= 0 and len(domains) == 1 and self.packs_heads <= self.has("decode"),
            "maps must all range over the same (batch dims..., m, n, k1, k2), without symbols",
        )

    def _verify_types(self) -> None:
        data = types.element(self.operands[0].type)
        wide = types.accumulator(data)
        allowed: dict[str, Sequence[object]] = {
            "query": FLOATS,
            "mask": ["i1", *FLOATS],
            "result": [wide if self._has_wide_result else data],
            "lse": [wide],
        }
        for mapped in self._checked:
            if mapped.role == "scale":
                type_ = mapped.value.type
                self.require(isinstance(type_, ir.FloatType), f"scale must be a float, got {type_}")
            else:
                self.verify_elements(mapped, allowed.get(_kind(mapped), [data]))

    def _verify_maps(self) -> None:
        rows = {MEMBER, POSITION} if self.packs_heads else {M}
        keys = {PAGE, SLOT} if self.has("paged") else {K2}
        batch = set(range(self.has("split") and self.shares_parts, self.batch_rank))
        required = {
            "query": {*rows, K1},
            "key": {*keys, K1},
            "value": {*keys, N},
            "result": {*batch, M, N},
            "lse": {*batch, M},
        }
        for mapped in self._checked:
            allowed = {*rows, K2} if mapped.role == "mask" else {PART, TERM}
            self.verify_map(mapped, required.get(_kind(mapped), set()), allowed)

    def _verify_packing(self) -> None:
        if self.has("packed"):
            count = self._group_sizes["offsets"]
            wanted = "two offsets: 1-D tensors" if count == 2 else "offsets: a 1-D tensor"
            self.require(_are_integers(self.offsets, [1] * count), f"needs {wanted} of i32 or i64")
            self.require(not self.has_mask, "cannot have both packed sequences and a mask")

    def _verify_cache(self) -> None:
        if self.has("paged"):
            self.require(self.has("key_lengths"), "needs key_lengths to be paged")
            page = self.static_extent(SLOT) or 0
            self.require(
                page >= LEAST_PAGE and not page & (page - 1),
                f"needs a static page size that is a power of two from {LEAST_PAGE}",
            )
        if self.has("key_lengths"):
            self.require(
                _are_integers(self.cache, [1, 2][: 1 + self.has("paged")]),
                "needs 1-D key lengths, and if it is paged a 2-D table, of i32 or i64",
            )
            has_sequences = self.has("paged") if self.has("packed") else self.batch_rank
            self.require(has_sequences, "needs a batch dim for key_lengths, or pages if packed")

    def _verify_decoding(self) -> None:
        if self.has(FEW_QUERIES):
            self.attribute(FEW_QUERIES, ir.BoolAttr, "a bool")
        if self.has("decode"):
            is_plain = not self.has("dropout_p") and not self.has("packed")
            self.require(is_plain, "cannot decode with dropout or packed sequences")
        if self.has("split"):
            count, ends = self.parts[:1], self.parts[1:]
            self.require(
                self.has("decode")
                and len(self.op.results) == 2
                and [x.type for x in count] == [types.index()]
                and _are_integers(ends, [1] * self.shares_parts),
                "needs decode, an lse, the number of parts and any ends of them to be split",
            )

    def _verify_ring(self) -> None:
        if self.has("ring"):
            order = self.attribute("ring", ir.StringAttr, "a string").value
            self.require(order in RING_ORDERS, f"needs a ring in {' or '.join(RING_ORDERS)} order")
        if self.has("terms"):
            sizes = {types.extents(x.value.type)[-1] for x in self.outputs if TERM in x.axes}
            self.require(sizes <= {2} and not self.has("decode"), "needs two terms, and no decode")
        if self.has("resumes"):
            is_plain = self.has("terms") and self.has("partial") and not self.has("packed")
            self.require(is_plain, "must be partial, have terms and not be packed to resume")
        self.require(
            [x.type for x in self.origin] == [types.i32()] * self._group_sizes["origin"],
            "needs two i32 positions after the seed to be partial",
        )

    def _verify_function(self, role: str) -> None:
        function, real = self.function(role), types.accumulator(self.operands[0].type)
        captures = [x.type for x in self.captures]
        self.require(
            all(x == types.i32() or isinstance(x, ir.RankedTensorType) for x in captures),
            "captures must be i32 or ranked tensors",
        )
        wanted = function_type(role, real, self.index_count, captures)
        found = function.attributes["function_type"].value
        self.require(found == wanted, f"needs a {role} function of type {wanted}, got {found}")
        for op in ops(body(function)):
            is_scalar = not any(isinstance(x.type, ir.ShapedType) for x in op.results)
            is_size = op.name == "tensor.dim" and constant_of(op.operands[1]) is not None
            is_read = is_size or op.name in ("tensor.extract", "func.return")
            if not is_read and not (is_elementwise(op) and is_scalar):
                message = "may hold only scalar arithmetic and reads of its captures"
                raise error(op, f"a {role} function {message}, not '{op.name}'")


def _kind(mapped: Mapped) -> str:
    return mapped.role.removeprefix("d_").removeprefix("earlier_")


def _are_integers(tensors: Sequence[ir.Value], ranks: Sequence[int]) -> bool:
    found = [x.type for x in tensors if isinstance(x.type, ir.RankedTensorType)]
    elements_fit = all(x.element_type in (types.i32(), types.i64()) for x in found)
    return elements_fit and [x.rank for x in found] == list(ranks)


def function_type(
    role: str, real: ir.Type, index_count: int, captures: Sequence[ir.Type]
) -> ir.Type:
    """It takes any score, the indices, the two positions, the two lengths and the captures."""
    inputs = [*[real] * (role == "score"), *[types.i32()] * (index_count + 4), *captures]
    return ir.FunctionType.get(inputs, [types.i1() if role == "mask" else real])


def define_function(
    role: str, real: ir.Type, index_count: int, captures: Sequence[ir.Value]
) -> ir.Operation:
    """An empty function at the top of the module, for an op at the insertion point."""
    module = current_module()
    signature = function_type(role, real, index_count, [x.type for x in captures])
    with ir.InsertionPoint.at_block_begin(body(module)):
        return emit.function(fresh_symbol(module, role), signature.inputs, signature.results)


def functions_in(module: ir.Module) -> set[ir.Operation]:
    """Those that attention ops, and their gradients, name."""
    kinds: list[type[Attention]] = [Attention, *Attention.__subclasses__()]
    found = (op for kind in kinds for op in kind.all_in(module.operation))
    return {op.function(role) for op in found for role in op.function_roles}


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
