"""Imports the torch dialect, which upstream MLIR holds as unregistered ops on opaque types."""

from __future__ import annotations

import re

from mlir import ir

from attnc.dialects import attn
from attnc.errors import CompileError
from attnc.frontend import torch_mlir
from attnc.frontend.torch_dialect.attention import hide_attention, import_attention
from attnc.frontend.torch_dialect.casts import CASTS, drop_casts
from attnc.frontend.torch_dialect.rewrites import rewrite_torch_ops
from attnc.frontend.torch_dialect.views import hide_views, import_views
from attnc.ir import emit
from attnc.ir.diagnostics import error, located_errors
from attnc.ir.rewrite import erase_if_unused, ops, symbol_name, walk

_HINTS = ("torch.bind_symbolic_shape", "torch.symbolic_int")
_UNSIGNED = re.compile(r"\], ?ui\d+>")
_ILLEGAL = re.compile(
    r"failed to legalize operation '(?:torch\.operator'.*name = \"([^\"]+)|([^']+))"
)


def import_torch(module: ir.Module) -> None:
    """Turn SDPA into `attn.attention`, and have torch-mlir lower every other torch op."""
    unsigned = {
        symbol_name(op): _unsigned_results(op) for op in walk(module.operation, "func.func")
    }
    hide_attention(module)
    rewrite_torch_ops(module)
    hide_views(module)
    for op in reversed(_torch_ops(module)):
        if op.name.startswith("torch.constant.") or op.name in _HINTS:
            erase_if_unused(op)
    if all(op.name in CASTS for op in _torch_ops(module)):
        for function in walk(module.operation, "func.func"):
            drop_casts(function)
    else:
        _lower_through_torch_mlir(module)
    for op in _torch_ops(module):
        raise error(op, f"torch-mlir cannot lower '{op.name}' to linalg")
    for function in walk(module.operation, "func.func"):
        if (numbers := unsigned.get(symbol_name(function))) is not None:
            function.attributes[attn.UNSIGNED_RESULTS] = emit.attribute(numbers)
    import_views(module)
    import_attention(module)


def _unsigned_results(function: ir.Operation) -> list[int] | None:
    """None for a function that has no unsigned tensor, and so needs no mark."""
    signature = function.attributes["function_type"].value
    if not _UNSIGNED.search(str(signature)):
        return None
    return [i for i, x in enumerate(signature.results) if _UNSIGNED.search(str(x))]


def _torch_ops(module: ir.Module) -> list[ir.Operation]:
    return [op for op in walk(module.operation) if op.name.startswith(("torch.", "torch_c."))]


def _lower_through_torch_mlir(module: ir.Module) -> None:
    text = module.operation.get_asm(print_generic_op_form=True, enable_debug_info=True)
    try:
        with located_errors():
            lowered = ir.Module.parse(torch_mlir.to_linalg(text))
    except CompileError as failure:
        if (found := _ILLEGAL.search(failure.message)) is None:
            raise
        message = f"'{found[1] or found[2]}' is not supported: torch-mlir cannot lower it to linalg"
        raise CompileError(message, failure.file, failure.line, failure.column) from None
    for op in ops(module.body):
        op.erase()
    for op in ops(lowered.body):
        module.body.append(op)
    # torch-mlir adds a seed for random ops whether or not there are any.
    if not walk(module.operation, "ml_program.global_load"):
        for op in walk(module.operation, "ml_program.global"):
            op.erase()
