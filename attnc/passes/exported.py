"""The passes that serve exported modules, by where they run."""

from __future__ import annotations

from attnc.passes.base import Pass
from attnc.passes.cpu.distribute_threads import DistributeThreads
from attnc.passes.cpu.thread_linalg import ThreadLinalg
from attnc.passes.graph.expand_ops import ExpandOps
from attnc.passes.graph.fold_into_attention import FoldIntoAttention
from attnc.passes.graph.import_torch import ImportTorch
from attnc.passes.graph.raise_attention import RaiseAttention
from attnc.passes.graph.simplify_sizes import SimplifySizes
from attnc.passes.host.inline_calls import InlineCalls
from attnc.passes.host.prepare_linalg import PrepareLinalg
from attnc.passes.tile.fuse_elementwise import FuseElementwise
from attnc.passes.tile.tile_products import TileProducts


def to_graph() -> list[Pass]:
    return [ImportTorch(), ExpandOps(), SimplifySizes(), FoldIntoAttention(), RaiseAttention()]


def before_tiling(target: str) -> list[Pass]:
    return [TileProducts(target)]


def before_bufferizing(target: str) -> list[Pass]:
    return [FuseElementwise()]


def on_host_code(target: str) -> list[Pass]:
    """The checks come first, since a worker cannot make any."""
    if target != "cpu":
        return []
    return [PrepareLinalg(), ThreadLinalg(), DistributeThreads(), InlineCalls()]
