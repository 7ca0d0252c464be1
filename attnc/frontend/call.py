"""Builds the graph-level module of one `attnc.attention` call."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from mlir import ir

from attnc.dialects import attn
from attnc.frontend.attention import Extras, Options, emit_attention
from attnc.ir import emit, functions, reshapes, types
from attnc.ir.rewrite import body


@dataclass(frozen=True)
class Argument:
    """A tensor type that needs no MLIR context. None is a dynamic size."""

    shape: tuple[int | None, ...]
    element: str

    def type(self) -> ir.Type:
        return types.tensor(self.shape, ir.Type.parse(self.element))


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
    seed_is_array: bool = False

    def input_types(self, with_seed: bool = True) -> list[ir.Type]:
        """With dropout, the seed follows the tensors."""
        tensors = [x.type() for x in self.arguments]
        seed = types.tensor([], types.i64()) if self.seed_is_array else types.i64()
        return [*tensors, seed] if self.options.dropout_p and with_seed else tensors

    def operands(self, arguments: list[ir.Value]) -> tuple[list[Any], Extras]:
        """Query, key and value with their heads unpacked, the mask or None, and the rest."""
        tensors, rest = arguments[:3], arguments[3:]
        seed = rest.pop() if self.options.dropout_p else None
        mask = rest.pop(0) if self.masks else None
        cache = len(rest) - self.cache
        extras = Extras(seed, rest[: self.captures], rest[self.captures : cache], rest[cache:])
        if self.packed_head_dims is not None:
            key_dim, value_dim = self.packed_head_dims
            tensors = list(map(unpack_heads, tensors, (key_dim, key_dim, value_dim)))
        return [*tensors, mask], extras

    def module(self, context: ir.Context, seed: int | None = None) -> ir.Module:
        """A `seed` that is given is a constant, and no argument."""

        def attend(arguments: list[ir.Value]) -> list[ir.Value]:
            arguments += [] if seed is None else [emit.constant(seed, types.i64())]
            (query, key, value, mask), extras = self.operands(arguments)
            out, *lse = emit_attention(query, key, value, mask, self.options, extras)
            return [
                reshapes.merge_axes(out, out.type.rank - 2) if self.packed_head_dims else out,
                *lse,
            ]

        with context, ir.Location.unknown():
            return main_module(self.input_types(with_seed=seed is None), attend)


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
    functions.update_type(main)
    return module


def unpack_heads(tensor: ir.Value, head_dim: int) -> ir.Value:
    width = emit.size(tensor, -1)
    whole = emit.compare("eq", emit.rem(width, head_dim), 0)
    emit.check(whole, f"the last dim of a BSH array must be a multiple of the head dim, {head_dim}")
    return reshapes.split_axis(tensor, tensor.type.rank - 1, emit.div(width, head_dim), head_dim)
