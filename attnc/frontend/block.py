"""Builds the graph-level module of `attnc.fused_attention`, or of some of its steps."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from mlir import ir

from attnc.dialects import block
from attnc.frontend.call import Argument, main_module
from attnc.ir import types


class Options(NamedTuple):
    """As the attributes of `attn.block`. Both modes of dropout come down to a chance and a gain."""

    norm: str | None
    epsilon: float
    residual: bool
    transposed: bool
    num_heads: int | None
    dropout_p: float
    gain: float
    attn_dropout_p: float
    attn_gain: float
    deterministic: bool = False
    head_range: tuple[int, int] | None = None

    @property
    def needs_seed(self) -> bool:
        return self.dropout_p > 0 or self.attn_dropout_p > 0


@dataclass(frozen=True)
class BlockCall:
    """Its `@main` takes and gives these, in order. A seed with no `Argument` is an i64."""

    takes: tuple[tuple[str, Argument | None], ...]
    gives: tuple[tuple[str, Argument], ...]
    options: Options
    heads: int
    head_dim: int
    few_queries: bool
    few_tokens: bool

    def module(self, context: ir.Context) -> ir.Module:
        def compute(arguments: list[ir.Value]) -> list[ir.Value]:
            op = block.Block.of(
                inputs=arguments,
                steps=[argument.type() for _, argument in self.gives],
                takes=[name for name, _ in self.takes],
                gives=[name for name, _ in self.gives],
                head_dim=self.head_dim,
                few_tokens=self.few_tokens,
                few_queries=self.few_queries,
                **self.options._replace(num_heads=self.heads)._asdict(),
            )
            return list(op.op.results)

        with context, ir.Location.unknown():
            inputs = [types.i64() if x is None else x.type() for _, x in self.takes]
            return main_module(inputs, compute)
