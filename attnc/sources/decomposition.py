"""Rewrites an exported graph in the ops that torch-mlir lowers.

`run_decompositions` would trace the whole model again, which takes longer than compiling it. Here
an op is traced once for each set of shapes, so the layers after the first cost nothing.
"""

from __future__ import annotations

import operator
from collections.abc import Hashable, Sequence
from typing import Any

import torch
from torch import fx
from torch._dispatch.python import enable_python_dispatcher
from torch._guards import detect_fake_mode
from torch._higher_order_ops.flex_attention import math_attention
from torch._subclasses import FakeTensorMode
from torch.fx.experimental.proxy_tensor import make_fx
from torch.utils import _pytree as pytree

from attnc.errors import CompileError
from attnc.sources.torch_rules import ATTENTION_KERNELS, table

aten, higher_order = torch.ops.aten, torch.ops.higher_order
_IDENTITIES = (aten.detach_.default, aten.detach.default, aten.lift_fresh_copy.default)
_ASSERTIONS = (aten._assert_tensor_metadata.default, aten.sym_constrain_range_for_size.default)


def is_functional(module: fx.GraphModule) -> bool:
    """Whether `Decomposer` takes it as it is: it writes no tensor, and turns on no autocast."""
    graphs = (x.graph for x in module.modules() if isinstance(x, fx.GraphModule))
    for node in (node for graph in graphs for node in graph.nodes):
        if node.target is _wrapper("autocast") and node.args[2]:
            return False
        schema = getattr(node.target, "_schema", None)
        if schema is not None and schema.is_mutable and node.target not in _IDENTITIES:
            return False
    return True


def _wrapper(mode: str) -> Any:
    return getattr(higher_order, f"wrap_with_{mode}")


def error(node: fx.Node, message: str) -> CompileError:
    """An error at the line of the model's Python that the node came from."""
    frames = [x.split('"') for x in (node.stack_trace or "").splitlines() if 'File "' in x]
    lines = [(x[1], x[2].split(",")[1].split()[-1]) for x in frames if len(x) == 3 and "," in x[2]]
    file, line = lines[-1] if lines else ("", "0")
    return CompileError(message, file, int(line) if line.isdecimal() else 0)


class Decomposer:
    def __init__(self) -> None:
        self.graph = fx.Graph()
        self._traces: dict[Hashable, fx.GraphModule] = {}
        self.constants: dict[fx.Node, torch.Tensor] = {}  # Placeholders that tracing has added.

    def copy(self, module: fx.GraphModule, inputs: Sequence[Any], origin: Any = None) -> Any:
        """Add the module's ops, on these inputs, and return its results.

        `origin` is the node that the module is the trace of. Its ops are then final.
        """
        given, new = iter(inputs), dict[fx.Node, Any]()
        for node in module.graph.nodes:
            args, kwargs = fx.map_arg((node.args, node.kwargs), new.__getitem__)
            if node.op == "output":
                return args[0]
            if node.op == "placeholder":
                new[node] = next(given)
            elif node.op == "get_attr":
                new[node] = self._attribute(operator.attrgetter(node.target)(module))
            elif node.target is operator.getitem and not isinstance(args[0], fx.Node):
                new[node] = args[0][args[1]]
            else:
                new[node] = self._call(node, args, kwargs, origin)
        raise CompileError("the exported graph has no output")

    def add(self, target: Any, args: Any, kwargs: Any, value: Any, like: fx.Node) -> fx.Node:
        node = self.graph.call_function(target, tuple(args), kwargs)
        node.meta = {"val": value, "stack_trace": like.meta.get("stack_trace")}
        return node

    def _attribute(self, found: Any) -> Any:
        if not isinstance(found, torch.Tensor):
            return found
        node = self.graph.placeholder(f"constant_{len(self.constants)}")
        mode = FakeTensorMode()
        node.meta["val"], self.constants[node] = mode.from_tensor(found, static_shapes=True), found
        return node

    def _call(self, node: fx.Node, args: Any, kwargs: Any, origin: fx.Node | None) -> Any:
        target, value = node.target, node.meta.get("val")
        if target in _IDENTITIES:
            return args[0]
        if target in _ASSERTIONS:
            return None
        if target is _wrapper("set_grad_enabled"):
            return self.copy(args[1], args[2:])
        if target is _wrapper("autocast"):
            return self.copy(args[4], args[5:])
        if target is higher_order.flex_attention:
            return self._traced(node, _flex_attention, args, kwargs)
        if isinstance(target, torch._ops.HigherOrderOperator):
            raise error(node, f"the higher-order op '{target.name()}' is not supported")
        if origin is None and target in table():
            return self._traced(node, target, args, kwargs)
        if target in ATTENTION_KERNELS:  # The rest are for the backward pass, and of types unknown.
            value = (*value[:2], *[None] * (len(value) - 2))
        elif isinstance(value, tuple) and len(target._schema.returns) == 1:
            value = list(value)  # A file gives a list of tensors back as a tuple.
        return self.add(target, args, kwargs, value, origin or node)

    def _traced(self, node: fx.Node, function: Any, args: Any, kwargs: Any) -> Any:
        leaves, structure = pytree.tree_flatten((args, kwargs))
        inputs = list(dict.fromkeys(x for x in leaves if isinstance(x, fx.Node)))
        places = (
            inputs.index(x) if isinstance(x, fx.Node) else (repr(x), id(x) * callable(x))
            for x in leaves
        )
        key = function, str(structure), *places, *(_outline(x.meta["val"]) for x in inputs)

        def run(*values: Any) -> Any:
            known = dict(zip(inputs, values, strict=True))
            args, kwargs = structure.unflatten(
                [known[x] if isinstance(x, fx.Node) else x for x in leaves]
            )
            return function(*args, **kwargs)

        if key not in self._traces:
            mode = detect_fake_mode(pytree.tree_leaves(node.meta.get("val")))
            try:
                with mode or FakeTensorMode(), torch.no_grad():
                    examples = [_example(x.meta["val"]) for x in inputs]
                    with enable_python_dispatcher():
                        self._traces[key] = make_fx(run, table())(*examples)
            except Exception as failure:  # PyTorch raises many kinds.
                cause = str(failure).partition("\n")[0]
                raise error(node, f"'{node.target}' cannot be decomposed: {cause}") from failure
            self._traces[key].graph.eliminate_dead_code()
        results = self.copy(self._traces[key], inputs, node)
        is_single = not isinstance(node.meta.get("val"), tuple | list)
        return results[0] if is_single and isinstance(results, tuple | list) else results


def _flex_attention(*operands: Any) -> Any:
    """PyTorch's own definition, in which `raise-attention` finds the functions again."""
    return math_attention(*operands)


def _outline(value: Any) -> str:
    if isinstance(value, torch.Tensor):
        return f"{value.dtype} {value.shape} {value.stride()}"
    return f"{type(value)} {value}"


def _example(value: Any) -> Any:
    """A tensor of its own, so that the trace keeps apart two inputs that have one value."""
    if not isinstance(value, torch.Tensor):
        return value
    return torch.empty_strided(value.shape, value.stride(), dtype=value.dtype, device=value.device)
