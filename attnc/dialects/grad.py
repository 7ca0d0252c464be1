"""The derivatives of attention, at the graph level. They are not part of the saved format."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from mlir import ir

from attnc.dialects.attn import AttentionLike, OfLongerSequence
from attnc.dialects.definition import NAMES, TENSOR, Attribute, Flag, NamedOperands, Result, Results
from attnc.dialects.indexed import Axes, IndexedOperand, Mapped
from attnc.ir import types


class AttentionGrad(OfLongerSequence):
    """The gradients of attention's operands, given its results and theirs.

    `wanted` names the operands, a capture as "capture 0". A gradient has its operand's type, or
    that of sums, and is summed over all that the operand is broadcast along. `out` and `lse` may be
    over more keys than the op has, if the lse is given as its terms.

    With lists of keys, a value that is the key's first dims may be wanted through the key:
    `joins_value` adds its gradient to those dims of the key's.

    `forward_map` is the forward op's `mask_map`. It saves work, and changes no result.
    """

    name = "attn.attention_grad"
    forward_map = IndexedOperand(TENSOR, when="mapped_mask")
    out = IndexedOperand(TENSOR)
    lse = IndexedOperand(TENSOR)
    d_out = IndexedOperand(TENSOR)
    d_lse = IndexedOperand(TENSOR, when="lse_grad")
    gradients = Results(TENSOR)
    wanted = Attribute(NAMES)
    joins_value = Flag()

    @classmethod
    def of_forward(
        cls, op: AttentionLike, wanted: Sequence[str], **saved: ir.Value | None
    ) -> AttentionGrad:
        """`op` gives an lse. `saved` has the operands that it lacks."""
        out, lse = (x.axes for x in op.outputs)
        own = {name: x for name, x in op.indexed_fields().items() if name not in saved}
        fields: dict[str, Any] = {name: x for name, x in own.items() if name in cls.field_names()}
        for name, value in saved.items():
            fields[name] = value and (value, out if name.endswith("out") else lse)
        kinds = [_differentiable(op)[name].type for name in wanted]
        return cls.build(op.batch_rank, **fields, wanted=wanted, gradients=kinds)

    @property
    def has_lse_terms(self) -> bool:
        return self.lse.type.rank > len(self.maps[-2 - self.has("lse_grad")].results)

    def with_unmapped(self, role: str, axes: Axes) -> Axes:
        return axes if role == "d_lse" else super().with_unmapped(role, axes)

    @property
    def differentiated(self) -> list[ir.Value]:
        named = _differentiable(self)
        return [named[name] for name in self.wanted]

    @property
    def outputs(self) -> list[Mapped]:
        """Such as "d_query". A capture's, "d_capture 0", has no axes."""
        axes = {x.role: x.axes for x in self.inputs}
        pairs = zip(self.wanted, self.gradients, strict=True)
        return [Mapped(f"d_{name}", value, axes.get(name, ())) for name, value in pairs]

    def verify(self) -> None:
        wanted, given = self.wanted, [x.type for x in self.gradients]
        self.require(
            len(_differentiable(self).keys() & wanted) == len(wanted) == len(given)
            and all(
                type_ in (x.type, types.widened(x.type))
                for x, type_ in zip(self.differentiated, given, strict=True)
            ),
            "gives one result of the same type for each float tensor that is wanted",
        )
        self.require(not self.has("paged"), "cannot be paged")
        super().verify()
        is_joinable = self.key_indices and self.has_value_in_key and "value" not in wanted
        self.require(
            not self.joins_value or (is_joinable and "key" in wanted),
            "joins only the gradient of a value that is a listed key's first dims, to the key's",
        )


class AttentionTangent(AttentionLike):
    """The tangents of attention's results, given those results and some operands' tangents.

    `given` names the operands as `AttentionGrad.wanted` does.
    """

    name = "attn.attention_tangent"
    out = IndexedOperand(TENSOR)
    lse = IndexedOperand(TENSOR)
    tangents = NamedOperands(TENSOR, names="given")
    t_out = Result(TENSOR)
    t_lse = Result(TENSOR)
    given = Attribute(NAMES)

    @classmethod
    def of_forward(
        cls, op: AttentionLike, tangents: dict[str, ir.Value], **saved: ir.Value
    ) -> AttentionTangent:
        """`op` gives an lse. `saved` has its results."""
        fields = op.indexed_fields() | {x.role: (saved[x.role], x.axes) for x in op.outputs}
        fields |= {f"t_{x.role}": x.value.type for x in op.outputs}
        own = {name: x for name, x in fields.items() if name in cls.field_names()}
        return cls.build(op.batch_rank, **own, given=list(tangents), tangents=[*tangents.values()])

    @property
    def inputs(self) -> list[Mapped]:
        """Such as "t_query" too. A capture's, "t_capture 0", has no axes."""
        axes = {x.role: x.axes for x in super().inputs}
        pairs = zip(self.given, self.tangents, strict=True)
        return [*super().inputs, *(Mapped(f"t_{name}", x, axes.get(name, ())) for name, x in pairs)]

    @property
    def outputs(self) -> list[Mapped]:
        pairs = zip(super().inputs[-2:], self.op.results, strict=True)
        return [Mapped(f"t_{x.role}", result, x.axes) for x, result in pairs]

    def verify(self) -> None:
        kinds = {name: x.type for name, x in _differentiable(self).items()}
        self.require(
            len(set(self.given)) == len(self.given)
            and [x.type for x in self.tangents] == [kinds.get(name) for name in self.given],
            "takes a tangent of the same type for each float tensor that is given",
        )
        self.require(not self.has("paged"), "cannot be paged")
        super().verify()


def _differentiable(op: AttentionLike) -> dict[str, ir.Value]:
    named = {name: getattr(op, name) for name in ("query", "key", "value", "mask")}
    named |= {f"capture {i}": x for i, x in enumerate(op.captures)}
    tensors = {name: x for name, x in named.items() if x and TENSOR.holds(x.type)}
    return {name: x for name, x in tensors.items() if types.is_float(x.type)}
