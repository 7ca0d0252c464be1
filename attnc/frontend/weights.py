"""Keeps a model's weights out of its text.

In a source's text a weight is a `dense_resource<name>` with no data. The data travels beside the
text, and is attached to the parsed module without a copy.
"""

from __future__ import annotations

import math
import re
import sys
from collections.abc import Mapping
from typing import Any

import numpy as np
from mlir import ir

from attnc.ir import bytecode, constants
from attnc.ir.rewrite import walk

Weights = Mapping[str, memoryview]  # The bytes of each, by its name.

ATTRIBUTES = ("value", "initial_value", "torch.onnx.value")  # Those in which ops hold tensors.
_MOST_SIZES, _MOST_FACTORS = 64, 8  # Elements in a list of integers, or of floats.
_NAME = re.compile(r"dense_resource<([^>]*)>")
_BLOB = re.compile(r'\s*([\w.$]+): "0x[0-9A-Fa-f]{8}')  # A printed one starts with its alignment.
_RESOURCES = re.compile(r"\{-#\s*dialect_resources: \{\s*builtin: \{")
_END = re.compile(r"\s*\}\s*\}\s*#-\}\s*\Z")


def is_weight(count: int, is_float: bool) -> bool:
    """Smaller tensors may be an op's sizes, axes or factors, which its lowering has to read."""
    return count > (_MOST_FACTORS if is_float else _MOST_SIZES)


def bytes_of(array: np.ndarray) -> memoryview:
    return np.ascontiguousarray(array).reshape(-1).view(np.uint8).data


def reference(name: str, type_: Any, bindings: Any) -> Any:
    """The attribute that stands for a weight. `bindings` is the `ir` of any build of MLIR."""
    return bindings.Attribute.parse(f"dense_resource<{name}> : {type_}", type_.context)


def name_of(literal: Any) -> str:
    return _NAME.findall(str(literal))[0]


def split_text(text: str) -> tuple[str, Weights]:
    """Take off the resources at the end of a file. Any that are not as MLIR prints them stay."""
    start = _RESOURCES.match(text, max(text.rfind("{-#"), 0))
    if start is None:
        return text, {}
    at, weights = start.end(), dict[str, memoryview]()
    while blob := _BLOB.match(text, at):
        end = text.find('"', blob.end())
        try:
            weights[blob[1]] = memoryview(bytes.fromhex(text[blob.end() : max(end, 0)]))
        except ValueError:
            return text, {}
        at = end + 1 + text.startswith(",", end + 1) if end > 0 else len(text)
    return (text[: start.start()], weights) if _END.match(text, at) else (text, {})


def split_module(module: Any) -> tuple[str, Weights]:
    """The generic text and the weights of a module of any build of MLIR. It is left unchanged."""
    bindings, weights = sys.modules[type(module.operation).__module__], dict[str, memoryview]()
    copy = module.operation.clone(ip=False)

    def take(op: Any) -> Any:
        for key in (x for x in ATTRIBUTES if x in op.attributes):
            if (data := _data_of(literal := constants.literal_of(op, key), bindings)) is not None:
                op.attributes[key] = reference(f"weight_{len(weights)}", literal.type, bindings)
                weights[name_of(op.attributes[key])] = data
        return bindings.WalkResult.ADVANCE

    copy.operation.walk(take)
    return copy.operation.get_asm(print_generic_op_form=True, enable_debug_info=True), weights


def _data_of(literal: Any, bindings: Any) -> memoryview | None:
    """None unless it is a resource, or a weight of floats."""
    if not isinstance(getattr(literal, "type", None), bindings.RankedTensorType):
        return None
    if isinstance(literal, bindings.DenseElementsAttr):
        count, scalar = math.prod(literal.type.shape), literal.type.element_type
        if literal.is_splat or count <= _MOST_SIZES or not isinstance(scalar, bindings.FloatType):
            return None
        return bytecode.dense_data(literal, count * math.ceil(scalar.width / 8), bindings)
    try:
        bindings.DenseResourceElementsAttr(literal)
    except (ValueError, TypeError):
        return None
    return bytecode.resource_data(literal, bindings) or None


def attach(module: ir.Module, weights: Weights) -> None:
    """Give each reference in the module its data."""
    attached: dict[ir.Attribute, ir.Attribute] = {}
    for op in walk(module.operation) if weights else ():
        for key in (x for x in ATTRIBUTES if x in op.attributes):
            literal = constants.literal_of(op, key)
            if constants.is_resource(literal) and (name := name_of(literal)) in weights:
                if literal not in attached:
                    attached[literal] = constants.resource(weights[name], name, literal.type)
                op.attributes[key] = attached[literal]
