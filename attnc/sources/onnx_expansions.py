"""Writes the ONNX ops that surround attention, and that torch-mlir lacks or gets wrong, anew.

ONNX's own definitions compute their axes, so shape inference loses the ranks inside them.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import onnx
from onnx import helper, numpy_helper

from attnc.errors import CompileError


class _Expansion:
    """The nodes that replace one, whose first input has this type."""

    def __init__(self, node: onnx.NodeProto, type_: Any) -> None:
        self.node, self.nodes, self.element = node, list[onnx.NodeProto](), type_.elem_type
        self.shape = [size.dim_value for size in type_.shape.dim]  # 0 is a dynamic size.
        self.options = {x.name: helper.get_attribute_value(x) for x in node.attribute}

    def __call__(self, op: str, *inputs: Any, **attributes: Any) -> str:
        """An input that is no name becomes a constant. Returns the name of the output."""
        names = [x if isinstance(x, str) else self._constant(x) for x in inputs]
        output = f"{self.node.output[0]}/{op}_{len(self.nodes)}"
        self.nodes.append(helper.make_node(op, names, [output], **attributes))
        return output

    def _constant(self, value: Any) -> str:
        return self("Constant", value=numpy_helper.from_array(np.asarray(value)))


def expand(graph: onnx.GraphProto) -> bool:
    """The graph has its types. Returns whether it has changed."""
    types = {x.name: x.type.tensor_type for x in (*graph.input, *graph.value_info, *graph.output)}
    nodes = []
    for node in graph.node:
        if node.op_type in _RULES and node.input[0] in types:
            _RULES[node.op_type](add := _Expansion(node, types[node.input[0]]), *node.input)
            add.nodes[-1].output[0] = node.output[0]
            nodes += add.nodes
        else:
            nodes.append(node)
    has_changed = len(nodes) != len(graph.node)
    if has_changed:
        graph.CopyFrom(
            helper.make_graph(
                nodes,
                graph.name,
                graph.input,
                graph.output,
                graph.initializer,
                value_info=graph.value_info,
            )
        )
    return has_changed


def _rms_norm(add: _Expansion, x: str, scale: str) -> None:
    stash, rank = add.options.get("stash_type", onnx.TensorProto.FLOAT), len(add.shape)
    wide, axes = add("Cast", x, to=stash), list(range(add.options.get("axis", -1) % rank, rank))
    epsilon = add("Cast", np.float32(add.options.get("epsilon", 1e-5)), to=stash)
    mean = add("ReduceMean", add("Mul", wide, wide), axes)
    normalised = add("Div", wide, add("Sqrt", add("Add", mean, epsilon)))
    add("Mul", add("CastLike", add("Cast", normalised, to=add.element), scale), scale)


def _rotary(add: _Expansion, x: str, cos: str, sin: str, positions: str = "") -> None:
    has_heads, heads = len(add.shape) == 4, add.options.get("num_heads", 0)
    head_dim = add.shape[-1] if has_heads else heads and add.shape[-1] // heads
    if not head_dim:
        raise CompileError(
            "'onnx.RotaryEmbedding' needs a static head dim, and for 3 axes num_heads"
        )
    turned = add.options.get("rotary_embedding_dim") or head_dim
    x = x if has_heads else add("Reshape", x, [0, 0, heads, head_dim])
    tables = (add("Gather", table, positions) if positions else table for table in (cos, sin))
    cos, sin = (add("Unsqueeze", table, [1 if has_heads else 2]) for table in tables)

    def part(start: int, end: int, step: int = 1) -> str:
        return add("Slice", x, [start], [end], [3], [step])

    def rotated(a: str, b: str) -> Sequence[str]:
        real = add("Sub", add("Mul", a, cos), add("Mul", b, sin))
        return real, add("Add", add("Mul", a, sin), add("Mul", b, cos))

    if add.options.get("interleaved"):
        pairs = [add("Unsqueeze", y, [4]) for y in rotated(part(0, turned, 2), part(1, turned, 2))]
        parts = [add("Reshape", add("Concat", *pairs, axis=4), [0, 0, 0, turned])]
    else:
        parts = [*rotated(part(0, turned // 2), part(turned // 2, turned))]
    whole = add("Concat", *parts, *([part(turned, head_dim)] if turned < head_dim else []), axis=3)
    if not has_heads:
        add("Reshape", whole, [0, 0, heads * head_dim])


def _swish(add: _Expansion, x: str) -> None:
    alpha = add("Cast", np.float32(add.options.get("alpha", 1.0)), to=add.element)
    add("Mul", x, add("Sigmoid", add("Mul", x, alpha)))


def _lp_norm(add: _Expansion, x: str) -> None:
    """A vector of zeros stays so."""
    wide = add("Cast", x, to=onnx.TensorProto.DOUBLE)
    axes, is_square = [add.options.get("axis", -1)], add.options.get("p", 2) == 2
    total = add("ReduceSum", add("Mul", wide, wide) if is_square else add("Abs", wide), axes)
    norm = add("Where", add("Equal", total, 0.0), 1.0, add("Sqrt", total) if is_square else total)
    add("Cast", add("Div", wide, norm), to=add.element)


_RULES: dict[str, Callable[..., None]] = {
    "LpNormalization": _lp_norm,
    "RMSNormalization": _rms_norm,
    "RotaryEmbedding": _rotary,
    "Swish": _swish,
}
