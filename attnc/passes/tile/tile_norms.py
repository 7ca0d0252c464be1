from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.dialects import norm, tile
from attnc.ir import emit
from attnc.ir.rewrite import replace
from attnc.kernels import buffers
from attnc.kernels.layer_norm import emit_norm_kernel
from attnc.passes.base import Pass


@dataclass(frozen=True)
class TileNorms(Pass):
    """Turn attn.layer_norm, and its gradient, into a call of a kernel that takes a band of rows.

    scf.forall (tiles of rows) {
      %mean, %squares = scf.for (tiles of columns) { tile.load, tile.reduce }
      scf.for (tiles of columns) { tile.store (tile.load - %mean) * rsqrt(...) * scale + bias }
    }
    """

    flag = "tile-norms"
    target: str = "cpu"

    def run(self, module: ir.Module) -> None:
        target = targets.by_name(self.target)
        for kind in (norm.LayerNorm, norm.LayerNormGrad):
            for op in kind.all_in(module.operation):
                with ir.InsertionPoint(op.op), op.op.location:
                    _check_sizes(op)
                    results = [buffers.allocate_like(op.operands[0]) for _ in op.op.results]
                    named = {name: buffers.to_buffer(x) for name, x in op.named.items()}
                    emit_norm_kernel(named, list(map(emit.as_strided, results)), op.epsilon, target)
                    replace(op.op, list(map(buffers.to_tensor, results)))


def _check_sizes(op: norm.Norm) -> None:
    (_, x), *others = op.named.items()
    sizes = emit.sizes(x)
    tile.check_extents("a LayerNorm's sizes", [emit.product(sizes[:-1]), *sizes])
    for name, value in others:
        for own, wanted in zip(emit.sizes(value)[:-1], sizes, strict=False):
            emit.check(emit.compare("eq", own, wanted), f"x and {name} disagree on their sizes")
