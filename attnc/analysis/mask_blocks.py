"""Finds the blocks of queries and keys on which a mask function is constant."""

from __future__ import annotations

import math
from typing import NamedTuple

from mlir import ir

from attnc.analysis.mask_bounds import MaskBounds
from attnc.dialects import attn
from attnc.dialects.indexed import K2
from attnc.ir.rewrite import constant_of, producer
from attnc.ir.slicing import Slice

_DIVISIONS = ("arith.divui", "arith.divsi", "arith.floordivsi")
_SHIFTS = ("arith.shrui", "arith.shrsi")


class MaskBlocks(NamedTuple):
    """A size is 0 if the function does not depend on that position at all."""

    queries: int
    keys: int
    are_looked_up: bool  # Whether it reads an array by both positions.


def mask_blocks(op: attn.AttentionLike) -> MaskBlocks:
    """Of the function's parts that are not affine, from what they divide each position by."""
    bounds = MaskBounds(op, K2)
    positions = [bounds.block.arguments[op.index_count + i] for i in (0, 1)]
    steps = Slice(bounds.block, filter(None, map(producer, bounds.others))).ops
    sizes = [math.gcd(*(_divisor(x, own) for x in steps if own in x.operands)) for own in positions]
    reads = (Slice(bounds.block, [x]).values for x in steps if x.name == "tensor.extract")
    return MaskBlocks(sizes[0], sizes[1], any(read >= set(positions) for read in reads))


def _divisor(step: ir.Operation, position: ir.Value) -> int:
    """For how many positions in a row an op that takes one gives the same result."""
    if step.name not in (*_DIVISIONS, *_SHIFTS) or step.operands[0] != position:
        return 1
    if (number := int(constant_of(step.operands[1]) or 0)) <= 0:
        return 1
    return number if step.name in _DIVISIONS else 1 << min(number, 30)
