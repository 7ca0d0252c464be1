"""Imports torch-mlir's `tm_tensor` dialect, which upstream MLIR holds as unregistered ops.

Attention becomes attnc's op. The others become upstream's loops on tensors.
"""

from __future__ import annotations

from mlir import ir

from attnc.frontend.tm_tensor.attention import import_attention
from attnc.frontend.tm_tensor.scan import import_scan
from attnc.frontend.tm_tensor.scatter import import_scatter
from attnc.frontend.tm_tensor.sort import import_sort
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import walk

_IMPORTERS = {
    "tm_tensor.attention": import_attention,
    "tm_tensor.scatter": import_scatter,
    "tm_tensor.scan": import_scan,
    "tm_tensor.sort": import_sort,
}


def import_tm_tensor(module: ir.Module) -> None:
    for op in reversed(walk(module.operation, *_IMPORTERS)):
        with ir.InsertionPoint(op), op.location:
            _IMPORTERS[op.name](op)
    for op in walk(module.operation):
        if op.name.startswith("tm_tensor."):
            known = "attention, scatter, scan and sort, with the yields that end their regions"
            raise error(op, f"'{op.name}' is not supported; of tm_tensor, attnc imports {known}")
