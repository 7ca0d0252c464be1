"""The bridge to torch-mlir, which also has StableHLO. It is a separate build of MLIR, so only text
crosses."""

from __future__ import annotations

import functools
import re
from typing import Any

from attnc.errors import CompileError
from attnc.ir.diagnostics import located_errors

# The last pass of the pipeline to linalg would refuse the ops that stand in for attention.
_CONTRACT_CHECK = re.compile(r",\s*torch-verify-linalg-on-tensors-backend-contract")
_PORTABLE = re.compile(rb"ML\xefR.StableHLO_v", re.DOTALL)  # StableHLO's own, versioned bytecode.


@functools.cache
def _bindings() -> tuple[Any, Any, Any, Any]:
    try:
        from torch_mlir import ir, passmanager
        from torch_mlir._mlir_libs import _stablehlo, _torchMlir
    except ImportError as missing:
        message = f"this module needs the package torch-mlir, which did not load: {missing}"
        raise CompileError(message) from None
    return ir, passmanager.PassManager, _torchMlir, _stablehlo


def new_context() -> Any:
    ir, pass_manager, torch, stablehlo = _bindings()
    context = ir.Context()
    context.enable_multithreading(False)
    torch.register_dialect(context)
    stablehlo.register_dialect(context)
    # Nothing registers tm_tensor and chlo but a pass that produces them.
    passes = "func.func(convert-torch-to-tmtensor,convert-torch-to-stablehlo)"
    loader = pass_manager.parse(f"builtin.module({passes})", context)
    loader.run(ir.Module.parse("", context).operation)
    context.allow_unregistered_dialects = True
    return context


def parse(source: str | bytes) -> Any:
    """A module of torch-mlir's."""
    ir, _, _, stablehlo = _bindings()
    with located_errors():
        if isinstance(source, str) or not _PORTABLE.match(source):
            return ir.Module.parse(source, new_context())
    try:
        return stablehlo.deserialize_portable_artifact(new_context(), source)
    except ValueError:
        newest = stablehlo.get_current_version()
        message = f"the StableHLO is damaged, or newer than torch-mlir's version {newest}"
        raise CompileError(message) from None


def generic_text(module: Any) -> str:
    return str(module.operation.get_asm(print_generic_op_form=True, enable_debug_info=True))


def to_generic_syntax(source: str | bytes) -> str:
    """The same module, with the same locations, in the syntax that any MLIR reads."""
    return generic_text(parse(source))


def run(source: str, pipeline: str) -> str:
    """Run passes of torch-mlir's, given in their textual form."""
    with located_errors():
        module, pass_manager = parse(source), _bindings()[1]
        passes = str(pass_manager.parse(f"builtin.module({pipeline})", module.context))
        pass_manager.parse(_CONTRACT_CHECK.sub("", passes), module.context).run(module.operation)
        return generic_text(module)
