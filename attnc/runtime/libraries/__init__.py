"""How each array library's arrays are read and made, and which stream its work is on.

No library is imported here: an array of one can only exist once the caller has imported it.
"""

from __future__ import annotations

import functools
import sys
from typing import Any

import numpy as np

from attnc.runtime.libraries.base import Library, Outline
from attnc.runtime.libraries.for_cupy import CuPy
from attnc.runtime.libraries.for_jax import BUFFERS, TRACERS, Buffer
from attnc.runtime.libraries.for_numpy import NumPy
from attnc.runtime.native.operands import READERS

__all__ = ["GENERIC", "NUMPY", "Library", "Outline", "library_of"]

NUMPY, GENERIC = NumPy(), Library()
_cupy = functools.cache(CuPy)
_by_type: dict[type, Library] = {Buffer: BUFFERS}


@functools.cache
def _torch() -> Library:
    from attnc.runtime.libraries.for_torch import Torch

    return Torch()


def library_of(array: Any, name: str) -> Library:
    if (library := _by_type.get(kind := type(array))) is None:
        library = _by_type[kind] = _find(kind, name)
        if reader := library.reader(kind):
            READERS[kind] = library, *reader
    return library


def _find(kind: type, name: str) -> Library:
    if issubclass(kind, np.ndarray):
        return NUMPY
    for module, base, library in (("torch", "Tensor", _torch), ("cupy", "ndarray", _cupy)):
        if sys.modules.get(module) and issubclass(kind, getattr(sys.modules[module], base)):
            return library()
    if sys.modules.get("jax") and issubclass(kind, sys.modules["jax"].core.Tracer):
        return TRACERS
    if hasattr(kind, "__dlpack__") and hasattr(kind, "__dlpack_device__"):
        return GENERIC
    raise TypeError(f"{name} must be a NumPy array or support DLPack, got {kind.__name__}")
