"""Decides which tiles get a buffer, and which buffers may be overwritten.

A tile without a buffer is computed one vector at a time inside the loops of the op that uses it.
"""

from __future__ import annotations

from mlir import ir

from attnc.dialects import tile
from attnc.ir import types
from attnc.ir.rewrite import ancestor_in, block_of, producer, users

_FREE = ("arith.constant", "vector.broadcast", tile.Iota.name)


def is_widening(op: ir.Operation) -> bool:
    """Whether it widens to f32, which is free: buffers and registers hold halves as f32."""
    return op.name == "arith.extf" and types.element(op.results[0].type) == types.f32()


def source(value: ir.Value) -> ir.Value:
    """The tile before any widening, whose buffer `value` shares."""
    op = producer(value)
    return op.operands[0] if op is not None and is_widening(op) else value


def _is_rounded_factor(op: ir.Operation) -> bool:
    """Whether it rounds f32 to bf16 only for matmuls, which can do that as they pack it."""
    if op.name != "arith.truncf" or types.element(op.operands[0].type) != types.f32():
        return False
    is_bf16 = types.element(op.results[0].type) == ir.BF16Type.get()
    return is_bf16 and all(user.name == tile.Contract.name for user in users(op.results[0]))


def unrounded(factor: ir.Value) -> ir.Value:
    op = producer(factor)
    return op.operands[0] if op is not None and _is_rounded_factor(op) else factor


def uses(value: ir.Value) -> list[tuple[ir.Operation, int]]:
    """Each op that uses `value`, widened or not, and as which operand."""
    found: list[tuple[ir.Operation, int]] = []
    for use in value.uses:
        op = use.owner.operation
        found += uses(op.results[0]) if is_widening(op) else [(op, use.operand_number)]
    return found


def is_written(memref: ir.Value) -> bool:
    """Whether its kernel writes it, so that no read of it can be put off."""
    return any(op.name in tile.WRITES for op in users(memref))


def is_right_operand(op: ir.Operation, operand: int) -> bool:
    return op.name == tile.Contract.name and operand == 1


def _is_computed_from_positions(value: ir.Value) -> bool:
    """Whether it is integer work that reads no buffer, and so cheaper to repeat than to store."""
    pending, seen = [value], {value}
    while pending:
        op = producer(current := pending.pop())
        if op is None or types.is_float(current.type):
            return False
        if op.name not in _FREE and not tile.is_elementwise(op):
            return False
        tiles = {x for x in op.operands if types.is_tile(x.type)} - seen
        pending, seen = [*pending, *tiles], seen | tiles
    return True


def is_fused(value: ir.Value) -> bool:
    """Whether it has no buffer: it is cheap, or its one use reads each element only once."""
    op = producer(value)
    if op is None or not (op.name in (*_FREE, tile.Gather.name) or tile.is_elementwise(op)):
        return False
    if op.name in _FREE or is_widening(op) or _is_computed_from_positions(value):
        return True
    if _is_rounded_factor(op):
        return True
    if op.name == tile.Gather.name and is_written(tile.Gather(op).memref):
        return False
    found = uses(value)
    if len(found) != 1:
        return not found
    user = found[0][0]
    holder = ancestor_in(op.block, user) or user
    repeated = user.name == "vector.broadcast" or (holder != user and holder.name != "scf.if")
    if _is_rounded_factor(user):  # Each of its matmuls reads it.
        readers = uses(user.results[0])
        repeated |= len(readers) > 1 or any(x.block != op.block for x, _ in readers)
    return not repeated


def fused_inputs(value: ir.Value) -> list[ir.Value]:
    """The buffered tiles that computing `value` reads."""
    if not is_fused(value):
        return [value]
    if _is_computed_from_positions(value):
        return []
    tiles = (x for x in value.owner.operands if types.is_tile(x.type))
    return [found for x in tiles for found in fused_inputs(x)]


def _readers(value: ir.Value) -> list[tuple[ir.Operation, int]]:
    """The uses at which the buffer of `value` is really read, through any fused ops."""
    found = []
    for op, operand in uses(value):
        fused = (
            len(op.results) == 1 and types.is_tile(op.results[0].type) and is_fused(op.results[0])
        )
        found += _readers(op.results[0]) if fused else [(op, operand)]
    return found


def may_overwrite(writer: ir.Operation, value: ir.Value) -> bool:
    """Whether `writer` may put its one result into the buffer of `value`.

    It must be the last reader, and must read each element only to compute the same element.
    """
    result = writer.results[0]
    if value.type != result.type or block_of(value) != writer.block:
        return False
    for op, operand in _readers(value):
        if op == writer and op.name == tile.Contract.name and operand != 2:
            return False
        holder = ancestor_in(writer.block, op) or op
        if holder != writer and not holder.is_before_in_block(writer):
            return False
    return True
