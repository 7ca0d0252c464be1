"""LayerNorm and its gradient, at the graph level. They are not part of the saved format."""

from __future__ import annotations

from typing import ClassVar

from mlir import ir

from attnc.dialects.definition import Op
from attnc.dialects.indexed import FLOATS
from attnc.ir import types

_VECTORS = ("scale", "bias")


class LayerNorm(Op):
    """`(x - mean) / sqrt(variance + epsilon) * scale + bias`, along the last axis, which is static.

    The operands after x are there if the attributes of their names are.
    """

    name = "attn.layer_norm"
    required: ClassVar[tuple[str, ...]] = ("x",)
    optional: ClassVar[tuple[str, ...]] = _VECTORS
    result_counts: ClassVar[tuple[int, ...]] = (1,)

    @classmethod
    def build(cls, epsilon: float, results: int = 1, **named: ir.Value | None) -> list[ir.Value]:
        operands = [x for name in (*cls.required, *cls.optional) if (x := named[name]) is not None]
        present = {name: named[name] is not None for name in cls.optional}
        op = cls.create(
            operands, [operands[0].type] * results, epsilon=ir.FloatAttr.get_f64(epsilon), **present
        )
        return list(op.op.results)

    @property
    def named(self) -> dict[str, ir.Value]:
        names = [*self.required, *filter(self.has, self.optional)]
        self.require(len(names) == len(self.operands), f"needs the operands {', '.join(names)}")
        return dict(zip(names, self.operands, strict=True))

    @property
    def epsilon(self) -> float:
        return float(self.attribute("epsilon", ir.FloatAttr, "a float").value)

    def verify(self) -> None:
        super().verify()
        named, _ = self.named, self.epsilon
        for name, value in named.items():
            is_tensor = isinstance(value.type, ir.RankedTensorType)
            is_floats = is_tensor and str(value.type.element_type) in FLOATS
            self.require(is_floats, f"{name} must be a tensor of floats")
        shape = types.extents(named["x"].type)
        self.require(len(shape) > 1 and shape[-1], "x needs rows of a static width that is not 0")
        for name, value in named.items():
            wanted = shape[-1:] if name in _VECTORS else shape
            self.require(types.extents(value.type) == wanted, f"{name} does not fit the shape of x")
        results = [x.type for x in self.op.results]
        is_alike = results == [named["x"].type] * len(results)
        self.require(is_alike and len(results) in self.result_counts, "must give the type of x")


class LayerNormGrad(LayerNorm):
    """The gradient of x, plus any `addend`. A second result is `d_result * normalised x`, whose
    sum over the rows is the scale's gradient."""

    name = "attn.layer_norm_grad"
    required, optional, result_counts = ("x", "d_result"), ("scale", "addend"), (1, 2)
