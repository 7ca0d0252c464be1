"""The gradient of attention, at the graph level. It is not part of the saved format."""

from __future__ import annotations

from collections.abc import Sequence

from mlir import ir

from attnc.dialects.attn import Attention
from attnc.dialects.indexed import Mapped
from attnc.ir import types
from attnc.ir.rewrite import attributes_of


class AttentionGrad(Attention):
    """The gradients of the operands of an `attn.attention` whose numbers are in `wanted`.

    It has that op's operands and attributes. After those that have maps come its result and lse,
    the result's gradient, and with `lse_grad` the lse's, each with a map. A gradient has the type
    of its operand, and is summed over all that the operand is broadcast along. If the op is
    `partial`, the result and lse are over more keys than it has, and the gradients are in f32.
    """

    name = "attn.attention_grad"

    @classmethod
    def of(cls, op: Attention, saved: Sequence[ir.Value], wanted: Sequence[int]) -> AttentionGrad:
        """`op` gives an lse. `saved` are the added operands, and `wanted` counts those of `op`."""
        count, layouts = len(op.inputs), [x.axes for x in (*op.inputs, *op.outputs, *op.outputs)]
        attributes = attributes_of(op.op) | {
            "indexing_maps": cls.maps_of(op.batch_rank, layouts[: count + len(saved)]),
            "lse_grad": len(saved) > 3,
            "wanted": [i if i < count else i + len(saved) for i in wanted],
        }
        operands = [*op.operands[:count], *saved, *op.operands[count:]]
        return cls.create(operands, [op.operands[i].type for i in wanted], **attributes)

    @property
    def _input_count(self) -> int:
        return len(self.maps)

    @property
    def _roles(self) -> list[str]:
        saved = ["result", "lse", "d_result", "d_lse"][: 3 + self.has("lse_grad")]
        return [*("query", "key", "value", "scale", "mask")[: len(self.maps) - len(saved)], *saved]

    @property
    def wanted(self) -> list[int]:
        return list(self.attribute("wanted", ir.DenseI64ArrayAttr, "an array of operand numbers"))

    @property
    def differentiated(self) -> list[ir.Value]:
        return [self.operands[i] for i in self.wanted]

    @property
    def outputs(self) -> list[Mapped]:
        """Such as "d_query". A capture's, "d_capture 0", has no axes."""
        inputs, first_capture = self.inputs, len(self.operands) - len(self.captures)
        return [
            Mapped(f"d_{inputs[i].role}", value, inputs[i].axes)
            if i < len(inputs)
            else Mapped(f"d_capture {i - first_capture}", value, ())
            for i, value in zip(self.wanted, self.op.results, strict=True)
        ]

    def _verify_counts(self) -> None:
        found, least = len(self.maps), 7 + self.has("lse_grad")
        self.require(
            found in (least, least + 1) and found <= len(self.operands),
            f"needs {least} or {least + 1} operands with maps, got {found} maps",
        )
        self._verify_domain()
        self.require(not any(map(self.has, ("paged", "decode"))), "cannot be paged or decode")
        tensors = {"query", "key", "value", "mask"}
        allowed = [i for i, role in enumerate(self._roles) if role in tensors]
        allowed += range(len(self.operands) - len(self.captures), len(self.operands))
        wanted, kind = self.wanted, types.widened if self.has("partial") else lambda x: x
        self.require(
            len(set(wanted) & set(allowed)) == len(wanted)
            and all(types.is_float(x.type) for x in self.differentiated)
            and [x.type for x in self.op.results] == [kind(x.type) for x in self.differentiated],
            "gives one result of the same type for each float tensor that is wanted",
        )

    @property
    def _has_wide_result(self) -> bool:
        return False

    @property
    def _checked(self) -> list[Mapped]:
        return self.inputs
