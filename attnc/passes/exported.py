"""The passes that serve exported modules, by where they run."""

from __future__ import annotations

from attnc.passes.base import Pass
from attnc.passes.graph.fold_batch_reshapes import FoldBatchReshapes
from attnc.passes.graph.import_torch import ImportTorch


def to_graph() -> list[Pass]:
    return [ImportTorch()]


def before_tiling(target: str) -> list[Pass]:
    return [FoldBatchReshapes()]


def before_bufferizing(target: str) -> list[Pass]:
    return []


def on_host_code(target: str) -> list[Pass]:
    return []
