"""Writes the graph-level IR of an attention call's backward pass, and of its tangents."""

from __future__ import annotations

from mlir import ir
from mlir.dialects import linalg

from attnc.dialects import attn, grad
from attnc.frontend.attention import Values, as_results, captured, emit_op, split_width
from attnc.frontend.operands import entry, tangent_of
from attnc.frontend.spec import Spec
from attnc.ir import emit, reshapes, types
from attnc.ir.rewrite import clone
from attnc.ir.structured import emit_empty

_OF_FORWARD = ("forward_map", "out", "lse", "d_out", "d_lse")


def emit_gradients(spec: Spec, values: Values) -> list[ir.Value]:
    """Insert `attn.attention_grad`, for the arrays that the spec wants."""
    op, head_axes = emit_op(spec, values)
    wanted = [_name_in_op(name, values) for name in spec.wanted]
    made = grad.AttentionGrad.of_forward(op, wanted, **_saved(spec, values, op, head_axes))
    made.update(joins_value=spec.joins_value)
    arguments = (values[name] for name in spec.wanted)
    found = list(map(_pulled_back, made.gradients, made.differentiated, arguments))
    op.op.erase()
    return found


def emit_tangents(spec: Spec, values: Values) -> list[ir.Value]:
    """Insert `attn.attention_tangent`. Returns the tangents of out and the lse."""
    (op, head_axes), tangents = emit_op(spec, values), {}
    for name in spec.tangents:
        own = _name_in_op(name, values)
        operand = getattr(op, own) if entry(name).field else values[name]
        tangents[own] = _pushed_forward(values[tangent_of(name)], operand, values[name])
    made = grad.AttentionTangent.of_forward(op, tangents, **_saved(spec, values, op, head_axes))
    op.op.erase()
    return as_results(spec, made.op.results, head_axes)


def _name_in_op(name: str, values: Values) -> str:
    return entry(name).field or f"capture {captured(values).index(values[name])}"


def _saved(
    spec: Spec, values: Values, op: attn.AttentionLike, head_axes: list[int]
) -> dict[str, ir.Value]:
    """The forward pass's results and their gradients, with the heads as the op has them."""
    fields = {entry(name).field or name: x for name, x in values.items()}
    saved = {name: fields[name] for name in _OF_FORWARD if name in fields}
    for name, value in saved.items():
        is_like_lse = not name.endswith("out")
        if spec.head_dims and not is_like_lse:
            value = split_width(value, spec.head_dims[1])
        saved[name] = _split_heads(value, head_axes[is_like_lse], op) if head_axes else value
    return saved


def _pushed_forward(tangent: ir.Value, operand: ir.Value, argument: ir.Value) -> ir.Value:
    """The tangent of `argument`, through the reshapes and repeats that made `operand`."""
    if operand == argument:
        return tangent
    source = operand.owner.operands[0]
    return clone(operand.owner, {source: _pushed_forward(tangent, source, argument)}).results[0]


def _split_heads(tensor: ir.Value, axis: int, op: attn.AttentionLike) -> ir.Value:
    query = op.inputs[0]
    first = query.axes.index(op.batch_rank - 2)
    return reshapes.split_axis(tensor, axis, *emit.sizes(query.value)[first : first + 2])


def _pulled_back(gradient: ir.Value, operand: ir.Value, argument: ir.Value) -> ir.Value:
    """The gradient of `argument`, back through the reshapes and repeats that made `operand`."""
    while operand != argument:
        op = operand.owner
        source = op.operands[0]
        if op.name == "linalg.broadcast":
            gradient = _summed(gradient, op.attributes["dimensions"][0])
        else:
            axis = [len(group) for group in op.attributes["reassociation"]].index(2)
            if op.name == "tensor.expand_shape":
                gradient = reshapes.merge_axes(gradient, axis)
            else:
                gradient = reshapes.split_axis(gradient, axis, *emit.sizes(source)[axis : axis + 2])
        operand = source
    return gradient


def _summed(tensor: ir.Value, axis: int) -> ir.Value:
    narrow, wide = tensor.type.element_type, types.accumulator(tensor.type)
    sizes = [size for i, size in enumerate(emit.sizes(tensor)) if i != axis]
    zeros = linalg.fill(emit.constant(0.0, wide), outs=[emit_empty(sizes, wide)])
    reduction = linalg.ReduceOp([zeros.type], [tensor], [zeros], [axis])
    block = reduction.regions[0].blocks.append(narrow, wide)
    with ir.InsertionPoint(block):
        term, total = block.arguments
        emit.operation("linalg.yield", [emit.add(total, emit.convert(term, wide))])
    total = reduction.results[0]
    rounded = types.tensor(sizes, narrow)
    return total if narrow == wide else emit.value("arith.truncf", [total], rounded)
