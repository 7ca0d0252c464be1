"""Rewrites the upstream ops of a kernel that could end the process, so that they cannot."""

from __future__ import annotations

from mlir import ir

from attnc.codegen.cpu import gathers
from attnc.dialects import tile
from attnc.ir import emit
from attnc.ir.rewrite import replace, risky_divisions, walk


def guard_divisions(kernel: tile.Kernel) -> None:
    """Make a divisor that would trap 1. Lanes past an edge hold any value."""
    for division in risky_divisions(kernel.op):
        with ir.InsertionPoint(division):
            divisor = emit.select(emit.is_divisible(division), division.operands[1], 1)
        division.operands[1] = divisor


def guard_scalars(kernel: tile.Kernel) -> None:
    """Make a scalar outside its memref read as zero, and drop a store there, as for tiles."""
    for op in walk(kernel.op, "memref.load", "memref.store"):
        is_store = op.name == "memref.store"
        memref, *indices = list(op.operands)[is_store:]
        if indices:
            with ir.InsertionPoint(op), op.location:
                if is_store:
                    with emit.when(gathers.holds(memref, indices)):
                        emit.store(op.operands[0], memref, *indices)
                replace(op, [] if is_store else [gathers.element(memref, indices)])
