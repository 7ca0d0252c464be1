"""The graph level: attention on tensors. Saved modules of this level are a public format."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import ClassVar

from mlir import ir

from attnc.dialects.definition import (
    BOOL,
    FLOAT,
    I32,
    INTEGER,
    INTEGERS,
    STRING,
    SYMBOL,
    TENSOR,
    Attribute,
    AttributeKind,
    Flag,
    Op,
    Operand,
    Operands,
    TypeKind,
)
from attnc.dialects.indexed import (
    BLOCK,
    ENTRY,
    FLOATS,
    K1,
    K2,
    MEMBER,
    PAGE,
    POSITION,
    SLOT,
    TERM,
    Axes,
    Indexed,
    IndexedOperand,
    IndexedResult,
    M,
    Mapped,
    N,
)
from attnc.dialects.tile import MAX_EXTENT, is_elementwise
from attnc.ir import emit, reshapes, types
from attnc.ir.diagnostics import error
from attnc.ir.fast_math import AS_WRITTEN
from attnc.ir.rewrite import (
    body,
    constant_of,
    current_module,
    enclosing,
    fresh_symbol,
    ops,
    producer,
    symbols,
    walk,
)

VERSION = 1
_VERSION_ATTRIBUTE = "attn.version"

# On a function: the numbers of its integer results that are unsigned. Their types have no sign.
UNSIGNED_RESULTS = "attn.unsigned_results"
# On a select in a score function: if it is true for a visible key, a caller who waits gets this
# text as an error.
FAULT = "attn.fault"

DECODE_QUERIES = 16  # With no more queries than these, attention is decoding, whatever its keys.
# The softmax can fold these scales into `exp2`. They are positive, so a row's maximum can be taken
# before scaling; and scale x log2(e) is below 2, so the power of two under it overflows no score.
MODERATE_SCALES = (2.0**-64, 1.375)
RING_ORDERS = ("contiguous", "zigzag")


def _integers(rank: int) -> TypeKind:
    def holds(type_: ir.Type) -> bool:
        is_tensor = isinstance(type_, ir.RankedTensorType) and type_.rank == rank
        return is_tensor and type_.element_type in (types.i32(), types.i64())

    return TypeKind(f"a {rank}-D tensor of i32 or i64", holds)


INTEGER_LIST = _integers(1)
SEED = TypeKind("an i64 or a tensor<i64>", lambda x: str(x) in ("i64", "tensor<i64>"))
F64 = TypeKind("an f64", lambda x: isinstance(x, ir.F64Type))
_SCALE = TypeKind("a float, or a ranked tensor of floats", types.is_float)
_CAPTURE = TypeKind(
    "i32, i64, f32, f64 or ranked tensors",
    lambda x: str(x) in ("i32", "i64", "f32", "f64") or isinstance(x, ir.RankedTensorType),
)
_RATE = AttributeKind(
    "a float, or a unit attribute if an operand gives it",
    ir.FloatAttr | ir.UnitAttr,
    lambda x: getattr(x, "value", None),
    ir.FloatAttr.get_f64,
)
# What each operand's values are multiplied by.
SCALES = {"query": "q_scale", "key": "k_scale", "value": "v_scale"}
NARROW_QUERIES, THEIR_RESULTS = ("f8E4M3FN", "i8"), ("f16", "bf16", "f32")
FUNCTION_ROLES = ("score", "mask", "sink")


def _has_mask(op: AttentionLike) -> bool:
    """It shows as one more map."""
    others = (x for side in op.values.values() for x in side.values() if x.name != "mask")
    indexed = (x for x in others if isinstance(x, IndexedOperand | IndexedResult))
    return len(op.maps) > sum(x.count(op) or 0 for x in indexed)


class AttentionLike(Indexed):
    """What attention, its partial result and its derivatives have. docs/graph-ir.md explains it.

    The maps range over (batch dims..., m, n, k1, k2).
    """

    own_dims = (M, N, K1, K2)
    takes_quantized: ClassVar[bool] = False

    query = IndexedOperand(TENSOR)
    key = IndexedOperand(TENSOR)
    value = IndexedOperand(TENSOR)
    scale = IndexedOperand(FLOAT)
    mask = IndexedOperand(TENSOR, when=_has_mask)
    q_scale = IndexedOperand(_SCALE, when="query_scaled")
    k_scale = IndexedOperand(_SCALE, when="key_scaled")
    v_scale = IndexedOperand(_SCALE, when="value_scaled")
    key_indices = IndexedOperand(TENSOR, when="block_size")
    seed = Operand(SEED, when="dropout_p")
    dropout_rate = Operand(F64, when=lambda op: op.has("dropout_p") and op.dropout_p is None)
    cu_seqlens_q = Operand(INTEGER_LIST, when="packed")
    cu_seqlens_k = Operand(
        INTEGER_LIST, when=lambda op: op.has("packed") and not op.has("key_lengths")
    )
    kv_lens = Operand(INTEGER_LIST, when="key_lengths")
    block_table = Operand(_integers(2), when="paged")
    captures = Operands(_CAPTURE)

    dropout_p = Attribute(_RATE, required=False)
    score_fn = Attribute(SYMBOL, required=False)
    mask_fn = Attribute(SYMBOL, required=False)
    sink_fn = Attribute(SYMBOL, required=False)
    block_size = Attribute(INTEGERS, required=False)  # Of the queries and keys of `key_indices`.
    deterministic = Flag()
    quantize = Flag()  # Whether its matmuls may round their operands to 8 bits.
    ring = Attribute(STRING, required=False)
    # For dropout, if the last batch dim is part of a longer one: its start, and that size.
    head_range = Attribute(INTEGERS, required=False)
    # Hints, which change no meaning: whether to decode, where its types do not show that; whether a
    # decode's groups of heads have enough rows for tall tiles; about how many rows share a list
    # of keys, and whether there are many such lists; and options of `tile-attention`.
    few_queries = Attribute(BOOL, required=False, key="attn.few_queries")
    many_rows = Flag(key="attn.many_rows")
    list_rows = Attribute(INTEGER, required=False, key="attn.list_rows")
    many_lists = Flag(key="attn.many_lists")
    tile_options = Attribute(STRING, required=False)

    def with_unmapped(self, role: str, axes: Axes) -> Axes:
        if role in ("key", "value", "k_scale", "v_scale") and self.has("paged"):
            # A scale that differs by page has one more axis than its map.
            has_pages = role in SCALES or getattr(getattr(self, role).type, "rank", 0) > len(axes)
            return [*[PAGE] * has_pages, *(SLOT if dim == K2 else dim for dim in axes)]
        if role == "key_indices":
            return [*axes, BLOCK, ENTRY]
        return [*axes, TERM] if role.endswith("lse") and self.has_lse_terms else axes

    # What only some of these ops have.

    @property
    def has_lse_terms(self) -> bool:
        """Whether its lse is kept as (row_max, row_sum), along a last axis."""
        return False

    @property
    def is_split(self) -> bool:
        """Whether several tasks may share a row's keys, as in decoding."""
        return False

    @property
    def origin(self) -> list[ir.Value]:
        """For dropout on part of a longer sequence: the places of its first query and first key."""
        return []

    # Questions about it.

    @property
    def offsets(self) -> list[ir.Value]:
        """Those of varlen queries, and of their keys unless those are in a cache."""
        return list(filter(None, (self.cu_seqlens_q, self.cu_seqlens_k)))

    @property
    def cache(self) -> list[ir.Value]:
        """The number of keys in each sequence, and for a paged cache the table of its pages."""
        return list(filter(None, (self.kv_lens, self.block_table)))

    def capacity(self) -> emit.Operand:
        """How many keys the pages of a row of the table hold."""
        key = self.inputs[1]
        page = self.static_extent(SLOT) or emit.size(key.value, key.axes.index(SLOT))
        return emit.mul(emit.size(self.block_table, 1), page)

    @property
    def is_quantized(self) -> bool:
        """Whether its queries, keys or values have 8 bits, or a scale."""
        is_narrow = any(types.is_quantized(getattr(self, role).type) for role in SCALES)
        return is_narrow or any(getattr(self, name) for name in SCALES.values())

    @property
    def data_type(self) -> ir.Type:
        """That of the query's elements, or if those have 8 bits, of the result's."""
        is_narrow = types.is_quantized(self.query.type) and self.takes_quantized
        return types.element((self.op.results[0] if is_narrow else self.query).type)

    @property
    def has_value_in_key(self) -> bool:
        """Whether the value is the key, or a slice of its first dims, as in latent attention."""
        key, value = self.inputs[1:3]
        if key.axes[-1] != K1 or value.axes != (*key.axes[:-1], N):
            return False
        return self.value == self.key or reshapes.first_columns_of(self.value) == [self.key]

    def is_scaled_by_key(self, role: str) -> bool:
        """Whether the operand has a scale that differs along the keys."""
        return any(x.role == SCALES[role] and {K2, PAGE, SLOT} & {*x.axes} for x in self.inputs)

    @property
    def has_few_queries(self) -> bool | None:
        """None if only the run will show."""
        if self.few_queries is not None:
            return self.few_queries
        length = self.static_extent(M)
        return None if length is None else length <= DECODE_QUERIES

    @property
    def packs_heads(self) -> bool:
        """Whether the query heads of a group share the rows of m, as `pack-heads` makes them."""
        return bool(self.maps[0].n_symbols)

    @property
    def group_dim(self) -> int | None:
        """The last batch dim, if it runs over query heads that have the same keys and values."""
        dim, (query, key, value, *others) = self.batch_rank - 1, self.inputs
        is_sequence = dim == 0 and bool(self.cache) and not self.offsets
        lists = (x.axes for x in others if x.role == "key_indices")
        is_shared = dim in query.axes and dim not in (*key.axes, *value.axes, *next(lists, ()))
        return dim if dim >= 0 and is_shared and not is_sequence else None

    @property
    def index_count(self) -> int:
        """How many indices a function takes before the positions."""
        return self.has("packed") + self.batch_rank + self.packs_heads

    @property
    def function_roles(self) -> list[str]:
        return [role for role in FUNCTION_ROLES if self.has(f"{role}_fn")]

    def function(self, role: str) -> ir.Operation:
        name = getattr(self, f"{role}_fn")
        found = symbols(enclosing(self.op, "builtin.module")).get(name)
        defined = found is not None and found.name == "func.func" and len(found.regions[0].blocks)
        self.require(defined, f"names the {role} function @{name}, which is not defined")
        return found

    # Verifying.

    def verify(self) -> None:
        super().verify()
        self._verify_maps()
        self._verify_elements()
        self.verify_extents()
        self._verify_sequences()
        self.require(
            not (self.is_quantized or self.quantize) or (self.takes_quantized and not self.ring),
            "cannot have operands of 8 bits, their scales, or quantize",
        )
        rate = self.dropout_p or (self.dropout_rate and constant_of(self.dropout_rate)) or 0
        self.require(0 <= rate <= 1, f"dropout_p must be from 0 to 1, got {rate}")
        self.require(
            self.ring in (None, *RING_ORDERS), f"needs a ring in {' or '.join(RING_ORDERS)} order"
        )
        self.require(len(self.head_range or "ab") == 2, "needs two numbers in head_range")
        self.require(self.function_roles or not self.captures, "has captures but no function")
        for role in self.function_roles:
            self._verify_function(role)

    @property
    def _indexed(self) -> list[Mapped]:
        return [x for x in (*self.inputs, *self.outputs) if x.role in self.field_names()]

    def _allowed_elements(self, role: str) -> Sequence[object]:
        """A gradient is held to the rules of what it is the gradient of."""
        data = self.data_type
        special = {"mask": ["i1", *FLOATS], "lse": [types.accumulator(data)], "scale": FLOATS}
        special |= {name: [data, *types.QUANTIZED] for name in SCALES}
        special["query"] = [*FLOATS, *NARROW_QUERIES]
        if types.is_quantized(self.query.type):
            special["out"] = THEIR_RESULTS
        special |= {"indices": ["i32", "i64"], "map": ["i32"]}
        return special.get(_kind(role), [data])

    def _verify_elements(self) -> None:
        for mapped in self._indexed:
            if isinstance(mapped.value.type, ir.ShapedType):
                self.verify_elements(mapped, self._allowed_elements(mapped.role))

    def _verify_maps(self) -> None:
        can_pack = self.is_split or self.has("block_size")
        domains = {(m.n_dims, m.n_symbols) for m in self.maps}
        self.require(
            self.batch_rank >= 0 and len(domains) == 1 and can_pack >= self.packs_heads,
            "maps must all range over the same (batch dims..., m, n, k1, k2), without symbols",
        )
        fields = (x for side in self.values.values() for x in side.values())
        count = sum(
            x.count(self) or 0 for x in fields if type(x) in (IndexedOperand, IndexedResult)
        )
        self.require(len(self.maps) == count, f"needs {count} maps, got {len(self.maps)}")
        rows = {MEMBER, POSITION} if self.packs_heads else {M}
        keys = {PAGE, SLOT} if self.has("paged") else {K2}
        batch = set(range(self.batch_rank))
        required = {
            "query": {*rows, K1},
            "key": {*keys, K1},
            "value": {*keys, N},
            "indices": {BLOCK, ENTRY},
            "out": {*batch, *rows, N},
            "lse": {*batch, *rows},
            "map": {*batch, *rows},
        }
        optional = {"mask": {*rows, K2}, "q_scale": rows, "k_scale": keys, "v_scale": keys}
        for mapped in self._indexed:
            allowed = optional.get(mapped.role, {TERM})
            self.verify_map(mapped, required.get(_kind(mapped.role), set()), allowed)
        self.require(self.static_extent(TERM) in (None, 2), "needs two terms in its lse")

    def _verify_sequences(self) -> None:
        if (size := self.block_size) is not None:
            is_modest = len(size) == 2 and all(0 < n <= MAX_EXTENT for n in size)
            self.require(is_modest, f"needs a block_size of two numbers from 1 to {MAX_EXTENT}")
            self.require(
                size[0] == 1 or not self.has("packed"), "is packed, so lists each query's keys"
            )
            self.require(not self.ring, "cannot have lists of keys in a ring")
        if self.has("packed"):
            self.require(not self.mask, "cannot have both packed sequences and a mask")
        if self.has("paged"):
            self.require(self.kv_lens, "needs key_lengths to be paged")
            page, columns = self.static_extent(SLOT), types.extents(self.block_table.type)[1]
            self.require(
                page != 0 if page is not None else columns == 1,
                "needs a static page size of at least 1, or a table of one column",
            )
        if self.kv_lens:
            has_sequences = self.has("paged") if self.has("packed") else self.batch_rank
            self.require(has_sequences, "needs a batch dim for key_lengths, or pages if packed")

    def _verify_function(self, role: str) -> None:
        function, real = self.function(role), types.accumulator(self.query.type)
        wanted = function_type(role, real, self.index_count, [x.type for x in self.captures])
        found = function.attributes["function_type"].value
        self.require(found == wanted, f"needs a {role} function of type {wanted}, got {found}")
        for op in ops(body(function)):
            is_scalar = not any(isinstance(x.type, ir.ShapedType) for x in op.results)
            is_size = op.name == "tensor.dim" and constant_of(op.operands[1]) is not None
            is_read = is_size or op.name in ("tensor.extract", "func.return")
            if not is_read and not (is_elementwise(op) and is_scalar):
                message = "may hold only scalar arithmetic and reads of its captures"
                raise error(op, f"a {role} function {message}, not '{op.name}'")
            _verify_marks(op, {AS_WRITTEN: ir.UnitAttr, FAULT: ir.StringAttr})
            if FAULT in op.attributes and (role, op.name) != ("score", "arith.select"):
                raise error(op, f"only a select in a score function can have '{FAULT}'")


