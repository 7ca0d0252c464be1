"""A transformer's attention block, at the graph level. It is not part of the saved format."""

from __future__ import annotations

from collections.abc import Sequence

from mlir import ir

from attnc.dialects.definition import (
    BOOL,
    INTEGER,
    INTEGERS,
    NAMES,
    REAL,
    STRING,
    TENSOR,
    Attribute,
    Flag,
    Op,
    Operands,
    Results,
)
from attnc.dialects.indexed import FLOATS
from attnc.ir import types

# The axes of each tensor. These are dynamic: the batch (b), the length (l), and the keys in the
# cache before (p) and after (k). These are static: the width (e), the heads (h), the head dim (d),
# key and value (t = 2), those with the query (c = 3), w = h x d, and n = c x w.
INPUTS = {
    "x": "ble",
    "qkv_weight": "chde",
    "linear_weight": "we",
    "norm_scale": "e",
    "norm_bias": "e",
    "qkv_bias": "chd",
    "linear_bias": "e",
    "cache": "tbhpd",
    "mask": "bhlk",
}
STEPS = {
    "normed": "ble",
    "qkv": "blchd",
    "new_cache": "tbhkd",
    "heads": "blhd",
    "lse": "bhl",
    "projected": "ble",
    "summed": "ble",
    "out": "ble",
}
DYNAMIC = "blpk"
_TRANSPOSED = {"qkv_weight": "en", "qkv_bias": "n"}
WIDE = ("lse", "projected", "d_normed")  # They are summed further, so are not rounded.
ANY_FLOAT = ("norm_scale", "norm_bias", "qkv_bias", "linear_bias")


def axes_of(name: str, transposed: bool) -> str:
    """A gradient, such as "d_x", has those of its tensor."""
    return (INPUTS | STEPS | (_TRANSPOSED if transposed else {}))[name.removeprefix("d_")]


def static_sizes(width: int, heads: int, head_dim: int) -> dict[str, int]:
    inner = heads * head_dim
    return {"e": width, "h": heads, "d": head_dim, "t": 2, "c": 3, "w": inner, "n": 3 * inner}


class Block(Op):
    """Norm, projections, attention and residual, or any part of them or of their gradients.

        normed    = x, or with `norm = "pre"` its LayerNorm
        qkv       = normed @ qkv_weight + qkv_bias
        new_cache = cache, then the keys and values of qkv
        heads     = attention, with `attn_dropout_p`
        projected = heads @ linear_weight * attn_gain
        summed    = dropout(projected + linear_bias) * gain, plus x with `residual`
        out       = summed, or with `norm = "post"` its LayerNorm

    `takes` and `gives` name its operands and results. A step that is an operand is not computed
    again, so a block whose heads lie on several ranks is two ops, with an all-reduce of `projected`
    between them. `head_range` then has the number of its first head, and how many there are in all.
    Gradients follow from "d_out" and "d_new_cache".
    """

    name = "attn.block"

    inputs = Operands()
    steps = Results(TENSOR)
    takes = Attribute(NAMES)
    gives = Attribute(NAMES)
    num_heads = Attribute(INTEGER)
    head_dim = Attribute(INTEGER)
    norm = Attribute(STRING, required=False)
    epsilon = Attribute(REAL, required=False)
    residual = Flag()
    transposed = Flag()
    dropout_p = Attribute(REAL, required=False)
    gain = Attribute(REAL, required=False)
    attn_dropout_p = Attribute(REAL, required=False)
    attn_gain = Attribute(REAL, required=False)
    deterministic = Flag()
    head_range = Attribute(INTEGERS, required=False)
    # Hints: whether the length, and the batch times the length, are small.
    few_queries = Attribute(BOOL, required=False, key="attn.few_queries")
    few_tokens = Flag()

    def _named(self, attribute: str, values: Sequence[ir.Value]) -> dict[str, ir.Value]:
        names = getattr(self, attribute)
        self.require(
            len(set(names)) == len(names) == len(values),
            f"needs {len(values)} distinct names in '{attribute}'",
        )
        return dict(zip(names, values, strict=True))

    @property
    def taken(self) -> dict[str, ir.Value]:
        return self._named("takes", self.inputs)

    @property
    def given(self) -> dict[str, ir.Value]:
        return self._named("gives", self.steps)

    @property
    def sizes(self) -> dict[str, int]:
        width = types.extents(self.taken["x"].type)[-1]
        assert width is not None
        return static_sizes(width, self.num_heads, self.head_dim)

    def axes(self, name: str) -> str:
        return axes_of(name, self.transposed)

    def real(self, name: str, default: float) -> float:
        """A float attribute, or `default` if it is absent."""
        return getattr(self, name) if self.has(name) else default

    def verify(self) -> None:
        super().verify()
        x = self.taken.get("x")
        is_ranked = x is not None and isinstance(x.type, ir.RankedTensorType) and x.type.rank == 3
        self.require(
            x and is_ranked and str(x.type.element_type) in FLOATS and types.extents(x.type)[-1],
            "needs x, a tensor of floats whose width is static and not 0",
        )
        self.require(min(self.sizes.values()) > 0, "needs a positive num_heads and head_dim")
        self.require(self.norm in (None, "pre", "post"), 'norm must be "pre" or "post"')
        for name in ("dropout_p", "attn_dropout_p"):
            self.require(0 <= self.real(name, 0) <= 1, f"{name} must be from 0 to 1")
        are_new = not {"seed", *INPUTS, *self.taken} & set(self.given)
        self.require(are_new, "cannot give an input, or a step that it takes")
        for name, value in (*self.taken.items(), *self.given.items()):
            self._verify_type(name, value.type)

    def _verify_type(self, name: str, type_: ir.Type) -> None:
        if name == "seed":
            is_seed = type_ in (types.i64(), types.tensor([], types.i64()))
            return self.require(is_seed, "needs an i64 seed")
        own, data = name.removeprefix("d_"), self.taken["x"].type.element_type
        self.require(own in INPUTS | STEPS and name != "d_lse", f"has no tensor '{name}'")
        self.require(isinstance(type_, ir.RankedTensorType), f"{name} must be a ranked tensor")
        scalar = types.accumulator(data) if name in WIDE else data
        shape = [self.sizes.get(axis) for axis in self.axes(name)]
        is_float = str(type_.element_type) in FLOATS
        if own == "mask":
            fits = type_.rank <= len(shape) and set(types.extents(type_)) <= {1, None}
            is_flags = isinstance(type_.element_type, ir.IntegerType) and name == own
            message = f"{name} must have up to 4 axes, each dynamic or 1, of floats or integers"
            return self.require(fits and (is_float or is_flags), message)
        wanted = types.tensor(
            shape, type_.element_type if own in ANY_FLOAT and is_float else scalar
        )
        return self.require(type_ == wanted, f"{name} must be {wanted}, got {type_}")
