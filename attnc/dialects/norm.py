"""LayerNorm and its gradient, at the graph level. They are not part of the saved format."""

from __future__ import annotations

from mlir import ir

from attnc.dialects.definition import REAL, TENSOR, Attribute, Op, Operand, Results, TypeKind
from attnc.dialects.indexed import FLOATS
from attnc.ir import types

_VECTORS = ("scale", "bias")
_FLOATS = TypeKind(
    "a tensor of floats", lambda x: TENSOR.holds(x) and str(x.element_type) in FLOATS
)


class Norm(Op):
    """What LayerNorm and its gradient share. They work along the last axis, which is static."""

    x = Operand(_FLOATS)
    outs = Results(_FLOATS)
    epsilon = Attribute(REAL)

    @property
    def named(self) -> dict[str, ir.Value]:
        """The operands that it has."""
        return {name: own[0] for name, own in self.groups(Operand.side).items() if own}

    def verify(self) -> None:
        super().verify()
        shape = types.extents(self.x.type)
        self.require(len(shape) > 1 and shape[-1], "x needs rows of a static width that is not 0")
        for name, value in self.named.items():
            wanted = shape[-1:] if name in _VECTORS else shape
            self.require(types.extents(value.type) == wanted, f"{name} does not fit the shape of x")
        most = 2 if "d_result" in self.named else 1
        is_alike = {x.type for x in self.outs} == {self.x.type}
        self.require(is_alike and len(self.outs) <= most, "must give the type of x")


class LayerNorm(Norm):
    """`(x - mean) / sqrt(variance + epsilon) * scale + bias`."""

    name = "attn.layer_norm"
    scale = Operand(_FLOATS, when="scale")
    bias = Operand(_FLOATS, when="bias")


class LayerNormGrad(Norm):
    """The gradient of x, plus any `addend`. A second result is `d_result * normalised x`, whose
    sum over the rows is the scale's gradient."""

    name = "attn.layer_norm_grad"
    d_result = Operand(_FLOATS)
    scale = Operand(_FLOATS, when="scale")
    addend = Operand(_FLOATS, when="addend")