class Attention(AttentionLike):
    """`softmax(scale * query @ key^T + mask) @ value`, and optionally the log-sum-exp.

    With `row_max`, a result has each row's largest visible score. With `maps_mask`, which is not
    part of the saved format, a last one tells `attn.attention_grad` what the mask function hides.
    """

    name = "attn.attention"
    takes_quantized = True
    out = IndexedResult(TENSOR)
    lse = IndexedResult(
        TENSOR, when=lambda op: len(op.op.results) > 1 + op.has("row_max") + op.has("maps_mask")
    )
    max = IndexedResult(TENSOR, when="row_max")
    mask_map = IndexedResult(TENSOR, when="maps_mask")

    @property
    def can_decode(self) -> bool:
        """Dropout, maxima and a map mean training."""
        return not (self.seed or self.max or self.mask_map)

    def verify(self) -> None:
        super().verify()
        self.require(not (self.max and self.ring), "cannot give its maxima in a ring")
        self.require(not (self.mask_map and self.ring), "cannot map its mask in a ring")


class OfLongerSequence(AttentionLike):
    """An op whose queries and keys may be part of a longer sequence, as a ring's blocks are."""

    first_query = Operand(I32, when="origin")
    first_key = Operand(I32, when="origin")

    @property
    def origin(self) -> list[ir.Value]:
        return list(filter(None, (self.first_query, self.first_key)))


