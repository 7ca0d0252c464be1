"""Builds the graph-level module of one `attnc.attention` call."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from mlir import ir

from attnc.dialects import attn, emit, types
from attnc.dialects.rewrite import body
from attnc.frontend.attention import Extras, Options, emit_attention


@dataclass(frozen=True)
class Argument:
    """A tensor type that needs no MLIR context. None is a dynamic size."""

    shape: tuple[int | None, ...]
    element: str


@dataclass(frozen=True)
class Call:
    """Everything about a call that the compiled code depends on."""

    arguments: tuple[Argument, ...]  # Query, key and value, masks, captures, offsets, and `cache`.
    options: Options
    masks: int = 0
    captures: int = 0
    cache: int = 0  # 1 for key lengths, and 2 with a table of pages.
    # For [..., L, H * D] arrays: the head dims of query and key, and of value.
    packed_head_dims: tuple[int, int] | None = None

    def module(self, context: ir.Context, seed: int | None = None) -> ir.Module:
        """With dropout and no `seed`, the seed is an argument that follows the tensors."""
        takes_seed = self.options.dropout_p > 0 and seed is None

        def attend(arguments: list[ir.Value]) -> list[ir.Value]:
            constant = None if seed is None else emit.constant(seed, types.i64())
            return _emit_call(arguments, self, arguments.pop() if takes_seed else constant)

        with context, ir.Location.unknown():
            inputs = [types.tensor(x.shape, ir.Type.parse(x.element)) for x in self.arguments]
            return main_module([*inputs, *[types.i64()] * takes_seed], attend)


def main_module(
    inputs: Sequence[ir.Type], compute: Callable[[list[ir.Value]], list[ir.Value]]
) -> ir.Module:
    """A graph-level module whose `@main` returns what `compute` makes of its arguments."""
    module = ir.Module.create()
    attn.stamp_version(module)
    with ir.InsertionPoint(module.body):
        main = emit.function("main", inputs, private=False)
    with ir.InsertionPoint(body(main)):
        results = compute(list(body(main).arguments))
        emit.operation("func.return", results)
    signature = ir.FunctionType.get(list(inputs), [x.type for x in results])
    main.attributes["function_type"] = emit.attribute(signature)
    return module


def _emit_call(arguments: list[ir.Value], call: Call, seed: ir.Value | None) -> list[ir.Value]:
    query, key, value, *rest = arguments
    mask = rest.pop(0) if call.masks else None
    cache = len(rest) - call.cache
    extras = Extras(seed, rest[: call.captures], rest[call.captures : cache], rest[cache:])
    if call.packed_head_dims is None:
        return emit_attention(query, key, value, mask, call.options, extras)
    key_dim, value_dim = call.packed_head_dims
    query, key, value = map(_unpack_heads, (query, key, value), (key_dim, key_dim, value_dim))
    out, *lse = emit_attention(query, key, value, mask, call.options, extras)
    return [emit.merge_axes(out, out.type.rank - 2), *lse]


def _unpack_heads(tensor: ir.Value, head_dim: int) -> ir.Value:
    width = emit.size(tensor, -1)
    whole = emit.compare("eq", emit.rem(width, head_dim), 0)
    emit.check(whole, f"the last dim of a BSH array must be a multiple of the head dim, {head_dim}")
    return emit.split_axis(tensor, tensor.type.rank - 1, emit.div(width, head_dim), head_dim)
