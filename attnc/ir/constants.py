"""Reads the values of constant tensors."""

from __future__ import annotations

import math
import re
from typing import Any

import ml_dtypes
import numpy as np
from mlir import ir

from attnc.ir import bytecode, types
from attnc.ir.diagnostics import error
from attnc.ir.rewrite import producer


def _dtype(scalar: ir.Type) -> np.dtype[np.generic] | None:
    special = {"i1": np.bool_, "bf16": ml_dtypes.bfloat16}.get(str(scalar))
    if special is not None:
        return np.dtype(special)
    is_plain = re.fullmatch(r"f(16|32|64)|i(8|16|32|64)", str(scalar))
    return np.dtype(f"{str(scalar)[0]}{types.size_bytes(scalar)}") if is_plain else None


def literal_of(op: Any, key: str) -> Any:
    """None if the op lacks it, or if it lists complex numbers, which the bindings refuse."""
    try:
        return op.attributes[key]
    except (KeyError, TypeError, RuntimeError):
        return None


def is_resource(literal: ir.Attribute | None) -> bool:
    try:  # The bindings do not cast to this class by themselves.
        ir.DenseResourceElementsAttr(literal)
    except (ValueError, TypeError):
        return False
    return True


def resource(data: memoryview, name: str, type_: ir.Type) -> ir.Attribute:
    """A `dense_resource` that refers to the data where it lies, unless that is misaligned."""
    scalar = type_.element_type
    alignment = types.size_bytes(
        scalar.element_type if isinstance(scalar, ir.ComplexType) else scalar
    )
    alignment = 1 << (alignment - 1).bit_length()
    if np.frombuffer(data, np.uint8).ctypes.data % alignment:
        data = memoryview(bytes(data))
    return ir.DenseResourceElementsAttr.get_from_buffer(
        data, name, type_, alignment=alignment, context=type_.context
    )


def array_of(tensor: ir.Value) -> np.ndarray | None:
    """None unless it is a constant that lists its elements, of a type that NumPy has."""
    op = producer(tensor, "arith.constant")
    dtype = None if op is None else _dtype(tensor.type.element_type)
    if op is None or dtype is None:
        return None
    literal, shape = op.attributes["value"], tensor.type.shape
    if is_resource(literal):
        data = bytecode.resource_data(literal)
        if len(data) != (wanted := math.prod(shape) * dtype.itemsize):
            found = f"{len(data)} bytes" if data else "no data"
            message = f"the weight {literal} needs {wanted} bytes, and the file has {found} for it"
            raise error(op, message)
        return np.frombuffer(data, dtype).reshape(shape)
    if not isinstance(literal, ir.DenseElementsAttr) or literal.is_splat:
        return None
    if dtype == ml_dtypes.bfloat16:  # Which has no buffer format.
        return np.array([literal[i] for i in range(len(literal))], dtype).reshape(shape)
    return np.array(literal, dtype).reshape(shape)