def _verify_marks(op: ir.Operation, kinds: Mapping[str, type]) -> None:
    """Of this dialect's attributes, an upstream op may have only those of `kinds`."""
    for name, attribute in op.attributes.items():
        if name.startswith("attn.") and name not in kinds:
            raise error(op, f"'{op.name}' op has the unknown attribute '{name}'")
        if not isinstance(attribute, kinds.get(name, ir.Attribute)):
            raise error(op, f"'{op.name}' op has the wrong kind of value for '{name}': {attribute}")


def verify_function_marks(function: ir.Operation) -> None:
    _verify_marks(function, {UNSIGNED_RESULTS: ir.DenseI64ArrayAttr})


def _kind(role: str) -> str:
    """The role whose rules it follows."""
    return "lse" if role == "max" else role.rpartition("_")[2]


def moderate_scale(scale: ir.Value) -> ir.Value:
    """A run-time scale, clamped so that the IR shows it to be within `MODERATE_SCALES`."""
    return emit.minimum(emit.maximum(scale, MODERATE_SCALES[0]), MODERATE_SCALES[1])


def is_moderate(scale: ir.Value) -> bool:
    """Whether a scale is known to be within `MODERATE_SCALES`."""
    ends = [constant_of(scale)] * 2
    above = producer(scale, "arith.minnumf")
    if below := above and producer(above.operands[0], "arith.maxnumf"):
        ends = [constant_of(op.operands[1]) for op in (below, above)]
    return all(x is not None and MODERATE_SCALES[0] <= x <= MODERATE_SCALES[1] for x in ends)


def all_like_attention(root: ir.Operation) -> list[AttentionLike]:
    """The attention ops inside `root`, with the partial ones and the gradients."""
    kinds = {name: x for name, x in Op.registry.items() if issubclass(x, AttentionLike)}
    return [kinds[op.name](op) for op in walk(root, *kinds)]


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
    found = all_like_attention(module.operation)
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
