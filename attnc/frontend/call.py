"""Builds the graph-level module of an attention call, or of a derivative."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from mlir import ir

from attnc.dialects import attn
from attnc.frontend.attention import emit_attention
from attnc.frontend.derivatives import emit_gradients, emit_tangents
from attnc.frontend.spec import Argument, Spec
from attnc.ir import emit, functions, reshapes
from attnc.ir.rewrite import body


def attention_module(
    spec: Spec, context: ir.Context, constants: Mapping[str, Any] | None = None
) -> ir.Module:
    """Its `@main` takes the spec's arguments, but for any numbers that are given as `constants`."""
    fixed, derive = dict(constants or {}), emit_gradients if spec.wanted else emit_tangents
    emit_results = derive if spec.is_derivative else emit_attention
    arguments = [x for x in spec.arguments if x.name not in fixed]

    def compute(values: dict[str, ir.Value]) -> Sequence[ir.Value]:
        if spec.value_in_key:
            values["value"] = reshapes.first_columns(values["key"], emit.size(values["value"], -1))
        return emit_results(spec, fixed | values)

    return main_module(context, arguments, compute)


def main_module(
    context: ir.Context,
    arguments: Sequence[Argument],
    compute: Callable[[dict[str, ir.Value]], Sequence[ir.Value]],
) -> ir.Module:
    """A module whose `@main` returns what `compute` makes of its arguments, by their names."""
    with context, ir.Location.unknown():
        module = ir.Module.create()
        attn.stamp_version(module)
        with ir.InsertionPoint(module.body):
            main = emit.function("main", [x.type() for x in arguments], private=False)
        with ir.InsertionPoint(body(main)):
            names = (x.name for x in arguments)
            results = compute(dict(zip(names, body(main).arguments, strict=True)))
            emit.operation("func.return", results)
        functions.update_type(main)
    return module
