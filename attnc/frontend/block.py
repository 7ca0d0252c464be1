"""Builds the graph-level module of `attnc.fused_attention`, or of some of its steps."""

from __future__ import annotations

from typing import NamedTuple

from mlir import ir
from mlir.dialects import linalg

from attnc.dialects import block
from attnc.frontend.call import main_module
from attnc.frontend.spec import Argument
from attnc.ir import emit
from attnc.ir.structured import emit_empty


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


class BlockSpec(NamedTuple):
    """Its `@main` takes and gives these, in order."""

    takes: tuple[Argument, ...]
    gives: tuple[Argument, ...]
    options: Options
    head_dim: int
    few_queries: bool
    few_tokens: bool


def block_module(spec: BlockSpec, context: ir.Context) -> ir.Module:
    def compute(arguments: dict[str, ir.Value]) -> list[ir.Value]:
        if arguments["x"].type.shape[-1] == 0:
            return [_zeros(x.type()) for x in spec.gives]
        op = block.Block.of(
            inputs=list(arguments.values()),
            steps=[x.type() for x in spec.gives],
            takes=list(arguments),
            gives=[x.name for x in spec.gives],
            head_dim=spec.head_dim,
            few_tokens=spec.few_tokens,
            few_queries=spec.few_queries,
            **spec.options._asdict(),
        )
        return list(op.op.results)

    return main_module(context, spec.takes, compute)


def _zeros(type_: ir.Type) -> ir.Value:
    """What a block of no width gives. Only a mask's gradient and an lse can have elements."""
    empty = emit_empty(type_.shape, type_.element_type)
    return linalg.fill(emit.constant(0.0, type_.element_type), outs=[empty])
