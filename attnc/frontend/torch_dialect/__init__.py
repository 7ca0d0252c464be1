"""Imports the torch dialect, which upstream MLIR holds as unregistered ops on opaque types."""

from __future__ import annotations

import re

from mlir import ir

from attnc.dialects import attn
from attnc.frontend import round_trip
from attnc.frontend.foreign import declared_as
from attnc.frontend.source import NONE_RESULTS
from attnc.frontend.torch_dialect.attention import hide_attention, import_attention
from attnc.frontend.torch_dialect.casts import CASTS, drop_casts, from_builtin, is_none, name_of
from attnc.frontend.torch_dialect.flex_attention import hide_flex_attention, import_flex_attention
from attnc.frontend.torch_dialect.onnx_attention import hide_onnx_attention, import_onnx_attention
from attnc.frontend.torch_dialect.rewrites import rewrite_torch_ops
from attnc.frontend.torch_dialect.views import hide_views, import_views
from attnc.ir import constants, emit, functions
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import (
    body,
    erase_if_unused,
    inline,
    replace,
    symbol_name,
    symbols,
    terminator,
    walk,
)

CALL = "import.call"  # Of the kept function that its `callee` names.
_HINTS = ("torch.bind_symbolic_shape", "torch.symbolic_int", "torch.aten._assert_tensor_metadata")
_UNSIGNED = re.compile(r"\], ?ui\d+>")
_LITERALS = {"torch.vtensor.literal": "value", "onnx.Constant": "torch.onnx.value"}
_FROM_ONNX = "torch-onnx-to-torch-backend-pipeline"
_FROM_TORCH = "torchdynamo-export-to-torch-backend-pipeline"
_TO_LINALG = "torch-backend-to-linalg-on-tensors-backend-pipeline"


def import_torch(module: ir.Module) -> None:
    """Import the attention ops, and have torch-mlir lower every other torch op."""
    defined = walk(module.operation, "func.func")
    if not _torch_ops(module) and "!torch." not in str([_type(op) for op in defined]):
        return
    marks = {symbol_name(op): _settle_results(op) for op in defined}
    for hide in (hide_attention, hide_flex_attention, hide_onnx_attention, _take_weights):
        hide(module)
    rewrite_torch_ops(module)
    hide_views(module)
    for op in reversed(_torch_ops(module)):
        if _is_pure(op):  # torch-mlir fails on some that are unused, such as a block mask's.
            erase_if_unused(op)
    _lower(module)
    for function in walk(module.operation, "func.func"):
        for name, numbers in marks.get(symbol_name(function), {}).items():
            function.attributes[name] = emit.attribute(numbers)
    for restore in (import_views, import_attention, import_flex_attention, import_onnx_attention):
        restore(module)
    _inline_kept_functions(module)


def _type(function: ir.Operation) -> ir.FunctionType:
    return function.attributes["function_type"].value


def _settle_results(function: ir.Operation) -> dict[str, list[int]]:
    """Drop those that are None. Returns the marks that say what builtin types cannot."""
    marks = {}
    if len(function.regions[0].blocks) == 1:
        end = terminator(body(function))
        if nones := [i for i, x in enumerate(end.operands) if is_none(x)]:
            marks[NONE_RESULTS] = nones
            with ir.InsertionPoint(end), end.location:
                emit.operation("func.return", [x for x in end.operands if not is_none(x)])
            end.erase()
            functions.update_type(function)
    if _UNSIGNED.search(str(signature := _type(function))):
        results = enumerate(signature.results)
        marks[attn.UNSIGNED_RESULTS] = [i for i, x in results if _UNSIGNED.search(str(x))]
    return marks


def _torch_ops(module: ir.Module) -> list[ir.Operation]:
    return [op for op in walk(module.operation) if op.name.startswith(("torch.", "torch_c."))]


def _is_pure(op: ir.Operation) -> bool:
    gives_values = [str(x.type).startswith("!torch.vtensor") for x in op.results]
    is_function = op.name.startswith(("torch.aten.", "torch.prims.")) and set(gives_values) == {
        True
    }
    return is_function or op.name.startswith(("torch.constant.", "torch.prim.List", *_HINTS))


def _take_weights(module: ir.Module) -> None:
    """As upstream's constants, they stay behind when torch-mlir gets the module."""
    for op in walk(module.operation, "torch.operator", *_LITERALS):
        literal = constants.literal_of(op, _LITERALS.get(name_of(op), ""))
        if round_trip.is_weight(literal):
            with ir.InsertionPoint(op), op.location:
                replace(op, [from_builtin(round_trip.weight_constant(literal), op.results[0].type)])


def _lower(module: ir.Module) -> None:
    defined = [op for op in walk(module.operation, "func.func") if len(op.regions[0].blocks)]
    has_numbers = any(re.search(r"!torch\.(int|float|bool)", str(_type(op))) for op in defined)
    if all(op.name in CASTS for op in _torch_ops(module)) and not has_numbers:
        for function in defined:
            drop_casts(function)
    else:
        is_onnx = any(name_of(op).startswith("onnx.") for op in _torch_ops(module))
        round_trip.lower(module, f"{_FROM_ONNX if is_onnx else _FROM_TORCH},{_TO_LINALG}")
        # torch-mlir adds a seed for random ops whether or not there are any.
        for op in walk(module.operation, "ml_program.global_load"):
            raise error(op, "random numbers are not supported: for dropout, export in eval mode")
        for op in walk(module.operation, "ml_program.global"):
            op.erase()
    for op in _torch_ops(module):
        raise error(op, f"'{name_of(op)}' is not supported: torch-mlir cannot lower it to linalg")


def _inline_kept_functions(module: ir.Module) -> None:
    known = symbols(module.operation)
    for function in (x for x in known.values() if round_trip.KEPT in x.attributes):
        del function.attributes[round_trip.KEPT]
    for call in walk(module.operation, CALL):
        callee = known[call.attributes["callee"].value]
        with ir.InsertionPoint(call), call.location:
            results = inline(body(callee), list(call.operands), {})
            wanted = zip(call.attributes["results"], call.results, strict=True)
            replace(call, [declared_as(call, results[number], x.type) for number, x in wanted])
        callee.erase()
