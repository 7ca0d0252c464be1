"""Builds the graph-level module of one step of `attnc.merge`."""

from __future__ import annotations

from typing import NamedTuple

from mlir import ir

from attnc.dialects import parts
from attnc.dialects.indexed import M, N
from attnc.frontend.attention import split_width
from attnc.frontend.call import main_module
from attnc.frontend.spec import Argument
from attnc.ir import reshapes, types


class MergeSpec(NamedTuple):
    arguments: tuple[Argument, ...]  # Each part's out, and then its lse.
    layout: str
    value_dim: int
    element: str  # Of the merged out.


def merge_module(spec: MergeSpec, context: ir.Context) -> ir.Module:
    batch_rank = len(spec.arguments[1].shape or ()) - 1
    lse_axes = [*range(batch_rank), M]
    out_axes = [*lse_axes, N]
    if spec.layout != "BHSD":
        out_axes[-3:-1] = out_axes[-2], out_axes[-3]

    def merge(arguments: dict[str, ir.Value]) -> list[ir.Value]:
        values, scalar = list(arguments.values()), ir.Type.parse(spec.element)
        if spec.layout == "BSH":
            values[::2] = [split_width(x, spec.value_dim) for x in values[::2]]
        inputs = [(x, lse_axes if i % 2 else out_axes) for i, x in enumerate(values)]
        results = [
            (types.tensor([*[None] * len(lse_axes), spec.value_dim], scalar), out_axes),
            (values[1].type, lse_axes),
        ]
        out, lse = parts.Merge.of_parts(batch_rank, inputs, results).merged
        return [reshapes.merge_axes(out, batch_rank) if spec.layout == "BSH" else out, lse]

    return main_module(context, spec.arguments, merge)
