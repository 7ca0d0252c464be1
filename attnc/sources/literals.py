"""Makes the last arguments of a function of torch-mlir's into constants."""

from __future__ import annotations

import re
from collections.abc import Sequence
from typing import Any

import numpy as np
from torch_mlir import ir

from attnc.frontend import weights
from attnc.frontend.weights import Weights

_VALUE_TENSOR = re.compile(r"!torch\.vtensor<\[[\d,]*\],(\w+)>")


def freeze(function: Any, arrays: Sequence[np.ndarray]) -> Weights:
    """Returns the weights among the arrays, to which the function then only refers by name."""
    block, found = function.regions[0].blocks[0], dict[str, memoryview]()
    kept = len(block.arguments) - len(arrays)
    with function.context, function.location, ir.InsertionPoint.at_block_begin(block):
        for argument, array in zip(list(block.arguments)[kept:], arrays, strict=True):
            (scalar,) = _VALUE_TENSOR.findall(str(argument.type))
            type_ = ir.RankedTensorType.get(array.shape, ir.Type.parse(scalar))
            if weights.is_weight(array.size, isinstance(type_.element_type, ir.FloatType)):
                literal = weights.reference(f"weight_{len(found)}", type_, ir)
                found[weights.name_of(literal)] = weights.bytes_of(array)
            else:
                literal = ir.Attribute.parse(f"dense<{_elements(array)}> : {type_}")
            op = ir.Operation.create(
                "torch.vtensor.literal", [argument.type], [], {"value": literal}
            )
            argument.replace_all_uses_with(op.results[0])
        for _ in arrays:
            block.erase_argument(len(block.arguments) - 1)
        results = function.attributes["function_type"].value.results
        signature = ir.FunctionType.get([x.type for x in block.arguments], results)
        function.attributes["function_type"] = ir.TypeAttr.get(signature)
    return found


def _elements(array: np.ndarray) -> str:
    if not array.size:
        return ""
    return str(array.tolist()).lower() if array.dtype == bool else f'"0x{array.tobytes().hex()}"'
