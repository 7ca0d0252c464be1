"""Builds the graph-level module of one step of `attnc.merge`."""

from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import parts
from attnc.dialects.indexed import M, N
from attnc.frontend.call import main_module
from attnc.ir import types


@dataclass(frozen=True)
class MergeCall:
    """Its `@main` takes each part's out and lse. An out is [..., L, D], and an lse [..., L]."""

    batch_rank: int
    heads_after_sequence: bool  # In the outs, but not in the lses.
    value_dim: int
    elements: tuple[str, ...]  # Of each part's out, then of the merged one.

    def module(self, context: ir.Context) -> ir.Module:
        lse_axes = [*range(self.batch_rank), M]
        out_axes = [*lse_axes, N]
        if self.heads_after_sequence:
            out_axes[-3:-1] = out_axes[-2], out_axes[-3]
        with context, ir.Location.unknown():
            pairs = [
                [
                    (types.tensor([*[None] * len(lse_axes), self.value_dim], scalar), out_axes),
                    (types.tensor([None] * len(lse_axes), types.accumulator(scalar)), lse_axes),
                ]
                for scalar in map(ir.Type.parse, self.elements)
            ]
            inputs = [operand for pair in pairs[:-1] for operand in pair]

            def merge(arguments: list[ir.Value]) -> list[ir.Value]:
                mapped = [(x, axes) for x, (_, axes) in zip(arguments, inputs, strict=True)]
                return list(parts.Merge.of_parts(self.batch_rank, mapped, pairs[-1]).op.results)

            return main_module([type_ for type_, _ in inputs], merge)
