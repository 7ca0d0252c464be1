from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.dialects import attn
from attnc.frontend.tm_tensor import import_tm_tensor
from attnc.frontend.torch_dialect import import_torch
from attnc.passes.base import Pass


@dataclass(frozen=True)
class ImportTorch(Pass):
    """Turn torch-mlir's attention ops into attn.attention, and its other torch ops into linalg.

        %out = torch.aten.scaled_dot_product_attention %q, %k, %v, ...
        %out = tm_tensor.attention ins(%q, %k, %v) outs(%zeros)

    each become

        %out = "attn.attention"(%q, %k, %v, %scale) {indexing_maps = [...]}
    """

    flag = "import-torch"

    def run(self, module: ir.Module) -> None:
        import_torch(module)
        import_tm_tensor(module)
        attn.stamp_version(module)
