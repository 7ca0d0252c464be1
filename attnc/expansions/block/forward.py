"""The steps from a block's input to its output."""

from __future__ import annotations

from mlir import ir

from attnc.dialects import attn, norm
from attnc.dialects.indexed import K1, K2, M, N
from attnc.expansions.block.named import Named
from attnc.ir import emit, types
from attnc.ir.structured import emit_empty, emit_generic, emit_position
from attnc.kernels.attention.dropout import Dropout
from attnc.kernels.attention.scalars import DropoutRate

_DIMS = {"b": 0, "h": 1, "l": M, "k": K2}
# In place of a batch index of attention, none of which is negative, so the two dropouts differ.
_OUTPUT_STREAM = -1


class Forward(Named):
    def normed(self) -> ir.Value:
        return self._norm(self["x"]) if self.op.norm == "pre" else self["x"]

    def qkv(self) -> ir.Value:
        total = self.matmul("blchd", self.of("normed"), self.of("qkv_weight"))
        return self.added("blchd", self.data, (total, "blchd"), *self._optional("qkv_bias"))

    def new_cache(self) -> ir.Value:
        past, length = self.shape("pl")
        empty = emit_empty(self.shape("tbhkd"), self.data)
        old = self.put(self["cache"], (empty, "tbhkd"), k=(0, past, 1))
        pairs = self.cut(self.of("qkv"), c=(1, 2, 1))
        new = self.added("tbhld", self.data, (pairs, "blthd"))
        return self.put(new, (old, "tbhkd"), k=(past, length, 1))

    def heads(self) -> ir.Value:
        heads, *lse = self.attention("lse" in self.op.given or self.has("d_out")).op.results
        self._known.update(zip(["lse"], lse, strict=False))
        return heads

    def lse(self) -> ir.Value:
        self._known.setdefault("heads", self.heads())
        return self._known["lse"]

    def projected(self) -> ir.Value:
        gain = self.op.real("attn_gain", 1.0)
        return self.matmul("ble", self.of("heads"), self.of("linear_weight"), gain)

    def summed(self) -> ir.Value:
        total = self["projected"]
        if self.has("linear_bias"):
            total = self.added("ble", self.wide, (total, "ble"), self.of("linear_bias"))
        residual = [self.of("x")] if self.op.has("residual") else []
        return self.added("ble", self.data, (self.dropped(total, self.wide), "ble"), *residual)

    def out(self) -> ir.Value:
        return self._norm(self["summed"]) if self.op.norm == "post" else self["summed"]

    def _optional(self, name: str) -> list[tuple[ir.Value, str]]:
        return [self.of(name)] if self.has(name) else []

    @property
    def epsilon(self) -> float:
        return self.op.real("epsilon", 0.0)

    def _norm(self, x: ir.Value) -> ir.Value:
        scale, bias = self.get("norm_scale"), self.get("norm_bias")
        (result,) = norm.LayerNorm.of(
            x=x, scale=scale, bias=bias, epsilon=self.epsilon, outs=[x.type]
        ).outs
        return self.checked(result, "ble")

    def attention(self, with_lse: bool) -> attn.Attention:
        """It reads the projection's result, or the new cache, where that lies."""
        query, key, value = (self.pick(self.of("qkv"), "c", i) for i in range(3))
        pairs = [0, K2, 1]
        if self.has("cache"):
            key, value = (self.pick(self.of("new_cache"), "t", i) for i in range(2))
            pairs = [0, 1, K2]
        scale = emit.constant(self.sizes["d"] ** -0.5, self.wide)
        chance = self.op.attn_dropout_p or None
        return attn.Attention.build(
            2,
            query=(query, [0, M, 1, K1]),
            key=(key, [*pairs, K1]),
            value=(value, [*pairs, N]),
            scale=(scale, []),
            mask=self._mask(),
            out=(types.tensor(self.shape("blhd"), self.data), [0, M, 1, N]),
            lse=(types.tensor(self.shape("bhl"), self.wide), [0, 1, M]) if with_lse else None,
            dropout_p=chance,
            seed=chance and self["seed"],
            few_queries=self.op.few_queries,
            head_range=self.op.head_range,
            deterministic=self.op.deterministic,
        )

    def _mask(self) -> tuple[ir.Value, list[int | None]] | None:
        if (mask := self.get("mask")) is None:
            return None
        rank = mask.type.rank
        if not types.is_float(mask.type) and mask.type.element_type != types.i1():
            flags = emit_empty(emit.sizes(mask), types.i1())
            mask = emit_generic([(mask, range(rank))], flags, lambda x: emit.compare("ne", x, 0))
        pairs = zip("bhlk"[4 - rank :], types.extents(mask.type), strict=True)
        return mask, [None if size == 1 else _DIMS[axis] for axis, size in pairs]

    def dropped(self, values: ir.Value, scalar: ir.Type) -> ir.Value:
        """The output's dropout. It is linear, so it also gives its own gradient."""
        chance, gain = self.op.real("dropout_p", 0.0), self.op.real("gain", 1.0)
        if (chance, gain) == (0, 1):
            return values
        seed = self["seed"] if chance else None
        is_array = seed is not None and isinstance(seed.type, ir.RankedTensorType)

        def element(x: ir.Value, own_seed: ir.Value | None = seed) -> ir.Value:
            if not chance:
                return emit.mul(x, gain)
            token = emit.add(emit.mul(emit_position(0), self.sizes["l"]), emit_position(1))
            stream, row, column = (
                emit.convert(i, types.i32()) for i in (_OUTPUT_STREAM, token, emit_position(2))
            )
            dropout = Dropout.of(DropoutRate.of(chance, x.type), own_seed, stream)
            is_kept = dropout.keeps(row, column)
            return emit.select(is_kept, emit.mul(x, gain), 0.0)

        return self.each("ble", scalar, element, (values, "ble"), *[(seed, "")] * is_array)
