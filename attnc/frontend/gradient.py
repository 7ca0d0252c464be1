"""Writes the graph-level IR of the backward pass of an attention call."""

from __future__ import annotations

from mlir import ir
from mlir.dialects import linalg

from attnc.dialects import attn, grad
from attnc.frontend.attention import Values, captured, emit_op, split_width
from attnc.frontend.operands import entry
from attnc.frontend.spec import Spec
from attnc.ir import emit, reshapes, types
from attnc.ir.structured import emit_empty


def emit_gradients(spec: Spec, values: Values) -> list[ir.Value]:
    """Insert `attn.attention_grad`, for the arrays that the spec wants."""
    op, head_axes = emit_op(spec, values)
    fields = {entry(name).field or name: x for name, x in values.items()}
    saved = {name: x for name, x in fields.items() if name in ("out", "lse", "d_out", "d_lse")}
    for name, value in saved.items():
        is_lse = name.endswith("lse")
        if spec.head_dims and not is_lse:
            value = split_width(value, spec.head_dims[1])
        saved[name] = _split_heads(value, head_axes[is_lse], op) if head_axes else value
    captures = captured(values)
    wanted = [entry(x).field or f"capture {captures.index(values[x])}" for x in spec.wanted]
    made = grad.AttentionGrad.of_forward(op, wanted, **saved)
    arguments = (values[name] for name in spec.wanted)
    found = list(map(_pulled_back, made.gradients, made.differentiated, arguments))
    op.op.erase()
    return found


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
