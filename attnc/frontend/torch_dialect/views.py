"""Imports the torch dialect's views with several dynamic sizes, which torch-mlir lowers wrongly.

It takes [?, ?, 32] viewed as [?, 32] to mean that the second size is 1.
"""

from __future__ import annotations

from mlir import ir

from attnc.frontend.torch_dialect.casts import stand_in, to_builtin
from attnc.ir import emit, types
from attnc.ir.rewrite import constant_of, producer, replace, walk

_VIEWS = ("torch.aten.view", "torch.aten._unsafe_view", "torch.aten.reshape")
_STAND_IN = "import.view"


def hide_views(module: ir.Module) -> None:
    for op in walk(module.operation, *_VIEWS):
        if len(op.operands) != 2 or len(op.results) != 1:
            continue
        source, result = op.operands[0], op.results[0]
        listed = producer(op.operands[1], "torch.prim.ListConstruct")
        if listed is None or max(str(x.type).count("?") for x in (source, result)) < 2:
            continue
        with ir.InsertionPoint(op), op.location:
            tensor = to_builtin(op, source)
            sizes = [emit.value("torch_c.to_i64", [x], types.i64()) for x in listed.operands]
            stand_in(op, _STAND_IN, [tensor, *sizes])


def import_views(module: ir.Module) -> None:
    for op in walk(module.operation, _STAND_IN):
        (source, *given), result = op.operands, op.results[0].type
        with ir.InsertionPoint(op), op.location:
            sizes = [
                x if static is None else emit.constant(static, types.i64())
                for x, static in zip(given, types.extents(result), strict=True)
            ]
            for axis in [i for i, size in enumerate(sizes) if constant_of(size) == -1][:1]:
                count = emit.convert(emit.product(emit.sizes(source)), types.i64())
                others = emit.product(sizes[:axis] + sizes[axis + 1 :])
                sizes[axis] = emit.apply("arith.divsi", count, others)
            shape = emit.value(
                "tensor.from_elements", sizes, types.tensor([len(sizes)], types.i64())
            )
            replace(op, [emit.value("tensor.reshape", [source, shape], result)])
