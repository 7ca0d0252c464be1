"""The passes that serve exported modules, by where they run."""

from __future__ import annotations

from attnc.passes.base import Pass
from attnc.passes.graph.fold_into_attention import FoldIntoAttention
from attnc.passes.graph.import_torch import ImportTorch
from attnc.passes.graph.raise_attention import RaiseAttention
from attnc.passes.graph.simplify_sizes import SimplifySizes


def to_graph() -> list[Pass]:
    return [ImportTorch(), SimplifySizes(), FoldIntoAttention(), RaiseAttention()]


def before_tiling(target: str) -> list[Pass]:
    return []


def before_bufferizing(target: str) -> list[Pass]:
    return []


def on_host_code(target: str) -> list[Pass]:
    return []
