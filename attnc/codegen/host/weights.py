"""Takes a module's large constants out of it, to be passed in on each call.

As globals they would go through LLVM, which takes seconds for each few megabytes, and to a GPU
they would be copied on every call.
"""

from __future__ import annotations

import math

import numpy as np
from mlir import ir

from attnc.codegen.host.entry import entry_function
from attnc.ir import constants
from attnc.ir.functions import update_type
from attnc.ir.rewrite import body, ops, replace

_SHORT = 64  # Elements. A list of sizes, which the host reads, is shorter than this.


def lift_weights(module: ir.Module) -> list[np.ndarray]:
    """Returns the arrays, which become the entry function's last arguments."""
    entry, weights = entry_function(module), list[np.ndarray]()
    if entry is None:
        return weights
    block = body(entry)
    for op in ops(block):
        type_ = op.results[0].type if op.name == "arith.constant" else None
        if not isinstance(type_, ir.RankedTensorType):
            continue
        is_resource = constants.is_resource(op.attributes["value"])
        array = (
            constants.array_of(op.results[0])
            if is_resource or math.prod(type_.shape) > _SHORT
            else None
        )
        if array is not None:
            weights.append(array)
            replace(op, [block.add_argument(type_, op.location)])
    update_type(entry)
    if weights and "arg_attrs" in entry.attributes:
        del entry.attributes["arg_attrs"]
    return weights
