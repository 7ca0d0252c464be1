"""Builds the graph-level module that gives the gradients of one `attnc.attention` call."""

from __future__ import annotations

from dataclasses import dataclass

from mlir import ir
from mlir.dialects import linalg

from attnc.dialects import attn, grad
from attnc.frontend.attention import emit_op
from attnc.frontend.call import Call, main_module, unpack_heads
from attnc.ir import emit, reshapes, types
from attnc.ir.structured import emit_empty


@dataclass(frozen=True)
class GradientCall:
    """Its `@main` takes out, lse, out's gradient and perhaps lse's, then the call's arguments."""

    call: Call  # It returns an lse.
    ranks: tuple[int, ...]  # Of the arrays that come first.
    wanted: tuple[int, ...]  # Among the call's arguments.

    def module(self, context: ir.Context) -> ir.Module:
        with context, ir.Location.unknown():
            inputs = self.call.input_types()
            scalars = [inputs[0].element_type, types.accumulator(inputs[0])] * 2
            saved = [types.tensor([None] * n, x) for n, x in zip(self.ranks, scalars, strict=False)]
            return main_module([*saved, *inputs], self._gradients)

    def _gradients(self, arguments: list[ir.Value]) -> list[ir.Value]:
        call, saved, own = self.call, arguments[: len(self.ranks)], arguments[len(self.ranks) :]
        (query, key, value, mask), extras = call.operands(own)
        op, head_axes = emit_op(query, key, value, mask, call.options, extras)
        if call.packed_head_dims is not None:
            saved[::2] = [unpack_heads(x, call.packed_head_dims[1]) for x in saved[::2]]
        for i, axis in enumerate((head_axes * 2)[: len(saved)]):
            saved[i] = _split_heads(saved[i], axis, op)
        operands = {name: getattr(op, name) for name in ("query", "key", "value", "mask")}
        operands = {name: x for name, x in operands.items() if x}
        operands |= {f"capture {i}": x for i, x in enumerate(op.captures)}
        wanted = [list(operands)[i] for i in self.wanted]
        named = dict(zip(("out", "lse", "d_out", "d_lse"), saved, strict=False))
        gradients = grad.AttentionGrad.of_forward(op, wanted, **named).gradients
        found = [
            _pulled_back(gradient, operands[name], own[i])
            for gradient, name, i in zip(gradients, wanted, self.wanted, strict=True)
        ]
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
