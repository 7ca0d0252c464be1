from __future__ import annotations

from dataclasses import dataclass

from mlir import ir

from attnc import targets
from attnc.dialects import rt
from attnc.ir import emit
from attnc.ir.diagnostics import error
from attnc.passes.base import Pass


@dataclass(frozen=True)
class SetTarget(Pass):
    """Record on the module which target it is lowered for, since below tiles it suits no other."""

    flag = "set-target"
    target: str = "cpu"

    def run(self, module: ir.Module) -> None:
        name, recorded = targets.by_name(self.target).name, recorded_target(module)
        if recorded not in (None, name):
            raise error(module.operation, f"the module is lowered for {recorded}, not for {name}")
        module.operation.attributes[rt.TARGET] = emit.attribute(name)


def recorded_target(module: ir.Module) -> str | None:
    attributes = module.operation.attributes
    return str(attributes[rt.TARGET]).strip('"') if rt.TARGET in attributes else None
