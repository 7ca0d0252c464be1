"""Says of a float op how far it may stray from IEEE arithmetic."""

from __future__ import annotations

from mlir import ir

from attnc.ir import emit, types
from attnc.ir.rewrite import constant_of, producer

# On an op of a score function: attnc may not fuse, regroup or approximate it.
AS_WRITTEN = "attn.as_written"
_FUSING = "#arith.fastmath<contract>"


def as_written(value: ir.Value) -> ir.Value:
    value.owner.attributes[AS_WRITTEN] = ir.UnitAttr.get()
    return value


def allow_approximating(value: ir.Value) -> ir.Value:
    """Let a division or a tanh be a quicker one, which is off by a few roundings."""
    value.owner.attributes["fastmath"] = ir.Attribute.parse("#arith.fastmath<afn>")
    return value


def allow_fusing(value: ir.Value) -> ir.Value:
    """Let a multiplication and an addition become one instruction, with one rounding."""
    value.owner.attributes["fastmath"] = ir.Attribute.parse(_FUSING)
    return value


def regrouped(value: ir.Value) -> ir.Value:
    """A product or quotient of tiles, with the scalar factors in its chain gathered into one.

    Any other value stays. LLVM would group constants otherwise than run-time numbers, and so give
    other bits.
    """
    op = producer(value, "arith.mulf", "arith.divf")
    if op is None or not types.is_tile(value.type):
        return value
    a, b = op.operands
    if op.name == "arith.divf":
        if (divisor := scalar_in(b)) is None:
            return value
        b = emit.broadcast(emit.div(1.0, divisor), b.type.shape)
    tiles, scalars = ([x for x in pair if x] for pair in zip(_factors(a), _factors(b), strict=True))
    if not tiles or not scalars:
        return value
    tile = allow_fusing(emit.mul(*tiles)) if len(tiles) > 1 else tiles[0]
    scalar = emit.mul(*scalars) if len(scalars) > 1 else scalars[0]
    return allow_fusing(emit.mul(tile, emit.broadcast(scalar, value.type.shape)))


def scaled(value: ir.Value, factor: float) -> ir.Value:
    """`value * factor`. In a product that `regrouped` made, the factor joins the scalar one."""
    if (op := _free_product(value)) is None:
        return emit.mul(value, factor)
    return emit.mul(op.operands[0], emit.mul(op.operands[1], factor))


def scalar_in(tile: ir.Value) -> ir.Value | None:
    """The number that fills the tile, if one does."""
    if types.is_tile(tile.type) and (number := constant_of(tile)) is not None:
        return emit.constant(number, tile.type.element_type)
    op = producer(tile, "vector.broadcast")
    return None if op is None or types.is_tile(op.operands[0].type) else op.operands[0]


def _factors(tile: ir.Value) -> tuple[ir.Value | None, ir.Value | None]:
    """A tile and a scalar whose product it is."""
    if (scalar := scalar_in(tile)) is not None:
        return None, scalar
    op = _free_product(tile)
    scalar = scalar_in(op.operands[1]) if op else None
    return (op.operands[0], scalar) if op and scalar else (tile, None)


def _free_product(value: ir.Value) -> ir.Operation | None:
    op = producer(value, "arith.mulf")
    return op if op is not None and str(op.attributes["fastmath"]) == _FUSING else None
