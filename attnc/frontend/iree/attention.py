"""`iree_linalg_ext.attention`: the scale, then the op's region, then the mask, then a softmax."""

from __future__ import annotations

from mlir import ir

from attnc.frontend import unfused
from attnc.frontend.foreign import declared_as
from attnc.frontend.unfused import Labelled, Position, Softmax
from attnc.ir import emit, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import Mapping, body, clone, ops, replace, terminator

NAME = "iree_linalg_ext.attention"
_INDEX = "iree_linalg_ext.index"


def import_attention(op: ir.Operation) -> None:
    query, key, value, scale, *masks, out = _operands(op)
    keys = [dim for dim in value.dims if dim not in out.dims]
    spanned = dict.fromkeys([*query.dims, *key.dims])
    dims = [*(dim for dim in out.dims if dim in spanned), *keys]
    is_covered = set(out.dims) <= {*dims, *value.dims} and set(keys) <= set(key.dims)
    if not is_covered or any(not set(mask.dims) <= set(dims) for mask in masks):
        raise error(op, f"the indexing maps of '{NAME}' do not describe attention")

    def score(position: Position, dot: ir.Value, *mask: ir.Value) -> ir.Value:
        scaled = emit.mul(dot, emit.convert(scale.value, dot.type))
        changed = _region(op, scaled, position, dims) if len(op.regions) else scaled
        return unfused.masked(changed, *mask) if mask else changed

    scores = unfused.elementwise(score, unfused.matmul(query, key, dims), *masks)
    result = unfused.matmul(Softmax.of(scores, keys).weights, value, out.dims)
    declared = op.results[0].type
    rounded = unfused.converted(result, declared.element_type).value
    replace(op, [declared_as(op, rounded, declared)])


def _operands(op: ir.Operation) -> list[Labelled]:
    maps = op.attributes.get("indexing_maps")
    if not isinstance(maps, ir.ArrayAttr) or len(maps) != len(op.operands) or len(op.results) != 1:
        raise error(op, f"'{NAME}' needs an indexing map for each operand, and one result")
    if len(maps) not in (5, 6):
        raise error(op, f"'{NAME}' needs a query, a key, a value, a scale and perhaps a mask")
    operands = []
    for i, (operand, map_) in enumerate(zip(op.operands, maps, strict=True)):
        exprs = list(map_.value.results) if isinstance(map_, ir.AffineMapAttr) else [None]
        dims = [x.position for x in exprs if isinstance(x, ir.AffineDimExpr)]
        is_tensor = isinstance(operand.type, ir.RankedTensorType)
        rank = operand.type.rank if is_tensor else 0
        if is_tensor == (i == 3) or not len(set(dims)) == len(exprs) == rank:
            raise error(
                op, f"operand {i} of '{NAME}' needs a map of distinct dims, one for each axis"
            )
        is_mask = i == 4 and len(maps) == 6
        if not is_mask and str(types.element(operand.type)) not in ("f16", "bf16", "f32", "f64"):
            raise error(op, f"'{NAME}' takes f16, bf16, f32 or f64, got {operand.type}")
        operands.append(Labelled(operand, dims))
    return operands


def _region(op: ir.Operation, score: ir.Value, position: Position, dims: list[object]) -> ir.Value:
    block = body(op)
    if len(block.arguments) != 1 or not types.is_float(block.arguments[0].type):
        raise error(op, f"the region of '{NAME}' must take one float, the score")
    if len(ops(block)) == 1 and list(terminator(block).operands) == list(block.arguments):
        return score
    mapping: Mapping = {block.arguments[0]: emit.convert(score, block.arguments[0].type)}
    for inner in ops(block)[:-1]:
        if inner.name != _INDEX:
            clone(inner, mapping)
        elif (dim := inner.attributes["dim"].value) in dims:
            mapping[inner.results[0]] = position(dim)
        else:
            raise error(inner, f"'{_INDEX}' asks for dim {dim}, which the scores do not have")
    (yielded,) = terminator(block).operands
    return emit.convert(mapping.get(yielded, yielded), score.type)
