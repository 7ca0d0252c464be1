from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc.frontend.stablehlo import import_stablehlo
from attnc.passes.base import Pass


@dataclass(frozen=True)
class ImportStablehlo(Pass):
    """Lower StableHLO, as JAX exports it, to linalg in one function.

    stablehlo.dot_general                    ->    linalg.generic, by StableHLO's own pass
    stablehlo.dynamic_reshape %x, %sizes     ->    tensor.reshape, with the sizes as scalars
    custom_call @shape_assertion             ->    cf.assert
    """

    flag = "import-stablehlo"

    def run(self, module: ir.Module) -> None:
        import_stablehlo(module)
