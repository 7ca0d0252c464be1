"""Says of a float op how far it may stray from IEEE arithmetic."""

from __future__ import annotations

from mlir import ir

# On an op of a score function: attnc may not fuse, regroup or approximate it.
AS_WRITTEN = "attn.as_written"


def as_written(value: ir.Value) -> ir.Value:
    value.owner.attributes[AS_WRITTEN] = ir.UnitAttr.get()
    return value


def allow_approximating(value: ir.Value) -> ir.Value:
    """Let a division or a tanh be a quicker one, which is off by a few roundings."""
    value.owner.attributes["fastmath"] = ir.Attribute.parse("#arith.fastmath<afn>")
    return value
