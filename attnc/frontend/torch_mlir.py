"""The bridge to torch-mlir. It is a separate build of MLIR, so only text crosses."""

from __future__ import annotations

import functools
import re
from typing import Any

from attnc.errors import CompileError
from attnc.ir.diagnostics import located_errors

_TO_LINALG = (
    "builtin.module(torchdynamo-export-to-torch-backend-pipeline,"
    "torch-backend-to-linalg-on-tensors-backend-pipeline)"
)
# The last pass of that pipeline would refuse the ops that stand in for attention.
_CONTRACT_CHECK = re.compile(r",\s*torch-verify-linalg-on-tensors-backend-contract")


@functools.cache
def _bindings() -> tuple[Any, Any, Any]:
    try:
        from torch_mlir import ir, passmanager
        from torch_mlir.dialects import torch
    except ImportError as missing:
        message = f"this module needs the package torch-mlir, which did not load: {missing}"
        raise CompileError(message) from None
    return ir, passmanager.PassManager, torch


def _parse(source: str | bytes) -> Any:
    ir, pass_manager, torch = _bindings()
    context = ir.Context()
    context.enable_multithreading(False)
    torch.register_dialect(context)
    # Nothing registers tm_tensor but a pass that produces it.
    loader = pass_manager.parse("builtin.module(func.func(convert-torch-to-tmtensor))", context)
    loader.run(ir.Module.parse("", context).operation)
    context.allow_unregistered_dialects = True
    return ir.Module.parse(source, context)


def _print(module: Any) -> str:
    return str(module.operation.get_asm(print_generic_op_form=True, enable_debug_info=True))


def to_generic_syntax(source: str | bytes) -> str:
    """The same module, with the same locations, in the syntax that any MLIR reads."""
    with located_errors():
        return _print(_parse(source))


def to_linalg(source: str) -> str:
    """Lower the torch dialect to linalg on tensors, leaving unregistered ops as they are."""
    with located_errors():
        module = _parse(source)
        pass_manager = _bindings()[1]
        pipeline = _CONTRACT_CHECK.sub("", str(pass_manager.parse(_TO_LINALG, module.context)))
        pass_manager.parse(pipeline, module.context).run(module.operation)
        return _print(module)
